"""A stat block as it is printed, in the layout of 2014 or of 2024, from its lines without their markup."""

import re
from collections.abc import Collection, Iterable, Sequence

from adapters.importing.stat_blocks.prose import ABILITIES, KIND, SCORES, SIZE
from adapters.importing.stat_blocks.sections import LABEL, divided
from adapters.importing.stat_blocks.stat_block import StatBlock

_SCORE = "|".join((*ABILITIES, *SCORES))
_DEFENCES = {"resist": "resistances", "immune": "immunities", "vulnerable": "vulnerabilities"}
_FRACTIONS = {"0.12": "1/8", "0.13": "1/8", "0.25": "1/4", "0.5": "1/2"}
_BONUS = re.compile(r"([A-Za-z][A-Za-z ]{1,30}?):? ?([+-] ?[0-9]{1,2})\b")


def stat_block(name: str, lines: Sequence[str], headings: Collection[int] = ()) -> StatBlock | None:
    """None if the lines have neither six scores nor an attack. A line may have been wrapped, as a PDF's are.

    `headings` are the places of the lines that were marked up as headings.
    """
    head, sections, _ = divided(_with_plain_minus(lines), headings)
    scores, saves = _scores(" ".join(head))
    if len(scores) < len(SCORES) and not any("hit" in each.text.casefold() for each in sections["actions"]):
        return None
    said = _labelled(head)
    kind = " ".join((*said.get("size", ()), *said.get("type", ()))) or _size_and_kind(head)
    challenge = re.search(r"(?i)\b(?:challenge(?: rating)?|cr)\b[ :]*(.{1,9})", " ".join(head))
    saves |= {key[:3]: bonus for key, bonus in bonuses(", ".join(said.get("saves", ()))).items() if key[:3] in SCORES}
    return StatBlock(
        name=name,
        size=kind,
        kind=kind,
        challenge=rating(challenge[1]) if challenge else "",
        scores=scores,
        saves=saves,
        skills=bonuses(", ".join(said.get("skills", ()))),
        defences={key: phrases(said.get(label, ())) for key, label in _DEFENCES.items()},
        sections=sections,
    )


def left_out(lines: Sequence[str], headings: Collection[int] = ()) -> set[str]:
    """The lines that give the block nothing, such as its speed and senses, or the story that follows it."""
    used = rf"(?i)(?:{SIZE}|{_SCORE}|mod|score|cr|size|type)\b|sav|skill|challenge|damage|condition|resist|immun|vulner"
    plain = _with_plain_minus(lines)
    head, _, unused = divided(plain, headings)
    idle = {line for line in head if not re.match(rf"{used}|\W?\d", line.lstrip(" |"))}
    return {line for place, line in enumerate(lines) if place in unused or plain[place] in idle}


def _with_plain_minus(lines: Sequence[str]) -> list[str]:
    return [line.replace("−", "-").replace("–", "-") for line in lines]


def _size_and_kind(head: Sequence[str]) -> str:
    """The line that begins with a size or is `Humanoid (elf), neutral`, or else `Large beast` within a sentence."""
    begins = rf"(?i)(?:{SIZE})\b|(?:{KIND})(?:,| \()"
    within = re.search(rf"(?i)\b(?:{SIZE}) (?:{KIND})\b", "\n".join(head))
    return next((line for line in head if re.match(begins, line)), within[0] if within else "")


def rating(text: str) -> str:
    """The challenge rating that the text begins with, as it is printed: `1/4`."""
    found = re.match(r"0\.(?:1[23]|25|5)|[0-9]{1,2}(?:/[248])?", text)
    return _FRACTIONS.get(found[0], found[0]) if found else ""


def score_for(modifier: int) -> str:
    """The even score that gives it."""
    return str(max(10 + 2 * modifier, 1))


def bonuses(text: str) -> dict[str, int]:
    """`Perception +8, Stealth +4`."""
    return {name.strip().lower(): int(bonus.replace(" ", "")) for name, bonus in _BONUS.findall(text[:1000])}


def phrases(lists: Iterable[str]) -> tuple[str, ...]:
    """`cold; bludgeoning, piercing, and slashing from nonmagical attacks` is two."""
    parts = (part.strip(" .") for each in lists for part in each.split(";"))
    return tuple(part for part in parts if part.casefold() not in ("", "-", "—", "none"))


def _labelled(head: Sequence[str]) -> dict[str, list[str]]:
    """What each label says. A list that ends in the middle goes on in the next line."""
    said: dict[str, list[str]] = {}
    usual = {"saving throws": "saves", "saving throw": "saves", "resistance": "resistances"}
    last: list[str] = []
    for line in head:
        if found := LABEL.match(line):
            last = said.setdefault(usual.get(found[1].lower(), found[1].lower()), [])
            last.append(found[2])
        elif last is said.get("saves") and _BONUS.fullmatch(line):
            last.append(line)
        elif last and (
            line[:1].islower() or line[:1] == "+" or re.search(r"(?:^|[,;]|\band|\bfrom|magical)$", last[-1][-20:])
        ):
            last[-1] += f" {line}"
    return said


def _scores(text: str) -> tuple[dict[str, int], dict[str, int]]:
    """The scores, in a row beneath their names or each after its own, and the saves that 2024 prints beside them."""
    text = re.sub(r"(?i)\b(s) (tr)\b|\b(d) (ex)\b|\b(c) (on|ha)\b|\b(i) (nt)\b|\b(w) (is)\b", _closed_up, text[:5000])
    if row := re.search(r"(?i)\b" + r"\W+".join(SCORES) + r"\b(.{0,300})", text):
        numbers = re.findall(r"(?<![-+0-9])[0-9]{1,2}\b", re.sub(r"\([^()]*\)", " ", row[1]))
        if only := re.match(r"[^0-9+-]{0,20}((?:[+-][0-9]{1,2}[ |]*){6})", row[1] * (len(numbers) < len(SCORES))):
            numbers = [score_for(int(each)) for each in re.findall("[+-][0-9]+", only[1])]
        modifiers, printed = (_row_of(label, row[1]) for label in ("mod", "save"))
        better = {ability: save for ability, save in printed.items() if save != modifiers.get(ability)}
        return dict(zip(SCORES, map(int, numbers), strict=False)), better
    scores, saves = dict[str, int](), dict[str, int]()
    each_score = rf"(?i)\b({_SCORE})[ :|]*([0-9]{{1,2}})\b(?:[ |(]*([+-][0-9]+)[ |]+([+-][0-9]{{1,2}}))?"
    for ability, score, modifier, save in re.findall(each_score, text):
        scores.setdefault(ability[:3].lower(), int(score))
        saves |= {ability[:3].lower(): int(save)} if save != modifier else {}
    return scores, saves


def _row_of(label: str, text: str) -> dict[str, int]:
    found = re.search(rf"(?i)\b{label}s?((?:[ |]+[+-][0-9]+){{6}})", text)
    return dict(zip(SCORES, map(int, re.findall("[+-][0-9]+", found[1])), strict=True)) if found else {}


def _closed_up(found: re.Match[str]) -> str:
    """Small capitals come out of a PDF as `S tr`."""
    return found[0].replace(" ", "")
