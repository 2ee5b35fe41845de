"""Two ways to sit at a table: in this process, and through the installed command."""

import io
import json
import os
import subprocess
import sys
from contextlib import chdir
from pathlib import Path
from textwrap import dedent
from unittest import mock

import pytest

from adapters.application.access.invitations import admitted
from adapters.application.context import Context
from adapters.application.front_end import FrontEnd
from adapters.application.lines import run_line
from adapters.application.principal import ONE_CAMPAIGN
from adapters.language import words
from domain.refusal import Refusal
from mulligan.command import run

MULLIGAN = str(Path(sys.executable).with_name("mulligan"))


def needs(what, present):
    """Skips a test for want of a program, except where CI says that everything must be there."""
    if not present:
        (pytest.fail if os.environ.get("MULLIGAN_REQUIRE_ALL") else pytest.skip)(f"{what} is not installed")


class Listener(FrontEnd):
    """Agrees to every preview, and keeps what is shown and written."""

    def __init__(self):
        super().__init__()
        self.shown, self.written = [], []

    def show(self, view):
        self.shown.append(view)

    def write(self, lines):
        self.written = list(lines)

    def agrees(self, preview, question):
        return True


class Table:
    """Call it with lines. It gives the last one's JSON."""

    def __init__(self, store, **details):
        self.store = store
        self.front_end = Listener()
        self.context = Context.of(store, front_end=self.front_end, **details)

    @property
    def campaign(self):
        return self.context.campaign

    def __call__(self, script):
        view = None
        for _, line in words.commands(dedent(script)):
            view = self.view(line)
        return view and view.model_dump(mode="json")

    def view(self, line):
        return run_line(self.context, line)

    def player(self, characters):
        """The same campaign, for whoever is invited to play these."""
        principal = admitted(self.store, self(f'invite "{characters}"')["token"])
        return Table(self.store, principal=principal, reach=ONE_CAMPAIGN)

    def output(self, line):
        """What a command such as `export` writes."""
        self(line)
        return "".join(f"{each}\n" for each in self.front_end.written)

    def refused(self, line):
        """The refusal, having checked that nothing was stored."""
        before = self.store.record.recorder.max_notification_id()
        with pytest.raises(Refusal) as caught:
            self(line)
        assert self.store.record.recorder.max_notification_id() == before
        return caught.value


class CommandLine:
    """The installed `mulligan`, with a home and a store of its own."""

    def __init__(self, folder):
        self.db = folder / "table.db"
        clean = {name: value for name, value in os.environ.items() if not name.startswith(("MULLIGAN_", "XDG_"))}
        self.env = clean | {"MULLIGAN_DB": str(self.db), "HOME": str(folder)}
        self.folder = folder

    def __call__(self, *arguments, stdin="", **env):
        command = [MULLIGAN, *map(str, arguments)]
        done = subprocess.run(command, input=stdin, env=self.env | env, cwd=self.folder, capture_output=True, text=True)
        assert "Traceback" not in done.stderr, done.stderr
        return done

    def json(self, *arguments):
        return json.loads(self("--json", *arguments).stdout)

    def play(self, script):
        done = self("run", "-", stdin=dedent(script))
        assert done.returncode == 0, done.stderr
        return done


class SameProcess(CommandLine):
    """The same, without the second that a new process takes to start."""

    def __call__(self, *arguments, stdin="", **env):
        given = io.TextIOWrapper(io.BytesIO(stdin.encode()), "utf-8")
        out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
        with (
            mock.patch.dict(os.environ, self.env | env, clear=True),
            mock.patch.multiple(sys, stdin=given, stdout=out, stderr=err),
            chdir(self.folder),
        ):
            status = run([*map(str, arguments)])
        return subprocess.CompletedProcess(arguments, status, *(each.buffer.getvalue().decode() for each in (out, err)))


def warned(answer):
    """The texts of an action's warnings."""
    return [notice["text"] for notice in answer["notices"]]
