# Potions and other gear. Each that is used up has a counter, so `uses=3` gives three.

- {name: Potion of Healing, type: move, takes: bonus, heal: 2d4+2, uses: 1, targets: 1}
- {name: Potion of Greater Healing, type: move, takes: bonus, heal: 4d4+4, uses: 1, targets: 1}
- {name: Potion of Superior Healing, type: move, takes: bonus, heal: 8d4+8, uses: 1, targets: 1}
- {name: Potion of Supreme Healing, type: move, takes: bonus, heal: 10d4+20, uses: 1, targets: 1}

- {name: Healer's Kit, type: move, uses: 10, targets: 1, needs: target down, do: {become: stable}}

- name: Antitoxin
  type: move
  takes: bonus
  uses: 1
  self: yes
  do:
    - give: fortified
      lasts: 1 hour
      has: {on: save, when: against poisoned, do: advantage}

- {name: Acid, type: move, takes: attack, uses: 1, targets: 1, save: dex, dc: 8 + dex + proficiency, damage: 2d6 acid}

- name: Alchemist's Fire
  type: move
  takes: attack
  uses: 1
  targets: 1
  dc: 8 + dex + proficiency
  do:
    - save: dex
      fail: [{damage: 1d4 fire}, {give: burning, has: {on: turn-start, do: {damage: 1d4 fire}}}]

- name: Holy Water
  type: move
  takes: attack
  uses: 1
  targets: 1
  only: [fiend, undead]
  save: dex
  dc: 8 + dex + proficiency
  damage: 2d8 radiant

- name: Net
  type: move
  takes: attack
  targets: 1
  up-to: large
  save: dex
  dc: 8 + dex + proficiency
  inflicts: restrained
  escape: 10
  escape-by: athletics
