# The traits of species.

- name: Adrenaline Rush
  type: feature
  takes: bonus
  self: yes
  uses: proficiency
  per: short
  temp: proficiency

- name: Breath Weapon
  type: feature
  choice-of: Draconic Ancestry
  takes: attack
  targets: 0
  uses: proficiency
  per: long
  dc: 8 + proficiency + con
  do: {save: dex, half: yes, fail: {damage: 1d10 chosen, grows: yes}}

- {name: Draconic Flight, type: feature, takes: bonus, self: yes, uses: 1, per: long, unplayed: flight}

- name: Dwarven Resilience
  type: feature
  resist: poison
  has: {on: save, when: against poisoned, do: advantage}

- name: Gnomish Cunning
  type: feature
  on: save
  when: int or wis or cha
  do: advantage

- {name: Keen Senses (elf), type: feature, choose: skill}

- name: Large Form
  type: feature
  takes: bonus
  self: yes
  uses: 1
  per: long
  do: {give: large, lasts: 10 minutes, size-change: 1, advantage: str-check}

- name: Luck
  type: feature
  on: rolled
  when: lowest = 1
  do: {reroll-low: 1}

- name: Powerful Build
  type: feature
  on: check
  when: [self is grappled, athletics or acrobatics]
  do: advantage

- {name: Resourceful, type: feature, on: long-rest, do: {regain: Heroic Inspiration}}

- {name: Stonecunning, type: feature, takes: bonus, self: yes, uses: proficiency, per: long, unplayed: tremorsense}

- {name: Versatile, type: feature, choose: [Alert, Magic Initiate, Savage Attacker, Skilled]}

# Lineages and legacies

- {name: Lineage, type: feature, choose: [Drow Lineage, High Elf Lineage, Wood Elf Lineage]}

- {name: Fiendish Legacy, type: feature, choose: [Abyssal Legacy, Chthonic Legacy, Infernal Legacy]}

- name: Drow Lineage
  type: feature
  spells: Dancing Lights
  has:
    - {name: Lineage Magic, from-level: 3, choose: caster=cha}
    - {from-level: 3, spells: Faerie Fire, slot: no, uses: 1, per: long, counter: Faerie Fire}
    - {from-level: 5, spells: Darkness, slot: no, uses: 1, per: long, counter: Darkness}

- name: High Elf Lineage
  type: feature
  spells: Prestidigitation
  has:
    - {from-level: 3, spells: Detect Magic, slot: no, uses: 1, per: long, counter: Detect Magic}
    - {from-level: 5, spells: Misty Step, slot: no, uses: 1, per: long, counter: Misty Step}

- name: Wood Elf Lineage
  type: feature
  spells: Druidcraft
  has:
    - {from-level: 3, spells: Longstrider, slot: no, uses: 1, per: long, counter: Longstrider}
    - {from-level: 5, spells: Pass without Trace, slot: no, uses: 1, per: long, counter: Pass without Trace}

- name: Abyssal Legacy
  type: feature
  resist: poison
  spells: [Thaumaturgy, Poison Spray]
  has:
    - {from-level: 3, spells: Ray of Sickness, slot: no, uses: 1, per: long, counter: Ray of Sickness}
    - {from-level: 5, spells: Hold Person, slot: no, uses: 1, per: long, counter: Hold Person}

- name: Chthonic Legacy
  type: feature
  resist: necrotic
  spells: [Thaumaturgy, Chill Touch]
  has:
    - {from-level: 3, spells: False Life, slot: no, uses: 1, per: long, counter: False Life}
    - {from-level: 5, spells: Ray of Enfeeblement, slot: no, uses: 1, per: long, counter: Ray of Enfeeblement}

- name: Infernal Legacy
  type: feature
  resist: fire
  spells: [Thaumaturgy, Fire Bolt]
  has:
    - {from-level: 3, spells: Hellish Rebuke, slot: no, uses: 1, per: long, counter: Hellish Rebuke}
    - {from-level: 5, spells: Darkness, slot: no, uses: 1, per: long, counter: Darkness}

- name: Forest Gnome Lineage
  type: feature
  spells: Minor Illusion
  has: {spells: Speak with Animals, slot: no, uses: proficiency, per: long}

- {name: Rock Gnome Lineage, type: feature, spells: [Mending, Prestidigitation]}

# Giant ancestries

- name: Giant Ancestry
  type: feature
  choose: [Cloud's Jaunt, Fire's Burn, Frost's Chill, Hill's Tumble, Stone's Endurance, Storm's Thunder]

- {name: Cloud's Jaunt, type: feature, takes: bonus, self: yes, uses: proficiency, per: long, unplayed: the teleport}

- name: Fire's Burn
  type: feature
  on: hit
  optional: yes
  uses: proficiency
  per: long
  do: {damage: 1d10 fire}

- name: Frost's Chill
  type: feature
  on: hit
  optional: yes
  uses: proficiency
  per: long
  do: [{damage: 1d6 cold}, {give: hampered, lasts: giver-start}]

- name: Hill's Tumble
  type: feature
  on: dealt
  when: [attack, succeeding, target up-to large, not target is prone]
  optional: yes
  uses: proficiency
  per: long
  do: {give: prone}

- name: Stone's Endurance
  type: feature
  on: taking-damage
  optional: yes
  takes: reaction
  uses: proficiency
  per: long
  do: {reduce: 1d12 + con}

- name: Storm's Thunder
  type: feature
  on: damaged
  when: other enemy or other ally
  optional: yes
  takes: reaction
  uses: proficiency
  per: long
  do: {damage: 1d8 thunder, to: other}
