"""Putting views into the page's words."""

import re
from collections.abc import Container, Iterable, Iterator
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from jinja2 import pass_context
from jinja2.runtime import Context

from adapters.application.corrections.undoing import StepView
from adapters.language import words as typed_words
from adapters.presenting import changes
from adapters.presenting.sentences import Sentence, sentence
from domain import names
from domain.arithmetic import Part, working
from domain.engine.game import Game
from domain.history.ties import RULINGS
from projections.forecast_views import StakesView
from projections.queries.changes import ChangeView
from projections.queries.corrections import CorrectionView
from projections.queries.differences import ActionDifference, CharacterDifference
from projections.views import ActionView, AskView, BoardView, CharacterView, EventView, LogView, NoteView, WoundView

_TURN_EVENTS = ("RoundStarted", "TurnStarted")
_HARM = ("DamageDealt", "StatusGained")
_FATES = (*_HARM, "WoundHealed", "StatusLost")
_MOST_TOLD = 4
_WORKING = re.compile(r" \(\d+ [^()]* [-+×] [^()]*\)")
_BETWEEN_SITTINGS = timedelta(hours=6)
_DONE = {"amend": "amended", "reroll": "rerolled", "strike": "struck", "reinstate": "reinstated", "insert": "inserted"}
_MOVES = {"amend": "amending", "reroll": "rerolling", "strike": "striking", "reinstate": "reinstating"}
_MOVES |= {"insert": "inserting", "rewind": "striking all after", "fork": "forking at"}
_MOVES |= {"react": "the reaction to", "supply": "the die for"}


def words(term: str) -> str:
    return term.replace("-", " ").replace("_", " ")


def untyped(help_text: str) -> str:
    """The command line's help, without the marks that show what to type."""
    return help_text.replace("--", "").replace("`", "")


def references(board: BoardView) -> dict[str, str]:
    return {each.name: each.ref for each in board.characters}


def wound(view: WoundView) -> str:
    kind = " ".join(filter(None, (view.severity, words(view.location or ""), "wound")))
    return (view.description or kind) + ("" if view.value is None else f" +{view.value}")


def counting(event: EventView) -> str:
    """How a roll's faces come to a number, where they are not simply added."""
    roll = event.model_extra or {}
    text: str = roll["arithmetic"].removesuffix(f", {roll['aim']}").removesuffix(f" = {roll['total']}")
    text = text.removesuffix(working([Part(**each) for each in roll["modifiers"]], "?").removeprefix("?"))
    text, faces = re.sub(r" \(total \d+\)", "", text), list(map(str, roll["faces"]))
    return "" if text == " + ".join(faces) else re.sub(rf"^\d*d\d+ \({', '.join(faces)}\)( (?=[+-])|$)", "", text)


def dice_of(roll: dict[str, Any]) -> str:
    """Which dice a roll had. Its arithmetic names them unless they were all alike."""
    return " + ".join(re.findall(r"\b\d+d\d+", roll["arithmetic"])) or f"{len(roll['faces'])}d{roll['sides']}"


def only_in(view: CharacterView | None, other: CharacterView | None) -> list[str]:
    """What one state of a character has that the other has not, apart from their health."""
    if not (view and other):
        return []
    return [mark for mark in _marks(view) if mark not in _marks(other)] + changes.only_on_sheet(view, other)


def _marks(view: CharacterView) -> list[str]:
    wear = ((each.name, what, getattr(each, what)) for each in view.items for what in ("durability", "condition"))
    return [
        *(f"{words(name)} ({view.clocks[name]})" if name in view.clocks else words(name) for name in view.statuses),
        *map(wound, view.wounds),
        *(f"{words(name)} {figure}" for name, figure in view.flat_figures().items() if figure is not None),
        *(f"{each.name} {each.current}/{each.max}" for each in view.counters),
        *(f"{words(name)} {gauge.current}/{gauge.max}" for name, gauge in view.tracks.items()),
        *(f"{each.name} {each.state}" for each in view.items),
        *(f"{name} {what} {left}" for name, what, left in wear if left is not None),
        *["hidden"] * view.hidden,
    ]


def newest_first(log: LogView) -> list[ActionView | NoteView]:
    placed: list[tuple[tuple[int, int], ActionView | NoteView]] = [
        *(((position, 0), action) for position, action in zip(log.positions, log.actions, strict=True)),
        *(((note.after, number), note) for number, note in enumerate(log.notes, start=1)),
    ]
    return [entry for _, entry in sorted(placed, key=lambda pair: pair[0], reverse=True)]


@pass_context
def said(context: Context, command: str) -> Sentence:
    return sentence(context["campaign"].game, command)


def turn(action: ActionView) -> str:
    """The divider that stands for an action, if all that was asked of it was to pass the turn."""
    passed = (event.text for event in action.events if event.type in _TURN_EVENTS)
    return " · ".join(passed) if action.verb == "next" else ""


def holds_up_the_turn(asks: Iterable[AskView]) -> bool:
    """Whether a fight's start or the next turn waits for a roll. Until it comes, the turn cannot be passed."""
    return any((ask.command or "").partition(" ")[0] in ("start", "next") for ask in asks)


def adds_to(event: EventView, action: ActionView, heading: str) -> bool:
    """Whether the log has a line for it. The heading of a fight's start has its name, and who is in it.

    What a newcomer arrives with is on their card.
    """
    is_roll_call = action.verb == "start" and event.type in ("FightStarted", "FightJoined")
    is_kit = action.verb == "add" and event.type in ("ItemEquipped", "CounterSet")
    return not (is_roll_call or is_kit or event.type == "ExchangeAnswered" or event.text in heading)


def upshot(game: Game, action: ActionView, own: Container[str]) -> str:
    """How it came out for the characters in `own`: its verdict, if it has just one, what befell them, and any harm."""
    verdicts = [each.text for each in action.events if each.type in ("AttackResolved", "CheckResolved")]
    theirs = [each.text for each in action.events if each.character in own and each.type in (*_FATES, *game.news)]
    others = (each for each in action.events if each.character not in own and each.type in _HARM and action.damage)
    harm = [_WORKING.sub("", each.text) for each in others]
    lines = (verdicts if len(verdicts) == 1 or not (theirs or harm) else []) + theirs
    shown = harm[: max(_MOST_TOLD - len(lines), 0)]
    return " · ".join(lines + shown) + (f" · and {len(harm) - len(shown)} more" if shown != harm else "")


def is_own_wound(game: Game, action: ActionView, own: Container[str]) -> bool:
    """Whether it left a wound that one of these characters dealt or took, which their player may describe."""
    blows = (dict(each) for each in action.events if each.type == "DamageDealt")
    return game.named_wounds and any(blow["character"] in own or blow.get("by") in own for blow in blows)


def sittings(log: LogView) -> dict[int, str]:
    """When each session, or evening outside one, began, by its newest action. An insertion was made at another time."""
    runs: list[list[ActionView]] = []
    for action in (each for each in log.actions if not each.inserted):
        if not (runs and _same_sitting(runs[-1][-1], action)):
            runs.append([])
        runs[-1].append(action)
    return {run[-1].action: run[0].at for run in runs}


def _same_sitting(first: ActionView, second: ActionView) -> bool:
    pause = datetime.fromisoformat(second.at) - datetime.fromisoformat(first.at)
    return first.session == second.session and bool(first.session or pause < _BETWEEN_SITTINGS)


def possible_causes(log: LogView) -> dict[int, ActionView]:
    """For each untied ruling, the last action before it that had a verdict or did harm."""
    causes, last = {}, None
    for action in (each for each in log.actions if each.status == "applied"):
        if action.verb in RULINGS and last and "--because" not in typed_words.split(action.command):
            causes[action.action] = last
        if action.verdict or (action.damage and not (last and action.verb in RULINGS)):
            last = action
    return causes


def move(game: Game, step: StepView) -> str:
    """What an undo or a redo would go over: "Ilse attacks Thug 1", or "amending #7, Ilse attacks Thug 1"."""
    what = sentence(game, step.command).text if step.command else ""
    what = what if step.how == "play" else f"{_MOVES[step.how]} #{step.action}" + f", {what}" * bool(what)
    return what + f", and {step.others} more" * bool(step.others) + f" (by {step.author})" * (step.author != "GM")


def amendment(change: ActionDifference) -> str:
    if change.how:
        return _DONE.get(change.how, "changed").capitalize()
    return f"Changed with {names.listed(f'#{cause}' for cause in change.because) or 'an earlier action'}"


def correction(game: Game, view: CorrectionView) -> str:
    """Its first edit: "“Thug attacks Ilse” was amended"."""
    first = next((each for each in view.differences if each.how), None)
    if first is None or not (take := first.now or first.was):
        return "The past was corrected"
    done = {"undo": "undone", "redo": "redone"}.get(view.kind)
    done = done if first.how == "play" else "put back as it was" if done == "undone" else _DONE.get(first.how or "")
    return f"“{sentence(game, take.command).text}” was {done or 'changed'}"


def difference_made(game: Game, one: CharacterDifference, today: CharacterView) -> str:
    """For a player's own character: "Ilse now: 12/12, not 10/12; no longer prone." Later play makes that "then"."""
    if not (one.before and one.after):
        return f"{one.name} is {'in' if one.after else 'out of'} the story."
    before, after, today = (_apart_from_the_turn(game, each) for each in (one.before, one.after, today))
    was, now = (f"{each.hits.current}/{each.hits.max}" for each in (before, after))
    facts = [f"{now}, not {was}"] * (was != now) + only_in(after, before)
    replaced = {each.rpartition(" ")[0] for each in facts if "/" in each}
    lost = (each for each in only_in(before, after) if "/" not in each or each.rpartition(" ")[0] not in replaced)
    facts += [f"no longer {each}" for each in lost]
    is_current = (after.hits, _marks(after)) == (today.hits, _marks(today))
    return f"{one.name} {'now' if is_current else 'then'}: {'; '.join(facts[:5])}." if facts else ""


def _apart_from_the_turn(game: Game, view: CharacterView) -> CharacterView:
    return view.model_copy(update={"figures": view.figures | dict.fromkeys(game.turn_figures)})


def changed_lines(game: Game, difference: ActionDifference) -> Iterator[changes.Lines]:
    """Each line that an action lost beside the one that took its place, starting with what was asked."""
    yield from changes.changed_command(difference, partial(sentence, game))
    yield from changes.changed_lines(difference)


def is_in_a_fight(change: ChangeView) -> bool:
    edited = {edit.action for edit in change.edits}
    takes = (each.was or each.now for each in change.differences if each.action in edited or each.was)
    return any(take and take.fight for take in takes)


def stakes(view: StakesView) -> list[tuple[str, float, float]]:
    """Each side, with its chance of winning before and after."""
    before, after = ({each.side: each.wins for each in one.sides} for one in (view.before, view.after))
    return [(side, before.get(side, 0), after.get(side, 0)) for side in before | after]
