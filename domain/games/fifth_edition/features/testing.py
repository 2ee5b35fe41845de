"""Whether a feature's tests hold, and so which of the things that features give all the time are in force."""

import operator
from collections.abc import Iterator

from domain.engine import Character, Scene
from domain.games.fifth_edition.features.context import Context, held_by
from domain.games.fifth_edition.features.held import Source, held
from domain.games.fifth_edition.features.tests import Clause
from domain.games.fifth_edition.terms import KINDS, SIZES, Values, slug
from domain.games.fifth_edition.typed_dice import CHOSEN

_SIGNS = {"<=": operator.le, ">=": operator.ge, "<": operator.lt, ">": operator.gt, "=": operator.eq}
_WORN = {
    "armored": ("light-armor", "medium-armor", "heavy-armor"),
    "heavily-armored": ("heavy-armor",),
    "shielded": ("shield",),
}


def all_hold(tests: tuple[tuple[Clause, ...], ...], context: Context) -> bool:
    return not tests or first_failing(tests, context) is None


def is_yes(tests: tuple[tuple[Clause, ...], ...] | None, context: Context) -> bool:
    """For a field that takes `yes`, `no` or tests."""
    return tests is not None and all_hold(tests, context)


def first_failing(tests: tuple[tuple[Clause, ...], ...], context: Context) -> tuple[Clause, ...] | None:
    for test in tests:
        for clause in test:
            if _is_true(clause, context) != clause.negated:
                break
        else:
            return test
    return None


def in_force(scene: Scene, who: str, field: str) -> Iterator[tuple[Source, Context]]:
    """The features that now give a character this field of `Standing`, each with a context for its formulas."""
    for source in held(scene.game, scene.anyone(who)).giving.get(field, ()):
        context = source.use(scene, who).on(who)
        if all_hold(source.feature.when, context):
            yield source, context


def defences(scene: Scene, who: str, field: str) -> set[str]:
    """What a character has under `resist`, `immune` or `vulnerable`, from their sheet and from their features."""
    stats = scene.anyone(who).sheet.stats
    words = set(Values(stats).words(field)) if field in stats else set()
    for source, context in in_force(scene, who, field):
        words.update(context.choice if word == CHOSEN else word for word in getattr(source.feature, field))
    return words


def forbidding(scene: Scene, who: str, deed: str) -> Source | None:
    """A feature by which the character `cannot` do this."""
    return next((source for source, _ in in_force(scene, who, "cannot") if deed in source.feature.cannot), None)


def kinds_of(character: Character) -> set[str]:
    kinds = set(Values(character.sheet.stats).words("kind"))
    return kinds | {"humanoid"} if kinds <= {"elf", "shapechanger"} else kinds


def _is_true(clause: Clause, context: Context) -> bool:
    if clause.sides:
        left, right = clause.sides
        return bool(_SIGNS[clause.word](left.number(context), right.number(context)))
    if clause.role:
        who = context.who(clause.role)
        character = context.scene.anyone(who) if who else None
        return character is not None and character.present and _is_true_of(character, clause, context)
    use, occasion = context.use, context.occasion
    roll, move = occasion.roll, occasion.move
    match clause.word:
        case "advantage" | "disadvantage":
            return roll is not None and roll.edge == (1 if clause.word == "advantage" else -1)
        case "succeeding" | "failing":
            return roll is not None and roll.succeeds == (clause.word == "succeeding")
        case "mastered":
            mastery = Values(use.scene.anyone(use.owner).sheet.stats).words("mastery")
            return move is not None and not {slug(move.label), slug(move.feature.base)}.isdisjoint(map(slug, mastery))
        case "own-turn":
            return not use.scene.fight.turn or use.scene.fight.turn == use.owner
        case "in-fight":
            return bool(use.scene.fight.phase)
        case "this-move":
            return move is not None and move.item is not None and move.item == use.item
        case "move":
            return move is not None and slug(move.label) == clause.argument
        case "chosen":
            return slug(use.choice) in occasion.tags or (move is not None and slug(move.label) == slug(use.choice))
        case "chose":
            return slug(use.choice) == clause.argument
        case "edition":
            return str(use.scene.setting("edition")) == clause.argument
        case "against" | "status" | "fired":
            return f"{clause.word}:{clause.argument}" in occasion.tags
    return clause.word in occasion.tags


def _is_true_of(character: Character, clause: Clause, context: Context) -> bool:
    use, word, argument = context.use, clause.word, clause.argument
    if word in KINDS:
        return word in kinds_of(character)
    scene = use.scene
    match word:
        case "armored" | "heavily-armored" | "shielded":
            sources = held(scene.game, character).standing
            return any(each in source.feature.properties for source in sources for each in _WORN[word])
        case "bloodied":
            return 2 * character.hits <= character.sheet.vitality.hits
        case "down":
            return not character.hits
        case "dead":
            return bool(character.status("dead"))
        case "incapacitated":
            return bool(held(scene.game, character).incapacity)
        case "transformed":
            return any("form" in status.values for status in character.statuses)
        case "concentrating":
            return "spell" in character.own
        case "prepared":
            return bool(Values(character.sheet.stats).words("spells"))
        case "held":
            return character.id in held_by(scene, use.owner)
        case "ally" | "enemy":
            return (character.sheet.side == scene.anyone(use.owner).sheet.side) == (word == "ally")
        case "self":
            return character.id == use.owner
        case "giver":
            return character.id == use.giver
        case "giver-ally":
            return character.sheet.side == scene.anyone(use.giver).sheet.side
        case "acted":
            return scene.fight.round > 1 or character.id in scene.fight.played
        case "is":
            return any(slug(status.name) == argument for status in character.statuses)
        case "has":
            return bool(held(scene.game, character).named(argument))
        case "immune":
            return argument in defences(scene, character.id, "immune")
        case "up-to":
            return SIZES.index(str(character.sheet.stats.get("size", "medium"))) <= SIZES.index(argument)
        case "remembers":
            return argument in character.own.get("memory", ())
        case "used":
            return argument in character.own.get("used", ())
    return (use.choice if word == "chosen" else word) in kinds_of(character)
