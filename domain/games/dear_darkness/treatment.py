"""Medical help: a healer's roll against a wound."""

from typing import Annotated, ClassVar

from domain.engine import (
    DAY,
    Actor,
    Command,
    GameEvent,
    GameState,
    Mod,
    Option,
    Refusal,
    Scene,
    Target,
    Wound,
    action_number,
    commands,
    health,
    parts,
    phrase,
)
from domain.games.dear_darkness import rolls


class Care(GameState):
    """`treated` maps `HEALER/WOUND` to the action in which that healer treated that wound today.

    `waited` is the rounds of `wait` since the first of those.
    """

    treated: dict[str, int] = {}
    waited: int = 0


class CareNoted(GameEvent, game="dear-darkness"):
    """A healer has had their try for the day, or a new day allows another."""


def time_passes(scene: Scene, who: str, rounds: int = DAY) -> None:
    """A day after the first try, every healer may try again."""
    if (care := Care.of(scene.anyone(who))).treated:
        waited = care.waited + rounds
        scene.emit(CareNoted(character=who).leaving(care.but(waited=waited) if waited < DAY else Care()))


class Treat(Command):
    """Roll against someone's worst wound, once a day. A success heals it by the baseline: 2, 4 or 6."""

    verb: ClassVar[str] = "treat"
    dice: ClassVar[tuple[str, ...]] = ("check", "opposition")
    others_dice: ClassVar[tuple[str, ...]] = ("opposition",)

    actor: Actor
    target: Target
    using: Annotated[tuple[str, ...], rolls.abilities_option("Up to four abilities, best first.", "--using", "-u")] = ()
    hindered: Annotated[tuple[str, ...], rolls.hindrances_option()] = ()
    mod: Mod = 0
    wound: commands.WoundRef = None
    against: Annotated[int | None, Option("What the opposition adds: the wound's value, unless given.")] = None

    def check_for_player(self, scene: Scene) -> None:
        """The roll shows the wound's value, which a player is not told of another side's wounds."""
        patient = scene.anyone(self.target)
        if patient.sheet.side != scene.anyone(self.actor).sheet.side:
            raise Refusal("not-an-ally", "{who} is on another side, so ask the GM to roll this.", who=patient)

    def decide(self, scene: Scene) -> None:
        own = rolls.modifiers(scene, scene.able(self.actor), self.using, self.hindered, self.mod)
        patient = scene.living(self.target)
        wounds = [wound for wound in patient.wounds if self.wound in (None, wound.action)]
        if self.wound and not wounds:
            message = "There is no wound from {wound} on {who} to heal."
            raise Refusal("no-such-wound", message, blame=self.wound, wound=action_number(self.wound), who=patient)
        if not wounds:
            scene.warn("nothing-to-heal", "{who} has nothing to heal.", who=patient)
            return
        wound = max(wounds, key=lambda wound: wound.value)
        self._take_todays_try(scene, wound)
        opposed = parts(("wound", wound.value) if self.against is None else ("difficulty", self.against))
        level = rolls.check(scene, self.actor, self.dice, own, opposed)
        if level > 0:
            baseline = rolls.BASELINES[level]
            health.close(scene, self.target, wound, baseline, by=self.actor, offered=baseline)
            health.revive(scene, self.target)

    def _take_todays_try(self, scene: Scene, wound: Wound) -> None:
        patient = scene.character(self.target)
        treated, attempt = Care.of(patient).treated, f"{self.actor}/{wound.id}"
        if attempt in treated:
            healer, dealt_by = scene.mention(self.actor), action_number(wound.action)
            obstacle = phrase(
                "{who} has treated {patient}'s wound from {wound} today", who=healer, patient=patient, wound=dealt_by
            )
            way_out = "`rest` or `wait` lets a day pass, and --wound names another wound"
            scene.refuse_unless_forced("treated-today", obstacle, "cannot try again", treated[attempt], way_out)
        scene.emit(
            CareNoted(character=self.target).leaving(Care.of(patient).but(treated=treated | {attempt: scene.action}))
        )
