"""Reading how things stand, now or at an earlier point."""

from typing import Annotated

from adapters.application.context import Context
from adapters.application.options import AsOf, At, Name
from adapters.application.principal import Permission
from adapters.application.request import Query, lookup
from domain.engine.options import Option
from projections.queries import board, fights
from projections.reading import Reading
from projections.views import BoardView, CharacterView, RulesView, View


class AtAMoment(Query):
    """A query about the story's end, or about an earlier point that its options name."""

    at: At = None
    fight: Annotated[str | None, Option("At the end of this fight or, with --round, within it.", "FIGHT")] = None
    round: Annotated[int | None, Option("At the start of this round, of that fight or the latest.", low=0)] = None
    as_of: AsOf = None

    def position(self, reading: Reading) -> int | None:
        return fights.moment(reading, self.at, self.fight, self.round)


class Board(AtAMoment):
    """Everyone's state, and whose turn it is."""

    verb = "board"
    needs = Permission.PLAY

    def handle(self, context: Context) -> BoardView:
        with context.reading(self.as_of) as reading:
            return board.board(reading, self.position(reading))


class Show(AtAMoment):
    """One character."""

    verb = "show"
    needs = Permission.PLAY

    name: Name

    def handle(self, context: Context) -> CharacterView:
        with context.reading(self.as_of) as reading:
            return board.show(reading, self.name, self.position(reading))


class Rules(Query):
    """The game's settings."""

    verb = "rules"
    needs = Permission.PLAY

    as_of: AsOf = None

    def handle(self, context: Context) -> RulesView:
        with context.reading(self.as_of) as reading:
            return board.rules(reading)


class CharactersView(View):
    characters: list[CharacterView]


@lookup(Permission.PLAY)
def characters_called(reading: Reading, called: frozenset[str]) -> CharactersView:
    """The characters present who have exactly these names."""
    world = reading.world()
    cast = [world(who) for who, name in reading.nameable(world).items() if name in called]
    return CharactersView(characters=board.characters(reading, cast))
