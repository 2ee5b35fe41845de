- {name: Blindsense, type: feature, unplayed: senses}

- {name: Slippery Mind, type: feature, saves: wis}

- name: Stroke of Luck
  type: feature
  on: rolled
  when: [attack or check, failing]
  optional: yes
  uses: 1
  per: short
  do: {succeed: yes, when: attack, else: {least-face: 20}}

# Thief

- name: Supreme Sneak
  type: feature
  on: check
  when: stealth
  optional: yes
  do: advantage
