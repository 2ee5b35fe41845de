# The monsters' traits that differ from those of 2014, or have another name. The rest are in books/traits.

- name: Aversion to Fire
  type: feature
  of: monster
  on: damaged
  when: fire
  do: {give: shying from fire, lasts: end, disadvantage: [attack, check]}

- name: Barbed Hide
  type: feature
  of: monster
  on: turn-start
  when: self is grappled or holding > 0
  damage: 1d10 piercing
  do: [{holders: {damage: $damage}}, {holding: {damage: $damage}}]

- name: Berserk
  type: feature
  of: monster
  on: turn-start
  when: [self bloodied, not self is berserk]
  do: {roll: 1d6, results: {6: {give: berserk, has: {on: turn-start, when: not self bloodied, do: end}}}}

- name: Blood Frenzy
  type: feature
  of: monster
  on: attack
  when: target-lost > 0
  do: advantage

- name: Corrosive Form
  type: feature
  of: monster
  on: was-hit
  when: melee
  damage: 1d8 acid
  do: {damage: $damage, to: other}
  unplayed: the harm to weapons

- name: Fire Aura
  type: feature
  of: monster
  on: turn-end
  aura: yes
  damage: 1d10 fire
  do: {inside: {damage: $damage}, to: self}

- name: Fire Form
  type: feature
  of: monster
  takes: free
  damage: 1d10 fire
  do: {damage: $damage}

- name: Sunlight Sensitivity
  type: feature
  of: monster
  on: [attack, check]
  when: self is in sunlight
  do: disadvantage

- name: Vampire Weakness
  type: feature
  of: monster
  on: [attack, check]
  when: self is in sunlight
  do: disadvantage
  unplayed: the stake
  has:
    - {on: turn-start, when: self is in sunlight, do: {damage: 20 radiant}}
    - {on: turn-end, when: self is in running water, do: {damage: 20 acid}}
