- name: Favored Enemy
  type: feature
  of: ranger
  spells: Hunter's Mark
  slot: no
  uses: {1: 2, 5: 3, 9: 4, 13: 5, 17: 6}
  per: long

- {name: Roving, type: feature, unplayed: speed}

- name: Tireless
  type: feature
  self: yes
  uses: wis
  per: long
  temp: 1d8 + wis
  has: {on: short-rest, when: exhaustion > 0, do: {adjust: exhaustion, by: -1}}

- name: Relentless Hunter
  type: feature
  on: save
  when: [concentration, against Hunter's Mark]
  do: succeed

- name: Nature's Veil
  type: feature
  takes: bonus
  self: yes
  uses: wis
  per: long
  do: {give: invisible, lasts: end}

- name: Precise Hunter
  type: feature
  on: attack
  when: [target is marked, self concentrating]
  do: advantage

- {name: Feral Senses, type: feature, unplayed: senses}

# Hunter's Mark asks whether its caster has this.
- {name: Foe Slayer, type: feature, spells: Hunter's Mark}

# Hunter

- {name: Hunter's Lore, type: feature, unplayed: telling the marked one's defences}

- {name: Hunter's Prey, type: feature, choose: [Colossus Slayer, Horde Breaker]}

- {name: Defensive Tactics, type: feature, choose: [Escape the Horde, Multiattack Defense]}

- name: Multiattack Defense
  type: feature
  on: was-hit
  when: [in-fight, not other is anticipated]
  do:
    - give: anticipated
      to: other
      lasts: this-turn
      has: {on: attack, when: target giver, do: disadvantage}

- name: Superior Hunter's Prey
  type: feature
  of: ranger
  takes: free
  targets: 1
  needs: [self concentrating, not target is marked, tally = 0]
  do: [{damage: {11: 1d6 force, 20: 1d10 force}}, {tally: 1}]

- name: Superior Hunter's Defense
  type: feature
  on: taking-damage
  optional: yes
  takes: reaction
  do:
    - {give: braced against bludgeoning, when: bludgeoning, lasts: this-turn, resist: bludgeoning}
    - {give: braced against piercing, when: piercing, lasts: this-turn, resist: piercing}
    - {give: braced against slashing, when: slashing, lasts: this-turn, resist: slashing}
    - {give: braced against acid, when: acid, lasts: this-turn, resist: acid}
    - {give: braced against cold, when: cold, lasts: this-turn, resist: cold}
    - {give: braced against fire, when: fire, lasts: this-turn, resist: fire}
    - {give: braced against force, when: force, lasts: this-turn, resist: force}
    - {give: braced against lightning, when: lightning, lasts: this-turn, resist: lightning}
    - {give: braced against necrotic, when: necrotic, lasts: this-turn, resist: necrotic}
    - {give: braced against poison, when: poison, lasts: this-turn, resist: poison}
    - {give: braced against psychic, when: psychic, lasts: this-turn, resist: psychic}
    - {give: braced against radiant, when: radiant, lasts: this-turn, resist: radiant}
    - {give: braced against thunder, when: thunder, lasts: this-turn, resist: thunder}
