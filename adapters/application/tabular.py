"""Answers as CSV, or as other text to paste."""

from typing import Annotated, Literal

from adapters.application.request import Query
from domain.engine.options import Option
from projections.views import Receipt, View


class Tabular(Query):
    """A query whose answer is a table, and so can be had as CSV."""

    csv: Annotated[bool, Option("As CSV, for a spreadsheet.")] = False
    bom: Annotated[bool, Option("As CSV with the byte-order mark that Excel needs to read it as UTF-8.")] = False
    format: Annotated[Literal["text", "csv"], Option("csv is the same as --csv.")] = "text"

    @property
    def as_csv(self) -> bool:
        return self.csv or self.bom or self.format == "csv"

    def formatted(self, view: View) -> View:
        if not self.as_csv:
            return view
        from adapters.files.csv_tables import as_csv

        return pasteable("\ufeff" * self.bom + as_csv(view), "csv")


def pasteable(text: str, format: str) -> Receipt:
    """An answer that is text, which a terminal prints as it is and a chat bot finds in the JSON."""
    return Receipt.of(text, text=text, format=format)
