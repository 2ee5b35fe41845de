"""The d20 test behind every attack, save and check: advantage, disadvantage, and the bonuses of statuses."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from domain.engine import (
    Aim,
    Bands,
    Character,
    Command,
    Mod,
    Option,
    Part,
    Pool,
    Scene,
    Status,
    parse,
    parts,
    pools,
    statuses,
    total,
)
from domain.games.fifth_edition.conditions import EXHAUSTION, condition_of, in_force
from domain.games.fifth_edition.terms import Written
from domain.games.fifth_edition.typed_dice import potency

D20 = Pool(1, 20)
BONUSES = ("ac-bonus", "attack-bonus", "save-bonus", "check-bonus", "damage-bonus")


class Edge(NamedTuple):
    """The sources of a roll's advantage and disadvantage, as the log names them, and a modifier."""

    advantages: tuple[str, ...] = ()
    disadvantages: tuple[str, ...] = ()
    mod: int = 0

    def with_advantage(self, source: str) -> "Edge":
        return self._replace(advantages=tuple(dict.fromkeys((*self.advantages, source))))

    def with_disadvantage(self, source: str) -> "Edge":
        return self._replace(disadvantages=tuple(dict.fromkeys((*self.disadvantages, source))))

    @property
    def dice(self) -> Pool:
        """Any advantage with any disadvantage is one plain d20."""
        if bool(self.advantages) == bool(self.disadvantages):
            return D20
        return Pool(2, 20, keep=("kh" if self.advantages else "kl", 1))

    def __str__(self) -> str:
        sides = (("advantage", self.advantages), ("disadvantage", self.disadvantages))
        said = " and ".join(f"{side} ({', '.join(sources)})" for side, sources in sides if sources)
        return said and f" with {said}"


class Rolling(Command):
    """The options of anything that rolls a d20."""

    adv: Annotated[bool, Option("Roll with advantage.", flags=("--adv", "--advantage"))] = False
    dis: Annotated[bool, Option("Roll with disadvantage.", flags=("--dis", "--disadvantage"))] = False
    mod: Mod = 0

    @property
    def edge(self) -> Edge:
        return Edge(("called",) * self.adv, ("called",) * self.dis, self.mod)


class Test(NamedTuple):
    """`roll` is attack, save or check, and `also` the narrower kinds that it is, such as dex-save.

    `faces` are those from which on the die alone matters.
    """

    who: str
    die: str
    roll: str
    title: str
    modifiers: tuple[Part, ...] = ()
    aim: Aim = Aim()
    edge: Edge = Edge()
    also: tuple[str, ...] = ()
    faces: tuple[int, ...] = ()


class Tested(NamedTuple):
    face: int
    total: int


def take(scene: Scene, test: Test) -> Tested:
    character, goal = scene.character(test.who), test.aim.goal
    edge = swayed(scene, test.who, (test.roll, *test.also), test.edge)
    if (level := character.stat("exhaustion")) >= EXHAUSTION[test.roll]:
        edge = edge.with_disadvantage(f"exhaustion {level}")
    helping = giving(character, f"{test.roll}-bonus")
    modifiers = (*test.modifiers, *parts(("modifier", edge.mod)))
    needed = None if goal is None or helping else Bands((goal - total(modifiers), *test.faces))
    rolled = scene.dice.roll(test.die, edge.dice, test.who, needed)
    for status in helping:
        last = goal is not None and status is helping[-1]
        needed = Bands(((goal or 0) - total(modifiers, rolled.total),)) if last else None
        modifiers += bonus(scene, test.who, status, f"{test.roll}-bonus", needed)
    reached = scene.record(rolled, modifiers, test.aim, purpose=f"{test.title}{edge}")
    use_up(scene, test.who, helping)
    return Tested(rolled.total, reached)


def swayed(scene: Scene, who: str, rolls: Sequence[str], edge: Edge, whose: str = "") -> Edge:
    """The edge, with what a character's statuses add to it on these rolls. `whose` goes before their names."""
    swaying = []
    for status in in_force(scene.character(who)):
        condition = condition_of(status)
        if set(rolls).intersection(condition.advantage):
            edge = edge.with_advantage(whose + status.name)
            swaying.append(status)
        if set(rolls).intersection(condition.disadvantage):
            edge = edge.with_disadvantage(whose + status.name)
            swaying.append(status)
    use_up(scene, who, swaying)
    return edge


def giving(character: Character, key: str) -> list[Status]:
    """The statuses that give this bonus. Those of one name do not add up: the most potent counts."""
    causes: dict[str, list[Status]] = {}
    for status in (each for each in character.statuses if key in each.values):
        causes.setdefault(status.name.lower(), []).append(status)
    return [max(each, key=lambda status: potency(str(status.values[key]))) for each in causes.values()]


def bonus(scene: Scene, who: str, status: Status, key: str, judge: Bands | None = None) -> tuple[Part, ...]:
    rolled = scene.dice.roll(bonus_die(scene, who, status), parse(str(status.values[key])), who, judge)
    return parts((status.name, scene.record(rolled, purpose=status.name)))


def bonus_die(scene: Scene, who: str, status: Status) -> str:
    return scene.die(_kind_of_die(scene.anyone(who), status), who)


def _kind_of_die(character: Character, status: Status) -> str:
    """The status's name, unless a bite's die has that already."""
    bites = any(each.dice and each.name.lower() == status.name.lower() for each in character.statuses)
    return status.name.lower() + " bonus" * bites


def bonus_dice(character: Character) -> list[str]:
    """The kinds of die that a character's statuses roll."""
    written = ((status, status.values.get(key)) for status in character.statuses for key in (*BONUSES, "late-bite"))
    return [_kind_of_die(character, status) for status, value in written if value and any(pools(parse(str(value))))]


def use_up(scene: Scene, who: str, used: Sequence[Status]) -> None:
    """Ends those that last for one roll."""
    if spent := [status for status in used if "used" in Written(status.values).words("ends")]:
        statuses.lift(scene, who, lambda status: any(map(status.same_cause, spent)))
