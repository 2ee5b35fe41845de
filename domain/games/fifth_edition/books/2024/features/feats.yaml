# The feats, and the features that several classes have. `equip` gives Heroic Inspiration to anyone, and again once it is spent.

- name: Heroic Inspiration
  type: feature
  on: rolled
  when: failing
  optional: yes
  uses: 1
  unplayed: dice other than a d20 or damage (use `amend`)
  do: {reroll-low: 20}
  has:
    - name: Heroic Inspiration (damage)
      on: damage
      optional: yes
      counter: Heroic Inspiration
      do: {reroll: yes, most: 1}

- name: Evasion
  type: feature
  on: taking-damage
  when: [save, dex, half, not self incapacitated]
  do: {cancel: yes, when: succeeding, else: halve}

- {name: Weapon Mastery, type: feature, choose: mastery=Longsword}

# Origin and general feats

- name: Alert
  type: feature
  on: check
  when: initiative
  do: {bonus: proficiency}
  unplayed: swapping places in the order

- {name: Magic Initiate, type: feature, uses: 1, per: long, unplayed: cast its spell with --free}

- name: Savage Attacker
  type: feature
  on: damage
  when: [weapon, succeeding, not unarmed]
  once: turn
  do: {reroll: yes, better: yes}

- {name: Skilled, type: feature, choose: skill}

- name: Grappler
  type: feature
  has:
    - {on: attack, when: target held, do: advantage}
    - name: Punch and Grab
      on: hit
      when: [unarmed, own-turn, not target held, target-size <= size + 1]
      optional: yes
      once: turn
      dc: 8 + str + proficiency
      do: {save: [str, dex], fail: {give: grappled, escape: dc}}

# Fighting styles. Those that did not change are among the features of both editions.

- {name: Fighting Style, type: feature, choose: [Archery, Defense, Great Weapon Fighting, Two-Weapon Fighting]}

- name: Great Weapon Fighting
  type: feature
  on: damage
  when: [melee, weapon, both-hands]
  do: {least-face: 3}

- {name: Blessed Warrior, type: feature, unplayed: add its two cantrips to `spells`}

- {name: Druidic Warrior, type: feature, unplayed: add its two cantrips to `spells`}

# Epic boons

- {name: Epic Boon, type: feature, choose: [Boon of Combat Prowess, Boon of Fate, Boon of Irresistible Offense, Boon of Spell Recall]}

- name: Boon of Combat Prowess
  type: feature
  on: rolled
  when: [attack, failing]
  optional: yes
  recharge: 1
  do: succeed

- {name: Boon of Dimensional Travel, type: feature, unplayed: the teleport}

# It helps an ally who is failing, and hinders an enemy who is succeeding.
- name: Boon of Fate
  type: feature
  on: rolled
  whose: anyone
  when: [target ally or succeeding, target enemy or failing]
  optional: yes
  uses: 1
  per: short
  do: {bonus: 2d4, when: target ally, else: {bonus: -2d4}}
  has: {on: fight-start, do: {regain: Boon of Fate}}

- name: Boon of Irresistible Offense
  type: feature
  on: hit
  when: natural = 20
  choices: [str, dex]
  do: {damage: str-score, when: chose str, else: {damage: dex-score}}
  unplayed: ignoring resistance

- name: Boon of Spell Recall
  type: feature
  on: use
  when: [spell, move-slot >= 1, move-slot <= 4]
  do: {roll: 1d4 - move-slot, results: {0: {regain: slot}, 1: []}}

- name: Boon of the Night Spirit
  type: feature
  takes: bonus
  self: yes
  do: {give: invisible, has: {on: used, when: not move Boon of the Night Spirit, do: end}}
  unplayed: its resistance in the dark

- {name: Boon of Truesight, type: feature, unplayed: senses}
