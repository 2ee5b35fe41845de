"""JSON, YAML and TOML as the same nested data, with text at every leaf."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from typing import TypeAlias

from domain import limits
from domain.refusal import Refusal

Tree: TypeAlias = "str | list[Tree] | dict[str, Tree]"

_DOTTED_KEY = re.compile(rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){{{limits.NESTING}}}""")
_SPACE = re.compile(r"\s*")


def parse(text: str, format: str, file: str) -> Tree:
    """Several documents in one file, as in JSON Lines, are a list."""
    parser, most = _PARSERS[format]
    limits.check_length(f"a roster in {format}", len(text), most)
    try:
        documents = list(parser(text))
    except RecursionError:
        raise too_deep() from None
    except ValueError as error:
        message = "{file} is not valid {format}: {cause}."
        raise Refusal("bad-file", message, file=file, format=format, cause=str(error)[:200]) from None
    return _plain(documents[0] if len(documents) == 1 else documents, 0, count(1))


def too_deep() -> Refusal:
    message = "The depth of nesting in a roster is limited to {limit:,}, and this goes deeper."
    return Refusal("over-limit", message, limit=limits.NESTING)


def _json(text: str) -> Iterator[object]:
    decoder = json.JSONDecoder(object_pairs_hook=_mapping, parse_int=str, parse_float=_decimal, strict=False)
    text, end = text.rstrip(), 0
    while end < len(text):
        space = _SPACE.match(text, end)
        document, end = decoder.raw_decode(text, space.end() if space else end)
        yield document


def _decimal(text: str) -> str:
    """In JSON, 16.0 is the same number as 16."""
    return re.sub(r"\.0+$", "", text)


def _mapping(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Parsers keep the last of two values for a key, which could lose a character unseen."""
    mapping: dict[str, object] = {}
    for key, value in pairs:
        if mapping.setdefault(key, value) is not value and (not isinstance(value, str) or mapping[key] != value):
            raise ValueError(f'"{key[:40]}" is given twice in one object')
    return mapping


def _yaml(text: str) -> Iterator[object]:
    """The base loader builds only text, lists and mappings, so `No` is a name, `+5` keeps its sign, and no tag runs."""
    import yaml

    class Loader(yaml.BaseLoader):
        def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict:  # type: ignore[type-arg]
            pairs = self.construct_pairs(node, deep)
            return _mapping([(key, value) for key, value in pairs if isinstance(key, str)])

    try:
        yield from yaml.load_all(text, Loader)
    except (yaml.YAMLError, OverflowError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or str(error).partition("\n")[0]
        raise ValueError(f"{cause}{f' in line {mark.line + 1}' if mark else ''}") from None


def _toml(text: str) -> Iterator[object]:
    import tomllib

    # tomllib takes memory by the square of a dotted key's length.
    if _DOTTED_KEY.search(text):
        raise too_deep()
    yield tomllib.loads(text)


_PARSERS: dict[str, tuple[Callable[[str], Iterator[object]], int]] = {
    "JSON": (_json, limits.JSON_LENGTH),
    "YAML": (_yaml, limits.MARKUP_LENGTH),
    "TOML": (_toml, limits.MARKUP_LENGTH),
}


def _plain(node: object, depth: int, seen: Iterator[int]) -> Tree:
    """Counts values as it goes, since YAML's aliases let a few lines stand for billions. A long text is several."""
    for _ in range(1 + (len(node) // 100 if isinstance(node, str) else 0)):
        limits.check("The number of values in a roster", next(seen), limits.ROSTER_VALUES)
    if depth > limits.NESTING:
        raise too_deep()
    if isinstance(node, str) and node.startswith(('{"', '[{"')):
        # Open5e and Improved Initiative keep JSON inside strings.
        with suppress(ValueError, RecursionError):
            node = next(_json(node))
    if isinstance(node, list):
        return [_plain(each, depth + 1, seen) for each in node]
    if isinstance(node, dict):
        own = {_text(key): _plain(value, depth + 1, seen) for key, value in node.items()}
        merged = own.pop("<<", [])
        for defaults in merged if isinstance(merged, list) else [merged]:
            own = defaults | own if isinstance(defaults, dict) else own
        return own
    if isinstance(node, int) and node.bit_length() > 64:
        return "too large a number"
    return "" if node in (None, "~") else ("no", "yes")[node] if isinstance(node, bool) else _text(str(node))


def _text(text: str) -> str:
    """JSON can escape half of a character, which nothing can print or store."""
    return text if text.isascii() else text.encode(errors="replace").decode()
