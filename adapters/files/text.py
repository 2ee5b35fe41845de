"""Reading a text file however it was saved. Every file that a user brings comes through here."""

import io
import sys
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, NamedTuple

from domain import limits
from domain.refusal import Refusal

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_GUESSED = ("ascii", *_UNICODE, "cp1252", "cp1251", "koi8-r", "cp1253", "cp932", "gb18030", "cp949")
"""There is one for the Latin alphabet, since a few accented names are too little to tell its encodings apart."""


@contextmanager
def opened(name: str, content: bytes | None = None) -> Iterator[IO[bytes]]:
    """A file, or standard input for `-`. An upload comes with its `content`, and its name is then only for messages."""
    try:
        if content is not None:
            yield io.BytesIO(content)
        elif name == "-":
            yield sys.stdin.buffer
        else:
            with Path(name).expanduser().open("rb") as file:
                yield file
    except OSError as error:
        cause = str(error.strerror or error)
        raise Refusal("cannot-read", "Cannot read {file}: {cause}.", file=name, cause=cause) from error


def read_bytes(name: str, content: bytes | None = None) -> bytes:
    with opened(name, content) as file:
        data = file.read(limits.FILE_BYTES + 1)
    if len(data) > limits.FILE_BYTES:
        message = "The size of a file is limited to {limit:,} bytes, and {file} is larger."
        raise Refusal("over-limit", message, limit=limits.FILE_BYTES, file=name)
    return data


def read_text(name: str, encoding: str | None = None) -> str:
    return decode(read_bytes(name), name, encoding).text


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(data: bytes, name: str, encoding: str | None = None) -> Decoded:
    encoding = encoding or _detected(data, _GUESSED)
    try:
        text = data.decode(encoding)
    except (LookupError, ValueError):
        message = "{file} is not a text file in {encoding}; --encoding takes a name such as cp1250 or shift-jis."
        raise Refusal("not-text", message, file=name, encoding=encoding) from None
    if "\0" in text:
        raise Refusal("not-text", "{file} is not a text file, or is cut short; save it as UTF-8 text.", file=name)
    return Decoded(text, encoding)


def _detected(data: bytes, among: Sequence[str]) -> str:
    from chardet import detect

    return detect(data, max_bytes=len(data) + 1, include_encodings=among, no_match_encoding=None)["encoding"] or "utf-8"


def read_lines(name: str, longest: int, content: bytes | None = None) -> Generator[tuple[int, str], None, None]:
    """The lines that are not blank, numbered, of a Unicode file of any size."""
    with opened(name, content) as file:
        buffered = file if isinstance(file, io.BufferedReader) else io.BufferedReader(file)  # type: ignore[type-var]
        text = io.TextIOWrapper(buffered, _detected(buffered.peek(), _UNICODE), errors="replace")
        try:
            for number, line in enumerate(iter(lambda: text.readline(longest + 1), ""), start=1):
                limits.check_length(f"line {number}", len(line), longest)
                if line.strip():
                    yield number, line
        finally:
            text.detach()
