"""Writing a view's rows as CSV, in which nobody's text is a formula."""

import csv
import io
import re

from projections.views import View

_FORMULA = re.compile(r"(?:^|(?<=[;\t\r\n]))(?=[\t\r]|\s{0,20}[-+=@＝＋－＠])")
"""Where a cell might begin, even for a spreadsheet that expects another separator."""


def as_csv(view: View) -> str:
    text = io.StringIO()
    rows = ([_FORMULA.sub("'", cell) if isinstance(cell, str) else cell for cell in row] for row in view.to_rows())
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue().removesuffix("\n")
