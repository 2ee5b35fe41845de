"""The options that fifth edition's commands share."""

from typing import Annotated, Literal, Self

from domain.engine import Books, Choice, Command, Entry, Key, Mod, Option, Refusal, Scene, as_list
from domain.games.fifth_edition.features.context import Options
from domain.games.fifth_edition.features.costs import least_slot
from domain.games.fifth_edition.features.firing import chosen_sources
from domain.games.fifth_edition.features.held import held
from domain.games.fifth_edition.reactions import FifthReactions, refuse_unprepared
from domain.games.fifth_edition.shelf import FEATURES
from domain.games.fifth_edition.terms import DAMAGE_TYPES
from domain.refusal import ignoring_refusals

COVER = {None: 0, "half": 2, "three-quarters": 5}

Cover = Annotated[Literal["half", "three-quarters"] | None, Option("Cover: +2 or +5 to AC and Dexterity saves.")]
Accept = Annotated[bool, Option("Let a failed save stand, and spend no legendary resistance.")]
DamageType = Annotated[str | None, Option("The type of the damage: fire, slashing.", "TYPE", examples=DAMAGE_TYPES)]


def damage_type(typed: str | None) -> str | None:
    return typed and str(Key("The type", choices=DAMAGE_TYPES).read(typed))


class Rolling(Command):
    """The options of anything that rolls a d20. `spells` has a copy of each spell among those in `use`."""

    adv: Annotated[bool, Option("Roll with advantage.", flags=("--adv", "--advantage"))] = False
    dis: Annotated[bool, Option("Roll with disadvantage.", flags=("--dis", "--disadvantage"))] = False
    mod: Mod = 0
    use: Annotated[
        tuple[str, ...],
        Option(
            "Choose an optional feature. It is paid for only if it fires.",
            "FEATURE",
            book=FEATURES.name,
        ),
    ] = ()
    spells: tuple[Entry, ...] = ()

    @property
    def options(self) -> Options:
        return Options(self.adv, self.dis, self.mod)

    @property
    def actors(self) -> list[str]:
        return as_list(self.__dict__["actor"])

    def slot_for_choices(self, scene: Scene) -> int | None:
        """The level of the slot that a chosen feature spends, if one was given."""
        return None

    def looked_up(self, scene: Scene, books: Books) -> Self:
        if not self.use:
            return self.but(spells=()) if self.spells else self
        actor, *others = self.actors
        if others:
            raise Refusal("bad-options", "--use is for one character; give each their own line, or `react` afterwards.")
        copied = {entry.name: entry for entry in self.spells}
        chosen = [
            Choice(who=actor, name=name, entry=copied[name])
            if name in copied
            else FifthReactions().named(scene, actor, name, books)
            for typed in self.use
            for name in filter(None, map(str.strip, typed.split(",")))
        ]
        names = tuple(dict.fromkeys(choice.name for choice in chosen))
        return self.but(use=names, spells=tuple(choice.entry for choice in chosen if choice.entry))

    def chosen(self, scene: Scene) -> list[Choice]:
        copied, level = {entry.name: entry for entry in self.spells}, self.slot_for_choices(scene)
        return [Choice(who=self.actors[0], name=name, level=level, entry=copied.get(name)) for name in self.use]

    def prepare_scene(self, scene: Scene) -> None:
        """Choices fire in the order in which their owner gained them, since a later one may build on an earlier."""
        if self.use:
            gained = {name: place for place, name in enumerate(held(scene.game, scene.anyone(self.actors[0])).optional)}
            for choice in sorted(self.chosen(scene), key=lambda each: gained.get(each.name, len(gained))):
                scene.choices.add_standing(choice)

    def check_limits(self, scene: Scene) -> None:
        """A choice that cannot be paid for is refused on entry. After a rewind it only fails to fire."""
        super().check_limits(scene)
        for choice in self.chosen(scene) if self.use and not scene.anyway else ():
            _check_affordable(scene, choice)

    def as_typed_again(self, scene: Scene) -> Self:
        affordable = []
        for choice in self.chosen(scene):
            with ignoring_refusals():
                _check_affordable(scene, choice)
                affordable.append(choice.name)
        return self.but(use=tuple(affordable))

    def check_for_player(self, scene: Scene) -> None:
        for entry in self.spells:
            refuse_unprepared(scene, scene.character(self.actors[0]), entry.name)


def _check_affordable(scene: Scene, choice: Choice) -> None:
    FifthReactions().afforded(scene, choice.but(level=choice.level if spends_a_slot(scene, choice) else None), False)


def spends_a_slot(scene: Scene, choice: Choice) -> bool:
    return any(least_slot(source.use(scene, choice.who)) for source in chosen_sources(scene, choice))
