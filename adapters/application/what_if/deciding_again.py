"""Deciding a recorded story again with its own dice, by today's rules or under other settings. Nothing is stored."""

from collections.abc import Iterator, Mapping

from adapters.store.lookups import RecordIndex
from domain import names
from domain.aggregates.character.state import Figure
from domain.aggregates.streams import Overlay, blank
from domain.dice.faces import Seed
from domain.engine.commands.table import read_settings
from domain.history.facts import same_result
from domain.history.house_rules import Replayed, under_settings
from domain.history.resolving import Referee
from domain.history.rewind import attempt
from domain.history.take import Played
from projections.queries.actions import command_line
from projections.reading import Reading


def decide_again(reading: Reading) -> tuple[int, str | None]:
    """How many actions were decided again, and how the first to differ does."""
    referee = Referee(reading.game, Seed(""), reading.ledger, RecordIndex(reading).earlier)
    world, decided = Overlay(blank), 0
    for recorded in (row.played for row in reading.between(0) if row.take.status != "struck"):
        decided += 1
        today = attempt(referee, recorded.take, world)
        if not same_result(today, recorded):
            return decided, _difference(reading, recorded, today, "By today's rules")
        world.evolve(recorded.events)
    return decided, None


def replayed_under(reading: Reading, settings: Mapping[str, Figure], after: int, through: int) -> Iterator[Replayed]:
    """The story between two positions, played again from its recorded beginning."""
    takes = (row.played for row in reading.between(after, through))
    return under_settings(
        reading.game, settings, reading.world(after), takes, reading.ledger, RecordIndex(reading).earlier
    )


def first_change(reading: Reading, typed: dict[str, str]) -> tuple[int, str] | None:
    """The first action of the story that other settings would change, and how."""
    settings = read_settings(reading.game, typed)
    changed = (each for each in replayed_under(reading, settings, 0, reading.journal.length) if each.changed)
    if (first := next(changed, None)) is None:
        return None
    rule = " ".join(f"{key}={value}" for key, value in settings.items())
    later = sum(1 for _ in changed)
    rest = f"\nIt also changes {names.counted(later, 'later action')}." * bool(later)
    return first.was.take.action, _difference(reading, first.was, first.now, f"With {rule}") + rest


def _difference(reading: Reading, recorded: Played, other: Played, how: str) -> str:
    title = f"#{recorded.take.action} ({command_line(reading, recorded.take)})"
    return f"{title} differs.\nRecorded:\n{_result(recorded)}\n{how}:\n{_result(other)}"


def _result(played: Played) -> str:
    lines = played.told() or [played.take.conflict.worded() if played.take.conflict else "nothing"]
    return "\n".join(f"  {line}" for line in lines)
