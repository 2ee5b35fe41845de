# The classes, each followed by its subclass. `levels` names the entries of the features book that each level gives.

- name: Barbarian
  type: class
  sheet: {hit-die: 12, saves: [str, con]}
  levels:
    1: [Rage, Unarmored Defense (barbarian)]
    2: [Reckless Attack, Danger Sense]
    3: [Primal Path]
    5: [Extra Attack, Fast Movement]
    7: [Feral Instinct]
    9: [Brutal Critical]
    11: [Relentless Rage]
    18: [Indomitable Might]
    20: [Primal Champion]

- name: Berserker
  type: subclass
  of: barbarian
  levels:
    3: [Frenzy]
    6: [Mindless Rage]
    10: [Intimidating Presence]
    14: [Retaliation]

- name: Bard
  type: class
  sheet: {hit-die: 8, saves: [dex, cha], caster: cha}
  casting: full
  levels:
    1: [Bardic Inspiration]
    2: [Jack of All Trades, Song of Rest]
    3: [Bard College, Expertise]
    6: [Countercharm]
    20: [Superior Inspiration]

- name: Lore
  type: subclass
  of: bard
  levels:
    3: [Cutting Words]
    14: [Peerless Skill]

- name: Cleric
  type: class
  sheet: {hit-die: 8, saves: [wis, cha], caster: wis}
  casting: full
  levels:
    1: [Divine Domain]
    2: [Channel Divinity (cleric), Turn Undead]
    10: [Divine Intervention]

- name: Life
  type: subclass
  of: cleric
  levels:
    1: [Disciple of Life, Domain Spells]
    2: [Preserve Life]
    6: [Blessed Healer]
    8: [Divine Strike]
    17: [Supreme Healing]

- name: Druid
  type: class
  sheet: {hit-die: 8, saves: [int, wis], caster: wis}
  casting: full
  levels:
    2: [Wild Shape, Druid Circle]

- name: Land
  type: subclass
  of: druid
  levels:
    2: [Natural Recovery]
    3: [Circle of the Land]
    6: [Land's Stride]
    10: [Nature's Ward]
    14: [Nature's Sanctuary]

- name: Fighter
  type: class
  sheet: {hit-die: 10, saves: [str, con]}
  levels:
    1: [Fighting Style (fighter), Second Wind]
    2: [Action Surge]
    3: [Martial Archetype]
    5: [Extra Attack (fighter)]
    9: [Indomitable]

- name: Champion
  type: subclass
  of: fighter
  levels:
    3: [Improved Critical]
    7: [Remarkable Athlete]
    10: [Additional Fighting Style]
    15: [Superior Critical]
    18: [Survivor]

- name: Monk
  type: class
  sheet: {hit-die: 8, saves: [str, dex]}
  levels:
    1: [Unarmored Defense (monk), Martial Arts]
    2: [Ki, Flurry of Blows, Patient Defense, Step of the Wind, Unarmored Movement]
    3: [Monastic Tradition, Deflect Missiles]
    4: [Slow Fall]
    5: [Extra Attack, Stunning Strike]
    6: [Ki-Empowered Strikes]
    7: [Evasion, Stillness of Mind]
    10: [Purity of Body]
    14: [Diamond Soul]
    18: [Empty Body]
    20: [Perfect Self]

- name: Open Hand
  type: subclass
  of: monk
  levels:
    3: [Open Hand Technique]
    6: [Wholeness of Body]
    11: [Tranquility]
    17: [Quivering Palm]

- name: Paladin
  type: class
  sheet: {hit-die: 10, saves: [wis, cha], caster: cha}
  casting: half
  levels:
    1: [Divine Sense, Lay on Hands]
    2: [Fighting Style (paladin), Divine Smite]
    3: [Divine Health, Sacred Oath, Channel Divinity (paladin)]
    5: [Extra Attack]
    6: [Aura of Protection]
    10: [Aura of Courage]
    11: [Improved Divine Smite]
    14: [Cleansing Touch]

- name: Devotion
  type: subclass
  of: paladin
  levels:
    3: [Oath Spells, Sacred Weapon, Turn the Unholy]
    7: [Aura of Devotion]
    15: [Purity of Spirit]
    20: [Holy Nimbus]

- name: Ranger
  type: class
  sheet: {hit-die: 10, saves: [str, dex], caster: wis}
  casting: half
  levels:
    1: [Favored Enemy, Natural Explorer]
    2: [Fighting Style (ranger)]
    3: [Ranger Archetype, Primeval Awareness]
    5: [Extra Attack]
    8: [Land's Stride]
    10: [Hide in Plain Sight]
    14: [Vanish]
    18: [Feral Senses]
    20: [Foe Slayer]

- name: Hunter
  type: subclass
  of: ranger
  levels:
    3: [Hunter's Prey]
    7: [Defensive Tactics]
    11: [Multiattack (hunter)]
    15: [Superior Hunter's Defense]

- name: Rogue
  type: class
  sheet: {hit-die: 8, saves: [dex, int]}
  levels:
    1: [Expertise, Sneak Attack]
    2: [Cunning Action]
    3: [Roguish Archetype]
    5: [Uncanny Dodge]
    7: [Evasion]
    11: [Reliable Talent]
    14: [Blindsense]
    15: [Slippery Mind]
    18: [Elusive]
    20: [Stroke of Luck]

- name: Thief
  type: subclass
  of: rogue
  levels:
    3: [Fast Hands, Second-Story Work]
    9: [Supreme Sneak]
    17: [Thief's Reflexes]

- name: Sorcerer
  type: class
  sheet: {hit-die: 6, saves: [con, cha], caster: cha}
  casting: full
  levels:
    1: [Sorcerous Origin, Usual Reactions (arcane)]
    2: [Font of Magic]
    3: [Metamagic]
    10: [Metamagic]
    17: [Metamagic]
    20: [Sorcerous Restoration]

- name: Draconic
  type: subclass
  of: sorcerer
  levels:
    1: [Draconic Bloodline, Draconic Resilience]
    6: [Elemental Affinity]
    14: [Dragon Wings]
    18: [Draconic Presence]

- name: Warlock
  type: class
  sheet: {hit-die: 8, saves: [wis, cha], caster: cha}
  casting: pact
  levels:
    1: [Otherworldly Patron, Usual Reactions (warlock)]
    2: [Eldritch Invocations]
    3: [Pact Boon]
    11: [Mystic Arcanum]
    20: [Eldritch Master]

- name: Fiend
  type: subclass
  of: warlock
  levels:
    1: [Dark One's Blessing]
    6: [Dark One's Own Luck]
    10: [Fiendish Resilience]
    14: [Hurl Through Hell]

- name: Wizard
  type: class
  sheet: {hit-die: 6, saves: [int, wis], caster: int}
  casting: full
  levels:
    1: [Arcane Recovery, Usual Reactions (arcane)]
    2: [Arcane Tradition]
    18: [Spell Mastery]
    20: [Signature Spells]

- name: Evocation
  type: subclass
  of: wizard
  levels:
    2: [Sculpt Spells]
    6: [Potent Cantrip]
    10: [Empowered Evocation]
    14: [Overchannel]
