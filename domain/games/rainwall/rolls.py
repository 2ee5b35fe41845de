"""The roll of either edition, and its Increment of Success."""

from typing import Annotated, Literal, NamedTuple, get_args

from domain.engine import Aim, Character, CheckResolved, Mod, Option, Pool, Scene, commands, sheets

Trait = Literal["aptitude", "charisma", "dexterity", "perception", "fortitude", "strength"]
TRAITS: tuple[Trait, ...] = get_args(Trait)
Difficulty = Annotated[int | None, Option("The successes needed, in the standard edition.", low=1)]

CRITICAL = 3
CHECK_DIFFICULTY = 5


class RollResult(NamedTuple):
    """An increment of 1 or more succeeds."""

    increment: int
    off_coloured: int


def highest_under(scene: Scene, number: int) -> int:
    return number if scene.setting("under") == "inclusive" else number - 1


def needed(scene: Scene, given: int | None, otherwise: int) -> int:
    if given and scene.setting("edition") == "swift":
        scene.warn("difficulty-unused", "--difficulty means nothing in the Swift edition; use --mod.")
    return given or otherwise


def roll(
    scene: Scene,
    die: str,
    who: str,
    trait: str,
    skill: str | None,
    mod: int,
    difficulty: int,
    set_by: str | None = None,
) -> RollResult:
    """`set_by` is the character whose sheet gives the difficulty."""
    character = scene.character(who)
    dice, level = character.stat(trait), character.skill(skill or "")
    off_coloured = scene.dice.roll(die, Pool(1, 10), who)
    if scene.setting("edition") == "swift":
        target = dice + level + mod
        second = scene.dice.roll(die, Pool(1, 10), who)
        made_of = f"{dice} {trait} + {level} {skill or 'skill'}" + (f" {mod:+} modifier" if mod else "")
        both = off_coloured.joined(second, off_coloured.total + second.total)
        total = scene.record(both, aim=Aim(f"needing {target} or less ({made_of})", target, who))
        return RollResult(1 + (target - total) // 2 if total <= target else 0, off_coloured.total)

    highest, least = highest_under(scene, level), max(difficulty - mod, 1)
    others = scene.dice.roll(die, Pool(dice - 1, 10, success=("<=", highest)), who)
    successes = others.total + (off_coloured.total <= highest)
    under = "at or under" if highest == level else "under"
    shown = f"{', '.join(map(str, off_coloured.faces + others.faces))} {under} {level} {skill or 'skill'}"
    made_of = f" ({difficulty} difficulty {-mod:+} modifier)" if mod else ""
    scene.record(off_coloured.joined(others, successes, shown), aim=Aim(f"needing {least}{made_of}", least, set_by))
    return RollResult(max(successes - least + 1, 0), off_coloured.total)


class Check(commands.Check):
    """Roll a trait and a skill, with no target."""

    trait: Annotated[Trait, Option("The trait.", "TRAIT")]
    skill: Annotated[str | None, Option("The skill.", "NAME")] = None
    difficulty: Difficulty = None
    mod: Mod = 0

    def prepare(self, scene: Scene, character: Character) -> None:
        sheets.skill_named(scene, character, self.skill)

    def attempt(self, scene: Scene, character: Character) -> None:
        who, skill = character.id, sheets.skill_named(scene, character, self.skill)
        difficulty = needed(scene, self.difficulty, CHECK_DIFFICULTY)
        outcome = roll(scene, self.die(scene, "check", who), who, self.trait, skill, self.mod, difficulty)
        kind = "critical success" if outcome.increment >= CRITICAL else "success"
        verdict = f"{kind}, increment {outcome.increment}" if outcome.increment else "failure"
        scene.emit(CheckResolved(character=who, success=outcome.increment > 0, verdict=verdict))
