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

- name: Remarkable Athlete
  type: feature
  on: check
  when: [str or dex or con, not proficient]
  do: {bonus: (proficiency + 1) / 2}

- name: Additional Fighting Style
  type: feature
  choose: [Archery, Defense, Dueling, Great Weapon Fighting, Protection, Two-Weapon Fighting]

- name: Survivor
  type: feature
  on: turn-start
  when: [self bloodied, not self down]
  heal: 5 + con
