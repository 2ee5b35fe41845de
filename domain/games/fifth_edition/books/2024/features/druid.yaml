- {name: Druidic, type: feature, spells: Speak with Animals}

- {name: Primal Order, type: feature, choose: [Magician, Warden]}

- name: Magician
  type: feature
  on: check
  when: arcana or nature
  do: {bonus: wis, least: 1}

- {name: Warden, type: feature, unplayed: training with weapons and armour}

# From level 18 the druid can cast in a beast's shape.
- name: Wild Shape
  type: feature
  of: druid
  takes: bonus
  self: yes
  uses: {2: 2, 6: 3, 17: 4}
  per: long
  do:
    - transform: wild-shaped
      lasts:
        {2: 1 hour, 4: 2 hours, 6: 3 hours, 8: 4 hours, 10: 5 hours,
         12: 6 hours, 14: 7 hours, 16: 8 hours, 18: 9 hours, 20: 10 hours}
      kinds: beast
      challenge: {2: 1/4, 4: 1/2, 8: 1}
      keeps: [int, wis, cha]
      hits: own
      has:
        - {when: level < 18, cannot: cast}
        - {on: gained, when: self incapacitated, do: end}
    - temp: level
  has:
    - {name: Revert, takes: bonus, self: yes, needs: self is wild-shaped, do: {end: wild-shaped}}
    - {on: short-rest, do: {regain: Wild Shape, amount: 1}}

- {name: Wild Companion, type: feature, self: yes, takes: action, counter: Wild Shape, unplayed: the familiar}

- name: Wild Resurgence
  type: feature
  takes: free
  self: yes
  needs: left = 0
  counter: Wild Shape
  cost: {slot: 1, uses: 0}
  do: {regain: Wild Shape, amount: 1}
  has:
    - name: Wild Resurgence (slot)
      takes: free
      self: yes
      uses: 1
      per: long
      cost: {Wild Shape: 1}
      do: {regain: slots, amount: 1}

- name: Elemental Fury
  type: feature
  choose: [Potent Spellcasting, Primal Strike]
  has: {name: Improved Elemental Fury, from-level: 15}

- name: Primal Strike
  type: feature
  of: druid
  on: hit
  when: [weapon, own-turn, not unarmed]
  once: turn
  choices: [cold, fire, lightning, thunder]
  do: {damage: {7: 1d8 chosen, 15: 2d8 chosen}}

- name: Archdruid
  type: feature
  on: fight-start
  when: left = 0
  counter: Wild Shape
  cost: {uses: 0}
  do: {regain: Wild Shape, amount: 1}
  has:
    - name: Nature Magician
      takes: free
      self: yes
      uses: 1
      per: long
      cost: {Wild Shape: amount}
      do: {regain: slots, amount: 2 * amount, down-to: 2 * amount}

# Circle of the Land

- name: Circle Spells
  type: feature
  of: druid
  choices: [arid, polar, temperate, tropical]
  has:
    - {when: chose arid, spells: [Blur, Burning Hands, Fire Bolt]}
    - {when: chose arid, from-level: 5, spells: Fireball}
    - {when: chose arid, from-level: 7, spells: Blight}
    - {when: chose arid, from-level: 9, spells: Wall of Stone}
    - {when: chose polar, spells: [Fog Cloud, Hold Person, Ray of Frost]}
    - {when: chose polar, from-level: 5, spells: Sleet Storm}
    - {when: chose polar, from-level: 7, spells: Ice Storm}
    - {when: chose polar, from-level: 9, spells: Cone of Cold}
    - {when: chose temperate, spells: [Misty Step, Shocking Grasp, Sleep]}
    - {when: chose temperate, from-level: 5, spells: Lightning Bolt}
    - {when: chose temperate, from-level: 7, spells: Freedom of Movement}
    - {when: chose temperate, from-level: 9, spells: Tree Stride}
    - {when: chose tropical, spells: [Acid Splash, Ray of Sickness, Web]}
    - {when: chose tropical, from-level: 5, spells: Stinking Cloud}
    - {when: chose tropical, from-level: 7, spells: Polymorph}
    - {when: chose tropical, from-level: 9, spells: Insect Plague}

# It harms the enemies who are named, and heals the first ally.
- name: Land's Aid
  type: feature
  of: druid
  targets: 0
  counter: Wild Shape
  magical: yes
  do:
    - {save: con, when: target enemy, half: yes, fail: {damage: {3: 2d6 necrotic, 10: 3d6 necrotic, 14: 4d6 necrotic}}}
    - do: [{tally: 1}, {heal: {3: 2d6, 10: 3d6, 14: 4d6}, when: tally = 1}]
      when: target ally

- name: Natural Recovery
  type: feature
  of: druid
  on: short-rest
  needs: not in-fight
  optional: yes
  takes: time
  self: yes
  uses: 1
  per: long
  choices: [5, 4, 3, 2, 1]
  do: {regain: slots, amount: (level + 1) / 2, up-to: choice}
  has: {name: Circle Casting, uses: 1, per: long, unplayed: cast the circle's spell with --free}

- name: Nature's Ward
  type: feature
  immune: poisoned
  has:
    - {choice-of: Circle Spells, when: chose arid, resist: fire}
    - {choice-of: Circle Spells, when: chose polar, resist: cold}
    - {choice-of: Circle Spells, when: chose temperate, resist: lightning}
    - {choice-of: Circle Spells, when: chose tropical, resist: poison}

- name: Nature's Sanctuary
  type: feature
  choice-of: Circle Spells
  counter: Wild Shape
  lasts: 1 minute
  area:
    has:
      - {when: [self giver-ally, not giver incapacitated], ac-bonus: 2}
      - {on: save, when: [dex, self giver-ally, not giver incapacitated], do: {bonus: 2}}
      - {when: [chose arid, self giver-ally, not giver incapacitated], resist: fire}
      - {when: [chose polar, self giver-ally, not giver incapacitated], resist: cold}
      - {when: [chose temperate, self giver-ally, not giver incapacitated], resist: lightning}
      - {when: [chose tropical, self giver-ally, not giver incapacitated], resist: poison}
