- {name: Divine Sense, type: feature, self: yes, takes: action, uses: 1 + cha, per: long, unplayed: what is sensed}

- name: Lay on Hands
  type: feature
  of: paladin
  targets: 1
  uses: 5 * level
  per: long
  cost: {uses: amount}
  when: [not target undead, not target construct]
  do: {heal: amount}
  has:
    - name: Lay on Hands (cure)
      targets: 1
      needs: target is poisoned or target is diseased
      cost: {Lay on Hands: 5}
      when: [not target undead, not target construct]
      do: {end: [poisoned, diseased], first: yes}

- {name: Fighting Style (paladin), type: feature, choose: [Defense, Dueling, Great Weapon Fighting, Protection]}

- name: Divine Smite
  type: feature
  on: hit
  when: [melee, weapon]
  optional: yes
  cost: {slot: 1}
  do:
    - damage: {1: 2d8 radiant, 2: 3d8 radiant, 3: 4d8 radiant, 4: 5d8 radiant}
    - {damage: 1d8 radiant, when: target undead or target fiend}

- {name: Divine Health, type: feature, immune: diseased}

- {name: Channel Divinity (paladin), type: feature, uses: 1, per: short}

# A paladin's auras are of one size, so whoever is inside this one has the others too.
- name: Aura of Protection
  type: feature
  of: paladin
  aura:
    has:
      - {on: save, when: [self giver-ally, not giver is unconscious, not giver dead], do: {bonus: giver-cha, least: 1}}
      - {when: [giver has Aura of Courage, self giver-ally, not giver is unconscious, not giver dead], immune: frightened}
      - {when: [giver has Aura of Devotion, self giver-ally, not giver is unconscious, not giver dead], immune: charmed}

- name: Aura of Courage
  type: feature
  aura:
    has: {when: [self giver-ally, not giver is unconscious, not giver dead], immune: frightened}

- name: Improved Divine Smite
  type: feature
  on: hit
  when: [melee, weapon, not unarmed]
  do: {damage: 1d8 radiant}

- name: Cleansing Touch
  type: feature
  targets: 1
  uses: cha
  per: long
  do: {dispel: 9, latest: yes}

# Oath of Devotion

- name: Oath Spells
  type: feature
  of: paladin
  spells: [Protection from Evil and Good, Sanctuary]
  has:
    - {from-level: 5, spells: [Lesser Restoration, Zone of Truth]}
    - {from-level: 9, spells: [Beacon of Hope, Dispel Magic]}
    - {from-level: 13, spells: [Freedom of Movement, Guardian of Faith]}
    - {from-level: 17, spells: [Commune, Flame Strike]}

- name: Sacred Weapon
  type: feature
  self: yes
  counter: Channel Divinity
  unplayed: that it is for one weapon only
  do:
    - give: consecrated
      lasts: 1 minute
      has:
        - {on: attack, when: [weapon, not unarmed], do: {bonus: cha, least: 1}}
        - {on: use, when: [harmful, not unarmed], do: {counts-as: magical}}
        - {on: gained, when: status unconscious, do: end}

- name: Turn the Unholy
  type: feature
  targets: 0
  when: target fiend or target undead
  counter: Channel Divinity
  magical: yes
  do:
    - save: wis
      fail: {give: turned, lasts: 1 minute, ends: damage, cannot: [react, attack]}

- name: Aura of Devotion
  type: feature
  aura:
    has: {when: [self giver-ally, not giver is unconscious, not giver dead], immune: charmed}

- name: Purity of Spirit
  type: feature
  has:
    - on: attacked
      when: other aberration or other celestial or other elemental or other fey or other fiend or other undead
      do: disadvantage
    - on: gaining
      when:
        - status charmed or status frightened or status possessed
        - other aberration or other celestial or other elemental or other fey or other fiend or other undead
      do: cancel

- name: Holy Nimbus
  type: feature
  uses: 1
  per: long
  lasts: 1 minute
  magical: yes
  area:
    has: {on: turn-start, when: not self giver-ally, do: {damage: 10 radiant}}
  do:
    - give: haloed
      to: self
      has: {on: save, when: [spell, other fiend or other undead], do: advantage}
