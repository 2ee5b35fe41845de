- name: Bardic Inspiration
  type: feature
  of: bard
  takes: bonus
  targets: 1
  needs: [not target self, not target is inspired]
  uses: cha
  per: {1: long, 5: short}
  do:
    - give: inspired
      lasts: 10 minutes
      has:
        - name: Bardic Inspiration
          on: rolled
          optional: yes
          do: [{bonus: {1: 1d6, 5: 1d8, 10: 1d10, 15: 1d12}}, end]
  has: {name: Font of Inspiration, from-level: 5}

- name: Jack of All Trades
  type: feature
  on: rolled
  when: [check, not proficient, not fired Remarkable Athlete]
  do: {bonus: proficiency / 2}

- name: Song of Rest
  type: feature
  of: bard
  on: hit-dice
  when: [target-lost > 0, not self incapacitated]
  do: {heal: {2: 1d6, 9: 1d8, 13: 1d10, 17: 1d12}}

- name: Countercharm
  type: feature
  do:
    - give: countercharmed
      lasts: giver-end
      has: {on: save, when: [against charmed or against frightened, not giver incapacitated], do: advantage}
    - give: countercharmed
      to: self
      lasts: giver-end
      has: {on: save, when: [against charmed or against frightened, not giver incapacitated], do: advantage}

- name: Superior Inspiration
  type: feature
  on: fight-start
  when: left = 0
  counter: Bardic Inspiration
  cost: {uses: 0}
  do: {regain: Bardic Inspiration, amount: 1}

# College of Lore

# It answers an attack that would hit, or a check. Under its second name it lessens a roll of damage.
- name: Cutting Words
  type: feature
  of: bard
  on: rolled
  whose: enemy
  when: [attack or check, check or succeeding, check or natural < 20, not target immune charmed]
  optional: yes
  takes: reaction
  counter: Bardic Inspiration
  do: {bonus: {3: -1d6, 5: -1d8, 10: -1d10, 15: -1d12}}
  has:
    - name: Cutting Words (damage)
      on: taking-damage
      whose: anyone
      when: [attack or not harmful, other enemy, not other immune charmed]
      optional: yes
      takes: reaction
      counter: Bardic Inspiration
      do: {reduce: {3: 1d6, 5: 1d8, 10: 1d10, 15: 1d12}}
    - name: Cutting Words (damage)
      on: damage
      whose: enemy
      to: subject
      when: [not attack, not target immune charmed]
      optional: yes
      takes: reaction
      counter: Bardic Inspiration
      do: {damage: {3: -1d6, 5: -1d8, 10: -1d10, 15: -1d12}, to: other}

- name: Peerless Skill
  type: feature
  of: bard
  on: rolled
  when: check
  optional: yes
  counter: Bardic Inspiration
  do: {bonus: {14: 1d10, 15: 1d12}}
