"""Telling a file's format: by its signature, then by its name, then by its syntax."""

import re
from pathlib import PurePath
from typing import Literal

from domain.refusal import Refusal

Format = Literal["CSV", "JSON", "YAML", "TOML", "Markdown", "wiki text", "BBCode", "text"]
"""The formats that are text. Plain `text` is rows if it has a header, and otherwise reads as Markdown."""

_UNREAD = (
    (rb"%PDF-", "a PDF"),
    (rb"\{\\rtf", "an RTF document"),
    (rb"SQLite format 3", "an SQLite database"),
    (rb"\x1f\x8b", "a gzip archive"),
    (rb"PK\x03\x04.{26}mimetypeapplication/vnd\.oasis", "an OpenDocument file"),
    (rb"(?:\xef\xbb\xbf)?\s*<(?i:!doctype html|html)", "an HTML page"),
    (rb"\W*<(?:\?xml[^>]*>\s*<)?(?:pc|compendium|characters?|campaign) version", "a file of Fight Club or Game Master"),
    (rb"(?:\xef\xbb\xbf)?\s*<\?xml", "XML"),
)
_UNREAD_SUFFIXES = {
    **dict.fromkeys((".html", ".htm"), "an HTML page"),
    **dict.fromkeys((".doc", ".docx"), "a Word document"),
    **dict.fromkeys((".ods", ".odt"), "an OpenDocument file"),
    ".numbers": "a Numbers spreadsheet",
    ".xml": "XML",
    ".zip": "a ZIP archive",
    ".tex": "LaTeX",
}
_SUFFIXES: dict[str, Format] = {
    ".json": "JSON",
    ".jsonl": "JSON",
    ".ndjson": "JSON",
    ".yaml": "YAML",
    ".yml": "YAML",
    ".toml": "TOML",
    ".wiki": "wiki text",
    ".mediawiki": "wiki text",
}
_MARKDOWN_TABLE = r"(?m)\|.*\n[ >]{0,9}(?=[-:| ]{0,999}\|)\|? {0,9}:?-+:? {0,9}(?:\||$)"
_JSON = r'\A\s*(?:\{\s*["}]|\[\s*(?:[{"\]]|\[\s*["\[]))'
_SIGNS: tuple[tuple[Format, str], ...] = (
    ("Markdown", r"\A---\n(?s:.{0,20000}?)\n---\n\s*(?:#|$)|(?m:^```(?:yaml|statblock|json|toml))"),
    ("Markdown", _MARKDOWN_TABLE),
    ("BBCode", r"(?i)\[(?:/b|list|\*)\]"),
    ("wiki text", r"(?m)^=+[^=\n].*=[ \t]*$|^\{\|"),
    ("TOML", r'(?m)^\[\[?[\w."\' -]{1,99}\]\]?\n+[\w-]+ ?= ?\S'),
    ("YAML", r"(?m)^ {0,9}- \w+: .*\n {2,12}\w+: |\A(?:---\n)?[\w ]{1,99}:\n {2,4}\w[\w ]{0,99}:"),
    ("text", r"(?m)^#{1,6} "),
    ("wiki text", r"'''|\[\[|<br|(?m:^\{\{.*\n\|)"),
)


def refuse_unread(data: bytes, file: str) -> None:
    kind = next((kind for signature, kind in _UNREAD if re.match(signature, data[:200], re.DOTALL)), None)
    if kind := kind or _UNREAD_SUFFIXES.get(PurePath(file).suffix.casefold()):
        message = "{file} is {kind}, which is not read; save it as CSV, XLSX, JSON, YAML, TOML, Markdown or plain text."
        raise Refusal("bad-file", message, file=file, kind=kind)


def format_of(text: str, file: str) -> Format:
    suffix, start = PurePath(file).suffix.casefold(), text[:100_000]
    if suffix in _SUFFIXES:
        return _SUFFIXES[suffix]
    if re.match(_JSON, start):
        return "JSON"
    if suffix in (".csv", ".tsv"):
        return "Markdown" if re.search(_MARKDOWN_TABLE, start) else "CSV"
    signs = (sign for sign in _SIGNS if sign[0] == "Markdown") if is_markdown(file) else _SIGNS
    return next((format for format, sign in signs if re.search(sign, start)), "text")


def is_markdown(file: str) -> bool:
    return PurePath(file).suffix.casefold() in (".md", ".markdown", ".mdx")
