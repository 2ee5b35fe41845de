# Taking 1 off each save against the sorcerer's spells comes to the same as raising their DC.
- name: Innate Sorcery
  type: feature
  takes: bonus
  self: yes
  uses: 2
  per: long
  do:
    - give: unleashed
      lasts: 1 minute
      has:
        - {on: attack, when: spell, do: advantage}
        - {on: save-against, when: spell, do: {bonus: -1}}

# A slot of level 1 to 5 costs 2, 3, 5, 6 or 7 points.
- name: Font of Magic
  type: feature
  of: sorcerer
  counter: Sorcery Points
  has:
    - {name: Sorcery Points, uses: level, per: long}
    - name: Font of Magic (create slot)
      takes: bonus
      self: yes
      needs: amount <= 5
      cost: {Sorcery Points: amount + 1 + amount / 3}
      do: {regain: slots, amount: amount, down-to: amount}
    - name: Font of Magic (convert slot)
      takes: free
      self: yes
      cost: {slot: 1}
      do: {regain: Sorcery Points, amount: slot}

- name: Sorcerous Restoration
  type: feature
  of: sorcerer
  on: short-rest
  needs: not in-fight
  optional: yes
  takes: time
  self: yes
  uses: 1
  per: long
  do: {regain: Sorcery Points, amount: level / 2}

- name: Sorcery Incarnate
  type: feature
  takes: free
  self: yes
  needs: left = 0
  counter: Innate Sorcery
  cost: {uses: 0, Sorcery Points: 2}
  do: {regain: Innate Sorcery, amount: 1}

- {name: Arcane Apotheosis, type: feature, unplayed: the free Metamagic; `regain` its points}

# Metamagic. The options that did not change are among the features of both editions.

- name: Metamagic
  type: feature
  choose:
    [Careful Spell, Distant Spell, Empowered Spell, Extended Spell, Heightened Spell,
     Quickened Spell, Seeking Spell, Subtle Spell, Transmuted Spell, Twinned Spell]

- name: Careful Spell
  type: feature
  on: use
  when: [spell, calls-for-save]
  optional: yes
  cost: {Sorcery Points: 1}
  has:
    - on: save-against
      when: [fired Careful Spell, target ally, not target self, tally < cha or tally = 0]
      do: [succeed, cancel, {tally: 1}]

- name: Extended Spell
  type: feature
  on: use
  when: spell
  optional: yes
  cost: {Sorcery Points: 1}
  unplayed: its advantage on saves to keep concentration
  do: {counts-as: extended}

- name: Heightened Spell
  type: feature
  on: save-against
  when: [spell, target enemy]
  optional: yes
  once: action
  cost: {Sorcery Points: 2}
  unplayed: the target's later saves against the spell
  do: disadvantage

- name: Seeking Spell
  type: feature
  on: rolled
  when: [attack, spell, failing]
  optional: yes
  once: action
  cost: {Sorcery Points: 1}
  do: reroll

- name: Transmuted Spell
  type: feature
  on: use
  when: [spell, harmful]
  optional: yes
  cost: {Sorcery Points: 1}
  unplayed: the new type of damage

- name: Twinned Spell
  type: feature
  on: use
  when: [spell, not cantrip]
  optional: yes
  cost: {Sorcery Points: 1}

# Draconic Sorcery

- name: Draconic Resilience
  type: feature
  of: sorcerer
  hp-bonus: level
  has: {when: not self armored, ac: 10 + dex + cha}

- name: Draconic Spells
  type: feature
  of: sorcerer
  spells: [Alter Self, Chromatic Orb, Command, Dragon's Breath]
  has:
    - {from-level: 5, spells: [Fear, Fly]}
    - {from-level: 7, spells: [Arcane Eye, Charm Monster]}
    - {from-level: 9, spells: [Legend Lore, Summon Dragon]}

- {name: Draconic Affinity, type: feature, choose: Elemental Affinity}

- name: Elemental Affinity
  type: feature
  choices: [acid, cold, fire, lightning, poison]
  resist: chosen
  has: {on: damage, when: [spell, chosen], once: action, do: {damage: cha chosen}}

- name: Dragon Wings
  type: feature
  self: yes
  takes: bonus
  uses: 1
  per: long
  unplayed: flight
  has:
    - {name: Renew Wings, takes: free, self: yes, cost: {Sorcery Points: 3}, do: {regain: Dragon Wings}}

- {name: Dragon Companion, type: feature, spells: Summon Dragon, slot: no, uses: 1, per: long, unplayed: casting it without concentration}
