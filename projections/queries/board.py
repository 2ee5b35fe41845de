"""How everyone stands: one character, the whole board, and the settings."""

from collections.abc import Mapping, Sequence

from domain import names
from domain.aggregates.character.state import Ability, Character, Item
from domain.aggregates.character.statuses import clocks
from domain.aggregates.exchanges import EXCHANGES
from domain.aggregates.fight import FIGHT, Fight, FightJoined, Phase
from domain.aggregates.scenery import SCENERY
from domain.aggregates.settings import SETTINGS
from domain.aggregates.streams import World
from domain.engine import turns
from domain.engine.aftermath import phase_among
from domain.engine.game import Game
from projections.placed import TAKE_COLUMNS
from projections.queries.asks import first_asks
from projections.reading import Reading
from projections.tables import takes
from projections.views import (
    AbilityView,
    BoardView,
    CharacterView,
    CounterView,
    FightView,
    Gauge,
    ItemView,
    RulesView,
    SettingView,
    WaitingView,
    WoundView,
)

_HEALTH_WORDS = ((1, "unhurt"), (0.5, "hurt"), (0.25, "badly hurt"), (0, "near collapse"))


def health_word(character: Character) -> str:
    if character.fallen:
        return "fallen"
    share = max(character.hits, 0) / character.sheet.vitality.hits
    return next(word for least, word in _HEALTH_WORDS if share >= least)


def characters(reading: Reading, cast: Sequence[Character]) -> list[CharacterView]:
    cast = reading.sight.known(cast)
    described = reading.descriptions([wound.action for character in cast for wound in character.wounds])
    return [reading.sight.character(each, _character(reading.game, each, described)) for each in cast]


def _character(game: Game, character: Character, described: Mapping[int, str]) -> CharacterView:
    sheet = character.sheet
    tracks = {name: Gauge(current=character.track(name), max=full) for name, full in sheet.vitality.tracks.items()}
    return CharacterView(
        ref=names.reference(character.id),
        badges=game.badges(character),
        name=sheet.name,
        side=sheet.side,
        hidden=sheet.hidden,
        removed=not character.present,
        hits=Gauge(current=character.hits, max=sheet.vitality.hits, temp=character.temp),
        health=health_word(character),
        tracks=tracks,
        statuses=list(dict.fromkeys(status.name for status in character.statuses)),
        clocks=clocks(character),
        wounds=[
            WoundView(
                id=wound.id,
                action=wound.action,
                description=described.get(wound.action) or wound.cause,
                value=wound.value,
                severity=wound.severity,
                location=wound.location,
            )
            for wound in character.wounds
        ],
        flaws=_abilities(sheet.flaws),
        abilities=_abilities(sheet.abilities),
        temporary=_abilities(sheet.temporary),
        items=_items([item for item in character.items if item.kind not in game.innate]),
        features=game.feature_names(character),
        stats=sheet.stats,
        skills=sheet.skills,
        usual=sheet.usual.chosen(),
        counters=[CounterView(name=c.name, current=c.left, max=c.max, per=c.per) for c in character.counters],
        figures=game.figures(character),
    )


def _items(items: Sequence[Item]) -> list[ItemView]:
    return [
        ItemView(
            name=item.name,
            type=item.kind,
            state=item.state,
            durability=item.durability,
            condition=item.condition,
            values=item.values,
        )
        for item in items
    ]


def _abilities(abilities: Sequence[Ability]) -> list[AbilityView]:
    return [AbilityView(name=each.name, value=each.value, tags=list(each.tags)) for each in abilities]


def show(reading: Reading, name: str, position: int | None = None) -> CharacterView:
    """One character. Unless a position is given, it can be someone who was removed, as they were when they left."""
    return characters(reading, [reading.character(name, None if position is None else reading.world(position))])[0]


def board(reading: Reading, position: int | None = None) -> BoardView:
    world = reading.world(position)
    cast = reading.cast(world)
    seen = {character.id: character.name for character in cast}
    waiting = [each for each in world(EXCHANGES).open if each.poster in seen and each.waiting_on in seen]
    in_sight = reading.sight.in_sight(each.action for each in waiting)
    waiting = [each for each in waiting if each.action in in_sight]
    known = reading.sight.known_world(world)
    return BoardView(
        campaign=reading.name,
        game=reading.game.name,
        revision=reading.journal.revision,
        characters=characters(reading, cast),
        fight=_fight(reading, known, seen),
        waiting=[WaitingView(action=e.action, character=seen[e.waiting_on], by=seen[e.poster]) for e in waiting],
        scenery=_items(known(SCENERY).items),
        asks=first_asks(reading) if position is None else [],
    )


def _fight(reading: Reading, world: World, seen: dict[str, str]) -> FightView | None:
    """The fight as if only the characters in `seen` were in it, so that nobody hidden is even shown as next."""
    fight: Fight = world(FIGHT)
    if not fight.phase or reading.sight.is_secret(fight.action):
        return None
    played = [who for who in fight.played if who in seen]
    visible = fight.but(
        ahead=tuple(who for who in fight.ahead if who in seen),
        slots=tuple(slot for slot in fight.slots if slot.character in seen),
    )
    following = turns.following(world, visible, reading.game.takes_turns)
    initiative: dict[str, list[int]] = {}
    for slot in visible.slots:
        initiative.setdefault(seen[slot.character], []).extend([] if slot.score is None else [slot.score])
    left = fight.turn and not world(fight.turn).present and reading.sight.sees(world(fight.turn))
    return FightView(
        action=fight.action,
        name=fight.name,
        phase=fight.phase if reading.viewer.sees_all else _open_phase(reading, world, fight, seen),
        round=fight.round,
        turn=world(fight.turn).name if fight.turn and left else seen.get(fight.turn or ""),
        next=seen[following.who] if following else None,
        order=[seen[who] for who in fight.order if who in seen],
        place=max((place for place, who in enumerate(played) if who == fight.turn), default=None),
        initiative=initiative,
        extra=[seen[who] for who in fight.extra if who in seen],
        delayed=[seen[who] for who in fight.delayed if who in seen],
        spent={seen[who]: owed for who, owed in fight.owed.items() if who in seen},
    )


def _open_phase(reading: Reading, world: World, fight: Fight, seen: Mapping[str, str]) -> Phase:
    """The phase that the fight would be in without the hidden, who would otherwise give themselves away."""
    fighters = [world(who) for who in fight.members if who in seen]
    sides = {each.sheet.side for each in fighters}
    if len(sides) < min(len(fight.sides), 2):
        # A side still counts after all of it has been removed.
        query = reading.look_up(*TAKE_COLUMNS).where(
            takes.c.fight == fight.action, takes.c.types.contains(",FightJoined,")
        )
        joined = (
            event for row in reading.fetch(query) for event in row.played.events if isinstance(event, FightJoined)
        )
        sides.update(
            each.side for each in joined if each.side in fight.sides and reading.sight.sees(world(each.character))
        )
    return phase_among(fight.round, sides, fighters)


def rules(reading: Reading) -> RulesView:
    changed = reading.world()(SETTINGS).values
    settings = [
        SettingView(
            name=key.name,
            value=changed.get(key.name, key.default or 0),
            default=key.default or 0,
            choices=list(key.choices),
            mark=key.mark,
            help=key.help,
        )
        for key in reading.game.all_settings
    ]
    return RulesView(game=reading.game.name, version=reading.game.version, settings=settings)
