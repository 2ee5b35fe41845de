"""Random values for a command's fields, going by each one's type, what it refers to, its metavar and its name."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from random import Random

from domain.engine.books import Books
from domain.engine.command import Command
from domain.engine.game import Game
from domain.engine.keys import Key
from domain.engine.options import OptionField
from domain.engine.ruleset import TABLE_SETTINGS
from mulligan.testing.plain_replay import Told
from projections.views import BoardView, CharacterView

VERDICTS = ("attack", "respond", "check")
"""The verbs of actions that can come out one way or another."""

_NAMES = ("Ana", "Anabel", "Bo", "Cy", "Dov", "Eir Örn", "Fen, the Red", "Gil", "Hal", "Io")
_ABILITIES = ("Blade", "Grit", "Limp")
_DICE = ("1d6", "1d8+1", "2d6", "1d20+3", "2d4!", "2d20kh1", "3d6ro1")


def editions(game: Game) -> list[Key]:
    """The settings that choose the game's books."""
    return [key for key in game.settings if any(f"{{{key.name}}}" in book.file for book in game.books)]


@dataclass(frozen=True)
class RandomValues:
    random: Random
    game: Game
    board: BoardView
    story: Sequence[Told]
    books: Books

    def chance(self, chance: float) -> bool:
        return self.random.random() < chance

    def old_action(self, verbs: Iterable[str] = ()) -> Told:
        """Mostly a recent one, and now and then any at all."""
        wanted = set(verbs)
        fitting = [each for each in self.story if each.verb in wanted] or self.story or [Told(1, "add")]
        return self.random.choice(fitting if self.chance(0.05) else fitting[-12:])

    def of(self, command: type[Command], field: OptionField, owner: CharacterView | None) -> list[str]:
        """One word, any number of pairs, or nothing where the owner has nothing that fits."""
        if field.shape in ("flag", "pairs"):
            return self._pairs(command, field) if field.shape == "pairs" else []
        if not field.option.refers:
            return [str(self.random.choice(field.choices or self._plain(command, field, owner)))]
        held = [*self._held(field, owner)] * 3 + [*field.option.keywords]
        return [str(self.random.choice(held))] if held else ["nothing"] * field.required

    def _held(self, field: OptionField, owner: CharacterView | None) -> Sequence[object]:
        if owner is None:
            return ()
        wounds = [wound.action for wound in owner.wounds]
        held: dict[str | None, Sequence[object]] = {
            "item": [item.name for item in owner.items],
            "scenery": [item.name for item in self.board.scenery],
            "ability": [each.name for each in owner.abilities + owner.temporary],
            "hindrance": [*(flaw.name for flaw in owner.flaws), *wounds],
            "wound": wounds,
            "action": [self.old_action(VERDICTS).number],
        }
        return held.get(field.option.refers, ())

    def _plain(self, command: type[Command], field: OptionField, owner: CharacterView | None) -> Sequence[object]:
        """Text that nothing hints at is taken to name something on the sheet."""
        game, option = self.game, field.option
        if option.book and owner and command.verb not in ("add", "equip") and self.chance(0.6):
            return [*owner.features, *(item.name for item in owner.items)] or self._entries(option.book)
        if option.book or option.examples:
            return option.examples or self._entries(option.book or "")
        if field.numeric or field.metavar == "N":
            low = option.low if option.low is not None else -3 if "mod" in field.name else 1
            numbers = range(low, min(low + 7, option.high or low + 7) + 1)
            return [*numbers, *_DICE[:2] * (field.or_dice or not field.numeric)]
        statuses, counters, skills = (owner.statuses, owner.counters, owner.skills) if owner else ([], [], {})
        taken = {each.name for each in self.board.characters}
        hints: dict[str, Sequence[object]] = {
            "because": ["last", self.old_action(VERDICTS).number],
            "faces": [self._faces()],
            "dice": _DICE,
            "+n": [f"{name} +{self.random.randint(1, 6)}" for name in _ABILITIES],
            "status": ["poisoned", "prone", *game.statuses, *statuses, "dead"],
            "counter": [each.name for each in counters if command.verb != "counter"] or ["Luck"],
            "side": ["party", "foes"],
            "skill": [*skills, *game.skills],
            "item": ["Axe", "Bow", "Mail", "Targe"],
            "location": [place for keys in game.item_keys.values() for key in keys for place in key.places],
            "a,b": _ABILITIES,
            "how": game.defences or _ABILITIES,
            "name": [name for name in _NAMES if self.chance(0.1) or name not in taken],
        }
        about = f"{field.metavar.replace('NAME', '')} {field.name}".lower()
        on_the_sheet = [*(key.name for key in game.sheet_keys), *game.skills, *_ABILITIES[:1]]
        return next((words for hint, words in hints.items() if hint in about and words), on_the_sheet)

    def _entries(self, book: str, *wanted: str, of: Collection[str] = ()) -> list[str]:
        """The names in a book of those that have each KEY=VALUE. One that is `of` something needs that to be given."""
        entries = next(self.books(each) for each in self.game.books if each.name == book)
        if not wanted:
            return list(entries)
        pairs = [word.partition("=")[::2] for word in wanted]
        fitting = (each for each in entries.values() if all(each.values.get(key) == value for key, value in pairs))
        return [each.name for each in fitting if each.values.get("of") in (None, *of)]

    def _faces(self) -> str:
        """Often with a face too many."""
        count, highest = self.random.choice((1, 1, 2, 5)), self.random.choice((4, 4, 6, 20))
        return ",".join(str(self.random.randint(1, highest)) for _ in range(count))

    def _pairs(self, command: type[Command], field: OptionField) -> list[str]:
        game, pick = self.game, self.random.choice
        if field.name in ("die", "total"):
            named = command.dice or [each.name for each in self.board.characters]
            value = self._faces() if field.name == "die" else self.random.randint(1, 12)
            return [f"{pick(named)}={value}"] if named else []
        if field.name == "skill":
            low, high = max(game.skill_range[0], 0), min(game.skill_range[1], 8)
            skills = (name for name in game.skills or ["lore"] if self.chance(0.5))
            return [f"{name}={self.random.randint(low, max(low, high))}" for name in skills]
        if command.verb == "equip":
            if game.books and self.chance(0.7):
                return []
            kind = pick(list(game.item_keys))
            return [f"type={kind}", *map(self._pair, filter(self._is_given, game.item_keys[kind]))]
        if command.verb == "rule":
            return [self._pair(pick([key for key in game.settings if key not in editions(game)] or TABLE_SETTINGS[2:]))]
        keys = command.pair_keys(game) if field.option.positional else ()
        if any(key.book for key in keys) and self.chance(0.7 if command.verb == "add" else 0.1):
            return self._from_books(keys)
        return [self._pair(key) for key in keys if not key.book and (self._is_given(key) or command.verb == "counter")]

    def _from_books(self, keys: Sequence[Key]) -> list[str]:
        """A sheet that is made of entries of the books, such as a class and its spells, at any level."""
        given = {key.name: str(self.random.randint(1, 20)) for key in keys if key.name == "level"}
        for key in (key for key in keys if key.book):
            if entries := self._entries(*key.book, of=[value.lower() for value in given.values()]):
                given[key.name] = ",".join(self.random.choices(entries, k=1 if key.book[1:] else 12))
        return [f"{key}={value}" for key, value in given.items()]

    def _is_given(self, key: Key) -> bool:
        """A value with no default is mostly one that the game works out."""
        return key.required or self.chance(0.15 if key.default is None and not key.dice else 0.5)

    def _pair(self, key: Key) -> str:
        if key.choices or key.places or key.dice or key.text:
            words = key.choices or key.places or (_DICE if key.dice else self.game.skills or _ABILITIES)
            return f"{key.name}={self.random.choice(words)}"
        usual = int(key.default or 0)
        low = min(max(key.low, usual // 2), key.high)
        figures = [*range(low, min(max(2 * usual, low + 6), key.high) + 1), *["2d6+3"] * key.rolled]
        return f"{key.name}={self.random.choice(figures)}"
