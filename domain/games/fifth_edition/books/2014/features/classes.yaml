# The features of classes.

- name: Aura of Protection
  type: feature
  of: paladin
  aura:
    has:
      - {on: save, when: not giver is unconscious, do: {bonus: giver-cha, least: 1}}

- name: Bardic Inspiration
  type: feature
  of: bard
  takes: bonus
  targets: 1
  uses: cha
  per: {1: long, 5: short}
  do:
    - give: inspired
      lasts: 10 minutes
      has:
        - name: Bardic Inspiration
          on: rolled
          optional: yes
          do: [{bonus: {1: 1d6, 5: 1d8, 10: 1d10, 15: 1d12}}, end]

- name: Divine Smite
  type: feature
  on: hit
  when: [melee, weapon]
  optional: yes
  cost: {slot: 1}
  do:
    - damage: {1: 2d8 radiant, 2: 3d8 radiant, 3: 4d8 radiant, 4: 5d8 radiant}
    - {damage: 1d8 radiant, when: target undead or target fiend}

- name: Extra Attack
  type: feature
  attacks: 2

- name: Great Weapon Fighting
  type: feature
  on: damage
  when: [melee, weapon, both-hands]
  do: {reroll-low: 2}

- name: Lay on Hands
  type: feature
  of: paladin
  targets: 1
  uses: 5 * level
  per: long
  cost: {uses: amount}
  when: [not target undead, not target construct]
  do: {heal: amount}

- name: Lucky
  type: feature
  on: rolled
  when: lowest = 1
  do: {reroll-low: 1}

- name: Rage
  type: feature
  of: barbarian
  takes: bonus
  self: yes
  uses: {1: 2, 3: 3, 6: 4, 12: 5, 17: 6, 20: 99}
  per: long
  do:
    - give: raging
      lasts: 1 minute
      cannot: [cast, concentrate]
      has:
        - {when: not self heavily-armored, resist: [bludgeoning, piercing, slashing]}
        - {on: [check, save], when: [str, not self heavily-armored], do: advantage}
        - {on: hit, when: [melee, weapon, str, not self heavily-armored], do: {damage: {1: 2, 9: 3, 16: 4}}}
        - {on: [attack, damaged], do: {remember: fury, to: self}}
        - {on: turn-end, do: {forget: fury, when: self remembers fury, else: end}}
        - {on: gained, when: status unconscious, do: end}

- name: Reckless Attack
  type: feature
  on: attack
  when: [melee, weapon, str, own-turn]
  optional: yes
  once: turn
  do:
    - give: reckless
      to: self
      lasts: start
      advantage: attacked
      has:
        - {on: attack, when: [melee, weapon, str, own-turn], do: advantage}

- name: Second Wind
  type: feature
  of: fighter
  takes: bonus
  self: yes
  uses: 1
  per: short
  heal: 1d10 + level

- name: Sneak Attack
  type: feature
  of: rogue
  on: hit
  when: [finesse or ranged-weapon, advantage or ally-near, not disadvantage]
  once: turn
  do:
    - damage: {1: 1d6, 3: 2d6, 5: 3d6, 7: 4d6, 9: 5d6, 11: 6d6, 13: 7d6, 15: 8d6, 17: 9d6, 19: 10d6}

- name: Unarmored Defense (barbarian)
  type: feature
  when: not self armored
  ac: 10 + dex + con

- name: Uncanny Dodge
  type: feature
  on: taking-damage
  when: [attack, succeeding]
  optional: yes
  takes: reaction
  do: halve

- name: Wild Shape
  type: feature
  of: druid
  self: yes
  uses: 2
  per: short
  do:
    - transform: wild-shaped
      lasts: {2: 1 hour, 4: 2 hours, 6: 3 hours, 8: 4 hours}
      kinds: beast
      challenge: {2: 1/4, 4: 1/2, 8: 1}
      keeps: [int, wis, cha]
      cannot: cast
