- name: Eldritch Invocations
  type: feature
  choose: [Agonizing Blast, Armor of Shadows, Fiendish Vigor, Repelling Blast, Thirsting Blade]

- {name: Pact Boon, type: feature, choose: [Pact of the Blade, Pact of the Chain, Pact of the Tome]}

- name: Pact of the Blade
  type: feature
  on: use
  when: [simple or martial, not ammunition]
  do: {counts-as: magical}
  unplayed: that only one weapon is the pact's

- name: Eldritch Master
  type: feature
  self: yes
  takes: time
  uses: 1
  per: long
  do: {regain: pact}

# The Fiend

- name: Dark One's Blessing
  type: feature
  of: warlock
  on: felled
  when: target enemy
  do: {temp: cha + level, to: self, when: cha + level > 0, else: {temp: 1, to: self}}

- name: Dark One's Own Luck
  type: feature
  on: rolled
  when: check or save
  optional: yes
  uses: 1
  per: short
  do: {bonus: 1d10}

- name: Fiendish Resilience
  type: feature
  self: yes
  takes: time
  needs: not in-fight
  choices:
    [fire, acid, cold, force, lightning, necrotic, poison, psychic, radiant, thunder, bludgeoning, piercing, slashing]
  unplayed: that magical and silver weapons pass it
  do: [{end: resilient}, {give: resilient, resist: chosen}]

- name: Hurl Through Hell
  type: feature
  on: hit
  optional: yes
  uses: 1
  per: long
  do:
    - give: hurled
      lasts: giver-end
      cannot: act
      has:
        - {on: targeted, do: cancel}
        - {on: ended, when: not self fiend, do: {damage: 10d10 psychic}}

# Invocations

- name: Agonizing Blast
  type: feature
  on: hit
  when: move Eldritch Blast
  do: {damage: cha}

- name: Beguiling Influence
  type: feature
  on: check
  when: [deception or persuasion, not proficient]
  do: [{bonus: proficiency}, {counts-as: proficient}]

- name: Lifedrinker
  type: feature
  of: warlock
  from-level: 12
  on: hit
  when: [melee, weapon, not unarmed]
  do: {damage: cha necrotic, when: cha > 0, else: {damage: 1 necrotic}}

- name: One with Shadows
  type: feature
  of: warlock
  from-level: 5
  self: yes
  do: {give: invisible, ends: [attack, cast]}

- name: Repelling Blast
  type: feature
  on: hit
  when: move Eldritch Blast
  do: {push: 10}

# Invocations that give a spell at will

- {name: Ascendant Step, type: feature, of: warlock, from-level: 9, spells: Levitate, slot: no}
- {name: Beast Speech, type: feature, spells: Speak with Animals, slot: no}
- {name: Chains of Carceri, type: feature, of: warlock, from-level: 15, spells: Hold Monster, slot: no, unplayed: whom it can hold}
- {name: Eldritch Sight, type: feature, spells: Detect Magic, slot: no}
- {name: Fiendish Vigor, type: feature, spells: False Life, slot: no}
- {name: Master of Myriad Forms, type: feature, of: warlock, from-level: 15, spells: Alter Self, slot: no}
- {name: Otherworldly Leap, type: feature, of: warlock, from-level: 9, spells: Jump, slot: no}
- {name: Visions of Distant Realms, type: feature, of: warlock, from-level: 15, spells: Arcane Eye, slot: no}
- {name: Whispers of the Grave, type: feature, of: warlock, from-level: 9, spells: Speak with Dead, slot: no}

# Invocations that give a spell once a day, for a slot

- {name: Bewitching Whispers, type: feature, of: warlock, from-level: 7, spells: Compulsion, uses: 1, per: long}
- {name: Dreadful Word, type: feature, of: warlock, from-level: 7, spells: Confusion, uses: 1, per: long}
- {name: Minions of Chaos, type: feature, of: warlock, from-level: 9, spells: Conjure Elemental, uses: 1, per: long}
- {name: Mire the Mind, type: feature, of: warlock, from-level: 5, spells: Slow, uses: 1, per: long}
- {name: Sculptor of Flesh, type: feature, of: warlock, from-level: 7, spells: Polymorph, uses: 1, per: long}
- {name: Sign of Ill Omen, type: feature, of: warlock, from-level: 5, spells: Bestow Curse, uses: 1, per: long}
- {name: Thief of Five Fates, type: feature, spells: Bane, uses: 1, per: long}

# Invocations that change no figure

- {name: Book of Ancient Secrets, type: feature, unplayed: rituals; cast them with --free}
- {name: Eyes of the Rune Keeper, type: feature, unplayed: reading}
- {name: Voice of the Chain Master, type: feature, unplayed: the familiar's senses and voice}
