"""What a refusal, a warning or a conflict has to say, as data: a code and its values.

A notice becomes a sentence only when someone reads it, and in their terms. Logic looks at its `code`, and secrecy at
the `people` and `actions` that it is about. Nothing looks at its words.
"""

import re
from collections.abc import Callable
from typing import NamedTuple, Protocol, runtime_checkable

from domain.values import Value

OptionNamer = Callable[[str], str]
"""Gives a reader's own name for an option, such as --keep-later, or for a command in backticks that has one."""
_PLACEHOLDER = re.compile(r"\{(\w+)(:,)?\}")
_COMMAND_OR_FLAG = re.compile(r"`[^`]*`|--[a-z]+(?:-[a-z]+)*")


class Mention(NamedTuple):
    """A value that stands for characters or actions, with their ids and numbers."""

    text: str
    people: tuple[str, ...] = ()
    actions: tuple[int, ...] = ()


@runtime_checkable
class Mentionable(Protocol):
    @property
    def mention(self) -> Mention: ...


class Notice(Value):
    """`template` is a constant in the code: `{name}` stands for a value, and `--flag` for an option.

    It travels with the values so that a record can be read without the game that wrote it. People's own text is
    only ever a value, and so is never taken for either. `untyped` takes the template's place for a reader who types no
    commands, and has an `OptionNamer` of their own.
    """

    code: str = ""
    template: str
    untyped: str | None = None
    values: dict[str, "int | str | Notice"] = {}
    people: tuple[str, ...] = ()
    actions: tuple[int, ...] = ()

    def worded(self, option: OptionNamer = str) -> str:
        def filled(found: re.Match[str]) -> str:
            value = self.values.get(found[1], found[0])
            if isinstance(value, Notice):
                return value.worded(option)
            return f"{value:,}" if found[2] and isinstance(value, int) else str(value)

        template = self.template if option is str or self.untyped is None else self.untyped
        template = _COMMAND_OR_FLAG.sub(lambda found: option(found[0]), template)
        return _PLACEHOLDER.sub(filled, template)


Fact = int | str | Notice | Mention | Mentionable
"""A value of a notice. A character is given as themselves, an action by `action_number`, and a phrase that has
options or people of its own as a notice.
"""


def notice(code: str, template: str, /, **facts: Fact) -> Notice:
    values: dict[str, int | str | Notice] = {}
    people: tuple[str, ...] = ()
    actions: tuple[int, ...] = ()
    for name, fact in facts.items():
        if isinstance(fact, int | str):
            values[name] = fact
            continue
        about = fact if isinstance(fact, Notice | Mention) else fact.mention
        values[name] = about if isinstance(about, Notice) else about.text
        people, actions = people + about.people, actions + about.actions
    return Notice(code=code, template=template, values=values, people=people, actions=actions)


def phrase(template: str, /, **facts: Fact) -> Notice:
    """A part of a notice."""
    return notice("", template, **facts)


def action_number(action: int) -> Mention:
    return Mention(f"#{action}", actions=(action,))
