# Potions and other gear. Each has a counter, so `uses=3` gives three.

- {name: Potion of Healing, type: move, heal: 2d4+2, uses: 1, targets: 1}
- {name: Potion of Greater Healing, type: move, heal: 4d4+4, uses: 1, targets: 1}
- {name: Potion of Superior Healing, type: move, heal: 8d4+8, uses: 1, targets: 1}
- {name: Potion of Supreme Healing, type: move, heal: 10d4+20, uses: 1, targets: 1}

- {name: Healer's Kit, type: move, uses: 10, targets: 1, needs: target down, do: {become: stable}}

- name: Antitoxin
  type: move
  uses: 1
  targets: 1
  when: [not target undead, not target construct]
  do:
    - give: fortified
      lasts: 1 hour
      has: {on: save, when: against poison or against poisoned, do: advantage}
