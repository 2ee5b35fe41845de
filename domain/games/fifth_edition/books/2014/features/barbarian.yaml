# From level 15 it goes on without attacks or wounds, and at level 20 there is no limit on its uses.
- name: Rage
  type: feature
  of: barbarian
  takes: bonus
  self: yes
  uses: {1: 2, 3: 3, 6: 4, 12: 5, 17: 6}
  per: long
  cost: {uses: {1: 1, 20: 0}}
  do:
    - give: raging
      lasts: 1 minute
      cannot: [cast, concentrate]
      has:
        - {when: not self heavily-armored, resist: [bludgeoning, piercing, slashing]}
        - {on: [check, save], when: [str, not self heavily-armored], do: advantage}
        - {on: hit, when: [melee, weapon, str, not self heavily-armored], do: {damage: {1: 2, 9: 3, 16: 4}}}
        - {on: [attack, damaged], do: {remember: fury, to: self}}
        - {on: turn-end, when: level < 15, do: {forget: fury, when: self remembers fury, else: end}}
        - {on: gained, when: status unconscious, do: end}
        - {on: ended, do: {end: [frenzied, unshakable]}}
  # An attack or a wound from before the rage began keeps it going too.
  has:
    - {on: [attack, damaged], when: [in-fight, not self is raging], do: {remember: fury, to: self}}
    - {on: turn-end, when: not self is raging, do: {forget: fury}}
    - {name: Persistent Rage, from-level: 15}

- name: Reckless Attack
  type: feature
  on: attack
  when: [melee, weapon, str, own-turn]
  optional: yes
  once: turn
  do:
    - give: reckless
      to: self
      lasts: start
      advantage: attacked
      has: {on: attack, when: [melee, weapon, str, own-turn], do: advantage}

- name: Danger Sense
  type: feature
  on: save
  when: [dex, not self is blinded, not self is deafened, not self incapacitated]
  do: advantage

- name: Feral Instinct
  type: feature
  on: check
  when: initiative
  do: advantage
  unplayed: acting when surprised

- name: Brutal Critical
  type: feature
  of: barbarian
  on: hit
  when: [critical, melee, not unarmed]
  do:
    - damage: {9: weapon-die, 13: weapon-die + weapon-die, 17: weapon-die + weapon-die + weapon-die}
      critical-only: yes

# Its counter tells how often it has been tried. A ninth try would be against DC 50.
- name: Relentless Rage
  type: feature
  on: dropping
  when: [self is raging, self down, not outright]
  uses: 8
  per: short
  do: {save: con, dc: 5 + 5 * spent, success: {survive: 1}}

- name: Indomitable Might
  type: feature
  on: rolled
  when: [check, str]
  do: {least-total: str-score}

# Path of the Berserker

- name: Frenzy
  type: feature
  on: used
  when: move Rage
  needs: self is raging
  optional: yes
  takes: free
  self: yes
  do:
    - give: frenzied
      has: {on: ended, do: {adjust: exhaustion, by: 1}}
  has:
    - {name: Frenzied Attack, takes: bonus, needs: self is frenzied, do: {use: melee}}

- name: Mindless Rage
  type: feature
  on: gained
  when: status raging
  do: {give: unshakable, immune: [charmed, frightened]}

- name: Intimidating Presence
  type: feature
  targets: 1
  dc: 8 + proficiency + cha
  do:
    - save: wis
      when: not target is frightened or not target remembers intimidated
      once: yes
      fail: [{give: frightened, lasts: giver-end}, {remember: intimidated}]
      else: {give: frightened, lasts: giver-end}
