"""Parsing a command's words into options, and writing its help. Both use a click command made from its fields."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel

from domain import names
from domain.engine.options import OptionField, fields_of, positionals
from domain.refusal import NotUnderstood

if TYPE_CHECKING:
    import click

Models = tuple[type[BaseModel], ...]

OPTION = re.compile(r"--[A-Za-z][\w-]*(?==|$)|-[A-Za-z]$")
_SHIELD = "\0"
"""Put before a word such as `-2` or `-1d4`, which click would otherwise read as a cluster of short options."""
_JOINED_WHEN_REPEATED = ("die", "total", "react")
"""Options whose NAME=VALUE takes a list between commas. Giving one NAME twice adds to its list."""


class UnknownOption(NotUnderstood):
    def __init__(self, verb: str, flag: str, known: Iterable[str]) -> None:
        super().__init__(
            "`{verb}` has no option {flag}{hint}", verb=verb, flag=flag, hint=names.suggestion(flag, known)
        )
        self.flag = flag


@cache
def grammar_of(verb: str, models: Models, amending: bool = False) -> "Grammar":
    return Grammar(verb, models, amending)


class Grammar:
    """One command's options and positional words: it parses them, and writes their help.

    When `amending`, everything is optional, and what is usually positional is given as `--target NAME`.
    """

    def __init__(self, verb: str, models: Models, amending: bool) -> None:
        self.verb = verb
        self.leading = [field for model in models for field in positionals(model)]
        self.options = [field for model in models for field in fields_of(model).values() if not field.option.positional]
        if amending:
            taken = {flag for field in self.options for flag in field.flags}
            named = [field for field in self.leading if field.shape != "pairs" and field.flags[0] not in taken]
            self.options += [replace(field, option=replace(field.option, positional=False)) for field in named]
            self.leading = [field for field in self.leading if field.shape == "pairs"]
        self.flags = {flag: field for field in self.options for flag in field.flags}

    def parse(self, words: Sequence[str], passing_on: bool = False) -> dict[str, Any]:
        """The options given, by field name. With `passing_on`, unknown ones stay among the positional words.

        Every value comes back as text: the domain reads and checks it, however it arrived.
        """
        if not words:
            return {}
        import click

        line = _prepared(words, passing_on)
        command = _command(self, frozenset(word.partition("=")[0] for word in line if word.startswith("-")))
        try:
            context = command.make_context(self.verb, list(line), ignore_unknown_options=passing_on)
        except click.NoSuchOption as unknown:
            raise UnknownOption(self.verb, unknown.option_name, (flag for flag in self.flags if flag[2:])) from None
        except click.UsageError as error:
            problem = error.format_message().rstrip(".")
            raise NotUnderstood("{problem}; `{verb} --help` shows how.", problem=problem, verb=self.verb) from None
        if context.args:
            word = context.args[0].removeprefix(_SHIELD)
            hint = self._hint_for_stray(word)
            raise NotUnderstood('`{verb}` did not expect "{word}"; {hint}.', verb=self.verb, word=word, hint=hint)
        values = ((field, context.params.get(field.name.lower())) for field in (*self.options, *self.leading))
        return {field.name: _shaped(field, value) for field, value in values if value not in (None, False, ())}

    def _hint_for_stray(self, word: str) -> str:
        term = names.term(word)
        if f"--{term}" in self.flags:
            return f"as an option it is --{term}"
        for field in self.options:
            if term in (*field.choices, *field.option.examples):
                return f"as an option it is {field.title} {term}"
        return (
            f'it takes {self.usage}. Put a name of several words in double quotes, as in "Goblin 2", '
            "a list between commas with no spaces, and any other value after its option"
        )

    @property
    def usage(self) -> str:
        return " ".join([*(_placeholder(field, field is self.leading[-1]) for field in self.leading), "[OPTIONS]"])

    def help(self, summary: str) -> str:
        import click

        command = click.Command(self.verb, params=_parameters(self, self.options), help=summary, add_help_option=False)
        context = click.Context(command, max_content_width=110)
        page = context.make_formatter()
        page.write_usage(f"mulligan {self.verb}", self.usage)
        command.format_help_text(context, page)
        command.format_arguments(context, page)
        command.format_options(context, page)
        return page.getvalue().rstrip("\n")


@lru_cache(maxsize=1024)
def _command(grammar: Grammar, flags: frozenset[str]) -> "click.Command":
    """A command with only the options that a line uses, since click spends time on every option that it knows."""
    import click

    used = [field for field in grammar.options if not flags.isdisjoint(field.flags)]
    settings = {"allow_extra_args": True}
    return click.Command(grammar.verb, settings, params=_parameters(grammar, used), add_help_option=False)


def _parameters(grammar: Grammar, options: Iterable[OptionField]) -> "list[click.Parameter]":
    """Nothing is required here, because a program may give the rest of the options by name."""
    import click

    parameters: list[click.Parameter] = []
    for field in grammar.leading:
        takes_the_rest = field is grammar.leading[-1] and (field.shape != "one" or field.option.joined)
        count = -1 if takes_the_rest else 1
        parameters.append(click.Argument([field.name], False, field.option.help, nargs=count, metavar=field.metavar))
    for field in options:
        choices = f" One of {', '.join(field.choices)}." if field.choices and field.option.metavar else ""
        parameters.append(
            click.Option(
                [field.name.lower(), *field.flags],
                is_flag=field.shape == "flag" or None,
                multiple=field.shape in ("many", "pairs"),
                metavar=field.metavar,
                help=field.option.help + choices,
                hidden=bool(field.option.follows),
            )
        )
    return parameters


def _placeholder(field: OptionField, is_last: bool) -> str:
    word = f"{field.metavar}..." if is_last and field.shape != "one" else field.metavar
    return word if field.required else f"[{word}]"


def _prepared(words: Sequence[str], passing_on: bool) -> list[str]:
    """The words as click is to read them: each option in its usual spelling, and `_SHIELD` before any other dash."""
    prepared, options_ended = [], False
    for word in words:
        if word == "--" and not options_ended:
            options_ended = True
            if passing_on:
                prepared.append(_SHIELD + word)
        elif not options_ended and (flag := OPTION.match(word)):
            prepared.append(names.term(flag[0]) + word[flag.end() :])
        else:
            prepared.append(_SHIELD + word if word.startswith("-") else word)
    return prepared


def _shaped(field: OptionField, value: Any) -> Any:
    if field.shape == "flag":
        return value
    texts = [text.removeprefix(_SHIELD) for text in ([value] if isinstance(value, str) else value)]
    return _pairs(field, texts) if field.shape == "pairs" else texts if field.shape == "many" else " ".join(texts)


def _pairs(field: OptionField, texts: Sequence[str]) -> dict[str, str]:
    """Splits KEY=VALUE at the first `=`, since dice may have `>=`, and an option's NAME=VALUE at the last."""
    pairs: dict[str, str] = {}
    for text in texts:
        key, equals, value = text.partition("=") if field.option.positional else text.rpartition("=")
        if not (equals and key.strip()):
            hint = "write a value like hits=12, and a name of several words in double quotes"
            hint = hint if field.option.positional else f"that is what {field.title} takes"
            raise NotUnderstood(
                'Expected {shape}, and found "{text}"; {hint}.', shape=field.metavar, text=text, hint=hint
            )
        pairs[key] = f"{pairs[key]},{value}" if key in pairs and field.name in _JOINED_WHEN_REPEATED else value
    return pairs
