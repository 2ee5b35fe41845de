- name: Fighting Style (fighter)
  type: feature
  choose: [Archery, Defense, Dueling, Great Weapon Fighting, Protection, Two-Weapon Fighting]

- name: Second Wind
  type: feature
  of: fighter
  takes: bonus
  self: yes
  uses: 1
  per: short
  heal: 1d10 + level

- name: Action Surge
  type: feature
  of: fighter
  takes: free
  self: yes
  needs: not self is surging
  uses: {2: 1, 17: 2}
  per: short
  do: {give: surging, when: in-fight, lasts: this-turn, extra-actions: 1}

- {name: Martial Archetype, type: feature, choose: subclass=champion}

- {name: Extra Attack (fighter), type: feature, of: fighter, attacks: {5: 2, 11: 3, 20: 4}}

- name: Indomitable
  type: feature
  of: fighter
  on: rolled
  when: [save, failing]
  optional: yes
  uses: {9: 1, 13: 2, 17: 3}
  per: long
  do: reroll

# Champion

- {name: Improved Critical, type: feature, crit: 19}

- name: Remarkable Athlete
  type: feature
  on: check
  when: [str or dex or con, not proficient]
  do: {bonus: (proficiency + 1) / 2}

- name: Additional Fighting Style
  type: feature
  choose: [Archery, Defense, Dueling, Great Weapon Fighting, Protection, Two-Weapon Fighting]

- {name: Superior Critical, type: feature, crit: 18}

- name: Survivor
  type: feature
  on: turn-start
  when: [self bloodied, not self down]
  heal: 5 + con
