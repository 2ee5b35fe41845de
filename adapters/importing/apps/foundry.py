"""An actor of Foundry's dnd5e system. The file has no totals, so they are worked out as Foundry does."""

import html
import re
from collections.abc import Iterator
from functools import cached_property

from adapters.importing.apps.foundry_items import Activity, Damage, Document, Effect, FoundryItem, Words
from adapters.importing.apps.hero import (
    SKILLS,
    Armour,
    Bonus,
    Hero,
    HeroClass,
    HeroSpell,
    Weapon,
    modifier,
    proficiency,
    worn_ac,
)
from adapters.importing.apps.model import Export, Part, Text, at
from adapters.importing.stat_blocks.printed import rating
from adapters.importing.stat_blocks.prose import ABILITIES, SCORES
from adapters.importing.stat_blocks.stat_block import Feature, StatBlock
from domain.refusal import Refusal

_SHORT_SKILLS = "ath acr slt ste arc his inv nat rel ani ins med prc sur dec itm prf per"
_SKILLS = dict(zip(_SHORT_SKILLS.split(), SKILLS, strict=True))
_SIZES = {"tiny": "tiny", "sm": "small", "lg": "large", "huge": "huge", "grg": "gargantuan", "med": "medium"}
_PROPERTIES = {"fin": "finesse", "lgt": "light", "hvy": "heavy", "rch": "reach", "thr": "thrown", "two": "two-handed"}
_PROPERTIES |= {"ver": "versatile", "amm": "ammunition", "lod": "loading"}
_UNARMOURED = {"mage": "13", "draconic": "13", "unarmoredMonk": "10 + @abilities.wis.mod"}
_UNARMOURED |= {"unarmoredBarb": "10 + @abilities.con.mod", "unarmoredBard": "10 + @abilities.cha.mod"}
_DEFENCES = {"resist": ("dr",), "immune": ("di", "ci"), "vulnerable": ("dv",)}
_PHYSICAL = ("bludgeoning", "piercing", "slashing")
_TERM = re.compile(r"([-+]?)([0-9]{1,3}d[0-9]{1,3}|[0-9]{1,4}|@[\w.-]+?(?=$|[-+][@0-9]|\[))(?:\[\w+\])?")


class Score(Part):
    """An ability, or a skill, whose value is how many times the proficiency bonus counts."""

    value: float = 0
    proficient: float = 0
    save: Text = at("bonuses.save")
    check: Text = at("bonuses.check")


class Defence(Part):
    value: Words = []
    bypasses: Words = []


class FoundryActor(Document, Export):
    title = "an actor of Foundry's dnd5e system"
    marks = ({"type", "items", "system"}, {"type", "items", "data"})

    type: str
    abilities: dict[str, Score] = at("system.abilities", default=...)
    skills: dict[str, Score] = at("system.skills", default={})
    hits: int = at("system.attributes.hp.value", default=...)
    hp: int = at("system.attributes.hp.max", default=0)
    hp_each_level: Text = at("system.attributes.hp.bonuses.level")
    hp_overall: Text = at("system.attributes.hp.bonuses.overall")
    ac_from: Text = at("system.attributes.ac.calc")
    flat_ac: int = at("system.attributes.ac.flat", "system.attributes.ac.value", default=0)
    ac_formula: Text = at("system.attributes.ac.formula")
    initiative: Text = at("system.attributes.init.bonus", "system.attributes.init.value")
    caster: Text = at("system.attributes.spellcasting")
    save_bonus: Text = at("system.bonuses.abilities.save")
    dc_bonus: Text = at("system.bonuses.spell.dc")
    spell_bonus: Text = at("system.bonuses.rsak.attack")
    challenge: Text = at("system.details.cr")
    kind: Text = at("system.details.type.value", "system.details.type.custom")
    species: Text = at("system.details.race")
    first_class: Text = at("system.details.originalClass")
    size: Text = at("system.traits.size")
    trained: Words = at("system.traits.weaponProf.value", default=[])
    dr: Defence = at("system.traits.dr", default=Defence())
    di: Defence = at("system.traits.di", default=Defence())
    dv: Defence = at("system.traits.dv", default=Defence())
    ci: Defence = at("system.traits.ci", default=Defence())
    items: list[FoundryItem]
    effects: list[Effect] = []

    def read(self) -> Hero | StatBlock:
        if not (self.abilities.keys() >= set(SCORES) and (self.type == "npc" or self._of_type("class"))):
            raise Refusal("bad-value", "This Foundry actor is neither a dnd5e monster nor a character with a class.")
        return self._monster() if self.type == "npc" else self._hero()

    def _of_type(self, type: str) -> list[FoundryItem]:
        return [item for item in self.items if item.type == type]

    @cached_property
    def _changes(self) -> dict[str, list[tuple[str, str, str]]]:
        """By key, the source, mode and value of what always applies. An older actor copies its items' effects."""
        items = {item.id: item for item in self.items}
        applied = {(item.id, each.name): each for item in self.items for each in item.effects if each.transfer}
        applied |= {(each.origin.rpartition(".")[2], each.name.partition(" (")[0]): each for each in self.effects}
        changes: dict[str, list[tuple[str, str, str]]] = {}
        for (origin, name), effect in applied.items():
            item = items.get(origin)
            for each in effect.changes if effect.is_lasting and (item is None or item.is_active) else ():
                change = item.name if item else name, each.mode, str(each.value)
                changes.setdefault(each.key.partition(".")[2], []).append(change)
        return changes

    def _changed(self, key: str, value: int) -> int:
        for _, mode, formula in sorted(self._changes.get(key, ()), key=lambda each: each[1]):
            amount = self._number(formula)
            ways = {"3": min(value, amount), "4": max(value, amount), "5": amount, "1": value * amount}
            ways |= {"downgrade": ways["3"], "upgrade": ways["4"], "override": amount}
            value = ways.get(mode, value + amount)
        return value

    @cached_property
    def _unread(self) -> set[str]:
        return set()

    @cached_property
    def _figures(self) -> dict[str, int]:
        """What a formula can name. Scores are added once they are known, since their own changes may be formulas."""
        levels = {f"classes.{item.slug}.levels": item.level for item in self._of_type("class")}
        level = sum(levels.values()) or int(rating(self.challenge).partition("/")[0] or 0)
        return levels | {"details.level": level} | dict.fromkeys(("prof", "attributes.prof"), proficiency(level))

    @cached_property
    def _scores(self) -> dict[str, int]:
        scores = {each: self._changed(f"abilities.{each}.value", int(self.abilities[each].value)) for each in SCORES}
        self._figures.update({f"abilities.{each}.mod": modifier(score) for each, score in scores.items()})
        self._figures["attributes.spell.mod"] = modifier(scores.get(self.caster, 10))
        return scores

    def _sum(self, formula: str, **more: int) -> tuple[list[str], int]:
        """A formula's dice, and the sum of the rest. Anything but a sum of known figures is noted as unread."""
        dice, total, text = list[str](), 0, formula[:200].replace(" ", "").replace("+-", "-")
        for sign, term in _TERM.findall(text):
            known = int(term) if term.isdecimal() else (self._figures | more).get(term[1:])
            if known is not None:
                total += -known if sign == "-" else known
            elif term[0] != "@" and sign != "-":
                dice.append(term)
            else:
                self._unread.add(formula)
        if _TERM.sub("", text).strip("+"):
            self._unread.add(formula)
            return [], 0
        return dice, total

    def _number(self, formula: str, **more: int) -> int:
        return self._sum(formula, **more)[1]

    @cached_property
    def _armour(self) -> list[Armour]:
        worn = (each for each in self.items if each.equipped and each.kind in ("light", "medium", "heavy", "shield"))
        found = [Armour(each.name, each.kind, each.ac, self._number(each.magic) * each.is_attuned) for each in worn]
        return list({each.weight == "shield": each for each in reversed(found)}.values())

    def _ac(self) -> int:
        dexterity = modifier(self._scores["dex"])
        given = {key: self._changes.get(f"attributes.ac.{key}", [("", "", "")])[-1][2] for key in ("calc", "formula")}
        way = given["calc"] or self.ac_from or ("flat" if self.flat_ac else "default")
        body = next((each for each in self._armour if each.weight != "shield"), Armour("", "light", 10, 0))
        base = worn_ac(body, dexterity)
        if way == "flat":
            return self.flat_ac
        if way == "natural":
            base = self.flat_ac
        elif way == "custom":
            armour = body.ac + body.magic
            parts = {"attributes.ac.armor": armour, "attributes.ac.dex": base - armour, "attributes.ac.base": base}
            base = self._number(given["formula"] or self.ac_formula, **parts) or base
        elif way in _UNARMOURED:
            base = self._number(_UNARMOURED[way]) + dexterity
        shield = sum(each.ac + each.magic for each in self._armour if each.weight == "shield")
        return base + shield + self._changed("attributes.ac.bonus", 0)

    def _defences(self, key: str) -> list[str]:
        found = []
        for name in _DEFENCES[key]:
            defence: Defence = getattr(self, name)
            words = [*defence.value, *(value for _, _, value in self._changes.get(f"traits.{name}.value", ()))]
            if "physical" in words or (defence.bypasses and set(words) >= set(_PHYSICAL)):
                metals = [metal for metal in ("silvered", "adamantine") if metal[:3] in defence.bypasses]
                but = f" that aren't {metals[0]}" if metals else ""
                words = [word for word in words if word not in (*_PHYSICAL, "physical")]
                words.append(f"bludgeoning, piercing, and slashing from nonmagical attacks{but}")
            found += words
        return found

    def _ability_for(self, item: FoundryItem, roll: Activity) -> str:
        if roll.ability in SCORES or (roll.ability == "spellcasting" and self.caster in SCORES):
            return self.caster if roll.ability == "spellcasting" else roll.ability
        if item.type != "weapon" and self.caster in SCORES:
            return self.caster
        if "fin" in item.properties or (item.kind == "natural" and item.activities):
            return max(("str", "dex"), key=self._scores.__getitem__)
        return "dex" if item.is_ranged else "str"

    def _hero(self) -> Hero:
        scores = self._scores
        classes = sorted(self._of_type("class"), key=lambda each: (each.id != self.first_class, -each.level))
        level, ranks = self._figures["details.level"], {key: self.skills.get(key, Score()).value for key in _SKILLS}
        each_level = modifier(scores["con"]) + self._changed(
            "attributes.hp.bonuses.level", self._number(self.hp_each_level)
        )
        overall = self._changed("attributes.hp.bonuses.overall", self._number(self.hp_overall))
        hp = self._changed("attributes.hp.max", self.hp or sum(map(_rolled_hp, classes)) + each_level * level + overall)
        feats = self._of_type("feat")
        is_ready = ("yes", "1", "2", "always", "pact", "innate", "atwill")
        hero = Hero(
            classes=[self._class(each) for each in classes],
            species=next((each.name for each in self._of_type("race")), self.species),
            scores=scores,
            hp=hp,
            lost=min(max(hp - self.hits, 0), hp),
            ac=self._ac(),
            saves=[
                each
                for each in SCORES
                if self._changed(f"abilities.{each}.proficient", int(self.abilities[each].proficient))
            ],
            skills={_SKILLS[key]: self._changed(f"skills.{key}.value", int(rank)) for key, rank in ranks.items()},
            bonuses=list(self._bonuses()),
            defences={key: self._defences(key) for key in _DEFENCES},
            weapons=[
                self._weapon(each) for each in sorted(self._of_type("weapon"), key=lambda each: not each.equipped)
            ],
            armour=self._armour,
            spells=[
                self._spell(s) for s in self._of_type("spell") if not s.level or {s.prepared, s.method} & {*is_ready}
            ],
            # Modules add the general actions, such as Dash, as features of no kind.
            features=[each.name for each in feats if each.kind or not any(other.kind for other in feats)],
            feats=[each.name for each in feats if each.kind == "feat"],
            magic_items=[each.name for each in self.items if each.attuned and each.equipped and each.type != "weapon"],
            size=_SIZES.get(self.size, ""),
            edition=classes[0].rules or "2014",
        )
        hero.notes += [f"the formula {each[:60]} is not read in full" for each in sorted(self._unread)]
        return hero

    def _class(self, item: FoundryItem) -> HeroClass:
        subclass = next((each for each in self._of_type("subclass") if each.of_class == item.slug), None)
        kinds = ("full", "half", "third", "pact", "artificer")
        casts = next((each for each in (subclass, item) if each and each.casting in kinds), None)
        casting = casts.casting if casts else ""
        casting = "half-up" if casting == "artificer" or (casting == "half" and item.rules == "2024") else casting
        caster = (casts.caster or self.caster) if casts else ""
        return HeroClass(
            item.name, item.level, _hit_die(item), subclass.name if subclass else item.subclass, casting, caster
        )

    def _bonuses(self) -> Iterator[Bonus]:
        saves = [f"{each}-save" for each in SCORES]
        figures = {"attributes.ac.bonus": ("", ["ac"]), "attributes.init.bonus": (self.initiative, ["initiative"])}
        figures |= {"bonuses.abilities.save": (self.save_bonus, saves), "bonuses.abilities.check": ("", [*SKILLS])}
        figures |= {
            "bonuses.spell.dc": (self.dc_bonus, ["spell-dc"]),
            "bonuses.rsak.attack": (self.spell_bonus, ["spell-attack"]),
        }
        figures |= {f"abilities.{each}.bonuses.save": (self.abilities[each].save, [f"{each}-save"]) for each in SCORES}
        figures |= {f"skills.{k}.bonuses.check": (self.skills.get(k, Score()).check, [_SKILLS[k]]) for k in _SKILLS}
        for key, (own, changed) in figures.items():
            for source, _, formula in (("", "", own), *self._changes.get(key, ())):
                yield from (Bonus(source, figure, self._number(formula)) for figure in changed)

    def _weapon(self, item: FoundryItem) -> Weapon:
        roll, category = item.main, "martial" if item.kind.startswith("martial") else "simple"
        first, *others = item.damage_of(roll) or [Damage()]
        dice, flat = self._sum(first.formula, mod=0)
        to_hit, magic = self._number(roll.to_hit), self._number(item.magic) * item.is_attuned
        if to_hit == flat > 0 and not magic and dice:  # The older layout has no field for a magic bonus.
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
            proficient=item.proficient in ("1", "yes") if item.proficient else is_trained,
            ability=self._ability_for(item, roll) if roll.ability else "",
            to_hit=to_hit,
            more_damage=[str(flat), *more] if flat else more,
        )

    def _written(self, damage: Damage, mod: int = 0) -> str:
        dice, flat = self._sum(damage.formula, mod=mod)
        return ("+".join(dice) + (f"{flat:+}" if flat else "")).removeprefix("+")

    def _spell(self, item: FoundryItem) -> HeroSpell:
        roll = item.main
        main = roll.healing or next(iter(roll.parts), Damage())
        heals, dice = main.type == "healing", self._written(main) if main.type != "temphp" else ""
        upcast = f"{main.scaling}d{main.denomination}" if main.scales == "whole" and main.denomination else roll.upcast
        return HeroSpell(
            name=item.name,
            level=item.level,
            attacks=roll.attacks,
            save=roll.save,
            half=roll.on_save == "half" if item.activities else "half as much damage" in item.description,
            dice=f"{dice}[{main.type}]" if dice and main.type and not heals else dice,
            heals=heals,
            adds_modifier="@mod" in main.formula,
            upcast=upcast,
            takes=item.own.takes if item.own.takes in ("bonus", "reaction") else "",
            concentration="concentration" in item.properties,
        )

    def _monster(self) -> StatBlock:
        scores, bonus = self._scores, self._figures["prof"]
        sections: dict[str, list[Feature]] = {key: [] for key in ("", "action", "bonus", "reaction", "legendary")}
        for item in (each for each in self.items if each.type in ("weapon", "feat")):
            takes = "action" if item.name == "Multiattack" else item.main.takes
            takes = "" if "spellcasting" in item.name.lower() else takes or ("action" if item.main.attacks else "")
            sections.get(takes, sections[""]).append(Feature(item.name + _limit(item), self._text(item)))
        trained = {_SKILLS[key]: skill.value for key, skill in self.skills.items() if skill.value and key in _SKILLS}
        return StatBlock(
            name="",
            hp=self.hp or self.hits,
            ac=self._ac(),
            size=_SIZES.get(self.size, ""),
            kind=self.kind,
            challenge=rating(self.challenge),
            scores=scores,
            saves={each: modifier(scores[each]) + bonus for each in SCORES if self.abilities[each].proficient},
            skills={skill: modifier(scores[SKILLS[skill]]) + int(rank * bonus) for skill, rank in trained.items()},
            resistances=tuple(self._defences("resist")),
            immunities=tuple(self._defences("immune")),
            vulnerabilities=tuple(self._defences("vulnerable")),
            traits=tuple(sections[""]),
            actions=tuple(sections["action"]),
            bonus_actions=tuple(sections["bonus"]),
            reactions=tuple(sections["reaction"]),
            legendary_actions=tuple(sections["legendary"]),
        )

    def _text(self, item: FoundryItem) -> str:
        """The description as a stat block prints it. Figures that are left to Foundry's buttons are filled in."""
        roll, text = item.main, _seen(item.description)
        mod, magic = modifier(self._scores[self._ability_for(item, roll)]), self._number(item.magic)
        dealt = [(self._written(each, mod + magic), each.type) for each in item.damage_of(roll)]
        damage = " plus ".join(f"{dice} {type} damage" for dice, type in dealt if dice)
        saving = next((each for each in item.rolls if each.save in SCORES), None)
        if saving and ("[[" in text or "DC" not in text):
            ability = saving.dc_from if saving.dc_from in SCORES else self.caster if self.caster in SCORES else "con"
            worked_out = 8 + self._figures["prof"] + modifier(self._scores[ability])
            dc = worked_out if saving.dc_from not in ("", "flat") else self._number(saving.dc)
            save = f"DC {dc} {ABILITIES[SCORES.index(saving.save)].title()} saving throw"
            text = re.sub(r"\[\[/save[^\]]*\]\](?: saving throw)?", save, text)
            text = re.sub(r"\[\[lookup @save\.dc[^\]]*\]\]", str(dc), text)
            if not roll.attacks and damage and "DC" not in text:
                half = ", or half as much damage on a successful one" if saving.on_save == "half" else ""
                text = f"Each creature must make a {save}, taking {damage} on a failed save{half}."
        if roll.attacks and not re.search(r"[+-] ?[0-9]+ to hit|Attack Roll: [+-]", text):
            to_hit = self._number(roll.to_hit) + (0 if roll.is_flat else mod + magic + self._figures["prof"])
            rider = re.sub(r"^.*?\[\[/damage[^\]]*\]\](?: damage)?", "", text) if "[[/damage" in text else f". {text}"
            text = f"{'Ranged' if item.is_ranged else 'Melee'} Weapon Attack: {to_hit:+} to hit. Hit: {damage}{rider}"
            damage = " plus ".join(
                f"{self._written(each)} {each.type} damage" for each in (saving.parts if saving else ())
            )
        return re.sub(r"\[\[/damage[^\]]*\]\](?: damage)?", damage, text).strip()


def _hit_die(item: FoundryItem) -> int:
    found = re.fullmatch("d([0-9]{1,2})", item.hit_die)
    return int(found[1]) if found else 8


def _rolled_hp(item: FoundryItem) -> int:
    """What a class's levels gave, before Constitution. A level with no record counts as the average."""
    die, records = _hit_die(item), (each.value for each in item.advancement if each.type == "HitPoints")
    gains = next((each for each in records if isinstance(each, dict)), {})
    taken = [str(gains.get(str(level), "avg")) for level in range(1, min(item.level, 20) + 1)]
    return sum(die if gain == "max" else int(gain[:3]) if gain.isdecimal() else die // 2 + 1 for gain in taken)


def _limit(item: FoundryItem) -> str:
    """The limit on an action's use, as a stat block prints it after the name."""
    if "(" in item.name:
        return ""
    if item.recharge.isdecimal() and item.period in ("", "recharge"):
        return f" (Recharge {item.recharge}-6)"
    limits = {
        "day": f" ({item.uses}/Day)",
        "lr": f" ({item.uses}/Day)",
        "sr": " (Recharges after a Short or Long Rest)",
    }
    return limits.get(item.period, "") if item.uses.isdecimal() else ""


def _seen(description: str) -> str:
    """Without HTML, and with each link or roll that says what it shows as that text."""
    text = html.unescape(re.sub(r"<[^<>]*+>", "", re.sub(r"</(?:p|li)>|<br ?/?>", "\n", description[:20_000])))
    text = re.sub(r"(?:@\w++\[[^\[\]]*+\]|\[\[[^\[\]]*+\]\])\{([^{}]*+)\}", r"\1", text)
    text = re.sub(
        r"(?i)&Reference\[(?:\w+=)?([\w ]*?)(?: \w+=\w+)*\](?:\{[^{}]*\})?|\[\[/r(?:oll)? ([^\[\]]*+)\]\]",
        r"\1\2",
        text,
    )
    text = re.sub(
        r"\[\[/damage ([0-9][-+ 0-9d]*[0-9]) (?:type=)?(?!average)([a-z]+)[^\]]*\]\](?: damage)?", r"\1 \2 damage", text
    )
    return re.sub(r"\[\[lookup @name[^\]]*\]\]", "creature", text).replace("\xa0", " ").strip()
