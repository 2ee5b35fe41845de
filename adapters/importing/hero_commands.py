"""The commands that bring a hero into a campaign, or that bring one who is already there up to date.

The hero is first built from the campaign's books, in a world of trial. Only the figures that then differ from the
file's are given outright, so nothing counts twice, and a new level or a new suit of armour still has its effect.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from math import ceil
from typing import Any

from adapters.files.grids import squeezed
from adapters.importing.apps.hero import SKILLS, Armour, Hero, HeroSpell, Weapon
from adapters.importing.library import Library, words_of
from adapters.importing.stat_blocks.prose import ABILITIES, modifier, proficiency
from domain import limits
from domain.aggregates.character.state import Character
from domain.engine.books import Entry
from domain.engine.command import Draft
from domain.engine.game import Game
from domain.refusal import Refusal, StoreFailure

Play = Callable[[Draft], Character]
"""Carries out a command in the world of trial, and gives the character whom it changed."""

_OTHER_AC = "Other Armor Class"
_CASTER_SHARES = {"full": 1, "half": 2, "half-up": 2, "third": 3}
_MASTERIES = "cleave|graze|nick|push|sap|slow|topple|vex"
_ON_THE_SHEET = re.compile(
    r"(?i)(?:\d+: )?(?:.*ability score .*|increase .*|core .* traits|.* (?:subclass|options|spells)|hit points"
    r"|(?:bonus |weapon |tool )?proficienc.*|equipment|creature type|size|speed|age|alignment|(?:superior )?darkvision"
    r"|spellcasting.*|pact magic|expertise|feat|skills|fighting style|eldritch invocations|metamagic|\w+ dragon"
    rf"|skill versatility|background: .*|languages?|(?:{_MASTERIES}) \(.*|{'|'.join(ABILITIES)})"
)
"""Features that are only headings, or whose whole effect is among the sheet's figures."""


class HeroCommands:
    """`known` is the character of that name, if the campaign has one. `notes` says what the commands leave out."""

    def __init__(self, hero: Hero, name: str, known: Character | None, game: Game, books: Library, play: Play) -> None:
        longest = max(len(hero.weapons), len(hero.spells), len(hero.features), len(hero.magic_items))
        limits.check("The number of a hero's weapons, spells, features or magic items", longest, 2 * limits.LIST_LENGTH)
        self._hero, self._name, self._known, self._game, self._books, self._play = hero, name, known, game, books, play
        self._level = sum(each.level for each in hero.classes)
        casters = [each.caster for each in sorted(hero.classes, key=lambda each: -each.level)]
        casters += [each.caster for each in hero.spells]
        casters += [max(("int", "wis", "cha"), key=hero.scores.__getitem__)] if hero.spells else []
        self._caster = next((each for each in casters if each in hero.scores), "")
        self._character, self._drafts = known or Character(), list[Draft]()
        self._unknown = {kind: list[str]() for kind in ("class", "subclass", "species", "spell", "feature", "item")}
        self.notes = [f"{name}: {note}." for note in hero.notes]

    def drafts(self, side: str | None) -> list[Draft]:
        hero, who = self._hero, {"target": [self._name]} if self._known else {"name": self._name}
        if any(item.kind == "form" for item in self._character.items):
            raise Refusal("bad-value", "{who} is in another creature's form; end that first.", who=self._name)
        verb, values = "set" if self._known else "add", self._sheet()
        self._character = self._play(Draft(verb, who | {"values": values}))
        self._take_off_what_is_gone()
        if values.get("species") == "Dragonborn":  # The file gives no colour, so only the resistance tells it.
            resisted = hero.defences["resist"]
            self._give_feature("Draconic Ancestry", hint=resisted[0] if len(resisted) == 1 else "")
        for feature in dict.fromkeys(hero.features):
            self._give_feature(feature)
        for item in map(_plain_name, hero.magic_items):
            self._give_magic_item(item)
        weapons = sorted(hero.weapons, key=self._worth_of, reverse=True)  # The first becomes their usual one.
        for name in dict.fromkeys(each.name for each in weapons if squeezed(each.name) != "unarmedstrike"):
            self._give_weapon(next(each for each in weapons if each.name == name))
        for armour in hero.armour:
            self._give_armour(armour)
        for spell in {each.name: each for each in hero.spells}.values():
            self._give_spell(spell)
        values |= self._settle_figures()
        values |= self._settle_ac()
        skills = {skill: str(bonus) for skill, bonus in self._skills()}
        values |= {"exhaustion": str(hero.exhaustion)} if hero.exhaustion and not self._known else {}
        first = Draft(verb, who | {"values": values, "skill": skills} | ({"side": side} if side else {}))
        if lacking := [f"{kind} {', '.join(dict.fromkeys(names))}" for kind, names in self._unknown.items() if names]:
            self.notes.append(
                f"{self._name}: the books lack these, which `homebrew` can add before you bring the file again: "
                f"{'; '.join(lacking)}."
            )
        return [first, *self._drafts, *([] if self._known else self._wear())]

    def _wear(self) -> Iterator[Draft]:
        """A newcomer's wounds, temporary hit points, and what they have spent. `Ki Points` is the counter Ki."""
        hero, target = self._hero, {"target": [self._name]}
        for verb, amount in (("damage", hero.lost), ("temp", hero.temporary)):
            if amount > 0:
                yield Draft(verb, target | {"amount": str(amount)})
        for counter in self._character.counters:
            said = hero.spent | {name: counter.max - left for name, left in hero.left.items()}
            spent = max([0, *(n for name, n in said.items() if words_of(counter.name) <= self._counter_words(name))])
            if amount := min(spent, counter.left):
                yield Draft("spend", target | {"counter": counter.name, "amount": str(amount)})

    def _counter_words(self, feature: str) -> frozenset[str]:
        """Those of the feature's name, and of its counter's: Font of Magic holds the Sorcery Points."""
        entry = self._books.entry("features", feature)
        return words_of(f"{feature} {entry.values.get('counter', '') if entry else ''}")

    def _sheet(self) -> dict[str, str]:
        """A class that the books lack is `other`, which has levels and nothing else."""
        hero, levels, subclasses = self._hero, dict[str, int](), list[str]()
        for each in hero.classes:
            name = self._bundle("class", each.name) or "other"
            levels[name] = levels.get(name, 0) + each.level
            subclasses += filter(None, [each.subclass and self._bundle("subclass", each.subclass, of=name)])
        spells = [entry.name for each in hero.spells if (entry := self._books.spell(each.name))]
        mastered = filter(None, (self._books.entry("weapons", name) for name in hero.masteries))
        lists = {
            "class": [f"{name}:{level}" for name, level in levels.items()],
            "subclass": subclasses,
            "species": [*filter(None, [hero.species and self._bundle("species", hero.species)])],
            "spells": [*dict.fromkeys(spells)],
            "mastery": [each.name for each in mastered if re.search(_MASTERIES, each.values.get("properties", ""))],
        }
        had = self._character.sheet.given
        values = {key: ",".join(words) or "none" for key, words in lists.items() if words or key in had}
        return values | {key: str(score) for key, score in hero.scores.items()}

    def _bundle(self, kind: str, name: str, of: str = "") -> str:
        """The kind of a species, such as a dragonborn's colour or an elf's lineage, may be among the features."""
        lineages = (re.search(r"([\w ]+) (?:Lineage|Legacy)$", each[:99]) for each in self._hero.features)
        kinds = self._dragon_colours()[:1] if "dragonborn" in words_of(name) else [each[1] for each in lineages if each]
        found = self._books.bundle(kind, " ".join((*kinds, name)) if kind == "species" else name, of)
        self._unknown[kind] += [] if found else [name]
        return found

    def _equip(self, item: str, values: Mapping[str, object] = {}, **options: Any) -> None:
        """What the character already has, just so, is left as it is."""
        typed = {key: str(value) for key, value in values.items() if value}
        named = {"target": [self._name], "item": item[: limits.NAME_LENGTH]}
        drafts, before = [Draft("equip", named | {"values": typed, **options})], self._character.item_named(item)
        if (
            before and before.kind != "feature" and "remove" not in options
        ):  # A second would not take the first one's place.
            drafts.insert(0, Draft("equip", named | {"remove": True}))
        try:
            for draft in drafts:
                self._character = self._play(draft)
        except StoreFailure:
            raise
        except Refusal as refusal:
            if refusal.code != "already-so":
                self.notes.append(f"{self._name}: {item} is left out. {refusal.message}")
            return
        after = self._character.item_named(item)
        if not (
            before and after and before.values == after.values and (before.state == "ready" or before.kind == "move")
        ):
            self._drafts += drafts

    def _take_off_what_is_gone(self) -> None:
        """Armour, bonuses to AC and spells that the file no longer has, and stand-ins that the books now have."""
        hero = self._hero
        kept = [*(each.name for each in hero.armour), *(each.source for each in hero.bonuses), *hero.features]
        spells = [(self._books.spell(each.name) or each).name for each in hero.spells]
        wanted = {words_of(name) for each in kept for name in (each, f"{each} Armor", each.rpartition(": ")[2])}
        for item in (each for each in self._character.items if each.kind in ("move", "armor", "feature")):
            is_worn = item.state == "ready" and item.values.keys() & {"ac", "ac-bonus"} and "level" not in item.values
            is_stand_in = item.values.get("unplayed") == _STAND_IN and self._books.spell(item.name)
            is_spell = item.values.get("unplayed") == _STAND_IN or "caster" in item.values
            is_gone = item.name not in spells if is_spell else is_worn and words_of(item.name) not in wanted
            if is_stand_in or is_gone:
                self._equip(item.name, remove=True)

    def _worth_of(self, weapon: Weapon) -> tuple[bool, float]:
        """Whether they are trained with it, and then about how much it deals. A bonus counts again for hitting."""
        is_a_monks = self._has("Martial Arts") and {"heavy", "two-handed"}.isdisjoint(weapon.properties)
        takes_either = is_a_monks or "finesse" in weapon.properties
        usual = ("str", "dex") if takes_either else ("dex",) if weapon.ranged else ("str",)
        bonus = self._modifier_for(weapon, usual)
        dice = re.findall(r"(\d{1,3})d(\d{1,3})", " ".join((weapon.dice, *weapon.more_damage)))
        average = sum(int(count) * (int(sides) + 1) / 2 for count, sides in dice)
        return weapon.proficient, average + 2 * (bonus + weapon.magic)

    def _modifier_for(self, weapon: Weapon, usual: tuple[str, ...]) -> int:
        return max(
            modifier(self._hero.scores.get(each, 10)) for each in ([weapon.ability] if weapon.ability else usual)
        )

    def _give_magic_item(self, name: str) -> None:
        """Equipment such as `Longsword +1` is in the books but for its bonus, and comes with the weapons or armour."""
        if entry := self._books.entry("features", name):
            self._equip(entry.name)
        elif not self._equipment(re.sub(r" ?\+\d ?", " ", name).strip()):
            self._unknown["item"].append(name)

    def _equipment(self, name: str) -> Entry | None:
        return self._books.entry("weapons", name, f"{name} Armor", name.removesuffix(" Armor"))

    def _give_weapon(self, weapon: Weapon) -> None:
        """It follows its wielder's scores, unless it has figures that only a fixed bonus can give."""
        name, model = _plain_name(weapon.name), self._books.entry("weapons", weapon.base, *_forms_of(weapon.name))
        if (own := self._books.entry("weapons", name)) and own != model and weapon.name in self._hero.magic_items:
            self._equip(own.name)  # It is homebrew, which says more than the file.
            return
        usual = model.values if model else {}
        dice = weapon.dice or re.split(r"[\[ ]", usual.get("damage", ""))[0]
        if not dice:
            self._unknown["item"].append(name)
            return
        is_shot = weapon.ranged and usual.get("attack") != "str"  # A javelin is thrown with Strength.
        attack: str | int = "finesse" if "finesse" in weapon.properties else "dex" if is_shot else "str"
        reach = "ranged" if is_shot else "melee"
        to_hit = weapon.to_hit + self._bonus(f"{reach}-attack")
        flat = self._bonus(f"{reach}-damage") + self._bonus(f"{weapon.base.lower()}-damage")
        more = [each for each in (*weapon.more_damage, str(flat)) if each != "0"]
        abilities = ("str", "dex") if attack == "finesse" else (str(attack),)
        if to_hit or weapon.fixed_to_hit is not None or not weapon.proficient or weapon.ability not in ("", *abilities):
            mod = self._modifier_for(weapon, abilities)
            attack = mod + to_hit + (proficiency(self._level) if weapon.proficient else 0)
            attack = attack if weapon.fixed_to_hit is None else weapon.fixed_to_hit - weapon.magic
            more = [str(mod), *more] if mod else more

        def damage(dice: str) -> str:
            untyped = "+".join([dice, *(each for each in more if "[" not in each)])
            typed = f"{untyped}[{weapon.damage_type}]" if weapon.damage_type else untyped
            return "+".join([typed, *(each for each in more if "[" in each)]).replace("+-", "-")

        values = {"attack": str(attack), "damage": damage(dice)}
        if larger := re.match(r"\d+d\d+", usual.get("two-handed-damage", "")):
            values["two-handed-damage"] = damage(larger[0])
        if not model:
            known = [each for each in weapon.properties if each in _WEAPON_PROPERTIES]
            values |= {"ranged": "yes" if weapon.ranged else "", "properties": ",".join(known)}
        if all(squeezed(values[key]) == squeezed(usual.get(key, "")) for key in values):
            values = {}
        values |= {"bonus": str(weapon.magic or ""), "takes": weapon.takes}
        values["magical"] = "yes" if "magical" in weapon.properties and not weapon.magic else ""
        values["material"] = next((each for each in weapon.properties if each in ("silvered", "adamantine")), "")
        if model and words_of(name) == words_of(model.name):
            self._equip(model.name, values)
        else:
            self._equip(name, values, from_=model and model.name)

    def _give_armour(self, armour: Armour) -> None:
        name = _plain_name(armour.name)
        if model := self._equipment(name):
            self._equip(model.name, {"bonus": armour.magic})
            return
        formulas = {"light": {"ac": f"{armour.ac} + dex"}, "medium": {"ac": f"{armour.ac} + dex", "most-dex": "2"}}
        own = formulas.get(armour.weight, {"ac-bonus" if armour.weight == "shield" else "ac": str(armour.ac)})
        own |= {"type": "armor", "properties": "shield" if armour.weight == "shield" else f"{armour.weight}-armor"}
        self._equip(name, own | {"bonus": armour.magic, "has": _NOISY if armour.is_noisy else ""})

    def _has(self, feature: str) -> bool:
        """Whether the books' feature of that name is among the character's, so that the rules will play it."""
        held = set[frozenset[str]]()
        for item in (each for each in self._character.items if each.kind not in ("move", "armor")):
            held |= set(map(words_of, re.findall(r'"name": ?"([^"]+)"', str(item.values.get("has", "")))))
            held |= {words_of(item.name)} if item.name in self._books.books["features"] else set()
        return any(words_of(name) in held for name in _forms_of(feature))

    def _give_feature(self, name: str, hint: str = "") -> None:
        is_heading = name in (each.subclass for each in self._hero.classes) or bool(_ON_THE_SHEET.fullmatch(name))
        is_heading = is_heading or words_of(name) <= words_of(self._hero.species)
        entry = self._books.entry("features", *_forms_of(name))
        is_namesake = entry is not None and self._is_anothers(entry, name in self._hero.feats)
        is_given = self._has(name) and name not in self._hero.feats and not self._character.item_named(name)
        if is_heading or is_given:
            return
        if entry is None or is_namesake:
            self._unknown["feature"].append(name)
            return
        choices = [] if "do" in entry.values else [*filter(None, entry.values.get("choices", "").split(","))]
        said = {hint, *re.findall(r"\w+", name.casefold()), *(each.casefold() for each in self._hero.features)}
        dragonborn = (self._books.entry("classes", f"{colour} Dragonborn") for colour in self._dragon_colours())
        said |= {each.values.get("choice", "") for each in dragonborn if each}
        chosen = next((each for each in choices if each in said), "")
        if chosen or not choices:
            self._equip(entry.name, {"choice": chosen})
        else:
            self.notes.append(f"{self._name}: the file does not say which {entry.name}; `equip` it with choice=.")

    def _is_anothers(self, feature: Entry, is_a_feat: bool) -> bool:
        """A subclass's Divine Strike is not another's, and the feat Lucky is not the halfling's trait."""
        kinds = ("class", "subclass", "species") if is_a_feat else ("subclass",)
        owners = (each.values for each in self._books.bundles(*kinds))
        is_for_monsters = any("$" in value for value in feature.values.values())
        return is_for_monsters or any(
            re.search(rf'[",]{re.escape(feature.name)}[",]', each.get("levels", "")) for each in owners
        )

    def _dragon_colours(self) -> list[str]:
        """A dragonborn's or a sorcerer's ancestor is among their features, as in `Red Dragon`."""
        found = (re.fullmatch(r"(?:.*: )?(\w+) Dragon(?: Ancestry)?", each) for each in self._hero.features)
        return [each[1].casefold() for each in found if each]

    def _give_spell(self, spell: HeroSpell) -> None:
        """One that the books lack is a move with the file's figures. With no slots, a spell comes once a day."""
        entry, has_slots = self._books.spell(spell.name), any(each.casting for each in self._hero.classes)
        own = {"slot": "no", "uses": "1", "per": "long"} if spell.level and not has_slots else {}
        if spell.caster in self._hero.scores and spell.caster != self._caster:
            own |= {"caster": spell.caster} if not entry or re.search(_BY_ABILITY, str(entry.values)) else {}
        if entry:
            if own:
                is_taken = any(each.name == entry.name for each in self._hero.armour)  # Shield is both.
                self._equip(f"{entry.name} Spell" if is_taken else entry.name, own, from_=entry.name)
            return
        if self._has(spell.name):  # Divine Smite is a spell in one edition and a feature in the other.
            return
        self._unknown["spell"].append(spell.name)
        if spell.dice and (spell.level or spell.attacks or spell.save or spell.heals):  # Booming Blade needs a weapon.
            values = {
                "level": str(spell.level),
                "attack": "spell" if spell.attacks else "",
                "save": "" if spell.attacks else spell.save,
                "heal" if spell.heals else "damage": spell.dice,
                **({"upcast": spell.upcast} if spell.level else {"grows": "dice"}),
                "takes": spell.takes,
            }
            flags = {"adds-mod": spell.adds_modifier, "half": spell.half and values["save"] and not spell.heals}
            flags |= {"concentration": spell.concentration, "ranged": spell.attacks and spell.ranged}
            values |= {key: "yes" for key, is_set in flags.items() if is_set}
            self._equip(spell.name, values | own | {"unplayed": _STAND_IN})

    def _bonus(self, figure: str) -> int:
        """What adds to a roll, less what the books' own features will add when it is made."""
        fitting = (each for each in self._hero.bonuses if each.figure == figure and each.amount)
        return sum(each.amount for each in fitting if not self._has(each.source))

    def _skills(self) -> Iterator[tuple[str, int]]:
        for skill, ability in SKILLS.items():
            rank, bonus = self._hero.skills.get(skill, 0), self._bonus(skill)
            total = modifier(self._hero.scores[ability]) + int(rank * proficiency(self._level)) + bonus
            if rank or bonus or skill in (*self._character.sheet.skills, *self._hero.totals):
                yield skill, self._hero.totals.get(skill, total)

    def _settle_figures(self) -> dict[str, str]:
        """Gives the keys for whatever differs from the file. Those of the first round decide some of the second's."""
        hero, caster, bonus, given = self._hero, self._caster, proficiency(self._level), dict[str, str]()
        stats = self._character.sheet.stats
        basic: dict[str, object] = {"hp": hero.hp, "caster": caster, "saves": ",".join(hero.saves), **self._slots()}
        basic["hit-die"] = hero.classes[0].hit_die
        basic["size"] = hero.size if hero.size != "medium" or "size" in stats else ""
        following = {"initiative": modifier(hero.scores["dex"])}
        following |= {f"{key}-save": modifier(n) + bonus * (key in hero.saves) for key, n in hero.scores.items()}
        if caster:
            attack = modifier(hero.scores[caster]) + bonus
            following |= {"spell-attack": attack, "spell-dc": 8 + attack}
        following = {key: hero.totals.get(key, n + self._bonus(key)) for key, n in following.items()}
        for wanted in (basic | dict(self._defences()), following):
            stats = self._character.sheet.stats
            differing = {key: str(n) for key, n in wanted.items() if n != "" and _differs(key, n, stats.get(key))}
            if differing:
                self._character = self._play(Draft("set", {"target": [self._name], "values": differing}))
            given |= differing
        return given

    def _defences(self) -> Iterator[tuple[str, str]]:
        for key in (each for each in self._game.sheet_keys if each.name in self._hero.defences):
            words = [*dict.fromkeys(_DEFENCE_NAMES.get(each, each) for each in self._hero.defences[key.name])]
            if left := [each for each in words if each not in key.places]:
                self.notes.append(f"{self._name}: not played: {key.name} {', '.join(left)}.")
            had = "none" if key.name in self._character.sheet.given else ""
            yield key.name, ",".join(each for each in words if each in key.places) or had

    def _slots(self) -> dict[str, object]:
        """Slots are those of a wizard, or a warlock, of the level that the casting classes come to."""
        classes = [each for each in self._hero.classes if each.casting in _CASTER_SHARES]
        shares = [(each.casting, each.level / _CASTER_SHARES[each.casting]) for each in classes]
        shares = [(casting, share) for casting, share in shares if share >= 1 or casting == "half-up"]
        full = sum(ceil(share) if len(shares) == 1 or casting == "half-up" else int(share) for casting, share in shares)
        pact = sum(each.level for each in self._hero.classes if each.casting == "pact")
        slots: dict[str, object] = {}
        for name, level in (("wizard", full), ("warlock", pact)):
            if level:
                options = {"name": f"{name} like {self._name[:60]}", "values": {"class": f"{name}:{min(level, 20)}"}}
                stats = self._play(Draft("add", options)).sheet.stats
                slots |= {key: stats[key] for key in ("slots", "pact-slots", "pact-level") if key in stats}
        return slots

    def _settle_ac(self) -> dict[str, str]:
        """A ring or a cloak is an item that adds to AC. What still differs is one more item, and no fixed figure."""
        hero = self._hero
        if "ac" in self._character.sheet.given:
            return {"ac": str(hero.ac)}
        worn = [words_of(each.name) for each in hero.armour]
        for each in hero.bonuses:
            is_counted = words_of(each.source) in worn or self._has(each.source)
            if each.figure == "ac" and each.amount and each.source and not is_counted:
                self._equip(_plain_name(each.source), {"type": "feature", "ac-bonus": each.amount})
        if lacking := hero.ac - self._character.stat("ac"):
            is_bare = all(each.weight == "shield" for each in hero.armour)
            self._equip(_OTHER_AC, {"type": "feature", "ac-bonus": lacking, "when": "not self armored" * is_bare})
        return {}


_NOISY = '{"on":"check","when":"stealth","do":"disadvantage"}'
_BY_ABILITY = r"""["'](?:attack|save|adds-mod|check|dispel)["']:|spell-(?:mod|dc|attack)"""
"""What shows, among a spell's figures, that it matters which ability it is cast with."""
_STAND_IN = "any effect beyond its dice"
_DEFENCE_NAMES = {"magical-sleep": "asleep", "disease": "diseased"}
_WEAPON_PROPERTIES = ("simple", "martial", "finesse", "light", "heavy", "reach", "thrown", "two-handed", "ammunition")


def _differs(key: str, wanted: object, held: object) -> bool:
    return set(str(wanted).split(",")) != set(str(held).split(",")) if key == "saves" else str(wanted) != str(held)


def _forms_of(feature: str) -> list[str]:
    """`Fighting Style: Archery` may be Archery, and `Breath Weapon (Fire)` Breath Weapon."""
    bare = feature.partition(" (")[0]
    return [feature, bare, bare.rpartition(": ")[2]]


def _plain_name(item: str) -> str:
    """`Crossbow, Light, +1` as `Light Crossbow +1`, since a comma separates names in a command."""
    return re.sub(r"^Crossbow, (\w+)", r"\1 Crossbow", item).replace(",", "")
