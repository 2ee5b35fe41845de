"""Expectations: the lines that make a fight file a test."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from adapters.application.context import Context
from adapters.application.lines import run_line
from adapters.application.options import Words
from adapters.application.principal import Permission
from adapters.application.request import Request, Topic, filled
from adapters.language.grammar import grammar_of
from domain import names
from domain.aggregates.character.harm import Blow, DamageDealt
from domain.aggregates.character.state import Character
from domain.aggregates.event import EVENT_TYPES
from domain.engine import counters
from domain.engine.options import Option
from domain.history.spelling import quoted
from domain.history.ties import outcome_of
from domain.notices import phrase
from domain.refusal import NotUnderstood, Refusal, StoreFailure
from domain.values import Value
from projections.queries import board
from projections.reading import Reading

Found = Mapping[str, object]
"""What there is to compare, by key. A set is asked whether it has or lacks what is listed."""

_LACKING = ("not", "lacks")
_OPPOSITE = {"not": "is", "has": "lacks", "lacks": "has"}


class Unmet(Refusal):
    """`corrections` has, for each unmet KEY=VALUE, the words that would be met."""

    def __init__(self, failures: list[str], corrections: Mapping[str, str]) -> None:
        super().__init__("expectation-failed", "{failures}.", failures="; ".join(failures))
        self.corrections = corrections


class _Mismatch(NamedTuple):
    message: str
    correction: str


class _Subject(Value):
    words: Annotated[tuple[str, ...], Option("", positional=True, verbatim=True, length=100_000)] = ()
    item: Annotated[str | None, Option("")] = None
    counter: Annotated[str | None, Option("")] = None
    action: Annotated[str | None, Option("")] = None
    fight: Annotated[bool, Option("")] = False


class Expect(Request):
    """In a fight file: say how things should stand.

    \b
    expect NAME hits= temp= wounds= flaws= is= not= wound-track=, or any sheet value
    expect NAME --item ITEM state= durability= condition=
    expect NAME --counter COUNTER left= max=
    expect --action REF status= verdict= damage= location= has= lacks=
    expect --fight phase= round= turn= order=
    expect --refused COMMAND...
    """

    verb = "expect"
    topic = Topic.FILES
    needs = Permission.SCRIPT

    passes_on = True

    words: Words

    def handle(self, context: Context) -> None:
        if self.words[0] == "--refused":
            return _expect_refusal(context, self.words[1:])
        subject = filled(_Subject, "expect", grammar_of("expect", (_Subject,)).parse(self.words))
        pairs = list(subject.words)
        with context.reading() as reading:
            if subject.fight:
                title, found = "the fight", _fight(reading)
            elif subject.action:
                title, found = f"action {subject.action}", _action(reading, subject.action)
            else:
                character = reading.character(pairs.pop(0) if pairs else "", reading.world())
                if subject.counter:
                    title, found = _counter(reading, character, subject.counter)
                else:
                    title, found = _item(character, subject.item) if subject.item else _character(reading, character)
        if not pairs or not all("=" in pair for pair in pairs):
            raise NotUnderstood("Say what to expect of {title}, as KEY=VALUE.", title=title)
        if unmet := {pair: mismatch for pair in pairs if (mismatch := _compare(pair, found))}:
            failures = [f"{title}: {each.message}" for each in unmet.values()]
            raise Unmet(failures, {pair: each.correction for pair, each in unmet.items()})
        return None


def _expect_refusal(context: Context, words: tuple[str, ...]) -> None:
    if not words:
        raise NotUnderstood("Say which command should be refused.")
    with context.store.database.rehearsing():
        try:
            run_line(context.but(), words)
        except StoreFailure:
            raise
        except Refusal:
            return
    raise Unmet([f"`{' '.join(words)}`: expected a refusal, found it accepted"], {})


def _character(reading: Reading, character: Character) -> tuple[str, Found]:
    sheet = character.sheet
    statuses = {status.name for status in character.statuses}
    aliases = {alias: sheet.stats.get(key.name) for key in reading.game.sheet_keys for alias in key.aliases}
    return character.name, {
        **sheet.facets(),
        **aliases,
        **{track: character.track(track) for track in sheet.vitality.tracks},
        **board.characters(reading, [character])[0].flat_figures(),
        "hits": character.hits,
        "temp": character.temp,
        "wounds": [wound.value for wound in character.wounds],
        "flaws": [flaw.name for flaw in sheet.flaws],
        "is": statuses,
        "not": statuses,
    }


def _counter(reading: Reading, character: Character, typed: str) -> tuple[str, Found]:
    counter = counters.named(reading.game, [character], typed)
    return f"{character.name}'s {counter.name}", {"left": counter.left, "max": counter.max, "per": counter.per}


def _item(character: Character, typed: str) -> tuple[str, Found]:
    place = names.find(
        typed, dict(enumerate(item.name for item in character.items)), phrase("{who} has no item", who=character)
    )
    item = character.items[place]
    found = {
        **item.values,
        "type": item.kind,
        "state": item.state,
        "durability": item.durability,
        "condition": item.condition,
    }
    return f"{character.name}'s {item.name}", found


def _action(reading: Reading, ref: str) -> Found:
    row = reading.standing(reading.action(ref))
    events = row.played.events if row else ()
    types = {type(event).__name__ for event in events}
    return {
        "status": row.take.status if row else "undone",
        "verdict": [each for own in outcome_of(row.played).verdicts.values() for each in own] if row else [],
        "damage": sum(event.amount for event in events if isinstance(event, DamageDealt)),
        "location": next((event.location for event in events if isinstance(event, Blow)), None),
        "has": types,
        "lacks": types,
    }


def _fight(reading: Reading) -> Found:
    fight = board.board(reading).fight
    return {key: getattr(fight, key, None) for key in ("phase", "round", "turn", "order", "next", "extra", "name")}


def _compare(pair: str, found: Found) -> _Mismatch | None:
    typed_key, _, expected = pair.partition("=")
    by_term = {names.term(key): key for key in found}
    if names.term(typed_key) not in by_term:
        message = 'There is no "{key}" to expect{hint}'
        raise Refusal("unknown-key", message, key=typed_key, hint=names.suggestion(typed_key, found))
    key = by_term[names.term(typed_key)]
    value = found[key]
    if isinstance(value, set):
        if not (listed := names.split([expected], value)):
            raise NotUnderstood("Say what to expect after {key}=.", key=typed_key)
        if key in ("has", "lacks"):
            known = {event.__name__: event.__name__ for event in EVENT_TYPES.values()}
            listed = [names.find(name, known, "There is no event type") for name in listed]
        held = {names.key(each) for each in value}
        wrong = [each for each in listed if (names.key(each) in held) == (key in _LACKING)]
        met = (not held or "none" in held) if key == "is" and names.key(expected) == "none" else not wrong
        text = ",".join(sorted(value)) or "none"
        right = [each for each in listed if each not in wrong]
        lists = {typed_key: right, _OPPOSITE[key]: wrong} if key in _OPPOSITE else {typed_key: sorted(value)}
        correction = " ".join(_pair(name, _as_list(each)) for name, each in lists.items() if each) or "is=none"
    else:
        text = ",".join(map(str, value)) if isinstance(value, list) else "" if value is None else str(value)
        text = text or "none"
        met = names.key(text).lstrip("+") == names.key(expected).lstrip("+")
        correction = _pair(typed_key, text)
    return None if met else _Mismatch(f"expected {key}={expected}, found {text}", correction)


def _as_list(listed: list[str]) -> str:
    """Without a comma after it, a status called `none` would be read as no status."""
    text = ",".join(listed)
    return f"{text}," if names.key(text) == "none" else text


def _pair(key: str, value: str) -> str:
    return f"{quoted(key)}={quoted(value)}"
