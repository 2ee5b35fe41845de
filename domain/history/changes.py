"""What a GM can ask to change about the past."""

from dataclasses import dataclass, field
from typing import Any, ClassVar

from domain import names
from domain.aggregates.streams import World
from domain.dice.faces import Entered
from domain.engine.choices import Choice
from domain.engine.command import CommonOptions, Draft
from domain.engine.commands import commands_of
from domain.engine.option_values import read_faces
from domain.engine.options import OptionField, fields_of
from domain.engine.typed_faces import die_named, earmarked
from domain.history.entering import enter
from domain.history.journal import How
from domain.history.references import Index
from domain.history.resolving import Referee, command_of
from domain.history.take import Take
from domain.refusal import Refusal


@dataclass(frozen=True)
class Amend:
    """Each option given replaces that option. `unset` names options or keys to take away."""

    how: ClassVar[How] = "amend"

    action: int
    options: dict[str, Any] = field(default_factory=dict)
    unset: tuple[str, ...] = ()
    supplied: tuple[str, ...] = ()
    """Faces for dice that the action has come to need, at a table that rolls its own."""

    def edited(self, take: Take, referee: Referee, world: World, index: Index) -> Take:
        intent = take.intent
        fields = fields_of(commands_of(referee.game)[intent.verb]) | fields_of(CommonOptions)
        removed: dict[str, Any] = {}
        for typed in self.unset:
            name = names.term(typed.lstrip("-"))
            pairs = (f for f in fields.values() if f.shape == "pairs" and f.name not in ("die", "total"))
            owner = next((f.name for f in pairs if name in map(names.term, intent.options.get(f.name, ()))), None)
            if owner:
                kept = {key: value for key, value in intent.options[owner].items() if names.term(key) != name}
                intent = intent.but(options=intent.options | {owner: kept})
            elif name in ("die", "dice", "total"):
                intent = intent.but(faces=(), corrections=())
            else:
                removed[_removable(name, fields, take).name] = None
        # Format 0001 kept the faces left over from `--dice` without saying whose they were.
        faces = earmarked(referee.scene(take, world), command_of(referee.game, take.intent), intent.faces)
        supplied = (Entered("", face, "entered") for text in self.supplied for face in read_faces("the die", text))
        intent = intent.but(faces=(*faces, *supplied))
        draft = Draft(intent.verb, removed | self.options)
        return take.but(intent=enter(referee.game, world, index, take.action, draft, intent).intent)


def _removable(name: str, fields: dict[str, OptionField], take: Take) -> OptionField:
    by_flag = {flag[2:]: each for each in fields.values() for flag in each.flags if flag.startswith("--")}
    if name not in by_flag:
        message = '#{action} is `{verb}`, which has no option "{name}"{hint}'
        hint = names.suggestion(name, by_flag)
        raise Refusal("unknown-option", message, action=take.action, verb=take.intent.verb, name=name, hint=hint)
    if by_flag[name].required:
        message = "`{verb}` cannot do without {name}; give it another value instead."
        raise Refusal("bad-options", message, verb=take.intent.verb, name=name)
    return by_flag[name]


@dataclass(frozen=True)
class React:
    """Adds a reaction to the action that it answers. `die` has faces for the dice that it brings."""

    how: ClassVar[How] = "react"

    action: int
    reaction: Choice
    die: dict[str, str] = field(default_factory=dict)
    owners: tuple[str, ...] = ()

    def edited(self, take: Take, referee: Referee, world: World, index: Index) -> Take:
        """A face for a die that has fallen already is an amendment. Any other is entered, as in new play."""
        called = {self.reaction.who: world(self.reaction.who).name}
        reacted = take.intent.but(reactions=(*take.intent.reactions, self.reaction), names=take.intent.names | called)
        amend = Amend(self.action, {"die": self.die} if self.die else {})
        intent = amend.edited(take.but(intent=reacted), referee, world, index).intent
        fallen = {face.die for face in take.dice}
        entered = (
            face._replace(source="entered", owners=self.owners) for face in intent.corrections if face.die not in fallen
        )
        amended = tuple(face for face in intent.corrections if face.die in fallen)
        # A spare face that belongs to no die, as after initiative, was not typed for the reaction's.
        kept = (face for face in intent.faces if face.die)
        return take.but(intent=intent.but(faces=(*kept, *entered), corrections=amended))


@dataclass(frozen=True)
class Supply:
    """Gives a waiting action `faces` for dice that it asks for, and leaves the dice in `roll` to Mulligan.

    `ahead` has the options `die` and `total` for dice that it has not yet asked for. `owners` are as in `Entered`.
    """

    how: ClassVar[How] = "supply"

    action: int
    faces: tuple[Entered, ...] = ()
    roll: tuple[str, ...] = ()
    ahead: dict[str, dict[str, str]] = field(default_factory=dict)
    owners: tuple[str, ...] = ()

    def edited(self, take: Take, referee: Referee, world: World, index: Index) -> Take:
        intent, faces = take.intent, self.faces
        if self.ahead:
            intent = Amend(self.action, dict(self.ahead)).edited(take, referee, world, index).intent
            faces += tuple(
                face if face.source == "total" else face._replace(source="entered") for face in intent.corrections
            )
        given = {*self.roll, *(face.die for face in faces)}
        kept = (face for face in intent.faces if face.sides or face.die not in given)
        return take.but(
            intent=intent.but(
                faces=(*kept, *(face._replace(owners=self.owners) for face in faces)),
                corrections=(),
                awaited=tuple(spot for spot in intent.awaited if spot[0] not in self.roll),
                left_to_roll=tuple(dict.fromkeys((*intent.left_to_roll, *self.roll))),
            )
        )


@dataclass(frozen=True)
class Reroll:
    """Moves a die on to a reroll number that it has never had, even in a take since undone."""

    how: ClassVar[How] = "reroll"

    action: int
    die: str

    def edited(self, take: Take, referee: Referee, world: World, index: Index) -> Take:
        if take.status != "applied":
            message = "#{action} is {status}, so it has no dice to reroll."
            raise Refusal("not-applied", message, action=take.action, status=take.status)
        die = die_named(
            self.die, {face.die: take.name(face.die) for face in take.dice}, f"#{take.action} rolled no die"
        )
        number = 1 + max((each.reroll for each in referee.ledger(take.action) if each.die == die), default=0)
        faces = tuple(face for face in take.intent.faces if face.die not in (die, ""))
        return take.but(intent=take.intent.but(faces=faces, rerolls=take.intent.rerolls | {die: number}))


@dataclass(frozen=True)
class Strike:
    how: ClassVar[How] = "strike"

    action: int

    def edited(self, take: Take, referee: Referee, world: World, index: Index) -> Take:
        if take.status == "struck":
            raise Refusal("already-so", "#{action} is already struck; `reinstate` puts it back.", action=take.action)
        return take.but(status="struck")


@dataclass(frozen=True)
class Reinstate:
    how: ClassVar[How] = "reinstate"

    action: int

    def edited(self, take: Take, referee: Referee, world: World, index: Index) -> Take:
        if take.status != "struck":
            message = "#{action} is not struck, so there is nothing to reinstate."
            raise Refusal("already-so", message, action=take.action)
        return take.but(status="applied")


@dataclass(frozen=True)
class Insert:
    """A forgotten action goes in just before `action`."""

    how: ClassVar[How] = "insert"

    action: int
    draft: Draft


class InsertAfter(Insert):
    """It goes in just after `action`, and so into that one's session where the next begins another."""


@dataclass(frozen=True)
class StrikeAfter:
    how: ClassVar[How] = "rewind"

    action: int


Alteration = Amend | React | Supply | Reroll | Strike | Reinstate
Change = Alteration | Insert | StrikeAfter
