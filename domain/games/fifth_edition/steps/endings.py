"""The steps that end statuses and spells."""

from collections.abc import Iterator
from functools import partial

from pydantic import Field

from domain.engine import Character, Expression, Figure, Status, statuses
from domain.games.fifth_edition.features.context import Context
from domain.games.fifth_edition.features.data import Listed
from domain.games.fifth_edition.features.formulas import Amount
from domain.games.fifth_edition.features.model import Step
from domain.games.fifth_edition.rules import d20, dying, lasting
from domain.games.fifth_edition.rules.giving import DURING
from domain.games.fifth_edition.state import Unaffected
from domain.games.fifth_edition.steps.statuses import StatusName
from domain.games.fifth_edition.terms import Values


class End(Step, words="end"):
    """Ends statuses of the target's."""

    end: Listed[StatusName] = Field(
        description="Their names; `form`; `concentration`; or `spell`, for the whole spell that gave this status. "
        "With no value, the status that has this feature ends."
    )
    first: bool = Field(False, description="Only the first of the names that the target has.")

    def reaches(self, target: Character) -> bool:
        return target.present

    def run(self, context: Context) -> None:
        use, who, scene = context.use, context.target, context.scene
        for name in self.end:
            if name == "yes" and use.status:
                statuses.lift(scene, use.owner, use.status.same_cause)
            elif name == "spell":
                lasting.end(scene, use.giver, use.move, "it has run its course")
                statuses.lift(scene, use.owner, lambda status: use.status is not None and status.same_cause(use.status))
            elif name == "concentration":
                lasting.end_concentration(scene, who, use.label, lost=True)
            elif name == "dying" and dying.is_dying(scene.character(who)):
                dying.steady(scene, who)
            elif statuses.lift(scene, who, partial(_is_meant, name)) and self.first:
                return


def _is_meant(name: str, status: Status) -> bool:
    if name == "form":
        return "form" in status.values
    return status.lasts != "health" and name in (status.name.casefold(), *Values(status.values).words("counts-as"))


_NOT_DISPELLED = frozenset(("area", "dispellable", DURING))


class Dispel(Step, words="dispel"):
    """Ends the spells on the target. Each of a higher level takes a spellcasting check, against 10 + its level."""

    dispel: Amount = Field(description="The highest level that ends with no check.")
    kept_up: bool = Field(False, description="It ends instead the areas and other spells that the target keeps up.")
    latest: bool = Field(False, description="It ends only the latest spell on the target.")

    def dice(self, context: Context) -> Iterator[tuple[str, Expression]]:
        yield context.use.die("check"), d20.ONE_D20

    def run(self, context: Context) -> None:
        scene, who = context.scene, context.target
        if self.kept_up:
            for spell in lasting.all_at_work(scene, who):
                if spell.lingers and spell.level and self._is_overcome(context, spell.level):
                    lasting.end(scene, who, spell.name, "it is dispelled", lost=True)
            return
        borne = (each for each in scene.character(who).statuses if "spell" in each.values)
        castings = dict.fromkeys(_casting(each) for each in borne if _NOT_DISPELLED.isdisjoint(each.values))
        tried = list(castings)[-1:] if self.latest else castings
        ended = [casting for casting in tried if self._is_overcome(context, int(casting[0]))]
        if not statuses.lift(scene, who, lambda each: _casting(each) in ended):
            Unaffected(character=who, move=context.use.label).emit(scene)

    def _is_overcome(self, context: Context, level: int) -> bool:
        use = context.use
        if level <= self.dispel.number(context):
            return True
        return d20.ability_check(use.scene, use.owner, use.caster, use.die("check"), 10 + level, use.options).succeeds


def _casting(status: Status) -> tuple[Figure, ...]:
    """What the statuses of one casting of a spell have in common, with its level first."""
    return tuple(status.values.get(key, 0) for key in ("slot", "move", "giver"))
