"""Saving throws, and legendary resistance to them."""

from typing import Annotated, ClassVar, Literal, NamedTuple, Self

from domain.engine import Aim, CheckResolved, Expression, Group, Option, Scene, counters, parts
from domain.games.fifth_edition import d20
from domain.games.fifth_edition.conditions import condition_of
from domain.games.fifth_edition.d20 import D20, Edge, Rolling, Test
from domain.games.fifth_edition.sheet import LEGENDARY, has_trait
from domain.games.fifth_edition.terms import ABILITIES, Word

COVER = {None: 0, "half": 2, "three-quarters": 5}

Cover = Annotated[Literal["half", "three-quarters"] | None, Option("Cover: +2 or +5 to AC and Dexterity saves.")]
Accept = Annotated[bool, Option("Let a failed save stand, and spend no legendary resistance.")]


class Saved(NamedTuple):
    """`badly` is a failure by the save's `margin` or more."""

    success: bool
    badly: bool = False


class SavingThrow(NamedTuple):
    ability: str
    dc: int
    magical: bool = False
    edge: Edge = Edge()
    cover: int = 0
    margin: int = 0
    accept: bool = False

    def rolled(self, scene: Scene, who: str, kind: str = "save", title: str = "") -> Saved:
        """The roll alone, on the character's die of that `kind`."""
        character, edge = scene.character(who), self.edge
        if self.magical and has_trait(character, "magic-resistance"):
            edge = edge.with_advantage("magic resistance")
        name = f"{self.ability}-save"
        modifiers = parts((ABILITIES[self.ability], character.stat(name)), ("cover", self.cover * (name == "dex-save")))
        # A margin is a second goal, which a test cannot aim at, and so it is given none to merge totals by.
        aim = Aim(f"against DC {self.dc}", None if self.margin else self.dc)
        test = Test(who, scene.die(kind, who), "save", title or self.title, modifiers, aim, edge, (name,))
        reached = d20.take(scene, test).total
        return Saved(reached >= self.dc, bool(self.margin) and reached <= self.dc - self.margin)

    def made_by(self, scene: Scene, who: str) -> Saved:
        """The whole save, with its verdict: it may fail with no roll, and legendary resistance may mend it."""
        character = scene.character(who)
        helpless = [each for each in character.statuses if f"{self.ability}-save" in condition_of(each).fails]
        saved = Saved(False) if helpless else self.rolled(scene, who)
        verdict = "success" if saved.success else f"failure, being {helpless[0].name}" if helpless else "failure"
        legendary = character.counter(LEGENDARY)
        if not (saved.success or self.accept) and legendary and legendary.left and scene.setting(LEGENDARY) == "on":
            counters.spend(scene, who, LEGENDARY)
            saved, verdict = Saved(True), "success, by legendary resistance"
        scene.emit(CheckResolved(character=who, success=saved.success, verdict=verdict, kind=self.title))
        return saved

    @property
    def title(self) -> str:
        return f"{ABILITIES[self.ability]} save"


class Save(Rolling):
    """Make a saving throw, with a die each."""

    verb: ClassVar[str] = "save"

    actor: Group
    ability: Annotated[
        str, Option("str, dex, con, int, wis or cha.", "ABILITY", positional=True, examples=tuple(ABILITIES))
    ]
    dc: Annotated[int, Option("The total that succeeds.", low=0)]
    cover: Cover = None
    magical: Annotated[bool, Option("It is against magic.")] = False
    accept: Accept = False

    def settled(self, scene: Scene) -> Self:
        return self.but(ability=Word("The ability", choices=tuple(ABILITIES)).read(self.ability))

    def owned_dice(self, scene: Scene) -> list[str]:
        return [*self.possible_dice(scene), *super().owned_dice(scene)]

    def possible_dice(self, scene: Scene) -> dict[str, Expression]:
        return {scene.die("save", who): D20 for who in self.actor}

    def for_odds(self, scene: Scene) -> dict[str, Self]:
        return {each.id: self.but(actor=(each.id,)) for each in scene.group(self.actor, living=True)}

    def decide(self, scene: Scene) -> None:
        throw = SavingThrow(self.ability, self.dc, self.magical, self.edge, COVER[self.cover], accept=self.accept)
        for character in scene.group(self.actor, living=True):
            throw.made_by(scene, character.id)
