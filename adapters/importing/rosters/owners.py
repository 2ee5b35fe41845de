"""Which headings of a page name a character."""

import re
from collections import Counter
from itertools import pairwise, takewhile

from adapters.importing.rosters.fields import RATED
from adapters.importing.rosters.headings import hits_meaning, is_figure
from adapters.importing.rosters.lines import PLAIN, SIZE_AND_TYPE, STRONG, PageLine, in_one_line
from domain import limits
from domain.engine.game import Game

_GROUP = re.compile(
    r"(?i)\b(?:party|characters|pcs|npcs|monsters|enemies|foes|creatures|bestiary|roster|cast|encounters?|scene|room)\b"
)


def sheet_starts(game: Game, entries: list[PageLine], comments: bool) -> set[int]:
    """The places of the headings that name a character, or end one's sheet."""
    owners = _owners(game, entries, comments)
    if not owners:
        return _starts_by_layout(entries)
    levels = {entries[place].level for place in owners if place is not None}
    if any(SIZE_AND_TYPE.match(entry.line.text) for entry in entries):
        # Inside a printed stat block, a short line is only the end of a sentence.
        levels.discard(PLAIN)
    deepest = max((level for level in levels if level and level < STRONG), default=0)
    return {
        place
        for place, entry in enumerate(entries)
        if place in owners
        or (entry.level and not (entry.section or entry.is_part) and _is_beside(entry.level, levels, deepest))
    }


def _owners(game: Game, entries: list[PageLine], comments: bool) -> set[int | None]:
    """For each line with hit points or a side, the heading that says whose they are, if any does."""
    trails, above = list[list[int]](), list[int]()
    wanted = {hits_meaning(game), "side"}
    if not any(fact.meaning in wanted for entry in entries for fact in entry.facts):
        wanted = {fact.meaning for entry in entries for fact in entry.facts if is_figure(fact.meaning)}
    for place, entry in enumerate(entries):
        follows = entries[place + 1].facts if place + 1 < len(entries) else []
        if entry.level:
            outer = [each for each in above if (entries[each].level or 0) < entry.level]
            is_part = entry.is_part or (entry.section and (entry.level >= STRONG or not follows))
            if not is_part or (follows and follows[0].meaning == "side"):
                above = [*outer, place]
            elif outer and entry.level < STRONG:
                above = outer
        elif any(fact.meaning in wanted for fact in entry.facts) and not in_one_line(game, entry):
            trails += [above] * (not trails or trails[-1] != above)
    beneath = Counter(place for trail in trails for place in trail)
    return {_owner(entries, trail, beneath, comments) for trail in trails}


def _owner(entries: list[PageLine], trail: list[int], beneath: Counter[int], comments: bool) -> int | None:
    """The nearest heading. But a line such as `A sly thief` is no name if the heading above it is only theirs."""
    while len(trail) > 1 and (entries[trail[-1]].level or 0) >= STRONG and beneath[trail[-2]] == 1:
        outer = entries[trail[-2]]
        if SIZE_AND_TYPE.match(entries[trail[-1] + 1].line.text):
            break
        if _GROUP.search(outer.title) or (comments and outer.level == 1):
            break
        trail = trail[:-1]
    return trail[-1] if trail else None


def _is_beside(level: int, levels: set[int | None], deepest: int) -> bool:
    return level <= deepest or (level == PLAIN and levels == {PLAIN})


def _starts_by_layout(entries: list[PageLine]) -> set[int]:
    """For a page with no figures to go by. One that opens with a section or an ability is all one character's."""
    placed = list(enumerate(entries))
    opening = list(takewhile(lambda each: not RATED.fullmatch(each[1].line.text[: limits.PHRASE_LENGTH]), placed))
    named = [n for n, entry in takewhile(lambda each: not each[1].section, opening) if entry.level is not None]
    sure = [n for n, (heading, following) in enumerate(pairwise(entries)) if _has_section(heading, following)]
    first = next((n for n, entry in opening if entry.level is not None), None)
    if sure and (sure[0] in named or sure[0] == first):
        level = entries[sure[0]].level
        return {*sure, *(n for n, entry in placed if entry.level == level != STRONG and not entry.section)}
    if not named:
        return set()
    # Titles and comments come before a name that has no markup.
    name = named[-1] if entries[named[-1]].level == PLAIN else named[0]
    equals = [(n, entry) for n, entry in placed if entry.level == entries[name].level]
    if entries[name].level != PLAIN and any(entry.section for _, entry in equals):
        return {name}
    return {n for n, entry in equals if not entry.section}


def _has_section(heading: PageLine, following: PageLine) -> bool:
    if heading.level is None or following.level is None or heading.section:
        return False
    return bool(following.section) and (following.level > heading.level or heading.level == PLAIN)
