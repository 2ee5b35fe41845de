"""Ability checks, and the small deeds of a turn: standing, dodging and escaping."""

from typing import Annotated, ClassVar

from domain.engine import (
    Actor,
    Aim,
    Character,
    CheckResolved,
    Command,
    Option,
    Refusal,
    Scene,
    commands,
    find_name,
    name_key,
    parts,
    phrase,
    statuses,
    turns,
)
from domain.games.fifth_edition import d20
from domain.games.fifth_edition.conditions import able_to_act
from domain.games.fifth_edition.d20 import Edge, Rolling, Test
from domain.games.fifth_edition.sheet import modifier
from domain.games.fifth_edition.terms import ABILITIES, SKILLS, spelt


def _bonus(character: Character, tested: str) -> int:
    """A skill on the sheet is a whole bonus. Without one, its ability's modifier stands."""
    if name_key(tested) in map(name_key, character.sheet.skills):
        return character.skill(tested)
    return modifier(character.stat(SKILLS.get(tested, tested)))


def _check(scene: Scene, character: Character, tested: str, die: str, dc: int | None, edge: Edge) -> bool:
    called = ABILITIES.get(tested, tested.title())
    aim = Aim() if dc is None else Aim(f"against DC {dc}", dc)
    modifiers, also = parts((called, _bonus(character, tested))), (f"{SKILLS.get(tested, tested)}-check",)
    reached = d20.take(scene, Test(character.id, die, "check", f"{called} check", modifiers, aim, edge, also)).total
    success = reached >= (dc or 0)
    if dc is not None:
        verdict = "success" if success else "failure"
        scene.emit(CheckResolved(character=character.id, success=success, verdict=verdict, kind=f"{called} check"))
    return success


class Check(Rolling, commands.Check):
    """Make an ability or skill check, against a DC if one is given."""

    skill: Annotated[
        str, Option("An ability or a skill.", "ABILITY|SKILL", positional=True, examples=(*ABILITIES, *SKILLS))
    ]
    dc: Annotated[int | None, Option("The total that succeeds.", low=0)] = None

    def prepare(self, scene: Scene, character: Character) -> None:
        self._tested(character)

    def attempt(self, scene: Scene, character: Character) -> None:
        _check(scene, character, self._tested(character), self.die(scene, "check", character.id), self.dc, self.edge)

    def _tested(self, character: Character) -> str:
        known = {name_key(name): name for name in (*character.sheet.skills, *ABILITIES, *SKILLS)}
        lacking = phrase("{who} has no ability or skill", who=character)
        return find_name(spelt(self.skill.replace("-", " ")), {name: name for name in known.values()}, lacking)


class Escape(Rolling):
    """Try to break a grapple or a web, with Athletics or Acrobatics."""

    verb: ClassVar[str] = "escape"
    dice: ClassVar[tuple[str, ...]] = ("check",)

    actor: Actor

    def decide(self, scene: Scene) -> None:
        character = able_to_act(scene, self.actor)
        hold = next((status for status in character.statuses if "escape" in status.values), None)
        if hold is None:
            message = "Nothing with an escape DC holds {who}; `check` and `status --remove` do it by hand."
            raise Refusal("not-held", message, who=character)
        turns.act(scene, self.actor)
        ways = ("athletics", "acrobatics") if hold.name == "grappled" else ("str",)
        best = max(ways, key=lambda way: _bonus(character, way))
        if _check(scene, character, best, "check", int(hold.values["escape"]), self.edge):
            statuses.lift(scene, self.actor, hold.same_cause)


class Stand(Command):
    """Get up from prone."""

    verb: ClassVar[str] = "stand"

    actor: Actor

    def decide(self, scene: Scene) -> None:
        character = able_to_act(scene, self.actor)
        if not character.status("prone"):
            raise Refusal("not-prone", "{who} is not prone.", who=character)
        if held := character.status("grappled", "restrained"):
            scene.refuse_unless_forced(
                "held", phrase("{who} is {status}", who=character, status=held), "cannot stand", held.since
            )
        statuses.lift(scene, self.actor, lambda status: status.name == "prone")


class Dodge(Command):
    """Dodge until one's next turn starts."""

    verb: ClassVar[str] = "dodge"

    actor: Actor

    def decide(self, scene: Scene) -> None:
        able_to_act(scene, self.actor)
        turns.act(scene, self.actor)
        statuses.give(scene, self.actor, "dodging", until="start")
