"""How characters fight when nobody plays them, in a forecast. Tactics only choose commands, and the rules decide."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Protocol

from domain import names
from domain.aggregates.character.state import Character, Item
from domain.engine.books import Book, Entry


class Budget(NamedTuple):
    """The foes' `experience`, and the most that the party should face at each difficulty, the easiest first."""

    experience: int
    limits: dict[str, int]


class Battle(Protocol):
    """One run of a forecast, as tactics see it."""

    def character(self, who: str) -> Character:
        """As they are now."""

    def allies(self, who: str) -> list[Character]:
        """Everyone of their side in the fight, themselves and the fallen included."""

    def enemies(self, who: str) -> list[Character]:
        """Those of other sides who are still fighting, the one to attack first. Empty once the character is not."""

    def book(self, book: Book) -> Mapping[str, Entry]: ...

    def scene(self) -> Any:
        """A `Scene` on how things stand, for asking the rules. Nothing that is done in it lasts."""

    def at_the_start(self) -> "Battle":
        """The fight before anyone's turn. It is the same in every run, so what is worked out from it can be kept."""

    def note_played(self, who: str, name: str) -> None:
        """Takes a name off the character's `unplayed`."""

    def play(self, verb: str, **options: object) -> bool:
        """Plays a command, with ids for names, and says whether the rules allowed it. The answer lists refusals."""


class Tactics:
    """A game refines these with a subclass, named as its `tactics`. One instance serves every run of a forecast."""

    plays: ClassVar[str] = "Each uses their usual attack and defence, and takes up a dropped weapon."
    leaves_out: ClassVar[tuple[str, ...]] = ("movement, range and cover", "healing", "flight and surrender")
    hits: ClassVar[str] = "hits"
    """What the answer calls them."""
    turn_verbs: ClassVar[tuple[str, ...]] = ("attack",)
    """A forecast from the middle of a turn takes it for over, if its owner has used one of these."""

    def begin(self, battle: Battle) -> None:
        """A run is about to play its first turn."""

    def after_turn(self, battle: Battle, who: str) -> None:
        """That character's turn is over, and the next has not begun."""

    def choose(self, battle: Battle, scene: Any, command: Any) -> None:
        """Adds reactions and other optional features to the `choices` of the `Scene` of a command to be decided."""

    def take_turn(self, battle: Battle, who: str) -> None:
        """A turn, or an extra action, of someone who is fighting."""
        weapon = self.weapon(battle.character(who))
        if weapon and weapon.state in ("dropped", "stowed"):
            battle.play("ready", actor=who, item=weapon.id)
        for target in battle.enemies(who)[:1]:
            if not battle.play("attack", actor=who, target=target.id, weapon=weapon and weapon.id):
                battle.play("attack", actor=who, target=target.id, weapon="none")

    def weapon(self, character: Character) -> Item | None:
        """Their usual one unless it is broken or stuck, or else the first at hand that does damage."""
        usual = character.sheet.usual.weapon
        usable = [item for item in character.items if item.state not in ("broken", "stuck")]
        named = (item for item in usable if usual and names.key(item.name) == names.key(usual))
        others = (item for item in usable if "damage" in item.values and item.state != "stowed")
        return next(named, None) or next(others, None)

    def unplayed(self, battle: Battle, who: str) -> Iterable[str]:
        """The names of what this character has, and these tactics do not use unless they `note_played`."""
        character = battle.character(who)
        weapon = self.weapon(character)
        return [item.name for item in character.items if "damage" in item.values and item != weapon]

    def resource(self, counter: str) -> str | None:
        """What to call a counter among the costs of a fight, or None to leave it out. Namesakes are added up."""
        return None

    def budget(self, fighters: Sequence[Character]) -> Budget | None:
        """The game's own rating of the encounter, if it has one."""
        return None
