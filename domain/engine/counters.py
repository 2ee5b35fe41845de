"""Making, spending and refilling counters: spell slots, luck, charges."""

from collections.abc import Sequence

from domain import limits, names
from domain.aggregates.character.counters import CounterChanged, CounterRemoved, CounterSet
from domain.aggregates.character.state import Character, Counter
from domain.engine.ruleset import Ruleset
from domain.engine.scene import Scene
from domain.notices import phrase
from domain.refusal import Refusal

__all__ = ["make", "refill", "regain", "remove", "spend"]


def make(scene: Scene, who: str, name: str, most: int, per: str | None = None) -> None:
    """Makes a counter, full, in place of any of that name. `per` is the one of the game's `rests` that refills it."""
    character = scene.character(who)
    before = character.counter(name)
    limits.check("The number of a character's counters", len(character.counters) + (not before), limits.LIST_LENGTH)
    scene.emit(
        CounterSet(character=who, counter=before.name if before else name, since=scene.action, max=most, per=per)
    )


def remove(scene: Scene, who: str, name: str) -> None:
    counter = held(scene, who, name)
    scene.emit(CounterRemoved(character=who, counter=counter.name, since=counter.since))


def spend(scene: Scene, who: str, name: str, amount: int = 1) -> None:
    """Refuses to go past 0. Under `--anyway` it spends what there is."""
    counter = held(scene, who, name)
    if amount > counter.left:
        obstacle = phrase("{who} has {left} {counter} left", who=scene.mention(who), left=counter.left, counter=counter)
        scene.refuse_unless_forced(
            "counter-empty", obstacle, f"cannot spend {amount}", None, "`regain` gives some back"
        )
    _change(scene, who, counter, -min(amount, counter.left))


def regain(scene: Scene, who: str, name: str, amount: int | None = None) -> int:
    """Gives back up to `amount`, or all, and says how much."""
    counter = held(scene, who, name)
    regained = counter.spent if amount is None else min(amount, counter.spent)
    _change(scene, who, counter, regained)
    return regained


def refill(scene: Scene, who: str, *rests: str) -> None:
    """Fills each counter that is `per` one of these."""
    for counter in scene.character(who).counters:
        if counter.per in rests:
            _change(scene, who, counter, counter.spent)


def held(scene: Scene, who: str, name: str) -> Counter:
    character = scene.character(who)
    if counter := character.counter(name):
        return counter
    message = "{who} has no counter called {counter} at this point."
    raise Refusal("no-such-counter", message, who=character, counter=name)


def named(game: Ruleset, group: Sequence[Character], typed: str) -> Counter:
    """The counter of any of these that someone means. A hyphen is as good as a space, and an alias is typed whole."""
    known = {names.key(counter.name): counter for each in group for counter in each.counters}
    titles = {key: counter.name for key, counter in known.items()}
    if names.key(typed) not in known:
        aliases = (pair for each in group for pair in game.counter_aliases(each).items())
        spellings = (*((name, name) for name in titles.values()), *aliases)
        typed = next((name for spelling, name in spellings if names.term(spelling) == names.term(typed)), typed)
    return known[names.find(typed, titles, phrase("{who} has no counter", who=names.mentioned(group, "or")))]


def _change(scene: Scene, who: str, counter: Counter, amount: int) -> None:
    if amount:
        scene.emit(CounterChanged(character=who, counter=counter.name, since=counter.since, amount=amount))
