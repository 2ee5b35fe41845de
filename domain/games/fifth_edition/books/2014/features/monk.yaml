# As a move it is the unarmed strike that follows the Attack action.
- name: Martial Arts
  type: feature
  of: monk
  takes: bonus
  needs: [not self armored, not self shielded]
  do: {use: unarmed}
  has:
    - on: use
      when: [unarmed or monk, not self armored, not self shielded]
      do: {wield: dex, die: {1: 1d4, 5: 1d6, 11: 1d8, 17: 1d10}}

- {name: Ki, type: feature, of: monk, uses: level, per: short, counter: ki}

- name: Flurry of Blows
  type: feature
  takes: bonus
  counter: ki
  do: {shots: 2, do: {use: unarmed}}

- name: Patient Defense
  type: feature
  takes: bonus
  self: yes
  counter: ki
  do: {give: dodging, lasts: start}

- {name: Step of the Wind, type: feature, takes: bonus, self: yes, counter: ki}

- name: Deflect Missiles
  type: feature
  of: monk
  on: taking-damage
  when: [attack, succeeding, ranged, weapon]
  optional: yes
  takes: reaction
  do: {reduce: 1d10 + dex + level}
  has:
    - name: Throw Back
      on: taking-damage
      when: [fired Deflect Missiles, damage = 0]
      optional: yes
      counter: ki
      to: other
      do:
        - attack: dex
          ranged: yes
          hit: {damage: {3: 1d4 piercing, 5: 1d6 piercing, 11: 1d8 piercing, 17: 1d10 piercing}, weapon: yes}

# Once it has stunned someone, the turn's later hits on them spend no more ki.
- name: Stunning Strike
  type: feature
  on: hit
  when: [melee, weapon, not target is stunned or not self remembers stunning]
  optional: yes
  counter: ki
  dc: 8 + proficiency + wis
  do:
    - save: con
      fail: [{give: stunned, lasts: giver-end}, {remember: stunning, to: self}]
  has: {on: [turn-start, turn-end], do: {forget: stunning}}

- name: Ki-Empowered Strikes
  type: feature
  on: use
  when: unarmed
  do: {counts-as: magical}

- name: Stillness of Mind
  type: feature
  self: yes
  do: {end: [charmed, frightened], first: yes}

- {name: Purity of Body, type: feature, immune: [poison, poisoned, diseased]}

- name: Diamond Soul
  type: feature
  on: rolled
  when: [save, failing]
  optional: yes
  counter: ki
  do: reroll
  has: {saves: [str, dex, con, int, wis, cha]}

- name: Empty Body
  type: feature
  self: yes
  cost: {ki: 4}
  do:
    - give: invisible
      lasts: 1 minute
      resist:
        [bludgeoning, piercing, slashing, acid, cold, fire, lightning, necrotic, poison, psychic, radiant, thunder]
  has:
    - {name: Astral Projection, self: yes, takes: time, cost: {ki: 8}, unplayed: the journey}

- name: Perfect Self
  type: feature
  on: fight-start
  when: left = 0
  counter: ki
  cost: {uses: 0}
  do: {regain: ki, amount: 4}

# Way of the Open Hand

- name: Open Hand Technique
  type: feature
  on: hit
  when: fired Flurry of Blows
  optional: yes
  dc: 8 + proficiency + wis
  do: {save: dex, when: not target is prone, fail: {give: prone}}
  has:
    - name: Open Hand Push
      on: hit
      when: fired Flurry of Blows
      optional: yes
      dc: 8 + proficiency + wis
      do: {save: str, fail: {push: 15}}
    - name: Open Hand Addle
      on: hit
      when: fired Flurry of Blows
      optional: yes
      do: {give: addled, lasts: giver-end, cannot: react}

- name: Wholeness of Body
  type: feature
  of: monk
  self: yes
  uses: 1
  per: long
  heal: 3 * level

- name: Tranquility
  type: feature
  on: long-rest
  unplayed: its ward against spells that make no attack
  dc: 8 + proficiency + wis
  do:
    - end: tranquil
    - give: tranquil
      has:
        - {on: attacked, do: {save: wis, to: other, fail: cancel}}
        - {on: attack, do: end}
        - {on: use, when: [spell, harmful], do: end}

- name: Quivering Palm
  type: feature
  of: monk
  on: hit
  when: [unarmed, not target is quivering]
  optional: yes
  cost: {ki: 3}
  do: {give: quivering, lasts: {17: 17 days, 18: 18 days, 19: 19 days, 20: 20 days}}
  has:
    - name: End the Quivering
      targets: 1
      needs: target is quivering
      dc: 8 + proficiency + wis
      do:
        - end: quivering
        - {save: con, fail: {become: down}, success: {damage: 10d10 necrotic}}
