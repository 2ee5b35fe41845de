"""Features: the one form of every weapon, spell, trait, class feature, condition and status, and how they fire.

A feature is data. It says at which moment it fires, which tests must hold, what it costs, and which steps it takes:

    name: Divine Smite
    on: hit
    when: [melee, weapon]
    optional: yes
    cost: {slot: 1}
    do:
      - damage: 2d8 radiant
        upcast: 1d8

`model` reads that, `held` finds the features that a character has, and `firing` runs those that answer a moment.
The steps are in `../steps`. docs/homebrew.md describes the language for its authors.
"""
