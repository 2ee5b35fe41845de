# The conditions, what the keys of a sheet stand for, and the moves that anyone can make.
# These are part of the rules, and are not copied into the record. A change here raises the game's version.

- name: blinded
  advantage: attacked
  disadvantage: attack

- name: dodging
  has:
    - {on: attacked, when: [not self incapacitated, not self is grappled, not self is restrained], do: disadvantage}
    - {on: save, when: [dex, not self incapacitated, not self is grappled, not self is restrained], do: advantage}

# An aura that forbids fear suspends it in whoever comes inside.
- name: frightened
  has:
    - {on: [attack, check], when: not self immune frightened, do: disadvantage}

- name: grappled
  cannot: move
  has:
    - {on: attack, when: [edition 2024, not target giver], do: disadvantage}

- name: incapacitated
  cannot: act

- name: invisible
  advantage: attack
  disadvantage: attacked
  has:
    - {on: check, when: [edition 2024, initiative], do: advantage}

- name: paralyzed
  cannot: [act, move]
  advantage: attacked
  has:
    - {on: save, when: str or dex, do: fail}
    - {on: attacked, when: near, do: critical}

- name: petrified
  cannot: [act, move]
  advantage: attacked
  resist: all
  immune: poisoned
  has:
    - {when: edition 2014, immune: poison}
    - {on: save, when: str or dex, do: fail}

- name: poisoned
  disadvantage: [attack, check]

- name: prone
  disadvantage: attack
  has:
    - {on: attacked, when: near, do: advantage}
    - {on: attacked, when: not near, do: disadvantage}

- name: restrained
  cannot: move
  advantage: attacked
  disadvantage: [attack, dex-save]

- name: stunned
  cannot: act
  advantage: attacked
  has:
    - {when: edition 2014, cannot: move}
    - {on: save, when: str or dex, do: fail}

- name: surprised
  has:
    - {when: [edition 2014, in-fight], cannot: [attack, cast, move, react]}
    - {on: turn-end, when: edition 2014, do: end}
    - {on: check, when: [edition 2024, initiative], do: disadvantage}
    - {on: fight-start, when: edition 2024, do: end}

- name: unconscious
  cannot: [act, move]
  advantage: attacked
  has:
    - {on: save, when: str or dex, do: fail}
    - {on: attacked, when: near, do: critical}

- name: exhaustion
  has:
    - {on: check, when: edition 2014, do: disadvantage}
    - {on: [attack, save], when: [edition 2014, exhaustion >= 3], do: disadvantage}
    - {on: [attack, save, check], when: edition 2024, do: {bonus: -2 * exhaustion}}

- name: evasion
  on: taking-damage
  when: [save, dex, half]
  do: {cancel: yes, when: succeeding, else: halve}

- name: magic-resistance
  on: save
  when: magical
  do: advantage

- name: undead-fortitude
  on: dropping
  when: [not critical, not radiant]
  do: {save: con, dc: 5 + damage, die: fortitude, success: {survive: 1}}

- name: regrowth
  regrows: yes
  has:
    - on: [turn-start, fight-end, time]
      when: [self is regrowing, self remembers no-regeneration]
      do: {become: dead}

- name: legendary-resistance
  has:
    - {on: failed-save, when: inflicts, counter: legendary-resistance, do: succeed}
    - {name: Legendary Resistance, on: failed-save, optional: yes, when: failing, counter: legendary-resistance, do: succeed}

- name: legendary-actions
  on: [turn-start, fight-end]
  do: {regain: legendary-actions}

- name: mastery
  has:
    - {name: Cleave, on: use, when: [cleave, mastered], optional: yes, once: turn, do: {counts-as: free-action}}
    - {name: Cleave, on: attack, when: [fired Cleave, ability > 0], do: {add-damage: -ability}}
    - {name: Graze, on: miss, when: [graze, mastered, ability > 0], do: {damage: ability}}
    - {name: Nick, on: use, when: [nick, mastered], optional: yes, once: turn, do: {counts-as: [free-action, off-hand]}}
    - {name: Push, on: hit, when: [push, mastered, target up-to large], optional: yes, do: {push: 10}}
    - name: Sap
      on: dealt
      when: [sap, mastered, not target down]
      do: [{end: sapped}, {give: sapped, lasts: giver-start, disadvantage: attack, ends: used}]
    - name: Slow
      on: dealt
      when: [slow, mastered, damage > 0, not target down, not target is hampered]
      do: {give: hampered, lasts: giver-start}
    - name: Topple
      on: dealt
      when: [topple, mastered, not target down, not target is prone, not target immune prone]
      do: {save: con, dc: 8 + ability + proficiency, fail: {give: prone}}
    - name: Vex
      on: dealt
      when: [vex, mastered, damage > 0, not target down]
      do: {give: vexed, lasts: giver-end, ends: used, has: {on: attacked, when: other giver, do: advantage}}

- name: Grapple
  takes: attack
  when: target-size <= size + 1
  targets: 1
  do:
    - check: athletics
      when: edition 2014
      against: [athletics, acrobatics]
      success: {give: grappled, escape: contest}
    - save: [str, dex]
      when: edition 2024
      dc: 8 + str + proficiency
      fail: {give: grappled, escape: dc}

- name: Shove
  takes: attack
  when: target-size <= size + 1
  targets: 1
  choices: [prone, away]
  do:
    - check: athletics
      when: edition 2014
      against: [athletics, acrobatics]
      success: {give: prone, when: chose prone, else: {push: 5}}
    - save: [str, dex]
      when: edition 2024
      dc: 8 + str + proficiency
      fail: {give: prone, when: chose prone, else: {push: 5}}

- name: Help
  targets: 1
  do:
    - give: helped
      lasts: giver-start
      advantage: [attack, check]
      ends: used
