"""The speed of the rules, of `odds` and of `forecast`, in processor time, beside another copy of Mulligan.

    python -m scripts.bench.deciding [FOLDER OF THE OTHER COPY]

Each copy is measured in a process of its own, through the Python API, and they take turns. The best round counts.
"""

import gc
import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from math import inf
from pathlib import Path
from typing import Any

ROUNDS = 3

PARTY = """
add Fighter hp=44 ac=18 level=5 str=18 con=14 saves=str,con multiattack=Longsword,Longsword
add Rogue hp=33 ac=15 level=5 dex=18 saves=dex,int
add Cleric hp=38 ac=18 level=5 wis=18 caster=wis slots=4,3,2 spells="Sacred Flame,Guiding Bolt,Healing Word"
add Wizard hp=27 ac=12 level=5 int=18 caster=int slots=4,3,2 spells="Fire Bolt,Magic Missile,Scorching Ray,Fireball"
equip Fighter Longsword
equip Rogue Rapier attack=finesse damage=1d8+3d6[piercing]
add Troll --from Troll --side foes
add Goblin --from Goblin --count 4 --side foes
"""
"""It has no classes, so that every release can play it."""

HEROES = """
add Pal class=paladin level=5 str=18 con=14 cha=16 ac=18
equip Pal Longsword
add Rog class=rogue level=5 dex=18 con=14 ac=16
equip Rog Rapier
add Cle class=cleric level=5 wis=18 con=14 ac=18 "spells=Sacred Flame,Healing Word,Spiritual Weapon,Spirit Guardians"
add Wiz class=wizard level=5 int=18 con=14 ac=15 "spells=Fire Bolt,Shield,Web,Fireball,Counterspell"
add Giant --from "Hill Giant" --count 3 --side foes
"""

BLESSED = """
add Mage --from Mage --side foes
equip Rogue Shortsword
cast Cleric Bless Fighter,Rogue,Cleric
"""
ODDS = {
    "a blessed rogue's sneak attack": "odds attack Rogue Troll --with Shortsword --adv --extra 3d6",
    "a Fireball on four, three of them blessed": "odds cast Mage Fireball Fighter,Rogue,Cleric,Wizard",
    "Scorching Ray": 'odds cast Wizard "Scorching Ray" Troll',
}


def _seconds(work: Callable[[], object], times: int = 1) -> float:
    started = time.process_time()
    for _ in range(times):
        work()
    return (time.process_time() - started) / times


def _measures() -> Iterator[tuple[str, float | None]]:
    """Seconds for each, or None if it is refused."""
    import mulligan

    gc.set_threshold(200_000, 20, 20)  # As the command does.
    with mulligan.open(":memory:") as store:
        campaign = store.new("Party", rules="5e", seed="bench")
        for line in PARTY.strip().splitlines():
            campaign.run(line)
        campaign.run("forecast --runs 1")
        (runs,) = (module for name, module in sys.modules.items() if name.endswith(".runs"))
        vars(runs)["HEAD_START"] = inf  # No worker is started, so that this process's time is all of it.
        forecast = _seconds(lambda: campaign.run("forecast --runs 100 --seed bench"))
        yield "one fight of a `forecast` of four against five", forecast / 100
        yield "deciding a plain attack", _plain_attack(store._context.but(campaign_name="Party"))
        for line in (*BLESSED.strip().splitlines(), "odds attack Fighter Troll"):
            campaign.run(line)
        for title, line in ODDS.items():
            try:
                yield f"`odds` of {title}", _seconds(lambda line=line: campaign.run(line))
            except mulligan.Refusal:
                yield f"`odds` of {title}", None
        yield "one fight of a `forecast` of four heroes against three hill giants", _heroes_fight(store)


def _heroes_fight(store: Any) -> float | None:
    import mulligan

    campaign = store.new("Heroes", rules="5e", seed="bench")
    try:
        for line in HEROES.strip().splitlines():
            campaign.run(line)
    except mulligan.Refusal:
        return None
    return _seconds(lambda: campaign.run("forecast --runs 100 --seed bench")) / 100


def _plain_attack(context: Any) -> float:
    """The fighter's on the troll, with the dice that a recorded action has, and no store."""
    from random import Random

    from domain.dice.cup import Cup
    from domain.history.resolving import command_of, decide, scene_for
    from domain.history.take import Intent

    (setups,) = (module for name, module in sys.modules.items() if name.endswith(".setups"))
    with context.reading() as reading:
        game, states, *_ = setups.setup_at(reading, reading.journal.length)
    intent, chance = Intent(verb="attack", options={"actor": "c1", "target": "c7"}), Random(0)

    def roll(_: object, pool: Any) -> int:
        return 1 + int(chance.random() * pool.sides)

    def attack() -> None:
        scene = scene_for(game, states.__getitem__, 99, intent)
        # Release 1.1.0 needs every argument, and has them in another order.
        scene.dice = Cup(derive=roll, entered=(), corrections=(), rerolls={}, ledger={})
        decide(scene, command_of(game, intent))

    return _seconds(attack, 2000)


def _measured(copy: Path) -> dict[str, float | None]:
    program = f"import json, runpy; print(json.dumps(dict(runpy.run_path({__file__!r})['_measures']())))"
    return json.loads(
        subprocess.run([sys.executable, "-c", program], cwd=copy, stdout=subprocess.PIPE, check=True).stdout
    )


def compared(other: Path | None = None) -> Iterator[tuple[str, str]]:
    """Each measure's title and figures."""
    copies = [Path(__file__).parents[2], *filter(None, [other])]
    rounds = [[_measured(copy) for copy in copies] for _ in range(ROUNDS)]
    for title in rounds[0][0]:
        ours, *theirs = (min(each[title] or inf for each in copy) for copy in zip(*rounds, strict=True))
        figures = "refused" if ours == inf else f"{ours * 1000:.3g} ms"
        for seconds in theirs:
            figures += "; the other refuses" if seconds == inf else f", {seconds / ours:.1f}× as fast as the other"
        yield title[0].upper() + title[1:], figures


if __name__ == "__main__":
    for row in compared(*map(Path, sys.argv[1:])):
        print("| {} | {} |".format(*row))
