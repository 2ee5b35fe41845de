# Written by scripts/srd, from the System Reference Document. NOTICE.txt has its licence.
- name: Aboleth
  hp: 150
  ac: 17
  challenge: 10
  str: 21
  dex: 9
  con: 15
  int: 18
  wis: 15
  cha: 18
  con-save: 6
  dex-save: 3
  int-save: 8
  wis-save: 6
  initiative: 7
  size: large
  kind: aberration
  skills: "history:12,perception:10"
  legendary-resistance: 3
  legendary-actions: 3
  multiattack: "Tentacle,Tentacle,Consume Memories"
  unplayed: "Amphibious,Eldritch Restoration,Probing Telepathy"
  parts:
    - {name: Tentacle, attack: 9, damage: "2d6+5[bludgeoning]", up-to: large, inflicts: grappled, escape: 14, holds: 4}
    - {name: Consume Memories, when: target is charmed or target held, save: int, dc: 16, damage: "3d6[psychic]", half: yes}
    - {name: Dominate Mind, save: wis, dc: 16, uses: 2, per: long, then: {give: charmed, held: yes, has: {on: damaged, do: {save: wis, success: end}}}}
    - {name: Mucus Cloud, dc: 14, type: feature, on: turn-end, when: self is underwater, aura: yes, do: {inside: {save: con, fail: {give: cursed, has: {when: not self is underwater, cannot: heal}}}, to: self}, unplayed: the acid out of water}
    - {name: Lash, do: {use: Tentacle}, legendary: 1}
    - {name: Psychic Drain, legendary: 1, when: target held, do: [{use: Consume Memories}, {heal: 1d10, to: self}]}
- name: Adult Black Dragon
  hp: 195
  ac: 19
  challenge: 14
  str: 23
  dex: 14
  con: 21
  int: 14
  wis: 13
  cha: 19
  dex-save: 7
  wis-save: 6
  initiative: 12
  size: huge
  kind: dragon
  skills: "perception:11,stealth:7"
  immune: acid
  legendary-resistance: 3
  spell-dc: 17
  spell-attack: 9
  caster: cha
  legendary-actions: 3
  multiattack: "Rend,Rend,Rend"
  unplayed: Amphibious
  parts:
    - {name: Rend, attack: 11, damage: "2d6+6[slashing]+1d8[acid]"}
    - {name: Acid Breath, save: dex, dc: 18, damage: "12d8[acid]", half: yes, recharge: 5}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Fear, spell: yes, slot: no}
    - {name: Acid Arrow, spell: yes, slot: no, at-level: 3}
    - {name: Speak with Dead, spell: yes, slot: no, uses: 1, per: long}
    - {name: Vitriolic Sphere, spell: yes, slot: no, uses: 1, per: long}
    - {name: Cloud of Insects, save: dex, dc: 17, damage: "4d10[poison]", recharge: 1, legendary: 1, then: {give: distracted, lasts: end, has: {on: save, when: concentration, do: disadvantage}}}
    - {name: Frightful Presence, spell: Fear, slot: no, recharge: 1, legendary: 1}
    - {name: Pounce, do: {use: Rend}, legendary: 1}
- name: Adult Blue Dragon
  hp: 212
  ac: 19
  challenge: 16
  str: 25
  dex: 10
  con: 23
  int: 16
  wis: 15
  cha: 20
  dex-save: 5
  wis-save: 7
  initiative: 10
  size: huge
  kind: dragon
  skills: "perception:12,stealth:5"
  immune: lightning
  legendary-resistance: 3
  spell-dc: 18
  caster: cha
  legendary-actions: 3
  multiattack: "Rend,Rend,Rend"
  spell-attack: 10
  parts:
    - {name: Rend, attack: 12, damage: "2d8+7[slashing]+1d10[lightning]"}
    - {name: Lightning Breath, save: dex, dc: 19, damage: "11d10[lightning]", half: yes, recharge: 5}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Invisibility, spell: yes, slot: no}
    - {name: Mage Hand, spell: yes, slot: no}
    - {name: Shatter, spell: yes, slot: no}
    - {name: Scrying, spell: yes, slot: no, uses: 1, per: long}
    - {name: Sending, spell: yes, slot: no, uses: 1, per: long}
    - {name: Cloaked Flight, spell: Invisibility, slot: no, recharge: 1, legendary: 1}
    - {name: Sonic Boom, spell: Shatter, slot: no, recharge: 1, legendary: 1}
    - {name: Tail Swipe, do: {use: Rend}, legendary: 1}
- name: Adult Brass Dragon
  hp: 172
  ac: 18
  challenge: 13
  str: 23
  dex: 10
  con: 21
  int: 14
  wis: 13
  cha: 17
  dex-save: 5
  wis-save: 6
  initiative: 10
  size: huge
  kind: dragon
  skills: "history:7,perception:11,persuasion:8,stealth:5"
  immune: fire
  legendary-resistance: 3
  spell-dc: 16
  caster: cha
  legendary-actions: 3
  multiattack: "Rend,Rend,Rend"
  spell-attack: 8
  parts:
    - {name: Rend, attack: 11, damage: "2d10+6[slashing]+1d8[fire]"}
    - {name: Fire Breath, save: dex, dc: 18, damage: "10d8[fire]", half: yes, recharge: 5}
    - {name: Sleep Breath, save: con, dc: 18, then: {give: incapacitated, has: {on: turn-end, do: {save: con, success: end, fail: [end, {give: unconscious, lasts: 10 minutes, ends: damage}]}}}}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Minor Illusion, spell: yes, slot: no}
    - {name: Scorching Ray, spell: yes, slot: no}
    - {name: Shapechange, spell: yes, slot: no, concentration: no, do: {transform: shape-changed, hits: own, keeps: [int, wis, cha], challenge: target, kinds: [beast, humanoid]}}
    - {name: Speak with Animals, spell: yes, slot: no}
    - {name: Detect Thoughts, spell: yes, slot: no, uses: 1, per: long}
    - {name: Control Weather, spell: yes, slot: no, uses: 1, per: long}
    - {name: Blazing Light, spell: Scorching Ray, slot: no, legendary: 1}
    - {name: Pounce, do: {use: Rend}, legendary: 1}
    - {name: Scorching Sands, save: dex, dc: 16, damage: "6d8[fire]", inflicts: slowed, until: end, recharge: 1, legendary: 1}
- name: Adult Bronze Dragon
  hp: 212
  ac: 18
  challenge: 15
  str: 25
  dex: 10
  con: 23
  int: 16
  wis: 15
  cha: 20
  dex-save: 5
  wis-save: 7
  initiative: 10
  size: huge
  kind: dragon
  skills: "insight:7,perception:12,stealth:5"
  immune: lightning
  legendary-resistance: 3
  spell-dc: 17
  spell-attack: 10
  caster: cha
  legendary-actions: 3
  multiattack: "Rend,Rend,Rend"
  unplayed: Amphibious
  parts:
    - {name: Rend, attack: 12, damage: "2d8+7[slashing]+1d10[lightning]"}
    - {name: Lightning Breath, save: dex, dc: 19, damage: "10d10[lightning]", half: yes, recharge: 5}
    - {name: Repulsion Breath, save: str, dc: 19, pushes: 60, inflicts: prone}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Guiding Bolt, spell: yes, slot: no, at-level: 2}
    - {name: Shapechange, spell: yes, slot: no, concentration: no, do: {transform: shape-changed, hits: own, keeps: [int, wis, cha], challenge: target, kinds: [beast, humanoid]}}
    - {name: Speak with Animals, spell: yes, slot: no}
    - {name: Thaumaturgy, spell: yes, slot: no}
    - {name: Detect Thoughts, spell: yes, slot: no, uses: 1, per: long}
    - {name: Water Breathing, spell: yes, slot: no, uses: 1, per: long}
    - {name: Guiding Light, spell: Guiding Bolt, slot: no, at-level: 2, legendary: 1}
    - {name: Pounce, do: {use: Rend}, legendary: 1}
    - {name: Thunderclap, save: con, dc: 17, damage: "3d6[thunder]", inflicts: deafened, until: end, legendary: 1}
- name: Adult Copper Dragon
  hp: 184
  ac: 18
  challenge: 14
  str: 23
  dex: 12
  con: 21
  int: 18
  wis: 15
  cha: 18
  dex-save: 6
  wis-save: 7
  initiative: 11
  size: huge
  kind: dragon
  skills: "deception:9,perception:12,stealth:6"
  immune: acid
  legendary-resistance: 3
  spell-dc: 17
  caster: cha
  legendary-actions: 3
  multiattack: "Rend,Rend,Rend"
  spell-attack: 9
  parts:
    - {name: Rend, attack: 11, damage: "2d10+6[slashing]+1d8[acid]"}
    - {name: Acid Breath, save: dex, dc: 18, damage: "12d8[acid]", half: yes, recharge: 5}
    - {name: Slowing Breath, save: con, dc: 18, inflicts: slowed, cannot: react, until: end, unplayed: the limits on a turn}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Mind Spike, spell: yes, slot: no, at-level: 4}
    - {name: Minor Illusion, spell: yes, slot: no}
    - {name: Shapechange, spell: yes, slot: no, concentration: no, do: {transform: shape-changed, hits: own, keeps: [int, wis, cha], challenge: target, kinds: [beast, humanoid]}}
    - {name: Greater Restoration, spell: yes, slot: no, uses: 1, per: long}
    - {name: Major Image, spell: yes, slot: no, uses: 1, per: long}
    - {name: Giggling Magic, save: cha, dc: 17, damage: "7d6[psychic]", recharge: 1, legendary: 1, inflicts: giggling, until: end, attack-bonus: -1d6, check-bonus: -1d6}
    - {name: Mind Jolt, spell: Mind Spike, slot: no, at-level: 4, recharge: 1, legendary: 1}
    - {name: Pounce, do: {use: Rend}, legendary: 1}
- name: Adult Gold Dragon
  hp: 243
  ac: 19
  challenge: 17
  str: 27
  dex: 14
  con: 25
  int: 16
  wis: 15
  cha: 24
  dex-save: 8
  wis-save: 8
  initiative: 14
  size: huge
  kind: dragon
  skills: "insight:8,perception:14,persuasion:13,stealth:8"
  immune: fire
  legendary-resistance: 3
  spell-dc: 21
  spell-attack: 13
  caster: cha
  legendary-actions: 3
  multiattack: "Rend,Rend,Rend"
  unplayed: Amphibious
  parts:
    - {name: Rend, attack: 14, damage: "2d8+8[slashing]+1d8[fire]"}
    - {name: Fire Breath, save: dex, dc: 21, damage: "12d10[fire]", half: yes, recharge: 5}
    - {name: Weakening Breath, save: str, dc: 21, when: not target is weakened, then: {give: weakened, lasts: 1 minute, repeat: yes, has: [{on: [attack, check, save], when: str, do: disadvantage}, {on: dealing, do: {reduce: 1d6}}]}}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Guiding Bolt, spell: yes, slot: no, at-level: 2}
    - {name: Shapechange, spell: yes, slot: no, concentration: no, do: {transform: shape-changed, hits: own, keeps: [int, wis, cha], challenge: target, kinds: [beast, humanoid]}}
    - {name: Flame Strike, spell: yes, slot: no, uses: 1, per: long}
    - {name: Zone of Truth, spell: yes, slot: no, uses: 1, per: long}
    - {name: Banish, save: cha, dc: 21, damage: "3d6[force]", inflicts: "banished,incapacitated", recharge: 1, legendary: 1, until: giver-start}
    - {name: Guiding Light, spell: Guiding Bolt, slot: no, at-level: 2, legendary: 1}
    - {name: Pounce, do: {use: Rend}, legendary: 1}
- name: Adult Green Dragon
  hp: 207
  ac: 19
  challenge: 15
  str: 23
  dex: 12
  con: 21
  int: 18
  wis: 15
  cha: 18
  dex-save: 6
  wis-save: 7
  initiative: 11
  size: huge
  kind: dragon
  skills: "deception:9,perception:12,persuasion:9,stealth:6"
  immune: "poison,poisoned"
  legendary-resistance: 3
  spell-dc: 17
  caster: cha
  legendary-actions: 3
  multiattack: "Rend,Rend,Rend"
  spell-attack: 9
  unplayed: Amphibious
  parts:
    - {name: Rend, attack: 11, damage: "2d8+6[slashing]+2d6[poison]"}
    - {name: Poison Breath, save: con, dc: 18, damage: "16d6[poison]", half: yes, recharge: 5}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Mind Spike, spell: yes, slot: no, at-level: 3}
    - {name: Geas, spell: yes, slot: no, uses: 1, per: long}
    - {name: Mind Invasion, spell: Mind Spike, slot: no, at-level: 3, legendary: 1}
    - {name: Noxious Miasma, save: con, dc: 17, damage: "2d6[poison]", inflicts: hindered, ac-bonus: -2, until: end, recharge: 1, legendary: 1}
    - {name: Pounce, do: {use: Rend}, legendary: 1}
- name: Adult Red Dragon
  hp: 256
  ac: 19
  challenge: 17
  str: 27
  dex: 10
  con: 25
  int: 16
  wis: 13
  cha: 23
  dex-save: 6
  wis-save: 7
  initiative: 12
  size: huge
  kind: dragon
  skills: "perception:13,stealth:6"
  immune: fire
  legendary-resistance: 3
  spell-dc: 20
  spell-attack: 12
  caster: cha
  legendary-actions: 3
  multiattack: "Rend,Rend,Rend"
  parts:
    - {name: Rend, attack: 14, damage: "1d10+8[slashing]+2d4[fire]"}
    - {name: Fire Breath, save: dex, dc: 21, damage: "17d6[fire]", half: yes, recharge: 5}
    - {name: Command, spell: yes, slot: no, at-level: 2}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Scorching Ray, spell: yes, slot: no}
    - {name: Fireball, spell: yes, slot: no, uses: 1, per: long}
    - {name: Commanding Presence, spell: Command, slot: no, at-level: 2, recharge: 1, legendary: 1}
    - {name: Fiery Rays, spell: Scorching Ray, slot: no, recharge: 1, legendary: 1}
    - {name: Pounce, do: {use: Rend}, legendary: 1}
- name: Adult Silver Dragon
  hp: 216
  ac: 19
  challenge: 16
  str: 27
  dex: 10
  con: 25
  int: 16
  wis: 13
  cha: 22
  dex-save: 5
  wis-save: 6
  initiative: 10
  size: huge
  kind: dragon
  skills: "history:8,perception:11,stealth:5"
  immune: cold
  legendary-resistance: 3
  spell-dc: 19
  spell-attack: 11
  caster: cha
  legendary-actions: 3
  multiattack: "Rend,Rend,Rend"
  parts:
    - {name: Rend, attack: 13, damage: "2d8+8[slashing]+1d8[cold]"}
    - {name: Cold Breath, save: con, dc: 20, damage: "12d8[cold]", half: yes, recharge: 5}
    - {name: Paralyzing Breath, save: con, dc: 20, then: {give: incapacitated, has: {on: turn-end, do: {save: con, success: end, fail: [end, {give: paralyzed, lasts: 1 minute, repeat: yes}]}}}}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Hold Monster, spell: yes, slot: no}
    - {name: Ice Knife, spell: yes, slot: no}
    - {name: Shapechange, spell: yes, slot: no, concentration: no, do: {transform: shape-changed, hits: own, keeps: [int, wis, cha], challenge: target, kinds: [beast, humanoid]}}
    - {name: Ice Storm, spell: yes, slot: no, uses: 1, per: long, at-level: 5}
    - {name: Zone of Truth, spell: yes, slot: no, uses: 1, per: long}
    - {name: Chill, spell: Hold Monster, slot: no, recharge: 1, legendary: 1}
    - {name: Cold Gale, save: dex, dc: 19, damage: "4d6[cold]", pushes: 30, half: yes, recharge: 1, legendary: 1}
    - {name: Pounce, do: {use: Rend}, legendary: 1}
- name: Adult White Dragon
  spell-dc: 14
  caster: cha
  hp: 200
  ac: 18
  challenge: 13
  str: 22
  dex: 10
  con: 22
  int: 8
  wis: 12
  cha: 12
  dex-save: 5
  wis-save: 6
  initiative: 10
  size: huge
  kind: dragon
  skills: "perception:11,stealth:5"
  immune: cold
  legendary-resistance: 3
  legendary-actions: 3
  multiattack: "Rend,Rend,Rend"
  spell-attack: 6
  unplayed: Ice Walk
  parts:
    - {name: Rend, attack: 11, damage: "2d6+6[slashing]+1d8[cold]"}
    - {name: Cold Breath, save: con, dc: 19, damage: "12d8[cold]", half: yes, recharge: 5}
    - {name: Freezing Burst, save: con, dc: 14, damage: "2d6[cold]", recharge: 1, legendary: 1, inflicts: frozen in place, cannot: move, until: end}
    - {name: Pounce, do: {use: Rend}, legendary: 1}
    - {name: Frightful Presence, spell: Fear, slot: no, recharge: 1, dc: 14, legendary: 1}
- name: Air Elemental
  hp: 90
  ac: 15
  challenge: 5
  str: 14
  dex: 20
  con: 14
  int: 6
  wis: 10
  cha: 6
  initiative: 5
  size: large
  kind: elemental
  resist: "lightning,bludgeoning,piercing,slashing"
  immune: "poison,thunder,exhaustion,grappled,paralyzed,petrified,poisoned,prone,restrained,unconscious"
  multiattack: "Thunderous Slam,Thunderous Slam"
  unplayed: Air Form
  parts:
    - {name: Thunderous Slam, attack: 8, damage: "2d8+5[thunder]"}
    - {name: Whirlwind, up-to: medium, save: str, dc: 13, damage: "4d10+2[thunder]", pushes: 20, inflicts: prone, half: yes, recharge: 4}
- name: Allosaurus
  hp: 51
  ac: 13
  challenge: 2
  str: 19
  dex: 13
  con: 17
  int: 2
  wis: 12
  cha: 5
  initiative: 1
  size: large
  kind: beast
  skills: "perception:5"
  parts:
    - {name: Bite, attack: 6, damage: "2d10+4[piercing]"}
    - {name: Claws, attack: 6, damage: "1d8+4[slashing]"}
    - {name: Claws Charge, on: hit, when: move Claws, optional: yes, up-to: large, inflicts: prone}
- name: Ancient Black Dragon
  hp: 367
  ac: 22
  challenge: 21
  str: 27
  dex: 14
  con: 25
  int: 16
  wis: 15
  cha: 22
  dex-save: 9
  wis-save: 9
  initiative: 16
  size: gargantuan
  kind: dragon
  skills: "perception:16,stealth:9"
  immune: acid
  legendary-resistance: 4
  spell-dc: 21
  spell-attack: 13
  caster: cha
  legendary-actions: 3
  multiattack: "Rend,Rend,Rend"
  unplayed: Amphibious
  parts:
    - {name: Rend, attack: 15, damage: "2d8+8[slashing]+2d8[acid]"}
    - {name: Acid Breath, save: dex, dc: 22, damage: "15d8[acid]", half: yes, recharge: 5}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Fear, spell: yes, slot: no}
    - {name: Acid Arrow, spell: yes, slot: no, at-level: 4}
    - {name: Create Undead, spell: yes, slot: no, uses: 1, per: long}
    - {name: Speak with Dead, spell: yes, slot: no, uses: 1, per: long}
    - {name: Vitriolic Sphere, spell: yes, slot: no, uses: 1, per: long, at-level: 5}
    - {name: Cloud of Insects, save: dex, dc: 21, damage: "6d10[poison]", recharge: 1, legendary: 1, then: {give: distracted, lasts: end, has: {on: save, when: concentration, do: disadvantage}}}
    - {name: Frightful Presence, spell: Fear, slot: no, recharge: 1, legendary: 1}
    - {name: Pounce, do: {use: Rend}, legendary: 1}
- name: Ancient Blue Dragon
  hp: 481
  ac: 22
  challenge: 23
  str: 29
  dex: 10
  con: 27
  int: 18
  wis: 17
  cha: 25
  dex-save: 7
  wis-save: 10
  initiative: 14
  size: gargantuan
  kind: dragon
  skills: "perception:17,stealth:7"
  immune: lightning
  legendary-resistance: 4
  spell-dc: 22
  caster: cha
  legendary-actions: 3
  multiattack: "Rend,Rend,Rend"
  spell-attack: 14
  parts:
    - {name: Rend, attack: 16, damage: "2d8+9[slashing]+2d10[lightning]"}
    - {name: Lightning Breath, save: dex, dc: 23, damage: "16d10[lightning]", half: yes, recharge: 5}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Invisibility, spell: yes, slot: no}
    - {name: Mage Hand, spell: yes, slot: no}
    - {name: Shatter, spell: yes, slot: no, at-level: 3}
    - {name: Scrying, spell: yes, slot: no, uses: 1, per: long}
    - {name: Sending, spell: yes, slot: no, uses: 1, per: long}
    - {name: Cloaked Flight, spell: Invisibility, slot: no, recharge: 1, legendary: 1}
    - {name: Sonic Boom, spell: Shatter, slot: no, at-level: 3, recharge: 1, legendary: 1}
    - {name: Tail Swipe, do: {use: Rend}, legendary: 1}
- name: Ancient Brass Dragon
  hp: 332
  ac: 20
  challenge: 20
  str: 27
  dex: 10
  con: 25
  int: 16
  wis: 15
  cha: 22
  dex-save: 6
  wis-save: 8
  initiative: 12
  size: gargantuan
  kind: dragon
  skills: "history:9,perception:14,persuasion:12,stealth:6"
  immune: fire
  legendary-resistance: 4
  spell-dc: 20
  caster: cha
  legendary-actions: 3
  multiattack: "Rend,Rend,Rend"
  spell-attack: 12
  parts:
    - {name: Rend, attack: 14, damage: "2d10+8[slashing]+2d6[fire]"}
    - {name: Fire Breath, save: dex, dc: 21, damage: "13d8[fire]", half: yes, recharge: 5}
    - {name: Sleep Breath, save: con, dc: 21, then: {give: incapacitated, has: {on: turn-end, do: {save: con, success: end, fail: [end, {give: unconscious, lasts: 10 minutes, ends: damage}]}}}}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Minor Illusion, spell: yes, slot: no}
    - {name: Scorching Ray, spell: yes, slot: no, at-level: 3}
    - {name: Shapechange, spell: yes, slot: no, concentration: no, do: {transform: shape-changed, hits: own, keeps: [int, wis, cha], challenge: target, kinds: [beast, humanoid]}}
    - {name: Speak with Animals, spell: yes, slot: no}
    - {name: Control Weather, spell: yes, slot: no, uses: 1, per: long}
    - {name: Detect Thoughts, spell: yes, slot: no, uses: 1, per: long}
    - {name: Blazing Light, spell: Scorching Ray, slot: no, at-level: 3, legendary: 1}
    - {name: Pounce, do: {use: Rend}, legendary: 1}
    - {name: Scorching Sands, save: dex, dc: 20, damage: "8d8[fire]", inflicts: slowed, until: end, recharge: 1, legendary: 1}
- name: Ancient Bronze Dragon
  hp: 444
  ac: 22
  challenge: 22
  str: 29
  dex: 10
  con: 27
  int: 18
  wis: 17
  cha: 25
  dex-save: 7
  wis-save: 10
  initiative: 14
  size: gargantuan
  kind: dragon
  skills: "insight:10,perception:17,stealth:7"
  immune: lightning
  legendary-resistance: 4
  spell-dc: 22
  spell-attack: 14
  caster: cha
  legendary-actions: 3
  multiattack: "Rend,Rend,Rend"
  unplayed: Amphibious
  parts:
    - {name: Rend, attack: 16, damage: "2d8+9[slashing]+2d8[lightning]"}
    - {name: Lightning Breath, save: dex, dc: 23, damage: "15d10[lightning]", half: yes, recharge: 5}
    - {name: Repulsion Breath, save: str, dc: 23, pushes: 60, inflicts: prone}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Guiding Bolt, spell: yes, slot: no, at-level: 2}
    - {name: Shapechange, spell: yes, slot: no, concentration: no, do: {transform: shape-changed, hits: own, keeps: [int, wis, cha], challenge: target, kinds: [beast, humanoid]}}
    - {name: Speak with Animals, spell: yes, slot: no}
    - {name: Thaumaturgy, spell: yes, slot: no}
    - {name: Detect Thoughts, spell: yes, slot: no, uses: 1, per: long}
    - {name: Control Water, spell: yes, slot: no, uses: 1, per: long}
    - {name: Scrying, spell: yes, slot: no, uses: 1, per: long}
    - {name: Water Breathing, spell: yes, slot: no, uses: 1, per: long}
    - {name: Guiding Light, spell: Guiding Bolt, slot: no, at-level: 2, legendary: 1}
    - {name: Pounce, do: {use: Rend}, legendary: 1}
    - {name: Thunderclap, save: con, dc: 22, damage: "3d8[thunder]", inflicts: deafened, until: end, legendary: 1}
- name: Ancient Copper Dragon
  hp: 367
  ac: 21
  challenge: 21
  str: 27
  dex: 12
  con: 25
  int: 20
  wis: 17
  cha: 22
  dex-save: 8
  wis-save: 10
  initiative: 15
  size: gargantuan
  kind: dragon
  skills: "deception:13,perception:17,stealth:8"
  immune: acid
  legendary-resistance: 4
  spell-dc: 21
  caster: cha
  legendary-actions: 3
  multiattack: "Rend,Rend,Rend"
  spell-attack: 13
  parts:
    - {name: Rend, attack: 15, damage: "2d10+8[slashing]+2d8[acid]"}
    - {name: Acid Breath, save: dex, dc: 22, damage: "14d8[acid]", half: yes, recharge: 5}
    - {name: Slowing Breath, save: con, dc: 22, inflicts: slowed, cannot: react, until: end, unplayed: the limits on a turn}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Mind Spike, spell: yes, slot: no, at-level: 5}
    - {name: Minor Illusion, spell: yes, slot: no}
    - {name: Shapechange, spell: yes, slot: no, concentration: no, do: {transform: shape-changed, hits: own, keeps: [int, wis, cha], challenge: target, kinds: [beast, humanoid]}}
    - {name: Greater Restoration, spell: yes, slot: no, uses: 1, per: long}
    - {name: Major Image, spell: yes, slot: no, uses: 1, per: long}
    - {name: Project Image, spell: yes, slot: no, uses: 1, per: long}
    - {name: Giggling Magic, save: cha, dc: 21, damage: "9d6[psychic]", recharge: 1, legendary: 1, inflicts: giggling, until: end, attack-bonus: -1d8, check-bonus: -1d8}
    - {name: Mind Jolt, spell: Mind Spike, slot: no, at-level: 5, recharge: 1, legendary: 1}
    - {name: Pounce, do: {use: Rend}, legendary: 1}
- name: Ancient Gold Dragon
  hp: 546
  ac: 22
  challenge: 24
  str: 30
  dex: 14
  con: 29
  int: 18
  wis: 17
  cha: 28
  dex-save: 9
  wis-save: 10
  initiative: 16
  size: gargantuan
  kind: dragon
  skills: "insight:10,perception:17,persuasion:16,stealth:9"
  immune: fire
  legendary-resistance: 4
  spell-dc: 24
  spell-attack: 16
  caster: cha
  legendary-actions: 3
  multiattack: "Rend,Rend,Rend"
  unplayed: Amphibious
  parts:
    - {name: Rend, attack: 17, damage: "2d8+10[slashing]+2d8[fire]"}
    - {name: Fire Breath, save: dex, dc: 24, damage: "13d10[fire]", half: yes, recharge: 5}
    - {name: Weakening Breath, save: str, dc: 24, when: not target is weakened, then: {give: weakened, lasts: 1 minute, repeat: yes, has: [{on: [attack, check, save], when: str, do: disadvantage}, {on: dealing, do: {reduce: 1d10}}]}}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Guiding Bolt, spell: yes, slot: no, at-level: 4}
    - {name: Shapechange, spell: yes, slot: no, concentration: no, do: {transform: shape-changed, hits: own, keeps: [int, wis, cha], challenge: target, kinds: [beast, humanoid]}}
    - {name: Flame Strike, spell: yes, slot: no, uses: 1, per: long, at-level: 6}
    - {name: Word of Recall, spell: yes, slot: no, uses: 1, per: long}
    - {name: Zone of Truth, spell: yes, slot: no, uses: 1, per: long}
    - {name: Banish, save: cha, dc: 24, damage: "7d6[force]", inflicts: "banished,incapacitated", recharge: 1, legendary: 1, until: giver-start}
    - {name: Guiding Light, spell: Guiding Bolt, slot: no, at-level: 4, legendary: 1}
    - {name: Pounce, do: {use: Rend}, legendary: 1}
- name: Ancient Green Dragon
  hp: 402
  ac: 21
  challenge: 22
  str: 27
  dex: 12
  con: 25
  int: 20
  wis: 17
  cha: 22
  dex-save: 8
  wis-save: 10
  initiative: 15
  size: gargantuan
  kind: dragon
  skills: "deception:13,perception:17,persuasion:13,stealth:8"
  immune: "poison,poisoned"
  legendary-resistance: 4
  spell-dc: 21
  caster: cha
  legendary-actions: 3
  multiattack: "Rend,Rend,Rend"
  spell-attack: 13
  unplayed: Amphibious
  parts:
    - {name: Rend, attack: 15, damage: "2d8+8[slashing]+3d6[poison]"}
    - {name: Poison Breath, save: con, dc: 22, damage: "22d6[poison]", half: yes, recharge: 5}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Mind Spike, spell: yes, slot: no, at-level: 5}
    - {name: Geas, spell: yes, slot: no, uses: 1, per: long}
    - {name: Modify Memory, spell: yes, slot: no, uses: 1, per: long}
    - {name: Mind Invasion, spell: Mind Spike, slot: no, at-level: 5, legendary: 1}
    - {name: Noxious Miasma, save: con, dc: 21, damage: "5d6[poison]", inflicts: hindered, ac-bonus: -2, until: end, recharge: 1, legendary: 1}
    - {name: Pounce, do: {use: Rend}, legendary: 1}
- name: Ancient Red Dragon
  hp: 507
  ac: 22
  challenge: 24
  str: 30
  dex: 10
  con: 29
  int: 18
  wis: 15
  cha: 27
  dex-save: 7
  wis-save: 9
  initiative: 14
  size: gargantuan
  kind: dragon
  skills: "perception:16,stealth:7"
  immune: fire
  legendary-resistance: 4
  spell-dc: 23
  spell-attack: 15
  caster: cha
  legendary-actions: 3
  multiattack: "Rend,Rend,Rend"
  parts:
    - {name: Rend, attack: 17, damage: "2d8+10[slashing]+3d6[fire]"}
    - {name: Fire Breath, save: dex, dc: 24, damage: "26d6[fire]", half: yes, recharge: 5}
    - {name: Command, spell: yes, slot: no, at-level: 2}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Scorching Ray, spell: yes, slot: no, at-level: 3}
    - {name: Fireball, spell: yes, slot: no, uses: 1, per: long, at-level: 6}
    - {name: Scrying, spell: yes, slot: no, uses: 1, per: long}
    - {name: Commanding Presence, spell: Command, slot: no, at-level: 2, recharge: 1, legendary: 1}
    - {name: Fiery Rays, spell: Scorching Ray, slot: no, at-level: 3, recharge: 1, legendary: 1}
    - {name: Pounce, do: {use: Rend}, legendary: 1}
- name: Ancient Silver Dragon
  hp: 468
  ac: 22
  challenge: 23
  str: 30
  dex: 10
  con: 29
  int: 18
  wis: 15
  cha: 26
  dex-save: 7
  wis-save: 9
  initiative: 14
  size: gargantuan
  kind: dragon
  skills: "history:11,perception:16,stealth:7"
  immune: cold
  legendary-resistance: 4
  spell-dc: 23
  spell-attack: 15
  caster: cha
  legendary-actions: 3
  multiattack: "Rend,Rend,Rend"
  parts:
    - {name: Rend, attack: 17, damage: "2d8+10[slashing]+2d8[cold]"}
    - {name: Cold Breath, save: con, dc: 24, damage: "15d8[cold]", half: yes, recharge: 5}
    - {name: Paralyzing Breath, save: con, dc: 24, then: {give: incapacitated, has: {on: turn-end, do: {save: con, success: end, fail: [end, {give: paralyzed, lasts: 1 minute, repeat: yes}]}}}}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Hold Monster, spell: yes, slot: no}
    - {name: Ice Knife, spell: yes, slot: no, at-level: 2}
    - {name: Shapechange, spell: yes, slot: no, concentration: no, do: {transform: shape-changed, hits: own, keeps: [int, wis, cha], challenge: target, kinds: [beast, humanoid]}}
    - {name: Control Weather, spell: yes, slot: no, uses: 1, per: long}
    - {name: Ice Storm, spell: yes, slot: no, uses: 1, per: long, at-level: 7}
    - {name: Teleport, spell: yes, slot: no, uses: 1, per: long}
    - {name: Zone of Truth, spell: yes, slot: no, uses: 1, per: long}
    - {name: Chill, spell: Hold Monster, slot: no, recharge: 1, legendary: 1}
    - {name: Cold Gale, save: dex, dc: 23, damage: "4d6[cold]", pushes: 30, half: yes, recharge: 1, legendary: 1}
    - {name: Pounce, do: {use: Rend}, legendary: 1}
- name: Ancient White Dragon
  spell-dc: 18
  caster: cha
  hp: 333
  ac: 20
  challenge: 20
  str: 26
  dex: 10
  con: 26
  int: 10
  wis: 13
  cha: 18
  dex-save: 6
  wis-save: 7
  initiative: 12
  size: gargantuan
  kind: dragon
  skills: "perception:13,stealth:6"
  immune: cold
  legendary-resistance: 4
  legendary-actions: 3
  multiattack: "Rend,Rend,Rend"
  spell-attack: 10
  unplayed: Ice Walk
  parts:
    - {name: Rend, attack: 14, damage: "2d8+8[slashing]+2d6[cold]"}
    - {name: Cold Breath, save: con, dc: 22, damage: "14d8[cold]", half: yes, recharge: 5}
    - {name: Freezing Burst, save: con, dc: 20, damage: "4d6[cold]", recharge: 1, legendary: 1, inflicts: frozen in place, cannot: move, until: end}
    - {name: Pounce, do: {use: Rend}, legendary: 1}
    - {name: Frightful Presence, spell: Fear, slot: no, recharge: 1, dc: 18, legendary: 1}
- name: Animated Armor
  hp: 33
  ac: 18
  challenge: 1
  str: 14
  dex: 11
  con: 13
  int: 1
  wis: 3
  cha: 1
  initiative: 2
  size: medium
  kind: construct
  immune: "poison,psychic,charmed,deafened,exhaustion,frightened,paralyzed,petrified,poisoned"
  multiattack: "Slam,Slam"
  parts:
    - {name: Slam, attack: 4, damage: "1d6+2[bludgeoning]"}
- name: Animated Flying Sword
  hp: 14
  ac: 17
  challenge: 1/4
  str: 12
  dex: 15
  con: 11
  int: 1
  wis: 5
  cha: 1
  dex-save: 4
  initiative: 4
  size: small
  kind: construct
  immune: "poison,psychic,charmed,deafened,exhaustion,frightened,paralyzed,petrified,poisoned"
  parts:
    - {name: Slash, attack: 4, damage: "1d8+2[slashing]"}
- name: Animated Rug of Smothering
  hp: 27
  ac: 12
  challenge: 2
  str: 17
  dex: 14
  con: 10
  int: 1
  wis: 3
  cha: 1
  initiative: 4
  size: large
  kind: construct
  immune: "poison,psychic,charmed,deafened,exhaustion,frightened,paralyzed,petrified,poisoned"
  parts:
    - {name: Smother, attack: 5, damage: "2d6+3[bludgeoning]"}
    - {name: Smother (grapple), attack: 5, up-to: medium, holds: 1, inflicts: "grappled,blinded,restrained", escape: 13, bite: 2d6+3, bite-type: bludgeoning}
    - {name: Damage Transfer, feature: yes}
- name: Ankheg
  hp: 45
  ac: 14
  challenge: 2
  str: 17
  dex: 11
  con: 14
  int: 1
  wis: 13
  cha: 6
  initiative: 0
  size: large
  kind: monstrosity
  unplayed: Tunneler
  parts:
    - {name: Bite, attack: 5, on-held: advantage, damage: "2d6+3[slashing]+1d6[acid]", up-to: large, inflicts: grappled, escape: 13}
    - {name: Acid Spray, save: dex, dc: 12, damage: "4d6[acid]", half: yes, recharge: 6}
- name: Ankylosaurus
  hp: 68
  ac: 15
  challenge: 3
  str: 19
  dex: 11
  con: 15
  int: 2
  wis: 12
  cha: 5
  str-save: 6
  initiative: 0
  size: huge
  kind: beast
  multiattack: "Tail,Tail"
  parts:
    - {name: Tail, attack: 6, damage: "1d10+4[bludgeoning]", up-to: huge, inflicts: prone}
- name: Ape
  hp: 19
  ac: 12
  challenge: 1/2
  str: 16
  dex: 14
  con: 14
  int: 6
  wis: 12
  cha: 7
  initiative: 2
  size: medium
  kind: beast
  skills: "athletics:5,perception:3"
  multiattack: "Fist,Fist"
  parts:
    - {name: Fist, attack: 5, damage: "1d4+3[bludgeoning]"}
    - {name: Rock, attack: 5, ranged: yes, damage: "2d6+3[bludgeoning]", recharge: 6}
- name: Archelon
  hp: 90
  ac: 17
  challenge: 4
  str: 18
  dex: 16
  con: 13
  int: 4
  wis: 14
  cha: 6
  initiative: 3
  size: huge
  kind: beast
  skills: "stealth:5"
  multiattack: "Bite,Bite"
  unplayed: Amphibious
  parts:
    - {name: Bite, attack: 6, damage: "3d6+4[piercing]"}
- name: Archmage
  hp: 170
  ac: 17
  challenge: 12
  str: 10
  dex: 14
  con: 12
  int: 20
  wis: 15
  cha: 16
  int-save: 9
  wis-save: 6
  initiative: 7
  size: medium
  kind: humanoid
  skills: "arcana:13,history:9,perception:6"
  immune: "psychic,charmed"
  traits: magic-resistance
  spell-dc: 17
  caster: int
  multiattack: "Arcane Burst,Arcane Burst,Arcane Burst,Arcane Burst"
  spell-attack: 9
  parts:
    - {name: Arcane Burst, attack: 9, properties: thrown, damage: "4d10+5[force]"}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Detect Thoughts, spell: yes, slot: no}
    - {name: Disguise Self, spell: yes, slot: no}
    - {name: Invisibility, spell: yes, slot: no}
    - {name: Light, spell: yes, slot: no}
    - {name: Mage Armor, spell: yes, slot: no}
    - {name: Mage Hand, spell: yes, slot: no}
    - {name: Prestidigitation, spell: yes, slot: no}
    - {name: Fly, spell: yes, slot: no, uses: 2, per: long}
    - {name: Lightning Bolt, spell: yes, slot: no, uses: 2, per: long, at-level: 7}
    - {name: Cone of Cold, spell: yes, slot: no, uses: 1, per: long, at-level: 9}
    - {name: Mind Blank, spell: yes, slot: no, uses: 1, per: long}
    - {name: Scrying, spell: yes, slot: no, uses: 1, per: long}
    - {name: Teleport, spell: yes, slot: no, uses: 1, per: long}
    - {name: Misty Step, spell: Misty Step, slot: no, uses: 3, per: long, takes: bonus}
    - {name: Counterspell, spell: yes, slot: no, uses: 3, per: long, counter: Protective Magic, takes: reaction}
    - {name: Shield, spell: yes, slot: no, uses: 3, per: long, counter: Protective Magic, takes: reaction}
- name: Assassin
  hp: 97
  ac: 16
  challenge: 8
  str: 11
  dex: 18
  con: 14
  int: 16
  wis: 11
  cha: 10
  dex-save: 7
  int-save: 6
  initiative: 10
  size: medium
  kind: humanoid
  skills: "acrobatics:7,perception:6,stealth:10"
  resist: poison
  traits: evasion
  multiattack: "Shortsword,Shortsword,Shortsword"
  unplayed: Cunning Action
  parts:
    - {name: Shortsword, attack: 7, damage: "1d6+4[piercing]+5d6[poison]", inflicts: poisoned, until: giver-start}
    - {name: Light Crossbow, attack: 7, ranged: yes, damage: "1d8+4[piercing]+6d6[poison]"}
- name: Awakened Shrub
  hp: 10
  ac: 9
  challenge: 0
  str: 3
  dex: 8
  con: 11
  int: 10
  wis: 10
  cha: 6
  initiative: -1
  size: small
  kind: plant
  resist: piercing
  vulnerable: fire
  parts:
    - {name: Rake, attack: 1, damage: "1[slashing]"}
- name: Awakened Tree
  hp: 59
  ac: 13
  challenge: 2
  str: 19
  dex: 6
  con: 15
  int: 10
  wis: 10
  cha: 7
  initiative: -2
  size: huge
  kind: plant
  resist: "bludgeoning,piercing"
  vulnerable: fire
  parts:
    - {name: Slam, attack: 6, damage: 3d6+4 bludgeoning}
- name: Axe Beak
  hp: 19
  ac: 11
  challenge: 1/4
  str: 14
  dex: 12
  con: 12
  int: 2
  wis: 10
  cha: 5
  initiative: 1
  size: large
  kind: monstrosity
  parts:
    - {name: Beak, attack: 4, damage: 1d8+2 slashing}
- name: Azer Sentinel
  hp: 39
  ac: 17
  challenge: 2
  str: 17
  dex: 12
  con: 15
  int: 12
  wis: 13
  cha: 10
  con-save: 4
  initiative: 1
  size: medium
  kind: elemental
  immune: "fire,poison,poisoned"
  unplayed: Illumination
  parts:
    - {name: Burning Hammer, attack: 5, damage: "1d10+3[bludgeoning]+1d6[fire]"}
    - {name: Fire Aura, feature: yes, damage: 1d10 fire}
- name: Baboon
  hp: 3
  ac: 12
  challenge: 0
  str: 8
  dex: 14
  con: 11
  int: 4
  wis: 12
  cha: 6
  initiative: 2
  size: small
  kind: beast
  parts:
    - {name: Bite, attack: 1, damage: "1d4-1[piercing]"}
    - {name: Pack Tactics, feature: yes}
- name: Badger
  hp: 5
  ac: 11
  challenge: 0
  str: 10
  dex: 11
  con: 16
  int: 2
  wis: 12
  cha: 5
  initiative: 0
  size: tiny
  kind: beast
  skills: "perception:3"
  resist: poison
  parts:
    - {name: Bite, attack: 2, damage: "1[piercing]"}
- name: Balor
  hp: 287
  ac: 19
  challenge: 19
  str: 26
  dex: 15
  con: 22
  int: 20
  wis: 16
  cha: 22
  con-save: 12
  wis-save: 9
  initiative: 14
  size: huge
  kind: fiend
  skills: "perception:9"
  resist: "cold,lightning"
  immune: "fire,poison,charmed,frightened,poisoned"
  legendary-resistance: 3
  traits: magic-resistance
  multiattack: "Flame Whip,Lightning Blade"
  unplayed: Teleport
  parts:
    - {name: Flame Whip, attack: 14, damage: "3d6+8[force]+5d6[fire]", up-to: huge, pulls: 25, inflicts: prone}
    - {name: Lightning Blade, attack: 14, damage: "3d8+8[force]+4d10[lightning]", inflicts: hindered, cannot: react, until: giver-start}
    - {name: Death Throes, feature: yes, save: dex, dc: 20, damage: "9d6[fire]+9d6[force]", half: yes}
    - {name: Fire Aura, feature: yes, damage: 3d8 fire}
- name: Bandit
  hp: 11
  ac: 12
  challenge: 1/8
  str: 11
  dex: 12
  con: 12
  int: 10
  wis: 10
  cha: 10
  initiative: 1
  size: medium
  kind: humanoid
  parts:
    - {name: Scimitar, attack: 3, damage: "1d6+1[slashing]"}
    - {name: Light Crossbow, attack: 3, ranged: yes, damage: "1d8+1[piercing]"}
- name: Bandit Captain
  hp: 52
  ac: 15
  challenge: 2
  str: 15
  dex: 16
  con: 14
  int: 14
  wis: 11
  cha: 14
  dex-save: 5
  str-save: 4
  wis-save: 2
  initiative: 3
  size: medium
  kind: humanoid
  skills: "athletics:4,deception:4"
  multiattack: "Scimitar,Scimitar"
  parts:
    - {name: Scimitar, attack: 5, damage: "1d6+3[slashing]"}
    - {name: Pistol, attack: 5, ranged: yes, damage: "1d10+3[piercing]"}
    - {name: Parry, feature: yes, ac-bonus: 2}
- name: Barbed Devil
  hp: 110
  ac: 15
  challenge: 5
  str: 16
  dex: 17
  con: 18
  int: 12
  wis: 14
  cha: 14
  cha-save: 5
  con-save: 7
  str-save: 6
  wis-save: 5
  initiative: 3
  size: medium
  kind: fiend
  skills: "deception:5,insight:5,perception:8"
  resist: cold
  immune: "fire,poison,poisoned"
  traits: magic-resistance
  multiattack: "Claws,Tail"
  unplayed: Diabolical Restoration
  parts:
    - {name: Claws, attack: 6, damage: "2d6+3[piercing]", up-to: large, inflicts: grappled, escape: 13, holds: 1}
    - {name: Tail, attack: 6, damage: "2d10+3[slashing]"}
    - {name: Hurl Flame, attack: 5, ranged: yes, damage: "5d6[fire]"}
    - {name: Barbed Hide, feature: yes, damage: 1d10 piercing}
- name: Basilisk
  hp: 52
  ac: 15
  challenge: 3
  str: 16
  dex: 8
  con: 15
  int: 2
  wis: 8
  cha: 7
  initiative: -1
  size: medium
  kind: monstrosity
  parts:
    - {name: Bite, attack: 5, damage: "2d6+3[piercing]+2d6[poison]"}
    - {name: Petrifying Gaze, save: con, dc: 12, inflicts: restrained, repeat: yes, worsens: petrified, recharge: 4, takes: bonus}
- name: Bat
  hp: 1
  ac: 12
  challenge: 0
  str: 2
  dex: 15
  con: 8
  int: 2
  wis: 12
  cha: 4
  initiative: 2
  size: tiny
  kind: beast
  parts:
    - {name: Bite, attack: 4, damage: "1[piercing]"}
- name: Bearded Devil
  hp: 58
  ac: 13
  challenge: 3
  str: 16
  dex: 15
  con: 15
  int: 9
  wis: 11
  cha: 14
  cha-save: 4
  con-save: 4
  str-save: 5
  initiative: 2
  size: medium
  kind: fiend
  resist: cold
  immune: "fire,poison,frightened,poisoned"
  traits: magic-resistance
  multiattack: "Beard,Infernal Glaive"
  parts:
    - {name: Beard, attack: 5, damage: "1d8+3[piercing]", inflicts: poisoned, until: giver-start, heals: no}
    - {name: Infernal Glaive, attack: 5, damage: "1d10+3[slashing]", dc: 12, then: {save: con, when: not target is wounded, fail: {give: wounded, lasts: 1 minute, bite: 1d10, escape: 12, escape-by: medicine, has: {on: being-healed, when: spell, do: end}}}}
- name: Behir
  hp: 168
  ac: 17
  challenge: 11
  str: 23
  dex: 16
  con: 18
  int: 7
  wis: 14
  cha: 12
  initiative: 3
  size: huge
  kind: monstrosity
  skills: "perception:6,stealth:7"
  immune: lightning
  multiattack: "Bite,Constrict"
  parts:
    - {name: Bite, attack: 10, damage: "2d12+6[piercing]+2d10[lightning]"}
    - {name: Constrict, up-to: large, save: str, dc: 18, damage: "5d8+6[bludgeoning]", inflicts: "grappled,restrained", escape: 16}
    - {name: Lightning Breath, save: dex, dc: 16, damage: "12d10[lightning]", half: yes, recharge: 5}
    - {name: Swallow, up-to: large, when: target held, save: dex, dc: 18, takes: bonus, holds: 1, then: [{end: grappled}, {give: swallowed, with: [blinded, restrained], held: yes}]}
    - {name: Digestion, feature: yes, damage: 6d6 acid}
    - {name: Regurgitation, feature: yes, threshold: 30, dc: 14}
- name: Berserker
  hp: 67
  ac: 13
  challenge: 2
  str: 16
  dex: 12
  con: 17
  int: 9
  wis: 11
  cha: 9
  initiative: 1
  size: medium
  kind: humanoid
  parts:
    - {name: Greataxe, attack: 5, damage: "1d12+3[slashing]"}
    - {name: Bloodied Frenzy, feature: yes}
- name: Black Bear
  hp: 19
  ac: 11
  challenge: 1/2
  str: 15
  dex: 12
  con: 14
  int: 2
  wis: 12
  cha: 7
  initiative: 1
  size: medium
  kind: beast
  skills: "perception:5"
  multiattack: "Rend,Rend"
  parts:
    - {name: Rend, attack: 4, damage: "1d6+2[slashing]"}
- name: Black Dragon Wyrmling
  hp: 33
  ac: 17
  challenge: 2
  str: 15
  dex: 14
  con: 13
  int: 10
  wis: 11
  cha: 13
  dex-save: 4
  wis-save: 2
  initiative: 4
  size: medium
  kind: dragon
  skills: "perception:4,stealth:4"
  immune: acid
  multiattack: "Rend,Rend"
  unplayed: Amphibious
  parts:
    - {name: Rend, attack: 4, damage: "1d6+2[slashing]+1d4[acid]"}
    - {name: Acid Breath, save: dex, dc: 11, damage: "5d8[acid]", half: yes, recharge: 5}
- name: Black Pudding
  hp: 68
  ac: 7
  challenge: 4
  str: 16
  dex: 5
  con: 16
  int: 1
  wis: 6
  cha: 1
  initiative: -3
  size: large
  kind: ooze
  immune: "acid,cold,lightning,charmed,deafened,exhaustion,frightened,grappled,prone,restrained,slashing"
  unplayed: "Amorphous,Spider Climb,Split"
  parts:
    - {name: Dissolving Pseudopod, attack: 5, damage: "4d6+3[acid]", unplayed: the harm to armour}
    - {name: Corrosive Form, feature: yes, damage: 1d8 acid}
- name: Blink Dog
  hp: 22
  ac: 13
  challenge: 1/4
  str: 12
  dex: 17
  con: 12
  int: 10
  wis: 13
  cha: 11
  initiative: 3
  size: medium
  kind: fey
  skills: "perception:5,stealth:5"
  parts:
    - {name: Bite, attack: 5, damage: "1d4+3[piercing]"}
    - {name: Teleport, recharge: 4, unplayed: its effect, takes: bonus}
- name: Blood Hawk
  hp: 7
  ac: 12
  challenge: 1/8
  str: 6
  dex: 14
  con: 10
  int: 3
  wis: 14
  cha: 5
  initiative: 2
  size: small
  kind: beast
  skills: "perception:6"
  parts:
    - {name: Beak, do: {attack: 4, hit: {damage: 1d8+2 piercing, weapon: yes, when: target bloodied, else: {damage: 1d4+2 piercing, weapon: yes}}}}
    - {name: Pack Tactics, feature: yes}
- name: Blue Dragon Wyrmling
  hp: 65
  ac: 17
  challenge: 3
  str: 17
  dex: 10
  con: 15
  int: 12
  wis: 11
  cha: 15
  dex-save: 2
  wis-save: 2
  initiative: 2
  size: medium
  kind: dragon
  skills: "perception:4,stealth:2"
  immune: lightning
  multiattack: "Rend,Rend"
  parts:
    - {name: Rend, attack: 5, damage: "1d10+3[slashing]+1d6[lightning]"}
    - {name: Lightning Breath, save: dex, dc: 12, damage: "6d6[lightning]", half: yes, recharge: 5}
- name: Boar
  hp: 13
  ac: 11
  challenge: 1/4
  str: 13
  dex: 11
  con: 14
  int: 2
  wis: 9
  cha: 5
  initiative: 0
  size: medium
  kind: beast
  parts:
    - {name: Gore, attack: 3, damage: "1d6+1[piercing]"}
    - {name: Gore Charge, on: hit, when: move Gore, optional: yes, up-to: medium, damage: "1d6[piercing]", inflicts: prone}
    - {name: Bloodied Fury, feature: yes}
- name: Bone Devil
  hp: 161
  ac: 16
  challenge: 9
  str: 18
  dex: 16
  con: 18
  int: 13
  wis: 14
  cha: 16
  cha-save: 7
  int-save: 5
  str-save: 8
  wis-save: 6
  initiative: 7
  size: large
  kind: fiend
  skills: "deception:7,insight:6"
  resist: cold
  immune: "fire,poison,poisoned"
  traits: magic-resistance
  multiattack: "Claw,Claw,Infernal Sting"
  unplayed: Diabolical Restoration
  parts:
    - {name: Claw, attack: 8, damage: "2d8+4[slashing]"}
    - {name: Infernal Sting, attack: 8, damage: "2d10+4[piercing]+4d8[poison]", inflicts: poisoned, until: giver-start, heals: no}
- name: Brass Dragon Wyrmling
  hp: 22
  ac: 15
  challenge: 1
  str: 15
  dex: 10
  con: 13
  int: 10
  wis: 11
  cha: 13
  dex-save: 2
  wis-save: 2
  initiative: 2
  size: medium
  kind: dragon
  skills: "perception:4,stealth:2"
  immune: fire
  parts:
    - {name: Rend, attack: 4, damage: "1d10+2[slashing]"}
    - {name: Fire Breath, save: dex, dc: 11, damage: "4d6[fire]", half: yes, recharge: 5}
    - {name: Sleep Breath, save: con, dc: 11, then: {give: incapacitated, has: {on: turn-end, do: {save: con, success: end, fail: [end, {give: unconscious, lasts: 1 minute, ends: damage}]}}}}
- name: Bronze Dragon Wyrmling
  hp: 39
  ac: 15
  challenge: 2
  str: 17
  dex: 10
  con: 15
  int: 12
  wis: 11
  cha: 15
  dex-save: 2
  wis-save: 2
  initiative: 2
  size: medium
  kind: dragon
  skills: "perception:4,stealth:2"
  immune: lightning
  multiattack: "Rend,Rend"
  unplayed: Amphibious
  parts:
    - {name: Rend, attack: 5, damage: "1d10+3[slashing]"}
    - {name: Lightning Breath, save: dex, dc: 12, damage: "3d10[lightning]", half: yes, recharge: 5}
    - {name: Repulsion Breath, save: str, dc: 12, pushes: 30, inflicts: prone}
- name: Brown Bear
  hp: 22
  ac: 11
  challenge: 1
  str: 17
  dex: 12
  con: 15
  int: 2
  wis: 13
  cha: 7
  initiative: 1
  size: large
  kind: beast
  skills: "perception:3"
  multiattack: "Bite,Claw"
  parts:
    - {name: Bite, attack: 5, damage: "1d8+3[piercing]"}
    - {name: Claw, attack: 5, damage: "1d4+3[slashing]", up-to: large, inflicts: prone}
- name: Bugbear Stalker
  hp: 65
  ac: 15
  challenge: 3
  str: 17
  dex: 14
  con: 14
  int: 11
  wis: 12
  cha: 11
  con-save: 4
  wis-save: 3
  initiative: 2
  size: medium
  kind: fey
  skills: "stealth:6,survival:3"
  multiattack: "Javelin,Javelin"
  unplayed: Abduct
  parts:
    - {name: Javelin, attack: 5, properties: thrown, damage: "3d6+3[piercing]"}
    - {name: Morningstar, attack: 5, on-held: advantage, damage: "2d8+3[piercing]"}
    - {name: Quick Grapple, up-to: medium, save: dex, dc: 13, inflicts: grappled, escape: 13, takes: bonus}
- name: Bugbear Warrior
  hp: 33
  ac: 14
  challenge: 1
  str: 15
  dex: 14
  con: 13
  int: 8
  wis: 11
  cha: 9
  initiative: 2
  size: medium
  kind: fey
  skills: "stealth:6,survival:2"
  unplayed: Abduct
  parts:
    - {name: Grab, attack: 4, damage: "2d6+2[bludgeoning]", up-to: medium, inflicts: grappled, escape: 12}
    - {name: Light Hammer, attack: 4, properties: thrown, on-held: advantage, damage: "3d4+2[bludgeoning]"}
- name: Bulette
  hp: 94
  ac: 17
  challenge: 5
  str: 19
  dex: 11
  con: 21
  int: 2
  wis: 10
  cha: 5
  initiative: 0
  size: large
  kind: monstrosity
  skills: "perception:6"
  multiattack: "Bite,Bite"
  unplayed: Leap
  parts:
    - {name: Bite, attack: 7, damage: "2d12+4[piercing]"}
    - {name: Deadly Leap, dc: 15, do: {save: dex, half: yes, fail: [{damage: 3d12 bludgeoning}, {give: prone}], success: {push: 5}}}
- name: Camel
  hp: 17
  ac: 10
  challenge: 1/8
  str: 15
  dex: 8
  con: 17
  int: 2
  wis: 11
  cha: 5
  con-save: 5
  initiative: -1
  size: large
  kind: beast
  parts:
    - {name: Bite, attack: 4, damage: "1d4+2[bludgeoning]"}
- name: Cat
  hp: 2
  ac: 12
  challenge: 0
  str: 3
  dex: 15
  con: 10
  int: 3
  wis: 12
  cha: 7
  dex-save: 4
  initiative: 2
  size: tiny
  kind: beast
  skills: "perception:3,stealth:4"
  unplayed: Jumper
  parts:
    - {name: Scratch, attack: 4, damage: "1[slashing]"}
- name: Centaur Trooper
  hp: 45
  ac: 16
  challenge: 2
  str: 18
  dex: 14
  con: 14
  int: 9
  wis: 13
  cha: 11
  initiative: 2
  size: large
  kind: fey
  skills: "athletics:6,perception:3"
  multiattack: "Pike,Pike"
  parts:
    - {name: Pike, attack: 6, damage: "1d10+4[piercing]"}
    - {name: Longbow, attack: 4, ranged: yes, damage: "1d8+2[piercing]"}
    - {name: Trampling Charge, save: str, dc: 14, damage: "1d6+4[bludgeoning]", inflicts: prone, recharge: 5, takes: bonus}
- name: Chain Devil
  hp: 85
  ac: 15
  challenge: 8
  str: 18
  dex: 15
  con: 18
  int: 11
  wis: 12
  cha: 14
  con-save: 7
  wis-save: 4
  initiative: 5
  size: medium
  kind: fiend
  resist: "cold,bludgeoning,piercing,slashing"
  immune: "fire,poison,poisoned"
  traits: magic-resistance
  multiattack: "Chain,Chain"
  unplayed: Diabolical Restoration
  parts:
    - {name: Chain, attack: 7, damage: "2d6+4[slashing]", up-to: large, inflicts: "grappled,restrained", escape: 14, holds: 2}
    - {name: Conjure Infernal Chain, save: dex, dc: 15, damage: "2d4+4[fire]", inflicts: restrained, until: giver-end, then: {pull: 30, when: target up-to large}}
    - {name: Unnerving Gaze, dc: 15, takes: reaction, do: {save: wis, once: yes, fail: {give: frightened, lasts: this-turn}}}
- name: Chimera
  hp: 114
  ac: 14
  challenge: 6
  str: 19
  dex: 11
  con: 19
  int: 3
  wis: 14
  cha: 10
  initiative: 0
  size: large
  kind: monstrosity
  skills: "perception:8"
  multiattack: "Ram,Bite,Claw"
  parts:
    - {name: Bite, attack: 7, damage: "2d6+4[piercing]", then: {damage: 2d6 piercing, when: advantage}}
    - {name: Claw, attack: 7, damage: "1d6+4[slashing]"}
    - {name: Ram, attack: 7, damage: "1d12+4[bludgeoning]", up-to: medium, inflicts: prone}
    - {name: Fire Breath, save: dex, dc: 15, damage: "7d8[fire]", half: yes, recharge: 5}
- name: Chuul
  hp: 76
  ac: 16
  challenge: 4
  str: 19
  dex: 10
  con: 16
  int: 5
  wis: 11
  cha: 5
  initiative: 0
  size: large
  kind: aberration
  skills: "perception:4"
  immune: "poison,poisoned"
  multiattack: "Pincer,Pincer,Paralyzing Tentacles"
  unplayed: "Amphibious,Sense Magic"
  parts:
    - {name: Pincer, attack: 6, damage: "1d10+4[bludgeoning]", up-to: large, inflicts: grappled, escape: 14, holds: 2}
    - {name: Paralyzing Tentacles, when: target held, save: con, dc: 13, inflicts: "poisoned,paralyzed", repeat: yes, rounds: 10}
- name: Clay Golem
  hp: 123
  ac: 14
  challenge: 9
  str: 20
  dex: 9
  con: 18
  int: 3
  wis: 8
  cha: 1
  initiative: 3
  size: large
  kind: construct
  immune: "acid,poison,psychic,charmed,exhaustion,frightened,paralyzed,petrified,poisoned"
  traits: magic-resistance
  multiattack: "Slam,Slam"
  resist: "bludgeoning,piercing,slashing"
  parts:
    - {name: Slam, attack: 9, damage: "1d10+5[bludgeoning]+1d12[acid]", drains: acid}
    - {name: Acid Absorption, feature: yes}
    - {name: Berserk, feature: yes}
    - {name: Immutable Form, feature: yes}
    - {name: Hasten, recharge: 5, unplayed: its effect, takes: bonus}
- name: Cloaker
  caster: wis
  hp: 91
  ac: 14
  challenge: 8
  str: 17
  dex: 15
  con: 12
  int: 13
  wis: 14
  cha: 7
  initiative: 5
  size: large
  kind: aberration
  skills: "stealth:5"
  multiattack: "Attach,Tail,Tail"
  spell-dc: 13
  spell-attack: 5
  immune: frightened
  parts:
    - {name: Attach, attack: 6, damage: "3d6+3[piercing]", up-to: large, holds: 1, then: {give: clung to, with: blinded, held: yes, escape: 14, escape-by: athletics}}
    - {name: Tail, attack: 6, damage: "1d10+3[slashing]"}
    - {name: Light Sensitivity, feature: yes}
    - {name: Moan, save: wis, dc: 13, inflicts: frightened, until: giver-end, once: save, takes: bonus}
    - {name: Phantasms, spell: Mirror Image, slot: no, uses: 1, per: short, takes: bonus, unplayed: its end in bright light}
    - {name: Damage Transfer, feature: yes}
- name: Cloud Giant
  hp: 200
  ac: 14
  challenge: 9
  str: 27
  dex: 10
  con: 22
  int: 12
  wis: 16
  cha: 16
  con-save: 10
  wis-save: 7
  initiative: 4
  size: huge
  kind: giant
  skills: "insight:7,perception:11"
  spell-dc: 15
  caster: cha
  multiattack: "Thunderous Mace,Thunderous Mace"
  spell-attack: 7
  parts:
    - {name: Thunderous Mace, attack: 12, damage: "3d8+8[bludgeoning]+2d6[thunder]"}
    - {name: Thundercloud, attack: 12, ranged: yes, damage: "3d6+8[thunder]", inflicts: incapacitated, until: end}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Fog Cloud, spell: yes, slot: no}
    - {name: Light, spell: yes, slot: no}
    - {name: Control Weather, spell: yes, slot: no, uses: 1, per: long}
    - {name: Gaseous Form, spell: yes, slot: no, uses: 1, per: long}
    - {name: Telekinesis, spell: yes, slot: no, uses: 1, per: long}
    - {name: Misty Step, spell: Misty Step, slot: no, takes: bonus}
- name: Cockatrice
  hp: 22
  ac: 11
  challenge: 1/2
  str: 6
  dex: 12
  con: 12
  int: 2
  wis: 13
  cha: 5
  initiative: 1
  size: small
  kind: monstrosity
  immune: petrified
  parts:
    - {name: Petrifying Bite, attack: 3, damage: "1d4+1[piercing]", save: con, dc: 11, inflicts: restrained, repeat: yes, worsens: petrified, days: 1}
- name: Commoner
  hp: 4
  ac: 10
  challenge: 0
  str: 10
  dex: 10
  con: 10
  int: 10
  wis: 10
  cha: 10
  initiative: 0
  size: medium
  kind: humanoid
  unplayed: Training
  parts:
    - {name: Club, attack: 2, damage: "1d4[bludgeoning]"}
- name: Constrictor Snake
  hp: 13
  ac: 13
  challenge: 1/4
  str: 15
  dex: 14
  con: 12
  int: 1
  wis: 10
  cha: 3
  initiative: 2
  size: large
  kind: beast
  skills: "perception:2,stealth:4"
  parts:
    - {name: Bite, attack: 4, damage: "1d8+2[piercing]"}
    - {name: Constrict, up-to: medium, save: str, dc: 12, damage: "3d4[bludgeoning]", inflicts: grappled, escape: 12}
- name: Copper Dragon Wyrmling
  hp: 22
  ac: 16
  challenge: 1
  str: 15
  dex: 12
  con: 13
  int: 14
  wis: 11
  cha: 13
  dex-save: 3
  wis-save: 2
  initiative: 3
  size: medium
  kind: dragon
  skills: "perception:4,stealth:3"
  immune: acid
  parts:
    - {name: Rend, attack: 4, damage: "1d10+2[slashing]"}
    - {name: Acid Breath, save: dex, dc: 11, damage: "4d8[acid]", half: yes, recharge: 5}
    - {name: Slowing Breath, save: con, dc: 11, inflicts: slowed, cannot: react, until: end, unplayed: the limits on a turn}
- name: Couatl
  hp: 60
  ac: 19
  challenge: 4
  str: 16
  dex: 20
  con: 17
  int: 18
  wis: 20
  cha: 18
  con-save: 5
  wis-save: 7
  initiative: 5
  size: medium
  kind: celestial
  immune: "psychic,radiant"
  spell-dc: 15
  caster: wis
  spell-attack: 7
  resist: "bludgeoning,piercing,slashing"
  unplayed: Shielded Mind
  parts:
    - {name: Bite, attack: 7, damage: "1d12+5[piercing]", inflicts: poisoned, until: giver-end}
    - {name: Constrict, up-to: medium, save: str, dc: 15, damage: "1d6+5[bludgeoning]", inflicts: "grappled,restrained", escape: 13}
    - {name: Detect Evil and Good, spell: yes, slot: no}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Detect Thoughts, spell: yes, slot: no}
    - {name: Shapechange, spell: yes, slot: no, concentration: no, do: {transform: shape-changed, hits: own, keeps: [int, wis, cha], challenge: target, kinds: [beast, humanoid]}}
    - {name: Create Food and Water, spell: yes, slot: no, uses: 1, per: long}
    - {name: Dream, spell: yes, slot: no, uses: 1, per: long}
    - {name: Greater Restoration, spell: yes, slot: no, uses: 1, per: long}
    - {name: Scrying, spell: yes, slot: no, uses: 1, per: long}
    - {name: Sleep, spell: yes, slot: no, uses: 1, per: long}
    - {name: Bless, spell: yes, slot: no, uses: 2, per: long, counter: Divine Aid, takes: bonus}
    - {name: Lesser Restoration, spell: yes, slot: no, uses: 2, per: long, counter: Divine Aid, takes: bonus}
    - {name: Sanctuary, spell: yes, slot: no, uses: 2, per: long, counter: Divine Aid, takes: bonus}
- name: Crab
  hp: 3
  ac: 11
  challenge: 0
  str: 6
  dex: 11
  con: 12
  int: 1
  wis: 8
  cha: 2
  initiative: 0
  size: tiny
  kind: beast
  skills: "stealth:2"
  unplayed: Amphibious
  parts:
    - {name: Claw, attack: 2, damage: "1[bludgeoning]"}
- name: Crocodile
  hp: 13
  ac: 12
  challenge: 1/2
  str: 15
  dex: 10
  con: 13
  int: 2
  wis: 10
  cha: 5
  con-save: 3
  initiative: 0
  size: large
  kind: beast
  skills: "stealth:2"
  unplayed: Hold Breath
  parts:
    - {name: Bite, attack: 4, damage: "1d8+2[piercing]", up-to: medium, inflicts: "grappled,restrained", escape: 12}
- name: Cultist
  hp: 9
  ac: 12
  challenge: 1/8
  str: 11
  dex: 12
  con: 10
  int: 10
  wis: 11
  cha: 10
  wis-save: 2
  initiative: 1
  size: medium
  kind: humanoid
  skills: "deception:2,religion:2"
  parts:
    - {name: Ritual Sickle, attack: 3, damage: "1d4+1[slashing]+1[necrotic]"}
- name: Cultist Fanatic
  hp: 44
  ac: 13
  challenge: 2
  str: 11
  dex: 14
  con: 12
  int: 10
  wis: 14
  cha: 13
  wis-save: 4
  initiative: 2
  size: medium
  kind: humanoid
  skills: "deception:3,persuasion:3,religion:2"
  spell-dc: 12
  spell-attack: 4
  caster: wis
  parts:
    - {name: Pact Blade, attack: 4, damage: "1d8+2[slashing]+2d6[necrotic]"}
    - {name: Light, spell: yes, slot: no}
    - {name: Thaumaturgy, spell: yes, slot: no}
    - {name: Hold Person, spell: yes, slot: no, uses: 1, per: long}
    - {name: Command, spell: yes, slot: no, uses: 2, per: long}
    - {name: Spiritual Weapon, spell: Spiritual Weapon, slot: no, uses: 2, per: long, takes: bonus}
- name: Darkmantle
  hp: 22
  ac: 11
  challenge: 1/2
  str: 16
  dex: 12
  con: 13
  int: 2
  wis: 10
  cha: 5
  initiative: 3
  size: small
  kind: aberration
  skills: "stealth:3"
  parts:
    - {name: Crush, attack: 5, damage: "1d6+3[bludgeoning]", holds: 1, on-held: advantage, then: [{give: clung to, held: yes, escape: 13, escape-by: athletics}, {give: blinded, during: clung to, when: [advantage, target up-to medium]}]}
    - {name: Darkness Aura, uses: 1, per: long, unplayed: its effect}
- name: Death Dog
  hp: 39
  ac: 12
  challenge: 1
  str: 15
  dex: 14
  con: 14
  int: 3
  wis: 13
  cha: 6
  initiative: 2
  size: medium
  kind: monstrosity
  skills: "perception:5,stealth:4"
  multiattack: "Bite,Bite"
  immune: "blinded,charmed,deafened,frightened,stunned,unconscious"
  parts:
    - {name: Bite, attack: 4, damage: "1d4+2[piercing]", save: con, dc: 12, inflicts: poisoned, unplayed: what the poison does each day}
- name: Deer
  hp: 4
  ac: 13
  challenge: 0
  str: 11
  dex: 16
  con: 11
  int: 2
  wis: 14
  cha: 5
  initiative: 3
  size: medium
  kind: beast
  skills: "perception:4"
  unplayed: Agile
  parts:
    - {name: Ram, attack: 2, damage: "1d4[bludgeoning]"}
- name: Deva
  hp: 229
  ac: 17
  challenge: 10
  str: 18
  dex: 18
  con: 18
  int: 17
  wis: 20
  cha: 20
  cha-save: 9
  wis-save: 9
  initiative: 4
  size: medium
  kind: celestial
  skills: "insight:9,perception:9"
  resist: radiant
  traits: magic-resistance
  spell-dc: 17
  caster: cha
  multiattack: "Holy Mace,Holy Mace"
  spell-attack: 9
  immune: "charmed,exhaustion,frightened"
  unplayed: Exalted Restoration
  parts:
    - {name: Holy Mace, attack: 8, damage: "1d6+4[bludgeoning]+4d8[radiant]"}
    - {name: Detect Evil and Good, spell: yes, slot: no}
    - {name: Shapechange, spell: yes, slot: no, concentration: no, do: {transform: shape-changed, hits: own, keeps: [int, wis, cha], challenge: target, kinds: [beast, humanoid]}}
    - {name: Commune, spell: yes, slot: no, uses: 1, per: long}
    - {name: Raise Dead, spell: yes, slot: no, uses: 1, per: long}
    - {name: Cure Wounds, spell: yes, slot: no, uses: 2, per: long, counter: Divine Aid, takes: bonus}
    - {name: Lesser Restoration, spell: yes, slot: no, uses: 2, per: long, counter: Divine Aid, takes: bonus}
    - {name: Remove Curse, spell: yes, slot: no, uses: 2, per: long, counter: Divine Aid, takes: bonus}
- name: Dire Wolf
  hp: 22
  ac: 14
  challenge: 1
  str: 17
  dex: 15
  con: 15
  int: 3
  wis: 12
  cha: 7
  initiative: 2
  size: large
  kind: beast
  skills: "perception:5,stealth:4"
  parts:
    - {name: Bite, attack: 5, damage: "1d10+3[piercing]", up-to: large, inflicts: prone}
    - {name: Pack Tactics, feature: yes}
- name: Djinni
  hp: 218
  ac: 17
  challenge: 11
  str: 21
  dex: 15
  con: 22
  int: 15
  wis: 16
  cha: 20
  dex-save: 6
  wis-save: 7
  initiative: 2
  size: large
  kind: elemental
  immune: "lightning,thunder"
  traits: magic-resistance
  spell-dc: 17
  caster: cha
  multiattack: "Storm Blade,Storm Blade,Storm Blade"
  spell-attack: 9
  unplayed: "Elemental Restoration,Wishes"
  parts:
    - {name: Storm Blade, attack: 9, damage: "2d6+5[slashing]+2d6[lightning]"}
    - {name: Storm Bolt, attack: 9, ranged: yes, damage: "3d8[thunder]", up-to: large, inflicts: prone}
    - {name: Detect Evil and Good, spell: yes, slot: no}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Create Food and Water, spell: yes, slot: no, uses: 2, per: long}
    - {name: Tongues, spell: yes, slot: no, uses: 2, per: long}
    - {name: Wind Walk, spell: yes, slot: no, uses: 2, per: long}
    - {name: Creation, spell: yes, slot: no, uses: 1, per: long}
    - {name: Gaseous Form, spell: yes, slot: no, uses: 1, per: long}
    - {name: Invisibility, spell: yes, slot: no, uses: 1, per: long}
    - {name: Major Image, spell: yes, slot: no, uses: 1, per: long}
    - {name: Plane Shift, spell: yes, slot: no, uses: 1, per: long}
    - {name: Create Whirlwind, concentration: yes, dc: 17, area: {has: {on: enter, do: {save: str, fail: {give: restrained, repeat: yes, bite: 6d6, bite-type: thunder}}}}, do: {save: str, fail: {give: restrained, repeat: yes, bite: 6d6, bite-type: thunder}}}
- name: Doppelganger
  spell-dc: 12
  caster: cha
  hp: 52
  ac: 14
  challenge: 3
  str: 11
  dex: 18
  con: 14
  int: 11
  wis: 12
  cha: 14
  initiative: 4
  size: medium
  kind: monstrosity
  skills: "deception:6,insight:3"
  multiattack: "Slam,Slam,Unsettling Visage"
  spell-attack: 4
  immune: charmed
  unplayed: Shape-Shift
  parts:
    - {name: Slam, attack: 6, damage: "2d6+4[bludgeoning]", has: [{on: fight-start, do: {remember: first round}}, {on: turn-end, do: {forget: first round}}, {on: attack, when: [this-move, self remembers first round], do: advantage}]}
    - {name: Unsettling Visage, save: wis, dc: 12, inflicts: frightened, repeat: yes, rounds: 10, recharge: 6}
    - {name: Read Thoughts, spell: Detect Thoughts, slot: no, dc: 12}
- name: Draft Horse
  hp: 15
  ac: 10
  challenge: 1/4
  str: 18
  dex: 10
  con: 15
  int: 2
  wis: 11
  cha: 7
  initiative: 0
  size: large
  kind: beast
  parts:
    - {name: Hooves, attack: 6, damage: "1d4+4[bludgeoning]"}
- name: Dragon Turtle
  hp: 356
  ac: 20
  challenge: 17
  str: 25
  dex: 10
  con: 20
  int: 10
  wis: 12
  cha: 12
  con-save: 11
  wis-save: 7
  initiative: 6
  size: gargantuan
  kind: dragon
  resist: fire
  multiattack: "Bite,Bite,Bite"
  unplayed: Amphibious
  parts:
    - {name: Bite, attack: 13, damage: "3d10+7[piercing]+2d6[fire]"}
    - {name: Tail, attack: 13, damage: "2d10+7[bludgeoning]", up-to: huge, inflicts: prone}
    - {name: Steam Breath, save: con, dc: 19, damage: "16d6[fire]", half: yes, recharge: 5}
- name: Dretch
  hp: 18
  ac: 11
  challenge: 1/4
  str: 12
  dex: 11
  con: 12
  int: 5
  wis: 8
  cha: 3
  initiative: 0
  size: small
  kind: fiend
  resist: "cold,fire,lightning"
  immune: "poison,poisoned"
  parts:
    - {name: Rend, attack: 3, damage: "1d6+1[slashing]"}
    - {name: Fetid Cloud, save: con, dc: 11, inflicts: poisoned, until: end, uses: 1, per: long, cannot: react, unplayed: the limits on a turn}
- name: Drider
  spell-dc: 14
  caster: wis
  hp: 123
  ac: 19
  challenge: 6
  str: 16
  dex: 19
  con: 18
  int: 13
  wis: 16
  cha: 12
  initiative: 4
  size: large
  kind: monstrosity
  skills: "perception:6,stealth:10"
  multiattack: "Foreleg,Foreleg,Foreleg"
  spell-attack: 6
  unplayed: "Spider Climb,Web Walker"
  parts:
    - {name: Foreleg, attack: 7, damage: "2d8+4[piercing]"}
    - {name: Poison Burst, attack: 6, ranged: yes, damage: "3d6+3[poison]"}
    - {name: Sunlight Sensitivity, feature: yes}
    - {name: Darkness, spell: yes, slot: no, recharge: 5, dc: 14, counter: Magic of the Spider Queen, takes: bonus}
    - {name: Faerie Fire, spell: yes, slot: no, recharge: 5, dc: 14, counter: Magic of the Spider Queen, takes: bonus}
    - {name: Web, spell: yes, slot: no, recharge: 5, dc: 14, counter: Magic of the Spider Queen, takes: bonus}
- name: Druid
  hp: 44
  ac: 13
  challenge: 2
  str: 10
  dex: 12
  con: 13
  int: 12
  wis: 16
  cha: 11
  initiative: 1
  size: medium
  kind: humanoid
  skills: "medicine:5,nature:3,perception:5"
  spell-dc: 13
  caster: wis
  multiattack: "Vine Staff,Vine Staff"
  spell-attack: 5
  parts:
    - {name: Vine Staff, attack: 5, damage: "1d8+3[bludgeoning]+1d4[poison]"}
    - {name: Verdant Wisp, attack: 5, ranged: yes, damage: "3d6[radiant]"}
    - {name: Druidcraft, spell: yes, slot: no}
    - {name: Speak with Animals, spell: yes, slot: no}
    - {name: Entangle, spell: yes, slot: no, uses: 2, per: long}
    - {name: Thunderwave, spell: yes, slot: no, uses: 2, per: long}
    - {name: Animal Messenger, spell: yes, slot: no, uses: 1, per: long}
    - {name: Longstrider, spell: yes, slot: no, uses: 1, per: long}
    - {name: Moonbeam, spell: yes, slot: no, uses: 1, per: long}
- name: Dryad
  hp: 22
  ac: 16
  challenge: 1
  str: 10
  dex: 12
  con: 11
  int: 14
  wis: 15
  cha: 18
  initiative: 1
  size: medium
  kind: fey
  skills: "perception:4,stealth:5"
  traits: magic-resistance
  spell-dc: 14
  caster: cha
  multiattack: Vine Lash
  spell-attack: 6
  unplayed: "Speak with Beasts and Plants,Tree Stride"
  parts:
    - {name: Vine Lash, attack: 6, damage: "1d8+4[slashing]"}
    - {name: Thorn Burst, attack: 6, ranged: yes, damage: "1d6+4[piercing]"}
    - {name: Animal Friendship, spell: yes, slot: no}
    - {name: Charm Monster, spell: yes, slot: no}
    - {name: Druidcraft, spell: yes, slot: no}
    - {name: Entangle, spell: yes, slot: no, uses: 1, per: long}
    - {name: Pass without Trace, spell: yes, slot: no, uses: 1, per: long}
- name: Dust Mephit
  spell-dc: 10
  caster: cha
  hp: 17
  ac: 12
  challenge: 1/2
  str: 5
  dex: 14
  con: 10
  int: 9
  wis: 11
  cha: 10
  initiative: 2
  size: small
  kind: elemental
  skills: "perception:2,stealth:4"
  immune: "poison,exhaustion,poisoned"
  spell-attack: 2
  vulnerable: fire
  parts:
    - {name: Claw, attack: 4, damage: "1d4+2[slashing]"}
    - {name: Blinding Breath, save: dex, dc: 10, inflicts: blinded, until: giver-end, recharge: 6}
    - {name: Sleep, spell: Sleep, slot: no, uses: 1, per: long, dc: 10}
    - {name: Death Burst, feature: yes, save: dex, dc: 10, damage: "2d4[bludgeoning]", half: yes}
- name: Eagle
  hp: 4
  ac: 12
  challenge: 0
  str: 6
  dex: 15
  con: 12
  int: 2
  wis: 14
  cha: 7
  initiative: 2
  size: small
  kind: beast
  skills: "perception:6"
  parts:
    - {name: Talons, attack: 4, damage: "1d4+2[slashing]"}
- name: Earth Elemental
  hp: 147
  ac: 17
  challenge: 5
  str: 20
  dex: 8
  con: 20
  int: 5
  wis: 10
  cha: 5
  initiative: -1
  size: large
  kind: elemental
  immune: "poison,exhaustion,paralyzed,petrified,poisoned,unconscious"
  multiattack: "Slam,Slam"
  vulnerable: thunder
  unplayed: "Earth Glide,Siege Monster"
  parts:
    - {name: Slam, attack: 8, damage: "2d8+5[bludgeoning]"}
    - {name: Rock Launch, attack: 8, ranged: yes, damage: "1d6+5[bludgeoning]", up-to: large, inflicts: prone}
- name: Efreeti
  hp: 212
  ac: 17
  challenge: 11
  str: 22
  dex: 12
  con: 24
  int: 16
  wis: 15
  cha: 19
  cha-save: 8
  wis-save: 6
  initiative: 1
  size: large
  kind: elemental
  immune: fire
  traits: magic-resistance
  spell-dc: 16
  caster: cha
  multiattack: "Heated Blade,Heated Blade,Heated Blade"
  spell-attack: 8
  unplayed: "Elemental Restoration,Wishes"
  parts:
    - {name: Heated Blade, attack: 10, damage: "2d6+6[slashing]+2d12[fire]"}
    - {name: Hurl Flame, attack: 8, ranged: yes, damage: "7d6[fire]"}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Elementalism, spell: yes, slot: no}
    - {name: Gaseous Form, spell: yes, slot: no, uses: 1, per: long}
    - {name: Invisibility, spell: yes, slot: no, uses: 1, per: long}
    - {name: Major Image, spell: yes, slot: no, uses: 1, per: long}
    - {name: Plane Shift, spell: yes, slot: no, uses: 1, per: long}
    - {name: Tongues, spell: yes, slot: no, uses: 1, per: long}
    - {name: Wall of Fire, spell: yes, slot: no, uses: 1, per: long}
- name: Elephant
  hp: 76
  ac: 12
  challenge: 4
  str: 22
  dex: 9
  con: 17
  int: 3
  wis: 11
  cha: 6
  initiative: -1
  size: huge
  kind: beast
  multiattack: "Gore,Gore"
  parts:
    - {name: Gore, attack: 8, damage: "2d8+6[piercing]"}
    - {name: Gore Charge, on: hit, when: move Gore, optional: yes, up-to: huge, inflicts: prone}
    - {name: Trample, when: target is prone, save: dex, dc: 16, damage: "2d10+6[bludgeoning]", half: yes, takes: bonus}
- name: Elk
  hp: 11
  ac: 10
  challenge: 1/4
  str: 16
  dex: 10
  con: 11
  int: 2
  wis: 10
  cha: 6
  initiative: 0
  size: large
  kind: beast
  skills: "perception:2"
  parts:
    - {name: Ram, attack: 5, damage: "1d6+3[bludgeoning]"}
    - {name: Ram Charge, on: hit, when: move Ram, optional: yes, up-to: large, damage: "1d6[bludgeoning]", inflicts: prone}
- name: Erinyes
  hp: 178
  ac: 18
  challenge: 12
  str: 18
  dex: 16
  con: 18
  int: 14
  wis: 14
  cha: 18
  cha-save: 8
  con-save: 8
  dex-save: 7
  initiative: 7
  size: medium
  kind: fiend
  skills: "perception:6,persuasion:8"
  resist: cold
  immune: "fire,poison,poisoned"
  traits: magic-resistance
  multiattack: "Withering Sword,Withering Sword,Withering Sword,Entangling Rope"
  unplayed: "Diabolical Restoration,Magic Rope"
  parts:
    - {name: Withering Sword, attack: 8, damage: "2d8+4[slashing]+2d10[necrotic]"}
    - {name: Entangling Rope, save: str, dc: 16, damage: "4d6[force]", then: [{holding: {end: restrained}}, {give: restrained, held: yes}]}
    - {name: Parry, feature: yes, ac-bonus: 4}
- name: Ettercap
  hp: 44
  ac: 13
  challenge: 2
  str: 14
  dex: 15
  con: 13
  int: 7
  wis: 12
  cha: 8
  initiative: 2
  size: medium
  kind: monstrosity
  skills: "perception:3,stealth:4,survival:3"
  multiattack: "Bite,Claw"
  unplayed: "Spider Climb,Web Walker"
  parts:
    - {name: Bite, attack: 4, damage: "1d6+2[piercing]+1d4[poison]", inflicts: poisoned, until: giver-start}
    - {name: Claw, attack: 4, damage: "2d4+2[slashing]"}
    - {name: Web Strand, up-to: large, save: dex, dc: 12, inflicts: restrained, recharge: 5}
    - {name: Reel, takes: bonus, when: target is restrained, pulls: 25}
- name: Ettin
  hp: 85
  ac: 12
  challenge: 4
  str: 21
  dex: 8
  con: 17
  int: 6
  wis: 10
  cha: 8
  initiative: -1
  size: large
  kind: giant
  skills: "perception:4"
  multiattack: "Battleaxe,Morningstar"
  immune: "blinded,charmed,deafened,frightened,stunned,unconscious"
  parts:
    - {name: Battleaxe, attack: 7, damage: "2d8+5[slashing]", up-to: large, inflicts: prone}
    - {name: Morningstar, attack: 7, damage: "2d8+5[piercing]", inflicts: hindered, disadvantage: attack, ends: used, until: end}
- name: Fire Elemental
  hp: 93
  ac: 13
  challenge: 5
  str: 10
  dex: 17
  con: 16
  int: 6
  wis: 10
  cha: 7
  initiative: 3
  size: large
  kind: elemental
  immune: "fire,poison,exhaustion,grappled,paralyzed,petrified,poisoned,prone,restrained,unconscious"
  multiattack: "Burn,Burn"
  resist: "bludgeoning,piercing,slashing"
  unplayed: "Illumination,Water Susceptibility"
  parts:
    - {name: Burn, attack: 6, damage: "2d6+3[fire]", inflicts: burning, bite: 1d4, bite-type: fire}
    - {name: Fire Aura, feature: yes, damage: 1d10 fire, do: {inside: [{damage: "$damage"}, {give: burning, bite: 1d4, bite-type: fire}], to: self}}
    - {name: Fire Form, feature: yes, damage: 1d10 fire}
- name: Fire Giant
  hp: 162
  ac: 18
  challenge: 9
  str: 25
  dex: 9
  con: 23
  int: 10
  wis: 14
  cha: 13
  cha-save: 5
  con-save: 10
  dex-save: 3
  initiative: 3
  size: huge
  kind: giant
  skills: "athletics:11,perception:6"
  immune: fire
  multiattack: "Flame Sword,Flame Sword"
  parts:
    - {name: Flame Sword, attack: 11, damage: "4d6+7[slashing]+3d6[fire]"}
    - {name: Hammer Throw, attack: 11, ranged: yes, damage: "3d10+7[bludgeoning]+1d8[fire]", pushes: 15, inflicts: hindered, disadvantage: attack, ends: used, until: end}
- name: Flesh Golem
  hp: 127
  ac: 9
  challenge: 5
  str: 19
  dex: 9
  con: 18
  int: 6
  wis: 10
  cha: 5
  initiative: -1
  size: medium
  kind: construct
  immune: "lightning,poison,charmed,exhaustion,frightened,paralyzed,petrified,poisoned"
  traits: magic-resistance
  multiattack: "Slam,Slam"
  parts:
    - {name: Slam, attack: 7, damage: "2d8+4[bludgeoning]+1d8[lightning]"}
    - {name: Aversion to Fire, feature: yes}
    - {name: Berserk, feature: yes}
    - {name: Immutable Form, feature: yes}
    - {name: Lightning Absorption, feature: yes}
- name: Flying Snake
  hp: 5
  ac: 14
  challenge: 1/8
  str: 4
  dex: 15
  con: 11
  int: 2
  wis: 12
  cha: 5
  initiative: 2
  size: tiny
  kind: monstrosity
  unplayed: Flyby
  parts:
    - {name: Bite, attack: 4, damage: "1[piercing]+2d4[poison]"}
- name: Frog
  hp: 1
  ac: 11
  challenge: 0
  str: 1
  dex: 13
  con: 8
  int: 1
  wis: 8
  cha: 3
  initiative: 1
  size: tiny
  kind: beast
  skills: "perception:1,stealth:3"
  unplayed: "Amphibious,Standing Leap"
  parts:
    - {name: Bite, attack: 3, damage: "1[piercing]"}
- name: Frost Giant
  hp: 149
  ac: 15
  challenge: 8
  str: 23
  dex: 9
  con: 21
  int: 9
  wis: 10
  cha: 12
  cha-save: 4
  con-save: 8
  wis-save: 3
  initiative: 2
  size: huge
  kind: giant
  skills: "athletics:9,perception:3"
  immune: cold
  multiattack: "Frost Axe,Frost Axe"
  parts:
    - {name: Frost Axe, attack: 9, damage: "2d12+6[slashing]+2d8[cold]"}
    - {name: Great Bow, attack: 9, ranged: yes, damage: "2d10+6[piercing]+2d6[cold]", inflicts: slowed, until: end}
    - {name: War Cry, recharge: 5, takes: bonus, temp: 2d10+5, inflicts: roused, advantage: attack, until: giver-start}
- name: Gargoyle
  hp: 67
  ac: 15
  challenge: 2
  str: 15
  dex: 11
  con: 16
  int: 6
  wis: 11
  cha: 7
  initiative: 2
  size: medium
  kind: elemental
  skills: "stealth:4"
  immune: "poison,exhaustion,petrified,poisoned"
  multiattack: "Claw,Claw"
  unplayed: Flyby
  parts:
    - {name: Claw, attack: 4, damage: "2d4+2[slashing]"}
- name: Gelatinous Cube
  hp: 63
  ac: 6
  challenge: 2
  str: 14
  dex: 3
  con: 20
  int: 1
  wis: 6
  cha: 1
  initiative: -4
  size: large
  kind: ooze
  immune: "acid,blinded,charmed,deafened,exhaustion,frightened,prone"
  unplayed: "Ooze Cube,Transparent"
  parts:
    - {name: Pseudopod, attack: 4, damage: "3d6+2[acid]"}
    - {name: Engulf, save: dex, dc: 12, damage: "3d6[acid]", half: yes, up-to: large, then: {give: engulfed, with: restrained, held: yes, escape: 12, escape-by: athletics, cannot: speak}, has: {on: turn-start, when: holding > 0, do: {holding: {damage: 3d6 acid}}}}
- name: Ghast
  hp: 36
  ac: 13
  challenge: 2
  str: 16
  dex: 17
  con: 10
  int: 11
  wis: 10
  cha: 8
  wis-save: 2
  initiative: 3
  size: medium
  kind: undead
  resist: necrotic
  immune: "poison,charmed,exhaustion,poisoned"
  parts:
    - {name: Bite, attack: 5, damage: "1d8+3[piercing]+2d8[necrotic]"}
    - {name: Claw, attack: 5, damage: "2d6+3[slashing]", spares: undead, save: con, dc: 10, inflicts: paralyzed, until: end}
    - {name: Stench, feature: yes, save: con, dc: 10, inflicts: poisoned, until: start, once: save}
- name: Ghost
  caster: cha
  hp: 45
  ac: 11
  challenge: 4
  str: 7
  dex: 13
  con: 10
  int: 10
  wis: 12
  cha: 17
  initiative: 1
  size: medium
  kind: undead
  resist: "acid,cold,fire,lightning,thunder,bludgeoning,piercing,slashing"
  immune: "necrotic,poison,charmed,exhaustion,frightened,grappled,paralyzed,petrified,poisoned,prone,restrained"
  multiattack: "Withering Touch,Withering Touch"
  spell-dc: 13
  spell-attack: 5
  unplayed: "Ethereal Sight,Incorporeal Movement"
  parts:
    - {name: Withering Touch, attack: 5, damage: "3d10+3[necrotic]"}
    - {name: Horrific Visage, spares: undead, save: wis, dc: 13, damage: "2d6+3[psychic]", inflicts: frightened, until: giver-start, once: save}
    - {name: Possession, dc: 13, recharge: 6, when: target humanoid, do: {save: cha, once: yes, fail: {give: possessed, with: incapacitated, held: yes, once: yes, has: {on: dropping, do: end}}}, unplayed: the ghost's use of the body}
    - {name: Etherealness, spell: Etherealness, slot: no}
- name: Ghoul
  hp: 22
  ac: 12
  challenge: 1
  str: 13
  dex: 15
  con: 10
  int: 7
  wis: 10
  cha: 6
  initiative: 2
  size: medium
  kind: undead
  immune: "poison,charmed,exhaustion,poisoned"
  multiattack: "Bite,Bite"
  parts:
    - {name: Bite, attack: 4, damage: "1d6+2[piercing]+1d6[necrotic]"}
    - {name: Claw, attack: 4, damage: "1d4+2[slashing]", spares: "undead,elf", save: con, dc: 10, inflicts: paralyzed, until: end}
- name: Giant Ape
  hp: 168
  ac: 12
  challenge: 7
  str: 23
  dex: 14
  con: 18
  int: 5
  wis: 12
  cha: 7
  initiative: 5
  size: huge
  kind: beast
  skills: "athletics:9,perception:4,survival:4"
  multiattack: "Fist,Fist"
  unplayed: Leap
  parts:
    - {name: Fist, attack: 9, damage: "3d10+6[bludgeoning]"}
    - {name: Boulder Toss, save: dex, dc: 17, damage: "7d6[bludgeoning]", half: yes, recharge: 6, then: {give: prone, when: target up-to large}}
- name: Giant Badger
  hp: 15
  ac: 13
  challenge: 1/4
  str: 13
  dex: 10
  con: 17
  int: 2
  wis: 12
  cha: 5
  initiative: 0
  size: medium
  kind: beast
  skills: "perception:3"
  resist: poison
  parts:
    - {name: Bite, attack: 3, damage: "2d4+1[piercing]"}
- name: Giant Bat
  hp: 22
  ac: 13
  challenge: 1/4
  str: 15
  dex: 16
  con: 11
  int: 2
  wis: 12
  cha: 6
  initiative: 3
  size: large
  kind: beast
  parts:
    - {name: Bite, attack: 5, damage: "1d6+3[piercing]"}
- name: Giant Boar
  hp: 42
  ac: 13
  challenge: 2
  str: 17
  dex: 10
  con: 16
  int: 2
  wis: 7
  cha: 5
  str-save: 5
  initiative: 0
  size: large
  kind: beast
  parts:
    - {name: Gore, attack: 5, damage: "2d6+3[piercing]"}
    - {name: Gore Charge, on: hit, when: move Gore, optional: yes, up-to: large, damage: "2d6[piercing]", inflicts: prone}
    - {name: Bloodied Fury, feature: yes}
- name: Giant Centipede
  hp: 9
  ac: 14
  challenge: 1/4
  str: 5
  dex: 14
  con: 12
  int: 1
  wis: 7
  cha: 3
  initiative: 2
  size: small
  kind: beast
  parts:
    - {name: Bite, attack: 4, damage: "1d4+2[piercing]", inflicts: poisoned, until: giver-start}
- name: Giant Constrictor Snake
  hp: 60
  ac: 12
  challenge: 2
  str: 19
  dex: 14
  con: 12
  int: 1
  wis: 10
  cha: 3
  initiative: 2
  size: huge
  kind: beast
  skills: "perception:2"
  multiattack: "Bite,Constrict"
  parts:
    - {name: Bite, attack: 6, damage: "2d6+4[piercing]"}
    - {name: Constrict, up-to: large, save: str, dc: 14, damage: "2d8+4[bludgeoning]", inflicts: grappled, escape: 14}
- name: Giant Crab
  hp: 13
  ac: 15
  challenge: 1/8
  str: 13
  dex: 13
  con: 11
  int: 1
  wis: 9
  cha: 3
  initiative: 1
  size: medium
  kind: beast
  skills: "stealth:3"
  unplayed: Amphibious
  parts:
    - {name: Claw, attack: 3, damage: "1d6+1[bludgeoning]", up-to: medium, inflicts: grappled, escape: 11, holds: 2}
- name: Giant Crocodile
  hp: 85
  ac: 14
  challenge: 5
  str: 21
  dex: 9
  con: 17
  int: 2
  wis: 10
  cha: 7
  initiative: -1
  size: huge
  kind: beast
  skills: "stealth:5"
  multiattack: "Bite,Tail"
  unplayed: Hold Breath
  parts:
    - {name: Bite, attack: 8, damage: "3d10+5[piercing]", up-to: large, inflicts: "grappled,restrained", escape: 15}
    - {name: Tail, attack: 8, damage: "3d8+5[bludgeoning]", up-to: large, inflicts: prone, when: not target held}
- name: Giant Eagle
  hp: 26
  ac: 13
  challenge: 1
  str: 16
  dex: 17
  con: 13
  int: 8
  wis: 14
  cha: 10
  initiative: 3
  size: large
  kind: celestial
  skills: "perception:6"
  resist: "necrotic,radiant"
  multiattack: "Rend,Rend"
  parts:
    - {name: Rend, attack: 5, damage: "1d4+3[slashing]+1d6[radiant]"}
- name: Giant Elk
  hp: 42
  ac: 14
  challenge: 2
  str: 19
  dex: 18
  con: 14
  int: 7
  wis: 14
  cha: 10
  dex-save: 6
  str-save: 6
  initiative: 6
  size: huge
  kind: celestial
  skills: "perception:4"
  resist: "necrotic,radiant"
  parts:
    - {name: Ram, attack: 6, damage: "2d6+4[bludgeoning]+2d4[radiant]"}
    - {name: Ram Charge, on: hit, when: move Ram, optional: yes, up-to: huge, damage: "2d4[bludgeoning]", inflicts: prone}
- name: Giant Fire Beetle
  hp: 4
  ac: 13
  challenge: 0
  str: 8
  dex: 10
  con: 12
  int: 1
  wis: 7
  cha: 3
  initiative: 0
  size: small
  kind: beast
  resist: fire
  unplayed: Illumination
  parts:
    - {name: Bite, attack: 1, damage: "1[fire]"}
- name: Giant Fly
  hp: 19
  ac: 11
  challenge: 0
  str: 14
  dex: 13
  con: 13
  int: 2
  wis: 10
  cha: 3
  initiative: 1
  size: large
  kind: beast
- name: Giant Frog
  hp: 18
  ac: 11
  challenge: 1/4
  str: 12
  dex: 13
  con: 11
  int: 2
  wis: 10
  cha: 3
  initiative: 1
  size: medium
  kind: beast
  skills: "perception:2,stealth:4"
  unplayed: "Amphibious,Standing Leap"
  parts:
    - {name: Bite, attack: 3, damage: "1d6+2[piercing]", up-to: medium, inflicts: grappled, escape: 11}
    - {name: Swallow, when: target held, up-to: small, holds: 1, then: [{end: grappled}, {give: swallowed, with: [blinded, restrained], held: yes}], has: {on: turn-end, when: holding > 0, do: {holding: {when: [target is swallowed, target remembers swallowed], do: [{damage: 2d4 acid}, {end: swallowed}, {give: prone}, {forget: swallowed}], else: {remember: swallowed, when: target is swallowed}}}}}
- name: Giant Goat
  hp: 19
  ac: 11
  challenge: 1/2
  str: 17
  dex: 13
  con: 12
  int: 3
  wis: 12
  cha: 6
  str-save: 5
  initiative: 1
  size: large
  kind: beast
  skills: "perception:3"
  parts:
    - {name: Ram, attack: 5, damage: "1d6+3[bludgeoning]"}
    - {name: Ram Charge, on: hit, when: move Ram, optional: yes, up-to: large, damage: "2d4[bludgeoning]", inflicts: prone}
- name: Giant Hyena
  hp: 45
  ac: 12
  challenge: 1
  str: 16
  dex: 14
  con: 14
  int: 2
  wis: 12
  cha: 7
  initiative: 2
  size: large
  kind: beast
  skills: "perception:3"
  parts:
    - {name: Bite, attack: 5, damage: "2d6+3[piercing]"}
    - {name: Rampage, uses: 1, per: long, takes: bonus, do: {use: Bite}}
- name: Giant Lizard
  hp: 19
  ac: 12
  challenge: 1/4
  str: 15
  dex: 12
  con: 13
  int: 2
  wis: 10
  cha: 5
  dex-save: 3
  initiative: 1
  size: large
  kind: beast
  unplayed: Spider Climb
  parts:
    - {name: Bite, attack: 4, damage: "1d8+2[piercing]"}
- name: Giant Octopus
  hp: 45
  ac: 11
  challenge: 1
  str: 17
  dex: 13
  con: 13
  int: 5
  wis: 10
  cha: 4
  initiative: 1
  size: large
  kind: beast
  skills: "perception:4,stealth:5"
  unplayed: Water Breathing
  parts:
    - {name: Tentacles, attack: 5, damage: "2d6+3[bludgeoning]", up-to: medium, inflicts: "grappled,restrained", escape: 13, holds: 1}
    - {name: Ink Cloud, uses: 1, per: long, unplayed: its effect, takes: reaction}
- name: Giant Owl
  hp: 19
  ac: 12
  challenge: 1/4
  str: 13
  dex: 15
  con: 12
  int: 10
  wis: 14
  cha: 10
  wis-save: 4
  initiative: 2
  size: large
  kind: celestial
  skills: "perception:6,stealth:6"
  resist: "necrotic,radiant"
  caster: wis
  spell-dc: 12
  spell-attack: 4
  unplayed: Flyby
  parts:
    - {name: Talons, attack: 4, damage: "1d10+2[slashing]"}
    - {name: Detect Evil and Good, spell: yes, slot: no}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Clairvoyance, spell: yes, slot: no, uses: 1, per: long}
- name: Giant Rat
  hp: 7
  ac: 13
  challenge: 1/8
  str: 7
  dex: 16
  con: 11
  int: 2
  wis: 10
  cha: 4
  dex-save: 5
  initiative: 3
  size: small
  kind: beast
  skills: "perception:2"
  parts:
    - {name: Bite, attack: 5, damage: "1d4+3[piercing]"}
    - {name: Pack Tactics, feature: yes}
- name: Giant Scorpion
  hp: 52
  ac: 15
  challenge: 3
  str: 16
  dex: 13
  con: 15
  int: 1
  wis: 9
  cha: 3
  initiative: 1
  size: large
  kind: beast
  multiattack: "Claw,Claw,Sting"
  parts:
    - {name: Claw, attack: 5, damage: "1d6+3[bludgeoning]", up-to: large, inflicts: grappled, escape: 13, holds: 2}
    - {name: Sting, attack: 5, damage: "1d8+3[piercing]+2d10[poison]"}
- name: Giant Seahorse
  hp: 16
  ac: 14
  challenge: 1/2
  str: 15
  dex: 12
  con: 11
  int: 2
  wis: 12
  cha: 5
  initiative: 1
  size: large
  kind: beast
  unplayed: "Water Breathing,Bubble Dash"
  parts:
    - {name: Ram, attack: 4, damage: "2d6+2[bludgeoning]"}
    - {name: Ram (charging), attack: 4, damage: "2d8+2[bludgeoning]"}
- name: Giant Shark
  hp: 92
  ac: 13
  challenge: 5
  str: 23
  dex: 11
  con: 21
  int: 1
  wis: 10
  cha: 5
  initiative: 3
  size: huge
  kind: beast
  skills: "perception:3"
  multiattack: "Bite,Bite"
  unplayed: Water Breathing
  parts:
    - {name: Bite, attack: 9, has: {on: attack, when: [this-move, target-lost > 0], do: advantage}, damage: "3d10+6[piercing]"}
- name: Giant Spider
  hp: 26
  ac: 14
  challenge: 1
  str: 14
  dex: 16
  con: 12
  int: 2
  wis: 11
  cha: 4
  initiative: 3
  size: large
  kind: beast
  skills: "perception:4,stealth:7"
  unplayed: "Spider Climb,Web Walker"
  parts:
    - {name: Bite, attack: 5, damage: "1d8+3[piercing]+2d6[poison]"}
    - {name: Web, save: dex, dc: 13, inflicts: restrained, recharge: 5}
- name: Giant Toad
  hp: 39
  ac: 11
  challenge: 1
  str: 15
  dex: 13
  con: 13
  int: 2
  wis: 10
  cha: 3
  initiative: 1
  size: large
  kind: beast
  unplayed: "Amphibious,Standing Leap"
  parts:
    - {name: Bite, attack: 4, damage: "1d6+2[piercing]+2d4[poison]", up-to: medium, inflicts: grappled, escape: 12}
    - {name: Swallow, when: target held, up-to: medium, holds: 1, then: [{end: grappled}, {give: swallowed, with: [blinded, restrained], held: yes}]}
    - {name: Digestion, feature: yes, on: turn-end, damage: 3d6 acid}
- name: Giant Venomous Snake
  hp: 11
  ac: 14
  challenge: 1/4
  str: 10
  dex: 18
  con: 13
  int: 2
  wis: 10
  cha: 3
  initiative: 4
  size: medium
  kind: beast
  skills: "perception:2"
  parts:
    - {name: Bite, attack: 6, damage: "1d4+4[piercing]+1d8[poison]"}
- name: Giant Vulture
  hp: 25
  ac: 10
  challenge: 1
  str: 15
  dex: 10
  con: 16
  int: 6
  wis: 12
  cha: 7
  initiative: 0
  size: large
  kind: monstrosity
  skills: "perception:3"
  resist: necrotic
  parts:
    - {name: Gouge, attack: 4, damage: "2d6+2[piercing]", inflicts: poisoned, until: end}
    - {name: Pack Tactics, feature: yes}
- name: Giant Wasp
  hp: 22
  ac: 13
  challenge: 1/2
  str: 10
  dex: 14
  con: 10
  int: 1
  wis: 10
  cha: 3
  initiative: 2
  size: medium
  kind: beast
  unplayed: Flyby
  parts:
    - {name: Sting, attack: 4, damage: "1d6+2[piercing]+2d4[poison]"}
- name: Giant Weasel
  hp: 9
  ac: 13
  challenge: 1/8
  str: 11
  dex: 17
  con: 10
  int: 4
  wis: 12
  cha: 5
  initiative: 3
  size: medium
  kind: beast
  skills: "acrobatics:5,perception:3,stealth:5"
  parts:
    - {name: Bite, attack: 5, damage: "1d4+3[piercing]"}
- name: Giant Wolf Spider
  hp: 11
  ac: 13
  challenge: 1/4
  str: 12
  dex: 16
  con: 13
  int: 3
  wis: 12
  cha: 4
  initiative: 3
  size: medium
  kind: beast
  skills: "perception:3,stealth:7"
  unplayed: Spider Climb
  parts:
    - {name: Bite, attack: 5, damage: "1d4+3[piercing]+2d4[poison]"}
- name: Gibbering Mouther
  hp: 52
  ac: 9
  challenge: 2
  str: 10
  dex: 8
  con: 16
  int: 3
  wis: 10
  cha: 6
  initiative: -1
  size: medium
  kind: aberration
  immune: prone
  unplayed: Aberrant Ground
  parts:
    - {name: Bite, attack: 2, damage: "2d6[piercing]", up-to: medium, inflicts: prone, then: {become: dead, when: target down}}
    - {name: Blinding Spittle, save: dex, dc: 10, damage: "2d6[radiant]", inflicts: blinded, until: giver-end, recharge: 5}
    - {name: Gibbering, feature: yes, dc: 10}
- name: Glabrezu
  hp: 189
  ac: 17
  challenge: 9
  str: 20
  dex: 15
  con: 21
  int: 19
  wis: 17
  cha: 16
  cha-save: 7
  con-save: 9
  str-save: 9
  wis-save: 7
  initiative: 6
  size: large
  kind: fiend
  skills: "deception:7,perception:7"
  resist: "cold,fire,lightning"
  immune: "poison,poisoned"
  traits: magic-resistance
  spell-dc: 16
  caster: int
  multiattack: "Pincer,Pincer,Pummel"
  spell-attack: 8
  unplayed: Demonic Restoration
  parts:
    - {name: Pincer, attack: 9, damage: "2d10+5[slashing]", up-to: medium, inflicts: grappled, escape: 15, holds: 2}
    - {name: Pummel, when: target held, save: dex, dc: 17, damage: "3d6+5[bludgeoning]", half: yes}
    - {name: Darkness, spell: yes, slot: no}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Dispel Magic, spell: yes, slot: no}
    - {name: Confusion, spell: yes, slot: no, uses: 1, per: long}
    - {name: Fly, spell: yes, slot: no, uses: 1, per: long}
    - {name: Power Word Stun, spell: yes, slot: no, uses: 1, per: long}
- name: Gladiator
  hp: 112
  ac: 16
  challenge: 5
  str: 18
  dex: 15
  con: 16
  int: 10
  wis: 12
  cha: 15
  con-save: 6
  dex-save: 5
  str-save: 7
  wis-save: 4
  initiative: 5
  size: medium
  kind: humanoid
  skills: "athletics:10,performance:5"
  multiattack: "Spear,Spear,Spear"
  parts:
    - {name: Spear, attack: 7, properties: thrown, damage: "2d6+4[piercing]"}
    - {name: Shield Bash, save: str, dc: 15, damage: "2d4+4[bludgeoning]", then: {give: prone, when: target up-to medium}}
    - {name: Parry, feature: yes, ac-bonus: 3}
- name: Gnoll Warrior
  hp: 27
  ac: 15
  challenge: 1/2
  str: 14
  dex: 12
  con: 11
  int: 6
  wis: 10
  cha: 7
  initiative: 1
  size: medium
  kind: fiend
  parts:
    - {name: Rend, attack: 4, damage: "1d6+2[piercing]"}
    - {name: Bone Bow, attack: 3, ranged: yes, damage: "1d10+1[piercing]"}
    - {name: Rampage, uses: 1, per: long, takes: bonus, do: {use: Rend}}
- name: Goat
  hp: 4
  ac: 10
  challenge: 0
  str: 11
  dex: 10
  con: 11
  int: 2
  wis: 10
  cha: 5
  str-save: 2
  initiative: 0
  size: medium
  kind: beast
  skills: "perception:2"
  parts:
    - {name: Ram, attack: 2, damage: "1[bludgeoning]"}
    - {name: Ram (charging), attack: 2, damage: "1d4[bludgeoning]"}
- name: Goblin Boss
  hp: 21
  ac: 17
  challenge: 1
  str: 10
  dex: 15
  con: 10
  int: 10
  wis: 8
  cha: 10
  initiative: 2
  size: small
  kind: fey
  skills: "stealth:6"
  multiattack: "Scimitar,Scimitar"
  unplayed: "Nimble Escape,Redirect Attack"
  parts:
    - {name: Scimitar, attack: 4, damage: "1d6+2[slashing]", then: {damage: "1d4[slashing]", when: advantage}}
    - {name: Shortbow, attack: 4, ranged: yes, damage: "1d6+2[piercing]", then: {damage: "1d4[piercing]", when: advantage}}
- name: Goblin Minion
  hp: 7
  ac: 12
  challenge: 1/8
  str: 8
  dex: 15
  con: 10
  int: 10
  wis: 8
  cha: 8
  initiative: 2
  size: small
  kind: fey
  skills: "stealth:6"
  unplayed: Nimble Escape
  parts:
    - {name: Dagger, attack: 4, properties: thrown, damage: "1d4+2[piercing]"}
- name: Goblin Warrior
  hp: 10
  ac: 15
  challenge: 1/4
  str: 8
  dex: 15
  con: 10
  int: 10
  wis: 8
  cha: 8
  initiative: 2
  size: small
  kind: fey
  skills: "stealth:6"
  unplayed: Nimble Escape
  parts:
    - {name: Scimitar, attack: 4, damage: "1d6+2[slashing]", then: {damage: "1d4[slashing]", when: advantage}}
    - {name: Shortbow, attack: 4, ranged: yes, damage: "1d6+2[piercing]", then: {damage: "1d4[piercing]", when: advantage}}
- name: Gold Dragon Wyrmling
  hp: 60
  ac: 17
  challenge: 3
  str: 19
  dex: 14
  con: 17
  int: 14
  wis: 11
  cha: 16
  dex-save: 4
  wis-save: 2
  initiative: 4
  size: medium
  kind: dragon
  skills: "perception:4,stealth:4"
  immune: fire
  multiattack: "Rend,Rend"
  unplayed: Amphibious
  parts:
    - {name: Rend, attack: 6, damage: "1d10+4[slashing]"}
    - {name: Fire Breath, save: dex, dc: 13, damage: "4d10[fire]", half: yes, recharge: 5}
    - {name: Weakening Breath, save: str, dc: 13, when: not target is weakened, then: {give: weakened, lasts: 1 minute, repeat: yes, has: [{on: [attack, check, save], when: str, do: disadvantage}, {on: dealing, do: {reduce: 1d4}}]}}
- name: Gorgon
  hp: 114
  ac: 19
  challenge: 5
  str: 20
  dex: 11
  con: 18
  int: 2
  wis: 12
  cha: 7
  initiative: 0
  size: large
  kind: construct
  skills: "perception:7"
  immune: "exhaustion,petrified"
  parts:
    - {name: Gore, attack: 8, damage: "2d12+5[piercing]"}
    - {name: Gore Charge, on: hit, when: move Gore, optional: yes, up-to: large, inflicts: prone}
    - {name: Petrifying Breath, save: con, dc: 15, inflicts: restrained, repeat: yes, worsens: petrified, recharge: 5}
    - {name: Trample, when: target is prone, save: dex, dc: 16, damage: "2d10+5[bludgeoning]", half: yes, takes: bonus}
- name: Gray Ooze
  hp: 22
  ac: 9
  challenge: 1/2
  str: 12
  dex: 6
  con: 16
  int: 1
  wis: 6
  cha: 2
  initiative: -2
  size: medium
  kind: ooze
  skills: "stealth:2"
  resist: "acid,cold,fire"
  immune: "blinded,charmed,deafened,exhaustion,frightened,grappled,prone,restrained"
  unplayed: "Amorphous,Corrosive Form"
  parts:
    - {name: Pseudopod, attack: 3, damage: "2d8+1[acid]", unplayed: the harm to armour}
- name: Green Dragon Wyrmling
  hp: 38
  ac: 17
  challenge: 2
  str: 15
  dex: 12
  con: 13
  int: 14
  wis: 11
  cha: 13
  dex-save: 3
  wis-save: 2
  initiative: 3
  size: medium
  kind: dragon
  skills: "perception:4,stealth:3"
  immune: "poison,poisoned"
  multiattack: "Rend,Rend"
  unplayed: Amphibious
  parts:
    - {name: Rend, attack: 4, damage: "1d10+2[slashing]+1d6[poison]"}
    - {name: Poison Breath, save: con, dc: 11, damage: "6d6[poison]", half: yes, recharge: 5}
- name: Green Hag
  hp: 82
  ac: 17
  challenge: 3
  str: 18
  dex: 12
  con: 16
  int: 13
  wis: 14
  cha: 14
  initiative: 1
  size: medium
  kind: fey
  skills: "arcana:5,deception:4,perception:4,stealth:3"
  spell-dc: 12
  spell-attack: 4
  caster: wis
  multiattack: "Claw,Claw"
  unplayed: "Amphibious,Mimicry"
  parts:
    - {name: Claw, attack: 6, damage: "1d8+4[slashing]+1d6[poison]"}
    - {name: Dancing Lights, spell: yes, slot: no}
    - {name: Disguise Self, spell: yes, slot: no}
    - {name: Invisibility, spell: yes, slot: no}
    - {name: Minor Illusion, spell: yes, slot: no}
    - {name: Ray of Sickness, spell: yes, slot: no, at-level: 3}
- name: Grick
  hp: 54
  ac: 14
  challenge: 2
  str: 14
  dex: 14
  con: 11
  int: 3
  wis: 14
  cha: 5
  initiative: 2
  size: medium
  kind: aberration
  skills: "stealth:4"
  multiattack: "Beak,Tentacles"
  parts:
    - {name: Beak, attack: 4, damage: "2d6+2[piercing]"}
    - {name: Tentacles, attack: 4, damage: "1d10+2[slashing]", up-to: medium, inflicts: grappled, escape: 12, holds: 1}
- name: Griffon
  hp: 59
  ac: 12
  challenge: 2
  str: 18
  dex: 15
  con: 16
  int: 2
  wis: 13
  cha: 8
  initiative: 2
  size: large
  kind: monstrosity
  skills: "perception:5"
  multiattack: "Rend,Rend"
  parts:
    - {name: Rend, attack: 6, damage: "1d8+4[piercing]", up-to: medium, inflicts: grappled, escape: 14, holds: 1}
- name: Grimlock
  hp: 11
  ac: 11
  challenge: 1/4
  str: 16
  dex: 12
  con: 12
  int: 9
  wis: 8
  cha: 6
  initiative: 1
  size: medium
  kind: aberration
  skills: "athletics:5,perception:3,stealth:5"
  parts:
    - {name: Bone Cudgel, attack: 5, damage: "1d6+3[bludgeoning]+1d4[psychic]"}
- name: Guard
  hp: 11
  ac: 16
  challenge: 1/8
  str: 13
  dex: 12
  con: 12
  int: 10
  wis: 11
  cha: 10
  initiative: 1
  size: medium
  kind: humanoid
  skills: "perception:2"
  parts:
    - {name: Spear, attack: 3, properties: thrown, damage: "1d6+1[piercing]"}
- name: Guard Captain
  hp: 75
  ac: 18
  challenge: 4
  str: 18
  dex: 14
  con: 16
  int: 12
  wis: 14
  cha: 13
  initiative: 4
  size: medium
  kind: humanoid
  skills: "athletics:6,perception:4"
  multiattack: "Javelin,Javelin"
  parts:
    - {name: Javelin, attack: 6, properties: thrown, damage: "3d6+4[piercing]"}
    - {name: Longsword, attack: 6, damage: "2d10+4[slashing]"}
- name: Guardian Naga
  hp: 136
  ac: 18
  challenge: 10
  str: 19
  dex: 18
  con: 16
  int: 16
  wis: 19
  cha: 18
  cha-save: 8
  con-save: 7
  dex-save: 8
  int-save: 7
  wis-save: 8
  initiative: 4
  size: large
  kind: celestial
  skills: "arcana:11,history:11,religion:11"
  immune: "poison,charmed,paralyzed,poisoned,restrained"
  spell-dc: 16
  caster: wis
  multiattack: "Bite,Bite"
  spell-attack: 8
  unplayed: Celestial Restoration
  parts:
    - {name: Bite, attack: 8, damage: "2d12+4[piercing]+4d10[poison]"}
    - {name: Poisonous Spittle, save: con, dc: 16, damage: "7d8[poison]", inflicts: blinded, until: giver-start, half: yes}
    - {name: Thaumaturgy, spell: yes, slot: no}
    - {name: Clairvoyance, spell: yes, slot: no, uses: 1, per: long}
    - {name: Cure Wounds, spell: yes, slot: no, uses: 1, per: long, at-level: 6}
    - {name: Flame Strike, spell: yes, slot: no, uses: 1, per: long, at-level: 6}
    - {name: Geas, spell: yes, slot: no, uses: 1, per: long}
    - {name: True Seeing, spell: yes, slot: no, uses: 1, per: long}
- name: Half-Dragon
  hp: 105
  ac: 18
  challenge: 5
  str: 19
  dex: 14
  con: 16
  int: 10
  wis: 15
  cha: 14
  dex-save: 5
  wis-save: 5
  initiative: 5
  size: medium
  kind: dragon
  skills: "athletics:7,perception:5,stealth:5"
  multiattack: "Claw,Claw"
  unplayed: "Leap,the resistance of its origin"
  parts:
    - {name: Claw, attack: 7, damage: 1d4+4 slashing + 2d6 chosen, choices: "acid,cold,fire,lightning,poison"}
    - {name: Dragon's Breath, save: dex, dc: 14, recharge: 5, choices: "acid,cold,fire,lightning,poison", damage: 8d6 chosen, half: yes}
- name: Harpy
  hp: 38
  ac: 11
  challenge: 1
  str: 12
  dex: 13
  con: 12
  int: 7
  wis: 10
  cha: 13
  initiative: 1
  size: medium
  kind: monstrosity
  parts:
    - {name: Claw, attack: 3, damage: "2d4+1[slashing]"}
    - {name: Luring Song, magical: yes, dc: 11, concentration: yes, when: target humanoid or target giant, do: {save: wis, once: yes, fail: {give: charmed, with: incapacitated, repeat: yes, has: {on: damaged, when: not other giver, do: {save: wis, success: end}}}}}
- name: Hawk
  hp: 1
  ac: 13
  challenge: 0
  str: 5
  dex: 16
  con: 8
  int: 2
  wis: 14
  cha: 6
  initiative: 3
  size: tiny
  kind: beast
  skills: "perception:6"
  parts:
    - {name: Talons, attack: 5, damage: "1[slashing]"}
- name: Hell Hound
  hp: 58
  ac: 15
  challenge: 3
  str: 17
  dex: 12
  con: 14
  int: 6
  wis: 13
  cha: 6
  initiative: 1
  size: medium
  kind: fiend
  skills: "perception:5"
  immune: fire
  multiattack: "Bite,Bite"
  parts:
    - {name: Bite, attack: 5, damage: "1d8+3[piercing]+1d6[fire]"}
    - {name: Fire Breath, save: dex, dc: 12, damage: "5d6[fire]", half: yes, recharge: 5}
    - {name: Pack Tactics, feature: yes}
- name: Hezrou
  hp: 157
  ac: 18
  challenge: 8
  str: 19
  dex: 17
  con: 20
  int: 5
  wis: 12
  cha: 13
  con-save: 8
  str-save: 7
  wis-save: 4
  initiative: 6
  size: large
  kind: fiend
  resist: "cold,fire,lightning"
  immune: "poison,poisoned"
  traits: magic-resistance
  multiattack: "Rend,Rend,Rend"
  unplayed: "Demonic Restoration,Leap"
  parts:
    - {name: Rend, attack: 7, damage: "1d4+4[slashing]+2d8[poison]"}
    - {name: Stench, feature: yes, save: con, dc: 16, inflicts: poisoned, until: start}
- name: Hill Giant
  hp: 105
  ac: 13
  challenge: 5
  str: 21
  dex: 8
  con: 19
  int: 5
  wis: 9
  cha: 6
  initiative: 2
  size: huge
  kind: giant
  skills: "perception:2"
  multiattack: "Tree Club,Tree Club"
  parts:
    - {name: Tree Club, attack: 8, damage: "3d8+5[bludgeoning]", up-to: large, inflicts: prone}
    - {name: Trash Lob, attack: 8, ranged: yes, damage: "2d10+5[bludgeoning]", inflicts: poisoned, until: end}
- name: Hippogriff
  hp: 26
  ac: 11
  challenge: 1
  str: 17
  dex: 13
  con: 13
  int: 2
  wis: 12
  cha: 8
  initiative: 1
  size: large
  kind: monstrosity
  skills: "perception:5"
  multiattack: "Rend,Rend"
  unplayed: Flyby
  parts:
    - {name: Rend, attack: 5, damage: "1d8+3[slashing]"}
- name: Hippopotamus
  hp: 82
  ac: 14
  challenge: 4
  str: 21
  dex: 7
  con: 15
  int: 2
  wis: 12
  cha: 4
  str-save: 7
  initiative: -2
  size: large
  kind: beast
  skills: "perception:3"
  multiattack: "Bite,Bite"
  unplayed: Hold Breath
  parts:
    - {name: Bite, attack: 7, damage: "2d10+5[piercing]"}
- name: Hobgoblin Captain
  hp: 58
  ac: 17
  challenge: 3
  str: 15
  dex: 14
  con: 14
  int: 12
  wis: 10
  cha: 13
  initiative: 4
  size: medium
  kind: fey
  multiattack: "Greatsword,Greatsword"
  parts:
    - {name: Greatsword, attack: 4, damage: "2d6+2[slashing]+1d6[poison]"}
    - {name: Longbow, attack: 4, ranged: yes, damage: "1d8+2[piercing]+2d4[poison]"}
    - {name: Aura of Authority, feature: yes}
- name: Hobgoblin Warrior
  hp: 11
  ac: 18
  challenge: 1/2
  str: 13
  dex: 12
  con: 12
  int: 10
  wis: 10
  cha: 9
  initiative: 3
  size: medium
  kind: fey
  parts:
    - {name: Longsword, attack: 3, damage: "2d10+1[slashing]"}
    - {name: Longbow, attack: 3, ranged: yes, damage: "1d8+1[piercing]+3d4[poison]"}
    - {name: Pack Tactics, feature: yes}
- name: Homunculus
  hp: 4
  ac: 13
  challenge: 0
  str: 4
  dex: 15
  con: 14
  int: 10
  wis: 10
  cha: 7
  cha-save: 0
  wis-save: 2
  initiative: 2
  size: tiny
  kind: construct
  immune: "poison,charmed,poisoned"
  unplayed: Telepathic Bond
  parts:
    - {name: Bite, attack: 4, damage: 1 piercing, save: con, dc: 12, then: {when: margin <= -5, do: [{give: poisoned, lasts: 1 minute}, {give: unconscious, during: poisoned, ends: damage}], else: {give: poisoned, lasts: giver-end}}}
- name: Horned Devil
  hp: 199
  ac: 18
  challenge: 11
  str: 22
  dex: 17
  con: 21
  int: 12
  wis: 16
  cha: 18
  cha-save: 8
  dex-save: 7
  str-save: 10
  wis-save: 7
  initiative: 7
  size: large
  kind: fiend
  immune: "fire,poison,poisoned"
  traits: magic-resistance
  multiattack: "Searing Fork,Searing Fork,Searing Fork"
  unplayed: Diabolical Restoration
  parts:
    - {name: Searing Fork, attack: 10, damage: "2d8+6[piercing]+2d8[fire]"}
    - {name: Hurl Flame, attack: 8, ranged: yes, damage: "5d8+4[fire]"}
    - {name: Infernal Tail, save: dex, dc: 17, damage: "1d8+6[necrotic]", then: {give: wounded, when: not target is wounded, lasts: 1 minute, bite: 3d6, escape: 17, escape-by: medicine, has: {on: being-healed, when: spell, do: end}}}
- name: Hunter Shark
  hp: 45
  ac: 12
  challenge: 2
  str: 18
  dex: 14
  con: 15
  int: 1
  wis: 10
  cha: 4
  initiative: 2
  size: large
  kind: beast
  skills: "perception:2"
  unplayed: Water Breathing
  parts:
    - {name: Bite, attack: 6, has: {on: attack, when: [this-move, target-lost > 0], do: advantage}, damage: "3d6+4[piercing]"}
- name: Hydra
  hp: 184
  ac: 15
  challenge: 8
  str: 20
  dex: 12
  con: 20
  int: 2
  wis: 10
  cha: 7
  initiative: 4
  size: huge
  kind: monstrosity
  skills: "perception:6"
  immune: "blinded,charmed,deafened,frightened,stunned,unconscious"
  unplayed: "Hold Breath,Reactive Heads"
  parts:
    - {name: Bite, attack: 8, damage: "1d10+5[piercing]"}
    - {name: Multiple Heads, feature: yes}
- name: Hyena
  hp: 5
  ac: 11
  challenge: 0
  str: 11
  dex: 13
  con: 12
  int: 2
  wis: 12
  cha: 5
  initiative: 1
  size: medium
  kind: beast
  skills: "perception:3"
  parts:
    - {name: Bite, attack: 2, damage: "1d6[piercing]"}
    - {name: Pack Tactics, feature: yes}
- name: Ice Devil
  spell-dc: 17
  caster: int
  hp: 228
  ac: 18
  challenge: 14
  str: 21
  dex: 14
  con: 18
  int: 18
  wis: 15
  cha: 18
  cha-save: 9
  con-save: 9
  dex-save: 7
  wis-save: 7
  initiative: 7
  size: large
  kind: fiend
  skills: "insight:7,perception:7,persuasion:9"
  immune: "cold,fire,poison,poisoned"
  traits: magic-resistance
  multiattack: "Ice Spear,Ice Spear,Ice Spear"
  spell-attack: 9
  unplayed: Diabolical Restoration
  parts:
    - {name: Ice Spear, attack: 10, properties: thrown, damage: "2d8+5[piercing]+3d6[cold]", inflicts: slowed, until: end, cannot: react, unplayed: the limits on a turn}
    - {name: Tail, attack: 10, damage: "3d6+5[bludgeoning]+4d8[cold]"}
    - {name: Ice Wall, spell: Wall of Ice, slot: no, at-level: 8, recharge: 6, dc: 17}
- name: Ice Mephit
  caster: cha
  hp: 21
  ac: 11
  challenge: 1/2
  str: 7
  dex: 13
  con: 10
  int: 9
  wis: 11
  cha: 12
  initiative: 1
  size: small
  kind: elemental
  skills: "perception:2,stealth:3"
  immune: "cold,poison,exhaustion,poisoned"
  spell-dc: 11
  spell-attack: 3
  vulnerable: fire
  parts:
    - {name: Claw, attack: 3, damage: "1d4+1[slashing]+1d4[cold]"}
    - {name: Frost Breath, save: con, dc: 10, damage: "3d4[cold]", half: yes, recharge: 6}
    - {name: Fog Cloud, spell: Fog Cloud, slot: no, uses: 1, per: long}
    - {name: Death Burst, feature: yes, save: con, dc: 10, damage: "2d4[cold]", half: yes}
- name: Imp
  caster: cha
  hp: 21
  ac: 13
  challenge: 1
  str: 6
  dex: 17
  con: 13
  int: 11
  wis: 12
  cha: 14
  initiative: 3
  size: tiny
  kind: fiend
  skills: "deception:4,insight:3,stealth:5"
  resist: cold
  immune: "fire,poison,poisoned"
  traits: magic-resistance
  spell-dc: 12
  spell-attack: 4
  unplayed: Shape-Shift
  parts:
    - {name: Sting, attack: 5, damage: "1d6+3[piercing]+2d6[poison]"}
    - {name: Invisibility, spell: Invisibility, slot: no}
- name: Incubus
  hp: 66
  ac: 15
  challenge: 4
  str: 8
  dex: 17
  con: 13
  int: 15
  wis: 12
  cha: 20
  initiative: 3
  size: medium
  kind: fiend
  skills: "deception:9,insight:5,perception:5,persuasion:9,stealth:7"
  resist: "cold,fire,poison,psychic"
  spell-dc: 15
  caster: cha
  multiattack: "Restless Touch,Restless Touch"
  spell-attack: 7
  unplayed: Succubus Form
  parts:
    - {name: Restless Touch, attack: 7, damage: "3d6+5[psychic]", inflicts: cursed, days: 1, unplayed: short rests that do no good}
    - {name: Disguise Self, spell: yes, slot: no}
    - {name: Etherealness, spell: yes, slot: no}
    - {name: Dream, spell: yes, slot: no, uses: 1, per: long}
    - {name: Hypnotic Pattern, spell: yes, slot: no, uses: 1, per: long}
    - {name: Nightmare, save: wis, dc: 15, recharge: 6, takes: bonus, then: {give: unconscious, lasts: 1 hour, ends: damage, when: target-hits <= 20, else: {damage: 4d8 psychic}}}
- name: Invisible Stalker
  hp: 97
  ac: 14
  challenge: 6
  str: 16
  dex: 19
  con: 14
  int: 10
  wis: 15
  cha: 11
  initiative: 7
  size: large
  kind: elemental
  skills: "perception:8,stealth:10"
  immune: "poison,exhaustion,grappled,paralyzed,petrified,poisoned,prone,restrained,unconscious"
  multiattack: "Wind Swipe,Wind Swipe,Wind Swipe"
  resist: "bludgeoning,piercing,slashing"
  unplayed: Air Form
  parts:
    - {name: Wind Swipe, attack: 7, damage: "2d6+4[force]"}
    - {name: Vortex, up-to: large, save: con, dc: 14, damage: "1d8+3[thunder]", inflicts: grappled, escape: 13, cannot: speak, has: {on: turn-start, when: holding > 0, do: {holding: {damage: 2d6 thunder}}}}
    - {name: Invisibility, feature: Invisibility (monster)}
- name: Iron Golem
  hp: 252
  ac: 20
  challenge: 16
  str: 24
  dex: 9
  con: 20
  int: 3
  wis: 11
  cha: 1
  initiative: 9
  size: large
  kind: construct
  immune: "fire,poison,psychic,charmed,exhaustion,frightened,paralyzed,petrified,poisoned"
  traits: magic-resistance
  multiattack: "Bladed Arm,Bladed Arm"
  parts:
    - {name: Bladed Arm, attack: 12, damage: "3d8+7[slashing]+3d6[fire]"}
    - {name: Fiery Bolt, attack: 10, ranged: yes, damage: "8d8[fire]"}
    - {name: Poison Breath, save: con, dc: 18, damage: "10d10[poison]", half: yes, recharge: 6}
    - {name: Fire Absorption, feature: yes}
    - {name: Immutable Form, feature: yes}
- name: Jackal
  hp: 3
  ac: 12
  challenge: 0
  str: 8
  dex: 15
  con: 11
  int: 3
  wis: 12
  cha: 6
  initiative: 2
  size: small
  kind: beast
  skills: "perception:5,stealth:4"
  parts:
    - {name: Bite, attack: 1, damage: "1d4-1[piercing]"}
- name: Killer Whale
  hp: 90
  ac: 12
  challenge: 3
  str: 19
  dex: 14
  con: 13
  int: 3
  wis: 12
  cha: 7
  initiative: 2
  size: huge
  kind: beast
  skills: "perception:3,stealth:4"
  unplayed: Hold Breath
  parts:
    - {name: Bite, attack: 6, damage: "5d6+4[piercing]"}
- name: Knight
  hp: 52
  ac: 18
  challenge: 3
  str: 16
  dex: 11
  con: 14
  int: 11
  wis: 11
  cha: 15
  con-save: 4
  wis-save: 2
  initiative: 0
  size: medium
  kind: humanoid
  multiattack: "Greatsword,Greatsword"
  immune: frightened
  parts:
    - {name: Greatsword, attack: 5, damage: "2d6+3[slashing]+1d8[radiant]"}
    - {name: Heavy Crossbow, attack: 2, ranged: yes, damage: "2d10[piercing]+1d8[radiant]"}
    - {name: Parry, feature: yes, ac-bonus: 2}
- name: Kobold Warrior
  hp: 7
  ac: 14
  challenge: 1/8
  str: 7
  dex: 15
  con: 9
  int: 8
  wis: 7
  cha: 8
  initiative: 2
  size: small
  kind: dragon
  parts:
    - {name: Dagger, attack: 4, properties: thrown, damage: "1d4+2[piercing]"}
    - {name: Pack Tactics, feature: yes}
    - {name: Sunlight Sensitivity, feature: yes}
- name: Kraken
  hp: 481
  ac: 18
  challenge: 23
  str: 30
  dex: 11
  con: 26
  int: 22
  wis: 18
  cha: 20
  con-save: 15
  dex-save: 7
  str-save: 17
  wis-save: 11
  initiative: 14
  size: gargantuan
  kind: monstrosity
  skills: "history:13,perception:11"
  immune: "cold,lightning,frightened,grappled,paralyzed,restrained"
  legendary-resistance: 4
  legendary-actions: 3
  multiattack: "Tentacle,Tentacle,Fling"
  unplayed: "Amphibious,Siege Monster"
  parts:
    - {name: Tentacle, attack: 17, damage: "4d6+10[bludgeoning]", inflicts: "grappled,restrained", escape: 20, holds: 10}
    - {name: Fling, save: dex, dc: 25, damage: "4d8[bludgeoning]", inflicts: prone, half: yes, then: {end: grappled}}
    - {name: Lightning Strike, save: dex, dc: 23, damage: "6d10[lightning]", half: yes}
    - {name: Swallow, when: target held, save: dex, dc: 25, damage: "3d8+10[piercing]", holds: 4, then: {when: target up-to large, do: [{end: grappled}, {give: swallowed, with: restrained, held: yes, bite: 7d6, bite-type: acid}]}}
    - {name: Storm Bolt, do: {use: Lightning Strike}, legendary: 1}
    - {name: Toxic Ink, save: con, dc: 23, inflicts: "blinded,poisoned", until: giver-end, recharge: 1, legendary: 1}
    - {name: Regurgitation, feature: yes, threshold: 50, dc: 25}
- name: Lamia
  hp: 97
  ac: 13
  challenge: 4
  str: 16
  dex: 13
  con: 15
  int: 14
  wis: 15
  cha: 16
  initiative: 1
  size: large
  kind: fiend
  skills: "deception:7,insight:4,stealth:5"
  spell-dc: 13
  caster: cha
  multiattack: "Claw,Claw"
  spell-attack: 5
  unplayed: Leap
  parts:
    - {name: Claw, attack: 5, damage: "1d8+3[slashing]+2d6[psychic]"}
    - {name: Corrupting Touch, save: wis, dc: 13, damage: "3d8[psychic]", inflicts: "cursed,charmed,poisoned", rounds: 600}
    - {name: Disguise Self, spell: yes, slot: no}
    - {name: Minor Illusion, spell: yes, slot: no}
    - {name: Geas, spell: yes, slot: no, uses: 1, per: long}
    - {name: Major Image, spell: yes, slot: no, uses: 1, per: long}
    - {name: Scrying, spell: yes, slot: no, uses: 1, per: long}
- name: Lemure
  hp: 9
  ac: 9
  challenge: 0
  str: 10
  dex: 5
  con: 11
  int: 1
  wis: 11
  cha: 3
  initiative: -3
  size: medium
  kind: fiend
  resist: cold
  immune: "fire,poison,charmed,frightened,poisoned"
  unplayed: Hellish Restoration
  parts:
    - {name: Vile Slime, attack: 2, damage: "1d4[poison]"}
- name: Lich
  hp: 315
  ac: 20
  challenge: 21
  str: 11
  dex: 16
  con: 16
  int: 21
  wis: 14
  cha: 16
  con-save: 10
  dex-save: 10
  int-save: 12
  wis-save: 9
  initiative: 17
  size: medium
  kind: undead
  skills: "arcana:19,history:12,insight:9,perception:9"
  resist: "cold,lightning"
  immune: "necrotic,poison,charmed,exhaustion,frightened,paralyzed,poisoned"
  legendary-resistance: 4
  spell-dc: 20
  caster: int
  legendary-actions: 3
  multiattack: "Eldritch Burst,Eldritch Burst,Eldritch Burst"
  spell-attack: 12
  unplayed: Spirit Jar
  parts:
    - {name: Eldritch Burst, attack: 12, properties: thrown, damage: "4d12+5[force]"}
    - {name: Paralyzing Touch, attack: 12, damage: "3d6+5[cold]", inflicts: paralyzed, until: giver-start}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Detect Thoughts, spell: yes, slot: no}
    - {name: Dispel Magic, spell: yes, slot: no}
    - {name: Fireball, spell: yes, slot: no, at-level: 5}
    - {name: Invisibility, spell: yes, slot: no}
    - {name: Lightning Bolt, spell: yes, slot: no, at-level: 5}
    - {name: Mage Hand, spell: yes, slot: no}
    - {name: Prestidigitation, spell: yes, slot: no}
    - {name: Animate Dead, spell: yes, slot: no, uses: 2, per: long}
    - {name: Dimension Door, spell: yes, slot: no, uses: 2, per: long}
    - {name: Plane Shift, spell: yes, slot: no, uses: 2, per: long}
    - {name: Chain Lightning, spell: yes, slot: no, uses: 1, per: long}
    - {name: Finger of Death, spell: yes, slot: no, uses: 1, per: long}
    - {name: Power Word Kill, spell: yes, slot: no, uses: 1, per: long}
    - {name: Scrying, spell: yes, slot: no, uses: 1, per: long}
    - {name: Counterspell, spell: yes, slot: no, takes: reaction}
    - {name: Shield, spell: yes, slot: no, takes: reaction}
    - {name: Deathly Teleport, legendary: 1, targets: 0, damage: 2d10 necrotic}
    - {name: Disrupt Life, spares: undead, save: con, dc: 20, damage: "9d6[necrotic]", half: yes, recharge: 1, legendary: 1}
    - {name: Frightening Gaze, spell: Fear, slot: no, recharge: 1, legendary: 1}
- name: Lion
  hp: 22
  ac: 12
  challenge: 1
  str: 17
  dex: 15
  con: 11
  int: 3
  wis: 12
  cha: 8
  initiative: 2
  size: large
  kind: beast
  skills: "perception:3,stealth:4"
  multiattack: "Rend,Rend"
  unplayed: Running Leap
  parts:
    - {name: Rend, attack: 5, damage: "1d8+3[slashing]"}
    - {name: Roar, save: wis, dc: 11, inflicts: frightened, until: giver-start}
    - {name: Pack Tactics, feature: yes}
- name: Lizard
  hp: 2
  ac: 10
  challenge: 0
  str: 2
  dex: 11
  con: 10
  int: 1
  wis: 8
  cha: 3
  initiative: 0
  size: tiny
  kind: beast
  unplayed: Spider Climb
  parts:
    - {name: Bite, attack: 2, damage: "1[piercing]"}
- name: Mage
  hp: 81
  ac: 15
  challenge: 6
  str: 9
  dex: 14
  con: 11
  int: 17
  wis: 12
  cha: 11
  int-save: 6
  wis-save: 4
  initiative: 2
  size: medium
  kind: humanoid
  skills: "arcana:6,history:6,perception:4"
  spell-dc: 14
  caster: int
  multiattack: "Arcane Burst,Arcane Burst,Arcane Burst"
  spell-attack: 6
  parts:
    - {name: Arcane Burst, attack: 6, properties: thrown, damage: "3d8+3[force]"}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Light, spell: yes, slot: no}
    - {name: Mage Armor, spell: yes, slot: no}
    - {name: Mage Hand, spell: yes, slot: no}
    - {name: Prestidigitation, spell: yes, slot: no}
    - {name: Fireball, spell: yes, slot: no, uses: 2, per: long, at-level: 4}
    - {name: Invisibility, spell: yes, slot: no, uses: 2, per: long}
    - {name: Cone of Cold, spell: yes, slot: no, uses: 1, per: long}
    - {name: Fly, spell: yes, slot: no, uses: 1, per: long}
    - {name: Misty Step, spell: Misty Step, slot: no, uses: 3, per: long, takes: bonus}
    - {name: Counterspell, spell: yes, slot: no, uses: 3, per: long, counter: Protective Magic, takes: reaction}
    - {name: Shield, spell: yes, slot: no, uses: 3, per: long, counter: Protective Magic, takes: reaction}
- name: Magma Mephit
  hp: 18
  ac: 11
  challenge: 1/2
  str: 8
  dex: 12
  con: 12
  int: 7
  wis: 10
  cha: 10
  initiative: 1
  size: small
  kind: elemental
  skills: "stealth:3"
  immune: "fire,poison,exhaustion,poisoned"
  vulnerable: cold
  parts:
    - {name: Claw, attack: 3, damage: "1d4+1[slashing]+1d6[fire]"}
    - {name: Fire Breath, save: dex, dc: 11, damage: "2d6[fire]", half: yes, recharge: 6}
    - {name: Death Burst, feature: yes, save: dex, dc: 11, damage: "2d6[fire]", half: yes}
- name: Magmin
  hp: 13
  ac: 14
  challenge: 1/2
  str: 7
  dex: 15
  con: 12
  int: 8
  wis: 11
  cha: 10
  initiative: 2
  size: small
  kind: elemental
  immune: fire
  unplayed: Ignited Illumination
  parts:
    - {name: Touch, attack: 4, damage: "2d4+2[fire]", inflicts: burning, bite: 1d4, bite-type: fire}
    - {name: Death Burst, feature: yes, save: dex, dc: 11, damage: "2d6[fire]", half: yes}
- name: Mammoth
  hp: 126
  ac: 13
  challenge: 6
  str: 24
  dex: 9
  con: 21
  int: 3
  wis: 11
  cha: 6
  con-save: 8
  str-save: 10
  initiative: 2
  size: huge
  kind: beast
  multiattack: "Gore,Gore"
  parts:
    - {name: Gore, attack: 10, damage: "2d10+7[piercing]"}
    - {name: Gore Charge, on: hit, when: move Gore, optional: yes, up-to: huge, inflicts: prone}
    - {name: Trample, when: target is prone, save: dex, dc: 18, damage: "4d10+7[bludgeoning]", half: yes, takes: bonus}
- name: Manticore
  hp: 68
  ac: 14
  challenge: 3
  str: 17
  dex: 16
  con: 17
  int: 7
  wis: 12
  cha: 8
  initiative: 3
  size: large
  kind: monstrosity
  multiattack: "Rend,Rend,Rend"
  parts:
    - {name: Rend, attack: 5, damage: "1d8+3[slashing]"}
    - {name: Tail Spike, attack: 5, ranged: yes, damage: "1d8+3[piercing]"}
- name: Marilith
  hp: 220
  ac: 16
  challenge: 16
  str: 18
  dex: 20
  con: 20
  int: 18
  wis: 16
  cha: 20
  cha-save: 10
  con-save: 10
  str-save: 9
  wis-save: 8
  initiative: 10
  size: large
  kind: fiend
  skills: "perception:8"
  resist: "cold,fire,lightning"
  immune: "poison,poisoned"
  traits: magic-resistance
  multiattack: "Pact Blade,Pact Blade,Pact Blade,Pact Blade,Pact Blade,Pact Blade,Constrict"
  unplayed: "Demonic Restoration,Reactive"
  parts:
    - {name: Pact Blade, attack: 10, damage: "1d10+5[slashing]+2d6[necrotic]"}
    - {name: Constrict, up-to: medium, save: str, dc: 17, damage: "2d10+4[bludgeoning]", inflicts: "grappled,restrained", escape: 14}
    - {name: Teleport, recharge: 5, unplayed: its effect, takes: bonus}
    - {name: Parry, feature: yes, ac-bonus: 5, takes: free, once: turn}
- name: Mastiff
  hp: 5
  ac: 12
  challenge: 1/8
  str: 13
  dex: 14
  con: 12
  int: 3
  wis: 12
  cha: 7
  initiative: 2
  size: medium
  kind: beast
  skills: "perception:5"
  parts:
    - {name: Bite, attack: 3, damage: "1d6+1[piercing]", up-to: medium, inflicts: prone}
- name: Medusa
  hp: 127
  ac: 15
  challenge: 6
  str: 10
  dex: 17
  con: 16
  int: 12
  wis: 13
  cha: 15
  wis-save: 4
  initiative: 6
  size: medium
  kind: monstrosity
  skills: "deception:5,perception:4,stealth:6"
  multiattack: "Claw,Claw,Snake Hair"
  parts:
    - {name: Claw, attack: 6, damage: "2d6+3[slashing]"}
    - {name: Snake Hair, attack: 6, damage: "1d4+3[piercing]+4d6[poison]"}
    - {name: Poison Ray, attack: 5, ranged: yes, damage: "2d8+2[poison]"}
    - {name: Petrifying Gaze, save: con, dc: 13, inflicts: restrained, repeat: yes, worsens: petrified, recharge: 5, takes: bonus}
- name: Merfolk Skirmisher
  hp: 11
  ac: 11
  challenge: 1/8
  str: 10
  dex: 13
  con: 12
  int: 11
  wis: 14
  cha: 12
  initiative: 1
  size: medium
  kind: elemental
  unplayed: Amphibious
  parts:
    - {name: Ocean Spear, attack: 2, properties: thrown, damage: "1d6[piercing]+1d4[cold]", inflicts: slowed, until: end}
- name: Merrow
  hp: 45
  ac: 13
  challenge: 2
  str: 18
  dex: 15
  con: 15
  int: 8
  wis: 10
  cha: 9
  initiative: 2
  size: large
  kind: monstrosity
  multiattack: "Bite,Bite"
  unplayed: Amphibious
  parts:
    - {name: Bite, attack: 6, damage: "1d4+4[piercing]", inflicts: poisoned, until: giver-end}
    - {name: Claw, attack: 6, damage: "2d4+4[slashing]"}
    - {name: Harpoon, attack: 6, properties: thrown, damage: "2d6+4[piercing]", up-to: large, pulls: 15}
- name: Mimic
  hp: 58
  ac: 12
  challenge: 2
  str: 17
  dex: 12
  con: 15
  int: 5
  wis: 13
  cha: 8
  initiative: 3
  size: medium
  kind: monstrosity
  skills: "stealth:5"
  immune: "acid,prone"
  unplayed: Shape-Shift
  parts:
    - {name: Bite, attack: 5, on-held: advantage, damage: 1d8+3 piercing + 1d8 acid, then: {damage: 1d8 piercing, when: target held}}
    - {name: Pseudopod, attack: 5, damage: "1d8+3[bludgeoning]+1d8[acid]", up-to: large, then: {give: grappled, escape: 13, has: {on: check, when: athletics or acrobatics, do: disadvantage}}}
    - {name: Adhesive, takes: free, up-to: huge, then: {give: grappled, escape: 13, has: {on: check, when: athletics or acrobatics, do: disadvantage}}}
- name: Minotaur Skeleton
  hp: 45
  ac: 12
  challenge: 2
  str: 18
  dex: 11
  con: 15
  int: 6
  wis: 8
  cha: 5
  initiative: 0
  size: large
  kind: undead
  immune: "poison,exhaustion,poisoned"
  vulnerable: bludgeoning
  parts:
    - {name: Gore, attack: 6, damage: "2d6+4[piercing]"}
    - {name: Gore Charge, on: hit, when: move Gore, optional: yes, up-to: large, damage: "2d8[piercing]", inflicts: prone}
    - {name: Slam, attack: 6, damage: "2d10+4[bludgeoning]"}
- name: Minotaur of Baphomet
  hp: 85
  ac: 14
  challenge: 3
  str: 18
  dex: 11
  con: 16
  int: 6
  wis: 16
  cha: 9
  initiative: 0
  size: large
  kind: monstrosity
  skills: "perception:7,survival:7"
  parts:
    - {name: Abyssal Glaive, attack: 6, damage: "1d12+4[slashing]+3d6[necrotic]"}
    - {name: Gore, attack: 6, damage: "4d6+4[piercing]", recharge: 5}
    - {name: Gore Charge, on: hit, when: move Gore, optional: yes, up-to: large, damage: "3d6[piercing]", inflicts: prone}
- name: Mule
  hp: 11
  ac: 10
  challenge: 1/8
  str: 14
  dex: 10
  con: 13
  int: 2
  wis: 10
  cha: 5
  str-save: 4
  initiative: 0
  size: medium
  kind: beast
  unplayed: Beast of Burden
  parts:
    - {name: Hooves, attack: 4, damage: "1d4+2[bludgeoning]"}
- name: Mummy
  hp: 58
  ac: 11
  challenge: 3
  str: 16
  dex: 8
  con: 15
  int: 6
  wis: 12
  cha: 12
  wis-save: 3
  initiative: -1
  size: medium
  kind: undead
  immune: "necrotic,poison,charmed,exhaustion,frightened,paralyzed,poisoned"
  multiattack: "Rotting Fist,Rotting Fist,Dreadful Glare"
  vulnerable: fire
  parts:
    - {name: Rotting Fist, attack: 5, damage: "1d10+3[bludgeoning]+3d6[necrotic]", inflicts: cursed, heals: no, then: {become: dead, when: target down}, unplayed: what the curse does each day}
    - {name: Dreadful Glare, save: wis, dc: 11, inflicts: frightened, until: giver-end, once: save}
- name: Mummy Lord
  hp: 187
  ac: 17
  challenge: 15
  str: 18
  dex: 10
  con: 17
  int: 11
  wis: 19
  cha: 16
  int-save: 5
  wis-save: 9
  initiative: 10
  size: medium
  kind: undead
  skills: "history:5,perception:9,religion:5"
  immune: "necrotic,poison,charmed,exhaustion,frightened,paralyzed,poisoned"
  legendary-resistance: 3
  traits: magic-resistance
  spell-dc: 17
  spell-attack: 9
  caster: wis
  legendary-actions: 3
  multiattack: Rotting Fist
  vulnerable: fire
  unplayed: Undead Restoration
  parts:
    - {name: Rotting Fist, attack: 9, damage: "2d10+4[bludgeoning]+3d6[necrotic]", inflicts: cursed, heals: no, then: {become: dead, when: target down}, unplayed: what the curse does each day}
    - {name: Channel Negative Energy, attack: 9, ranged: yes, damage: "6d6+4[necrotic]"}
    - {name: Dreadful Glare, save: wis, dc: 17, damage: "6d6+4[psychic]", inflicts: paralyzed, until: giver-end}
    - {name: Dispel Magic, spell: yes, slot: no}
    - {name: Thaumaturgy, spell: yes, slot: no}
    - {name: Animate Dead, spell: yes, slot: no, uses: 1, per: long}
    - {name: Harm, spell: yes, slot: no, uses: 1, per: long}
    - {name: Insect Plague, spell: yes, slot: no, uses: 1, per: long, at-level: 7}
    - {name: Glare, do: {use: Dreadful Glare}, recharge: 1, legendary: 1}
    - {name: Necrotic Strike, choices: "Rotting Fist,Channel Negative Energy", do: [{use: Rotting Fist, when: chose Rotting Fist}, {use: Channel Negative Energy, when: chose Channel Negative Energy}], legendary: 1}
    - {name: Dread Command, spell: Command, slot: no, at-level: 2, recharge: 1, legendary: 1}
    - {name: Whirlwind of Sand, feature: Parry, when: succeeding, ac-bonus: 2, unplayed: whom it blinds}
- name: Nalfeshnee
  hp: 184
  ac: 18
  challenge: 13
  str: 21
  dex: 10
  con: 22
  int: 19
  wis: 12
  cha: 15
  cha-save: 7
  con-save: 11
  int-save: 9
  wis-save: 6
  initiative: 5
  size: large
  kind: fiend
  resist: "cold,fire,lightning"
  immune: "poison,frightened,poisoned"
  traits: magic-resistance
  multiattack: "Rend,Rend,Rend"
  unplayed: "Teleport,Demonic Restoration,Pursuit"
  parts:
    - {name: Rend, attack: 10, damage: "2d10+5[slashing]+2d10[force]"}
    - {name: Horror Nimbus, save: wis, dc: 15, damage: "8d6[psychic]", inflicts: frightened, rounds: 10, recharge: 5, takes: bonus, ends: damage, once: save}
- name: Night Hag
  hp: 112
  ac: 17
  challenge: 5
  str: 18
  dex: 15
  con: 16
  int: 16
  wis: 14
  cha: 16
  initiative: 5
  size: medium
  kind: fiend
  skills: "deception:6,insight:5,perception:5,stealth:5"
  resist: "cold,fire"
  traits: magic-resistance
  spell-dc: 14
  caster: int
  multiattack: "Claw,Claw"
  spell-attack: 6
  immune: charmed
  unplayed: "Soul Bag,Shape-Shift"
  parts:
    - {name: Claw, attack: 7, damage: "2d8+4[slashing]"}
    - {name: Nightmare Haunting, uses: 1, per: long, unplayed: its effect}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Etherealness, spell: yes, slot: no}
    - {name: Magic Missile, spell: yes, slot: no, at-level: 4}
    - {name: Phantasmal Killer, spell: yes, slot: no, uses: 2, per: long}
    - {name: Plane Shift, spell: yes, slot: no, uses: 2, per: long}
- name: Nightmare
  hp: 68
  ac: 13
  challenge: 3
  str: 18
  dex: 15
  con: 16
  int: 10
  wis: 13
  cha: 15
  initiative: 2
  size: large
  kind: fiend
  immune: fire
  unplayed: "Ethereal Stride,Illumination"
  parts:
    - {name: Hooves, attack: 6, damage: "2d8+4[bludgeoning]+3d6[fire]"}
    - {name: Confer Fire Resistance, takes: free, inflicts: mounted, resist: fire}
- name: Noble
  hp: 9
  ac: 15
  challenge: 1/8
  str: 11
  dex: 12
  con: 11
  int: 12
  wis: 14
  cha: 16
  initiative: 1
  size: medium
  kind: humanoid
  skills: "deception:5,insight:4,persuasion:5"
  parts:
    - {name: Rapier, attack: 3, damage: "1d8+1[piercing]"}
    - {name: Parry, feature: yes, ac-bonus: 2}
- name: Ochre Jelly
  hp: 52
  ac: 8
  challenge: 2
  str: 15
  dex: 6
  con: 14
  int: 2
  wis: 6
  cha: 1
  initiative: -2
  size: large
  kind: ooze
  resist: acid
  immune: "lightning,charmed,deafened,exhaustion,frightened,grappled,prone,restrained,slashing"
  unplayed: "Amorphous,Spider Climb,Split"
  parts:
    - {name: Pseudopod, attack: 4, damage: "3d6+2[acid]"}
- name: Octopus
  hp: 3
  ac: 12
  challenge: 0
  str: 4
  dex: 15
  con: 11
  int: 3
  wis: 10
  cha: 4
  cha-save: -3
  con-save: 0
  initiative: 2
  size: small
  kind: beast
  skills: "perception:2,stealth:6"
  unplayed: "Compression,Water Breathing"
  parts:
    - {name: Tentacles, attack: 4, damage: "1[bludgeoning]"}
    - {name: Ink Cloud, uses: 1, per: long, unplayed: its effect, takes: reaction}
- name: Ogre
  hp: 68
  ac: 11
  challenge: 2
  str: 19
  dex: 8
  con: 16
  int: 5
  wis: 7
  cha: 7
  initiative: -1
  size: large
  kind: giant
  parts:
    - {name: Greatclub, attack: 6, damage: "2d8+4[bludgeoning]"}
    - {name: Javelin, attack: 6, properties: thrown, damage: "2d6+4[piercing]"}
- name: Ogre Zombie
  hp: 85
  ac: 8
  challenge: 2
  str: 19
  dex: 6
  con: 18
  int: 3
  wis: 6
  cha: 5
  wis-save: 0
  initiative: -2
  size: large
  kind: undead
  immune: "poison,exhaustion,poisoned"
  traits: undead-fortitude
  parts:
    - {name: Slam, attack: 6, damage: "2d8+4[bludgeoning]"}
- name: Oni
  hp: 119
  ac: 17
  challenge: 7
  str: 19
  dex: 11
  con: 16
  int: 14
  wis: 12
  cha: 15
  cha-save: 5
  con-save: 6
  dex-save: 3
  wis-save: 4
  initiative: 0
  size: large
  kind: fiend
  skills: "arcana:5,deception:8,perception:4"
  resist: cold
  regeneration: 10
  spell-dc: 13
  caster: cha
  multiattack: "Claw,Claw"
  spell-attack: 5
  unplayed: Shape-Shift
  parts:
    - {name: Claw, attack: 7, damage: "1d12+4[slashing]+2d8[necrotic]"}
    - {name: Nightmare Ray, attack: 5, ranged: yes, damage: "2d6+2[psychic]", inflicts: frightened, until: giver-start}
    - {name: Charm Person, spell: yes, slot: no, uses: 1, per: long, at-level: 2}
    - {name: Darkness, spell: yes, slot: no, uses: 1, per: long}
    - {name: Gaseous Form, spell: yes, slot: no, uses: 1, per: long}
    - {name: Sleep, spell: yes, slot: no, uses: 1, per: long}
    - {name: Invisibility, spell: Invisibility, slot: no, takes: bonus}
- name: Otyugh
  hp: 104
  ac: 14
  challenge: 5
  str: 16
  dex: 11
  con: 19
  int: 6
  wis: 13
  cha: 6
  con-save: 7
  initiative: 0
  size: large
  kind: aberration
  multiattack: "Bite,Tentacle,Tentacle"
  parts:
    - {name: Bite, attack: 6, damage: "2d8+3[piercing]", then: {give: poisoned, has: {on: long-rest, do: {save: con, dc: 15, success: end, fail: {adjust: drained, by: 1d10}}}}, unplayed: a loss that outlasts a long rest}
    - {name: Tentacle, attack: 6, damage: "2d8+3[piercing]", up-to: medium, inflicts: grappled, escape: 13, holds: 2}
    - {name: Tentacle Slam, when: target held, save: con, dc: 14, damage: "3d8+3[bludgeoning]", inflicts: stunned, until: giver-start, half: yes}
- name: Owl
  hp: 1
  ac: 11
  challenge: 0
  str: 3
  dex: 13
  con: 8
  int: 2
  wis: 12
  cha: 7
  initiative: 1
  size: tiny
  kind: beast
  skills: "perception:5,stealth:5"
  unplayed: Flyby
  parts:
    - {name: Talons, attack: 3, damage: "1[slashing]"}
- name: Owlbear
  hp: 59
  ac: 13
  challenge: 3
  str: 20
  dex: 12
  con: 17
  int: 3
  wis: 12
  cha: 7
  initiative: 1
  size: large
  kind: monstrosity
  skills: "perception:5"
  multiattack: "Rend,Rend"
  parts:
    - {name: Rend, attack: 7, damage: "2d8+5[slashing]"}
- name: Panther
  hp: 13
  ac: 13
  challenge: 1/4
  str: 14
  dex: 16
  con: 10
  int: 3
  wis: 14
  cha: 7
  initiative: 3
  size: medium
  kind: beast
  skills: "perception:4,stealth:7"
  unplayed: Nimble Escape
  parts:
    - {name: Rend, attack: 5, damage: "1d6+3[slashing]"}
- name: Pegasus
  hp: 59
  ac: 12
  challenge: 2
  str: 18
  dex: 15
  con: 16
  int: 10
  wis: 15
  cha: 13
  cha-save: 3
  con-save: 5
  dex-save: 4
  wis-save: 4
  initiative: 2
  size: large
  kind: celestial
  skills: "perception:6"
  parts:
    - {name: Hooves, attack: 6, damage: "1d6+4[bludgeoning]+2d4[radiant]"}
- name: Phase Spider
  hp: 45
  ac: 14
  challenge: 3
  str: 15
  dex: 16
  con: 12
  int: 6
  wis: 10
  cha: 6
  initiative: 3
  size: large
  kind: monstrosity
  skills: "stealth:7"
  multiattack: "Bite,Bite"
  unplayed: "Ethereal Sight,Spider Climb,Web Walker,Ethereal Jaunt"
  parts:
    - {name: Bite, attack: 5, damage: "1d10+3[piercing]+2d8[poison]", subdues: yes}
- name: Piranha
  hp: 1
  ac: 13
  challenge: 0
  str: 2
  dex: 16
  con: 9
  int: 1
  wis: 7
  cha: 2
  initiative: 3
  size: tiny
  kind: beast
  unplayed: Water Breathing
  parts:
    - {name: Bite, attack: 5, has: {on: attack, when: [this-move, target-lost > 0], do: advantage}, damage: "1[piercing]"}
- name: Pirate
  hp: 33
  ac: 14
  challenge: 1
  str: 10
  dex: 16
  con: 12
  int: 8
  wis: 12
  cha: 14
  cha-save: 4
  dex-save: 5
  initiative: 5
  size: medium
  kind: humanoid
  multiattack: "Dagger,Dagger"
  parts:
    - {name: Dagger, attack: 5, properties: thrown, damage: "1d4+3[piercing]"}
    - {name: Enthralling Panache, save: wis, dc: 12, inflicts: charmed, until: giver-start}
- name: Pirate Captain
  hp: 84
  ac: 17
  challenge: 6
  str: 10
  dex: 18
  con: 14
  int: 10
  wis: 14
  cha: 17
  cha-save: 6
  dex-save: 7
  str-save: 3
  wis-save: 5
  initiative: 7
  size: medium
  kind: humanoid
  skills: "acrobatics:7,perception:5"
  multiattack: "Rapier,Rapier,Rapier"
  parts:
    - {name: Rapier, attack: 7, damage: "2d8+4[piercing]", then: {give: poised, to: self, lasts: this-turn, advantage: attack, ends: used}}
    - {name: Pistol, attack: 7, ranged: yes, damage: "2d10+4[piercing]"}
    - {name: Captain's Charm, save: wis, dc: 14, inflicts: charmed, until: giver-start, takes: bonus}
    - {name: Riposte, feature: Parry, ac-bonus: 3, unplayed: the attack in return}
- name: Pit Fiend
  spell-dc: 21
  caster: cha
  hp: 337
  ac: 21
  challenge: 20
  str: 26
  dex: 14
  con: 24
  int: 22
  wis: 18
  cha: 24
  dex-save: 8
  wis-save: 10
  initiative: 14
  size: large
  kind: fiend
  skills: "perception:10,persuasion:19"
  resist: cold
  immune: "fire,poison,poisoned"
  legendary-resistance: 4
  traits: magic-resistance
  multiattack: "Bite,Devilish Claw,Devilish Claw,Fiery Mace"
  spell-attack: 13
  unplayed: Diabolical Restoration
  parts:
    - {name: Bite, attack: 14, damage: "3d6+8[piercing]", save: con, dc: 21, inflicts: poisoned, heals: no, bite: 6d6, bite-type: poison, repeat: yes, rounds: 10}
    - {name: Devilish Claw, attack: 14, damage: "4d8+8[necrotic]"}
    - {name: Fiery Mace, attack: 14, damage: "4d6+8[force]+6d6[fire]"}
    - {name: Hellfire Spellcasting, spell: Fireball, slot: no, at-level: 5, recharge: 4, dc: 21, unplayed: the second spell}
    - {name: Fear Aura, feature: yes, save: wis, dc: 21, inflicts: frightened, until: start, once: save}
- name: Planetar
  hp: 262
  ac: 19
  challenge: 16
  str: 24
  dex: 20
  con: 24
  int: 19
  wis: 22
  cha: 25
  cha-save: 12
  con-save: 12
  str-save: 12
  wis-save: 11
  initiative: 10
  size: large
  kind: celestial
  skills: "perception:11"
  resist: radiant
  traits: magic-resistance
  spell-dc: 20
  caster: cha
  multiattack: "Radiant Sword,Radiant Sword,Radiant Sword"
  spell-attack: 12
  immune: "charmed,exhaustion,frightened"
  unplayed: "Divine Awareness,Exalted Restoration"
  parts:
    - {name: Radiant Sword, attack: 12, damage: "2d6+7[slashing]+4d8[radiant]"}
    - {name: Holy Burst, save: dex, dc: 20, damage: "7d6[radiant]", half: yes}
    - {name: Detect Evil and Good, spell: yes, slot: no}
    - {name: Commune, spell: yes, slot: no, uses: 1, per: long}
    - {name: Control Weather, spell: yes, slot: no, uses: 1, per: long}
    - {name: Dispel Evil and Good, spell: yes, slot: no, uses: 1, per: long}
    - {name: Raise Dead, spell: yes, slot: no, uses: 1, per: long}
    - {name: Cure Wounds, spell: yes, slot: no, uses: 2, per: long, counter: Divine Aid, takes: bonus}
    - {name: Invisibility, spell: yes, slot: no, uses: 2, per: long, counter: Divine Aid, takes: bonus}
    - {name: Lesser Restoration, spell: yes, slot: no, uses: 2, per: long, counter: Divine Aid, takes: bonus}
    - {name: Remove Curse, spell: yes, slot: no, uses: 2, per: long, counter: Divine Aid, takes: bonus}
- name: Plesiosaurus
  hp: 68
  ac: 13
  challenge: 2
  str: 18
  dex: 15
  con: 16
  int: 2
  wis: 12
  cha: 5
  initiative: 2
  size: large
  kind: beast
  skills: "perception:3,stealth:4"
  unplayed: Hold Breath
  parts:
    - {name: Bite, attack: 6, damage: "2d6+4[piercing]"}
- name: Polar Bear
  hp: 42
  ac: 12
  challenge: 2
  str: 20
  dex: 14
  con: 16
  int: 2
  wis: 13
  cha: 7
  initiative: 2
  size: large
  kind: beast
  skills: "perception:5,stealth:4"
  resist: cold
  multiattack: "Rend,Rend"
  parts:
    - {name: Rend, attack: 7, damage: "1d8+5[slashing]"}
- name: Pony
  hp: 11
  ac: 10
  challenge: 1/8
  str: 15
  dex: 10
  con: 13
  int: 2
  wis: 11
  cha: 7
  str-save: 4
  initiative: 0
  size: medium
  kind: beast
  parts:
    - {name: Hooves, attack: 4, damage: "1d4+2[bludgeoning]"}
- name: Priest
  hp: 38
  ac: 13
  challenge: 2
  str: 16
  dex: 10
  con: 12
  int: 13
  wis: 16
  cha: 13
  initiative: 0
  size: medium
  kind: humanoid
  skills: "medicine:7,perception:5,religion:5"
  caster: wis
  multiattack: "Mace,Mace"
  spell-dc: 13
  spell-attack: 5
  parts:
    - {name: Mace, attack: 5, damage: "1d6+3[bludgeoning]+2d4[radiant]"}
    - {name: Radiant Flame, attack: 5, ranged: yes, damage: "2d10[radiant]"}
    - {name: Light, spell: yes, slot: no}
    - {name: Thaumaturgy, spell: yes, slot: no}
    - {name: Spirit Guardians, spell: yes, slot: no, uses: 1, per: long}
    - {name: Bless, spell: yes, slot: no, uses: 3, per: long, counter: Divine Aid, takes: bonus}
    - {name: Dispel Magic, spell: yes, slot: no, uses: 3, per: long, counter: Divine Aid, takes: bonus}
    - {name: Healing Word, spell: yes, slot: no, uses: 3, per: long, counter: Divine Aid, takes: bonus}
    - {name: Lesser Restoration, spell: yes, slot: no, uses: 3, per: long, counter: Divine Aid, takes: bonus}
- name: Priest Acolyte
  hp: 11
  ac: 13
  challenge: 1/4
  str: 14
  dex: 10
  con: 12
  int: 10
  wis: 14
  cha: 11
  initiative: 0
  size: medium
  kind: humanoid
  skills: "medicine:4,religion:2"
  caster: wis
  spell-dc: 12
  spell-attack: 4
  parts:
    - {name: Mace, attack: 4, damage: "1d6+2[bludgeoning]+1d4[radiant]"}
    - {name: Radiant Flame, attack: 4, ranged: yes, damage: "2d6[radiant]"}
    - {name: Light, spell: yes, slot: no}
    - {name: Thaumaturgy, spell: yes, slot: no}
    - {name: Bless, spell: yes, slot: no, uses: 1, per: long, counter: Divine Aid, takes: bonus}
    - {name: Healing Word, spell: yes, slot: no, uses: 1, per: long, counter: Divine Aid, takes: bonus}
    - {name: Sanctuary, spell: yes, slot: no, uses: 1, per: long, counter: Divine Aid, takes: bonus}
- name: Pseudodragon
  hp: 10
  ac: 14
  challenge: 1/4
  str: 6
  dex: 15
  con: 13
  int: 10
  wis: 12
  cha: 10
  initiative: 2
  size: tiny
  kind: dragon
  skills: "perception:5,stealth:4"
  traits: magic-resistance
  multiattack: "Bite,Bite"
  parts:
    - {name: Bite, attack: 4, damage: "1d4+2[piercing]"}
    - {name: Sting, save: con, dc: 12, damage: "2d4[poison]", inflicts: poisoned, rounds: 600, margin: 5, worse: unconscious}
- name: Pteranodon
  hp: 13
  ac: 13
  challenge: 1/4
  str: 12
  dex: 15
  con: 10
  int: 2
  wis: 9
  cha: 5
  initiative: 2
  size: medium
  kind: beast
  skills: "perception:1"
  unplayed: Flyby
  parts:
    - {name: Bite, attack: 4, damage: "1d8+2[piercing]"}
- name: Purple Worm
  hp: 247
  ac: 18
  challenge: 15
  str: 28
  dex: 7
  con: 22
  int: 1
  wis: 8
  cha: 4
  con-save: 11
  wis-save: 4
  initiative: 3
  size: gargantuan
  kind: monstrosity
  multiattack: "Bite,Tail Stinger"
  unplayed: Tunneler
  parts:
    - {name: Bite, attack: 14, damage: "3d8+9[piercing]", up-to: large, inflicts: "grappled,restrained", escape: 19}
    - {name: Tail Stinger, attack: 14, damage: "2d6+9[piercing]+10d6[poison]"}
    - {name: Swallow, up-to: large, when: target held, save: str, dc: 19, takes: bonus, holds: 3, then: [{end: grappled}, {give: swallowed, with: [blinded, restrained], held: yes}]}
    - {name: Digestion, feature: yes, damage: 5d6 acid}
    - {name: Regurgitation, feature: yes, threshold: 30, dc: 21}
- name: Quasit
  caster: cha
  hp: 25
  ac: 13
  challenge: 1
  str: 5
  dex: 17
  con: 10
  int: 7
  wis: 10
  cha: 10
  initiative: 3
  size: tiny
  kind: fiend
  skills: "stealth:5"
  resist: "cold,fire,lightning"
  immune: "poison,poisoned"
  traits: magic-resistance
  spell-dc: 10
  spell-attack: 2
  unplayed: Shape-Shift
  parts:
    - {name: Rend, attack: 5, damage: "1d4+3[slashing]", inflicts: poisoned, until: giver-start}
    - {name: Scare, save: wis, dc: 10, inflicts: frightened, repeat: yes, rounds: 10, uses: 1, per: long}
    - {name: Invisibility, spell: Invisibility, slot: no}
- name: Rakshasa
  hp: 221
  ac: 17
  challenge: 13
  str: 14
  dex: 17
  con: 18
  int: 13
  wis: 16
  cha: 20
  initiative: 8
  size: medium
  kind: fiend
  skills: "deception:10,insight:8,perception:8"
  spell-dc: 18
  caster: cha
  multiattack: "Cursed Touch,Cursed Touch,Cursed Touch"
  spell-attack: 10
  immune: "charmed,frightened"
  unplayed: "Fiendish Restoration,a vulnerability to piercing from the blessed"
  parts:
    - {name: Cursed Touch, attack: 10, damage: "2d6+5[slashing]+3d12[necrotic]", inflicts: cursed, unplayed: the curse}
    - {name: Baleful Command, save: wis, dc: 18, damage: "8d6[psychic]", inflicts: "frightened,incapacitated", until: giver-start, recharge: 5}
    - {name: Greater Magic Resistance, feature: yes}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Detect Thoughts, spell: yes, slot: no}
    - {name: Disguise Self, spell: yes, slot: no}
    - {name: Mage Hand, spell: yes, slot: no}
    - {name: Minor Illusion, spell: yes, slot: no}
    - {name: Fly, spell: yes, slot: no, uses: 1, per: long}
    - {name: Invisibility, spell: yes, slot: no, uses: 1, per: long}
    - {name: Major Image, spell: yes, slot: no, uses: 1, per: long}
    - {name: Plane Shift, spell: yes, slot: no, uses: 1, per: long}
- name: Rat
  hp: 1
  ac: 10
  challenge: 0
  str: 2
  dex: 11
  con: 9
  int: 2
  wis: 10
  cha: 4
  initiative: 0
  size: tiny
  kind: beast
  skills: "perception:2"
  unplayed: Agile
  parts:
    - {name: Bite, attack: 2, damage: "1[piercing]"}
- name: Raven
  hp: 2
  ac: 12
  challenge: 0
  str: 2
  dex: 14
  con: 10
  int: 5
  wis: 13
  cha: 6
  initiative: 2
  size: tiny
  kind: beast
  skills: "perception:3"
  unplayed: Mimicry
  parts:
    - {name: Beak, attack: 4, damage: "1[piercing]"}
- name: Red Dragon Wyrmling
  hp: 75
  ac: 17
  challenge: 4
  str: 19
  dex: 10
  con: 17
  int: 12
  wis: 11
  cha: 15
  dex-save: 2
  wis-save: 2
  initiative: 2
  size: medium
  kind: dragon
  skills: "perception:4,stealth:2"
  immune: fire
  multiattack: "Rend,Rend"
  parts:
    - {name: Rend, attack: 6, damage: "1d10+4[slashing]+1d6[fire]"}
    - {name: Fire Breath, save: dex, dc: 13, damage: "7d6[fire]", half: yes, recharge: 5}
- name: Reef Shark
  hp: 22
  ac: 12
  challenge: 1/2
  str: 14
  dex: 15
  con: 13
  int: 1
  wis: 10
  cha: 4
  initiative: 2
  size: medium
  kind: beast
  skills: "perception:2"
  unplayed: Water Breathing
  parts:
    - {name: Bite, attack: 4, damage: "2d4+2[piercing]"}
    - {name: Pack Tactics, feature: yes}
- name: Remorhaz
  hp: 195
  ac: 17
  challenge: 11
  str: 24
  dex: 13
  con: 21
  int: 4
  wis: 10
  cha: 5
  initiative: 5
  size: huge
  kind: monstrosity
  immune: "cold,fire"
  parts:
    - {name: Bite, attack: 11, damage: "2d10+7[piercing]+4d6[fire]", up-to: large, inflicts: "grappled,restrained", escape: 17}
    - {name: Heat Aura, feature: yes, damage: 3d10 fire}
    - {name: Swallow, up-to: large, when: target held, save: str, dc: 19, takes: bonus, holds: 2, then: [{end: grappled}, {give: swallowed, with: [blinded, restrained], held: yes}]}
    - {name: Digestion, feature: yes, damage: 3d6 acid + 3d6 fire}
    - {name: Regurgitation, feature: yes, threshold: 30, dc: 15}
- name: Rhinoceros
  hp: 45
  ac: 13
  challenge: 2
  str: 21
  dex: 8
  con: 15
  int: 2
  wis: 12
  cha: 6
  initiative: -1
  size: large
  kind: beast
  parts:
    - {name: Gore, attack: 7, damage: "2d8+5[piercing]"}
    - {name: Gore Charge, on: hit, when: move Gore, optional: yes, up-to: large, damage: "2d8[piercing]", inflicts: prone}
- name: Riding Horse
  hp: 13
  ac: 11
  challenge: 1/4
  str: 16
  dex: 13
  con: 12
  int: 2
  wis: 11
  cha: 7
  initiative: 1
  size: large
  kind: beast
  parts:
    - {name: Hooves, attack: 5, damage: "1d8+3[bludgeoning]"}
- name: Roc
  hp: 248
  ac: 15
  challenge: 11
  str: 28
  dex: 10
  con: 20
  int: 3
  wis: 10
  cha: 9
  dex-save: 4
  wis-save: 4
  initiative: 8
  size: gargantuan
  kind: monstrosity
  skills: "perception:8"
  multiattack: "Beak,Beak"
  parts:
    - {name: Beak, attack: 13, damage: "3d12+9[piercing]"}
    - {name: Talons, attack: 13, damage: "4d6+9[slashing]", up-to: huge, inflicts: "grappled,restrained", escape: 19, holds: 1}
    - {name: Swoop, recharge: 5, unplayed: its effect, takes: bonus}
- name: Roper
  hp: 93
  ac: 20
  challenge: 5
  str: 18
  dex: 8
  con: 17
  int: 7
  wis: 16
  cha: 6
  initiative: 5
  size: large
  kind: aberration
  skills: "perception:6,stealth:5"
  multiattack: "Tentacle,Tentacle,Bite,Bite"
  unplayed: Spider Climb
  parts:
    - {name: Bite, attack: 7, damage: "3d8+4[piercing]"}
    - {name: Tentacle, attack: 7, inflicts: "grappled,poisoned", escape: 14, holds: 6, unplayed: attacks on a tentacle}
    - {name: Reel, when: target held, pulls: 30}
- name: Rust Monster
  hp: 33
  ac: 14
  challenge: 1/2
  str: 13
  dex: 12
  con: 13
  int: 2
  wis: 13
  cha: 6
  initiative: 1
  size: medium
  kind: monstrosity
  multiattack: "Bite,Antennae"
  unplayed: "Destroy Metal,Iron Scent,Reflexive Antennae"
  parts:
    - {name: Bite, attack: 3, damage: "1d8+1[piercing]"}
    - {name: Antennae, save: dex, dc: 11, unplayed: the harm to armour}
- name: Saber-Toothed Tiger
  hp: 52
  ac: 13
  challenge: 2
  str: 18
  dex: 17
  con: 15
  int: 3
  wis: 12
  cha: 8
  dex-save: 5
  str-save: 6
  initiative: 3
  size: large
  kind: beast
  skills: "perception:5,stealth:7"
  multiattack: "Rend,Rend"
  unplayed: "Running Leap,Nimble Escape"
  parts:
    - {name: Rend, attack: 6, damage: "2d6+4[slashing]"}
- name: Sahuagin Warrior
  hp: 22
  ac: 12
  challenge: 1/2
  str: 13
  dex: 11
  con: 12
  int: 12
  wis: 13
  cha: 9
  initiative: 0
  size: medium
  kind: fiend
  skills: "perception:5"
  resist: "acid,cold"
  multiattack: "Claw,Claw"
  unplayed: "Limited Amphibiousness,Shark Telepathy,Aquatic Charge"
  parts:
    - {name: Claw, attack: 3, damage: "1d6+1[slashing]"}
    - {name: Blood Frenzy, feature: yes}
- name: Salamander
  hp: 90
  ac: 15
  challenge: 5
  str: 18
  dex: 14
  con: 15
  int: 11
  wis: 10
  cha: 12
  initiative: 2
  size: large
  kind: elemental
  immune: fire
  multiattack: "Flame Spear,Flame Spear"
  vulnerable: cold
  parts:
    - {name: Flame Spear, attack: 7, properties: thrown, damage: "2d8+4[piercing]+2d6[fire]"}
    - {name: Constrict, up-to: large, save: str, dc: 15, damage: "2d6+4[bludgeoning]+2d6[fire]", inflicts: "grappled,restrained", escape: 14}
    - {name: Fire Aura, feature: yes, damage: 2d6 fire}
- name: Satyr
  hp: 31
  ac: 13
  challenge: 1/2
  str: 12
  dex: 16
  con: 11
  int: 12
  wis: 10
  cha: 14
  initiative: 3
  size: medium
  kind: fey
  skills: "perception:2,performance:6,stealth:5"
  traits: magic-resistance
  parts:
    - {name: Hooves, attack: 5, damage: "1d4+3[bludgeoning]", up-to: medium, pushes: 10}
    - {name: Mockery, save: wis, dc: 12, damage: "1d6+2[psychic]"}
- name: Scorpion
  hp: 1
  ac: 11
  challenge: 0
  str: 2
  dex: 11
  con: 8
  int: 1
  wis: 8
  cha: 2
  initiative: 0
  size: tiny
  kind: beast
  parts:
    - {name: Sting, attack: 2, damage: "1[piercing]+1d6[poison]"}
- name: Scout
  hp: 16
  ac: 13
  challenge: 1/2
  str: 11
  dex: 14
  con: 12
  int: 11
  wis: 13
  cha: 11
  initiative: 2
  size: medium
  kind: humanoid
  skills: "nature:4,perception:5,stealth:6,survival:5"
  multiattack: "Shortsword,Shortsword"
  parts:
    - {name: Shortsword, attack: 4, damage: "1d6+2[piercing]"}
    - {name: Longbow, attack: 4, ranged: yes, damage: "1d8+2[piercing]"}
- name: Sea Hag
  spell-dc: 13
  caster: con
  hp: 52
  ac: 14
  challenge: 2
  str: 16
  dex: 13
  con: 16
  int: 12
  wis: 12
  cha: 13
  initiative: 1
  size: medium
  kind: fey
  spell-attack: 5
  unplayed: Amphibious
  parts:
    - {name: Claw, attack: 5, damage: "2d6+3[slashing]"}
    - {name: Death Glare, when: target is frightened, save: wis, dc: 11, recharge: 5, then: {become: down, when: target-hits <= 20, else: {damage: 3d8 psychic}}}
    - {name: Illusory Appearance, spell: Disguise Self, slot: no, dc: 13, lasts: 1 day}
    - {name: Vile Appearance, feature: yes, only: "beast,humanoid", save: wis, dc: 11, inflicts: frightened, until: start, once: save}
- name: Seahorse
  hp: 1
  ac: 12
  challenge: 0
  str: 1
  dex: 12
  con: 8
  int: 1
  wis: 10
  cha: 2
  initiative: 1
  size: tiny
  kind: beast
  skills: "perception:2,stealth:5"
  unplayed: "Bubble Dash,Water Breathing"
- name: Shadow
  hp: 27
  ac: 12
  challenge: 1/2
  str: 6
  dex: 14
  con: 13
  int: 6
  wis: 10
  cha: 8
  initiative: 2
  size: medium
  kind: undead
  skills: "stealth:6"
  resist: "acid,cold,fire,lightning,thunder"
  immune: "necrotic,poison,exhaustion,frightened,grappled,paralyzed,petrified,poisoned,prone,restrained,unconscious"
  vulnerable: radiant
  unplayed: "Amorphous,Shadow Stealth"
  parts:
    - {name: Draining Swipe, attack: 4, damage: "1d6+2[necrotic]", unplayed: "the loss of Strength,what rises from the slain"}
    - {name: Sunlight Weakness, feature: yes}
- name: Shambling Mound
  hp: 110
  ac: 15
  challenge: 5
  str: 18
  dex: 8
  con: 16
  int: 5
  wis: 10
  cha: 5
  initiative: -1
  size: large
  kind: plant
  skills: "stealth:3"
  resist: "cold,fire"
  immune: "lightning,deafened,exhaustion"
  multiattack: "Charged Tendril,Charged Tendril,Charged Tendril"
  parts:
    - {name: Charged Tendril, attack: 7, damage: "1d6+4[bludgeoning]+2d4[lightning]", up-to: medium, pulls: 5}
    - {name: Engulf, up-to: medium, save: str, dc: 15, holds: 1, inflicts: "grappled,blinded,restrained", escape: 14, bite: 3d6, bite-type: lightning}
    - {name: Lightning Absorption, feature: yes}
- name: Shield Guardian
  hp: 142
  ac: 17
  challenge: 7
  str: 18
  dex: 8
  con: 18
  int: 7
  wis: 10
  cha: 3
  initiative: -1
  size: large
  kind: construct
  immune: "poison,charmed,exhaustion,frightened,paralyzed,petrified,poisoned"
  regeneration: 10
  multiattack: "Fist,Fist"
  unplayed: Spell Storing
  parts:
    - {name: Fist, attack: 7, damage: "2d6+4[bludgeoning]+2d6[force]"}
    - {name: Protection, on: rolled-at, whose: ally, when: succeeding, optional: yes, takes: reaction, do: {give: guarded, lasts: giver-start, ac-bonus: 5}}
    - {name: Bound, type: feature, aura: {has: {on: taking-damage, when: not self giver, do: [{damage: damage - damage / 2, to: giver}, halve]}}}
- name: Shrieker Fungus
  hp: 13
  ac: 5
  challenge: 0
  str: 1
  dex: 1
  con: 10
  int: 1
  wis: 3
  cha: 1
  initiative: -5
  size: medium
  kind: plant
  immune: "blinded,charmed,deafened,frightened"
  unplayed: Shriek
- name: Silver Dragon Wyrmling
  hp: 45
  ac: 17
  challenge: 2
  str: 19
  dex: 10
  con: 17
  int: 12
  wis: 11
  cha: 15
  dex-save: 2
  wis-save: 2
  initiative: 2
  size: medium
  kind: dragon
  skills: "perception:4,stealth:2"
  immune: cold
  multiattack: "Rend,Rend"
  parts:
    - {name: Rend, attack: 6, damage: "1d10+4[piercing]"}
    - {name: Cold Breath, save: con, dc: 13, damage: "4d8[cold]", half: yes, recharge: 5}
    - {name: Paralyzing Breath, save: con, dc: 13, then: {give: incapacitated, has: {on: turn-end, do: {save: con, success: end, fail: [end, {give: paralyzed, lasts: 1 minute, repeat: yes}]}}}}
- name: Skeleton
  hp: 13
  ac: 14
  challenge: 1/4
  str: 10
  dex: 16
  con: 15
  int: 6
  wis: 8
  cha: 5
  initiative: 3
  size: medium
  kind: undead
  immune: "poison,exhaustion,poisoned"
  vulnerable: bludgeoning
  parts:
    - {name: Shortsword, attack: 5, damage: "1d6+3[piercing]"}
    - {name: Shortbow, attack: 5, ranged: yes, damage: "1d6+3[piercing]"}
- name: Solar
  hp: 297
  ac: 21
  challenge: 21
  str: 26
  dex: 22
  con: 26
  int: 25
  wis: 25
  cha: 30
  initiative: 20
  size: large
  kind: celestial
  skills: "perception:14"
  immune: "poison,radiant,charmed,exhaustion,frightened,poisoned"
  legendary-resistance: 4
  traits: magic-resistance
  spell-dc: 25
  caster: cha
  legendary-actions: 3
  multiattack: "Flying Sword,Flying Sword"
  spell-attack: 17
  unplayed: "Divine Awareness,Exalted Restoration"
  parts:
    - {name: Flying Sword, attack: 15, properties: thrown, damage: "4d6+8[slashing]+8d8[radiant]"}
    - {name: Slaying Bow, save: dex, dc: 21, then: {become: dead, when: target-hits <= 100, else: {damage: 4d8+6 piercing + 8d8 radiant}}}
    - {name: Detect Evil and Good, spell: yes, slot: no}
    - {name: Commune, spell: yes, slot: no, uses: 1, per: long}
    - {name: Control Weather, spell: yes, slot: no, uses: 1, per: long}
    - {name: Dispel Evil and Good, spell: yes, slot: no, uses: 1, per: long}
    - {name: Resurrection, spell: yes, slot: no, uses: 1, per: long}
    - {name: Cure Wounds, spell: yes, slot: no, at-level: 2, uses: 3, per: long, counter: Divine Aid, takes: bonus}
    - {name: Lesser Restoration, spell: yes, slot: no, uses: 3, per: long, counter: Divine Aid, takes: bonus}
    - {name: Remove Curse, spell: yes, slot: no, uses: 3, per: long, counter: Divine Aid, takes: bonus}
    - {name: Blinding Gaze, save: con, dc: 25, inflicts: blinded, rounds: 10, recharge: 1, legendary: 1}
    - {name: Radiant Teleport, save: dex, dc: 25, damage: "2d10[radiant]", half: yes, legendary: 1}
- name: Specter
  hp: 22
  ac: 12
  challenge: 1
  str: 1
  dex: 14
  con: 11
  int: 10
  wis: 10
  cha: 11
  initiative: 2
  size: medium
  kind: undead
  resist: "acid,cold,fire,lightning,thunder,bludgeoning,piercing,slashing"
  immune: "necrotic,poison,charmed,exhaustion,grappled,paralyzed,petrified,poisoned,prone,restrained,unconscious"
  unplayed: Incorporeal Movement
  parts:
    - {name: Life Drain, attack: 4, damage: "2d6[necrotic]", drains: all}
    - {name: Sunlight Sensitivity, feature: yes}
- name: Sphinx of Lore
  hp: 170
  ac: 17
  challenge: 11
  str: 18
  dex: 15
  con: 16
  int: 18
  wis: 18
  cha: 18
  initiative: 10
  size: large
  kind: celestial
  skills: "arcana:12,history:12,perception:8,religion:12"
  resist: "necrotic,radiant"
  immune: "psychic,charmed,frightened"
  legendary-resistance: 3
  spell-dc: 16
  caster: int
  legendary-actions: 3
  multiattack: "Claw,Claw,Claw"
  spell-attack: 8
  unplayed: Inscrutable
  parts:
    - {name: Claw, attack: 8, damage: "3d6+4[slashing]"}
    - {name: Mind-Rending Roar, save: wis, dc: 16, damage: "10d6[psychic]", inflicts: incapacitated, until: giver-start, recharge: 5}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Identify, spell: yes, slot: no}
    - {name: Mage Hand, spell: yes, slot: no}
    - {name: Minor Illusion, spell: yes, slot: no}
    - {name: Prestidigitation, spell: yes, slot: no}
    - {name: Dispel Magic, spell: yes, slot: no, uses: 1, per: long}
    - {name: Legend Lore, spell: yes, slot: no, uses: 1, per: long}
    - {name: Locate Object, spell: yes, slot: no, uses: 1, per: long}
    - {name: Plane Shift, spell: yes, slot: no, uses: 1, per: long}
    - {name: Remove Curse, spell: yes, slot: no, uses: 1, per: long}
    - {name: Tongues, spell: yes, slot: no, uses: 1, per: long}
    - {name: Arcane Prowl, do: {use: Claw}, legendary: 1}
    - {name: Weight of Years, save: con, dc: 16, recharge: 1, legendary: 1, then: {adjust: exhaustion, by: 1}}
- name: Sphinx of Valor
  hp: 199
  ac: 17
  challenge: 17
  str: 22
  dex: 10
  con: 20
  int: 16
  wis: 23
  cha: 18
  con-save: 11
  dex-save: 6
  int-save: 9
  wis-save: 12
  initiative: 12
  size: large
  kind: celestial
  skills: "arcana:9,perception:12,religion:15"
  resist: "necrotic,radiant"
  immune: "psychic,charmed,frightened"
  legendary-resistance: 3
  spell-dc: 20
  caster: wis
  legendary-actions: 3
  multiattack: "Claw,Claw,Roar"
  spell-attack: 12
  unplayed: Inscrutable
  parts:
    - {name: Claw, attack: 12, damage: "4d6+6[slashing]"}
    - {name: Roar, magical: yes, dc: 20, uses: 3, per: long, choices: "first,second,third", do: [{save: wis, when: chose first, fail: {give: frightened, lasts: 1 minute}}, {save: wis, when: chose second, fail: {give: paralyzed, lasts: 1 minute, repeat: yes}}, {save: con, when: chose third, half: yes, fail: [{damage: 8d10 thunder}, {give: prone}]}]}
    - {name: Detect Evil and Good, spell: yes, slot: no}
    - {name: Thaumaturgy, spell: yes, slot: no}
    - {name: Detect Magic, spell: yes, slot: no, uses: 1, per: long}
    - {name: Dispel Magic, spell: yes, slot: no, uses: 1, per: long}
    - {name: Greater Restoration, spell: yes, slot: no, uses: 1, per: long}
    - {name: Heroes' Feast, spell: yes, slot: no, uses: 1, per: long}
    - {name: Zone of Truth, spell: yes, slot: no, uses: 1, per: long}
    - {name: Arcane Prowl, do: {use: Claw}, legendary: 1}
    - {name: Weight of Years, save: con, dc: 16, recharge: 1, legendary: 1, then: {adjust: exhaustion, by: 1}}
- name: Sphinx of Wonder
  hp: 24
  ac: 13
  challenge: 1
  str: 6
  dex: 17
  con: 13
  int: 15
  wis: 12
  cha: 11
  initiative: 3
  size: tiny
  kind: celestial
  skills: "arcana:4,religion:4,stealth:5"
  resist: "necrotic,psychic,radiant"
  traits: magic-resistance
  parts:
    - {name: Rend, attack: 5, damage: "1d4+3[slashing]+2d6[radiant]"}
    - {name: Burst of Ingenuity, uses: 2, per: long, takes: reaction, on: rolled, whose: anyone, when: check or save, optional: yes, do: {bonus: 2}}
- name: Spider
  hp: 1
  ac: 12
  challenge: 0
  str: 2
  dex: 14
  con: 8
  int: 1
  wis: 10
  cha: 2
  initiative: 2
  size: tiny
  kind: beast
  skills: "stealth:4"
  unplayed: "Spider Climb,Web Walker"
  parts:
    - {name: Bite, attack: 4, damage: "1[piercing]+1d4[poison]"}
- name: Spirit Naga
  hp: 135
  ac: 17
  challenge: 8
  str: 18
  dex: 17
  con: 14
  int: 16
  wis: 15
  cha: 16
  cha-save: 6
  con-save: 5
  dex-save: 6
  wis-save: 5
  initiative: 3
  size: large
  kind: fiend
  immune: "poison,charmed,poisoned"
  spell-dc: 14
  caster: int
  multiattack: "Bite,Bite,Bite"
  spell-attack: 6
  unplayed: Fiendish Restoration
  parts:
    - {name: Bite, attack: 7, damage: "1d6+4[piercing]+4d6[poison]"}
    - {name: Necrotic Ray, attack: 6, ranged: yes, damage: "6d6[necrotic]"}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Mage Hand, spell: yes, slot: no}
    - {name: Minor Illusion, spell: yes, slot: no}
    - {name: Water Breathing, spell: yes, slot: no}
    - {name: Detect Thoughts, spell: yes, slot: no, uses: 2, per: long}
    - {name: Dimension Door, spell: yes, slot: no, uses: 2, per: long}
    - {name: Hold Person, spell: yes, slot: no, uses: 2, per: long, at-level: 3}
    - {name: Lightning Bolt, spell: yes, slot: no, uses: 2, per: long, at-level: 4}
- name: Sprite
  caster: cha
  hp: 10
  ac: 15
  challenge: 1/4
  str: 3
  dex: 18
  con: 10
  int: 14
  wis: 13
  cha: 11
  initiative: 4
  size: tiny
  kind: fey
  skills: "perception:3,stealth:8"
  spell-dc: 10
  spell-attack: 2
  parts:
    - {name: Needle Sword, attack: 6, damage: "1d4+4[piercing]"}
    - {name: Enchanting Bow, attack: 6, ranged: yes, damage: "1[piercing]", inflicts: charmed, until: giver-start}
    - {name: Heart Sight, save: cha, dc: 10, unplayed: part of its effect}
    - {name: Invisibility, spell: Invisibility, slot: no}
- name: Spy
  hp: 27
  ac: 12
  challenge: 1
  str: 10
  dex: 15
  con: 10
  int: 12
  wis: 14
  cha: 16
  initiative: 4
  size: medium
  kind: humanoid
  skills: "deception:5,insight:4,investigation:5,perception:6,sleight of hand:4,stealth:6"
  unplayed: Cunning Action
  parts:
    - {name: Shortsword, attack: 4, damage: "1d6+2[piercing]+2d6[poison]"}
    - {name: Hand Crossbow, attack: 4, ranged: yes, damage: "1d6+2[piercing]+2d6[poison]"}
- name: Steam Mephit
  hp: 17
  ac: 10
  challenge: 1/4
  str: 5
  dex: 11
  con: 10
  int: 11
  wis: 10
  cha: 12
  initiative: 0
  size: small
  kind: elemental
  skills: "stealth:2"
  immune: "fire,poison,exhaustion,poisoned"
  parts:
    - {name: Claw, attack: 2, damage: "1d4[slashing]+1d4[fire]"}
    - {name: Steam Breath, save: con, dc: 10, damage: "2d4[fire]", inflicts: slowed, until: giver-end, half: yes, recharge: 6}
    - {name: Blurred Form, feature: yes}
    - {name: Death Burst, feature: yes, save: dex, dc: 10, damage: "2d4[fire]", half: yes}
- name: Stirge
  hp: 5
  ac: 13
  challenge: 1/8
  str: 4
  dex: 16
  con: 11
  int: 2
  wis: 8
  cha: 6
  initiative: 3
  size: tiny
  kind: monstrosity
  parts:
    - {name: Proboscis, attack: 5, damage: "1d6+3[piercing]", holds: 1, then: {give: clung to, held: yes, escape: 1}, has: {on: turn-start, when: holding > 0, do: {holding: {damage: 2d4 necrotic}}}}
- name: Stone Giant
  hp: 126
  ac: 17
  challenge: 7
  str: 23
  dex: 15
  con: 20
  int: 10
  wis: 12
  cha: 9
  con-save: 8
  dex-save: 5
  wis-save: 4
  initiative: 5
  size: huge
  kind: giant
  skills: "athletics:12,perception:4,stealth:5"
  multiattack: "Stone Club,Stone Club"
  parts:
    - {name: Stone Club, attack: 9, damage: "3d10+6[bludgeoning]"}
    - {name: Boulder, attack: 9, ranged: yes, damage: "2d8+6[bludgeoning]", up-to: large, inflicts: prone}
    - {name: Deflect Missile, recharge: 5, takes: reaction, on: taking-damage, when: "ranged,bludgeoning or piercing or slashing", optional: yes, do: {reduce: 1d10+6}, unplayed: turning it on another}
- name: Stone Golem
  spell-dc: 17
  caster: con
  hp: 220
  ac: 18
  challenge: 10
  str: 22
  dex: 9
  con: 20
  int: 3
  wis: 11
  cha: 1
  initiative: 3
  size: large
  kind: construct
  immune: "poison,psychic,charmed,exhaustion,frightened,paralyzed,petrified,poisoned"
  traits: magic-resistance
  multiattack: "Slam,Slam"
  spell-attack: 9
  parts:
    - {name: Slam, attack: 10, damage: "2d8+6[bludgeoning]+2d8[force]"}
    - {name: Force Bolt, attack: 9, ranged: yes, damage: "4d10[force]"}
    - {name: Immutable Form, feature: yes}
    - {name: Slow, spell: Slow, slot: no, recharge: 5, dc: 17, takes: bonus}
- name: Storm Giant
  hp: 230
  ac: 16
  challenge: 13
  str: 29
  dex: 14
  con: 20
  int: 16
  wis: 20
  cha: 18
  cha-save: 9
  con-save: 10
  str-save: 14
  wis-save: 10
  initiative: 7
  size: huge
  kind: giant
  skills: "arcana:8,athletics:14,history:8,perception:10"
  resist: cold
  immune: "lightning,thunder"
  spell-dc: 18
  caster: wis
  multiattack: "Storm Sword,Storm Sword"
  spell-attack: 10
  unplayed: Amphibious
  parts:
    - {name: Storm Sword, attack: 14, damage: "4d6+9[slashing]+3d8[lightning]"}
    - {name: Thunderbolt, attack: 14, ranged: yes, damage: "2d12+9[lightning]", inflicts: "blinded,deafened", until: giver-start}
    - {name: Lightning Storm, save: dex, dc: 18, damage: "10d10[lightning]", half: yes, recharge: 5}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Light, spell: yes, slot: no}
    - {name: Control Weather, spell: yes, slot: no, uses: 1, per: long}
- name: Succubus
  spell-dc: 15
  caster: cha
  hp: 71
  ac: 15
  challenge: 4
  str: 8
  dex: 17
  con: 13
  int: 15
  wis: 12
  cha: 20
  initiative: 3
  size: medium
  kind: fiend
  skills: "deception:9,insight:5,perception:5,persuasion:9,stealth:7"
  resist: "cold,fire,poison,psychic"
  multiattack: Fiendish Touch
  spell-attack: 7
  unplayed: "Incubus Form,Shape-Shift"
  parts:
    - {name: Fiendish Touch, attack: 7, damage: "2d10+5[psychic]"}
    - {name: Charm, spell: Dominate Person, slot: no, at-level: 8, dc: 15}
    - {name: Draining Kiss, when: target is charmed, dc: 15, do: {save: con, half: yes, fail: [{damage: 3d8 psychic}, {drain: all}], success: {drain: all}}}
- name: Swarm of Bats
  hp: 11
  ac: 12
  challenge: 1/4
  str: 5
  dex: 15
  con: 10
  int: 2
  wis: 12
  cha: 4
  initiative: 2
  size: large
  kind: "beast,swarm"
  resist: "bludgeoning,piercing,slashing"
  immune: "charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned"
  parts:
    - {name: Bites, attack: 4, damage: "2d4[piercing]", bloodied-damage: "1d4[piercing]"}
    - {name: Swarm, feature: yes}
- name: Swarm of Crawling Claws
  hp: 49
  ac: 12
  challenge: 3
  str: 14
  dex: 14
  con: 11
  int: 5
  wis: 10
  cha: 4
  initiative: 2
  size: medium
  kind: "undead,swarm"
  immune: "necrotic,poison,charmed,exhaustion,frightened,grappled,incapacitated,paralyzed,petrified,poisoned,prone,restrained,stunned"
  resist: "bludgeoning,piercing,slashing"
  parts:
    - {name: Swarm of Grasping Hands, attack: 4, damage: "4d8+2[necrotic]", bloodied-damage: "2d8+2[necrotic]", up-to: medium, inflicts: prone}
    - {name: Swarm, feature: yes}
- name: Swarm of Insects
  hp: 19
  ac: 11
  challenge: 1/2
  str: 3
  dex: 13
  con: 14
  int: 1
  wis: 7
  cha: 1
  initiative: 1
  size: medium
  kind: "beast,swarm"
  resist: "bludgeoning,piercing,slashing"
  immune: "charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned"
  unplayed: Spider Climb
  parts:
    - {name: Bites, attack: 3, damage: "2d4+1[poison]", bloodied-damage: "1d4+1[poison]"}
    - {name: Swarm, feature: yes}
- name: Swarm of Piranhas
  hp: 28
  ac: 13
  challenge: 1
  str: 13
  dex: 16
  con: 9
  int: 1
  wis: 7
  cha: 2
  initiative: 3
  size: medium
  kind: "beast,swarm"
  resist: "bludgeoning,piercing,slashing"
  immune: "charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned"
  unplayed: Water Breathing
  parts:
    - {name: Bites, attack: 5, has: {on: attack, when: [this-move, target-lost > 0], do: advantage}, damage: "2d4+3[piercing]", bloodied-damage: "1d4+3[piercing]"}
    - {name: Swarm, feature: yes}
- name: Swarm of Rats
  hp: 14
  ac: 10
  challenge: 1/4
  str: 9
  dex: 11
  con: 9
  int: 2
  wis: 10
  cha: 3
  initiative: 0
  size: medium
  kind: "beast,swarm"
  resist: "bludgeoning,piercing,slashing"
  immune: "charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned"
  parts:
    - {name: Bites, attack: 2, damage: "2d4[piercing]", bloodied-damage: "1d4[piercing]"}
    - {name: Swarm, feature: yes}
- name: Swarm of Ravens
  hp: 11
  ac: 12
  challenge: 1/4
  str: 6
  dex: 14
  con: 12
  int: 5
  wis: 12
  cha: 6
  initiative: 2
  size: medium
  kind: "beast,swarm"
  skills: "perception:5"
  resist: "bludgeoning,piercing,slashing"
  immune: "charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned"
  parts:
    - {name: Beaks, attack: 4, damage: "1d6+2[piercing]", bloodied-damage: "1d4[piercing]"}
    - {name: Cacophony, save: wis, dc: 10, inflicts: deafened, until: giver-start, disadvantage: "attack,check", recharge: 6}
    - {name: Swarm, feature: yes}
- name: Swarm of Venomous Snakes
  hp: 36
  ac: 14
  challenge: 2
  str: 8
  dex: 18
  con: 11
  int: 1
  wis: 10
  cha: 3
  initiative: 4
  size: medium
  kind: "beast,swarm"
  resist: "bludgeoning,piercing,slashing"
  immune: "charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned"
  parts:
    - {name: Bites, attack: 6, damage: "1d8+4[piercing]+3d6[poison]", bloodied-damage: "1d4+4[piercing]+3d6[poison]"}
    - {name: Swarm, feature: yes}
- name: Tarrasque
  hp: 697
  ac: 25
  challenge: 30
  str: 30
  dex: 11
  con: 30
  int: 3
  wis: 11
  cha: 11
  cha-save: 9
  dex-save: 9
  int-save: 5
  wis-save: 9
  initiative: 18
  size: gargantuan
  kind: monstrosity
  skills: "perception:9"
  immune: "fire,poison,charmed,deafened,frightened,paralyzed,poisoned"
  legendary-resistance: 6
  traits: magic-resistance
  legendary-actions: 3
  multiattack: "Bite,Claw,Claw,Claw"
  resist: "bludgeoning,piercing,slashing"
  unplayed: Siege Monster
  parts:
    - {name: Bite, attack: 19, damage: "4d12+10[piercing]", inflicts: "grappled,restrained", escape: 20}
    - {name: Claw, attack: 19, damage: "4d8+10[slashing]"}
    - {name: Tail, attack: 19, damage: "3d8+10[bludgeoning]", up-to: huge, inflicts: prone}
    - {name: Thunderous Bellow, save: con, dc: 27, damage: "12d12[thunder]", inflicts: "deafened,frightened", until: end, half: yes, recharge: 5}
    - {name: Reflective Carapace, feature: yes}
    - {name: Swallow, up-to: large, when: target held, save: str, dc: 27, takes: bonus, holds: 6, then: [{end: grappled}, {give: swallowed, with: [blinded, restrained], held: yes}]}
    - {name: Onslaught, choices: "Claw,Tail", do: [{use: Claw, when: chose Claw}, {use: Tail, when: chose Tail}], legendary: 1}
    - {name: World-Shaking Movement, recharge: 1, legendary: 1, targets: 0, do: [{end: concentration}, {give: prone, when: target up-to medium}]}
    - {name: Digestion, feature: yes, damage: 16d6 acid}
    - {name: Regurgitation, feature: yes, threshold: 60, dc: 20}
- name: Tiger
  hp: 30
  ac: 13
  challenge: 1
  str: 17
  dex: 16
  con: 14
  int: 3
  wis: 12
  cha: 8
  initiative: 3
  size: large
  kind: beast
  skills: "perception:3,stealth:7"
  unplayed: Nimble Escape
  parts:
    - {name: Rend, attack: 5, damage: "2d6+3[slashing]", up-to: large, inflicts: prone}
- name: Tough
  hp: 32
  ac: 12
  challenge: 1/2
  str: 15
  dex: 12
  con: 14
  int: 10
  wis: 10
  cha: 11
  initiative: 1
  size: medium
  kind: humanoid
  parts:
    - {name: Mace, attack: 4, damage: "1d6+2[bludgeoning]"}
    - {name: Heavy Crossbow, attack: 3, ranged: yes, damage: "1d10+1[piercing]"}
    - {name: Pack Tactics, feature: yes}
- name: Tough Boss
  hp: 82
  ac: 16
  challenge: 4
  str: 17
  dex: 14
  con: 16
  int: 11
  wis: 10
  cha: 11
  cha-save: 2
  con-save: 5
  str-save: 5
  initiative: 2
  size: medium
  kind: humanoid
  multiattack: "Warhammer,Warhammer"
  parts:
    - {name: Warhammer, attack: 5, damage: "2d8+3[bludgeoning]", up-to: large, pushes: 10}
    - {name: Heavy Crossbow, attack: 4, ranged: yes, damage: "2d10+2[piercing]"}
    - {name: Pack Tactics, feature: yes}
- name: Treant
  hp: 138
  ac: 16
  challenge: 9
  str: 23
  dex: 8
  con: 21
  int: 12
  wis: 16
  cha: 12
  initiative: 3
  size: huge
  kind: plant
  multiattack: "Slam,Slam"
  resist: "bludgeoning,piercing"
  vulnerable: fire
  unplayed: Siege Monster
  parts:
    - {name: Slam, attack: 10, damage: "3d6+6[bludgeoning]"}
    - {name: Hail of Bark, attack: 10, ranged: yes, damage: "4d10+6[piercing]"}
    - {name: Animate Trees, uses: 1, per: long, unplayed: its effect}
- name: Triceratops
  hp: 114
  ac: 14
  challenge: 5
  str: 22
  dex: 9
  con: 17
  int: 2
  wis: 11
  cha: 5
  initiative: -1
  size: huge
  kind: beast
  multiattack: "Gore,Gore"
  parts:
    - {name: Gore, attack: 9, damage: "2d12+6[piercing]"}
    - {name: Gore Charge, on: hit, when: move Gore, optional: yes, up-to: huge, damage: "2d8[piercing]", inflicts: prone}
- name: Troll
  hp: 94
  ac: 15
  challenge: 5
  str: 18
  dex: 13
  con: 20
  int: 7
  wis: 9
  cha: 7
  initiative: 1
  size: large
  kind: giant
  skills: "perception:5"
  regeneration: 15
  stops-regeneration: "acid,fire"
  traits: regrowth
  multiattack: "Rend,Rend,Rend"
  unplayed: "Loathsome Limbs,Charge"
  parts:
    - {name: Rend, attack: 7, damage: "2d6+4[slashing]"}
- name: Troll Limb
  hp: 14
  ac: 13
  challenge: 1/2
  str: 18
  dex: 12
  con: 10
  int: 1
  wis: 9
  cha: 1
  initiative: 1
  size: small
  kind: giant
  regeneration: 5
  stops-regeneration: "acid,fire"
  traits: regrowth
  unplayed: Troll Spawn
  parts:
    - {name: Rend, attack: 6, damage: "2d4+4[slashing]"}
- name: Tyrannosaurus Rex
  hp: 136
  ac: 13
  challenge: 8
  str: 25
  dex: 10
  con: 19
  int: 2
  wis: 12
  cha: 9
  str-save: 10
  wis-save: 4
  initiative: 3
  size: huge
  kind: beast
  skills: "perception:4"
  multiattack: "Bite,Tail"
  parts:
    - {name: Bite, attack: 10, damage: "4d12+7[piercing]", up-to: large, inflicts: "grappled,restrained", escape: 17}
    - {name: Tail, attack: 10, damage: "4d8+7[bludgeoning]", up-to: huge, inflicts: prone, when: not target held}
- name: Unicorn
  hp: 97
  ac: 12
  challenge: 5
  str: 18
  dex: 14
  con: 15
  int: 11
  wis: 17
  cha: 16
  initiative: 8
  size: large
  kind: celestial
  immune: "poison,charmed,paralyzed,poisoned"
  legendary-resistance: 3
  traits: magic-resistance
  spell-dc: 14
  caster: cha
  legendary-actions: 3
  multiattack: "Hooves,Radiant Horn"
  spell-attack: 6
  parts:
    - {name: Hooves, attack: 7, damage: "2d6+4[bludgeoning]"}
    - {name: Radiant Horn, attack: 7, damage: "1d10+4[radiant]"}
    - {name: Detect Evil and Good, spell: yes, slot: no}
    - {name: Druidcraft, spell: yes, slot: no}
    - {name: Calm Emotions, spell: yes, slot: no, uses: 1, per: long}
    - {name: Dispel Evil and Good, spell: yes, slot: no, uses: 1, per: long}
    - {name: Entangle, spell: yes, slot: no, uses: 1, per: long}
    - {name: Pass without Trace, spell: yes, slot: no, uses: 1, per: long}
    - {name: Word of Recall, spell: yes, slot: no, uses: 1, per: long}
    - {name: Cure Wounds, spell: yes, slot: no, uses: 3, per: long, counter: Unicorn's Blessing, takes: bonus}
    - {name: Lesser Restoration, spell: yes, slot: no, uses: 3, per: long, counter: Unicorn's Blessing, takes: bonus}
    - {name: Charging Horn, do: {use: Radiant Horn}, legendary: 1}
    - {name: Shimmering Shield, recharge: 1, legendary: 1, temp: 3d6, inflicts: shimmering, ac-bonus: 2, until: giver-end}
- name: Vampire
  spell-dc: 17
  caster: cha
  hp: 195
  ac: 16
  challenge: 13
  str: 18
  dex: 18
  con: 18
  int: 17
  wis: 15
  cha: 18
  cha-save: 9
  con-save: 9
  dex-save: 9
  wis-save: 7
  initiative: 14
  size: medium
  kind: undead
  skills: "perception:7,stealth:9"
  resist: necrotic
  legendary-resistance: 3
  legendary-actions: 3
  multiattack: "Grave Strike,Grave Strike,Bite"
  spell-attack: 9
  unplayed: Spider Climb
  parts:
    - {name: Grave Strike, attack: 9, damage: "1d8+4[bludgeoning]+2d6[necrotic]", up-to: large, inflicts: grappled, escape: 14, holds: 2}
    - {name: Bite, save: con, dc: 17, damage: "1d4+4[piercing]+3d8[necrotic]", drains: necrotic, leeches: drained, unplayed: what rises from the slain}
    - {name: Misty Escape, feature: yes}
    - {name: Vampire Weakness, feature: yes}
    - {name: Charm, spell: Charm Person, slot: no, recharge: 5, dc: 17, takes: bonus, lasts: 1 day, unplayed: a bite that does not end it}
    - {name: Deathless Strike, do: {use: Grave Strike}, legendary: 1}
    - {name: Beguile, spell: Command, slot: no, recharge: 1, dc: 17, legendary: 1}
    - {name: Shape-Shift, takes: bonus, self: yes, choices: "mist,bat,vampire", do: [{end: misty}, {give: misty, when: chose mist, cannot: [attack, cast], has: {when: not self is in sunlight, resist: all}}]}
- name: Vampire Familiar
  hp: 65
  ac: 15
  challenge: 3
  str: 17
  dex: 16
  con: 15
  int: 10
  wis: 10
  cha: 14
  dex-save: 5
  wis-save: 2
  initiative: 5
  size: medium
  kind: humanoid
  skills: "perception:4,persuasion:4,stealth:7"
  resist: necrotic
  multiattack: "Umbral Dagger,Umbral Dagger"
  unplayed: "Vampiric Connection,Deathless Agility"
  parts:
    - {name: Umbral Dagger, attack: 5, properties: thrown, damage: "1d4+3[piercing]+3d4[necrotic]", subdues: yes}
- name: Vampire Spawn
  hp: 90
  ac: 16
  challenge: 5
  str: 16
  dex: 16
  con: 16
  int: 11
  wis: 10
  cha: 12
  dex-save: 6
  wis-save: 3
  initiative: 3
  size: medium
  kind: undead
  skills: "perception:3,stealth:6"
  resist: necrotic
  multiattack: "Claw,Claw,Bite"
  unplayed: "Spider Climb,Deathless Agility"
  parts:
    - {name: Claw, attack: 6, damage: "2d4+3[slashing]", up-to: medium, inflicts: grappled, escape: 13, holds: 2}
    - {name: Bite, save: con, dc: 14, damage: "1d4+3[piercing]+3d6[necrotic]", drains: necrotic, leeches: drained}
    - {name: Vampire Weakness, feature: yes}
- name: Venomous Snake
  hp: 5
  ac: 12
  challenge: 1/8
  str: 2
  dex: 15
  con: 11
  int: 1
  wis: 10
  cha: 3
  initiative: 2
  size: tiny
  kind: beast
  parts:
    - {name: Bite, attack: 4, damage: "1d4+2[piercing]+1d6[poison]"}
- name: Violet Fungus
  hp: 18
  ac: 5
  challenge: 1/4
  str: 3
  dex: 1
  con: 10
  int: 1
  wis: 3
  cha: 1
  initiative: -5
  size: medium
  kind: plant
  multiattack: "Rotting Touch,Rotting Touch"
  immune: "blinded,charmed,deafened,frightened"
  parts:
    - {name: Rotting Touch, attack: 2, damage: "1d8[necrotic]"}
- name: Vrock
  hp: 152
  ac: 15
  challenge: 6
  str: 17
  dex: 15
  con: 18
  int: 8
  wis: 13
  cha: 8
  cha-save: 2
  dex-save: 5
  wis-save: 4
  initiative: 2
  size: large
  kind: fiend
  resist: "cold,fire,lightning"
  immune: "poison,poisoned"
  traits: magic-resistance
  multiattack: "Shred,Shred"
  unplayed: Demonic Restoration
  parts:
    - {name: Shred, attack: 6, damage: "2d6+3[piercing]+3d6[poison]"}
    - {name: Spores, save: con, dc: 15, inflicts: poisoned, repeat: yes, bite: 1d10, bite-type: poison, recharge: 6, unplayed: holy water}
    - {name: Stunning Screech, save: con, dc: 15, damage: "3d6[thunder]", inflicts: stunned, until: giver-end, uses: 1, per: long}
- name: Vulture
  hp: 5
  ac: 10
  challenge: 0
  str: 7
  dex: 10
  con: 13
  int: 2
  wis: 12
  cha: 4
  initiative: 0
  size: medium
  kind: beast
  skills: "perception:3"
  parts:
    - {name: Beak, attack: 2, damage: "1d4[piercing]"}
    - {name: Pack Tactics, feature: yes}
- name: Warhorse
  hp: 19
  ac: 11
  challenge: 1/2
  str: 18
  dex: 12
  con: 13
  int: 2
  wis: 12
  cha: 7
  wis-save: 3
  initiative: 1
  size: large
  kind: beast
  parts:
    - {name: Hooves, attack: 6, damage: "2d4+4[bludgeoning]"}
    - {name: Hooves Charge, on: hit, when: move Hooves, optional: yes, up-to: large, damage: "2d4[bludgeoning]", inflicts: prone}
- name: Warhorse Skeleton
  hp: 22
  ac: 13
  challenge: 1/2
  str: 18
  dex: 12
  con: 15
  int: 2
  wis: 8
  cha: 5
  initiative: 1
  size: large
  kind: undead
  immune: "poison,exhaustion,poisoned"
  vulnerable: bludgeoning
  parts:
    - {name: Hooves, attack: 6, damage: "1d6+4[bludgeoning]"}
    - {name: Hooves Charge, on: hit, when: move Hooves, optional: yes, up-to: large, inflicts: prone}
- name: Warrior Infantry
  hp: 9
  ac: 13
  challenge: 1/8
  str: 13
  dex: 11
  con: 11
  int: 8
  wis: 11
  cha: 8
  initiative: 0
  size: medium
  kind: humanoid
  parts:
    - {name: Spear, attack: 3, properties: thrown, damage: "1d6+1[piercing]"}
    - {name: Pack Tactics, feature: yes}
- name: Warrior Veteran
  hp: 65
  ac: 17
  challenge: 3
  str: 16
  dex: 13
  con: 14
  int: 10
  wis: 11
  cha: 10
  initiative: 3
  size: medium
  kind: humanoid
  skills: "athletics:5,perception:2"
  multiattack: "Greatsword,Greatsword"
  parts:
    - {name: Greatsword, attack: 5, damage: "2d6+3[slashing]"}
    - {name: Heavy Crossbow, attack: 3, ranged: yes, damage: "2d10+1[piercing]"}
    - {name: Parry, feature: yes, ac-bonus: 2}
- name: Water Elemental
  hp: 114
  ac: 14
  challenge: 5
  str: 18
  dex: 14
  con: 18
  int: 5
  wis: 10
  cha: 8
  initiative: 2
  size: large
  kind: elemental
  resist: "acid,fire"
  immune: "poison,exhaustion,grappled,paralyzed,petrified,poisoned,prone,restrained,unconscious"
  multiattack: "Slam,Slam"
  unplayed: Water Form
  parts:
    - {name: Slam, attack: 7, damage: "2d8+4[bludgeoning]", up-to: medium, inflicts: prone}
    - {name: Whelm, save: str, dc: 15, damage: "4d8+4[bludgeoning]", half: yes, recharge: 4, then: {give: grappled, with: restrained, escape: 14, when: [target up-to large, holding < 2]}, has: {on: turn-start, when: holding > 0, do: {holding: {damage: 2d8 bludgeoning}}}}
    - {name: Freeze, feature: yes}
- name: Weasel
  hp: 1
  ac: 13
  challenge: 0
  str: 3
  dex: 16
  con: 8
  int: 2
  wis: 12
  cha: 3
  initiative: 3
  size: tiny
  kind: beast
  skills: "acrobatics:5,perception:3,stealth:5"
  parts:
    - {name: Bite, attack: 5, damage: "1[piercing]"}
- name: Werebear
  hp: 135
  ac: 15
  challenge: 5
  str: 19
  dex: 10
  con: 17
  int: 11
  wis: 12
  cha: 12
  initiative: 3
  size: medium
  kind: monstrosity
  skills: "perception:7"
  multiattack: "Handaxe,Handaxe"
  unplayed: Shape-Shift
  parts:
    - {name: Bite, attack: 7, damage: "2d12+4[piercing]", only: humanoid, save: con, dc: 14, inflicts: cursed, once: save, unplayed: the change at 0 hit points}
    - {name: Handaxe, attack: 7, properties: thrown, damage: "3d6+4[slashing]"}
    - {name: Rend, attack: 7, damage: "2d8+4[slashing]"}
- name: Wereboar
  hp: 97
  ac: 15
  challenge: 4
  str: 17
  dex: 10
  con: 15
  int: 10
  wis: 11
  cha: 8
  initiative: 2
  size: medium
  kind: monstrosity
  skills: "perception:2"
  multiattack: "Javelin,Javelin"
  unplayed: Shape-Shift
  parts:
    - {name: Gore, attack: 5, damage: "2d8+3[piercing]", only: humanoid, save: con, dc: 12, inflicts: cursed, once: save, unplayed: the change at 0 hit points}
    - {name: Javelin, attack: 5, properties: thrown, damage: "3d6+3[piercing]"}
    - {name: Tusk, attack: 5, damage: "2d6+3[piercing]"}
    - {name: Tusk Charge, on: hit, when: move Tusk, optional: yes, up-to: medium, damage: "2d6[piercing]", inflicts: prone}
- name: Wererat
  hp: 60
  ac: 13
  challenge: 2
  str: 10
  dex: 16
  con: 12
  int: 11
  wis: 10
  cha: 8
  initiative: 3
  size: medium
  kind: monstrosity
  skills: "perception:4,stealth:5"
  multiattack: "Scratch,Scratch"
  unplayed: Shape-Shift
  parts:
    - {name: Bite, attack: 5, damage: "2d4+3[piercing]", only: humanoid, save: con, dc: 11, inflicts: cursed, once: save, unplayed: the change at 0 hit points}
    - {name: Scratch, attack: 5, damage: "1d6+3[slashing]"}
    - {name: Hand Crossbow, attack: 5, ranged: yes, damage: "1d6+3[piercing]"}
- name: Weretiger
  hp: 120
  ac: 12
  challenge: 4
  str: 17
  dex: 15
  con: 16
  int: 10
  wis: 13
  cha: 11
  initiative: 2
  size: medium
  kind: monstrosity
  skills: "perception:5,stealth:4"
  multiattack: "Scratch,Scratch"
  unplayed: "Prowl,Shape-Shift"
  parts:
    - {name: Bite, attack: 5, damage: "2d8+3[piercing]", only: humanoid, save: con, dc: 13, inflicts: cursed, once: save, unplayed: the change at 0 hit points}
    - {name: Scratch, attack: 5, damage: "2d6+3[slashing]"}
    - {name: Longbow, attack: 4, ranged: yes, damage: "2d8+2[piercing]"}
- name: Werewolf
  hp: 71
  ac: 15
  challenge: 3
  str: 16
  dex: 14
  con: 14
  int: 10
  wis: 11
  cha: 10
  initiative: 4
  size: medium
  kind: monstrosity
  skills: "perception:4,stealth:4"
  multiattack: "Scratch,Scratch"
  unplayed: Shape-Shift
  parts:
    - {name: Bite, attack: 5, damage: "2d8+3[piercing]", only: humanoid, save: con, dc: 12, inflicts: cursed, once: save, unplayed: the change at 0 hit points}
    - {name: Scratch, attack: 5, damage: "2d6+3[slashing]"}
    - {name: Longbow, attack: 4, ranged: yes, damage: "2d8+2[piercing]"}
    - {name: Pack Tactics, feature: yes}
- name: White Dragon Wyrmling
  hp: 32
  ac: 16
  challenge: 2
  str: 14
  dex: 10
  con: 14
  int: 5
  wis: 10
  cha: 11
  dex-save: 2
  wis-save: 2
  initiative: 2
  size: medium
  kind: dragon
  skills: "perception:4,stealth:2"
  immune: cold
  multiattack: "Rend,Rend"
  unplayed: Ice Walk
  parts:
    - {name: Rend, attack: 4, damage: "1d8+2[slashing]+1d4[cold]"}
    - {name: Cold Breath, save: con, dc: 12, damage: "5d8[cold]", half: yes, recharge: 5}
- name: Wight
  hp: 82
  ac: 14
  challenge: 3
  str: 15
  dex: 14
  con: 16
  int: 10
  wis: 13
  cha: 15
  initiative: 4
  size: medium
  kind: undead
  skills: "perception:3,stealth:4"
  resist: necrotic
  immune: "poison,exhaustion,poisoned"
  multiattack: "Necrotic Sword,Necrotic Sword"
  parts:
    - {name: Necrotic Sword, attack: 4, damage: "1d8+2[slashing]+1d8[necrotic]"}
    - {name: Necrotic Bow, attack: 4, ranged: yes, damage: "1d8+2[piercing]+1d8[necrotic]"}
    - {name: Life Drain, save: con, dc: 13, damage: "1d8+2[necrotic]", drains: all, unplayed: what rises from the slain}
    - {name: Sunlight Sensitivity, feature: yes}
- name: Will-o'-Wisp
  hp: 27
  ac: 19
  challenge: 2
  str: 1
  dex: 28
  con: 10
  int: 13
  wis: 14
  cha: 11
  initiative: 9
  size: tiny
  kind: undead
  resist: "acid,cold,fire,necrotic,bludgeoning,piercing,slashing"
  immune: "lightning,poison,exhaustion,grappled,paralyzed,petrified,poisoned,prone,restrained,unconscious"
  unplayed: "Ephemeral,Illumination,Incorporeal Movement"
  parts:
    - {name: Shock, attack: 4, damage: "2d8+2[lightning]"}
    - {name: Consume Life, when: target down, save: con, dc: 10, takes: bonus, then: [{become: dead}, {heal: 3d6, to: self}]}
    - {name: Vanish, takes: bonus, self: yes, concentration: yes, inflicts: invisible, ends: attack}
- name: Winter Wolf
  hp: 75
  ac: 13
  challenge: 3
  str: 18
  dex: 13
  con: 14
  int: 7
  wis: 12
  cha: 8
  initiative: 1
  size: large
  kind: monstrosity
  skills: "perception:5,stealth:5"
  immune: cold
  parts:
    - {name: Bite, attack: 6, damage: "2d6+4[piercing]", up-to: large, inflicts: prone}
    - {name: Cold Breath, save: con, dc: 12, damage: "4d8[cold]", half: yes, recharge: 5}
    - {name: Pack Tactics, feature: yes}
- name: Wolf
  hp: 11
  ac: 12
  challenge: 1/4
  str: 14
  dex: 15
  con: 12
  int: 3
  wis: 12
  cha: 6
  initiative: 2
  size: medium
  kind: beast
  skills: "perception:5,stealth:4"
  parts:
    - {name: Bite, attack: 4, damage: "1d6+2[piercing]", up-to: medium, inflicts: prone}
    - {name: Pack Tactics, feature: yes}
- name: Worg
  hp: 26
  ac: 13
  challenge: 1/2
  str: 16
  dex: 13
  con: 13
  int: 7
  wis: 11
  cha: 8
  initiative: 1
  size: large
  kind: fey
  skills: "perception:4"
  parts:
    - {name: Bite, attack: 5, damage: "1d8+3[piercing]", inflicts: exposed, advantage: attacked, until: giver-start, ends: used}
- name: Wraith
  hp: 67
  ac: 13
  challenge: 5
  str: 6
  dex: 16
  con: 16
  int: 12
  wis: 14
  cha: 15
  initiative: 3
  size: medium
  kind: undead
  resist: "acid,cold,fire,bludgeoning,piercing,slashing"
  immune: "necrotic,poison,charmed,exhaustion,grappled,paralyzed,petrified,poisoned,prone,restrained,unconscious"
  unplayed: "Create Specter,Incorporeal Movement"
  parts:
    - {name: Life Drain, attack: 6, damage: "4d8+3[necrotic]", drains: all}
    - {name: Sunlight Sensitivity, feature: yes}
- name: Wyvern
  hp: 127
  ac: 14
  challenge: 6
  str: 19
  dex: 10
  con: 16
  int: 5
  wis: 12
  cha: 6
  initiative: 0
  size: large
  kind: dragon
  skills: "perception:4"
  multiattack: "Bite,Sting"
  parts:
    - {name: Bite, attack: 7, damage: "2d8+4[piercing]"}
    - {name: Sting, attack: 7, damage: "2d6+4[piercing]+7d6[poison]", inflicts: poisoned, until: giver-start}
- name: Xorn
  hp: 84
  ac: 19
  challenge: 5
  str: 17
  dex: 10
  con: 22
  int: 11
  wis: 10
  cha: 11
  initiative: 0
  size: medium
  kind: elemental
  skills: "perception:6,stealth:6"
  immune: "poison,paralyzed,petrified,poisoned"
  multiattack: "Bite,Claw,Claw,Claw"
  unplayed: "Earth Glide,Treasure Sense,Charge"
  parts:
    - {name: Bite, attack: 6, damage: "4d6+3[piercing]"}
    - {name: Claw, attack: 6, damage: "1d10+3[slashing]"}
- name: Young Black Dragon
  hp: 127
  ac: 18
  challenge: 7
  str: 19
  dex: 14
  con: 17
  int: 12
  wis: 11
  cha: 15
  dex-save: 5
  wis-save: 3
  initiative: 5
  size: large
  kind: dragon
  skills: "perception:6,stealth:5"
  immune: acid
  multiattack: "Rend,Rend,Rend"
  unplayed: Amphibious
  parts:
    - {name: Rend, attack: 7, damage: "2d4+4[slashing]+1d6[acid]"}
    - {name: Acid Breath, save: dex, dc: 14, damage: "14d6[acid]", half: yes, recharge: 5}
- name: Young Blue Dragon
  hp: 152
  ac: 18
  challenge: 9
  str: 21
  dex: 10
  con: 19
  int: 14
  wis: 13
  cha: 17
  dex-save: 4
  wis-save: 5
  initiative: 4
  size: large
  kind: dragon
  skills: "perception:9,stealth:4"
  immune: lightning
  multiattack: "Rend,Rend,Rend"
  parts:
    - {name: Rend, attack: 9, damage: "2d6+5[slashing]+1d10[lightning]"}
    - {name: Lightning Breath, save: dex, dc: 16, damage: "10d10[lightning]", half: yes, recharge: 5}
- name: Young Brass Dragon
  hp: 110
  ac: 17
  challenge: 6
  str: 19
  dex: 10
  con: 17
  int: 12
  wis: 11
  cha: 15
  dex-save: 3
  wis-save: 3
  initiative: 3
  size: large
  kind: dragon
  skills: "perception:6,persuasion:5,stealth:3"
  immune: fire
  multiattack: "Rend,Rend,Rend"
  parts:
    - {name: Rend, attack: 7, damage: "2d10+4[slashing]"}
    - {name: Fire Breath, save: dex, dc: 14, damage: "11d6[fire]", half: yes, recharge: 5}
    - {name: Sleep Breath, save: con, dc: 14, then: {give: incapacitated, has: {on: turn-end, do: {save: con, success: end, fail: [end, {give: unconscious, lasts: 1 minute, ends: damage}]}}}}
- name: Young Bronze Dragon
  hp: 142
  ac: 17
  challenge: 8
  str: 21
  dex: 10
  con: 19
  int: 14
  wis: 13
  cha: 17
  dex-save: 3
  wis-save: 4
  initiative: 3
  size: large
  kind: dragon
  skills: "insight:4,perception:7,stealth:3"
  immune: lightning
  multiattack: "Rend,Rend,Rend"
  unplayed: Amphibious
  parts:
    - {name: Rend, attack: 8, damage: "2d10+5[slashing]"}
    - {name: Lightning Breath, save: dex, dc: 15, damage: "9d10[lightning]", half: yes, recharge: 5}
    - {name: Repulsion Breath, save: str, dc: 15, pushes: 40, inflicts: prone}
- name: Young Copper Dragon
  hp: 119
  ac: 17
  challenge: 7
  str: 19
  dex: 12
  con: 17
  int: 16
  wis: 13
  cha: 15
  dex-save: 4
  wis-save: 4
  initiative: 4
  size: large
  kind: dragon
  skills: "deception:5,perception:7,stealth:4"
  immune: acid
  multiattack: "Rend,Rend,Rend"
  parts:
    - {name: Rend, attack: 7, damage: "2d10+4[slashing]"}
    - {name: Acid Breath, save: dex, dc: 14, damage: "9d8[acid]", half: yes, recharge: 5}
    - {name: Slowing Breath, save: con, dc: 14, inflicts: slowed, cannot: react, until: end, unplayed: the limits on a turn}
- name: Young Gold Dragon
  hp: 178
  ac: 18
  challenge: 10
  str: 23
  dex: 14
  con: 21
  int: 16
  wis: 13
  cha: 20
  dex-save: 6
  wis-save: 5
  initiative: 6
  size: large
  kind: dragon
  skills: "insight:5,perception:9,persuasion:9,stealth:6"
  immune: fire
  multiattack: "Rend,Rend,Rend"
  unplayed: Amphibious
  parts:
    - {name: Rend, attack: 10, damage: "2d10+6[slashing]"}
    - {name: Fire Breath, save: dex, dc: 17, damage: "10d10[fire]", half: yes, recharge: 5}
    - {name: Weakening Breath, save: str, dc: 17, when: not target is weakened, then: {give: weakened, lasts: 1 minute, repeat: yes, has: [{on: [attack, check, save], when: str, do: disadvantage}, {on: dealing, do: {reduce: 1d6}}]}}
- name: Young Green Dragon
  hp: 136
  ac: 18
  challenge: 8
  str: 19
  dex: 12
  con: 17
  int: 16
  wis: 13
  cha: 15
  dex-save: 4
  wis-save: 4
  initiative: 4
  size: large
  kind: dragon
  skills: "deception:5,perception:7,stealth:4"
  immune: "poison,poisoned"
  multiattack: "Rend,Rend,Rend"
  unplayed: Amphibious
  parts:
    - {name: Rend, attack: 7, damage: "2d6+4[slashing]+2d6[poison]"}
    - {name: Poison Breath, save: con, dc: 14, damage: "12d6[poison]", half: yes, recharge: 5}
- name: Young Red Dragon
  hp: 178
  ac: 18
  challenge: 10
  str: 23
  dex: 10
  con: 21
  int: 14
  wis: 11
  cha: 19
  dex-save: 4
  wis-save: 4
  initiative: 4
  size: large
  kind: dragon
  skills: "perception:8,stealth:4"
  immune: fire
  multiattack: "Rend,Rend,Rend"
  parts:
    - {name: Rend, attack: 10, damage: "2d6+6[slashing]+1d6[fire]"}
    - {name: Fire Breath, save: dex, dc: 17, damage: "16d6[fire]", half: yes, recharge: 5}
- name: Young Silver Dragon
  hp: 168
  ac: 18
  challenge: 9
  str: 23
  dex: 10
  con: 21
  int: 14
  wis: 11
  cha: 19
  dex-save: 4
  wis-save: 4
  initiative: 4
  size: large
  kind: dragon
  skills: "history:6,perception:8,stealth:4"
  immune: cold
  multiattack: "Rend,Rend,Rend"
  parts:
    - {name: Rend, attack: 10, damage: "2d8+6[slashing]"}
    - {name: Cold Breath, save: con, dc: 17, damage: "11d8[cold]", half: yes, recharge: 5}
    - {name: Paralyzing Breath, save: con, dc: 17, then: {give: incapacitated, has: {on: turn-end, do: {save: con, success: end, fail: [end, {give: paralyzed, lasts: 1 minute, repeat: yes}]}}}}
- name: Young White Dragon
  hp: 123
  ac: 17
  challenge: 6
  str: 18
  dex: 10
  con: 18
  int: 6
  wis: 11
  cha: 12
  dex-save: 3
  wis-save: 3
  initiative: 3
  size: large
  kind: dragon
  skills: "perception:6,stealth:3"
  immune: cold
  multiattack: "Rend,Rend,Rend"
  unplayed: Ice Walk
  parts:
    - {name: Rend, attack: 7, damage: "2d4+4[slashing]+1d4[cold]"}
    - {name: Cold Breath, save: con, dc: 15, damage: "9d8[cold]", half: yes, recharge: 5}
- name: Zombie
  hp: 15
  ac: 8
  challenge: 1/4
  str: 13
  dex: 6
  con: 16
  int: 3
  wis: 6
  cha: 5
  wis-save: 0
  initiative: -2
  size: medium
  kind: undead
  immune: "poison,exhaustion,poisoned"
  traits: undead-fortitude
  parts:
    - {name: Slam, attack: 3, damage: "1d8+1[bludgeoning]"}
