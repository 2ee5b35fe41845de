# The species. A subspecies has all the features of its species too.

- {name: Dragonborn, type: species, levels: {1: [Ancestry, Breath Weapon, Damage Resistance]}}
- {name: Black Dragonborn, type: species, choice: acid, levels: {1: [Breath Weapon, Damage Resistance]}}
- {name: Blue Dragonborn, type: species, choice: lightning, levels: {1: [Breath Weapon, Damage Resistance]}}
- {name: Brass Dragonborn, type: species, choice: fire, levels: {1: [Breath Weapon, Damage Resistance]}}
- {name: Bronze Dragonborn, type: species, choice: lightning, levels: {1: [Breath Weapon, Damage Resistance]}}
- {name: Copper Dragonborn, type: species, choice: acid, levels: {1: [Breath Weapon, Damage Resistance]}}
- {name: Gold Dragonborn, type: species, choice: fire, levels: {1: [Breath Weapon, Damage Resistance]}}
- {name: Green Dragonborn, type: species, choice: poison, levels: {1: [Breath Weapon, Damage Resistance]}}
- {name: Red Dragonborn, type: species, choice: fire, levels: {1: [Breath Weapon, Damage Resistance]}}
- {name: Silver Dragonborn, type: species, choice: cold, levels: {1: [Breath Weapon, Damage Resistance]}}
- {name: White Dragonborn, type: species, choice: cold, levels: {1: [Breath Weapon, Damage Resistance]}}

- {name: Dwarf, type: species, levels: {1: [Dwarven Resilience, Stonecunning]}}
- {name: Hill Dwarf, type: species, levels: {1: [Dwarven Resilience, Stonecunning, Dwarven Toughness]}}

- {name: Elf, type: species, sheet: {kind: [humanoid, elf]}, levels: {1: [Keen Senses (elf), Fey Ancestry]}}
- {name: High Elf, type: species, sheet: {kind: [humanoid, elf]}, levels: {1: [Keen Senses (elf), Fey Ancestry]}}

- {name: Gnome, type: species, sheet: {size: small}, levels: {1: [Small, Gnome Cunning]}}
- {name: Rock Gnome, type: species, sheet: {size: small}, levels: {1: [Small, Gnome Cunning, Artificer's Lore]}}

- {name: Half-Elf, type: species, levels: {1: [Fey Ancestry]}}

- {name: Half-Orc, type: species, levels: {1: [Menacing, Relentless Endurance, Savage Attacks]}}

- {name: Halfling, type: species, sheet: {size: small}, levels: {1: [Small, Lucky, Brave]}}
- {name: Lightfoot Halfling, type: species, sheet: {size: small}, levels: {1: [Small, Lucky, Brave]}}

- {name: Human, type: species}

- {name: Tiefling, type: species, sheet: {caster: cha}, levels: {1: [Hellish Resistance, Infernal Legacy]}}
