"""A creature's moves and prepared spells, as buttons."""

from collections.abc import Iterator
from typing import Literal

from domain.engine import Books, Character, Offer, Scene, name_key
from domain.games.fifth_edition.features import costs
from domain.games.fifth_edition.features.context import Use
from domain.games.fifth_edition.features.held import Source, held, unarmed
from domain.games.fifth_edition.features.model import Feature, feature_of
from domain.games.fifth_edition.outline import Outline, outline
from domain.games.fifth_edition.reactions import prepared
from domain.games.fifth_edition.rules import lasting
from domain.games.fifth_edition.shelf import SPELLS, entry_called
from domain.games.fifth_edition.terms import Values
from domain.games.fifth_edition.typed_dice import written


def repertoire(scene: Scene, character: Character, books: Books) -> list[Source]:
    """The moves that a character can begin: their own, and the spells that they have prepared."""
    own = {source.name: source for source in held(scene.game, character).sources if source.is_a_move}
    spells = (entry_called(name, books, SPELLS) for name in prepared(character) if name not in own)
    level = character.stat("level")
    known = [*own.values(), *(Source(feature_of(each.name, each.values), each.name, level) for each in spells if each)]
    return [
        each
        for each in known
        if not each.feature.on and (each.feature.do or each.feature.takes or each.feature.is_spell)
    ]


def is_a_weapon(source: Source) -> bool:
    """Whether `attack` uses it, rather than `cast`."""
    feature = source.feature
    is_an_item = source.item is not None and source.item.kind == "move" and source.label == source.name
    return is_an_item and not feature.is_spell and feature.makes_attack and feature.do[0].word == "attack"


def offers(scene: Scene, character: Character, books: Books) -> Iterator[Offer]:
    """The usual weapon comes first, and spells by their level."""
    usual = name_key(character.sheet.usual.weapon or "")
    sources = repertoire(scene, character, books)
    sources.sort(key=lambda each: (name_key(each.label) != usual, each.feature.is_spell, each.feature.level or 0))
    for source in sources:
        use = source.use(scene, character.id)
        costs.choose_slot(use, None)
        yield _attack(use, source.feature) if is_a_weapon(source) else _cast(use, source.feature, source.name)
    fists = unarmed(character)
    yield _attack(fists.use(scene, character.id), fists.feature).but(options={"weapon": "none"}, minor=bool(sources))


def _attack(use: Use, feature: Feature) -> Offer:
    routine = Values(use.scene.character(use.owner).sheet.stats).words("multiattack")
    times = [*map(name_key, routine)].count(name_key(use.label))
    if not routine or routine[0].isdecimal():
        times = costs.attacks_in_an_action(use.scene, use.owner)
    figures = [*_figures(outline(feature.do, use, use.owner)), f"{times} a turn" if times > 1 else ""]
    asks = ["adv", "dis", "mod", "extra"]
    if use.item and "two-handed-damage" in use.item.values:
        asks.append("two_handed")
    return Offer(
        title=use.label,
        verb="attack",
        options={"weapon": use.label},
        detail=" · ".join(filter(None, figures)),
        asks=tuple(asks),
        spent=bool(costs.shortfall(use)),
    )


def _cast(use: Use, feature: Feature, name: str) -> Offer:
    spell = lasting.at_work(use.scene, use.owner, use.label) if feature.again else None
    options: dict[str, str | bool] = {"move": name}
    if spell:
        options["again"], use.slot = True, spell.level
    elif use.paid and use.slot > costs.least_slot(use):
        options["level"] = str(use.slot)
    found = outline(feature.again if spell else feature.do, use, use.owner)
    spends_a_slot = bool(costs.least_slot(use)) and not spell
    rolls_a_d20 = found.to_hit is not None or bool(found.save)
    asks = {
        "level": spends_a_slot,
        "adv": rolls_a_d20,
        "dis": rolls_a_d20,
        "amount": feature.mentions("amount"),
        "choice": bool(feature.choices),
        "form": any(step.word == "transform" for step in feature.steps),
    }
    cost = "again" if spell else f"level {use.slot}" if spends_a_slot else ""
    return Offer(
        title=name,
        verb="cast",
        options=options,
        detail=" · ".join(filter(None, [cost, *_figures(found)])),
        targets=_targets(feature, found),
        asks=tuple(option for option, is_asked in asks.items() if is_asked),
        spent=bool(costs.shortfall(use)) and not spell,
        minor=not feature.do and feature.inside is None,
    )


def _targets(feature: Feature, found: Outline) -> Literal["none", "one", "many"]:
    if feature.self_ or not (feature.do or feature.inside is not None):
        return "none"
    if feature.targets is not None:
        return "one" if feature.targets == 1 else "many"
    is_single = found.to_hit is not None or feature.level == 0 or bool(found.healing)
    return "one" if is_single and found.times == 1 else "many"


def _figures(found: Outline) -> Iterator[str]:
    if found.to_hit is not None:
        yield f"{found.to_hit:+}"
    elif found.save:
        yield f"{found.save[0].capitalize()} {found.save[1]}"
    if found.damage:
        yield (f"{found.times} of " if found.times > 1 else "") + "+".join(written(each.dice) for each in found.damage)
    if found.healing and (dice := "+".join(map(written, found.healing))) != "0":
        yield f"heals {dice}"
