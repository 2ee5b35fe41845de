"""Playing a fight file into the store."""

from typing import Annotated

from adapters.application.context import Context
from adapters.application.lines import run_line
from adapters.application.options import Encoding, path
from adapters.application.principal import FIGHT_FILE, Permission
from adapters.application.request import Request, Topic
from adapters.files.text import read_text
from adapters.language import words
from domain.refusal import Refusal


class Run(Request):
    """Play a fight file into the store: all of it, or none.

    Each line is its own operation for `undo`, and changes to the past apply without asking.
    """

    verb = "run"
    topic = Topic.FILES
    needs = Permission.MACHINE
    makes_store = True

    file: Annotated[str, path("A fight file, or - for standard input.")]
    encoding: Encoding = None

    def handle(self, context: Context) -> None:
        lines = list(words.commands(read_text(self.file, self.encoding)))
        script = context.but(reach=FIGHT_FILE)
        front_end = context.front_end
        with front_end.holding_back(), front_end.progress("Playing") as progress, context.store.database.writing():
            for done, (number, line) in enumerate(lines, start=1):
                script.request_id = context.request_id and f"{context.request_id}/{number}"
                try:
                    if view := run_line(script, line):
                        front_end.show(view)
                except Refusal as refusal:
                    placed = refusal.at(f"{self.file}, line {number}")
                    raise type(placed)(refusal.code, "{refusal} Nothing was stored.", refusal=placed.notice) from None
                progress(done, len(lines))
        context.chosen = script.chosen
