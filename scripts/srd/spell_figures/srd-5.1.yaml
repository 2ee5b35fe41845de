# The figures of the SRD 5.1's spells, model-labelled from their text, in the form of the books.
# The level, school, casting time, duration and concentration come from the JSON, unless they are given here. `-` takes one away.
# `played` are the spells that change a roll, hit points or a status. `left` are the rest, with what is left to the GM.
2014:
  played:
    Acid Arrow:
      do:
        attack: spell
        ranged: yes
        half: yes
        hit:
          - {damage: 4d4 acid, upcast: 1d4}
          - {give: acid-splashed, lasts: end, has: {on: turn-end, do: {damage: 2d4 acid, upcast: 1d4}}}
    Acid Splash: {targets: 2, save: dex, damage: 1d6 acid, grows: dice}
    Aid: {targets: 3, inflicts: aided, hp-bonus: 5 * (slot - 1)}
    Alter Self:
      self: yes
      choices: &alterations [appearance, aquatic, bludgeoning, piercing, slashing]
      again: yes
      do:
        - {give: altered, sole: yes, when: chose appearance or chose aquatic, else: {give: altered, sole: yes, has: [
            {on: use, when: unarmed, do: [{wield: str, die: 1d6, deals: chosen}, {counts-as: magical}]},
            {on: attack, when: unarmed, do: [{bonus: 1}, {add-damage: 1}]}]}}
    Animal Friendship:
      when: [target beast, target-int-score < 4]
      do: {save: wis, fail: {give: charmed, ends: harm, has: *ends-if-wronged}}
    Animal Shapes:
      targets: 0
      again: yes
      unplayed: the loss of class features
      do: {transform: shape-changed, kinds: beast, challenge: 4, keeps: [int, wis, cha], cannot: cast}
    Antimagic Field:
      unplayed: the suspending of items and of spells that are already at work
      aura: {cannot: cast, has: {on: targeted, when: [magical, not weapon, spell or area-effect], do: cancel}}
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
          - {give: drawn in, when: chose sympathy, escape: dc, escape-by: wis-save, has: *swayed}
    Arcane Hand:
      choices: [fist, crush]
      again: yes
      again-takes: bonus
      unplayed: the hand's contests to push and to grapple
      do:
        - {attack: spell, when: chose fist, hit: {damage: 4d8 force, upcast: 2d8}}
        - {damage: 2d6 bludgeoning + spell-mod, upcast: 2d6, when: chose crush}
    Arcane Sword: {attack: spell, damage: 3d10 force, again: yes, again-takes: bonus}
    Awaken:
      when: &dull [target beast or target plant, target-int-score <= 3]
      do:
        - &awakened {give: awakened, scores: {int: 10}}
        - {give: charmed, lasts: 30 days, ends: harm, has: *ends-if-wronged}
    Bane: {targets: 3, save: cha, inflicts: baned, attack-bonus: -1d4, save-bonus: -1d4}
    Banishment:
      choices: [native, of another plane]
      do:
        save: cha
        fail:
          give: banished
          with: incapacitated
          has:
            - has: *untouchable
            - {on: ended, when: [expired, not chose native], do: &gone {give: banished, lasts: ever, outlasts: yes, has: *untouchable}}
    Barkskin: {inflicts: barkskin, least-ac: 16}
    Beacon of Hope:
      targets: 0
      do: {give: hopeful, advantage: [wis-save, death-save], has: {on: being-healed, do: maximize}}
    Bestow Curse:
      lasts: &curse-lasts {3: 1 minute, 4: 10 minutes, 5: 8 hours, 7: 24 hours, 9: ever}
      concentration-below: 5
      choices: &curses [attacks, actions, damage, str, dex, con, int, wis, cha]
      do:
        save: wis
        fail:
          give: cursed
          has:
            - &cursed-rolls
              has:
                - {on: [check, save], when: chosen, do: disadvantage}
                - {on: attack, when: [chose attacks, target giver], do: disadvantage}
                - {on: was-hit, when: [chose damage, other giver], do: {damage: 1d8 necrotic}}
                - {name: Curse, on: damaged, when: [chose damage, other giver, spell, not attack], do: {damage: 1d8 necrotic}}
            - {on: turn-start, when: chose actions, do: {save: wis, fail: {give: dazed, lasts: this-turn, has: *idle}}}
    Black Tentacles:
      area:
        has:
          - {on: turn-start, when: self is restrained, once: turn, do: {damage: 3d6 bludgeoning}}
          - on: [enter, turn-start]
            once: turn
            do: &tentacles
              save: dex
              fail:
                - {damage: 3d6 bludgeoning}
                - {give: restrained, during: in Black Tentacles, escape: dc, escape-by: [str, dex]}
      again: *tentacles
    Blade Barrier:
      area: {has: {on: [enter, turn-start], once: turn, do: {save: dex, half: yes, fail: {damage: 6d10 slashing}}}}
    Bless: {targets: 3, inflicts: blessed, attack-bonus: 1d4, save-bonus: 1d4}
    Blight:
      when: [not target undead, not target construct]
      do:
        save: con
        half: yes
        disadvantage: target plant
        fail: {damage: 8d8 necrotic, upcast: 1d8, when: not target plant, else: {damage: 64 necrotic, upcast: 8}}
    Blindness/Deafness:
      choices: [blinded, deafened]
      do: {save: con, fail: {give: blinded, repeat: yes, when: chose blinded, else: {give: deafened, repeat: yes}}}
    Blink:
      self: yes
      do: {give: blinking, has: {on: turn-end, do: {roll: 1d20, results: {11: &vanish {give: ethereal, lasts: start, has: *untouchable}}}}}
    Blur: {self: yes, inflicts: blurred, disadvantage: attacked}
    Branding Smite:
      self: yes
      do:
        give: branding
        has:
          on: hit
          when: weapon
          do: [{damage: 2d6 radiant, upcast: 1d6}, {give: branded, lasts: 1 minute, immune: invisible}, {end: yes, to: self}]
    Burning Hands: {targets: 0, save: dex, half: yes, damage: 3d6 fire, upcast: 1d6}
    Call Lightning:
      targets: 0
      choices: [calm, stormy]
      again: yes
      do: {save: dex, half: yes, fail: [{damage: 3d10 lightning, upcast: 1d10}, {damage: 1d10 lightning, when: chose stormy}]}
    Calm Emotions:
      targets: 0
      when: target humanoid
      choices: [calm, indifferent]
      do:
        save: cha
        fails: target ally
        fail:
          give: calmed
          immune: [charmed, frightened]
          when: chose calm
          else: {give: indifferent, ends: damage, has: {on: attacked, do: end}}
    Chain Lightning: {targets: 4, save: dex, half: yes, damage: 10d8 lightning}
    Charm Person:
      when: target humanoid
      do: {save: wis, advantage: *fought, fail: {give: charmed, ends: harm, has: *ends-if-wronged}}
    Chill Touch:
      do:
        attack: spell
        ranged: yes
        hit:
          - {damage: 1d8 necrotic, grows: yes}
          - {give: chilled, lasts: giver-start, heals: no}
          - {give: clutched, lasts: giver-end, when: target undead, has: {on: attack, when: target giver, do: disadvantage}}
    Circle of Death: {targets: 0, save: con, half: yes, damage: 8d6 necrotic, upcast: 2d6}
    Cloudkill:
      area: {has: {on: [enter, turn-start], once: turn, do: &cloudkill {save: con, half: yes, fail: {damage: 5d8 poison, upcast: 1d8}}}}
    Color Spray: {targets: 0, when: not target is blinded, overcomes: 6d10, upcast: 2d10, inflicts: blinded, until: giver-start}
    Command:
      when: not target undead
      choices: [halt, approach, drop, flee, grovel, other]
      do: &command
        save: wis
        fail:
          give: commanded
          lasts: end
          has:
            - {when: [in-fight, own-turn, not chose other], cannot: [attack, cast]}
            - {on: turn-start, when: chose grovel, do: {give: prone}}
    Compulsion: {targets: 0, when: not target immune charmed, save: wis, inflicts: compelled, repeat: yes}
    Cone of Cold: {targets: 0, save: con, half: yes, damage: 8d8 cold, upcast: 1d8}
    Confusion: {targets: 0, do: {save: wis, fail: {give: confused, repeat: yes, cannot: react, has: *confusion}}}
    Contact Other Plane:
      self: yes
      dc: 15
      do: {save: int, fail: [{damage: 6d6 psychic}, {give: insane, lasts: ever, cannot: act, has: {on: long-rest, do: end}}]}
    Contagion:
      choices: [blinding sickness, filth fever, flesh rot, mindfire, seizure, slimy doom]
      do:
        attack: spell
        hit:
          - give: diseased
            count: 0
            has:
              - has: *three-saves
              - {on: [check, save], when: [chose blinding sickness, wis], do: disadvantage}
              - {on: [attack, check, save], when: [chose filth fever, str], do: disadvantage}
              - {on: check, when: [chose flesh rot, cha], do: disadvantage}
              - {when: chose flesh rot, vulnerable: all}
              - {on: [check, save], when: [chose mindfire, int], do: disadvantage}
              - {on: [attack, check, save], when: [chose seizure, dex], do: disadvantage}
              - {on: [check, save], when: [chose slimy doom, con], do: disadvantage}
              - {on: damaged, when: chose slimy doom, do: {give: stunned, lasts: end}}
          - {give: blinded, during: diseased, when: chose blinding sickness}
          - {give: confused, during: diseased, when: chose mindfire, cannot: react, has: *confusion}
    Control Water:
      area:
        has:
          on: [enter, turn-start]
          once: turn
          do:
            save: str
            half: yes
            fail:
              - {damage: 2d8 bludgeoning}
              - give: caught in the vortex
                during: in Control Water
                escape: dc
                escape-by: athletics
                has: {on: check, when: athletics, do: disadvantage}
    Counterspell:
      on: use
      whose: enemy
      when: spell
      optional: yes
      do: {cancel: yes, when: move-slot <= slot, else: {check: spell, dc: 10 + move-slot, success: cancel}}
    Cure Wounds: {heal: 1d8, adds-mod: yes, upcast: 1d8, spares: *lifeless}
    Death Ward:
      do:
        give: death-warded
        has: [{on: dropping, do: [{survive: 1}, end]}, {on: gaining, when: status dead, do: [cancel, end]}]
    Delayed Blast Fireball:
      targets: 0
      again-takes: free
      do:
        - {give: holding a blast, to: self, count: 0, has: {on: turn-end, do: {count: 1}}}
        - &blast
          do:
            - save: dex
              half: yes
              fail: [{damage: 12d6 fire, upcast: 1d6}, {damage: 1d6 fire, times: count, when: count > 0}]
            - *end-spell
      again: *blast
    Disintegrate: {do: {save: dex, fail: [{damage: 10d6+40 force, upcast: 3d6}, {become: dead, when: target down}]}}
    Dispel Evil and Good:
      choices: [break, dismiss]
      do: {give: warded, to: self, has: {on: attacked, when: *outsider, do: disadvantage}}
      again:
        - {end: [charmed, frightened, possessed], when: chose break}
        - attack: spell
          when: [chose dismiss, target celestial or target elemental or target fey or target fiend or target undead]
          hit: {save: cha, fail: *gone}
        - *end-spell
    Dispel Magic:
      choices: [on them, kept up by them]
      do: {dispel: slot, when: chose on them, else: {dispel: slot, kept-up: yes}}
    Divine Favor: {self: yes, inflicts: favored, damage-bonus: 1d4 radiant, weapons-only: yes}
    Divine Word:
      targets: 0
      do:
        save: cha
        fail:
          - {become: dead, when: target-hits <= 20}
          - {give: stunned, with: [blinded, deafened], lasts: 1 hour, when: target-hits <= 30}
          - {give: blinded, with: deafened, lasts: 10 minutes, when: [target-hits > 30, target-hits <= 40]}
          - {give: deafened, lasts: 1 minute, when: [target-hits > 40, target-hits <= 50]}
          - {give: banished, lasts: 24 hours, when: *banishable, has: *untouchable}
    Dominate Beast:
      lasts: {4: 1 minute, 5: 10 minutes, 6: 1 hour, 7: 8 hours}
      when: target beast
      do: &dominate {save: wis, advantage: *fought, fail: {give: charmed, has: *dominated}}
    Dominate Monster: {lasts: {8: 1 hour, 9: 8 hours}, do: *dominate}
    Dominate Person: {lasts: {5: 1 minute, 6: 10 minutes, 7: 1 hour, 8: 8 hours}, when: target humanoid, do: *dominate}
    Dream: {save: wis, damage: 3d6 psychic, spares: elf, unplayed: the lost rest}
    Earthquake:
      area: yes
      unplayed: fissures and falling buildings
      do:
        - &shaken {save: con, when: target concentrating, fail: {end: concentration}}
        - &floored {save: dex, fail: {give: prone}}
        - {give: shaking the earth, to: self, has: {on: turn-end, do: {inside: [*shaken, *floored]}}}
      again: *floored
    Eldritch Blast: {attack: spell, ranged: yes, damage: 1d10 force, shots: 1, grows: shots}
    Enhance Ability:
      choices: *abilities
      do:
        - {give: enhanced, has: [&enhanced {on: check, when: chosen, do: advantage}, &temp-ends {on: ended, do: {temp: 0}}]}
        - {temp: 2d6, when: chose con}
    Enlarge/Reduce:
      choices: [enlarge, reduce]
      do:
        save: con
        fails: target ally
        fail:
          give: enlarged
          size-change: 1
          damage-bonus: 1d4
          weapons-only: yes
          advantage: [str-save, str-check]
          when: chose enlarge
          else:
            give: reduced
            size-change: -1
            disadvantage: [str-save, str-check]
            has: {on: dealing, when: weapon, do: {reduce: 1d4, least: 1}}
    Entangle: {targets: 0, save: str, inflicts: restrained, escape: dc}
    Enthrall:
      targets: 0
      when: not target immune charmed
      do:
        - save: wis
          advantage: *fought
          fail: {give: enthralled, has: {on: check, when: [perception, not giver incapacitated], do: disadvantage}}
    Etherealness: {do: {give: ethereal, has: *untouchable}}
    Eyebite:
      choices: &gazes [asleep, panicked, sickened]
      again: yes
      do:
        save: wis
        once: yes
        fail:
          - &put-to-sleep {give: unconscious, counts-as: asleep, ends: damage, when: chose asleep}
          - &panicked {give: frightened, when: chose panicked}
          - {give: sickened, disadvantage: [attack, check], repeat: yes, when: chose sickened}
    Faerie Fire: {targets: 0, save: dex, inflicts: outlined, advantage: attacked, immune: invisible}
    Faithful Hound: {attack: spell, damage: 4d8 piercing, again: yes, again-takes: free}
    False Life: {self: yes, do: [{temp: 1d4+4, upcast: 5}, {give: bolstered, has: *temp-ends}]}
    Fear: {targets: 0, save: wis, inflicts: frightened, escape: dc, escape-by: wis-save}
    Feeblemind:
      do:
        - {damage: 4d6 psychic}
        - {save: int, fail: {give: feebleminded, scores: {int: 1, cha: 1}, cannot: cast, count: 0, has: *monthly-save}}
    Finger of Death: {save: con, half: yes, damage: 7d8+30 necrotic, unplayed: what rises from the slain}
    Fire Bolt: {attack: spell, ranged: yes, damage: 1d10 fire, grows: dice}
    Fire Shield:
      self: yes
      choices: [warm, chill]
      do:
        give: fire-shielded
        has:
          - {when: chose warm, resist: cold}
          - {when: chose chill, resist: fire}
          - on: was-hit
            when: [melee, near]
            to: other
            do: {damage: 2d8 fire, when: chose warm, else: {damage: 2d8 cold}}
    Fire Storm: {targets: 0, save: dex, half: yes, damage: 7d10 fire}
    Fireball: {targets: 0, save: dex, half: yes, damage: 8d6 fire, upcast: 1d6}
    Flame Blade:
      again-takes: action
      again: &flame-blade {attack: spell, hit: {damage: 3d6 fire, upcast: 1d6, upcast-every: 2}}
      do: {do: [*takes-the-action, *flame-blade]}
    Flame Strike: {targets: 0, choices: [radiant, fire], save: dex, half: yes, damage: 4d6 fire + 4d6 radiant, upcast: 1d6 chosen}
    Flaming Sphere:
      again-takes: bonus
      area: {has: {on: turn-end, do: {save: dex, half: yes, fail: {damage: 2d6 fire, upcast: 1d6}}}}
    Flesh to Stone: {do: {save: con, fail: *hardening}}
    Forbiddance:
      choices: [radiant, necrotic]
      area:
        has:
          on: [enter, turn-start]
          once: turn
          when: self celestial or self elemental or self fey or self fiend or self undead
          do: {damage: 5d10 chosen}
    Foresight: {do: {give: foreseeing, sole: yes, advantage: [attack, save, check], disadvantage: attacked}}
    Freedom of Movement:
      do:
        give: unhindered
        has:
          - {on: gaining, when: [magical, status paralyzed or status restrained], do: cancel}
          - {name: Slip Free, self: yes, takes: free, do: {end: [grappled, restrained]}}
    Freezing Sphere: {targets: 0, save: con, half: yes, damage: 10d6 cold, upcast: 1d6}
    Gaseous Form:
      do:
        give: gaseous
        resist: nonmagical
        advantage: &misty [str-save, dex-save, con-save]
        cannot: [attack, cast]
        has:
          - {on: taking-damage, when: [not magical, not weapon], do: halve}
          - &ends-at-zero {on: dropping, do: end}
    Geas:
      lasts: {5: 30 days, 7: 365 days, 9: ever}
      again-takes: free
      do: {save: wis, fail: {give: charmed, counts-as: cursed}}
      again:
        when: [target is charmed, not target is chastened]
        do: [{damage: 5d10 psychic}, {give: chastened, lasts: 1 day}]
    Glibness: {self: yes, do: {give: glib, has: {on: rolled, when: [check, cha], do: {least-face: 15}}}}
    Globe of Invulnerability:
      aura:
        has: {on: targeted, when: [spell, move-level < slot, not other is in Globe of Invulnerability], do: cancel}
    Glyph of Warding:
      targets: 0
      choices: [fire, acid, cold, lightning, thunder]
      again: yes
      again-takes: free
      unplayed: a stored spell
      do: {do: [{save: dex, half: yes, fail: {damage: 5d8 chosen, upcast: 1d8}}, *end-spell]}
    Goodberry:
      lasts: 24 hours
      again-takes: free
      do: {give: carrying berries, to: self, sole: yes, count: 10}
      again: [{heal: 1}, {count: -1}, {end: spell, when: count <= 0}]
    Grease: {do: *floored, area: {has: {on: [enter, turn-end], when: not self is prone, do: *floored}}}
    Greater Invisibility: {inflicts: invisible}
    Greater Restoration:
      choices: [worst, condition, curse, exhaustion, scores, maximum]
      do:
        end: [petrified, charmed, feebleminded, befuddled, insane]
        first: yes
        when:
          - chose condition or chose worst
          - target is petrified or target is charmed or target is feebleminded or target is befuddled or target is insane
        else:
          end: cursed
          when: [chose curse or chose worst, target is cursed or target is hexed]
          else:
            adjust: exhaustion
            by: -1
            when: [chose exhaustion or chose worst, target-exhaustion > 0]
            else:
              end: [feebleminded, weakened]
              when: [chose scores or chose worst, target is feebleminded or target is weakened]
              else: {adjust: drained, by: -1000, when: chose maximum or chose worst}
    Guardian of Faith:
      do: &guarding {give: guarded, to: self, sole: yes, count: 0}
      area:
        has:
          on: enter
          once: turn
          when: not self giver-ally
          do: &guardian
            save: dex
            half: yes
            fail: [{damage: 20 radiant}, &spent {do: [{count: dealt}, {end: spell, when: count >= 60}]}]
            success: *spent
    Guidance: {inflicts: guided, check-bonus: 1d4, ends: used}
    Guiding Bolt:
      {attack: spell, ranged: yes, damage: 4d6 radiant, upcast: 1d6, inflicts: glimmering, advantage: attacked,
       until: giver-end, ends: used}
    Gust of Wind: {again-takes: bonus, area: {has: {on: turn-start, do: &gust {save: str, fail: {push: 15}}}}}
    Hallow:
      unplayed: the effect that is bound to it
      area: {has: {on: gaining, when: [status charmed or status frightened or status possessed, *outsider], do: cancel}}
    Harm:
      do:
        save: con
        half: yes
        fail:
          - {damage: 14d6 necrotic, spares: yes}
          - {drain: necrotic, spares: yes}
          - give: withered
            lasts: 1 hour
            counts-as: diseased
            count: dealt
            has: {on: ended, do: {adjust: drained, by: -count}}
    Haste:
      do:
        give: hasted
        ac-bonus: 2
        advantage: dex-save
        extra-actions: 1
        has: {on: ended, when: in-fight, do: {give: lethargic, lasts: end, outlasts: yes, cannot: move, has: *idle}}
    Heal:
      when: &living [not target undead, not target construct]
      do: [{heal: 70, upcast: 10}, {end: [blinded, deafened, diseased, feebleminded]}]
    Healing Word: {heal: 1d4, adds-mod: yes, upcast: 1d4, spares: *lifeless}
    Heat Metal:
      choices: [worn, held]
      again: yes
      again-takes: bonus
      do:
        - {damage: 2d8 fire, upcast: 1d8}
        - save: con
          success: &scorched {give: scorched, lasts: giver-start, disadvantage: [attack, check]}
          fail: {give: disarmed, lasts: giver-start, when: chose held, else: *scorched}
    Hellish Rebuke:
      on: damaged
      when: other enemy or other ally
      optional: yes
      do: {save: dex, to: other, half: yes, fail: {damage: 2d10 fire, upcast: 1d10}}
    Heroes' Feast:
      targets: 12
      lasts: 1 day
      do:
        - {end: [diseased, poisoned]}
        - {give: feasted, count: 2d10, hp-bonus: count, immune: [poison, poisoned, frightened], advantage: wis-save}
    Heroism: {do: {give: heroic, immune: frightened, has: [&heartened {on: turn-start, do: {temp: spell-mod}}, *temp-ends]}}
    Hideous Laughter:
      when: target-int-score > 4
      do: &laughter
        save: wis
        fail:
          give: incapacitated
          with: prone
          repeat: yes
          cannot: stand
          has: {on: damaged, do: {save: wis, advantage: yes, success: end}}
    Hold Monster: {save: wis, inflicts: paralyzed, repeat: yes, spares: undead}
    Hold Person: {save: wis, inflicts: paralyzed, repeat: yes, only: humanoid}
    Holy Aura:
      targets: 0
      do:
        give: hallowed
        advantage: save
        disadvantage: attacked
        has:
          on: was-hit
          when: &unholy [melee, other fiend or other undead]
          do: {save: con, to: other, fail: {give: blinded, lasts: 1 minute}}
    Hunter's Mark:
      lasts: {1: 1 hour, 3: 8 hours, 5: 24 hours}
      again: yes
      do: {give: marked, quarry: 1d6, sole: yes}
    Hypnotic Pattern:
      {targets: 0, when: not target is blinded, save: wis, inflicts: [charmed, incapacitated], cannot: move, ends: damage}
    Ice Storm: {targets: 0, save: dex, half: yes, damage: 2d8 bludgeoning + 4d6 cold, upcast: 1d8 bludgeoning}
    Imprisonment:
      dispellable: no
      unplayed: dispelling it with a slot of level 9
      choices: [chaining, burial, hedged prison, minimus containment, slumber]
      do:
        save: wis
        once: yes
        fail:
          - {give: restrained, when: chose chaining}
          - {give: unconscious, when: chose slumber}
          - {give: imprisoned, has: *untouchable, when: [not chose chaining, not chose slumber]}
    Incendiary Cloud:
      do: &embers {save: dex, half: yes, fail: {damage: 10d8 fire}}
      area: {has: [{on: enter, once: turn, do: *embers}, {on: turn-end, do: *embers}]}
    Inflict Wounds: {attack: spell, damage: 3d10 necrotic, upcast: 1d10}
    Insect Plague:
      do: &locusts {save: con, half: yes, fail: {damage: 4d10 piercing, upcast: 1d10}}
      area: {has: [{on: enter, once: turn, do: *locusts}, {on: turn-end, do: *locusts}]}
    Invisibility: {inflicts: invisible, ends: [attack, cast]}
    Irresistible Dance:
      {when: not target immune charmed, inflicts: dancing, advantage: attacked, disadvantage: [attack, dex-save], escape: dc,
       escape-by: wis-save}
    Lesser Restoration:
      choices: [worst, paralyzed, blinded, poisoned, deafened, diseased]
      do:
        - {end: [paralyzed, blinded, poisoned, deafened, diseased], first: yes, when: chose worst}
        - &one-cure
          do:
            - {end: paralyzed, when: chose paralyzed}
            - {end: blinded, when: chose blinded}
            - {end: poisoned, when: chose poisoned}
            - {end: deafened, when: chose deafened}
        - {end: diseased, when: chose diseased}
    Levitate: {do: {save: con, fails: target ally, fail: {give: levitating}}}
    Lightning Bolt: {targets: 0, save: dex, half: yes, damage: 8d6 lightning, upcast: 1d6}
    Mage Armor: {when: not target armored, do: {give: mage-armored, has: {when: not self armored, ac: 13 + dex}}}
    Magic Circle:
      lasts: {3: 1 hour, 4: 2 hours, 5: 3 hours, 6: 4 hours, 7: 5 hours, 8: 6 hours, 9: 7 hours}
      choices: [all, celestial, elemental, fey, fiend, undead]
      area:
        has:
          - {on: attacked, when: [*outsider, chose all or other chosen], do: disadvantage}
          - on: gaining
            when: [status charmed or status frightened or status possessed, *outsider, chose all or other chosen]
            do: cancel
    Magic Jar: {save: cha, once: yes, only: humanoid, inflicts: possessed, unplayed: the exchange of bodies}
    Magic Missile: {damage: 1d4+1 force, shots: 3, upcast: 1}
    Magic Weapon:
      choices: *weapons
      do:
        give: enchanted
        has:
          - &made-magical {on: use, when: [not spell, not unarmed, chose any or chosen], do: {counts-as: magical}}
          - {on: attack, when: *this-weapon, do: [{bonus: &plus {2: 1, 4: 2, 6: 3}}, {add-damage: *plus}]}
    Mass Cure Wounds: {targets: 6, heal: 3d8, adds-mod: yes, upcast: 1d8, spares: *lifeless}
    Mass Heal: {targets: 0, when: *living, do: [{heal: 700, shared: yes}, {end: [blinded, deafened, diseased]}]}
    Mass Healing Word: {targets: 6, heal: 1d4, adds-mod: yes, upcast: 1d4, spares: *lifeless}
    Mass Suggestion:
      targets: 12
      lasts: &suggestion-lasts {6: 24 hours, 7: 10 days, 8: 30 days, 9: 366 days}
      when: not target immune charmed
      save: wis
      inflicts: suggestible
      ends: harm
    Maze: {do: {give: in a maze, escape: 20, escape-by: int, has: *untouchable}}
    Meteor Swarm: {targets: 0, save: dex, half: yes, damage: 20d6 fire + 20d6 bludgeoning}
    Mind Blank: {inflicts: blank-minded, immune: [psychic, charmed]}
    Mirror Image:
      self: yes
      do:
        give: mirrored
        count: 3
        has:
          on: rolled-at
          when: not other is blinded
          do:
            roll: 1d20
            results:
              6:
                when: count >= 3
                do: &decoy
                  - fail
                  - {count: -1, when: [natural > 1, total >= 10 + dex or natural = 20]}
                  - &no-images-left {end: yes, when: count <= 0}
              8: {when: count >= 2, do: *decoy}
              11: *decoy
    Mislead: {self: yes, do: [&doubled {give: doubled}, {give: invisible, ends: [attack, cast]}]}
    Modify Memory:
      do:
        save: wis
        advantage: *fought
        fail: {give: charmed, with: incapacitated, ends: damage, has: {on: targeted, when: spell, do: end}}
    Moonbeam:
      area:
        has:
          - on: [enter, turn-start]
            once: turn
            do:
              save: con
              half: yes
              disadvantage: target shapechanger
              fail:
                - {damage: 2d10 radiant, upcast: 1d10}
                - when: target shapechanger
                  do: &true-form [{end: form}, {give: held to their true form, during: in Moonbeam, has: {on: gaining, when: status form, do: cancel}}]
    Pass Without Trace: {targets: 6, do: {give: veiled, has: &stealthy {on: check, when: stealth, do: {bonus: 10}}}}
    Phantasmal Killer:
      do:
        save: wis
        fail:
          give: frightened
          has: {on: turn-start, do: {save: wis, success: end, fail: {damage: 4d10 psychic, upcast: 1d10}}}
    Planar Binding:
      lasts: {5: 24 hours, 6: 10 days, 7: 30 days, 8: 180 days, 9: 366 days}
      when: *banishable
      save: cha
      inflicts: bound
    Plane Shift: {do: {attack: spell, when: target enemy, hit: {save: cha, fail: *gone}}}
    Poison Spray: {save: con, damage: 1d12 poison, grows: dice}
    Polymorph:
      when: not target shapechanger
      do: {save: wis, fails: target ally, fail: {transform: polymorphed, kinds: beast, challenge: target, cannot: cast}}
    Power Word Kill: {threshold: 100, inflicts: dead}
    Power Word Stun: {when: target-hits <= 150, do: {give: stunned, repeat: con}}
    Prayer of Healing: {targets: 6, heal: 2d8, adds-mod: yes, upcast: 1d8, spares: *lifeless}
    Prismatic Spray:
      targets: 0
      do:
        save: dex
        half: yes
        fail:
          roll: 1d8
          results:
            1: &red {damage: 10d6 fire}
            2: &orange {damage: 10d6 acid}
            3: &yellow {damage: 10d6 lightning}
            4: &green {damage: 10d6 poison}
            5: &blue {damage: 10d6 cold}
            6: *indigo
            7: *violet
            8: [&ray {roll: 1d7, results: {1: *red, 2: *orange, 3: *yellow, 4: *green, 5: *blue, 6: *indigo, 7: *violet}}, *ray]
        success:
          roll: 1d8
          results:
            1: *red
            2: *orange
            3: *yellow
            4: *green
            5: *blue
            6: []
            8: [&dodged-ray {roll: 1d7, results: {1: *red, 2: *orange, 3: *yellow, 4: *green, 5: *blue, 6: []}}, *dodged-ray]
    Prismatic Wall:
      again-takes: free
      unplayed: &layers the breaking of its layers
      area: &dazzle {has: {on: [enter, turn-start], do: {save: con, fail: {give: blinded, lasts: 1 minute}}}}
      again:
        - {save: dex, half: yes, fail: *red}
        - {save: dex, half: yes, fail: *orange}
        - {save: dex, half: yes, fail: *yellow}
        - {save: dex, half: yes, fail: *green}
        - {save: dex, half: yes, fail: *blue}
        - {save: dex, fail: *indigo}
        - {save: dex, fail: *violet}
    Produce Flame: {again: yes, do: {do: [&hurled {attack: spell, ranged: yes, hit: {damage: 1d8 fire, grows: yes}}, *end-spell]}}
    Protection From Energy: {choices: *energies, do: {give: protected, has: {resist: chosen}}}
    Protection from Evil and Good:
      do:
        give: warded
        has:
          - {on: attacked, when: *unearthly, do: disadvantage}
          - {on: gaining, when: [status charmed or status frightened or status possessed, *unearthly], do: cancel}
          - on: save
            when:
              - against charmed or against frightened or against possessed
              - self is charmed or self is frightened or self is possessed
              - *unearthly
            do: advantage
    Protection from Poison:
      do:
        - {end: poisoned}
        - {give: poison-proof, resist: poison, has: {on: save, when: against poisoned, do: advantage}}
    Raise Dead:
      when: &mortal-remains [target dead, not target undead]
      unplayed: the limit of 10 days
      do: [{become: alive}, {end: [poisoned, diseased]}, *death-weary]
    Ray of Enfeeblement:
      do:
        attack: spell
        ranged: yes
        hit: {give: enfeebled, repeat: con, has: {on: dealing, when: [weapon, str], do: halve}}
    Ray of Frost: {attack: spell, ranged: yes, damage: 1d8 cold, grows: dice}
    Regenerate:
      do:
        - {heal: 4d8+15}
        - give: regenerating
          has:
            - {on: turn-start, when: lost > 0, do: {heal: 1}}
            - {on: time, when: lost > 0, do: {heal: rounds, when: rounds < 600, else: {heal: 600}}}
    Reincarnate:
      when: [target dead, target humanoid]
      unplayed: [the new species, the limit of 10 days]
      do: [{become: alive}, {heal: target-lost}]
    Remove Curse: {cures: cursed}
    Resilient Sphere:
      when: target up-to large
      do: {save: dex, fails: target ally, fail: {give: enclosed, has: *untouchable}}
    Resistance: {inflicts: resistant, save-bonus: 1d4, ends: used}
    Resurrection:
      when: *mortal-remains
      choices: [within a year, after a year]
      do:
        - {become: alive}
        - {heal: target-lost}
        - {end: [poisoned, diseased]}
        - *death-weary
        - give: taxed
          to: self
          when: chose after a year
          cannot: cast
          disadvantage: [attack, check, save]
          has: {on: long-rest, do: end}
    Reverse Gravity: {targets: 0, save: dex, inflicts: aloft}
    Revivify: {when: target dead, unplayed: the limit of a minute, do: {become: alive}}
    Sacred Flame: {do: {save: dex, cover: no, fail: {damage: 1d8 radiant, grows: yes}}}
    Sanctuary:
      do:
        give: in sanctuary
        ends: attack
        has:
          - {on: targeted, when: [harmful, not area-effect], do: &warded-off {save: wis, to: other, fail: cancel}}
          - {on: use, when: [spell, harmful], do: end}
    Scorching Ray: {attack: spell, ranged: yes, damage: 2d6 fire, shots: 3, upcast: 1}
    Sequester: {inflicts: [invisible, incapacitated], ends: damage}
    Shapechange:
      self: yes
      unplayed: [a later change of form, gear that is worn]
      do:
        transform: shape-changed
        keeps: [int, wis, cha]
        challenge: target
        kinds: &any-living [aberration, beast, celestial, dragon, elemental, fey, fiend, giant, humanoid, monstrosity, ooze, plant]
    Shatter:
      targets: 0
      unplayed: the disadvantage of stone or metal creatures that are not constructs
      do: &shatter {save: con, half: yes, disadvantage: target construct, fail: {damage: 3d8 thunder, upcast: 1d8}}
    Shield:
      self: yes
      on: [rolled-at, targeted]
      when: succeeding or move Magic Missile
      optional: yes
      do: {give: shielded, lasts: start, ac-bonus: 5, blocks: Magic Missile}
    Shield of Faith: {inflicts: faith-shielded, ac-bonus: 2}
    Shillelagh:
      self: yes
      do:
        give: wielding a shillelagh
        has: {on: use, when: &cudgel move Club or move Quarterstaff, do: [{wield: spell, die: 1d8}, {counts-as: magical}]}
    Shocking Grasp:
      choices: [usual, metal armor]
      do:
        attack: spell
        advantage: target heavily-armored or chose metal armor
        hit: [{damage: 1d8 lightning, grows: yes}, {give: shocked, lasts: start, cannot: react}]
    Silence:
      do: &hushed {give: deafened, during: in Silence}
      area: {immune: thunder, cannot: speak, has: {on: enter, do: *hushed}}
    Sleep:
      targets: 0
      when: [not target immune charmed, not target immune asleep]
      overcomes: 5d8
      upcast: 2d8
      inflicts: unconscious
      ends: damage
      spares: [undead, elf]
    Sleet Storm: {area: {has: {on: [enter, turn-start], once: turn, do: [*floored, *shaken]}}}
    Slow:
      targets: 6
      do:
        save: wis
        fail:
          give: slowed
          repeat: yes
          ac-bonus: -2
          cannot: react
          has:
            - &sluggish
              has:
                - {on: save, when: dex, do: {bonus: -2}}
                - {when: self used action or self used bonus, cannot: [attack, cast]}
            - on: use
              when: [spell, not bonus-action, not reaction, not self is still casting]
              do: {roll: 1d20, results: {11: [cancel, {regain: slot}, {give: still casting, lasts: end}]}}
    Spare the Dying: {cures: dying, spares: *lifeless}
    Spike Growth: {again-takes: free, area: {has: {on: enter, do: {damage: 2d4 piercing}}}}
    Spirit Guardians:
      choices: [radiant, necrotic]
      area:
        has:
          on: [enter, turn-start]
          once: turn
          do: &spirits {save: wis, half: yes, fail: {damage: 3d8 chosen, upcast: 1d8}}
    Spiritual Weapon: {attack: spell, damage: 1d8 force, adds-mod: yes, upcast: 1d8, upcast-every: 2, again: yes}
    Stinking Cloud:
      area:
        has:
          on: turn-start
          when: not self immune poison
          do: {save: con, fail: {give: retching, counts-as: poisoned, lasts: this-turn, has: {on: gained, when: status retching, do: {spend: action}}}}
    Stoneskin: {inflicts: stoneskinned, resist: nonmagical}
    Storm of Vengeance:
      area: &gale {has: {on: attack, when: [weapon, ranged, count >= 5], do: fail}}
      again-takes: free
      again: &bolts {save: dex, half: yes, fail: {damage: 10d6 lightning}}
      do:
        - {save: con, fail: [{damage: 2d6 thunder}, {give: deafened, lasts: 5 minutes, outlasts: yes}]}
        - give: raising a storm
          to: self
          count: 1
          has:
            on: turn-start
            do:
              - {count: 1}
              - {inside: {damage: 1d6 acid}, when: count = 2}
              - &hail {inside: {damage: 2d6 bludgeoning}, when: count = 4}
              - &freezing-rain {inside: {damage: 1d6 cold}, when: count >= 5}
              - {inside: {save: con, dc: 10, when: target concentrating, fail: {end: concentration}}, when: count >= 5}
    Suggestion: {when: not target immune charmed, save: wis, inflicts: suggestible, ends: harm}
    Sunbeam:
      targets: 0
      again: yes
      do:
        save: con
        half: yes
        disadvantage: &sun-shy target undead or target ooze
        fail: [{damage: 6d8 radiant}, {give: blinded, lasts: giver-start}]
    Sunburst:
      targets: 0
      do:
        save: con
        half: yes
        disadvantage: *sun-shy
        fail:
          - {damage: 12d6 radiant}
          - {give: blinded, lasts: 1 minute, repeat: yes}
    Symbol:
      choices: [death, discord, fear, hopelessness, insanity, pain, sleep, stunning]
      do: &symbol
        - &death-symbol {save: con, half: yes, when: chose death, fail: {damage: 10d10 necrotic}}
        - {save: con, when: chose discord, fail: &bickering {give: bickering, lasts: 1 minute, disadvantage: [attack, check]}}
        - &fear-symbol {save: wis, when: chose fear, fail: {give: frightened, lasts: 1 minute}}
        - {save: cha, when: chose hopelessness, fail: {give: hopeless, lasts: 1 minute, has: {on: use, when: harmful, do: cancel}}}
        - {save: int, when: chose insanity, fail: {give: insane, lasts: 1 minute, cannot: act}}
        - &pain-symbol {save: con, when: chose pain, fail: {give: incapacitated, lasts: 1 minute}}
        - &sleep-symbol {save: wis, when: chose sleep, fail: {give: unconscious, counts-as: asleep, lasts: 10 minutes, ends: damage}}
        - &stun-symbol {save: wis, when: chose stunning, fail: {give: stunned, lasts: 1 minute}}
        - *glowing
      area: {has: [{on: enter, once: turn, do: *symbol}, {on: turn-end, do: *symbol}]}
    Telekinesis:
      when: target up-to huge
      again: yes
      do: {check: spell, against: str, success: &gripped {give: restrained, lasts: giver-end, sole: yes}}
    Thunderwave: {targets: 0, save: con, half: yes, damage: 2d8 thunder, upcast: 1d8, pushes: 10}
    True Polymorph:
      when: not target shapechanger
      unplayed: &objects [objects, the change becoming permanent]
      do: {save: wis, fails: target ally, fail: {transform: polymorphed, challenge: target}}
    True Resurrection: {when: target dead, do: [{become: alive}, {heal: target-lost}, {end: [poisoned, diseased, cursed]}]}
    True Strike:
      do:
        - {give: studied, lasts: giver-end}
        - give: true-striking
          to: self
          lasts: end
          count: 0
          has:
            - {on: turn-start, do: {count: 1}}
            - {on: attack, when: [count > 0 or not in-fight, target is studied or self is studied], do: [advantage, *end-spell]}
    Vampiric Touch: {attack: spell, damage: 3d6 necrotic, upcast: 1d6, leeches: half, again: yes}
    Vicious Mockery: {save: wis, damage: 1d4 psychic, grows: dice, inflicts: mocked, disadvantage: attack, until: end, ends: used}
    Wall of Fire:
      do: {save: dex, half: yes, fail: &flames {damage: 5d8 fire, upcast: 1d8}}
      area: {has: [{on: enter, once: turn, do: *flames}, {on: turn-end, do: *flames}]}
    Wall of Ice:
      do: {save: dex, half: yes, fail: {damage: 10d6 cold, upcast: 2d6}}
      area: {has: {on: enter, once: turn, do: {save: con, half: yes, fail: {damage: 5d6 cold, upcast: 1d6}}}}
    Wall of Thorns:
      do: {save: dex, half: yes, fail: {damage: 7d8 piercing, upcast: 1d8}}
      area: {has: {on: [enter, turn-end], once: turn, do: {save: dex, half: yes, fail: {damage: 7d8 slashing, upcast: 1d8}}}}
    Warding Bond:
      when: not target self
      do:
        - give: bonded
          sole: yes
          ac-bonus: 1
          save-bonus: 1
          resist: all
          has: {on: damaged, when: damage > 0, do: {damage: damage, to: giver}}
        - {give: bonding, to: self, sole: yes, has: {on: dropping, do: {end: spell}}}
    Web:
      again-takes: free
      choices: [snare, burn]
      again: {damage: 2d4 fire, when: chose burn, else: &snare {save: dex, fail: {give: restrained, during: in Web, escape: dc}}}
      area: {has: {on: [enter, turn-start], when: not self is restrained, do: *snare}}
    Weird:
      targets: 0
      do:
        save: wis
        fail: {give: frightened, has: {on: turn-start, do: {save: wis, success: end, fail: {damage: 4d10 psychic}}}}
    Wind Walk:
      targets: 11
      do: {give: wind-walking, count: 1, has: [{when: count = 1, resist: nonmagical, cannot: [attack, cast]}, *change-form]}
    Wind Wall: {targets: 0, save: str, half: yes, damage: 3d8 bludgeoning}
    Wish: {unplayed: [what is wished for, the strain]}
    Zone of Truth:
      area:
        has:
          on: [enter, turn-start]
          once: turn
          when: not self is truthful
          do: {save: cha, fail: {give: truthful, during: in Zone of Truth}}

  left:
    Alarm: the alarm
    Animal Messenger: the errand
    Animate Dead: &summoned the creatures; bring them in with add
    Animate Objects: *summoned
    Antilife Shell: &barrier the barrier
    Arcane Eye: &sight what is seen
    Arcane Lock: the lock
    Arcanist's Magic Aura: &illusion the illusion
    Astral Projection: &journey the journey
    Augury: &lore what is learnt
    Clairvoyance: *sight
    Clone: the second body
    Commune: *lore
    Commune With Nature: *lore
    Comprehend Languages: &speech what is understood
    Conjure Animals: *summoned
    Conjure Celestial: *summoned
    Conjure Elemental: *summoned
    Conjure Fey: *summoned
    Conjure Minor Elementals: *summoned
    Conjure Woodland Beings: *summoned
    Contingency: the stored spell; cast it with --free
    Continual Flame: &light the light
    Control Weather: the weather
    Create Food and Water: &made what is made
    Create Undead: *summoned
    Create or Destroy Water: *made
    Creation: *made
    Dancing Lights: *light
    Darkness: &dark who can see whom
    Darkvision: {inflicts: seeing in the dark, unplayed: *sight}
    Daylight: *light
    Demiplane: &shelter the place
    Detect Evil and Good: *lore
    Detect Magic: *lore
    Detect Poison and Disease: *lore
    Detect Thoughts: {again: {save: wis, success: *end-spell}, unplayed: *lore}
    Dimension Door: &mishap the journey and any mishap
    Disguise Self: {self: yes, inflicts: disguised, unplayed: *illusion}
    Divination: *lore
    Druidcraft: &trick the trick
    Expeditious Retreat: {self: yes, inflicts: fleet, unplayed: &movement the movement}
    Fabricate: *made
    Feather Fall: {targets: 5, inflicts: falling slowly, unplayed: the fall}
    Find Familiar: *summoned
    Find Steed: *summoned
    Find Traps: *lore
    Find the Path: *lore
    Floating Disk: *made
    Fly: {inflicts: flying, unplayed: *movement}
    Fog Cloud: *dark
    Forcecage: {targets: 0, inflicts: caged, dispellable: no, unplayed: *barrier}
    Gate: *journey
    Gentle Repose: the keeping of the body
    Giant Insect: *summoned
    Guards and Wards: the wards
    Hallucinatory Terrain: *illusion
    Identify: *lore
    Illusory Script: *illusion
    Instant Summons: the fetching
    Jump: {inflicts: leaping, unplayed: *movement}
    Knock: the lock
    Legend Lore: *lore
    Light: *light
    Locate Animals or Plants: *lore
    Locate Creature: *lore
    Locate Object: *lore
    Longstrider: {inflicts: long-striding, unplayed: *movement}
    Mage Hand: the hand
    Magic Mouth: &message the message
    Magnificent Mansion: *shelter
    Major Image: {lasts: {3: 10 minutes, 6: ever}, concentration-below: 6, unplayed: *illusion}
    Meld Into Stone: {self: yes, inflicts: melded into stone, unplayed: the shelter and any harm to the stone}
    Mending: the repair
    Message: *message
    Minor Illusion: *illusion
    Mirage Arcane: *illusion
    Misty Step: *movement
    Move Earth: &ground the change to the ground
    Nondetection: {inflicts: undetectable, unplayed: what is hidden}
    Passwall: the passage
    Phantom Steed: *summoned
    Planar Ally: *summoned
    Plant Growth: *ground
    Prestidigitation: *trick
    Private Sanctum: the wards
    Programmed Illusion: *illusion
    Project Image: *illusion
    Purify Food and Drink: the cleansing
    Rope Trick: *shelter
    Scrying: {do: {save: wis, once: yes, success: *end-spell}, unplayed: *sight}
    Secret Chest: *shelter
    See Invisibility: {self: yes, inflicts: seeing the invisible, unplayed: *dark}
    Seeming: {targets: 0, do: {save: cha, fails: target ally, fail: {give: disguised}}, unplayed: *illusion}
    Sending: *message
    Silent Image: *illusion
    Simulacrum: *summoned
    Speak with Animals: *speech
    Speak with Dead: *lore
    Speak with Plants: *speech
    Spider Climb: {inflicts: climbing, unplayed: *movement}
    Stone Shape: *made
    Telepathic Bond: *message
    Teleport: *mishap
    Teleportation Circle: *journey
    Thaumaturgy: *trick
    Time Stop: the extra turns
    Tiny Hut: *shelter
    Tongues: *speech
    Transport via Plants: *journey
    Tree Stride: *movement
    True Seeing: {inflicts: true-seeing, unplayed: *dark}
    Unseen Servant: the servant
    Wall of Force: *barrier
    Wall of Stone: *barrier
    Water Breathing: {targets: 10, inflicts: breathing water, unplayed: the breathing}
    Water Walk: {targets: 10, inflicts: walking on water, unplayed: *movement}
    Word of Recall: *journey
