# README.md has the form of a correction.

# Errors of the source. Most show as a figure that the creature's scores and proficiency bonus cannot give.

- {for: Adult Silver Dragon, parts: [{name: Wing Attack, dc: 21}]}
- {for: Basilisk, ac: 15}
- {for: Cult Fanatic, hp: 33}
- {for: Kraken, parts: [{name: Bite, attack: 17}, {name: Tentacle, attack: 17}]}
- {for: Purple Worm, parts: [{name: Bite, attack: 14}, {name: Tail Stinger, attack: 14}]}
- {for: Solar, parts: [{name: Slaying Longbow, threshold: 100}]}
- {for: Veteran, multiattack: [Longsword, Longsword, Shortsword]}

# Swallowing and engulfing

- for: Behir
  parts:
    - name: Swallow
      attack: 10
      damage: 3d10+6 piercing
      up-to: medium
      when: target held
      holds: 1
      then: &swallow [{end: grappled}, {give: swallowed, with: [blinded, restrained], held: yes}]
    - {name: Digestion, feature: yes, damage: 6d6 acid}
    - {name: Regurgitation, feature: yes, threshold: 30, dc: 14}
- for: Giant Frog
  parts:
    - {name: Swallow, attack: 3, damage: 1d6+1 piercing, up-to: small, when: target held, holds: 1, then: *swallow}
    - {name: Digestion, feature: yes, damage: 2d4 acid}
- for: Giant Toad
  parts:
    - {name: Swallow, attack: 4, damage: 1d10+2 piercing + 1d10 poison, up-to: medium, when: target held, holds: 1, then: *swallow}
    - {name: Digestion, feature: yes, damage: 3d6 acid}
- for: Kraken
  parts:
    - {name: Bite, up-to: large, then: {do: *swallow, when: target held}}
    - {name: Digestion, feature: yes, damage: 12d6 acid}
    - {name: Regurgitation, feature: yes, threshold: 50, dc: 25}
- for: Purple Worm
  parts:
    - {name: Bite, then: *swallow}
    - {name: Digestion, feature: yes, damage: 6d6 acid}
    - {name: Regurgitation, feature: yes, threshold: 30, dc: 21}
- for: Remorhaz
  parts:
    - {name: Swallow, attack: 11, damage: 6d10+7 piercing + 3d6 fire, up-to: medium, when: target held, then: *swallow}
    - {name: Digestion, feature: yes, damage: 6d6 acid}
    - {name: Regurgitation, feature: yes, threshold: 30, dc: 15}
- for: Tarrasque
  parts:
    - {name: Swallow, attack: 19, damage: 4d12+10 piercing, up-to: large, when: target held, then: *swallow}
    - {name: Digestion, feature: yes, damage: 16d6 acid}
    - {name: Regurgitation, feature: yes, threshold: 60, dc: 20}
    - {name: Chomp, choices: [Bite, Swallow], do: [{use: Bite, when: chose Bite}, {use: Swallow, when: [chose Swallow, target held]}]}
- for: Gelatinous Cube
  parts:
    - name: Engulf
      damage: 3d6 acid
      up-to: large
      then: {give: engulfed, with: restrained, held: yes, escape: 12}
      has: {on: turn-start, when: holding > 0, do: {holding: {damage: 6d6 acid}}}
- for: Shambling Mound
  multiattack: [Slam, Slam]
  without: part of Multiattack
  parts:
    - name: Engulf
      takes: free
      up-to: medium
      holds: 1
      inflicts: [grappled, blinded, restrained]
      escape: 14
      has: {on: turn-start, when: holding > 0, do: {holding: {save: con, dc: 14, fail: {damage: 2d8+4 bludgeoning}}}}
- for: Water Elemental
  parts:
    - name: Whelm
      then: {give: grappled, with: restrained, escape: 14, when: [target up-to large, holding < 2]}
      has: {on: turn-start, when: holding > 0, do: {holding: {damage: 2d8+4 bludgeoning}}}
- {for: Rug of Smothering, parts: [{name: Smother, holds: 1, bite: 2d6+3, bite-type: bludgeoning}]}

# Attaching and sticking

- for: Cloaker
  parts:
    - name: Bite
      holds: 1
      on-held: advantage
      then: [{give: clung to, held: yes, escape: 16}, {give: blinded, during: clung to, when: advantage}]
    - {name: Phantasms, spell: Mirror Image, slot: no}
- for: Darkmantle
  parts:
    - name: Crush
      holds: 1
      on-held: advantage
      then: [{give: clung to, held: yes, escape: 13}, {give: blinded, during: clung to, when: [advantage, target up-to medium]}]
- for: Stirge
  parts:
    - name: Blood Drain
      holds: 1
      then: {give: clung to, held: yes, escape: 1}
      has: {on: turn-start, when: holding > 0, do: {holding: {damage: 1d4+3}}}
      unplayed: letting go after 10 hit points
- for: Mimic
  without: Adhesive
  parts:
    - {name: Pseudopod}
    - name: Adhesive
      on: hit
      when: [move Pseudopod, target up-to huge]
      optional: yes
      do: {give: grappled, escape: 13, has: {on: check, when: athletics or acrobatics, do: disadvantage}}
- for: Roper
  multiattack: [Tendril, Tendril, Tendril, Tendril, Reel, Bite]
  without: part of Multiattack
  parts:
    - {name: Tendril, holds: 6}
    - {name: Reel, when: target held, pulls: 25}

# Charms, which end when the charmer dies

- for: Aboleth
  parts:
    - name: Enslave
      without: inflicts
      then: {give: charmed, held: yes, cannot: react, has: {on: damaged, do: {save: wis, success: end}}}
    - {name: Psychic Drain, when: [target is charmed, target held], do: [{damage: 3d6 psychic}, {heal: dealt, to: self}]}
    - {name: Tentacle, inflicts: diseased, unplayed: what the disease does out of water}
    - name: Mucous Cloud
      on: was-hit
      when: [melee, near, self is underwater]
      do: {save: con, dc: 14, to: other, fail: {give: diseased}}
      unplayed: the 1d4 hours that it lasts
- for: Dryad
  parts:
    - name: Fey Charm
      when: target humanoid or target beast
      do:
        save: wis
        once: yes
        fail: &charm {give: charmed, lasts: 1 day, held: yes, has: {on: damaged, when: other giver-ally, do: {save: wis, success: end}}}
- {for: ["Vampire, Vampire Form", "Vampire, Bat Form"], parts: [{name: Charm, without: inflicts, then: *charm}]}
- for: Succubus/Incubus
  parts:
    - name: Charm
      when: target humanoid
      do:
        save: wis
        once: yes
        fail:
          - {holding: {end: charmed}}
          - {give: charmed, lasts: 1 day, held: yes, once: yes, has: {on: damaged, do: {save: wis, success: end}}}
    - {name: Draining Kiss, do: {save: con, half: yes, fail: [{damage: 5d10+5 psychic}, {drain: all}], success: {drain: all}}}
- for: Harpy
  parts:
    - name: Luring Song
      concentration: yes
      when: target humanoid or target giant
      do:
        save: wis
        once: yes
        fail:
          give: charmed
          with: incapacitated
          repeat: yes
          once: yes
          has: {on: damaged, when: not other giver, do: {save: wis, success: end}}
- for: Ghost
  parts:
    - {name: Horrifying Visage, repeat: yes, once: yes, unplayed: ageing}
    - name: Possession
      when: target humanoid
      do:
        save: cha
        once: yes
        fail: {give: possessed, with: incapacitated, held: yes, once: yes, has: {on: dropping, do: end}}
      unplayed: the ghost's use of the body

# Fear. As with the condition itself, its source is taken to be in sight.

- for: Quasit
  parts:
    - name: Scare
      without: inflicts
      then: {give: frightened, lasts: 1 minute, has: &in-sight {on: turn-end, do: {save: wis, disadvantage: yes, success: end}}}
- for: Tarrasque
  parts:
    - name: Frightful Presence
      do: &terror {save: wis, once: yes, fail: {give: frightened, lasts: 1 minute, once: yes, has: *in-sight}}
- for: Sea Hag
  parts:
    - name: Horrific Appearance
      type: feature
      without: [save, inflicts]
      aura: {has: {on: turn-start, when: [self humanoid, not self is blinded, not self is frightened], do: *terror}}
    - {name: Death Glare, then: {become: down}}
- {for: [Mummy, Mummy Lord], parts: [{name: Dreadful Glare, once: save}]}
- {for: Pit Fiend, parts: [{name: Fear Aura, inflicts: frightened, until: start, once: save}]}
- {for: Chain Devil, parts: [{name: Unnerving Mask, without: inflicts, then: {give: frightened, lasts: this-turn}}]}
- for: Androsphinx
  parts:
    - name: Roar
      magical: yes
      dc: 18
      choices: [first, second, third]
      do:
        - {save: wis, when: chose first, fail: {give: frightened, lasts: 1 minute, repeat: yes}}
        - save: wis
          when: chose second
          fail: [{give: deafened, lasts: 1 minute}, {give: frightened, with: paralyzed, lasts: 1 minute, repeat: yes}]
        - {save: con, when: chose third, half: yes, fail: [{damage: 8d10 thunder}, {give: prone}]}

# Wounds, diseases and curses

- for: Bearded Devil
  parts:
    - name: Glaive
      then:
        give: wounded
        when: not target is wounded
        count: 1
        escape: 12
        escape-by: medicine
        has:
          - {on: turn-start, do: {damage: 1d10, times: count}}
          - {on: was-hit, when: move Glaive, do: {count: 1}}
          - {on: being-healed, when: magical, do: end}
- for: Horned Devil
  parts:
    - name: Tail
      then:
        give: wounded
        when: not target is wounded
        count: 1
        escape: 12
        escape-by: medicine
        has:
          - {on: turn-start, do: {damage: 3d6, times: count}}
          - {on: was-hit, when: move Tail, do: {count: 1}}
          - {on: being-healed, when: magical, do: end}
- for: [Death Dog, Otyugh]
  parts: [{name: Bite, without: inflicts, then: {give: diseased, with: poisoned}, unplayed: what the disease does each day}]
- for: Giant Rat (Diseased)
  parts:
    - name: Bite
      then: {give: diseased, has: {on: being-healed, when: not magical, do: cancel}}
      unplayed: what the disease does each day
- {for: [Mummy, Mummy Lord], parts: [{name: Rotting Fist, heals: no, unplayed: what the curse does each day}]}
- {for: Homunculus, parts: [{name: Bite, margin: 5, worse: unconscious, unplayed: the longer sleep}]}
- {for: Shadow, parts: [{name: Strength Drain, unplayed: [the loss of Strength, what rises from the slain]}]}
- for: Cockatrice
  parts:
    - name: Bite
      without: [save, inflicts, dc]
      has: {on: hit, when: this-move, magical: yes, dc: 11, save: con, inflicts: restrained, repeat: yes, worsens: petrified, days: 1}

# Breaths, clouds and gazes

- for: "*Copper Dragon*"
  parts: [{name: Slowing Breath, inflicts: slowed, cannot: react, rounds: 10, repeat: yes, unplayed: the limits on a turn}]
- for: Stone Golem
  parts: [{name: Slow, inflicts: slowed, cannot: react, rounds: 10, repeat: yes, unplayed: the limits on a turn}]
- for: "*Gold Dragon*"
  parts:
    - name: Weakening Breath
      then: {give: weakened, lasts: 1 minute, repeat: yes, has: {on: [attack, check, save], when: str, do: disadvantage}}
- {for: Air Elemental, parts: [{name: Whirlwind, half: yes, pushes: 20, inflicts: prone}]}
- for: Djinni
  parts:
    - name: Create Whirlwind
      concentration: yes
      area: {has: {on: enter, do: &whirl {save: str, fail: {give: restrained, escape: 18}}}}
      do: *whirl
- for: Dretch
  parts:
    - name: Fetid Cloud
      without: [save, inflicts]
      lasts: 1 minute
      area: {has: {on: turn-start, do: {save: con, fail: {give: poisoned, lasts: start, cannot: react}}}}
      unplayed: the limits on a turn
- for: Kraken
  parts:
    - name: Ink Cloud
      without: [save, damage]
      lasts: 2 rounds
      area: {has: {on: turn-end, do: {save: con, half: yes, fail: {damage: 3d10 poison}}}}
    - {name: Lightning Storm, targets: 3, do: {shots: 3, do: {save: dex, half: yes, fail: {damage: 4d10 lightning}}}}
    - {name: Fling, when: [target held, target up-to large], do: [{end: grappled}, {push: 60}, {give: prone}]}
    - name: Tentacle Attack or Fling
      choices: [Tentacle, Fling]
      do: [{use: Tentacle, when: chose Tentacle}, {use: Fling, when: [chose Fling, target held]}]
- for: Ice Devil
  parts: [{name: Wall of Ice, magical: yes, recharge: 6, save: dex, dc: 17, damage: 10d6 cold, half: yes, unplayed: the wall}]
- {for: Dust Mephit, parts: [{name: Death Burst, repeat: yes}]}
- {for: Balor, parts: [{name: Death Throes}]}
- {for: [Ghast, Hezrou], parts: [{name: Stench, once: save}]}
- {for: Vrock, parts: [{name: Spores, unplayed: holy water}]}
- for: Medusa
  parts:
    - name: Petrifying Gaze
      aura:
        has:
          on: turn-start
          when: [not self giver, not giver incapacitated, not self is blinded, not self is petrified]
          do:
            save: con
            fail: {give: petrified, when: margin <= -5, else: {give: restrained, repeat: yes, worsens: petrified}}

# Legendary actions

- for: Lich
  parts:
    - {name: Disrupt Life, spares: undead}
    - {name: Cantrip, spell: Ray of Frost, unplayed: any other cantrip}
- for: [Androsphinx, Gynosphinx]
  parts: [{name: Cast a Spell, unplayed: the spell itself}]
- for: Mummy Lord
  parts:
    - {name: Channel Negative Energy, magical: yes, targets: 0, inflicts: blighted, heals: no, until: giver-end}
    - {name: Whirlwind of Sand, unplayed: its safety as it moves}
- for: Solar
  parts:
    - {name: Blinding Gaze}
    - {name: Flying Sword, takes: bonus, do: {use: Greatsword}}
- for: Unicorn
  parts:
    - {name: Shimmering Shield, magical: yes, inflicts: shimmering, ac-bonus: 2, until: giver-end}
    - {name: Healing Touch, magical: yes, cures: [diseased, poisoned]}
- {for: "Vampire, Bat Form", without: Unarmed Strike}
- for: "Vampire, Mist Form"
  without: [Unarmed Strike, Bite]
  parts:
    - name: Mist
      type: feature
      advantage: [str-save, dex-save, con-save]
      has: {on: taking-damage, when: [not magical, not move Vampire Weaknesses], do: cancel}

# Changing shape. The others' figures are the same in every form.

- for: [Ancient Brass Dragon, Ancient Bronze Dragon, Ancient Copper Dragon, Ancient Gold Dragon, Ancient Silver Dragon, Couatl, Deva]
  parts:
    - name: Change Shape
      self: yes
      do: {transform: transformed, hits: own, keeps: [int, wis, cha], kinds: [humanoid, beast], challenge: target}
- for: [Were*, "Vampire, *"]
  parts: [{name: Shapechanger, self: yes, do: {transform: transformed, hits: own, kinds: shapechanger}}]

# The rest

- for: Ankheg
  parts: [{name: Soft Belly, on: attacked, when: self is prone, do: {raise-ac: -3}}]
- {for: Archmage, without: a conditional resistance to bludgeoning and piercing and slashing}
- for: Bugbear
  parts:
    - name: Javelin
      do: {attack: 4, hit: {damage: 2d6+2 piercing, weapon: yes, when: melee, else: {damage: 1d6+2 piercing, weapon: yes}}}
- for: Bulette
  parts:
    - name: Deadly Leap
      dc: 16
      do: {save: [str, dex], half: yes, fail: [{damage: 3d6+4 bludgeoning + 3d6+4 slashing}, {give: prone}], success: {push: 5}}
- for: Clay Golem
  parts:
    - {name: Haste, magical: yes, self: yes, inflicts: hastened, ac-bonus: 2, advantage: dex-save, until: end}
    - {name: Slam, unplayed: a loss that outlasts a long rest}
- for: [Deva, Planetar, Solar]
  parts: [{name: Healing Touch, magical: yes, cures: [cursed, diseased, poisoned, blinded, deafened]}]
- for: Duergar
  parts:
    - name: Enlarge
      magical: yes
      self: yes
      do:
        - end: invisible
        - give: enlarged
          lasts: 1 minute
          size-change: 1
          advantage: [str-check, str-save]
          has: {on: hit, when: move War Pick or move Javelin, do: {damage: weapon-die}}
    - {name: Invisibility, rounds: 600}
- {for: Gibbering Mouther, parts: [{name: Bites}]}
- {for: [Giant Hyena, Gnoll], parts: [{name: Rampage, takes: bonus, do: {use: Bite}}]}
- for: Hydra
  without: Multiattack
  parts: [{name: Multiple Heads, feature: yes}, {name: Watchful Heads, feature: Two Heads, has: none}]
- {for: [Imp, Quasit, Will-o'-Wisp], parts: [{name: Invisibility, ends: attack}]}
- for: Knight
  parts:
    - name: Leadership
      takes: action
      targets: 0
      lasts: 1 minute
      area: {has: {on: [attack, save], when: [not giver incapacitated, not self is deafened], do: {bonus: 1d4}}}
- {for: Manticore, without: Tail Spike Regrowth, parts: [{name: Tail Spike, uses: 24, per: long}]}
- {for: Marilith, parts: [{name: Parry, takes: free, once: turn}]}
- for: Merrow
  parts: [{name: Harpoon, then: {check: str, against: str, success: {pull: 20}}}]
- for: Nightmare
  parts: [{name: Confer Fire Resistance, takes: free, inflicts: mounted, resist: fire}]
- for: Shield Guardian
  parts:
    - {name: Shield, on: rolled-at, whose: ally, when: succeeding, optional: yes, takes: reaction, do: {raise-ac: 2}}
    - name: Bound
      type: feature
      aura: {has: {on: taking-damage, when: not self giver, do: [{damage: damage - damage / 2, to: giver}, halve]}}
- {for: Violet Fungus, multiattack: 2, without: Multiattack, unplayed: rolling 1d4 for the number of attacks}
- for: Will-o'-Wisp
  parts: [{name: Consume Life, takes: bonus, then: {heal: 3d6, to: self}}]
- for: Xorn
  without: a conditional resistance to piercing and slashing
  parts:
    - {name: Stony Body, on: taking-damage, when: [weapon, piercing or slashing, not magical, not adamantine], do: halve}
