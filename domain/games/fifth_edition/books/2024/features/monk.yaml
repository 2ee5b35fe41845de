# As a move it is the unarmed strike that takes a bonus action. A grapple or a shove is as hard to resist as Dexterity makes it.
- name: Martial Arts
  type: feature
  of: monk
  takes: bonus
  needs: [not self armored, not self shielded]
  do: {use: unarmed}
  has:
    - on: use
      when: [unarmed or monk, not self armored, not self shielded]
      do: {wield: dex, die: {1: 1d6, 5: 1d8, 11: 1d10, 17: 1d12}}
    - on: save-against
      when: [move Grapple or move Shove, dex > str, not self armored, not self shielded]
      do: {bonus: str - dex}

# Its points also go by their older name.
- name: Monk's Focus
  type: feature
  of: monk
  uses: level
  per: short
  counter: Focus Points
  has: {name: Ki, counter: Focus Points}

- name: Flurry of Blows
  type: feature
  of: monk
  takes: bonus
  counter: Focus Points
  do: {shots: {2: 2, 10: 3}, do: {use: unarmed}}
  has: {name: Heightened Focus, from-level: 10}

- name: Patient Defense
  type: feature
  of: monk
  takes: bonus
  self: yes
  counter: Focus Points
  do:
    - {give: dodging, lasts: start}
    - {temp: {10: 2d8, 11: 2d10, 17: 2d12}, when: level >= 10}

- {name: Step of the Wind, type: feature, takes: bonus, self: yes, counter: Focus Points}

- name: Uncanny Metabolism
  type: feature
  of: monk
  on: fight-start
  optional: yes
  takes: free
  self: yes
  uses: 1
  per: long
  do:
    - regain: Focus Points
    - heal: {2: 1d6 + level, 5: 1d8 + level, 11: 1d10 + level, 17: 1d12 + level}

# From level 13 it answers damage of any type.
- name: Deflect Attacks
  type: feature
  of: monk
  on: taking-damage
  when: [attack, succeeding, bludgeoning or piercing or slashing or level >= 13]
  optional: yes
  takes: reaction
  do: {reduce: 1d10 + dex + level}
  has:
    - name: Redirect
      on: taking-damage
      when: [fired Deflect Attacks, damage = 0]
      optional: yes
      counter: Focus Points
      to: other
      dc: 8 + proficiency + wis
      unplayed: [the type of its damage, any target but the attacker]
      do: {save: dex, fail: {damage: {3: 2d6 + dex, 5: 2d8 + dex, 11: 2d10 + dex, 17: 2d12 + dex}}}
    - {name: Deflect Energy, from-level: 13}

- name: Stunning Strike
  type: feature
  on: hit
  when: unarmed or monk
  optional: yes
  once: turn
  counter: Focus Points
  dc: 8 + proficiency + wis
  do:
    - save: con
      fail: {give: stunned, lasts: giver-start}
      success: {give: reeling, lasts: giver-start, advantage: attacked, ends: used}

- name: Empowered Strikes
  type: feature
  on: use
  when: unarmed
  optional: yes
  do: {wield: dex, deals: force}

- name: Self-Restoration
  type: feature
  on: turn-end
  when: self is charmed or self is frightened or self is poisoned
  do: {end: [charmed, frightened, poisoned], first: yes}

- name: Disciplined Survivor
  type: feature
  on: rolled
  when: [save, failing]
  optional: yes
  counter: Focus Points
  do: reroll
  has: {saves: [str, dex, con, int, wis, cha]}

- name: Perfect Focus
  type: feature
  on: fight-start
  when: left < 4
  counter: Focus Points
  cost: {uses: 0}
  do: {regain: Focus Points, amount: 4 - left}

- name: Superior Defense
  type: feature
  takes: free
  self: yes
  cost: {Focus Points: 3}
  do:
    - give: bolstered
      lasts: 1 minute
      resist:
        [bludgeoning, piercing, slashing, acid, cold, fire, lightning, necrotic, poison, psychic, radiant, thunder]
      has: {on: gained, when: self incapacitated, do: end}

- {name: Body and Mind, type: feature, unplayed: give the raised scores}

# Warrior of the Open Hand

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
      do: {give: addled, lasts: start, has: {on: use, when: [reaction, not spell, harmful], do: cancel}}

- name: Wholeness of Body
  type: feature
  of: monk
  takes: bonus
  self: yes
  uses: wis
  per: long
  heal: {6: 1d8 + wis, 11: 1d10 + wis, 17: 1d12 + wis}

- name: Quivering Palm
  type: feature
  of: monk
  on: hit
  when: [unarmed, not target is quivering]
  optional: yes
  cost: {Focus Points: 4}
  do: {give: quivering, lasts: {17: 17 days, 18: 18 days, 19: 19 days, 20: 20 days}}
  has:
    - name: End the Quivering
      takes: attack
      targets: 1
      needs: target is quivering
      dc: 8 + proficiency + wis
      do: [{end: quivering}, {save: con, half: yes, fail: {damage: 10d12 force}}]
