"""Which die a typed name means. A face is accepted for anyone involved, whether or not it is needed yet."""

from collections import defaultdict
from collections.abc import Iterator

from domain.engine import Character, Command, Ruleset, Scene, Status, as_list, matching_names
from domain.games.fifth_edition.features.context import die_kind
from domain.games.fifth_edition.features.firing import chosen_sources
from domain.games.fifth_edition.features.held import Source, held
from domain.games.fifth_edition.features.model import STEPS, Feature, walk
from domain.games.fifth_edition.rules import upkeep
from domain.games.fifth_edition.rules.d20 import ONE_D20
from domain.games.fifth_edition.state import FifthState
from domain.games.fifth_edition.terms import slug

_FOR_EVERYONE = ("rest", "wait", "end")
"""The commands in which time passes for everyone, so that anyone may have to roll."""
_SAVES = ("save", "concentration", "death", "fortitude")


def likely_dice(game: Ruleset, character: Character) -> tuple[str, ...]:
    """The kinds of die that may be rolled for a character as things stand, so that `--die death=9` needs no name."""
    sources = (source for source in held(game, character).sources if not _is_the_attackers(source))
    kinds = [kind for source in sources for kind in _answering_dice(source)]
    if "spell" in character.own:
        kinds.append("concentration")
    if character.status("dying"):
        kinds.append("death")
    return tuple(dict.fromkeys(kinds))


def _answering_dice(source: Source) -> Iterator[str]:
    """The kinds of die that a feature rolls in answer to a moment, and those of the statuses that it gives."""
    if source.feature.on:
        yield from _kinds(source.feature, source.label, source.status)


def _kinds(feature: Feature, label: str, status: Status | None) -> Iterator[str]:
    for step in walk(feature.do):
        if step.rolls_dice:
            yield die_kind(feature, label, status)
        if isinstance(step, STEPS["save"]) and status:
            yield str(step.model_dump(include={"die"})["die"])
        for name, given in step.statuses:
            for each in given.family():
                yield from _kinds(each, name, Status(name=name, since=0))


def _is_the_attackers(source: Source) -> bool:
    """The dice that a mark on its bearer adds to a hit are rolled by whoever hits."""
    feature = source.feature
    return "was-hit" in feature.on and not feature.to and all(step.to == "target" for step in feature.do)


def die_named(scene: Scene, command: Command, typed: str) -> str | None:
    """A save with no name is the one target's or, as the turn passes, theirs whose turn ends.

    A feature's die with no name is the actor's, if they have the feature. Any kind at all is accepted with a name.
    The name of the move that is cast stands for its main die, so `second-wind` is `heal`.
    """
    kind, _, owner = (part.strip() for part in typed.partition(":"))
    kind, named = kind.lower(), command.named()
    passes_turn = command.verb in ("next", "delay")
    reactors = [choice.who for choice in scene.choices]
    bystanders = scene.cast.names if command.verb in _FOR_EVERYONE else scene.fight.members if passes_turn else ()
    involved = list(dict.fromkeys((*named, *reactors, *bystanders)))
    involved = list(dict.fromkeys((*involved, *(each for who in named for each in _in_reach_of(scene, who)))))
    if kind == "recharge":
        return _recharge_die(scene, named, involved, owner)
    if owner and kind and kind not in command.dice:
        linked = _linked_to(scene, involved)
        found = matching_names(owner, {who: scene.name(who) for who in linked})
        kinds = [each for who, each in _feature_dice(scene, command, linked, kind) if [who] == found]
        if kinds and kind not in kinds:
            kind = kinds[0]
    elif kind == "save" and passes_turn:
        found = [scene.fight.turn] if scene.fight.turn else []
    elif kind in _SAVES:
        targets = list(dict.fromkeys(as_list(getattr(command, "target", None)))) or named
        is_struck_back = kind == "save" and targets == reactors[-1:] and command.verb == "attack"
        found = [who for who in named if who not in targets] if is_struck_back else targets
    else:
        dice = list(dict.fromkeys(_feature_dice(scene, command, involved, kind)))
        dice = [each for each in dice if each[0] == getattr(command, "actor", None)] or dice
        if not dice and slug(kind) == slug(getattr(command, "move", "")):
            return next((die for die, rolled in command.possible_dice(scene).items() if rolled != ONE_D20), None)
        return scene.die(dice[0][1], dice[0][0]) if len(dice) == 1 else None
    return scene.die(kind, found[0]) if len(found) == 1 else None


def _in_reach_of(scene: Scene, who: str) -> list[str]:
    """Those whom a character holds, or has inside an aura, and whom their features may therefore touch."""
    character = scene.anyone(who)
    own = FifthState.of(character)
    return [*own.holding, *(bearer for aura in own.lasting for bearer in aura.bearers)] if character.present else []


def _linked_to(scene: Scene, involved: list[str]) -> list[str]:
    """They and everyone whom a chain of holds, spells and statuses leads to, either way, as a shared blow may."""
    links: dict[str, list[str]] = defaultdict(list)
    for who in scene.cast.names:
        for other in _mentioned_by(scene, who):
            links[who].append(other)
            links[other].append(who)
    linked = list(involved)
    for who in linked:  # The list grows as it is read.
        linked += [each for each in dict.fromkeys(links[who]) if each not in linked and scene.anyone(each).present]
    return linked


def _mentioned_by(scene: Scene, who: str) -> Iterator[str]:
    character = scene.anyone(who)
    yield from _in_reach_of(scene, who)
    if spell := FifthState.of(character).spell:
        yield from spell.bearers
    for status in character.statuses:
        yield str(status.values.get("giver", who))
        yield status.turn_of or who


def _feature_dice(scene: Scene, command: Command, involved: list[str], typed: str) -> Iterator[tuple[str, str]]:
    """The owner and the kind of each die that is so called. A status's die also goes by its name, or its spell's."""
    sources = [(who, source) for who in involved for source in held(scene.game, scene.anyone(who)).sources]
    sources += [(choice.who, source) for choice in scene.choices for source in chosen_sources(scene, choice)]
    for who, source in sources:
        aliases = (source.status.name, str(source.status.values.get("move", ""))) if source.status else ()
        for kind in _answering_dice(source):
            if slug(typed) == slug(kind) or (slug(typed) in map(slug, aliases) and kind not in _SAVES):
                yield getattr(command, "actor", who) if _is_the_attackers(source) else who, kind


def _recharge_die(scene: Scene, named: list[str], involved: list[str], typed: str) -> str | None:
    """`recharge`, `recharge:MOVE` or `recharge:MOVE:NAME`. With no name, theirs whose turn opens comes first."""
    move, _, owner = typed.partition(":")
    in_hand = [who for who in involved if who == scene.fight.turn]
    by_name = matching_names(owner, {who: scene.name(who) for who in involved})
    for owners in [by_name] if owner else [named, in_hand, involved]:
        recharging = ((who, *each) for who in owners for each in upkeep.recharging(scene, who))
        charges = {(who, counter): counter for who, counter, source in recharging if source.feature.recharge != 1}
        if found := matching_names(move, charges) if move else list(charges):
            return upkeep.recharge_die(scene, *found[0]) if len(found) == 1 else None
    return None
