"""What every command is, and the options that most of them share."""

from typing import Annotated, Any, ClassVar, Literal, NamedTuple, Self

from domain import limits
from domain.dice.expression import Expression
from domain.engine.books import Books
from domain.engine.keys import Key
from domain.engine.options import Option, fields_of
from domain.engine.ruleset import Ruleset
from domain.engine.scene import Scene
from domain.values import Value, as_list

Actor = Annotated[str, Option("Who acts.", positional=True, refers="character")]
Target = Annotated[str, Option("Who it is done to.", positional=True, refers="character")]
Group = Annotated[
    tuple[str, ...], Option("A name, or a group: Ana,Bo, Guard* or Guard3-6.", positional=True, refers="character")
]
OwnItem = Annotated[str, Option("One of their items.", positional=True, refers="item")]
Mod = Annotated[int, Option("A modifier, in the roller's favour when positive.", flags=("--mod", "-m"))]
Narrowing = Literal["critical", "fell"]


class Command(Value):
    """An intent, with ids where the GM typed names. The first line of its docstring is its help."""

    verb: ClassVar[str]
    dice: ClassVar[tuple[str, ...]] = ()
    """The names of the dice that it may roll, in the order that it would."""
    others_dice: ClassVar[tuple[str, ...]] = ()
    """Those of `dice` that its actor never rolls. A player may not enter them."""

    @classmethod
    def pair_keys(cls, game: Ruleset) -> tuple[Key, ...]:
        """The keys of its KEY=VALUE words, for forms and completion."""
        return ()

    def named(self) -> list[str]:
        """The ids of the characters that it is about. Fields settled on entry, such as a round's order, are skipped."""
        fields = (field for field in fields_of(type(self)).values() if field.option.refers == "character")
        return [who for field in fields if not field.option.follows for who in as_list(getattr(self, field.name))]

    def in_order(self) -> tuple[str, ...]:
        """The dice that `--dice` fills, in order. Those that belong to one member of a group are left out."""
        return self.dice

    def owned_dice(self, scene: Scene) -> list[str]:
        """The dice that it may roll and that belong to someone, each from `scene.die`. Faces can be typed for these."""
        return scene.dice_of(self.named())

    def possible_dice(self, scene: Scene) -> dict[str, Expression]:
        """The dice that it rolls only if things go one way, by name, so that their faces can be checked at once."""
        return {}

    def dice_to_come(self, scene: Scene) -> dict[str, Expression]:
        """Those of `possible_dice` that faces left over from `--dice` are kept for."""
        return self.possible_dice(scene)

    def check_limits(self, scene: Scene) -> None:
        """Refuses a settled command that would do too much. It runs on entry, and never for an action played again."""

    def looked_up(self, scene: Scene, books: Books) -> Self:
        """The command with a copy, in a field that has no `Option`, of what it uses from the game's books."""
        return self

    def settled(self, scene: Scene) -> Self:
        """The command with whatever must be fixed on entry, so that no rewind changes its meaning."""
        return self

    def following(self, action: int, previous: Self) -> Self:
        """The command with whatever it must remember of the action just before it, which has the same verb."""
        return self

    def amending(self, old: Self) -> Self:
        """The command with whatever it must remember of the one that it amends."""
        return self

    def for_odds(self, scene: Scene) -> dict[str, Self]:
        """For each character whose chances `odds` gives, the smallest command that decides their result."""
        return {}

    def rolls_for_another(self) -> bool:
        """Whether the dice that it rolls first are not its actor's. No player may send such a command."""
        return False

    def as_typed_again(self, scene: Scene) -> Self:
        """The command for a fight file, without whatever a rewind has left idle and that entry would now refuse."""
        return self

    def check_for_player(self, scene: Scene) -> None:
        """Refuses what the GM may have a character do, and their player may not."""

    def prepare_scene(self, scene: Scene) -> None:
        """Adds the optional features that it chooses to the scene's `choices`. It runs before anything else does."""

    def decide(self, scene: Scene) -> None:
        """Emits the command's events into the scene, or raises a refusal."""
        raise NotImplementedError


class CommonOptions(Value):
    """Options that any action takes, beside its command's own."""

    die: Annotated[dict[str, str], Option("A die rolled elsewhere: attack=13, or damage=6,2.", "NAME=FACES")] = {}
    dice: Annotated[
        str | None,
        Option(
            "Faces in the order that the game rolls them.",
            "FACES",
            flags=("--dice", "-d"),
            length=limits.LINE_LENGTH,
        ),
    ] = None
    total: Annotated[
        dict[str, str], Option("What a roll's dice came to, without their bonus: damage=28.", "DIE=N")
    ] = {}
    ask_later: Annotated[bool, Option("With dice=ask: let it wait for a missing die, which `supply` gives.")] = False
    source: Annotated[str | None, Option("Where the dice were rolled.")] = None
    label: Annotated[str | None, Option("A name to refer to this action by.", flags=("--label", "-l"))] = None
    describe: Annotated[
        str | None, Option("What it looked like: the wound, in your words.", length=limits.TEXT_LENGTH)
    ] = None
    because: Annotated[
        str | None, Option("Tie it to how an earlier action came out, so that it follows a rewind.", "REF")
    ] = None
    when: Annotated[
        Narrowing | None, Option("With --because: the tie also needs the critical, or those who fell to fall.")
    ] = None
    react: Annotated[
        dict[str, str], Option("A reaction to it, as `react` adds one: Mira=Shield, or Mira=Shield@2.", "NAME=FEATURE")
    ] = {}
    anyway: Annotated[bool, Option("Go ahead although the actor has fallen or the item is not ready.")] = False
    secret: Annotated[bool, Option("Hide this action from players.")] = False


class Draft(NamedTuple):
    """A command as someone gave it: its own and the common options by field name, with names for ids."""

    verb: str
    options: dict[str, Any]

    def with_faces(self, faces: list[str]) -> "Draft":
        """The same with further faces, for whichever dice would otherwise be missing."""
        if not faces:
            return self
        return Draft(self.verb, self.options | {"dice": ",".join(filter(None, [self.options.get("dice"), *faces]))})
