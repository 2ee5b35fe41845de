"""`cast`: any of a character's moves, or any spell of the spellbook, on a group."""

from typing import Annotated, ClassVar, Self

from domain.engine import (
    Actor,
    Books,
    Entry,
    Item,
    Option,
    Refusal,
    Scene,
    find_name,
    matching_names,
    name_key,
    phrase,
    turns,
)
from domain.games.fifth_edition import concentration
from domain.games.fifth_edition.books import SPELLS, is_copy_of
from domain.games.fifth_edition.conditions import able_to_act
from domain.games.fifth_edition.moves import Move, read_move
from domain.games.fifth_edition.state import MoveUsed
from domain.games.fifth_edition.using import DICE, Use, Using

_EXAMPLES = ("Bless", "Bane", "Cure Wounds", "Fire Bolt", "Hold Person", "Magic Missile", "Shield", "Sleep", "Web")


class Cast(Using):
    """Cast a spell or use any other move: a breath, a potion, a second wind.

    With no targets, a move that does no harm is for its user. --adv, --dis and --mod go to its attack rolls or, if it
    makes none, to the targets' saves.
    """

    verb: ClassVar[str] = "cast"
    dice: ClassVar[tuple[str, ...]] = DICE

    actor: Actor
    move: Annotated[
        str, Option("One of their moves, or a spell.", "MOVE", positional=True, book=SPELLS.name, examples=_EXAMPLES)
    ]
    target: Annotated[
        tuple[str, ...], Option("Who is in it: Ana,Bo or Guard*.", "TARGETS", positional=True, refers="character")
    ] = ()
    again: Annotated[bool, Option("Use a spell that still lasts once more, with no new slot.")] = False
    free: Annotated[bool, Option("Spend nothing: a ritual, a scroll.")] = False
    reaction: Annotated[bool, Option("It is a reaction, and so never out of turn.")] = False
    spell: Entry | None = None

    def looked_up(self, scene: Scene, books: Books) -> Self:
        """Their own moves come before the spellbook's."""
        if is_copy_of(self.spell, self.move):
            return self
        character = scene.character(self.actor)
        own = {item.name: item.name for item in character.items if item.values}
        if name_key(self.move) in map(name_key, own):
            return self.but(move=find_name(self.move, own, ""), spell=None)
        spells = books(SPELLS)
        known = {name: name for name in spells} | own
        if name_key(self.move) not in map(name_key, spells) and matching_names(self.move, own):
            known = own
        name = find_name(self.move, known, phrase("{who} has no move, and the spellbook no spell,", who=character))
        return self.but(move=name, spell=None if name in own else spells[name])

    def use(self, scene: Scene) -> Use:
        user, spell = scene.character(self.actor), concentration.spell_of(scene, self.actor)
        values = read_move(self.spell.values) if self.spell else self._item(scene).values
        move = self.at_level(Move(values, self.move, user, spell.level if spell and self._goes_on(scene) else 0))
        targets = [each.id for each in scene.group(self.target, living=True)]
        if move.says("self") and set(targets) - {self.actor}:
            raise Refusal("self-only", "{move} is for its user alone; name no targets.", move=move.name)
        if "attack" in move and self.actor in targets:
            raise Refusal("self-attack", "{who} cannot attack themselves; `damage` can hurt them.", who=user)
        return Use(scene, self, move, targets or ([] if move.is_hostile else [self.actor]))

    def for_odds(self, scene: Scene) -> dict[str, Self]:
        """Each target fares alone, unless they share out its shots or its hit points."""
        use = self.use(scene)
        shared = use.move.shots or "overcomes" in use.move
        return {who: self if shared else self.but(target=(who,)) for who in use.targets}

    def decide(self, scene: Scene) -> None:
        user = able_to_act(scene, self.actor)
        use = self.use(scene)
        move = use.move
        if not self.spell:
            scene.ready_item(self.actor, self._item(scene).id)
        if self.again and not move.says("again"):
            raise Refusal("not-lasting", "{move} does not last to be used --again; cast it anew.", move=move.name)
        if self.again and move.says("concentration") and not self._goes_on(scene):
            obstacle = phrase("{who} is not concentrating on {move}", who=user, move=move.name)
            scene.refuse_unless_forced("not-concentrating", obstacle, "cannot use it again", None)
        if not (use.targets or move.says("again")):
            scene.warn("no-targets", "{move} touches nobody, since no targets are named.", move=move.name)
        if not (self.reaction or self.again):
            turns.act(scene, self.actor)
        level = move.level if move.level > move.number("level") else None
        MoveUsed(character=self.actor, move=move.name, spell=move.is_spell and not self.again, level=level).emit(scene)
        use.begin(self.free, self.again)
        use.on_everyone()
        use.finish()

    def _goes_on(self, scene: Scene) -> bool:
        spell = concentration.spell_of(scene, self.actor)
        return bool(self.again and spell and spell.name == self.move)

    def _item(self, scene: Scene) -> Item:
        character = scene.character(self.actor)
        if item := character.item_named(self.move):
            return item
        raise Refusal("no-such-item", "{who} does not have {item} at this point.", who=character, item=self.move)
