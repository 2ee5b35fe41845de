"""Finding what the names and REFs in a command refer to: characters, items, abilities, wounds and actions."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from domain import limits, names
from domain.aggregates.character.state import Character
from domain.aggregates.scenery import SCENERY
from domain.aggregates.streams import World
from domain.engine.books import Book, Entry
from domain.engine.option_values import require
from domain.engine.options import OptionField
from domain.history.take import Intent, Played
from domain.notices import Fact, phrase
from domain.refusal import Refusal, StoreFailure, ignoring_refusals
from domain.values import as_list


class Index(Protocol):
    """The look-ups in the record that entering a command needs, besides the states of the aggregates."""

    def action(self, ref: str) -> int:
        """The number that a REF stands for, or a refusal."""

    def wound(self, ref: str) -> int:
        """The same, except that a response stands for the attack it answers."""

    def descriptions(self, actions: Sequence[int]) -> Mapping[int, str]: ...

    def earlier(self, action: int) -> Played | None:
        """The action's take, if it comes before the one being entered."""

    def previous(self) -> Played | None:
        """The take just before the one being entered."""

    def response(self, attack: int) -> Played | None:
        """The take that answered an attack, if one stands before the one being entered."""

    def book(self, book: Book) -> Mapping[str, Entry]: ...

    def nameable(self, world: World) -> Sequence[Mapping[str, str]]:
        """The characters that the author may name, by id: first as in `world` and, if that is past, then as today."""


class NameResolver:
    """Builds a command's `options` with ids in place of names, and keeps in `names` what each id was called."""

    def __init__(self, world: World, index: Index, fields: Mapping[str, OptionField], so_far: Intent) -> None:
        self.world = world
        self.index = index
        self.fields = fields
        self.options = dict(so_far.options)
        self.names = dict(so_far.names)
        self.cast: Mapping[str, str] = {}

    def put(self, field: OptionField, value: Any) -> None:
        if value is None or value == ():
            self.options.pop(field.name, None)
        elif field.shape == "pairs":
            spelt = {names.term(key) for key in value}
            kept = {k: v for k, v in self.options.get(field.name, {}).items() if names.term(k) not in spelt}
            self.options[field.name] = kept | value
        elif field.option.refers is None:
            self.options[field.name] = value
        elif field.option.refers == "character":
            self.options[field.name] = self._characters(field, value)
        else:
            self.options[field.name] = self._found(field, value)

    def _characters(self, field: OptionField, value: Any) -> Any:
        refusals = []
        for cast in self.index.nameable(self.world):
            self.cast = cast
            try:
                return self._found(field, value)
            except StoreFailure:
                raise
            except Refusal as refusal:
                refusals.append(refusal)
        raise refusals[0]

    def _found(self, field: OptionField, value: Any) -> Any:
        if field.or_group:
            group = self._many(field, (value,))
            return group if len(group) > 1 else group[0]
        return self._many(field, value) if field.shape == "many" else self._one(field, str(value))

    def _one(self, field: OptionField, typed: str) -> str | int:
        if field.option.refers == "action":
            return self.index.action(typed)
        if field.option.refers == "wound":
            return self.index.wound(typed)
        candidates, lacking = self._candidates(field)
        people = field.option.refers == "character"
        if _is_a_keyword(field, typed, candidates):
            return names.term(typed)
        found = names.find(typed, candidates | {word: word for word in field.option.keywords}, lacking, people=people)
        self._note([found], candidates)
        return found

    def _many(self, field: OptionField, typed: tuple[str, ...]) -> list[str]:
        candidates, lacking = self._candidates(field)
        parts, people = names.split(typed, candidates.values()), field.option.refers == "character"
        if len(parts) == 1 and _is_a_keyword(field, parts[0], candidates):
            return [names.term(parts[0])]
        if field.option.refers == "hindrance":
            return [self._hindrance(part, candidates, lacking) for part in parts]
        if field.option.refers == "ability" or field.option.follows:
            return [names.find(part, candidates, lacking, people=people) for part in parts]
        if field.option.refers == "item":
            called = names.find_group(parts, {name: name for name in candidates.values()}, lacking)
            found = [item for item, name in candidates.items() if name in called]
        elif field.option.repeats and len(set(map(names.key, parts))) < len(parts):
            limits.check("The number of names in a list with repeats", len(parts), limits.LIST_LENGTH)
            found = [each for part in parts for each in names.find_group([part], candidates, lacking, people=people)]
        else:
            found = names.find_group(typed, candidates, lacking, people=people)
        if not found:
            raise Refusal("empty-name", "{what} cannot be empty.", what=field.named)
        self._note(found, candidates)
        return found

    def _hindrance(self, typed: str, candidates: dict[str, str], lacking: Fact) -> str:
        """An ability or flaw by its name, or a wound by its description or its REF."""
        if typed.startswith("#") or not names.matches(typed, candidates):
            with ignoring_refusals():
                if (wound := f"#{self.index.wound(typed)}") in candidates:
                    return wound
        return names.find(typed, candidates, lacking)

    def _candidates(self, field: OptionField) -> tuple[dict[str, str], Fact]:
        if field.option.refers == "character":
            return dict(self.cast), "There is no character"
        if field.option.refers == "scenery":
            return {item.name: item.name for item in self.world(SCENERY).items}, "There is nothing at hand"
        require(None, {field.option.of: self.fields[field.option.of]}, self.options)
        owners: list[Character] = [self.world(who) for who in as_list(self.options[field.option.of])]
        owner, whose = owners[0], names.mentioned(owners, "or", ranges=False)
        if field.option.refers == "item":
            items = {item.id: item.name for each in owners for item in each.items}
            return items, phrase("{who} has no item", who=whose)
        abilities = owner.sheet.abilities + owner.sheet.temporary
        if field.option.refers == "ability":
            return {each.name: each.name for each in abilities}, phrase("{who} has no ability", who=whose)
        described = self.index.descriptions([wound.action for wound in owner.wounds])
        wounds = {f"#{w.action}": described.get(w.action) or w.cause or f"#{w.action}" for w in owner.wounds}
        held = {each.name: each.name for each in owner.sheet.flaws + abilities}
        return held | wounds, phrase("{who} has no flaw, ability or wound", who=whose)

    def _note(self, found: Sequence[str], candidates: Mapping[str, str]) -> None:
        self.names |= {each: candidates[each] for each in found if candidates.get(each, each) != each}


def _is_a_keyword(field: OptionField, typed: str, candidates: Mapping[str, str]) -> bool:
    """Unless someone or something has just that name."""
    return names.term(typed) in field.option.keywords and names.key(typed) not in map(names.key, candidates.values())
