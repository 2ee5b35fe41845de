# An attack, a forced save or Extend Rage keeps it going for another turn. From level 15 it needs none.
- name: Rage
  type: feature
  of: barbarian
  takes: bonus
  self: yes
  needs: not self heavily-armored
  uses: {1: 2, 3: 3, 6: 4, 12: 5, 17: 6}
  per: long
  do:
    - remember: fury
    - give: raging
      lasts: 10 minutes
      cannot: [cast, concentrate]
      resist: [bludgeoning, piercing, slashing]
      advantage: [str-check, str-save]
      has:
        - {on: hit, when: [weapon, str], do: {damage: {1: 2, 9: 3, 16: 4}}}
        - {on: [attack, save-against], when: [own-turn, target enemy], do: {remember: fury, to: self}}
        - {on: turn-end, when: level < 15, do: {forget: fury, when: self remembers fury, else: end}}
        - {on: [fight-end, time], when: level < 15, do: end}
        - {on: gained, when: [self incapacitated, level < 15 or status unconscious], do: end}
        - {on: ended, do: {end: unshakable}}
  has:
    - {name: Extend Rage, takes: bonus, self: yes, needs: self is raging, do: {remember: fury}}
    - {on: short-rest, do: {regain: Rage, amount: 1}}

- name: Danger Sense
  type: feature
  on: save
  when: [dex, not self incapacitated]
  do: advantage

- name: Reckless Attack
  type: feature
  on: attack
  when: [weapon, str, own-turn]
  optional: yes
  once: turn
  do:
    - give: reckless
      to: self
      lasts: start
      advantage: attacked
      has: {on: attack, when: [weapon, str], do: advantage}

- name: Primal Knowledge
  type: feature
  on: check
  when: [self is raging, acrobatics or intimidation or perception or stealth or survival]
  optional: yes
  do:
    - advantage
    - {bonus: str - dex, when: dex}
    - {bonus: str - wis, when: wis}
    - {bonus: str - cha, when: cha}

- name: Feral Instinct
  type: feature
  on: check
  when: initiative
  do: advantage

# Its effects are chosen beside it, each by its own name.
- name: Brutal Strike
  type: feature
  of: barbarian
  on: attack
  when: [weapon, str, own-turn, self is reckless, not disadvantage]
  optional: yes
  once: turn
  do: [no-advantage, {add-damage: {9: 1d10, 17: 2d10}}]
  has:
    - {name: Forceful Blow, on: hit, when: fired Brutal Strike, optional: yes, do: {push: 15}}
    - {name: Hamstring Blow, on: hit, when: fired Brutal Strike, optional: yes, do: {give: hamstrung, lasts: giver-start}}
    - name: Staggering Blow
      from-level: 13
      on: hit
      when: fired Brutal Strike
      optional: yes
      unplayed: the bar on opportunity attacks
      do: {give: staggered, disadvantage: save, ends: used}
    - name: Sundering Blow
      from-level: 13
      on: hit
      when: fired Brutal Strike
      optional: yes
      do: {give: sundered, lasts: giver-start, ends: used, has: {on: attacked, when: not other giver, do: {bonus: 5}}}
    - {name: Improved Brutal Strike, from-level: 13}

# Its counter tells how often it has been tried. A ninth try would be against DC 50.
- name: Relentless Rage
  type: feature
  of: barbarian
  on: dropping
  when: [self is raging, self down, not outright]
  uses: 8
  per: short
  do: {save: con, dc: 5 + 5 * spent, success: {survive: 2 * level}}

- name: Persistent Rage
  type: feature
  on: fight-start
  optional: yes
  takes: free
  self: yes
  uses: 1
  per: long
  do: {regain: Rage}

- name: Indomitable Might
  type: feature
  on: rolled
  when: [check or save, str]
  do: {least-total: str-score}

# Path of the Berserker

- name: Frenzy
  type: feature
  of: barbarian
  on: hit
  when: [weapon, str, own-turn, self is raging, self is reckless]
  once: turn
  do: {damage: {3: 2d6, 9: 3d6, 16: 4d6}}

- name: Mindless Rage
  type: feature
  on: gained
  when: status raging
  do: [{end: [charmed, frightened]}, {give: unshakable, immune: [charmed, frightened]}]

- name: Intimidating Presence
  type: feature
  takes: bonus
  targets: 0
  uses: 1
  per: long
  dc: 8 + proficiency + str
  do: {save: wis, fail: {give: frightened, lasts: 1 minute, repeat: yes}}
  has:
    - {name: Renew Presence, takes: free, self: yes, counter: Rage, do: {regain: Intimidating Presence}}
