"""Playing recorded takes again under a variant of the rules, with the dice that they had."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from domain.aggregates.character.items import ItemEquipped
from domain.aggregates.character.sheets import CharacterAdded, SheetChanged
from domain.aggregates.character.state import Character
from domain.aggregates.streams import Overlay, World, is_character
from domain.dice.cup import Ledger
from domain.dice.faces import Seed
from domain.engine.books import Books
from domain.history.differences import Comparison, Difference
from domain.history.facts import same_effects
from domain.history.resolving import Referee
from domain.history.rewind import attempt, is_reproduced
from domain.history.take import Played
from domain.history.variants import Variant
from domain.values import Value

_OTHER_DICE = Seed("what if")
"""The seed for any die that the record lacks. The campaign's own would show what an amendment is going to roll."""
_OUTFITTING = (ItemEquipped, CharacterAdded, SheetChanged)
_GIVEN = ("sheet", "items", "statuses", "counters")
_ACTION_IN_ID = re.compile(r"[ci](\d+)")


class Retrial:
    """A stretch of the story played again from the world `base`, beside its record. It stores nothing.

    `earlier` gives any take of the record, `world_before` the recorded world that an action found, and `books` those
    that the campaign has in a world.
    """

    def __init__(
        self,
        variant: Variant,
        base: World,
        ledger: Callable[[int], Ledger],
        earlier: Callable[[int], Played | None],
        world_before: Callable[[int], World],
        books: Callable[[World], Books],
    ) -> None:
        self._variant, self._earlier, self._world_before, self._books = variant, earlier, world_before, books
        self._control = Referee(variant.game, _OTHER_DICE, ledger, earlier)
        self._referee = replace(self._control, earlier=lambda action: self._differing.get(action) or earlier(action))
        self._differing: dict[int, Played] = {}

        def outfitted(stream: str) -> Any:
            return self._outfitted(base(stream)) if is_character(stream) else base(stream)

        self.comparison = Comparison(base, new_base=outfitted if variant.entries else base)
        self._outfits: dict[str, Character] = {}
        self.played: list[tuple[Played, Played]] = []
        """Each take as it was, and as it would be."""
        self.rules_changed: list[int] = []
        """The actions that today's rules decide otherwise even without the variant."""

    @property
    def differences(self) -> list[Difference]:
        return [each for each in self.comparison.differences if each.action in self._differing]

    @property
    def characters(self) -> list[tuple[Character, Character]]:
        """Those who end differently, as they were and as they would be, with the variant's figures on their items."""
        varied = self._variant.applied_to(self.comparison.after)
        return [(was, varied(now.id) if now.id else now) for was, now in self.comparison.characters]

    def play(self, takes: Iterable[Played], check_each: bool = False) -> "Retrial":
        """With `check_each`, a take is decided again even if nothing that it read differs."""
        for was in (each for each in takes if each.take.status not in ("struck", "waiting")):
            now = self._decided_again(was, check_each)
            self.played.append((was, now))
            self.comparison.extend([was], [now])
        return self

    def _decided_again(self, was: Played, check_each: bool) -> Played:
        old, new = self.comparison.before, self._variant.applied_to(self.comparison.after)
        rules_changed = check_each and not is_reproduced(self._control, was, old)
        if check_each and not (rules_changed or self._differing):
            return was
        take = self._variant.revised(was.take, old, self._books(old))
        is_revised = take is not was.take
        if not (rules_changed or is_revised or take.intent.because or any(old(s) != new(s) for s in take.read)):
            return was
        now = attempt(self._referee, take, new)
        if not rules_changed and same_effects(was, now):
            return now
        if rules_changed or not (check_each or is_reproduced(self._control, was, old)):
            self.rules_changed.append(take.action)
            self.comparison.edited.add(take.action)
        elif is_revised and any(isinstance(event, _OUTFITTING) for event in now.events):
            return now  # The changed item or sheet is what was asked about, so it is not listed as a consequence.
        self._differing[take.action] = now
        return now

    def _outfitted(self, character: Character) -> Character:
        """A character at the beginning, as if the variant's entries had given them their sheet, items and statuses.

        Each action that gave them one is decided again by itself, and what it does otherwise is carried forward.
        """
        if character.id not in self._outfits:
            ids = (character.id, *(item.id for item in character.items))
            givers = {int(found[1]) for each in ids if (found := _ACTION_IN_ID.match(each))}
            outfit = character
            for action in sorted(givers | {status.since for status in character.statuses}):
                outfit = self._with_gifts_of(action, outfit)
            self._outfits[character.id] = outfit
        return self._outfits[character.id]

    def _with_gifts_of(self, action: int, character: Character) -> Character:
        if not (recorded := self._earlier(action)):
            return character
        world = self._world_before(action)
        take = self._variant.revised(recorded.take, world, self._books(world))
        if take is recorded.take or (revised := attempt(self._control, take, world)).take.status != "applied":
            return character
        was, now = Overlay(world), Overlay(world)
        was.evolve(recorded.events)
        now.evolve(revised.events)
        if character.id in was.written:
            three = was(character.id), now(character.id), character
            return character.but(**{name: _carried(*(getattr(each, name) for each in three)) for name in _GIVEN})
        handed_on = {item.id: item for who in filter(is_character, now.written) for item in now(who).items}
        items = (item.but(values=handed_on.get(item.id, item).values) for item in character.items)
        return character.but(items=tuple(items))


def _carried(was: Any, now: Any, later: Any) -> Any:
    """A three-way merge: `later` with whatever changes `was` into `now`, except where it has since changed itself."""
    if later == was or (now is None and was is not None):
        return now
    if was == now or was is None:
        return later
    if isinstance(later, Value):
        return later.but(**{name: _carried(getattr(was, name), getattr(now, name), value) for name, value in later})
    if isinstance(later, dict):
        merged = {key: _carried(was.get(key), now.get(key), later.get(key)) for key in later | now}
        return {key: value for key, value in merged.items() if value is not None}
    if isinstance(later, tuple) and all(hasattr(each, "since") for each in (*was, *now, *later)):
        return tuple(_carried(*map(_by_identity, (was, now, later))).values())
    return later


def _by_identity(holdings: tuple[Any, ...]) -> dict[object, Any]:
    return {getattr(each, "id", None) or (each.name, each.since): each for each in holdings}
