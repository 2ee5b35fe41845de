"""The conditions, and what each does to a d20."""

from typing import NamedTuple

from domain.engine import Character, Scene, Status, phrase
from domain.games.fifth_edition.terms import Written


class Condition(NamedTuple):
    """`advantage` and `disadvantage` are among `terms.ROLLS`."""

    advantage: tuple[str, ...] = ()
    disadvantage: tuple[str, ...] = ()
    fails: tuple[str, ...] = ()
    incapacitates: bool = False
    critical_from_near: bool = False


_HELPLESS = Condition(advantage=("attacked",), fails=("str-save", "dex-save"), incapacitates=True)

CONDITIONS = {
    "blinded": Condition(advantage=("attacked",), disadvantage=("attack",)),
    "charmed": Condition(),
    "deafened": Condition(),
    "dodging": Condition(advantage=("dex-save",), disadvantage=("attacked",)),
    "frightened": Condition(disadvantage=("attack", "check")),
    "grappled": Condition(),
    "incapacitated": Condition(incapacitates=True),
    "invisible": Condition(advantage=("attack",), disadvantage=("attacked",)),
    "paralyzed": _HELPLESS._replace(critical_from_near=True),
    "petrified": _HELPLESS,
    "poisoned": Condition(disadvantage=("attack", "check")),
    "prone": Condition(advantage=("attacked-from-near",), disadvantage=("attack", "attacked-from-far")),
    "restrained": Condition(advantage=("attacked",), disadvantage=("attack", "dex-save")),
    "stunned": _HELPLESS,
    "unconscious": _HELPLESS._replace(critical_from_near=True),
}

EXHAUSTION = {"check": 1, "attack": 3, "save": 3}
"""The level from which each roll is at disadvantage."""
EXHAUSTION_HALVES, EXHAUSTION_KILLS = 4, 6


def condition_of(status: Status) -> Condition:
    """What a status does: by its name, and by the figures of the move that gave it."""
    named, figures = CONDITIONS.get(status.name, Condition()), Written(status.values)
    return named._replace(
        advantage=(*named.advantage, *figures.words("advantage")),
        disadvantage=(*named.disadvantage, *figures.words("disadvantage")),
    )


def in_force(character: Character) -> list[Status]:
    """Nobody dodges who is incapacitated or cannot move."""
    held = incapacitated(character) or character.status("grappled", "restrained")
    return [status for status in character.statuses if not (held and status.name == "dodging")]


def incapacitates(status: Status) -> bool:
    return status.name == "dead" or CONDITIONS.get(status.name, Condition()).incapacitates


def incapacitated(character: Character) -> Status | None:
    return next(filter(incapacitates, character.statuses), None)


def able_to_act(scene: Scene, who: str) -> Character:
    """The incapacitated have not fallen, and keep their turns, but can do nothing with them."""
    character = scene.able(who)
    if not character.fallen and (status := incapacitated(character)):
        obstacle = phrase("{who} is {status}", who=character, status=status)
        scene.refuse_unless_forced("incapacitated", obstacle, "cannot act", status.since)
    return character


def is_immune(character: Character, status: str) -> bool:
    granted = (word for each in character.statuses for word in Written(each.values).words("immune"))
    stone = ["poisoned"] if character.status("petrified") else []
    return status in (*Written(character.sheet.stats).words("immune"), *granted, *stone) and status in CONDITIONS
