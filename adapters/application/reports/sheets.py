"""A character's sheet for a wiki page, a forum or a chat. `import-cast` reads it back."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated

from adapters.application.context import Context
from adapters.application.options import AsOf, MarkupName, Name
from adapters.application.principal import Permission
from adapters.application.request import Query
from adapters.application.tabular import Saveable, pasteable
from adapters.documents.blocks import Heading, Outline, Point
from adapters.documents.markup import DERIVED, ITEM_DASH, markup_named
from domain.aggregates.character.state import Character
from domain.engine.options import Option
from domain.names import titled
from domain.refusal import Refusal
from projections.queries import board
from projections.reading import Reading
from projections.secrecy.player import Player, PlayerSight
from projections.viewer import Sight, Today
from projections.views import AbilityView, CharacterView, ItemView, Receipt, WoundView


class _EveryonesAlly(PlayerSight):
    def is_ally(self, character: Character) -> bool:
        return True


class _SheetReader(Player):
    """Whoever reads a sheet that the GM has posted: they see any side's figures, but no secrets."""

    def sight(self, today: Today) -> Sight:
        return _EveryonesAlly(today, ())


class PasteableSheet(Saveable, Query):
    """A character's sheet, to paste into a chat, forum or wiki.

    `import-cast` reads it back.
    """

    verb = "sheet"
    needs = Permission.PLAY

    name: Name
    format: MarkupName = "markdown"
    with_secrets: Annotated[bool, Option("Include what secret actions gave them, or write a hidden one's.")] = False
    as_of: AsOf = None

    def handle(self, context: Context) -> Receipt:
        markup = markup_named(self.format)
        with context.reading(self.as_of) as reading:
            character = reading.character(self.name)
            if reading.viewer.sees_all and not self.with_secrets:
                if character.sheet.hidden:
                    message = "{who} is hidden from the players; --with-secrets writes the sheet anyway."
                    raise Refusal("hidden", message, who=character)
                reading = replace(reading, viewer=_SheetReader())
            return pasteable(markup.write(_outline(reading, character)), markup.name)


def _outline(reading: Reading, character: Character) -> Outline:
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
    return outline


def _facts(reading: Reading, character: Character, view: CharacterView) -> Iterator[Point]:
    yield Point(view.side, "Side:")
    derived = reading.game.derived(character.sheet.stats).keys() - character.sheet.given.keys()
    for key, value in view.stats.items():
        title = reading.game.hits_title if key == reading.game.hits_title.lower() else titled(key)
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
