# The features that several classes have, the fighting styles, and the one feat.

- name: Evasion
  type: feature
  on: taking-damage
  when: [save, dex, half]
  do: {cancel: yes, when: succeeding, else: halve}

- name: Land's Stride
  type: feature
  on: save
  when: move Entangle or move Wall of Thorns
  do: advantage

# Fighting styles

- name: Dueling
  type: feature
  on: hit
  when: [weapon, not ranged-weapon, not both-hands, not off-hand, not unarmed, not self is wild-shaped]
  do: {damage: 2}
  unplayed: losing it while a second weapon is in hand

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
