"""Everything that programs and stored data rely on, as sets of one-line facts. A release may only add to them."""

import inspect
import json
import re
from importlib import import_module
from pathlib import Path
from typing import get_args, get_type_hints

import mulligan.sdk
from adapters.application.lines import SHORT_FORMS, request_grammar
from adapters.application.request import REQUESTS, Request
from adapters.games.registry import game_called
from adapters.language.actions import action_grammar
from adapters.language.words import GLOBAL_OPTIONS
from adapters.store.store import scratch_store
from domain.aggregates.event import EVENT_TYPES
from domain.aggregates.streams import blank
from domain.engine.commands import commands_of
from domain.games import GAMES, ON_DEMAND
from domain.history.journal import Journal
from projections.sql_views import VIEWS
from projections.views import View
from tests.support.refusal_codes import refusal_codes

ROOT = Path(__file__).parents[2]
BUILT_IN = {name: game_called(name) for name in GAMES | ON_DEMAND}
_PROSE = ("description", "summary", "title", "examples", "tags", "info")


def _grammar(title, grammar):
    yield f"{title} requires: {' '.join(f.name for f in grammar.leading + grammar.options if f.required)}".rstrip()
    for place, field in enumerate(grammar.leading, start=1):
        yield f"{title} word {place}: {field.name} ({field.shape})"
    for flag, field in grammar.flags.items():
        yield f"{title} {flag}: {field.name} ({field.shape})"
    for field in grammar.leading + grammar.options:
        yield from (f"{title} {field.name} may be {choice}" for choice in field.choices)


def commands():
    yield from (f"any {flag}" for flag in GLOBAL_OPTIONS)
    yield from (f"{short} is {verb}" for short, verb in SHORT_FORMS.items())
    for name, verb in REQUESTS.items():
        yield from _grammar(name, request_grammar(verb))
    for game in BUILT_IN.values():
        for verb in commands_of(game):
            yield from _grammar(f"{game.name} {verb}", action_grammar(game, verb))
        kinds = {"sheet": game.sheet_keys, "setting": game.all_settings} | dict(game.item_keys)
        for kind, key in ((kind, key) for kind, keys in kinds.items() for key in keys):
            yield from (f"{game.name} {kind} key {name}, by default {key.default}" for name in (key.name, *key.aliases))
            yield from (f"{game.name} {kind} key {key.name} may be {choice}" for choice in key.choices)


def _type(annotation):
    return re.sub(r"<class '|'>|\b(?:\w+\.)+", "", str(annotation))


def _fields(models, with_defaults):
    """Of these models, and of every one that they hold."""
    for model in models:
        for name, schema in ({model.__name__: (whole := model.model_json_schema())} | whole.get("$defs", {})).items():
            name = getattr(model, "topic", name) if name == model.__name__ else name
            for field, spec in schema.get("properties", {}).items():
                yield from (
                    f"{name}.{field}{fact}" for fact in _flattened(spec) if with_defaults or "default" not in fact
                )
            if "prefixItems" in schema:
                yield f"{name}: {', '.join(each['title'] for each in schema['prefixItems'] if 'title' in each)}"
            if with_defaults and "properties" in schema:
                yield f"{name} requires: {' '.join(schema.get('required', ()))}".rstrip()


def stored():
    """Whatever is left out for being at its default depends on that default for ever."""
    states = [Journal, *(type(blank(stream)) for stream in ("c1", "cast", "fight", "settings", "exchanges", "scar:1"))]
    yield from _fields([each for each in EVENT_TYPES.values() if each.__module__.startswith("domain.")] + states, True)
    for game in BUILT_IN.values():
        for verb, model in commands_of(game).items():
            for name, field in model.model_fields.items():
                kind = _type(field.annotation).partition("[")[0]
                # Python 3.14 writes an optional choice otherwise.
                kind = "Optional" if kind == "Literal" and type(None) in get_args(field.annotation) else kind
                # A number that may now be dice, or a name that may now be a group, is stored as it was.
                for each in (kind, {"int | str": "int", "str | tuple": "str"}.get(kind, kind)):
                    yield f"{game.name} {verb}.{name}: {each} = {field.default}"


def _descendants(model):
    """Less any that a test declares."""
    children = (child for child in model.__subclasses__() if not child.__module__.startswith("test"))
    return [each for child in children for each in (child, *_descendants(child))]


def _for_front_ends_alone():
    """The views that only requests without a verb give. Any that a route gives is kept by the routes' facts."""
    given = {kind: get_type_hints(kind.handle)["return"] for kind in _descendants(Request)}
    typed = {view for kind, view in given.items() if kind.verb}
    return {view for view in given.values() if view.__module__.startswith("adapters.application.requests")} - typed


def answers():
    for folder in ("projections", "adapters/application", "adapters/language", "adapters/files"):
        for path in (ROOT / folder).rglob("[a-z]*.py"):
            import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
    views = {each for each in _descendants(View) if not each.__module__.startswith("adapters.web")}
    yield from _fields(views - _for_front_ends_alone(), False)
    with scratch_store() as store, store.database.reading() as connection:
        for view in VIEWS:
            yield from (f"SQL {view}.{name}" for name in connection.exec_driver_sql(f"SELECT * FROM {view}").keys())  # noqa: SIM118


def _signature(title, function):
    parameters = inspect.signature(function).parameters.values()
    required = (each.name for each in parameters if each.default is each.empty and each.kind != each.VAR_KEYWORD)
    yield f"{title} requires: {' '.join(required)}"
    for place, parameter in enumerate(parameters):
        position = "" if parameter.kind >= parameter.KEYWORD_ONLY else f" at {place}"
        yield f"{title} takes {parameter.replace(annotation=parameter.empty)}{position}"


def python_api():
    for name in mulligan.__all__:
        yield name
        public = getattr(mulligan, name)
        if inspect.isfunction(public):
            yield from _signature(name, public)
        elif public.__module__.startswith("mulligan."):
            for attribute, member in vars(public).items():
                if not attribute.startswith("_"):
                    yield f"{name}.{attribute}"
                    yield from _signature(f"{name}.{attribute}", member) if inspect.isfunction(member) else ()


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


def openapi_facts(description):
    """A body's field may come to take more kinds of value. What a caller must send is one fact for each route."""
    schemas = description["components"]["schemas"]
    bodies = tuple(
        f" components schemas {name} "
        for name, each in schemas.items()
        if "additionalProperties" in each and not each["additionalProperties"]
    )
    for fact in _flattened(description):
        if parameter := re.match(r"(.* parameters \S+ schema)(.*)", fact):
            yield parameter[1] + parameter[2].removeprefix(" items")
        elif not fact.startswith(bodies):
            yield fact
        elif " required: " not in fact:
            yield fact.replace(" anyOf", "")
    for path, methods in description["paths"].items():
        for method, operation in methods.items():
            needed = [each["name"] for each in operation.get("parameters", ()) if each.get("required")]
            for name in re.findall(r"schemas/([\w-]+)", str(operation.get("requestBody"))):
                needed += schemas[name].get("required", ())
            yield f"{method} {path} requires: {' '.join(needed)}".rstrip()


def lost(released, now):
    """The released facts that no longer hold. To require less, or to take many or any text, is no break."""
    required = {subject: set(names.split()) for subject, _, names in (fact.partition(" requires:") for fact in now)}

    def holds(fact):
        parameter, in_a_url, _ = fact.partition(" schema ")
        if fact.replace("(one)", "(many)") in now or (
            in_a_url and " parameters " in fact and f"{parameter} schema type: string" in now
        ):
            return True
        subject, is_a_requirement, names = fact.partition(" requires:")
        return bool(is_a_requirement) and subject in required and required[subject] <= set(names.split())

    return sorted(fact for fact in set(released) - set(now) if not holds(fact))


def openapi():
    from adapters.web.app import create_app

    with scratch_store() as store:
        return create_app(store, "a-token-that-nobody-will-use").openapi()


def sdk():
    """Each name, what a game can call or override on it, and the same for the modules among them."""
    for name in mulligan.sdk.__all__:
        public = getattr(mulligan.sdk, name)
        inner = {f"{name}.{each}": getattr(public, each) for each in public.__all__} if inspect.ismodule(public) else {}
        for title, member in {name: public, **inner}.items():
            yield title
            if inspect.isfunction(member):
                yield from _signature(title, member)
            elif inspect.isclass(member) and member.__module__.startswith("domain."):
                yield from _members(title, member)


def _members(title, kind):
    for base in (each for each in kind.__mro__ if each.__module__.startswith("domain.")):
        for name in {*vars(base), *inspect.get_annotations(base)}:
            if not name.startswith(("_", "model_")):
                yield f"{title}.{name}"
                if inspect.isfunction(member := inspect.getattr_static(kind, name, None)):
                    yield from _signature(f"{title}.{name}", member)


SURFACES = {"sdk": sdk, "commands": commands, "stored": stored, "answers": answers, "python-api": python_api}
SURFACES |= {"routes": lambda: openapi_facts(openapi()), "refusal-codes": refusal_codes}
FROZEN = ROOT / "tests/compatibility"
NEXT = FROZEN / "next"


def released(name):
    """A surface's facts in every release. The first's are at the top, its routes as their whole description."""
    files = (file for file in FROZEN.rglob(f"{name}.txt") if file.parent != NEXT)
    first = openapi_facts(json.loads((FROZEN / "openapi.json").read_text())) if name == "routes" else ()
    return {*first, *(fact for file in files for fact in file.read_text().splitlines())}
