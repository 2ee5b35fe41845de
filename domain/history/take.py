"""An action is an intent with a permanent number. A take is one resolution of it."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from domain.aggregates.character.harm import DamageDealt
from domain.aggregates.character.rolls import RollMade
from domain.aggregates.event import Event
from domain.dice.expression import Pool
from domain.dice.faces import Entered, Face, Spot
from domain.engine.choices import Choice
from domain.engine.command import Narrowing
from domain.notices import Notice
from domain.values import EMPTY, Value

Status = Literal["applied", "struck", "conflicted", "waiting"]


class Outcome(Value):
    """How an action came out, whatever the amounts.

    `verdicts` are by the character who was attacked or made the check. `group` has everyone whom it judged or,
    judging nobody, hurt, if they are several.
    """

    verdicts: dict[str, tuple[str, ...]] = {}
    fell: tuple[str, ...] = ()
    group: tuple[str, ...] = ()


class Tie(Value):
    """An earlier action, and how it came out when a later one was tied to it with `--because`.

    `when` narrows the tie. `miss` is the way in which an attack failed, in a game that has several.
    """

    action: int
    outcome: Outcome = Outcome()
    when: Narrowing | None = None
    miss: str | None = None


class Intent(Value):
    """A command as plain data, so that a later release can read it even if its rules would refuse it."""

    verb: str
    options: dict[str, Any] = EMPTY
    faces: tuple[Entered, ...] = ()  # The dice that people typed.
    corrections: tuple[Entered, ...] = ()  # An amendment's faces, until deciding the action gives them to their dice.
    rerolls: dict[str, int] = EMPTY  # Each die's reroll number.
    label: str | None = None
    source: str | None = None
    anyway: bool = False
    secret: bool = False
    names: dict[str, str] = EMPTY  # What each id in the take was called at the time.
    because: Tie | None = None
    reactions: tuple[Choice, ...] = ()
    awaited: tuple[Spot, ...] = ()  # The dice that someone has been asked for.
    left_to_roll: tuple[str, ...] = ()  # The dice that they had Mulligan roll instead.

    @property
    def actor(self) -> str | None:
        """The id of whoever acts, unless that is nobody or a group."""
        actor = self.options.get("actor")
        return actor if isinstance(actor, str) else None


class Origin(Value):
    """When and by whom an action was first played."""

    at: str
    author: str
    session: int = 0
    inserted: bool = False
    retry_of: int | None = None  # A similar action that had just been undone.
    before: int | None = None  # The action that it was inserted beside, on either side. Format 0001 does not say.
    nth: int = 0  # It was the first, second… action ever inserted there.
    players: tuple[str, ...] = ()  # With `player-dice=ask`, the characters who then had an invitation or a seat.


class Ask(Value):
    """A roll that an action waits for. It is asked `of_player`, or else it is the GM's to give."""

    die: str
    roller: str
    dice: tuple[Pool, ...]
    of_player: bool = False


def dice_key(action: int, origin: Mapping[str, Any]) -> str:
    """What an action's dice are derived from, given its origin as stored.

    An inserted action has a key of its own, so that its preview neither shows nor depends on the next action's dice.
    """
    if origin.get("before"):
        return f"i{origin['before']}.{origin['nth']}"
    return f"i{action}" if origin.get("inserted") else str(action)


class Take(Value):
    """One resolution of an action. Its position in the story follows from the journal entry that holds it."""

    action: int
    intent: Intent
    origin: Origin
    status: Status = "applied"
    rules: int = 1  # The version of the game's rules that decided it.
    dice: tuple[Face, ...] = ()  # A waiting take has no events, but keeps the dice that fell so far.
    drawn: tuple[int, ...] = ()  # The places in `dice` of those that fell for the first time.
    salted: tuple[int, ...] = ()  # Those of `drawn` that came from the seed of secret dice.
    involved: tuple[str, ...] = ()  # The characters that its command or its events name.
    read: tuple[str, ...] = ()  # The streams that its result depends on.
    wrote: tuple[tuple[str, int], ...] = ()  # The stream and version of each of its events.
    veiled: bool = False  # Whether it is secret, involves someone hidden, or rolled a secret die.
    private: tuple[str, ...] = ()  # The dice that players are not shown.
    notices: tuple[Notice, ...] = ()  # Its warnings.
    conflict: Notice | None = None  # Why the rules refuse it, if it is conflicted.
    blame: int | None = None  # The action that caused the conflict, if the rules know.
    waivable: bool = False  # Whether `--anyway` would overrule the conflict.
    asks: tuple[Ask, ...] = ()  # The rolls that it is waiting for.

    @property
    def dice_key(self) -> str:
        return dice_key(self.action, self.origin.__dict__)

    @property
    def opener(self) -> int:
        """The action that names its wounds and holds its description: for a response, the attack it answers."""
        return int(self.intent.options["to"]) if self.intent.verb == "respond" else self.action

    def warned(self, notices: Sequence[Notice]) -> "Take":
        """A copy with these warnings put before its own."""
        return self.but(notices=(*notices, *self.notices))

    def name(self, who: str) -> str:
        return self.intent.names.get(who, who)


class Played(NamedTuple):
    """A take with its events."""

    take: Take
    events: tuple[Event, ...] = ()

    def severity(self) -> str | None:
        """The severity of the first wound that it dealt, if any."""
        wounds = (event.wound for event in self.events if isinstance(event, DamageDealt))
        return next((wound.severity for wound in wounds if wound), None)

    def typed_dice(self) -> dict[str, tuple[str, str]]:
        """For each die, the option that would enter it again and that option's value."""
        rolls: dict[str, list[RollMade]] = {}
        for roll in (event for event in self.events if isinstance(event, RollMade)):
            rolls.setdefault(roll.die, []).append(roll)
        found = {}
        for die, each in rolls.items():
            are_totals = [roll.source == "total" and len(roll.faces) == 1 for roll in each]
            numbers = [face for roll in each for face in roll.faces]
            if any(roll.source == "total" for roll in each) and not all(are_totals):
                numbers = [face.face for face in self.take.dice if face.die == die]
            value = f"{self.take.name(die)}={','.join(map(str, numbers))}"
            found[self.take.name(die)] = ("--total" if all(are_totals) else "--die", value)
        return found
