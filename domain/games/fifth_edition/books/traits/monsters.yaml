# The traits that monsters share. `of: monster` lets an imported stat block have one by its name.
# A monster's part gives its own figures for the blanks, such as $damage; those here are only the usual ones.
# Sunlight, bright light, running water, being underwater and surprise are statuses that the GM gives.

# Attacks

- name: Ambusher
  type: feature
  of: monster
  on: attack
  when: target is surprised
  do: advantage

- name: Assassinate
  type: feature
  of: monster
  on: attack
  when: [in-fight, own-turn, not target acted]
  do: advantage
  has: {on: attack, when: target is surprised, do: critical}

- name: Blood Frenzy
  type: feature
  of: monster
  on: attack
  when: [melee, target-lost > 0]
  do: advantage

- name: Bloodied Frenzy
  type: feature
  of: monster
  on: [attack, save]
  when: self bloodied
  do: advantage

- name: Bloodied Fury
  type: feature
  of: monster
  on: attack
  when: [melee, self bloodied]
  do: advantage

- name: Charge
  type: feature
  of: monster
  on: hit
  when: melee
  optional: yes
  damage: 2d6
  do: [{damage: $damage}, $effect]

- name: Divine Eminence
  type: feature
  of: monster
  takes: bonus
  self: yes
  cost: {slot: 1}
  damage: 3d6 radiant
  do:
    - give: eminent
      lasts: this-turn
      has: {on: hit, when: [melee, weapon], do: {damage: $damage, upcast: 1d6}}

- name: Grappler (monster)
  type: feature
  of: monster
  on: attack
  when: target held
  do: advantage

- name: Martial Advantage
  type: feature
  of: monster
  on: hit
  when: [weapon, ally-near]
  once: turn
  damage: 2d6
  do: {damage: $damage}

- name: Pack Tactics
  type: feature
  of: monster
  on: attack
  when: ally-near
  do: advantage

- name: Pounce
  type: feature
  of: monster
  on: hit
  when: melee
  optional: yes
  save: str
  inflicts: prone
  do: $effect

- name: Reckless
  type: feature
  of: monster
  on: attack
  when: [melee, weapon, own-turn]
  optional: yes
  once: turn
  do:
    - give: reckless
      to: self
      lasts: start
      advantage: attacked
      has: {on: attack, when: [melee, weapon, own-turn], do: advantage}

- name: Sneak Attack (monster)
  type: feature
  of: monster
  on: hit
  when: [weapon, advantage or ally-near, not disadvantage]
  once: turn
  damage: 2d6
  do: {damage: $damage}

- name: Surprise Attack
  type: feature
  of: monster
  on: hit
  when: target is surprised
  damage: 2d6
  do: {damage: $damage}

- name: Trampling Charge
  type: feature
  of: monster
  on: hit
  when: melee
  optional: yes
  save: str
  inflicts: prone
  do: $effect

# Saves

- name: Brave (monster)
  type: feature
  of: monster
  on: save
  when: against frightened
  do: advantage

- name: Dark Devotion
  type: feature
  of: monster
  on: save
  when: against charmed or against frightened
  do: advantage

- name: Duergar Resilience
  type: feature
  of: monster
  on: save
  when: against poison or against poisoned or spell or illusion or against charmed or against paralyzed
  do: advantage

- name: Fey Ancestry (monster)
  type: feature
  of: monster
  immune: asleep
  has: {on: save, when: against charmed, do: advantage}

- name: Gnome Cunning (monster)
  type: feature
  of: monster
  on: save
  when: [magical, int or wis or cha]
  do: advantage

- name: Greater Magic Resistance
  type: feature
  of: monster
  on: save
  when: magical
  do: succeed
  has: {on: attacked, when: spell, do: fail}

- name: Limited Magic Immunity
  type: feature
  of: monster
  on: targeted
  when: [spell, move-slot <= 6, other enemy]
  do: cancel
  has: {on: save, when: magical, do: advantage}

- name: Sure-Footed
  type: feature
  of: monster
  on: save
  when: [str or dex, against prone]
  do: advantage

- name: Turn Defiance
  type: feature
  of: monster
  aura:
    has: {on: save, when: against turned, do: advantage}

- name: Turn Resistance
  type: feature
  of: monster
  on: save
  when: against turned
  do: advantage

- name: Two Heads
  type: feature
  of: monster
  on: save
  when: against blinded or against charmed or against deafened or against frightened or against stunned or against unconscious
  do: advantage
  has: {on: check, when: perception, do: advantage}

- name: Two-Headed
  type: feature
  of: monster
  on: save
  when: against blinded or against charmed or against deafened or against frightened or against stunned or against unconscious
  do: advantage
  has: {on: check, when: perception, do: advantage}

# Defences

- name: Acid Absorption
  type: feature
  of: monster
  on: taking-damage
  when: acid
  do: {heal: this-damage}

- name: Blurred Form
  type: feature
  of: monster
  on: attacked
  when: not self incapacitated
  do: disadvantage

- name: Damage Transfer
  type: feature
  of: monster
  on: taking-damage
  when: holding > 0
  do: [halve, {holding: {damage: damage}}]

- name: Fire Absorption
  type: feature
  of: monster
  on: taking-damage
  when: fire
  do: {heal: this-damage}

- name: Freedom of Movement (monster)
  type: feature
  of: monster
  on: gaining
  when: [magical, status restrained]
  do: cancel

- name: Immutable Form
  type: feature
  of: monster
  on: targeted
  when: move Polymorph or move True Polymorph or move Animal Shapes or move Gaseous Form or move Enlarge/Reduce or move Flesh to Stone
  do: cancel

- name: Invisibility (monster)
  type: feature
  of: monster
  advantage: attack
  disadvantage: attacked

- name: Lightning Absorption
  type: feature
  of: monster
  on: taking-damage
  when: lightning
  do: {heal: this-damage}

- name: Misty Escape
  type: feature
  of: monster
  when: [not self is in sunlight, not self is in running water]
  regrows: yes
  unplayed: the flight to its resting place

# The status counts its heads, and under `failures` those lost since its last turn.
- name: Multiple Heads
  type: feature
  on: [fight-start, taking-damage]
  when: not self is many-headed
  do:
    give: many-headed
    count: 5
    attacks: count
    has:
      - {on: damaged, when: fire, do: {remember: seared}}
      - {on: damaged, do: {tally: damage}}
      - on: damaged
        when: tally >= 25
        once: turn
        do: [{count: -1}, {count: 1, of: failures}, {become: dead, when: count = 0}]
      - on: turn-end
        do:
          - when: [failures > 0, not self remembers seared]
            do: [{count: 2 * failures}, {heal: 20 * failures, when: edition 2014, else: {heal: 20}}]
          - {count: 0 - failures, of: failures}
          - forget: seared
  has: {when: not self is many-headed, attacks: 5}

- name: Parry
  type: feature
  of: monster
  on: rolled-at
  when: [melee, succeeding]
  optional: yes
  takes: reaction
  ac-bonus: 2
  do: {raise-ac: $ac-bonus}

- name: Reflective Carapace
  type: feature
  of: monster
  on: targeted
  when: move Magic Missile
  do: cancel
  unplayed: [spells in a line, the reflection on a 6]
  has: {on: attacked, when: [spell, ranged], do: cancel}

- name: Relentless
  type: feature
  of: monster
  on: dropping
  when: damage <= $threshold
  threshold: 7
  uses: 1
  per: short
  do: {survive: 1}

- name: Steadfast
  type: feature
  of: monster
  when: not self is alone
  immune: frightened

- name: Swarm
  type: feature
  of: monster
  cannot: [heal, temp]

# Bodies that hurt

- name: Barbed Hide
  type: feature
  of: monster
  on: turn-start
  when: self is grappled
  damage: 1d10 piercing
  do: {holders: {damage: $damage}}

- name: Corrosive Form
  type: feature
  of: monster
  on: was-hit
  when: [melee, near]
  damage: 1d8 acid
  do: {damage: $damage, to: other}
  unplayed: the harm to weapons

- name: Death Burst
  type: feature
  of: monster
  on: died
  aura: yes
  save: dex
  do: {inside: $effect, to: self}

- name: Death Throes
  type: feature
  of: monster
  on: died
  aura: yes
  save: dex
  do: {inside: $effect, to: self}

- name: Digestion
  type: feature
  of: monster
  on: turn-start
  when: holding > 0
  damage: 6d6 acid
  do: {holding: {damage: $damage, when: target is swallowed}}

- name: Fire Aura
  type: feature
  of: monster
  on: turn-start
  aura: yes
  damage: 3d6 fire
  do: {inside: {damage: $damage}, to: self}
  has: {on: was-hit, when: [melee, near], do: {damage: $damage, to: other}}

- name: Fire Form
  type: feature
  of: monster
  damage: 1d10 fire
  takes: free
  do: [{damage: $damage}, {give: burning, bite: 1d10, bite-type: fire}]
  unplayed: burning an attacker unasked; `react` does it
  has: {on: was-hit, when: [melee, near], optional: yes, do: {damage: $damage, to: other}}

- name: Heat Aura
  type: feature
  of: monster
  on: turn-end
  aura: yes
  damage: 3d10 fire
  do: {inside: {damage: $damage}, to: self}

- name: Heated Body
  type: feature
  of: monster
  on: was-hit
  when: [melee, near]
  damage: 1d10 fire
  do: {damage: $damage, to: other}

# Presences

- name: Aura of Authority
  type: feature
  of: monster
  aura:
    has: {on: [attack, save], when: [self giver-ally, not giver incapacitated], do: advantage}

- name: Fear Aura
  type: feature
  of: monster
  save: wis
  inflicts: frightened
  aura:
    has: {on: turn-start, when: [not self giver-ally, not giver incapacitated], do: $effect}

- name: Gibbering
  type: feature
  of: monster
  dc: 10
  aura:
    has:
      on: turn-start
      when: [not self giver, not giver incapacitated, not self is deafened]
      do:
        save: wis
        fail:
          - {give: bewildered, lasts: start, cannot: react}
          - roll: 1d8
            results:
              1: {give: doing nothing, lasts: this-turn}
              5: {give: wandering, lasts: this-turn}
              7: {give: lashing out, lasts: this-turn}

- name: Petrifying Gaze
  type: feature
  of: monster
  magical: yes
  dc: 12
  aura:
    has:
      on: turn-start
      when: [not self giver, not giver incapacitated, not self is blinded, not self is petrified]
      do: {save: con, fail: {give: restrained, repeat: yes, worsens: petrified}}

- name: Stench
  type: feature
  of: monster
  save: con
  inflicts: poisoned
  aura:
    has: {on: turn-start, when: not self giver, do: $effect}

- name: Vile Appearance
  type: feature
  of: monster
  save: wis
  inflicts: frightened
  aura:
    has: {on: turn-start, when: [not self giver, not self is blinded], do: $effect}

# Weaknesses

- name: Aversion of Fire
  type: feature
  of: monster
  on: damaged
  when: fire
  do: {give: shying from fire, lasts: end, disadvantage: [attack, check]}

- name: Berserk
  type: feature
  of: monster
  on: turn-start
  when: [hits <= $threshold, not self is berserk]
  threshold: 60
  do: {roll: 1d6, results: {6: {give: berserk, has: {on: turn-start, when: lost = 0, do: end}}}}

- name: Freeze
  type: feature
  of: monster
  on: damaged
  when: cold
  do: {give: slowed, lasts: end}

- name: Light Sensitivity
  type: feature
  of: monster
  on: attack
  when: self is in bright light or self is in sunlight
  do: disadvantage

- name: Regurgitation
  type: feature
  of: monster
  on: damaged
  when: [other held, other is swallowed, tally + damage >= $threshold]
  once: turn
  threshold: 30
  dc: 15
  do: {save: con, fail: {holding: {do: [{end: swallowed}, {give: prone}], when: target is swallowed}}}
  has: {on: damaged, when: [other held, other is swallowed], do: {tally: damage}}

- name: Sunlight Sensitivity
  type: feature
  of: monster
  on: [attack, check]
  when: [self is in sunlight, attack or perception]
  do: disadvantage

- name: Sunlight Weakness
  type: feature
  of: monster
  on: [attack, check, save]
  when: self is in sunlight
  do: disadvantage

- name: Vampire Weaknesses
  type: feature
  of: monster
  on: [attack, check]
  when: self is in sunlight
  do: disadvantage
  unplayed: the stake
  has:
    - {on: turn-start, when: self is in sunlight, do: {damage: 20 radiant}}
    - {on: turn-start, when: self is in running water, do: {remember: no-regeneration}}
    - {on: turn-end, when: self is in running water, do: {damage: 20 acid}}
