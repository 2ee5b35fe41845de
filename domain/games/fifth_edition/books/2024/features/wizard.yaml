- {name: Arcane Tradition, type: feature, choose: subclass=evoker}

- name: Potent Cantrip
  type: feature
  on: use
  when: cantrip
  do: {counts-as: [half, half-on-miss]}
