"""The limits on what people enter. Each is far above real use, and is checked before anything is stored."""

from domain import names
from domain.notices import Fact, phrase
from domain.refusal import Refusal

NAME_LENGTH = 100
PHRASE_LENGTH = 500
TEXT_LENGTH = 20_000
AMOUNT = 1_000_000
COUNT = 500
CAST = 5_000
LIST_LENGTH = 200
OPEN_EXCHANGES = 500
DAYS = 3_650
FIGHTERS = 1_000
ACTION_STEPS = 25_000

DICE = 1_000
SIDES = 1_000
ENTERED_FACES = 25_000
NOTATION_LENGTH = 500
NOTATION_DEPTH = 20
EXPLOSIONS = 100
DICE_TOTAL = 1_000_000_000

REWIND_DEPTH = 20_000
ODDS_OUTCOMES = 5_000
ODDS_SAMPLES = 1_000
ODDS_STEPS = 4_000_000
FORECAST_RUNS = 1_000_000
FORECAST_ROUNDS = 100
FORECAST_SECONDS = 10
ODDS_SECONDS = 10
REPORT_SECONDS = 100
SERVER_WORKERS = 4
HEAVY_REQUESTS = 16
HEAVY_REQUESTS_EACH = 3

SQL_SECONDS = 10
SQL_ROWS = 10_000
LINE_LENGTH = 100_000
FILE_LINES = 500_000
PAGE_LINES = 20_000
PAGE_CELLS = 100_000
PAGE_BRACKETS = 50_000
ROSTER_COLUMNS = 256
ROSTER_VALUES = 500_000
EXPORT_LIST_LENGTH = 2_000
JSON_LENGTH = 10_000_000
MARKUP_LENGTH = 1_000_000
NESTING = 64
FILE_BYTES = 50_000_000
EXPORT_LINE_LENGTH = 200_000_000
XLSX_BYTES = 100_000_000
XLSX_ELEMENTS = 1_000_000
XLSX_CELLS = 5_000_000


def check(what: Fact, size: int, limit: int) -> None:
    if size > limit:
        message = "{what} is limited to {limit:,}, and this makes {size:,}."
        raise Refusal("over-limit", message, what=what, limit=limit, size=size)


def check_steps(steps: int) -> None:
    """Limits the work of one action. A step is one thing done to one character, such as a blow, a turn or a die."""
    if steps > ACTION_STEPS:
        message = "One action is limited to {limit:,} steps, and this makes {size:,}; do it in smaller parts."
        raise Refusal("over-limit", message, limit=ACTION_STEPS, size=steps)


def check_visible(what: Fact, text: str) -> None:
    """Refuses a new name, or a list with one, that is only characters which print as nothing."""
    if names.has_invisible_name(text):
        raise Refusal("empty-name", "{what} has a name with nothing to see in it; type it again.", what=what)


def check_length(what: Fact, length: int, limit: int) -> None:
    if length > limit:
        check(phrase("The length of {what}", what=what), length, limit)


def checked_text(what: Fact, text: str, limit: int) -> str:
    """The text, if it is short enough and every database can hold it."""
    check_length(what, len(text), limit)
    check_storable(what, text)
    return text


def check_storable(what: Fact, text: str) -> None:
    if "\0" in text or text.encode(errors="ignore").decode() != text:
        raise Refusal("bad-text", "There are bytes in {what} that are not text; type it again as UTF-8.", what=what)


def checked_name(what: str, text: str) -> str:
    """The name on one line, with single spaces."""
    name = " ".join(checked_text(what, text, NAME_LENGTH).split())
    if not name:
        raise Refusal("empty-name", "{what} cannot be empty.", what=what[0].upper() + what[1:])
    return name
