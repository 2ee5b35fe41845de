# Written by scripts/srd, from the System Reference Document 5.2.1. NOTICE.txt has its licence.
- name: Acid Arrow
  level: 2
  school: evocation
  takes: action
  dispellable: no
  targets: 1
  do:
    attack: spell
    ranged: yes
    half: yes
    hit:
    - {damage: 4d4 acid, upcast: 1d4}
    - give: acid-splashed
      lasts: end
      has:
        on: turn-end
        do: {damage: 2d4 acid, upcast: 1d4}
- {name: Acid Splash, level: 0, school: evocation, takes: action, targets: 0, save: dex, damage: 1d6 acid, grows: dice}
- {name: Aid, level: 2, school: abjuration, takes: action, lasts: 8 hours, targets: 3, inflicts: aided, hp-bonus: 5 * (slot
    - 1)}
- {name: Alarm, level: 1, school: abjuration, takes: time, lasts: 8 hours, unplayed: the alarm}
- name: Alter Self
  level: 2
  school: transmutation
  takes: action
  concentration: yes
  lasts: 1 hour
  self: yes
  choices: [appearance, aquatic, bludgeoning, piercing, slashing]
  again: yes
  do:
    give: altered
    sole: yes
    has:
      on: use
      when: [unarmed, not chose appearance, not chose aquatic]
      do: {wield: spell, die: 1d6, deals: chosen}
- {name: Animal Friendship, level: 1, school: enchantment, takes: action, lasts: 24 hours, targets: 1, save: wis, only: beast,
  inflicts: charmed, ends: harm}
- {name: Animal Messenger, level: 2, school: enchantment, takes: action, lasts: 24 hours, targets: 1, save: cha, only: beast,
  up-to: tiny, unplayed: the errand}
- name: Animal Shapes
  level: 8
  school: transmutation
  takes: action
  lasts: 24 hours
  targets: 0
  again: yes
  unplayed: the loss of class features
  do:
    transform: shape-changed
    hits: temporary
    kinds: beast
    challenge: 4
    keeps: [int, wis, cha]
    cannot: cast
- {name: Animate Dead, level: 3, school: necromancy, takes: time, unplayed: the creatures; bring them in with add}
- {name: Animate Objects, level: 5, school: transmutation, takes: action, concentration: yes, lasts: 1 minute, unplayed: the
    creatures; bring them in with add}
- {name: Antilife Shell, level: 5, school: abjuration, takes: action, concentration: yes, lasts: 1 hour, unplayed: the barrier}
- name: Antimagic Field
  level: 8
  school: abjuration
  takes: action
  concentration: yes
  lasts: 1 hour
  targets: 0
  unplayed: the suspending of items and of spells that are already at work
  aura:
    cannot: cast
    has:
      on: targeted
      when: [magical, not weapon, spell or area-effect]
      do: cancel
- name: Antipathy/Sympathy
  level: 8
  school: enchantment
  takes: time
  lasts: 10 days
  targets: 0
  choices: [antipathy, sympathy]
  again: yes
  again-takes: free
  when: not target is unswayed
  do:
    save: wis
    success: {give: unswayed, lasts: 1 minute}
    fail:
    - give: frightened
      when: chose antipathy
      escape: dc
      escape-by: wis-save
      has:
        on: ended
        do: {give: unswayed, lasts: 1 minute}
    - give: charmed
      when: chose sympathy
      escape: dc
      escape-by: wis-save
      has:
        on: ended
        do: {give: unswayed, lasts: 1 minute}
- {name: Arcane Eye, level: 4, school: divination, takes: action, concentration: yes, lasts: 1 hour, unplayed: what is seen}
- name: Arcane Hand
  level: 5
  school: evocation
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 1
  choices: [fist, push, grasp, crush]
  again: yes
  again-takes: bonus
  do:
  - attack: spell
    when: chose fist
    hit: {damage: 5d8 force, upcast: 2d8}
  - save: str
    when: [chose push, target up-to huge]
    fail: {give: shoved, lasts: this-turn}
  - save: dex
    when: [chose grasp, target up-to huge]
    fail: {give: grappled, escape: dc, sole: yes}
  - damage: 4d6 bludgeoning + spell-mod
    upcast: 2d6
    when: [chose crush, target is grappled]
- {name: Arcane Lock, level: 2, school: abjuration, takes: action, unplayed: the lock}
- {name: Arcane Sword, level: 7, school: evocation, takes: action, concentration: yes, lasts: 1 minute, targets: 1, attack: spell,
  damage: 4d12 force, adds-mod: yes, again: yes, again-takes: bonus}
- {name: Arcanist's Magic Aura, level: 2, school: illusion, takes: action, lasts: 24 hours, unplayed: the illusion}
- {name: Astral Projection, level: 9, school: necromancy, takes: time, unplayed: the journey}
- {name: Augury, level: 2, school: divination, takes: time, unplayed: what is learnt}
- name: Aura of Life
  level: 4
  school: abjuration
  takes: action
  concentration: yes
  still: yes
  lasts: 10 minutes
  targets: 0
  aura:
    has:
    - {when: self giver-ally, resist: necrotic, immune: drained}
    - on: turn-start
      when: [self giver-ally, self down]
      do: {heal: 1}
- name: Awaken
  level: 5
  school: transmutation
  takes: time
  dispellable: no
  targets: 1
  when: [target beast or target plant, target-int-score <= 3]
  do:
  - give: awakened
    scores: {int: 10}
  - {give: charmed, lasts: 30 days, ends: harm}
- {name: Bane, level: 1, school: enchantment, takes: action, concentration: yes, lasts: 1 minute, targets: 3, save: cha, inflicts: baned,
  attack-bonus: -1d4, save-bonus: -1d4}
- name: Banishment
  level: 4
  school: abjuration
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 1
  do:
    save: cha
    fail:
      give: banished
      with: incapacitated
      has:
      - has:
        - {on: targeted, do: cancel}
        - {on: dealing, do: cancel}
      - on: ended
        when: [expired, self aberration or self celestial or self elemental or self fey or self fiend]
        do:
          give: banished
          lasts: ever
          outlasts: yes
          has:
          - {on: targeted, do: cancel}
          - {on: dealing, do: cancel}
- {name: Barkskin, level: 2, school: transmutation, takes: bonus, lasts: 1 hour, targets: 1, inflicts: barkskin, least-ac: 17}
- name: Beacon of Hope
  level: 3
  school: abjuration
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 0
  do:
    give: hopeful
    advantage: [wis-save, death-save]
    has: {on: being-healed, do: maximize}
- name: Befuddlement
  level: 8
  school: enchantment
  takes: action
  dispellable: no
  targets: 1
  do:
    save: int
    half: yes
    fail:
    - {damage: 10d12 psychic}
    - give: befuddled
      cannot: cast
      count: 0
      has:
        on: time
        do:
        - {count: rounds}
        - when: count >= 432000
          do:
          - {count: -432000}
          - {save: int, success: end}
- name: Bestow Curse
  level: 3
  school: necromancy
  takes: action
  concentration: yes
  lasts: {3: 1 minute, 4: 10 minutes, 5: 8 hours, 7: 24 hours, 9: ever}
  targets: 1
  concentration-below: 5
  choices: [attacks, actions, damage, str, dex, con, int, wis, cha]
  do:
    save: wis
    fail:
      give: cursed
      has:
      - has:
        - on: [check, save]
          when: chosen
          do: disadvantage
        - on: attack
          when: [chose attacks, target giver]
          do: disadvantage
        - on: was-hit
          when: [chose damage, other giver]
          do: {damage: 1d8 necrotic}
        - name: Curse
          on: damaged
          when: [chose damage, other giver, spell, not attack]
          do: {damage: 1d8 necrotic}
      - on: turn-start
        when: chose actions
        do:
          save: wis
          fail:
          - {spend: action}
          - {give: dodging, lasts: start}
- name: Black Tentacles
  level: 4
  school: conjuration
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 0
  do:
    save: str
    fail:
    - {damage: 3d6 bludgeoning}
    - {give: restrained, during: in Black Tentacles, escape: dc, escape-by: athletics}
  area:
    has:
      on: [enter, turn-end]
      once: turn
      do:
        save: str
        fail:
        - {damage: 3d6 bludgeoning}
        - {give: restrained, during: in Black Tentacles, escape: dc, escape-by: athletics}
- name: Blade Barrier
  level: 6
  school: evocation
  takes: action
  concentration: yes
  lasts: 10 minutes
  targets: 0
  do:
    save: dex
    half: yes
    fail: {damage: 6d10 force}
  area:
    has:
      on: [enter, turn-end]
      once: turn
      do:
        save: dex
        half: yes
        fail: {damage: 6d10 force}
- {name: Bless, level: 1, school: enchantment, takes: action, concentration: yes, lasts: 1 minute, targets: 3, inflicts: blessed,
  attack-bonus: 1d4, save-bonus: 1d4}
- name: Blight
  level: 4
  school: necromancy
  takes: action
  targets: 1
  do:
    save: con
    half: yes
    fails: target plant
    fail: {damage: 8d8 necrotic, upcast: 1d8}
- name: Blindness/Deafness
  level: 2
  school: transmutation
  takes: action
  still: yes
  lasts: 1 minute
  targets: 1
  choices: [blinded, deafened]
  do:
    save: con
    fail:
      give: blinded
      repeat: yes
      when: chose blinded
      else: {give: deafened, repeat: yes}
- name: Blink
  level: 3
  school: transmutation
  takes: action
  lasts: 1 minute
  self: yes
  do:
    give: blinking
    has:
      on: turn-end
      do:
        roll: 1d6
        results:
          4:
            give: ethereal
            lasts: start
            has:
            - {on: targeted, do: cancel}
            - {on: dealing, do: cancel}
- {name: Blur, level: 2, school: illusion, takes: action, concentration: yes, still: yes, lasts: 1 minute, self: yes, inflicts: blurred,
  disadvantage: attacked}
- {name: Burning Hands, level: 1, school: evocation, takes: action, targets: 0, save: dex, half: yes, damage: 3d6 fire, upcast: 1d6}
- name: Call Lightning
  level: 3
  school: conjuration
  takes: action
  concentration: yes
  lasts: 10 minutes
  targets: 0
  choices: [calm, stormy]
  again: yes
  do:
    save: dex
    half: yes
    fail:
    - {damage: 3d10 lightning, upcast: 1d10}
    - {damage: 1d10 lightning, when: chose stormy}
- name: Calm Emotions
  level: 2
  school: enchantment
  takes: action
  concentration: yes
  lasts: 1 minute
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
      else: {give: indifferent, ends: damage}
- {name: Chain Lightning, level: 6, school: evocation, takes: action, targets: 4, save: dex, half: yes, damage: 10d8 lightning}
- name: Charm Monster
  level: 4
  school: enchantment
  takes: action
  lasts: 1 hour
  targets: 1
  do:
    save: wis
    advantage: [in-fight, target enemy]
    fail: {give: charmed, ends: harm}
- name: Charm Person
  level: 1
  school: enchantment
  takes: action
  lasts: 1 hour
  targets: 1
  when: target humanoid
  do:
    save: wis
    advantage: [in-fight, target enemy]
    fail: {give: charmed, ends: harm}
- {name: Chill Touch, level: 0, school: necromancy, takes: action, dispellable: no, targets: 1, attack: spell, damage: 1d10
    necrotic, grows: dice, inflicts: chilled, heals: no, until: giver-end}
- name: Chromatic Orb
  level: 1
  school: evocation
  takes: action
  targets: 1
  choices: [fire, acid, cold, lightning, poison, thunder]
  attack: spell
  ranged: yes
  damage: 3d8 chosen
  upcast: 1d8
  unplayed: the leap on matching dice; cast it with --free
- {name: Circle of Death, level: 6, school: necromancy, takes: action, targets: 0, save: con, half: yes, damage: 8d8 necrotic,
  upcast: 2d8}
- {name: Clairvoyance, level: 3, school: divination, takes: time, concentration: yes, lasts: 10 minutes, unplayed: what is
    seen}
- {name: Clone, level: 8, school: necromancy, takes: time, unplayed: the second body}
- name: Cloudkill
  level: 5
  school: conjuration
  takes: action
  concentration: yes
  lasts: 10 minutes
  targets: 0
  do:
    save: con
    half: yes
    fail: {damage: 5d8 poison, upcast: 1d8}
  area:
    has:
      on: [enter, turn-end]
      once: turn
      do:
        save: con
        half: yes
        fail: {damage: 5d8 poison, upcast: 1d8}
- {name: Color Spray, level: 1, school: illusion, takes: action, dispellable: no, targets: 0, save: con, inflicts: blinded,
  until: giver-end}
- name: Command
  level: 1
  school: enchantment
  takes: action
  still: yes
  dispellable: no
  targets: 1
  choices: [halt, approach, drop, flee, grovel]
  do:
    save: wis
    fail:
      give: commanded
      lasts: end
      has:
      - when: [in-fight, own-turn, not chose other]
        cannot: [attack, cast]
      - on: turn-start
        when: chose grovel
        do: {give: prone}
- {name: Commune, level: 5, school: divination, takes: time, lasts: 1 minute, unplayed: what is learnt}
- {name: Commune with Nature, level: 5, school: divination, takes: time, unplayed: what is learnt}
- {name: Comprehend Languages, level: 1, school: divination, takes: action, lasts: 1 hour, unplayed: what is understood}
- {name: Compulsion, level: 4, school: enchantment, takes: action, concentration: yes, lasts: 1 minute, targets: 0, save: wis,
  inflicts: charmed, repeat: yes}
- {name: Cone of Cold, level: 5, school: evocation, takes: action, targets: 0, save: con, half: yes, damage: 8d8 cold, upcast: 1d8}
- name: Confusion
  level: 4
  school: enchantment
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 0
  do:
    save: wis
    fail:
      give: confused
      repeat: yes
      cannot: react
      has:
      - on: turn-start
        do:
          roll: 1d10
          results:
            1:
              give: wandering
              lasts: this-turn
              has:
                when: own-turn
                cannot: [attack, cast]
            2:
              give: dazed
              lasts: this-turn
              cannot: move
              has:
                when: own-turn
                cannot: [attack, cast]
            7: {give: lashing out at random, lasts: this-turn, cannot: cast}
            9: []
      - on: turn-start
        do: {spend: bonus}
- name: Conjure Animals
  level: 3
  school: conjuration
  takes: action
  concentration: yes
  lasts: 10 minutes
  targets: 0
  area:
    has:
    - on: save
      when: [str, self giver]
      do: advantage
    - on: [enter, turn-end]
      once: turn
      when: not self giver-ally
      do:
        save: dex
        fail: {damage: 3d10 slashing, upcast: 1d10}
- name: Conjure Celestial
  level: 7
  school: conjuration
  takes: action
  concentration: yes
  lasts: 10 minutes
  targets: 0
  do:
  - {heal: 4d12 + spell-mod, upcast: 1d12, when: target giver-ally}
  - save: dex
    half: yes
    when: not target giver-ally
    fail: {damage: 6d12 radiant, upcast: 1d12}
  area:
    has:
      on: [enter, turn-end]
      once: turn
      do:
      - {heal: 4d12 + spell-mod, upcast: 1d12, when: target giver-ally}
      - save: dex
        half: yes
        when: not target giver-ally
        fail: {damage: 6d12 radiant, upcast: 1d12}
- name: Conjure Elemental
  level: 5
  school: conjuration
  takes: action
  concentration: yes
  lasts: 10 minutes
  targets: 0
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
          - on: gained
            when: [status restrained, count = 0]
            do: {count: 1}
          - on: turn-start
            do:
              save: dex
              success: end
              fail: {damage: 4d8 chosen, upcast: 1d8}
          - on: ended
            do: {count: -count}
- name: Conjure Fey
  level: 6
  school: conjuration
  takes: action
  concentration: yes
  lasts: 10 minutes
  targets: 1
  again: yes
  again-takes: bonus
  do:
    attack: spell
    hit:
    - {damage: 3d12 psychic + spell-mod, upcast: 1d12}
    - {give: frightened, lasts: giver-start}
- name: Conjure Minor Elementals
  level: 4
  school: conjuration
  takes: action
  concentration: yes
  lasts: 10 minutes
  targets: 0
  choices: [fire, acid, cold, lightning]
  area:
    has:
      on: was-hit
      when: other giver
      do: {damage: 2d8 chosen, upcast: 1d8}
- name: Conjure Woodland Beings
  level: 4
  school: conjuration
  takes: action
  concentration: yes
  lasts: 10 minutes
  targets: 0
  area:
    has:
      on: [enter, turn-end]
      once: turn
      when: not self giver-ally
      do:
        save: wis
        half: yes
        fail: {damage: 5d8 force, upcast: 1d8}
- name: Contact Other Plane
  level: 5
  school: divination
  takes: time
  still: yes
  lasts: 1 minute
  self: yes
  dc: 15
  do:
    save: int
    fail:
    - {damage: 6d6 psychic}
    - give: insane
      with: incapacitated
      lasts: ever
      has: {on: long-rest, do: end}
- name: Contagion
  level: 5
  school: necromancy
  takes: action
  lasts: 7 days
  targets: 1
  choices: [str, dex, con, int, wis, cha]
  unplayed: the save against being cured
  do:
    save: con
    fail:
    - {damage: 11d8 necrotic}
    - give: poisoned
      counts-as: diseased
      count: 0
      has:
      - has:
        - on: turn-end
          when: failures < 3
          do:
            save: con
            success: {count: 1, of: successes}
            fail: {count: 1, of: failures}
        - {on: turn-end, when: successes >= 3, do: end}
      - {on: save, when: chosen, do: disadvantage}
- {name: Contingency, level: 6, school: abjuration, takes: time, lasts: 10 days, unplayed: the stored spell; cast it with
    --free}
- {name: Continual Flame, level: 2, school: evocation, takes: action, unplayed: the light}
- name: Control Water
  level: 4
  school: transmutation
  takes: action
  concentration: yes
  lasts: 10 minutes
  targets: 0
  area:
    has:
    - on: enter
      once: turn
      do:
        save: str
        half: yes
        fail: {damage: 2d8 bludgeoning}
    - on: turn-end
      do:
        save: str
        half: yes
        fail: {damage: 2d8 bludgeoning}
- {name: Control Weather, level: 8, school: transmutation, takes: time, concentration: yes, lasts: 8 hours, unplayed: the
    weather}
- name: Counterspell
  level: 3
  school: abjuration
  takes: reaction
  silent: yes
  on: use
  whose: enemy
  when: spell
  optional: yes
  do:
    save: con
    fail:
    - cancel
    - {regain: slot}
- {name: Create Food and Water, level: 3, school: conjuration, takes: action, unplayed: what is made}
- {name: Create Undead, level: 6, school: necromancy, takes: time, unplayed: the creatures; bring them in with add}
- {name: Create or Destroy Water, level: 1, school: transmutation, takes: action, unplayed: what is made}
- {name: Creation, level: 5, school: illusion, takes: time, unplayed: what is made}
- {name: Cure Wounds, level: 1, school: abjuration, takes: action, targets: 1, heal: 2d8, adds-mod: yes, upcast: 2d8}
- {name: Dancing Lights, level: 0, school: illusion, takes: action, concentration: yes, lasts: 1 minute, unplayed: the light}
- {name: Darkness, level: 2, school: evocation, takes: action, concentration: yes, still: yes, lasts: 10 minutes, unplayed: who
    can see whom}
- {name: Darkvision, level: 2, school: transmutation, takes: action, lasts: 8 hours, targets: 1, inflicts: seeing in the dark,
  unplayed: what is seen}
- {name: Daylight, level: 3, school: evocation, takes: action, lasts: 1 hour, unplayed: the light}
- name: Death Ward
  level: 4
  school: abjuration
  takes: action
  lasts: 8 hours
  targets: 1
  do:
    give: death-warded
    has:
    - on: dropping
      do:
      - {survive: 1}
      - end
    - on: gaining
      when: status dead
      do: [cancel, end]
- name: Delayed Blast Fireball
  level: 7
  school: evocation
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 0
  again-takes: free
  do:
  - give: holding a blast
    to: self
    count: 0
    has:
      on: turn-end
      do: {count: 1}
  - do:
    - save: dex
      half: yes
      fail:
      - {damage: 12d6 fire, upcast: 1d6}
      - {damage: 1d6 fire, times: count, when: count > 0}
    - {end: spell, to: self}
  again:
    do:
    - save: dex
      half: yes
      fail:
      - {damage: 12d6 fire, upcast: 1d6}
      - {damage: 1d6 fire, times: count, when: count > 0}
    - {end: spell, to: self}
- {name: Demiplane, level: 8, school: conjuration, takes: action, silent: yes, lasts: 1 hour, unplayed: the place}
- {name: Detect Evil and Good, level: 1, school: divination, takes: action, concentration: yes, lasts: 10 minutes, unplayed: what
    is learnt}
- {name: Detect Magic, level: 1, school: divination, takes: action, concentration: yes, lasts: 10 minutes, unplayed: what
    is learnt}
- {name: Detect Poison and Disease, level: 1, school: divination, takes: action, concentration: yes, lasts: 10 minutes, unplayed: what
    is learnt}
- name: Detect Thoughts
  level: 2
  school: divination
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 1
  again:
    save: wis
    success: {end: spell, to: self}
  unplayed: what is learnt
- {name: Dimension Door, level: 4, school: conjuration, takes: action, still: yes, unplayed: the journey and any mishap}
- {name: Disguise Self, level: 1, school: illusion, takes: action, lasts: 1 hour, self: yes, inflicts: disguised, unplayed: the
    illusion}
- name: Disintegrate
  level: 6
  school: transmutation
  takes: action
  targets: 1
  do:
    save: dex
    fail:
    - {damage: 10d6+40 force, upcast: 3d6}
    - {become: dead, when: target down}
- name: Dispel Evil and Good
  level: 5
  school: abjuration
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 1
  choices: [break, dismiss]
  do:
    give: warded
    to: self
    has: {on: attacked, when: other celestial or other elemental or other fey or other fiend or other undead, do: disadvantage}
  again:
  - end: [charmed, frightened, possessed]
    when: chose break
  - attack: spell
    when: [chose dismiss, target celestial or target elemental or target fey or target fiend or target undead]
    hit:
      save: cha
      fail:
        give: banished
        lasts: ever
        outlasts: yes
        has:
        - {on: targeted, do: cancel}
        - {on: dealing, do: cancel}
  - {end: spell, to: self}
- name: Dispel Magic
  level: 3
  school: abjuration
  takes: action
  targets: 1
  choices: [on them, kept up by them]
  do:
    dispel: slot
    when: chose on them
    else: {dispel: slot, kept-up: yes}
- name: Dissonant Whispers
  level: 1
  school: enchantment
  takes: action
  still: yes
  targets: 1
  do:
    save: wis
    half: yes
    fail:
    - {damage: 3d6 psychic, upcast: 1d6}
    - {spend: reaction, when: not target used reaction}
- {name: Divination, level: 4, school: divination, takes: action, unplayed: what is learnt}
- {name: Divine Favor, level: 1, school: transmutation, takes: bonus, lasts: 1 minute, self: yes, inflicts: favored, damage-bonus: 1d4
    radiant, weapons-only: yes}
- name: Divine Smite
  level: 1
  school: evocation
  takes: bonus
  still: yes
  on: hit
  when: [melee, weapon]
  optional: yes
  once: action
  do:
  - {damage: 2d8 radiant, upcast: 1d8}
  - {damage: 1d8 radiant, when: target fiend or target undead}
- name: Divine Word
  level: 7
  school: evocation
  takes: bonus
  still: yes
  dispellable: no
  targets: 0
  do:
    save: cha
    fail:
    - {become: dead, when: target-hits <= 20}
    - give: stunned
      with: [blinded, deafened]
      lasts: 1 hour
      when: target-hits <= 30
    - give: blinded
      with: deafened
      lasts: 10 minutes
      when: [target-hits > 30, target-hits <= 40]
    - give: deafened
      lasts: 1 minute
      when: [target-hits > 40, target-hits <= 50]
    - give: banished
      lasts: 24 hours
      when: target celestial or target elemental or target fey or target fiend
      has:
      - {on: targeted, do: cancel}
      - {on: dealing, do: cancel}
- name: Dominate Beast
  level: 4
  school: enchantment
  takes: action
  concentration: yes
  lasts: {4: 1 minute, 5: 10 minutes, 6: 1 hour, 7: 8 hours}
  targets: 1
  when: target beast
  do:
    save: wis
    advantage: [in-fight, target enemy]
    fail:
      give: charmed
      has:
        on: damaged
        do: {save: wis, success: end}
- name: Dominate Monster
  level: 8
  school: enchantment
  takes: action
  concentration: yes
  lasts: {8: 1 hour, 9: 8 hours}
  targets: 1
  do:
    save: wis
    advantage: [in-fight, target enemy]
    fail:
      give: charmed
      has:
        on: damaged
        do: {save: wis, success: end}
- name: Dominate Person
  level: 5
  school: enchantment
  takes: action
  concentration: yes
  lasts: {5: 1 minute, 6: 10 minutes, 7: 1 hour, 8: 8 hours}
  targets: 1
  when: target humanoid
  do:
    save: wis
    advantage: [in-fight, target enemy]
    fail:
      give: charmed
      has:
        on: damaged
        do: {save: wis, success: end}
- name: Dragon's Breath
  level: 2
  school: transmutation
  takes: bonus
  concentration: yes
  lasts: 1 minute
  targets: 1
  choices: [fire, acid, cold, lightning, poison]
  do:
    give: breathing like a dragon
    has:
      name: Exhale
      takes: action
      targets: 0
      do:
        save: dex
        half: yes
        fail: {damage: 3d6 chosen, upcast: 1d6}
- {name: Dream, level: 5, school: illusion, takes: time, lasts: 8 hours, targets: 1, save: wis, damage: 3d6 psychic, unplayed: the
    lost rest}
- {name: Druidcraft, level: 0, school: transmutation, takes: action, unplayed: the trick}
- name: Earthquake
  level: 8
  school: transmutation
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 0
  area: yes
  unplayed: fissures and falling buildings
  do:
  - save: dex
    fail:
    - {give: prone}
    - {end: concentration}
  - give: shaking the earth
    to: self
    has:
      on: turn-end
      do:
        inside:
          save: dex
          fail:
          - {give: prone}
          - {end: concentration}
  again:
    save: dex
    fail:
    - {give: prone}
    - {end: concentration}
- {name: Eldritch Blast, level: 0, school: evocation, takes: action, targets: 1, attack: spell, ranged: yes, damage: 1d10
    force, shots: 1, grows: shots}
- {name: Elementalism, level: 0, school: transmutation, takes: action, unplayed: the trick}
- name: Enhance Ability
  level: 2
  school: transmutation
  takes: action
  concentration: yes
  lasts: 1 hour
  targets: 1
  choices: [str, dex, int, wis, cha]
  do:
    give: enhanced
    has: {on: check, when: chosen, do: advantage}
- name: Enlarge/Reduce
  level: 2
  school: transmutation
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 1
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
        has:
          on: dealing
          when: weapon
          do: {reduce: 1d4, least: 1}
- name: Ensnaring Strike
  level: 1
  school: conjuration
  takes: bonus
  concentration: yes
  still: yes
  lasts: 1 minute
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
      has:
        on: turn-start
        do: {damage: 1d6 piercing, upcast: 1d6}
- {name: Entangle, level: 1, school: conjuration, takes: action, concentration: yes, lasts: 1 minute, targets: 0, when: not
    target self, save: str, inflicts: restrained, escape: dc, escape-by: athletics}
- name: Enthrall
  level: 2
  school: enchantment
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 0
  when: not in-fight or target ally
  do:
    save: wis
    fail:
      give: enthralled
      has:
        on: check
        when: perception
        do: {bonus: -10}
- name: Etherealness
  level: 7
  school: conjuration
  takes: action
  lasts: 8 hours
  targets: 1
  do:
    give: ethereal
    has:
    - {on: targeted, do: cancel}
    - {on: dealing, do: cancel}
- {name: Expeditious Retreat, level: 1, school: transmutation, takes: bonus, concentration: yes, lasts: 10 minutes, self: yes,
  inflicts: fleet, unplayed: the movement}
- name: Eyebite
  level: 6
  school: necromancy
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 1
  choices: [asleep, panicked, sickened]
  again: yes
  do:
    save: wis
    once: yes
    fail:
    - {give: unconscious, counts-as: asleep, ends: damage, when: chose asleep}
    - {give: frightened, when: chose panicked}
    - {give: poisoned, when: chose sickened}
- {name: Fabricate, level: 4, school: transmutation, takes: time, unplayed: what is made}
- {name: Faerie Fire, level: 1, school: evocation, takes: action, concentration: yes, still: yes, lasts: 1 minute, targets: 0,
  save: dex, inflicts: outlined, advantage: attacked, immune: invisible}
- {name: Faithful Hound, level: 4, school: conjuration, takes: action, lasts: 8 hours, targets: 1, save: dex, damage: 4d8
    force, again: yes, again-takes: free}
- {name: False Life, level: 1, school: necromancy, takes: action, self: yes, temp: 2d4+4, upcast: 5}
- {name: Fear, level: 3, school: illusion, takes: action, concentration: yes, lasts: 1 minute, targets: 0, save: wis, inflicts: frightened,
  escape: dc, escape-by: wis-save}
- {name: Feather Fall, level: 1, school: transmutation, takes: reaction, still: yes, lasts: 1 minute, targets: 5, inflicts: falling
    slowly, unplayed: the fall}
- {name: Find Familiar, level: 1, school: conjuration, takes: time, unplayed: the creatures; bring them in with add}
- {name: Find Steed, level: 2, school: conjuration, takes: action, unplayed: the creatures; bring them in with add}
- {name: Find Traps, level: 2, school: divination, takes: action, unplayed: what is learnt}
- {name: Find the Path, level: 6, school: divination, takes: time, concentration: yes, lasts: 1 day, unplayed: what is learnt}
- {name: Finger of Death, level: 7, school: necromancy, takes: action, targets: 1, save: con, half: yes, damage: 7d8+30 necrotic,
  unplayed: what rises from the slain}
- {name: Fire Bolt, level: 0, school: evocation, takes: action, targets: 1, attack: spell, ranged: yes, damage: 1d10 fire,
  grows: dice}
- name: Fire Shield
  level: 4
  school: evocation
  takes: action
  lasts: 10 minutes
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
      do:
        damage: 2d8 fire
        when: chose warm
        else: {damage: 2d8 cold}
- {name: Fire Storm, level: 7, school: evocation, takes: action, targets: 0, save: dex, half: yes, damage: 7d10 fire}
- {name: Fireball, level: 3, school: evocation, takes: action, targets: 0, save: dex, half: yes, damage: 8d6 fire, upcast: 1d6}
- name: Flame Blade
  level: 2
  school: evocation
  takes: bonus
  concentration: yes
  lasts: 10 minutes
  targets: 1
  again-takes: action
  again:
    attack: spell
    hit: {damage: 3d6 fire + spell-mod, upcast: 1d6}
  do:
    do:
    - {spend: action, to: self}
    - attack: spell
      hit: {damage: 3d6 fire + spell-mod, upcast: 1d6}
- {name: Flame Strike, level: 5, school: evocation, takes: action, targets: 0, save: dex, half: yes, damage: 5d6 fire + 5d6
    radiant, upcast: 1d6 fire + 1d6 radiant}
- name: Flaming Sphere
  level: 2
  school: conjuration
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 0
  again-takes: bonus
  area:
    has:
      on: turn-end
      do:
        save: dex
        half: yes
        fail: {damage: 2d6 fire, upcast: 1d6}
- name: Flesh to Stone
  level: 6
  school: transmutation
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 1
  do:
    save: con
    when: not target construct
    fail:
      give: restrained
      count: 0
      has:
      - has:
        - on: turn-end
          when: failures < 3
          do:
            save: con
            success: {count: 1, of: successes}
            fail: {count: 1, of: failures}
        - {on: turn-end, when: successes >= 3, do: end}
      - on: turn-end
        when: [failures >= 3, not self is petrified]
        do: {give: petrified, during: restrained}
      - on: ended
        when: [expired, failures >= 3]
        do: {give: petrified, lasts: ever, outlasts: yes}
    success: {give: rooted, lasts: giver-start, cannot: move, outlasts: yes}
    else: {give: rooted, lasts: giver-start, cannot: move, outlasts: yes}
- {name: Floating Disk, level: 1, school: conjuration, takes: action, lasts: 1 hour, unplayed: what is made}
- {name: Fly, level: 3, school: transmutation, takes: action, concentration: yes, lasts: 10 minutes, targets: 1, inflicts: flying,
  unplayed: the movement}
- {name: Fog Cloud, level: 1, school: conjuration, takes: action, concentration: yes, lasts: 1 hour, unplayed: who can see
    whom}
- name: Forbiddance
  level: 6
  school: abjuration
  takes: time
  lasts: 1 day
  targets: 0
  choices: [radiant, necrotic]
  area:
    has:
    - on: enter
      once: turn
      when: self aberration or self celestial or self elemental or self fey or self fiend or self undead
      do: {damage: 5d10 chosen}
    - on: turn-end
      when: self aberration or self celestial or self elemental or self fey or self fiend or self undead
      do: {damage: 5d10 chosen}
- {name: Forcecage, level: 7, school: evocation, takes: action, concentration: yes, lasts: 1 hour, dispellable: no, targets: 0,
  inflicts: caged, unplayed: the barrier}
- name: Foresight
  level: 9
  school: divination
  takes: time
  lasts: 8 hours
  targets: 1
  do:
    give: foreseeing
    sole: yes
    advantage: [attack, save, check]
    disadvantage: attacked
- name: Freedom of Movement
  level: 4
  school: abjuration
  takes: action
  lasts: 1 hour
  targets: 1
  do:
    give: unhindered
    has:
    - on: gaining
      when: [magical, status paralyzed or status restrained]
      do: cancel
    - name: Slip Free
      self: yes
      takes: free
      do:
        end: [grappled, restrained]
- {name: Freezing Sphere, level: 6, school: evocation, takes: action, targets: 0, save: con, half: yes, damage: 10d6 cold,
  upcast: 1d6}
- name: Gaseous Form
  level: 3
  school: transmutation
  takes: action
  concentration: yes
  lasts: 1 hour
  targets: 1
  do:
    give: gaseous
    resist: [bludgeoning, piercing, slashing]
    immune: prone
    advantage: [str-save, dex-save, con-save]
    cannot: [attack, cast]
    has: {on: dropping, do: end}
- {name: Gate, level: 9, school: conjuration, takes: action, concentration: yes, lasts: 1 minute, unplayed: the journey}
- name: Geas
  level: 5
  school: enchantment
  takes: time
  still: yes
  lasts: {5: 30 days, 7: 365 days, 9: ever}
  targets: 1
  again-takes: free
  do:
    save: wis
    fail: {give: charmed, counts-as: cursed}
  again:
    when: [target is charmed, not target is chastened]
    do:
    - {damage: 5d10 psychic}
    - {give: chastened, lasts: 1 day}
- {name: Gentle Repose, level: 2, school: necromancy, takes: action, lasts: 10 days, unplayed: the keeping of the body}
- {name: Giant Insect, level: 4, school: conjuration, takes: action, concentration: yes, lasts: 10 minutes, unplayed: the
    creatures; bring them in with add}
- name: Glibness
  level: 8
  school: enchantment
  takes: action
  still: yes
  lasts: 1 hour
  self: yes
  do:
    give: glib
    has:
      on: rolled
      when: [check, cha]
      do: {least-face: 15}
- name: Globe of Invulnerability
  level: 6
  school: abjuration
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 0
  aura:
    has:
      on: targeted
      when: [spell, move-level < slot, not other is in Globe of Invulnerability]
      do: cancel
- name: Glyph of Warding
  level: 3
  school: abjuration
  takes: time
  targets: 0
  choices: [fire, acid, cold, lightning, thunder]
  again: yes
  again-takes: free
  unplayed: a stored spell
  do:
    do:
    - save: dex
      half: yes
      fail: {damage: 5d8 chosen, upcast: 1d8}
    - {end: spell, to: self}
- name: Goodberry
  level: 1
  school: conjuration
  takes: action
  lasts: 24 hours
  targets: 1
  again-takes: bonus
  do: {give: carrying berries, to: self, sole: yes, count: 10}
  again:
  - {heal: 1}
  - {count: -1}
  - {end: spell, when: count <= 0}
- name: Grease
  level: 1
  school: conjuration
  takes: action
  lasts: 1 minute
  targets: 0
  do:
    save: dex
    fail: {give: prone}
  area:
    has:
      on: [enter, turn-end]
      when: not self is prone
      do:
        save: dex
        fail: {give: prone}
- {name: Greater Invisibility, level: 4, school: illusion, takes: action, concentration: yes, lasts: 1 minute, targets: 1,
  inflicts: invisible}
- name: Greater Restoration
  level: 5
  school: abjuration
  takes: action
  targets: 1
  choices: [worst, condition, curse, exhaustion, scores, maximum]
  do:
    end: [petrified, charmed, feebleminded, befuddled, insane]
    first: yes
    when: [chose condition or chose worst, target is petrified or target is charmed or target is feebleminded or target is
        befuddled or target is insane]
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
- name: Guardian of Faith
  level: 4
  school: conjuration
  takes: action
  still: yes
  lasts: 8 hours
  targets: 0
  do: {give: guarded, to: self, sole: yes, count: 0}
  area:
    has:
      on: [enter, turn-start]
      once: turn
      when: not self giver-ally
      do:
        save: dex
        half: yes
        fail:
        - {damage: 20 radiant}
        - do:
          - {count: dealt}
          - {end: spell, when: count >= 60}
        success:
          do:
          - {count: dealt}
          - {end: spell, when: count >= 60}
- {name: Guards and Wards, level: 6, school: abjuration, takes: time, lasts: 24 hours, unplayed: the wards}
- name: Guidance
  level: 0
  school: divination
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 1
  choices: [any, acrobatics, animal handling, arcana, athletics, deception, history, insight, intimidation, investigation,
    medicine, nature, perception, performance, persuasion, religion, sleight of hand, stealth, survival]
  do:
    give: guided
    has:
      on: check
      when: [chose any or chosen, not initiative]
      do: {bonus: 1d4}
- {name: Guiding Bolt, level: 1, school: evocation, takes: action, lasts: 1 round, targets: 1, attack: spell, ranged: yes,
  damage: 4d6 radiant, upcast: 1d6, inflicts: glimmering, advantage: attacked, until: giver-end, ends: used}
- name: Gust of Wind
  level: 2
  school: evocation
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 0
  again-takes: bonus
  do:
    save: str
    fail: {push: 15}
  area:
    has:
      on: turn-end
      do:
        save: str
        fail: {push: 15}
- name: Hallow
  level: 5
  school: abjuration
  takes: time
  targets: 0
  unplayed: the effect that is bound to it
  area:
    has:
      on: gaining
      when: [status charmed or status frightened or status possessed, other aberration or other celestial or other elemental
          or other fey or other fiend or other undead]
      do: cancel
- {name: Hallucinatory Terrain, level: 4, school: illusion, takes: time, lasts: 24 hours, unplayed: the illusion}
- name: Harm
  level: 6
  school: necromancy
  takes: action
  targets: 1
  do:
    save: con
    half: yes
    fail:
    - {damage: 14d6 necrotic}
    - {drain: necrotic, spares: yes}
- name: Haste
  level: 3
  school: transmutation
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 1
  do:
    give: hasted
    ac-bonus: 2
    advantage: dex-save
    extra-actions: 1
    has:
      on: ended
      when: in-fight
      do: {give: lethargic, with: incapacitated, lasts: end, outlasts: yes, cannot: move}
- name: Heal
  level: 6
  school: abjuration
  takes: action
  targets: 1
  do:
  - {heal: 70, upcast: 10}
  - end: [blinded, deafened, poisoned, befuddled]
- {name: Healing Word, level: 1, school: abjuration, takes: bonus, still: yes, targets: 1, heal: 2d4, adds-mod: yes, upcast: 2d4}
- name: Heat Metal
  level: 2
  school: transmutation
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 1
  choices: [worn, held]
  again: yes
  again-takes: bonus
  do:
  - {damage: 2d8 fire, upcast: 1d8}
  - save: con
    success:
      give: scorched
      lasts: giver-start
      disadvantage: [attack, check]
    fail:
      give: disarmed
      lasts: giver-start
      when: chose held
      else:
        give: scorched
        lasts: giver-start
        disadvantage: [attack, check]
- name: Hellish Rebuke
  level: 1
  school: evocation
  takes: reaction
  on: damaged
  when: other enemy or other ally
  optional: yes
  do:
    save: dex
    to: other
    half: yes
    fail: {damage: 2d10 fire, upcast: 1d10}
- name: Heroes' Feast
  level: 6
  school: conjuration
  takes: time
  lasts: 1 day
  dispellable: no
  targets: 12
  do:
    give: feasted
    count: 2d10
    hp-bonus: count
    resist: poison
    immune: [poisoned, frightened]
- name: Heroism
  level: 1
  school: enchantment
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 1
  do:
    give: heroic
    immune: frightened
    has:
      on: turn-start
      do: {temp: spell-mod}
- name: Hex
  level: 1
  school: enchantment
  takes: bonus
  concentration: yes
  lasts: {1: 1 hour, 2: 4 hours, 3: 8 hours, 5: 24 hours}
  targets: 1
  choices: [str, dex, con, int, wis, cha]
  again: yes
  do:
    give: hexed
    sole: yes
    counts-as: cursed
    has:
    - on: was-hit
      when: other giver
      do: {damage: 1d6 necrotic}
    - {on: check, when: chosen, do: disadvantage}
- name: Hideous Laughter
  level: 1
  school: enchantment
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 1
  do:
    save: wis
    fail:
      give: incapacitated
      with: prone
      repeat: yes
      cannot: stand
      has:
        on: damaged
        do: {save: wis, advantage: yes, success: end}
- {name: Hold Monster, level: 5, school: enchantment, takes: action, concentration: yes, lasts: 1 minute, targets: 1, save: wis,
  inflicts: paralyzed, repeat: yes}
- {name: Hold Person, level: 2, school: enchantment, takes: action, concentration: yes, lasts: 1 minute, targets: 1, save: wis,
  inflicts: paralyzed, repeat: yes, only: humanoid}
- name: Holy Aura
  level: 8
  school: abjuration
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 0
  aura:
    advantage: save
    disadvantage: attacked
    has:
      on: was-hit
      when: [melee, other fiend or other undead]
      do:
        save: con
        to: other
        fail: {give: blinded, lasts: end}
- name: Hunter's Mark
  level: 1
  school: divination
  takes: bonus
  concentration: yes
  still: yes
  lasts: {1: 1 hour, 3: 8 hours, 5: 24 hours}
  targets: 1
  again: yes
  do:
    give: marked
    sole: yes
    has:
      on: was-hit
      when: other giver
      do:
        damage: 1d10 force
        when: giver has Foe Slayer
        else: {damage: 1d6 force}
- name: Hypnotic Pattern
  level: 3
  school: illusion
  takes: action
  concentration: yes
  silent: yes
  lasts: 1 minute
  targets: 0
  when: not target is blinded
  save: wis
  inflicts: [charmed, incapacitated]
  cannot: move
  ends: damage
- name: Ice Knife
  level: 1
  school: conjuration
  takes: action
  silent: yes
  targets: 0
  do:
  - attack: spell
    ranged: yes
    first: yes
    hit: {damage: 1d10 piercing}
  - save: dex
    fail: {damage: 2d6 cold, upcast: 1d6, die: save-damage}
- {name: Ice Storm, level: 4, school: evocation, takes: action, targets: 0, save: dex, half: yes, damage: 2d10 bludgeoning
    + 4d6 cold, upcast: 1d10 bludgeoning}
- {name: Identify, level: 1, school: divination, takes: time, unplayed: what is learnt}
- {name: Illusory Script, level: 1, school: illusion, takes: time, silent: yes, lasts: 10 days, unplayed: the illusion}
- name: Imprisonment
  level: 9
  school: abjuration
  takes: time
  dispellable: no
  targets: 1
  unplayed: dispelling it with a slot of level 9
  choices: [chaining, burial, hedged prison, minimus containment, slumber]
  do:
    save: wis
    once: yes
    fail:
    - {give: restrained, when: chose chaining}
    - {give: unconscious, when: chose slumber}
    - give: imprisoned
      has:
      - {on: targeted, do: cancel}
      - {on: dealing, do: cancel}
      when: [not chose chaining, not chose slumber]
- name: Incendiary Cloud
  level: 8
  school: conjuration
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 0
  do:
    save: dex
    half: yes
    fail: {damage: 10d8 fire}
  area:
    has:
      on: [enter, turn-end]
      once: turn
      do:
        save: dex
        half: yes
        fail: {damage: 10d8 fire}
- {name: Inflict Wounds, level: 1, school: necromancy, takes: action, targets: 1, save: con, half: yes, damage: 2d10 necrotic,
  upcast: 1d10}
- name: Insect Plague
  level: 5
  school: conjuration
  takes: action
  concentration: yes
  lasts: 10 minutes
  targets: 0
  do:
    save: con
    half: yes
    fail: {damage: 4d10 piercing, upcast: 1d10}
  area:
    has:
      on: [enter, turn-end]
      once: turn
      do:
        save: con
        half: yes
        fail: {damage: 4d10 piercing, upcast: 1d10}
- {name: Instant Summons, level: 6, school: conjuration, takes: time, unplayed: the fetching}
- name: Invisibility
  level: 2
  school: illusion
  takes: action
  concentration: yes
  lasts: 1 hour
  targets: 1
  do:
    give: invisible
    ends: [attack, cast]
    has: {on: dealt, do: end}
- name: Irresistible Dance
  level: 6
  school: enchantment
  takes: action
  concentration: yes
  still: yes
  lasts: 1 minute
  targets: 1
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
- {name: Jump, level: 1, school: transmutation, takes: bonus, lasts: 1 minute, targets: 1, inflicts: leaping, unplayed: the
    movement}
- {name: Knock, level: 2, school: transmutation, takes: action, still: yes, unplayed: the lock}
- {name: Legend Lore, level: 5, school: divination, takes: time, unplayed: what is learnt}
- name: Lesser Restoration
  level: 2
  school: abjuration
  takes: bonus
  targets: 1
  choices: [worst, paralyzed, blinded, poisoned, deafened]
  do:
  - end: [paralyzed, blinded, poisoned, deafened]
    first: yes
    when: chose worst
  - do:
    - {end: paralyzed, when: chose paralyzed}
    - {end: blinded, when: chose blinded}
    - {end: poisoned, when: chose poisoned}
    - {end: deafened, when: chose deafened}
- name: Levitate
  level: 2
  school: transmutation
  takes: action
  concentration: yes
  lasts: 10 minutes
  targets: 1
  do:
    save: con
    fails: target ally
    fail: {give: levitating}
- {name: Light, level: 0, school: evocation, takes: action, still: yes, lasts: 1 hour, unplayed: the light}
- {name: Lightning Bolt, level: 3, school: evocation, takes: action, targets: 0, save: dex, half: yes, damage: 8d6 lightning,
  upcast: 1d6}
- {name: Locate Animals or Plants, level: 2, school: divination, takes: action, unplayed: what is learnt}
- {name: Locate Creature, level: 4, school: divination, takes: action, concentration: yes, lasts: 1 hour, unplayed: what is
    learnt}
- {name: Locate Object, level: 2, school: divination, takes: action, concentration: yes, lasts: 10 minutes, unplayed: what
    is learnt}
- {name: Longstrider, level: 1, school: transmutation, takes: action, lasts: 1 hour, targets: 1, inflicts: long-striding,
  unplayed: the movement}
- name: Mage Armor
  level: 1
  school: abjuration
  takes: action
  lasts: 8 hours
  targets: 1
  when: not target armored
  do:
    give: mage-armored
    has: {when: not self armored, ac: 13 + dex}
- {name: Mage Hand, level: 0, school: conjuration, takes: action, lasts: 1 minute, unplayed: the hand}
- name: Magic Circle
  level: 3
  school: abjuration
  takes: time
  lasts: {3: 1 hour, 4: 2 hours, 5: 3 hours, 6: 4 hours, 7: 5 hours, 8: 6 hours, 9: 7 hours}
  targets: 0
  choices: [all, celestial, elemental, fey, fiend, undead]
  area:
    has:
    - on: attacked
      when: [other celestial or other elemental or other fey or other fiend or other undead, chose all or other chosen]
      do: disadvantage
    - on: gaining
      when: [status charmed or status frightened or status possessed, other celestial or other elemental or other fey or other
          fiend or other undead, chose all or other chosen]
      do: cancel
- {name: Magic Jar, level: 6, school: necromancy, takes: time, targets: 1, save: cha, once: yes, only: humanoid, inflicts: possessed,
  unplayed: the exchange of bodies}
- {name: Magic Missile, level: 1, school: evocation, takes: action, targets: 1, damage: 1d4+1 force, shots: 3, upcast: 1}
- {name: Magic Mouth, level: 2, school: illusion, takes: time, unplayed: the message}
- name: Magic Weapon
  level: 2
  school: transmutation
  takes: bonus
  lasts: 1 hour
  targets: 1
  choices: [any, Battleaxe, Blowgun, Club, Dagger, Dart, Flail, Glaive, Greataxe, Greatclub, Greatsword, Halberd, Hand Crossbow,
    Handaxe, Heavy Crossbow, Javelin, Lance, Light Crossbow, Light Hammer, Longbow, Longsword, Mace, Maul, Morningstar, Pike,
    Quarterstaff, Rapier, Scimitar, Shortbow, Shortsword, Sickle, Sling, Spear, Trident, War Pick, Warhammer, Whip]
  do:
    give: enchanted
    sole: yes
    has:
    - on: use
      when: [not spell, not unarmed, chose any or chosen]
      do: {counts-as: magical}
    - on: attack
      when: [weapon, not unarmed, chose any or chosen]
      do:
      - bonus: {2: 1, 3: 2, 6: 3}
      - add-damage: {2: 1, 3: 2, 6: 3}
- {name: Magnificent Mansion, level: 7, school: conjuration, takes: time, lasts: 24 hours, unplayed: the place}
- name: Major Image
  level: 3
  school: illusion
  takes: action
  concentration: yes
  lasts: {3: 10 minutes, 4: ever}
  concentration-below: 4
  unplayed: the illusion
- {name: Mass Cure Wounds, level: 5, school: abjuration, takes: action, targets: 6, heal: 5d8, adds-mod: yes, upcast: 1d8}
- name: Mass Heal
  level: 9
  school: abjuration
  takes: action
  targets: 0
  do:
  - {heal: 700, shared: yes}
  - end: [blinded, deafened, poisoned]
- {name: Mass Healing Word, level: 3, school: abjuration, takes: bonus, still: yes, targets: 6, heal: 2d4, adds-mod: yes,
  upcast: 1d4}
- name: Mass Suggestion
  level: 6
  school: enchantment
  takes: action
  still: yes
  lasts: {6: 24 hours, 7: 10 days, 8: 30 days, 9: 366 days}
  targets: 12
  save: wis
  inflicts: charmed
  ends: harm
- name: Maze
  level: 8
  school: conjuration
  takes: action
  concentration: yes
  lasts: 10 minutes
  targets: 1
  do:
    give: in a maze
    escape: 20
    escape-by: investigation
    has:
    - {on: targeted, do: cancel}
    - {on: dealing, do: cancel}
- {name: Meld into Stone, level: 3, school: transmutation, takes: action, lasts: 8 hours, self: yes, inflicts: melded into
    stone, unplayed: the shelter and any harm to the stone}
- {name: Mending, level: 0, school: transmutation, takes: time, unplayed: the repair}
- {name: Message, level: 0, school: transmutation, takes: action, silent: yes, lasts: 1 round, unplayed: the message}
- {name: Meteor Swarm, level: 9, school: evocation, takes: action, targets: 0, save: dex, half: yes, damage: 20d6 fire + 20d6
    bludgeoning}
- name: Mind Blank
  level: 8
  school: abjuration
  takes: action
  lasts: 24 hours
  targets: 1
  inflicts: blank-minded
  immune: [psychic, charmed]
- {name: Mind Spike, level: 2, school: divination, takes: action, concentration: yes, silent: yes, lasts: 1 hour, targets: 1,
  save: wis, half: yes, damage: 3d8 psychic, upcast: 1d8, inflicts: tracked, unplayed: seeing them when invisible}
- {name: Minor Illusion, level: 0, school: illusion, takes: action, silent: yes, lasts: 1 minute, unplayed: the illusion}
- {name: Mirage Arcane, level: 7, school: illusion, takes: time, lasts: 10 days, unplayed: the illusion}
- name: Mirror Image
  level: 2
  school: illusion
  takes: action
  lasts: 1 minute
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
        results:
          3:
          - fail
          - {count: -1}
          - {end: yes, when: count <= 0}
        else:
          roll: 2d6kh1
          when: count = 2
          results:
            3:
            - fail
            - {count: -1}
            - {end: yes, when: count <= 0}
          else:
            roll: 1d6
            results:
              3:
              - fail
              - {count: -1}
              - {end: yes, when: count <= 0}
- name: Mislead
  level: 5
  school: illusion
  takes: action
  concentration: yes
  silent: yes
  lasts: 1 hour
  self: yes
  do:
  - {give: doubled}
  - give: invisible
    ends: [attack, cast]
    has: {on: dealt, do: end}
- {name: Misty Step, level: 2, school: conjuration, takes: bonus, still: yes, unplayed: the movement}
- name: Modify Memory
  level: 5
  school: enchantment
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 1
  do:
    save: wis
    advantage: [in-fight, target enemy]
    fail:
      give: charmed
      with: incapacitated
      ends: damage
      has: {on: targeted, when: spell, do: end}
- name: Moonbeam
  level: 2
  school: evocation
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 0
  do:
    save: con
    half: yes
    fail:
    - {damage: 2d10 radiant, upcast: 1d10}
    - do:
      - {end: form}
      - give: held to their true form
        during: in Moonbeam
        has: {on: gaining, when: status form, do: cancel}
      when: target transformed
  area:
    has:
      on: [enter, turn-end]
      once: turn
      do:
        save: con
        half: yes
        fail:
        - {damage: 2d10 radiant, upcast: 1d10}
        - do:
          - {end: form}
          - give: held to their true form
            during: in Moonbeam
            has: {on: gaining, when: status form, do: cancel}
          when: target transformed
- {name: Move Earth, level: 6, school: transmutation, takes: action, concentration: yes, lasts: 2 hours, unplayed: the change
    to the ground}
- {name: Nondetection, level: 3, school: abjuration, takes: action, lasts: 8 hours, targets: 1, inflicts: undetectable, unplayed: what
    is hidden}
- name: Pass without Trace
  level: 2
  school: abjuration
  takes: action
  concentration: yes
  lasts: 1 hour
  targets: 0
  aura:
    has:
      on: check
      when: stealth
      do: {bonus: 10}
- {name: Passwall, level: 5, school: transmutation, takes: action, lasts: 1 hour, unplayed: the passage}
- name: Phantasmal Force
  level: 2
  school: illusion
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 1
  again-takes: free
  do:
    save: int
    fail:
      give: deluded
      escape: dc
      escape-by: investigation
      has:
        on: ended
        do: {end: spell}
    success: {end: spell, to: self}
  again: {damage: 2d8 psychic, when: target is deluded}
- name: Phantasmal Killer
  level: 4
  school: illusion
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 1
  do:
    save: wis
    half: yes
    fail:
    - {damage: 4d10 psychic, upcast: 1d10}
    - give: haunted
      disadvantage: [attack, check]
      has:
        on: turn-end
        do:
          save: wis
          success: end
          fail: {damage: 4d10 psychic, upcast: 1d10}
- {name: Phantom Steed, level: 3, school: illusion, takes: time, lasts: 1 hour, unplayed: the creatures; bring them in with
    add}
- {name: Planar Ally, level: 6, school: conjuration, takes: time, unplayed: the creatures; bring them in with add}
- name: Planar Binding
  level: 5
  school: abjuration
  takes: time
  lasts: {5: 24 hours, 6: 10 days, 7: 30 days, 8: 180 days, 9: 366 days}
  targets: 1
  when: target celestial or target elemental or target fey or target fiend
  save: cha
  inflicts: bound
- {name: Plane Shift, level: 7, school: conjuration, takes: action, unplayed: the journey}
- {name: Plant Growth, level: 3, school: transmutation, takes: action, unplayed: the change to the ground}
- {name: Poison Spray, level: 0, school: necromancy, takes: action, targets: 1, attack: spell, ranged: yes, damage: 1d12 poison,
  grows: dice}
- name: Polymorph
  level: 4
  school: transmutation
  takes: action
  concentration: yes
  lasts: 1 hour
  targets: 1
  do:
    save: wis
    fails: target ally
    fail:
      transform: polymorphed
      hits: temporary
      kinds: beast
      challenge: target
      cannot: cast
      has: {on: damaged, when: temp = 0, do: end}
- name: Power Word Heal
  level: 9
  school: enchantment
  takes: action
  still: yes
  targets: 1
  do:
  - {heal: target-lost}
  - end: [charmed, frightened, paralyzed, poisoned, stunned]
  - do:
    - {spend: reaction}
    - {end: prone}
    when: [target is prone, not target used reaction]
- name: Power Word Kill
  level: 9
  school: enchantment
  takes: action
  still: yes
  targets: 1
  do:
    become: dead
    when: target-hits <= 100
    else: {damage: 12d12 psychic}
- name: Power Word Stun
  level: 8
  school: enchantment
  takes: action
  still: yes
  dispellable: no
  targets: 1
  do:
    give: stunned
    repeat: con
    when: target-hits <= 150
    else: {give: rooted, lasts: giver-start, cannot: move, outlasts: yes}
- name: Prayer of Healing
  level: 2
  school: abjuration
  takes: time
  still: yes
  dispellable: no
  targets: 5
  when: not target is prayed for
  unplayed: the short rest's benefits
  do:
  - {heal: 2d8, upcast: 1d8}
  - give: prayed for
    has: {on: long-rest, do: end}
- {name: Prestidigitation, level: 0, school: transmutation, takes: action, lasts: 1 hour, unplayed: the trick}
- name: Prismatic Spray
  level: 7
  school: evocation
  takes: action
  dispellable: no
  targets: 0
  do:
    save: dex
    half: yes
    fail:
      roll: 1d8
      results:
        1: {damage: 12d6 fire}
        2: {damage: 12d6 acid}
        3: {damage: 12d6 lightning}
        4: {damage: 12d6 poison}
        5: {damage: 12d6 cold}
        6:
          give: restrained
          lasts: ever
          count: 0
          has:
          - has:
            - on: turn-end
              when: failures < 3
              do:
                save: con
                success: {count: 1, of: successes}
                fail: {count: 1, of: failures}
            - {on: turn-end, when: successes >= 3, do: end}
          - on: turn-end
            when: failures >= 3
            do:
            - {give: petrified, lasts: ever}
            - end
        7:
          give: blinded
          lasts: giver-start
          has:
            on: ended
            do:
              save: wis
              fail:
                give: banished
                lasts: ever
                has:
                - {on: targeted, do: cancel}
                - {on: dealing, do: cancel}
        8:
        - roll: 1d7
          results:
            1: {damage: 12d6 fire}
            2: {damage: 12d6 acid}
            3: {damage: 12d6 lightning}
            4: {damage: 12d6 poison}
            5: {damage: 12d6 cold}
            6:
              give: restrained
              lasts: ever
              count: 0
              has:
              - has:
                - on: turn-end
                  when: failures < 3
                  do:
                    save: con
                    success: {count: 1, of: successes}
                    fail: {count: 1, of: failures}
                - {on: turn-end, when: successes >= 3, do: end}
              - on: turn-end
                when: failures >= 3
                do:
                - {give: petrified, lasts: ever}
                - end
            7:
              give: blinded
              lasts: giver-start
              has:
                on: ended
                do:
                  save: wis
                  fail:
                    give: banished
                    lasts: ever
                    has:
                    - {on: targeted, do: cancel}
                    - {on: dealing, do: cancel}
        - roll: 1d7
          results:
            1: {damage: 12d6 fire}
            2: {damage: 12d6 acid}
            3: {damage: 12d6 lightning}
            4: {damage: 12d6 poison}
            5: {damage: 12d6 cold}
            6:
              give: restrained
              lasts: ever
              count: 0
              has:
              - has:
                - on: turn-end
                  when: failures < 3
                  do:
                    save: con
                    success: {count: 1, of: successes}
                    fail: {count: 1, of: failures}
                - {on: turn-end, when: successes >= 3, do: end}
              - on: turn-end
                when: failures >= 3
                do:
                - {give: petrified, lasts: ever}
                - end
            7:
              give: blinded
              lasts: giver-start
              has:
                on: ended
                do:
                  save: wis
                  fail:
                    give: banished
                    lasts: ever
                    has:
                    - {on: targeted, do: cancel}
                    - {on: dealing, do: cancel}
    success:
      roll: 1d8
      results:
        1: {damage: 12d6 fire}
        2: {damage: 12d6 acid}
        3: {damage: 12d6 lightning}
        4: {damage: 12d6 poison}
        5: {damage: 12d6 cold}
        6: []
        8:
        - roll: 1d7
          results:
            1: {damage: 12d6 fire}
            2: {damage: 12d6 acid}
            3: {damage: 12d6 lightning}
            4: {damage: 12d6 poison}
            5: {damage: 12d6 cold}
            6: []
        - roll: 1d7
          results:
            1: {damage: 12d6 fire}
            2: {damage: 12d6 acid}
            3: {damage: 12d6 lightning}
            4: {damage: 12d6 poison}
            5: {damage: 12d6 cold}
            6: []
- name: Prismatic Wall
  level: 9
  school: abjuration
  takes: action
  lasts: 10 minutes
  targets: 0
  again-takes: free
  unplayed: the breaking of its layers
  area:
    has:
      on: [enter, turn-start]
      do:
        save: con
        fail: {give: blinded, lasts: 1 minute}
  again:
  - save: dex
    half: yes
    fail: {damage: 12d6 fire}
  - save: dex
    half: yes
    fail: {damage: 12d6 acid}
  - save: dex
    half: yes
    fail: {damage: 12d6 lightning}
  - save: dex
    half: yes
    fail: {damage: 12d6 poison}
  - save: dex
    half: yes
    fail: {damage: 12d6 cold}
  - save: dex
    fail:
      give: restrained
      lasts: ever
      count: 0
      has:
      - has:
        - on: turn-end
          when: failures < 3
          do:
            save: con
            success: {count: 1, of: successes}
            fail: {count: 1, of: failures}
        - {on: turn-end, when: successes >= 3, do: end}
      - on: turn-end
        when: failures >= 3
        do:
        - {give: petrified, lasts: ever}
        - end
  - save: dex
    fail:
      give: blinded
      lasts: giver-start
      has:
        on: ended
        do:
          save: wis
          fail:
            give: banished
            lasts: ever
            has:
            - {on: targeted, do: cancel}
            - {on: dealing, do: cancel}
- {name: Private Sanctum, level: 4, school: abjuration, takes: time, lasts: 24 hours, unplayed: the wards}
- name: Produce Flame
  level: 0
  school: conjuration
  takes: bonus
  lasts: 10 minutes
  targets: 1
  again-takes: action
  again:
    attack: spell
    ranged: yes
    hit: {damage: 1d8 fire, grows: yes}
  do:
    do:
    - {spend: action, to: self}
    - attack: spell
      ranged: yes
      hit: {damage: 1d8 fire, grows: yes}
- {name: Programmed Illusion, level: 6, school: illusion, takes: action, unplayed: the illusion}
- {name: Project Image, level: 7, school: illusion, takes: action, concentration: yes, lasts: 1 day, unplayed: the illusion}
- name: Protection from Energy
  level: 3
  school: abjuration
  takes: action
  concentration: yes
  lasts: 1 hour
  targets: 1
  choices: [acid, cold, fire, lightning, thunder]
  do:
    give: protected
    has: {resist: chosen}
- name: Protection from Evil and Good
  level: 1
  school: abjuration
  takes: action
  concentration: yes
  lasts: 10 minutes
  targets: 1
  do:
    give: warded
    has:
    - {on: attacked, when: other aberration or other celestial or other elemental or other fey or other fiend or other undead,
      do: disadvantage}
    - on: gaining
      when: [status charmed or status frightened or status possessed, other aberration or other celestial or other elemental
          or other fey or other fiend or other undead]
      do: cancel
    - on: save
      when: [against charmed or against frightened or against possessed, self is charmed or self is frightened or self is
          possessed, other aberration or other celestial or other elemental or other fey or other fiend or other undead]
      do: advantage
- name: Protection from Poison
  level: 2
  school: abjuration
  takes: action
  lasts: 1 hour
  targets: 1
  do:
  - {end: poisoned}
  - give: poison-proof
    resist: poison
    has: {on: save, when: against poisoned, do: advantage}
- {name: Purify Food and Drink, level: 1, school: transmutation, takes: action, unplayed: the cleansing}
- name: Raise Dead
  level: 5
  school: necromancy
  takes: time
  dispellable: no
  targets: 1
  when: [target dead, not target undead]
  unplayed: the limit of 10 days
  do:
  - {become: alive}
  - {end: poisoned}
  - give: death-weary
    lasts: ever
    count: 4
    attack-bonus: -count
    save-bonus: -count
    check-bonus: -count
    has:
      on: long-rest
      do:
      - {count: -1}
      - {end: yes, when: count <= 0}
- name: Ray of Enfeeblement
  level: 2
  school: necromancy
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 1
  do:
    save: con
    success: {give: wavering, lasts: giver-start, outlasts: yes, disadvantage: attack, ends: used}
    fail:
      give: enfeebled
      repeat: yes
      has:
      - on: [attack, check, save]
        when: str
        do: disadvantage
      - on: dealing
        do: {reduce: 1d8}
- {name: Ray of Frost, level: 0, school: evocation, takes: action, targets: 1, attack: spell, ranged: yes, damage: 1d8 cold,
  grows: dice}
- {name: Ray of Sickness, level: 1, school: necromancy, takes: action, dispellable: no, targets: 1, attack: spell, ranged: yes,
  damage: 2d8 poison, upcast: 1d8, inflicts: poisoned, until: giver-end}
- name: Regenerate
  level: 7
  school: transmutation
  takes: time
  lasts: 1 hour
  targets: 1
  do:
  - {heal: 4d8+15}
  - give: regenerating
    has:
    - on: turn-start
      when: lost > 0
      do: {heal: 1}
    - on: time
      when: lost > 0
      do:
        heal: rounds
        when: rounds < 600
        else: {heal: 600}
- name: Reincarnate
  level: 5
  school: necromancy
  takes: time
  targets: 1
  when: [target dead, target humanoid]
  unplayed: [the new species, the limit of 10 days]
  do:
  - {become: alive}
  - {heal: target-lost}
- {name: Remove Curse, level: 3, school: abjuration, takes: action, targets: 1, cures: cursed}
- name: Resilient Sphere
  level: 4
  school: abjuration
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 1
  when: target up-to large
  do:
    save: dex
    fails: target ally
    fail:
      give: enclosed
      has:
      - {on: targeted, do: cancel}
      - {on: dealing, do: cancel}
- name: Resistance
  level: 0
  school: abjuration
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 1
  choices: [slashing, acid, bludgeoning, cold, fire, lightning, necrotic, piercing, poison, radiant, thunder]
  do:
    give: resistant
    has:
      on: taking-damage
      when: chosen
      once: turn
      do: {reduce: 1d4}
- name: Resurrection
  level: 7
  school: necromancy
  takes: time
  dispellable: no
  targets: 1
  when: [target dead, not target undead]
  choices: [within a year, after a year]
  do:
  - {become: alive}
  - {heal: target-lost}
  - end: [poisoned, diseased]
  - give: death-weary
    lasts: ever
    count: 4
    attack-bonus: -count
    save-bonus: -count
    check-bonus: -count
    has:
      on: long-rest
      do:
      - {count: -1}
      - {end: yes, when: count <= 0}
  - give: taxed
    to: self
    when: chose after a year
    cannot: cast
    disadvantage: [attack, check, save]
    has: {on: long-rest, do: end}
- {name: Reverse Gravity, level: 7, school: transmutation, takes: action, concentration: yes, lasts: 1 minute, targets: 0,
  save: dex, inflicts: aloft}
- name: Revivify
  level: 3
  school: necromancy
  takes: action
  targets: 1
  when: target dead
  unplayed: the limit of a minute
  do: {become: alive}
- {name: Rope Trick, level: 2, school: transmutation, takes: action, lasts: 1 hour, unplayed: the place}
- name: Sacred Flame
  level: 0
  school: evocation
  takes: action
  targets: 1
  do:
    save: dex
    cover: no
    fail: {damage: 1d8 radiant, grows: yes}
- name: Sanctuary
  level: 1
  school: abjuration
  takes: bonus
  lasts: 1 minute
  targets: 1
  do:
    give: in sanctuary
    ends: [attack, cast]
    has:
    - {on: dealt, do: end}
    - on: targeted
      when: [damaging, not area-effect]
      do: {save: wis, to: other, fail: cancel}
- {name: Scorching Ray, level: 2, school: evocation, takes: action, targets: 1, attack: spell, ranged: yes, damage: 2d6 fire,
  shots: 3, upcast: 1}
- name: Scrying
  level: 5
  school: divination
  takes: time
  concentration: yes
  lasts: 10 minutes
  targets: 1
  do:
    save: wis
    once: yes
    success: {end: spell, to: self}
  unplayed: what is seen
- name: Searing Smite
  level: 1
  school: evocation
  takes: bonus
  still: yes
  lasts: 1 minute
  on: hit
  when: [melee, weapon]
  optional: yes
  once: action
  do:
  - {damage: 1d6 fire, upcast: 1d6}
  - give: seared
    has:
      on: turn-start
      do:
      - {damage: 1d6 fire, upcast: 1d6}
      - {save: con, success: end}
- {name: Secret Chest, level: 4, school: conjuration, takes: action, unplayed: the place}
- {name: See Invisibility, level: 2, school: divination, takes: action, lasts: 1 hour, self: yes, inflicts: seeing the invisible,
  unplayed: who can see whom}
- name: Seeming
  level: 5
  school: illusion
  takes: action
  lasts: 8 hours
  targets: 0
  do:
    save: cha
    fails: target ally
    fail: {give: disguised}
  unplayed: the illusion
- {name: Sending, level: 3, school: divination, takes: action, unplayed: the message}
- name: Sequester
  level: 7
  school: transmutation
  takes: action
  targets: 1
  inflicts: [invisible, unconscious]
  ends: damage
- name: Shapechange
  level: 9
  school: transmutation
  takes: action
  concentration: yes
  lasts: 1 hour
  self: yes
  unplayed: [a later change of form, gear that is worn]
  do:
    transform: shape-changed
    hits: temporary
    keeps: [int, wis, cha]
    challenge: target
    kinds: [aberration, beast, celestial, dragon, elemental, fey, fiend, giant, humanoid, monstrosity, ooze, plant]
- name: Shatter
  level: 2
  school: evocation
  takes: action
  targets: 0
  do:
    save: con
    half: yes
    disadvantage: target construct
    fail: {damage: 3d8 thunder, upcast: 1d8}
- name: Shield
  level: 1
  school: abjuration
  takes: reaction
  lasts: 1 round
  self: yes
  on: [rolled-at, targeted]
  when: succeeding or move Magic Missile
  optional: yes
  do: {give: shielded, lasts: start, ac-bonus: 5, blocks: Magic Missile}
- {name: Shield of Faith, level: 1, school: abjuration, takes: bonus, concentration: yes, lasts: 10 minutes, targets: 1, inflicts: faith-shielded,
  ac-bonus: 2}
- name: Shillelagh
  level: 0
  school: transmutation
  takes: bonus
  lasts: 1 minute
  self: yes
  choices: [bludgeoning, force]
  do:
    give: wielding a shillelagh
    has:
      on: use
      when: move Club or move Quarterstaff
      do:
        wield: spell
        die: {1: 1d8, 5: 1d10, 11: 1d12, 17: 2d6}
        deals: chosen
- name: Shining Smite
  level: 2
  school: transmutation
  takes: bonus
  concentration: yes
  still: yes
  lasts: 1 minute
  on: hit
  when: [melee, weapon]
  optional: yes
  once: action
  do:
  - {damage: 2d6 radiant, upcast: 1d6}
  - {give: shining, advantage: attacked, immune: invisible}
- name: Shocking Grasp
  level: 0
  school: evocation
  takes: action
  dispellable: no
  targets: 1
  do:
    attack: spell
    hit:
    - {damage: 1d8 lightning, grows: yes}
    - give: shocked
      lasts: start
      has:
        on: attack
        when: [melee, not own-turn, self used reaction]
        do: cancel
- name: Silence
  level: 2
  school: illusion
  takes: action
  concentration: yes
  lasts: 10 minutes
  targets: 0
  do: {give: deafened, during: in Silence}
  area:
    immune: thunder
    cannot: speak
    has:
      on: enter
      do: {give: deafened, during: in Silence}
- {name: Silent Image, level: 1, school: illusion, takes: action, concentration: yes, lasts: 10 minutes, unplayed: the illusion}
- {name: Simulacrum, level: 7, school: illusion, takes: time, unplayed: the creatures; bring them in with add}
- name: Sleep
  level: 1
  school: enchantment
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 0
  when: [not target elf, not target immune asleep, not target immune exhaustion]
  do:
    save: wis
    fail:
      give: drowsy
      with: incapacitated
      ends: damage
      has:
        on: turn-end
        do:
        - save: wis
          fail: {give: unconscious, counts-as: asleep, lasts: 9 rounds, ends: damage}
        - end
- name: Sleet Storm
  level: 3
  school: conjuration
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 0
  area:
    has:
      on: [enter, turn-start]
      once: turn
      do:
        save: dex
        fail:
        - {give: prone}
        - {end: concentration}
- name: Slow
  level: 3
  school: transmutation
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 6
  do:
    save: wis
    fail:
      give: slowed
      repeat: yes
      ac-bonus: -2
      cannot: react
      has:
      - has:
        - on: save
          when: dex
          do: {bonus: -2}
        - when: self used action or self used bonus
          cannot: [attack, cast]
      - on: use
        when: [spell, not still]
        do:
          roll: 1d4
          results:
            1: cancel
            2: []
- name: Sorcerous Burst
  level: 0
  school: evocation
  takes: action
  targets: 1
  choices: [fire, acid, cold, lightning, poison, psychic, thunder]
  attack: spell
  ranged: yes
  damage: 1d8! chosen
  grows: dice
  unplayed: the limit on added dice
- {name: Spare the Dying, level: 0, school: necromancy, takes: action, targets: 1, cures: dying}
- {name: Speak with Animals, level: 1, school: divination, takes: action, lasts: 10 minutes, unplayed: what is understood}
- {name: Speak with Dead, level: 3, school: necromancy, takes: action, lasts: 10 minutes, unplayed: what is learnt}
- {name: Speak with Plants, level: 3, school: transmutation, takes: action, lasts: 10 minutes, unplayed: what is understood}
- {name: Spider Climb, level: 2, school: transmutation, takes: action, concentration: yes, lasts: 1 hour, targets: 1, inflicts: climbing,
  unplayed: the movement}
- name: Spike Growth
  level: 2
  school: transmutation
  takes: action
  concentration: yes
  lasts: 10 minutes
  targets: 0
  again-takes: free
  area:
    has:
      on: enter
      do: {damage: 2d4 piercing}
- name: Spirit Guardians
  level: 3
  school: conjuration
  takes: action
  concentration: yes
  lasts: 10 minutes
  targets: 0
  choices: [radiant, necrotic]
  area:
    has:
      on: [enter, turn-end]
      once: turn
      do:
        save: wis
        half: yes
        fail: {damage: 3d8 chosen, upcast: 1d8}
- {name: Spiritual Weapon, level: 2, school: evocation, takes: bonus, concentration: yes, lasts: 1 minute, targets: 1, attack: spell,
  damage: 1d8 force, adds-mod: yes, upcast: 1d8, again: yes}
- {name: Starry Wisp, level: 0, school: evocation, takes: action, dispellable: no, targets: 1, attack: spell, ranged: yes,
  damage: 1d8 radiant, grows: dice, inflicts: starlit, immune: invisible, until: giver-end}
- name: Stinking Cloud
  level: 3
  school: conjuration
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 0
  area:
    has:
      on: turn-start
      do:
        save: con
        fail:
          give: poisoned
          lasts: this-turn
          has:
            when: own-turn
            cannot: [attack, cast]
- {name: Stone Shape, level: 4, school: transmutation, takes: action, unplayed: what is made}
- name: Stoneskin
  level: 4
  school: transmutation
  takes: action
  concentration: yes
  lasts: 1 hour
  targets: 1
  inflicts: stoneskinned
  resist: [bludgeoning, piercing, slashing]
- name: Storm of Vengeance
  level: 9
  school: conjuration
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 0
  area:
    has:
      on: attack
      when: [weapon, ranged, count >= 5]
      do: fail
  again-takes: free
  again:
    save: dex
    half: yes
    fail: {damage: 10d6 lightning}
  do:
  - save: con
    fail:
    - {damage: 2d6 thunder}
    - {give: deafened}
  - give: raising a storm
    to: self
    count: 1
    has:
      on: turn-start
      do:
      - {count: 1}
      - inside: {damage: 4d6 acid}
        when: count = 2
      - inside: {damage: 2d6 bludgeoning}
        when: count = 4
      - inside: {damage: 1d6 cold}
        when: count >= 5
- {name: Suggestion, level: 2, school: enchantment, takes: action, concentration: yes, still: yes, lasts: 8 hours, targets: 1,
  save: wis, inflicts: charmed, ends: harm}
- {name: Summon Dragon, level: 5, school: conjuration, takes: action, concentration: yes, lasts: 1 hour, unplayed: the creatures;
    bring them in with add}
- name: Sunbeam
  level: 6
  school: evocation
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 0
  again: yes
  do:
    save: con
    half: yes
    fail:
    - {damage: 6d8 radiant}
    - {give: blinded, lasts: giver-start}
- {name: Sunburst, level: 8, school: evocation, takes: action, dispellable: no, targets: 0, save: con, half: yes, damage: 12d6
    radiant, inflicts: blinded, rounds: 10, repeat: yes}
- name: Symbol
  level: 7
  school: abjuration
  takes: time
  targets: 0
  choices: [death, discord, fear, pain, sleep, stunning]
  do:
  - save: con
    half: yes
    when: chose death
    fail: {damage: 10d10 necrotic}
  - save: wis
    when: chose discord
    fail:
      give: bickering
      lasts: 1 minute
      disadvantage: [attack, check]
  - save: wis
    when: chose fear
    fail: {give: frightened, lasts: 1 minute}
  - save: con
    when: chose pain
    fail: {give: incapacitated, lasts: 1 minute}
  - save: wis
    when: chose sleep
    fail: {give: unconscious, counts-as: asleep, lasts: 10 minutes, ends: damage}
  - save: wis
    when: chose stunning
    fail: {give: stunned, lasts: 1 minute}
  - give: keeping a symbol aglow
    to: giver
    when: count = 0
    lasts: 10 minutes
    count: 1
    has:
      on: ended
      do: {end: spell}
  area:
    has:
      on: [enter, turn-end]
      once: turn
      do:
      - save: con
        half: yes
        when: chose death
        fail: {damage: 10d10 necrotic}
      - save: wis
        when: chose discord
        fail:
          give: bickering
          lasts: 1 minute
          disadvantage: [attack, check]
      - save: wis
        when: chose fear
        fail: {give: frightened, lasts: 1 minute}
      - save: con
        when: chose pain
        fail: {give: incapacitated, lasts: 1 minute}
      - save: wis
        when: chose sleep
        fail: {give: unconscious, counts-as: asleep, lasts: 10 minutes, ends: damage}
      - save: wis
        when: chose stunning
        fail: {give: stunned, lasts: 1 minute}
      - give: keeping a symbol aglow
        to: giver
        when: count = 0
        lasts: 10 minutes
        count: 1
        has:
          on: ended
          do: {end: spell}
- name: Telekinesis
  level: 5
  school: transmutation
  takes: action
  concentration: yes
  lasts: 10 minutes
  targets: 1
  when: target up-to huge
  again: yes
  do:
    save: str
    fail: {give: restrained, lasts: giver-end, sole: yes}
- {name: Telepathic Bond, level: 5, school: divination, takes: action, lasts: 1 hour, unplayed: the message}
- {name: Teleport, level: 7, school: conjuration, takes: action, still: yes, unplayed: the journey and any mishap}
- {name: Teleportation Circle, level: 5, school: conjuration, takes: time, still: yes, lasts: 1 round, unplayed: the journey}
- name: Thaumaturgy
  level: 0
  school: transmutation
  takes: action
  still: yes
  lasts: 1 minute
  self: yes
  choices: [wonder, booming voice]
  do:
    give: booming
    when: chose booming voice
    has: {on: check, when: intimidation, do: advantage}
- {name: Thunderwave, level: 1, school: evocation, takes: action, targets: 0, save: con, half: yes, damage: 2d8 thunder, upcast: 1d8,
  pushes: 10}
- {name: Time Stop, level: 9, school: transmutation, takes: action, still: yes, unplayed: the extra turns}
- {name: Tiny Hut, level: 3, school: evocation, takes: time, lasts: 8 hours, unplayed: the place}
- {name: Tongues, level: 3, school: divination, takes: action, still: yes, lasts: 1 hour, unplayed: what is understood}
- {name: Transport via Plants, level: 6, school: conjuration, takes: action, lasts: 1 minute, unplayed: the journey}
- {name: Tree Stride, level: 5, school: conjuration, takes: action, concentration: yes, lasts: 1 minute, unplayed: the movement}
- name: True Polymorph
  level: 9
  school: transmutation
  takes: action
  concentration: yes
  lasts: 1 hour
  targets: 1
  unplayed: [objects, the change becoming permanent]
  do:
    save: wis
    fails: target ally
    fail: {transform: polymorphed, hits: temporary, challenge: target, cannot: cast}
- name: True Resurrection
  level: 9
  school: necromancy
  takes: time
  targets: 1
  when: target dead
  do:
  - {become: alive}
  - {heal: target-lost}
  - end: [poisoned, diseased, cursed]
- {name: True Seeing, level: 6, school: divination, takes: action, lasts: 1 hour, targets: 1, inflicts: true-seeing, unplayed: who
    can see whom}
- name: True Strike
  level: 0
  school: divination
  takes: action
  silent: yes
  dispellable: no
  targets: 1
  choices: [usual, radiant]
  do:
  - give: true-striking
    to: self
    lasts: this-turn
    has:
    - on: use
      when: [not spell, chose usual]
      do: {wield: spell}
    - on: use
      when: [not spell, chose radiant]
      do: {wield: spell, deals: radiant}
    - on: hit
      when: level >= 5
      do:
        damage: {5: 1d6 radiant, 11: 2d6 radiant, 17: 3d6 radiant}
  - {use: weapon}
  - {end: true-striking, to: self}
- name: Tsunami
  level: 8
  school: conjuration
  takes: time
  concentration: yes
  lasts: 6 rounds
  targets: 0
  area: yes
  do:
  - save: str
    half: yes
    fail: {damage: 6d10 bludgeoning}
  - give: driving a wave
    to: self
    count: 6
    has:
      on: turn-start
      do:
      - {count: -1}
      - when: count > 0
        inside:
          save: str
          when: target up-to huge
          fail: {damage: 1d10 bludgeoning, times: count}
- {name: Unseen Servant, level: 1, school: conjuration, takes: action, lasts: 1 hour, unplayed: the servant}
- {name: Vampiric Touch, level: 3, school: necromancy, takes: action, concentration: yes, lasts: 1 minute, targets: 1, attack: spell,
  damage: 3d6 necrotic, upcast: 1d6, leeches: half, again: yes}
- {name: Vicious Mockery, level: 0, school: enchantment, takes: action, still: yes, dispellable: no, targets: 1, save: wis,
  damage: 1d6 psychic, grows: dice, inflicts: mocked, disadvantage: attack, until: end, ends: used}
- {name: Vitriolic Sphere, level: 4, school: evocation, takes: action, dispellable: no, targets: 0, save: dex, half: yes,
  damage: 10d4 acid, upcast: 2d4, inflicts: acid-splashed, until: end, late-bite: 5d4 acid}
- name: Wall of Fire
  level: 4
  school: evocation
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 0
  do:
    save: dex
    half: yes
    fail: {damage: 5d8 fire, upcast: 1d8}
  area:
    has:
    - on: enter
      once: turn
      do: {damage: 5d8 fire, upcast: 1d8}
    - on: turn-end
      do: {damage: 5d8 fire, upcast: 1d8}
- {name: Wall of Force, level: 5, school: evocation, takes: action, concentration: yes, lasts: 10 minutes, unplayed: the barrier}
- name: Wall of Ice
  level: 6
  school: evocation
  takes: action
  concentration: yes
  lasts: 10 minutes
  targets: 0
  do:
    save: dex
    half: yes
    fail: {damage: 10d6 cold, upcast: 2d6}
  area:
    has:
      on: enter
      once: turn
      do:
        save: con
        half: yes
        fail: {damage: 5d6 cold, upcast: 1d6}
- {name: Wall of Stone, level: 5, school: evocation, takes: action, concentration: yes, lasts: 10 minutes, unplayed: the barrier}
- name: Wall of Thorns
  level: 6
  school: conjuration
  takes: action
  concentration: yes
  lasts: 10 minutes
  targets: 0
  do:
    save: dex
    half: yes
    fail: {damage: 7d8 piercing, upcast: 1d8}
  area:
    has:
      on: [enter, turn-end]
      once: turn
      do:
        save: dex
        half: yes
        fail: {damage: 7d8 slashing, upcast: 1d8}
- name: Warding Bond
  level: 2
  school: abjuration
  takes: action
  lasts: 1 hour
  targets: 1
  when: not target self
  do:
  - give: bonded
    sole: yes
    ac-bonus: 1
    save-bonus: 1
    resist: all
    has:
      on: damaged
      when: damage > 0
      do: {damage: damage, to: giver}
  - give: bonding
    to: self
    sole: yes
    has:
      on: dropping
      do: {end: spell}
- {name: Water Breathing, level: 3, school: transmutation, takes: action, lasts: 24 hours, targets: 10, inflicts: breathing
    water, unplayed: the breathing}
- {name: Water Walk, level: 3, school: transmutation, takes: action, lasts: 1 hour, targets: 10, inflicts: walking on water,
  unplayed: the movement}
- name: Web
  level: 2
  school: conjuration
  takes: action
  concentration: yes
  lasts: 1 hour
  targets: 0
  again-takes: free
  choices: [snare, burn]
  again:
    damage: 2d4 fire
    when: chose burn
    else:
      save: dex
      fail: {give: restrained, during: in Web, escape: dc, escape-by: athletics}
  area:
    has:
      on: [enter, turn-start]
      once: turn
      when: not self is restrained
      do:
        save: dex
        fail: {give: restrained, during: in Web, escape: dc, escape-by: athletics}
- name: Weird
  level: 9
  school: illusion
  takes: action
  concentration: yes
  lasts: 1 minute
  targets: 0
  do:
    save: wis
    half: yes
    fail:
    - {damage: 10d10 psychic}
    - give: frightened
      has:
        on: turn-end
        do:
          save: wis
          success: end
          fail: {damage: 5d10 psychic}
- name: Wind Walk
  level: 6
  school: transmutation
  takes: time
  lasts: 8 hours
  targets: 11
  do:
    give: wind-walking
    count: 1
    has:
    - when: count = 1
      resist: [bludgeoning, piercing, slashing]
      immune: prone
      cannot: [attack, cast]
    - name: Change Form
      self: yes
      takes: action
      do:
      - {count: 1 - 2 * count}
      - give: incapacitated
        lasts: 1 minute
        when: not edition 2024
        else: {give: stunned, lasts: 1 minute}
- {name: Wind Wall, level: 3, school: evocation, takes: action, concentration: yes, lasts: 1 minute, targets: 0, save: str,
  half: yes, damage: 4d8 bludgeoning}
- name: Wish
  level: 9
  school: conjuration
  takes: action
  still: yes
  unplayed: [what is wished for, the strain]
- {name: Word of Recall, level: 6, school: conjuration, takes: action, still: yes, unplayed: the journey}
- name: Zone of Truth
  level: 2
  school: enchantment
  takes: action
  lasts: 10 minutes
  targets: 0
  area:
    has:
      on: [enter, turn-start]
      once: turn
      when: not self is truthful
      do:
        save: cha
        fail: {give: truthful, during: in Zone of Truth}
