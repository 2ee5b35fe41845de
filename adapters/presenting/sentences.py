"""An action as the table would say it: "Ilse attacks Thug 1", for `attack Ilse "Thug 1"`.

The commands that every game shares have a phrasing here. A game's own are phrased from the fields that they declare.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from adapters.language import words
from adapters.language.actions import action_grammar
from adapters.presenting.options import field_name, label
from domain import names
from domain.engine.game import Game
from domain.engine.options import OptionField
from domain.refusal import Refusal
from domain.values import as_list

_PHRASINGS = {
    "add": "{name} enters the story",
    "attack": "{actor} attacks[ {target}][ with {weapon}]",
    "capture": "{target} <is|are> taken prisoner",
    "check": "{actor} makes a check[ of {skill}]",
    "counter": "{target} <gets|get> a counter[ for {counter}]",
    "counter remove": "{target} <loses|lose> the counter for {counter}",
    "damage": "{target} <takes|take> {amount} damage[ from {cause}]",
    "delay": "{actor} holds their turn[ until after {after}]",
    "end": "The fight ends",
    "equip": "{target} <is|are> equipped[ with {item}]",
    "flaw": "{target} gains the flaw {flaw}",
    "give": "{actor} gives {item} to {target}",
    "heal": "{target} <is|are> healed[ for {amount}][ by {by}]",
    "join": "{target} <joins|join> the fight",
    "loot": "{actor} loots {target}[ of {items}]",
    "next": "The turn passes[ to {to}]",
    "regain": "{target} <regains|regain>[ {amount}][ {counter}]",
    "remove": "{target} <leaves|leave> the story",
    "respond": "{actor} responds[ to #{to}]",
    "rest": "Rest[ for {target}]",
    "roll": "A roll of {expression}[ by {actor}]",
    "rule": "The settings change",
    "set": "The <sheet|sheets> of {target} <changes|change>",
    "spare": "{target} is spared",
    "spend": "{target} <spends|spend>[ {amount}][ {counter}]",
    "start": "A fight begins[: {name}][, with {target}]",
    "status": "{target} <is|are> {status}",
    "status remove": "{target} <is|are> no longer {status}",
    "temp": "{target} <gains|gain> {amount} temporary points",
    "temp remove": "{target} <loses|lose> their temporary points",
}
"""`[…]` is left out unless its field was given, and `<…|…>` agrees with the first people named."""
_PIECE = re.compile(r"\[([^{\]]*)\{(\w+)\}\]|\{(\w+)\}|<(\w+)\|(\w+)>")
_SEVERAL = re.compile(r",\S|\d-\d+$")
_AT_LEVEL = r" at level \1"
_ROLLS = ("die", "total")
_DETAILS = {
    "because": "because of #{}",
    "wait": "waits for a response",
    "anyway": "by the GM's ruling",
    "count": "{} of them",
    "side": "on the side of the {}",
}


class Sentence(NamedTuple):
    """`details` are the options that the `text` leaves out, such as "modifier +2". As a string it has both."""

    text: str
    details: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.text} ({'; '.join(self.details)})" if self.details else self.text


@lru_cache(maxsize=2048)
def sentence(game: Game, command: str) -> Sentence:
    """Turns a view's `command` into a sentence. A command that the game cannot parse is left as it is."""
    try:
        verb, *rest = words.split(command)
        grammar = action_grammar(game, verb)
        given = grammar.parse(rest)
    except Refusal:
        return Sentence(command)
    fields = {field.name: field for field in (*grammar.leading, *grammar.options)}
    removing = f"{verb} remove" in _PHRASINGS and given.pop("remove", False)
    phrasing = _PHRASINGS.get(f"{verb} remove" if removing else verb)
    if phrasing is None or not given.keys() >= {found[3] for found in _PIECE.finditer(phrasing) if found[3]}:
        phrasing = _declared(verb, [field for field in grammar.leading if field.name in given])
    named = [name for found in _PIECE.finditer(phrasing) if (name := found[2] or found[3]) in given]
    people = (fields[name] for name in named if fields[name].option.refers == "character")
    several = next((bool(_SEVERAL.search(",".join(as_list(given[field.name])))) for field in people), False)

    def filled(found: re.Match[str]) -> str:
        lead, optional, required, one, many = found.groups()
        if one:
            return str(many if several else one)
        return (lead or "") + _listed(given[name]) if (name := optional or required) in given else ""

    details = (each for name in given if name not in (*named, "secret") for each in _details(name, given[name]))
    return Sentence(_PIECE.sub(filled, phrasing), tuple(details))


def _declared(verb: str, leading: list[OptionField]) -> str:
    """A phrasing from a command's fields: actor, verb, thing and target, as in "Mira casts Bless on Ana"."""
    others = [field for field in leading if field.name != "actor" and field.shape != "pairs" and not field.choices]
    others.sort(key=lambda field: field.option.refers == "character")
    objects = " on ".join(f"{{{field.name}}}" for field in others[:2])
    verb, *particles = re.split("[-_]", verb)
    does = re.sub(r"(?<=[^aeiou])y$", "ie", verb) + ("es" if re.search("([sxzo]|[cs]h)$", verb) else "s")
    has_actor = any(field.name == "actor" for field in leading)
    return " ".join([f"{{actor}} <{does}|{verb}>" if has_actor else verb.capitalize(), *particles, objects]).strip()


def _listed(value: Any) -> str:
    if isinstance(value, list):
        return names.listed(each for text in value for each in re.split(r",(?=\S)", text))
    return str(value)


def _details(name: str, value: Any) -> Iterator[str]:
    called = label(name) if label(name).isupper() else label(name).lower()
    if name in _DETAILS:
        yield _DETAILS[name].format(value)
    elif name == "unset":
        yield f"no {label(field_name(f'--{value}')).lower()}"
    elif name == "react" and isinstance(value, dict):
        for who, features in value.items():
            yield f"{who} answers with {re.sub('@([0-9])', _AT_LEVEL, _listed([features]))}"
    elif isinstance(value, dict):
        kind = f" {name}" if name in _ROLLS else ""
        yield from (f"{key.replace('-', ' ')}{kind} {each}" for key, each in value.items())
    elif name.endswith("mod") and str(value).isdigit():
        yield f"{called} +{value}"
    else:
        yield called if value is True else f"{called} {_listed(value)}"


def proposal(line: str) -> str:
    """What a dispute asks for: "attack die 13", for `amend 4 --die attack=13`."""
    how, _, *rest = words.split(line)
    asked: list[tuple[str, list[str]]] = [("values", [])]
    for word in rest:
        if word.startswith("--"):
            asked.append((field_name(word), []))
        else:
            asked[-1][1].append(word)
    said = (
        _details(name, dict(each.rpartition("=")[::2] for each in values))
        if name in (*_ROLLS, "values")
        else _details(name, " ".join(values) or True)
        for name, values in asked
    )
    return "it should not have happened" if how == "strike" else "; ".join(each for some in said for each in some)
