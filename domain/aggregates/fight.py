"""The fight aggregate: who is in it, in what order, and whose turn it is. A campaign has one at a time."""

from bisect import insort
from typing import ClassVar, Literal

from domain.aggregates.event import Event, Namer, Stream
from domain.notices import Mention
from domain.values import Value

FIGHT: Stream["Fight"] = Stream("fight")

Phase = Literal["initiative", "action", "disengage"]


class Slot(Value):
    """A turn in every round. The lowest `rank` goes first; `score` is the initiative as players say it."""

    character: str
    rank: tuple[int, ...]
    score: int | None = None


class Fight(Value):
    """The fight in progress. With no `phase`, there is none. Characters are given by their ids."""

    action: int = 0  # The action that started it.
    name: str = ""
    phase: Phase | None = None
    members: tuple[str, ...] = ()
    sides: tuple[str, ...] = ()
    slots: tuple[Slot, ...] = ()  # The order of rounds to come. A change to it leaves the current round alone.
    round: int = 0
    turn: str | None = None
    played: tuple[str, ...] = ()  # The turns of this round so far, the current one included.
    ahead: tuple[str, ...] = ()  # The turns of this round that are still to come.
    delayed: tuple[str, ...] = ()  # Those who have put off their turn with `delay`.
    missed: tuple[str, ...] = ()  # The turns in `played` that went by before their owners joined.
    vacated: tuple[int, ...] = ()  # The latest rank in `played` of anyone who has since left the fight.
    turn_spent: bool = False  # Whether the current turn is used up.
    owed: dict[str, int] = {}  # How many turns each character has spent in advance.
    extra: tuple[str, ...] = ()  # Those who have an extra action to take.
    held: tuple[str, ...] = ()  # Those in `delayed` whose turn had already begun.

    @property
    def mention(self) -> Mention:
        return Mention(self.name, actions=(self.action,))

    @property
    def initiative_order(self) -> tuple[str, ...]:
        return tuple(slot.character for slot in self.slots)

    @property
    def order(self) -> tuple[str, ...]:
        return self.played + self.ahead if self.round else self.initiative_order

    def fight_and_round(self, before: "Fight") -> tuple[int | None, int | None]:
        """The fight and round of an action that led from `before` to this. An `end` belongs to its fight."""
        fight = self if self.phase else before
        return (fight.action, fight.round) if fight.phase else (None, None)


def without(order: tuple[str, ...], who: str) -> tuple[str, ...]:
    """The order with the first turn of `who` taken out, if they have one."""
    if who not in order:
        return order
    place = order.index(who)
    return order[:place] + order[place + 1 :]


class FightEvent(Event, abstract=True):
    stream: ClassVar[str] = FIGHT


class FighterEvent(FightEvent, abstract=True):
    people: ClassVar[tuple[str, ...]] = ("character",)

    character: str


class FightStarted(FightEvent):
    action: int
    name: str

    def apply(self, state: Fight) -> Fight:
        return Fight(action=self.action, name=self.name, phase="initiative")

    def told(self, name: Namer) -> str:
        return f"The fight begins: {self.name}"


class FightJoined(FighterEvent):
    side: str
    slots: tuple[Slot, ...]

    def apply(self, state: Fight) -> Fight:
        slots = list(state.slots)
        for slot in self.slots:
            insort(slots, slot, key=lambda slot: slot.rank)
        return state.but(
            members=(*state.members, self.character),
            sides=tuple(dict.fromkeys((*state.sides, self.side))),
            slots=tuple(slots),
        )

    def told(self, name: Namer) -> str:
        return f"{name(self.character)} joins the fight"


class FightLeft(FighterEvent):
    def apply(self, state: Fight) -> Fight:
        lists = {
            field: tuple(who for who in getattr(state, field) if who != self.character)
            for field in ("members", "played", "ahead", "delayed", "missed", "extra", "held")
        }
        ranks = [slot.rank for slot in state.slots if slot.character == self.character]
        vacated = max([state.vacated, *ranks[: state.played.count(self.character)]])
        slots = tuple(slot for slot in state.slots if slot.character != self.character)
        return state.but(slots=slots, vacated=vacated, **lists)


class RoundReordered(FightEvent):
    played: tuple[str, ...] = ()
    ahead: tuple[str, ...] = ()
    missed: tuple[str, ...] = ()

    def apply(self, state: Fight) -> Fight:
        return state.but(played=self.played, ahead=self.ahead, missed=self.missed)


class RoundStarted(FightEvent):
    round: int

    def apply(self, state: Fight) -> Fight:
        return state.but(round=self.round, played=(), ahead=state.initiative_order, delayed=(), missed=(), vacated=())

    def told(self, name: Namer) -> str:
        return f"Round {self.round}"


class TurnEvent(FighterEvent, abstract=True):
    """A turn comes up. `repaid` says that it was spent in advance."""

    repaid: bool = False

    def advanced(self, state: Fight) -> Fight:
        who = self.character
        changes = {"played": (*state.played, who), "ahead": without(state.ahead, who)}
        if not (state.owed or state.delayed or state.held):
            return state.but(**changes)
        owed = state.owed | {who: state.owed[who] - 1} if self.repaid else state.owed
        return state.but(
            delayed=without(state.delayed, who),
            held=without(state.held, who),
            owed={debtor: turns for debtor, turns in owed.items() if turns},
            **changes,
        )


class TurnPassedOver(TurnEvent):
    def apply(self, state: Fight) -> Fight:
        return self.advanced(state)

    def told(self, name: Namer) -> str:
        return f"{name(self.character)} has already spent this turn" if self.repaid else ""


class TurnStarted(TurnEvent):
    idle: bool = False

    def apply(self, state: Fight) -> Fight:
        return self.advanced(state).but(turn=self.character, turn_spent=self.repaid, extra=())

    def told(self, name: Namer) -> str:
        return f"{name(self.character)}'s turn" + (", an idle one" if self.idle else "")


class TurnDelayed(FighterEvent):
    """`begun` says that the turn which is put off is the current one."""

    added: ClassVar[tuple[str, ...]] = ("begun",)

    begun: bool | None = None

    def apply(self, state: Fight) -> Fight:
        who = self.character
        held = (*without(state.held, who), who) if self.begun else state.held
        return state.but(delayed=(*without(state.delayed, who), who), held=held)

    def told(self, name: Namer) -> str:
        return f"{name(self.character)} holds their turn"


class TurnSpent(FighterEvent):
    """The character uses up the current turn or, with `in_advance`, their next one."""

    in_advance: bool = False

    def apply(self, state: Fight) -> Fight:
        if not self.in_advance:
            return state.but(turn_spent=True)
        return state.but(owed=state.owed | {self.character: state.owed.get(self.character, 0) + 1})

    def told(self, name: Namer) -> str:
        return f"{name(self.character)} spends their next turn" if self.in_advance else ""


class ExtraActionGained(FighterEvent):
    def apply(self, state: Fight) -> Fight:
        return state.but(extra=(*without(state.extra, self.character), self.character))

    def told(self, name: Namer) -> str:
        return f"{name(self.character)} gains an extra action"


class ExtraActionUsed(FighterEvent):
    def apply(self, state: Fight) -> Fight:
        return state.but(extra=without(state.extra, self.character))

    def told(self, name: Namer) -> str:
        return f"{name(self.character)} takes the extra action"


class PhaseChanged(FightEvent):
    phase: Phase

    def apply(self, state: Fight) -> Fight:
        return state.but(phase=self.phase)

    def told(self, name: Namer) -> str:
        return "At most one side is still fighting" if self.phase == "disengage" else "The fight is on"


class FightEnded(FightEvent):
    name: str

    def apply(self, state: Fight) -> Fight:
        return Fight()

    def told(self, name: Namer) -> str:
        return f"The fight ends: {self.name}"
