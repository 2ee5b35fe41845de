- name: Eldritch Invocations
  type: feature
  choose: [Agonizing Blast, Armor of Shadows, Eldritch Mind, Pact of the Blade, Repelling Blast]

- name: Magical Cunning
  type: feature
  of: warlock
  self: yes
  takes: time
  uses: 1
  per: long
  do: {regain: pact, amount: {2: 1, 11: 2, 20: 4}}
  has: {name: Eldritch Master, from-level: 20}

- {name: Contact Patron, type: feature, spells: Contact Other Plane, slot: no, uses: 1, per: long, has: {on: save, when: move Contact Other Plane, do: succeed}}

# The Fiend

- name: Dark One's Blessing
  type: feature
  of: warlock
  on: felled
  when: target enemy
  do: {temp: cha + level, to: self, when: cha + level > 0, else: {temp: 1, to: self}}
  has:
    - name: Dark One's Blessing
      on: felled
      whose: other
      when: target enemy
      optional: yes
      do: {temp: cha + level, to: self}

- name: Fiend Spells
  type: feature
  of: warlock
  spells: [Burning Hands, Command, Scorching Ray, Suggestion]
  has:
    - {from-level: 5, spells: [Fireball, Stinking Cloud]}
    - {from-level: 7, spells: [Fire Shield, Wall of Fire]}
    - {from-level: 9, spells: [Geas, Insect Plague]}

- name: Dark One's Own Luck
  type: feature
  on: rolled
  when: check or save
  optional: yes
  uses: cha
  per: long
  do: {bonus: 1d10}

- name: Fiendish Resilience
  type: feature
  self: yes
  takes: time
  needs: not in-fight
  choices: [fire, acid, cold, lightning, necrotic, poison, psychic, radiant, thunder, bludgeoning, piercing, slashing]
  do: [{end: resilient}, {give: resilient, resist: chosen}]

- name: Hurl Through Hell
  type: feature
  on: dealt
  when: [attack, succeeding]
  optional: yes
  once: turn
  uses: 1
  per: long
  do:
    - save: cha
      fail:
        - {damage: 8d10 psychic, when: not target fiend}
        - {give: hurled, with: incapacitated, lasts: giver-end, has: {on: targeted, do: cancel}}
  has:
    - {name: Renew Hurl, takes: free, self: yes, counter: pact, do: {regain: Hurl Through Hell}}

# Invocations. Those that did not change are among the features of both editions.

- name: Agonizing Blast
  type: feature
  on: damage
  when: [cantrip, chosen]
  choices: [Eldritch Blast, Chill Touch, Poison Spray, True Strike]
  do: {damage: cha}

- name: Repelling Blast
  type: feature
  on: hit
  when: [cantrip, chosen, target up-to large]
  choices: [Eldritch Blast, Chill Touch, Poison Spray, True Strike]
  do: {push: 10}

- {name: Devouring Blade, type: feature, of: warlock, from-level: 12, attacks: 3}

- name: Eldritch Mind
  type: feature
  on: save
  when: concentration
  do: advantage

- name: Eldritch Smite
  type: feature
  on: hit
  when: [melee, weapon, not unarmed]
  optional: yes
  once: turn
  cost: {slot: 1}
  do: [{damage: 2d8 force, upcast: 1d8}, {give: prone, when: target up-to huge}]

- {name: Fiendish Vigor, type: feature, spells: False Life, slot: no, has: {on: used, when: [move False Life, move-slot = 1], do: {temp: 12}}}

- name: Gift of the Protectors
  type: feature
  on: dropping
  whose: anyone
  when: [target ally, target down, not outright]
  optional: yes
  uses: 1
  per: long
  do: {survive: 1}

- name: Lifedrinker
  type: feature
  of: warlock
  from-level: 9
  on: hit
  when: [melee, weapon, not unarmed]
  once: turn
  choices: [necrotic, psychic, radiant]
  do: {damage: 1d6 chosen}
  has:
    - {name: Drink Life, on: hit, when: fired Lifedrinker, optional: yes, counter: hit-dice, do: {heal: 1d8 + con, to: self}}

- name: Pact of the Blade
  type: feature
  on: use
  when: [simple or martial, not ammunition]
  choices: [usual, necrotic, psychic, radiant]
  do: {wield: cha, when: chose usual, else: {wield: cha, deals: chosen}}
  unplayed: that only one weapon is the pact's

- {name: Ascendant Step, type: feature, of: warlock, from-level: 5, spells: Levitate, slot: no}
- {name: Gift of the Depths, type: feature, of: warlock, from-level: 5, spells: Water Breathing, slot: no, uses: 1, per: long}
- {name: Investment of the Chain Master, type: feature, unplayed: what the familiar gains}
- {name: Lessons of the First Ones, type: feature, unplayed: give its feat with `equip`}
- {name: Master of Myriad Forms, type: feature, of: warlock, from-level: 5, spells: Alter Self, slot: no}
- {name: One with Shadows, type: feature, of: warlock, from-level: 5, spells: Invisibility, slot: no}
- {name: Otherworldly Leap, type: feature, spells: Jump, slot: no}
- {name: Visions of Distant Realms, type: feature, of: warlock, from-level: 9, spells: Arcane Eye, slot: no}
- {name: Whispers of the Grave, type: feature, of: warlock, from-level: 7, spells: Speak with Dead, slot: no}
