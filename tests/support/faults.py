"""Real processes, killed and crowded. Each trial raises if anything is lost, and gives counts of what happened."""

import itertools
import json
import os
import signal
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from random import Random

import httpx
from sqlalchemy import inspect

from adapters.store.database import Database
from adapters.store.store import Store
from tests.support.postgres import free_port
from tests.support.tables import MULLIGAN, Table

SET_UP = "new Gate --rules generic --seed gate\nadd Ana hp=1000000\nadd Bo hp=1000000"


def check(holds, complaint):
    if not holds:
        raise AssertionError(complaint)


@contextmanager
def shell(location):
    """The installed command, started and ready for lines."""
    command = [MULLIGAN, "--db", location, "--campaign", "Gate", "--json", "shell"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            ask(process, "rules")
            yield process
        finally:
            process.kill()


def send(process, lines):
    process.stdin.write("".join(f"{line}\n" for line in lines))
    process.stdin.flush()


def ask(process, line):
    send(process, [line])
    return json.loads(process.stdout.readline())


def _killed_during(location, lines, seconds):
    """The answers that got out before the kill."""
    with shell(location) as process:
        send(process, lines)
        time.sleep(seconds)
        process.kill()
        return [json.loads(line) for line in process.stdout if line.endswith("\n")]


def kills(location, folder, count, seed=0):
    """Kills a writer in turn during actions, rewinds, an import and a rebuild, until `count` are cut short.

    A kill that comes after the work has ended is checked too, and the next of its kind comes sooner.
    """
    random, seen, within = Random(seed), Counter(), {"actions": 0.12, "rewinds": 0.12, "imports": 0.3, "rebuilds": 0.3}
    with closing(Store(location)) as store:
        table = Table(store)
        table(SET_UP + "\nattack Ana Bo --damage 1d6" * 150)
        (export := folder / "gate.jsonl").write_text(table.output("export"))
        while seen["cut short"] < count:
            number = seen["cut short"] + seen["too late"]
            before = table("use Gate\nboard")["revision"]
            recent = table("log --limit 20")["actions"][0]["action"]
            kind, lines = (
                ("actions", [f"attack Ana Bo --damage 1d6 --request-id {number}-{n}" for n in range(15)]),
                ("rewinds", [f"amend {recent} --mod {n} --yes --request-id {number}-{n}" for n in range(3)]),
                ("imports", [f'import "{export}" --name Copy{number}']),
                ("rebuilds", ["rebuild"]),
            )[seen["cut short"] % 4]
            answers = _killed_during(location, lines, random.uniform(0, within[kind]))
            check(not any("error" in answer for answer in answers), answers)
            if len(answers) < len(lines):
                seen.update([kind, "cut short"])
            else:
                seen["too late"] += 1
                within[kind] *= 0.7
            stored = table("verify")["revision"] - before
            if kind in ("actions", "rewinds"):
                check(len(answers) <= stored <= len(answers) + 1, f"{len(answers)} acknowledged, and {stored} stored")
                retried = [table(line)["revision"] for line in lines]
                check(retried == list(range(before + 1, before + 1 + len(lines))), f"retries landed at {retried}")
            elif kind == "imports":
                whole = table(f"use Copy{number}\nverify")["revision"] == 153 if store.named(f"Copy{number}") else None
                check(whole or (whole is None and not answers), "an import was lost or half stored")
    return seen


_OPEN_AND_DIE = """
import itertools, os, signal, sys
from sqlalchemy import Engine, event
from adapters.store import prepared
from adapters.store.store import Store

location, last, statements = sys.argv[1], int(sys.argv[2]), itertools.count(1)
die = lambda *_: next(statements) == last and os.kill(os.getpid(), signal.SIGKILL)
event.listen(Engine, "before_cursor_execute", die)
write = prepared.write  # It goes straight to the driver, past the listener.
prepared.write = lambda *arguments: die() or write(*arguments)
Store(location).close()
"""


def _contents(location):
    with closing(Database(location)) as database, database.reading() as connection:
        tables = inspect(connection).get_table_names()
        return {name: Counter(map(repr, connection.exec_driver_sql(f"SELECT * FROM {name}"))) for name in tables}


def kills_while_opening(location, every):
    """Opens an empty or an older store again and again, and is killed so many statements later each time."""
    before, seen = _contents(location), Counter()
    for last in itertools.count(every, every):
        code = subprocess.run([sys.executable, "-c", _OPEN_AND_DIE, location, str(last)]).returncode
        if code == 0:
            break
        check(code == -signal.SIGKILL, f"opening failed with {code}")
        check(_contents(location) == before, f"a kill at statement {last} left the store half changed")
        seen["kills"] += 1
    with closing(Store(location)) as store:
        check(not before or Table(store)("verify")["ok"], "the campaign did not come through whole")
        check(Table(store)(f"{SET_UP}\nverify")["ok"], "the store cannot be played on")
    return seen


@contextmanager
def server(location):
    """A function that sends one line to a new server process."""
    port = free_port()
    command = [MULLIGAN, "--db", location, "serve", "--port", str(port)]
    env = os.environ | {"MULLIGAN_GM_TOKEN": "a-token-for-this-trial-alone"}
    headers = {"Authorization": f"Bearer {env['MULLIGAN_GM_TOKEN']}"}
    with (
        subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", headers=headers, trust_env=False, timeout=90) as client,
    ):
        try:
            process.stdout.readline()
            yield lambda line: client.post("/api/v1/campaigns/Gate/lines", json={"line": line}).json()
        finally:
            process.terminate()


def crowd(location, each):
    """Six command lines and two servers on one campaign. Every fourth command of half of them is a rewind."""
    with closing(Store(location)) as store, ExitStack() as stack, ThreadPoolExecutor(8) as pool:
        table = Table(store)
        table(f"{SET_UP}\ndamage Bo 1 --label old")
        shells = list(pool.map(lambda _: stack.enter_context(shell(location)), range(6)))
        senders = [lambda line, process=process: ask(process, line) for process in shells]
        senders += [stack.enter_context(server(location)) for _ in range(2)]

        def play(number):
            rewinds = (number % 2 and step % 4 == 3 for step in range(each))
            return [senders[number]("amend last --yes" if rewind else "damage Ana 1") for rewind in rewinds]

        answers = [answer for batch in pool.map(play, range(8)) for answer in batch]
        landed = [answer for answer in answers if "error" not in answer]
        check(landed == answers, [answer for answer in answers if "error" in answer][:1])
        revisions = sorted(answer["revision"] for answer in landed)
        check(revisions == list(range(5, table("verify")["revision"] + 1)), "a revision was won twice, or by nobody")
        blows = sum("events" in answer for answer in landed)
        check(table("show Ana")["hits"]["current"] == 1000000 - blows, "a blow was lost or counted twice")
    return Counter(actions=blows, rewinds=len(landed) - blows)


def first_opening(location):
    """Eight processes find the same store not yet made."""
    commands = ([MULLIGAN, "--db", location, "new", f"Table {n}", "--rules", "generic"] for n in range(8))
    processes = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for command in commands]
    check([process.wait() for process in processes] == [0] * 8, "a process was refused")
    with closing(Store(location)) as store:
        check(len(store.listing().campaigns) == 8, "a campaign was lost")
    return Counter(opened=8)


def full_disk(location, fill, free):
    """`fill` takes away the disk's last space and `free` gives it back."""
    with closing(Store(location)) as store:
        Table(store)(SET_UP)
    with shell(location) as process:
        fill(process)
        answers = []
        while len(answers) < 3000 and not (answers and "error" in answers[-1]):
            answers.append(ask(process, f"note {'words ' * 2000}"))
        check("error" in answers[-1], "the disk never filled")
        free(process)
        check(ask(process, "verify").get("revision") == 3 + len(answers) - 1, "an acknowledged note was lost")
        check("error" not in ask(process, "damage Ana 1"), "play did not go on")
    return Counter({"stored first": len(answers) - 1, answers[-1]["error"]["code"]: 1})
