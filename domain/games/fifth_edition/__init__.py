"""Fifth edition: the combat rules of the System Reference Document 5.1. NOTICE.txt has its licence."""

from collections.abc import Iterable, Mapping

from domain.engine import (
    Books,
    Character,
    Command,
    DamageDealt,
    Figure,
    Figures,
    Game,
    Harm,
    Initiative,
    Key,
    Offer,
    Scene,
    Status,
    Trouble,
    Vitality,
    parts,
    statuses,
)
from domain.games.fifth_edition import concentration, costs, damage, dice_names, dying, effects, rests, sheet, traits
from domain.games.fifth_edition.attack import Attack
from domain.games.fifth_edition.books import BESTIARY, SPELLS, WEAPONS
from domain.games.fifth_edition.casting import Cast
from domain.games.fifth_edition.checks import Check, Dodge, Escape, Stand
from domain.games.fifth_edition.conditions import CONDITIONS, is_immune
from domain.games.fifth_edition.d20 import D20
from domain.games.fifth_edition.moves import MOVE_KEYS
from domain.games.fifth_edition.offers import offers
from domain.games.fifth_edition.roster import Add, Equip
from domain.games.fifth_edition.saves import Save
from domain.games.fifth_edition.state import Own
from domain.games.fifth_edition.tactics import FifthTactics
from domain.games.fifth_edition.terms import ABILITIES, SKILLS


class FifthEdition(Game):
    name = "5e"
    title = "Fifth edition"
    commands = (
        *(Add, Equip, Attack, Cast, Save, Check, Stand, Dodge, Escape),
        *(concentration.Release, dying.Stabilize, damage.Damage, damage.Heal, effects.SetStatus, rests.Rest),
    )
    books = (BESTIARY, SPELLS, WEAPONS)
    reacts_with = "cast"
    tactics = FifthTactics
    player_options = (
        *("adv", "dis", "cover", "near", "far", "extra", "knock_out", "two_handed"),
        *("move", "level", "again", "ability", "skill", "dc", "magical"),
    )
    settings = (
        Key(sheet.LEGENDARY, "on", "Whether a failed save spends legendary resistance unasked.", choices=("on", "off")),
    )
    sheet_keys = sheet.SHEET_KEYS
    main_keys = (
        "hp",
        "ac",
        "level",
        *ABILITIES,
        "caster",
        "slots",
        "spells",
        "attack",
        "damage",
        "save",
        "dc",
        "inflicts",
    )
    state = Own
    skills = tuple(SKILLS)
    skill_range = (-100, 100)
    item_keys = {"move": MOVE_KEYS}
    fallen = ("dead", "unconscious")
    statuses = (*CONDITIONS, "stable")
    rests = ("long", "short", "rest")
    hits_title = "HP"
    keeps_hits = True
    secret_goals = True
    rest_heals = True

    def derived(self, values: Mapping[str, Figure]) -> dict[str, Figure]:
        return sheet.derived(values)

    def vitality(self, stats: Mapping[str, Figure]) -> Vitality:
        return sheet.vitality(stats)

    def conditions(self, scene: Scene, character: Character) -> tuple[str, ...]:
        return dying.conditions(character)

    def least_surviving(self, character: Character) -> int:
        return 0

    def figures(self, character: Character) -> Figures:
        own = Own.of(character)
        death_saves: dict[str, Figure] = {"successes": own.successes, "failures": own.failures}
        return {"concentrating": own.spell.name if own.spell else None, "death_saves": death_saves}

    def offers(self, character: Character, books: Books) -> Iterable[Offer]:
        return offers(character, books)

    def troubles(self, character: Character) -> tuple[Trouble, ...]:
        own = Own.of(character)
        return tuple(Trouble(each.what, each.since) for each in (own.lost_spell, *own.decline) if each)

    def dice_of(self, character: Character) -> tuple[str, ...]:
        return dice_names.likely_dice(character)

    def die_named(self, scene: Scene, command: Command, typed: str) -> str | None:
        return dice_names.die_named(scene, command, typed)

    def initiative(self, scene: Scene, who: str, late: bool) -> list[Initiative]:
        bonus = parts(("initiative", scene.character(who).stat("initiative")))
        score = scene.record(scene.dice.roll(who, D20, who), bonus)
        return [Initiative((-score,), score)]

    def takes_turns(self, character: Character) -> bool:
        """At 0 hit points, whoever has a death save to make or may regrow keeps their turn."""
        waiting = character.present and character.status("dying", "regrowing") and not character.status("dead")
        return character.fighting or bool(waiting)

    def on_sheet_written(self, scene: Scene, who: str) -> None:
        sheet.keep_counters(scene, who)

    def on_turn_start(self, scene: Scene, who: str) -> None:
        if _is_alive(scene, who):
            traits.regenerate(scene, who)
        if _is_alive(scene, who):
            concentration.pass_rounds(scene, who)
            costs.recharge(scene, who)
            if (character := scene.character(who)).status("dying") and not character.hits:
                dying.death_save(scene, who)

    def on_turn_end(self, scene: Scene, who: str) -> None:
        if _is_alive(scene, who):
            effects.bite_late(scene, who)
        if _is_alive(scene, who):
            effects.repeat_saves(scene, who)

    def before_damage(self, scene: Scene, harm: Harm) -> Harm:
        return damage.reckoned(scene, harm)

    def after_damage(self, scene: Scene, harm: Harm, dealt: DamageDealt) -> None:
        traits.sear(scene, dealt)
        effects.end_on(scene, harm.victim, "damage")
        dying.after_damage(scene, harm, dealt)
        statuses.follow_health(scene, harm.victim)
        concentration.after_damage(scene, harm.victim, dealt.amount)

    def admits_status(self, scene: Scene, who: str, status: Status) -> bool:
        return status.lasts != "removed" or not is_immune(scene.character(who), status.name)

    def on_status_gained(self, scene: Scene, who: str, status: Status) -> None:
        effects.on_gained(scene, who, status)

    def on_status_lost(self, scene: Scene, who: str, status: Status) -> None:
        effects.on_lost(scene, who, status)

    def on_rest(self, scene: Scene, who: str, days: int) -> None:
        rests.long_rest(scene, who, days)

    def on_spared(self, scene: Scene, who: str) -> None:
        dying.spare(scene, who)


def _is_alive(scene: Scene, who: str) -> bool:
    character = scene.anyone(who)
    return character.present and not character.status("dead")
