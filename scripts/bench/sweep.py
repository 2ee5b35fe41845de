"""Every command, through the terminal, Python, HTTP and the page, on a small and a large campaign with real heroes.

Times are the processor's: the whole command's at the terminal, and the server's with its workers' over HTTP. Each is
given as a multiple of `board` by the same way in, and only the worst are listed.
"""

import shutil
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random

import httpx

import mulligan
from adapters.application.request import REQUESTS
from adapters.games.registry import game_called
from adapters.language import words
from adapters.store.store import Store
from domain.engine.commands import commands_of
from scripts.bench import server
from scripts.bench.processes import process, seconds_used
from tests.support.tables import Table

WORST = 8

_PARTY = """
new Bench --rules 5e --seed bench
add Brun class=paladin level=5 str=18 cha=14 hp=900
add Tam class=rogue level=5 dex=18 hp=900
add Mira class=cleric level=5 wis=18 hp=900
add Vex class=wizard level=5 int=18 hp=900
equip Brun Longsword
equip Brun "Chain Mail"
equip Tam Rapier
"""
_TURNS = {
    "Brun": "attack Brun {foe} --times all",
    "Tam": "attack Tam {foe} --ally-near",
    "Mira": 'cast Mira "Sacred Flame" {foe}',
    "Vex": 'cast Vex "Fire Bolt" {foe}',
}
_FOES = ("Troll", "Ogre", "Owlbear", "Wight", "Ghoul")

AT_THE_TABLE = """
    board | show Brun | sheet Brun | why Brun | rules | help | log | log --search Rapier | history | corrections
    fights | replay | recap | records | stats | stats --by session | stats --by feature | dice | disputes
    bestiary | bestiary troll | spells | spells fire | features | features smite
    odds attack Tam Foe1 --ally-near | odds cast Vex Fireball Foe* | forecast --runs 20 --seed bench
    whatif rapier.damage=1d10 --fight Last
    add Imp --from Goblin --side foes --hidden | add Ally class=fighter level=5 initiative=-20 | join Imp Ally
    set Ally ac=17 | equip Ally Spear | stow Ally Spear | ready Ally Spear | drop Ally Spear | give Ally Tam Spear
    next | delay Ally | attack Brun Foe1 --use "Divine Smite" --die attack=15 --label smite
    attack Foe1 Vex --die attack=12 --label bite | react Vex Shield
    cast Vex Fireball Foe* | cast Mira "Spirit Guardians" | inside Mira "Spirit Guardians" Foe1
    save Tam dex --dc 12 | check Tam stealth | dodge Tam | status Tam prone | stand Tam | release Mira
    damage Ally 3 | heal Ally 1 | temp Ally 4 | counter Ally luck max=3 | spend Ally luck | regain Ally luck
    roll 2d6 --secret --label omen | reveal omen | rule group-initiative=on | note "It rains" | redact n1
    describe smite "A flash" | action smite | amend smite --die attack=16 --yes | reroll smite attack --yes
    strike bite --yes | reinstate bite --yes | insert --before smite --yes roll 1d4 | undo | redo
    dispute smite --die attack=17 --for Brun | decline 1 | dispute smite --die attack=18 --for Brun | accept 2 --yes
    surrender Imp | loot Imp Tam | capture Imp | flee Ally | end | start Next | remove Imp | wait --minutes 10 | rest
    rewind --to smite --yes | session start | session end
"""
ON_THE_HOST = """
    campaigns | games | use Bench | invite Brun | sql "SELECT count(*) FROM mulligan_attacks"
    export --output all.jsonl | export --format fight --fight Last --output last.fight | test last.fight
    backup copy.db | verify | rebuild | fork Other | delete Other --yes
"""
PAGES = (
    "table",
    "frame?at=last",
    "characters",
    "sheet?who=Brun",
    "encounter",
    "bestiary",
    "replay",
    "recap",
    "numbers",
)


def lines_of(script):
    return [line.strip() for row in script.strip().splitlines() for line in row.split(" | ")]


def build(path, actions):
    """Fight after fight, ending in the second round of one called Last."""
    with closing(Store(path, durable=False)) as store, store.database.writing():
        (table := Table(store))(_PARTY)
        random, played = Random(1), 0

        def fight(name, hits, rounds):
            table(f"add Foe --from {random.choice(_FOES)} --count 3 --side foes {hits}\nstart {name}")
            table("cast Mira Bless Brun Tam Mira --anyway")
            while (board := table("next\nboard"))["fight"]["round"] <= rounds:
                up = (each for each in board["characters"] if each["hits"]["current"])
                foes = [each["name"] for each in up if each["side"] == "foes"]
                if len(foes) < 2:
                    break
                turn = _TURNS.get(who := board["fight"]["turn"], f'attack "{who}" {random.choice(list(_TURNS))}')
                table(turn.format(foe=f'"{random.choice(foes)}"') + " --anyway")
            return board["revision"]

        while played < actions:
            played = fight(f"Fight{played}", "", 4)
            table("end\nremove Foe*\nheal Brun,Tam,Mira,Vex\nrest")
        fight("Last", "hp=300", 1)


def at_the_terminal(store):
    def seconds(line):
        command = [sys.executable, "-m", "mulligan", "--db", store, *words.split(line)]
        return process(*command, folder=Path(store).parent).seconds

    return {line: seconds(line) for line in lines_of(AT_THE_TABLE) + lines_of(ON_THE_HOST)}


def _timed(send, clock):
    """`board` is so quick that it is the mean of many, which also warm the process up."""

    def seconds(line, times=1):
        started = clock()
        for _ in range(times):
            send(line)
        return (clock() - started) / times

    seconds("board", 3)
    return {line: seconds(line, 30 if line == "board" else 1) for line in lines_of(AT_THE_TABLE)}


def from_python(store):
    with mulligan.open(store) as opened:
        return _timed(opened.campaign().run, time.process_time)


def over_http(store):
    """The pages are looked at first, while the fight is on."""
    client = httpx.Client(headers=server.AS_THE_HOST, timeout=300, trust_env=False)
    with server.served(store) as (port, pid), client as http:
        http.base_url = f"http://127.0.0.1:{port}"

        def page(path):
            http.get(f"/page/Bench/{path}").raise_for_status()
            started = seconds_used(pid)
            for _ in range(5):
                http.get(f"/page/Bench/{path}").raise_for_status()
            return (seconds_used(pid) - started) / 5

        def send(line):
            answer = http.post("/api/v1/campaigns/Bench/lines", json={"line": line})
            assert answer.is_success, f"{line}: {answer.text}"

        pages = {"board" if path == "table" else path: page(path) for path in PAGES}
        return pages, _timed(send, lambda: seconds_used(pid))


def sweep(folder, sizes):
    swept = {line.split()[0] for line in lines_of(AT_THE_TABLE) + lines_of(ON_THE_HOST)}
    yield "Not swept", ", ".join(sorted({*REQUESTS, *commands_of(game_called("5e"))} - swept))
    for size in sizes:
        if not (original := folder / f"heroes-{size}.db").exists():
            build(original, size)
        (own := folder / f"sweep-{size}-{time.time_ns()}").mkdir()
        first, second, third = (str(shutil.copy(original, own / f"{number}.db")) for number in range(3))
        yield f"Python, {size:,} actions", _worst(from_python(first))
        pages, lines = over_http(second)
        yield f"HTTP, {size:,} actions", _worst(lines)
        yield f"The page, {size:,} actions", _worst(pages)
        yield f"The terminal, {size:,} actions", _worst(at_the_terminal(third))
        shutil.rmtree(own)


def _worst(times):
    worst = sorted(times, key=times.get, reverse=True)[:WORST]
    listed = ", ".join(f"`{line}` {times[line] / times['board']:.1f}×" for line in worst)
    return f"`board` {times['board'] * 1000:,.0f} ms; {listed}"
