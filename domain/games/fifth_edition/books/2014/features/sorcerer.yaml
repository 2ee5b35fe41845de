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
      do: {regain: slots, amount: amount, up-to: amount, down-to: amount}
    - name: Font of Magic (convert slot)
      takes: bonus
      self: yes
      cost: {slot: 1}
      do: {regain: Sorcery Points, amount: slot}

- name: Metamagic
  type: feature
  choose:
    [Careful Spell, Distant Spell, Empowered Spell, Extended Spell,
     Heightened Spell, Quickened Spell, Subtle Spell, Twinned Spell]

- name: Careful Spell
  type: feature
  on: use
  when: [spell, calls-for-save]
  optional: yes
  cost: {Sorcery Points: 1}
  has:
    - on: save-against
      when: [fired Careful Spell, target ally, not target self, tally < cha or tally = 0]
      do: [succeed, {tally: 1}]

- name: Extended Spell
  type: feature
  on: use
  when: spell
  optional: yes
  cost: {Sorcery Points: 1}
  do: {counts-as: extended}

- name: Heightened Spell
  type: feature
  on: save-against
  when: [spell, target enemy]
  optional: yes
  once: action
  cost: {Sorcery Points: 3}
  do: disadvantage

- name: Twinned Spell
  type: feature
  on: use
  when: cantrip
  optional: yes
  cost: {Sorcery Points: 1}
  has:
    - {name: Twinned Spell, on: use, when: [spell, not cantrip], optional: yes, cost: {Sorcery Points: move-slot}}

- name: Sorcerous Restoration
  type: feature
  on: short-rest
  do: {regain: Sorcery Points, amount: 4}

# Draconic Bloodline

- {name: Draconic Bloodline, type: feature, choose: Dragon Ancestor}

- {name: Dragon Ancestor, type: feature, choices: [acid, cold, fire, lightning, poison]}

- name: Draconic Resilience
  type: feature
  of: sorcerer
  hp-bonus: level
  has: {when: not self armored, ac: 13 + dex}

- name: Elemental Affinity
  type: feature
  choice-of: Dragon Ancestor
  on: damage
  when: [spell, chosen]
  once: action
  do: {damage: cha chosen}
  has:
    - name: Elemental Resistance
      on: damage
      when: [spell, chosen]
      optional: yes
      once: action
      cost: {Sorcery Points: 1}
      do: {give: resistant, to: self, lasts: 1 hour, resist: chosen}

- {name: Dragon Wings, type: feature, self: yes, takes: bonus, unplayed: flight}

- name: Draconic Presence
  type: feature
  cost: {Sorcery Points: 5}
  concentration: yes
  lasts: 1 minute
  magical: yes
  choices: [fear, awe]
  area:
    has:
      - on: turn-start
        when: [not self giver-ally, not self is charmed or chose fear, not self is frightened or chose awe]
        do:
          - save: wis
            once: yes
            fail: {give: frightened, when: chose fear, else: {give: charmed}}
