# The features that several classes have, the fighting styles, and the one feat.

- name: Evasion
  type: feature
  on: taking-damage
  when: [save, dex, half]
  do: {cancel: yes, when: succeeding, else: halve}

- {name: Expertise, type: feature, unplayed: give the doubled bonus with --skill}

- {name: Extra Attack, type: feature, attacks: 2}

- name: Land's Stride
  type: feature
  on: save
  when: move Entangle or move Wall of Thorns
  do: advantage

- name: Uncanny Dodge
  type: feature
  on: taking-damage
  when: [attack, succeeding]
  optional: yes
  takes: reaction
  do: halve

# Fighting styles

- name: Archery
  type: feature
  on: attack
  when: ranged-weapon
  do: {bonus: 2}

- {name: Defense, type: feature, when: self armored, ac-bonus: 1}

- name: Dueling
  type: feature
  on: hit
  when: [weapon, not ranged-weapon, not both-hands, not off-hand, not unarmed, not self is wild-shaped]
  do: {damage: 2}

- name: Great Weapon Fighting
  type: feature
  on: damage
  when: [melee, weapon, both-hands]
  do: {reroll-low: 2}

- name: Protection
  type: feature
  on: attacked
  whose: ally
  when: self shielded
  optional: yes
  takes: reaction
  do: disadvantage

- name: Two-Weapon Fighting
  type: feature
  on: hit
  when: [off-hand, ability > 0]
  do: {damage: ability}

# Feats

- name: Grappler
  type: feature
  has:
    - {on: attack, when: target held, do: advantage}
    - name: Pin
      targets: 1
      needs: target held
      do:
        - check: athletics
          against: [athletics, acrobatics]
          success:
            - {give: restrained, has: {on: [turn-start, turn-end], when: not self is grappled, do: end}}
            - {give: restrained, to: self, has: {on: turn-start, when: holding = 0, do: end}}
