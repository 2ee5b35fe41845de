"""A stat block as an entry of the bestiary: its sheet, its moves, and the names of whatever is not played."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from adapters.importing.stat_blocks.actions import Values, limits_of, moves, named, without_limit
from adapters.importing.stat_blocks.prose import (
    CONDITION,
    KIND,
    NUMBER,
    NUMBERS,
    SIZE,
    TYPE,
    modifier,
    plain,
    proficiency,
)
from adapters.importing.stat_blocks.revised import in_2014_wording
from adapters.importing.stat_blocks.spell_lists import Spellcasting, cast_by, spellcasting
from adapters.importing.stat_blocks.stat_block import Feature, StatBlock
from adapters.importing.stat_blocks.traits import shared_trait, shared_traits
from domain import limits, names
from domain.engine.books import Entry

_ON_THE_SHEET = ("evasion", "magic-resistance", "undead-fortitude")
_EFFECTS = {"attack", "damage", "inflicts", "heal", "save", "spell", "do"}
_LEGENDARY_ACTIONS = "3"


@dataclass
class _Builder:
    """An entry so far. The books' `spells` and `traits` are by the keys of their names."""

    spells: dict[str, str]
    traits: dict[str, Entry]
    values: Values
    parts: dict[str, Entry] = field(default_factory=dict)
    has_magic_weapons: bool = False

    def add(self, key: str, *words: str) -> None:
        """Adds to a list, each word once."""
        if listed := dict.fromkeys(filter(None, (*self.values.get(key, "").split(","), *words))):
            self.values[key] = ",".join(listed)

    def leave(self, what: str) -> None:
        """Names something that is left to the GM."""
        self.add("unplayed", what.replace(",", "").replace('"', "")[:100].strip())

    def give(self, part: Entry, timing: Values) -> None:
        """`timing` is the part of a turn that it takes. That also tells it from an earlier part of its name."""
        remark = "legendary" if "legendary" in timing else timing.get("takes")
        name = f"{part.name} ({remark})" if remark and part.name in self.parts else part.name
        spell = {"spell": part.name} if name != part.name and part.values.get("spell") == "yes" else {}
        self.parts.setdefault(name, Entry(name=name, values=part.values | spell | timing))


def monster_entry(block: StatBlock, spells: Iterable[str], features: Mapping[str, Entry]) -> Entry:
    """`spells` are the names in the spellbook, and `features` is the book that has the traits which monsters share."""
    figures = {key: str(value) for key, value in _plain_figures(block) if value not in (None, "")}
    entry = _Builder({names.key(name): name for name in spells}, shared_traits(features), figures)
    traits, actions = (_reworded(block, section) for section in ("traits", "actions"))
    entry.add("kind", *re.findall(rf"\b({KIND})s?\b", plain(block.kind)))
    entry.add("kind", *(name for trait in traits if re.fullmatch(KIND, name := plain(trait.name))))
    entry.add("skills", *(f"{name.lower()}:{bonus}" for name, bonus in block.skills.items()))
    for key, listed in block.defences.items():
        for phrase in listed:
            _defence(entry, key, plain(phrase))
    entry.has_magic_weapons = any("weapon attacks are magical" in plain(trait.text) for trait in traits)
    for action in (each for each in actions if not _is_multiattack(each) and not _lists_spells(each)):
        _action(entry, action, {})
    for trait in (*traits, *filter(_lists_spells, actions)):
        _trait(entry, trait)
    for takes, section in (("bonus", "bonus actions"), ("reaction", "reactions")):
        for action in _reworded(block, section):
            _action(entry, action, {"takes": takes})
    for action in _reworded(block, "legendary actions"):
        entry.values["legendary-actions"] = _LEGENDARY_ACTIONS
        cost = re.search(r"costs ([1-9])", plain(action.name))
        _action(entry, action, {"legendary": cost[1] if cost else "1"})
    for action in list(filter(_is_multiattack, actions))[:1]:
        _multiattack(entry, action, block.routine)
    _complete_casting(entry.values, block)
    values = dict(sorted(entry.values.items(), key=lambda pair: pair[0] == "unplayed"))
    return Entry(name=block.name, values=values, parts=tuple(entry.parts.values()))


def _reworded(block: StatBlock, section: str) -> list[Feature]:
    features = block.sections.get(section, ())
    return [Feature(name[: limits.NAME_LENGTH], in_2014_wording(text[: limits.TEXT_LENGTH])) for name, text in features]


def _is_multiattack(action: Feature) -> bool:
    return named(action.name)[0].lower() == "multiattack"


def _lists_spells(action: Feature) -> bool:
    return named(action.name)[0].lower() in ("spellcasting", "innate spellcasting")


def _plain_figures(block: StatBlock) -> Iterator[tuple[str, object]]:
    yield from (("hp", block.hp), ("ac", block.ac), ("challenge", block.challenge), *block.scores.items())
    yield from ((f"{ability}-save", bonus) for ability, bonus in block.saves.items())
    yield "initiative", block.initiative
    yield "size", next(iter(re.findall(SIZE, plain(block.size))), None)


def _defence(entry: _Builder, key: str, phrase: str) -> None:
    """One phrase of a list of resistances, immunities or vulnerabilities."""
    one = f"{TYPE}|{CONDITION}|exhaustion" if key == "immune" else TYPE
    physical = r"bludgeoning, piercing,? and slashing(?: damage)? from nonmagical (?:weapons|attacks)"
    if found := re.search(
        rf"{physical}(?: (?:that aren't|not made with) (silvered|adamantine)(?: weapons)?)?$", phrase
    ):
        entry.add(key, f"non{found[1] or 'magical'}")
        phrase = phrase[: found.start()]
    if phrase == "damage from spells":
        entry.add(key, "spells")
    elif re.sub(rf"\b(?:{one}|and)\b|[ ,;]", "", phrase):
        title = {"resist": "resistance", "immune": "immunity", "vulnerable": "vulnerability"}[key]
        entry.leave(f"a conditional {title} to {' and '.join(re.findall(one, phrase)) or 'some damage'}")
    else:
        entry.add(key, *re.findall(rf"\b(?:{one})\b", phrase))


def _trait(entry: _Builder, trait: Feature) -> None:
    (name, limit), text = named(trait.name), plain(trait.text)
    if names.term(name) in _ON_THE_SHEET:
        entry.add("traits", names.term(name))
    elif names.term(name) == "legendary-resistance":
        entry.values["legendary-resistance"] = limit.get("uses", "3")
    elif found := re.search(r"regains (\d{1,3}) hit points at the start of (?:each of )?its turn", text):
        _regeneration(entry, found[1], text)
    elif "spellcasting" in name.lower():
        _take_spells(entry, spellcasting(trait.text, limit, entry.spells), {}, is_main="innate" not in name.lower())
    elif part := shared_trait(trait, entry.traits, _named_moves(entry, text.partition("hits it with")[2][:20])):
        entry.give(part, {})
    elif not re.search("weapon attacks are magical|included in the attack", text):
        made = [move for move in moves(trait) if move.values.keys() & {"damage", "inflicts"}]
        entry.leave(f"what sets off {name}" if made else name)
        for move in made:
            entry.give(move, {})


def _regeneration(entry: _Builder, amount: str, text: str) -> None:
    entry.values["regeneration"] = amount
    if stopped := re.search(r"takes ([^.]{1,100}), this trait doesn't function", text):
        entry.add("stops-regeneration", *re.findall(TYPE, stopped[1]))
    if "dies only if it starts its turn with 0 hit points" in text:
        entry.add("traits", "regrowth")
    if "holy water" in text:
        entry.leave("holy water")


def _take_spells(entry: _Builder, casting: Spellcasting, timing: Values, is_main: bool = False) -> None:
    """The figures of a monster's main spellcasting win over those of any other."""
    entry.values = entry.values | casting.values if is_main else casting.values | entry.values
    for unknown in casting.unknown:
        entry.leave(unknown)
    for spell in casting.innate:
        entry.give(spell, timing)


def _complete_casting(values: Values, block: StatBlock) -> None:
    """A DC or an attack bonus that is not printed follows from the other, or from the challenge rating."""
    if "caster" in values and values["caster"] in block.scores and block.challenge:
        rating = int(block.challenge) if block.challenge.isdecimal() else 0
        bonus = modifier(block.scores[values["caster"]]) + proficiency(rating)
        values.setdefault("spell-dc", str(8 + int(values.get("spell-attack", bonus))))
        values.setdefault("spell-attack", str(int(values["spell-dc"]) - 8))


def _action(entry: _Builder, action: Feature, timing: Values) -> None:
    if timing.get("takes") == "reaction" and (part := shared_trait(action, entry.traits, [])):
        entry.give(part, {})
    elif casting := cast_by(action, entry.spells):
        _take_spells(entry, casting, timing)
    elif timing and (used := _moves_used_by(entry, action)):
        entry.give(Entry(name=named(action.name)[0], values=used | limits_of(action)), timing)
    else:
        for move in moves(action):
            if move.values.keys() & _EFFECTS:
                is_magical = entry.has_magic_weapons and "attack" in move.values
                entry.give(move.but(values=move.values | ({"magical": "yes"} if is_magical else {})), timing)
            elif move.values or "legendary" in timing:
                entry.give(move.but(values=move.values | {"unplayed": "its effect"}), timing)
            else:
                entry.leave(move.name)


def _moves_used_by(entry: _Builder, action: Feature) -> Values:
    """The steps of an action that only moves the monster and uses one of its other moves, or a choice of them."""
    only_uses = r"the [^.]{1,150}?\b(?:makes (?:a|one)|uses) ((?:(?! and )[a-z ]){1,80})\. ?"
    found = re.fullmatch(only_uses, without_limit(action.text))
    used = _named_moves(entry, found[1]) if found else []
    if len(used) < 2:
        return {"do": json.dumps({"use": used[0]})} if used else {}
    return {"choices": ",".join(used), "do": json.dumps([{"use": name, "when": f"chose {name}"} for name in used])}


def _named_moves(entry: _Builder, text: str) -> list[str]:
    """The monster's own moves that the text names, in its order."""
    own = (name for name, part in entry.parts.items() if not part.values.keys() & {"legendary", "feature"})
    places = {name: text.find(_stem(name)) for name in own}
    return sorted((name for name in places if places[name] >= 0), key=places.__getitem__)


def _multiattack(entry: _Builder, action: Feature, listed: Iterable[str]) -> None:
    routine = [named(each)[0] for each in listed] or _routine_in(plain(action.text), entry.parts.values())
    by_stem = {name.removesuffix("s"): name for name in entry.parts}
    if known := [by_stem[stem] for name in routine if (stem := name.removesuffix("s")) in by_stem]:
        entry.values["multiattack"] = ",".join(known)
    if len(known) < len(routine) or not known:
        entry.leave("part of Multiattack" if known else "Multiattack")


def _stem(name: str) -> str:
    """As a multiattack may call it: `Longsword +1` is a longsword."""
    return re.sub(r"s?(?: \+\d)?$", "", plain(name), count=1)


def _routine_in(text: str, known: Iterable[Entry]) -> list[str]:
    """`one with its bite and two with its claws`, or `two scimitar attacks`. Of a choice, the first."""
    attacks = {_stem(move.name): move.name for move in known if move.values.keys() & {"attack", "save"}}
    text = re.sub(r"(?: other)? attacks, using|(?<= uses) either", "", text)
    text = re.sub(r"and (?:it )?(?:uses|can use) ", "and one ", text)
    sentence = re.split(r" or |\. (?=alternatively)", text[max(text.find("makes"), 0) :])[0]
    steps = re.findall(rf"\b({NUMBER}) (?:(?:attacks? )?with (?:its|his|her) )?([a-z'-]+(?: [a-z'-]+)?)", sentence)
    routine = []
    for count, words in steps:
        said = (words.removesuffix("s"), words.split()[0].removesuffix("s"))
        routine += [attacks[each] for each in said if each in attacks][:1] * NUMBERS[count]
    return routine or [
        name for name in list(attacks.values())[:1] for count, _ in steps[:1] for _ in range(NUMBERS[count])
    ]
