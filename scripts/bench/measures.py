"""Each measure: its contenders take turns, round after round, and their medians are compared."""

import json
import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from itertools import count
from multiprocessing import get_context
from pathlib import Path
from statistics import median

from adapters.application import playing
from adapters.application.corrections import rewinding
from adapters.store.store import Store
from domain.history.changes import Amend
from domain.history.rewind import Terms
from scripts.bench import campaigns, deciding, server, storage, sweep
from scripts.bench.processes import process
from tests.support.postgres import Postgres, find_binaries
from tests.support.tables import MULLIGAN, Table

ATTACKS = 1200
COMPARED = 10_000
_NUMBERS = count()


def medians(rounds, **contenders):
    results = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, contender in contenders.items():
            results[name].append(contender())
    return [median(each) for each in results.values()]


def timed(work):
    started = time.process_time()
    work()
    return time.process_time() - started


def apart(measure, *arguments):
    """In a new process, as the references are run: this one's heap would slow every garbage collection."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(measure, *arguments).result()


class Measures:
    """`short` and `long` are the two campaigns' stores. `earlier` is the folder of a release to compare with, if any.

    Each method yields (measure, figures).
    """

    def __init__(self, folder, short, long, rounds, stock_python, earlier):
        self.folder, self.short, self.long, self.rounds = folder, short, long, rounds
        self.earlier = earlier
        self.pythons = {"core": stock_python, "orm": stock_python, "floor": sys.executable}

    def fresh(self, like=None):
        path = self.folder / f"{next(_NUMBERS)}.db"
        return shutil.copy(like, path) if like else path

    def _against_references(self, measure, workload, ours):
        file = self.folder / "workload.json"
        file.write_text(json.dumps(workload))

        def reference(kind):
            command = [self.pythons[kind], Path(__file__).with_name("references.py"), kind, measure, file, self.fresh()]
            return float(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)

        stocks = {"core": "stock with Core", "orm": "stock with the ORM"} if measure == "write" else {"core": "stock"}
        references = {kind: partial(reference, kind) for kind in (*stocks, "floor")}
        mine, *others, floor = medians(self.rounds, ours=ours, **references)
        ratios = ", ".join(f"{mine / rate:.2f}× {title}" for title, rate in zip(stocks.values(), others, strict=True))
        rates = ", ".join(f"{rate:,.0f}" for rate in (mine, *others))
        return f"{ratios}, {mine / floor:.2f} of the floor ({rates} and {floor:,.0f})"

    def writes(self):
        for title, play, number in (
            ("attacks", storage.attacks_a_second, ATTACKS),
            ("fifth-edition attacks", partial(storage.lines_a_second, "attack Ogre Wall"), ATTACKS // 2),
            ("fireballs on four", partial(storage.lines_a_second, "cast Mage Fireball Dummy* --free"), ATTACKS // 4),
        ):
            workload = storage.write_workload(self.fresh(), number, play)
            ours = partial(lambda play, number: apart(play, self.fresh(), number), play, number)
            yield f"Durable {title} a second", self._against_references("write", workload, ours)

    def folds(self):
        workload = storage.fold_workload(self.long, 4000)
        spans = [each["events"][-1][:2] for each in workload["operations"]]
        figures = self._against_references("fold", workload, lambda: apart(storage.events_a_second, self.long, spans))
        yield "Events read and folded a second", figures

    def _long_against_short(self, seconds, rounds=None):
        long, short = medians(
            rounds or self.rounds, long=partial(seconds, self.long), short=partial(seconds, self.short)
        )
        return f"{long / short:.2f}× ({long * 1000:,.0f} ms against {short * 1000:,.0f})"

    def amending(self):
        with closing(Store(self.fresh(self.long))) as long, closing(Store(self.fresh(self.short))) as short:
            tables, mods = {self.long: long.campaign(), self.short: short.campaign()}, count(1)

            def seconds(path):
                campaign = tables[path]
                change = Amend(campaigns.latest_attack(campaign, 12), {"mod": next(mods) % 3})
                return timed(lambda: rewinding.apply(campaign, rewinding.Correction([change], Terms())))

            yield "Amending 12 actions back, long against short", self._long_against_short(seconds, 6 * self.rounds)

    def reading(self):
        questions = ("board", "show Ana", "board --at 500", "why Ana", "log", "stats", "dice", "fights", "records")
        questions += ("log --search Ana", "log --search nowhere")
        for question in questions:
            seconds = partial(lambda words, path: process(MULLIGAN, "--db", path, *words)[0], question.split())
            yield f"`{question}` from a cold start, long against short", self._long_against_short(seconds)

    def previewing(self):
        with closing(Store(self.fresh())) as store:
            campaign = campaigns.new_campaign(store)
            drafts = campaigns.story(campaign)

            def play():
                return sum(timed(partial(playing.act, campaign, next(drafts))) for _ in range(1000))

            def preview():
                change = Amend(campaigns.latest_attack(campaign, 1000), {"mod": 9})
                return timed(lambda: rewinding.preview(campaign, rewinding.Correction([change], Terms())))

            played, previewed = medians(self.rounds, play=play, preview=preview)
        yield (
            "Previewing 1,000 actions back, against playing them",
            f"{previewed / played:.2f} ({previewed * 1000:,.0f} ms against {played * 1000:,.0f})",
        )

    def starting(self):
        path = self.fresh(self.short)
        imports = "import sqlalchemy, eventsourcing.application, click; from pydantic import BaseModel"
        attack = (MULLIGAN, "--db", path, "attack", "Ana", "Bo", "--anyway")
        mine, bare = medians(
            3 * self.rounds, mine=lambda: process(*attack)[0], bare=lambda: process(sys.executable, "-c", imports)[0]
        )
        yield (
            "A whole `mulligan attack`, against its imports",
            f"{mine / bare:.2f}× ({mine * 1000:,.0f} ms against {bare * 1000:,.0f})",
        )

    def bulk(self):
        """Once each, since they take minutes. A tenth of the long campaign shows whether the time is linear."""
        results = []
        with closing(Store(self.long)) as store, store.campaign().reading() as reading:
            actions = reading.journal.actions
        campaigns.build(tenth := self.fresh(), actions // 10)
        for path in (self.fresh(self.long), tenth):
            export = self.folder / "export.jsonl"
            results.append(
                {
                    "export": process(MULLIGAN, "--db", path, "export", output=export),
                    "import": process(MULLIGAN, "--db", self.fresh(), "import", export),
                    "rebuild": process(MULLIGAN, "--db", path, "rebuild"),
                    "verify": process(MULLIGAN, "--db", path, "verify"),
                }
            )
        for verb, (seconds, megabytes) in results[0].items():
            yield (
                f"`{verb}` of the long campaign",
                f"{seconds:.1f} s, {seconds / results[1][verb][0]:.1f}× a tenth of it; {megabytes:.0f} MB",
            )
        yield "Bytes an action", f"{self.long.stat().st_size / actions:,.0f}"

    def sweep(self):
        return sweep.sweep(self.long.parent, (30, 5_000))

    def serving(self):
        for title, checkout in {
            "this release": None,
            **({"the earlier one": self.earlier} if self.earlier else {}),
        }.items():
            alone, together, used = server.latencies(self.fresh(), checkout)
            figures = (
                f"median {together:,.0f} ms, against {alone:,.0f} for one; {used:.1f} ms of the processor a command"
            )
            yield f"The server with 50 tables at once, {title}", figures

    def comparing(self):
        """Whole commands of this release and of the earlier one, on stores that each has imported from one export."""
        if not self.earlier:
            return

        def run(checkout, store, *words, output=os.devnull):
            store_option = () if words[0] in ("--version", "--help") else ("--db", store)
            command = (sys.executable, "-m", "mulligan", *store_option, *words)
            return process(*command, output=output, folder=checkout).seconds

        build = f"from scripts.bench.campaigns import build; build({str(original := self.fresh())!r}, {COMPARED})"
        process(sys.executable, "-c", build, folder=self.earlier)
        run(self.earlier, original, "export", output=(export := self.folder / "earlier.jsonl"))
        stores = {checkout: self.fresh() for checkout in (None, self.earlier)}
        for checkout, store in stores.items():
            run(checkout, store, "import", export)
        now, then = (store.stat().st_size / COMPARED for store in stores.values())
        yield f"Bytes an action, at {COMPARED:,}", f"{now:,.0f}, against {then:,.0f}"
        lines = ["new Long --rules generic --seed a", "add Ana", "add Wall hp=99999"]
        (script := self.folder / "long.fight").write_text("\n".join(lines + ["attack Ana Wall --damage 1d6"] * 2000))
        in_place = ("--version", "--help", "board", "attack Ana Bo --anyway", "rebuild", "verify")
        for words in (*map(str.split, in_place), ["import", export], ["run", script]):
            is_new = words[0] in ("import", "run")
            now, then = medians(
                self.rounds,
                **{
                    str(checkout): partial(
                        lambda c, s, w: run(c, s or self.fresh(), *w), checkout, None if is_new else store, words
                    )
                    for checkout, store in stores.items()
                },
            )
            yield f"`{words[0]}`", f"{then / now:.2f}× as fast ({now * 1000:,.0f} ms against {then * 1000:,.0f})"

    def scaling(self):
        """Ten times the usual job, which should cost about ten times as much."""

        def file(name, lines):
            (self.folder / name).write_text("\n".join(lines))
            return self.folder / name

        jobs = {
            "cast: a grenade, the board and its undo, for 1,000 against 100": lambda size: (
                f"add Goon --count {50 * size}\n" * 2,
                "damage Goon* 1d6\nboard\nundo",
            ),
            "fight: its start and a round of attacks, for 200 against 20": lambda size: (
                f"add Goon --count {10 * size} --side foes\nadd Hero --count {10 * size}\nadd Wall hp=99999",
                "start Gate\n" + 'next\nattack "Hero 1" Wall\n' * 20 * size,
            ),
            "fight file: 5,000 lines against 500": lambda size: (
                "add Ana\nadd Wall hp=99999",
                f"run {file('long.fight', ['attack Ana Wall --damage 1d6'] * 500 * size)}",
            ),
            "roster: 1,000 rows against 100": lambda size: (
                "",
                f"import-cast {file('roster.csv', ['name,hp', *(f'Goon {n},9' for n in range(100 * size))])}",
            ),
        }

        def seconds(job, size):
            set_up, work = job(size)
            with closing(Store(self.fresh())) as store:
                (table := Table(store))(f"new Bench --rules generic\n{set_up}")
                return timed(lambda: table(work))

        for title, job in jobs.items():
            large, usual = medians(self.rounds, large=partial(seconds, job, 10), usual=partial(seconds, job, 1))
            yield f"Ten times the {title}", f"{large / usual:.1f}× ({large * 1000:,.0f} ms against {usual * 1000:,.0f})"

    def deciding(self):
        return deciding.compared(self.earlier)

    def postgres(self):
        if not find_binaries():
            return
        with closing(Postgres(durable=True)) as database, ProcessPoolExecutor(4) as pool:

            def rate(writers):
                url = database.new_database()
                Store(url).close()
                return sum(
                    pool.map(partial(storage.attacks_a_second, url, 150), [f"Table {n}" for n in range(writers)])
                )

            one, four = medians(self.rounds, one=partial(rate, 1), four=partial(rate, 4))
        yield "PostgreSQL, attacks a second by 1 and by 4 writers", f"{one:,.0f} and {four:,.0f}: {four / one:.2f}×"
