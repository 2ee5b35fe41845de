"""Playing one seeded random campaign, and cutting a failure down to a short fight file."""

import re
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random

from adapters.application.campaigns.games import FaultView
from adapters.store.store import scratch_store
from mulligan.testing.fault import Fault
from mulligan.testing.invariants import CheckedTable

Moves = dict[Callable[[], object], float]
"""Things to do next, each with its weight."""

_CHECK_EVERY = 90
_TRIES_AN_OPERATION = 20
_SHRINKING_LINES = 3_000
"""How many lines may be played in the search for a shorter failure."""
_CHANGES = ("amend", "strike", "reinstate", "insert", "rewind")
_PLACING = re.compile(r"^insert --(?:before|after) \S+ | --(?:because|when) \S+")
_ASIDES = ("session start lucky", "session end", "note hello", "describe last ouch")


def moves(table: CheckedTable, random: Random) -> Moves:
    play = table.chooser(random)
    if len(table.story.actions) < 4 or not play.cast:
        return {lambda: table.do(play.action()): 1}
    return {
        lambda: table.do(f"{play.action()} --ask-later"): 80,
        lambda: table.do(play.action()): 10,
        lambda: table.do(play.who_rolls()): 3,
        lambda: random.choice((table.do, table.do, table.do_and_undo, table.retry))(play.supply()): 90
        * bool(play.asks),
        lambda: table.change(play.change()): 18,
        lambda: table.do(f"{random.choice(('undo', 'undo', 'redo'))} {random.randint(1, 3)}"): 3,
        lambda: table.change_nothing(random): 2,
        lambda: table.undo_and_redo(random.randint(1, 5)): 2,
        lambda: table.do_and_undo(random.choice((play.action, play.change))()): 2,
        lambda: table.retry(random.choice((play.action, play.change, lambda: "undo 1"))()): 2,
        lambda: table.race(play.action()): 1,
        lambda: table.change_while_others_play(play.change(), play.action()): 2,
        lambda: table.press(random): 110 if table.stored.game.books else 0,
        lambda: table.react(random): 10 if table.stored.game.reactions else 0,
        lambda: table.ask_odds(play.action("attack")): 1,
        lambda: table.do(random.choice(_ASIDES)): 2,
        table.remember: 1,
    }


def simulate(
    table: CheckedTable, seed: int, operations: int, choices: Callable[[CheckedTable, Random], Moves] = moves
) -> None:
    """Plays until so many operations are stored, or raises a `Fault`."""
    random, checked = Random(seed), 0
    with _crashes_as_faults():
        for setting, value in table.editions.items():
            table.do(f"rule {setting}={value}")
        while (stored := table.seen["operations"]) < operations:
            if table.seen["refused"] > _TRIES_AN_OPERATION * (stored + 10):
                raise Fault("unplayable", f"Nearly every line is refused. The last was told: {table.refusal}")
            possible = choices(table, random)
            random.choices(list(possible), list(possible.values()))[0]()
            if stored - checked >= _CHECK_EVERY:
                checked = stored
                table.check_story()
                table.check_reports()
                table.check_record()
        _check_all(table)
        table.count_features()


def checked_campaign(game: str, seed: int, operations: int) -> tuple[CheckedTable, FaultView | None]:
    """Plays one campaign in a store of its own, and cuts any fault down to a short fight file."""
    with scratch_store() as store:
        table = CheckedTable(store, game, seed)
        try:
            simulate(table, seed, operations)
        except Fault as found:
            lines, fault = shortened(game, seed, table.lines, found)
            return table, FaultView(kind=fault.kind, message=str(fault), fight="".join(f"{line}\n" for line in lines))
    return table, None


def _check_all(table: CheckedTable) -> None:
    table.check_story()
    table.check_reports()
    table.check_record()
    table.check_aggregates()
    table.check_copies()


@contextmanager
def _crashes_as_faults() -> Iterator[None]:
    """The place named is the last outside Mulligan, which is in the game's own code, or failing that the last."""
    try:
        yield
    except Fault:
        raise
    except Exception as error:
        ours = [Path(__file__).parents[2] / package for package in ("mulligan", "adapters", "projections", "domain")]
        frames = traceback.extract_tb(error.__traceback__)[1:]
        theirs = [each for each in frames if not any(map(Path(each.filename).is_relative_to, ours))]
        place = (theirs or frames)[-1]
        raise Fault("crash", f"{type(error).__name__}: {error}, at {place.filename}, line {place.lineno}.") from error


def shortened(game: str, seed: int, lines: Sequence[str], fault: Fault) -> tuple[list[str], Fault]:
    """Fewer lines that end in the same kind of fault, found by leaving out ever smaller runs of them.

    An action's number holds every earlier line in place, so the lines are first tried without such numbers.
    """
    best, budget = list(lines), _SHRINKING_LINES

    def attempt(fewer: list[str]) -> None:
        nonlocal best, fault, budget
        budget -= len(best)
        played, found = _fault_of(game, seed, fewer, fault.kind)
        if found and found.kind == fault.kind:
            best, fault = played, found

    attempt([_PLACING.sub("", line) for line in best[1:]])
    size = len(best)
    while size := size // 2:
        for end in range(len(best) - 1, 1, -size):
            if budget > 0 and end < len(best):
                attempt(best[1 : max(end - size, 1)] + best[end:])
    return best, fault


def _fault_of(game: str, seed: int, lines: Sequence[str], kind: str) -> tuple[list[str], Fault | None]:
    """The lines that are accepted, as far as the first fault. Only an invariant needs the checks at the end."""
    with scratch_store() as store:
        table = CheckedTable(store, game, seed)
        try:
            with _crashes_as_faults():
                for line in lines:
                    if line.startswith("odds "):
                        table.ask_odds(line.removeprefix("odds "))
                    else:
                        table.change(line) if line.startswith(_CHANGES) else table.do(line)
                if kind.startswith("invariant"):
                    _check_all(table)
        except Fault as fault:
            return table.lines, fault
    return table.lines, None
