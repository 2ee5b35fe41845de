"""Other rules to try on a recorded story: settings, figures of items, and entries of the books."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from domain import names
from domain.aggregates.character.state import Figure, Item
from domain.aggregates.settings import SETTINGS
from domain.aggregates.streams import World, is_character
from domain.engine.books import Book, Books, Entry, Shelf
from domain.engine.commands.table import read_settings
from domain.engine.game import Game
from domain.engine.keys import key_named
from domain.history.resolving import command_of, scene_for
from domain.history.take import Intent, Take
from domain.notices import phrase
from domain.refusal import Refusal, ignoring_refusals
from domain.values import as_list

_DICE = re.compile(r"\d*d\d+")
_SUM = re.compile(r"[\dd]+(?: ?[+-] ?[\dd]*\d)*")
_NOBODY_IS_ASKED = {"dice": "roll", "player-dice": "off"}


@dataclass(frozen=True)
class Variant:
    """`figures` has new values for every item of a name, and `entries` replace those of their names in the books."""

    game: Game
    settings: Mapping[str, Figure] = field(default_factory=dict)
    figures: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    entries: Mapping[Book, Sequence[Entry]] = field(default_factory=dict)

    @classmethod
    def of(cls, game: Game, typed: Mapping[str, str], entries: Mapping[Book, Sequence[Entry]]) -> "Variant":
        """A key with a dot, such as `spear.damage`, is a figure of an item. Any other is a setting."""
        figures: dict[str, dict[str, str]] = {}
        item_keys = [key for keys in game.item_keys.values() for key in keys]
        for dotted in (key for key in typed if "." in key):
            item, _, figure = dotted.rpartition(".")
            key = key_named(figure, item_keys, phrase("No item of {game} has", game=game.title))
            key.read(typed[dotted])
            figures.setdefault(names.key(item), {})[key.name] = typed[dotted]
        settings = read_settings(game, {key: value for key, value in typed.items() if "." not in key})
        return cls(game, settings, figures, entries)

    def applied_to(self, world: World) -> World:
        """The world with these settings and figures, whatever its story has set."""

        def varied(stream: str) -> Any:
            state: Any = world(stream)
            if stream == SETTINGS:
                return state.but(values={**state.values, **self.settings, **_NOBODY_IS_ASKED})
            if self.figures and is_character(stream):
                return state.but(items=tuple(map(self._with_figures, state.items)))
            return state

        return varied

    def _with_figures(self, item: Item) -> Item:
        """The item with the variant's figures. It keeps the durability and condition that it has lost."""
        typed = self.figures.get(names.key(item.name))
        if not typed:
            return item
        values = dict(item.values)
        for key in (key for key in self.game.item_keys.get(item.kind, ()) if key.name in typed):
            values[key.name] = key.read(_keeping_the_rest(typed[key.name], str(values.get(key.name, ""))))
        was, now = (self.game.made(item.id, item.name, item.kind, each) for each in (item.values, values))
        worn = {
            measure: max(left + getattr(now, measure) - getattr(was, measure), 0)
            for measure in ("durability", "condition")
            if (left := getattr(item, measure)) is not None
        }
        return item.but(values=values, **worn)

    def check_items(self, had: Iterable[Item]) -> None:
        """Refuses a figure that none of these items can have, since it would be ignored."""
        items = list(had)
        for name, figures in self.figures.items():
            kinds = {item.kind for item in items if names.key(item.name) == name}
            if not kinds:
                hint = names.suggestion(name, {item.name for item in items})
                raise Refusal("unknown-key", 'Nobody has an item called "{name}"{hint}', name=name, hint=hint)
            keys = [key for kind in kinds for key in self.game.item_keys.get(kind, ())]
            for figure in figures:
                key_named(figure, keys, phrase("{item} has no", item=name))

    @cached_property
    def _named(self) -> "re.Pattern[str] | None":
        return naming(entry.name for entries in self.entries.values() for entry in entries)

    def revised(self, take: Take, world: World, books: Books) -> Take:
        """The take with its copies of book entries replaced by the variant's, or the same take if none differs."""
        if not (self._named and self._named.search(take.intent.stored_json().decode())):
            return take

        def varied(book: Book) -> Mapping[str, Entry]:
            known, own = books(book), self.entries.get(book, ())
            return known.extended(own) if isinstance(known, Shelf) else {**known, **{each.name: each for each in own}}

        with ignoring_refusals():
            usual, intent = (looked_up_afresh(self.game, take, world, each) for each in (books, varied))
            if intent != usual:
                return take.but(intent=intent)
        return take


def looked_up_afresh(game: Game, take: Take, world: World, books: Books) -> Intent:
    """The take's intent with new copies of the entries that it names."""
    intent, scene = take.intent, scene_for(game, world, take.action, take.intent)
    command = command_of(game, intent)
    copies = (name for name, value in command if any(isinstance(each, Entry) for each in as_list(value)))
    command = command.but(**{name: type(command).model_fields[name].default for name in copies})
    reactions = tuple(
        choice.but(entry=game.reactions.named(scene, choice.who, choice.name, books).entry)
        if choice.entry and game.reactions
        else choice
        for choice in intent.reactions
    )
    return intent.but(options=command.looked_up(scene, books).stored(), reactions=reactions)


def naming(entries: Iterable[str]) -> "re.Pattern[str] | None":
    """Finds the names of these entries in stored JSON. A character's copy lacks any qualifier, such as `(monk)`."""
    bare = sorted({name.partition(" (")[0] for name in entries}, key=len, reverse=True)
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, bare))})(?!\w)", re.IGNORECASE) if bare else None


def _keeping_the_rest(typed: str, old: str) -> str:
    """For `1d6+1 piercing`, plain dice such as `1d8` keep the bonus and the type, and `1d8+2` keeps the type."""
    part = next((each for each in (_DICE, _SUM) if each.fullmatch(typed) and each.match(old)), None)
    return part.sub(typed, old, count=1) if part else typed
