"""What follows from any command: statuses from health, exchanges that lapse, and the fight's phase."""

from collections.abc import Iterable
from typing import Any

from domain.aggregates.character.state import Character
from domain.aggregates.exchanges import Exchange, ExchangeLapsed
from domain.aggregates.fight import FIGHT, FightJoined, Phase, PhaseChanged
from domain.engine import statuses
from domain.engine.scene import Scene
from domain.notices import action_number


def follow_through(scene: Scene) -> None:
    found: dict[str, Any] = scene.found
    changed = [who for who, state in scene.states.items() if state is not found[who] and type(state) is Character]
    for who in changed:
        before, after = found[who], scene.anyone(who)
        if before.items is not after.items and before.present and after.present:
            scene.game.on_kit_changed(scene, who)
        if after.present and _health(before) != _health(scene.anyone(who)):
            statuses.follow_health(scene, who)
    shifted = {who for who in changed if _has_shifted(found[who], scene.anyone(who))}
    if shifted:
        lapse(scene, [each for each in scene.exchanges.open if _cannot_go_on(scene, each, shifted)])
    if shifted or (FightJoined, FIGHT) in scene.emitted:
        _follow_phase(scene)


def lapse(scene: Scene, exchanges: Iterable[Exchange]) -> None:
    for exchange in exchanges:
        scene.emit(ExchangeLapsed(character=exchange.poster, other=exchange.waiting_on, action=exchange.action))
        attack, who = action_number(exchange.action), scene.mention(exchange.waiting_on)
        scene.warn("exchange-lapsed", "{attack} lapsed before {who} responded.", attack=attack, who=who)


def _health(character: Character) -> tuple[object, ...]:
    """The game's `conditions` are asked again only when this changes, so a new setting alone alters no status."""
    return character.lost, character.tracks_lost, character.wounds, character.sheet.stats, character.own


def _has_shifted(before: Character, after: Character) -> bool:
    """Whether they have come or gone, fallen or got up, stopped or resumed fighting, or changed sides."""
    is_untouched = before.statuses is after.statuses and before.sheet is after.sheet and before.present == after.present
    return not is_untouched and _standing(before) != _standing(after)


def _standing(character: Character) -> tuple[object, ...]:
    fallen = character.fallen
    return character.present, character.fighting, fallen and fallen.name, character.sheet.side


def _cannot_go_on(scene: Scene, exchange: Exchange, shifted: set[str]) -> bool:
    if exchange.attacker in shifted:
        attacker = scene.anyone(exchange.attacker)
        if not attacker.present or (attacker.fallen and not scene.game.posts_outlast_falls):
            return True
    if exchange.defender in shifted:
        defender = scene.anyone(exchange.defender)
        return bool(defender.status("dead")) or not defender.present
    return False


def _follow_phase(scene: Scene) -> None:
    fight = scene.fight
    if not fight.phase:
        return
    if (phase := phase_among(fight.round, fight.sides, map(scene.anyone, fight.members))) != fight.phase:
        scene.emit(PhaseChanged(phase=phase))


def phase_among(round: int, sides: Iterable[str], fighters: Iterable[Character]) -> Phase:
    """The phase of a fight that has had these `sides`. It reads no more of the fighters than it must."""
    sides, fighting = set(sides), set()
    for character in fighters:
        sides.add(character.sheet.side)
        if character.fighting:
            fighting.add(character.sheet.side)
        if len(fighting) > 1:
            break
    return "disengage" if len(sides) > 1 >= len(fighting) else "action" if round else "initiative"
