# The species. One that is named with its lineage or its ancestry needs no later choice.

- {name: Dragonborn, type: species, levels: {1: [Ancestry, Breath Weapon, Damage Resistance], 5: [Draconic Flight]}}
- name: Black Dragonborn
  type: species
  choice: acid
  levels: {1: [Breath Weapon, Damage Resistance], 5: [Draconic Flight]}
- name: Blue Dragonborn
  type: species
  choice: lightning
  levels: {1: [Breath Weapon, Damage Resistance], 5: [Draconic Flight]}
- name: Brass Dragonborn
  type: species
  choice: fire
  levels: {1: [Breath Weapon, Damage Resistance], 5: [Draconic Flight]}
- name: Bronze Dragonborn
  type: species
  choice: lightning
  levels: {1: [Breath Weapon, Damage Resistance], 5: [Draconic Flight]}
- name: Copper Dragonborn
  type: species
  choice: acid
  levels: {1: [Breath Weapon, Damage Resistance], 5: [Draconic Flight]}
- name: Gold Dragonborn
  type: species
  choice: fire
  levels: {1: [Breath Weapon, Damage Resistance], 5: [Draconic Flight]}
- name: Green Dragonborn
  type: species
  choice: poison
  levels: {1: [Breath Weapon, Damage Resistance], 5: [Draconic Flight]}
- name: Red Dragonborn
  type: species
  choice: fire
  levels: {1: [Breath Weapon, Damage Resistance], 5: [Draconic Flight]}
- name: Silver Dragonborn
  type: species
  choice: cold
  levels: {1: [Breath Weapon, Damage Resistance], 5: [Draconic Flight]}
- name: White Dragonborn
  type: species
  choice: cold
  levels: {1: [Breath Weapon, Damage Resistance], 5: [Draconic Flight]}

- {name: Dwarf, type: species, levels: {1: [Dwarven Resilience, Dwarven Toughness, Stonecunning]}}

- {name: Elf, type: species, sheet: {kind: [humanoid, elf]}, levels: {1: [Fey Ancestry, Keen Senses (elf), Lineage]}}
- name: Drow
  type: species
  sheet: {kind: [humanoid, elf]}
  levels: {1: [Fey Ancestry, Keen Senses (elf), Drow Lineage]}
- name: High Elf
  type: species
  sheet: {kind: [humanoid, elf]}
  levels: {1: [Fey Ancestry, Keen Senses (elf), High Elf Lineage]}
- name: Wood Elf
  type: species
  sheet: {kind: [humanoid, elf]}
  levels: {1: [Fey Ancestry, Keen Senses (elf), Wood Elf Lineage]}

- {name: Gnome, type: species, sheet: {size: small}, levels: {1: [Gnomish Cunning]}}
- {name: Forest Gnome, type: species, sheet: {size: small}, levels: {1: [Gnomish Cunning, Forest Gnome Lineage]}}
- {name: Rock Gnome, type: species, sheet: {size: small}, levels: {1: [Gnomish Cunning, Rock Gnome Lineage]}}

- {name: Goliath, type: species, levels: {1: [Giant Ancestry, Powerful Build], 5: [Large Form]}}

- {name: Halfling, type: species, sheet: {size: small}, levels: {1: [Brave, Luck]}}

- {name: Human, type: species, levels: {1: [Resourceful, Heroic Inspiration, Versatile]}}

- {name: Orc, type: species, levels: {1: [Adrenaline Rush, Relentless Endurance]}}

- {name: Tiefling, type: species, sheet: {caster: cha}, levels: {1: [Fiendish Legacy]}}
- {name: Abyssal Tiefling, type: species, sheet: {caster: cha}, levels: {1: [Abyssal Legacy]}}
- {name: Chthonic Tiefling, type: species, sheet: {caster: cha}, levels: {1: [Chthonic Legacy]}}
- {name: Infernal Tiefling, type: species, sheet: {caster: cha}, levels: {1: [Infernal Legacy]}}
