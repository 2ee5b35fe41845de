"""Which die a typed name means. A face is accepted for anyone involved, whether or not it is needed yet."""

from domain.engine import Character, Command, Scene, matching_names
from domain.games.fifth_edition import costs, d20
from domain.games.fifth_edition.sheet import has_trait
from domain.games.fifth_edition.state import Own

_SAVES = ("save", "concentration", "death", "fortitude")


def likely_dice(character: Character) -> tuple[str, ...]:
    """Those that a hook would roll as things stand, so that `--die death=9` needs no name."""
    due = (
        any("save" in status.values for status in character.statuses),
        Own.of(character).spell,
        character.status("dying"),
        has_trait(character, "undead-fortitude"),
    )
    return (*(kind for kind, is_due in zip(_SAVES, due, strict=True) if is_due), *d20.bonus_dice(character))


def die_named(scene: Scene, command: Command, typed: str) -> str | None:
    """A save with no name is the one target's or, as the turn passes, theirs whose turn ends.

    Any kind but the command's own is taken for a status's.
    """
    kind, _, owner = (part.strip() for part in typed.partition(":"))
    kind, named = kind.lower(), command.named()
    passes_turn = command.verb in ("next", "delay")
    involved = [*named, *(scene.fight.members if passes_turn else ())]
    if kind == "recharge":
        return _recharge_die(scene, named, involved, owner)
    if owner and kind and kind not in command.dice:
        found = matching_names(owner, {who: scene.name(who) for who in involved})
    elif kind == "save" and passes_turn:
        found = [scene.fight.turn] if scene.fight.turn else []
    elif kind in _SAVES:
        target = getattr(command, "target", None) or named
        found = [target] if isinstance(target, str) else list(target)
    else:
        return None
    return scene.die(kind, found[0]) if len(found) == 1 else None


def _recharge_die(scene: Scene, named: list[str], involved: list[str], typed: str) -> str | None:
    """`recharge`, `recharge:MOVE` or `recharge:MOVE:NAME`. With no name, theirs whose turn opens comes first."""
    move, _, owner = typed.partition(":")
    in_hand = [who for who in involved if who == scene.fight.turn]
    by_name = matching_names(owner, {who: scene.name(who) for who in involved})
    for owners in [by_name] if owner else [named, in_hand, involved]:
        held = {(who, counter): counter for who in owners for counter in costs.recharging(scene.anyone(who))}
        if found := matching_names(move, held) if move else list(held):
            return costs.recharge_die(scene, *found[0]) if len(found) == 1 else None
    return None
