"""Completing a half-typed line: which command, option or value the cursor is in."""

from collections.abc import Iterable, Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from adapters.application.context import Context
from adapters.application.execute import execute
from adapters.application.lines import request_grammar, verb_named
from adapters.application.play.completion import Candidates, CompletionPoint
from adapters.application.play.table_state import moment_of
from adapters.application.request import REQUESTS
from adapters.documents.safety import safe
from adapters.language import words
from adapters.language.actions import action_grammar
from adapters.language.grammar import Grammar
from domain import names
from domain.engine.commands import commands_of
from domain.history.spelling import quoted
from domain.refusal import Refusal


class LineCompleter(Completer):
    def __init__(self, context: Context) -> None:
        self._context = context

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        word = _after_last(typed, " \t")
        partial = _after_last(word, ",")
        wanted = partial.replace('"', "")
        try:
            choices = list(self._choices(words.split(typed[: len(typed) - len(word)]), wanted))
        except Refusal:
            return
        for choice in dict.fromkeys(choices):
            if names.key(choice).startswith(names.key(wanted)):
                yield Completion(quoted(choice), -len(partial), display=safe(choice))

    def _choices(self, before: list[str], partial: str) -> Iterable[str]:
        if before in ([], ["help"]):
            return sorted([*self._action_verbs(), *REQUESTS, *(() if before else ("quit",))])
        verb, rest = verb_named(before[0]), before[1:]
        if verb == "odds":
            return self._choices(rest, partial) if rest else ["attack"]
        if verb == "insert" and rest[:1] == ["--before"] and len(rest) > 1:
            return self._choices(rest[2:], partial) if rest[2:] else sorted(self._action_verbs())
        if verb not in REQUESTS:
            return self._within(verb, [action_grammar(self._context.game, verb)], rest, partial)
        own = request_grammar(REQUESTS[verb])
        if verb not in ("amend", "dispute") or not rest:
            return self._within(verb, [own], rest, partial)
        moment = execute(self._context, moment_of(ref=rest[0]))
        amended = action_grammar(self._context.game, moment.action.verb, amending=True)
        whose = {name: value for name, value in moment.options.items() if isinstance(value, str)}
        return self._within(moment.action.verb, [amended, own], rest[1:], partial, whose)

    def _action_verbs(self) -> list[str]:
        try:
            return list(commands_of(self._context.game))
        except Refusal:
            return []

    def _within(
        self, verb: str, grammars: list[Grammar], rest: list[str], partial: str, named: dict[str, str] | None = None
    ) -> Iterable[str]:
        """The first grammar has the positional words. `named` are those that an amended action had."""
        flags = {flag: field for grammar in grammars for flag, field in grammar.flags.items()}
        if partial.startswith("-"):
            return [flag for flag, field in flags.items() if flag.startswith("--") and not field.option.follows]
        is_value = [False, *(word in flags and flags[word].shape != "flag" for word in rest)]
        given = [word for word, taken in zip(rest, is_value, strict=False) if not (taken or word in flags)]
        leading = grammars[0].leading
        if is_value[-1]:
            field = flags[rest[-1]]
        elif leading and (len(given) < len(leading) or leading[-1].shape != "one"):
            field = leading[min(len(given), len(leading) - 1)]
        else:
            return []
        named = (named or {}) | dict(zip((each.name for each in leading), given, strict=False))
        return execute(self._context, Candidates(slot=CompletionPoint(verb, field, named, given, partial))).candidates


def _after_last(typed: str, separators: str) -> str:
    """What follows the last separator that is not in quotes."""
    start, in_quotes = 0, False
    for place, letter in enumerate(typed):
        in_quotes ^= letter == '"'
        if letter in separators and not in_quotes:
            start = place + 1
    return typed[start:]
