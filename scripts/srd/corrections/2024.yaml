# README.md has the form of a correction.

# What the source loses: vulnerabilities, defences against weapons, the size Tiny, the first of "Medium or Small", the
# levels at which listed spells are cast, and the limits on them.

- for: [Air Elemental, Chain Devil, Clay Golem, Couatl, Fire Elemental, Ghost, Invisible Stalker, Specter, Swarm of *, Tarrasque, Will-o'-Wisp, Wraith]
  resist: [bludgeoning, piercing, slashing]
- {for: Awakened Shrub, resist: piercing}
- {for: [Awakened Tree, Treant], resist: [bludgeoning, piercing]}
- {for: [Black Pudding, Ochre Jelly], immune: slashing}
# It also loses the conditions that a monster is immune to, wherever no type of damage is listed before them.
- {for: Swarm of *, immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]}
- {for: [Death Dog, Ettin, Hydra], immune: [blinded, charmed, deafened, frightened, stunned, unconscious]}
- {for: [Deva, Planetar], immune: [charmed, exhaustion, frightened]}
- {for: [Shrieker Fungus, Violet Fungus], immune: [blinded, charmed, deafened, frightened]}
- {for: Gray Ooze, immune: [blinded, charmed, deafened, exhaustion, frightened, grappled, prone, restrained]}
- {for: [Doppelganger, Night Hag], immune: charmed}
- {for: [Cloaker, Knight], immune: frightened}
- {for: Rakshasa, immune: [charmed, frightened]}
- {for: Gorgon, immune: [exhaustion, petrified]}
- {for: Cockatrice, immune: petrified}
- {for: Gibbering Mouther, immune: prone}
- {for: [Awakened *, Dust Mephit, Ice Mephit, Mummy*, Treant], vulnerable: fire}
- {for: [Magma Mephit, Salamander], vulnerable: cold}
- {for: "*Skeleton", vulnerable: bludgeoning}
- {for: Earth Elemental, vulnerable: thunder}
- {for: Shadow, vulnerable: radiant}
- {for: Rakshasa, unplayed: a vulnerability to piercing from the blessed}
- size: tiny
  for: [Badger, Bat, Cat, Crab, Flying Snake, Frog, Hawk, Homunculus, Imp, Lizard, Owl, Piranha, Pseudodragon, Quasit, Rat, Raven,
        Scorpion, Seahorse, Sphinx of Wonder, Spider, Sprite, Stirge, Venomous Snake, Weasel, Will-o'-Wisp]
- size: medium
  for: [Archmage, Assassin, Bandit*, Berserker, Commoner, Cultist*, Druid, Gladiator, Guard, Guard Captain, Knight, Mage, Mummy*, Noble,
        Pirate*, Priest*, Scout, Spy, Tough*, Vampire*, Warrior *, Were*, Wraith]
- {for: Adult Black Dragon, parts: [{name: Acid Arrow, at-level: 3}]}
- {for: Ancient Black Dragon, parts: [{name: Acid Arrow, at-level: 4}, {name: Vitriolic Sphere, at-level: 5}]}
- {for: Ancient Blue Dragon, parts: [{name: Shatter, at-level: 3}]}
- {for: Ancient Brass Dragon, parts: [{name: Scorching Ray, at-level: 3}]}
- {for: [A* Bronze Dragon, Adult Gold Dragon], parts: [{name: Guiding Bolt, at-level: 2}]}
- {for: Adult Copper Dragon, parts: [{name: Mind Spike, at-level: 4}]}
- {for: [Ancient Copper Dragon, Ancient Green Dragon], parts: [{name: Mind Spike, at-level: 5}]}
- {for: Ancient Gold Dragon, parts: [{name: Guiding Bolt, at-level: 4}, {name: Flame Strike, at-level: 6}]}
- {for: Adult Green Dragon, parts: [{name: Mind Spike, at-level: 3}]}
- {for: A* Red Dragon, parts: [{name: Command, at-level: 2}]}
- {for: Ancient Red Dragon, parts: [{name: Scorching Ray, at-level: 3}, {name: Fireball, at-level: 6}]}
- {for: Adult Silver Dragon, parts: [{name: Ice Storm, at-level: 5}]}
- {for: Ancient Silver Dragon, parts: [{name: Ice Knife, at-level: 2}, {name: Ice Storm, at-level: 7}]}
- {for: Archmage, parts: [{name: Lightning Bolt, at-level: 7}, {name: Cone of Cold, at-level: 9}]}
- {for: Green Hag, parts: [{name: Ray of Sickness, at-level: 3}]}
- {for: Guardian Naga, parts: [{name: Cure Wounds, at-level: 6}, {name: Flame Strike, at-level: 6}]}
- {for: Lich, parts: [{name: Fireball, at-level: 5}, {name: Lightning Bolt, at-level: 5}]}
- {for: Mage, parts: [{name: Fireball, at-level: 4}]}
- {for: Mummy Lord, parts: [{name: Insect Plague, at-level: 7}]}
- {for: Night Hag, parts: [{name: Magic Missile, at-level: 4}]}
- {for: Oni, parts: [{name: Charm Person, at-level: 2}]}
- {for: Spirit Naga, parts: [{name: Hold Person, at-level: 3}, {name: Lightning Bolt, at-level: 4}]}
- for: [A* Brass Dragon, A* Bronze Dragon, A* Copper Dragon, A* Gold Dragon, A* Silver Dragon, Couatl, Deva]
  parts:
    - name: Shapechange
      concentration: no
      do: {transform: shape-changed, hits: own, keeps: [int, wis, cha], challenge: target, kinds: [beast, humanoid]}

# Errors of the source

- {for: Awakened Tree, parts: [{name: Slam, damage: 3d6+4 bludgeoning}]}
- {for: Axe Beak, parts: [{name: Beak, damage: 1d8+2 slashing}]}
- {for: Panther, skills: "perception:4,stealth:7"}
- {for: Octopus, con: 11, cha: 4, con-save: 0, cha-save: -3}
- {for: Black Pudding, without: Parry, unplayed: Split}

# Swallowing and engulfing

- for: Behir
  parts:
    - {name: Swallow, holds: 1, then: &swallow [{end: grappled}, {give: swallowed, with: [blinded, restrained], held: yes}]}
    - {name: Digestion, feature: yes, damage: 6d6 acid}
    - {name: Regurgitation, feature: yes, threshold: 30, dc: 14}
- for: Purple Worm
  parts:
    - {name: Swallow, holds: 3, then: *swallow}
    - {name: Digestion, feature: yes, damage: 5d6 acid}
    - {name: Regurgitation, feature: yes, threshold: 30, dc: 21}
- for: Remorhaz
  parts:
    - {name: Swallow, holds: 2, then: *swallow}
    - {name: Digestion, feature: yes, damage: 3d6 acid + 3d6 fire}
    - {name: Regurgitation, feature: yes, threshold: 30, dc: 15}
- for: Tarrasque
  parts:
    - {name: Bite}
    - {name: Swallow, holds: 6, then: *swallow}
    - {name: Digestion, feature: yes, damage: 16d6 acid}
    - {name: Regurgitation, feature: yes, threshold: 60, dc: 20}
- for: Kraken
  parts:
    - name: Swallow
      holds: 4
      then:
        when: target up-to large
        do:
          - end: grappled
          - {give: swallowed, with: restrained, held: yes, bite: 7d6, bite-type: acid}
    - {name: Regurgitation, feature: yes, threshold: 50, dc: 25}
    - {name: Fling, without: when, then: {end: grappled}}
- for: Giant Frog
  parts:
    - name: Swallow
      when: target held
      up-to: small
      holds: 1
      then: *swallow
      has:
        on: turn-end
        when: holding > 0
        do:
          holding:
            when: [target is swallowed, target remembers swallowed]
            do: [{damage: 2d4 acid}, {end: swallowed}, {give: prone}, {forget: swallowed}]
            else: {remember: swallowed, when: target is swallowed}
- for: Giant Toad
  parts:
    - {name: Swallow, when: target held, up-to: medium, holds: 1, then: *swallow}
    - {name: Digestion, feature: yes, on: turn-end, damage: 3d6 acid}
- for: Gelatinous Cube
  parts:
    - name: Engulf
      up-to: large
      then: {give: engulfed, with: restrained, held: yes, escape: 12, escape-by: athletics, cannot: speak}
      has: {on: turn-start, when: holding > 0, do: {holding: {damage: 3d6 acid}}}
- for: Shambling Mound
  parts: [{name: Engulf, holds: 1, inflicts: [grappled, blinded, restrained], escape: 14, bite: 3d6, bite-type: lightning}]
- for: Water Elemental
  parts:
    - name: Whelm
      then: {give: grappled, with: restrained, escape: 14, when: [target up-to large, holding < 2]}
      has: {on: turn-start, when: holding > 0, do: {holding: {damage: 2d8 bludgeoning}}}
- for: Invisible Stalker
  parts: [{name: Vortex, cannot: speak, has: {on: turn-start, when: holding > 0, do: {holding: {damage: 2d6 thunder}}}}]
- for: Animated Rug of Smothering
  parts:
    - {name: Smother, without: up-to}
    - name: Smother (grapple)
      attack: 5
      up-to: medium
      holds: 1
      inflicts: [grappled, blinded, restrained]
      escape: 13
      bite: 2d6+3
      bite-type: bludgeoning
    - {name: Damage Transfer, feature: yes}

# Attaching and holding

- for: Cloaker
  parts:
    - {name: Attach, holds: 1, then: {give: clung to, with: blinded, held: yes, escape: 14, escape-by: athletics}}
    - {name: Damage Transfer, feature: yes}
    - {name: Phantasms, unplayed: its end in bright light}
- for: Darkmantle
  parts:
    - name: Crush
      holds: 1
      on-held: advantage
      then:
        - {give: clung to, held: yes, escape: 13, escape-by: athletics}
        - {give: blinded, during: clung to, when: [advantage, target up-to medium]}
- for: Stirge
  parts:
    - name: Proboscis
      holds: 1
      then: {give: clung to, held: yes, escape: 1}
      has: {on: turn-start, when: holding > 0, do: {holding: {damage: 2d4 necrotic}}}
- for: Mimic
  without: Adhesive
  parts:
    - {name: Bite, damage: 1d8+3 piercing + 1d8 acid, then: {damage: 1d8 piercing, when: target held}}
    - name: Pseudopod
      without: inflicts
      then: &stuck {give: grappled, escape: 13, has: {on: check, when: athletics or acrobatics, do: disadvantage}}
    - {name: Adhesive, takes: free, up-to: huge, then: *stuck}
- {for: [Giant Crocodile, Tyrannosaurus Rex], parts: [{name: Bite}, {name: Tail, when: not target held}]}
- {for: Roper, parts: [{name: Tentacle, unplayed: attacks on a tentacle}, {name: Reel, when: target held, pulls: 30}]}
- {for: Ettercap, parts: [{name: Reel, takes: bonus, when: target is restrained, pulls: 25}]}
- for: Erinyes
  parts: [{name: Entangling Rope, without: inflicts, then: [{holding: {end: restrained}}, {give: restrained, held: yes}]}]
- for: Chain Devil
  parts:
    - {name: Conjure Infernal Chain, then: {pull: 30, when: target up-to large}}
    - {name: Unnerving Gaze, do: {save: wis, once: yes, fail: {give: frightened, lasts: this-turn}}}

# Charms and fear

- for: Aboleth
  parts:
    - {name: Consume Memories}
    - {name: Dominate Mind, without: inflicts, then: {give: charmed, held: yes, has: {on: damaged, do: {save: wis, success: end}}}}
    - {name: Psychic Drain, when: target held, do: [{use: Consume Memories}, {heal: 1d10, to: self}]}
    - name: Mucus Cloud
      type: feature
      on: turn-end
      when: self is underwater
      aura: yes
      do: {inside: {save: con, fail: {give: cursed, has: {when: not self is underwater, cannot: heal}}}, to: self}
      unplayed: the acid out of water
- for: Harpy
  parts:
    - name: Luring Song
      concentration: yes
      when: target humanoid or target giant
      do:
        save: wis
        once: yes
        fail: {give: charmed, with: incapacitated, repeat: yes, has: {on: damaged, when: not other giver, do: {save: wis, success: end}}}
- for: Ghost
  parts:
    - {name: Etherealness}
    - name: Possession
      when: target humanoid
      do:
        save: cha
        once: yes
        fail: {give: possessed, with: incapacitated, held: yes, once: yes, has: {on: dropping, do: end}}
      unplayed: the ghost's use of the body
- for: Succubus
  parts: [{name: Draining Kiss, do: {save: con, half: yes, fail: [{damage: 3d8 psychic}, {drain: all}], success: {drain: all}}}]
- for: Incubus
  parts:
    - {name: Restless Touch, unplayed: short rests that do no good}
    - name: Nightmare
      then: {give: unconscious, lasts: 1 hour, ends: damage, when: target-hits <= 20, else: {damage: 4d8 psychic}}
- {for: Nalfeshnee, parts: [{name: Horror Nimbus, ends: damage, once: save}]}
- for: Sea Hag
  parts:
    - {name: Death Glare, then: {become: down, when: target-hits <= 20, else: {damage: 3d8 psychic}}}
    - {name: Illusory Appearance, lasts: 1 day}
- {for: Vampire, parts: [{name: Charm, lasts: 1 day, unplayed: a bite that does not end it}]}
- for: Sphinx of Valor
  parts:
    - name: Roar
      choices: [first, second, third]
      without: rounds
      do:
        - {save: wis, when: chose first, fail: {give: frightened, lasts: 1 minute}}
        - {save: wis, when: chose second, fail: {give: paralyzed, lasts: 1 minute, repeat: yes}}
        - {save: con, when: chose third, half: yes, fail: [{damage: 8d10 thunder}, {give: prone}]}

# Wounds, poisons and curses

- for: Bearded Devil
  parts:
    - name: Infernal Glaive
      dc: 12
      then:
        save: con
        when: not target is wounded
        fail: {give: wounded, lasts: 1 minute, bite: 1d10, escape: 12, escape-by: medicine, has: {on: being-healed, when: spell, do: end}}
- for: Horned Devil
  parts:
    - name: Infernal Tail
      then:
        give: wounded
        when: not target is wounded
        lasts: 1 minute
        bite: 3d6
        escape: 17
        escape-by: medicine
        has: {on: being-healed, when: spell, do: end}
- {for: Death Dog, parts: [{name: Bite, unplayed: what the poison does each day}]}
- for: Otyugh
  parts:
    - name: Bite
      without: inflicts
      then: {give: poisoned, has: {on: long-rest, do: {save: con, dc: 15, success: end, fail: {adjust: drained, by: 1d10}}}}
      unplayed: a loss that outlasts a long rest
- for: [Mummy, Mummy Lord]
  parts: [{name: Rotting Fist, heals: no, then: {become: dead, when: target down}, unplayed: what the curse does each day}]
- for: Homunculus
  parts:
    - name: Bite
      attack: 4
      damage: 1 piercing
      save: con
      dc: 12
      without: [inflicts, until]
      then:
        when: margin <= -5
        do: [{give: poisoned, lasts: 1 minute}, {give: unconscious, during: poisoned, ends: damage}]
        else: {give: poisoned, lasts: giver-end}
- {for: Phase Spider, parts: [{name: Bite, subdues: yes}]}
- {for: Vampire Familiar, parts: [{name: Umbral Dagger, subdues: yes}]}
- {for: Shadow, parts: [{name: Draining Swipe, unplayed: [the loss of Strength, what rises from the slain]}]}
- {for: [Werebear, Wererat, Weretiger, Werewolf], parts: [{name: Bite, once: save, unplayed: the change at 0 hit points}]}
- {for: Wereboar, parts: [{name: Gore, once: save, unplayed: the change at 0 hit points}]}
- {for: Vrock, parts: [{name: Spores, unplayed: holy water}]}

# Dragons

- for: [Young Brass Dragon, Brass Dragon Wyrmling]
  parts:
    - name: Sleep Breath
      without: inflicts
      then:
        give: incapacitated
        has: {on: turn-end, do: {save: con, success: end, fail: [end, {give: unconscious, lasts: 1 minute, ends: damage}]}}
- for: A* Brass Dragon
  parts:
    - name: Sleep Breath
      without: inflicts
      then:
        give: incapacitated
        has: {on: turn-end, do: {save: con, success: end, fail: [end, {give: unconscious, lasts: 10 minutes, ends: damage}]}}
- for: "*Silver Dragon*"
  parts:
    - name: Paralyzing Breath
      without: inflicts
      then:
        give: incapacitated
        has: {on: turn-end, do: {save: con, success: end, fail: [end, {give: paralyzed, lasts: 1 minute, repeat: yes}]}}
- {for: "*Copper Dragon*", parts: [{name: Slowing Breath, inflicts: slowed, until: end, unplayed: the limits on a turn}]}
- for: Gold Dragon Wyrmling
  parts:
    - name: Weakening Breath
      when: not target is weakened
      then:
        give: weakened
        lasts: 1 minute
        repeat: yes
        has: [&weak {on: [attack, check, save], when: str, do: disadvantage}, {on: dealing, do: {reduce: 1d4}}]
- for: [Young Gold Dragon, Adult Gold Dragon]
  parts:
    - name: Weakening Breath
      when: not target is weakened
      then:
        give: weakened
        lasts: 1 minute
        repeat: yes
        has: [*weak, {on: dealing, do: {reduce: 1d6}}]
- for: Ancient Gold Dragon
  parts:
    - name: Weakening Breath
      when: not target is weakened
      then:
        give: weakened
        lasts: 1 minute
        repeat: yes
        has: [*weak, {on: dealing, do: {reduce: 1d10}}]
- for: A* Black Dragon
  parts: [{name: Cloud of Insects, then: {give: distracted, lasts: end, has: {on: save, when: concentration, do: disadvantage}}}]
- {for: A* Copper Dragon, parts: [{name: Giggling Magic, inflicts: giggling, until: end, attack-bonus: -1d6, check-bonus: -1d6}]}
- {for: Ancient Copper Dragon, parts: [{name: Giggling Magic, attack-bonus: -1d8, check-bonus: -1d8}]}
- {for: A* Gold Dragon, parts: [{name: Banish, inflicts: [banished, incapacitated], until: giver-start}]}
- {for: A* White Dragon, parts: [{name: Freezing Burst, inflicts: frozen in place, cannot: move, until: end}]}
- for: Half-Dragon
  without: Draconic Origin
  parts:
    - {name: Claw, choices: [acid, cold, fire, lightning, poison], damage: 1d4+4 slashing + 2d6 chosen}
    - {name: Dragon's Breath, choices: [acid, cold, fire, lightning, poison], damage: 8d6 chosen, half: yes}
  unplayed: the resistance of its origin

# Reactions, bonus actions and legendary actions

- for: Frost Giant
  parts: [{name: War Cry, temp: 2d10+5, inflicts: roused, advantage: attack, until: giver-start}]
- {for: Giant Hyena, parts: [{name: Rampage, do: {use: Bite}}]}
- {for: Gnoll Warrior, parts: [{name: Rampage, do: {use: Rend}}]}
- {for: Lich, parts: [{name: Deathly Teleport, targets: 0, damage: 2d10 necrotic}]}
- {for: Marilith, parts: [{name: Parry, takes: free, once: turn}]}
- for: Mummy Lord
  parts: [{name: Whirlwind of Sand, feature: Parry, when: succeeding, ac-bonus: 2, unplayed: whom it blinds}]
- for: Pirate Captain
  parts:
    - {name: Rapier, then: {give: poised, to: self, lasts: this-turn, advantage: attack, ends: used}}
    - {name: Riposte, feature: Parry, ac-bonus: 3, unplayed: the attack in return}
- for: Pit Fiend
  parts: [{name: Hellfire Spellcasting, unplayed: the second spell}]
- for: Shield Guardian
  parts:
    - name: Protection
      on: rolled-at
      whose: ally
      when: succeeding
      optional: yes
      takes: reaction
      do: {give: guarded, lasts: giver-start, ac-bonus: 5}
    - name: Bound
      type: feature
      aura: {has: {on: taking-damage, when: not self giver, do: [{damage: damage - damage / 2, to: giver}, halve]}}
- for: [Sphinx of Lore, Sphinx of Valor]
  parts: [{name: Weight of Years, then: {adjust: exhaustion, by: 1}}]
- for: Sphinx of Wonder
  parts: [{name: Burst of Ingenuity, on: rolled, whose: anyone, when: check or save, optional: yes, do: {bonus: 2}}]
- for: Stone Giant
  parts:
    - name: Deflect Missile
      on: taking-damage
      when: [ranged, bludgeoning or piercing or slashing]
      optional: yes
      do: {reduce: 1d10+6}
      unplayed: turning it on another
- for: Tarrasque
  parts: [{name: World-Shaking Movement, targets: 0, do: [{end: concentration}, {give: prone, when: target up-to medium}]}]
- for: Unicorn
  parts: [{name: Shimmering Shield, temp: 3d6, inflicts: shimmering, ac-bonus: 2, until: giver-end}]
- for: Will-o'-Wisp
  parts:
    - {name: Consume Life, then: [{become: dead}, {heal: 3d6, to: self}]}
    - {name: Vanish, takes: bonus, self: yes, concentration: yes, inflicts: invisible, ends: attack}

# The rest

- {for: Balor, parts: [{name: Death Throes}]}
- for: Blood Hawk
  parts:
    - name: Beak
      do: {attack: 4, hit: {damage: 1d8+2 piercing, weapon: yes, when: target bloodied, else: {damage: 1d4+2 piercing, weapon: yes}}}
- for: Bulette
  parts:
    - name: Deadly Leap
      do: {save: dex, half: yes, fail: [{damage: 3d12 bludgeoning}, {give: prone}], success: {push: 5}}
- {for: Chimera, parts: [{name: Bite, then: {damage: 2d6 piercing, when: advantage}}]}
- for: Djinni
  parts:
    - name: Create Whirlwind
      concentration: yes
      dc: 17
      area: {has: {on: enter, do: &whirl {save: str, fail: {give: restrained, repeat: yes, bite: 6d6, bite-type: thunder}}}}
      do: *whirl
- for: Doppelganger
  parts:
    - name: Slam
      has:
        - {on: fight-start, do: {remember: first round}}
        - {on: turn-end, do: {forget: first round}}
        - {on: attack, when: [this-move, self remembers first round], do: advantage}
- {for: Dretch, parts: [{name: Fetid Cloud, cannot: react, unplayed: the limits on a turn}]}
- for: Fire Elemental
  parts:
    - name: Fire Aura
      damage: 1d10 fire
      do: {inside: [{damage: $damage}, {give: burning, bite: 1d4, bite-type: fire}], to: self}
- {for: Giant Ape, parts: [{name: Boulder Toss, then: {give: prone, when: target up-to large}}]}
- {for: Gibbering Mouther, parts: [{name: Bite, then: {become: dead, when: target down}}]}
- {for: Gladiator, parts: [{name: Shield Bash, then: {give: prone, when: target up-to medium}}]}
- {for: Hydra, without: Multiattack, parts: [{name: Multiple Heads, feature: yes}]}
- for: Ice Devil
  parts: [{name: Ice Spear, inflicts: slowed, until: end, cannot: react, unplayed: the limits on a turn}]
- for: Nightmare
  parts: [{name: Confer Fire Resistance, takes: free, inflicts: mounted, resist: fire}]
- for: Solar
  parts:
    - {name: Slaying Bow, then: {become: dead, when: target-hits <= 100, else: {damage: 4d8+6 piercing + 8d8 radiant}}}
- for: Vampire
  parts:
    - name: Shape-Shift
      takes: bonus
      self: yes
      choices: [mist, bat, vampire]
      do: [{end: misty}, {give: misty, when: chose mist, cannot: [attack, cast], has: {when: not self is in sunlight, resist: all}}]
- for: Worg
  parts: [{name: Bite, inflicts: exposed, advantage: attacked, until: giver-start, ends: used}]
