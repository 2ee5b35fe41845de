"""What every game's `check` starts from: one character or a group, with dice of their own."""

from typing import Annotated, ClassVar, Self

from domain import limits
from domain.aggregates.character.state import Character
from domain.dice.expression import count_dice
from domain.engine.command import Command
from domain.engine.options import Option
from domain.engine.scene import Scene
from domain.values import as_list

_NOBODY = "nobody"


class Check(Command):
    """One character rolls a die with a plain name, `check`. In a group each has their own, such as `check:Ana`.

    When an amendment turns one into the other, `plain` says who keeps the plain name, so that nobody's dice change.
    """

    verb: ClassVar[str] = "check"
    dice: ClassVar[tuple[str, ...]] = ("check",)

    actor: Annotated[
        str | tuple[str, ...],
        Option("Who rolls: a name, or a group with a die each.", positional=True, refers="character"),
    ]
    plain: str | None = None

    def attempt(self, scene: Scene, character: Character) -> None:
        """Rolls for one character, with dice from `die`, and emits `CheckResolved` if there is a verdict."""
        raise NotImplementedError

    def prepare(self, scene: Scene, character: Character) -> None:
        """Refuses whatever `attempt` would. It runs for everyone before anyone rolls."""

    def die(self, scene: Scene, kind: str, who: str) -> str:
        """The name under which a character rolls one of the command's `dice`."""
        if who != (self.plain or self.actor):
            return scene.die(kind, who)
        return scene.titled(kind, f"{kind}:{scene.name(who)}") if self.plain else kind

    def amending(self, old: Self) -> Self:
        if isinstance(self.actor, str) and isinstance(old.actor, str):
            return self
        return self.but(plain=old.plain or (old.actor if isinstance(old.actor, str) else _NOBODY))

    def owned_dice(self, scene: Scene) -> list[str]:
        dice = ((self.die(scene, kind, who), f"{kind}:{scene.name(who)}") for who in self._group for kind in self.dice)
        return [*(scene.titled(*each) for each in dice), *super().owned_dice(scene)]

    def check_limits(self, scene: Scene) -> None:
        limits.check_steps(len(self._group) * sum(map(count_dice, self.possible_dice(scene).values())))

    def for_odds(self, scene: Scene) -> dict[str, Self]:
        return {who: self if who == self.actor else self.but(actor=(who,)) for who in self._group}

    def in_order(self) -> tuple[str, ...]:
        return self.dice if isinstance(self.actor, str) and self.plain in (None, self.actor) else ()

    def decide(self, scene: Scene) -> None:
        able = scene.filter_group([each.id for each in scene.group(self._group)], scene.able, "fallen")
        for character in able:
            self.prepare(scene, character)
        for character in able:
            self.attempt(scene, character)

    @property
    def _group(self) -> tuple[str, ...]:
        return tuple(as_list(self.actor))
