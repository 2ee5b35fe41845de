- {name: Divine Order, type: feature, choose: [Protector, Thaumaturge]}

- {name: Protector, type: feature, unplayed: training with weapons and armour}

- name: Thaumaturge
  type: feature
  on: check
  when: arcana or religion
  do: {bonus: wis, least: 1}

- name: Channel Divinity (cleric)
  type: feature
  of: cleric
  uses: {2: 2, 6: 3, 18: 4}
  per: long
  has: {on: short-rest, once: action, do: {regain: Channel Divinity, amount: 1}}

# It heals an ally and harms an enemy.
- name: Divine Spark
  type: feature
  of: cleric
  targets: 1
  needs: not target self
  counter: Channel Divinity
  magical: yes
  choices: [radiant, necrotic]
  do:
    - save: con
      when: target enemy
      half: yes
      fail: {damage: 1d8 chosen + wis, times: {2: 1, 7: 2, 13: 3, 18: 4}}
      else: {heal: 1d8 + wis, times: {2: 1, 7: 2, 13: 3, 18: 4}}

# From level 5 it sears them too.
- name: Turn Undead
  type: feature
  of: cleric
  targets: 0
  when: target undead
  counter: Channel Divinity
  magical: yes
  do:
    - save: wis
      fail:
        - {damage: 1d8 radiant, times: wis, when: level >= 5}
        - give: turned
          with: [frightened, incapacitated]
          lasts: 1 minute
          ends: damage
          has: {on: turn-start, when: giver incapacitated or giver dead, do: end}
  has: {name: Sear Undead, from-level: 5}

- name: Blessed Strikes
  type: feature
  choose: [Divine Strike, Potent Spellcasting]
  has: {name: Improved Blessed Strikes, from-level: 14}

- name: Divine Strike
  type: feature
  of: cleric
  on: hit
  when: [weapon, own-turn, not unarmed]
  once: turn
  choices: [radiant, necrotic]
  do: {damage: {7: 1d8 chosen, 14: 2d8 chosen}}

# A druid's too. A cleric of level 14 also gains temporary hit points.
- name: Potent Spellcasting
  type: feature
  on: damage
  when: cantrip
  do: {damage: wis}
  has:
    - on: dealt
      of: cleric
      from-level: 14
      when: [cantrip, self has Blessed Strikes]
      once: action
      do: {temp: 2 * wis, to: self}

- {name: Divine Intervention, type: feature, self: yes, takes: free, uses: 1, per: long, unplayed: cast its spell with --free}

# Life domain

- name: Life Domain Spells
  type: feature
  of: cleric
  spells: [Aid, Bless, Cure Wounds, Lesser Restoration]
  has:
    - {from-level: 5, spells: [Mass Healing Word, Revivify]}
    - {from-level: 7, spells: [Aura of Life, Death Ward]}
    - {from-level: 9, spells: [Greater Restoration, Mass Cure Wounds]}

- name: Preserve Life
  type: feature
  of: cleric
  targets: 0
  when: target bloodied
  counter: Channel Divinity
  do: {heal: 5 * level, shared: yes, up-to: target-hp / 2}

- name: Supreme Healing
  type: feature
  on: healing
  when: spell or move Divine Spark
  do: maximize
