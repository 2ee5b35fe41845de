# The features of heroes that are the same in both editions.

# Barbarian

- {name: Unarmored Defense (barbarian), type: feature, when: not self armored, ac: 10 + dex + con}

- {name: Primal Path, type: feature, choose: subclass=berserker}

- {name: Fast Movement, type: feature, unplayed: speed}

- {name: Primal Champion, type: feature, unplayed: give the raised scores}

- name: Retaliation
  type: feature
  on: damaged
  when: [near or not attack, other enemy or other ally]
  optional: yes
  takes: reaction
  to: other
  do: {use: melee}

# Bard

- {name: Bard College, type: feature, choose: subclass=lore}

# Cleric

- {name: Divine Domain, type: feature, choose: subclass=life}

- name: Disciple of Life
  type: feature
  on: healing
  when: [spell, move-slot >= 1]
  do: {bonus: 2 + move-slot}

- name: Blessed Healer
  type: feature
  on: used
  when: [spell, self remembers blessed-healer]
  do: [{forget: blessed-healer}, {heal: 2 + move-slot}]
  has:
    - on: healing
      when: [spell, move-slot >= 1, not target self, target-lost > 0]
      do: {remember: blessed-healer, to: self}

# Druid

- {name: Druid Circle, type: feature, choose: subclass=land}

- {name: Circle of the Land, type: feature, choose: Circle Spells}

# Fighter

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

- name: Extra Attack (fighter)
  type: feature
  of: fighter
  attacks: {5: 2, 11: 3, 20: 4}
  has: [{name: Two Extra Attacks, from-level: 11}, {name: Three Extra Attacks, from-level: 20}]

- {name: Improved Critical, type: feature, crit: 19}

- {name: Superior Critical, type: feature, crit: 18}

# Monk

- {name: Unarmored Defense (monk), type: feature, when: [not self armored, not self shielded], ac: 10 + dex + wis}

- {name: Unarmored Movement, type: feature, unplayed: speed}

- {name: Monastic Tradition, type: feature, choose: subclass=open-hand}

- name: Slow Fall
  type: feature
  of: monk
  on: taking-damage
  when: [not attack, not save, not spell]
  optional: yes
  takes: reaction
  do: {reduce: 5 * level}

# Paladin

- {name: Sacred Oath, type: feature, choose: subclass=devotion}

# Ranger

- {name: Ranger Archetype, type: feature, choose: subclass=hunter}

- name: Colossus Slayer
  type: feature
  on: hit
  when: [weapon, target-lost > 0]
  once: turn
  do: {damage: 1d8}

- name: Horde Breaker
  type: feature
  takes: free
  needs: [not self remembers horde-breaker, self used attack or not in-fight]
  do: [{use: weapon}, {remember: horde-breaker, to: self, when: in-fight}]
  has: {on: turn-start, do: {forget: horde-breaker}}

- name: Escape the Horde
  type: feature
  on: attacked
  when: [reaction, melee]
  do: disadvantage

# Rogue

- name: Sneak Attack
  type: feature
  of: rogue
  on: hit
  when: [finesse or ranged-weapon, advantage or ally-near, not disadvantage]
  once: turn
  do:
    - damage: {1: 1d6, 3: 2d6, 5: 3d6, 7: 4d6, 9: 5d6, 11: 6d6, 13: 7d6, 15: 8d6, 17: 9d6, 19: 10d6}

- {name: Cunning Action, type: feature, self: yes, takes: bonus}

- {name: Roguish Archetype, type: feature, choose: subclass=thief}

- name: Reliable Talent
  type: feature
  on: rolled
  when: [check, proficient]
  do: {least-face: 10}

- name: Elusive
  type: feature
  on: attacked
  when: not self incapacitated
  do: no-advantage

- {name: Fast Hands, type: feature, self: yes, takes: bonus}

- {name: Second-Story Work, type: feature, unplayed: climbing and jumping}

- {name: Thief's Reflexes, type: feature, unplayed: a second turn in the first round}

# Sorcerer

- {name: Sorcerous Origin, type: feature, choose: subclass=draconic}

- name: Distant Spell
  type: feature
  unplayed: range
  on: use
  when: spell
  optional: yes
  cost: {Sorcery Points: 1}

- name: Empowered Spell
  type: feature
  on: damage
  when: spell
  optional: yes
  once: action
  cost: {Sorcery Points: 1}
  do: {reroll: yes, most: cha}

- name: Quickened Spell
  type: feature
  on: use
  when: [spell, not bonus-action, not reaction]
  optional: yes
  cost: {Sorcery Points: 2}
  do: {counts-as: bonus-action}

- name: Subtle Spell
  type: feature
  unplayed: casting unheard and unseen; --anyway overrules a silence
  on: use
  when: spell
  optional: yes
  cost: {Sorcery Points: 1}

# Warlock

- {name: Otherworldly Patron, type: feature, choose: subclass=fiend}

- name: Mystic Arcanum
  type: feature
  of: warlock
  unplayed: that each is for one spell only
  has:
    - {name: Mystic Arcanum 6, spells: any@6, slot: no, uses: 1, per: long}
    - {name: Mystic Arcanum 7, from-level: 13, spells: any@7, slot: no, uses: 1, per: long}
    - {name: Mystic Arcanum 8, from-level: 15, spells: any@8, slot: no, uses: 1, per: long}
    - {name: Mystic Arcanum 9, from-level: 17, spells: any@9, slot: no, uses: 1, per: long}

- {name: Pact of the Chain, type: feature, spells: Find Familiar, slot: no, unplayed: the familiar; `add` it}

- {name: Pact of the Tome, type: feature, unplayed: its three cantrips; add them to `spells`}

- {name: Thirsting Blade, type: feature, of: warlock, from-level: 5, attacks: 2}

- {name: Armor of Shadows, type: feature, spells: Mage Armor, slot: no}

- {name: Mask of Many Faces, type: feature, spells: Disguise Self, slot: no}

- {name: Misty Visions, type: feature, spells: Silent Image, slot: no}

- {name: Devil's Sight, type: feature, unplayed: sight}

- {name: Eldritch Spear, type: feature, unplayed: range}

- {name: Gaze of Two Minds, type: feature, unplayed: borrowed senses}

- {name: Witch Sight, type: feature, unplayed: sight}

# Wizard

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

- {name: Spell Mastery, type: feature, unplayed: cast its two spells with --free}

- {name: Signature Spells, type: feature, uses: 2, per: short, unplayed: cast its two spells with --free}

# It spares the first allies who are named.
- name: Sculpt Spells
  type: feature
  on: save-against
  when: [evocation, target ally, not target self, tally <= move-slot]
  do: [succeed, cancel, {tally: 1}]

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
  when: [spell, damaging, not cantrip, move-slot <= 5]
  optional: yes
  uses: 20
  per: long
  has:
    - {on: damage, when: fired Overchannel, do: maximize}
    - {on: used, when: [fired Overchannel, spent > 1], do: {damage: 1d12, times: spent * move-slot}}

# Several classes

# Until a caster's sheet lists spells, they are offered the reactions that their class nearly always has.
- name: Usual Reactions (arcane)
  type: feature
  when: not self prepared
  spells: Shield
  has: {from-level: 5, when: not self prepared, spells: Counterspell}

- name: Usual Reactions (warlock)
  type: feature
  when: not self prepared
  spells: Hellish Rebuke
  has: {from-level: 5, when: not self prepared, spells: Counterspell}

- {name: Expertise, type: feature, choose: skill}

- {name: Extra Attack, type: feature, attacks: 2}

- name: Uncanny Dodge
  type: feature
  on: taking-damage
  when: [attack, succeeding]
  optional: yes
  takes: reaction
  do: halve

- name: Archery
  type: feature
  on: attack
  when: ranged-weapon
  do: {bonus: 2}

- {name: Defense, type: feature, when: self armored, ac-bonus: 1}

- name: Two-Weapon Fighting
  type: feature
  on: hit
  when: [off-hand, ability > 0]
  do: {damage: ability}

# Species

- {name: Ancestry, type: feature, choose: Draconic Ancestry}

- name: Brave
  type: feature
  on: save
  when: against frightened
  do: advantage

- {name: Damage Resistance, type: feature, choice-of: Draconic Ancestry, resist: chosen}

- {name: Draconic Ancestry, type: feature, choices: [acid, cold, fire, lightning, poison]}

- {name: Dwarven Toughness, type: feature, hp-bonus: level}

- name: Fey Ancestry
  type: feature
  immune: asleep
  has: {on: save, when: against charmed, do: advantage}

- name: Relentless Endurance
  type: feature
  on: dropping
  when: [self down, not outright]
  uses: 1
  per: long
  do: {survive: 1}
