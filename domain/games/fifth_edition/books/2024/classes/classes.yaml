# The classes, each followed by its subclass. `levels` names the entries of the features book that each level gives.

- name: Barbarian
  type: class
  sheet: {hit-die: 12, saves: [str, con]}
  levels:
    1: [Rage, Unarmored Defense (barbarian), Weapon Mastery]
    2: [Danger Sense, Reckless Attack]
    3: [Primal Path, Primal Knowledge]
    5: [Extra Attack, Fast Movement]
    7: [Feral Instinct]
    9: [Brutal Strike]
    11: [Relentless Rage]
    15: [Persistent Rage]
    18: [Indomitable Might]
    19: [Epic Boon]
    20: [Primal Champion]

- name: Berserker
  type: subclass
  of: barbarian
  levels:
    3: [Frenzy]
    6: [Mindless Rage]
    10: [Retaliation]
    14: [Intimidating Presence]

- name: Bard
  type: class
  sheet: {hit-die: 8, saves: [dex, cha], caster: cha}
  casting: full
  levels:
    1: [Bardic Inspiration]
    2: [Expertise, Jack of All Trades]
    3: [Bard College]
    5: [Font of Inspiration]
    7: [Countercharm]
    18: [Superior Inspiration]
    19: [Epic Boon]
    20: [Words of Creation]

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
    1: [Divine Order]
    2: [Channel Divinity (cleric), Divine Spark, Turn Undead]
    3: [Divine Domain]
    7: [Blessed Strikes]
    10: [Divine Intervention]
    19: [Epic Boon]

- name: Life
  type: subclass
  of: cleric
  levels:
    3: [Disciple of Life, Life Domain Spells, Preserve Life]
    6: [Blessed Healer]
    17: [Supreme Healing]

- name: Druid
  type: class
  sheet: {hit-die: 8, saves: [int, wis], caster: wis}
  casting: full
  levels:
    1: [Druidic, Primal Order]
    2: [Wild Shape, Wild Companion]
    3: [Druid Circle]
    5: [Wild Resurgence]
    7: [Elemental Fury]
    19: [Epic Boon]
    20: [Archdruid]

- name: Land
  type: subclass
  of: druid
  levels:
    3: [Circle of the Land, Land's Aid]
    6: [Natural Recovery]
    10: [Nature's Ward]
    14: [Nature's Sanctuary]

- name: Fighter
  type: class
  sheet: {hit-die: 10, saves: [str, con]}
  levels:
    1: [Fighting Style, Second Wind, Weapon Mastery]
    2: [Action Surge, Tactical Mind]
    3: [Martial Archetype]
    5: [Extra Attack (fighter)]
    9: [Indomitable, Tactical Master]
    13: [Studied Attacks]
    19: [Epic Boon]

- name: Champion
  type: subclass
  of: fighter
  levels:
    3: [Improved Critical, Remarkable Athlete]
    7: [Additional Fighting Style]
    10: [Heroic Warrior, Heroic Inspiration]
    15: [Superior Critical]
    18: [Survivor]

- name: Monk
  type: class
  sheet: {hit-die: 8, saves: [str, dex]}
  levels:
    1: [Martial Arts, Unarmored Defense (monk)]
    2: [Monk's Focus, Flurry of Blows, Patient Defense, Step of the Wind, Unarmored Movement, Uncanny Metabolism]
    3: [Monastic Tradition, Deflect Attacks]
    4: [Slow Fall]
    5: [Extra Attack, Stunning Strike]
    6: [Empowered Strikes]
    7: [Evasion]
    10: [Self-Restoration]
    14: [Disciplined Survivor]
    15: [Perfect Focus]
    18: [Superior Defense]
    19: [Epic Boon]
    20: [Body and Mind]

- name: Open Hand
  type: subclass
  of: monk
  levels:
    3: [Open Hand Technique]
    6: [Wholeness of Body]
    17: [Quivering Palm]

- name: Paladin
  type: class
  sheet: {hit-die: 10, saves: [wis, cha], caster: cha}
  casting: half-up
  levels:
    1: [Lay on Hands, Weapon Mastery]
    2: [Fighting Style, Paladin's Smite]
    3: [Channel Divinity (paladin), Divine Sense, Sacred Oath]
    5: [Extra Attack, Faithful Steed]
    6: [Aura of Protection]
    9: [Abjure Foes]
    10: [Aura of Courage]
    11: [Radiant Strikes]
    14: [Restoring Touch]
    19: [Epic Boon]

- name: Devotion
  type: subclass
  of: paladin
  levels:
    3: [Oath of Devotion Spells, Sacred Weapon]
    7: [Aura of Devotion]
    15: [Smite of Protection]
    20: [Holy Nimbus]

- name: Ranger
  type: class
  sheet: {hit-die: 10, saves: [str, dex], caster: wis}
  casting: half-up
  levels:
    1: [Favored Enemy, Weapon Mastery]
    2: [Expertise, Fighting Style]
    3: [Ranger Archetype]
    5: [Extra Attack]
    6: [Roving]
    10: [Tireless]
    13: [Relentless Hunter]
    14: [Nature's Veil]
    17: [Precise Hunter]
    18: [Feral Senses]
    19: [Epic Boon]
    20: [Foe Slayer]

- name: Hunter
  type: subclass
  of: ranger
  levels:
    3: [Hunter's Lore, Hunter's Prey]
    7: [Defensive Tactics]
    11: [Superior Hunter's Prey]
    15: [Superior Hunter's Defense]

- name: Rogue
  type: class
  sheet: {hit-die: 8, saves: [dex, int]}
  levels:
    1: [Expertise, Sneak Attack, Weapon Mastery]
    2: [Cunning Action]
    3: [Roguish Archetype, Steady Aim]
    5: [Cunning Strike, Uncanny Dodge]
    7: [Evasion, Reliable Talent]
    14: [Devious Strikes]
    15: [Slippery Mind]
    18: [Elusive]
    19: [Epic Boon]
    20: [Stroke of Luck]

- name: Thief
  type: subclass
  of: rogue
  levels:
    3: [Fast Hands, Second-Story Work]
    9: [Supreme Sneak]
    13: [Use Magic Device]
    17: [Thief's Reflexes]

- name: Sorcerer
  type: class
  sheet: {hit-die: 6, saves: [con, cha], caster: cha}
  casting: full
  levels:
    1: [Innate Sorcery, Usual Reactions (arcane)]
    2: [Font of Magic, Metamagic]
    3: [Sorcerous Origin]
    5: [Sorcerous Restoration]
    7: [Sorcery Incarnate]
    10: [Metamagic]
    17: [Metamagic]
    19: [Epic Boon]
    20: [Arcane Apotheosis]

- name: Draconic
  type: subclass
  of: sorcerer
  levels:
    3: [Draconic Resilience, Draconic Spells]
    6: [Draconic Affinity]
    14: [Dragon Wings]
    18: [Dragon Companion]

- name: Warlock
  type: class
  sheet: {hit-die: 8, saves: [wis, cha], caster: cha}
  casting: pact
  levels:
    1: [Eldritch Invocations, Usual Reactions (warlock)]
    2: [Magical Cunning]
    3: [Otherworldly Patron]
    9: [Contact Patron]
    11: [Mystic Arcanum]
    19: [Epic Boon]

- name: Fiend
  type: subclass
  of: warlock
  levels:
    3: [Dark One's Blessing, Fiend Spells]
    6: [Dark One's Own Luck]
    10: [Fiendish Resilience]
    14: [Hurl Through Hell]

- name: Wizard
  type: class
  sheet: {hit-die: 6, saves: [int, wis], caster: int}
  casting: full
  levels:
    1: [Arcane Recovery, Usual Reactions (arcane)]
    2: [Expertise]
    3: [Arcane Tradition]
    18: [Spell Mastery]
    19: [Epic Boon]
    20: [Signature Spells]

- name: Evoker
  type: subclass
  of: wizard
  levels: {3: [Potent Cantrip], 6: [Sculpt Spells], 10: [Empowered Evocation], 14: [Overchannel]}

# The same, by its older name.
- name: Evocation
  type: subclass
  of: wizard
  levels: {3: [Potent Cantrip], 6: [Sculpt Spells], 10: [Empowered Evocation], 14: [Overchannel]}
