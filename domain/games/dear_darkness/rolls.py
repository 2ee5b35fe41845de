"""A roll: a d20 and weighted abilities, against another, with the margin read as a level."""

import re
from collections.abc import Sequence
from typing import Annotated, ClassVar

from domain.engine import (
    Ability,
    Character,
    CheckResolved,
    Mod,
    Option,
    Part,
    Refusal,
    Scene,
    action_number,
    commands,
    name_key,
    parts,
    phrase,
    total,
)
from domain.games.dear_darkness import advantage

SIDES = 20
MOST_ABILITIES = 4
DRAW = "a draw"
"""The verdict of equal totals, as it is stored."""

LEVELS = (
    # Least margin, level, result, baseline damage
    (16, 3, "critical", 6),
    (6, 2, "normal", 4),
    (1, 1, "partial", 2),
    (0, 0, "draw", 0),
)
RESULTS = {level: result for _, level, result, _ in LEVELS}
BASELINES = {level: baseline for _, level, _, baseline in LEVELS}


def abilities_option(purpose: str, *flags: str, of: str = "actor") -> Option:
    return Option(purpose, "A,B", refers="ability", of=of, keywords=("none",), flags=flags)


def hindrances_option(*flags: str, of: str = "actor") -> Option:
    return Option("Flaws, abilities or wounds that come off in full.", "A,B", refers="hindrance", of=of, flags=flags)


def level(margin: int) -> int:
    """From 3 for a critical success down to -3 for a critical failure."""
    size = next(level for least, level, _, _ in LEVELS if abs(margin) >= least)
    return size if margin >= 0 else -size


def verdict(margin: int) -> str:
    if not margin:
        return DRAW
    return f"{RESULTS[abs(level(margin))]} {'success' if margin > 0 else 'failure'} by {abs(margin)}"


def chosen(character: Character, named: tuple[str, ...]) -> list[Ability]:
    """The abilities named for one roll, in order."""
    if named == ("none",):
        return []
    if len(named) > MOST_ABILITIES:
        message = "A roll takes at most four abilities, and {ability} is a fifth; leave one out."
        raise Refusal("too-many-abilities", message, ability=named[MOST_ABILITIES])
    _refuse_repeats(named)
    return [_held(character, name) for name in named]


def weighted(abilities: list[Ability]) -> tuple[Part, ...]:
    """All of the first, half the second, a third of the third, a quarter of the fourth, each rounded up."""
    return tuple(
        Part(name=ability.name, value=-(-ability.value // place)) for place, ability in enumerate(abilities, start=1)
    )


def modifiers(
    scene: Scene, character: Character, using: tuple[str, ...], hindered: tuple[str, ...], mod: int
) -> tuple[Part, ...]:
    _refuse_repeats(hindered)
    hindrances = tuple(part for name in hindered for part in _hindrance(scene, character, name))
    return weighted(chosen(character, using)) + hindrances + parts(("modifier", mod))


def _hindrance(scene: Scene, character: Character, name: str) -> tuple[Part, ...]:
    """A wound is named by its action, as `#7`, because its description can be erased.

    One that a change to the past has taken away hinders nobody, and nor does a flaw that has gone.
    """
    sheet = character.sheet
    if wounds := [wound.value for wound in character.wounds if f"#{wound.action}" == name]:
        return (Part(name=f"wound {name}", value=-sum(wounds)),)
    if ability := _among(sheet.flaws + sheet.abilities + sheet.temporary, name):
        return (Part(name=ability.name, value=-abs(ability.value)),)
    gone = phrase("the wound {wound}", wound=action_number(int(name[1:]))) if re.fullmatch("#[0-9]+", name) else name
    scene.warn(
        "hindrance-gone", "{who} does not have {gone} at this point, so it costs nothing.", who=character, gone=gone
    )
    return ()


def _among(abilities: tuple[Ability, ...], name: str) -> Ability | None:
    return next((ability for ability in abilities if name_key(ability.name) == name_key(name)), None)


def _held(character: Character, name: str) -> Ability:
    if ability := _among(character.sheet.abilities + character.sheet.temporary, name):
        return ability
    raise Refusal("no-such-ability", "{who} does not have {ability} at this point.", who=character, ability=name)


def _refuse_repeats(named: tuple[str, ...]) -> None:
    if repeated := [name for place, name in enumerate(named) if name in named[:place]]:
        message = "{ability} is named twice, and counts only once in a roll."
        raise Refusal("repeated-ability", message, ability=repeated[0])


def check(scene: Scene, who: str, dice: Sequence[str], own: tuple[Part, ...], opposed: tuple[Part, ...]) -> int:
    """Rolls the first of two `dice` for a character and the second against them, and gives their level."""
    edge = total(own) - total(opposed)
    first, second = scene.dice.contest((dice[0], who), (dice[1], None), SIDES, lambda gap: level(gap + edge))
    margin = scene.record(first, own) - scene.record(second, opposed)
    scene.emit(CheckResolved(character=who, success=margin > 0, verdict=verdict(margin)))
    advantage.end_if_used(scene, who, own)
    return level(margin)


class Check(commands.Check):
    """Roll against an opposition, outside combat."""

    dice: ClassVar[tuple[str, ...]] = ("check", "opposition")
    others_dice: ClassVar[tuple[str, ...]] = ("opposition",)

    using: Annotated[tuple[str, ...], abilities_option("Up to four abilities, best first.", "--using", "-u")] = ()
    hindered: Annotated[tuple[str, ...], hindrances_option()] = ()
    mod: Mod = 0
    against: Annotated[int, Option("What the opposition adds to its die.")] = 0

    def prepare(self, scene: Scene, character: Character) -> None:
        modifiers(scene, character, self.using, self.hindered, self.mod)

    def attempt(self, scene: Scene, character: Character) -> None:
        own = modifiers(scene, character, self.using, self.hindered, self.mod)
        dice = [self.die(scene, kind, character.id) for kind in self.dice]
        check(scene, character.id, dice, own, parts(("difficulty", self.against)))
