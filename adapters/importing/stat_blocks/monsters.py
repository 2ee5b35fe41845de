"""A stat block as an entry of the bestiary: its sheet, its moves, and the names of whatever is not played."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from adapters.importing.stat_blocks.actions import Values, moves, named
from adapters.importing.stat_blocks.prose import CONDITION, KIND, NUMBER, NUMBERS, SIZE, TYPE, plain
from adapters.importing.stat_blocks.spell_lists import spellcasting
from adapters.importing.stat_blocks.stat_block import Feature, StatBlock
from domain import names
from domain.engine.books import Entry

_PLAYED_TRAITS = ("evasion", "magic-resistance", "undead-fortitude")
_ADVICE = {
    "by-extra": r"takes an extra|deals an extra",
    "by-adv": r"\bhas advantage on (?:an |all |melee |the )*attack|gain advantage on all melee",
    "by-dis": r"has disadvantage on (?:ability checks, )?attack",
}
"""The option that stands in for a trait, by what the trait says."""
_EFFECTS = {"attack", "damage", "inflicts", "heal", "save"}


@dataclass
class _Builder:
    """An entry so far. `magical` says that a trait makes all its weapon attacks so."""

    values: Values = field(default_factory=dict)
    moves: dict[str, Entry] = field(default_factory=dict)
    magical: bool = False

    def add(self, key: str, *words: str) -> None:
        """Adds to a list, each word once."""
        if listed := dict.fromkeys(filter(None, (*self.values.get(key, "").split(","), *words))):
            self.values[key] = ",".join(listed)

    def leave(self, what: str, under: str = "unplayed") -> None:
        """Names something that is left to the GM."""
        self.add(under, what.replace(",", "").replace('"', "")[:100].strip())


def monster_entry(block: StatBlock, spells: Iterable[str]) -> Entry:
    """`spells` are the names in the spellbook."""
    entry = _Builder({key: str(value) for key, value in _plain_figures(block) if value not in (None, "")})
    entry.add("kind", *re.findall(rf"\b({KIND})s?\b", plain(block.kind)))
    entry.add("skills", *(f"{name.lower()}:{bonus}" for name, bonus in block.skills.items()))
    for key, listed in (
        ("resist", block.resistances),
        ("immune", block.immunities),
        ("vulnerable", block.vulnerabilities),
    ):
        for phrase in listed:
            _defence(entry, key, plain(phrase))
    spellbook = {names.key(name): name for name in spells}
    innate = [move for trait in block.traits for move in _trait(entry, trait, spellbook)]
    for action in (*block.actions, *block.reactions, *block.legendary_actions):
        if named(action.name)[0].lower() != "multiattack":
            _action(entry, action)
    for move in innate:
        entry.moves.setdefault(move.name, move)
    _multiattack(entry, block)
    if block.legendary_actions:
        entry.leave("the count of legendary actions")
    last = sorted(entry.values.items(), key=lambda pair: pair[0] in (*_ADVICE, "by-cast", "unplayed"))
    return Entry(name=block.name, values=dict(last), parts=tuple(entry.moves.values()))


def _plain_figures(block: StatBlock) -> Iterator[tuple[str, object]]:
    yield from (("hp", block.hp), ("ac", block.ac), ("challenge", block.challenge), *block.scores.items())
    yield from ((f"{ability}-save", bonus) for ability, bonus in block.saves.items())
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


def _trait(entry: _Builder, trait: Feature, spellbook: dict[str, str]) -> list[Entry]:
    """Notes what a trait gives the sheet, and gives its moves."""
    (name, limits), text = named(trait.name), plain(trait.text)
    if names.term(name) in _PLAYED_TRAITS:
        entry.add("traits", names.term(name))
    elif names.term(name) == "legendary-resistance":
        entry.values["legendary-resistance"] = limits.get("uses", "3")
    elif found := re.search(r"regains (\d{1,3}) hit points at the start of its turn", text):
        _regeneration(entry, name, found[1], text)
    elif "spellcasting" in name.lower():
        casting = spellcasting(trait.text, limits, spellbook)
        entry.values = casting.values | entry.values if "innate" in name.lower() else entry.values | casting.values
        for unknown in casting.unknown:
            entry.leave(unknown)
        return casting.innate
    elif "weapon attacks are magical" in text:
        entry.magical = True
    elif "included in the attack" not in text:
        advice = next((key for key, pattern in _ADVICE.items() if re.search(pattern, text)), None)
        made = [] if advice else [move for move in moves(trait) if move.values.keys() & {"damage", "inflicts"}]
        entry.leave(name, advice or ("by-cast" if made else "unplayed"))
        return made
    return []


def _regeneration(entry: _Builder, name: str, amount: str, text: str) -> None:
    entry.values["regeneration"] = amount
    if stopped := re.search(r"takes ([^.]{1,100}), this trait doesn't function", text):
        entry.add("stops-regeneration", *re.findall(TYPE, stopped[1]))
    if "dies only if it starts its turn with 0 hit points" in text:
        entry.add("traits", "regrowth")
    if re.search("sunlight|water", text):
        entry.leave(f"what sunlight or water does to {name}")


def _action(entry: _Builder, action: Feature) -> None:
    """A legendary action that only makes an attack which is there already needs no move of its own."""
    for move in moves(action):
        if move.values.keys() & _EFFECTS:
            magical = {"magical": "yes"} if entry.magical and "attack" in move.values else {}
            entry.moves.setdefault(move.name, move.but(values=move.values | magical))
        elif move.values:
            entry.moves.setdefault(move.name, move.but(values=move.values | {"unplayed": "its effect"}))
        elif not re.fullmatch(r"the [a-z ]{1,30} makes (?:a|one) [a-z ]{1,30}(?:attack|strike)\.", plain(action.text)):
            entry.leave(move.name)


def _multiattack(entry: _Builder, block: StatBlock) -> None:
    action = next((each for each in block.actions if named(each.name)[0].lower() == "multiattack"), None)
    if action is None:
        return
    routine = [named(each)[0] for each in block.routine] or _routine_in(plain(action.text), entry.moves.values())
    by_stem = {name.removesuffix("s"): name for name in entry.moves}
    if known := [by_stem[stem] for name in routine if (stem := name.removesuffix("s")) in by_stem]:
        entry.values["multiattack"] = ",".join(known)
    if len(known) < len(routine) or not known:
        entry.leave("part of Multiattack" if known else "Multiattack")


def _stem(name: str) -> str:
    """As a multiattack may call it: `Longsword +1` is a longsword."""
    return re.sub(r"s?(?: \+\d)?$", "", plain(name), count=1)


def _routine_in(text: str, known: Iterable[Entry]) -> list[str]:
    """`one with its bite and two with its claws`, or `two scimitar attacks`. Of a choice, the first."""
    attacks = {_stem(move.name): move.name for move in known if "attack" in move.values}
    sentence = re.split(r" or |\. (?=alternatively)", text[max(text.find("makes"), 0) :])[0]
    steps = re.findall(rf"\b({NUMBER}) (?:(?:attacks? )?with (?:its|his|her) )?([a-z'-]+(?: [a-z'-]+)?)", sentence)
    routine = []
    for count, words in steps:
        said = (words.removesuffix("s"), words.split()[0].removesuffix("s"))
        routine += [attacks[each] for each in said if each in attacks][:1] * NUMBERS[count]
    return routine or [
        name for name in list(attacks.values())[:1] for count, _ in steps[:1] for _ in range(NUMBERS[count])
    ]
