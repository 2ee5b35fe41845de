"""What only a whole column can show: whether its numbers are bonuses, and what the mark in `1,200` is."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence

from adapters.files.grids import squeezed
from adapters.importing.rosters.headings import hits_meaning
from adapters.importing.rosters.monsters import reads_stat_blocks
from adapters.importing.rosters.records import Record, Remarks
from adapters.importing.stat_blocks.printed import score_for
from adapters.importing.stat_blocks.prose import SCORES
from domain.engine.game import Game
from domain.history.spelling import quoted

_NUMBER = re.compile(r"([-+−]?)([0-9]{1,9})(?:[.,]0{1,2})?")
_ACCOUNTANTS_MINUS = re.compile(r"\(([0-9]{1,2})\)|([0-9]{1,2})-")
_HIGHEST_INITIATIVE, _HIGHEST_MODIFIER, _LOWEST_PASSIVE = 10, 5, 8
_PASSIVE = ("perception", "insight", "investigation")


def settle_thousands(game: Game, records: Sequence[Record], remarks: Remarks) -> None:
    """Among hit points that are otherwise plain whole numbers, `1,200` and `1.200` have no decimals."""
    hits = hits_meaning(game)
    cells = [(record, n, each) for record in records for n, each in enumerate(record.fields) if each.meaning == hits]
    marked = [cell for cell in cells if re.fullmatch(r"[1-9][.,][0-9]{3}", cell[2].text)]
    others = [each.text for _, _, each in cells if re.fullmatch("[0-9.,]+", each.text)]
    if len(marked) < len(others) == len(marked) + sum(map(str.isdecimal, others)):
        for record, place, each in marked:
            record.fields[place] = each._replace(text=re.sub("[.,]", "", each.text))
            remarks.notes.append(f"{each.text} ({each.place}) is read as {record.fields[place].text}.")


def settle_passives(game: Game, records: Sequence[Record], remarks: Remarks) -> None:
    """In fifth edition a GM lists Perception as the passive score, which is 10 more than the skill's bonus."""
    for skill in _PASSIVE if reads_stat_blocks(game) else ():
        cells = [(r, n, each) for r in records for n, each in enumerate(r.fields) if each.meaning == f"skill:{skill}"]
        cells = [cell for cell in cells if re.search("[0-9]", cell[2].text)]
        scores = [int(each.text) for _, _, each in cells if re.fullmatch("[0-9]{1,2}", each.text)]
        if cells and len(scores) == len(cells) and min(scores) >= _LOWEST_PASSIVE and max(scores) >= 10:
            for (record, place, each), score in zip(cells, scores, strict=True):
                record.fields[place] = each._replace(text=str(score - 10))
            said = f"is taken for a passive score, so {scores[0]} is a bonus of {scores[0] - 10:+}"
            remarks.notes.append(f"{cells[0][2].label or skill} {said}; write a bonus with its sign.")


def settle_bonuses(game: Game, records: Sequence[Record], remarks: Remarks) -> None:
    """Signs the bonuses to initiative, as a spreadsheet does not, and turns fifth edition's modifiers into scores."""
    scores = {f"value:{score}" for score in SCORES} if reads_stat_blocks(game) else set()
    columns = defaultdict[str, list[tuple[Record, int, re.Match[str]]]](list)
    for record in records:
        for place, each in enumerate(record.fields):
            is_fixed = record.of_page and squeezed(each.label) == "initiative"
            wanted = each.meaning in scores or (each.meaning == "value:initiative" and not is_fixed)
            text = each.text
            if wanted and not record.of_page and (negative := _ACCOUNTANTS_MINUS.fullmatch(text)):
                text = f"-{negative[1] or negative[2]}"
                remarks.notes.append(f"{each.text} ({each.place}) is read as {text}.")
            if wanted and (number := _NUMBER.fullmatch(text)):
                columns[each.label].append((record, place, number))
    for label, cells in columns.items():
        is_score = cells[0][0].fields[cells[0][1]].meaning in scores
        rewrite = (_as_scores if is_score else _as_bonuses)(label, [number for _, _, number in cells], remarks)
        if rewrite is None:
            continue
        for record, place, number in cells:
            text = rewrite(int(number[1].replace("−", "-") + number[2]))
            record.fields[place] = record.fields[place]._replace(text=text)


Rewrite = Callable[[int], str] | None


def _as_bonuses(label: str, numbers: list[re.Match[str]], remarks: Remarks) -> Rewrite:
    if squeezed(label) == "initiative" and not any(number[1] for number in numbers):
        if max(int(number[2]) for number in numbers) > _HIGHEST_INITIATIVE:
            remarks.notes.append(f"{label} is taken as it stands; if it was rolled, add --ignore {quoted(label)}.")
            return None
        remarks.notes.append(f"{label} has only small numbers, which are taken for bonuses.")
    return "{:+}".format


def _as_scores(label: str, numbers: list[re.Match[str]], remarks: Remarks) -> Rewrite:
    """A whole file of beasts may be weak or dull, so small numbers alone tell only for the other abilities."""
    highest = max(int(number[2]) for number in numbers)
    is_signed = any(number[1] for number in numbers) and highest <= 2 * _HIGHEST_MODIFIER
    all_small = len(numbers) > 2 and highest <= _HIGHEST_MODIFIER and squeezed(label)[:3] in ("dex", "con", "wis")
    if not (is_signed or all_small):
        return None
    remarks.notes.append(f"{label} is taken for a modifier, and becomes the even score that gives it.")
    return score_for
