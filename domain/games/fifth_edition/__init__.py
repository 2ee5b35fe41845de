"""Fifth edition: the combat rules of the System Reference Documents 5.1 and 5.2.1. NOTICE.txt has their licence."""

from collections.abc import Iterable, Mapping

from domain.engine import (
    Book,
    Books,
    Character,
    Command,
    DamageDealt,
    Entry,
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
    total,
)
from domain.games.fifth_edition import dice_names, homebrew, steps
from domain.games.fifth_edition.commands.attack import Attack
from domain.games.fifth_edition.commands.casting import Cast, Inside, Release
from domain.games.fifth_edition.commands.checks import Check, Dodge, Escape, Save, Stand
from domain.games.fifth_edition.commands.equipping import Equip
from domain.games.fifth_edition.commands.rests import Rest
from domain.games.fifth_edition.commands.rulings import Damage, Heal, SetStatus, Stabilize
from domain.games.fifth_edition.commands.sheets import Add, Set
from domain.games.fifth_edition.features.heading import TYPES
from domain.games.fifth_edition.features.held import BUNDLES, held, item_sources
from domain.games.fifth_edition.features.item_keys import ITEM_KEYS
from domain.games.fifth_edition.offers import legendary_actions, offers, rulings
from domain.games.fifth_edition.reactions import FifthReactions
from domain.games.fifth_edition.rules import armour, d20, damage, dying, giving, sheet, time, upkeep
from domain.games.fifth_edition.shelf import BESTIARY, CLASSES, FEATURES, SPELLS, WEAPONS
from domain.games.fifth_edition.state import FifthState
from domain.games.fifth_edition.tactics import FifthTactics
from domain.games.fifth_edition.terms import ABILITIES, CONDITIONS, EDITIONS, PARTS_OF_A_TURN, SKILLS

__all__ = ["FifthEdition", "steps"]


class FifthEdition(Game):
    name = "5e"
    title = "Fifth edition"
    version = 2
    events_reshaped_in = 2
    commands = (
        *(Add, Set, Equip, Attack, Cast, Inside, Save, Check, Stand, Dodge, Escape),
        *(Release, Stabilize, Damage, Heal, SetStatus, Rest),
    )
    books = (BESTIARY, SPELLS, WEAPONS, FEATURES, CLASSES)
    reactions = FifthReactions()
    tactics = FifthTactics
    player_options = (
        *("adv", "dis", "cover", "near", "far", "ally_near", "extra", "knock_out", "two_handed", "off_hand", "times"),
        *("use", "reaction", "move", "level", "again", "amount", "form", "choice"),
        *("ability", "skill", "dc", "magical"),
    )
    main_options = ("adv", "dis", "use", "times", "ally_near", "extra", "dc", "level", "type", "short", "hit_dice")
    modifier_options = ("adv", "dis", "ally_near")
    turn_figures = ("used",)
    news = ("ConcentrationEnded", "DeathSavesCounted", "Killed")
    settings = (
        Key("edition", EDITIONS[0], "The year of the rules and the books.", choices=EDITIONS),
        Key(
            "legendary-resistance",
            "on",
            "Whether a save that would fail against a status spends legendary resistance unasked.",
            choices=("on", "off"),
        ),
        Key(
            "group-initiative",
            "off",
            "Whether those who were added together share one initiative.",
            choices=("off", "on"),
        ),
    )
    sheet_keys = sheet.SHEET_KEYS
    main_keys = (
        *("class", "subclass", "species", "level", "hp", "ac", *ABILITIES, "spells"),
        *("attack", "damage", "save", "dc", "inflicts"),
    )
    state = FifthState
    skills = tuple(SKILLS)
    skill_range = (-100, 100)
    item_keys = dict.fromkeys(TYPES[:-1], ITEM_KEYS)
    worn = ("armor",)
    innate = TYPES[2:]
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
        return dying.conditions(scene, character)

    def least_surviving(self, character: Character) -> int:
        return 0

    def figures(self, character: Character) -> Figures:
        own = FifthState.of(character)
        used = ", ".join(title for part, title in PARTS_OF_A_TURN.items() if part in own.used)
        return {
            "concentrating": own.spell.name if own.spell else None,
            "used": used or None,
            "death_saves": {"successes": own.successes, "failures": own.failures},
        }

    def counter_aliases(self, character: Character) -> dict[str, str]:
        """A counter also goes by the name of any feature that spends from it."""
        return {each.name: each.feature.counter for each in held(self, character).sources if each.feature.counter}

    def feature_names(self, character: Character) -> list[str]:
        items = (item for item in character.items if item.kind in ("feature", *BUNDLES))
        labels = ((source.label, item) for item in items for source in item_sources(character, item))
        return list(dict.fromkeys(label for label, item in labels if item.kind == "feature" or label != item.name))

    def offers(self, character: Character, books: Books) -> Iterable[Offer]:
        return offers(Scene.of_one(self, character), character, books)

    def offers_between_turns(self, character: Character) -> Iterable[Offer]:
        return legendary_actions(Scene.of_one(self, character), character)

    def offers_on_card(self, character: Character) -> Iterable[Offer]:
        return rulings(character)

    def badges(self, character: Character) -> dict[str, int]:
        """AC has what statuses add, which the sheet's `ac` leaves out."""
        badges = {"AC": character.stat("ac")}
        if character.statuses:
            badges["AC"] = total(armour.armour_class(Scene.of_one(self, character), character.id))
        if exhaustion := character.stat("exhaustion"):
            badges["Exhaustion"] = exhaustion
        return badges

    def troubles(self, character: Character) -> tuple[Trouble, ...]:
        own = FifthState.of(character)
        return tuple(Trouble(each.what, each.since) for each in (own.lost_spell, *own.decline) if each)

    def dice_of(self, character: Character) -> tuple[str, ...]:
        return dice_names.likely_dice(self, character)

    def die_named(self, scene: Scene, command: Command, typed: str) -> str | None:
        return dice_names.die_named(scene, command, typed)

    def book_for(self, entry: Entry) -> Book:
        return homebrew.book_for(entry)

    def checked_entry(self, book: Book, entry: Entry, books: Books) -> Entry:
        return homebrew.checked(book, entry, books)

    def initiative(self, scene: Scene, who: str, late: bool) -> list[Initiative]:
        score = d20.initiative(scene, who)
        return [Initiative((-score,), score)]

    def takes_turns(self, character: Character) -> bool:
        """At 0 hit points, whoever has a death save to make or may regrow keeps their turn."""
        waiting = character.present and character.status("dying", "regrowing") and not character.status("dead")
        return character.fighting or bool(waiting)

    def on_sheet_written(self, scene: Scene, who: str) -> None:
        upkeep.keep_counters(scene, who)

    def on_kit_changed(self, scene: Scene, who: str) -> None:
        sheet.refresh(scene, who)

    def on_turn_start(self, scene: Scene, who: str) -> None:
        time.turn_starts(scene, who)

    def on_turn_end(self, scene: Scene, who: str) -> None:
        time.turn_ends(scene, who)

    def on_fight_end(self, scene: Scene, who: str) -> None:
        time.fight_ends(scene, who)

    def on_time_passed(self, scene: Scene, who: str, rounds: int) -> None:
        time.time_passes(scene, who, rounds)

    def before_damage(self, scene: Scene, harm: Harm) -> Harm:
        return damage.reckoned(scene, harm)

    def after_damage(self, scene: Scene, harm: Harm, dealt: DamageDealt) -> None:
        dying.after_damage(scene, dealt)

    def admits_status(self, scene: Scene, who: str, status: Status) -> bool:
        return giving.admits(scene, who, status)

    def on_status_gained(self, scene: Scene, who: str, status: Status) -> None:
        giving.on_gained(scene, who, status)

    def on_status_lost(self, scene: Scene, who: str, status: Status) -> None:
        giving.on_lost(scene, who, status)

    def on_spared(self, scene: Scene, who: str) -> None:
        dying.spare(scene, who)
