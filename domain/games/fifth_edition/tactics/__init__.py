"""How fifth edition's creatures fight in a forecast.

`worth` weighs a feature's steps in hit points, `plans` does that once for each move against each target, and `turn`
picks among the plans as the fight stands. Optional features are weighed when their moment comes.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from domain.engine import Battle, Budget, Character, Choice, Command, Scene, Tactics, as_list
from domain.games.fifth_edition.features import costs
from domain.games.fifth_edition.features.context import Context
from domain.games.fifth_edition.features.held import held
from domain.games.fifth_edition.features.model import Feature
from domain.games.fifth_edition.offers import repertoire
from domain.games.fifth_edition.reactions import prepared
from domain.games.fifth_edition.tactics.budget import budget
from domain.games.fifth_edition.tactics.plans import Planner, price_of
from domain.games.fifth_edition.tactics.turn import Turn
from domain.games.fifth_edition.tactics.worth import worth_of_firing


class FifthTactics(Tactics):
    plays = (
        "Each takes the action, bonus action, reactions and legendary actions that seem worth most in hit points, and "
        "saves nothing for a later fight. An area catches half of a side, and at least two. An ally is always near."
    )
    leaves_out = (
        "movement, range and cover",
        "flight and surrender",
        "death saves and regrowth once one side is down",
    )
    hits = "hit points"
    turn_verbs = ("attack", "cast", "dodge", "escape")

    _planner: Planner | None = None

    def begin(self, battle: Battle) -> None:
        for each in self._planned(battle).with_areas:
            if battle.character(each).fighting:
                Turn(battle, self._planned(battle), each).fill_areas()

    def take_turn(self, battle: Battle, who: str) -> None:
        Turn(battle, self._planned(battle), who).take()

    def after_turn(self, battle: Battle, who: str) -> None:
        for each in self._planned(battle).legendary:
            if each != who:
                Turn(battle, self._planned(battle), each).take_legendary_action()

    def choose(self, battle: Battle, scene: Scene, command: Command) -> None:
        """Everyone's optional features stand ready, and each is weighed if its moment comes."""
        if command.verb not in ("attack", "cast"):
            return
        planner, named = self._planned(battle), vars(command)
        for who in dict.fromkeys((named["actor"], *as_list(named["target"]), *planner.onlookers)):
            for name in held(scene.game, scene.anyone(who)).optional:
                scene.choices.add_standing(_choice(who, name))
            for choice in planner.answering_spells.get(who, ()):
                scene.choices.add_standing(choice)

        def is_wanted(context: Context) -> bool:
            use = context.use
            is_worth_it = worth_of_firing(use, context, planner.profile) > price_of(use)
            if is_worth_it:
                battle.note_played(use.owner, use.feature.name or use.label)
            return is_worth_it

        scene.choices.is_wanted = is_wanted

    def unplayed(self, battle: Battle, who: str) -> Iterable[str]:
        scene, character = battle.scene(), battle.character(who)
        moves = [source.name for source in repertoire(scene, character, battle.book)]
        features = (each.name for each in held(scene.game, character).sources if each.item and _is_listed(each.feature))
        spells = (choice.name for choice in self._planned(battle).answering_spells.get(who, ()))
        yield from dict.fromkeys((*moves, *features, *spells))
        if costs.slots_left(character) and not prepared(character):
            yield "spells (the sheet lists none)"

    def resource(self, counter: str) -> str | None:
        return "spell slots" if counter in costs.SLOT_COUNTERS else None

    def budget(self, fighters: Sequence[Character]) -> Budget | None:
        return budget(fighters)

    def _planned(self, battle: Battle) -> Planner:
        self._planner = self._planner or Planner(battle)
        return self._planner


@lru_cache(maxsize=1024)
def _choice(who: str, name: str) -> Choice:
    return Choice(who=who, name=name)


def _is_listed(feature: Feature) -> bool:
    """Whether it takes a choice, or is left to the GM altogether."""
    does_something = feature.do or feature.has or feature.standing_fields
    return bool(feature.name and (feature.optional or feature.aura or (feature.unplayed and not does_something)))
