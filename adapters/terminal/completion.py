"""Completing a half-typed line: commands, options, names, abilities and items."""

from collections.abc import Iterable, Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from adapters.language import words
from adapters.language.grammar import Grammar, grammar_of
from adapters.language.session import Session, action_grammar, verb_named
from adapters.language.verbs import VERBS
from adapters.terminal.style import safe
from domain import names
from domain.character.state import Character
from domain.commands import commands_of
from domain.history.spelling import quoted
from domain.play.options import Field
from domain.refusal import Refusal
from projections.tables import takes


class LineCompleter(Completer):
    def __init__(self, session: Session) -> None:
        self._session = session

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        partial = _after_last(typed, " \t,")
        try:
            choices = list(self._choices(words.split(typed[: len(typed) - len(_after_last(typed, " \t"))]), partial))
        except Refusal:
            return
        for choice in dict.fromkeys(choices):
            if names.key(choice).startswith(names.key(partial.replace('"', ""))):
                yield Completion(quoted(choice), -len(partial), display=safe(choice))

    def _choices(self, before: list[str], partial: str) -> Iterable[str]:
        if not before:
            return sorted([*self._action_verbs(), *VERBS, "help", "quit"])
        verb, rest = verb_named(before[0]), before[1:]
        if verb == "odds":
            return self._choices(rest, partial) if rest else ["attack"]
        grammar = self._grammar(verb, rest)
        if partial.startswith("-"):
            return [flag for flag, field in grammar.flags.items() if flag.startswith("--") and not field.option.follows]
        given = _positional_words(grammar, rest)
        field = grammar.flags.get(rest[-1]) if rest else None
        if field is None or field.shape == "flag":
            field = grammar.leading[min(len(given), len(grammar.leading) - 1)] if grammar.leading else None
        return (
            self._values(verb, field, dict(zip((f.name for f in grammar.leading), given, strict=False)))
            if field
            else []
        )

    def _action_verbs(self) -> list[str]:
        try:
            return list(commands_of(self._session.campaign.game))
        except Refusal:
            return []

    def _grammar(self, verb: str, rest: list[str]) -> Grammar:
        if verb == "amend" and rest:
            with self._session.campaign.reading() as reading:
                return action_grammar(reading.game, reading.in_story(rest[0]).take.intent.verb, amending=True)
        if verb in VERBS:
            return grammar_of(verb, (VERBS[verb].request(),))
        return action_grammar(self._session.campaign.game, verb)

    def _values(self, verb: str, field: Field, named: dict[str, str]) -> Iterable[str]:
        if field.choices:
            return field.choices
        with self._session.campaign.reading() as reading:
            game, cast = reading.game, reading.cast(reading.world())
            if field.metavar == "REF":
                return [
                    *reading.connection.scalars(reading.takes(takes.c.label_key).where(takes.c.label_key.is_not(None))),
                    "last",
                ]
        if field.name == "die":
            return [f"{die}=" for die in commands_of(game)[verb].dice] if verb in commands_of(game) else []
        if field.name == "values":
            keys = {
                "rule": game.all_settings,
                "equip": [key for each in game.item_keys.values() for key in each],
            }
            kinds = [f"type={kind}" for kind in game.item_keys] * (verb == "equip")
            return [*kinds, *(f"{key.name}=" for key in keys.get(verb, game.sheet_keys))]
        if field.option.refers == "character" or (field.metavar == "NAME" and verb in VERBS):
            return [character.name for character in cast]
        owner = named.get(field.option.of) or named.get("target", "")
        owners = names.matches(owner, dict(enumerate(character.name for character in cast))) or range(len(cast))
        return [
            *field.option.keywords,
            *(name for place in owners for name in _belongings(cast[place], field)),
        ]


def _after_last(typed: str, separators: str) -> str:
    """What follows the last separator that is not in quotes."""
    start, in_quotes = 0, False
    for place, letter in enumerate(typed):
        in_quotes ^= letter == '"'
        if letter in separators and not in_quotes:
            start = place + 1
    return typed[start:]


def _positional_words(grammar: Grammar, rest: list[str]) -> list[str]:
    takes_value = [word in grammar.flags and grammar.flags[word].shape != "flag" for word in rest]
    return [
        word
        for word, is_value in zip(rest, [False, *takes_value], strict=False)
        if not (is_value or word in grammar.flags)
    ]


def _belongings(character: Character, field: Field) -> list[str]:
    sheet = character.sheet
    if field.option.refers == "item" or field.name == "weapon":
        return [item.name for item in character.items]
    if field.option.refers in ("ability", "hindrance") or field.metavar == "A,B":
        flaws = sheet.flaws if field.option.refers == "hindrance" else ()
        return [each.name for each in flaws + sheet.abilities + sheet.temporary]
    return list(sheet.skills) if field.name == "skill" else []
