"""What only a whole column can show: whether its numbers are bonuses, modifiers or passive scores."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence

from adapters.files.grids import squeezed
from adapters.importing.rosters.labels import reads_stat_blocks
from adapters.importing.rosters.records import Field, Record, Remarks
from adapters.importing.stat_blocks.printed import score_for
from adapters.importing.stat_blocks.prose import SCORES
from domain.engine.game import Game

_NUMBER = re.compile(r"([-+−]?[0-9]{1,9})(?:[.,]0{1,2})?|\(([0-9]{1,2})\)|([0-9]{1,2})-")
"""A number, or a negative one as an accountant writes it."""


def settle_columns(game: Game, records: Sequence[Record], remarks: Remarks) -> None:
    columns = defaultdict[tuple[str, str], list[tuple[Record, int, str]]](list)
    for record in records:
        for place, each in enumerate(record.fields):
            is_fixed = record.is_sheet and squeezed(each.label) == "initiative"
            if (number := _NUMBER.fullmatch(each.text)) and not is_fixed:
                text = (number[1] or f"-{number[2] or number[3]}").replace("−", "-")
                columns[each.meaning, each.label].append((record, place, text))
    for cells in columns.values():
        if rewrite := _rewriting(game, cells[0][0].fields[cells[0][1]], [text for _, _, text in cells], remarks):
            for record, place, text in cells:
                each = record.fields[place]
                record.fields[place] = each._replace(text=rewrite(int(text)))
                if each.text[-1] in ")-":
                    remarks.notes.append(f"{each.text} ({each.place}) is read as {text}.")


def _rewriting(game: Game, first: Field, texts: list[str], remarks: Remarks) -> Callable[[int], str] | None:
    numbers, is_signed = [int(text) for text in texts], any(text[0] in "+-" for text in texts)
    label, name = first.label, first.meaning.partition(":")[2]
    if first.meaning == "value:initiative":
        if squeezed(label) == "initiative" and not is_signed:
            if max(numbers) > 10:
                remarks.notes.append(f"{label} is taken as it stands; if it was rolled, add --ignore {label}.")
                return None
            remarks.notes.append(f"{label} has only small numbers, which are taken for bonuses.")
        return "{:+}".format
    if not reads_stat_blocks(game):
        return None
    if name in SCORES and is_signed and max(numbers) <= 10:
        remarks.notes.append(f"{label} is taken for a modifier, and becomes the even score that gives it.")
        return score_for
    if name in ("perception", "insight", "investigation") and not is_signed and min(numbers) >= 8 and max(numbers) > 9:
        said = f"is taken for a passive score, so {numbers[0]} is a bonus of {numbers[0] - 10:+}"
        remarks.notes.append(f"{label or name} {said}; write a bonus with its sign.")
        return lambda score: str(score - 10)
    return None
