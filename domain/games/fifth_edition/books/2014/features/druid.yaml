# From level 18 the druid can cast in a beast's shape, and at level 20 has no limit on its uses.
- name: Wild Shape
  type: feature
  of: druid
  self: yes
  uses: 2
  per: short
  cost: {uses: {2: 1, 20: 0}}
  do:
    - transform: wild-shaped
      lasts:
        {2: 1 hour, 4: 2 hours, 6: 3 hours, 8: 4 hours, 10: 5 hours,
         12: 6 hours, 14: 7 hours, 16: 8 hours, 18: 9 hours, 20: 10 hours}
      kinds: beast
      challenge: {2: 1/4, 4: 1/2, 8: 1}
      keeps: [int, wis, cha]
      has:
        - {when: level < 18, cannot: cast}
        - {on: gained, when: status unconscious, do: end}
  has:
    - {name: Revert, takes: bonus, self: yes, needs: self is wild-shaped, do: {end: wild-shaped}}
    - {name: Archdruid, from-level: 20}

# Circle of the Land

- name: Natural Recovery
  type: feature
  of: druid
  on: short-rest
  needs: not in-fight
  optional: yes
  takes: time
  self: yes
  uses: 1
  per: long
  choices: [5, 4, 3, 2, 1]
  do: {regain: slots, amount: (level + 1) / 2, up-to: choice}

- name: Circle Spells
  type: feature
  of: druid
  choices: [arctic, coast, desert, forest, grassland, mountain, swamp]
  has:
    - {when: chose arctic, from-level: 3, spells: [Hold Person, Spike Growth]}
    - {when: chose arctic, from-level: 5, spells: [Sleet Storm, Slow]}
    - {when: chose arctic, from-level: 7, spells: [Freedom of Movement, Ice Storm]}
    - {when: chose arctic, from-level: 9, spells: [Commune With Nature, Cone of Cold]}
    - {when: chose coast, from-level: 3, spells: [Mirror Image, Misty Step]}
    - {when: chose coast, from-level: 5, spells: [Water Breathing, Water Walk]}
    - {when: chose coast, from-level: 7, spells: [Control Water, Freedom of Movement]}
    - {when: chose coast, from-level: 9, spells: [Conjure Elemental, Scrying]}
    - {when: chose desert, from-level: 3, spells: [Blur, Silence]}
    - {when: chose desert, from-level: 5, spells: [Create Food and Water, Protection From Energy]}
    - {when: chose desert, from-level: 7, spells: [Blight, Hallucinatory Terrain]}
    - {when: chose desert, from-level: 9, spells: [Insect Plague, Wall of Stone]}
    - {when: chose forest, from-level: 3, spells: [Barkskin, Spider Climb]}
    - {when: chose forest, from-level: 5, spells: [Call Lightning, Plant Growth]}
    - {when: chose forest, from-level: 7, spells: [Divination, Freedom of Movement]}
    - {when: chose forest, from-level: 9, spells: [Commune With Nature, Tree Stride]}
    - {when: chose grassland, from-level: 3, spells: [Invisibility, Pass Without Trace]}
    - {when: chose grassland, from-level: 5, spells: [Daylight, Haste]}
    - {when: chose grassland, from-level: 7, spells: [Divination, Freedom of Movement]}
    - {when: chose grassland, from-level: 9, spells: [Dream, Insect Plague]}
    - {when: chose mountain, from-level: 3, spells: [Spider Climb, Spike Growth]}
    - {when: chose mountain, from-level: 5, spells: [Lightning Bolt, Meld Into Stone]}
    - {when: chose mountain, from-level: 7, spells: [Stone Shape, Stoneskin]}
    - {when: chose mountain, from-level: 9, spells: [Passwall, Wall of Stone]}
    - {when: chose swamp, from-level: 3, spells: [Acid Arrow, Darkness]}
    - {when: chose swamp, from-level: 5, spells: [Water Walk, Stinking Cloud]}
    - {when: chose swamp, from-level: 7, spells: [Freedom of Movement, Locate Creature]}
    - {when: chose swamp, from-level: 9, spells: [Insect Plague, Scrying]}

- name: Nature's Ward
  type: feature
  immune: [poison, poisoned, diseased]
  has:
    - {on: gaining, when: [status charmed or status frightened, other elemental or other fey], do: cancel}

- name: Nature's Sanctuary
  type: feature
  on: attacked
  when: other beast or other plant
  do: {save: wis, to: other, once: yes, fail: cancel}
