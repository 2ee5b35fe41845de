"""A creature's moves and prepared spells as buttons, each with the choices that can go with it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal

from domain.engine import Books, Character, Expression, Menu, Offer, Pool, Scene, Toggle, name_key, pools
from domain.games.fifth_edition.features import costs
from domain.games.fifth_edition.features.context import Occasion, Use
from domain.games.fifth_edition.features.formulas import value_of
from domain.games.fifth_edition.features.held import Source, class_levels, general_moves, held, unarmed
from domain.games.fifth_edition.features.model import Feature, feature_of
from domain.games.fifth_edition.features.testing import all_hold
from domain.games.fifth_edition.features.tests import ATTACK_TAGS, MOVE_TAGS
from domain.games.fifth_edition.outline import Outline, outline
from domain.games.fifth_edition.reactions import prepared, slot_menu, spells_at_hand
from domain.games.fifth_edition.rules import dying, lasting
from domain.games.fifth_edition.shelf import SPELLS, entry_called
from domain.games.fifth_edition.state import FifthState
from domain.games.fifth_edition.terms import PARTS_OF_A_TURN, SCHOOLS, slug
from domain.games.fifth_edition.typed_dice import summed, terms, written

_KNOWN_BEFOREHAND = (*ATTACK_TAGS, *SCHOOLS, *MOVE_TAGS, "move", "this-move")
"""The tests that a move settles, whoever it is aimed at and whatever the dice show."""
_HIGHEST_LEVEL = 20

_TARGETS_SAVE = (
    Toggle(title="They have advantage", option="adv", value="yes"),
    Toggle(title="They have disadvantage", option="dis", value="yes"),
)


def repertoire(scene: Scene, character: Character, books: Books) -> list[Source]:
    """The moves that a character can begin: their own, and the spells that they have prepared."""
    own = {source.name: source for source in held(scene.game, character).sources if source.is_a_move}
    spells = (entry_called(name, books, SPELLS) for name in spells_at_hand(scene, character) if name not in own)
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
    """Weapons come first, and then spells by their level. Legendary actions have a prompt, and so are minor."""
    usual = name_key(character.sheet.usual.weapon or "")
    sources = repertoire(scene, character, books)
    sources.sort(key=lambda each: (name_key(each.label) != usual, not is_a_weapon(each), _spell_level(each)))
    for source in (each for each in sources if _is_open(each.use(scene, character.id), each.feature)):
        offer = _offer(scene, character, source)
        yield offer.but(minor=True) if source.feature.takes == "legendary" else offer
        if name_key(source.label) == usual and is_a_weapon(source):
            yield from _all_attacks(scene, character, offer)
    yield from _areas(scene, character, books)
    fists = unarmed(character)
    is_armed = any(map(is_a_weapon, sources)) or bool(prepared(character))
    yield _attack(fists.use(scene, character.id), fists.feature).but(options={"weapon": "none"}, minor=is_armed)
    for source in general_moves(scene.game, character).values():
        if not source.feature.on:
            yield _offer(scene, character, source).but(minor=True)


def _is_open(use: Use, feature: Feature) -> bool:
    """Whether its user is as it needs them to be. What it needs of a target is not yet known."""
    return all_hold(
        tuple(test for test in feature.needs if all(each.role == "self" for each in test)), use.on(use.owner)
    )


def _spell_level(source: Source) -> int:
    return -1 if source.feature.level is None else source.feature.level


def legendary_actions(scene: Scene, character: Character) -> Iterator[Offer]:
    """Those that they can pay for."""
    if "legendary-actions" in character.sheet.stats and not held(scene.game, character).incapacity:
        sources = (each for each in held(scene.game, character).sources if each.feature.takes == "legendary")
        yield from (offer for each in sources if not (offer := _offer(scene, character, each)).spent)


def rulings(character: Character) -> Iterator[Offer]:
    """What the GM is likely to do to them. With several classes, each has a button to level up in it."""
    if dying.is_dying(character):
        yield Offer(title="Stabilize", verb="stabilize")
    levels = class_levels(character.sheet.stats)
    for name, level in levels.items() if character.stat("level") < _HIGHEST_LEVEL else ():
        classes = ",".join(f"{each}:{reached}" for each, reached in (levels | {name: level + 1}).items())
        values = {"class": classes} if len(levels) > 1 else {"level": str(level + 1)}
        yield Offer(title=f"Level up to {name} {level + 1}", verb="set", options={"values": values}, minor=True)


def _offer(scene: Scene, character: Character, source: Source) -> Offer:
    use = source.use(scene, character.id)
    costs.choose_slot(use, None)
    return _attack(use, source.feature) if is_a_weapon(source) else _cast(use, source.feature, source.name)


def _all_attacks(scene: Scene, character: Character, usual: Offer) -> Iterator[Offer]:
    count = costs.attacks_in_an_action(scene, character.id)
    toggles = tuple(each for each in usual.toggles if each.option == "use")
    every = usual.but(title="All attacks", detail=f"{count} of {usual.title}", toggles=toggles)
    if routine := costs.routine_of(character):
        yield every.but(title="Multiattack", detail=", ".join(routine), options={"times": "all"})
    elif count > 1:
        yield every.but(options=usual.options | {"times": "all"})


def _areas(scene: Scene, character: Character, books: Books) -> Iterator[Offer]:
    """For each aura that needs no casting, and each area at work, a button that says who is inside."""
    own = {each.name: each.feature for each in held(scene.game, character).sources if each.is_a_move}
    names = [name for name, each in own.items() if not each.needs_casting]
    state = FifthState.of(character)
    for name in dict.fromkeys((*names, *(spell.name for spell in (state.spell, *state.lasting) if spell))):
        entry = None if name in own else entry_called(name, books, SPELLS)
        feature = feature_of(name, entry.values) if entry else own.get(name)
        if feature and feature.inside is not None:
            yield Offer(
                title=f"Inside {name}",
                verb="inside",
                options={"move": name, "target": "none"},
                targets="any",
                aimed_at=f"in {name}",
                asks=(),
            )


def _attack(use: Use, feature: Feature) -> Offer:
    times = 1 if feature.takes else costs.attacks_with(use.scene, use.owner, use.label)
    found = outline(feature.do, use, use.owner)
    asks = {
        "adv": True,
        "dis": True,
        "ally_near": _minds_allies(use),
        "two_handed": use.item is not None and "two-handed-damage" in use.item.values,
        "off_hand": "light" in feature.properties,
        "far": "thrown" in feature.properties and "melee" in found.attack_tags,
    }
    toggles = [Toggle(title=f"{times} attacks", option="times", value="all")] if times > 1 else []
    if "melee" in found.attack_tags and feature.takes is None:
        toggles.append(Toggle(title="Opportunity attack", option="reaction", value="yes", out_of_turn=True))
    return Offer(
        title=use.label,
        verb="attack",
        options={"weapon": use.label},
        detail=" · ".join(_figures(found, use)),
        asks=tuple(option for option, is_asked in asks.items() if is_asked),
        toggles=(*toggles, *_toggles(use, found)),
        spent=bool(costs.shortfall(use)),
    )


def _cast(use: Use, feature: Feature, name: str) -> Offer:
    spell = lasting.at_work(use.scene, use.owner, use.label) if feature.again else None
    if spell:
        use.slot = spell.level
    steps = feature.again if spell else feature.do
    found = outline(steps, use, use.owner)
    toggles = [] if spell else [*_toggles(use, found)]
    if found.save and found.to_hit is None:
        toggles += _TARGETS_SAVE
    asks = {
        "adv": found.to_hit is not None,
        "dis": found.to_hit is not None,
        "amount": feature.mentions("amount"),
        "form": any(step.word == "transform" for step in feature.steps),
    }
    slots = None if spell else slot_menu(use)
    choices = tuple((each if place else "", each.capitalize()) for place, each in enumerate(feature.choices))
    menus = (slots, Menu(option="choice", title="Choice", choices=choices) if len(choices) > 1 else None)
    shots = {
        level: outline(steps, replace(use, slot=int(level or use.slot)), use.owner).times
        for level in (dict(slots.choices) if slots else [""])
        if found.times > 1
    }
    cost = "again" if spell else f"level {use.slot}" if costs.least_slot(use) else ""
    return Offer(
        title=name,
        verb="cast",
        options={"move": name, "again": True} if spell else {"move": name},
        detail=" · ".join(filter(None, [cost, *_figures(found, use)])),
        targets=_targets(feature, found),
        spreads=feature.is_spell,
        shots=shots,
        asks=tuple(option for option, is_asked in asks.items() if is_asked),
        menus=tuple(filter(None, menus)),
        toggles=tuple(toggles),
        spent=bool(costs.shortfall(use)) and not spell,
        minor=not feature.do and feature.inside is None,
    )


def _minds_allies(use: Use) -> bool:
    """Whether any of the owner's features asks if an ally is beside the target."""
    features = (source.feature for source in held(use.scene.game, use.scene.character(use.owner)).sources)
    lists = (tests for each in features if each.on for tests in (each.when, *(step.when for step in each.steps)))
    return any(clause.word == "ally-near" for tests in lists for test in tests for clause in test)


def _toggles(use: Use, found: Outline) -> Iterator[Toggle]:
    """The optional features that could fire within this move, and that its user can pay for."""
    moments = {"use", "used"}
    moments.update(("attack", "hit", "miss") if found.to_hit is not None else ())
    moments.update(("damage", "dealt") if found.damage else ())
    moments.update(("save-against",) if found.save else ())
    moments.update(("healing",) if found.healing else ())
    occasion, offered = Occasion(found.attack_tags or use.tags, use), set()
    sources = held(use.scene.game, use.scene.character(use.owner)).sources
    other_moves = {slug(each.name) for each in sources if not each.feature.on} - {slug(use.label)}
    for source in sources:
        feature = source.feature
        is_a_choice = feature.optional and feature.whose == "own" and feature.takes != "reaction"
        if not is_a_choice or moments.isdisjoint(feature.on) or source.name in offered:
            continue
        if any(all(each.word == "fired" and each.argument in other_moves for each in test) for test in feature.when):
            continue
        chosen = source.use(use.scene, use.owner, occasion)
        costs.choose_slot(chosen, None)
        known = tuple(test for test in feature.when if all(each.word in _KNOWN_BEFOREHAND for each in test))
        if all_hold(known, chosen.on(use.owner)) and not costs.shortfall(chosen):
            offered.add(source.name)
            yield Toggle(title=source.name, option="use", value=source.name, menu=slot_menu(chosen))


def _targets(feature: Feature, found: Outline) -> Literal["none", "one", "many", "any"]:
    if feature.self_ or not (feature.do or feature.inside is not None):
        return "none"
    if feature.inside is not None:
        return "any"
    if feature.targets is not None and found.times == 1:
        return "one" if feature.targets == 1 else "many"
    is_single = found.to_hit is not None or feature.level == 0 or bool(found.healing)
    return "one" if is_single and found.times == 1 else "many"


def _briefly(amounts: Iterable[Expression]) -> str:
    """With like dice counted together and the numbers added: 10d6+3 for 8d6+1+2d6+2."""
    dice: Counter[int] = Counter()
    others, number = [], 0
    for term, _ in terms(summed(amounts)):
        if isinstance(term, Pool) and term == Pool(term.count, term.sides):
            dice[term.sides] += term.count
        elif any(pools(term)):
            others.append(term)
        else:
            number += value_of(term)
    rolled = [*(Pool(count, sides) for sides, count in dice.items()), *others]
    return f"{written(summed(rolled))}{number:+}".removesuffix("+0") if rolled else str(number)


def _figures(found: Outline, use: Use) -> Iterator[str]:
    if found.to_hit is not None:
        yield f"{found.to_hit:+}"
    elif found.save:
        yield f"{found.save[0].capitalize()} {found.save[1]}"
    if found.damage:
        yield (f"{found.times} of " if found.times > 1 else "") + _briefly(each.dice for each in found.damage)
    if found.healing and (dice := _briefly(found.healing)) != "0":
        yield f"heals {dice}"
    for name, price in costs.prices(use):
        if counter := use.scene.character(use.owner).counter(name):
            yield f"{price} of {counter.left} left" if price > 1 else f"{counter.left} left"
    if use.feature.takes in ("bonus", "reaction"):
        yield PARTS_OF_A_TURN[use.feature.takes]
