"""What a rule works with while one command is decided: the states that it reads, and the events that it emits."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, cast

from domain import names as naming
from domain.aggregates.cast import CAST, Cast
from domain.aggregates.character.rolls import RollMade, RollPreviewed, RollTotalled, RulingMade
from domain.aggregates.character.state import Character, Figure, Item
from domain.aggregates.event import Event
from domain.aggregates.exchanges import EXCHANGES, Exchanges
from domain.aggregates.fight import FIGHT, Fight
from domain.aggregates.settings import SETTINGS
from domain.aggregates.streams import World, blank, fold
from domain.arithmetic import Part, total
from domain.dice.expression import Expression
from domain.dice.rolling import Dice, Rolled
from domain.engine.choices import Choice, Choices
from domain.engine.hooks import Hooks
from domain.engine.ruleset import Ruleset
from domain.notices import Fact, Mention, Notice, notice, phrase
from domain.refusal import Refusal, Waivable
from domain.values import Value


class Aim(NamedTuple):
    """What a roll's total is held against: in `words` for the log, as a number, and from whose sheet it comes."""

    words: str = ""
    goal: int | None = None
    of: str | None = None


_NO_AIM = Aim()


@lru_cache(maxsize=256)
def _usual_setting(game: Ruleset, name: str) -> Figure:
    return next(key.default or 0 for key in game.all_settings if key.name == name)


class _States(dict[str, Any]):
    """The states of a scene's streams. Each is read from the world when it is first wanted, and noted in `found`."""

    __slots__ = ("found", "world")

    def __init__(self, world: World) -> None:
        self.world = world
        self.found: dict[str, Value] = {}

    def __missing__(self, stream: str) -> Value:
        state = self[stream] = self.found[stream] = self.world(stream)
        return state


class Scene:
    """Rules read states from it and emit events into it, and see each event's effect at once.

    `found` keeps every state as it was first read. A result depends only on those states and on its dice.
    `names` has what the command's ids were last called, for refusing those that are gone.
    """

    dice: Dice

    def __init__(
        self,
        game: Hooks["Scene"],
        world: World,
        action: int,
        names: Mapping[str, str],
        *,
        anyway: bool = False,
        secret: bool = False,
        reactions: Iterable[Choice] = (),
    ) -> None:
        self.game = game
        self.action = action
        self.names = names
        self.anyway = anyway
        self.secret = secret
        self._world = world
        self.states = _States(world)
        self.found = self.states.found
        # Rules ask for states more often than for anything else, so these two are the dictionary's own look-up.
        self.state = cast("World", self.states.__getitem__)
        self.anyone: Callable[[str], Character] = self.states.__getitem__
        """The character, present or not."""
        self.events: list[Event] = []
        self.emitted: defaultdict[tuple[type[Event], str], int] = defaultdict(int)
        """How many of `events` there are of each type in each stream."""
        self.warnings: list[Notice] = []
        self.private: list[str] = []
        """The dice that were rolled where no player could see them."""
        self.choices = Choices(reactions)
        self.notes: dict[str, Any] = {}
        """For a game's hooks and commands to pass things to each other, within the one action."""
        self._titles: dict[str, str] = {}

    @classmethod
    def of_one(cls, game: Hooks["Scene"], character: Character) -> "Scene":
        """A scene with nobody else in it, for asking the rules about a character, even one who has left it."""
        return cls(game, blank, 0, {}).imagining(character if character.present else character.but(present=True))

    def afresh(self) -> "Scene":
        """A scene on the world as it was before this one's events, for asking what the command would do."""
        scene = Scene(self.game, self._world, self.action, self.names, anyway=self.anyway, secret=self.secret)
        scene.choices += self.choices
        return scene

    def imagining(self, character: Character) -> "Scene":
        """A copy of the present scene with one character replaced, for asking the rules about that character."""
        scene = Scene(self.game, self.state, self.action, self.names)
        scene.states[character.id] = scene.found[character.id] = character
        return scene

    def emit(self, event: Event) -> None:
        stream = event.stream
        self.states[stream] = fold(self.states[stream], event)
        self.events.append(event)
        self.emitted[type(event), stream] += 1

    def warn(self, code: str, template: str, /, **facts: Fact) -> None:
        self.remark(notice(code, template, **facts))

    def remark(self, warning: Notice) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)

    @property
    def cast(self) -> Cast:
        return self.state(CAST)

    @property
    def fight(self) -> Fight:
        fight: Fight = self.states[FIGHT]
        return fight

    @property
    def exchanges(self) -> Exchanges:
        return self.state(EXCHANGES)

    def setting(self, name: str) -> Figure:
        changed = self.state(SETTINGS).values
        return changed[name] if name in changed else _usual_setting(self.game, name)

    def as_found(self, who: str) -> Character:
        """The character before this command's events."""
        found: Any = self.found.get(who)
        return found or self.anyone(who)

    def name(self, who: str) -> str:
        return self.anyone(who).name or self.names.get(who, "That character")

    def mention(self, who: str) -> Mention:
        """The character, present or not, as a value of a notice."""
        return Mention(self.name(who), (who,))

    def character(self, who: str) -> Character:
        character = self.anyone(who)
        if not character.present:
            raise Refusal("absent", "{who} is not in the story at this point.", who=self.mention(who))
        return character

    def living(self, who: str) -> Character:
        character = self.character(who)
        if dead := character.status("dead"):
            raise Refusal("dead", "{who} is dead; `spare` brings someone back.", blame=dead.since, who=character)
        return character

    def able(self, who: str) -> Character:
        character = self.character(who)
        if fallen := character.fallen:
            obstacle = phrase("{who} is {status}", who=character, status=fallen.name)
            self.refuse_unless_forced("fallen", obstacle, "cannot act", fallen.since)
        return character

    def group(self, members: tuple[str, ...], *, living: bool = False) -> list[Character]:
        """The members who are present and, with `living`, not dead. It warns of the rest, and refuses if none is."""
        reached = self.filter_group(members, self.character, "not in the story")
        return self.filter_group([each.id for each in reached], self.living, "dead") if living else reached

    def filter_group(self, members: Sequence[str], test: Callable[[str], Character], being: str) -> list[Character]:
        """Filters a group by `test`, which refuses whoever does not fit, and warns once of all who are left out.

        If nobody fits, the first member's refusal is raised.
        """
        passed, refusals = [], {}
        for who in members:
            self.anyone(who)  # Outside the `try`, so that a store that fails is not taken for a refusal.
            try:
                passed.append(test(who))
            except Refusal as refusal:
                refusals[who] = refusal
        if refusals and not passed:
            raise refusals[members[0]]
        if refusals:
            left_out = naming.mentioned(map(self.mention, refusals))
            self.warn("left-out", "Left out, being {being}: {who}.", being=being, who=left_out)
        return passed

    def item(self, who: str, item_id: str) -> Item:
        item = self.character(who).item(item_id)
        if item is None:
            called = self.names.get(item_id, "that item")
            message = "{who} does not have {item} at this point."
            raise Refusal("no-such-item", message, who=self.mention(who), item=called)
        return item

    def ready_item(self, who: str, item_id: str) -> Item:
        item = self.item(who, item_id)
        if item.state != "ready":
            obstacle = phrase("{who}'s {item} is {state}", who=self.mention(who), item=item.name, state=item.state)
            self.refuse_unless_forced(
                "item-not-ready", obstacle, "cannot be used", item.since, self.game.ways_out.get(item.state, "")
            )
        return item

    def refuse_unless_forced(
        self, code: str, obstacle: Notice, consequence: str, blame: int | None, way_out: str = ""
    ) -> None:
        """Refuses, unless the GM has said `--anyway`, which is then recorded as a ruling.

        The refusal is whole without its value `advice`, which a reader who cannot say `--anyway` leaves out.
        """
        if not self.anyway:
            raise Waivable(
                code,
                "{obstacle} and {consequence}{way_out}{advice}.",
                blame=blame,
                obstacle=obstacle,
                consequence=consequence,
                way_out=way_out and f"; {way_out}",
                advice=phrase(", or --anyway overrules that" if way_out else "; --anyway overrules that"),
            )
        about = next(iter(obstacle.people), None)
        ruling = RulingMade(ruling="anyway", detail=f"it goes ahead although {obstacle.worded()}", about=about)
        if ruling not in self.events:
            self.emit(ruling)

    def die(self, kind: str, owner: str, title: str = "") -> str:
        """The name of a die that belongs to a character: `save:Ana` to people, unless given a `title`.

        It holds the owner's id, so that whoever else comes to roll in the action, this die stays as it fell.
        """
        return self.titled(f"{kind}:{owner}", title or f"{kind}:{self.name(owner)}")

    def roll_in_private(self, die: str, expression: Expression, about: str) -> Rolled:
        """Rolls a die about a character that no player's dice report or proof shows: their hit points, say."""
        self.private.append(die)
        return self.dice.roll(die, expression, None)._replace(roller=about)

    def dice_of(self, characters: Iterable[str]) -> list[str]:
        """Each die that the game's hooks may roll for these characters."""
        return [self.die(kind, who) for who in characters for kind in self.game.dice_of(self.anyone(who))]

    def titled(self, die: str, title: str) -> str:
        self._titles[die] = title
        return die

    def title(self, die: str) -> str:
        """What people call a die. One that is named by a character's id is their initiative, and has their name."""
        return self._titles.get(die) or (self.name(die) if isinstance(self.found.get(die), Character) else die)

    def record(
        self,
        rolled: Rolled,
        modifiers: tuple[Part, ...] = (),
        aim: Aim = _NO_AIM,
        *,
        purpose: str | None = None,
        posted: bool = False,
        preview: bool = False,
        bite_since: int | None = None,
    ) -> int:
        """Puts a roll on the record with its modifiers, and gives its total. A plain number is no roll.

        A `posted` die fell in the first half of an exchange, and is only totalled now. A `preview` only shows what a
        recorded die would come to with these modifiers.
        """
        result = total(modifiers, rolled.total)
        if rolled.faces:
            self.emit(
                (RollPreviewed if preview else RollTotalled if posted else RollMade)(
                    character=rolled.roller,
                    die=rolled.die,
                    sides=rolled.sides,
                    faces=rolled.faces,
                    source=rolled.source,
                    total=result,
                    modifiers=modifiers,
                    shown=rolled.shown,
                    aim=aim.words,
                    goal=aim.goal,
                    goal_of=aim.of,
                    purpose=purpose,
                    bite_since=bite_since,
                    untyped=(rolled.source != "rolled" and rolled.untyped) or None,
                )
            )
        return result
