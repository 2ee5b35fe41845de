"""Ties: a ruling that was entered `--because` of an earlier action stands only while that one's outcome does."""

from collections.abc import Iterable, Iterator, Sequence

from domain.aggregates.character.harm import Blow
from domain.aggregates.character.rolls import AttackResolved, CheckResolved
from domain.aggregates.character.state import Character
from domain.aggregates.character.statuses import StatusGained
from domain.aggregates.exchanges import ExchangeOpened
from domain.engine.scene import Scene
from domain.history.take import Outcome, Played, Tie
from domain.notices import Notice, action_number, phrase
from domain.refusal import Refusal

RULINGS = ("damage", "heal", "status", "set", "flaw", "temp", "spend")
"""The verbs by which a GM enters a consequence by hand."""
_MOVING_ON = ("start", "next", "delay", "end", "rest")


def outcome_of(played: Played) -> Outcome:
    verdicts: dict[str, tuple[str, ...]] = {}
    fell, hurt = set(), set()
    for event in played.events:
        match event:
            case AttackResolved(target=who):
                verdicts[who] = (*verdicts.get(who, ()), event.result)
            case CheckResolved(character=who):
                verdicts[who] = (*verdicts.get(who, ()), "success" if event.success else "failure")
            case StatusGained(character=who) if Character(statuses=(event.cause,)).fallen:
                fell.add(who)
            case Blow(character=who):
                hurt.add(who)
    group = sorted(verdicts or hurt)
    return Outcome(verdicts=verdicts, fell=tuple(sorted(fell)), group=tuple(group) if len(group) > 1 else ())


def is_waiting(played: Played) -> bool:
    """Whether it is the first half of an exchange, whose outcome is its response's."""
    return any(isinstance(event, ExchangeOpened) for event in played.events)


def require(scene: Scene, tie: Tie, cause: Played | None, named: Iterable[str]) -> None:
    """Refuses the tied action unless its cause came out as it had. `named` are the characters that it is about.

    Where the cause befell a group and the tied action names some of them, only their part in it counts.
    """
    if cause is None or cause.take.status != "applied":
        change: Notice | None = phrase("is {status}", status=cause.take.status if cause else "not in the story")
    else:
        change = next(_changes(scene, tie.outcome, cause, set(named).intersection(tie.outcome.group)), None)
    if change:
        message = "It was ruled because of {cause}, which {change}{advice}."
        advice = phrase("; give --because again to keep it, or take that option off")
        raise Refusal(
            "cause-changed", message, blame=tie.action, cause=action_number(tie.action), change=change, advice=advice
        )


def _changes(scene: Scene, was: Outcome, cause: Played, only: set[str]) -> Iterator[Notice]:
    now = outcome_of(cause)
    for who in sorted(only or {*was.verdicts, *now.verdicts, *was.fell, *now.fell}):
        verdicts = now.verdicts.get(who, ())
        if (only and who not in cause.take.involved) or (who in was.verdicts and not verdicts):
            yield phrase("no longer concerns {who}", who=scene.mention(who))
        elif verdicts != was.verdicts.get(who, ()):
            whose = phrase(" for {who}", who=scene.mention(who)) if now.group else ""
            yield phrase("is now a {verdict}{whose}", verdict=" and a ".join(verdicts), whose=whose)
        elif (who in was.fell) != (who in now.fell):
            yield phrase("now fells {who}" if who in now.fell else "no longer fells {who}", who=scene.mention(who))


def to_review(old: Sequence[Played], new: Sequence[Played], edited: Iterable[int] = ()) -> list[int]:
    """The untied rulings that came just after an action whose outcome changes, and touch someone whom it involved.

    "Just after" lasts until the next action with a verdict of its own, or until the turn or the day moves on.
    """
    if not any(played.take.intent.verb in RULINGS for played in old):
        return []
    now, skipped = {played.take.action: played for played in new}, set(edited)
    found: list[int] = []
    unsettled: set[str] = set()
    for was in old:
        take, after = was.take, now.get(was.take.action)
        if after is None or not (was.events or after.events):
            continue
        ruling = take.intent.verb in RULINGS and not after.take.intent.because and after.take.status == "applied"
        if ruling and take.action not in skipped and unsettled.intersection(take.involved):
            found.append(take.action)
        before = outcome_of(was)
        if before.verdicts or is_waiting(was) or take.intent.verb in _MOVING_ON:
            unsettled = set()
        if after.events is not was.events and before.but(group=()) != outcome_of(after).but(group=()):
            unsettled.update(take.involved)
    return found
