"""The campaign's records, each with the action that set it."""

from collections import Counter
from collections.abc import Iterator

from projections.facts import ATTACKS
from projections.queries.scope import Scope
from projections.queries.seen_facts import SeenFacts, of_kind
from projections.reading import Reading
from projections.tables import combat_facts
from projections.views import View


class RecordView(View):
    """`name` is the holder: a character or a fight. For a healing with no healer, it is whoever was healed.

    `action` set the record. For a run of misses it is the last of them, and for a fight its `start`.
    """

    kind: str
    name: str
    value: int
    action: int


class RecordsView(View):
    """A record that nobody has set yet is left out."""

    records: list[RecordView]


def records(reading: Reading, scope: Scope) -> RecordsView:
    """The first to set a record keeps it in a tie."""
    return RecordsView(records=list(_records(SeenFacts(reading, scope.first, scope.last))))


def _records(facts: SeenFacts) -> Iterator[RecordView]:
    if blow := facts.best("blow", of_kind("damage"), combat_facts.c.actor.is_not(None)):
        yield RecordView(kind="hardest-blow", name=blow.actor_name or "", value=blow.blow, action=blow.action)
    if call := facts.best("hits_left", least=True):
        yield RecordView(
            kind="closest-call", name=call.target_name or "", value=call.hits_left or 0, action=call.action
        )
    yield from _longest_fight(facts)
    if heal := facts.best("amount", of_kind("healing")):
        healer = heal.actor_name or heal.target_name or ""
        yield RecordView(kind="biggest-heal", name=healer, value=heal.amount, action=heal.action)
    yield from _longest_miss_streak(facts)


def _longest_fight(facts: SeenFacts) -> Iterator[RecordView]:
    """Only fights that started within the facts' stretch of the story count."""
    names: dict[int, str] = {}
    longest, rounds = 0, 0
    for kind, fight, name, number in facts.columns(("kind", "fight", "detail", "amount"), of_kind("start", "round")):
        if kind == "start" and fight:
            names[fight] = name
        elif fight in names and number > rounds:
            longest, rounds = fight, number
    if rounds:
        yield RecordView(kind="longest-fight", name=names[longest], value=rounds, action=longest)


def _longest_miss_streak(facts: SeenFacts) -> Iterator[RecordView]:
    streaks: Counter[str] = Counter()
    longest, name, action = 0, "", 0
    for kind, who, called, number in facts.columns(("kind", "actor", "actor_name", "action"), of_kind(*ATTACKS)):
        streak = streaks[who] = streaks[who] + 1 if kind == "miss" else 0
        if streak > longest:
            longest, name, action = streak, called, number
    if longest:
        yield RecordView(kind="longest-miss-streak", name=name, value=longest, action=action)
