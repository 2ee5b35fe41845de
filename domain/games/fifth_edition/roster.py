"""`add` and `equip`, which can copy their figures from the books."""

from typing import Annotated, Self

from domain.engine import Books, Entry, Option, Refusal, Scene, commands, kit, matching_names, name_key, nearest_name
from domain.games.fifth_edition import costs
from domain.games.fifth_edition.books import BESTIARY, SPELLS, WEAPONS, entry_named, is_copy_of
from domain.games.fifth_edition.moves import read_move
from domain.games.fifth_edition.terms import Written

LEFT_TO_THE_GM = {
    "by-adv": "{who}: not played: {what}; use --adv.",
    "by-dis": "{who}: not played: {what}; use --dis.",
    "by-extra": "{who}: not played: {what}; use --extra.",
    "by-cast": "{who}: not played by itself: {what}; use `cast` when it happens.",
    "unplayed": "{who}: not played: {what}.",
}
"""The lists on a bestiary entry that name what is not played, by what to do instead."""

_EFFECTS = {"attack", "damage", "save", "heal", "temp", "inflicts"}
"""A move that is given one of these is written by hand, whatever its name."""


class Add(commands.Add):
    """Add a character, by hand or from the bestiary, or with --count several numbered ones."""

    from_: Annotated[
        str | None,
        Option(
            "Take a sheet and its moves from the bestiary. Keys given beside it win.",
            "MONSTER",
            flags=("--from",),
            book=BESTIARY.name,
            examples=(
                "Goblin",
                "Wolf",
                "Zombie",
                "Troll",
                "Ghoul",
                "Mage",
                "Wight",
                "Giant Toad",
                "Adult Brass Dragon",
            ),
        ),
    ] = None
    monster: Entry | None = None

    def looked_up(self, scene: Scene, books: Books) -> Self:
        if self.from_ is None:
            return self.but(monster=None)
        if self.like:
            raise Refusal("bad-options", "A sheet comes --from the bestiary or is --like another; give only one.")
        if is_copy_of(self.monster, self.from_):
            return self
        monster = entry_named(self.from_, books, BESTIARY)
        moves = tuple(_with_its_spell(move, books) for move in monster.parts)
        return self.but(from_=monster.name, monster=monster.but(parts=moves))

    def decide(self, scene: Scene) -> None:
        if self.monster is None:
            if not (self.values or self.like):
                message = "{who} has a blank sheet; keys such as hp=12 fill it in, and --from takes a monster's."
                scene.warn("blank-sheet", message, who=self.name)
            return super().decide(scene)
        figures = Written(self.monster.values)
        values = {key: value for key, value in self.monster.values.items() if key not in (*LEFT_TO_THE_GM, "skills")}
        skills = dict(pair.split(":") for pair in figures.words("skills"))
        attacks = {move.name: move.name for move in self.monster.parts if "attack" in move.values}
        weapon = next(iter(matching_names(self.weapon, attacks) if self.weapon else attacks), self.weapon)
        commands.Add.decide(self.but(values=values | self.values, skill=skills | self.skill, weapon=weapon), scene)
        moves = [
            f"{move.name} ({part})" for move in self.monster.parts for part in Written(move.values).words("unplayed")
        ]
        for key, message in LEFT_TO_THE_GM.items():
            if named := figures.words(key) + moves * (key == "unplayed"):
                scene.warn("not-played", message, who=self.monster.name, what=", ".join(named))
        if not self.side:
            scene.warn("on-the-party", "{who} is on the party's side; --side foes makes an enemy.", who=self.name)
        return None

    def outfit(self, scene: Scene, who: str) -> None:
        for number, move in enumerate(self.monster.parts if self.monster else ()):
            item = scene.game.made(f"i{scene.action}:{who}:{number}", move.name, "move", read_move(move.values))
            costs.stock(scene, who, kit.receive(scene, who, item.but(since=scene.action)), Written(item.values))


def _with_its_spell(move: Entry, books: Books) -> Entry:
    """An innate spell is written as its own uses alone, with `spell=yes`."""
    own = {key: value for key, value in move.values.items() if key != "spell"}
    return move.but(values=books(SPELLS)[move.name].values | own) if "spell" in move.values else move


class Equip(commands.Equip):
    """Give someone a move: a weapon, a spell, a breath or a potion.

    A weapon of the SRD needs no keys: its bonuses follow its wielder's scores and level. Someone's first attack
    becomes their usual one.
    """

    item: Annotated[
        str,
        Option("What it is called.", "MOVE", positional=True, book=WEAPONS.name, examples=("Rapier", "Net", "Charm")),
    ]
    from_: Annotated[
        str | None,
        Option(
            "Start from this weapon or spell of the books.",
            "MOVE",
            flags=("--from",),
            book=WEAPONS.name,
            examples=("Longbow", "Shield", "Moonbeam"),
        ),
    ] = None
    model: Entry | None = None

    def looked_up(self, scene: Scene, books: Books) -> Self:
        if self.from_:
            model = (
                self.model if is_copy_of(self.model, self.from_) else entry_named(self.from_, books, WEAPONS, SPELLS)
            )
            return self.but(from_=model and model.name, model=model)
        if _EFFECTS.intersection(map(name_key, self.values)):
            return self.but(model=None)
        if is_copy_of(self.model, self.item):
            return self
        model = next((each for each in books(WEAPONS).values() if is_copy_of(each, self.item)), None)
        if not (model or self.values) and (near := nearest_name(self.item, books(WEAPONS), 0.8)):
            scene.warn("near-name", 'There is no weapon "{item}"; did you mean {near}?', item=self.item, near=near)
        return self.but(model=model)

    def decide(self, scene: Scene) -> None:
        values = (self.model.values if self.model else {}) | self.values
        unarmed = not any(scene.anyone(who).sheet.usual.weapon for who in self.target)
        usual = self.usual or (unarmed and "attack" in map(name_key, values))
        commands.Equip.decide(self.but(values=values, usual=usual), scene)
        for character in scene.group(self.target):
            item = character.items[-1]
            costs.stock(scene, character.id, item.name, Written(item.values))
            if not item.values:
                message = (
                    "{item} has no figures, and is only carried; give some, such as heal=2d4+2, "
                    "or take a weapon's or a spell's with --from."
                )
                scene.warn("no-figures", message, item=self.item)
