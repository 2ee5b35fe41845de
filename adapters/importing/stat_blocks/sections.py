"""A printed stat block's lines, divided into its figures, the features of each section, and what is no part of it."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from adapters.importing.stat_blocks.actions import named
from adapters.importing.stat_blocks.revised import in_2014_wording
from adapters.importing.stat_blocks.stat_block import Feature
from domain import limits

LABEL = re.compile(
    r"(?i)(?:damage |condition )?(saving throws?|saves|skills|vulnerabilities|resistances?|immunities|senses|languages"
    r"|challenge(?: rating)?|cr|speed|gear|initiative|proficiency bonus|armou?r class|ac|hit points|hp"
    r"|(?:size|type)(?=:))\b[ :.]*(.*)"
)
SECTION = re.compile(
    r"(?i)((?:special )?(?:abilities|traits|features)|(?:bonus |legendary |lair |epic |mythic |villain |re)?actions"
    r"|attacks)(?: ?\([^()]{1,80}\))?[:.]?"
)
_SECTIONS = {"attacks": "actions", "bonus actions": "bonus actions", "reactions": "reactions", "actions": "actions"}
_SECTIONS |= {f"{kind} actions": "legendary actions" for kind in ("legendary", "mythic")}
_SECTIONS |= {"epic actions": "actions", "villain actions": "actions", "lair actions": "aside"}
_ASIDE = re.compile(r"(?i)(?:about|description|lore|tactics|notes|treasure):?")
_WORD = r"[\w'’/-]*"
_NAME = rf"[A-Z]{_WORD}(?:,? (?:[A-Z0-9+]{_WORD}|of|the|and|or|in|to|a|from|with)){{0,5}}"
_REMARK = r"\([^()]{1,80}\)"
_ATTACK_NEXT = r"(?::| [-–—]) (?=Melee|Ranged|\+[0-9]+ to hit)"
_SENTENCE_NEXT = r"(?::| [-–—]) (?=[A-Z]\w* \w(?:.{40}|.{10,39}\.$))"
_GOES_ON = r"(?:Hit|Miss|Hit or Miss|Success|Failure|Trigger|Response|Special):|Level [1-9] \([0-9] slot"
_FEATURE = re.compile(rf"(?!{_GOES_ON})({_NAME}(?: ?{_REMARK})?)(?:\. |\.$|{_ATTACK_NEXT}|{_SENTENCE_NEXT})(.*)")
_REMARK_AFTER = re.compile(rf"^({_NAME})\. ({_REMARK})\.?")
_ATTACK_ROW = re.compile(
    r"(?P<name>[^\W\d][^|]{0,60}) \| (?P<bonus>[+-][0-9]{1,2}) \| (?:(?P<reach>[^|]{0,30}) \| )?"
    r"(?P<damage>[0-9]{1,3}d[0-9].*)"
)
_UNFINISHED = re.compile(r"(?:,|\b(?:an?|the|of|or|and|is|be|its|has|with|to|DC ?[0-9]*))$")
_LIST_OF_SPELLS = re.compile(r"(?i)cantrips|at will|[1-9](?:/day|\w\w[ -]level)|level [1-9] \(")


class Divided(NamedTuple):
    """`sections` are `traits`, `actions`, `bonus actions` and so on. `unused` has places among the lines."""

    head: list[str]
    sections: dict[str, list[Feature]]
    unused: set[int]


def divided(lines: Sequence[str], headings: Collection[int] = ()) -> Divided:
    """Traits may have no heading. Once the actions have begun, any other of the `headings` is over an aside."""
    head, sections, unused = list[str](), defaultdict[str, list[Feature]](list), set[int]()
    section, is_open = "traits", False
    for place, line in enumerate(lines):
        features = sections[section]
        started = None if is_open and _UNFINISHED.search(features[-1].text[-9:]) else _feature(line)
        is_heading = place in headings or _ASIDE.fullmatch(line)
        if heading := SECTION.fullmatch(line):
            section, is_open = _SECTIONS.get(heading[1].lower(), "traits"), False
        elif is_heading and (section == "aside" or sections["actions"]) and not started:
            section, is_open = "traits" if "spell" in line.lower() else "aside", False
        elif section == "traits" and not features and (LABEL.match(line) or not started or not _has_figures(head)):
            head.append(line)
        elif started and not (is_open and _is_a_choice(started.name, features[-1])):
            if is_open := section != "aside" or _is_attack(started):
                features.append(started)
            unused |= set() if is_open else {place}
            is_open = is_open and " | " not in line
        elif is_open and " | " not in line:
            limits.check_length("a trait or an action", len(features[-1].text), limits.TEXT_LENGTH)
            gap = "\n" if started or _LIST_OF_SPELLS.match(line) else " "
            text = features[-1].text
            is_broken = line[:1].islower() and re.fullmatch("[a-z]-", text[-2:])
            features[-1] = Feature(features[-1].name, text[:-1] + line if is_broken else f"{text}{gap}{line}".strip())
        else:
            unused.add(place)
    return Divided(head, _by_what_they_are(sections), unused)


def _feature(line: str) -> Feature | None:
    """The one that the line begins. A row such as `Sling | +4 | 30/120 | 1d4+2` is a whole attack."""
    if row := _ATTACK_ROW.fullmatch(line):
        is_ranged = re.search("/|[3-9][0-9]|[0-9]{3}", row["reach"] or "")
        kind = "Ranged" if is_ranged else "Melee"
        hit = " ".join(row["damage"].replace("|", " ").split())
        return Feature(row["name"], f"{kind} Weapon Attack: {row['bonus']} to hit. Hit: {hit}")
    found = _FEATURE.fullmatch(_REMARK_AFTER.sub(r"\1 \2.", line))
    return Feature(found[1], found[2]) if found else None


def _has_figures(head: Sequence[str]) -> bool:
    return any(LABEL.match(line) for line in head[-20:])


def _is_a_choice(name: str, before: Feature) -> bool:
    return "one of the following" in before.text and name.endswith("Breath")


def _is_attack(feature: Feature) -> bool:
    return bool(re.match(r"(?i)(?:melee|ranged)[a-z ]{0,20} attack: [+-]", in_2014_wording(feature.text[:80])))


def _by_what_they_are(sections: dict[str, list[Feature]]) -> dict[str, list[Feature]]:
    """An attack is an action even under no such heading, and a list of spells is a trait wherever it stands."""
    placed = {name: list[Feature]() for name in ("traits", *_SECTIONS.values())}
    for section, features in sections.items():
        for each in features:
            if "spellcasting" in each.name.lower() and "\n" in each.text:
                placed["traits"].append(each)
            elif section in ("traits", "aside") and (_is_attack(each) or each.name == "Multiattack"):
                placed["actions"].append(each)
            else:
                placed[section].append(each)
    return placed | {"actions": _told_apart(placed["actions"])}


def _told_apart(actions: list[Feature]) -> list[Feature]:
    """A move's name has no remark, so `Spear (Thrown)` after `Spear` has to be `Spear Thrown`."""
    seen, apart = Counter[str](), []
    for each in actions:
        bare, limit = named(each.name)
        seen[bare] += 1
        remark = "" if limit else re.sub(r"[^\w -]", "", each.name.partition("(")[2])
        name = f"{bare} {remark or seen[bare]} {''.join(each.name.partition('(')[1:]) * bool(limit)}".strip()
        apart.append(Feature(name, each.text) if seen[bare] > 1 and _is_attack(each) else each)
    return apart
