"""An independent account of a campaign: a list for its story, and a plain replay of it from the start."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from domain.aggregates.event import Event
from domain.aggregates.streams import Overlay, blank
from domain.dice.cup import Ledger
from domain.dice.faces import Address, Seed
from domain.engine.game import Game
from domain.history import ties
from domain.history.resolving import Referee, command_of
from domain.history.take import Played, Take
from domain.refusal import Refusal
from mulligan.testing.fault import hold


class Told(NamedTuple):
    """An action of the story."""

    number: int
    verb: str
    struck: bool = False


class ExpectedStory:
    """Which actions the story has, in what order, and which are struck, worked out from the lines alone."""

    def __init__(self) -> None:
        self._versions: list[tuple[Told, ...]] = [()]
        self.moves = 0
        """How many there are to undo."""

    @property
    def actions(self) -> tuple[Told, ...]:
        return self._versions[self.moves]

    def follow(self, words: Sequence[str], answer: Mapping[str, Any]) -> None:
        verb = words[0]
        if verb in ("undo", "redo"):
            self.moves += int(words[1]) * (1 if verb == "redo" else -1)
        elif (actions := self._after(verb, words, answer)) is not None:
            self._versions[self.moves + 1 :] = [tuple(actions)]
            self.moves += 1

    def _after(self, verb: str, words: Sequence[str], answer: Mapping[str, Any]) -> list[Told] | None:
        actions = list(self.actions)
        places = {str(each.number): place for place, each in enumerate(actions)}
        match verb:
            case "amend" | "reroll" | "react" | "supply":
                return actions
            case "strike" | "reinstate":
                actions[places[words[1]]] = actions[places[words[1]]]._replace(struck=verb == "strike")
            case "insert":
                actions.insert(places[words[2]] + (words[1] == "--after"), Told(answer["edits"][0]["action"], words[3]))
            case "rewind":
                after = places[words[2]] + 1
                actions[after:] = [each._replace(struck=True) for each in actions[after:]]
            case _ if "events" in answer:
                actions.append(Told(answer["action"], verb))
            case _:
                return None
        return actions


class _NoNewDice(Seed):
    def face(self, action: str, address: Address) -> int:
        hold(2, False, f"a fresh play of #{action} needs the die {address.die}, which was never derived")
        return 0


def replay(
    game: Game, story: Sequence[Told], takes: Mapping[int, Take], ledgers: Mapping[int, Ledger]
) -> tuple[list[tuple[str, tuple[Event, ...]]], Overlay]:
    """Each action's fresh status and events, and the world at the end. It shares the rules, and none of the planner."""
    referee = Referee(game, _NoNewDice(""), lambda action: ledgers.get(action, {}))
    world, results, applied = Overlay(blank), list[tuple[str, tuple[Event, ...]]](), dict[int, Played]()
    for number, _, struck in story:
        if not struck:
            take = takes[number]
            with suppress(Refusal):
                if tie := take.intent.because:
                    named = command_of(game, take.intent).named()
                    ties.require(referee.scene(take, world), tie, applied.get(tie.action), named)
                applied[number] = referee.resolve(take, referee.scene(take, world))
        events = applied[number].events if number in applied else ()
        world.evolve(events)
        results.append(
            ("struck" if struck else applied[number].take.status if number in applied else "conflicted", events)
        )
    return results, world
