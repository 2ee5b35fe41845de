- name: Favored Enemy
  type: feature
  on: check
  when: survival or int
  optional: yes
  do: advantage

- name: Natural Explorer
  type: feature
  on: check
  when: [int or wis, proficient]
  optional: yes
  do: {bonus: proficiency}

- {name: Fighting Style (ranger), type: feature, choose: [Archery, Defense, Dueling, Two-Weapon Fighting]}

- {name: Primeval Awareness, type: feature, self: yes, takes: action, cost: {slot: 1}, unplayed: what is sensed}

- name: Hide in Plain Sight
  type: feature
  self: yes
  takes: time
  do:
    - give: camouflaged
      has:
        - {on: check, when: stealth, do: {bonus: 10}}
        - {on: use, do: end}

- {name: Vanish, type: feature, self: yes, takes: bonus}

- {name: Feral Senses, type: feature, unplayed: attacks on the unseen}

- name: Foe Slayer
  type: feature
  on: rolled
  when: [attack, own-turn, failing, natural > 1, margin + wis >= 0]
  optional: yes
  once: turn
  do: {bonus: wis}
  has:
    - {name: Foe Slayer, on: hit, when: own-turn, optional: yes, once: turn, do: {damage: wis}}

# Hunter

- {name: Hunter's Prey, type: feature, choose: [Colossus Slayer, Giant Killer, Horde Breaker]}

- name: Giant Killer
  type: feature
  on: [was-hit, was-missed]
  when: [near, not other up-to medium]
  optional: yes
  takes: reaction
  to: other
  do: {use: weapon}

- {name: Defensive Tactics, type: feature, choose: [Escape the Horde, Multiattack Defense, Steel Will]}

- name: Multiattack Defense
  type: feature
  on: was-hit
  when: [in-fight, not other is anticipated]
  do:
    - give: anticipated
      to: other
      lasts: this-turn
      has: {on: attack, when: target giver, do: {raise-ac: 4}}

- name: Steel Will
  type: feature
  on: save
  when: against frightened
  do: advantage

- {name: Multiattack (hunter), type: feature, choose: [Volley, Whirlwind Attack]}

- {name: Volley, type: feature, targets: 0, do: {use: ranged}}

- {name: Whirlwind Attack, type: feature, targets: 0, do: {use: melee}}

- {name: Superior Hunter's Defense, type: feature, choose: [Evasion, Stand Against the Tide, Uncanny Dodge]}

- name: Stand Against the Tide
  type: feature
  on: was-missed
  when: [melee, other enemy]
  optional: yes
  takes: reaction
  unplayed: the repeated attack (use `attack`)
