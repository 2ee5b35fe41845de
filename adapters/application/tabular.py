"""Answers that are text to keep: CSV, a recap, a sheet or an export, printed or written to a file."""

from collections.abc import Iterable
from typing import Annotated, Literal

from adapters.application.options import path
from adapters.application.request import Query, Request
from adapters.documents.csv import as_csv
from adapters.files.output import write_lines
from domain.engine.options import Option
from projections.views import Receipt, View


class Saveable(Request):
    """A request whose answer the host can have written to a file. Nobody else may name one."""

    output: Annotated[str | None, path("Write it to this file, as UTF-8.", positional=False)] = None

    def names_a_file(self) -> bool:
        return self.output is not None

    def formatted(self, view: View) -> View:
        if self.output is None or not isinstance(view, Receipt):
            return view
        return saved(self.output, [view.message])


class Tabular(Saveable, Query):
    """A query whose answer is a table, and so can be had as CSV."""

    output: Annotated[str | None, path("Write it to this file, as CSV.", positional=False)] = None
    csv: Annotated[bool, Option("As CSV, for a spreadsheet.")] = False
    bom: Annotated[bool, Option("As CSV with the byte-order mark that Excel needs to read it as UTF-8.")] = False
    format: Annotated[Literal["text", "csv"], Option("csv is the same as --csv.")] = "text"

    def formatted(self, view: View) -> View:
        if not (self.csv or self.bom or self.format == "csv" or self.output is not None):
            return view
        return super().formatted(pasteable("\ufeff" * self.bom + as_csv(view), "csv"))


def pasteable(text: str, format: str) -> Receipt:
    """An answer that is text. A terminal prints it as it is, and the JSON has it as `text`."""
    return Receipt.of(text, text=text, format=format)


def saved(file: str, lines: Iterable[str]) -> Receipt:
    write_lines(file, lines)
    return Receipt.of(f"Wrote {file}.", file=file)
