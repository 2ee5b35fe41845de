# Written by scripts/srd, from the System Reference Document. NOTICE.txt has its licence.
- name: Aboleth
  hp: 135
  ac: 17
  challenge: 10
  str: 21
  dex: 9
  con: 15
  int: 18
  wis: 15
  cha: 18
  con-save: 6
  int-save: 8
  wis-save: 6
  size: large
  kind: aberration
  skills: "history:12,perception:10"
  legendary-actions: 3
  multiattack: "Tentacle,Tentacle,Tentacle"
  unplayed: "Amphibious,Probing Telepathy"
  parts:
    - {name: Tentacle, attack: 9, damage: "2d6+5[bludgeoning]", save: con, dc: 14, inflicts: diseased, unplayed: what the disease does out of water}
    - {name: Tail, attack: 9, damage: "3d6+5[bludgeoning]"}
    - {name: Enslave, save: wis, dc: 14, magical: yes, uses: 3, per: long, then: {give: charmed, held: yes, cannot: react, has: {on: damaged, do: {save: wis, success: end}}}}
    - {name: Detect, unplayed: its effect, legendary: 1}
    - {name: Tail Swipe, do: {use: Tail}, legendary: 1}
    - {name: Psychic Drain, legendary: 2, when: "target is charmed,target held", do: [{damage: 3d6 psychic}, {heal: dealt, to: self}]}
    - {name: Mucous Cloud, on: was-hit, when: "melee,near,self is underwater", do: {save: con, dc: 14, to: other, fail: {give: diseased}}, unplayed: the 1d4 hours that it lasts}
- name: Acolyte
  hp: 9
  ac: 10
  challenge: 1/4
  str: 10
  dex: 10
  con: 10
  int: 10
  wis: 14
  cha: 11
  size: medium
  kind: humanoid
  skills: "medicine:4,religion:2"
  level: 1
  spell-dc: 12
  spell-attack: 4
  caster: wis
  slots: 3
  spells: "Light,Sacred Flame,Thaumaturgy,Bless,Cure Wounds,Sanctuary"
  parts:
    - {name: Club, attack: 2, damage: "1d4[bludgeoning]"}
- name: Adult Black Dragon
  hp: 195
  ac: 19
  challenge: 14
  str: 23
  dex: 14
  con: 21
  int: 14
  wis: 13
  cha: 17
  dex-save: 7
  con-save: 10
  wis-save: 6
  cha-save: 8
  size: huge
  kind: dragon
  skills: "perception:11,stealth:7"
  immune: acid
  legendary-resistance: 3
  legendary-actions: 3
  multiattack: "Frightful Presence,Bite,Claw,Claw"
  unplayed: Amphibious
  parts:
    - {name: Bite, attack: 11, damage: "2d10+6[piercing]+1d8[acid]"}
    - {name: Claw, attack: 11, damage: "2d6+6[slashing]"}
    - {name: Tail, attack: 11, damage: "2d8+6[bludgeoning]"}
    - {name: Frightful Presence, save: wis, dc: 16, inflicts: frightened, rounds: 10, repeat: yes, once: yes}
    - {name: Acid Breath, save: dex, dc: 18, damage: "12d8[acid]", half: yes, recharge: 5}
    - {name: Detect, unplayed: its effect, legendary: 1}
    - {name: Tail Attack, do: {use: Tail}, legendary: 1}
    - {name: Wing Attack, save: dex, dc: 19, damage: "2d6+6[bludgeoning]", inflicts: prone, legendary: 2}
- name: Adult Blue Dragon
  hp: 225
  ac: 19
  challenge: 16
  str: 25
  dex: 10
  con: 23
  int: 16
  wis: 15
  cha: 19
  dex-save: 5
  con-save: 11
  wis-save: 7
  cha-save: 9
  size: huge
  kind: dragon
  skills: "perception:12,stealth:5"
  immune: lightning
  legendary-resistance: 3
  legendary-actions: 3
  multiattack: "Frightful Presence,Bite,Claw,Claw"
  parts:
    - {name: Bite, attack: 12, damage: "2d10+7[piercing]+1d10[lightning]"}
    - {name: Claw, attack: 12, damage: "2d6+7[slashing]"}
    - {name: Tail, attack: 12, damage: "2d8+7[bludgeoning]"}
    - {name: Frightful Presence, save: wis, dc: 17, inflicts: frightened, rounds: 10, repeat: yes, once: yes}
    - {name: Lightning Breath, save: dex, dc: 19, damage: "12d10[lightning]", half: yes, recharge: 5}
    - {name: Detect, unplayed: its effect, legendary: 1}
    - {name: Tail Attack, do: {use: Tail}, legendary: 1}
    - {name: Wing Attack, save: dex, dc: 20, damage: "2d6+7[bludgeoning]", inflicts: prone, legendary: 2}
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
  con-save: 10
  wis-save: 6
  cha-save: 8
  size: huge
  kind: dragon
  skills: "history:7,perception:11,persuasion:8,stealth:5"
  immune: fire
  legendary-resistance: 3
  legendary-actions: 3
  multiattack: "Frightful Presence,Bite,Claw,Claw"
  parts:
    - {name: Bite, attack: 11, damage: "2d10+6[piercing]"}
    - {name: Claw, attack: 11, damage: "2d6+6[slashing]"}
    - {name: Tail, attack: 11, damage: "2d8+6[bludgeoning]"}
    - {name: Frightful Presence, save: wis, dc: 16, inflicts: frightened, rounds: 10, repeat: yes, once: yes}
    - {name: Fire Breath, save: dex, dc: 18, damage: "13d6[fire]", half: yes, recharge: 5, counter: Breath Weapons}
    - {name: Sleep Breath, save: con, dc: 18, inflicts: unconscious, rounds: 100, ends: damage, recharge: 5, counter: Breath Weapons}
    - {name: Detect, unplayed: its effect, legendary: 1}
    - {name: Tail Attack, do: {use: Tail}, legendary: 1}
    - {name: Wing Attack, save: dex, dc: 19, damage: "2d6+6[bludgeoning]", inflicts: prone, legendary: 2}
- name: Adult Bronze Dragon
  hp: 212
  ac: 19
  challenge: 15
  str: 25
  dex: 10
  con: 23
  int: 16
  wis: 15
  cha: 19
  dex-save: 5
  con-save: 11
  wis-save: 7
  cha-save: 9
  size: huge
  kind: dragon
  skills: "insight:7,perception:12,stealth:5"
  immune: lightning
  legendary-resistance: 3
  legendary-actions: 3
  multiattack: "Frightful Presence,Bite,Claw,Claw"
  unplayed: Amphibious
  parts:
    - {name: Bite, attack: 12, damage: "2d10+7[piercing]"}
    - {name: Claw, attack: 12, damage: "2d6+7[slashing]"}
    - {name: Tail, attack: 12, damage: "2d8+7[bludgeoning]"}
    - {name: Frightful Presence, save: wis, dc: 17, inflicts: frightened, rounds: 10, repeat: yes, once: yes}
    - {name: Lightning Breath, save: dex, dc: 19, damage: "12d10[lightning]", half: yes, recharge: 5, counter: Breath Weapons}
    - {name: Repulsion Breath, save: str, dc: 19, pushes: 60, recharge: 5, counter: Breath Weapons}
    - {name: Detect, unplayed: its effect, legendary: 1}
    - {name: Tail Attack, do: {use: Tail}, legendary: 1}
    - {name: Wing Attack, save: dex, dc: 20, damage: "2d6+7[bludgeoning]", inflicts: prone, legendary: 2}
- name: Adult Copper Dragon
  hp: 184
  ac: 18
  challenge: 14
  str: 23
  dex: 12
  con: 21
  int: 18
  wis: 15
  cha: 17
  dex-save: 6
  con-save: 10
  wis-save: 7
  cha-save: 8
  size: huge
  kind: dragon
  skills: "deception:8,perception:12,stealth:6"
  immune: acid
  legendary-resistance: 3
  legendary-actions: 3
  multiattack: "Frightful Presence,Bite,Claw,Claw"
  parts:
    - {name: Bite, attack: 11, damage: "2d10+6[piercing]"}
    - {name: Claw, attack: 11, damage: "2d6+6[slashing]"}
    - {name: Tail, attack: 11, damage: "2d8+6[bludgeoning]"}
    - {name: Frightful Presence, save: wis, dc: 16, inflicts: frightened, rounds: 10, repeat: yes, once: yes}
    - {name: Acid Breath, save: dex, dc: 18, damage: "12d8[acid]", half: yes, recharge: 5, counter: Breath Weapons}
    - {name: Slowing Breath, save: con, dc: 18, recharge: 5, counter: Breath Weapons, inflicts: slowed, cannot: react, rounds: 10, repeat: yes, unplayed: the limits on a turn}
    - {name: Detect, unplayed: its effect, legendary: 1}
    - {name: Tail Attack, do: {use: Tail}, legendary: 1}
    - {name: Wing Attack, save: dex, dc: 19, damage: "2d6+6[bludgeoning]", inflicts: prone, legendary: 2}
- name: Adult Gold Dragon
  hp: 256
  ac: 19
  challenge: 17
  str: 27
  dex: 14
  con: 25
  int: 16
  wis: 15
  cha: 24
  dex-save: 8
  con-save: 13
  wis-save: 8
  cha-save: 13
  size: huge
  kind: dragon
  skills: "insight:8,perception:14,persuasion:13,stealth:8"
  immune: fire
  legendary-resistance: 3
  legendary-actions: 3
  multiattack: "Frightful Presence,Bite,Claw,Claw"
  unplayed: Amphibious
  parts:
    - {name: Bite, attack: 14, damage: "2d10+8[piercing]"}
    - {name: Claw, attack: 14, damage: "2d6+8[slashing]"}
    - {name: Tail, attack: 14, damage: "2d8+8[bludgeoning]"}
    - {name: Frightful Presence, save: wis, dc: 21, inflicts: frightened, rounds: 10, repeat: yes, once: yes}
    - {name: Fire Breath, save: dex, dc: 21, damage: "12d10[fire]", half: yes, recharge: 5, counter: Breath Weapons}
    - {name: Weakening Breath, save: str, dc: 21, recharge: 5, counter: Breath Weapons, then: {give: weakened, lasts: 1 minute, repeat: yes, has: {on: [attack, check, save], when: str, do: disadvantage}}}
    - {name: Detect, unplayed: its effect, legendary: 1}
    - {name: Tail Attack, do: {use: Tail}, legendary: 1}
    - {name: Wing Attack, save: dex, dc: 22, damage: "2d6+8[bludgeoning]", inflicts: prone, legendary: 2}
- name: Adult Green Dragon
  hp: 207
  ac: 19
  challenge: 15
  str: 23
  dex: 12
  con: 21
  int: 18
  wis: 15
  cha: 17
  dex-save: 6
  con-save: 10
  wis-save: 7
  cha-save: 8
  size: huge
  kind: dragon
  skills: "deception:8,insight:7,perception:12,persuasion:8,stealth:6"
  immune: "poison,poisoned"
  legendary-resistance: 3
  legendary-actions: 3
  multiattack: "Frightful Presence,Bite,Claw,Claw"
  unplayed: Amphibious
  parts:
    - {name: Bite, attack: 11, damage: "2d10+6[piercing]+2d6[poison]"}
    - {name: Claw, attack: 11, damage: "2d6+6[slashing]"}
    - {name: Tail, attack: 11, damage: "2d8+6[bludgeoning]"}
    - {name: Frightful Presence, save: wis, dc: 16, inflicts: frightened, rounds: 10, repeat: yes, once: yes}
    - {name: Poison Breath, save: con, dc: 18, damage: "16d6[poison]", half: yes, recharge: 5}
    - {name: Detect, unplayed: its effect, legendary: 1}
    - {name: Tail Attack, do: {use: Tail}, legendary: 1}
    - {name: Wing Attack, save: dex, dc: 19, damage: "2d6+6[bludgeoning]", inflicts: prone, legendary: 2}
- name: Adult Red Dragon
  hp: 256
  ac: 19
  challenge: 17
  str: 27
  dex: 10
  con: 25
  int: 16
  wis: 13
  cha: 21
  dex-save: 6
  con-save: 13
  wis-save: 7
  cha-save: 11
  size: huge
  kind: dragon
  skills: "perception:13,stealth:6"
  immune: fire
  legendary-resistance: 3
  legendary-actions: 3
  multiattack: "Frightful Presence,Bite,Claw,Claw"
  parts:
    - {name: Bite, attack: 14, damage: "2d10+8[piercing]+2d6[fire]"}
    - {name: Claw, attack: 14, damage: "2d6+8[slashing]"}
    - {name: Tail, attack: 14, damage: "2d8+8[bludgeoning]"}
    - {name: Frightful Presence, save: wis, dc: 19, inflicts: frightened, rounds: 10, repeat: yes, once: yes}
    - {name: Fire Breath, save: dex, dc: 21, damage: "18d6[fire]", half: yes, recharge: 5}
    - {name: Detect, unplayed: its effect, legendary: 1}
    - {name: Tail Attack, do: {use: Tail}, legendary: 1}
    - {name: Wing Attack, save: dex, dc: 22, damage: "2d6+8[bludgeoning]", inflicts: prone, legendary: 2}
- name: Adult Silver Dragon
  hp: 243
  ac: 19
  challenge: 16
  str: 27
  dex: 10
  con: 25
  int: 16
  wis: 13
  cha: 21
  dex-save: 5
  con-save: 12
  wis-save: 6
  cha-save: 10
  size: huge
  kind: dragon
  skills: "arcana:8,history:8,perception:11,stealth:5"
  immune: cold
  legendary-resistance: 3
  legendary-actions: 3
  multiattack: "Frightful Presence,Bite,Claw,Claw"
  parts:
    - {name: Bite, attack: 13, damage: "2d10+8[piercing]"}
    - {name: Claw, attack: 13, damage: "2d6+8[slashing]"}
    - {name: Tail, attack: 13, damage: "2d8+8[bludgeoning]"}
    - {name: Frightful Presence, save: wis, dc: 18, inflicts: frightened, rounds: 10, repeat: yes, once: yes}
    - {name: Cold Breath, save: con, dc: 20, damage: "13d8[cold]", half: yes, recharge: 5, counter: Breath Weapons}
    - {name: Paralyzing Breath, save: con, dc: 20, inflicts: paralyzed, rounds: 10, repeat: yes, recharge: 5, counter: Breath Weapons}
    - {name: Detect, unplayed: its effect, legendary: 1}
    - {name: Tail Attack, do: {use: Tail}, legendary: 1}
    - {name: Wing Attack, save: dex, dc: 21, damage: "2d6+8[bludgeoning]", inflicts: prone, legendary: 2}
- name: Adult White Dragon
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
  con-save: 11
  wis-save: 6
  cha-save: 6
  size: huge
  kind: dragon
  skills: "perception:11,stealth:5"
  immune: cold
  legendary-resistance: 3
  legendary-actions: 3
  multiattack: "Frightful Presence,Bite,Claw,Claw"
  unplayed: Ice Walk
  parts:
    - {name: Bite, attack: 11, damage: "2d10+6[piercing]+1d8[cold]"}
    - {name: Claw, attack: 11, damage: "2d6+6[slashing]"}
    - {name: Tail, attack: 11, damage: "2d8+6[bludgeoning]"}
    - {name: Frightful Presence, save: wis, dc: 14, inflicts: frightened, rounds: 10, repeat: yes, once: yes}
    - {name: Cold Breath, save: con, dc: 19, damage: "12d8[cold]", half: yes, recharge: 5}
    - {name: Detect, unplayed: its effect, legendary: 1}
    - {name: Tail Attack, do: {use: Tail}, legendary: 1}
    - {name: Wing Attack, save: dex, dc: 19, damage: "2d6+6[bludgeoning]", inflicts: prone, legendary: 2}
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
  size: large
  kind: elemental
  resist: "lightning,thunder,nonmagical"
  immune: "poison,exhaustion,grappled,paralyzed,petrified,poisoned,prone,restrained,unconscious"
  multiattack: "Slam,Slam"
  unplayed: Air Form
  parts:
    - {name: Slam, attack: 8, damage: "2d8+5[bludgeoning]"}
    - {name: Whirlwind, save: str, dc: 13, damage: "3d8+2[bludgeoning]", recharge: 4, half: yes, pushes: 20, inflicts: prone}
- name: Ancient Black Dragon
  hp: 367
  ac: 22
  challenge: 21
  str: 27
  dex: 14
  con: 25
  int: 16
  wis: 15
  cha: 19
  dex-save: 9
  con-save: 14
  wis-save: 9
  cha-save: 11
  size: gargantuan
  kind: dragon
  skills: "perception:16,stealth:9"
  immune: acid
  legendary-resistance: 3
  legendary-actions: 3
  multiattack: "Frightful Presence,Bite,Claw,Claw"
  unplayed: Amphibious
  parts:
    - {name: Bite, attack: 15, damage: "2d10+8[piercing]+2d8[acid]"}
    - {name: Claw, attack: 15, damage: "2d6+8[slashing]"}
    - {name: Tail, attack: 15, damage: "2d8+8[bludgeoning]"}
    - {name: Frightful Presence, save: wis, dc: 19, inflicts: frightened, rounds: 10, repeat: yes, once: yes}
    - {name: Acid Breath, save: dex, dc: 22, damage: "15d8[acid]", half: yes, recharge: 5}
    - {name: Detect, unplayed: its effect, legendary: 1}
    - {name: Tail Attack, do: {use: Tail}, legendary: 1}
    - {name: Wing Attack, save: dex, dc: 23, damage: "2d6+8[bludgeoning]", inflicts: prone, legendary: 2}
- name: Ancient Blue Dragon
  hp: 481
  ac: 22
  challenge: 23
  str: 29
  dex: 10
  con: 27
  int: 18
  wis: 17
  cha: 21
  dex-save: 7
  con-save: 15
  wis-save: 10
  cha-save: 12
  size: gargantuan
  kind: dragon
  skills: "perception:17,stealth:7"
  immune: lightning
  legendary-resistance: 3
  legendary-actions: 3
  multiattack: "Frightful Presence,Bite,Claw,Claw"
  parts:
    - {name: Bite, attack: 16, damage: "2d10+9[piercing]+2d10[lightning]"}
    - {name: Claw, attack: 16, damage: "2d6+9[slashing]"}
    - {name: Tail, attack: 16, damage: "2d8+9[bludgeoning]"}
    - {name: Frightful Presence, save: wis, dc: 20, inflicts: frightened, rounds: 10, repeat: yes, once: yes}
    - {name: Lightning Breath, save: dex, dc: 23, damage: "16d10[lightning]", half: yes, recharge: 5}
    - {name: Detect, unplayed: its effect, legendary: 1}
    - {name: Tail Attack, do: {use: Tail}, legendary: 1}
    - {name: Wing Attack, save: dex, dc: 24, damage: "2d6+9[bludgeoning]", inflicts: prone, legendary: 2}
- name: Ancient Brass Dragon
  hp: 297
  ac: 20
  challenge: 20
  str: 27
  dex: 10
  con: 25
  int: 16
  wis: 15
  cha: 19
  dex-save: 6
  con-save: 13
  wis-save: 8
  cha-save: 10
  size: gargantuan
  kind: dragon
  skills: "history:9,perception:14,persuasion:10,stealth:6"
  immune: fire
  legendary-resistance: 3
  legendary-actions: 3
  multiattack: "Frightful Presence,Bite,Claw,Claw"
  parts:
    - {name: Bite, attack: 14, damage: "2d10+8[piercing]"}
    - {name: Claw, attack: 14, damage: "2d6+8[slashing]"}
    - {name: Tail, attack: 14, damage: "2d8+8[bludgeoning]"}
    - {name: Frightful Presence, save: wis, dc: 18, inflicts: frightened, rounds: 10, repeat: yes, once: yes}
    - {name: Fire Breath, save: dex, dc: 21, damage: "16d6[fire]", half: yes, recharge: 5, counter: Breath Weapons}
    - {name: Sleep Breath, save: con, dc: 21, inflicts: unconscious, rounds: 100, ends: damage, recharge: 5, counter: Breath Weapons}
    - {name: Detect, unplayed: its effect, legendary: 1}
    - {name: Tail Attack, do: {use: Tail}, legendary: 1}
    - {name: Wing Attack, save: dex, dc: 22, damage: "2d6+8[bludgeoning]", inflicts: prone, legendary: 2}
    - {name: Change Shape, self: yes, do: {transform: transformed, hits: own, keeps: [int, wis, cha], kinds: [humanoid, beast], challenge: target}}
- name: Ancient Bronze Dragon
  hp: 444
  ac: 22
  challenge: 22
  str: 29
  dex: 10
  con: 27
  int: 18
  wis: 17
  cha: 21
  dex-save: 7
  con-save: 15
  wis-save: 10
  cha-save: 12
  size: gargantuan
  kind: dragon
  skills: "insight:10,perception:17,stealth:7"
  immune: lightning
  legendary-resistance: 3
  legendary-actions: 3
  multiattack: "Frightful Presence,Bite,Claw,Claw"
  unplayed: Amphibious
  parts:
    - {name: Bite, attack: 16, damage: "2d10+9[piercing]"}
    - {name: Claw, attack: 16, damage: "2d6+9[slashing]"}
    - {name: Tail, attack: 16, damage: "2d8+9[bludgeoning]"}
    - {name: Frightful Presence, save: wis, dc: 20, inflicts: frightened, rounds: 10, repeat: yes, once: yes}
    - {name: Lightning Breath, save: dex, dc: 23, damage: "16d10[lightning]", half: yes, recharge: 5, counter: Breath Weapons}
    - {name: Repulsion Breath, save: str, dc: 23, pushes: 60, recharge: 5, counter: Breath Weapons}
    - {name: Detect, unplayed: its effect, legendary: 1}
    - {name: Tail Attack, do: {use: Tail}, legendary: 1}
    - {name: Wing Attack, save: dex, dc: 24, damage: "2d6+9[bludgeoning]", inflicts: prone, legendary: 2}
    - {name: Change Shape, self: yes, do: {transform: transformed, hits: own, keeps: [int, wis, cha], kinds: [humanoid, beast], challenge: target}}
- name: Ancient Copper Dragon
  hp: 350
  ac: 21
  challenge: 21
  str: 27
  dex: 12
  con: 25
  int: 20
  wis: 17
  cha: 19
  dex-save: 8
  con-save: 14
  wis-save: 10
  cha-save: 11
  size: gargantuan
  kind: dragon
  skills: "deception:11,perception:17,stealth:8"
  immune: acid
  legendary-resistance: 3
  legendary-actions: 3
  multiattack: "Frightful Presence,Bite,Claw,Claw"
  parts:
    - {name: Bite, attack: 15, damage: "2d10+8[piercing]"}
    - {name: Claw, attack: 15, damage: "2d6+8[slashing]"}
    - {name: Tail, attack: 15, damage: "2d8+8[bludgeoning]"}
    - {name: Frightful Presence, save: wis, dc: 19, inflicts: frightened, rounds: 10, repeat: yes, once: yes}
    - {name: Acid Breath, save: dex, dc: 22, damage: "14d8[acid]", half: yes, recharge: 5, counter: Breath Weapons}
    - {name: Slowing Breath, save: con, dc: 22, recharge: 5, counter: Breath Weapons, inflicts: slowed, cannot: react, rounds: 10, repeat: yes, unplayed: the limits on a turn}
    - {name: Detect, unplayed: its effect, legendary: 1}
    - {name: Tail Attack, do: {use: Tail}, legendary: 1}
    - {name: Wing Attack, save: dex, dc: 23, damage: "2d6+8[bludgeoning]", inflicts: prone, legendary: 2}
    - {name: Change Shape, self: yes, do: {transform: transformed, hits: own, keeps: [int, wis, cha], kinds: [humanoid, beast], challenge: target}}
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
  con-save: 16
  wis-save: 10
  cha-save: 16
  size: gargantuan
  kind: dragon
  skills: "insight:10,perception:17,persuasion:16,stealth:9"
  immune: fire
  legendary-resistance: 3
  legendary-actions: 3
  multiattack: "Frightful Presence,Bite,Claw,Claw"
  unplayed: Amphibious
  parts:
    - {name: Bite, attack: 17, damage: "2d10+10[piercing]"}
    - {name: Claw, attack: 17, damage: "2d6+10[slashing]"}
    - {name: Tail, attack: 17, damage: "2d8+10[bludgeoning]"}
    - {name: Frightful Presence, save: wis, dc: 24, inflicts: frightened, rounds: 10, repeat: yes, once: yes}
    - {name: Fire Breath, save: dex, dc: 24, damage: "13d10[fire]", half: yes, recharge: 5, counter: Breath Weapons}
    - {name: Weakening Breath, save: str, dc: 24, recharge: 5, counter: Breath Weapons, then: {give: weakened, lasts: 1 minute, repeat: yes, has: {on: [attack, check, save], when: str, do: disadvantage}}}
    - {name: Detect, unplayed: its effect, legendary: 1}
    - {name: Tail Attack, do: {use: Tail}, legendary: 1}
    - {name: Wing Attack, save: dex, dc: 25, damage: "2d6+10[bludgeoning]", inflicts: prone, legendary: 2}
    - {name: Change Shape, self: yes, do: {transform: transformed, hits: own, keeps: [int, wis, cha], kinds: [humanoid, beast], challenge: target}}
- name: Ancient Green Dragon
  hp: 385
  ac: 21
  challenge: 22
  str: 27
  dex: 12
  con: 25
  int: 20
  wis: 17
  cha: 19
  dex-save: 8
  con-save: 14
  wis-save: 10
  cha-save: 11
  size: gargantuan
  kind: dragon
  skills: "deception:11,insight:10,perception:17,persuasion:11,stealth:8"
  immune: "poison,poisoned"
  legendary-resistance: 3
  legendary-actions: 3
  multiattack: "Frightful Presence,Bite,Claw,Claw"
  unplayed: Amphibious
  parts:
    - {name: Bite, attack: 15, damage: "2d10+8[piercing]+3d6[poison]"}
    - {name: Claw, attack: 15, damage: "4d6+8[slashing]"}
    - {name: Tail, attack: 15, damage: "2d8+8[bludgeoning]"}
    - {name: Frightful Presence, save: wis, dc: 19, inflicts: frightened, rounds: 10, repeat: yes, once: yes}
    - {name: Poison Breath, save: con, dc: 22, damage: "22d6[poison]", half: yes, recharge: 5}
    - {name: Detect, unplayed: its effect, legendary: 1}
    - {name: Tail Attack, do: {use: Tail}, legendary: 1}
    - {name: Wing Attack, save: dex, dc: 23, damage: "2d6+8[bludgeoning]", inflicts: prone, legendary: 2}
- name: Ancient Red Dragon
  hp: 546
  ac: 22
  challenge: 24
  str: 30
  dex: 10
  con: 29
  int: 18
  wis: 15
  cha: 23
  dex-save: 7
  con-save: 16
  wis-save: 9
  cha-save: 13
  size: gargantuan
  kind: dragon
  skills: "perception:16,stealth:7"
  immune: fire
  legendary-resistance: 3
  legendary-actions: 3
  multiattack: "Frightful Presence,Bite,Claw,Claw"
  parts:
    - {name: Bite, attack: 17, damage: "2d10+10[piercing]+4d6[fire]"}
    - {name: Claw, attack: 17, damage: "2d6+10[slashing]"}
    - {name: Tail, attack: 17, damage: "2d8+10[bludgeoning]"}
    - {name: Frightful Presence, save: wis, dc: 21, inflicts: frightened, rounds: 10, repeat: yes, once: yes}
    - {name: Fire Breath, save: dex, dc: 24, damage: "26d6[fire]", half: yes, recharge: 5}
    - {name: Detect, unplayed: its effect, legendary: 1}
    - {name: Tail Attack, do: {use: Tail}, legendary: 1}
    - {name: Wing Attack, save: dex, dc: 25, damage: "2d6+10[bludgeoning]", inflicts: prone, legendary: 2}
- name: Ancient Silver Dragon
  hp: 487
  ac: 22
  challenge: 23
  str: 30
  dex: 10
  con: 29
  int: 18
  wis: 15
  cha: 23
  dex-save: 7
  con-save: 16
  wis-save: 9
  cha-save: 13
  size: gargantuan
  kind: dragon
  skills: "arcana:11,history:11,perception:16,stealth:7"
  immune: cold
  legendary-resistance: 3
  legendary-actions: 3
  multiattack: "Frightful Presence,Bite,Claw,Claw"
  parts:
    - {name: Bite, attack: 17, damage: "2d10+10[piercing]"}
    - {name: Claw, attack: 17, damage: "2d6+10[slashing]"}
    - {name: Tail, attack: 17, damage: "2d8+10[bludgeoning]"}
    - {name: Frightful Presence, save: wis, dc: 21, inflicts: frightened, rounds: 10, repeat: yes, once: yes}
    - {name: Cold Breath, save: con, dc: 24, damage: "15d8[cold]", half: yes, recharge: 5, counter: Breath Weapons}
    - {name: Paralyzing Breath, save: con, dc: 24, inflicts: paralyzed, rounds: 10, repeat: yes, recharge: 5, counter: Breath Weapons}
    - {name: Detect, unplayed: its effect, legendary: 1}
    - {name: Tail Attack, do: {use: Tail}, legendary: 1}
    - {name: Wing Attack, save: dex, dc: 25, damage: "2d6+10[bludgeoning]", inflicts: prone, legendary: 2}
    - {name: Change Shape, self: yes, do: {transform: transformed, hits: own, keeps: [int, wis, cha], kinds: [humanoid, beast], challenge: target}}
- name: Ancient White Dragon
  hp: 333
  ac: 20
  challenge: 20
  str: 26
  dex: 10
  con: 26
  int: 10
  wis: 13
  cha: 14
  dex-save: 6
  con-save: 14
  wis-save: 7
  cha-save: 8
  size: gargantuan
  kind: dragon
  skills: "perception:13,stealth:6"
  immune: cold
  legendary-resistance: 3
  legendary-actions: 3
  multiattack: "Frightful Presence,Bite,Claw,Claw"
  unplayed: Ice Walk
  parts:
    - {name: Bite, attack: 14, damage: "2d10+8[piercing]+2d8[cold]"}
    - {name: Claw, attack: 14, damage: "2d6+8[slashing]"}
    - {name: Tail, attack: 14, damage: "2d8+8[bludgeoning]"}
    - {name: Frightful Presence, save: wis, dc: 16, inflicts: frightened, rounds: 10, repeat: yes, once: yes}
    - {name: Cold Breath, save: con, dc: 22, damage: "16d8[cold]", half: yes, recharge: 5}
    - {name: Detect, unplayed: its effect, legendary: 1}
    - {name: Tail Attack, do: {use: Tail}, legendary: 1}
    - {name: Wing Attack, save: dex, dc: 22, damage: "2d6+8[bludgeoning]", inflicts: prone, legendary: 2}
- name: Androsphinx
  hp: 199
  ac: 17
  challenge: 17
  str: 22
  dex: 10
  con: 20
  int: 16
  wis: 18
  cha: 23
  dex-save: 6
  con-save: 11
  int-save: 9
  wis-save: 10
  size: large
  kind: monstrosity
  skills: "arcana:9,perception:10,religion:15"
  immune: "psychic,nonmagical,charmed,frightened"
  level: 12
  spell-dc: 18
  spell-attack: 10
  caster: wis
  slots: "4,3,3,3,2,1"
  spells: "Sacred Flame,Spare the Dying,Thaumaturgy,Command,Detect Evil and Good,Detect Magic,Lesser Restoration,Zone of Truth,Dispel Magic,Tongues,Banishment,Freedom of Movement,Flame Strike,Greater Restoration,Heroes' Feast"
  legendary-actions: 3
  multiattack: "Claw,Claw"
  unplayed: Inscrutable
  parts:
    - {name: Claw, attack: 12, damage: "2d10+6[slashing]", magical: yes}
    - {name: Roar, uses: 3, per: long, magical: yes, dc: 18, choices: "first,second,third", do: [{save: wis, when: chose first, fail: {give: frightened, lasts: 1 minute, repeat: yes}}, {save: wis, when: chose second, fail: [{give: deafened, lasts: 1 minute}, {give: frightened, with: paralyzed, lasts: 1 minute, repeat: yes}]}, {save: con, when: chose third, half: yes, fail: [{damage: 8d10 thunder}, {give: prone}]}]}
    - {name: Claw Attack, do: {use: Claw}, legendary: 1}
    - {name: Teleport, unplayed: its effect, legendary: 2}
    - {name: Cast a Spell, legendary: 3, unplayed: the spell itself}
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
  size: medium
  kind: construct
  immune: "poison,psychic,blinded,charmed,deafened,exhaustion,frightened,paralyzed,petrified,poisoned"
  multiattack: "Slam,Slam"
  unplayed: "Antimagic Susceptibility,False Appearance"
  parts:
    - {name: Slam, attack: 4, damage: "1d6+2[bludgeoning]"}
- name: Ankheg
  hp: 39
  ac: 14
  challenge: 2
  str: 17
  dex: 11
  con: 13
  int: 1
  wis: 13
  cha: 6
  size: large
  kind: monstrosity
  parts:
    - {name: Bite, attack: 5, damage: "2d6+3[slashing]+1d6[acid]", up-to: large, inflicts: grappled, escape: 13, holds: 1, on-held: advantage}
    - {name: Acid Spray, save: dex, dc: 13, damage: "3d6[acid]", half: yes, recharge: 6}
    - {name: Soft Belly, on: attacked, when: self is prone, do: {raise-ac: -3}}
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
  size: medium
  kind: beast
  skills: "athletics:5,perception:3"
  multiattack: "Fist,Fist"
  parts:
    - {name: Fist, attack: 5, damage: "1d6+3[bludgeoning]"}
    - {name: Rock, attack: 5, ranged: yes, damage: "1d6+3[bludgeoning]"}
- name: Archmage
  hp: 99
  ac: 12
  challenge: 12
  str: 10
  dex: 14
  con: 12
  int: 20
  wis: 15
  cha: 16
  int-save: 9
  wis-save: 6
  size: medium
  kind: humanoid
  skills: "arcana:13,history:13"
  resist: spells
  traits: magic-resistance
  level: 18
  spell-dc: 17
  spell-attack: 9
  caster: int
  slots: "4,3,3,3,3,1,1,1,1"
  spells: "Fire Bolt,Light,Mage Hand,Prestidigitation,Shocking Grasp,Detect Magic,Identify,Mage Armor,Magic Missile,Detect Thoughts,Mirror Image,Misty Step,Counterspell,Fly,Lightning Bolt,Banishment,Fire Shield,Stoneskin,Cone of Cold,Scrying,Wall of Force,Globe of Invulnerability,Teleport,Mind Blank,Time Stop"
  parts:
    - {name: Dagger, attack: 6, properties: thrown, damage: "1d4+2[piercing]"}
    - {name: Disguise Self, spell: yes, slot: no}
    - {name: Invisibility, spell: yes, slot: no}
- name: Assassin
  hp: 78
  ac: 15
  challenge: 8
  str: 11
  dex: 16
  con: 14
  int: 13
  wis: 11
  cha: 10
  dex-save: 6
  int-save: 4
  size: medium
  kind: humanoid
  skills: "acrobatics:6,deception:3,perception:3,stealth:9"
  resist: poison
  traits: evasion
  multiattack: "Shortsword,Shortsword"
  parts:
    - {name: Shortsword, attack: 6, damage: "1d6+3[piercing]", save: con, dc: 15, save-damage: "7d6[poison]", half: yes}
    - {name: Light Crossbow, attack: 6, ranged: yes, damage: "1d8+3[piercing]", save: con, dc: 15, save-damage: "7d6[poison]", half: yes}
    - {name: Assassinate, feature: yes}
    - {name: Sneak Attack, feature: Sneak Attack (monster), damage: 4d6}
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
  size: small
  kind: plant
  resist: piercing
  vulnerable: fire
  unplayed: False Appearance
  parts:
    - {name: Rake, attack: 1, damage: "1d4-1[slashing]"}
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
  size: huge
  kind: plant
  resist: "bludgeoning,piercing"
  vulnerable: fire
  unplayed: False Appearance
  parts:
    - {name: Slam, attack: 6, damage: "3d6+4[bludgeoning]"}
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
  size: large
  kind: beast
  parts:
    - {name: Beak, attack: 4, damage: "1d8+2[slashing]"}
- name: Azer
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
  size: medium
  kind: elemental
  immune: "fire,poison,poisoned"
  unplayed: Illumination
  parts:
    - {name: Warhammer, attack: 5, damage: "1d8+3[bludgeoning]+1d6[fire]", two-handed-damage: "1d10+3[bludgeoning]+1d6[fire]"}
    - {name: Warhammer (two hands), attack: 5, damage: "1d10+3[bludgeoning]+1d6[fire]"}
    - {name: Heated Body, feature: yes, damage: 1d10 fire}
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
  size: small
  kind: beast
  parts:
    - {name: Bite, attack: 1, damage: "1d4-1[piercing]"}
    - {name: Pack Tactics, feature: yes}
- name: Badger
  hp: 3
  ac: 10
  challenge: 0
  str: 4
  dex: 11
  con: 12
  int: 2
  wis: 12
  cha: 5
  size: tiny
  kind: beast
  unplayed: Keen Smell
  parts:
    - {name: Bite, attack: 2, damage: "1[piercing]"}
- name: Balor
  hp: 262
  ac: 19
  challenge: 19
  str: 26
  dex: 15
  con: 22
  int: 20
  wis: 16
  cha: 22
  str-save: 14
  con-save: 12
  wis-save: 9
  cha-save: 12
  size: huge
  kind: fiend
  resist: "cold,lightning,nonmagical"
  immune: "fire,poison,poisoned"
  traits: magic-resistance
  multiattack: "Longsword,Whip"
  unplayed: Teleport
  parts:
    - {name: Longsword, attack: 14, damage: "3d8+8[slashing]+3d8[lightning]", critical-dice: 2, magical: yes}
    - {name: Whip, attack: 14, damage: "2d6+8[slashing]+3d6[fire]", save: str, dc: 20, pulls: 25, magical: yes}
    - {name: Death Throes, feature: yes, save: dex, dc: 20, damage: "20d6[fire]", half: yes}
    - {name: Fire Aura, feature: yes, damage: 3d6 fire}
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
  size: medium
  kind: humanoid
  parts:
    - {name: Scimitar, attack: 3, damage: "1d6+1[slashing]"}
    - {name: Light Crossbow, attack: 3, ranged: yes, damage: "1d8+1[piercing]"}
- name: Bandit Captain
  hp: 65
  ac: 15
  challenge: 2
  str: 15
  dex: 16
  con: 14
  int: 14
  wis: 11
  cha: 14
  str-save: 4
  dex-save: 5
  wis-save: 2
  size: medium
  kind: humanoid
  skills: "athletics:4,deception:4"
  multiattack: "Scimitar,Scimitar,Dagger"
  parts:
    - {name: Scimitar, attack: 5, damage: "1d6+3[slashing]"}
    - {name: Dagger, attack: 5, properties: thrown, damage: "1d4+3[piercing]"}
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
  str-save: 6
  con-save: 7
  wis-save: 5
  cha-save: 5
  size: medium
  kind: fiend
  skills: "deception:5,insight:5,perception:8"
  resist: "cold,nonsilvered"
  immune: "fire,poison,poisoned"
  traits: magic-resistance
  multiattack: "Tail,Claw,Claw"
  unplayed: Devil's Sight
  parts:
    - {name: Claw, attack: 6, damage: "1d6+3[piercing]"}
    - {name: Tail, attack: 6, damage: "2d6+3[piercing]"}
    - {name: Hurl Flame, attack: 5, ranged: yes, magical: yes, damage: "3d6[fire]"}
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
  size: medium
  kind: monstrosity
  parts:
    - {name: Bite, attack: 5, damage: "2d6+3[piercing]+2d6[poison]"}
    - {name: Petrifying Gaze, feature: yes, dc: 12}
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
  size: tiny
  kind: beast
  unplayed: "Echolocation,Keen Hearing"
  parts:
    - {name: Bite, attack: 0, damage: "1[piercing]"}
- name: Bearded Devil
  hp: 52
  ac: 13
  challenge: 3
  str: 16
  dex: 15
  con: 15
  int: 9
  wis: 11
  cha: 11
  str-save: 5
  con-save: 4
  wis-save: 2
  size: medium
  kind: fiend
  resist: "cold,nonsilvered"
  immune: "fire,poison,poisoned"
  traits: magic-resistance
  multiattack: "Beard,Glaive"
  unplayed: Devil's Sight
  parts:
    - {name: Beard, attack: 5, damage: "1d8+2[piercing]", save: con, dc: 12, inflicts: poisoned, rounds: 10, heals: no, repeat: yes}
    - {name: Glaive, attack: 5, damage: "1d10+3[slashing]", spares: "undead,construct", save: con, dc: 12, then: {give: wounded, when: not target is wounded, count: 1, escape: 12, escape-by: medicine, has: [{on: turn-start, do: {damage: 1d10, times: count}}, {on: was-hit, when: move Glaive, do: {count: 1}}, {on: being-healed, when: magical, do: end}]}}
    - {name: Steadfast, feature: yes}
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
  size: huge
  kind: monstrosity
  skills: "perception:6,stealth:7"
  immune: lightning
  multiattack: "Bite,Constrict"
  parts:
    - {name: Bite, attack: 10, damage: "3d10+6[piercing]"}
    - {name: Constrict, attack: 10, up-to: large, damage: "2d10+6[bludgeoning]+2d10+6[slashing]", inflicts: "grappled,restrained", escape: 16, grapples: 1}
    - {name: Lightning Breath, save: dex, dc: 16, damage: "12d10[lightning]", half: yes, recharge: 5}
    - {name: Swallow, attack: 10, damage: 3d10+6 piercing, up-to: medium, when: target held, holds: 1, then: [{end: grappled}, {give: swallowed, with: [blinded, restrained], held: yes}]}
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
  size: medium
  kind: humanoid
  parts:
    - {name: Greataxe, attack: 5, damage: "1d12+3[slashing]"}
    - {name: Reckless, feature: yes}
- name: Black Bear
  hp: 19
  ac: 11
  challenge: 1/2
  str: 15
  dex: 10
  con: 14
  int: 2
  wis: 12
  cha: 7
  size: medium
  kind: beast
  multiattack: "Bite,Claws"
  unplayed: Keen Smell
  parts:
    - {name: Bite, attack: 3, damage: "1d6+2[piercing]"}
    - {name: Claws, attack: 3, damage: "2d4+2[slashing]"}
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
  con-save: 3
  wis-save: 2
  cha-save: 3
  size: medium
  kind: dragon
  skills: "perception:4,stealth:4"
  immune: acid
  unplayed: Amphibious
  parts:
    - {name: Bite, attack: 4, damage: "1d10+2[piercing]+1d4[acid]"}
    - {name: Acid Breath, save: dex, dc: 11, damage: "5d8[acid]", half: yes, recharge: 5}
- name: Black Pudding
  hp: 85
  ac: 7
  challenge: 4
  str: 16
  dex: 5
  con: 16
  int: 1
  wis: 6
  cha: 1
  size: large
  kind: ooze
  immune: "acid,cold,lightning,slashing,blinded,charmed,exhaustion,frightened,prone"
  unplayed: "Amorphous,Spider Climb,Split"
  parts:
    - {name: Pseudopod, attack: 5, damage: "1d6+3[bludgeoning]+4d8[acid]", unplayed: the harm to armour}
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
  size: medium
  kind: fey
  skills: "perception:3,stealth:5"
  unplayed: Keen Hearing and Smell
  parts:
    - {name: Bite, attack: 3, damage: "1d6+1[piercing]"}
    - {name: Teleport, recharge: 4, unplayed: its effect}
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
  size: small
  kind: beast
  skills: "perception:4"
  unplayed: Keen Sight
  parts:
    - {name: Beak, attack: 4, damage: "1d4+2[piercing]"}
    - {name: Pack Tactics, feature: yes}
- name: Blue Dragon Wyrmling
  hp: 52
  ac: 17
  challenge: 3
  str: 17
  dex: 10
  con: 15
  int: 12
  wis: 11
  cha: 15
  dex-save: 2
  con-save: 4
  wis-save: 2
  cha-save: 4
  size: medium
  kind: dragon
  skills: "perception:4,stealth:2"
  immune: lightning
  parts:
    - {name: Bite, attack: 5, damage: "1d10+3[piercing]+1d6[lightning]"}
    - {name: Lightning Breath, save: dex, dc: 12, damage: "4d10[lightning]", half: yes, recharge: 5}
- name: Boar
  hp: 11
  ac: 11
  challenge: 1/4
  str: 13
  dex: 11
  con: 12
  int: 2
  wis: 9
  cha: 5
  size: medium
  kind: beast
  parts:
    - {name: Tusk, attack: 3, damage: "1d6+1[slashing]"}
    - {name: Charge, feature: yes, damage: 1d6 slashing, save: str, dc: 11, inflicts: prone, when: move Tusk}
    - {name: Relentless, feature: yes, threshold: 7, uses: 1, per: short}
- name: Bone Devil
  hp: 142
  ac: 19
  challenge: 9
  str: 18
  dex: 16
  con: 18
  int: 13
  wis: 14
  cha: 16
  int-save: 5
  wis-save: 6
  cha-save: 7
  size: large
  kind: fiend
  skills: "deception:7,insight:6"
  resist: "cold,nonsilvered"
  immune: "fire,poison,poisoned"
  traits: magic-resistance
  multiattack: "Claw,Claw,Sting"
  unplayed: Devil's Sight
  parts:
    - {name: Claw, attack: 8, damage: "1d8+4[slashing]"}
    - {name: Sting, attack: 8, damage: "2d8+4[piercing]+5d6[poison]", save: con, dc: 14, inflicts: poisoned, rounds: 10, repeat: yes}
- name: Brass Dragon Wyrmling
  hp: 16
  ac: 16
  challenge: 1
  str: 15
  dex: 10
  con: 13
  int: 10
  wis: 11
  cha: 13
  dex-save: 2
  con-save: 3
  wis-save: 2
  cha-save: 3
  size: medium
  kind: dragon
  skills: "perception:4,stealth:2"
  immune: fire
  parts:
    - {name: Bite, attack: 4, damage: "1d10+2[piercing]"}
    - {name: Fire Breath, save: dex, dc: 11, damage: "4d6[fire]", half: yes, recharge: 5, counter: Breath Weapons}
    - {name: Sleep Breath, save: con, dc: 11, inflicts: unconscious, rounds: 10, ends: damage, recharge: 5, counter: Breath Weapons}
- name: Bronze Dragon Wyrmling
  hp: 32
  ac: 17
  challenge: 2
  str: 17
  dex: 10
  con: 15
  int: 12
  wis: 11
  cha: 15
  dex-save: 2
  con-save: 4
  wis-save: 2
  cha-save: 4
  size: medium
  kind: dragon
  skills: "perception:4,stealth:2"
  immune: lightning
  unplayed: Amphibious
  parts:
    - {name: Bite, attack: 5, damage: "1d10+3[piercing]"}
    - {name: Lightning Breath, save: dex, dc: 12, damage: "3d10[lightning]", half: yes, recharge: 5, counter: Breath Weapons}
    - {name: Repulsion Breath, save: str, dc: 12, pushes: 30, recharge: 5, counter: Breath Weapons}
- name: Brown Bear
  hp: 34
  ac: 11
  challenge: 1
  str: 19
  dex: 10
  con: 16
  int: 2
  wis: 13
  cha: 7
  size: large
  kind: beast
  skills: "perception:3"
  multiattack: "Bite,Claws"
  unplayed: Keen Smell
  parts:
    - {name: Bite, attack: 5, damage: "1d8+4[piercing]"}
    - {name: Claws, attack: 5, damage: "2d6+4[slashing]"}
- name: Bugbear
  hp: 27
  ac: 16
  challenge: 1
  str: 15
  dex: 14
  con: 13
  int: 8
  wis: 11
  cha: 9
  size: medium
  kind: humanoid
  skills: "stealth:6,survival:2"
  parts:
    - {name: Morningstar, attack: 4, damage: "2d8+2[piercing]"}
    - {name: Javelin, properties: thrown, do: {attack: 4, hit: {damage: 2d6+2 piercing, weapon: yes, when: melee, else: {damage: 1d6+2 piercing, weapon: yes}}}}
    - {name: Javelin (at range), attack: 4, properties: thrown, damage: "1d6+2[piercing]", ranged: yes}
    - {name: Surprise Attack, feature: yes, damage: 2d6}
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
  size: large
  kind: monstrosity
  skills: "perception:6"
  unplayed: Standing Leap
  parts:
    - {name: Bite, attack: 7, damage: "4d12+4[piercing]"}
    - {name: Deadly Leap, dc: 16, do: {save: [str, dex], half: yes, fail: [{damage: 3d6+4 bludgeoning + 3d6+4 slashing}, {give: prone}], success: {push: 5}}}
- name: Camel
  hp: 15
  ac: 9
  challenge: 1/8
  str: 16
  dex: 8
  con: 14
  int: 2
  wis: 8
  cha: 5
  size: large
  kind: beast
  parts:
    - {name: Bite, attack: 5, damage: "1d4[bludgeoning]"}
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
  size: tiny
  kind: beast
  skills: "perception:3,stealth:4"
  unplayed: Keen Smell
  parts:
    - {name: Claws, attack: 0, damage: "1[slashing]"}
- name: Centaur
  hp: 45
  ac: 12
  challenge: 2
  str: 18
  dex: 14
  con: 14
  int: 9
  wis: 13
  cha: 11
  size: large
  kind: monstrosity
  skills: "athletics:6,perception:3,survival:3"
  multiattack: "Pike,Hooves"
  parts:
    - {name: Pike, attack: 6, damage: "1d10+4[piercing]"}
    - {name: Hooves, attack: 6, damage: "2d6+4[bludgeoning]"}
    - {name: Longbow, attack: 4, ranged: yes, damage: "1d8+2[piercing]"}
    - {name: Charge, feature: yes, damage: 3d6 piercing, when: move Pike}
- name: Chain Devil
  hp: 85
  ac: 16
  challenge: 8
  str: 18
  dex: 15
  con: 18
  int: 11
  wis: 12
  cha: 14
  con-save: 7
  wis-save: 4
  cha-save: 5
  size: medium
  kind: fiend
  resist: "cold,nonsilvered"
  immune: "fire,poison,poisoned"
  traits: magic-resistance
  multiattack: "Chain,Chain"
  unplayed: Devil's Sight
  parts:
    - {name: Chain, attack: 8, damage: "2d6+4[slashing]", inflicts: "grappled,restrained", escape: 14, grapples: 1, bite: 2d6, bite-type: piercing}
    - {name: Animate Chains, uses: 1, per: short, unplayed: its effect}
    - {name: Unnerving Mask, save: wis, dc: 14, takes: reaction, then: {give: frightened, lasts: this-turn}}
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
  size: large
  kind: monstrosity
  skills: "perception:8"
  multiattack: "Bite,Horns,Claws"
  parts:
    - {name: Bite, attack: 7, damage: "2d6+4[piercing]"}
    - {name: Horns, attack: 7, damage: "1d12+4[bludgeoning]"}
    - {name: Claws, attack: 7, damage: "2d6+4[slashing]"}
    - {name: Fire Breath, save: dex, dc: 15, damage: "7d8[fire]", half: yes, recharge: 5}
- name: Chuul
  hp: 93
  ac: 16
  challenge: 4
  str: 19
  dex: 10
  con: 16
  int: 5
  wis: 11
  cha: 5
  size: large
  kind: aberration
  skills: "perception:4"
  immune: "poison,poisoned"
  multiattack: "Pincer,Pincer"
  unplayed: "Amphibious,Sense Magic"
  parts:
    - {name: Pincer, attack: 6, damage: "2d6+4[bludgeoning]", inflicts: grappled, escape: 14, up-to: large, grapples: 2}
    - {name: Tentacles, when: target held, save: con, dc: 13, inflicts: "poisoned,paralyzed", rounds: 10, repeat: yes}
- name: Clay Golem
  hp: 133
  ac: 14
  challenge: 9
  str: 20
  dex: 9
  con: 18
  int: 3
  wis: 8
  cha: 1
  size: large
  kind: construct
  immune: "acid,poison,psychic,nonadamantine,charmed,exhaustion,frightened,paralyzed,petrified,poisoned"
  traits: magic-resistance
  multiattack: "Slam,Slam"
  parts:
    - {name: Slam, attack: 8, damage: "2d10+5[bludgeoning]", save: con, dc: 15, drains: all, magical: yes, unplayed: a loss that outlasts a long rest}
    - {name: Haste, recharge: 5, magical: yes, self: yes, inflicts: hastened, ac-bonus: 2, advantage: dex-save, until: end}
    - {name: Acid Absorption, feature: yes}
    - {name: Berserk, feature: yes, threshold: 60}
    - {name: Immutable Form, feature: yes}
- name: Cloaker
  hp: 78
  ac: 14
  challenge: 8
  str: 17
  dex: 15
  con: 12
  int: 13
  wis: 12
  cha: 14
  size: large
  kind: aberration
  skills: "stealth:5"
  multiattack: "Bite,Tail"
  unplayed: False Appearance
  parts:
    - {name: Bite, attack: 6, damage: "2d6+3[piercing]", up-to: large, holds: 1, on-held: advantage, then: [{give: clung to, held: yes, escape: 16}, {give: blinded, during: clung to, when: advantage}]}
    - {name: Tail, attack: 6, damage: "1d8+3[slashing]"}
    - {name: Moan, spares: aberration, save: wis, dc: 13, inflicts: frightened, until: giver-end, once: save}
    - {name: Phantasms, uses: 1, per: short, spell: Mirror Image, slot: no}
    - {name: Damage Transfer, feature: yes}
    - {name: Light Sensitivity, feature: yes}
- name: Cloud Giant
  caster: cha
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
  cha-save: 7
  size: huge
  kind: giant
  skills: "insight:7,perception:7"
  multiattack: "Morningstar,Morningstar"
  spell-dc: 15
  spell-attack: 7
  unplayed: Keen Smell
  parts:
    - {name: Morningstar, attack: 12, damage: "3d8+8[piercing]"}
    - {name: Rock, attack: 12, ranged: yes, damage: "4d10+8[bludgeoning]"}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Fog Cloud, spell: yes, slot: no}
    - {name: Light, spell: yes, slot: no}
    - {name: Feather Fall, spell: yes, slot: no, uses: 3, per: long}
    - {name: Fly, spell: yes, slot: no, uses: 3, per: long}
    - {name: Misty Step, spell: yes, slot: no, uses: 3, per: long}
    - {name: Telekinesis, spell: yes, slot: no, uses: 3, per: long}
    - {name: Control Weather, spell: yes, slot: no, uses: 1, per: long}
    - {name: Gaseous Form, spell: yes, slot: no, uses: 1, per: long}
- name: Cockatrice
  hp: 27
  ac: 11
  challenge: 1/2
  str: 6
  dex: 12
  con: 12
  int: 2
  wis: 13
  cha: 5
  size: small
  kind: monstrosity
  parts:
    - {name: Bite, attack: 3, damage: "1d4+1[piercing]", has: {on: hit, when: this-move, magical: yes, dc: 11, save: con, inflicts: restrained, repeat: yes, worsens: petrified, days: 1}}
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
  size: medium
  kind: humanoid
  parts:
    - {name: Club, attack: 2, damage: "1d4[bludgeoning]"}
- name: Constrictor Snake
  hp: 13
  ac: 12
  challenge: 1/4
  str: 15
  dex: 14
  con: 12
  int: 1
  wis: 10
  cha: 3
  size: large
  kind: beast
  parts:
    - {name: Bite, attack: 4, damage: "1d6+2[piercing]"}
    - {name: Constrict, attack: 4, damage: "1d8+2[bludgeoning]", inflicts: "grappled,restrained", escape: 14, holds: 1}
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
  con-save: 3
  wis-save: 2
  cha-save: 3
  size: medium
  kind: dragon
  skills: "perception:4,stealth:3"
  immune: acid
  parts:
    - {name: Bite, attack: 4, damage: "1d10+2[piercing]"}
    - {name: Acid Breath, save: dex, dc: 11, damage: "4d8[acid]", half: yes, recharge: 5, counter: Breath Weapons}
    - {name: Slowing Breath, save: con, dc: 11, recharge: 5, counter: Breath Weapons, inflicts: slowed, cannot: react, rounds: 10, repeat: yes, unplayed: the limits on a turn}
- name: Couatl
  spell-dc: 14
  caster: cha
  hp: 97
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
  cha-save: 6
  size: medium
  kind: celestial
  resist: radiant
  immune: "psychic,nonmagical"
  spell-attack: 6
  unplayed: Shielded Mind
  parts:
    - {name: Bite, attack: 8, damage: "1d6+5[piercing]", save: con, dc: 13, inflicts: "poisoned,unconscious", days: 1, magical: yes}
    - {name: Constrict, attack: 6, up-to: medium, damage: "2d6+3[bludgeoning]", inflicts: "grappled,restrained", escape: 15, holds: 1, magical: yes}
    - {name: Detect Evil and Good, spell: yes, slot: no}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Detect Thoughts, spell: yes, slot: no}
    - {name: Bless, spell: yes, slot: no, uses: 3, per: long}
    - {name: Create Food and Water, spell: yes, slot: no, uses: 3, per: long}
    - {name: Cure Wounds, spell: yes, slot: no, uses: 3, per: long}
    - {name: Lesser Restoration, spell: yes, slot: no, uses: 3, per: long}
    - {name: Protection from Poison, spell: yes, slot: no, uses: 3, per: long}
    - {name: Sanctuary, spell: yes, slot: no, uses: 3, per: long}
    - {name: Shield, spell: yes, slot: no, uses: 3, per: long}
    - {name: Dream, spell: yes, slot: no, uses: 1, per: long}
    - {name: Greater Restoration, spell: yes, slot: no, uses: 1, per: long}
    - {name: Scrying, spell: yes, slot: no, uses: 1, per: long}
    - {name: Change Shape, self: yes, do: {transform: transformed, hits: own, keeps: [int, wis, cha], kinds: [humanoid, beast], challenge: target}}
- name: Crab
  hp: 2
  ac: 11
  challenge: 0
  str: 2
  dex: 11
  con: 10
  int: 1
  wis: 8
  cha: 2
  size: tiny
  kind: beast
  skills: "stealth:2"
  unplayed: Amphibious
  parts:
    - {name: Claw, attack: 0, damage: "1[bludgeoning]"}
- name: Crocodile
  hp: 19
  ac: 12
  challenge: 1/2
  str: 15
  dex: 10
  con: 13
  int: 2
  wis: 10
  cha: 5
  size: large
  kind: beast
  skills: "stealth:2"
  unplayed: Hold Breath
  parts:
    - {name: Bite, attack: 4, damage: "1d10+2[piercing]", inflicts: "grappled,restrained", escape: 12, holds: 1}
- name: Cult Fanatic
  hp: 33
  ac: 13
  challenge: 2
  str: 11
  dex: 14
  con: 12
  int: 10
  wis: 13
  cha: 14
  size: medium
  kind: humanoid
  skills: "deception:4,persuasion:4,religion:2"
  level: 4
  spell-dc: 11
  spell-attack: 3
  caster: wis
  slots: "4,3"
  spells: "Light,Sacred Flame,Thaumaturgy,Command,Inflict Wounds,Shield of Faith,Hold Person,Spiritual Weapon"
  multiattack: "Dagger,Dagger"
  parts:
    - {name: Dagger, attack: 4, properties: thrown, damage: "1d4+2[piercing]"}
    - {name: Dark Devotion, feature: yes}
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
  size: medium
  kind: humanoid
  skills: "deception:2,religion:2"
  parts:
    - {name: Scimitar, attack: 3, damage: "1d6+1[slashing]"}
    - {name: Dark Devotion, feature: yes}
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
  size: small
  kind: monstrosity
  skills: "stealth:3"
  unplayed: "Echolocation,False Appearance"
  parts:
    - {name: Crush, attack: 5, damage: "1d6+3[bludgeoning]", holds: 1, on-held: advantage, then: [{give: clung to, held: yes, escape: 13}, {give: blinded, during: clung to, when: [advantage, target up-to medium]}]}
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
  size: medium
  kind: monstrosity
  skills: "perception:5,stealth:4"
  multiattack: "Bite,Bite"
  parts:
    - {name: Bite, attack: 4, damage: "1d6+2[piercing]", save: con, dc: 12, then: {give: diseased, with: poisoned}, unplayed: what the disease does each day}
    - {name: Two-Headed, feature: yes}
- name: Deep Gnome (Svirfneblin)
  spell-dc: 11
  caster: int
  hp: 16
  ac: 15
  challenge: 1/2
  str: 15
  dex: 14
  con: 14
  int: 12
  wis: 10
  cha: 9
  size: small
  kind: humanoid
  skills: "investigation:3,perception:2,stealth:4"
  spell-attack: 3
  unplayed: Stone Camouflage
  parts:
    - {name: War Pick, attack: 4, damage: "1d8+2[piercing]"}
    - {name: Poisoned Dart, attack: 4, ranged: yes, damage: "1d4+2[piercing]", save: con, dc: 12, inflicts: poisoned, rounds: 10, repeat: yes}
    - {name: Gnome Cunning, feature: Gnome Cunning (monster)}
    - {name: Nondetection, spell: yes, slot: no}
    - {name: Blindness/Deafness, spell: yes, slot: no, uses: 1, per: long}
    - {name: Blur, spell: yes, slot: no, uses: 1, per: long}
    - {name: Disguise Self, spell: yes, slot: no, uses: 1, per: long}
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
  size: medium
  kind: beast
  parts:
    - {name: Bite, attack: 2, damage: "1d4[piercing]"}
- name: Deva
  spell-dc: 17
  caster: cha
  hp: 136
  ac: 17
  challenge: 10
  str: 18
  dex: 18
  con: 18
  int: 17
  wis: 20
  cha: 20
  wis-save: 9
  cha-save: 9
  size: medium
  kind: celestial
  skills: "insight:9,perception:9"
  resist: "radiant,nonmagical"
  immune: "charmed,exhaustion,frightened"
  traits: magic-resistance
  multiattack: "Mace,Mace"
  spell-attack: 9
  parts:
    - {name: Mace, attack: 8, damage: "1d6+4[bludgeoning]+4d8[radiant]", magical: yes}
    - {name: Healing Touch, heal: 4d8+2, uses: 3, per: long, magical: yes, cures: "cursed,diseased,poisoned,blinded,deafened"}
    - {name: Detect Evil and Good, spell: yes, slot: no}
    - {name: Commune, spell: yes, slot: no, uses: 1, per: long}
    - {name: Raise Dead, spell: yes, slot: no, uses: 1, per: long}
    - {name: Change Shape, self: yes, do: {transform: transformed, hits: own, keeps: [int, wis, cha], kinds: [humanoid, beast], challenge: target}}
- name: Dire Wolf
  hp: 37
  ac: 14
  challenge: 1
  str: 17
  dex: 15
  con: 15
  int: 3
  wis: 12
  cha: 7
  size: large
  kind: beast
  skills: "perception:3,stealth:4"
  unplayed: Keen Hearing and Smell
  parts:
    - {name: Bite, attack: 5, damage: "2d6+3[piercing]", save: str, dc: 13, inflicts: prone}
    - {name: Pack Tactics, feature: yes}
- name: Djinni
  spell-dc: 17
  spell-attack: 9
  caster: cha
  hp: 161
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
  cha-save: 9
  size: large
  kind: elemental
  immune: "lightning,thunder"
  multiattack: "Scimitar,Scimitar,Scimitar"
  unplayed: Elemental Demise
  parts:
    - {name: Scimitar, attack: 9, damage: "2d6+5[slashing]+1d6[lightning]"}
    - {name: Scimitar (thunder), attack: 9, damage: "2d6+5[slashing]+1d6[thunder]"}
    - {name: Create Whirlwind, magical: yes, dc: 18, concentration: yes, area: {has: {on: enter, do: {save: str, fail: {give: restrained, escape: 18}}}}, do: {save: str, fail: {give: restrained, escape: 18}}}
    - {name: Detect Evil and Good, spell: yes, slot: no}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Thunderwave, spell: yes, slot: no}
    - {name: Create Food and Water, spell: yes, slot: no, uses: 3, per: long}
    - {name: Tongues, spell: yes, slot: no, uses: 3, per: long}
    - {name: Wind Walk, spell: yes, slot: no, uses: 3, per: long}
    - {name: Conjure Elemental, spell: yes, slot: no, uses: 1, per: long}
    - {name: Creation, spell: yes, slot: no, uses: 1, per: long}
    - {name: Gaseous Form, spell: yes, slot: no, uses: 1, per: long}
    - {name: Invisibility, spell: yes, slot: no, uses: 1, per: long}
    - {name: Major Image, spell: yes, slot: no, uses: 1, per: long}
    - {name: Plane Shift, spell: yes, slot: no, uses: 1, per: long}
- name: Doppelganger
  hp: 52
  ac: 14
  challenge: 3
  str: 11
  dex: 18
  con: 14
  int: 11
  wis: 12
  cha: 14
  size: medium
  kind: "monstrosity,shapechanger"
  skills: "deception:6,insight:3"
  immune: charmed
  multiattack: "Slam,Slam"
  unplayed: "Read Thoughts,Shapechanger"
  parts:
    - {name: Slam, attack: 6, damage: "1d6+4[bludgeoning]"}
    - {name: Ambusher, feature: yes}
    - {name: Surprise Attack, feature: yes, damage: 3d6}
- name: Draft Horse
  hp: 19
  ac: 10
  challenge: 1/4
  str: 18
  dex: 10
  con: 12
  int: 2
  wis: 11
  cha: 7
  size: large
  kind: beast
  parts:
    - {name: Hooves, attack: 6, damage: "2d4+4[bludgeoning]"}
- name: Dragon Turtle
  hp: 341
  ac: 20
  challenge: 17
  str: 25
  dex: 10
  con: 20
  int: 10
  wis: 12
  cha: 12
  dex-save: 6
  con-save: 11
  wis-save: 7
  size: gargantuan
  kind: dragon
  resist: fire
  multiattack: "Bite,Claw,Claw"
  unplayed: Amphibious
  parts:
    - {name: Bite, attack: 13, damage: "3d12+7[piercing]"}
    - {name: Claw, attack: 13, damage: "2d8+7[slashing]"}
    - {name: Tail, attack: 13, damage: "3d12+7[bludgeoning]", save: str, dc: 20, pushes: 10, inflicts: prone}
    - {name: Steam Breath, save: con, dc: 18, damage: "15d6[fire]", half: yes, recharge: 5}
- name: Dretch
  hp: 18
  ac: 11
  challenge: 1/4
  str: 11
  dex: 11
  con: 12
  int: 5
  wis: 8
  cha: 3
  size: small
  kind: fiend
  resist: "cold,fire,lightning"
  immune: "poison,poisoned"
  multiattack: "Bite,Claws"
  parts:
    - {name: Bite, attack: 2, damage: "1d6[piercing]"}
    - {name: Claws, attack: 2, damage: "2d4[slashing]"}
    - {name: Fetid Cloud, dc: 11, uses: 1, per: long, lasts: 1 minute, area: {has: {on: turn-start, do: {save: con, fail: {give: poisoned, lasts: start, cannot: react}}}}, unplayed: the limits on a turn}
- name: Drider
  spell-dc: 13
  caster: wis
  hp: 123
  ac: 19
  challenge: 6
  str: 16
  dex: 16
  con: 18
  int: 13
  wis: 14
  cha: 12
  size: large
  kind: monstrosity
  skills: "perception:5,stealth:9"
  multiattack: "Longsword,Longsword,Longsword"
  spell-attack: 5
  unplayed: "Spider Climb,Web Walker"
  parts:
    - {name: Bite, attack: 6, damage: "1d4[piercing]+2d8[poison]"}
    - {name: Longsword, attack: 6, damage: "1d8+3[slashing]", two-handed-damage: "1d10+3[slashing]"}
    - {name: Longsword (two hands), attack: 6, damage: "1d10+3[slashing]"}
    - {name: Longbow, attack: 6, ranged: yes, damage: "1d8+3[piercing]+1d8[poison]"}
    - {name: Fey Ancestry, feature: Fey Ancestry (monster)}
    - {name: Dancing Lights, spell: yes, slot: no}
    - {name: Darkness, spell: yes, slot: no, uses: 1, per: long}
    - {name: Faerie Fire, spell: yes, slot: no, uses: 1, per: long}
    - {name: Sunlight Sensitivity, feature: yes}
- name: Drow
  spell-dc: 11
  caster: cha
  hp: 13
  ac: 15
  challenge: 1/4
  str: 10
  dex: 14
  con: 10
  int: 11
  wis: 11
  cha: 12
  size: medium
  kind: "humanoid,elf"
  skills: "perception:2,stealth:4"
  spell-attack: 3
  parts:
    - {name: Shortsword, attack: 4, damage: "1d6+2[piercing]"}
    - {name: Hand Crossbow, attack: 4, ranged: yes, damage: "1d6+2[piercing]", save: con, dc: 13, inflicts: poisoned, rounds: 600, margin: 5, worse: unconscious}
    - {name: Fey Ancestry, feature: Fey Ancestry (monster)}
    - {name: Dancing Lights, spell: yes, slot: no}
    - {name: Darkness, spell: yes, slot: no, uses: 1, per: long}
    - {name: Faerie Fire, spell: yes, slot: no, uses: 1, per: long}
    - {name: Sunlight Sensitivity, feature: yes}
- name: Druid
  hp: 27
  ac: 11
  challenge: 2
  str: 10
  dex: 12
  con: 13
  int: 12
  wis: 15
  cha: 11
  size: medium
  kind: humanoid
  skills: "medicine:4,nature:3,perception:4"
  level: 4
  spell-dc: 12
  spell-attack: 4
  caster: wis
  slots: "4,3"
  spells: "Druidcraft,Produce Flame,Shillelagh,Entangle,Longstrider,Speak with Animals,Thunderwave,Animal Messenger,Barkskin"
  parts:
    - {name: Quarterstaff, attack: 2, damage: "1d6[bludgeoning]", two-handed-damage: "1d8[bludgeoning]"}
    - {name: Quarterstaff (two hands), attack: 2, damage: "1d8[bludgeoning]"}
    - {name: Quarterstaff (shillelagh), attack: 4, damage: "1d8+2[bludgeoning]", magical: yes}
- name: Dryad
  spell-dc: 14
  caster: cha
  hp: 22
  ac: 11
  challenge: 1
  str: 10
  dex: 12
  con: 11
  int: 14
  wis: 15
  cha: 18
  size: medium
  kind: fey
  skills: "perception:4,stealth:5"
  traits: magic-resistance
  spell-attack: 6
  unplayed: "Speak with Beasts and Plants,Tree Stride"
  parts:
    - {name: Club, attack: 2, damage: "1d4[bludgeoning]"}
    - {name: Club (shillelagh), attack: 6, damage: "1d8+4[bludgeoning]", magical: yes}
    - {name: Fey Charm, dc: 14, magical: yes, when: target humanoid or target beast, do: {save: wis, once: yes, fail: {give: charmed, lasts: 1 day, held: yes, has: {on: damaged, when: other giver-ally, do: {save: wis, success: end}}}}}
    - {name: Druidcraft, spell: yes, slot: no}
    - {name: Entangle, spell: yes, slot: no, uses: 3, per: long}
    - {name: Goodberry, spell: yes, slot: no, uses: 3, per: long}
    - {name: Barkskin, spell: yes, slot: no, uses: 1, per: long}
    - {name: Pass Without Trace, spell: yes, slot: no, uses: 1, per: long}
    - {name: Shillelagh, spell: yes, slot: no, uses: 1, per: long}
- name: Duergar
  hp: 26
  ac: 16
  challenge: 1
  str: 14
  dex: 11
  con: 14
  int: 11
  wis: 10
  cha: 9
  size: medium
  kind: humanoid
  resist: poison
  parts:
    - {name: Enlarge, uses: 1, per: short, magical: yes, self: yes, do: [{end: invisible}, {give: enlarged, lasts: 1 minute, size-change: 1, advantage: [str-check, str-save], has: {on: hit, when: move War Pick or move Javelin, do: {damage: weapon-die}}}]}
    - {name: War Pick, attack: 4, damage: "1d8+2[piercing]"}
    - {name: War Pick (enlarged), attack: 4, damage: "2d8+2[piercing]"}
    - {name: Javelin, attack: 4, properties: thrown, damage: "1d6+2[piercing]"}
    - {name: Javelin (enlarged), attack: 4, properties: thrown, damage: "2d6+2[piercing]"}
    - {name: Invisibility, inflicts: invisible, concentration: yes, ends: "attack,cast", self: yes, uses: 1, per: short, rounds: 600}
    - {name: Duergar Resilience, feature: yes}
    - {name: Sunlight Sensitivity, feature: yes}
- name: Dust Mephit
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
  size: small
  kind: elemental
  skills: "perception:2,stealth:4"
  immune: "poison,poisoned"
  vulnerable: fire
  spell-dc: 10
  spell-attack: 2
  parts:
    - {name: Claws, attack: 4, damage: "1d4+2[slashing]"}
    - {name: Blinding Breath, save: dex, dc: 10, inflicts: blinded, rounds: 10, repeat: yes, recharge: 6}
    - {name: Death Burst, feature: yes, save: con, dc: 10, inflicts: blinded, rounds: 10, repeat: yes}
    - {name: Sleep, spell: yes, slot: no}
- name: Eagle
  hp: 3
  ac: 12
  challenge: 0
  str: 6
  dex: 15
  con: 10
  int: 2
  wis: 14
  cha: 7
  size: small
  kind: beast
  skills: "perception:4"
  unplayed: Keen Sight
  parts:
    - {name: Talons, attack: 4, damage: "1d4+2[slashing]"}
- name: Earth Elemental
  hp: 126
  ac: 17
  challenge: 5
  str: 20
  dex: 8
  con: 20
  int: 5
  wis: 10
  cha: 5
  size: large
  kind: elemental
  resist: nonmagical
  immune: "poison,exhaustion,paralyzed,petrified,poisoned,unconscious"
  vulnerable: thunder
  multiattack: "Slam,Slam"
  unplayed: "Earth Glide,Siege Monster"
  parts:
    - {name: Slam, attack: 8, damage: "2d8+5[bludgeoning]"}
- name: Efreeti
  spell-dc: 15
  spell-attack: 7
  caster: cha
  hp: 200
  ac: 17
  challenge: 11
  str: 22
  dex: 12
  con: 24
  int: 16
  wis: 15
  cha: 16
  int-save: 7
  wis-save: 6
  cha-save: 7
  size: large
  kind: elemental
  immune: fire
  multiattack: "Scimitar,Scimitar"
  unplayed: Elemental Demise
  parts:
    - {name: Scimitar, attack: 10, damage: "2d6+6[slashing]+2d6[fire]"}
    - {name: Hurl Flame, attack: 7, ranged: yes, magical: yes, damage: "5d6[fire]"}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Enlarge/Reduce, spell: yes, slot: no, uses: 3, per: long}
    - {name: Tongues, spell: yes, slot: no, uses: 3, per: long}
    - {name: Conjure Elemental, spell: yes, slot: no, uses: 1, per: long}
    - {name: Gaseous Form, spell: yes, slot: no, uses: 1, per: long}
    - {name: Invisibility, spell: yes, slot: no, uses: 1, per: long}
    - {name: Major Image, spell: yes, slot: no, uses: 1, per: long}
    - {name: Plane Shift, spell: yes, slot: no, uses: 1, per: long}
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
  size: huge
  kind: beast
  parts:
    - {name: Gore, attack: 8, damage: "3d8+6[piercing]"}
    - {name: Stomp, attack: 8, when: target is prone, damage: "3d10+6[bludgeoning]"}
    - {name: Trampling Charge, feature: yes, save: str, dc: 12, inflicts: prone, when: move Gore}
- name: Elk
  hp: 13
  ac: 10
  challenge: 1/4
  str: 16
  dex: 10
  con: 12
  int: 2
  wis: 10
  cha: 6
  size: large
  kind: beast
  parts:
    - {name: Ram, attack: 5, damage: "1d6+3[bludgeoning]"}
    - {name: Hooves, attack: 5, when: target is prone, damage: "2d4+3[bludgeoning]"}
    - {name: Charge, feature: yes, damage: 2d6, save: str, dc: 13, inflicts: prone, when: move Ram}
- name: Erinyes
  hp: 153
  ac: 18
  challenge: 12
  str: 18
  dex: 16
  con: 18
  int: 14
  wis: 14
  cha: 18
  dex-save: 7
  con-save: 8
  wis-save: 6
  cha-save: 8
  size: medium
  kind: fiend
  resist: "cold,nonsilvered"
  immune: "fire,poison,poisoned"
  traits: magic-resistance
  multiattack: "Longsword,Longsword,Longsword"
  parts:
    - {name: Longsword, attack: 8, damage: "1d8+4[slashing]+3d8[poison]", two-handed-damage: "1d10+4[slashing]+3d8[poison]", magical: yes}
    - {name: Longsword (two hands), attack: 8, damage: "1d10+4[slashing]+3d8[poison]", magical: yes}
    - {name: Longbow, attack: 7, ranged: yes, damage: "1d8+3[piercing]+3d8[poison]", save: con, dc: 14, inflicts: poisoned, magical: yes}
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
  size: medium
  kind: monstrosity
  skills: "perception:3,stealth:4,survival:3"
  multiattack: "Bite,Claws"
  unplayed: "Spider Climb,Web Sense,Web Walker"
  parts:
    - {name: Bite, attack: 4, damage: "1d8+2[piercing]+1d8[poison]", save: con, dc: 11, inflicts: poisoned, rounds: 10, repeat: yes}
    - {name: Claws, attack: 4, damage: "2d4+2[slashing]"}
    - {name: Web, attack: 4, ranged: yes, up-to: large, inflicts: restrained, escape: 11, recharge: 5}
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
  size: large
  kind: giant
  skills: "perception:4"
  multiattack: "Battleaxe,Morningstar"
  unplayed: Wakeful
  parts:
    - {name: Battleaxe, attack: 7, damage: "2d8+5[slashing]"}
    - {name: Morningstar, attack: 7, damage: "2d8+5[piercing]"}
    - {name: Two Heads, feature: yes}
- name: Fire Elemental
  hp: 102
  ac: 13
  challenge: 5
  str: 10
  dex: 17
  con: 16
  int: 6
  wis: 10
  cha: 7
  size: large
  kind: elemental
  resist: nonmagical
  immune: "fire,poison,exhaustion,grappled,paralyzed,petrified,poisoned,prone,restrained,unconscious"
  multiattack: "Touch,Touch"
  unplayed: "Illumination,Water Susceptibility"
  parts:
    - {name: Touch, attack: 6, damage: "2d6+3[fire]", inflicts: burning, bite: 1d10, bite-type: fire}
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
  dex-save: 3
  con-save: 10
  cha-save: 5
  size: huge
  kind: giant
  skills: "athletics:11,perception:6"
  immune: fire
  multiattack: "Greatsword,Greatsword"
  parts:
    - {name: Greatsword, attack: 11, damage: "6d6+7[slashing]"}
    - {name: Rock, attack: 11, ranged: yes, damage: "4d10+7[bludgeoning]"}
- name: Flesh Golem
  hp: 93
  ac: 9
  challenge: 5
  str: 19
  dex: 9
  con: 18
  int: 6
  wis: 10
  cha: 5
  size: medium
  kind: construct
  immune: "lightning,poison,nonadamantine,charmed,exhaustion,frightened,paralyzed,petrified,poisoned"
  traits: magic-resistance
  multiattack: "Slam,Slam"
  parts:
    - {name: Slam, attack: 7, damage: "2d8+4[bludgeoning]", magical: yes}
    - {name: Berserk, feature: yes, threshold: 40}
    - {name: Aversion of Fire, feature: yes}
    - {name: Immutable Form, feature: yes}
    - {name: Lightning Absorption, feature: yes}
- name: Flying Snake
  hp: 5
  ac: 14
  challenge: 1/8
  str: 4
  dex: 18
  con: 11
  int: 2
  wis: 12
  cha: 5
  size: tiny
  kind: beast
  unplayed: Flyby
  parts:
    - {name: Bite, attack: 6, damage: "1[piercing]+3d4[poison]"}
- name: Flying Sword
  hp: 17
  ac: 17
  challenge: 1/4
  str: 12
  dex: 15
  con: 11
  int: 1
  wis: 5
  cha: 1
  dex-save: 4
  size: small
  kind: construct
  immune: "poison,psychic,blinded,charmed,frightened,paralyzed,petrified,poisoned"
  unplayed: "Antimagic Susceptibility,False Appearance"
  parts:
    - {name: Longsword, attack: 3, damage: "1d8+1[slashing]"}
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
  size: tiny
  kind: beast
  skills: "perception:1,stealth:3"
  unplayed: "Amphibious,Standing Leap"
- name: Frost Giant
  hp: 138
  ac: 15
  challenge: 8
  str: 23
  dex: 9
  con: 21
  int: 9
  wis: 10
  cha: 12
  con-save: 8
  wis-save: 3
  cha-save: 4
  size: huge
  kind: giant
  skills: "athletics:9,perception:3"
  immune: cold
  multiattack: "Greataxe,Greataxe"
  parts:
    - {name: Greataxe, attack: 9, damage: "3d12+6[slashing]"}
    - {name: Rock, attack: 9, ranged: yes, damage: "4d10+6[bludgeoning]"}
- name: Gargoyle
  hp: 52
  ac: 15
  challenge: 2
  str: 15
  dex: 11
  con: 16
  int: 6
  wis: 11
  cha: 7
  size: medium
  kind: elemental
  resist: nonadamantine
  immune: "poison,exhaustion,petrified,poisoned"
  multiattack: "Bite,Claws"
  unplayed: False Appearance
  parts:
    - {name: Bite, attack: 4, damage: "1d6+2[piercing]"}
    - {name: Claws, attack: 4, damage: "1d6+2[slashing]"}
- name: Gelatinous Cube
  hp: 84
  ac: 6
  challenge: 2
  str: 14
  dex: 3
  con: 20
  int: 1
  wis: 6
  cha: 1
  size: large
  kind: ooze
  immune: "blinded,charmed,deafened,exhaustion,frightened,prone"
  unplayed: "Ooze Cube,Transparent"
  parts:
    - {name: Pseudopod, attack: 4, damage: "3d6[acid]"}
    - {name: Engulf, save: dex, dc: 12, damage: 3d6 acid, up-to: large, then: {give: engulfed, with: restrained, held: yes, escape: 12}, has: {on: turn-start, when: holding > 0, do: {holding: {damage: 6d6 acid}}}}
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
  size: medium
  kind: undead
  resist: necrotic
  immune: "poison,poisoned,charmed,exhaustion"
  parts:
    - {name: Bite, attack: 3, damage: "2d8+3[piercing]"}
    - {name: Claws, attack: 5, damage: "2d6+3[slashing]", spares: undead, save: con, dc: 10, inflicts: paralyzed, rounds: 10, repeat: yes}
    - {name: Stench, feature: yes, save: con, dc: 10, inflicts: poisoned, until: start, once: save}
    - {name: Turn Defiance, feature: yes}
- name: Ghost
  hp: 45
  ac: 11
  challenge: 4
  str: 7
  dex: 13
  con: 10
  int: 10
  wis: 12
  cha: 17
  size: medium
  kind: undead
  resist: "acid,fire,lightning,thunder,nonmagical"
  immune: "cold,necrotic,poison,charmed,exhaustion,frightened,grappled,paralyzed,petrified,poisoned,prone,restrained"
  unplayed: "Etherealness,Ethereal Sight,Incorporeal Movement"
  parts:
    - {name: Withering Touch, attack: 5, damage: "4d6+3[necrotic]"}
    - {name: Horrifying Visage, spares: undead, save: wis, dc: 13, inflicts: frightened, rounds: 10, repeat: yes, once: yes, unplayed: ageing}
    - {name: Possession, dc: 13, recharge: 6, when: target humanoid, do: {save: cha, once: yes, fail: {give: possessed, with: incapacitated, held: yes, once: yes, has: {on: dropping, do: end}}}, unplayed: the ghost's use of the body}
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
  size: medium
  kind: undead
  immune: "poison,poisoned,charmed,exhaustion"
  parts:
    - {name: Bite, attack: 2, damage: "2d6+2[piercing]"}
    - {name: Claws, attack: 4, damage: "2d4+2[slashing]", spares: "elf,undead", save: con, dc: 10, inflicts: paralyzed, rounds: 10, repeat: yes}
- name: Giant Ape
  hp: 157
  ac: 12
  challenge: 7
  str: 23
  dex: 14
  con: 18
  int: 7
  wis: 12
  cha: 7
  size: huge
  kind: beast
  skills: "athletics:9,perception:4"
  multiattack: "Fist,Fist"
  parts:
    - {name: Fist, attack: 9, damage: "3d10+6[bludgeoning]"}
    - {name: Rock, attack: 9, ranged: yes, damage: "7d6+6[bludgeoning]"}
- name: Giant Badger
  hp: 13
  ac: 10
  challenge: 1/4
  str: 13
  dex: 10
  con: 15
  int: 2
  wis: 12
  cha: 5
  size: medium
  kind: beast
  multiattack: "Bite,Claws"
  unplayed: Keen Smell
  parts:
    - {name: Bite, attack: 3, damage: "1d6+1[piercing]"}
    - {name: Claws, attack: 3, damage: "2d4+1[slashing]"}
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
  size: large
  kind: beast
  unplayed: "Echolocation,Keen Hearing"
  parts:
    - {name: Bite, attack: 4, damage: "1d6+2[piercing]"}
- name: Giant Boar
  hp: 42
  ac: 12
  challenge: 2
  str: 17
  dex: 10
  con: 16
  int: 2
  wis: 7
  cha: 5
  size: large
  kind: beast
  parts:
    - {name: Tusk, attack: 5, damage: "2d6+3[slashing]"}
    - {name: Charge, feature: yes, damage: 2d6 slashing, save: str, dc: 13, inflicts: prone, when: move Tusk}
    - {name: Relentless, feature: yes, threshold: 10, uses: 1, per: short}
- name: Giant Centipede
  hp: 4
  ac: 13
  challenge: 1/4
  str: 5
  dex: 14
  con: 12
  int: 1
  wis: 7
  cha: 3
  size: small
  kind: beast
  parts:
    - {name: Bite, attack: 4, damage: "1d4+2[piercing]", save: con, dc: 11, save-damage: "3d6[poison]", subdues: yes}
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
  size: huge
  kind: beast
  skills: "perception:2"
  parts:
    - {name: Bite, attack: 6, damage: "2d6+4[piercing]"}
    - {name: Constrict, attack: 6, damage: "2d8+4[bludgeoning]", inflicts: "grappled,restrained", escape: 16, holds: 1}
- name: Giant Crab
  hp: 13
  ac: 15
  challenge: 1/8
  str: 13
  dex: 15
  con: 11
  int: 1
  wis: 9
  cha: 3
  size: medium
  kind: beast
  skills: "stealth:4"
  unplayed: Amphibious
  parts:
    - {name: Claw, attack: 3, damage: "1d6+1[bludgeoning]", inflicts: grappled, escape: 11, grapples: 2}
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
  size: huge
  kind: beast
  skills: "stealth:5"
  multiattack: "Bite,Tail"
  unplayed: Hold Breath
  parts:
    - {name: Bite, attack: 8, damage: "3d10+5[piercing]", inflicts: "grappled,restrained", escape: 16, holds: 1}
    - {name: Tail, attack: 8, damage: "2d8+5[bludgeoning]", save: str, dc: 16, inflicts: prone}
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
  size: large
  kind: beast
  skills: "perception:4"
  multiattack: "Beak,Talons"
  unplayed: Keen Sight
  parts:
    - {name: Beak, attack: 5, damage: "1d6+3[piercing]"}
    - {name: Talons, attack: 5, damage: "2d6+3[slashing]"}
- name: Giant Elk
  hp: 42
  ac: 14
  challenge: 2
  str: 19
  dex: 16
  con: 14
  int: 7
  wis: 14
  cha: 10
  size: huge
  kind: beast
  skills: "perception:4"
  parts:
    - {name: Ram, attack: 6, damage: "2d6+4[bludgeoning]"}
    - {name: Hooves, attack: 6, when: target is prone, damage: "4d8+4[bludgeoning]"}
    - {name: Charge, feature: yes, damage: 2d6, save: str, dc: 14, inflicts: prone, when: move Ram}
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
  size: small
  kind: beast
  unplayed: Illumination
  parts:
    - {name: Bite, attack: 1, damage: "1d6-1[slashing]"}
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
  size: medium
  kind: beast
  skills: "perception:2,stealth:3"
  unplayed: "Amphibious,Standing Leap"
  parts:
    - {name: Bite, attack: 3, damage: "1d6+1[piercing]", inflicts: "grappled,restrained", escape: 11, holds: 1}
    - {name: Swallow, attack: 3, damage: 1d6+1 piercing, up-to: small, when: target held, holds: 1, then: [{end: grappled}, {give: swallowed, with: [blinded, restrained], held: yes}]}
    - {name: Digestion, feature: yes, damage: 2d4 acid}
- name: Giant Goat
  hp: 19
  ac: 11
  challenge: 1/2
  str: 17
  dex: 11
  con: 12
  int: 3
  wis: 12
  cha: 6
  size: large
  kind: beast
  parts:
    - {name: Ram, attack: 5, damage: "2d4+3[bludgeoning]"}
    - {name: Charge, feature: yes, damage: 2d4 bludgeoning, save: str, dc: 13, inflicts: prone, when: move Ram}
    - {name: Sure-Footed, feature: yes}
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
  size: large
  kind: beast
  skills: "perception:3"
  parts:
    - {name: Bite, attack: 5, damage: "2d6+3[piercing]"}
    - {name: Rampage, takes: bonus, do: {use: Bite}}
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
  size: large
  kind: beast
  parts:
    - {name: Bite, attack: 4, damage: "1d8+2[piercing]"}
- name: Giant Octopus
  hp: 52
  ac: 11
  challenge: 1
  str: 17
  dex: 13
  con: 13
  int: 4
  wis: 10
  cha: 4
  size: large
  kind: beast
  skills: "perception:4,stealth:5"
  unplayed: "Hold Breath,Underwater Camouflage,Water Breathing"
  parts:
    - {name: Tentacles, attack: 5, damage: "2d6+3[bludgeoning]", inflicts: "grappled,restrained", escape: 16, holds: 1}
    - {name: Ink Cloud, uses: 1, per: short, unplayed: its effect}
- name: Giant Owl
  hp: 19
  ac: 12
  challenge: 1/4
  str: 13
  dex: 15
  con: 12
  int: 8
  wis: 13
  cha: 10
  size: large
  kind: beast
  skills: "perception:5,stealth:4"
  unplayed: "Flyby,Keen Hearing and Sight"
  parts:
    - {name: Talons, attack: 3, damage: "2d6+1[slashing]"}
- name: Giant Poisonous Snake
  hp: 11
  ac: 14
  challenge: 1/4
  str: 10
  dex: 18
  con: 13
  int: 2
  wis: 10
  cha: 3
  size: medium
  kind: beast
  skills: "perception:2"
  parts:
    - {name: Bite, attack: 6, damage: "1d4+4[piercing]", save: con, dc: 11, save-damage: "3d6[poison]", half: yes}
- name: Giant Rat
  hp: 7
  ac: 12
  challenge: 1/8
  str: 7
  dex: 15
  con: 11
  int: 2
  wis: 10
  cha: 4
  size: small
  kind: beast
  unplayed: Keen Smell
  parts:
    - {name: Bite, attack: 4, damage: "1d4+2[piercing]"}
    - {name: Pack Tactics, feature: yes}
- name: Giant Rat (Diseased)
  hp: 7
  ac: 12
  challenge: 1/8
  str: 7
  dex: 15
  con: 11
  int: 2
  wis: 10
  cha: 4
  size: small
  kind: beast
  unplayed: Keen Smell
  parts:
    - {name: Bite, attack: 4, damage: "1d4+2[piercing]", save: con, dc: 10, then: {give: diseased, has: {on: being-healed, when: not magical, do: cancel}}, unplayed: what the disease does each day}
    - {name: Pack Tactics, feature: yes}
- name: Giant Scorpion
  hp: 52
  ac: 15
  challenge: 3
  str: 15
  dex: 13
  con: 15
  int: 1
  wis: 9
  cha: 3
  size: large
  kind: beast
  multiattack: "Claw,Claw,Sting"
  parts:
    - {name: Claw, attack: 4, damage: "1d8+2[bludgeoning]", inflicts: grappled, escape: 12, grapples: 2}
    - {name: Sting, attack: 4, damage: "1d10+2[piercing]", save: con, dc: 12, save-damage: "4d10[poison]", half: yes}
- name: Giant Sea Horse
  hp: 16
  ac: 13
  challenge: 1/2
  str: 12
  dex: 15
  con: 11
  int: 2
  wis: 12
  cha: 5
  size: large
  kind: beast
  unplayed: Water Breathing
  parts:
    - {name: Ram, attack: 3, damage: "1d6+1[bludgeoning]"}
    - {name: Charge, feature: yes, damage: 2d6 bludgeoning, save: str, dc: 11, inflicts: prone, when: move Ram}
- name: Giant Shark
  hp: 126
  ac: 13
  challenge: 5
  str: 23
  dex: 11
  con: 21
  int: 1
  wis: 10
  cha: 5
  size: huge
  kind: beast
  skills: "perception:3"
  unplayed: Water Breathing
  parts:
    - {name: Bite, attack: 9, damage: "3d10+6[piercing]"}
    - {name: Blood Frenzy, feature: yes}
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
  size: large
  kind: beast
  skills: "stealth:7"
  unplayed: "Spider Climb,Web Sense,Web Walker"
  parts:
    - {name: Bite, attack: 5, damage: "1d8+3[piercing]", save: con, dc: 11, save-damage: "2d8[poison]", half: yes, subdues: yes}
    - {name: Web, attack: 5, ranged: yes, inflicts: restrained, escape: 12, recharge: 5}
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
  size: large
  kind: beast
  unplayed: "Amphibious,Standing Leap"
  parts:
    - {name: Bite, attack: 4, damage: "1d10+2[piercing]+1d10[poison]", inflicts: "grappled,restrained", escape: 13, holds: 1}
    - {name: Swallow, attack: 4, damage: 1d10+2 piercing + 1d10 poison, up-to: medium, when: target held, holds: 1, then: [{end: grappled}, {give: swallowed, with: [blinded, restrained], held: yes}]}
    - {name: Digestion, feature: yes, damage: 3d6 acid}
- name: Giant Vulture
  hp: 22
  ac: 10
  challenge: 1
  str: 15
  dex: 10
  con: 15
  int: 6
  wis: 12
  cha: 7
  size: large
  kind: beast
  skills: "perception:3"
  multiattack: "Beak,Talons"
  unplayed: Keen Sight and Smell
  parts:
    - {name: Beak, attack: 4, damage: "2d4+2[piercing]"}
    - {name: Talons, attack: 4, damage: "2d6+2[slashing]"}
    - {name: Pack Tactics, feature: yes}
- name: Giant Wasp
  hp: 13
  ac: 12
  challenge: 1/2
  str: 10
  dex: 14
  con: 10
  int: 1
  wis: 10
  cha: 3
  size: medium
  kind: beast
  parts:
    - {name: Sting, attack: 4, damage: "1d6+2[piercing]", save: con, dc: 11, save-damage: "3d6[poison]", half: yes, subdues: yes}
- name: Giant Weasel
  hp: 9
  ac: 13
  challenge: 1/8
  str: 11
  dex: 16
  con: 10
  int: 4
  wis: 12
  cha: 5
  size: medium
  kind: beast
  skills: "perception:3,stealth:5"
  unplayed: Keen Hearing and Smell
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
  size: medium
  kind: beast
  skills: "perception:3,stealth:7"
  unplayed: "Spider Climb,Web Sense,Web Walker"
  parts:
    - {name: Bite, attack: 3, damage: "1d6+1[piercing]", save: con, dc: 11, save-damage: "2d6[poison]", half: yes, subdues: yes}
- name: Gibbering Mouther
  hp: 67
  ac: 9
  challenge: 2
  str: 10
  dex: 8
  con: 16
  int: 3
  wis: 10
  cha: 6
  size: medium
  kind: aberration
  immune: prone
  multiattack: "Bites,Blinding Spittle"
  unplayed: Aberrant Ground
  parts:
    - {name: Bites, attack: 2, damage: "5d6[piercing]", up-to: medium, save: str, dc: 10, inflicts: prone}
    - {name: Blinding Spittle, save: dex, dc: 13, inflicts: blinded, until: giver-end, recharge: 5}
    - {name: Gibbering, feature: yes, dc: 10}
- name: Glabrezu
  spell-dc: 16
  caster: int
  hp: 157
  ac: 17
  challenge: 9
  str: 20
  dex: 15
  con: 21
  int: 19
  wis: 17
  cha: 16
  str-save: 9
  con-save: 9
  wis-save: 7
  cha-save: 7
  size: large
  kind: fiend
  resist: "cold,fire,lightning,nonmagical"
  immune: "poison,poisoned"
  traits: magic-resistance
  multiattack: "Pincer,Pincer,Fist,Fist"
  spell-attack: 8
  parts:
    - {name: Pincer, attack: 9, damage: "2d10+5[bludgeoning]", up-to: medium, inflicts: grappled, escape: 15, grapples: 2}
    - {name: Fist, attack: 9, damage: "2d4+2[bludgeoning]"}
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
  str-save: 7
  dex-save: 5
  con-save: 6
  size: medium
  kind: humanoid
  skills: "athletics:10,intimidation:5"
  multiattack: "Spear,Spear,Spear"
  parts:
    - {name: Spear, attack: 7, properties: thrown, damage: "2d6+4[piercing]", two-handed-damage: "2d8+4[piercing]"}
    - {name: Spear (two hands), attack: 7, properties: thrown, damage: "2d8+4[piercing]"}
    - {name: Shield Bash, attack: 7, damage: "2d4+4[bludgeoning]", up-to: medium, save: str, dc: 15, inflicts: prone}
    - {name: Brave, feature: Brave (monster)}
    - {name: Parry, feature: yes, ac-bonus: 3}
- name: Gnoll
  hp: 22
  ac: 15
  challenge: 1/2
  str: 14
  dex: 12
  con: 11
  int: 6
  wis: 10
  cha: 7
  size: medium
  kind: humanoid
  parts:
    - {name: Bite, attack: 4, damage: "1d4+2[piercing]"}
    - {name: Spear, attack: 4, properties: thrown, damage: "1d6+2[piercing]", two-handed-damage: "1d8+2[piercing]"}
    - {name: Spear (two hands), attack: 4, properties: thrown, damage: "1d8+2[piercing]"}
    - {name: Longbow, attack: 3, ranged: yes, damage: "1d8+1[piercing]"}
    - {name: Rampage, takes: bonus, do: {use: Bite}}
- name: Goat
  hp: 4
  ac: 10
  challenge: 0
  str: 12
  dex: 10
  con: 11
  int: 2
  wis: 10
  cha: 5
  size: medium
  kind: beast
  parts:
    - {name: Ram, attack: 3, damage: "1d4+1[bludgeoning]"}
    - {name: Charge, feature: yes, damage: 1d4 bludgeoning, save: str, dc: 10, inflicts: prone, when: move Ram}
    - {name: Sure-Footed, feature: yes}
- name: Goblin
  hp: 7
  ac: 15
  challenge: 1/4
  str: 8
  dex: 14
  con: 10
  int: 10
  wis: 8
  cha: 8
  size: small
  kind: humanoid
  skills: "stealth:6"
  unplayed: Nimble Escape
  parts:
    - {name: Scimitar, attack: 4, damage: "1d6+2[slashing]"}
    - {name: Shortbow, attack: 4, ranged: yes, damage: "1d6+2[piercing]"}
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
  con-save: 5
  wis-save: 2
  cha-save: 5
  size: medium
  kind: dragon
  skills: "perception:4,stealth:4"
  immune: fire
  unplayed: Amphibious
  parts:
    - {name: Bite, attack: 6, damage: "1d10+4[piercing]"}
    - {name: Fire Breath, save: dex, dc: 13, damage: "4d10[fire]", half: yes, recharge: 5, counter: Breath Weapons}
    - {name: Weakening Breath, save: str, dc: 13, recharge: 5, counter: Breath Weapons, then: {give: weakened, lasts: 1 minute, repeat: yes, has: {on: [attack, check, save], when: str, do: disadvantage}}}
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
  size: large
  kind: monstrosity
  skills: "perception:4"
  immune: petrified
  parts:
    - {name: Gore, attack: 8, damage: "2d12+5[piercing]"}
    - {name: Hooves, attack: 8, damage: "2d10+5[bludgeoning]"}
    - {name: Petrifying Breath, save: con, dc: 13, inflicts: restrained, repeat: yes, worsens: petrified, recharge: 5}
    - {name: Trampling Charge, feature: yes, save: str, dc: 16, inflicts: prone, when: move Gore}
- name: Gray Ooze
  hp: 22
  ac: 8
  challenge: 1/2
  str: 12
  dex: 6
  con: 16
  int: 1
  wis: 6
  cha: 2
  size: medium
  kind: ooze
  skills: "stealth:2"
  resist: "acid,cold,fire"
  immune: "blinded,charmed,deafened,exhaustion,frightened,prone"
  unplayed: "Amorphous,Corrode Metal,False Appearance"
  parts:
    - {name: Pseudopod, attack: 3, damage: "1d6+1[bludgeoning]+2d6[acid]", unplayed: the harm to armour}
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
  con-save: 3
  wis-save: 2
  cha-save: 3
  size: medium
  kind: dragon
  skills: "perception:4,stealth:3"
  immune: "poison,poisoned"
  unplayed: Amphibious
  parts:
    - {name: Bite, attack: 4, damage: "1d10+2[piercing]+1d6[poison]"}
    - {name: Poison Breath, save: con, dc: 11, damage: "6d6[poison]", half: yes, recharge: 5}
- name: Green Hag
  spell-dc: 12
  caster: cha
  hp: 82
  ac: 17
  challenge: 3
  str: 18
  dex: 12
  con: 16
  int: 13
  wis: 14
  cha: 14
  size: medium
  kind: fey
  skills: "arcana:3,deception:4,perception:4,stealth:3"
  spell-attack: 4
  unplayed: "Illusory Appearance,Amphibious,Mimicry"
  parts:
    - {name: Claws, attack: 6, damage: "2d8+4[slashing]"}
    - {name: Invisible Passage, inflicts: invisible, concentration: yes, ends: "attack,cast", self: yes}
    - {name: Dancing Lights, spell: yes, slot: no}
    - {name: Minor Illusion, spell: yes, slot: no}
    - {name: Vicious Mockery, spell: yes, slot: no}
- name: Grick
  hp: 27
  ac: 14
  challenge: 2
  str: 14
  dex: 14
  con: 11
  int: 3
  wis: 14
  cha: 5
  size: medium
  kind: monstrosity
  resist: nonmagical
  multiattack: "Tentacles,Beak"
  unplayed: Stone Camouflage
  parts:
    - {name: Tentacles, attack: 4, damage: "2d6+2[slashing]"}
    - {name: Beak, attack: 4, damage: "1d6+2[piercing]"}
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
  size: large
  kind: monstrosity
  skills: "perception:5"
  multiattack: "Beak,Claws"
  unplayed: Keen Sight
  parts:
    - {name: Beak, attack: 6, damage: "1d8+4[piercing]"}
    - {name: Claws, attack: 6, damage: "2d6+4[slashing]"}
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
  size: medium
  kind: humanoid
  skills: "athletics:5,perception:3,stealth:3"
  immune: blinded
  unplayed: "Blind Senses,Keen Hearing and Smell,Stone Camouflage"
  parts:
    - {name: Spiked Bone Club, attack: 5, damage: "1d4+3[bludgeoning]+1d4[piercing]"}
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
  size: medium
  kind: humanoid
  skills: "perception:2"
  parts:
    - {name: Spear, attack: 3, properties: thrown, damage: "1d6+1[piercing]", two-handed-damage: "1d8+1[piercing]"}
    - {name: Spear (two hands), attack: 3, properties: thrown, damage: "1d8+1[piercing]"}
- name: Guardian Naga
  hp: 127
  ac: 18
  challenge: 10
  str: 19
  dex: 18
  con: 16
  int: 16
  wis: 19
  cha: 18
  dex-save: 8
  con-save: 7
  int-save: 7
  wis-save: 8
  cha-save: 8
  size: large
  kind: monstrosity
  immune: "poison,charmed,poisoned"
  level: 11
  spell-dc: 16
  spell-attack: 8
  caster: wis
  slots: "4,3,3,3,2,1"
  spells: "Mending,Sacred Flame,Thaumaturgy,Command,Cure Wounds,Shield of Faith,Calm Emotions,Hold Person,Bestow Curse,Clairvoyance,Banishment,Freedom of Movement,Flame Strike,Geas,True Seeing"
  unplayed: Rejuvenation
  parts:
    - {name: Bite, attack: 8, damage: "1d8+4[piercing]", save: con, dc: 15, save-damage: "10d8[poison]", half: yes}
    - {name: Spit Poison, attack: 8, ranged: yes, save: con, dc: 15, save-damage: "10d8[poison]", half: yes}
- name: Gynosphinx
  hp: 136
  ac: 17
  challenge: 11
  str: 18
  dex: 15
  con: 16
  int: 18
  wis: 18
  cha: 18
  size: large
  kind: monstrosity
  skills: "arcana:12,history:12,perception:8,religion:8"
  resist: nonmagical
  immune: "psychic,charmed,frightened"
  level: 9
  spell-dc: 16
  spell-attack: 8
  caster: int
  slots: "4,3,3,3,1"
  spells: "Mage Hand,Minor Illusion,Prestidigitation,Detect Magic,Identify,Shield,Darkness,Locate Object,Suggestion,Dispel Magic,Remove Curse,Tongues,Banishment,Greater Invisibility,Legend Lore"
  legendary-actions: 3
  multiattack: "Claw,Claw"
  unplayed: Inscrutable
  parts:
    - {name: Claw, attack: 9, damage: "2d8+4[slashing]", magical: yes}
    - {name: Claw Attack, do: {use: Claw}, legendary: 1}
    - {name: Teleport, unplayed: its effect, legendary: 2}
    - {name: Cast a Spell, legendary: 3, unplayed: the spell itself}
- name: Half-Red Dragon Veteran
  hp: 65
  ac: 18
  challenge: 5
  str: 16
  dex: 13
  con: 14
  int: 10
  wis: 11
  cha: 10
  size: medium
  kind: humanoid
  resist: fire
  multiattack: "Longsword,Longsword,Shortsword"
  parts:
    - {name: Longsword, attack: 5, damage: "1d8+3[slashing]", two-handed-damage: "1d10+3[slashing]"}
    - {name: Longsword (two hands), attack: 5, damage: "1d10+3[slashing]"}
    - {name: Shortsword, attack: 5, damage: "1d6+3[piercing]"}
    - {name: Heavy Crossbow, attack: 3, ranged: yes, damage: "1d10+1[piercing]"}
    - {name: Fire Breath, save: dex, dc: 15, damage: "7d6[fire]", half: yes, recharge: 5}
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
  size: medium
  kind: monstrosity
  multiattack: "Claws,Club"
  parts:
    - {name: Claws, attack: 3, damage: "2d4+1[slashing]"}
    - {name: Club, attack: 3, damage: "1d4+1[bludgeoning]"}
    - {name: Luring Song, magical: yes, dc: 11, concentration: yes, when: target humanoid or target giant, do: {save: wis, once: yes, fail: {give: charmed, with: incapacitated, repeat: yes, once: yes, has: {on: damaged, when: not other giver, do: {save: wis, success: end}}}}}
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
  size: tiny
  kind: beast
  skills: "perception:4"
  unplayed: Keen Sight
  parts:
    - {name: Talons, attack: 5, damage: "1[slashing]"}
- name: Hell Hound
  hp: 45
  ac: 15
  challenge: 3
  str: 17
  dex: 12
  con: 14
  int: 6
  wis: 13
  cha: 6
  size: medium
  kind: fiend
  skills: "perception:5"
  immune: fire
  unplayed: Keen Hearing and Smell
  parts:
    - {name: Bite, attack: 5, damage: "1d8+3[piercing]+2d6[fire]"}
    - {name: Fire Breath, save: dex, dc: 12, damage: "6d6[fire]", half: yes, recharge: 5}
    - {name: Pack Tactics, feature: yes}
- name: Hezrou
  hp: 136
  ac: 16
  challenge: 8
  str: 19
  dex: 17
  con: 20
  int: 5
  wis: 12
  cha: 13
  str-save: 7
  con-save: 8
  wis-save: 4
  size: large
  kind: fiend
  resist: "cold,fire,lightning,nonmagical"
  immune: "poison,poisoned"
  traits: magic-resistance
  multiattack: "Bite,Claws,Claws"
  parts:
    - {name: Bite, attack: 7, damage: "2d10+4[piercing]"}
    - {name: Claws, attack: 7, damage: "2d6+4[slashing]"}
    - {name: Stench, feature: yes, save: con, dc: 14, inflicts: poisoned, until: start, once: save}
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
  size: huge
  kind: giant
  skills: "perception:2"
  multiattack: "Greatclub,Greatclub"
  parts:
    - {name: Greatclub, attack: 8, damage: "3d8+5[bludgeoning]"}
    - {name: Rock, attack: 8, ranged: yes, damage: "3d10+5[bludgeoning]"}
- name: Hippogriff
  hp: 19
  ac: 11
  challenge: 1
  str: 17
  dex: 13
  con: 13
  int: 2
  wis: 12
  cha: 8
  size: large
  kind: monstrosity
  skills: "perception:5"
  multiattack: "Beak,Claws"
  unplayed: Keen Sight
  parts:
    - {name: Beak, attack: 5, damage: "1d10+3[piercing]"}
    - {name: Claws, attack: 5, damage: "2d6+3[slashing]"}
- name: Hobgoblin
  hp: 11
  ac: 18
  challenge: 1/2
  str: 13
  dex: 12
  con: 12
  int: 10
  wis: 10
  cha: 9
  size: medium
  kind: humanoid
  parts:
    - {name: Longsword, attack: 3, damage: "1d8+1[slashing]", two-handed-damage: "1d10+1[slashing]"}
    - {name: Longsword (two hands), attack: 3, damage: "1d10+1[slashing]"}
    - {name: Longbow, attack: 3, ranged: yes, damage: "1d8+1[piercing]"}
    - {name: Martial Advantage, feature: yes, damage: 2d6}
- name: Homunculus
  hp: 5
  ac: 13
  challenge: 0
  str: 4
  dex: 15
  con: 11
  int: 10
  wis: 10
  cha: 7
  size: tiny
  kind: construct
  immune: "poison,charmed,poisoned"
  unplayed: Telepathic Bond
  parts:
    - {name: Bite, attack: 4, damage: "1[piercing]", save: con, dc: 10, inflicts: poisoned, rounds: 10, margin: 5, worse: unconscious, unplayed: the longer sleep}
- name: Horned Devil
  hp: 178
  ac: 18
  challenge: 11
  str: 22
  dex: 17
  con: 21
  int: 12
  wis: 16
  cha: 17
  str-save: 10
  dex-save: 7
  wis-save: 7
  cha-save: 7
  size: large
  kind: fiend
  resist: "cold,nonsilvered"
  immune: "fire,poison,poisoned"
  traits: magic-resistance
  multiattack: "Fork,Fork,Tail"
  unplayed: Devil's Sight
  parts:
    - {name: Fork, attack: 10, damage: "2d8+6[piercing]"}
    - {name: Tail, attack: 10, damage: "1d8+6[piercing]", spares: "undead,construct", save: con, dc: 17, then: {give: wounded, when: not target is wounded, count: 1, escape: 12, escape-by: medicine, has: [{on: turn-start, do: {damage: 3d6, times: count}}, {on: was-hit, when: move Tail, do: {count: 1}}, {on: being-healed, when: magical, do: end}]}}
    - {name: Hurl Flame, attack: 7, ranged: yes, magical: yes, damage: "4d6[fire]"}
- name: Hunter Shark
  hp: 45
  ac: 12
  challenge: 2
  str: 18
  dex: 13
  con: 15
  int: 1
  wis: 10
  cha: 4
  size: large
  kind: beast
  skills: "perception:2"
  unplayed: Water Breathing
  parts:
    - {name: Bite, attack: 6, damage: "2d8+4[piercing]"}
    - {name: Blood Frenzy, feature: yes}
- name: Hydra
  hp: 172
  ac: 15
  challenge: 8
  str: 20
  dex: 12
  con: 20
  int: 2
  wis: 10
  cha: 7
  size: huge
  kind: monstrosity
  skills: "perception:6"
  unplayed: "Hold Breath,Reactive Heads,Wakeful"
  parts:
    - {name: Bite, attack: 8, damage: "1d10+5[piercing]"}
    - {name: Multiple Heads, feature: yes}
    - {name: Watchful Heads, feature: Two Heads, has: none}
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
  size: medium
  kind: beast
  skills: "perception:3"
  parts:
    - {name: Bite, attack: 2, damage: "1d6[piercing]"}
    - {name: Pack Tactics, feature: yes}
- name: Ice Devil
  hp: 180
  ac: 18
  challenge: 14
  str: 21
  dex: 14
  con: 18
  int: 18
  wis: 15
  cha: 18
  dex-save: 7
  con-save: 9
  wis-save: 7
  cha-save: 9
  size: large
  kind: fiend
  resist: nonsilvered
  immune: "fire,poison,poisoned"
  traits: magic-resistance
  multiattack: "Bite,Claws,Tail"
  unplayed: Devil's Sight
  parts:
    - {name: Bite, attack: 10, damage: "2d6+5[piercing]+3d6[cold]"}
    - {name: Claws, attack: 10, damage: "2d4+5[slashing]+3d6[cold]"}
    - {name: Tail, attack: 10, damage: "2d6+5[bludgeoning]+3d6[cold]"}
    - {name: Wall of Ice, magical: yes, recharge: 6, save: dex, dc: 17, damage: 10d6 cold, half: yes, unplayed: the wall}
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
  size: small
  kind: elemental
  skills: "perception:2,stealth:3"
  immune: "cold,poison,poisoned"
  vulnerable: "bludgeoning,fire"
  spell-dc: 11
  spell-attack: 3
  unplayed: False Appearance
  parts:
    - {name: Claws, attack: 3, damage: "1d4+1[slashing]+1d4[cold]"}
    - {name: Frost Breath, save: dex, dc: 10, damage: "2d4[cold]", half: yes, recharge: 6}
    - {name: Death Burst, feature: yes, save: dex, dc: 10, damage: "1d8[slashing]", half: yes}
    - {name: Fog Cloud, spell: yes, slot: no}
- name: Imp
  hp: 10
  ac: 13
  challenge: 1
  str: 6
  dex: 17
  con: 13
  int: 11
  wis: 12
  cha: 14
  size: tiny
  kind: "fiend,shapechanger"
  skills: "deception:4,insight:3,persuasion:4,stealth:5"
  resist: "cold,nonsilvered"
  immune: "fire,poison,poisoned"
  traits: magic-resistance
  unplayed: "Shapechanger,Devil's Sight"
  parts:
    - {name: Sting, attack: 5, damage: "1d4+3[piercing]", save: con, dc: 11, save-damage: "3d6[poison]", half: yes}
    - {name: Invisibility, inflicts: invisible, concentration: yes, ends: attack, self: yes}
- name: Invisible Stalker
  hp: 104
  ac: 14
  challenge: 6
  str: 16
  dex: 19
  con: 14
  int: 10
  wis: 15
  cha: 11
  size: medium
  kind: elemental
  skills: "perception:8,stealth:10"
  resist: nonmagical
  immune: "poison,exhaustion,grappled,paralyzed,petrified,poisoned,prone,restrained,unconscious"
  multiattack: "Slam,Slam"
  unplayed: Faultless Tracker
  parts:
    - {name: Slam, attack: 6, damage: "2d6+3[bludgeoning]"}
    - {name: Invisibility, feature: Invisibility (monster)}
- name: Iron Golem
  hp: 210
  ac: 20
  challenge: 16
  str: 24
  dex: 9
  con: 20
  int: 3
  wis: 11
  cha: 1
  size: large
  kind: construct
  immune: "fire,poison,psychic,nonadamantine,charmed,exhaustion,frightened,paralyzed,petrified,poisoned"
  traits: magic-resistance
  multiattack: "Slam,Slam"
  parts:
    - {name: Slam, attack: 13, damage: "3d8+7[bludgeoning]", magical: yes}
    - {name: Sword, attack: 13, damage: "3d10+7[slashing]", magical: yes}
    - {name: Poison Breath, save: con, dc: 19, damage: "10d8[poison]", half: yes, recharge: 5}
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
  size: small
  kind: beast
  skills: "perception:3"
  unplayed: Keen Hearing and Smell
  parts:
    - {name: Bite, attack: 1, damage: "1d4-1[piercing]"}
    - {name: Pack Tactics, feature: yes}
- name: Killer Whale
  hp: 90
  ac: 12
  challenge: 3
  str: 19
  dex: 10
  con: 13
  int: 3
  wis: 12
  cha: 7
  size: huge
  kind: beast
  skills: "perception:3"
  unplayed: "Echolocation,Hold Breath,Keen Hearing"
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
  size: medium
  kind: humanoid
  multiattack: "Greatsword,Greatsword"
  parts:
    - {name: Greatsword, attack: 5, damage: "2d6+3[slashing]"}
    - {name: Heavy Crossbow, attack: 2, ranged: yes, damage: "1d10[piercing]"}
    - {name: Leadership, uses: 1, per: short, takes: action, targets: 0, lasts: 1 minute, area: {has: {on: [attack, save], when: [not giver incapacitated, not self is deafened], do: {bonus: 1d4}}}}
    - {name: Brave, feature: Brave (monster)}
    - {name: Parry, feature: yes, ac-bonus: 2}
- name: Kobold
  hp: 5
  ac: 12
  challenge: 1/8
  str: 7
  dex: 15
  con: 9
  int: 8
  wis: 7
  cha: 8
  size: small
  kind: humanoid
  parts:
    - {name: Dagger, attack: 4, damage: "1d4+2[piercing]"}
    - {name: Sling, attack: 4, ranged: yes, damage: "1d4+2[bludgeoning]"}
    - {name: Sunlight Sensitivity, feature: yes}
    - {name: Pack Tactics, feature: yes}
- name: Kraken
  hp: 472
  ac: 18
  challenge: 23
  str: 30
  dex: 11
  con: 25
  int: 22
  wis: 18
  cha: 20
  str-save: 17
  dex-save: 7
  con-save: 14
  int-save: 13
  wis-save: 11
  size: gargantuan
  kind: monstrosity
  immune: "lightning,nonmagical,frightened,paralyzed"
  legendary-actions: 3
  multiattack: "Tentacle,Tentacle,Tentacle"
  unplayed: "Amphibious,Siege Monster"
  parts:
    - {name: Bite, attack: 17, damage: "3d8+10[piercing]", up-to: large, then: {do: [{end: grappled}, {give: swallowed, with: [blinded, restrained], held: yes}], when: target held}}
    - {name: Tentacle, attack: 17, damage: "3d6+10[bludgeoning]", inflicts: "grappled,restrained", escape: 18, grapples: 10}
    - {name: Lightning Storm, magical: yes, dc: 23, targets: 3, do: {shots: 3, do: {save: dex, half: yes, fail: {damage: 4d10 lightning}}}}
    - {name: Freedom of Movement, feature: Freedom of Movement (monster)}
    - {name: Tentacle Attack or Fling, do: [{use: Tentacle, when: chose Tentacle}, {use: Fling, when: [chose Fling, target held]}], legendary: 1, choices: "Tentacle,Fling"}
    - {name: Lightning Storm (legendary), do: {use: Lightning Storm}, legendary: 2}
    - {name: Ink Cloud, dc: 23, legendary: 3, lasts: 2 rounds, area: {has: {on: turn-end, do: {save: con, half: yes, fail: {damage: 3d10 poison}}}}}
    - {name: Digestion, feature: yes, damage: 12d6 acid}
    - {name: Regurgitation, feature: yes, threshold: 50, dc: 25}
    - {name: Fling, when: "target held,target up-to large", do: [{end: grappled}, {push: 60}, {give: prone}]}
- name: Lamia
  spell-dc: 13
  caster: cha
  hp: 97
  ac: 13
  challenge: 4
  str: 16
  dex: 13
  con: 15
  int: 14
  wis: 15
  cha: 16
  size: large
  kind: monstrosity
  skills: "deception:7,insight:4,stealth:3"
  multiattack: "Claws,Dagger"
  spell-attack: 5
  parts:
    - {name: Claws, attack: 5, damage: "2d10+3[slashing]"}
    - {name: Dagger, attack: 5, damage: "1d4+3[piercing]"}
    - {name: Intoxicating Touch, attack: 5, magical: yes, inflicts: cursed, rounds: 600, disadvantage: "wis-save,check"}
    - {name: Disguise Self, spell: yes, slot: no}
    - {name: Major Image, spell: yes, slot: no}
    - {name: Charm Person, spell: yes, slot: no, uses: 3, per: long}
    - {name: Mirror Image, spell: yes, slot: no, uses: 3, per: long}
    - {name: Scrying, spell: yes, slot: no, uses: 3, per: long}
    - {name: Suggestion, spell: yes, slot: no, uses: 3, per: long}
    - {name: Geas, spell: yes, slot: no, uses: 1, per: long}
- name: Lemure
  hp: 13
  ac: 7
  challenge: 0
  str: 10
  dex: 5
  con: 11
  int: 1
  wis: 11
  cha: 3
  size: medium
  kind: fiend
  resist: cold
  immune: "fire,poison,charmed,frightened,poisoned"
  unplayed: "Devil's Sight,Hellish Rejuvenation"
  parts:
    - {name: Fist, attack: 3, damage: "1d4[bludgeoning]"}
- name: Lich
  hp: 135
  ac: 17
  challenge: 21
  str: 11
  dex: 16
  con: 16
  int: 20
  wis: 14
  cha: 16
  con-save: 10
  int-save: 12
  wis-save: 9
  size: medium
  kind: undead
  skills: "arcana:18,history:12,insight:9,perception:9"
  resist: "cold,lightning,necrotic"
  immune: "poison,nonmagical,charmed,exhaustion,frightened,paralyzed,poisoned"
  legendary-resistance: 3
  level: 18
  spell-dc: 20
  spell-attack: 12
  caster: int
  slots: "4,3,3,3,3,1,1,1,1"
  spells: "Mage Hand,Prestidigitation,Ray of Frost,Detect Magic,Magic Missile,Shield,Thunderwave,Acid Arrow,Detect Thoughts,Invisibility,Mirror Image,Animate Dead,Counterspell,Dispel Magic,Fireball,Blight,Dimension Door,Cloudkill,Scrying,Disintegrate,Globe of Invulnerability,Finger of Death,Plane Shift,Dominate Monster,Power Word Stun,Power Word Kill"
  legendary-actions: 3
  unplayed: Rejuvenation
  parts:
    - {name: Paralyzing Touch, attack: 12, magical: yes, damage: "3d6[cold]", save: con, dc: 18, inflicts: paralyzed, rounds: 10, repeat: yes}
    - {name: Turn Resistance, feature: yes}
    - {name: Cantrip, legendary: 1, spell: Ray of Frost, unplayed: any other cantrip}
    - {name: Paralyzing Touch (legendary), do: {use: Paralyzing Touch}, legendary: 2}
    - {name: Frightening Gaze, save: wis, dc: 18, magical: yes, inflicts: frightened, rounds: 10, repeat: yes, once: yes, legendary: 2}
    - {name: Disrupt Life, save: con, dc: 18, magical: yes, damage: "6d6[necrotic]", half: yes, legendary: 3, spares: undead}
- name: Lion
  hp: 26
  ac: 12
  challenge: 1
  str: 17
  dex: 15
  con: 13
  int: 3
  wis: 12
  cha: 8
  size: large
  kind: beast
  skills: "perception:3,stealth:6"
  unplayed: "Keen Smell,Running Leap"
  parts:
    - {name: Bite, attack: 5, damage: "1d8+3[piercing]"}
    - {name: Claw, attack: 5, damage: "1d6+3[slashing]"}
    - {name: Pack Tactics, feature: yes}
    - {name: Pounce, feature: yes, save: str, dc: 13, inflicts: prone, when: move Claw}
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
  size: tiny
  kind: beast
  parts:
    - {name: Bite, attack: 0, damage: "1[piercing]"}
- name: Lizardfolk
  hp: 22
  ac: 15
  challenge: 1/2
  str: 15
  dex: 10
  con: 13
  int: 7
  wis: 12
  cha: 7
  size: medium
  kind: humanoid
  skills: "perception:3,stealth:4,survival:5"
  multiattack: "Bite,Heavy Club"
  unplayed: Hold Breath
  parts:
    - {name: Bite, attack: 4, damage: "1d6+2[piercing]"}
    - {name: Heavy Club, attack: 4, damage: "1d6+2[bludgeoning]"}
    - {name: Javelin, attack: 4, properties: thrown, damage: "1d6+2[piercing]"}
    - {name: Spiked Shield, attack: 4, damage: "1d6+2[piercing]"}
- name: Mage
  hp: 40
  ac: 12
  challenge: 6
  str: 9
  dex: 14
  con: 11
  int: 17
  wis: 12
  cha: 11
  int-save: 6
  wis-save: 4
  size: medium
  kind: humanoid
  skills: "arcana:6,history:6"
  level: 9
  spell-dc: 14
  spell-attack: 6
  caster: int
  slots: "4,3,3,3,1"
  spells: "Fire Bolt,Light,Mage Hand,Prestidigitation,Detect Magic,Mage Armor,Magic Missile,Shield,Misty Step,Suggestion,Counterspell,Fireball,Fly,Greater Invisibility,Ice Storm,Cone of Cold"
  parts:
    - {name: Dagger, attack: 5, properties: thrown, damage: "1d4+2[piercing]"}
- name: Magma Mephit
  spell-dc: 10
  caster: cha
  hp: 22
  ac: 11
  challenge: 1/2
  str: 8
  dex: 12
  con: 12
  int: 7
  wis: 10
  cha: 10
  size: small
  kind: elemental
  skills: "stealth:3"
  immune: "fire,poison,poisoned"
  vulnerable: cold
  spell-attack: 2
  unplayed: False Appearance
  parts:
    - {name: Claws, attack: 3, damage: "1d4+1[slashing]+1d4[fire]"}
    - {name: Fire Breath, save: dex, dc: 11, damage: "2d6[fire]", half: yes, recharge: 6}
    - {name: Death Burst, feature: yes, save: dex, dc: 11, damage: "2d6[fire]", half: yes}
    - {name: Heat Metal, spell: yes, slot: no}
- name: Magmin
  hp: 9
  ac: 14
  challenge: 1/2
  str: 7
  dex: 15
  con: 12
  int: 8
  wis: 11
  cha: 10
  size: small
  kind: elemental
  resist: nonmagical
  immune: fire
  unplayed: Ignited Illumination
  parts:
    - {name: Touch, attack: 4, damage: "2d6[fire]", inflicts: burning, late-bite: "1d6[fire]"}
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
  size: huge
  kind: beast
  parts:
    - {name: Gore, attack: 10, damage: "4d8+7[piercing]"}
    - {name: Stomp, attack: 10, when: target is prone, damage: "4d10+7[bludgeoning]"}
    - {name: Trampling Charge, feature: yes, save: str, dc: 18, inflicts: prone, when: move Gore}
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
  size: large
  kind: monstrosity
  multiattack: "Bite,Claw,Claw"
  parts:
    - {name: Bite, attack: 5, damage: "1d8+3[piercing]"}
    - {name: Claw, attack: 5, damage: "1d6+3[slashing]"}
    - {name: Tail Spike, attack: 5, ranged: yes, damage: "1d8+3[piercing]", uses: 24, per: long}
- name: Marilith
  hp: 189
  ac: 18
  challenge: 16
  str: 18
  dex: 20
  con: 20
  int: 18
  wis: 16
  cha: 20
  str-save: 9
  con-save: 10
  wis-save: 8
  cha-save: 10
  size: large
  kind: fiend
  resist: "cold,fire,lightning,nonmagical"
  immune: "poison,poisoned"
  traits: magic-resistance
  multiattack: "Longsword,Longsword,Longsword,Longsword,Longsword,Longsword,Tail"
  unplayed: "Teleport,Reactive"
  parts:
    - {name: Longsword, attack: 9, damage: "2d8+4[slashing]", magical: yes}
    - {name: Tail, attack: 9, damage: "2d10+4[bludgeoning]", up-to: medium, inflicts: "grappled,restrained", escape: 19, on-held: hit, holds: 1, magical: yes}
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
  size: medium
  kind: beast
  skills: "perception:3"
  unplayed: Keen Hearing and Smell
  parts:
    - {name: Bite, attack: 3, damage: "1d6+1[piercing]", save: str, dc: 11, inflicts: prone}
- name: Medusa
  hp: 127
  ac: 15
  challenge: 6
  str: 10
  dex: 15
  con: 16
  int: 12
  wis: 13
  cha: 15
  size: medium
  kind: monstrosity
  skills: "deception:5,insight:4,perception:4,stealth:5"
  multiattack: "Snake Hair,Shortsword,Shortsword"
  parts:
    - {name: Snake Hair, attack: 5, damage: "1d4+2[piercing]+4d6[poison]"}
    - {name: Shortsword, attack: 5, damage: "1d6+2[piercing]"}
    - {name: Longbow, attack: 5, ranged: yes, damage: "1d8+2[piercing]+2d6[poison]"}
    - {name: Petrifying Gaze, feature: yes, dc: 14, aura: {has: {on: turn-start, when: [not self giver, not giver incapacitated, not self is blinded, not self is petrified], do: {save: con, fail: {give: petrified, when: margin <= -5, else: {give: restrained, repeat: yes, worsens: petrified}}}}}}
- name: Merfolk
  hp: 11
  ac: 11
  challenge: 1/8
  str: 10
  dex: 13
  con: 12
  int: 11
  wis: 11
  cha: 12
  size: medium
  kind: humanoid
  skills: "perception:2"
  unplayed: Amphibious
  parts:
    - {name: Spear, attack: 2, properties: thrown, damage: "1d6[piercing]", two-handed-damage: "1d8[piercing]"}
    - {name: Spear (two hands), attack: 2, properties: thrown, damage: "1d8[piercing]"}
- name: Merrow
  hp: 45
  ac: 13
  challenge: 2
  str: 18
  dex: 10
  con: 15
  int: 8
  wis: 10
  cha: 9
  size: large
  kind: monstrosity
  multiattack: "Bite,Claws"
  unplayed: Amphibious
  parts:
    - {name: Bite, attack: 6, damage: "1d8+4[piercing]"}
    - {name: Claws, attack: 6, damage: "2d4+4[slashing]"}
    - {name: Harpoon, attack: 6, properties: thrown, damage: "2d6+4[piercing]", up-to: huge, then: {check: str, against: str, success: {pull: 20}}}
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
  size: medium
  kind: "monstrosity,shapechanger"
  skills: "stealth:5"
  immune: "acid,prone"
  unplayed: "Shapechanger,False Appearance"
  parts:
    - {name: Pseudopod, attack: 5, damage: "1d8+3[bludgeoning]"}
    - {name: Bite, attack: 5, damage: "1d8+3[piercing]+1d8[acid]"}
    - {name: Grappler, feature: Grappler (monster)}
    - {name: Adhesive, on: hit, when: "move Pseudopod,target up-to huge", optional: yes, do: {give: grappled, escape: 13, has: {on: check, when: athletics or acrobatics, do: disadvantage}}}
- name: Minotaur
  hp: 76
  ac: 14
  challenge: 3
  str: 18
  dex: 11
  con: 16
  int: 6
  wis: 16
  cha: 9
  size: large
  kind: monstrosity
  skills: "perception:7"
  unplayed: Labyrinthine Recall
  parts:
    - {name: Greataxe, attack: 6, damage: "2d12+4[slashing]"}
    - {name: Gore, attack: 6, damage: "2d8+4[piercing]"}
    - {name: Charge, feature: yes, damage: 2d8 piercing, save: str, dc: 14, pushes: 10, inflicts: prone, when: move Gore}
    - {name: Reckless, feature: yes}
- name: Minotaur Skeleton
  hp: 67
  ac: 12
  challenge: 2
  str: 18
  dex: 11
  con: 15
  int: 6
  wis: 8
  cha: 5
  size: large
  kind: undead
  immune: "poison,exhaustion,poisoned"
  vulnerable: bludgeoning
  parts:
    - {name: Greataxe, attack: 6, damage: "2d12+4[slashing]"}
    - {name: Gore, attack: 6, damage: "2d8+4[piercing]"}
    - {name: Charge, feature: yes, damage: 2d8 piercing, save: str, dc: 14, pushes: 10, inflicts: prone, when: move Gore}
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
  size: medium
  kind: beast
  unplayed: Beast of Burden
  parts:
    - {name: Hooves, attack: 2, damage: "1d4+2[bludgeoning]"}
    - {name: Sure-Footed, feature: yes}
- name: Mummy
  hp: 58
  ac: 11
  challenge: 3
  str: 16
  dex: 8
  con: 15
  int: 6
  wis: 10
  cha: 12
  wis-save: 2
  size: medium
  kind: undead
  resist: nonmagical
  immune: "necrotic,poison,charmed,exhaustion,frightened,paralyzed,poisoned"
  vulnerable: fire
  multiattack: "Dreadful Glare,Rotting Fist"
  parts:
    - {name: Rotting Fist, attack: 5, damage: "2d6+3[bludgeoning]+3d6[necrotic]", save: con, dc: 12, inflicts: cursed, heals: no, unplayed: what the curse does each day}
    - {name: Dreadful Glare, save: wis, dc: 11, magical: yes, inflicts: frightened, until: giver-end, margin: 5, worse: paralyzed, once: save}
- name: Mummy Lord
  hp: 97
  ac: 17
  challenge: 15
  str: 18
  dex: 10
  con: 17
  int: 11
  wis: 18
  cha: 16
  con-save: 8
  int-save: 5
  wis-save: 9
  cha-save: 8
  size: medium
  kind: undead
  skills: "history:5,religion:5"
  immune: "necrotic,poison,nonmagical,charmed,exhaustion,frightened,paralyzed,poisoned"
  vulnerable: fire
  traits: magic-resistance
  level: 10
  spell-dc: 17
  spell-attack: 9
  caster: wis
  slots: "4,3,3,3,2,1"
  spells: "Sacred Flame,Thaumaturgy,Command,Guiding Bolt,Shield of Faith,Hold Person,Silence,Spiritual Weapon,Animate Dead,Dispel Magic,Divination,Guardian of Faith,Contagion,Insect Plague,Harm"
  legendary-actions: 3
  multiattack: "Dreadful Glare,Rotting Fist"
  unplayed: Rejuvenation
  parts:
    - {name: Rotting Fist, attack: 9, damage: "3d6+4[bludgeoning]+6d6[necrotic]", save: con, dc: 16, inflicts: cursed, heals: no, unplayed: what the curse does each day}
    - {name: Dreadful Glare, save: wis, dc: 16, magical: yes, inflicts: frightened, until: giver-end, margin: 5, worse: paralyzed, once: save}
    - {name: Attack, choices: "Rotting Fist,Dreadful Glare", do: [{use: Rotting Fist, when: chose Rotting Fist}, {use: Dreadful Glare, when: chose Dreadful Glare}], legendary: 1}
    - {name: Blinding Dust, magical: yes, save: con, dc: 16, inflicts: blinded, until: end, legendary: 1}
    - {name: Blasphemous Word, spares: undead, magical: yes, save: con, dc: 16, inflicts: stunned, until: giver-end, legendary: 2}
    - {name: Channel Negative Energy, legendary: 2, magical: yes, targets: 0, inflicts: blighted, heals: no, until: giver-end}
    - {name: Whirlwind of Sand, legendary: 2, unplayed: its safety as it moves}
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
  con-save: 11
  int-save: 9
  wis-save: 6
  cha-save: 7
  size: large
  kind: fiend
  resist: "cold,fire,lightning,nonmagical"
  immune: "poison,poisoned"
  traits: magic-resistance
  multiattack: "Horror Nimbus,Bite,Claw,Claw"
  unplayed: Teleport
  parts:
    - {name: Bite, attack: 10, damage: "5d10+5[piercing]"}
    - {name: Claw, attack: 10, damage: "3d6+5[slashing]"}
    - {name: Horror Nimbus, magical: yes, save: wis, dc: 15, inflicts: frightened, rounds: 10, repeat: yes, once: yes, recharge: 5}
- name: Night Hag
  spell-dc: 14
  spell-attack: 6
  caster: cha
  hp: 112
  ac: 17
  challenge: 5
  str: 18
  dex: 15
  con: 16
  int: 16
  wis: 14
  cha: 16
  size: medium
  kind: fiend
  skills: "deception:7,insight:6,perception:6,stealth:6"
  resist: "cold,fire,nonsilvered"
  immune: charmed
  traits: magic-resistance
  unplayed: "Change Shape,Etherealness,Night Hag Items"
  parts:
    - {name: Claws, attack: 7, damage: "2d8+4[slashing]"}
    - {name: Nightmare Haunting, uses: 1, per: long, unplayed: its effect}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Magic Missile, spell: yes, slot: no}
    - {name: Plane Shift, spell: yes, slot: no, uses: 2, per: long}
    - {name: Ray of Enfeeblement, spell: yes, slot: no, uses: 2, per: long}
    - {name: Sleep, spell: yes, slot: no, uses: 2, per: long}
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
  size: large
  kind: fiend
  immune: fire
  unplayed: "Ethereal Stride,Illumination"
  parts:
    - {name: Hooves, attack: 6, damage: "2d8+4[bludgeoning]+2d6[fire]"}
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
  size: medium
  kind: humanoid
  skills: "deception:5,insight:4,persuasion:5"
  parts:
    - {name: Rapier, attack: 3, damage: "1d8+1[piercing]"}
    - {name: Parry, feature: yes, ac-bonus: 2}
- name: Ochre Jelly
  hp: 45
  ac: 8
  challenge: 2
  str: 15
  dex: 6
  con: 14
  int: 2
  wis: 6
  cha: 1
  size: large
  kind: ooze
  resist: acid
  immune: "lightning,slashing,blinded,charmed,exhaustion,frightened,prone"
  unplayed: "Amorphous,Spider Climb,Split"
  parts:
    - {name: Pseudopod, attack: 4, damage: "2d6+2[bludgeoning]+1d6[acid]"}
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
  size: small
  kind: beast
  skills: "perception:2,stealth:4"
  unplayed: "Hold Breath,Underwater Camouflage,Water Breathing"
  parts:
    - {name: Tentacles, attack: 4, damage: "1[bludgeoning]", inflicts: grappled, escape: 10, holds: 1}
    - {name: Ink Cloud, uses: 1, per: short, unplayed: its effect}
- name: Ogre
  hp: 59
  ac: 11
  challenge: 2
  str: 19
  dex: 8
  con: 16
  int: 5
  wis: 7
  cha: 7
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
  size: large
  kind: undead
  immune: "poison,poisoned"
  traits: undead-fortitude
  parts:
    - {name: Morningstar, attack: 6, damage: "2d8+4[bludgeoning]"}
- name: Oni
  spell-dc: 13
  caster: cha
  hp: 110
  ac: 16
  challenge: 7
  str: 19
  dex: 11
  con: 16
  int: 14
  wis: 12
  cha: 15
  dex-save: 3
  con-save: 6
  wis-save: 4
  cha-save: 5
  size: large
  kind: giant
  skills: "arcana:5,deception:8,perception:4"
  regeneration: 10
  multiattack: "Glaive,Glaive"
  spell-attack: 5
  unplayed: Change Shape
  parts:
    - {name: Claw, attack: 7, damage: "1d8+4[slashing]", magical: yes}
    - {name: Glaive, attack: 7, damage: "2d10+4[slashing]", magical: yes}
    - {name: Glaive (small form), attack: 7, damage: "1d10+4[slashing]", magical: yes}
    - {name: Darkness, spell: yes, slot: no}
    - {name: Invisibility, spell: yes, slot: no}
    - {name: Charm Person, spell: yes, slot: no, uses: 1, per: long}
    - {name: Cone of Cold, spell: yes, slot: no, uses: 1, per: long}
    - {name: Gaseous Form, spell: yes, slot: no, uses: 1, per: long}
    - {name: Sleep, spell: yes, slot: no, uses: 1, per: long}
- name: Orc
  hp: 15
  ac: 13
  challenge: 1/2
  str: 16
  dex: 12
  con: 16
  int: 7
  wis: 11
  cha: 10
  size: medium
  kind: humanoid
  skills: "intimidation:2"
  unplayed: Aggressive
  parts:
    - {name: Greataxe, attack: 5, damage: "1d12+3[slashing]"}
    - {name: Javelin, attack: 5, properties: thrown, damage: "1d6+3[piercing]"}
- name: Otyugh
  hp: 114
  ac: 14
  challenge: 5
  str: 16
  dex: 11
  con: 19
  int: 6
  wis: 13
  cha: 6
  con-save: 7
  size: large
  kind: aberration
  multiattack: "Bite,Tentacle,Tentacle"
  unplayed: Limited Telepathy
  parts:
    - {name: Bite, attack: 6, damage: "2d8+3[piercing]", save: con, dc: 15, then: {give: diseased, with: poisoned}, unplayed: what the disease does each day}
    - {name: Tentacle, attack: 6, damage: "1d8+3[bludgeoning]+1d8[piercing]", up-to: medium, inflicts: "grappled,restrained", escape: 13, grapples: 2}
    - {name: Tentacle Slam, when: target held, save: con, dc: 14, damage: "2d6+3[bludgeoning]", inflicts: stunned, until: giver-end, half: yes}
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
  size: tiny
  kind: beast
  skills: "perception:3,stealth:3"
  unplayed: "Flyby,Keen Hearing and Sight"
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
  size: large
  kind: monstrosity
  skills: "perception:3"
  multiattack: "Beak,Claws"
  unplayed: Keen Sight and Smell
  parts:
    - {name: Beak, attack: 7, damage: "1d10+5[piercing]"}
    - {name: Claws, attack: 7, damage: "2d8+5[slashing]"}
- name: Panther
  hp: 13
  ac: 12
  challenge: 1/4
  str: 14
  dex: 15
  con: 10
  int: 3
  wis: 14
  cha: 7
  size: medium
  kind: beast
  skills: "perception:4,stealth:6"
  unplayed: Keen Smell
  parts:
    - {name: Bite, attack: 4, damage: "1d6+2[piercing]"}
    - {name: Claw, attack: 4, damage: "1d4+2[slashing]"}
    - {name: Pounce, feature: yes, save: str, dc: 12, inflicts: prone, when: move Claw}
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
  dex-save: 4
  wis-save: 4
  cha-save: 3
  size: large
  kind: celestial
  skills: "perception:6"
  parts:
    - {name: Hooves, attack: 6, damage: "2d6+4[bludgeoning]"}
- name: Phase Spider
  hp: 32
  ac: 13
  challenge: 3
  str: 15
  dex: 15
  con: 12
  int: 6
  wis: 10
  cha: 6
  size: large
  kind: monstrosity
  skills: "stealth:6"
  unplayed: "Ethereal Jaunt,Spider Climb,Web Walker"
  parts:
    - {name: Bite, attack: 4, damage: "1d10+2[piercing]", save: con, dc: 11, save-damage: "4d8[poison]", half: yes, subdues: yes}
- name: Pit Fiend
  spell-dc: 21
  caster: cha
  hp: 300
  ac: 19
  challenge: 20
  str: 26
  dex: 14
  con: 24
  int: 22
  wis: 18
  cha: 24
  dex-save: 8
  con-save: 13
  wis-save: 10
  size: large
  kind: fiend
  resist: "cold,nonsilvered"
  immune: "fire,poison,poisoned"
  traits: magic-resistance
  multiattack: "Bite,Claw,Mace,Tail"
  spell-attack: 13
  parts:
    - {name: Bite, attack: 14, damage: "4d6+8[piercing]", save: con, dc: 21, inflicts: poisoned, heals: no, bite: 6d6, bite-type: poison, repeat: yes, magical: yes}
    - {name: Claw, attack: 14, damage: "2d8+8[slashing]", magical: yes}
    - {name: Mace, attack: 14, damage: "2d6+8[bludgeoning]+6d6[fire]", magical: yes}
    - {name: Tail, attack: 14, damage: "3d10+8[bludgeoning]", magical: yes}
    - {name: Fear Aura, feature: yes, save: wis, dc: 21, inflicts: frightened, until: start, once: save}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Fireball, spell: yes, slot: no}
    - {name: Hold Monster, spell: yes, slot: no, uses: 3, per: long}
    - {name: Wall of Fire, spell: yes, slot: no, uses: 3, per: long}
- name: Planetar
  spell-dc: 20
  caster: cha
  hp: 200
  ac: 19
  challenge: 16
  str: 24
  dex: 20
  con: 24
  int: 19
  wis: 22
  cha: 25
  con-save: 12
  wis-save: 11
  cha-save: 12
  size: large
  kind: celestial
  skills: "perception:11"
  resist: "radiant,nonmagical"
  immune: "charmed,exhaustion,frightened"
  traits: magic-resistance
  multiattack: "Greatsword,Greatsword"
  spell-attack: 12
  unplayed: Divine Awareness
  parts:
    - {name: Greatsword, attack: 12, damage: "4d6+7[slashing]+5d8[radiant]", magical: yes}
    - {name: Healing Touch, heal: 6d8+3, uses: 4, per: long, magical: yes, cures: "cursed,diseased,poisoned,blinded,deafened"}
    - {name: Detect Evil and Good, spell: yes, slot: no}
    - {name: Invisibility, spell: yes, slot: no}
    - {name: Blade Barrier, spell: yes, slot: no, uses: 3, per: long}
    - {name: Dispel Evil and Good, spell: yes, slot: no, uses: 3, per: long}
    - {name: Flame Strike, spell: yes, slot: no, uses: 3, per: long}
    - {name: Raise Dead, spell: yes, slot: no, uses: 3, per: long}
    - {name: Commune, spell: yes, slot: no, uses: 1, per: long}
    - {name: Control Weather, spell: yes, slot: no, uses: 1, per: long}
    - {name: Insect Plague, spell: yes, slot: no, uses: 1, per: long}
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
  size: large
  kind: beast
  skills: "perception:3,stealth:4"
  unplayed: Hold Breath
  parts:
    - {name: Bite, attack: 6, damage: "3d6+4[piercing]"}
- name: Poisonous Snake
  hp: 2
  ac: 13
  challenge: 1/8
  str: 2
  dex: 16
  con: 11
  int: 1
  wis: 10
  cha: 3
  size: tiny
  kind: beast
  parts:
    - {name: Bite, attack: 5, damage: "1[piercing]", save: con, dc: 10, save-damage: "2d4[poison]", half: yes}
- name: Polar Bear
  hp: 42
  ac: 12
  challenge: 2
  str: 20
  dex: 10
  con: 16
  int: 2
  wis: 13
  cha: 7
  size: large
  kind: beast
  skills: "perception:3"
  multiattack: "Bite,Claws"
  unplayed: Keen Smell
  parts:
    - {name: Bite, attack: 7, damage: "1d8+5[piercing]"}
    - {name: Claws, attack: 7, damage: "2d6+5[slashing]"}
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
  size: medium
  kind: beast
  parts:
    - {name: Hooves, attack: 4, damage: "2d4+2[bludgeoning]"}
- name: Priest
  hp: 27
  ac: 13
  challenge: 2
  str: 10
  dex: 10
  con: 12
  int: 13
  wis: 16
  cha: 13
  size: medium
  kind: humanoid
  skills: "medicine:7,persuasion:3,religion:4"
  level: 5
  spell-dc: 13
  spell-attack: 5
  caster: wis
  slots: "4,3,2"
  spells: "Light,Sacred Flame,Thaumaturgy,Cure Wounds,Guiding Bolt,Sanctuary,Lesser Restoration,Spiritual Weapon,Dispel Magic,Spirit Guardians"
  parts:
    - {name: Mace, attack: 2, damage: "1d6[bludgeoning]"}
    - {name: Divine Eminence, feature: yes, damage: 3d6 radiant}
- name: Pseudodragon
  hp: 7
  ac: 13
  challenge: 1/4
  str: 6
  dex: 15
  con: 13
  int: 10
  wis: 12
  cha: 10
  size: tiny
  kind: dragon
  skills: "perception:3,stealth:4"
  traits: magic-resistance
  unplayed: "Keen Senses,Limited Telepathy"
  parts:
    - {name: Bite, attack: 4, damage: "1d4+2[piercing]"}
    - {name: Sting, attack: 4, damage: "1d4+2[piercing]", save: con, dc: 11, inflicts: poisoned, rounds: 600, margin: 5, worse: unconscious}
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
  size: gargantuan
  kind: monstrosity
  multiattack: "Bite,Tail Stinger"
  unplayed: Tunneler
  parts:
    - {name: Bite, attack: 14, damage: "3d8+9[piercing]", up-to: large, save: dex, dc: 19, then: [{end: grappled}, {give: swallowed, with: [blinded, restrained], held: yes}]}
    - {name: Tail Stinger, attack: 14, damage: "3d6+9[piercing]", save: con, dc: 19, save-damage: "12d6[poison]", half: yes}
    - {name: Digestion, feature: yes, damage: 6d6 acid}
    - {name: Regurgitation, feature: yes, threshold: 30, dc: 21}
- name: Quasit
  hp: 7
  ac: 13
  challenge: 1
  str: 5
  dex: 17
  con: 10
  int: 7
  wis: 10
  cha: 10
  size: tiny
  kind: "fiend,shapechanger"
  skills: "stealth:5"
  resist: "cold,fire,lightning,nonmagical"
  immune: "poison,poisoned"
  traits: magic-resistance
  unplayed: Shapechanger
  parts:
    - {name: Claw, attack: 4, damage: "1d4+3[piercing]", save: con, dc: 10, save-damage: "2d4[poison]", inflicts: poisoned, rounds: 10, repeat: yes}
    - {name: Scare, save: wis, dc: 10, uses: 1, per: long, then: {give: frightened, lasts: 1 minute, has: {on: turn-end, do: {save: wis, disadvantage: yes, success: end}}}}
    - {name: Invisibility, inflicts: invisible, concentration: yes, ends: attack, self: yes}
- name: Quipper
  hp: 1
  ac: 13
  challenge: 0
  str: 2
  dex: 16
  con: 9
  int: 1
  wis: 7
  cha: 2
  size: tiny
  kind: beast
  unplayed: Water Breathing
  parts:
    - {name: Bite, attack: 5, damage: "1[piercing]"}
    - {name: Blood Frenzy, feature: yes}
- name: Rakshasa
  spell-dc: 18
  spell-attack: 10
  caster: cha
  hp: 110
  ac: 16
  challenge: 13
  str: 14
  dex: 17
  con: 18
  int: 13
  wis: 16
  cha: 20
  size: medium
  kind: fiend
  skills: "deception:10,insight:8"
  immune: nonmagical
  multiattack: "Claw,Claw"
  unplayed: a conditional vulnerability to piercing
  parts:
    - {name: Claw, attack: 7, damage: "2d6+2[slashing]", inflicts: cursed, unplayed: the curse}
    - {name: Limited Magic Immunity, feature: yes}
    - {name: Detect Thoughts, spell: yes, slot: no}
    - {name: Disguise Self, spell: yes, slot: no}
    - {name: Mage Hand, spell: yes, slot: no}
    - {name: Minor Illusion, spell: yes, slot: no}
    - {name: Charm Person, spell: yes, slot: no, uses: 3, per: long}
    - {name: Detect Magic, spell: yes, slot: no, uses: 3, per: long}
    - {name: Invisibility, spell: yes, slot: no, uses: 3, per: long}
    - {name: Major Image, spell: yes, slot: no, uses: 3, per: long}
    - {name: Suggestion, spell: yes, slot: no, uses: 3, per: long}
    - {name: Dominate Person, spell: yes, slot: no, uses: 1, per: long}
    - {name: Fly, spell: yes, slot: no, uses: 1, per: long}
    - {name: Plane Shift, spell: yes, slot: no, uses: 1, per: long}
    - {name: True Seeing, spell: yes, slot: no, uses: 1, per: long}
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
  size: tiny
  kind: beast
  unplayed: Keen Smell
  parts:
    - {name: Bite, attack: 0, damage: "1[piercing]"}
- name: Raven
  hp: 1
  ac: 12
  challenge: 0
  str: 2
  dex: 14
  con: 8
  int: 2
  wis: 12
  cha: 6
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
  con-save: 5
  wis-save: 2
  cha-save: 4
  size: medium
  kind: dragon
  skills: "perception:4,stealth:2"
  immune: fire
  parts:
    - {name: Bite, attack: 6, damage: "1d10+4[piercing]+1d6[fire]"}
    - {name: Fire Breath, save: dex, dc: 13, damage: "7d6[fire]", half: yes, recharge: 5}
- name: Reef Shark
  hp: 22
  ac: 12
  challenge: 1/2
  str: 14
  dex: 13
  con: 13
  int: 1
  wis: 10
  cha: 4
  size: medium
  kind: beast
  skills: "perception:2"
  unplayed: Water Breathing
  parts:
    - {name: Bite, attack: 4, damage: "1d8+2[piercing]"}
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
  size: huge
  kind: monstrosity
  immune: "cold,fire"
  parts:
    - {name: Bite, attack: 11, damage: "6d10+7[piercing]+3d6[fire]", inflicts: "grappled,restrained", escape: 17, holds: 1}
    - {name: Heated Body, feature: yes, damage: 3d6 fire}
    - {name: Swallow, attack: 11, damage: 6d10+7 piercing + 3d6 fire, up-to: medium, when: target held, then: [{end: grappled}, {give: swallowed, with: [blinded, restrained], held: yes}]}
    - {name: Digestion, feature: yes, damage: 6d6 acid}
    - {name: Regurgitation, feature: yes, threshold: 30, dc: 15}
- name: Rhinoceros
  hp: 45
  ac: 11
  challenge: 2
  str: 21
  dex: 8
  con: 15
  int: 2
  wis: 12
  cha: 6
  size: large
  kind: beast
  parts:
    - {name: Gore, attack: 7, damage: "2d8+5[bludgeoning]"}
    - {name: Charge, feature: yes, damage: 2d8 bludgeoning, save: str, dc: 15, inflicts: prone, when: move Gore}
- name: Riding Horse
  hp: 13
  ac: 10
  challenge: 1/4
  str: 16
  dex: 10
  con: 12
  int: 2
  wis: 11
  cha: 7
  size: large
  kind: beast
  parts:
    - {name: Hooves, attack: 5, damage: "2d4+3[bludgeoning]"}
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
  con-save: 9
  wis-save: 4
  cha-save: 3
  size: gargantuan
  kind: monstrosity
  skills: "perception:4"
  multiattack: "Beak,Talons"
  unplayed: Keen Sight
  parts:
    - {name: Beak, attack: 13, damage: "4d8+9[piercing]"}
    - {name: Talons, attack: 13, damage: "4d6+9[slashing]", inflicts: "grappled,restrained", escape: 19, holds: 1}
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
  size: large
  kind: monstrosity
  skills: "perception:6,stealth:5"
  multiattack: "Tendril,Tendril,Tendril,Tendril,Reel,Bite"
  unplayed: "False Appearance,Grasping Tendrils,Spider Climb"
  parts:
    - {name: Bite, attack: 7, damage: "4d8+4[piercing]"}
    - {name: Tendril, attack: 7, inflicts: "grappled,restrained", escape: 15, disadvantage: "str-check,str-save", holds: 6}
    - {name: Reel, when: target held, pulls: 25}
- name: Rug of Smothering
  hp: 33
  ac: 12
  challenge: 2
  str: 17
  dex: 14
  con: 10
  int: 1
  wis: 3
  cha: 1
  size: large
  kind: construct
  immune: "poison,psychic,blinded,charmed,frightened,paralyzed,petrified,poisoned"
  unplayed: "Antimagic Susceptibility,False Appearance"
  parts:
    - {name: Smother, attack: 5, up-to: medium, inflicts: "grappled,restrained,blinded", escape: 13, holds: 1, bite: 2d6+3, bite-type: bludgeoning}
    - {name: Damage Transfer, feature: yes}
- name: Rust Monster
  hp: 27
  ac: 14
  challenge: 1/2
  str: 13
  dex: 12
  con: 13
  int: 2
  wis: 13
  cha: 6
  size: medium
  kind: monstrosity
  unplayed: "Antennae,Iron Scent,Rust Metal"
  parts:
    - {name: Bite, attack: 3, damage: "1d8+1[piercing]"}
- name: Saber-Toothed Tiger
  hp: 52
  ac: 12
  challenge: 2
  str: 18
  dex: 14
  con: 15
  int: 3
  wis: 12
  cha: 8
  size: large
  kind: beast
  skills: "perception:3,stealth:6"
  unplayed: Keen Smell
  parts:
    - {name: Bite, attack: 6, damage: "1d10+5[piercing]"}
    - {name: Claw, attack: 6, damage: "2d6+5[slashing]"}
    - {name: Pounce, feature: yes, save: str, dc: 14, inflicts: prone, when: move Claw}
- name: Sahuagin
  hp: 22
  ac: 12
  challenge: 1/2
  str: 13
  dex: 11
  con: 12
  int: 12
  wis: 13
  cha: 9
  size: medium
  kind: humanoid
  skills: "perception:5"
  multiattack: "Bite,Claws"
  unplayed: "Limited Amphibiousness,Shark Telepathy"
  parts:
    - {name: Bite, attack: 3, damage: "1d4+1[piercing]"}
    - {name: Claws, attack: 3, damage: "1d4+1[slashing]"}
    - {name: Spear, attack: 3, properties: thrown, damage: "1d6+1[piercing]", two-handed-damage: "1d8+1[piercing]"}
    - {name: Spear (two hands), attack: 3, properties: thrown, damage: "1d8+1[piercing]"}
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
  size: large
  kind: elemental
  resist: nonmagical
  immune: fire
  vulnerable: cold
  multiattack: "Spear,Tail"
  parts:
    - {name: Spear, attack: 7, properties: thrown, damage: "2d6+4[piercing]+1d6[fire]", two-handed-damage: "2d8+4[piercing]+1d6[fire]"}
    - {name: Spear (two hands), attack: 7, properties: thrown, damage: "2d8+4[piercing]+1d6[fire]"}
    - {name: Tail, attack: 7, damage: "2d6+4[bludgeoning]+2d6[fire]", inflicts: "grappled,restrained", escape: 14, on-held: hit, holds: 1}
    - {name: Heated Body, feature: yes, damage: 2d6 fire}
- name: Satyr
  hp: 31
  ac: 14
  challenge: 1/2
  str: 12
  dex: 16
  con: 11
  int: 12
  wis: 10
  cha: 14
  size: medium
  kind: fey
  skills: "perception:2,performance:6,stealth:5"
  traits: magic-resistance
  parts:
    - {name: Ram, attack: 3, damage: "2d4+1[bludgeoning]"}
    - {name: Shortsword, attack: 5, damage: "1d6+3[piercing]"}
    - {name: Shortbow, attack: 5, ranged: yes, damage: "1d6+3[piercing]"}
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
  size: tiny
  kind: beast
  parts:
    - {name: Sting, attack: 2, damage: "1[piercing]", save: con, dc: 9, save-damage: "1d8[poison]", half: yes}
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
  size: medium
  kind: humanoid
  skills: "nature:4,perception:5,stealth:6,survival:5"
  multiattack: "Shortsword,Shortsword"
  unplayed: Keen Hearing and Sight
  parts:
    - {name: Shortsword, attack: 4, damage: "1d6+2[piercing]"}
    - {name: Longbow, attack: 4, ranged: yes, damage: "1d8+2[piercing]"}
- name: Sea Hag
  hp: 52
  ac: 14
  challenge: 2
  str: 16
  dex: 13
  con: 16
  int: 12
  wis: 12
  cha: 13
  size: medium
  kind: fey
  unplayed: "Illusory Appearance,Amphibious"
  parts:
    - {name: Claws, attack: 5, damage: "2d6+3[slashing]"}
    - {name: Death Glare, when: target is frightened, save: wis, dc: 11, magical: yes, then: {become: down}}
    - {name: Horrific Appearance, dc: 11, type: feature, aura: {has: {on: turn-start, when: [self humanoid, not self is blinded, not self is frightened], do: {save: wis, once: yes, fail: {give: frightened, lasts: 1 minute, once: yes, has: {on: turn-end, do: {save: wis, disadvantage: yes, success: end}}}}}}}
- name: Sea Horse
  hp: 1
  ac: 11
  challenge: 0
  str: 1
  dex: 12
  con: 8
  int: 1
  wis: 10
  cha: 2
  size: tiny
  kind: beast
  unplayed: Water Breathing
- name: Shadow
  hp: 16
  ac: 12
  challenge: 1/2
  str: 6
  dex: 14
  con: 13
  int: 6
  wis: 10
  cha: 8
  size: medium
  kind: undead
  skills: "stealth:4"
  resist: "acid,cold,fire,lightning,thunder,nonmagical"
  immune: "necrotic,poison,exhaustion,frightened,grappled,paralyzed,petrified,poisoned,prone,restrained"
  vulnerable: radiant
  unplayed: "Amorphous,Shadow Stealth"
  parts:
    - {name: Strength Drain, attack: 4, damage: "2d6+2[necrotic]", unplayed: "the loss of Strength,what rises from the slain"}
    - {name: Sunlight Weakness, feature: yes}
- name: Shambling Mound
  hp: 136
  ac: 15
  challenge: 5
  str: 18
  dex: 8
  con: 16
  int: 5
  wis: 10
  cha: 5
  size: large
  kind: plant
  skills: "stealth:2"
  resist: "cold,fire"
  immune: "lightning,blinded,exhaustion"
  multiattack: "Slam,Slam"
  parts:
    - {name: Slam, attack: 7, damage: "2d8+4[bludgeoning]"}
    - {name: Lightning Absorption, feature: yes}
    - {name: Engulf, takes: free, up-to: medium, holds: 1, inflicts: "grappled,blinded,restrained", escape: 14, has: {on: turn-start, when: holding > 0, do: {holding: {save: con, dc: 14, fail: {damage: 2d8+4 bludgeoning}}}}}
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
  size: large
  kind: construct
  immune: "poison,charmed,exhaustion,frightened,paralyzed,poisoned"
  regeneration: 10
  multiattack: "Fist,Fist"
  unplayed: Spell Storing
  parts:
    - {name: Fist, attack: 7, damage: "2d6+4[bludgeoning]"}
    - {name: Shield, on: rolled-at, whose: ally, when: succeeding, optional: yes, takes: reaction, do: {raise-ac: 2}}
    - {name: Bound, type: feature, aura: {has: {on: taking-damage, when: not self giver, do: [{damage: damage - damage / 2, to: giver}, halve]}}}
- name: Shrieker
  hp: 13
  ac: 5
  challenge: 0
  str: 1
  dex: 1
  con: 10
  int: 1
  wis: 3
  cha: 1
  size: medium
  kind: plant
  immune: "blinded,frightened"
  unplayed: "False Appearance,Shriek"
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
  con-save: 5
  wis-save: 2
  cha-save: 4
  size: medium
  kind: dragon
  skills: "perception:4,stealth:2"
  immune: cold
  parts:
    - {name: Bite, attack: 6, damage: "1d10+4[piercing]"}
    - {name: Cold Breath, save: con, dc: 13, damage: "4d8[cold]", half: yes, recharge: 5, counter: Breath Weapons}
    - {name: Paralyzing Breath, save: con, dc: 13, inflicts: paralyzed, rounds: 10, repeat: yes, recharge: 5, counter: Breath Weapons}
- name: Skeleton
  hp: 13
  ac: 13
  challenge: 1/4
  str: 10
  dex: 14
  con: 15
  int: 6
  wis: 8
  cha: 5
  size: medium
  kind: undead
  immune: "poison,poisoned,exhaustion"
  vulnerable: bludgeoning
  parts:
    - {name: Shortsword, attack: 4, damage: "1d6+2[piercing]"}
    - {name: Shortbow, attack: 4, ranged: yes, damage: "1d6+2[piercing]"}
- name: Solar
  spell-dc: 25
  caster: cha
  hp: 243
  ac: 21
  challenge: 21
  str: 26
  dex: 22
  con: 26
  int: 25
  wis: 25
  cha: 30
  int-save: 14
  wis-save: 14
  cha-save: 17
  size: large
  kind: celestial
  skills: "perception:14"
  resist: "radiant,nonmagical"
  immune: "necrotic,poison,charmed,exhaustion,frightened,poisoned"
  traits: magic-resistance
  legendary-actions: 3
  multiattack: "Greatsword,Greatsword"
  spell-attack: 17
  unplayed: Divine Awareness
  parts:
    - {name: Greatsword, attack: 15, damage: "4d6+8[slashing]+6d8[radiant]", magical: yes}
    - {name: Slaying Longbow, attack: 13, ranged: yes, damage: "2d8+6[piercing]+6d8[radiant]", threshold: 100, save: con, dc: 15, inflicts: dead, magical: yes}
    - {name: Healing Touch, heal: 8d8+4, uses: 4, per: long, magical: yes, cures: "cursed,diseased,poisoned,blinded,deafened"}
    - {name: Detect Evil and Good, spell: yes, slot: no}
    - {name: Invisibility, spell: yes, slot: no}
    - {name: Blade Barrier, spell: yes, slot: no, uses: 3, per: long}
    - {name: Dispel Evil and Good, spell: yes, slot: no, uses: 3, per: long}
    - {name: Resurrection, spell: yes, slot: no, uses: 3, per: long}
    - {name: Commune, spell: yes, slot: no, uses: 1, per: long}
    - {name: Control Weather, spell: yes, slot: no, uses: 1, per: long}
    - {name: Teleport, unplayed: its effect, legendary: 1}
    - {name: Searing Burst, magical: yes, save: dex, dc: 23, damage: "4d6[fire]+4d6[radiant]", half: yes, legendary: 2}
    - {name: Blinding Gaze, save: con, dc: 15, inflicts: blinded, legendary: 3}
    - {name: Flying Sword, takes: bonus, do: {use: Greatsword}}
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
  size: medium
  kind: undead
  resist: "acid,cold,fire,lightning,thunder,nonmagical"
  immune: "necrotic,poison,charmed,exhaustion,grappled,paralyzed,petrified,poisoned,prone,restrained,unconscious"
  unplayed: Incorporeal Movement
  parts:
    - {name: Life Drain, attack: 4, magical: yes, damage: "3d6[necrotic]", save: con, dc: 10, drains: all}
    - {name: Sunlight Sensitivity, feature: yes}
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
  size: tiny
  kind: beast
  skills: "stealth:4"
  unplayed: "Spider Climb,Web Sense,Web Walker"
  parts:
    - {name: Bite, attack: 4, damage: "1[piercing]", save: con, dc: 9, save-damage: "1d4[poison]"}
- name: Spirit Naga
  hp: 75
  ac: 15
  challenge: 8
  str: 18
  dex: 17
  con: 14
  int: 16
  wis: 15
  cha: 16
  dex-save: 6
  con-save: 5
  wis-save: 5
  cha-save: 6
  size: large
  kind: monstrosity
  immune: "poison,charmed,poisoned"
  level: 10
  spell-dc: 14
  spell-attack: 6
  caster: int
  slots: "4,3,3,3,2"
  spells: "Mage Hand,Minor Illusion,Ray of Frost,Charm Person,Detect Magic,Sleep,Detect Thoughts,Hold Person,Lightning Bolt,Water Breathing,Blight,Dimension Door,Dominate Person"
  unplayed: Rejuvenation
  parts:
    - {name: Bite, attack: 7, damage: "1d6+4[piercing]", save: con, dc: 13, save-damage: "7d8[poison]", half: yes}
- name: Sprite
  hp: 2
  ac: 15
  challenge: 1/4
  str: 3
  dex: 18
  con: 10
  int: 14
  wis: 13
  cha: 11
  size: tiny
  kind: fey
  skills: "perception:3,stealth:8"
  unplayed: Heart Sight
  parts:
    - {name: Longsword, attack: 2, damage: "1[slashing]"}
    - {name: Shortbow, attack: 6, ranged: yes, damage: "1[piercing]", save: con, dc: 10, inflicts: poisoned, rounds: 10, margin: 5, worse: unconscious}
    - {name: Invisibility, inflicts: invisible, concentration: yes, ends: "attack,cast", self: yes}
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
  size: medium
  kind: humanoid
  skills: "deception:5,insight:4,investigation:5,perception:6,persuasion:5,stealth:4"
  multiattack: "Shortsword,Shortsword"
  unplayed: Cunning Action
  parts:
    - {name: Shortsword, attack: 4, damage: "1d6+2[piercing]"}
    - {name: Hand Crossbow, attack: 4, ranged: yes, damage: "1d6+2[piercing]"}
    - {name: Sneak Attack, feature: Sneak Attack (monster), damage: 2d6}
- name: Steam Mephit
  caster: cha
  hp: 21
  ac: 10
  challenge: 1/4
  str: 5
  dex: 11
  con: 10
  int: 11
  wis: 10
  cha: 12
  size: small
  kind: elemental
  immune: "fire,poison,poisoned"
  spell-dc: 11
  spell-attack: 3
  parts:
    - {name: Claws, attack: 2, damage: "1d4[slashing]+1d4[fire]"}
    - {name: Steam Breath, save: dex, dc: 10, damage: "1d8[fire]", half: yes, recharge: 6}
    - {name: Death Burst, feature: yes, save: dex, dc: 10, damage: "1d8[fire]"}
    - {name: Blur, spell: yes, slot: no}
- name: Stirge
  hp: 2
  ac: 14
  challenge: 1/8
  str: 4
  dex: 16
  con: 11
  int: 2
  wis: 8
  cha: 6
  size: tiny
  kind: beast
  parts:
    - {name: Blood Drain, attack: 5, damage: "1d4+3[piercing]", holds: 1, then: {give: clung to, held: yes, escape: 1}, has: {on: turn-start, when: holding > 0, do: {holding: {damage: 1d4+3}}}, unplayed: letting go after 10 hit points}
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
  dex-save: 5
  con-save: 8
  wis-save: 4
  size: huge
  kind: giant
  skills: "athletics:12,perception:4"
  multiattack: "Greatclub,Greatclub"
  unplayed: "Stone Camouflage,Rock Catching"
  parts:
    - {name: Greatclub, attack: 9, damage: "3d8+6[bludgeoning]"}
    - {name: Rock, attack: 9, ranged: yes, damage: "4d10+6[bludgeoning]", save: str, dc: 17, inflicts: prone}
- name: Stone Golem
  hp: 178
  ac: 17
  challenge: 10
  str: 22
  dex: 9
  con: 20
  int: 3
  wis: 11
  cha: 1
  size: large
  kind: construct
  immune: "poison,psychic,nonadamantine,charmed,exhaustion,frightened,paralyzed,petrified,poisoned"
  traits: magic-resistance
  multiattack: "Slam,Slam"
  parts:
    - {name: Slam, attack: 10, damage: "3d8+6[bludgeoning]", magical: yes}
    - {name: Slow, save: wis, dc: 17, magical: yes, recharge: 5, inflicts: slowed, cannot: react, rounds: 10, repeat: yes, unplayed: the limits on a turn}
    - {name: Immutable Form, feature: yes}
- name: Storm Giant
  spell-dc: 17
  caster: cha
  hp: 230
  ac: 16
  challenge: 13
  str: 29
  dex: 14
  con: 20
  int: 16
  wis: 18
  cha: 18
  str-save: 14
  con-save: 10
  wis-save: 9
  cha-save: 9
  size: huge
  kind: giant
  skills: "arcana:8,athletics:14,history:8,perception:9"
  resist: cold
  immune: "lightning,thunder"
  multiattack: "Greatsword,Greatsword"
  spell-attack: 9
  unplayed: Amphibious
  parts:
    - {name: Greatsword, attack: 14, damage: "6d6+9[slashing]"}
    - {name: Rock, attack: 14, ranged: yes, damage: "4d12+9[bludgeoning]"}
    - {name: Lightning Strike, magical: yes, save: dex, dc: 17, damage: "12d8[lightning]", half: yes, recharge: 5}
    - {name: Detect Magic, spell: yes, slot: no}
    - {name: Feather Fall, spell: yes, slot: no}
    - {name: Levitate, spell: yes, slot: no}
    - {name: Light, spell: yes, slot: no}
    - {name: Control Weather, spell: yes, slot: no, uses: 3, per: long}
    - {name: Water Breathing, spell: yes, slot: no, uses: 3, per: long}
- name: Succubus/Incubus
  hp: 66
  ac: 15
  challenge: 4
  str: 8
  dex: 17
  con: 13
  int: 15
  wis: 12
  cha: 20
  size: medium
  kind: "fiend,shapechanger"
  skills: "deception:9,insight:5,perception:5,persuasion:9,stealth:7"
  resist: "cold,fire,lightning,poison,nonmagical"
  unplayed: "Etherealness,Telepathic Bond,Shapechanger"
  parts:
    - {name: Claw, attack: 5, damage: "1d6+3[slashing]"}
    - {name: Charm, dc: 15, magical: yes, when: target humanoid, do: {save: wis, once: yes, fail: [{holding: {end: charmed}}, {give: charmed, lasts: 1 day, held: yes, once: yes, has: {on: damaged, do: {save: wis, success: end}}}]}}
    - {name: Draining Kiss, dc: 15, magical: yes, do: {save: con, half: yes, fail: [{damage: 5d10+5 psychic}, {drain: all}], success: {drain: all}}}
- name: Swarm of Bats
  hp: 22
  ac: 12
  challenge: 1/4
  str: 5
  dex: 15
  con: 10
  int: 2
  wis: 12
  cha: 4
  size: medium
  kind: "swarm,beast"
  resist: "bludgeoning,piercing,slashing"
  immune: "charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned"
  unplayed: "Echolocation,Keen Hearing"
  parts:
    - {name: Bites, attack: 4, damage: "2d4[piercing]", bloodied-damage: "1d4[piercing]"}
    - {name: Swarm, feature: yes}
- name: Swarm of Beetles
  hp: 22
  ac: 12
  challenge: 1/2
  str: 3
  dex: 13
  con: 10
  int: 1
  wis: 7
  cha: 1
  size: medium
  kind: "swarm,beast"
  resist: "bludgeoning,piercing,slashing"
  immune: "charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned"
  parts:
    - {name: Bites, attack: 3, damage: "4d4[piercing]", bloodied-damage: "2d4[piercing]"}
    - {name: Swarm, feature: yes}
- name: Swarm of Centipedes
  hp: 22
  ac: 12
  challenge: 1/2
  str: 3
  dex: 13
  con: 10
  int: 1
  wis: 7
  cha: 1
  size: medium
  kind: "swarm,beast"
  resist: "bludgeoning,piercing,slashing"
  immune: "charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned"
  parts:
    - {name: Bites, attack: 3, damage: "4d4[piercing]", bloodied-damage: "2d4[piercing]", subdues: yes}
    - {name: Swarm, feature: yes}
- name: Swarm of Insects
  hp: 22
  ac: 12
  challenge: 1/2
  str: 3
  dex: 13
  con: 10
  int: 1
  wis: 7
  cha: 1
  size: medium
  kind: "swarm,beast"
  resist: "bludgeoning,piercing,slashing"
  immune: "charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned"
  parts:
    - {name: Bites, attack: 3, damage: "4d4[piercing]", bloodied-damage: "2d4[piercing]"}
    - {name: Swarm, feature: yes}
- name: Swarm of Poisonous Snakes
  hp: 36
  ac: 14
  challenge: 2
  str: 8
  dex: 18
  con: 11
  int: 1
  wis: 10
  cha: 3
  size: medium
  kind: "swarm,beast"
  resist: "bludgeoning,piercing,slashing"
  immune: "charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned"
  parts:
    - {name: Bites, attack: 6, damage: "2d6[piercing]", bloodied-damage: "1d6[piercing]", save: con, dc: 10, save-damage: "4d6[poison]", half: yes}
    - {name: Swarm, feature: yes}
- name: Swarm of Quippers
  hp: 28
  ac: 13
  challenge: 1
  str: 13
  dex: 16
  con: 9
  int: 1
  wis: 7
  cha: 2
  size: medium
  kind: "swarm,beast"
  resist: "bludgeoning,piercing,slashing"
  immune: "charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned"
  unplayed: Water Breathing
  parts:
    - {name: Bites, attack: 5, damage: "4d6[piercing]", bloodied-damage: "2d6[piercing]"}
    - {name: Blood Frenzy, feature: yes}
    - {name: Swarm, feature: yes}
- name: Swarm of Rats
  hp: 24
  ac: 10
  challenge: 1/4
  str: 9
  dex: 11
  con: 9
  int: 2
  wis: 10
  cha: 3
  size: medium
  kind: "swarm,beast"
  resist: "bludgeoning,piercing,slashing"
  immune: "charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned"
  unplayed: Keen Smell
  parts:
    - {name: Bites, attack: 2, damage: "2d6[piercing]", bloodied-damage: "1d6[piercing]"}
    - {name: Swarm, feature: yes}
- name: Swarm of Ravens
  hp: 24
  ac: 12
  challenge: 1/4
  str: 6
  dex: 14
  con: 8
  int: 3
  wis: 12
  cha: 6
  size: medium
  kind: "swarm,beast"
  resist: "bludgeoning,piercing,slashing"
  immune: "charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned"
  parts:
    - {name: Beaks, attack: 4, damage: "2d6[piercing]", bloodied-damage: "1d6[piercing]"}
    - {name: Swarm, feature: yes}
- name: Swarm of Spiders
  hp: 22
  ac: 12
  challenge: 1/2
  str: 3
  dex: 13
  con: 10
  int: 1
  wis: 7
  cha: 1
  size: medium
  kind: "swarm,beast"
  resist: "bludgeoning,piercing,slashing"
  immune: "charmed,frightened,paralyzed,petrified,prone,restrained,stunned"
  unplayed: "Spider Climb,Web Sense,Web Walker"
  parts:
    - {name: Bites, attack: 3, damage: "4d4[piercing]", bloodied-damage: "2d4[piercing]"}
    - {name: Swarm, feature: yes}
- name: Swarm of Wasps
  hp: 22
  ac: 12
  challenge: 1/2
  str: 3
  dex: 13
  con: 10
  int: 1
  wis: 7
  cha: 1
  size: medium
  kind: "swarm,beast"
  resist: "bludgeoning,piercing,slashing"
  immune: "charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned"
  parts:
    - {name: Bites, attack: 3, damage: "4d4[piercing]", bloodied-damage: "2d4[piercing]"}
    - {name: Swarm, feature: yes}
- name: Tarrasque
  hp: 676
  ac: 25
  challenge: 30
  str: 30
  dex: 11
  con: 30
  int: 3
  wis: 11
  cha: 11
  int-save: 5
  wis-save: 9
  cha-save: 9
  size: gargantuan
  kind: monstrosity
  immune: "fire,poison,nonmagical,charmed,frightened,paralyzed,poisoned"
  legendary-resistance: 3
  traits: magic-resistance
  legendary-actions: 3
  multiattack: "Frightful Presence,Bite,Claw,Claw,Horns,Tail"
  unplayed: Siege Monster
  parts:
    - {name: Bite, attack: 19, damage: "4d12+10[piercing]", inflicts: "grappled,restrained", escape: 20, holds: 1}
    - {name: Claw, attack: 19, damage: "4d8+10[slashing]"}
    - {name: Horns, attack: 19, damage: "4d10+10[piercing]"}
    - {name: Tail, attack: 19, damage: "4d6+10[bludgeoning]", save: str, dc: 20, inflicts: prone}
    - {name: Frightful Presence, dc: 17, do: {save: wis, once: yes, fail: {give: frightened, lasts: 1 minute, once: yes, has: {on: turn-end, do: {save: wis, disadvantage: yes, success: end}}}}}
    - {name: Reflective Carapace, feature: yes}
    - {name: Attack, choices: "Claw,Tail", do: [{use: Claw, when: chose Claw}, {use: Tail, when: chose Tail}], legendary: 1}
    - {name: Move, unplayed: its effect, legendary: 1}
    - {name: Chomp, do: [{use: Bite, when: chose Bite}, {use: Swallow, when: [chose Swallow, target held]}], legendary: 2, choices: "Bite,Swallow"}
    - {name: Swallow, attack: 19, damage: 4d12+10 piercing, up-to: large, when: target held, then: [{end: grappled}, {give: swallowed, with: [blinded, restrained], held: yes}]}
    - {name: Digestion, feature: yes, damage: 16d6 acid}
    - {name: Regurgitation, feature: yes, threshold: 60, dc: 20}
- name: Thug
  hp: 32
  ac: 11
  challenge: 1/2
  str: 15
  dex: 11
  con: 14
  int: 10
  wis: 10
  cha: 11
  size: medium
  kind: humanoid
  skills: "intimidation:2"
  multiattack: "Mace,Mace"
  parts:
    - {name: Mace, attack: 4, damage: "1d6+2[bludgeoning]"}
    - {name: Heavy Crossbow, attack: 2, ranged: yes, damage: "1d10[piercing]"}
    - {name: Pack Tactics, feature: yes}
- name: Tiger
  hp: 37
  ac: 12
  challenge: 1
  str: 17
  dex: 15
  con: 14
  int: 3
  wis: 12
  cha: 8
  size: large
  kind: beast
  skills: "perception:3,stealth:6"
  unplayed: Keen Smell
  parts:
    - {name: Bite, attack: 5, damage: "1d10+3[piercing]"}
    - {name: Claw, attack: 5, damage: "1d8+3[slashing]"}
    - {name: Pounce, feature: yes, save: str, dc: 13, inflicts: prone, when: move Claw}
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
  size: huge
  kind: plant
  resist: "bludgeoning,piercing"
  vulnerable: fire
  multiattack: "Slam,Slam"
  unplayed: "False Appearance,Siege Monster"
  parts:
    - {name: Slam, attack: 10, damage: "3d6+6[bludgeoning]"}
    - {name: Rock, attack: 10, ranged: yes, damage: "4d10+6[bludgeoning]"}
    - {name: Animate Trees, uses: 1, per: long, unplayed: its effect}
- name: Tribal Warrior
  hp: 11
  ac: 12
  challenge: 1/8
  str: 13
  dex: 11
  con: 12
  int: 8
  wis: 11
  cha: 8
  size: medium
  kind: humanoid
  parts:
    - {name: Spear, attack: 3, properties: thrown, damage: "1d6+1[piercing]", two-handed-damage: "1d8+1[piercing]"}
    - {name: Spear (two hands), attack: 3, properties: thrown, damage: "1d8+1[piercing]"}
    - {name: Pack Tactics, feature: yes}
- name: Triceratops
  hp: 95
  ac: 13
  challenge: 5
  str: 22
  dex: 9
  con: 17
  int: 2
  wis: 11
  cha: 5
  size: huge
  kind: beast
  parts:
    - {name: Gore, attack: 9, damage: "4d8+6[piercing]"}
    - {name: Stomp, attack: 9, when: target is prone, damage: "3d10+6[bludgeoning]"}
    - {name: Trampling Charge, feature: yes, save: str, dc: 13, inflicts: prone, when: move Gore}
- name: Troll
  hp: 84
  ac: 15
  challenge: 5
  str: 18
  dex: 13
  con: 20
  int: 7
  wis: 9
  cha: 7
  size: large
  kind: giant
  skills: "perception:2"
  regeneration: 10
  stops-regeneration: "acid,fire"
  traits: regrowth
  multiattack: "Bite,Claw,Claw"
  unplayed: Keen Smell
  parts:
    - {name: Bite, attack: 7, damage: "1d6+4[piercing]"}
    - {name: Claw, attack: 7, damage: "2d6+4[slashing]"}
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
  size: huge
  kind: beast
  skills: "perception:4"
  multiattack: "Bite,Tail"
  parts:
    - {name: Bite, attack: 10, damage: "4d12+7[piercing]", up-to: medium, inflicts: "grappled,restrained", escape: 17, holds: 1}
    - {name: Tail, attack: 10, damage: "3d8+7[bludgeoning]"}
- name: Unicorn
  spell-dc: 14
  caster: cha
  hp: 67
  ac: 12
  challenge: 5
  str: 18
  dex: 14
  con: 15
  int: 11
  wis: 17
  cha: 16
  size: large
  kind: celestial
  immune: "poison,charmed,paralyzed,poisoned"
  traits: magic-resistance
  legendary-actions: 3
  multiattack: "Hooves,Horn"
  spell-attack: 6
  parts:
    - {name: Hooves, attack: 7, damage: "2d6+4[bludgeoning]", magical: yes}
    - {name: Horn, attack: 7, damage: "1d8+4[piercing]", magical: yes}
    - {name: Healing Touch, heal: 2d8+2, uses: 3, per: long, magical: yes, cures: "diseased,poisoned"}
    - {name: Teleport, uses: 1, per: long, unplayed: its effect}
    - {name: Charge, feature: yes, damage: 2d8 piercing, save: str, dc: 15, inflicts: prone, when: move Horn}
    - {name: Detect Evil and Good, spell: yes, slot: no}
    - {name: Druidcraft, spell: yes, slot: no}
    - {name: Pass Without Trace, spell: yes, slot: no}
    - {name: Calm Emotions, spell: yes, slot: no, uses: 1, per: long}
    - {name: Dispel Evil and Good, spell: yes, slot: no, uses: 1, per: long}
    - {name: Entangle, spell: yes, slot: no, uses: 1, per: long}
    - {name: Hooves (legendary), do: {use: Hooves}, legendary: 1}
    - {name: Shimmering Shield, legendary: 2, magical: yes, inflicts: shimmering, ac-bonus: 2, until: giver-end}
    - {name: Heal Self, heal: 2d8+2, self: yes, legendary: 3}
- name: Vampire Spawn
  hp: 82
  ac: 15
  challenge: 5
  str: 16
  dex: 16
  con: 16
  int: 11
  wis: 10
  cha: 12
  dex-save: 6
  wis-save: 3
  size: medium
  kind: undead
  skills: "perception:3,stealth:6"
  resist: "necrotic,nonmagical"
  regeneration: 10
  stops-regeneration: radiant
  multiattack: "Claws,Claws"
  unplayed: "holy water,Spider Climb"
  parts:
    - {name: Bite, attack: 6, damage: "1d6+3[piercing]+2d6[necrotic]", drains: necrotic, leeches: drained}
    - {name: Claws, attack: 6, damage: "2d4+3[slashing]"}
    - {name: Claws (grapple), attack: 6, inflicts: grappled, escape: 13}
    - {name: Vampire Weaknesses, feature: yes}
- name: "Vampire, Bat Form"
  hp: 144
  ac: 16
  challenge: 13
  str: 18
  dex: 18
  con: 18
  int: 17
  wis: 15
  cha: 18
  dex-save: 9
  wis-save: 7
  cha-save: 9
  size: medium
  kind: "undead,shapechanger"
  skills: "perception:7,stealth:9"
  resist: "necrotic,nonmagical"
  legendary-resistance: 3
  regeneration: 20
  stops-regeneration: radiant
  legendary-actions: 3
  unplayed: "holy water,Spider Climb"
  parts:
    - {name: Bite, attack: 9, damage: "1d6+4[piercing]+3d6[necrotic]", drains: necrotic, leeches: drained, unplayed: what rises from the slain}
    - {name: Charm, only: humanoid, save: wis, dc: 17, magical: yes, then: {give: charmed, lasts: 1 day, held: yes, has: {on: damaged, when: other giver-ally, do: {save: wis, success: end}}}}
    - {name: Children of the Night, uses: 1, per: long, unplayed: its effect}
    - {name: Misty Escape, feature: yes}
    - {name: Vampire Weaknesses, feature: yes}
    - {name: Move, unplayed: its effect, legendary: 1}
    - {name: Bite (legendary), do: {use: Bite}, legendary: 2}
    - {name: Shapechanger, self: yes, do: {transform: transformed, hits: own, kinds: shapechanger}}
- name: "Vampire, Mist Form"
  hp: 144
  ac: 16
  challenge: 13
  str: 18
  dex: 18
  con: 18
  int: 17
  wis: 15
  cha: 18
  dex-save: 9
  wis-save: 7
  cha-save: 9
  size: medium
  kind: "undead,shapechanger"
  skills: "perception:7,stealth:9"
  resist: "necrotic,nonmagical"
  legendary-resistance: 3
  regeneration: 20
  stops-regeneration: radiant
  legendary-actions: 3
  unplayed: "holy water,Spider Climb"
  parts:
    - {name: Misty Escape, feature: yes}
    - {name: Vampire Weaknesses, feature: yes}
    - {name: Move, unplayed: its effect, legendary: 1}
    - {name: Mist, type: feature, advantage: "str-save,dex-save,con-save", has: {on: taking-damage, when: [not magical, not move Vampire Weaknesses], do: cancel}}
    - {name: Shapechanger, self: yes, do: {transform: transformed, hits: own, kinds: shapechanger}}
- name: "Vampire, Vampire Form"
  hp: 144
  ac: 16
  challenge: 13
  str: 18
  dex: 18
  con: 18
  int: 17
  wis: 15
  cha: 18
  dex-save: 9
  wis-save: 7
  cha-save: 9
  size: medium
  kind: "undead,shapechanger"
  skills: "perception:7,stealth:9"
  resist: "necrotic,nonmagical"
  legendary-resistance: 3
  regeneration: 20
  stops-regeneration: radiant
  legendary-actions: 3
  multiattack: "Unarmed Strike,Bite"
  unplayed: "holy water,Spider Climb"
  parts:
    - {name: Unarmed Strike, attack: 9, damage: "1d8+4[bludgeoning]"}
    - {name: Unarmed Strike (grapple), attack: 9, inflicts: grappled, escape: 18}
    - {name: Bite, attack: 9, damage: "1d6+4[piercing]+3d6[necrotic]", drains: necrotic, leeches: drained, unplayed: what rises from the slain}
    - {name: Charm, only: humanoid, save: wis, dc: 17, magical: yes, then: {give: charmed, lasts: 1 day, held: yes, has: {on: damaged, when: other giver-ally, do: {save: wis, success: end}}}}
    - {name: Children of the Night, uses: 1, per: long, unplayed: its effect}
    - {name: Misty Escape, feature: yes}
    - {name: Vampire Weaknesses, feature: yes}
    - {name: Move, unplayed: its effect, legendary: 1}
    - {name: Unarmed Strike (legendary), do: {use: Unarmed Strike}, legendary: 1}
    - {name: Bite (legendary), do: {use: Bite}, legendary: 2}
    - {name: Shapechanger, self: yes, do: {transform: transformed, hits: own, kinds: shapechanger}}
- name: Veteran
  hp: 58
  ac: 17
  challenge: 3
  str: 16
  dex: 13
  con: 14
  int: 10
  wis: 11
  cha: 10
  size: medium
  kind: humanoid
  skills: "athletics:5,perception:2"
  multiattack: "Longsword,Longsword,Shortsword"
  parts:
    - {name: Longsword, attack: 5, damage: "1d8+3[slashing]", two-handed-damage: "1d10+3[slashing]"}
    - {name: Longsword (two hands), attack: 5, damage: "1d10+3[slashing]"}
    - {name: Shortsword, attack: 5, damage: "1d6+3[piercing]"}
    - {name: Heavy Crossbow, attack: 3, ranged: yes, damage: "1d10+1[piercing]"}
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
  size: medium
  kind: plant
  immune: "blinded,frightened"
  multiattack: 2
  unplayed: "False Appearance,rolling 1d4 for the number of attacks"
  parts:
    - {name: Rotting Touch, attack: 2, damage: "1d8[necrotic]"}
- name: Vrock
  hp: 104
  ac: 15
  challenge: 6
  str: 17
  dex: 15
  con: 18
  int: 8
  wis: 13
  cha: 8
  dex-save: 5
  wis-save: 4
  cha-save: 2
  size: large
  kind: fiend
  resist: "cold,fire,lightning,nonmagical"
  immune: "poison,poisoned"
  traits: magic-resistance
  multiattack: "Beak,Talons"
  parts:
    - {name: Beak, attack: 6, damage: "2d6+3[piercing]"}
    - {name: Talons, attack: 6, damage: "2d10+3[slashing]"}
    - {name: Spores, save: con, dc: 14, inflicts: poisoned, bite: 1d10, bite-type: poison, repeat: yes, recharge: 6, unplayed: holy water}
    - {name: Stunning Screech, save: con, dc: 14, inflicts: stunned, until: giver-end, uses: 1, per: long}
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
  size: medium
  kind: beast
  skills: "perception:3"
  unplayed: Keen Sight and Smell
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
  size: large
  kind: beast
  parts:
    - {name: Hooves, attack: 6, damage: "2d6+4[bludgeoning]"}
    - {name: Trampling Charge, feature: yes, save: str, dc: 14, inflicts: prone, when: move Hooves}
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
  size: large
  kind: undead
  immune: "poison,exhaustion,poisoned"
  vulnerable: bludgeoning
  parts:
    - {name: Hooves, attack: 6, damage: "2d6+4[bludgeoning]"}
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
  size: large
  kind: elemental
  resist: "acid,nonmagical"
  immune: "poison,exhaustion,grappled,paralyzed,petrified,poisoned,prone,restrained,unconscious"
  multiattack: "Slam,Slam"
  unplayed: Water Form
  parts:
    - {name: Slam, attack: 7, damage: "2d8+4[bludgeoning]"}
    - {name: Whelm, save: str, dc: 15, damage: "2d8+4[bludgeoning]", recharge: 4, then: {give: grappled, with: restrained, escape: 14, when: [target up-to large, holding < 2]}, has: {on: turn-start, when: holding > 0, do: {holding: {damage: 2d8+4 bludgeoning}}}}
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
  size: tiny
  kind: beast
  skills: "perception:3,stealth:5"
  unplayed: Keen Hearing and Smell
  parts:
    - {name: Bite, attack: 5, damage: "1[piercing]"}
- name: "Werebear, Bear Form"
  hp: 135
  ac: 11
  challenge: 5
  str: 19
  dex: 10
  con: 17
  int: 11
  wis: 12
  cha: 12
  size: medium
  kind: "humanoid,shapechanger"
  skills: "perception:7"
  immune: nonsilvered
  multiattack: "Claw,Claw"
  unplayed: Keen Smell
  parts:
    - {name: Bite, attack: 7, damage: "2d10+4[piercing]", only: humanoid, save: con, dc: 14, inflicts: cursed}
    - {name: Claw, attack: 7, damage: "2d8+4[slashing]"}
    - {name: Shapechanger, self: yes, do: {transform: transformed, hits: own, kinds: shapechanger}}
- name: "Werebear, Human Form"
  hp: 135
  ac: 10
  challenge: 5
  str: 19
  dex: 10
  con: 17
  int: 11
  wis: 12
  cha: 12
  size: medium
  kind: "humanoid,shapechanger"
  skills: "perception:7"
  immune: nonsilvered
  multiattack: "Greataxe,Greataxe"
  unplayed: Keen Smell
  parts:
    - {name: Greataxe, attack: 7, damage: "1d12+4[slashing]"}
    - {name: Shapechanger, self: yes, do: {transform: transformed, hits: own, kinds: shapechanger}}
- name: "Werebear, Hybrid Form"
  hp: 135
  ac: 11
  challenge: 5
  str: 19
  dex: 10
  con: 17
  int: 11
  wis: 12
  cha: 12
  size: medium
  kind: "humanoid,shapechanger"
  skills: "perception:7"
  immune: nonsilvered
  multiattack: "Claw,Claw"
  unplayed: Keen Smell
  parts:
    - {name: Bite, attack: 7, damage: "2d10+4[piercing]", only: humanoid, save: con, dc: 14, inflicts: cursed}
    - {name: Claw, attack: 7, damage: "2d8+4[slashing]"}
    - {name: Greataxe, attack: 7, damage: "1d12+4[slashing]"}
    - {name: Shapechanger, self: yes, do: {transform: transformed, hits: own, kinds: shapechanger}}
- name: "Wereboar, Boar Form"
  hp: 78
  ac: 11
  challenge: 4
  str: 17
  dex: 10
  con: 15
  int: 10
  wis: 11
  cha: 8
  size: medium
  kind: "humanoid,shapechanger"
  skills: "perception:2"
  immune: nonsilvered
  parts:
    - {name: Tusks, attack: 5, damage: "2d6+3[slashing]", only: humanoid, save: con, dc: 12, inflicts: cursed}
    - {name: Charge, feature: yes, damage: 2d6 slashing, save: str, dc: 13, inflicts: prone, when: move Tusks}
    - {name: Relentless, feature: yes, threshold: 14, uses: 1, per: short}
    - {name: Shapechanger, self: yes, do: {transform: transformed, hits: own, kinds: shapechanger}}
- name: "Wereboar, Human Form"
  hp: 78
  ac: 10
  challenge: 4
  str: 17
  dex: 10
  con: 15
  int: 10
  wis: 11
  cha: 8
  size: medium
  kind: "humanoid,shapechanger"
  skills: "perception:2"
  immune: nonsilvered
  multiattack: "Maul,Maul"
  parts:
    - {name: Maul, attack: 5, damage: "2d6+3[bludgeoning]"}
    - {name: Relentless, feature: yes, threshold: 14, uses: 1, per: short}
    - {name: Shapechanger, self: yes, do: {transform: transformed, hits: own, kinds: shapechanger}}
- name: "Wereboar, Hybrid Form"
  hp: 78
  ac: 11
  challenge: 4
  str: 17
  dex: 10
  con: 15
  int: 10
  wis: 11
  cha: 8
  size: medium
  kind: "humanoid,shapechanger"
  skills: "perception:2"
  immune: nonsilvered
  multiattack: "Maul,Maul"
  parts:
    - {name: Maul, attack: 5, damage: "2d6+3[bludgeoning]"}
    - {name: Tusks, attack: 5, damage: "2d6+3[slashing]", only: humanoid, save: con, dc: 12, inflicts: cursed}
    - {name: Charge, feature: yes, damage: 2d6 slashing, save: str, dc: 13, inflicts: prone, when: move Tusks}
    - {name: Relentless, feature: yes, threshold: 14, uses: 1, per: short}
    - {name: Shapechanger, self: yes, do: {transform: transformed, hits: own, kinds: shapechanger}}
- name: "Wererat, Human Form"
  hp: 33
  ac: 12
  challenge: 2
  str: 10
  dex: 15
  con: 12
  int: 11
  wis: 10
  cha: 8
  size: medium
  kind: "humanoid,shapechanger"
  skills: "perception:2,stealth:4"
  immune: nonsilvered
  multiattack: "Shortsword,Shortsword"
  unplayed: Keen Smell
  parts:
    - {name: Shortsword, attack: 4, damage: "1d6+2[piercing]"}
    - {name: Hand Crossbow, attack: 4, ranged: yes, damage: "1d6+2[piercing]"}
    - {name: Shapechanger, self: yes, do: {transform: transformed, hits: own, kinds: shapechanger}}
- name: "Wererat, Hybrid Form"
  hp: 33
  ac: 12
  challenge: 2
  str: 10
  dex: 15
  con: 12
  int: 11
  wis: 10
  cha: 8
  size: medium
  kind: "humanoid,shapechanger"
  skills: "perception:2,stealth:4"
  immune: nonsilvered
  multiattack: "Shortsword,Shortsword"
  unplayed: Keen Smell
  parts:
    - {name: Bite, attack: 4, damage: "1d4+2[piercing]", only: humanoid, save: con, dc: 11, inflicts: cursed}
    - {name: Shortsword, attack: 4, damage: "1d6+2[piercing]"}
    - {name: Hand Crossbow, attack: 4, ranged: yes, damage: "1d6+2[piercing]"}
    - {name: Shapechanger, self: yes, do: {transform: transformed, hits: own, kinds: shapechanger}}
- name: "Wererat, Rat Form"
  hp: 33
  ac: 12
  challenge: 2
  str: 10
  dex: 15
  con: 12
  int: 11
  wis: 10
  cha: 8
  size: medium
  kind: "humanoid,shapechanger"
  skills: "perception:2,stealth:4"
  immune: nonsilvered
  unplayed: Keen Smell
  parts:
    - {name: Bite, attack: 4, damage: "1d4+2[piercing]", only: humanoid, save: con, dc: 11, inflicts: cursed}
    - {name: Shapechanger, self: yes, do: {transform: transformed, hits: own, kinds: shapechanger}}
- name: "Weretiger, Human Form"
  hp: 120
  ac: 12
  challenge: 4
  str: 17
  dex: 15
  con: 16
  int: 10
  wis: 13
  cha: 11
  size: medium
  kind: "humanoid,shapechanger"
  skills: "perception:5,stealth:4"
  immune: nonsilvered
  multiattack: "Scimitar,Scimitar"
  unplayed: Keen Hearing and Smell
  parts:
    - {name: Scimitar, attack: 5, damage: "1d6+3[slashing]"}
    - {name: Longbow, attack: 4, ranged: yes, damage: "1d8+2[piercing]"}
    - {name: Shapechanger, self: yes, do: {transform: transformed, hits: own, kinds: shapechanger}}
- name: "Weretiger, Hybrid Form"
  hp: 120
  ac: 12
  challenge: 4
  str: 17
  dex: 15
  con: 16
  int: 10
  wis: 13
  cha: 11
  size: medium
  kind: "humanoid,shapechanger"
  skills: "perception:5,stealth:4"
  immune: nonsilvered
  multiattack: "Scimitar,Scimitar"
  unplayed: Keen Hearing and Smell
  parts:
    - {name: Bite, attack: 5, damage: "1d10+3[piercing]", only: humanoid, save: con, dc: 13, inflicts: cursed}
    - {name: Claw, attack: 5, damage: "1d8+3[slashing]"}
    - {name: Scimitar, attack: 5, damage: "1d6+3[slashing]"}
    - {name: Longbow, attack: 4, ranged: yes, damage: "1d8+2[piercing]"}
    - {name: Pounce, feature: yes, save: str, dc: 14, inflicts: prone, when: move Claw}
    - {name: Shapechanger, self: yes, do: {transform: transformed, hits: own, kinds: shapechanger}}
- name: "Weretiger, Tiger Form"
  hp: 120
  ac: 12
  challenge: 4
  str: 17
  dex: 15
  con: 16
  int: 10
  wis: 13
  cha: 11
  size: medium
  kind: "humanoid,shapechanger"
  skills: "perception:5,stealth:4"
  immune: nonsilvered
  unplayed: Keen Hearing and Smell
  parts:
    - {name: Bite, attack: 5, damage: "1d10+3[piercing]", only: humanoid, save: con, dc: 13, inflicts: cursed}
    - {name: Claw, attack: 5, damage: "1d8+3[slashing]"}
    - {name: Pounce, feature: yes, save: str, dc: 14, inflicts: prone, when: move Claw}
    - {name: Shapechanger, self: yes, do: {transform: transformed, hits: own, kinds: shapechanger}}
- name: "Werewolf, Human Form"
  hp: 58
  ac: 11
  challenge: 3
  str: 15
  dex: 13
  con: 14
  int: 10
  wis: 11
  cha: 10
  size: medium
  kind: "humanoid,shapechanger"
  skills: "perception:4"
  immune: nonsilvered
  multiattack: "Spear,Spear"
  unplayed: Keen Hearing and Smell
  parts:
    - {name: Spear, attack: 4, properties: thrown, damage: "1d6+2[piercing]", two-handed-damage: "1d8+2[piercing]"}
    - {name: Spear (two hands), attack: 4, properties: thrown, damage: "1d8+2[piercing]"}
    - {name: Shapechanger, self: yes, do: {transform: transformed, hits: own, kinds: shapechanger}}
- name: "Werewolf, Hybrid Form"
  hp: 58
  ac: 12
  challenge: 3
  str: 15
  dex: 13
  con: 14
  int: 10
  wis: 11
  cha: 10
  size: medium
  kind: "humanoid,shapechanger"
  skills: "perception:4"
  immune: nonsilvered
  multiattack: "Bite,Claws"
  unplayed: Keen Hearing and Smell
  parts:
    - {name: Bite, attack: 4, damage: "1d8+2[piercing]", only: humanoid, save: con, dc: 12, inflicts: cursed}
    - {name: Claws, attack: 4, damage: "2d4+2[slashing]"}
    - {name: Shapechanger, self: yes, do: {transform: transformed, hits: own, kinds: shapechanger}}
- name: "Werewolf, Wolf Form"
  hp: 58
  ac: 12
  challenge: 3
  str: 15
  dex: 13
  con: 14
  int: 10
  wis: 11
  cha: 10
  size: medium
  kind: "humanoid,shapechanger"
  skills: "perception:4"
  immune: nonsilvered
  unplayed: Keen Hearing and Smell
  parts:
    - {name: Bite, attack: 4, damage: "1d8+2[piercing]", only: humanoid, save: con, dc: 12, inflicts: cursed}
    - {name: Shapechanger, self: yes, do: {transform: transformed, hits: own, kinds: shapechanger}}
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
  con-save: 4
  wis-save: 2
  cha-save: 2
  size: medium
  kind: dragon
  skills: "perception:4,stealth:2"
  immune: cold
  parts:
    - {name: Bite, attack: 4, damage: "1d10+2[piercing]+1d4[cold]"}
    - {name: Cold Breath, save: con, dc: 12, damage: "5d8[cold]", half: yes, recharge: 5}
- name: Wight
  hp: 45
  ac: 14
  challenge: 3
  str: 15
  dex: 14
  con: 16
  int: 10
  wis: 13
  cha: 15
  size: medium
  kind: undead
  skills: "perception:3,stealth:4"
  resist: "necrotic,nonsilvered"
  immune: "poison,exhaustion,poisoned"
  multiattack: "Longsword,Longsword"
  parts:
    - {name: Life Drain, attack: 4, damage: "1d6+2[necrotic]", save: con, dc: 13, drains: all, unplayed: what rises from the slain}
    - {name: Longsword, attack: 4, damage: "1d8+2[slashing]", two-handed-damage: "1d10+2[slashing]"}
    - {name: Longsword (two hands), attack: 4, damage: "1d10+2[slashing]"}
    - {name: Longbow, attack: 4, ranged: yes, damage: "1d8+2[piercing]"}
    - {name: Sunlight Sensitivity, feature: yes}
- name: Will-o'-Wisp
  hp: 22
  ac: 19
  challenge: 2
  str: 1
  dex: 28
  con: 10
  int: 13
  wis: 14
  cha: 11
  size: tiny
  kind: undead
  resist: "acid,cold,fire,necrotic,thunder,nonmagical"
  immune: "lightning,poison,exhaustion,grappled,paralyzed,poisoned,prone,restrained,unconscious"
  unplayed: "Ephemeral,Incorporeal Movement,Variable Illumination"
  parts:
    - {name: Shock, attack: 4, magical: yes, damage: "2d8[lightning]"}
    - {name: Invisibility, inflicts: invisible, concentration: yes, ends: attack, self: yes}
    - {name: Consume Life, when: target down, save: con, dc: 10, magical: yes, inflicts: dead, takes: bonus, then: {heal: 3d6, to: self}}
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
  size: large
  kind: monstrosity
  skills: "perception:5,stealth:3"
  immune: cold
  unplayed: "Keen Hearing and Smell,Snow Camouflage"
  parts:
    - {name: Bite, attack: 6, damage: "2d6+4[piercing]", save: str, dc: 14, inflicts: prone}
    - {name: Cold Breath, save: dex, dc: 12, damage: "4d8[cold]", half: yes, recharge: 5}
    - {name: Pack Tactics, feature: yes}
- name: Wolf
  hp: 11
  ac: 13
  challenge: 1/4
  str: 12
  dex: 15
  con: 12
  int: 3
  wis: 12
  cha: 6
  size: medium
  kind: beast
  skills: "perception:3,stealth:4"
  unplayed: Keen Hearing and Smell
  parts:
    - {name: Bite, attack: 4, damage: "2d4+2[piercing]", save: str, dc: 11, inflicts: prone}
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
  size: large
  kind: monstrosity
  skills: "perception:4"
  unplayed: Keen Hearing and Smell
  parts:
    - {name: Bite, attack: 5, damage: "2d6+3[piercing]", save: str, dc: 13, inflicts: prone}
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
  size: medium
  kind: undead
  resist: "acid,cold,fire,lightning,thunder,nonsilvered"
  immune: "necrotic,poison,charmed,exhaustion,grappled,paralyzed,petrified,poisoned,prone,restrained"
  unplayed: "Create Specter,Incorporeal Movement"
  parts:
    - {name: Life Drain, attack: 6, damage: "4d8+3[necrotic]", save: con, dc: 14, drains: all}
    - {name: Sunlight Sensitivity, feature: yes}
- name: Wyvern
  hp: 110
  ac: 13
  challenge: 6
  str: 19
  dex: 10
  con: 16
  int: 5
  wis: 12
  cha: 6
  size: large
  kind: dragon
  skills: "perception:4"
  multiattack: "Bite,Stinger"
  parts:
    - {name: Bite, attack: 7, damage: "2d6+4[piercing]"}
    - {name: Claws, attack: 7, damage: "2d8+4[slashing]"}
    - {name: Stinger, attack: 7, damage: "2d6+4[piercing]", save: con, dc: 15, save-damage: "7d6[poison]", half: yes}
- name: Xorn
  hp: 73
  ac: 19
  challenge: 5
  str: 17
  dex: 10
  con: 22
  int: 11
  wis: 10
  cha: 11
  size: medium
  kind: elemental
  skills: "perception:6,stealth:3"
  multiattack: "Claw,Claw,Claw,Bite"
  unplayed: "Earth Glide,Stone Camouflage,Treasure Sense"
  parts:
    - {name: Bite, attack: 6, damage: "3d6+3[piercing]"}
    - {name: Claw, attack: 6, damage: "1d6+3[slashing]"}
    - {name: Stony Body, on: taking-damage, when: "weapon,piercing or slashing,not magical,not adamantine", do: halve}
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
  con-save: 6
  wis-save: 3
  cha-save: 5
  size: large
  kind: dragon
  skills: "perception:6,stealth:5"
  immune: acid
  multiattack: "Bite,Claw,Claw"
  unplayed: Amphibious
  parts:
    - {name: Bite, attack: 7, damage: "2d10+4[piercing]+1d8[acid]"}
    - {name: Claw, attack: 7, damage: "2d6+4[slashing]"}
    - {name: Acid Breath, save: dex, dc: 14, damage: "11d8[acid]", half: yes, recharge: 5}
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
  con-save: 8
  wis-save: 5
  cha-save: 7
  size: large
  kind: dragon
  skills: "perception:9,stealth:4"
  immune: lightning
  multiattack: "Bite,Claw,Claw"
  parts:
    - {name: Bite, attack: 9, damage: "2d10+5[piercing]+1d10[lightning]"}
    - {name: Claw, attack: 9, damage: "2d6+5[slashing]"}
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
  con-save: 6
  wis-save: 3
  cha-save: 5
  size: large
  kind: dragon
  skills: "perception:6,persuasion:5,stealth:3"
  immune: fire
  multiattack: "Bite,Claw,Claw"
  parts:
    - {name: Bite, attack: 7, damage: "2d10+4[piercing]"}
    - {name: Claw, attack: 7, damage: "2d6+4[slashing]"}
    - {name: Fire Breath, save: dex, dc: 14, damage: "12d6[fire]", half: yes, recharge: 5, counter: Breath Weapons}
    - {name: Sleep Breath, save: con, dc: 14, inflicts: unconscious, rounds: 50, ends: damage, recharge: 5, counter: Breath Weapons}
- name: Young Bronze Dragon
  hp: 142
  ac: 18
  challenge: 8
  str: 21
  dex: 10
  con: 19
  int: 14
  wis: 13
  cha: 17
  dex-save: 3
  con-save: 7
  wis-save: 4
  cha-save: 6
  size: large
  kind: dragon
  skills: "insight:4,perception:7,stealth:3"
  immune: lightning
  multiattack: "Bite,Claw,Claw"
  unplayed: Amphibious
  parts:
    - {name: Bite, attack: 8, damage: "2d10+5[piercing]"}
    - {name: Claw, attack: 8, damage: "2d6+5[slashing]"}
    - {name: Lightning Breath, save: dex, dc: 15, damage: "10d10[lightning]", half: yes, recharge: 5, counter: Breath Weapons}
    - {name: Repulsion Breath, save: str, dc: 15, pushes: 40, recharge: 5, counter: Breath Weapons}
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
  con-save: 6
  wis-save: 4
  cha-save: 5
  size: large
  kind: dragon
  skills: "deception:5,perception:7,stealth:4"
  immune: acid
  multiattack: "Bite,Claw,Claw"
  parts:
    - {name: Bite, attack: 7, damage: "2d10+4[piercing]"}
    - {name: Claw, attack: 7, damage: "2d6+4[slashing]"}
    - {name: Acid Breath, save: dex, dc: 14, damage: "9d8[acid]", half: yes, recharge: 5, counter: Breath Weapons}
    - {name: Slowing Breath, save: con, dc: 14, recharge: 5, counter: Breath Weapons, inflicts: slowed, cannot: react, rounds: 10, repeat: yes, unplayed: the limits on a turn}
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
  con-save: 9
  wis-save: 5
  cha-save: 9
  size: large
  kind: dragon
  skills: "insight:5,perception:9,persuasion:9,stealth:6"
  immune: fire
  multiattack: "Bite,Claw,Claw"
  unplayed: Amphibious
  parts:
    - {name: Bite, attack: 10, damage: "2d10+6[piercing]"}
    - {name: Claw, attack: 10, damage: "2d6+6[slashing]"}
    - {name: Fire Breath, save: dex, dc: 17, damage: "10d10[fire]", half: yes, recharge: 5, counter: Breath Weapons}
    - {name: Weakening Breath, save: str, dc: 17, recharge: 5, counter: Breath Weapons, then: {give: weakened, lasts: 1 minute, repeat: yes, has: {on: [attack, check, save], when: str, do: disadvantage}}}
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
  con-save: 6
  wis-save: 4
  cha-save: 5
  size: large
  kind: dragon
  skills: "deception:5,perception:7,stealth:4"
  immune: "poison,poisoned"
  multiattack: "Bite,Claw,Claw"
  unplayed: Amphibious
  parts:
    - {name: Bite, attack: 7, damage: "2d10+4[piercing]+2d6[poison]"}
    - {name: Claw, attack: 7, damage: "2d6+4[slashing]"}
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
  con-save: 9
  wis-save: 4
  cha-save: 8
  size: large
  kind: dragon
  skills: "perception:8,stealth:4"
  immune: fire
  multiattack: "Bite,Claw,Claw"
  parts:
    - {name: Bite, attack: 10, damage: "2d10+6[piercing]+1d6[fire]"}
    - {name: Claw, attack: 10, damage: "2d6+6[slashing]"}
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
  con-save: 9
  wis-save: 4
  cha-save: 8
  size: large
  kind: dragon
  skills: "arcana:6,history:6,perception:8,stealth:4"
  immune: cold
  multiattack: "Bite,Claw,Claw"
  parts:
    - {name: Bite, attack: 10, damage: "2d10+6[piercing]"}
    - {name: Claw, attack: 10, damage: "2d6+6[slashing]"}
    - {name: Cold Breath, save: con, dc: 17, damage: "12d8[cold]", half: yes, recharge: 5, counter: Breath Weapons}
    - {name: Paralyzing Breath, save: con, dc: 17, inflicts: paralyzed, rounds: 10, repeat: yes, recharge: 5, counter: Breath Weapons}
- name: Young White Dragon
  hp: 133
  ac: 17
  challenge: 6
  str: 18
  dex: 10
  con: 18
  int: 6
  wis: 11
  cha: 12
  dex-save: 3
  con-save: 7
  wis-save: 3
  cha-save: 4
  size: large
  kind: dragon
  skills: "perception:6,stealth:3"
  immune: cold
  multiattack: "Bite,Claw,Claw"
  unplayed: Ice Walk
  parts:
    - {name: Bite, attack: 7, damage: "2d10+4[piercing]+1d8[cold]"}
    - {name: Claw, attack: 7, damage: "2d6+4[slashing]"}
    - {name: Cold Breath, save: con, dc: 15, damage: "10d8[cold]", half: yes, recharge: 5}
- name: Zombie
  hp: 22
  ac: 8
  challenge: 1/4
  str: 13
  dex: 6
  con: 16
  int: 3
  wis: 6
  cha: 5
  wis-save: 0
  size: medium
  kind: undead
  immune: "poison,poisoned"
  traits: undead-fortitude
  parts:
    - {name: Slam, attack: 3, damage: "1d6+1[bludgeoning]"}
