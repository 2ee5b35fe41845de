# Classes. `levels` names the features of the features book that each level gives.

- name: Barbarian
  type: class
  sheet: {hit-die: 12, saves: [str, con]}
  levels:
    1: [Rage, Unarmored Defense (barbarian)]
    2: [Reckless Attack]
    5: [Extra Attack]

- name: Bard
  type: class
  sheet: {hit-die: 8, saves: [dex, cha], caster: cha}
  casting: full
  levels:
    1: [Bardic Inspiration]

- name: Cleric
  type: class
  sheet: {hit-die: 8, saves: [wis, cha], caster: wis}
  casting: full

- name: Druid
  type: class
  sheet: {hit-die: 8, saves: [int, wis], caster: wis}
  casting: full
  levels:
    2: [Wild Shape]

- name: Fighter
  type: class
  sheet: {hit-die: 10, saves: [str, con]}
  levels:
    1: [Second Wind]
    5: [Extra Attack]

- name: Paladin
  type: class
  sheet: {hit-die: 10, saves: [wis, cha], caster: cha}
  casting: half
  levels:
    1: [Lay on Hands]
    2: [Divine Smite]
    5: [Extra Attack]
    6: [Aura of Protection]

- name: Rogue
  type: class
  sheet: {hit-die: 8, saves: [dex, int]}
  levels:
    1: [Sneak Attack]
    5: [Uncanny Dodge]

- name: Warlock
  type: class
  sheet: {hit-die: 8, saves: [wis, cha], caster: cha}
  casting: pact

- name: Wizard
  type: class
  sheet: {hit-die: 6, saves: [int, wis], caster: int}
  casting: full

- name: Halfling
  type: species
  sheet: {size: small}
  levels:
    1: [Lucky]
