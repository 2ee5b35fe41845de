"""Ties: a ruling that was entered `--because` of an earlier action stands while the same side wins that action.

A poison that is tied to a hit outlasts a change to the damage, and the hit becoming a critical or a kill. It conflicts
when the hit becomes a miss. `--when` narrows a tie to the critical, or to those who fell. A cause that has no verdict,
such as `damage`, is tied by who fell.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from domain.aggregates.character.harm import Blow
from domain.aggregates.character.rolls import AttackResolved, CheckResolved, Result
from domain.aggregates.character.state import Character
from domain.aggregates.character.statuses import StatusGained
from domain.aggregates.exchanges import ExchangeOpened
from domain.engine.command import Narrowing
from domain.engine.ruleset import Ruleset
from domain.engine.scene import Scene
from domain.history.take import Outcome, Played, Tie
from domain.notices import Notice, action_number, phrase
from domain.refusal import Refusal

RULINGS = ("damage", "heal", "status", "set", "flaw", "temp", "spend")
"""The verbs by which a GM enters a consequence by hand."""
CONFLICT = "cause-changed"
"""The code of the refusal by which a tied action conflicts."""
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


def tie_to(game: Ruleset, cause: Played, when: Narrowing | None) -> Tie:
    outcome, number = outcome_of(cause), action_number(cause.take.action)
    if when == "critical" and not _criticals(cause):
        raise Refusal("bad-cause", "{cause} is no critical, so leave out --when.", cause=number)
    if when == "fell" and not outcome.fell:
        raise Refusal("bad-cause", "Nobody fell by {cause}, so leave out --when.", cause=number)
    return Tie(action=cause.take.action, outcome=outcome, when=when, miss=_kind_of_miss(game, cause))


def with_kind_of_miss(game: Ruleset, tie: Tie, cause: Played) -> Tie:
    """An older tie does not say how its attack failed. This fills that in from a take under which the tie held."""
    return tie if tie.miss else tie.but(miss=_kind_of_miss(game, cause))


def require(scene: Scene, tie: Tie, cause: Played | None, named: Iterable[str]) -> None:
    """Refuses the tied action unless the tie still holds. `named` are the characters that the action is about.

    Where the cause befell a group and the tied action names some of them, only their part in it counts.
    """
    if cause is None or cause.take.status != "applied":
        change: Notice | None = phrase("is {status}", status=cause.take.status if cause else "not in the story")
    else:
        change = next(_breaks(scene, tie, cause, set(named).intersection(tie.outcome.group)), None)
    if change:
        message = "It was ruled because of {cause}, which {change}{advice}."
        advice = phrase("; give --because again to keep it, or take that option off")
        if tie.when:
            advice = phrase("; to keep it, take --when or --because off")
        cause_number = action_number(tie.action)
        raise Refusal(CONFLICT, message, blame=tie.action, cause=cause_number, change=change, advice=advice)


def _breaks(scene: Scene, tie: Tie, cause: Played, only: set[str]) -> Iterator[Notice]:
    """A phrase for each way in which the cause's present result breaks the tie."""
    was, now = tie.outcome, outcome_of(cause)
    winners = _winners(was)
    for who in sorted(only or winners):
        verdicts = _deciding(now.verdicts.get(who, ()), attack=_has_attack(was))
        if who not in cause.take.involved or (who in winners and not verdicts):
            yield phrase("no longer concerns {who}", who=scene.mention(who))
        elif who in winners and winners[who] != _is_won(verdicts):
            whose = phrase(" for {who}", who=scene.mention(who)) if now.group else ""
            verdict = _kind_of_miss(scene.game, cause) or " and a ".join(verdicts)
            yield phrase("is now a {verdict}{whose}", verdict=verdict, whose=whose)
    if tie.miss and (miss := _kind_of_miss(scene.game, cause)) and miss != tie.miss:
        yield phrase("is now a {verdict}", verdict=miss)
    if tie.when == "critical" and not _among(_criticals(cause), only):
        yield phrase("is no longer a critical")
    if tie.when == "fell" or not winners:
        for who in _among(set(was.fell) - set(now.fell), only):
            yield phrase("no longer fells {who}", who=scene.mention(who))
    if not (winners or tie.when):
        for who in _among(set(now.fell) - set(was.fell), only):
            yield phrase("now fells {who}", who=scene.mention(who))


def _among(people: set[str], only: set[str]) -> list[str]:
    return sorted(people & only if only else people)


def _winners(outcome: Outcome) -> dict[str, bool]:
    """For each character whom the action judged: whether the attack on them hit, or whether they passed their check."""
    attack = _has_attack(outcome)
    deciding = {who: _deciding(verdicts, attack) for who, verdicts in outcome.verdicts.items()}
    return {who: _is_won(verdicts) for who, verdicts in deciding.items() if verdicts}


def _has_attack(outcome: Outcome) -> bool:
    return any(verdict in get_args(Result) for verdicts in outcome.verdicts.values() for verdict in verdicts)


def _deciding(verdicts: tuple[str, ...], attack: bool) -> tuple[str, ...]:
    """The verdicts that say who won: an attack's rolls to hit, or else the first check and not a later save."""
    of_its_kind = tuple(verdict for verdict in verdicts if (verdict in get_args(Result)) == attack)
    return of_its_kind if attack else of_its_kind[:1]


def _is_won(verdicts: tuple[str, ...]) -> bool:
    return any(verdict not in ("miss", "failure") for verdict in verdicts)


def _criticals(played: Played) -> set[str]:
    """Those who were attacked, or made a check, with a critical result."""
    found = set()
    for event in played.events:
        match event:
            case AttackResolved(target=who, result="critical"):
                found.add(who)
            case AttackResolved(target=who) | CheckResolved(character=who) if event.verdict.startswith("critical"):
                found.add(who)
    return found


def _kind_of_miss(game: Ruleset, played: Played) -> str | None:
    misses = (event for event in played.events if isinstance(event, AttackResolved) and event.result == "miss")
    return next(map(game.kind_of_miss, misses), None)


def to_review(game: Ruleset, old: Sequence[Played], new: Sequence[Played], edited: Iterable[int] = ()) -> list[int]:
    """The actions that stay as they are, although the GM may have entered them for an outcome that changes.

    These are the tied actions that outlast such a change to their cause, and the untied rulings that came just after
    it and touch someone whom it involved. "Just after" lasts until the next action with a verdict of its own, or until
    the turn or the day moves on.
    """
    if not any(played.take.intent.verb in RULINGS or played.take.intent.because for played in old):
        return []
    now, skipped = {played.take.action: played for played in new}, set(edited)
    found: list[int] = []
    changed: set[int] = set()
    unsettled: set[str] = set()
    for was in old:
        take, after = was.take, now.get(was.take.action)
        if after is None or not (was.events or after.events):
            continue
        if tie := after.take.intent.because:
            is_in_doubt = tie.action in changed and take.status == "applied"
        else:
            is_in_doubt = take.intent.verb in RULINGS and not unsettled.isdisjoint(take.involved)
        if is_in_doubt and after.take.status == "applied" and take.action not in skipped:
            found.append(take.action)
        if outcome_of(was).verdicts or is_waiting(was) or take.intent.verb in _MOVING_ON:
            unsettled = set()
        if after.events is not was.events and _whole_outcome(game, was) != _whole_outcome(game, after):
            changed.add(take.action)
            unsettled.update(take.involved)
    return found


def _whole_outcome(game: Ruleset, played: Played) -> tuple[object, ...]:
    outcome = outcome_of(played)
    return outcome.verdicts, outcome.fell, _criticals(played), _kind_of_miss(game, played)
