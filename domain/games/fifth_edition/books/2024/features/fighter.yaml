- name: Second Wind
  type: feature
  of: fighter
  takes: bonus
  self: yes
  uses: {1: 2, 4: 3, 10: 4}
  per: long
  heal: 1d10 + level
  has: {on: short-rest, do: {regain: Second Wind, amount: 1}}

- name: Tactical Mind
  type: feature
  on: rolled
  when: [check, failing]
  optional: yes
  counter: Second Wind
  do: [{bonus: 1d10}, {regain: Second Wind, amount: 1, when: margin < 0}]

- name: Indomitable
  type: feature
  of: fighter
  on: rolled
  when: [save, failing]
  optional: yes
  uses: {9: 1, 13: 2, 17: 3}
  per: long
  do: [reroll, {bonus: level}]

- name: Tactical Master
  type: feature
  has:
    - name: Tactical Push
      on: use
      when: mastered
      optional: yes
      do: {counts-as: [], instead-of: [graze, sap, slow, topple, vex]}
      has: {on: hit, when: [fired Tactical Push, target up-to large], do: {push: 10}}
    - {name: Tactical Sap, on: use, when: mastered, optional: yes, do: {counts-as: sap, instead-of: [graze, push, slow, topple, vex]}}
    - {name: Tactical Slow, on: use, when: mastered, optional: yes, do: {counts-as: slow, instead-of: [graze, push, sap, topple, vex]}}

- name: Studied Attacks
  type: feature
  on: miss
  do: {give: studied, lasts: giver-end, ends: used, has: {on: attacked, when: other giver, do: advantage}}

# Champion

- name: Remarkable Athlete
  type: feature
  on: check
  when: initiative or athletics
  do: advantage

- {name: Additional Fighting Style, type: feature, choose: [Archery, Defense, Great Weapon Fighting, Two-Weapon Fighting]}

- {name: Heroic Warrior, type: feature, on: turn-start, do: {regain: Heroic Inspiration}}

- name: Survivor
  type: feature
  on: turn-start
  when: [self bloodied, not self down]
  heal: 5 + con
  has:
    - {on: save, when: death, do: advantage}
    - {on: rolled, when: [death, natural >= 18], do: critical}
