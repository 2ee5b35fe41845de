"""`cast`: any of a character's moves, or any spell of the spellbook, on a group. And `inside`, for its area."""

from typing import Annotated, Any, ClassVar, Self

from domain.engine import (
    Actor,
    Books,
    Character,
    Command,
    Entry,
    Option,
    Refusal,
    Scene,
    find_name,
    matching_names,
    name_key,
    phrase,
    statuses,
    turns,
)
from domain.games.fifth_edition.commands.using import DICE, Using
from domain.games.fifth_edition.features import costs
from domain.games.fifth_edition.features.context import Use
from domain.games.fifth_edition.features.firing import announce, fire_for_status
from domain.games.fifth_edition.features.held import Source, general_moves, held, item_sources
from domain.games.fifth_edition.features.model import Feature, feature_of, walk
from domain.games.fifth_edition.reactions import refuse_misused_feature, refuse_unprepared
from domain.games.fifth_edition.rules import giving, lasting
from domain.games.fifth_edition.rules.moves import check_move, use_move
from domain.games.fifth_edition.shelf import BESTIARY, SPELLS, find_in_books, is_copy_of, monster_named
from domain.games.fifth_edition.state import Spell
from domain.games.fifth_edition.steps.statuses import Transform
from domain.games.fifth_edition.terms import slug


def moves_of(scene: Scene, character: Character) -> dict[str, Source]:
    """By name. An item that is not ready is among them, so that using it is refused for that reason."""
    put_away = (item for item in character.items if item.state != "ready" and item.kind == "move")
    sources = (
        *held(scene.game, character).sources,
        *(each for item in put_away for each in item_sources(character, item)),
    )
    moves: dict[str, Source] = {}
    for source in (source for source in sources if source.is_a_move):
        if source.name not in moves or moves[source.name].feature.on:
            moves[source.name] = source
    return moves


class NamingAMove(Command):
    """A command whose `move` is one of its actor's, or a spell, of which it keeps a copy."""

    actor: Actor
    move: Annotated[str, Option("One of their moves, or a spell.", "MOVE", positional=True, book=SPELLS.name)]
    spell: Entry | None = None

    def with_its_move(self, scene: Scene, books: Books) -> Self:
        """Their own moves come before the spellbook's."""
        if is_copy_of(self.spell, self.move):
            return self
        character = scene.character(self.actor)
        own = {name: name for name in moves_of(scene, character)}
        if name_key(self.move) in map(name_key, own):
            return self.but(move=find_name(self.move, own, ""), spell=None)
        spells = books(SPELLS)
        known = {name: name for name in (*spells, *general_moves(scene.game, character))} | own
        if name_key(self.move) not in map(name_key, known) and matching_names(self.move, own):
            known = own
        if not matching_names(self.move, known):
            refuse_misused_feature(scene, character, self.move, books)
        name = find_in_books(self.move, known, phrase("{who} has no move, and the spellbook no spell,", who=character))
        return self.but(move=name, spell=spells[name] if name in spells and name not in own else None)

    def source(self, scene: Scene) -> Source:
        character = scene.character(self.actor)
        if self.spell:
            return Source(feature_of(self.spell.name, self.spell.values), self.spell.name, character.stat("level"))
        if source := moves_of(scene, character).get(self.move) or general_moves(scene.game, character).get(self.move):
            return source
        raise Refusal("no-such-item", "{who} does not have {item} at this point.", who=character, item=self.move)


class Cast(NamingAMove, Using):
    """Cast a spell or use any other move: a breath, a potion, a second wind.

    With no targets, a move that does no harm is for its user. --adv, --dis and --mod go to its attack rolls or, if it
    makes none, to the targets' saves.
    """

    verb: ClassVar[str] = "cast"
    dice: ClassVar[tuple[str, ...]] = DICE

    target: Annotated[
        tuple[str, ...],
        Option(
            "Who is in it: Ana,Bo or Guard*. Someone who is named twice gets two darts or rays.",
            "TARGETS",
            positional=True,
            refers="character",
            repeats=True,
        ),
    ] = ()
    again: Annotated[bool, Option("Use a spell that still lasts once more, with no new slot.")] = False
    free: Annotated[bool, Option("Spend nothing: a ritual, a scroll.")] = False
    amount: Annotated[int | None, Option("How much to spend of a pool, such as Lay on Hands.", low=1)] = None
    form: Annotated[str | None, Option("The form to take or to give.", "MONSTER", book=BESTIARY.name)] = None
    monster: Entry | None = None

    def looked_up(self, scene: Scene, books: Books) -> Self:
        command = Using.looked_up(self, scene, books).with_its_move(scene, books)
        if is_copy_of(self.monster, self.form):
            return command
        monster = monster_named(self.form, books) if self.form else None
        return command.but(form=monster and monster.name, monster=monster)

    def check_for_player(self, scene: Scene) -> None:
        super().check_for_player(scene)
        if self.spell and not self.again:
            refuse_unprepared(scene, scene.character(self.actor), self.spell.name)

    def more_options(self) -> dict[str, Any]:
        return {"amount": self.amount or 0, "form": self.monster}

    def use_of(self, scene: Scene, source: Source) -> Use:
        use = super().use_of(scene, source)
        if self.again and (spell := lasting.at_work(scene, self.actor, source.label)):
            use.slot, use.choice = spell.level, use.choice if self.choice else spell.choice
        if self.again or self.free:
            use.paid = ""
            use.slot = use.slot if self.again else self.level or source.feature.level or 0
        return use

    def targets(self, scene: Scene, feature: Feature) -> list[str]:
        reached = {
            each.id for each in scene.group(tuple(dict.fromkeys(self.target)), living=not feature.raises_the_dead)
        }
        targets = [who for who in self.target if who in reached]
        has_shots = any(step.word == "shots" for step in walk(feature.steps_again if self.again else feature.do))
        if feature.self_ and set(targets) - {self.actor}:
            raise Refusal("self-only", "{move} is for its user alone; name no targets.", move=self.move)
        if feature.makes_attack and self.actor in targets:
            message = "{who} cannot attack themselves; `damage` can hurt them."
            raise Refusal("self-attack", message, who=scene.character(self.actor))
        if targets:
            return targets if has_shots else list(dict.fromkeys(targets))
        is_for_others = feature.is_harmful or feature.area is not None or feature.targets == 0
        return [] if is_for_others and not feature.self_ else [self.actor]

    def for_odds(self, scene: Scene) -> dict[str, Self]:
        """The odds are worked out for each target separately, unless the targets share rays or a pool of hit points."""
        feature = self.source(scene).feature
        shared = any(step.word in ("shots", "overcomes") for step in feature.steps)
        return {who: self if shared else self.but(target=(who,)) for who in self.targets(scene, feature)}

    def decide(self, scene: Scene) -> None:
        source = self.source(scene)
        is_dying_deed = "died" in source.feature.on and scene.character(self.actor).status("dead")
        if not is_dying_deed:
            costs.can_act(scene, self.actor)
        feature, use = source.feature, self.use_of(scene, source)
        targets = self.targets(scene, feature)
        if source.item and source.item.kind == "move" and source.item.id:
            scene.ready_item(self.actor, source.item.id)
        self._check(use, feature, targets)
        takes = "reaction" if self.reaction else (self.again and feature.again_takes) or feature.takes or "action"
        if takes not in ("reaction", "legendary") and not (self.again or is_dying_deed):
            turns.act(scene, self.actor)
        announce(use, self.again)
        use_move(use, feature, targets, takes, free=self.free, again=self.again)
        if is_dying_deed:
            lasting.end_all(scene, self.actor, "dead")

    def _check(self, use: Use, feature: Feature, targets: list[str]) -> None:
        scene, move = use.scene, use.label
        if any(step.moments for step in feature.steps):
            if not feature.is_spell:
                message = "{move} changes a roll or a blow; choose it with --use, or answer with `react`."
                raise Refusal("not-a-move", message, move=move)
            message = "{move} changes no earlier action when it is cast; to answer one, `undo` this and use `react`."
            scene.warn("answers-nothing", message, move=move)
        if self.again and not feature.steps_again:
            raise Refusal("not-lasting", "{move} does not last to be used --again; cast it anew.", move=move)
        if self.again and not lasting.at_work(scene, self.actor, move):
            obstacle = phrase("{who} has no {move} at work", who=scene.character(self.actor), move=move)
            scene.refuse_unless_forced("not-concentrating", obstacle, "cannot use it again", None)
        if (self.amount is None) == feature.mentions("amount"):
            message = "{move} takes no --amount." if self.amount else "Say how much {move} spends, with --amount."
            raise Refusal("bad-options", message, move=move)
        transforms = [step for step in feature.steps if type(step) is Transform]
        if self.form and not transforms:
            raise Refusal("bad-options", "{move} gives no form, so leave out --form.", move=move)
        for step in transforms:
            for who in targets:
                step.check_form(use.on(who), self.monster)
        if not self.again:
            check_move(use, feature, targets)
        if not (targets or feature.again or feature.inside is not None):
            scene.warn("no-targets", "{move} touches nobody, since no targets are named.", move=move)


class Inside(NamingAMove):
    """Say who is now inside someone's aura or lasting area. `none` empties it."""

    verb: ClassVar[str] = "inside"

    move: Annotated[
        str,
        Option(
            "Their aura, or a spell of theirs that lasts.",
            "FEATURE",
            positional=True,
            book=SPELLS.name,
        ),
    ]
    target: Annotated[
        tuple[str, ...],
        Option(
            "Everyone who is inside it, or none.", "TARGETS", positional=True, refers="character", keywords=("none",)
        ),
    ]

    def looked_up(self, scene: Scene, books: Books) -> Self:
        return self.with_its_move(scene, books)

    def named(self) -> list[str]:
        return [who for who in super().named() if who != "none"]

    def owned_dice(self, scene: Scene) -> list[str]:
        try:
            source = self.source(scene)
        except Refusal:
            return super().owned_dice(scene)
        inside = lasting.those_inside(scene, self.actor, source.label)
        entering = [who for who in self.named()[1:] if who not in inside] or self.named()[1:]
        kinds = ("save", slug(source.label))
        return [*(scene.die(kind, who) for who in entering for kind in kinds), *scene.dice_of([self.actor, *entering])]

    def decide(self, scene: Scene) -> None:
        owner, source = scene.character(self.actor), self.source(scene)
        feature, use = source.feature, source.use(scene, self.actor)
        if feature.inside is None:
            raise Refusal("no-area", "{move} has no area to be inside.", move=source.label)
        spell = lasting.at_work(scene, self.actor, source.label)
        if spell:
            use.slot, use.choice = spell.level, spell.choice or use.choice
        elif feature.needs_casting:
            raise Refusal("no-area", "{who} has no {move} at work; `cast` it first.", who=owner, move=source.label)
        else:
            lasting.begin(scene, self.actor, Spell(name=source.label, since=scene.action, lingers=True), False)
        targets = [each.id for each in scene.group(tuple(self.named()[1:]), living=True)]
        staying = {*targets, *([] if feature.aura is None else [self.actor])}
        for who in (each for each in lasting.those_inside(scene, self.actor, source.label) if each not in staying):
            statuses.lift(scene, who, lambda status: lasting.is_inside(status, self.actor, source.label))
        for who in giving.put_inside(use, feature.inside, targets):
            for status in scene.character(who).statuses:
                if lasting.is_inside(status, self.actor, source.label):
                    fire_for_status(scene, "enter", who, status)


class Release(Command):
    """Stop concentrating."""

    verb: ClassVar[str] = "release"

    actor: Actor

    def decide(self, scene: Scene) -> None:
        character = scene.character(self.actor)
        if not lasting.concentration_of(scene, self.actor):
            raise Refusal("not-concentrating", "{who} is not concentrating on anything.", who=character)
        lasting.end_concentration(scene, self.actor, "released")
