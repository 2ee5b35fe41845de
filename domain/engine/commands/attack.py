"""What every game's `attack` and `respond` start from."""

from typing import Annotated, Any, ClassVar, Self

from domain import limits, names
from domain.aggregates.character.rolls import AttackResolved, Result, RulingMade
from domain.aggregates.character.state import Item
from domain.aggregates.exchanges import Exchange, ExchangeAnswered, ExchangeOpened
from domain.arithmetic import Part
from domain.engine import turns
from domain.engine.command import Actor, Command, Mod
from domain.engine.options import Option
from domain.engine.scene import Scene
from domain.notices import action_number, phrase
from domain.refusal import Refusal

Wait = Annotated[bool, Option("Roll one half now, and let the other side `respond` later.")]
Deal = Annotated[int | None, Option("The GM's ruling on the final damage.", low=0)]
ResponseMod = Annotated[int, Option("A modifier in the responder's favour.", flags=("--mod", "--foe-mod", "-m"))]


class Attack(Command):
    verb: ClassVar[str] = "attack"

    actor: Annotated[str, Option("The attacker.", "ATTACKER", positional=True, refers="character")]
    target: Annotated[str, Option("The defender.", "TARGET", positional=True, refers="character")]
    weapon: Annotated[
        str | None,
        Option("The weapon, or none for bare hands.", refers="item", keywords=("none",), flags=("--with", "-w")),
    ] = None
    mod: Mod = 0
    result: Annotated[Result | None, Option("The GM's ruling in place of the attack's roll.")] = None
    deal: Deal = None

    def begin(self, scene: Scene) -> Item | None:
        """Checks what every game checks, records a ruled result, and gives the weapon."""
        if self.actor == self.target:
            message = "{who} cannot attack themselves; `damage` can hurt them."
            raise Refusal("self-attack", message, who=scene.mention(self.actor))
        scene.living(self.target)
        scene.able(self.actor)
        if weapon := self.wielded(scene):
            scene.ready_item(self.actor, weapon.id)
        if getattr(self, "wait", False):
            limits.check("The number of open exchanges", len(scene.exchanges.open) + 1, limits.OPEN_EXCHANGES)
        if self.result:
            scene.emit(RulingMade(character=self.actor, ruling="result", detail=f"the roll is a {self.result}"))
        self.take_turn(scene)
        return weapon

    def for_odds(self, scene: Scene) -> dict[str, Self]:
        return {self.target: self}

    def take_turn(self, scene: Scene) -> None:
        turns.act(scene, self.actor)

    def wielded(self, scene: Scene) -> Item | None:
        """The weapon named, or else the usual one, whatever its state."""
        attacker = scene.character(self.actor)
        usual = attacker.sheet.usual.weapon
        if self.weapon == "none" or not (self.weapon or usual):
            return None
        if self.weapon:
            return scene.item(self.actor, self.weapon)
        if item := attacker.item_named(usual or ""):
            return item
        message = (
            "{who} does not have {item}, their usual weapon; name another with --with, or bare hands with --with none."
        )
        raise Refusal("no-such-item", message, who=attacker, item=usual or "")

    def resolved(self, scene: Scene, result: Result, weapon: Item | None, verdict: str = "") -> None:
        self.warn_of_unused_deal(scene, result)
        called = weapon.name if weapon else None
        scene.emit(
            AttackResolved(character=self.actor, target=self.target, result=result, verdict=verdict, weapon=called)
        )

    def warn_of_unused_deal(self, scene: Scene, result: Result) -> None:
        if result == "miss" and self.deal is not None:
            message = "The attack fails, so {who} takes nothing in spite of --deal."
            scene.warn("deal-unused", message, who=scene.mention(self.target))

    def ruled_damage(self, scene: Scene) -> tuple[Part, ...] | None:
        """The GM's `--deal`, recorded, in place of all the game's arithmetic."""
        if self.deal is None:
            return None
        scene.emit(RulingMade(character=self.actor, ruling="deal", detail=f"the damage is {self.deal}"))
        return (Part(name="ruling", value=self.deal),)

    def wait_for(self, scene: Scene, who: str, held: dict[str, Any], weapon: Item | None) -> None:
        exchange = Exchange(
            action=scene.action,
            attacker=self.actor,
            defender=self.target,
            waiting_on=who,
            options=self.stored(),
            held=held,
            weapon=weapon,
        )
        scene.emit(ExchangeOpened(character=exchange.poster, other=who, exchange=exchange))


class Respond(Command):
    verb: ClassVar[str] = "respond"

    actor: Actor
    to: Annotated[int | None, Option("The attack it answers, when several are open.", refers="action")] = None
    deal: Deal = None

    def settled(self, scene: Scene) -> Self:
        if self.to:
            return self
        waiting = [each.action for each in scene.exchanges.open if each.waiting_on == self.actor]
        who = scene.mention(self.actor)
        if not waiting:
            raise Refusal("no-exchange", "Nobody is waiting for {who}; `attack --wait` opens an exchange.", who=who)
        if len(waiting) > 1:
            flags = names.listed((f"--to {action}" for action in waiting), "or")
            choices = phrase(flags).but(actions=tuple(waiting))
            message = "{who} has several attacks to answer; add {choices}."
            raise Refusal("several-exchanges", message, who=who, choices=choices)
        return self.but(to=waiting[0])

    def brought(self) -> dict[str, Any]:
        """The options that it adds to the attack's."""
        return {name: value for name, value in self.stored().items() if name not in ("actor", "to")}

    def exchange(self, scene: Scene) -> Exchange:
        exchange = next((each for each in scene.exchanges.open if each.action == self.to), None)
        if exchange is None or exchange.waiting_on != self.actor:
            message = "{attack} is not an attack waiting for {who} at this point."
            attack, who = action_number(self.to or 0), scene.mention(self.actor)
            raise Refusal("no-exchange", message, blame=self.to, attack=attack, who=who)
        return exchange

    def answer(self, scene: Scene) -> Exchange:
        """Closes the exchange that this answers, and gives it."""
        exchange = self.exchange(scene)
        scene.living(exchange.defender)
        scene.emit(ExchangeAnswered(character=exchange.poster, other=self.actor, action=exchange.action))
        return exchange
