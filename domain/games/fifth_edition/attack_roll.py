"""The attack roll: advantage from both sides' conditions, armour class, and critical hits."""

from domain.engine import Aim, Part, Result, Scene, parts, total, working
from domain.games.fifth_edition import d20, effects
from domain.games.fifth_edition.conditions import condition_of
from domain.games.fifth_edition.d20 import Edge, Test
from domain.games.fifth_edition.moves import Move
from domain.games.fifth_edition.sheet import modifier


def attack_roll(scene: Scene, move: Move, who: str, edge: Edge, cover: int, near: bool) -> tuple[Result, str]:
    """The result, and its reason where the total does not show one."""
    target = scene.character(who)
    helpless = next((status for status in target.statuses if near and condition_of(status).critical_from_near), None)
    held = move.text("on-held") if "on-held" in move and who in effects.held_by(scene, move.user.id) else ""
    verdict = "the target is held"
    if held != "hit":
        edge = edge.with_advantage("target held") if held else edge
        edge = d20.swayed(scene, who, ("attacked", f"attacked-from-{'near' if near else 'far'}"), edge, "target ")
        armour, crit = _armour_class(scene, who, cover), move.user.stat("crit")
        aim = Aim(f"against AC {total(armour)}" + f" ({working(armour)})" * (len(armour) > 1), total(armour), who)
        test = Test(move.user.id, "attack", "attack", "attack", move.to_hit(), aim, edge, faces=(2, crit))
        face, reached = d20.take(scene, test)
        if face == 1:
            return "miss", "a natural 1"
        if face >= crit:
            return "critical", f"a natural {face}"
        if reached < total(armour):
            return "miss", ""
        verdict = ""
    return ("critical", f"the target is {helpless.name}") if helpless else ("hit", verdict)


def _armour_class(scene: Scene, who: str, cover: int) -> tuple[Part, ...]:
    target = scene.character(who)
    bases = [Part(name="armour", value=target.stat("ac"))]
    for status in d20.giving(target, "base-ac"):
        bases.append(Part(name=status.name, value=int(status.values["base-ac"]) + modifier(target.stat("dex"))))
    helping = d20.giving(target, "ac-bonus")
    armour: tuple[Part, ...] = (max(bases, key=lambda base: base.value),)
    for status in helping:
        armour += d20.bonus(scene, who, status, "ac-bonus")
    d20.use_up(scene, who, helping)
    floors = [(Part(name=each.name, value=int(each.values["least-ac"])),) for each in d20.giving(target, "least-ac")]
    return (*max([armour, *floors], key=total), *parts(("cover", cover)))
