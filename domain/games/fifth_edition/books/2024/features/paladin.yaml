- name: Lay on Hands
  type: feature
  of: paladin
  takes: bonus
  targets: 1
  uses: 5 * level
  per: long
  cost: {uses: amount}
  do: {heal: amount}
  has:
    - name: Lay on Hands (cure)
      takes: bonus
      targets: 1
      needs: target is poisoned
      cost: {Lay on Hands: 5}
      do: {end: poisoned}

- {name: Paladin's Smite, type: feature, spells: Divine Smite, slot: no, uses: 1, per: long}

- name: Channel Divinity (paladin)
  type: feature
  of: paladin
  uses: {3: 2, 11: 3}
  per: long
  has: {on: short-rest, once: action, do: {regain: Channel Divinity, amount: 1}}

- {name: Divine Sense, type: feature, self: yes, takes: bonus, counter: Channel Divinity, unplayed: what is sensed}

- {name: Faithful Steed, type: feature, spells: Find Steed, slot: no, uses: 1, per: long}

# Whoever is inside this aura has the paladin's others too.
- name: Aura of Protection
  type: feature
  of: paladin
  aura:
    has:
      - {on: save, when: [self giver-ally, not giver incapacitated, not giver dead], do: {bonus: giver-cha, least: 1}}
      - {when: [giver has Aura of Courage, self giver-ally, not giver incapacitated, not giver dead], immune: frightened}
      - {when: [giver has Aura of Devotion, self giver-ally, not giver incapacitated, not giver dead], immune: charmed}
      - {when: [giver is sheltering, self giver-ally], ac-bonus: 2}
      - {on: save, when: [dex, giver is sheltering, self giver-ally], do: {bonus: 2}}
      - {on: turn-start, when: [giver is haloed, not self giver-ally], do: {damage: giver-cha radiant + giver-proficiency}}

- name: Abjure Foes
  type: feature
  targets: 0
  counter: Channel Divinity
  magical: yes
  unplayed: the limit on what the frightened can do in a turn
  do: {save: wis, fail: {give: frightened, lasts: 1 minute, ends: damage}}

- {name: Aura of Courage, type: feature, when: not self incapacitated, immune: frightened}

- name: Radiant Strikes
  type: feature
  on: hit
  when: [weapon, not ranged-weapon]
  do: {damage: 1d8 radiant}

- name: Restoring Touch
  type: feature
  takes: free
  targets: 1
  cost: {Lay on Hands: 5}
  do: {end: [paralyzed, stunned, blinded, charmed, frightened, deafened], first: yes}

# Oath of Devotion

- name: Oath of Devotion Spells
  type: feature
  of: paladin
  spells: [Protection from Evil and Good, Shield of Faith]
  has:
    - {from-level: 5, spells: [Aid, Zone of Truth]}
    - {from-level: 9, spells: [Beacon of Hope, Dispel Magic]}
    - {from-level: 13, spells: [Freedom of Movement, Guardian of Faith]}
    - {from-level: 17, spells: [Commune, Flame Strike]}

- name: Sacred Weapon
  type: feature
  takes: free
  self: yes
  counter: Channel Divinity
  choices: [usual, radiant]
  unplayed: that it is for one weapon only
  do:
    - give: consecrated
      lasts: 10 minutes
      has:
        - {on: attack, when: [weapon, not ranged-weapon, not unarmed], do: {bonus: cha, least: 1}}
        - {on: use, when: [chose radiant, simple or martial, not ammunition], do: {wield: str, deals: radiant}}

- {name: Aura of Devotion, type: feature, when: not self incapacitated, immune: charmed}

- name: Smite of Protection
  type: feature
  on: use
  when: move Divine Smite
  do: {give: sheltering, lasts: start}

- name: Holy Nimbus
  type: feature
  takes: bonus
  self: yes
  uses: 1
  per: long
  do:
    - give: haloed
      lasts: 10 minutes
      has: {on: save, when: other fiend or other undead, do: advantage}
  has:
    - {name: Renew Nimbus, takes: free, self: yes, cost: {slot: 5}, do: {regain: Holy Nimbus}}
