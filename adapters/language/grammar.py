"""From words to a model's options, and to its help. Typer reads the options; the model's fields declare them."""

import inspect
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import pairwise
from typing import Annotated, Any

from pydantic import BaseModel

from domain import names
from domain.engine.options import Field, fields_of, positionals
from domain.refusal import NotUnderstood

Models = tuple[type[BaseModel], ...]

OPTION = re.compile(r"--[A-Za-z][\w-]*(?==|$)|-[A-Za-z]$")
_SHIELD = "\0"
"""Put before a word such as `-2` or `-1d4`, which no parser should then take for an option."""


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
        """The options given, by field name. With `passing_on`, unknown ones stay among the positional words."""
        prepared = _prepared(words, passing_on)
        used = frozenset(self.flags[flag].name for flag in _flags_in(prepared) if flag in self.flags)
        given, left = self._options(prepared, used) if used else ({}, prepared)
        if not passing_on and (unknown := next(_flags_in(left), None)):
            raise UnknownOption(self.verb, unknown, (flag for flag in self.flags if flag.startswith("--")))
        return given | self._positionals([word.removeprefix(_SHIELD) for word in left], prepared)

    def _options(self, words: list[str], used: frozenset[str]) -> tuple[dict[str, Any], list[str]]:
        """Typer is told only of the options `used`, since it spends time on each that it knows."""
        import typer

        try:
            context = _typer_command(self, used).make_context(self.verb, list(words))
        except typer.TyperException as error:
            problem = error.format_message().rstrip(".")
            raise NotUnderstood("{problem}; `{verb} --help` shows how.", problem=problem, verb=self.verb) from None
        given: dict[str, Any] = {}
        for field in self.options:
            value = context.params.get(f"_{field.name}")
            if isinstance(value, list | tuple) and value:
                given[field.name] = _shaped(field, [each.removeprefix(_SHIELD) for each in value])
            elif value is True or isinstance(value, str):
                given[field.name] = value if value is True else value.removeprefix(_SHIELD)
        return given, list(context.args)

    def _positionals(self, words: list[str], line: list[str]) -> dict[str, Any]:
        given: dict[str, Any] = {}
        for place, field in enumerate(self.leading[: len(words)]):
            takes_the_rest = field is self.leading[-1] and (field.shape != "one" or field.option.joined)
            taken = words[place:] if takes_the_rest else words[place : place + 1]
            given[field.name] = _shaped(field, taken)
            if takes_the_rest:
                return given
        if len(words) > len(self.leading):
            word = words[len(self.leading)]
            hint = self._part_of_an_option(word, line) or self._hint(words)
            raise NotUnderstood('`{verb}` did not expect "{word}"; {hint}.', verb=self.verb, word=word, hint=hint)
        return given

    def _part_of_an_option(self, word: str, line: list[str]) -> str | None:
        """A word too many may be the rest of an option's value, or an option that lacks its flag."""
        for flag, _, after in zip(line, line[1:], line[2:], strict=False):
            if after == word and flag in self.flags and self.flags[flag].shape != "flag":
                return f"{flag} takes one word, so write a list with commas, and put several words in double quotes"
        term = names.term(word)
        if f"--{term}" in self.flags:
            return f"as an option it is --{term}"
        for field in self.options:
            if term in (*field.choices, *field.option.examples):
                return f"as an option it is {field.title} {term}"
        return None

    def _hint(self, words: list[str]) -> str:
        """The likeliest other reason for a word too many."""
        if not self.leading:
            return (
                f"it takes only options, such as {names.listed(list(self.flags)[::-1][:3], 'or')}"
                if self.flags
                else "it takes nothing more"
            )
        people = [word for word, field in zip(words, self.leading, strict=False) if field.option.refers == "character"]
        extra = words[len(self.leading)].removeprefix("-").removeprefix("+")
        stems = [word for word in people if not word[-1:].isdigit()]
        numbered = [f"{word} {after}" for word, after in pairwise(words) if word in stems and after.isdigit()]
        if any(field.metavar == "N" for field in self.leading) and not extra[:1].isdigit():
            numbered = []  # The number is the amount.
        numeric = [field.title for field in self.options if field.numeric or field.name == "dice"]
        if extra.isdigit() and numeric and not numbered:
            return f"it takes {self._usage}, and any other number goes after its option: {names.listed(numeric, 'or')}"
        quoting = "a name of several words needs double quotes" + (f', as in "{numbered[0]}"' if numbered else "")
        is_group = any(field.shape == "many" and field.option.refers == "character" for field in self.leading)
        grouping = "a group is one word, like Ana,Bo or Guard*, and " * is_group
        return f"it takes {self._usage}, where {grouping}{quoting}"

    @property
    def _usage(self) -> str:
        usage = [f"{f.metavar}{'...' * (f.shape != 'one' and f is self.leading[-1])}" for f in self.leading]
        usage = [word if field.required else f"[{word}]" for word, field in zip(usage, self.leading, strict=True)]
        return " ".join([*usage, "[OPTIONS]"])

    def help(self, summary: str) -> str:
        import typer

        arguments = "\n".join(f"{field.metavar}: {field.option.help}" for field in self.leading)
        every = frozenset(field.name for field in self.options)
        command = _typer_command(self, every, f"{summary}\n\n\b\n{arguments}" if arguments else summary)
        command.options_metavar = self._usage
        return str(command.get_help(typer.Context(command, info_name=f"mulligan {self.verb}", max_content_width=110)))


@lru_cache(maxsize=1024)
def _typer_command(grammar: Grammar, options: frozenset[str], help_text: str = "") -> Any:
    """Every value comes back as text: the domain reads and checks it, however it arrived."""
    import typer

    def command() -> None: ...

    parameters = [_parameter(field) for field in grammar.options if field.name in options]
    command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    settings = {"allow_extra_args": True, "ignore_unknown_options": True}
    app.command(grammar.verb, help=help_text, context_settings=settings, add_help_option=False)(command)
    return typer.main.get_command(app)


def _parameter(field: Field) -> inspect.Parameter:
    import typer

    kind: Any = {"flag": bool, "one": str | None}.get(field.shape, list[str] | None)
    choices = f" One of {', '.join(field.choices)}." if field.choices and field.option.metavar else ""
    option = typer.Option(
        *field.flags,
        help=field.option.help + choices,
        metavar=None if field.shape == "flag" else field.metavar,
        hidden=bool(field.option.follows),
        show_default=False,
    )
    default = False if field.shape == "flag" else None
    return inspect.Parameter(
        f"_{field.name}", inspect.Parameter.KEYWORD_ONLY, default=default, annotation=Annotated[kind, option]
    )


def _prepared(words: Sequence[str], passing_on: bool) -> list[str]:
    """Options in their usual spelling, and everything else that begins with a dash shielded."""
    prepared, options_ended = [], False
    for word in words:
        if word == "--" and not options_ended:
            options_ended = True
            prepared += [_SHIELD + word] * passing_on
        elif not options_ended and (flag := OPTION.match(word)):
            prepared.append(names.term(flag[0]) + word[flag.end() :])
        else:
            prepared.append(_SHIELD + word if word.startswith("-") else word)
    return prepared


def _flags_in(words: Iterable[str]) -> Iterator[str]:
    return (word.partition("=")[0] for word in words if word.startswith("-"))


def _shaped(field: Field, texts: list[str]) -> Any:
    return _pairs(field, texts) if field.shape == "pairs" else texts if field.shape == "many" else " ".join(texts)


def _pairs(field: Field, texts: Sequence[str]) -> dict[str, str]:
    """A die's name may hold `=`, and so may a value's dice. A die given twice gets both lists of faces."""
    pairs: dict[str, str] = {}
    for text in texts:
        key, equals, value = text.partition("=") if field.option.positional else text.rpartition("=")
        if not (equals and key.strip()):
            hint = "write a value like hits=12, and a name of several words in double quotes"
            hint = hint if field.option.positional else f"that is what {field.title} takes"
            raise NotUnderstood(
                'Expected {shape}, and found "{text}"; {hint}.', shape=field.metavar, text=text, hint=hint
            )
        pairs[key] = f"{pairs[key]},{value}" if key in pairs and field.name == "die" else value
    return pairs
