# The traits of species.

- name: Artificer's Lore
  type: feature
  on: check
  when: history
  optional: yes
  do: {bonus: proficiency, when: proficient, else: {bonus: 2 * proficiency}}

- name: Breath Weapon
  type: feature
  choice-of: Draconic Ancestry
  targets: 0
  uses: 1
  per: short
  dc: 8 + proficiency + con
  do:
    - save: con
      when: chose cold or chose poison
      half: yes
      fail: {damage: {1: 2d6 chosen, 6: 3d6 chosen, 11: 4d6 chosen, 16: 5d6 chosen}}
      else:
        save: dex
        half: yes
        fail: {damage: {1: 2d6 chosen, 6: 3d6 chosen, 11: 4d6 chosen, 16: 5d6 chosen}}

- name: Dwarven Resilience
  type: feature
  resist: poison
  has: {on: save, when: against poison or against poisoned, do: advantage}

- name: Gnome Cunning
  type: feature
  on: save
  when: [magical, int or wis or cha]
  do: advantage

- {name: Hellish Resistance, type: feature, resist: fire}

- name: Infernal Legacy
  type: feature
  spells: Thaumaturgy
  has:
    - {from-level: 3, spells: Hellish Rebuke@2, slot: no, uses: 1, per: long, dc: 8 + proficiency + cha}
    - {from-level: 5, spells: Darkness, slot: no, uses: 1, per: long, counter: Infernal Legacy (Darkness)}

- name: Keen Senses (elf)
  type: feature
  on: check
  when: [perception, not proficient]
  do: [{bonus: proficiency}, {counts-as: proficient}]

- name: Lucky
  type: feature
  on: rolled
  when: lowest = 1
  do: {reroll-low: 1}

- name: Menacing
  type: feature
  on: check
  when: [intimidation, not proficient]
  do: [{bonus: proficiency}, {counts-as: proficient}]

- name: Savage Attacks
  type: feature
  on: hit
  when: [critical, melee, weapon, not unarmed]
  do: {damage: weapon-die, critical-only: yes}

- name: Small
  type: feature
  on: attack
  when: heavy
  do: disadvantage

- name: Stonecunning
  type: feature
  on: check
  when: history
  optional: yes
  do: {bonus: proficiency, when: proficient, else: {bonus: 2 * proficiency}}
