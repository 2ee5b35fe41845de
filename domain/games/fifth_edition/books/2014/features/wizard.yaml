- {name: Arcane Tradition, type: feature, choose: subclass=evocation}



- name: Potent Cantrip
  type: feature
  on: use
  when: cantrip
  do: {counts-as: half}
