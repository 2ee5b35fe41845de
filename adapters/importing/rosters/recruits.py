"""Making characters of plain records, whatever the format that they came from."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from adapters.importing.rosters.columns import settle_bonuses, settle_passives, settle_thousands
from adapters.importing.rosters.fields import sheet_key, take_in
from adapters.importing.rosters.headings import hits_meaning, is_figure
from adapters.importing.rosters.records import Field, Hints, Problem, Record, Remarks
from adapters.importing.rosters.roster import Recruit, Roster
from domain import names
from domain.engine.books import Entry
from domain.engine.command import Draft
from domain.engine.game import Game
from domain.history.spelling import quoted
from domain.refusal import Refusal

_INESSENTIAL = ("initiative", "level", "turns", "hit-die", "crit", "spell-dc")
"""What a character can fight without, besides the values that have no default or one of 0."""


def lives_by_abilities(game: Game) -> bool:
    """A game whose wounds can leave flaws rolls abilities for everything. To any other they are extras."""
    return game.scarring is not None


def recruited(game: Game, records: Sequence[Record], hints: Hints, remarks: Remarks) -> Roster:
    """A record is bad only if its name, or something that the game needs, cannot be read. The rest is left out."""
    roster, left_out = Roster(remarks, len(records)), defaultdict[str, list[str]](list)
    settle_bonuses(game, records, remarks)
    settle_passives(game, records, remarks)
    settle_thousands(game, records, remarks)
    hits = hits_meaning(game) or ""
    usual = [hits] if any(record.text(hits) for record in records) else []
    has_players = any(record.is_player for record in records)
    for record in records:
        recruit, problems = Recruit(record.order, record.place, afterwards=[*record.afterwards]), [*record.problems]
        if record.entry:
            _outfit(game, recruit, record.entry)
        for each in record.fields:
            for refusal in take_in(game, recruit, each):
                if _is_needed(game, each, refusal):
                    cure = f"--ignore {quoted(each.label)}" if each.label and each.meaning != "name" else ""
                    problems.append(Problem(record.order, each.place, refusal.message, cure))
                else:
                    left_out[each.label or each.meaning].append(f"{each.place}: {refusal.message}")
        if not record.name:
            place = next((each.place for each in record.fields if each.meaning == "name"), record.place)
            problems.append(Problem(record.order, place, "There is no name."))
        roster.problems += problems
        if recruit.name and (record.of_page or not problems):
            side = "party" if record.is_player else hints.side or ("foes" if has_players else None)
            recruit.options |= {"side": side} if side and "side" not in recruit.options else {}
            roster.recruits.append(recruit)
            remarks.notes += [] if problems else _defaulted(record, recruit, usual) + _not_played(game, recruit)
    for label, faults in left_out.items():
        more = f" (and {len(faults) - 1:,} more)" * (len(faults) > 1)
        remarks.notes.append(f"{label}: what cannot be read is left out{more}. In {faults[0]}")
    _settle_repeats(roster, hints.number_repeats)
    return roster


def _outfit(game: Game, recruit: Recruit, entry: Entry) -> None:
    """A stat block as plain `add` and `equip` lines, which a preview shows in full and a fight file can replay."""
    keys = {key.name for key in game.sheet_keys}
    recruit.stat_block = entry
    recruit.options["values"] = {key: value for key, value in entry.values.items() if key in keys}
    if skills := entry.values.get("skills"):
        recruit.options["skill"] = {
            skill: level for skill, _, level in (each.rpartition(":") for each in skills.split(","))
        }
    for move in entry.parts:
        values = {key: value for key, value in move.values.items() if key != "spell"}
        spell = {"from_": move.name} if "spell" in move.values else {}
        recruit.afterwards.append(Draft("equip", {"item": move.name, "values": values, **spell}))


def _not_played(game: Game, recruit: Recruit) -> list[str]:
    """An entry's other values list what is left to the GM."""
    block, played = recruit.stat_block or Entry(name=""), {"skills", *(key.name for key in game.sheet_keys)}
    left = [each for key, listed in block.values.items() if key not in played for each in listed.split(",")]
    left += [f"{move.name} ({move.values['unplayed']})" for move in block.parts if "unplayed" in move.values]
    return [f"{recruit.name}: not played: {', '.join(left)}."] if left else []


def _is_needed(game: Game, field: Field, refusal: Refusal) -> bool:
    kind, _, name = field.meaning.partition(":")
    if kind == "value":
        return field.meaning == hits_meaning(game) or (bool(sheet_key(game, name).default) and name not in _INESSENTIAL)
    if kind == "skill":
        return refusal.code == "out-of-range"
    if kind in ("ability", "flaw", "temporary", "wound"):
        return lives_by_abilities(game) and bool(re.search(r"[0-9+]", field.text))
    return kind != "weapons"


def _defaulted(record: Record, recruit: Recruit, usual: list[str]) -> list[str]:
    """Names the figures that were left blank, and those `usual` in the file that are missing."""
    meant = [*usual, *(each.meaning for each in record.fields)]
    keys = dict.fromkeys(each.removeprefix("value:") for each in meant if is_figure(each))
    lacking = [key for key in keys if key not in recruit.options.get("values", {}) and not key.endswith("-save")]
    said = f"{recruit.name} ({recruit.place}) has no {names.listed(lacking, 'or')}: the default holds."
    return [said] if lacking else []


def _settle_repeats(roster: Roster, numbering: bool) -> None:
    single = [recruit for recruit in roster.recruits if not recruit.options.get("count")]
    times = Counter(names.key(recruit.name) for recruit in single)
    first, numbers = dict[str, Recruit](), Counter[str]()
    outfitted = {names.key(recruit.name) for recruit in single if recruit.afterwards}
    for recruit in (each for each in single if times[names.key(each.name)] > 1):
        earlier = first.setdefault(names.key(recruit.name), recruit)
        if numbering and names.key(recruit.name) in outfitted:
            numbers[names.key(recruit.name)] += 1
            recruit.options["name"] += f" {numbers[names.key(recruit.name)]}"
        elif numbering:
            recruit.options["count"] = 1
        elif earlier is not recruit:
            message = f"{recruit.name} is also in {earlier.place}; rename one, or add --number-repeats."
            roster.problems.append(Problem(recruit.order, recruit.place, message, "--number-repeats"))
            roster.recruits.remove(recruit)
