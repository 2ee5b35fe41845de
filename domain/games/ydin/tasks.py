"""A task: one die, under or over an attribute."""

from typing import Annotated, Literal, NamedTuple, get_args

from domain.engine import (
    Aim,
    Character,
    CheckResolved,
    Option,
    Part,
    Pool,
    Scene,
    commands,
    parts,
    sheets,
    total,
    working,
)

Attribute = Literal["strength", "dexterity", "stamina", "intelligence", "perception", "charisma"]
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
Grade = Literal["critical", "success", "failure", "catastrophe"]
Over = Annotated[bool, Option("Roll over: every success is critical, every failure catastrophic.")]
Steps = Annotated[int, Option("Modifiers, in steps, in the roller's favour when positive.", flags=("--mod", "-m"))]


class Skill(NamedTuple):
    sides: int
    bonus: int
    steps: int


SKILL_LEVELS = (
    Skill(sides=6, bonus=0, steps=-1),
    Skill(sides=6, bonus=0, steps=0),
    Skill(sides=8, bonus=2, steps=0),
    Skill(sides=10, bonus=4, steps=0),
    Skill(sides=12, bonus=6, steps=0),
)


def die_of(character: Character, skill: str) -> Pool:
    return Pool(1, SKILL_LEVELS[character.skill(skill)].sides)


def attempt(
    scene: Scene, die: str, who: str, attribute: str, skill: str | None, steps: dict[str, int], over: bool
) -> Grade:
    """`steps` names the modifiers of the moment; being untrained or prone is counted here."""
    character = scene.character(who)
    training = SKILL_LEVELS[character.skill(skill or "")]
    steps = {"untrained": training.steps, "prone": -bool(character.status("prone")), **steps}
    step = int(scene.setting("modifier-step")) * (-1 if over else 1)
    made_of = (
        Part(name=attribute, value=character.stat(attribute)),
        *parts((skill or "", training.bonus), *((name, count * step) for name, count in steps.items())),
    )
    target = total(made_of)
    ones_are_critical = scene.setting("critical") == "natural-1"

    def grade(face: int) -> Grade:
        if over:
            return "critical" if face > target else "catastrophe"
        if face <= target:
            return "critical" if face == 1 and ones_are_critical else "success"
        return "catastrophe" if face == training.sides else "failure"

    rolled = scene.dice.roll(die, Pool(1, training.sides), who, grade)
    needing = f"more than {target}" if over else f"{target} or less"
    scene.record(rolled, aim=Aim(f"on a d{training.sides}, needing {needing} ({working(made_of)})", target, who))
    return grade(rolled.total)


class Check(commands.Check):
    """A task outside combat."""

    attribute: Annotated[Attribute, Option("The attribute.", "ATTRIBUTE")]
    skill: Annotated[str | None, Option("The skill.", "NAME")] = None
    mod: Steps = 0
    over: Over = False

    def prepare(self, scene: Scene, character: Character) -> None:
        sheets.skill_named(scene, character, self.skill)

    def attempt(self, scene: Scene, character: Character) -> None:
        who, skill = character.id, sheets.skill_named(scene, character, self.skill)
        grade = attempt(
            scene, self.die(scene, "check", who), who, self.attribute, skill, {"modifier": self.mod}, self.over
        )
        scene.emit(CheckResolved(character=who, success=grade in ("critical", "success"), verdict=grade))
