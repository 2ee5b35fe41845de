"""A player's character from Foundry."""

import re
from collections.abc import Iterator

from adapters.importing.apps.foundry import DEFENCES, SIZES, SKILL_KEYS, FoundryActor, Score
from adapters.importing.apps.foundry_items import Damage, FoundryItem, Words
from adapters.importing.apps.hero import SKILLS, Bonus, Hero, HeroClass, HeroSpell, Weapon
from adapters.importing.apps.model import Part, Text, at
from adapters.importing.stat_blocks.prose import SCORES, modifier
from domain.refusal import Refusal

_PROPERTIES = {"fin": "finesse", "lgt": "light", "hvy": "heavy", "rch": "reach", "thr": "thrown", "two": "two-handed"}
_PROPERTIES |= {"amm": "ammunition", "mgc": "magical", "sil": "silvered", "ada": "adamantine"}
_PREPARING = {"artificer", "cleric", "druid", "paladin", "wizard"}
_READY = {"yes", "true", "1", "2", "always", "pact", "innate", "atwill"}


class Resource(Part):
    """A counter that the player named, as an older actor has for ki."""

    label: Text = ""
    value: int = 0
    max: int = 0


class FoundryHero(FoundryActor):
    hp_each_level: Text = at("system.attributes.hp.bonuses.level")
    hp_overall: Text = at("system.attributes.hp.bonuses.overall")
    temporary: int = at("system.attributes.hp.temp", default=0)
    exhaustion: int = at("system.attributes.exhaustion", default=0)
    slots: dict[str, Score] = at("system.spells", default={})
    save_bonus: Text = at("system.bonuses.abilities.save")
    check_bonus: Text = at("system.bonuses.abilities.check")
    skill_bonus: Text = at("system.bonuses.abilities.skill")
    is_alert: bool = at("flags.dnd5e.initiativeAlert", default=False)
    resources: dict[str, Resource] = at("system.resources", default={})
    dc_bonus: Text = at("system.bonuses.spell.dc")
    spell_bonus: Text = at("system.bonuses.rsak.attack")
    species: Text = at("system.details.race")
    first_class: Text = at("system.details.originalClass")
    trained: Words = at("system.traits.weaponProf.value", default=[])
    masteries: Words = at("system.traits.weaponProf.mastery.value", default=[])
    melee_bonus: dict[str, Text] = at("system.bonuses.mwak", default={})
    ranged_bonus: dict[str, Text] = at("system.bonuses.rwak", default={})

    def read(self) -> Hero:
        if not self._of_type("class"):
            raise Refusal("bad-value", "This Foundry actor is neither a monster nor a character with a class.")
        scores = self._scores
        classes = sorted(self._of_type("class"), key=lambda each: (each.id != self.first_class, -each.level))
        level, ranks = self._figures["details.level"], {key: self.skills.get(key, Score()).value for key in SKILL_KEYS}
        each_level = self._changed("attributes.hp.bonuses.level", self._number(self.hp_each_level))
        overall = self._changed("attributes.hp.bonuses.overall", self._number(self.hp_overall))
        gained = sum(map(_rolled_hp, classes)) + (modifier(scores["con"]) + each_level) * level + overall
        hp = self._changed("attributes.hp.max", self.hp or gained)
        trained = {each: int(self.abilities[each].proficient) for each in SCORES}
        feats, weapons = self._of_type("feat"), sorted(self._of_type("weapon"), key=lambda each: not each.equipped)
        hero = Hero(
            classes=[self._class(each) for each in classes],
            species=next((each.name for each in self._of_type("race")), self.species),
            scores=scores,
            hp=hp,
            lost=0 if self.hits is None else min(max(hp - self.hits, 0), hp),
            temporary=self.temporary,
            exhaustion=self.exhaustion,
            spent={each.name: each.spent for each in feats}
            | {each.label: each.max - each.value for each in self.resources.values()}
            | {"hit-dice": sum(each.spent for each in classes)},
            left={key.replace("spell", "slot"): int(each.value) for key, each in self.slots.items()}
            | {each.name: int(each.uses_left) for each in feats if each.period and each.uses_left.isdecimal()},
            ac=self._ac(),
            saves=[each for each in SCORES if self._changed(f"abilities.{each}.proficient", trained[each])],
            skills={SKILL_KEYS[key]: self._changed(f"skills.{key}.value", int(rank)) for key, rank in ranks.items()},
            bonuses=list(self._bonuses()),
            defences={key: self._defences(key) for key in DEFENCES},
            weapons=[self._weapon(each) for each in weapons if "foc" not in each.properties or each.main.attacks],
            armour=self._armour,
            spells=[self._spell(each) for each in self._spells()],
            # Modules add the general actions, such as Dash, as features of no kind.
            features=[each.name for each in feats if each.kind or not any(other.kind for other in feats)],
            feats=[each.name for each in feats if each.kind == "feat"],
            magic_items=[each.name for each in self.items if each.is_magic_in_use],
            masteries=self.masteries,
            size=SIZES.get(self.size, ""),
            edition=classes[0].rules or "2014",
        )
        hero.notes += [f"the formula {each[:60]} is not read in full" for each in sorted(self._unread)]
        if any(each.strip("+0 ") for each in (*self.melee_bonus.values(), *self.ranged_bonus.values())):
            hero.notes.append("a bonus to all weapons that was typed among the special traits is not read")
        return hero

    def _class(self, item: FoundryItem) -> HeroClass:
        subclass = next((each for each in self._of_type("subclass") if each.of_class == item.slug), None)
        kinds = ("full", "half", "third", "pact", "artificer")
        casts = next((each for each in (subclass, item) if each and each.casting in kinds), None)
        casting = casts.casting if casts else ""
        casting = "half-up" if casting == "artificer" or (casting == "half" and item.rules == "2024") else casting
        caster = (casts.caster or self.caster) if casts else ""
        subclass_name = subclass.name if subclass else item.subclass or self._required_subclass(item)
        return HeroClass(item.name, item.level, _hit_die(item), subclass_name, casting, caster)

    def _required_subclass(self, item: FoundryItem) -> str:
        """An older actor of one class may name its subclass only as what a feature requires: `Life Domain 1`."""
        required = (re.fullmatch(r"([A-Za-z ]{1,40}) ([1-9])", each.requirements) for each in self._of_type("feat"))
        others = (each[1] for each in required if each and each[1] != item.name)
        return next(others, "") if item.level == self._figures["details.level"] else ""

    def _spells(self) -> Iterator[FoundryItem]:
        """A class that does not prepare can cast all that it knows, though Foundry marks none as prepared."""
        classes = {each.slug for each in self._of_type("class")}
        for spell in self._of_type("spell"):
            must_prepare = spell.level and _PREPARING & ({spell.owner} if spell.owner else classes)
            if not must_prepare or _READY & {spell.prepared, spell.method}:
                yield spell

    def _bonuses(self) -> Iterator[Bonus]:
        saves = [f"{each}-save" for each in SCORES]
        figures = {"attributes.ac.bonus": ("", ["ac"]), "attributes.init.bonus": (self.initiative, ["initiative"])}
        figures["bonuses.abilities.save"] = self.save_bonus, saves
        figures["bonuses.abilities.check"] = self.check_bonus, [*SKILLS, "initiative"]
        figures["bonuses.abilities.skill"] = self.skill_bonus, [*SKILLS]
        for key, reach in (("mwak", "melee"), ("rwak", "ranged")):
            figures |= {f"bonuses.{key}.{roll}": ("", [f"{reach}-{roll}"]) for roll in ("attack", "damage")}
        figures["bonuses.spell.dc"] = self.dc_bonus, ["spell-dc"]
        figures["bonuses.rsak.attack"] = self.spell_bonus, ["spell-attack"]
        figures |= {f"abilities.{each}.bonuses.save": (self.abilities[each].save, [f"{each}-save"]) for each in SCORES}
        for key, skill in SKILL_KEYS.items():
            own, usual = self.skills.get(key, Score()), self._scores[SKILLS[skill]]
            figures[f"skills.{key}.bonuses.check"] = own.check, [skill]
            yield Bonus("", skill, modifier(self._scores.get(own.ability, usual)) - modifier(usual))
        if self.is_alert or "dnd5e.initiativeAlert" in self._changes:
            yield Bonus("Alert", "initiative", 5)
        for key, (typed, changed) in figures.items():
            for source, _, formula in (("", "", typed), *self._changes.get(key, ())):
                yield from (Bonus(source, figure, self._number(formula)) for figure in changed)

    def _weapon(self, item: FoundryItem) -> Weapon:
        roll, category = item.main, "martial" if item.kind.startswith("martial") else "simple"
        first, *others = item.damage_of(roll) or [Damage()]
        mod = modifier(self._scores[self._ability_for(item, roll)])
        dice, flat = self._sum(first.formula, mod=mod)
        # The rules add the modifier, however the file wrote it.
        flat = flat - mod if dice and (flat or "@" in first.formula) else 0
        to_hit, magic = self._number(roll.to_hit), self._number(item.magic) * item.is_attuned
        if (
            to_hit == flat > 0 and dice and not (magic or roll.is_flat)
        ):  # The older layout has no field for a magic bonus.
            to_hit, flat, magic = 0, 0, to_hit
        is_trained = item.kind == "natural" or category[:3] in self.trained or item.base in self.trained
        more = [f"{self._written(each)}[{each.type or first.type}]" for each in others if self._written(each)]
        return Weapon(
            name=item.name,
            base=item.base,
            dice="+".join(dice),
            damage_type=first.type,
            properties=[category, *(_PROPERTIES.get(each, each) for each in item.properties)],
            ranged=item.is_ranged,
            magic=magic,
            proficient=item.proficient in ("1", "yes", "true") if item.proficient else is_trained,
            ability=self._ability_for(item, roll) if roll.ability else "",
            to_hit=to_hit,
            fixed_to_hit=to_hit if roll.is_flat else None,
            more_damage=[str(flat), *more],
        )

    def _spell(self, item: FoundryItem) -> HeroSpell:
        roll = item.main
        main = roll.healing or next(iter(roll.parts), Damage())
        heals, dice = main.type == "healing", self._written(main, level=item.level) if main.type != "temphp" else ""
        upcast = f"{main.scaling}d{main.denomination}" if main.scales == "whole" and main.denomination else roll.upcast
        owners = (self._class(each).caster for each in self._of_type("class") if each.slug == item.owner)
        return HeroSpell(
            name=item.name,
            level=item.level,
            caster=item.own.ability or next(owners, ""),
            attacks=roll.attacks,
            ranged=roll.type != "msak" and roll.reach != "melee",
            save=roll.save,
            half=roll.on_save == "half" if item.activities else "half as much damage" in item.description,
            dice=f"{dice}[{main.type}]" if dice and main.type and not heals else dice,
            heals=heals,
            adds_modifier="@mod" in main.formula,
            upcast=upcast,
            takes=item.own.takes if item.own.takes in ("bonus", "reaction") else "",
            concentration="concentration" in item.properties,
        )


def _hit_die(item: FoundryItem) -> int:
    found = re.fullmatch("d([0-9]{1,2})", item.hit_die)
    return int(found[1]) if found else 8


def _rolled_hp(item: FoundryItem) -> int:
    """What a class's levels gave, before Constitution. A level with no record counts as the average."""
    die, records = _hit_die(item), (each.get("value") for each in item.advancement if each.get("type") == "HitPoints")
    gains = next((each for each in records if isinstance(each, dict)), {})
    taken = [str(gains.get(str(level), "avg")) for level in range(1, min(item.level, 20) + 1)]
    return sum(die if gain == "max" else int(gain[:3]) if gain.isdecimal() else die // 2 + 1 for gain in taken)
