- {name: Channel Divinity (cleric), type: feature, of: cleric, uses: {2: 1, 6: 2, 18: 3}, per: short}

# From level 5 it destroys the weakest: up to challenge 1/2, and then 1, 2, 3 and 4 at every third level.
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
        - become: dead
          when: [level >= 5, target-challenge <= 32, target-challenge <= 4 or target-challenge <= 8 * ((level - 5) / 3)]
        - {give: turned, lasts: 1 minute, ends: damage, cannot: [react, attack]}
  has: {name: Destroy Undead, from-level: 5}

- name: Divine Intervention
  type: feature
  of: cleric
  self: yes
  needs: not self is answered
  uses: 1
  per: long
  unplayed: the help that comes
  do:
    - roll: 1d100 - level
      when: level < 20
      results: {-99: {give: answered, lasts: 7 days}, 1: []}
      else: {give: answered, lasts: 7 days}

# Life domain

- name: Domain Spells
  type: feature
  of: cleric
  spells: [Bless, Cure Wounds]
  has:
    - {from-level: 3, spells: [Lesser Restoration, Spiritual Weapon]}
    - {from-level: 5, spells: [Beacon of Hope, Revivify]}
    - {from-level: 7, spells: [Death Ward, Guardian of Faith]}
    - {from-level: 9, spells: [Mass Cure Wounds, Raise Dead]}

- name: Preserve Life
  type: feature
  of: cleric
  targets: 0
  when: [not target undead, not target construct]
  counter: Channel Divinity
  do: {heal: 5 * level, shared: yes, up-to: target-hp / 2}

- name: Divine Strike
  type: feature
  of: cleric
  on: hit
  when: [weapon, own-turn]
  once: turn
  do: {damage: {8: 1d8 radiant, 14: 2d8 radiant}}

- name: Supreme Healing
  type: feature
  on: healing
  when: spell
  do: maximize
