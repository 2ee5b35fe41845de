"""Reports on the story: a replay, where wounds came from, statistics, the fairness of dice, and odds."""

from functools import partial
from typing import Annotated

from adapters.application.access.player_actions import check_odds, check_past_odds
from adapters.application.context import Context
from adapters.application.options import AsOf, At, Encoding, InSession, Name, Quoting, path
from adapters.application.principal import Permission
from adapters.application.tabular import Tabular
from adapters.application.what_if.odds import odds, odds_before
from adapters.files.face_lists import count_faces
from adapters.files.text import read_bytes
from domain import limits
from domain.engine.commands import commands_of
from domain.engine.options import Option
from domain.refusal import Refusal
from projections.queries.breakdown import By
from projections.queries.fairness import DiceView, Sample, dice_report, tested
from projections.queries.fights import find_fight, is_found, moment
from projections.queries.replay import LATEST, ReplayView, replay
from projections.queries.scope import scope_of
from projections.queries.stats import StatsView, stats
from projections.queries.why import WhyView, why
from projections.reading import Reading
from projections.views import OddsView


class Replay(Tabular):
    """A fight round by round, with everyone's health.

    In a terminal it shows a round at a time. A campaign that never started a fight has its story replayed.
    """

    verb = "replay"
    seconds = limits.REPORT_SECONDS
    needs = Permission.PLAY

    fight: Annotated[
        str | None, Option("Its name: the latest, unless given.", "FIGHT", positional=True, joined=True)
    ] = None
    all: Annotated[bool, Option("Show it all at once, without waiting for a key.")] = False
    limit: Annotated[int, Option("With no fight: the latest so many actions, or 0 for all.", low=0)] = LATEST
    as_of: AsOf = None

    def handle(self, context: Context) -> ReplayView:
        with context.reading(self.as_of) as reading:
            return replay(reading, self.fight, self.limit)


class Why(Tabular):
    """Where each wound, flaw and status came from."""

    verb = "why"
    needs = Permission.PLAY

    name: Name
    as_of: AsOf = None

    def handle(self, context: Context) -> WhyView:
        with context.reading(self.as_of) as reading:
            return why(reading, self.name)


class Stats(Tabular):
    """Damage, hit rates and the like.

    For the whole campaign, unless a fight, a session or a character is named.
    """

    verb = "stats"
    needs = Permission.PLAY

    subject: Annotated[
        str | None, Option("A character or, failing that, a fight.", "NAME", positional=True, joined=True)
    ] = None
    fight: Annotated[str | None, Option("Only this fight.", "FIGHT")] = None
    character: Annotated[str | None, Option("Only them.", "NAME", flags=("--character", "-c"))] = None
    session: InSession = None
    by: Annotated[By | None, Option("Break each character's figures down so.")] = None
    all: Annotated[bool, Option("Give every retired character a line.")] = False
    as_of: AsOf = None

    def handle(self, context: Context) -> StatsView:
        fight, character, name = self.fight, self.character, self.subject
        if name is not None and None not in (fight, character):
            raise Refusal("bad-options", 'With --fight and --character, "{name}" is one name too many.', name=name)
        with context.reading(self.as_of) as reading:
            if name is not None:
                is_fight = character is not None or (fight is None and _names_only_a_fight(reading, name))
                fight, character = (name, character) if is_fight else (fight, name)
            return stats(reading, scope_of(reading, fight, self.session), character, self.all, self.by)


def _names_only_a_fight(reading: Reading, typed: str) -> bool:
    return not is_found(reading.character, typed) and is_found(partial(find_fight, reading), typed)


class DiceFairness(Tabular):
    """Whether the dice look fair.

    Each die size is tested for each roller, with entered dice apart from those that Mulligan rolled.
    """

    verb = "dice"
    needs = Permission.PLAY

    file: Annotated[str | None, path("Test a list of faces, with no campaign.", positional=False)] = None
    sides: Annotated[int | None, Option("Only dice of this size; a file's die.", low=2, high=limits.SIDES)] = None
    column: Annotated[str | None, Option("With --file: the column that has the faces.", "NAME")] = None
    encoding: Encoding = None
    as_of: AsOf = None

    def names_a_file(self) -> bool:
        return self.file is not None or super().names_a_file()

    def handle(self, context: Context) -> DiceView:
        if self.file is None:
            if self.column is not None or self.encoding is not None:
                raise Refusal("bad-options", "--column and --encoding go only with --file.")
            with context.reading(self.as_of) as reading:
                return dice_report(reading, self.sides)
        if self.as_of is not None:
            raise Refusal("bad-options", "A file has no revisions; leave out --as-of.")
        return tested([Sample(count_faces(read_bytes(self.file), self.file, self.sides, self.column, self.encoding))])


class Odds(Quoting, Tabular):
    """The exact chances of an attack, a check, a save or a spell.

    Nothing is stored, and no die is rolled. A face given with --die counts as already rolled, and --wait gives
    the odds of the whole exchange. `odds REF` gives those of an old action, as things stood before it.
    """

    verb = "odds"
    seconds = limits.ODDS_SECONDS
    needs = Permission.PLAY

    at: At = None
    as_of: AsOf = None

    def handle(self, context: Context) -> OddsView:
        with context.reading(self.as_of) as reading:
            if self._is_ref(reading):
                if self.at is not None:
                    raise Refusal("bad-options", "An old action has its own moment; leave out --at.")
                check_past_odds(reading, self.words[0])
                return odds_before(reading, self.words[0])
            draft, position = self.draft(context), moment(reading, self.at, None, None)
            check_odds(reading, draft, position)
            return odds(reading, draft, position)

    def _is_ref(self, reading: Reading) -> bool:
        word, *rest = self.words
        if rest or self.options or word in commands_of(reading.game):
            return False
        return word.removeprefix("#").isdigit() or is_found(reading.action, word)
