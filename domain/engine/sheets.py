"""Reading a skill from a sheet, and writing a changed sheet down."""

from collections.abc import Mapping

from domain import names
from domain.aggregates.character.sheets import SheetChanged
from domain.aggregates.character.state import Character, Figure, Sheet
from domain.engine.keys import defaults
from domain.engine.ruleset import Ruleset
from domain.engine.scene import Scene
from domain.notices import phrase

__all__ = ["skill_named", "with_values", "write"]


def skill_named(scene: Scene, character: Character, typed: str | None) -> str | None:
    """The skill as the sheet has it. One that is not there counts as 0, with a warning in case it is a slip."""
    if typed is None:
        return None
    skills = {name: name for name in character.sheet.skills}
    if names.matches(typed, skills):
        return names.find(typed, skills, phrase("{who} has no skill", who=character))
    scene.warn("unknown-skill", "{who} has no skill called {typed}, so it counts as 0.", who=character, typed=typed)
    return typed


def with_values(game: Ruleset, sheet: Sheet, changes: Mapping[str, Figure]) -> Sheet:
    """The sheet with these values given, and all that follows from them worked out again."""
    given = {**sheet.given, **changes}
    values = defaults(game.sheet_keys) | given
    stats = values | game.derived(values) | given
    return sheet.but(given=given, stats=stats, vitality=game.vitality(stats))


def write(scene: Scene, who: str, sheet: Sheet, lost: int | None = None, told: tuple[str, ...] = ()) -> None:
    """Replaces a character's sheet, and logs how it differs, in all its keys or just in those that are to be `told`.

    `lost` sets their lost hits, with no blow or healing.
    """
    character = scene.character(who)
    before, after = character.sheet.facets(), sheet.facets()
    changes = {
        what: after.get(what, "removed") for what in told or before | after if before.get(what) != after.get(what)
    }
    has_floor = not (scene.game.named_wounds or sheet.vitality.below_zero)
    forgiven = max(character.lost - sheet.vitality.hits, 0) if has_floor else 0
    if scene.game.keeps_hits and sheet.vitality.hits < character.sheet.vitality.hits:
        forgiven = min(character.lost, character.sheet.vitality.hits - sheet.vitality.hits)
    if lost is not None:
        forgiven = character.lost - min(lost, sheet.vitality.hits)
        changes["hits"] = str(max(sheet.vitality.hits - lost, 0))
    scene.emit(SheetChanged(character=who, sheet=sheet, changes=changes, forgiven=forgiven))
