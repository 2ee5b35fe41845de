# It brings back the highest slots that are spent. `--choice 2` brings back none above level 2.
- name: Arcane Recovery
  type: feature
  of: wizard
  on: short-rest
  needs: not in-fight
  optional: yes
  takes: time
  self: yes
  uses: 1
  per: long
  choices: [5, 4, 3, 2, 1]
  do: {regain: slots, amount: (level + 1) / 2, up-to: choice}

- {name: Arcane Tradition, type: feature, choose: subclass=evocation}

- {name: Spell Mastery, type: feature, unplayed: cast its two spells with --free}

- {name: Signature Spells, type: feature, uses: 2, per: short, unplayed: cast its two spells with --free}

# School of Evocation

# It spares the first allies who are named.
- name: Sculpt Spells
  type: feature
  on: save-against
  when: [evocation, target ally, not target self, tally <= move-slot]
  do: [succeed, cancel, {tally: 1}]

- name: Potent Cantrip
  type: feature
  on: use
  when: cantrip
  do: {counts-as: half}

- name: Empowered Evocation
  type: feature
  on: damage
  when: evocation
  once: action
  do: {damage: int}

# Its counter tells how often it has been used. The backlash has no type, since nothing resists it.
- name: Overchannel
  type: feature
  on: use
  when: [spell, harmful, move-slot >= 1, move-slot <= 5]
  optional: yes
  uses: 20
  per: long
  has:
    - {on: damage, when: fired Overchannel, do: maximize}
    - {on: used, when: [fired Overchannel, spent > 1], do: {damage: 1d12, times: spent * move-slot}}
