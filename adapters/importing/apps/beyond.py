"""A character in D&D Beyond's JSON. The file has no totals: each is a base and the modifiers that apply to it."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any

from pydantic import Field

from adapters.importing.apps.hero import SKILLS, Armour, Bonus, Hero, HeroClass, HeroSpell, Weapon, worn_ac
from adapters.importing.apps.model import Export, Listed, Part, Text, at
from adapters.importing.stat_blocks.prose import ABILITIES, SCORES, modifier, proficiency

AbilityId = Annotated[int, Field(ge=0, le=6)]
_BY_ID = ("", *SCORES)
_WEIGHTS = {1: "light", 2: "medium", 3: "heavy", 4: "shield"}
_EXHAUSTION, _CLASS_FEATURE = 4, 12168134
_SIZES = {3: "small", 5: "large"}
_FIRST_CLASS_OF_2024 = range(2190875, 2190887)

_FIXED_HIT_POINTS = 1
_TAKES = {3: "bonus", 4: "reaction"}
_DAMAGE_TYPES = ["", "bludgeoning", "piercing", "slashing", "necrotic", "acid", "cold", "fire", "lightning", "thunder"]
_DAMAGE_TYPES += ["poison", "psychic", "radiant", "force"]

# The kinds of value that a player can type over the sheet's own. Skills are numbered from 2, in the order of SKILLS.
_AC, _AC_BONUSES, _BASE_AC = 1, (2, 3), 4
_NAME, _DAMAGE, _TO_HIT, _FIXED_TO_HIT, _TRAINED, _OFF_HAND, _HEX_WEAPON = 8, 10, 12, 13, (17, 28), 18, 29
_MATERIALS = {20: "silvered", 21: "adamantine"}
_SKILL, _SKILL_BONUSES, _SKILL_RANK, _SKILL_ABILITY = 23, (24, 25), 26, 27
_SAVE, _SAVE_BONUSES, _SAVE_RANK = 38, (39, 40), 41
_UNREAD_VALUES = {11: "damage", 14: "DC", 15: "DC", 30: "damage", 31: "damage"}
_RANKS = {1: 0, 2: 0.5, 3: 1, 4: 2}


class Modifier(Part):
    type: str = ""
    sub_type: str = ""
    value: int = at("value", "fixedValue", default=0)
    stat_id: AbilityId = 0
    restriction: str = ""
    component_id: int = 0
    component_type_id: int = _CLASS_FEATURE
    requires_attunement: bool = False
    available_to_multiclass: bool = True
    dice: str = at("die.diceString", "dice.diceString")
    use_primary_stat: bool = False
    upcast: str = at("atHigherLevels.higherLevelDefinitions.0.dice.diceString")
    bonus_types: list[int] = []


class Trait(Part):
    """A class feature, a species' trait, a feat, or the option that was chosen for one."""

    id: int = at("definition.id", default=0)
    name: str = at("definition.name", "name")
    level: int = at("definition.requiredLevel", default=0)
    hidden: bool = at("definition.hideInSheet", default=False)
    tags: list[dict[str, str]] = at("definition.categories", default=[])

    def is_tagged(self, tag: str) -> bool:
        return any(each.get("tagName") == tag for each in self.tags)


class Action(Part):
    """What a feature lets the hero do, or an action that the player wrote, whose keys differ."""

    name: str = ""
    used: int = at("limitedUse.numberUsed", default=0)
    reach: int = at("attackTypeRange", "rangeId", default=0)
    dice: str = at("dice.diceString")
    dice_count: int = 0
    dice_type: int = 0
    damage_type_id: int = Field(0, ge=0, lt=len(_DAMAGE_TYPES))
    ability: AbilityId = at("abilityModifierStatId", "statId", default=0)
    save_stat_id: int = 0
    is_proficient: bool = False
    to_hit_bonus: int = 0
    fixed_to_hit: int | None = None
    fixed_value: int = 0
    damage_bonus: int = 0
    activation: int = at("activation.activationType", "activationType", default=1)

    @property
    def is_attack(self) -> bool:
        return bool(self.reach and (self.dice or self.dice_type) and not self.save_stat_id)

    def read(self) -> Weapon:
        return Weapon(
            name=self.name,
            base="",
            dice=self.dice or f"{self.dice_count or 1}d{self.dice_type}",
            damage_type=_DAMAGE_TYPES[self.damage_type_id],
            properties=[],
            ranged=self.reach == 2,
            proficient=self.is_proficient,
            ability=_BY_ID[self.ability] or ("" if self.dice else "none"),
            to_hit=self.to_hit_bonus,
            fixed_to_hit=self.fixed_to_hit,
            more_damage=[str(self.fixed_value + self.damage_bonus)],
            takes=_TAKES.get(self.activation, ""),
        )


class BeyondClass(Part):
    id: int = at("definition.id", default=0)
    name: str = at("definition.name", default=...)
    level: int = Field(ge=1, le=20)
    is_starting_class: bool = False
    hit_dice_used: int = 0
    hit_die: int = at("definition.hitDice", default=...)
    subclass: str = at("subclassDefinition.name")
    own_id: int = at("id", default=0)
    prepares: int = at("definition.spellPrepareType", default=0)
    casts: bool = at("definition.canCastSpells", default=False)
    subclass_casts: bool = at("subclassDefinition.canCastSpells", default=False)
    caster: AbilityId = at("definition.spellCastingAbilityId", "subclassDefinition.spellCastingAbilityId", default=0)
    divisor: int = at("definition.spellRules.multiClassSpellSlotDivisor", default=1)
    first_slots: int = at("definition.spellRules.levelSpellSlots.1.0", default=0)
    class_features: list[Trait] = []

    def read(self) -> HeroClass:
        if not (self.casts or self.subclass_casts):
            return HeroClass(self.name, self.level, self.hit_die, self.subclass, "", "")
        casting = {1: "full", 2: "half-up" if self.first_slots else "half"}.get(self.divisor, "third")
        casting = "pact" if any(each.name == "Pact Magic" for each in self.class_features) else casting
        return HeroClass(self.name, self.level, self.hit_die, self.subclass, casting, _BY_ID[self.caster])


def _of_weapon(path: str, default: object = "") -> Any:
    """A staff or a rod has a weapon's figures under `weaponBehaviors`."""
    return at(f"definition.weaponBehaviors.0.{path}", f"definition.{path}", default=default)


class BeyondItem(Part):
    id: str = ""
    equipped: bool = False
    is_attuned: bool = False
    kind_id: int = at("definition.id", default=0)
    name: str = at("definition.name")
    magic: bool = at("definition.magic", default=False)
    can_attune: bool = at("definition.canAttune", default=False)
    filter_type: str = at("definition.filterType")
    consumable: bool = at("definition.isConsumable", default=False)
    ac: int = at("definition.armorClass", default=0)
    weight: int = at("definition.armorTypeId", default=0)
    stealth: int = at("definition.stealthCheck", default=1)
    base: str = _of_weapon("type")
    dice: str = _of_weapon("damage.diceString")
    fixed_damage: str = _of_weapon("fixedDamage")
    damage_type: str = _of_weapon("damageType")
    attack_type: int = _of_weapon("attackType", 1)
    category: int = _of_weapon("categoryId", 1)
    properties: list[Trait] = _of_weapon("properties", [])
    granted: list[Modifier] = at("definition.grantedModifiers", default=[])

    @property
    def is_weapon(self) -> bool:
        return self.filter_type in ("Weapon", "Staff", "Rod") and bool(self.dice or self.fixed_damage)

    @property
    def is_magic_in_use(self) -> bool:
        return self.is_attuned or (self.magic and self.equipped and not (self.can_attune or self.consumable))

    def grants(self, type: str, sub_type: str = "") -> list[Modifier]:
        usable = (each for each in self.granted if self.is_attuned or not each.requires_attunement)
        always = (each for each in usable if not each.restriction)
        return [each for each in always if each.type == type and sub_type in ("", each.sub_type)]


class BeyondSpell(Part):
    name: str = at("definition.name")
    level: int = at("definition.level", default=0)
    prepared: bool = False
    always_prepared: bool = False
    caster: AbilityId = at("spellCastingAbilityId", default=0)
    attacks: bool = at("definition.requiresAttackRoll", default=False)
    attack_type: int = at("definition.attackType", default=2)
    saves: bool = at("definition.requiresSavingThrow", default=False)
    save: AbilityId = at("definition.saveDcAbilityId", default=0)
    rides_a_weapon: bool = at("definition.asPartOfWeaponAttack", default=False)
    concentration: bool = at("definition.concentration", default=False)
    activation: int = at("definition.activation.activationType", default=1)
    description: str = at("definition.description")
    modifiers: list[Modifier] = at("definition.modifiers", default=[])

    def read(self, class_caster: int = 0) -> HeroSpell:
        rolled = (each for each in self.modifiers if each.type == "damage" or each.sub_type == "hit-points")
        main = next((each for each in rolled if each.dice and not self.rides_a_weapon), Modifier())
        heals = main.sub_type == "hit-points"
        return HeroSpell(
            name=self.name,
            level=self.level,
            caster=_BY_ID[self.caster or class_caster],
            attacks=self.attacks,
            ranged=self.attack_type == 2,
            save=_BY_ID[self.save] if self.saves else "",
            half="half as much damage" in self.description,
            dice=f"{main.dice}[{main.sub_type}]" if main.dice and not heals else main.dice,
            heals=heals,
            adds_modifier=main.use_primary_stat,
            upcast=main.upcast,
            takes=_TAKES.get(self.activation, ""),
            concentration=self.concentration,
        )


class Tally(Part):
    """The slots of one level, or a condition."""

    id: int = 0
    level: int = 0
    used: int = 0


class Spellbook(Part):
    character_class_id: int = 0
    spells: list[BeyondSpell] = []


class TypedValue(Part):
    """One of the six scores, or a value that the player typed for the thing with that id."""

    id: str = at("valueId", "id")
    type_id: int = 0
    value: Text = ""

    @property
    def number(self) -> int:
        """A tick is 1."""
        is_whole = self.value.removeprefix("-").isdecimal() and len(self.value) < 9
        return int(self.value) if is_whole else int(self.value == "yes")


class BeyondCharacter(Export):
    title = "a D&D Beyond character"
    marks = ({"baseHitPoints", "classes", "stats"},)

    base_hit_points: int
    hit_point_type: int = at("preferences.hitPointType", default=0)
    bonus_hit_points: int = 0
    override_hit_points: int = 0
    removed_hit_points: int = 0
    temporary_hit_points: int = 0
    spell_slots: list[Tally] = []
    pact_magic: list[Tally] = []
    conditions: list[Tally] = []
    actions: dict[str, Listed[Action]] = Field({}, max_length=20)
    stats: list[TypedValue] = Field(min_length=6, max_length=6)
    bonus_stats: list[TypedValue] = []
    override_stats: list[TypedValue] = []
    classes: list[BeyondClass] = Field(min_length=1, max_length=20)
    species: str = at("race.fullName")
    size: int = at("race.sizeId", default=0)
    traits: list[Trait] = at("race.racialTraits", default=[])
    feats: list[Trait] = []
    options: dict[str, list[Trait]] = {}
    custom_actions: Listed[Action] = []
    optional_class_features: list[object] = []
    custom_defense_adjustments: list[object] = []
    modifiers: dict[str, Listed[Modifier]] = Field(max_length=20)
    inventory: Listed[BeyondItem] = []
    class_spells: list[Spellbook] = []
    spells: dict[str, list[BeyondSpell]] = {}
    character_values: Listed[TypedValue] = []

    def read(self) -> Hero:
        classes = sorted(self.classes, key=lambda each: not each.is_starting_class)
        hp = self._hit_points()
        typed_over = {_UNREAD_VALUES.get(each.type_id, "") for each in self.character_values if each.value} - {""}
        typed_over |= {"defence"} if self.custom_defense_adjustments else set()
        notes = [f"a {what} that was typed over D&D Beyond's own is not read" for what in sorted(typed_over)]
        notes += ["optional class features are not read"] if self.optional_class_features else []
        actions = [each for group in (*self.actions.values(), self.custom_actions) for each in group]
        typed = {(_SKILL, n): skill for n, skill in enumerate(SKILLS, start=2)}
        typed |= {(_SAVE, n): f"{score}-save" for n, score in enumerate(SCORES, start=1)}
        listed = {"resist": "resistance", "immune": "immunity", "vulnerable": "vulnerability"}
        sizes = [each.sub_type for _, each in self._active if each.type == "size"]
        return Hero(
            classes=[each.read() for each in classes],
            species=self.species,
            scores=self._scores,
            hp=hp,
            lost=min(self.removed_hit_points, hp),
            temporary=self.temporary_hit_points,
            exhaustion=sum(each.level for each in self.conditions if each.id == _EXHAUSTION),
            spent={each.name: each.used for each in actions if each.used}
            | {f"slot{each.level}": each.used for each in self.spell_slots}
            | {"pact": sum(each.used for each in self.pact_magic)}
            | {"hit-dice": sum(each.hit_dice_used for each in classes)},
            ac=self._typed(_AC) or self._ac(),
            saves=[score for n, score in enumerate(SCORES) if self._rank(f"{ABILITIES[n]}-saving-throws", n + 1) >= 1],
            skills={skill: self._rank(skill.replace(" ", "-"), n) for n, skill in enumerate(SKILLS, start=2)},
            bonuses=list(self._bonuses()),
            defences={key: [each.sub_type for _, each in self._active if each.type == listed[key]] for key in listed},
            weapons=[self._weapon(each) for each in self._kit if each.is_weapon]
            + [each.read() for each in actions if each.is_attack],
            armour=self._armour,
            spells=list(self._spells()),
            features=[each.name for each in self._features()]
            + [each.name for each in self.custom_actions if not each.is_attack],
            feats=[each.name for each in self.feats],
            magic_items=[each.name for each in self._kit if each.is_magic_in_use],
            masteries=[each.sub_type.partition("-")[2] for _, each in self._active if each.type == "weapon-mastery"],
            size=next(iter(sizes), _SIZES.get(self.size, "")),
            edition="2024" if classes[0].id in _FIRST_CLASS_OF_2024 else "2014",
            totals={what: value.number for key, what in typed.items() if (value := self._value(*key))},
            notes=notes,
        )

    @cached_property
    def _level(self) -> int:
        return sum(each.level for each in self.classes)

    @cached_property
    def _kit(self) -> list[BeyondItem]:
        return sorted(self.inventory, key=lambda item: not item.equipped)

    @cached_property
    def _owners(self) -> dict[int, tuple[BeyondClass, Trait]]:
        return {trait.id: (each, trait) for each in self.classes for trait in each.class_features}

    @cached_property
    def _active(self) -> list[tuple[str, Modifier]]:
        """The modifiers that always count, each with the name of what gives it."""
        options = (each for group in self.options.values() for each in group)
        names = {each.id: each.name for each in (*self.traits, *self.feats, *options)}
        worn = {each.kind_id: each for each in reversed(self._kit) if each.equipped and not each.consumable}
        attuned = {each.kind_id for each in self._kit if each.equipped and each.is_attuned}
        # A background of 2024 raises the scores in place of the species.
        is_replaced = all(any(each.is_tagged("__INITIAL_ASI") for each in group) for group in (self.feats, self.traits))
        found = []
        for origin, each in ((origin, each) for origin, group in self.modifiers.items() for each in group):
            name = names.get(each.component_id, "")
            counts = not (is_replaced and origin == "race" and each.sub_type.endswith("-score"))
            if origin == "item":
                item = worn.get(each.component_id)
                name, counts = item.name if item else "", bool(item and not each.requires_attunement)
                counts = counts or each.component_id in attuned
            elif origin == "class" and each.component_type_id == _CLASS_FEATURE and each.component_id in self._owners:
                owner, trait = self._owners[each.component_id]
                is_first_save = trait.level == 1 and each.type == "proficiency" and each.sub_type.endswith("throws")
                is_given = owner.is_starting_class or (each.available_to_multiclass and not is_first_save)
                name, counts = trait.name, is_given and trait.level <= owner.level
            # The restriction on a score is only its maximum, and that on these kinds of AC is only their own name.
            is_always = not each.restriction or each.sub_type.endswith(("-score", "armored-armor-class"))
            if counts and is_always and origin != "condition":
                found.append((name, each))
        return found

    def _having(self, type: str, *sub_types: str) -> list[Modifier]:
        return [each for _, each in self._active if each.type == type and each.sub_type in sub_types]

    def _amount(self, each: Modifier) -> int:
        ability = modifier(self._scores[_BY_ID[each.stat_id]]) if each.stat_id else 0
        return each.value + ability + (proficiency(self._level) if 1 in each.bonus_types else 0)

    def _total(self, *sub_types: str) -> int:
        return sum(map(self._amount, self._having("bonus", *sub_types)))

    @cached_property
    def _values(self) -> dict[tuple[int, str], TypedValue]:
        """By kind, and by the id of what each is for. The kinds of AC are for nothing but the hero."""
        given = (each for each in self.character_values if each.value)
        return {(each.type_id, each.id if each.type_id > _BASE_AC else ""): each for each in given}

    def _value(self, type: int, of: object = "") -> TypedValue | None:
        return self._values.get((type, str(of)))

    def _typed(self, *types: int, of: object = "") -> int:
        return sum(value.number for type in types if (value := self._value(type, of)))

    @cached_property
    def _scores(self) -> dict[str, int]:
        scores, maximums = {}, self._having("bonus", "ability-score-maximum")
        for number, (score, ability) in enumerate(zip(SCORES, ABILITIES, strict=True), start=1):
            base, bonus, override = (
                sum(each.number for each in group if each.id == str(number))
                for group in (self.stats, self.bonus_stats, self.override_stats)
            )
            most = 20 + sum(each.value for each in maximums if each.stat_id in (0, number))
            gained = base + sum(each.value for each in self._having("bonus", f"{ability}-score"))
            fixed = [each.value for each in self._having("set", f"{ability}-score")]
            stacked = sum(each.value for each in self._having("stacking-bonus", f"{ability}-score"))
            scores[score] = override or min(max([min(gained, max(most, base)) + bonus, *fixed]) + stacked, 30)
        return scores

    def _hit_points(self) -> int:
        """With fixed hit points, the file's base may be left over from another level, and D&D Beyond ignores it."""
        fixed = sum(each.level * (each.hit_die // 2 + 1) for each in self.classes)
        fixed += sum(each.hit_die // 2 - 1 for each in self.classes if each.is_starting_class)
        hp = fixed if self.hit_point_type == _FIXED_HIT_POINTS else self.base_hit_points
        hp += modifier(self._scores["con"]) * self._level
        hp += sum(self._amount(each) for each in self._having("bonus", "hit-points") if not each.dice)
        for each in self._having("bonus", "hit-points-per-level"):
            owner = self._owners.get(each.component_id)
            hp += each.value * (owner[0].level if owner else self._level)
        return self.override_hit_points or hp + self.bonus_hit_points

    @cached_property
    def _armour(self) -> list[Armour]:
        """The best body armour and the best shield of those that are equipped."""
        best: dict[bool, list[tuple[int, Armour]]] = {}
        for item in (each for each in self._kit if each.equipped and each.weight in _WEIGHTS):
            magic = sum(each.value for each in item.grants("bonus", "armor-class"))
            armour = Armour(item.name, _WEIGHTS[item.weight], item.ac, magic, item.stealth == 2)
            best.setdefault(item.weight == 4, []).append((worn_ac(armour, modifier(self._scores["dex"])), armour))
        return [max(group)[1] for group in best.values()]

    def _ac(self) -> int:
        dexterity = modifier(self._scores["dex"])
        body = next((each for each in self._armour if each.weight != "shield"), None)
        shield = sum(each.ac for each in self._armour if each.weight == "shield")
        if body:
            most = max([2, *(each.value for each in self._having("set", "ac-max-dex-armored-modifier"))])
            base = self._typed(_BASE_AC) or worn_ac(body._replace(magic=0), dexterity, most)
            base += self._total("armored-armor-class")
        else:
            ignoring = {each.component_id for each in self._having("ignore", "unarmored-dex-ac-bonus")}
            ways = [
                self._amount(each) + (0 if each.component_id in ignoring else dexterity)
                for name, each in self._active
                if (each.type, each.sub_type) == ("set", "unarmored-armor-class")
                and not (shield and name == "Unarmored Defense" and _BY_ID[each.stat_id] == "wis")
            ]
            base = self._typed(_BASE_AC) or 10 + max([dexterity, *ways])
            base += 0 if shield else self._total("unarmored-armor-class")
        base = max([base, *map(self._amount, self._having("set", "minimum-base-armor"))])
        has_two = any(each.equipped and self._typed(_OFF_HAND, of=each.id) for each in self._kit)
        paired = self._total("dual-wield-armor-class") if has_two and not shield else 0
        return base + shield + paired + self._total("armor-class") + self._typed(*_AC_BONUSES)

    def _rank(self, what: str, number: int) -> float:
        """How many times the proficiency bonus counts for a skill or a save."""
        typed = self._typed(_SAVE_RANK if what.endswith("throws") else _SKILL_RANK, of=number)
        granted = 2 if self._having("expertise", what) else 1 if self._having("proficiency", what) else 0
        return _RANKS.get(typed, granted)

    def _bonuses(self) -> Iterator[Bonus]:
        figures = {"armor-class": ["ac"], "initiative": ["initiative"], "ability-checks": [*SKILLS, "initiative"]}
        figures |= {"saving-throws": [f"{score}-save" for score in SCORES]}
        figures |= {f"{ability}-saving-throws": [f"{ability[:3]}-save"] for ability in ABILITIES}
        figures |= {skill.replace(" ", "-"): [skill] for skill in SKILLS}
        for ability in ABILITIES:
            figures[f"{ability}-ability-checks"] = [skill for skill in SKILLS if SKILLS[skill] == ability[:3]]
        figures["weapon-attacks"] = ["melee-attack", "ranged-attack"]
        figures |= {f"{reach}-weapon-attacks": [f"{reach}-attack"] for reach in ("melee", "ranged")}
        for prefix in ("", *(f"{each.name.lower()}-" for each in self.classes)):
            figures |= {f"{prefix}spell-attacks": ["spell-attack"], f"{prefix}spell-save-dc": ["spell-dc"]}
        for name, each in self._active:
            if each.type == "bonus":
                yield from (Bonus(name, figure, self._amount(each)) for figure in figures.get(each.sub_type, ()))
            elif each.type == "damage" and not each.dice:
                yield Bonus(name, f"{each.sub_type.removesuffix('-weapon-attacks')}-damage", self._amount(each))
            elif (each.type, each.sub_type) == ("proficiency", "initiative"):
                yield Bonus(name, "initiative", proficiency(self._level))
        for number, (skill, usual) in enumerate(SKILLS.items(), start=2):
            ability = dict(enumerate(SCORES, start=1)).get(self._typed(_SKILL_ABILITY, of=number), usual)
            swapped = modifier(self._scores[ability]) - modifier(self._scores[usual])
            yield Bonus("", skill, swapped + self._typed(*_SKILL_BONUSES, of=number))
        yield from (Bonus("", f"{each}-save", self._typed(*_SAVE_BONUSES, of=n)) for n, each in enumerate(SCORES, 1))

    def _weapon(self, item: BeyondItem) -> Weapon:
        category = "martial" if item.category == 2 else "simple"
        kinds = f"{category}-weapons", "-".join(item.base.lower().replace(",", "").split())
        trained = self._having("proficiency", *kinds, *(["firearms"] if item.category == 3 else []))
        more = [f"{dice}[{each.sub_type}]" for each in item.grants("damage") if (dice := each.dice or each.value)]
        made = [material for type, material in _MATERIALS.items() if self._typed(type, of=item.id)]
        made += ["magical"] if item.magic else []
        name, fixed = self._value(_NAME, item.id), self._value(_FIXED_TO_HIT, item.id)
        return Weapon(
            name=name.value if name else item.name,
            base=item.base,
            dice=item.dice or item.fixed_damage,
            damage_type=item.damage_type.lower(),
            properties=[category, *(each.name.lower() for each in item.properties), *made],
            ranged=item.attack_type == 2,
            magic=sum(each.value for each in item.grants("bonus", "magic")),
            proficient=bool(trained or self._typed(*_TRAINED, of=item.id)),
            ability="cha" if self._typed(_HEX_WEAPON, of=item.id) else "",
            to_hit=self._typed(_TO_HIT, of=item.id),
            fixed_to_hit=fixed.number if fixed else None,
            more_damage=[*more, str(self._typed(_DAMAGE, of=item.id))],
        )

    def _spells(self) -> Iterator[HeroSpell]:
        """Of a class that prepares its spells, only the cantrips and those prepared. An item's are left out."""
        for book in self.class_spells:
            owner = next((each for each in self.classes if each.own_id == book.character_class_id), self.classes[0])
            for spell in book.spells:
                if spell.prepared or spell.always_prepared or not (owner.prepares and spell.level):
                    yield spell.read(owner.caster)
        yield from (each.read() for origin, group in self.spells.items() if origin != "item" for each in group)

    def _features(self) -> Iterator[Trait]:
        for owner in self.classes:
            yield from (each for each in owner.class_features if each.level <= owner.level and not each.hidden)
        yield from (each for each in self.traits if each.level <= self._level and not each.hidden)
        yield from (each for each in self.feats if not each.is_tagged("__DISGUISE_FEAT"))
        yield from (each for group in self.options.values() for each in group)
