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
      lasts: 1 hour
      has:
        - name: Bardic Inspiration
          on: rolled
          when: failing
          optional: yes
          do: [{bonus: {1: 1d6, 5: 1d8, 10: 1d10, 15: 1d12}}, end]

- name: Jack of All Trades
  type: feature
  on: rolled
  when:
    - check
    - not proficient
    - >-
      acrobatics or animal-handling or arcana or athletics or deception or history or insight or intimidation or
      investigation or medicine or nature or perception or performance or persuasion or religion or sleight-of-hand or
      stealth or survival
  do: {bonus: proficiency / 2}

- name: Font of Inspiration
  type: feature
  takes: free
  self: yes
  cost: {slot: 1}
  do: {regain: Bardic Inspiration, amount: 1}

- name: Countercharm
  type: feature
  on: rolled
  whose: anyone
  when: [save, failing, target ally, against charmed or against frightened]
  optional: yes
  takes: reaction
  do: {reroll: yes, advantage: yes}

- name: Superior Inspiration
  type: feature
  on: fight-start
  when: left < 2
  counter: Bardic Inspiration
  cost: {uses: 0}
  do: {regain: Bardic Inspiration, amount: 2 - left}

- {name: Words of Creation, type: feature, spells: [Power Word Heal, Power Word Kill]}

# College of Lore

# It answers an attack or a check that would succeed. Under its second name it lessens a roll of damage.
- name: Cutting Words
  type: feature
  of: bard
  on: rolled
  whose: enemy
  when: [attack or check, check or succeeding, check or natural < 20]
  optional: yes
  takes: reaction
  counter: Bardic Inspiration
  do: {bonus: {3: -1d6, 5: -1d8, 10: -1d10, 15: -1d12}}
  has:
    - name: Cutting Words (damage)
      on: taking-damage
      whose: anyone
      when: [attack or not harmful, other enemy]
      optional: yes
      takes: reaction
      counter: Bardic Inspiration
      do: {reduce: {3: 1d6, 5: 1d8, 10: 1d10, 15: 1d12}}
    - name: Cutting Words (damage)
      on: damage
      whose: enemy
      to: subject
      when: not attack
      optional: yes
      takes: reaction
      counter: Bardic Inspiration
      do: {damage: {3: -1d6, 5: -1d8, 10: -1d10, 15: -1d12}, to: other}

- name: Peerless Skill
  type: feature
  of: bard
  on: rolled
  when: [attack or check, failing]
  optional: yes
  counter: Bardic Inspiration
  do: [{bonus: {14: 1d10, 15: 1d12}}, {regain: Bardic Inspiration, amount: 1, when: [failing, margin < 0 or natural = 1]}]
