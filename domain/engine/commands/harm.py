"""The commands by which the GM hurts, heals and afflicts, with no roll to hit."""

from typing import Annotated, Any, ClassVar

from domain import limits, names
from domain.aggregates.character.rolls import RulingMade
from domain.aggregates.character.sheets import FlawGained
from domain.aggregates.character.state import FALLEN, UNWILLING, Character, Figure, Until
from domain.aggregates.scars import scar_stream
from domain.arithmetic import Part
from domain.dice.expression import pools
from domain.dice.notation import parse
from domain.engine import health, statuses
from domain.engine.command import Command, Group, Target
from domain.engine.keys import read_ability
from domain.engine.options import Option
from domain.engine.scene import Scene
from domain.notices import action_number
from domain.refusal import Refusal

WoundRef = Annotated[int | None, Option("The action that dealt the wound.", refers="wound")]
By = Annotated[str | None, Option("Who does it: they must be able to act.", refers="character")]

KNOWN_STATUSES = (*FALLEN, *UNWILLING, "dying", "prone")


def _amount(scene: Scene, typed: str, die: str, roller: str | None = None, purpose: str | None = None) -> int:
    """A number, or dice rolled once. Dice may come to less than nothing, which counts as nothing."""
    expression = parse(typed)
    amount = scene.record(scene.dice.roll(die, expression, roller), purpose=purpose)
    if amount < 0 and not any(pools(expression)):
        message = "The amount cannot be negative ({typed}); use `heal` or `damage` for the opposite."
        raise Refusal("negative-amount", message, typed=typed)
    return max(amount, 0)


def _status_name(scene: Scene, typed: str, character: Character) -> str:
    """A status is free text, but one that the rules know or the character has is spelt as it is there."""
    name = limits.checked_name("a status", typed)
    if names.term(name) in (*KNOWN_STATUSES, *scene.game.fallen, *scene.game.statuses):
        return names.term(name)
    return next((each.name for each in character.statuses if names.key(each.name) == names.key(name)), name)


def _afflict(scene: Scene, character: Character, typed: str, **terms: Any) -> bool:
    """Gives a status that the GM typed. Only these are limited in number, so that no roll can lead to a refusal."""
    given = sum(status.lasts == "removed" for status in scene.character(character.id).statuses)
    limits.check("The number of a character's statuses", given + 1, limits.LIST_LENGTH)
    if names.term(typed) not in scene.game.statuses and (near := names.nearest(typed, scene.game.statuses, 0.8)):
        scene.warn("near-status", '"{typed}" means nothing to the rules; did you mean {near}?', typed=typed, near=near)
    return statuses.give(scene, character.id, _status_name(scene, typed, character), **terms)


class Damage(Command):
    """Deal damage: a fall, poison, a grenade."""

    verb: ClassVar[str] = "damage"
    dice: ClassVar[tuple[str, ...]] = ("damage",)

    target: Group
    amount: Annotated[str, Option("A number, or dice rolled once for all.", "N", positional=True)]
    cause: Annotated[str | None, Option("What did it.")] = None
    armor: Annotated[bool, Option("Let armour count.")] = False
    status: Annotated[tuple[str, ...], Option("A status that comes with it.", "STATUS")] = ()
    by: By = None

    def check_limits(self, scene: Scene) -> None:
        limits.check_steps(len(self.target) * (1 + len(names.split(self.status, ()))))

    def decide(self, scene: Scene) -> None:
        victims = scene.group(self.target, living=True)
        if self.by:
            scene.able(self.by)
        blow = Part(name="damage", value=_amount(scene, self.amount, "damage", self.by))
        for victim in victims:
            armour = scene.game.armour(victim, None) if self.armor else ()
            self.hurt(scene, victim.id, (blow, *armour))
            for status in names.split(self.status, ()):
                _afflict(scene, victim, status)

    def hurt(self, scene: Scene, who: str, parts: tuple[Part, ...]) -> int:
        """Deals one victim's share, and gives what got through."""
        return health.deal(scene, who, parts, by=self.by, cause=self.cause)


class Heal(Command):
    """Heal so much, or everything."""

    verb: ClassVar[str] = "heal"
    dice: ClassVar[tuple[str, ...]] = ("damage",)

    target: Group
    amount: Annotated[str | None, Option("A number or dice: everything, unless given.", "N", positional=True)] = None
    wound: WoundRef = None
    by: By = None

    def check_limits(self, scene: Scene) -> None:
        limits.check_steps(sum(len(scene.anyone(who).wounds) for who in self.target))

    def decide(self, scene: Scene) -> None:
        patients = scene.group(self.target, living=True)
        if self.by:
            scene.able(self.by)
        if self.wound and not any(wound.action == self.wound for each in patients for wound in each.wounds):
            message = "There is no wound from {wound} on {who} to heal."
            wound, who = action_number(self.wound), names.mentioned(patients, "or", ranges=False)
            raise Refusal("no-such-wound", message, blame=self.wound, wound=wound, who=who)
        amount = None
        if self.amount is not None:
            needed = any(each.lost for each in patients) or not any(pools(parse(self.amount)))
            amount = _amount(scene, self.amount, "damage", self.by, "healing") if needed else 0
        whole = []
        for patient in patients:
            if self.restore(scene, patient, amount):
                health.revive(scene, patient.id)
            elif amount != 0 or not patient.lost:
                whole.append(patient)
        if whole:
            message = "{who} has nothing to heal." if len(whole) == 1 else "{who} have nothing to heal."
            scene.warn("nothing-to-heal", message, who=names.mentioned(whole))

    def restore(self, scene: Scene, patient: Character, amount: int | None) -> int:
        """Heals one patient by `amount`, or wholly, and gives what it healed."""
        return health.heal(scene, patient.id, amount, self.wound, by=self.by)


class Temp(Command):
    """Give temporary points, which damage takes first. They do not add up: the larger stays."""

    verb: ClassVar[str] = "temp"
    dice: ClassVar[tuple[str, ...]] = ("temp",)

    target: Group
    amount: Annotated[str | None, Option("A number, or dice rolled once for all.", "N", positional=True)] = None
    remove: Annotated[bool, Option("Take away those that are left.")] = False

    def decide(self, scene: Scene) -> None:
        if self.remove == (self.amount is not None):
            raise Refusal("bad-options", "Say how many temporary points, or else --remove.")
        group = scene.group(self.target, living=True)
        amount = _amount(scene, self.amount or "0", "temp", purpose="temporary points")
        for character in group:
            if self.remove and character.temp:
                health.lose_temp(scene, character.id)
            elif self.remove:
                scene.warn("temp-kept", "{who} has no temporary points to lose.", who=character)
            elif not health.give_temp(scene, character.id, amount):
                message = "{who} keeps the {count} that they have."
                scene.warn("temp-kept", message, who=character, count=names.counted(character.temp, "temporary point"))


class Spare(Command):
    """Bring the dead or dying back to the least that survives: fallen, but alive."""

    verb: ClassVar[str] = "spare"

    target: Target

    def decide(self, scene: Scene) -> None:
        who, character = self.target, scene.character(self.target)
        if not character.status("dead", "dying"):
            raise Refusal("not-dying", "{who} is neither dead nor dying.", who=character)
        scene.emit(RulingMade(character=who, ruling="spare", detail=f"{character.name} is spared"))
        vitality = character.sheet.vitality
        health.heal(scene, who, scene.game.least_surviving(character) - (vitality.hits - character.lost), offered=False)
        scene.game.on_spared(scene, who)
        statuses.lift(scene, who, lambda status: status.name in ("dead", "dying"))
        statuses.follow_health(scene, who)
        if not scene.character(who).fallen:
            statuses.give(scene, who, scene.game.spared_status, lasts="healed")


class SetStatus(Command):
    """Give or lift a status, with a clock if it has one."""

    verb: ClassVar[str] = "status"

    target: Group
    status: Annotated[str, Option("Any name: poisoned, prone, dead.", "STATUS", positional=True)]
    rounds: Annotated[int | None, Option("It lasts so many of their turns.", low=1)] = None
    days: Annotated[int | None, Option("It lasts so many days of rest.", low=1, high=limits.DAYS)] = None
    damage: Annotated[int | str, Option("It bites for so much each time: a number, or dice.", low=0)] = 0
    until: Annotated[Until | None, Option("It lasts until the start or the end of their next turn.")] = None
    of: Annotated[str | None, Option("With --until: its giver, whose turn counts instead.", refers="character")] = None
    remove: Annotated[bool, Option("Lift it.")] = False

    def decide(self, scene: Scene) -> None:
        if self.rounds and self.days:
            raise Refusal("bad-options", "A status runs by --rounds or by --days; give only one.")
        if self.until and (self.rounds or self.days):
            raise Refusal("bad-options", "A status that lasts --until a turn takes neither --rounds nor --days.")
        if self.of and not self.until:
            raise Refusal("bad-options", "--of says whose turn ends the status; add --until start or --until end.")
        if self.remove and (self.rounds or self.days or self.until or self.damage):
            raise Refusal("bad-options", "--remove takes no clock or damage.")
        group = scene.group(self.target)
        if self.remove:
            lifted = [self._lift(scene, character) for character in group]
            if not any(lifted):
                raise Refusal("no-such-status", "{warning}", warning=scene.warnings[-1])
            return
        if self.of:
            scene.character(self.of)
        for character in group:
            terms = {"rounds": self.rounds, "days": self.days, "until": self.until, "turn_of": self.of}
            if not _afflict(scene, character, self.status, damage=self.damage, values=self.status_values(), **terms):
                name = _status_name(scene, self.status, character)
                if held := character.status(name):
                    scene.warn("already-so", "{who} is already {status}.", who=character, status=held)
                else:
                    scene.warn("immune", "{who} cannot be {status}.", who=character, status=name)

    def status_values(self) -> dict[str, Figure]:
        """What a game's own options put on the status."""
        return {}

    def _lift(self, scene: Scene, character: Character) -> bool:
        name = _status_name(scene, self.status, character)
        lifted = statuses.lift(scene, character.id, lambda each: each.name == name and each.lasts != "health")
        if scene.character(character.id).status(name):
            message = "{who} stays {status} because of their injuries; `heal` or `spare` lifts that."
            scene.warn("status-stays", message, who=character, status=name)
        elif not lifted:
            scene.warn("no-such-status", "{who} is not {status}.", who=character, status=name)
        return lifted


class Flaw(Command):
    """Grant a permanent flaw."""

    verb: ClassVar[str] = "flaw"

    target: Target
    flaw: Annotated[str, Option('The flaw: "Lame +3".', '"NAME +N"', positional=True)]
    wound: WoundRef = None

    def decide(self, scene: Scene) -> None:
        character = scene.character(self.target)
        flaw = read_ability(self.flaw, scene.action).but(wound=self.wound)
        if any(names.key(each.name) == names.key(flaw.name) for each in character.sheet.flaws):
            message = "{who} already has the flaw {flaw}; `set --flaw` changes it."
            raise Refusal("name-taken", message, who=character, flaw=flaw.name)
        limits.check("The number of a character's flaws", len(character.sheet.flaws) + 1, limits.LIST_LENGTH)
        scarring = scene.game.scarring
        if self.wound and scarring and not scene.state(scar_stream(self.wound, self.target)).left:
            message = "{wound} dealt {who} no {severity} wound, and only that leaves a flaw."
            wound = action_number(self.wound)
            raise Refusal("wound-not-major", message, blame=self.wound, wound=wound, who=character, severity=scarring)
        scene.emit(FlawGained(character=self.target, flaw=flaw))
