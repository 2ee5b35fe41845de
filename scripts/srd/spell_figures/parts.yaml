# Pieces that several spells share. The files of this folder are read as one document, so their anchors carry over.
parts:
  # Lists
  - &abilities [str, dex, con, int, wis, cha]
  - &energies [acid, cold, fire, lightning, thunder]
  - &lifeless [undead, construct]
  - &weapons [any, Battleaxe, Blowgun, Club, Dagger, Dart, Flail, Glaive, Greataxe, Greatclub, Greatsword, Halberd,
      Hand Crossbow, Handaxe, Heavy Crossbow, Javelin, Lance, Light Crossbow, Light Hammer, Longbow, Longsword, Mace, Maul,
      Morningstar, Pike, Quarterstaff, Rapier, Scimitar, Shortbow, Shortsword, Sickle, Sling, Spear, Trident, War Pick,
      Warhammer, Whip]

  # Tests
  - &fought [in-fight, target enemy]
  - &outsider other celestial or other elemental or other fey or other fiend or other undead
  - &unearthly other aberration or other celestial or other elemental or other fey or other fiend or other undead
  - &banishable target celestial or target elemental or target fey or target fiend
  - &this-weapon [weapon, not unarmed, chose any or chosen]

  # What statuses do
  - &ends-if-wronged {on: targeted, when: [harmful, other giver-ally], do: end}
  - &ends-on-dealing {on: dealt, do: end}
  - &untouchable [{on: targeted, do: cancel}, {on: dealing, do: cancel}]
  - &idle {when: own-turn, cannot: [attack, cast]}
  - &dominated {on: damaged, do: {save: wis, success: end}}
  - &confusion
    on: turn-start
    do:
      roll: 1d10
      results:
        1: {give: wandering, lasts: this-turn, has: *idle}
        2: {give: dazed, lasts: this-turn, cannot: move, has: *idle}
        7: {give: lashing out at random, lasts: this-turn, cannot: cast}
        9: []
  - &monthly-save
    on: time
    do: [{count: rounds}, {when: count >= 432000, do: [{count: -432000}, {save: int, success: end}]}]
  - &unswayed {give: unswayed, lasts: 1 minute}
  - &swayed {on: ended, do: *unswayed}
  - &change-form
    name: Change Form
    self: yes
    takes: action
    do: [{count: 1 - 2 * count}, {give: incapacitated, lasts: 1 minute, when: not edition 2024, else: {give: stunned, lasts: 1 minute}}]
  - &three-saves
    - on: turn-end
      when: failures < 3
      do: {save: con, success: {count: 1, of: successes}, fail: {count: 1, of: failures}}
    - {on: turn-end, when: successes >= 3, do: end}

  # Steps
  - &end-spell {end: spell, to: self}
  - &takes-the-action {spend: action, to: self}
  - &glowing {give: keeping a symbol aglow, to: giver, when: count = 0, lasts: 10 minutes, count: 1, has: {on: ended, do: {end: spell}}}
  - &death-weary
    give: death-weary
    lasts: ever
    count: 4
    attack-bonus: -count
    save-bonus: -count
    check-bonus: -count
    has: {on: long-rest, do: [{count: -1}, {end: yes, when: count <= 0}]}
  - &indigo
    give: restrained
    lasts: ever
    count: 0
    has:
      - has: *three-saves
      - {on: turn-end, when: failures >= 3, do: [{give: petrified, lasts: ever}, end]}
  - &violet
    give: blinded
    lasts: giver-start
    has: {on: ended, do: {save: wis, fail: {give: banished, lasts: ever, has: *untouchable}}}
  - &hardening
    give: restrained
    count: 0
    has:
      - has: *three-saves
      - {on: turn-end, when: [failures >= 3, not self is petrified], do: {give: petrified, during: restrained}}
      - {on: ended, when: [expired, failures >= 3], do: {give: petrified, lasts: ever, outlasts: yes}}
