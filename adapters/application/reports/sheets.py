"""A character's sheet for a wiki page, a forum or a chat. `import-cast` reads it back."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from adapters.documents.blocks import Heading, Point
from adapters.documents.markup import DERIVED, ITEM_DASH, MARKUPS, markup_named
from domain.aggregates.character.state import Character
from domain.refusal import Refusal
from projections.queries import board
from projections.reading import Reading
from projections.secrecy.player import Player, PlayerSight
from projections.viewer import Sight, Today
from projections.views import AbilityView, CharacterView, ItemView, WoundView


class _EveryonesAlly(PlayerSight):
    def is_ally(self, character: Character) -> bool:
        return True


class _SheetReader(Player):
    """Someone who is shown the whole of any sheet that the GM posts, and still none of the secrets."""

    def sight(self, today: Today) -> Sight:
        return _EveryonesAlly(today, ())


def sheet(reading: Reading, name: str, format: str = "markdown", *, with_secrets: bool = False) -> str:
    """Writes the sheet in a markup. What a secret action gave the character is left off, unless `with_secrets`."""
    markup = MARKUPS[markup_named(format)]
    character = reading.character(name)
    if character.sheet.hidden and reading.viewer.sees_all and not with_secrets:
        message = "{who} is hidden from the players; --with-secrets writes the sheet anyway."
        raise Refusal("hidden", message, who=character)
    if reading.viewer.sees_all and not with_secrets:
        reading = replace(reading, viewer=_SheetReader())
    view = board.characters(reading, [character])[0]
    wounds, temporary = [*map(_wound, view.wounds)], _abilities(view.temporary)
    if reading.game.scarring is not None:  # A game whose wounds can leave flaws treats them as abilities that fade.
        wounds, temporary = [], temporary + wounds
    sections = {
        "Abilities": _abilities(view.abilities),
        "Flaws": _abilities(view.flaws),
        "Temporary Abilities": temporary,
        "Wounds": wounds,
        "Skills": [Point(f"{skill}: {level}") for skill, level in view.skills.items()],
        "Items": [_item(item) for item in view.items],
    }
    outline: list[Heading | list[Point]] = [Heading(2, view.name), list(_facts(reading, character, view))]
    for title, points in sections.items():
        if points:
            outline += [Heading(3, title), points]
    return markup.write(outline)


def _facts(reading: Reading, character: Character, view: CharacterView) -> Iterator[Point]:
    yield Point(view.side, "Side:")
    derived = reading.game.derived(character.sheet.stats).keys() - character.sheet.given.keys()
    for key, value in view.stats.items():
        title = (
            reading.game.hits_title if key == reading.game.hits_title.lower() else key.replace("-", " ").capitalize()
        )
        yield Point(f"{value} {DERIVED}" if key in derived else str(value), f"{title}:")
    for what, value in view.usual.items():
        yield Point(value, f"Usual {what}:")
    gauges = {reading.game.hits_title: view.hits} | {name.replace("-", " "): g for name, g in view.tracks.items()}
    left = [f"{g.current}/{g.max} {name}" for name, g in gauges.items() if g.current != g.max]
    yield Point(", ".join([*(left or [view.health]), *view.statuses]), "Condition:")


def _abilities(abilities: Sequence[AbilityView]) -> list[Point]:
    return [Point(str(each)) for each in abilities]


def _wound(wound: WoundView) -> Point:
    called = wound.description or (wound.location or "wound").replace("-", " ")
    value = "" if wound.value is None else f" +{wound.value}"
    return Point(f"{called}{value} ({f'{wound.severity} ' if wound.severity else ''}wound)")


def _item(item: ItemView) -> Point:
    wear = {"durability": item.durability, "condition": item.condition}
    now = [f"{name} {left}" for name, left in wear.items() if left not in (None, item.values.get(name))]
    if item.state != "ready":
        now.append(item.state)
    pairs = [f"{key}={value}" for key, value in {"type": item.type, **item.values}.items()]
    if now:
        pairs.append(f"now {', '.join(now)}")
    return Point(item.name + ITEM_DASH + "; ".join(pairs))
