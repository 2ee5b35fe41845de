"""What a move does beside its damage, and whom it can do that to."""

from collections.abc import Callable, Sequence

from domain.engine import Character, Scene, health, name_key, statuses
from domain.games.fifth_edition import dying, effects
from domain.games.fifth_edition.damage import KNOCK_OUT, Blow, hurt, restore
from domain.games.fifth_edition.moves import Move
from domain.games.fifth_edition.saves import Saved
from domain.games.fifth_edition.sheet import figures_of, kinds_of, rewrite
from domain.games.fifth_edition.state import Moved, Unaffected
from domain.games.fifth_edition.terms import SIZES
from domain.games.fifth_edition.typed_dice import Amounts, summed

_SUBDUED = {"inflicts": "poisoned,paralyzed", "rounds": "600"}


def reaches(move: Move, target: Character) -> bool:
    """Whether the target is of a size, kind and strength for the move's save and statuses, and is not warded."""
    size, kinds = figures_of(target).text("size") or "medium", kinds_of(target)
    blocked = (name_key(str(status.values.get("blocks", ""))) for status in target.statuses)
    return not (
        SIZES.index(size) > SIZES.index(move.text("up-to") or SIZES[-1])
        or kinds.isdisjoint(move.words("only") or kinds)
        or kinds.intersection(move.words("spares"))
        or target.hits > (move.number("threshold") or target.hits)
        or name_key(move.name) in blocked
        or target.status(effects.proof_against(move.name))
    )


def within_reach(scene: Scene, move: Move, targets: Sequence[str]) -> list[str]:
    """Those whom it reaches. A move that `overcomes` so many hit points takes the weakest first, and none who sleep."""
    reached = [each for each in map(scene.character, targets) if reaches(move, each)]
    if "overcomes" not in move:
        return [each.id for each in reached]
    dice = summed(each.dice for each in move.dice("overcomes"))
    left = scene.record(scene.dice.roll("overcomes", dice, move.user.id), purpose="hit points overcome")
    overcome = set()
    for each in sorted(reached, key=lambda each: each.hits):
        if each.hits <= left and not each.status("unconscious"):
            left -= each.hits
            overcome.add(each.id)
    return [who for who in targets if who in overcome]


def strike(scene: Scene, move: Move, who: str, amounts: Amounts, blow: Blow, last: bool = True) -> Amounts:
    """Deals a move's damage. It is the `last` of its blows that `subdues`."""
    if not amounts:
        return {}
    subdues = last and move.says("subdues") and scene.character(who).hits > 0
    dealt = hurt(scene, who, amounts, blow._replace(tags=(*blow.tags, KNOCK_OUT)) if subdues else blow)
    if subdues and not scene.character(who).hits:
        effects.inflict(scene, Move(_SUBDUED, move.name, move.user), who)
    return dealt


def follow(
    scene: Scene, move: Move, who: str, saved: Saved | None, dealt: Amounts, gifts: Callable[[], dict[str, int]]
) -> None:
    """All that follows a hit or a failed save. `gifts` rolls the move's healing and temporary hit points."""
    user = move.user.id
    if move.text("leeches") == "half":
        _leech(scene, user, sum(dealt.values()) // 2)
    if scene.character(who).status("dead"):
        return
    if saved and saved.success:
        if move.says("once"):
            statuses.give(scene, who, effects.proof_against(move.name), days=1)
        return
    if drained := sum(amount for kind, amount in dealt.items() if move.text("drains") in ("all", kind or None)):
        rewrite(scene, who, {"drained": figures_of(scene.character(who)).number("drained") + drained})
        statuses.follow_health(scene, who)
        _leech(scene, user, drained * (move.text("leeches") == "drained"))
    if not scene.character(who).status("dead"):
        _mend(scene, move, who, gifts())
        _hinder(scene, move, who, bool(saved and saved.badly))


def _leech(scene: Scene, who: str, amount: int) -> None:
    if amount and not scene.character(who).status("dead"):
        restore(scene, who, amount, who)


def _mend(scene: Scene, move: Move, who: str, gifts: dict[str, int]) -> None:
    if "heal" in gifts and restore(scene, who, max(gifts["heal"], 0), move.user.id):
        health.revive(scene, who)
        statuses.follow_health(scene, who)
    if "temp" in gifts:
        health.give_temp(scene, who, gifts["temp"])
    if cures := move.words("cures"):
        statuses.lift(scene, who, lambda status: status.name in cures and status.lasts != "health")
        if "dying" in cures and scene.character(who).status("dying"):
            dying.steady(scene, who)


def _hinder(scene: Scene, move: Move, who: str, badly: bool) -> None:
    if "pushes" in move:
        Moved(character=who, way="pushed", feet=move.number("pushes")).emit(scene)
    if "pulls" in move:
        Moved(character=who, way="pulled", feet=move.number("pulls")).emit(scene)
    if move.words("inflicts") and not effects.inflict(scene, move, who, badly):
        Unaffected(character=who, move=move.name).emit(scene)
