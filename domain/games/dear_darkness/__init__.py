"""Dear Darkness: opposed d20 rolls, weighted abilities, and wounds with names."""

from collections.abc import Mapping

from domain.engine import TURNS, AttackResolved, Character, Figure, Game, Key, Scene, Sheet, Vitality, health
from domain.games.dear_darkness import advantage, treatment
from domain.games.dear_darkness.exchange import Attack, Respond, wound_abilities
from domain.games.dear_darkness.rolls import DRAW, Check, chosen
from domain.games.dear_darkness.tactics import UsualAbilities
from domain.games.usual import Add, Set

SEVERITIES = ((6, "major"), (4, "serious"), (1, "flesh"))


class DearDarkness(Game):
    name = "dear-darkness"
    title = "Dear Darkness"
    version = 3
    commands = (Add, Set, Attack, Respond, Check, treatment.Treat)
    player_options = ("using", "hindered", "harm", "protect", "out_of_reach")
    settings = (
        Key("mooks-drop", "on", "A mook with a major wound is out.", choices=("on", "off"), mark="core"),
        Key("fade-per-day", 1, "How far a day of rest lowers each wound that is not major."),
    )
    sheet_keys = (Key("hits", 12, low=1, rolled=True), Key("mook", "no", choices=("no", "yes")), TURNS)
    named_wounds = True
    scarring = "major"
    statuses = ("needs-medic",)
    status_sentences = {"needs-medic": ("needs a medic", "no longer needs a medic")}
    state = treatment.Care
    posts_outlast_falls = True
    rest_heals = True
    tactics = UsualAbilities

    def check_sheet(self, sheet: Sheet) -> None:
        character, usual = Character(sheet=sheet), sheet.usual
        for named in (usual.using, usual.defend):
            chosen(character, named)
        for named in (usual.harm, usual.protect):
            wound_abilities(character, named)

    def vitality(self, stats: Mapping[str, Figure]) -> Vitality:
        return Vitality(hits=int(stats["hits"]))

    def severity(self, value: int) -> str:
        return next(severity for least, severity in SEVERITIES if value >= least)

    def conditions(self, scene: Scene, character: Character) -> tuple[str, ...]:
        major = any(wound.severity == "major" for wound in character.wounds)
        drops = major and character.sheet.stats["mook"] == "yes" and scene.setting("mooks-drop") == "on"
        beaten = character.hits == 0
        due = {"needs-medic": major, "out": drops, "unconscious": beaten, "dying": beaten}
        return tuple(status for status, holds in due.items() if holds)

    def kind_of_miss(self, attack: AttackResolved) -> str:
        """A miss that the GM ruled has no verdict, and counts as a draw."""
        return "draw" if attack.verdict in (DRAW, "") else "win for the defender"

    def on_fight_end(self, scene: Scene, who: str) -> None:
        advantage.end(scene, who)

    def on_time_passed(self, scene: Scene, who: str, rounds: int) -> None:
        treatment.time_passes(scene, who, rounds)

    def on_rest(self, scene: Scene, who: str, days: int) -> None:
        treatment.time_passes(scene, who)
        character = scene.character(who)
        if character.status("dying"):
            scene.warn("needs-a-healer", "{who} is dying, and rest helps only after `treat` or `heal`.", who=character)
            return
        for wound in character.wounds:
            if wound.severity != "major":
                health.close(scene, who, wound, days * int(scene.setting("fade-per-day")))
