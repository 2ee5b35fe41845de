"""A fight told again: round by round, with everyone's health after each action."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

from domain.aggregates.character.state import Character
from domain.aggregates.fight import FIGHT
from domain.aggregates.streams import Overlay
from projections.effects import health_missing
from projections.placed import TAKE_COLUMNS
from projections.queries import board
from projections.queries.actions import action_views
from projections.queries.fights import fights, find_fight
from projections.queries.unseen import unseen_part
from projections.reading import Reading
from projections.rows import Rows, in_one_cell
from projections.tables import story, takes
from projections.views import ActionView, Gauge, View

LATEST = 200
CROWD = 40


class HealthView(View):
    """`health` is `hits` as a word.

    `unseen` is the health lost so far in the replay, less any regained, by means that the viewer may not see.
    `fighter` numbers those who took part, and stays theirs through a change of name. It is null for anyone else.
    """

    name: str
    side: str
    hits: Gauge
    health: str
    statuses: list[str]
    unseen: int | None
    fighter: int | None


class ReplayStep(View):
    """`characters` is everyone's health after the action, and `changed` names those whose health it altered.

    With more than 40 characters, only a round's last step has everyone. The others have those who are new or differ.
    """

    action: ActionView
    characters: list[HealthView]
    changed: list[str]


class ReplayRound(View):
    """Round 0 is all that came before the first turn. Play outside a fight has no round."""

    round: int | None
    steps: list[ReplayStep]


class ReplayView(View):
    """With no `fight` it is the story itself, and `earlier` says that its beginning was left out.

    `afterwards` has those whose health changed after the last step, by means that the viewer may not see.
    """

    fight: str | None
    rounds: list[ReplayRound]
    earlier: bool
    afterwards: list[HealthView]

    def to_rows(self) -> Rows:
        """A row for each character after each step. What happened unseen after the last has rows with no action."""
        rows: list[tuple[tuple[int | None, int | None, str | None], HealthView]] = [
            ((step.action.round, step.action.action, step.action.command), who)
            for each in self.rounds
            for step in each.steps
            for who in step.characters
        ]
        rows += [((None, None, None), who) for who in self.afterwards]
        columns = ("round", "action", "command", "character", "hits", "max_hits", "health", "statuses", "unseen")
        end = None if any(who.unseen for _, who in rows) else -1
        yield columns[:end]
        for place, who in rows:
            health = (who.hits.current, who.hits.max, who.health, in_one_cell(who.statuses), who.unseen)
            yield (*place, who.name, *health)[:end]


def replay(reading: Reading, fight: str | None, latest: int = LATEST) -> ReplayView:
    """A campaign that never started a fight has the `latest` actions of its story replayed, or all for 0."""
    name, first, last = None, 1, reading.journal.length
    if fight is not None or fights(reading):
        _, name, first, last = find_fight(reading, fight)
    elif latest:
        newest = reading.takes(story.c.position).where(takes.c.status == "applied").order_by(story.c.position.desc())
        positions = reading.connection.scalars(newest.limit(latest + 1)).all()
        first = positions[-2] if len(positions) > latest else 1
    steps, afterwards = _steps(reading, first, last)
    return ReplayView(
        fight=name,
        rounds=[ReplayRound(round=n, steps=list(each)) for n, each in groupby(steps, lambda step: step.action.round)],
        earlier=name is None and first > 1,
        afterwards=afterwards,
    )


def _steps(reading: Reading, first: int, last: int) -> tuple[list[ReplayStep], list[HealthView]]:
    """The steps, and the health of those for whom it changed after the last.

    Every take is folded, even one that the viewer is not shown: the next one's events build on it.
    """
    within = (story.c.position.between(first, last), takes.c.status == "applied")
    rows = reading.fetch(reading.every_take(*TAKE_COLUMNS).where(*within).order_by(story.c.position))
    in_sight = reading.sight.in_sight(row.take.action for row in rows)
    shown = [row for row in rows if row.take.action in in_sight]
    seen = {row.position: row.played for row in reading.sight.seen(shown)}
    actions = action_views(reading, shown)
    views, mid_round = iter(actions), {each.action for each, after in pairwise(actions) if each.round == after.round}
    world = Overlay(reading.world(first - 1))
    unseen: Counter[str] = Counter()
    fighters: dict[str, int] = {}
    steps = []
    # By id: everyone's health now, as the last step showed it, and as it was before any unseen take since.
    healths: dict[str, HealthView] = {}
    told: dict[str, HealthView] = {}
    at_last_step: dict[str, HealthView] = {}
    for row in rows:
        involved, played = row.take.involved, seen.get(row.position)
        was = {who: world(who) for who in involved}
        before = (
            _healths(reading, [each for who, each in was.items() if who not in healths], unseen, fighters) | healths
        )
        world.evolve(row.played.events)
        for who, each in was.items():
            unseen[who] += unseen_part(who, health_missing(world(who)) - health_missing(each), row.played, played)
        newcomers = [who for who in world(FIGHT).members if played and who not in healths]
        after = _healths(reading, [world(who) for who in dict.fromkeys((*newcomers, *involved))], unseen, fighters)
        changed = {who: each.name for who, each in after.items() if before.get(who, each) != each}
        if not played:
            at_last_step |= {who: before[who] for who in changed if who not in at_last_step}
        # Someone whom only the unseen part touched, and left as they were, has no reason to appear.
        noticed = {*healths, *newcomers, *changed, *(played.take.involved if played else ())}
        healths = {
            who: each for who, each in (healths | after).items() if who in noticed and (who in after or who not in was)
        }
        if played:
            action = next(views)
            drawn_in = played.take.involved if action.fight is None or action.damage or action.verb == "attack" else ()
            for who in filter({*world(FIGHT).members, *drawn_in}.__contains__, healths):
                if who not in fighters:
                    fighters[who] = len(fighters) + 1
                    healths[who] = healths[who].model_copy(update={"fighter": fighters[who]})
            listed = list(healths.values())
            if len(listed) > CROWD and action.action in mid_round:
                listed = [each for who, each in healths.items() if each is not told.get(who) and each != told.get(who)]
            steps.append(ReplayStep(action=action, characters=listed, changed=[*changed.values()]))
            at_last_step, told = dict(healths), dict(healths)
    return steps, [each for who, each in healths.items() if _standing(each) != _standing(at_last_step[who])]


def _standing(view: HealthView) -> tuple[object, ...]:
    return view.hits, view.health, view.statuses, view.unseen


def _healths(
    reading: Reading, cast: Sequence[Character], unseen: Counter[str], fighters: dict[str, int]
) -> dict[str, HealthView]:
    shown = [each.but(wounds=(), items=()) for each in cast if each.present and reading.sight.sees(each)]
    return {
        each.id: HealthView(
            name=view.name,
            side=view.side,
            hits=view.hits,
            health=view.health,
            statuses=view.statuses,
            unseen=None if view.hits.max is None else unseen[each.id],
            fighter=fighters.get(each.id),
        )
        for each, view in zip(shown, board.characters(reading, shown), strict=True)
    }
