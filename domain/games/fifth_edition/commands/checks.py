"""Saves and ability checks, and the small deeds of a turn: standing, dodging and escaping."""

from typing import Annotated, ClassVar, Self

from domain.engine import (
    Actor,
    Character,
    Command,
    Expression,
    Group,
    Option,
    Refusal,
    Scene,
    commands,
    find_name,
    name_key,
    phrase,
    statuses,
    turns,
)
from domain.games.fifth_edition.commands.options import COVER, Accept, Cover, Rolling
from domain.games.fifth_edition.features import costs
from domain.games.fifth_edition.features.context import Occasion
from domain.games.fifth_edition.features.testing import forbidding
from domain.games.fifth_edition.rules import d20
from domain.games.fifth_edition.terms import ABILITIES, CONDITIONS, DAMAGE_TYPES, SKILLS, Values, Word, slug, spelt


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
    against: Annotated[
        str | None,
        Option("The condition or the damage that it is against.", "WHAT", examples=("frightened", "poison")),
    ] = None
    accept: Accept = False

    def settled(self, scene: Scene) -> Self:
        against = self.against and Word("--against", choices=(*CONDITIONS, *DAMAGE_TYPES)).read(self.against)
        return self.but(ability=Word("The ability", choices=tuple(ABILITIES)).read(self.ability), against=against)

    def owned_dice(self, scene: Scene) -> list[str]:
        return [*self.possible_dice(scene), *super().owned_dice(scene)]

    def possible_dice(self, scene: Scene) -> dict[str, Expression]:
        return {scene.die("save", who): d20.ONE_D20 for who in self.actor}

    def for_odds(self, scene: Scene) -> dict[str, Self]:
        return {each.id: self.but(actor=(each.id,)) for each in scene.group(self.actor, living=True)}

    def decide(self, scene: Scene) -> None:
        facts = {
            "magical": self.magical,
            f"against:{slug(self.against or '')}": self.against,
            "inflicts": self.against in CONDITIONS
            and not self.accept
            and scene.setting("legendary-resistance") == "on",
        }
        options = self.options._replace(cover=COVER[self.cover])
        for character in scene.group(self.actor, living=True):
            occasion = Occasion({tag for tag, is_true in facts.items() if is_true})
            d20.saving_throw(scene, character.id, self.ability, self.dc, occasion, options)


class Check(Rolling, commands.Check):
    """Make an ability or skill check, against a DC if one is given."""

    skill: Annotated[
        str, Option("An ability or a skill.", "ABILITY|SKILL", positional=True, examples=(*ABILITIES, *SKILLS))
    ]
    dc: Annotated[int | None, Option("The total that succeeds.", low=0)] = None

    def prepare(self, scene: Scene, character: Character) -> None:
        self._tested(character)

    def attempt(self, scene: Scene, character: Character) -> None:
        die = self.die(scene, "check", character.id)
        d20.ability_check(scene, character.id, self._tested(character), die, self.dc, self.options)

    def _tested(self, character: Character) -> str:
        known = {name_key(name): name for name in (*character.sheet.skills, *ABILITIES, *SKILLS)}
        lacking = phrase("{who} has no ability or skill", who=character)
        return find_name(spelt(self.skill.replace("-", " ")), {name: name for name in known.values()}, lacking)


class Escape(Rolling):
    """Try to break a grapple, a web or a spell that allows it, with the check or the save that it asks for."""

    verb: ClassVar[str] = "escape"
    dice: ClassVar[tuple[str, ...]] = ("check",)

    actor: Actor

    def owned_dice(self, scene: Scene) -> list[str]:
        contests = (each for each in scene.anyone(self.actor).statuses if each.values.get("escape") == "contest")
        return [*(scene.die("check", str(each.values["giver"])) for each in contests), *super().owned_dice(scene)]

    def decide(self, scene: Scene) -> None:
        character = costs.can_act(scene, self.actor)
        hold = next((status for status in character.statuses if "escape" in status.values), None)
        if hold is None:
            message = "Nothing with an escape DC holds {who}; `check` and `status --remove` do it by hand."
            raise Refusal("not-held", message, who=character)
        turns.act(scene, self.actor)
        costs.take_part_of_turn(scene, self.actor, "action")
        usual = ("athletics", "acrobatics") if hold.name == "grappled" else ("str",)
        ways = Values(hold.values).words("escape-by") or usual
        best = max(ways, key=lambda way: d20.check_bonus(scene, self.actor, way))
        if hold.values["escape"] == "contest":
            holder = str(hold.values["giver"])
            dc = d20.ability_check(scene, holder, "athletics", scene.die("check", holder), None).total + 1
        else:
            dc = int(hold.values["dc" if hold.values["escape"] == "dc" else "escape"])
        if best.endswith("-save"):
            tags = {f"against:{slug(hold.name)}", *({"spell", "magical"} & hold.values.keys())}
            is_free = d20.saving_throw(scene, self.actor, best.removesuffix("-save"), dc, Occasion(tags), self.options)
        else:
            is_free = d20.ability_check(scene, self.actor, best, "check", dc, self.options).succeeds
        if is_free:
            statuses.lift(scene, self.actor, hold.same_cause)


class Stand(Command):
    """Get up from prone."""

    verb: ClassVar[str] = "stand"

    actor: Actor

    def decide(self, scene: Scene) -> None:
        character = costs.can_act(scene, self.actor)
        if not character.status("prone"):
            raise Refusal("not-prone", "{who} is not prone.", who=character)
        if held := forbidding(scene, self.actor, "move") or forbidding(scene, self.actor, "stand"):
            scene.refuse_unless_forced("held", held.as_obstacle(character), "cannot stand", held.since)
        statuses.lift(scene, self.actor, lambda status: status.name == "prone")


class Dodge(Command):
    """Dodge until one's next turn starts."""

    verb: ClassVar[str] = "dodge"

    actor: Actor

    def decide(self, scene: Scene) -> None:
        costs.can_act(scene, self.actor)
        turns.act(scene, self.actor)
        costs.take_part_of_turn(scene, self.actor, "action")
        statuses.give(scene, self.actor, "dodging", until="start")
