"""The shape of everything that is stored, as one-line facts. A release may only add to them."""

import re
from pathlib import Path
from typing import get_args

from adapters.games.registry import game_called
from domain.aggregates.event import EVENT_TYPES
from domain.aggregates.streams import blank
from domain.engine.commands import commands_of
from domain.games import GAMES
from domain.history.journal import Journal

BUILT_IN = {name: game_called(name) for name in GAMES}
FROZEN = Path(__file__).parents[1] / "compatibility"
_UPCAST = ("Take.warnings ", "Take.reason ")
"""Fields that adapters/store/upcasting.py turns into others."""
_RELEASED_AS = {"RequestKey": "Request"}
"""Classes that have been renamed. Their names are in `stored.txt`, and in no store."""
_PROSE = ("description", "summary", "title", "examples", "tags", "info")


def _type(annotation):
    return re.sub(r"<class '|'>|\b(?:\w+\.)+", "", str(annotation))


def _flattened(value, path=""):
    if isinstance(value, dict) and value and not path.endswith("default"):
        for key, each in value.items():
            if key not in _PROSE or path.endswith("properties"):
                yield from _flattened(each, f"{path} {key}")
    elif isinstance(value, list) and value and not path.endswith("default"):
        for each in value:
            yield from _flattened(each, f"{path} {each['name']}" if isinstance(each, dict) and "name" in each else path)
    else:
        yield f"{path}: {value}"


def _fields(models):
    """Of these models, and of every one that they hold."""
    for model in models:
        for name, schema in ({model.__name__: (whole := model.model_json_schema())} | whole.get("$defs", {})).items():
            name = getattr(model, "topic", name) if name == model.__name__ else name
            for field, spec in schema.get("properties", {}).items():
                yield from (f"{name}.{field}{fact}" for fact in _flattened(spec))
            if "prefixItems" in schema:
                # A tuple may grow by items that have defaults.
                for length in range(schema["minItems"], len(schema["prefixItems"]) + 1):
                    titles = (each["title"] for each in schema["prefixItems"][:length] if "title" in each)
                    yield f"{name}: {', '.join(titles)}"
            if "properties" in schema:
                yield f"{name} requires: {' '.join(schema.get('required', ()))}".rstrip()


def stored():
    """Whatever is left out for being at its default depends on that default for ever."""
    states = [Journal, *(type(blank(stream)) for stream in ("c1", "cast", "fight", "settings", "exchanges", "scar:1"))]
    yield from _fields([each for each in EVENT_TYPES.values() if each.__module__.startswith("domain.")] + states)
    for game in BUILT_IN.values():
        for verb, model in commands_of(game).items():
            for name, field in model.model_fields.items():
                kind = _type(field.annotation).partition("[")[0]
                # Python 3.14 writes an optional choice otherwise.
                kind = "Optional" if kind == "Literal" and type(None) in get_args(field.annotation) else kind
                # A number that may now be dice, or a name that may now be a group, is stored as it was.
                for each in (kind, {"int | str": "int", "str | tuple": "str"}.get(kind, kind)):
                    yield f"{game.name} {verb}.{name}: {each} = {field.default}"


def released():
    return set((FROZEN / "stored.txt").read_text().splitlines())


def lost():
    """The released facts that no longer hold. To require less is no break."""
    now = set(stored())
    now |= {re.sub(r"\w+", lambda word: _RELEASED_AS.get(word[0], word[0]), fact) for fact in now}
    required = {subject: set(names.split()) for subject, _, names in (fact.partition(" requires:") for fact in now)}

    def requires_less(fact):
        subject, is_a_requirement, names = fact.partition(" requires:")
        return bool(is_a_requirement) and subject in required and required[subject] <= set(names.split())

    return sorted(fact for fact in released() - now if not (requires_less(fact) or fact.startswith(_UPCAST)))
