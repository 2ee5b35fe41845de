"""Deciding an action: running its rules on a world, with the campaign's dice, to make a take."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from domain import names
from domain.aggregates.character.state import Character
from domain.aggregates.streams import World
from domain.dice.cup import Cup, Ledger, Missing
from domain.dice.expression import Pool
from domain.dice.faces import Address, Seed, Spot
from domain.dice.notation import readings
from domain.engine.absent import require_rules
from domain.engine.aftermath import follow_through
from domain.engine.command import Command
from domain.engine.commands import commands_of
from domain.engine.game import Game
from domain.engine.scene import Scene
from domain.engine.typed_faces import earmarked
from domain.history import ties, waiting
from domain.history.secret_dice import SecretDice
from domain.history.take import Ask, Intent, Played, Take
from domain.notices import Mention


def command_of(game: Game, intent: Intent) -> Command:
    return commands_of(game)[intent.verb].model_validate(intent.options)


def scene_for(game: Game, world: World, action: int, intent: Intent) -> Scene:
    anyway, secret, reactions = intent.anyway, intent.secret, intent.reactions
    return Scene(game, world, action, intent.names, anyway=anyway, secret=secret, reactions=reactions)


def decide(scene: Scene, command: Command) -> None:
    """Runs the rules. The result is in the scene; a refusal is raised."""
    command.prepare_scene(scene)
    command.decide(scene)
    follow_through(scene)
    for choice in scene.choices:
        if obstacle := scene.choices.obstacle_to(choice):
            scene.warn("not-fired", "{obstacle}, so {feature} does nothing.", obstacle=obstacle, feature=choice.name)


@dataclass(frozen=True)
class Referee:
    """A campaign's rules and dice. `ledger` gives the faces already derived for an action.

    `earlier` gives the take of an earlier action, for checking ties and telling what was given in secret.
    """

    game: Game
    seed: Seed
    ledger: Callable[[int], Ledger]
    earlier: Callable[[int], Played | None] | None = None

    def __post_init__(self) -> None:
        require_rules(self.game)

    def scene(self, take: Take, world: World) -> Scene:
        return scene_for(self.game, world, take.action, take.intent)

    def play(self, take: Take, world: World) -> Played:
        """Decides the take's intent, whatever its result was before. It may come to wait, and a refusal is raised."""
        return self.resolve(take, self.scene(take, world))

    def resolve(self, take: Take, scene: Scene) -> Played:
        """Like `play`, but in the caller's unused scene, which after a refusal still shows what was read."""
        intent, command = take.intent, command_of(self.game, take.intent)
        secret_dice = SecretDice(take, scene, command, self.earlier or (lambda _: None))
        salted: list[int] = []

        def derive(address: Address, pool: Pool) -> int:
            is_secret = secret_dice.is_secret(address.die, cup.roller)
            if waiting.is_rolled_at_table(take, scene, address, cup.roller):
                raise cup.missing(address)
            if is_secret:
                salted.append(len(cup.used))
            return (self.seed.for_secret_dice() if is_secret else self.seed).face(take.dice_key, address)

        ledger = self.ledger(take.action)
        scene.dice = cup = Cup(
            derive, intent.faces, self.game.face_meant, intent.corrections, intent.rerolls, ledger, intent.awaited
        )
        if intent.because and self.earlier:
            ties.require(scene, intent.because, self.earlier(intent.because.action), command.named())
        asks: dict[Spot, Ask] = {}
        try:
            decide(scene, command)
            _remark_on_dice(scene, cup, intent.left_to_roll)
        except Missing as missing:
            secret_dice.is_secret(missing.address.die, missing.roller)
            fallen = {face.address: face.face for face in cup.used if face.source == "rolled"}
            asks = self._asks(take, scene, command, missing, {**ledger, **fallen})
        if intent.label and names.key(intent.label) == "last":
            scene.warn("label-hides-ref", "From here on `last` means this action, and no longer the latest one.")

        named = (*command.named(), *(reaction.who for reaction in intent.reactions))
        asked = [ask.die for ask in asks.values()]
        named += tuple(filter(None, [ask.roller for ask in asks.values()] + [face.roller for face in cup.used if asks]))
        involved = tuple(dict.fromkeys((*named, *(who for event in scene.events for who in event.involved()))))
        people: list[Character] = [*map(scene.anyone, involved), *map(scene.as_found, involved)]
        called = intent.names | {who: scene.as_found(who).name or scene.name(who) for who in involved}
        titles = {die: scene.title(die) for die in [face.die for face in cup.used] + asked}
        called = {key: name for key, name in (called | titles).items() if key != name or key in involved}
        typed = cup.typed_faces()
        intent = intent.but(faces=typed and earmarked(scene.afresh(), command, typed), corrections=(), names=called)
        if asks:
            intent = intent.but(awaited=tuple(dict.fromkeys((*intent.awaited, *asks))))
            if any(scene.anyone(who).sheet.hidden for who in command.named()):
                # Without the events, nothing says which of its dice were rolled against the hidden.
                scene.private += {face.die: None for face in cup.used if face.die not in asked}
        resolved = Take(
            action=take.action,
            intent=intent,
            origin=take.origin,
            status="waiting" if asks else "applied",
            asks=tuple(asks.values()),
            rules=self.game.version,
            dice=tuple(cup.used),
            drawn=tuple(cup.drawn),
            salted=tuple(salted),
            involved=involved,
            read=tuple(scene.found),
            veiled=intent.secret or bool(scene.private or salted) or any(each.sheet.hidden for each in people),
            private=tuple(dict.fromkeys(scene.private)),
        )
        return Played(resolved.warned(scene.warnings), () if asks else tuple(scene.events))

    def _asks(self, take: Take, scene: Scene, command: Command, first: Missing, ledger: Ledger) -> dict[Spot, Ask]:
        """The roll that the rules stopped at, and those of other rollers that are sure to follow."""
        scene.warnings[:] = [first.misfit.notice] if first.misfit else []
        asks = {first.address[:3]: waiting.ask_for(take, scene, first)}
        trials = [self.scene(take, scene.afresh().state) for _ in range(2)]
        lowest, highest = (
            waiting.next_rolls(take, trial, ledger, partial(decide, command=command), high)
            for trial, high in zip(trials, (False, True), strict=True)
        )
        sure = [(each.address, each.dice) for each in highest]
        secret_dice = SecretDice(take, trials[0], command, self.earlier or (lambda _: None))
        for each in (each for each in lowest if each.roller != first.roller and (each.address, each.dice) in sure):
            secret_dice.is_secret(die := each.address.die, each.roller)
            if die not in trials[0].private and die != first.address.die:
                scene.titled(die, trials[0].title(die))
                asks[each.address[:3]] = waiting.ask_for(take, scene, each)
        return asks


def _remark_on_dice(scene: Scene, cup: Cup, left_to_roll: tuple[str, ...]) -> None:
    """Warns of notation that other rollers read differently, and of too few or too many typed faces."""
    for reading in (reading for expression in cup.expressions for reading in readings(expression)):
        scene.remark(reading)
    if typed := [face.die for face in cup.used if face.source in ("entered", "total")]:
        entered = Counter(typed)
        needed, rolled = Counter(face.die for face in cup.used), {f.die for f in cup.used if f.source == "rolled"}
        for die in (die for die in entered if die in rolled and die not in left_to_roll):
            message = "Only {entered} of the {needed} faces for {die} {were} entered; Mulligan rolled the rest."
            if entered[die] == 1:
                message += " If that was their total, give it as --total."
            roller = next(face.roller for face in cup.used if face.die == die)
            were, called = "was" if entered[die] == 1 else "were", Mention(scene.title(die), (roller,) * bool(roller))
            scene.warn("faces-rolled", message, entered=entered[die], needed=needed[die], die=called, were=were)
    if surplus := cup.surplus():
        faces = ", ".join(str(face.face) for face in surplus[:12])
        message = "{count} not needed ({faces}), and kept for an amendment."
        scene.warn("faces-not-needed", message, count=names.counted(len(surplus), "face"), faces=faces)
