"""The limits on what people enter. Each is far above real use, and is checked before anything is stored.

The comment beside each is its row in docs/command-reference.md.
"""

from domain import names
from domain.notices import Fact, phrase
from domain.refusal import Refusal

NAME_LENGTH = 100  # Length of a name or a label.
PHRASE_LENGTH = 500  # Length of a reason, a cause or another short text.
TEXT_LENGTH = 20_000  # Length of a note or a description.
AMOUNT = 1_000_000  # An amount or modifier, or the fixed part of a dice expression.
COUNT = 500  # Characters that one `add --count` makes.
CAST = 5_000  # Characters present in a campaign, without those who were removed.
LIST_LENGTH = 200  # One character's items, abilities, skills, counters or statuses, or items that are nobody's.
OPEN_EXCHANGES = 500  # Attacks that are waiting for a response.
DAYS = 3_650  # Days in one rest or status.
FIGHTERS = 1_000  # Characters in one fight.
ACTION_STEPS = 25_000  # Steps in one action, such as a die of a group or a day of a status. A status's damage is five.

DICE = 1_000  # Dice in one expression.
SIDES = 1_000  # Sides on a die.
ENTERED_FACES = 25_000  # Faces entered for one action.
NOTATION_LENGTH = 500  # Length of a dice expression.
NOTATION_DEPTH = 20  # Nested brackets in a dice expression.
EXPLOSIONS = 100  # Times that one exploding die rolls again before it stops.
DICE_TOTAL = 1_000_000_000  # The most that a dice expression could come to.

REWIND_DEPTH = 20_000  # How many actions back a change reaches, moves in one undo, or actions in a server's `whatif`.
ODDS_OUTCOMES = 5_000  # Outcomes that `odds` counts exactly, for each target.
ODDS_SAMPLES = 1_000  # Times that `odds` tries an action with more outcomes than that.
ODDS_STEPS = 4_000_000  # Steps that `odds` takes to work out the dice.
FORECAST_RUNS = 1_000_000  # Runs of a `forecast`.
FORECAST_ROUNDS = 100  # Rounds that one run of a forecast plays before it counts as unfinished.
FORECAST_SECONDS = 10  # Seconds that a forecast plays for, unless it is given `--runs` at the host's machine.
ODDS_SECONDS = 10  # Seconds that a server or the bot gives to `odds`.
REPORT_SECONDS = 100  # Seconds that they give to `whatif`, `replay` or `recap`. `verify` has ten times as many.
SERVER_WORKERS = 4  # Processes in which a server works out such heavy requests, if it has the cores.
HEAVY_REQUESTS = 16  # Heavy requests that a server has in hand at once.
HEAVY_REQUESTS_EACH = 3  # Heavy requests at once from one player, or from one campaign's GM.

SQL_SECONDS = 10  # Seconds that `sql` may take.
SQL_ROWS = 10_000  # Rows that `sql` gives.
LINE_LENGTH = 100_000  # Length of a line.
FILE_LINES = 500_000  # Lines in a file, other than an export.
PAGE_LINES = 20_000  # Lines in a page of character sheets.
PAGE_CELLS = 100_000  # Table cells in such a page, counted by the bars between them.
PAGE_BRACKETS = 50_000  # Opening brackets in such a page.
ROSTER_COLUMNS = 256  # Columns read from a roster.
ROSTER_VALUES = 500_000  # Values in a roster in JSON, YAML or TOML, with aliases expanded.
EXPORT_LIST_LENGTH = 2_000  # Items, effects or modifiers in one list of a D&D Beyond or Foundry file.
JSON_LENGTH = 10_000_000  # Length of a roster in JSON.
MARKUP_LENGTH = 1_000_000  # Length of a page of sheets, or in a roster in YAML or TOML.
NESTING = 64  # Depth of nesting in JSON, YAML or TOML.
FILE_BYTES = 50_000_000  # Bytes in a file, other than an export, or in the answer to `sql`.
EXPORT_LINE_LENGTH = 200_000_000  # Length of one line of an export.
XLSX_BYTES = 100_000_000  # Bytes in an XLSX file once unpacked.
XLSX_ELEMENTS = 1_000_000  # XML elements in an XLSX file. One outside a sheet's cells and texts counts as five.
XLSX_CELLS = 5_000_000  # Cells that one sheet's rows span, empty ones included.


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
