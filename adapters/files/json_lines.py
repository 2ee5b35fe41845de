"""What exports and proofs share: a header that vouches for itself, a line an operation, and a last line."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import from_json, to_json

from adapters.files.text import read_lines
from domain import limits
from domain.history.seal import digest
from domain.notices import phrase
from domain.refusal import Refusal

VERSION = 1
EXPORT, PROOF = "mulligan-export", "mulligan-proof"


def line(content: Mapping[str, Any]) -> str:
    """In ASCII, which no terminal, shell redirection or editor can spoil."""
    data = to_json(content)
    return data.decode() if data.isascii() and b"\x7f" not in data else json.dumps(content, separators=(",", ":"))


def header(kind: str, **fields: Any) -> str:
    content = {"format": kind, "version": VERSION, **fields}
    return line(content | {"check": digest(to_json(content))})


class Shape(BaseModel):
    """A part of an export or a proof. It has just these fields, with values of just these types."""

    model_config = ConfigDict(extra="forbid", strict=True, defer_build=True)

    @classmethod
    def of(cls, content: object) -> Self:
        try:
            return cls.model_validate(content)
        except ValidationError as invalid:
            first = invalid.errors()[0]
        if first["type"] in ("missing", "extra_forbidden", "model_type"):
            raise Refusal("bad-export", "It does not have the fields that an export has.")
        field = [key for key in first["loc"] if isinstance(key, str)][-1]
        raise Refusal("bad-export", 'Its "{field}" is not of the kind that an export has.', field=field)


class Header(Shape):
    format: str
    version: int
    campaign: str
    revisions: int


class Lines:
    """Reads such a file. `body` gives the operations' lines, and leaves the last one in `end`."""

    def __init__(self, name: str, content: bytes | None = None) -> None:
        self.name = name
        self.number = 1
        self.end: dict[str, Any] = {}
        self._lines = read_lines(name, limits.EXPORT_LINE_LENGTH, content)
        self.number, first = next(self._lines, (1, ""))
        with self.naming_the_line():
            self.header = _checked_header(first)

    @contextmanager
    def naming_the_line(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            raise refusal.at(f"{self.name}, line {self.number}") from None

    def body(self) -> Iterator[dict[str, Any]]:
        for number, text in self._lines:
            self.number = number
            if self.end:
                raise Refusal("bad-export", "There is more after the export's last line.")
            content = _object(text)
            if content is None:
                raise Refusal("bad-export", "It is not a whole line of JSON: the file is cut short or damaged.")
            if "end" in content:
                self.end = content
            else:
                yield content
        if not self.end:
            raise Refusal("bad-export", "The file stops here, before its last line: it is cut short.")


def _object(text: str) -> dict[str, Any] | None:
    try:
        content = from_json(text, allow_inf_nan=False)
    except ValueError:
        return None
    return content if isinstance(content, dict) else None


def _checked_header(text: str) -> dict[str, Any]:
    content = _object(text) or {}
    if content.get("format") not in (EXPORT, PROOF):
        others = phrase("`run` plays fight files, and `import-cast` reads rosters")
        others = others.but(untyped="a roster is uploaded inside a campaign")
        raise Refusal("bad-export", "This is not a Mulligan export; {others}.", others=others)
    if isinstance(content.get("version"), int) and content["version"] > VERSION:
        raise Refusal(
            "export-too-new",
            "It is of format {version}, from a newer Mulligan; upgrade to read it.",
            version=content["version"],
        )
    if content.pop("check", None) != digest(to_json(content)) or content.get("version") != VERSION:
        raise Refusal("bad-export", "The header was altered; `import --name` gives a campaign another name.")
    return content
