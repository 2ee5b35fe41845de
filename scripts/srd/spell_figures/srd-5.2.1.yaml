# The figures of the SRD 5.2.1's spells, model-labelled from their text, wherever they are not those of the 5.1.
# Open5e's copy lacks some paragraphs of Conjure Celestial, Dispel Evil and Good, Dissonant Whispers and Greater Invisibility.
# Conjure Celestial and Dissonant Whispers follow other copies of the text, and the other two keep the figures of the 5.1.
2024:
  played:
    Acid Splash: {targets: 0, save: dex, damage: 1d6 acid, grows: dice}
    Alter Self:
      self: yes
      choices: *alterations
      again: yes
      do:
        give: altered
        sole: yes
        has: {on: use, when: [unarmed, not chose appearance, not chose aquatic], do: {wield: spell, die: 1d6, deals: chosen}}
    Animal Friendship: {save: wis, only: beast, inflicts: charmed, ends: harm}
    Animal Shapes:
      targets: 0
      again: yes
      unplayed: the loss of class features
      do: {transform: shape-changed, hits: temporary, kinds: beast, challenge: 4, keeps: [int, wis, cha], cannot: cast}
    Antipathy/Sympathy:
      targets: 0
      choices: [antipathy, sympathy]
      again: yes
      again-takes: free
      when: not target is unswayed
      do:
        save: wis
        success: *unswayed
        fail:
          - {give: frightened, when: chose antipathy, escape: dc, escape-by: wis-save, has: *swayed}
          - {give: charmed, when: chose sympathy, escape: dc, escape-by: wis-save, has: *swayed}
    Arcane Hand:
      choices: [fist, push, grasp, crush]
      again: yes
      again-takes: bonus
      do:
        - {attack: spell, when: chose fist, hit: {damage: 5d8 force, upcast: 2d8}}
        - {save: str, when: [chose push, target up-to huge], fail: {give: shoved, lasts: this-turn}}
        - {save: dex, when: [chose grasp, target up-to huge], fail: {give: grappled, escape: dc, sole: yes}}
        - {damage: 4d6 bludgeoning + spell-mod, upcast: 2d6, when: [chose crush, target is grappled]}
    Arcane Sword: {attack: spell, damage: 4d12 force, adds-mod: yes, again: yes, again-takes: bonus}
    Aura of Life:
      aura:
        has:
          - {when: self giver-ally, resist: necrotic, immune: drained}
          - {on: turn-start, when: [self giver-ally, self down], do: {heal: 1}}
    Awaken: {when: *dull, do: [*awakened, {give: charmed, lasts: 30 days, ends: harm}]}
    Banishment:
      do:
        save: cha
        fail:
          give: banished
          with: incapacitated
          has:
            - has: *untouchable
            - on: ended
              when: [expired, self aberration or self celestial or self elemental or self fey or self fiend]
              do: *gone
    Barkskin: {inflicts: barkskin, least-ac: 17}
    Befuddlement:
      do: {save: int, half: yes, fail: [{damage: 10d12 psychic}, {give: befuddled, cannot: cast, count: 0, has: *monthly-save}]}
    Bestow Curse:
      lasts: *curse-lasts
      concentration-below: 5
      choices: *curses
      do:
        save: wis
        fail:
          give: cursed
          has:
            - *cursed-rolls
            - {on: turn-start, when: chose actions, do: {save: wis, fail: [{spend: action}, {give: dodging, lasts: start}]}}
    Black Tentacles:
      do: &tentacles-2024
        save: str
        fail: [{damage: 3d6 bludgeoning}, {give: restrained, during: in Black Tentacles, escape: dc, escape-by: athletics}]
      area: {has: {on: [enter, turn-end], once: turn, do: *tentacles-2024}}
    Blade Barrier:
      do: &blades {save: dex, half: yes, fail: {damage: 6d10 force}}
      area: {has: {on: [enter, turn-end], once: turn, do: *blades}}
    Blight: {do: {save: con, half: yes, fails: target plant, fail: {damage: 8d8 necrotic, upcast: 1d8}}}
    Blink: {self: yes, do: {give: blinking, has: {on: turn-end, do: {roll: 1d6, results: {4: *vanish}}}}}
    Calm Emotions:
      targets: 0
      when: target humanoid
      choices: [calm, indifferent]
      do:
        save: cha
        fails: target ally
        fail: {give: calmed, immune: [charmed, frightened], when: chose calm, else: {give: indifferent, ends: damage}}
    Charm Monster: {do: &charm {save: wis, advantage: *fought, fail: {give: charmed, ends: harm}}}
    Charm Person: {when: target humanoid, do: *charm}
    Chill Touch: {attack: spell, damage: 1d10 necrotic, grows: dice, inflicts: chilled, heals: no, until: giver-end}
    Chromatic Orb:
      choices: [fire, acid, cold, lightning, poison, thunder]
      attack: spell
      ranged: yes
      damage: 3d8 chosen
      upcast: 1d8
      unplayed: the leap on matching dice; cast it with --free
    Circle of Death: {targets: 0, save: con, half: yes, damage: 8d8 necrotic, upcast: 2d8}
    Cloudkill: {do: *cloudkill, area: {has: {on: [enter, turn-end], once: turn, do: *cloudkill}}}
    Color Spray: {targets: 0, save: con, inflicts: blinded, until: giver-end}
    Command: {choices: [halt, approach, drop, flee, grovel], do: *command}
    Compulsion: {targets: 0, save: wis, inflicts: charmed, repeat: yes}
    Confusion:
      targets: 0
      do: {save: wis, fail: {give: confused, repeat: yes, cannot: react, has: [*confusion, {on: turn-start, do: {spend: bonus}}]}}
    Conjure Animals:
      area:
        has:
          - {on: save, when: [str, self giver], do: advantage}
          - on: [enter, turn-end]
            once: turn
            when: not self giver-ally
            do: {save: dex, fail: {damage: 3d10 slashing, upcast: 1d10}}
    Conjure Celestial:
      do: &two-lights
        - {heal: 4d12 + spell-mod, upcast: 1d12, when: target giver-ally}
        - {save: dex, half: yes, when: not target giver-ally, fail: {damage: 6d12 radiant, upcast: 1d12}}
      area: {has: {on: [enter, turn-end], once: turn, do: *two-lights}}
    Conjure Elemental:
      choices: [fire, cold, lightning, thunder]
      do: {give: keeping a spirit, to: self, count: 0}
      area:
        has:
          on: [enter, turn-start]
          when: [not self giver-ally, count = 0]
          do:
            save: dex
            fail:
              - {damage: 8d8 chosen, upcast: 1d8}
              - give: restrained
                sole: yes
                has:
                  - {on: gained, when: [status restrained, count = 0], do: {count: 1}}
                  - {on: turn-start, do: {save: dex, success: end, fail: {damage: 4d8 chosen, upcast: 1d8}}}
                  - {on: ended, do: {count: -count}}
    Conjure Fey:
      again: yes
      again-takes: bonus
      do: {attack: spell, hit: [{damage: 3d12 psychic + spell-mod, upcast: 1d12}, {give: frightened, lasts: giver-start}]}
    Conjure Minor Elementals:
      choices: [fire, acid, cold, lightning]
      area: {has: {on: was-hit, when: other giver, do: {damage: 2d8 chosen, upcast: 1d8}}}
    Conjure Woodland Beings:
      area:
        has:
          on: [enter, turn-end]
          once: turn
          when: not self giver-ally
          do: {save: wis, half: yes, fail: {damage: 5d8 force, upcast: 1d8}}
    Contact Other Plane:
      self: yes
      dc: 15
      do:
        save: int
        fail: [{damage: 6d6 psychic}, {give: insane, with: incapacitated, lasts: ever, has: {on: long-rest, do: end}}]
    Contagion:
      choices: *abilities
      unplayed: the save against being cured
      do:
        save: con
        fail:
          - {damage: 11d8 necrotic}
          - {give: poisoned, counts-as: diseased, count: 0, has: [{has: *three-saves}, {on: save, when: chosen, do: disadvantage}]}
    Control Water:
      area:
        has:
          - {on: enter, once: turn, do: &whirlpool {save: str, half: yes, fail: {damage: 2d8 bludgeoning}}}
          - {on: turn-end, do: *whirlpool}
    Counterspell: {on: use, whose: enemy, when: spell, optional: yes, do: {save: con, fail: [cancel, {regain: slot}]}}
    Cure Wounds: {heal: 2d8, adds-mod: yes, upcast: 2d8}
    Dissonant Whispers:
      do:
        save: wis
        half: yes
        fail: [{damage: 3d6 psychic, upcast: 1d6}, {spend: reaction, when: not target used reaction}]
    Divine Smite:
      on: hit
      when: &melee-weapon [melee, weapon]
      optional: yes
      once: action
      do: [{damage: 2d8 radiant, upcast: 1d8}, {damage: 1d8 radiant, when: target fiend or target undead}]
    Dragon's Breath:
      choices: [fire, acid, cold, lightning, poison]
      do:
        give: breathing like a dragon
        has: {name: Exhale, takes: action, targets: 0, do: {save: dex, half: yes, fail: {damage: 3d6 chosen, upcast: 1d6}}}
    Dream: {save: wis, damage: 3d6 psychic, unplayed: the lost rest}
    Earthquake:
      area: yes
      unplayed: fissures and falling buildings
      do:
        - &felled {save: dex, fail: [{give: prone}, {end: concentration}]}
        - {give: shaking the earth, to: self, has: {on: turn-end, do: {inside: *felled}}}
      again: *felled
    Enhance Ability: {choices: [str, dex, int, wis, cha], do: {give: enhanced, has: *enhanced}}
    Ensnaring Strike:
      on: hit
      when: weapon
      optional: yes
      once: action
      do:
        save: str
        advantage: not target up-to medium
        fail:
          give: restrained
          escape: dc
          escape-by: athletics
          has: {on: turn-start, do: {damage: 1d6 piercing, upcast: 1d6}}
    Entangle: {targets: 0, when: not target self, save: str, inflicts: restrained, escape: dc, escape-by: athletics}
    Enthrall:
      targets: 0
      when: not in-fight or target ally
      do: {save: wis, fail: {give: enthralled, has: {on: check, when: perception, do: {bonus: -10}}}}
    Eyebite:
      choices: *gazes
      again: yes
      do: {save: wis, once: yes, fail: [*put-to-sleep, *panicked, {give: poisoned, when: chose sickened}]}
    Faithful Hound: {save: dex, damage: 4d8 force, again: yes, again-takes: free}
    False Life: {self: yes, temp: 2d4+4, upcast: 5}
    Flame Blade:
      again-takes: action
      again: &flame-blade-2024 {attack: spell, hit: {damage: 3d6 fire + spell-mod, upcast: 1d6}}
      do: {do: [*takes-the-action, *flame-blade-2024]}
    Flame Strike: {targets: 0, save: dex, half: yes, damage: 5d6 fire + 5d6 radiant, upcast: 1d6 fire + 1d6 radiant}
    Flesh to Stone:
      do: {save: con, when: not target construct, fail: *hardening, success: &rooted {give: rooted, lasts: giver-start, cannot: move, outlasts: yes}, else: *rooted}
    Forbiddance:
      choices: [radiant, necrotic]
      area:
        has:
          - on: enter
            once: turn
            when: &forbidden self aberration or self celestial or self elemental or self fey or self fiend or self undead
            do: {damage: 5d10 chosen}
          - {on: turn-end, when: *forbidden, do: {damage: 5d10 chosen}}
    Gaseous Form:
      do:
        give: gaseous
        resist: &physical [bludgeoning, piercing, slashing]
        immune: prone
        advantage: *misty
        cannot: [attack, cast]
        has: *ends-at-zero
    Goodberry:
      again-takes: bonus
      do: {give: carrying berries, to: self, sole: yes, count: 10}
      again: [{heal: 1}, {count: -1}, {end: spell, when: count <= 0}]
    Guardian of Faith:
      do: *guarding
      area: {has: {on: [enter, turn-start], once: turn, when: not self giver-ally, do: *guardian}}
    Guidance:
      choices: [any, acrobatics, animal handling, arcana, athletics, deception, history, insight, intimidation, investigation,
        medicine, nature, perception, performance, persuasion, religion, sleight of hand, stealth, survival]
      do: {give: guided, has: {on: check, when: [chose any or chosen, not initiative], do: {bonus: 1d4}}}
    Gust of Wind: {again-takes: bonus, do: *gust, area: {has: {on: turn-end, do: *gust}}}
    Hallow:
      unplayed: the effect that is bound to it
      area: {has: {on: gaining, when: [status charmed or status frightened or status possessed, *unearthly], do: cancel}}
    Harm: {do: {save: con, half: yes, fail: [{damage: 14d6 necrotic}, {drain: necrotic, spares: yes}]}}
    Haste:
      do:
        give: hasted
        ac-bonus: 2
        advantage: dex-save
        extra-actions: 1
        has: {on: ended, when: in-fight, do: {give: lethargic, with: incapacitated, lasts: end, outlasts: yes, cannot: move}}
    Heal: {do: [{heal: 70, upcast: 10}, {end: [blinded, deafened, poisoned, befuddled]}]}
    Healing Word: {heal: 2d4, adds-mod: yes, upcast: 2d4}
    Heroes' Feast:
      targets: 12
      lasts: 1 day
      do: {give: feasted, count: 2d10, hp-bonus: count, resist: poison, immune: [poisoned, frightened]}
    Heroism: {do: {give: heroic, immune: frightened, has: *heartened}}
    Hex:
      lasts: {1: 1 hour, 2: 4 hours, 3: 8 hours, 5: 24 hours}
      choices: *abilities
      again: yes
      do:
        give: hexed
        sole: yes
        counts-as: cursed
        has: [{on: was-hit, when: other giver, do: {damage: 1d6 necrotic}}, {on: check, when: chosen, do: disadvantage}]
    Hideous Laughter: {do: *laughter}
    Hold Monster: {save: wis, inflicts: paralyzed, repeat: yes}
    Holy Aura:
      aura:
        advantage: save
        disadvantage: attacked
        has: {on: was-hit, when: *unholy, do: {save: con, to: other, fail: {give: blinded, lasts: end}}}
    Hunter's Mark:
      lasts: {1: 1 hour, 3: 8 hours, 5: 24 hours}
      again: yes
      do:
        give: marked
        sole: yes
        has:
          on: was-hit
          when: other giver
          do: {damage: 1d10 force, when: giver has Foe Slayer, else: {damage: 1d6 force}}
    Ice Knife:
      targets: 0
      do:
        - {attack: spell, ranged: yes, first: yes, hit: {damage: 1d10 piercing}}
        - {save: dex, fail: {damage: 2d6 cold, upcast: 1d6, die: save-damage}}
    Ice Storm: {targets: 0, save: dex, half: yes, damage: 2d10 bludgeoning + 4d6 cold, upcast: 1d10 bludgeoning}
    Incendiary Cloud: {do: *embers, area: {has: {on: [enter, turn-end], once: turn, do: *embers}}}
    Inflict Wounds: {save: con, half: yes, damage: 2d10 necrotic, upcast: 1d10}
    Insect Plague: {do: *locusts, area: {has: {on: [enter, turn-end], once: turn, do: *locusts}}}
    Invisibility: {do: &unseen {give: invisible, ends: [attack, cast], has: *ends-on-dealing}}
    Irresistible Dance:
      do:
        save: wis
        success: {give: dancing, lasts: end, cannot: move}
        fail:
          give: dancing
          counts-as: charmed
          with: charmed
          advantage: attacked
          disadvantage: [attack, dex-save]
          escape: dc
          escape-by: wis-save
    Lesser Restoration:
      choices: [worst, paralyzed, blinded, poisoned, deafened]
      do: [{end: [paralyzed, blinded, poisoned, deafened], first: yes, when: chose worst}, *one-cure]
    Magic Weapon:
      choices: *weapons
      do:
        give: enchanted
        sole: yes
        has:
          - *made-magical
          - {on: attack, when: *this-weapon, do: [{bonus: &plus-2024 {2: 1, 3: 2, 6: 3}}, {add-damage: *plus-2024}]}
    Mass Cure Wounds: {targets: 6, heal: 5d8, adds-mod: yes, upcast: 1d8}
    Mass Heal: {targets: 0, do: [{heal: 700, shared: yes}, {end: [blinded, deafened, poisoned]}]}
    Mass Healing Word: {targets: 6, heal: 2d4, adds-mod: yes, upcast: 1d4}
    Mass Suggestion: {targets: 12, lasts: *suggestion-lasts, save: wis, inflicts: charmed, ends: harm}
    Maze: {do: {give: in a maze, escape: 20, escape-by: investigation, has: *untouchable}}
    Mind Spike: {save: wis, half: yes, damage: 3d8 psychic, upcast: 1d8, inflicts: tracked, unplayed: seeing them when invisible}
    Mirror Image:
      self: yes
      do:
        give: mirrored
        count: 3
        has:
          on: rolled-at
          when: [succeeding, not other is blinded]
          do:
            roll: 3d6kh1
            when: count >= 3
            results: &decoy-2024 {3: [fail, {count: -1}, *no-images-left]}
            else: {roll: 2d6kh1, when: count = 2, results: *decoy-2024, else: {roll: 1d6, results: *decoy-2024}}
    Mislead: {self: yes, do: [*doubled, *unseen]}
    Moonbeam:
      do: &moonlight {save: con, half: yes, fail: [{damage: 2d10 radiant, upcast: 1d10}, {do: *true-form, when: target transformed}]}
      area: {has: {on: [enter, turn-end], once: turn, do: *moonlight}}
    Pass without Trace: {aura: {has: *stealthy}}
    Phantasmal Force:
      again-takes: free
      do:
        save: int
        fail: {give: deluded, escape: dc, escape-by: investigation, has: {on: ended, do: {end: spell}}}
        success: *end-spell
      again: {damage: 2d8 psychic, when: target is deluded}
    Phantasmal Killer:
      do:
        save: wis
        half: yes
        fail:
          - &terror {damage: 4d10 psychic, upcast: 1d10}
          - {give: haunted, disadvantage: [attack, check], has: {on: turn-end, do: {save: wis, success: end, fail: *terror}}}
    Poison Spray: {attack: spell, ranged: yes, damage: 1d12 poison, grows: dice}
    Polymorph:
      do:
        save: wis
        fails: target ally
        fail: {transform: polymorphed, hits: temporary, kinds: beast, challenge: target, cannot: cast, has: {on: damaged, when: temp = 0, do: end}}
    Power Word Heal:
      do:
        - {heal: target-lost}
        - {end: [charmed, frightened, paralyzed, poisoned, stunned]}
        - {do: [{spend: reaction}, {end: prone}], when: [target is prone, not target used reaction]}
    Power Word Kill: {do: {become: dead, when: target-hits <= 100, else: {damage: 12d12 psychic}}}
    Power Word Stun: {do: {give: stunned, repeat: con, when: target-hits <= 150, else: *rooted}}
    Prayer of Healing:
      targets: 5
      when: not target is prayed for
      unplayed: the short rest's benefits
      do: [{heal: 2d8, upcast: 1d8}, {give: prayed for, has: {on: long-rest, do: end}}]
    Prismatic Spray:
      targets: 0
      do:
        save: dex
        half: yes
        fail:
          roll: 1d8
          results:
            1: &red-2024 {damage: 12d6 fire}
            2: &orange-2024 {damage: 12d6 acid}
            3: &yellow-2024 {damage: 12d6 lightning}
            4: &green-2024 {damage: 12d6 poison}
            5: &blue-2024 {damage: 12d6 cold}
            6: *indigo
            7: *violet
            8:
              - &ray-2024
                roll: 1d7
                results: {1: *red-2024, 2: *orange-2024, 3: *yellow-2024, 4: *green-2024, 5: *blue-2024, 6: *indigo, 7: *violet}
              - *ray-2024
        success:
          roll: 1d8
          results:
            1: *red-2024
            2: *orange-2024
            3: *yellow-2024
            4: *green-2024
            5: *blue-2024
            6: []
            8:
              - &dodged-ray-2024
                roll: 1d7
                results: {1: *red-2024, 2: *orange-2024, 3: *yellow-2024, 4: *green-2024, 5: *blue-2024, 6: []}
              - *dodged-ray-2024
    Prismatic Wall:
      again-takes: free
      unplayed: *layers
      area: *dazzle
      again:
        - {save: dex, half: yes, fail: *red-2024}
        - {save: dex, half: yes, fail: *orange-2024}
        - {save: dex, half: yes, fail: *yellow-2024}
        - {save: dex, half: yes, fail: *green-2024}
        - {save: dex, half: yes, fail: *blue-2024}
        - {save: dex, fail: *indigo}
        - {save: dex, fail: *violet}
    Produce Flame: {again-takes: action, again: *hurled, do: {do: [*takes-the-action, *hurled]}}
    Raise Dead: {when: *mortal-remains, unplayed: the limit of 10 days, do: [{become: alive}, {end: poisoned}, *death-weary]}
    Ray of Enfeeblement:
      do:
        save: con
        success: {give: wavering, lasts: giver-start, outlasts: yes, disadvantage: attack, ends: used}
        fail:
          give: enfeebled
          repeat: yes
          has: [{on: [attack, check, save], when: str, do: disadvantage}, {on: dealing, do: {reduce: 1d8}}]
    Ray of Sickness: {attack: spell, ranged: yes, damage: 2d8 poison, upcast: 1d8, inflicts: poisoned, until: giver-end}
    Resistance:
      choices: [slashing, acid, bludgeoning, cold, fire, lightning, necrotic, piercing, poison, radiant, thunder]
      do: {give: resistant, has: {on: taking-damage, when: chosen, once: turn, do: {reduce: 1d4}}}
    Sanctuary:
      do: {give: in sanctuary, ends: [attack, cast], has: [*ends-on-dealing, {on: targeted, when: [damaging, not area-effect], do: *warded-off}]}
    Searing Smite:
      on: hit
      when: *melee-weapon
      optional: yes
      once: action
      do:
        - &searing {damage: 1d6 fire, upcast: 1d6}
        - {give: seared, has: {on: turn-start, do: [*searing, {save: con, success: end}]}}
    Sequester: {inflicts: [invisible, unconscious], ends: damage}
    Shapechange:
      self: yes
      unplayed: [a later change of form, gear that is worn]
      do: {transform: shape-changed, hits: temporary, keeps: [int, wis, cha], challenge: target, kinds: *any-living}
    Shatter: {targets: 0, do: *shatter}
    Shillelagh:
      self: yes
      choices: [bludgeoning, force]
      do:
        give: wielding a shillelagh
        has: {on: use, when: *cudgel, do: {wield: spell, die: {1: 1d8, 5: 1d10, 11: 1d12, 17: 2d6}, deals: chosen}}
    Shining Smite:
      on: hit
      when: *melee-weapon
      optional: yes
      once: action
      do: [{damage: 2d6 radiant, upcast: 1d6}, {give: shining, advantage: attacked, immune: invisible}]
    Shocking Grasp:
      do:
        attack: spell
        hit:
          - {damage: 1d8 lightning, grows: yes}
          - {give: shocked, lasts: start, has: {on: attack, when: [melee, not own-turn, self used reaction], do: cancel}}
    Sleep:
      targets: 0
      when: [not target elf, not target immune asleep, not target immune exhaustion]
      do:
        save: wis
        fail:
          give: drowsy
          with: incapacitated
          ends: damage
          has: {on: turn-end, do: [{save: wis, fail: {give: unconscious, counts-as: asleep, lasts: 9 rounds, ends: damage}}, end]}
    Sleet Storm: {area: {has: {on: [enter, turn-start], once: turn, do: *felled}}}
    Slow:
      targets: 6
      do:
        save: wis
        fail:
          give: slowed
          repeat: yes
          ac-bonus: -2
          cannot: react
          has: [*sluggish, {on: use, when: [spell, not still], do: {roll: 1d4, results: {1: cancel, 2: []}}}]
    Sorcerous Burst:
      choices: [fire, acid, cold, lightning, poison, psychic, thunder]
      attack: spell
      ranged: yes
      damage: 1d8! chosen
      grows: dice
      unplayed: the limit on added dice
    Spare the Dying: {cures: dying}
    Spirit Guardians: {choices: [radiant, necrotic], area: {has: {on: [enter, turn-end], once: turn, do: *spirits}}}
    Spiritual Weapon: {attack: spell, damage: 1d8 force, adds-mod: yes, upcast: 1d8, again: yes}
    Starry Wisp: {attack: spell, ranged: yes, damage: 1d8 radiant, grows: dice, inflicts: starlit, immune: invisible, until: giver-end}
    Stinking Cloud:
      area: {has: {on: turn-start, do: {save: con, fail: {give: poisoned, lasts: this-turn, has: *idle}}}}
    Stoneskin: {inflicts: stoneskinned, resist: *physical}
    Storm of Vengeance:
      area: *gale
      again-takes: free
      again: *bolts
      do:
        - {save: con, fail: [{damage: 2d6 thunder}, {give: deafened}]}
        - give: raising a storm
          to: self
          count: 1
          has: {on: turn-start, do: [{count: 1}, {inside: {damage: 4d6 acid}, when: count = 2}, *hail, *freezing-rain]}
    Suggestion: {save: wis, inflicts: charmed, ends: harm}
    Sunbeam: {targets: 0, again: yes, do: {save: con, half: yes, fail: [{damage: 6d8 radiant}, {give: blinded, lasts: giver-start}]}}
    Sunburst: {targets: 0, save: con, half: yes, damage: 12d6 radiant, inflicts: blinded, rounds: 10, repeat: yes}
    Symbol:
      choices: [death, discord, fear, pain, sleep, stunning]
      do: &symbol-2024
        - *death-symbol
        - {save: wis, when: chose discord, fail: *bickering}
        - *fear-symbol
        - *pain-symbol
        - *sleep-symbol
        - *stun-symbol
        - *glowing
      area: {has: {on: [enter, turn-end], once: turn, do: *symbol-2024}}
    Telekinesis: {when: target up-to huge, again: yes, do: {save: str, fail: *gripped}}
    Thaumaturgy:
      self: yes
      choices: [wonder, booming voice]
      do: {give: booming, when: chose booming voice, has: {on: check, when: intimidation, do: advantage}}
    True Polymorph:
      unplayed: *objects
      do: {save: wis, fails: target ally, fail: {transform: polymorphed, hits: temporary, challenge: target, cannot: cast}}
    True Strike:
      choices: [usual, radiant]
      do:
        - give: true-striking
          to: self
          lasts: this-turn
          has:
            - {on: use, when: [not spell, chose usual], do: {wield: spell}}
            - {on: use, when: [not spell, chose radiant], do: {wield: spell, deals: radiant}}
            - {on: hit, when: level >= 5, do: {damage: {5: 1d6 radiant, 11: 2d6 radiant, 17: 3d6 radiant}}}
        - {use: weapon}
        - {end: true-striking, to: self}
    Tsunami:
      area: yes
      do:
        - {save: str, half: yes, fail: {damage: 6d10 bludgeoning}}
        - give: driving a wave
          to: self
          count: 6
          has:
            on: turn-start
            do:
              - {count: -1}
              - when: count > 0
                inside: {save: str, when: target up-to huge, fail: {damage: 1d10 bludgeoning, times: count}}
    Vicious Mockery: {save: wis, damage: 1d6 psychic, grows: dice, inflicts: mocked, disadvantage: attack, until: end, ends: used}
    Vitriolic Sphere:
      {targets: 0, save: dex, half: yes, damage: 10d4 acid, upcast: 2d4, inflicts: acid-splashed, until: end, late-bite: 5d4 acid}
    Web:
      again-takes: free
      choices: [snare, burn]
      again:
        damage: 2d4 fire
        when: chose burn
        else: &snare-2024 {save: dex, fail: {give: restrained, during: in Web, escape: dc, escape-by: athletics}}
      area: {has: {on: [enter, turn-start], once: turn, when: not self is restrained, do: *snare-2024}}
    Weird:
      targets: 0
      do:
        save: wis
        half: yes
        fail:
          - {damage: 10d10 psychic}
          - {give: frightened, has: {on: turn-end, do: {save: wis, success: end, fail: {damage: 5d10 psychic}}}}
    Wind Walk:
      targets: 11
      do:
        give: wind-walking
        count: 1
        has: [{when: count = 1, resist: *physical, immune: prone, cannot: [attack, cast]}, *change-form]
    Wind Wall: {targets: 0, save: str, half: yes, damage: 4d8 bludgeoning}

  left:
    Animal Messenger: {save: cha, only: beast, up-to: tiny, unplayed: the errand}
    Elementalism: *trick
    Major Image: {lasts: {3: 10 minutes, 4: ever}, concentration-below: 4, unplayed: *illusion}
    Plane Shift: *journey
    Plant Growth: {takes: action, unplayed: *ground}
    Summon Dragon: *summoned
