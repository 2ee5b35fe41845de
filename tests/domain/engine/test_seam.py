"""What `domain.engine` offers a game: the built-in games use nothing else, and a game with every hook rewinds."""

import ast
from pathlib import Path
from types import ModuleType
from typing import Annotated, ClassVar

import pytest

from adapters.games.registry import LOADED, game_called
from domain import engine as rules
from domain.aggregates.event import EVENT_TYPES
from domain.engine import (
    Actor,
    Command,
    Game,
    GameEvent,
    GameState,
    Group,
    Key,
    Option,
    Pool,
    Vitality,
    counters,
    parts,
    statuses,
)
from domain.engine.declarations import faults
from domain.games import GAMES

GAME_FILES = sorted((Path(rules.__file__).parents[1] / "games").glob("*/*.py"))
D20 = Pool(1, 20)


@pytest.mark.parametrize("file", [*GAME_FILES, GAME_FILES[0].parents[1] / "usual.py"], ids=lambda f: f.parent.name)
def test_a_built_in_game_uses_only_what_any_game_can(file):
    nodes, used = list(ast.walk(ast.parse(file.read_text(encoding="utf-8")))), set()
    for node in nodes:
        if isinstance(node, ast.Import):
            used |= {each.name for each in node.names}
        elif isinstance(node, ast.ImportFrom):
            used |= {f"{node.module}.{each.name}" for each in node.names}
    for node in nodes:
        module = getattr(getattr(node, "value", None), "id", "") if isinstance(node, ast.Attribute) else ""
        if f"domain.engine.{module}" in used and isinstance(getattr(rules, module), ModuleType):
            used.add(f"domain.engine.{module}.{node.attr}")
    offered = {f"domain.engine.{name}" for name in rules.__all__}
    for name in (name for name in rules.__all__ if isinstance(getattr(rules, name), ModuleType)):
        offered |= {f"domain.engine.{name}.{each}" for each in getattr(rules, name).__all__}
    assert {name for name in used if name.startswith("domain") and not name.startswith("domain.games.")} <= offered


class Focus(GameState):
    holding: tuple[str, ...] = ()
    failures: int = 0


class Noted(GameEvent, game="wards"):
    what: str

    def told(self, name):
        return f"{name(self.character)} {self.what}"


def note(scene, who, what, **changes):
    scene.emit(Noted(character=who, what=what).leaving(Focus.of(scene.anyone(who)).but(**changes)))


class Hold(Command):
    """Hold those who fail a save, for as long as the caster keeps their focus."""

    verb: ClassVar[str] = "hold"

    actor: Actor
    target: Group

    def owned_dice(self, scene):
        return [scene.die("save", who) for who in self.target]

    def decide(self, scene):
        scene.able(self.actor)
        group = scene.group(self.target, living=True)
        counters.spend(scene, self.actor, "slots")
        held = [who for who in (each.id for each in group) if not passes(scene, "save", who)]
        note(scene, self.actor, "focuses", holding=tuple(who for who in held if statuses.give(scene, who, "held")))


def passes(scene, kind, who):
    return scene.record(scene.dice.roll(scene.die(kind, who), D20, who)) >= 10


class Wards(Game):
    name = "wards"
    title = "Wards"
    commands = (Hold,)
    sheet_keys = (Key("hp", 10), Key("ward", 0), Key("slots", 1), Key("slippery", 0))
    state = Focus
    fallen = ("dying", "held")

    def vitality(self, stats):
        return Vitality(hits=stats["hp"])

    def conditions(self, scene, character):
        return ("dead",) if Focus.of(character).failures > 1 else () if character.hits else ("dying",)

    def dice_of(self, character):
        return ("focus", "death", "escape")

    def takes_turns(self, character):
        return not character.status("dead", "held")

    def on_sheet_written(self, scene, who):
        counters.make(scene, who, "slots", scene.character(who).stat("slots"), per="rest")

    def before_damage(self, scene, harm):
        return harm._replace(parts=harm.parts + parts(("ward", -scene.character(harm.victim).stat("ward"))))

    def after_damage(self, scene, harm, dealt):
        if (held := Focus.of(scene.character(harm.victim)).holding) and not passes(scene, "focus", harm.victim):
            note(scene, harm.victim, "loses focus", holding=())
            for who in held:
                statuses.lift(scene, who, lambda status: status.name == "held")

    def admits_status(self, scene, who, status):
        return not (status.name == "held" and scene.character(who).stat("slippery"))

    def on_status_gained(self, scene, who, status):
        if status.name == "dying":
            statuses.give(scene, who, "prone")

    def on_status_lost(self, scene, who, status):
        if status.name == "dying":
            note(scene, who, "rallies", failures=0)

    def on_turn_start(self, scene, who):
        if scene.character(who).status("dying") and not passes(scene, "death", who):
            note(scene, who, "slips", failures=Focus.of(scene.character(who)).failures + 1)

    def on_turn_end(self, scene, who):
        if scene.character(who).status("held") and passes(scene, "escape", who):
            statuses.lift(scene, who, lambda status: status.name == "held")


@pytest.fixture
def wards(table, monkeypatch):
    monkeypatch.setitem(GAMES, "wards", f"{__name__}:Wards")
    monkeypatch.setitem(LOADED, "wards", Wards())
    table("new W --rules wards --seed wards\nadd Mira\nadd Orc --count 3 ward=2 --side foes")
    return table


def texts(answer):
    return [event["text"] for event in answer["events"]]


def test_one_die_carries_through_the_hooks_for_damage_and_statuses(wards):
    wards("""
        set Orc3 slippery=1
        hold Mira Orc* --die save:Orc1=3 --die save:Orc2=15 --die save:Orc3=1
        expect Orc1 is=held
        expect Orc2 not=held
        expect Orc3 not=held
        expect --refused hold Orc1 Mira
        expect --refused hold Mira Orc2
        damage Orc1 5
        expect Orc1 hits=7
        damage Mira 1 --die focus=4 --label jolt
        expect Orc1 not=held
        amend jolt --die focus:Mira=14
        expect Orc1 is=held
        rest
        hold Mira Orc2
    """)


def test_a_change_of_targets_moves_nobody_elses_die(wards):
    before = texts(wards("hold Mira Orc2,Orc3 --label spell"))
    after = texts(wards("amend spell --target Orc1,Orc3\naction spell")["takes"][-1]["result"])
    assert [text for text in after if "Orc 3 save" in text] == [text for text in before if "Orc 3 save" in text] != []


def test_turn_hooks_run_once_for_a_turn_that_is_passed_over_or_held(wards):
    wards("start Hall\nnext\nhold Mira Orc1 --die save=1\nstatus Orc2 dying")
    assert texts(wards("next --die escape:Orc1=2 --die death:Orc2=2")) == [
        "Orc 1 escape: 2",
        "Orc 2's turn",
        "Orc 2 death: 2",
        "Orc 2 slips",
    ]
    assert texts(wards("delay Orc2 --anyway\nnext")) == ["Orc 2's turn"]


def test_health_follows_the_games_own_state(wards):
    wards("""
        start Hall Mira Orc1
        damage Mira 10
        expect Mira is=dying,prone
        next --die death:Mira=1
        next
        next --die death:Mira=1 --label second
        expect Mira is=dead
        insert --before second heal Mira 1
        expect Mira not=dead,dying
    """)


def test_a_games_events_are_carried_unread_without_it(wards, monkeypatch):
    wards("hold Mira Orc1 --die save=1")
    exported = wards.output("export")
    assert '"wards.Noted.v1"' in exported
    monkeypatch.delitem(EVENT_TYPES, "wards.Noted.v1")
    assert wards("rebuild\nverify")["ok"]
    assert texts(wards("log")["actions"][-1])[-1] == "Mira: Noted"
    assert wards.output("export").splitlines()[1:] == exported.splitlines()[1:]
    wards("damage Mira 1 --die focus=1\nexpect Orc1 not=held")


def test_a_games_event_cannot_go_unnamed_or_fold_itself():
    with pytest.raises(TypeError, match="Name the game"):
        type("Loose", (GameEvent,), {"__module__": __name__})
    with pytest.raises(TypeError, match="use `leaving`"):
        type("Folding", (GameEvent,), {"__module__": __name__, "apply": lambda self, state: state}, game="wards")


def test_a_game_that_the_engine_cannot_run_says_why():
    class Sloppy(Command):
        verb: ClassVar[str] = "attack"

        label: Annotated[str, Option("A label.")] = ""

    assert [fault for game in (*map(game_called, GAMES), Wards()) for fault in faults(game)] == []
    assert list(faults(type("Careless", (Wards,), {"commands": (Sloppy,)})())) == [
        "Sloppy needs a docstring, which is its help.",
        "Sloppy must be a subclass of commands.Attack.",
        "Sloppy cannot have an option label, because every action has one.",
    ]
    assert "needs version 99" in next(faults(type("Early", (Wards,), {"sdk": 99})()))


def test_a_games_own_state_is_shown_and_can_be_expected(wards):
    wards("start Hall Mira Orc1\nstatus Mira dying\nnext --die death=1\nexpect Mira failures=1")
    shown = wards("show Mira")
    assert (shown["failures"], shown["figures"]) == (1, {"failures": 1})
    assert "failures" not in wards.player("Orc1")("show Mira")
