"""Every fight: how long it lasted, who won, who fell and who got away."""

from dataclasses import dataclass, field

from projections.queries.seen_facts import SeenFacts, of_kind
from projections.queries.sessions import find_session
from projections.reading import Reading
from projections.tables import story, takes
from projections.views import View


class FightSummary(View):
    """`fight` is the number of its `start`. The `winner` is the one side left fighting, of two or more."""

    fight: int
    name: str
    session: int | None
    rounds: int
    winner: str | None
    fell: list[str]
    fled: list[str]


class FightsView(View):
    """Oldest first."""

    fights: list[FightSummary]


@dataclass
class _Fight:
    """`fighting` has the side of everyone still in the fight, by id. `fell` and `fled` have names, by id."""

    name: str
    position: int
    rounds: int = 0
    sides: set[str] = field(default_factory=set)
    fighting: dict[str, str] = field(default_factory=dict)
    fell: dict[str, str] = field(default_factory=dict)
    fled: dict[str, str] = field(default_factory=dict)

    @property
    def winner(self) -> str | None:
        left = set(self.fighting.values())
        return left.pop() if len(left) == 1 < len(self.sides) else None


def fight_list(reading: Reading, session: str | None = None) -> FightsView:
    """A fight belongs to the session that it began in."""
    found = _fights(SeenFacts(reading, 1, reading.journal.length))
    if session is not None:
        span = find_session(reading, session)
        found = {number: fight for number, fight in found.items() if span.first <= fight.position <= span.last}
    starts = reading.every_take(takes.c.action, story.c.home, takes.c.session).where(takes.c.fight_name.is_not(None))
    sessions = {start: reading.session_of(home, played) for start, home, played in reading.connection.execute(starts)}
    return FightsView(
        fights=[
            FightSummary(
                fight=number,
                name=fight.name,
                session=sessions[number],
                rounds=fight.rounds,
                winner=fight.winner,
                fell=list(fight.fell.values()),
                fled=list(fight.fled.values()),
            )
            for number, fight in found.items()
        ]
    )


def _fights(facts: SeenFacts) -> dict[int, _Fight]:
    found: dict[int, _Fight] = {}
    columns = ("position", "fight", "kind", "target", "target_name", "detail", "amount")
    kinds = of_kind("start", "round", "fall", "flee", "join", "resume", "stop")
    for position, number, kind, who, name, detail, amount in facts.columns(columns, kinds):
        if kind == "start" and number:
            found[number] = _Fight(detail, position)
        elif fight := found.get(number):
            match kind:
                case "round":
                    fight.rounds = amount
                case "fall":
                    fight.fell[who] = name
                case "flee":
                    fight.fled[who] = name
                case "join" | "resume":
                    fight.sides.add(detail)
                    fight.fighting[who] = detail
                case "stop":
                    fight.fighting.pop(who, None)
    return found
