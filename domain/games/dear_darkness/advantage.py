"""The advantage of a defender who won, but could not reach the attacker. It lasts for one roll, within one fight."""

from collections.abc import Iterable

from domain.engine import Ability, GameEvent, Namer, Part, Scene, sheets

NAME = "Advantage"


class AdvantageGained(GameEvent, game="dear-darkness"):
    level: int

    def told(self, name: Namer) -> str:
        return f"{name(self.character)} gains an advantage"


def give(scene: Scene, who: str, value: int) -> None:
    """It is a temporary ability, in place of any that an earlier exchange gave."""
    sheet = scene.character(who).sheet
    others = (each for each in sheet.temporary if each.name != NAME)
    sheets.write(scene, who, sheet.but(temporary=(*others, Ability(name=NAME, value=value, since=scene.action))))


def end_if_used(scene: Scene, who: str, modifiers: Iterable[Part]) -> None:
    if any(part.name == NAME for part in modifiers):
        end(scene, who)


def end(scene: Scene, who: str) -> None:
    character = scene.anyone(who)
    if character.present and any(each.name == NAME for each in character.sheet.temporary):
        sheets.write(scene, who, character.sheet.without_abilities({NAME}))
