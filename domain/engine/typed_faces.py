"""Faces that someone typed: finding the dice that they are for, checking them, and keeping them for those dice."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from domain import limits, names
from domain.dice.expression import Expression, pools
from domain.dice.faces import Entered, Source
from domain.engine.command import Command
from domain.engine.game import Game
from domain.engine.keys import whole_number
from domain.engine.option_values import read_faces
from domain.engine.scene import Scene
from domain.notices import Fact, phrase
from domain.refusal import Refusal, ignoring_refusals


def check_faces(scene: Scene, command: Command, faces: Sequence[Entered]) -> None:
    """Refuses a face that its die cannot show, before any die is rolled.

    A damage die is rolled only after a hit. Were its face checked only then, the refusal would give away an attack
    roll that was never stored.
    """
    named = [face for face in faces if face.die and face.source != "total"]
    possible = _unless_refused(command.possible_dice, scene) if named else {}
    for face in named:
        dice = list(pools(possible[face.die])) if face.die in possible else []
        if dice and not any(scene.game.face_meant(pool.sides, face.face) in pool.faces for pool in dice):
            largest = max(dice, key=lambda pool: pool.sides)
            size, low, high = "F" if largest.fudge else largest.sides, largest.faces[0], largest.faces[-1]
            message = "A d{size} cannot show {face}; enter a face from {low} to {high} for {die}."
            raise Refusal("bad-face", message, size=size, face=face.face, low=low, high=high, die=face.die)


def _unless_refused(dice: Callable[[Scene], dict[str, Expression]], scene: Scene) -> dict[str, Expression]:
    """A refusal gives no dice. Deciding the command will raise it again, or a rewind will keep it as a conflict."""
    with ignoring_refusals():
        return dice(scene)
    return {}


def earmarked(scene: Scene, command: Command, faces: Sequence[Entered]) -> tuple[Entered, ...]:
    """Assigns each face that was left over from `--dice` to the die that it was typed for.

    They go in order to the dice that were not rolled, and the rest to the command's last die. No other die can
    then take them, whatever an amendment adds. `scene` is the world before the command.
    """
    in_order = command.in_order()
    if not in_order or all(face.die for face in faces):
        return tuple(faces)
    last, rolled = in_order[-1], {face.die for face in faces if face.sides}
    to_come = {} if last in rolled else _unless_refused(command.dice_to_come, scene)
    named = {face.die for face in faces}
    unrolled = (die for die in in_order if die in to_come and die not in named)
    owners = (die for die in unrolled for pool in pools(to_come[die]) for _ in range(pool.count))
    return tuple(face if face.die else face._replace(die=next(owners, last)) for face in faces)


def die_named(typed: str, rolled: Mapping[str, str], lacking: Fact) -> str:
    return _plainly_named(typed, rolled) or names.find(typed, rolled, lacking)


def _plainly_named(typed: str, rolled: Mapping[str, str]) -> str | None:
    """The die with exactly that name or title or else the only one of that kind, as `save` is for `save:Ana`."""
    if names.term(typed) in rolled:
        return names.term(typed)
    titles, wanted = {die: names.key(title) for die, title in rolled.items()}, names.key(typed)
    found = [die for die, title in titles.items() if title == wanted]
    found = found or [die for die, title in titles.items() if title.startswith(f"{wanted}:")]
    return found[0] if len(found) == 1 else None


def typed_faces(
    game: Game, scene: Scene, command: Command, given: Mapping[str, Any], rolled: Mapping[str, str], source: Source
) -> tuple[Entered, ...]:
    """The faces in the options `die`, `dice` and `total`. `rolled` has the title of each die that may be rolled."""

    def die(typed: str) -> str | None:
        return _plainly_named(typed, rolled) or game.die_named(scene, command, typed)

    typed_dice, typed_totals = given.get("die") or {}, given.get("total") or {}
    if not (typed_dice or typed_totals or given.get("dice")):
        return ()
    if not rolled and (given.get("dice") or not all(map(die, typed_dice | typed_totals))):
        raise Refusal("unknown-option", "`{verb}` rolls no dice, so it takes none.", verb=command.verb)
    lacking = phrase("`{verb}` rolls no die", verb=command.verb)
    lists, sums = (
        {die(typed) or names.find(typed, rolled, lacking): text for typed, text in option.items()}
        for option in (typed_dice, typed_totals)
    )
    if given.get("dice"):
        lists[""] = given["dice"]
    return read_typed(lists, sums, source)


def read_typed(lists: Mapping[str, str], sums: Mapping[str, str], source: Source) -> tuple[Entered, ...]:
    """The faces and the totals that were typed for each die. A name that is rolled twice may have two totals."""
    if lists.keys() & sums.keys():
        raise Refusal("bad-options", "Give a die either its faces or its total, and not both.")
    faces = [
        Entered(die, face, source) for die, text in lists.items() for face in read_faces(die or phrase("--dice"), text)
    ]
    most = limits.SIDES * limits.ENTERED_FACES
    for die, text in sums.items():
        faces += [Entered(die, whole_number("A total", each, -most, most), "total") for each in text.split(",")]
    limits.check("The number of faces entered", len(faces), limits.ENTERED_FACES)
    return tuple(faces)
