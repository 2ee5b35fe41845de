"""Fuzzes a parser with atheris: `parsers.py dice|fight|export [libFuzzer options, such as -max_total_time=180]`.

Whatever it is given, a parser must answer or raise a `Refusal`. atheris is no dependency; install it to run this.
"""

import contextlib
import sys
import tempfile
from pathlib import Path
from random import Random

import atheris

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))

with atheris.instrument_imports(include=["domain", "adapters", "projections"]):
    from adapters.application.context import Context
    from adapters.application.lines import run_line
    from adapters.application.principal import FIGHT_FILE
    from adapters.application.request import REQUESTS
    from adapters.files import proofs
    from adapters.files.exports import import_file
    from adapters.files.text import decode
    from adapters.games.registry import playable_games
    from adapters.language import words
    from adapters.store.store import Store
    from domain.dice.expression import evaluate
    from domain.dice.notation import parse
    from domain.refusal import Refusal
    from mulligan.testing.plain_replay import Told
    from mulligan.testing.random_play import RandomPlay
    from tests.support.tables import Table

GAMES = playable_games()
FOLDER = Path(tempfile.mkdtemp(prefix="mulligan-fuzz-"))
STORE = Store(FOLDER / "fuzz.db", durable=False)


def dice(data):
    faces = Random(0)
    evaluate(parse(data.decode(errors="replace")), lambda pool, again: faces.choice(pool.faces))


def fight(data):
    """The first byte picks one of the campaigns that `seeds` has played."""
    if data:
        with STORE.database.rehearsing():
            context = Context.of(STORE, chosen=STORE.numbered(data[0] % len(GAMES) + 1), reach=FIGHT_FILE)
            for _, line in words.commands(decode(data[1:], "fuzz.fight")):
                run_line(context, line)


def export(data):
    (file := FOLDER / "fuzz.jsonl").write_bytes(data)
    if b"mulligan-proof" in data[:40]:
        proofs.audit_file(str(file))
    with STORE.database.rehearsing():
        import_file(STORE, str(file))


def _lines(game):
    table, random, story = Table(STORE), Random(0), [Told(number, "attack") for number in range(1, 40)]
    table(f"new {game} --rules {game}")
    for _ in range(150):
        play = RandomPlay(random, table.campaign.game, table.view("board"), story)
        line = play.action()
        with contextlib.suppress(Refusal):
            table(line)
        yield from (line, play.change()) if play.cast else ()
    yield from (f"{verb} Ana 1 --limit 3" for verb in REQUESTS)
    yield from ("expect Ana hits=1 is=dead", "expect --action 3 has=RollMade", "expect --refused rest", "log --round 1")


def seeds(target):
    if target is dice:
        return [b"2d20kh1+4", b"(4d6dl1ro1! + d% [fire]) * 2 / 3", b"10d10>=7 - 4dF"]
    if target is fight:
        return [bytes([number]) + line.encode() for number, game in enumerate(GAMES) for line in _lines(game)]
    with STORE.database.rehearsing():
        table = Table(STORE)
        table(
            "new Seed --rules generic\nadd Ana\ndamage Ana 1d6 --describe ouch\namend 2 --amount 2\nundo\nsession end"
        )
        return [table.output(f"export --format {form}").encode() for form in ("jsonl", "proof")]


def main():
    target = {"dice": dice, "fight": fight, "export": export}[sys.argv[1]]
    (corpus := FOLDER / "corpus").mkdir()
    for number, seed in enumerate(seeds(target)):
        (corpus / str(number)).write_bytes(seed)

    def one_input(data):
        with contextlib.suppress(Refusal):
            target(data)

    atheris.Setup([sys.argv[0], str(corpus), "-timeout=20", f"-artifact_prefix={FOLDER}/", *sys.argv[2:]], one_input)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
