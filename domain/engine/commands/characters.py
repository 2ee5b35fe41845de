"""Adding characters, changing their sheets, and retiring them."""

from typing import Annotated, ClassVar, Self

from domain import limits, names
from domain.aggregates.cast import CastChanged
from domain.aggregates.character.items import ItemEquipped
from domain.aggregates.character.sheets import CharacterAdded, CharacterRemoved
from domain.aggregates.character.state import Ability, Character, Figure, Sheet
from domain.aggregates.fight import FightLeft
from domain.aggregates.streams import character_id
from domain.dice.expression import count_dice
from domain.dice.notation import parse
from domain.dice.rolling import Rolled
from domain.engine import clocks, counters, sheets
from domain.engine.command import Command, Group
from domain.engine.keys import Key, read_abilities, read_ability, read_values, whole_number
from domain.engine.options import Option, fields_of
from domain.engine.ruleset import Ruleset
from domain.engine.scene import Scene
from domain.notices import Mention, phrase
from domain.refusal import Refusal

_ABILITY_LISTS = {"ability": "abilities", "temporary": "temporary", "flaw": "flaws"}


class SheetCommand(Command):
    """The options that write on a sheet."""

    values: Annotated[dict[str, str], Option("The game's sheet values.", "KEY=VALUE", positional=True)] = {}
    like: Annotated[str | None, Option("Copy this character's sheet.", refers="character")] = None
    ability: Annotated[tuple[str, ...], Option('An ability: "Crack Shot +7".', '"NAME +N"')] = ()
    flaw: Annotated[tuple[str, ...], Option("A flaw.", '"NAME +N"')] = ()
    temporary: Annotated[tuple[str, ...], Option("A temporary ability.", '"NAME +N"')] = ()
    skill: Annotated[dict[str, str], Option("Skills, or other numbers to keep: a=2,b=1.", "NAME=N")] = {}
    side: Annotated[str | None, Option("Whose side they are on: party, unless given.", "SIDE")] = None
    hidden: Annotated[bool, Option("Keep them from the players.")] = False
    weapon: Annotated[str | None, Option("The usual weapon, or none.", "ITEM", flags=("--with", "-w"))] = None

    @classmethod
    def pair_keys(cls, game: Ruleset) -> tuple[Key, ...]:
        return game.sheet_keys

    def finished(self, scene: Scene, character: Character, sheet: Sheet) -> Sheet:
        """The sheet with whatever a game's own options write on it. A newcomer is not yet `present`."""
        return sheet

    def written_on(self, character: Character, sheet: Sheet, scene: Scene) -> Sheet:
        """Applies the options to `sheet`, and checks it. A value given as dice has its minimum until it is rolled."""
        if self.like:
            model = scene.character(self.like).sheet
            flaws = tuple(flaw.but(since=scene.action, wound=None) for flaw in model.flaws)
            sheet = model.but(name=sheet.name, flaws=flaws, hidden=sheet.hidden or model.hidden)
        least = {key.name: key.low for key in self._to_roll(scene)}
        sheet = sheets.with_values(scene.game, sheet, self._values(scene) | least)
        for option, field in _ABILITY_LISTS.items():
            if typed := getattr(self, option):
                sheet = sheet.but(**{field: _merged(getattr(sheet, field), typed, scene.action)})
        sheet = sheet.but(
            skills=self._skills(sheet, scene),
            side=limits.checked_name("a side", self.side).casefold() if self.side else sheet.side,
            hidden=sheet.hidden or self.hidden,
        )
        sheet = self.finished(scene, character, self._with_weapon(character, sheet))
        scene.game.check_sheet(sheet)
        return sheet

    def dice_for(self, scene: Scene, who: str, name: str) -> dict[Key, str]:
        """A character's die for each value that was given as dice: `hp:Ana`."""
        return {key: scene.die(key.name, who, f"{key.name}:{name}") for key in self._to_roll(scene)}

    def dice_each(self, scene: Scene) -> int:
        values = self._values(scene)
        return sum(count_dice(parse(str(values[key.name]))) for key in self._to_roll(scene))

    def rolled_for(self, scene: Scene, who: str, sheet: Sheet) -> tuple[Sheet, list[Rolled]]:
        """The sheet with those values rolled, and the rolls, which are yet to be recorded."""
        dice = self.dice_for(scene, who, scene.as_found(who).name or sheet.name)
        rolls = {
            key: scene.roll_in_private(die, parse(str(self._values(scene)[key.name])), who) for key, die in dice.items()
        }
        totals = {key.name: min(max(roll.total, key.low), key.high) for key, roll in rolls.items()}
        return sheets.with_values(scene.game, sheet, totals) if rolls else sheet, list(rolls.values())

    def _values(self, scene: Scene) -> dict[str, Figure]:
        lacking = phrase("A {game} sheet has no", game=scene.game.title)
        try:
            return read_values(self.values, scene.game.sheet_keys, lacking)
        except Refusal as refusal:
            key = str(refusal.notice.values.get("typed")) if refusal.code == "unknown-key" else ""
            flag = f"--{names.term(key)}"
            if key in self.values and any(flag in field.flags for field in fields_of(type(self)).values()):
                message = '{lacking} "{typed}"; write {flag} {value}.'
                raise Refusal(
                    "unknown-key", message, lacking=lacking, typed=key, flag=flag, value=self.values[key]
                ) from None
            raise

    def _to_roll(self, scene: Scene) -> list[Key]:
        values = self._values(scene)
        return [key for key in scene.game.sheet_keys if key.rolled and isinstance(values.get(key.name), str)]

    def _skills(self, sheet: Sheet, scene: Scene) -> dict[str, int]:
        skills = dict(sheet.skills)
        for typed, level in _listed_pairs(self.skill):
            name = limits.checked_name("a skill's name", typed).casefold()
            near = names.nearest(name, scene.game.skills, likeness=0.8)
            if near and names.key(near) != names.key(name):
                message = "The rules look for {near}, not {typed}; `undo` takes this back if it was a slip."
                scene.warn("near-skill", message, near=near, typed=name)
            name = next((known for known in skills if names.key(known) == names.key(name)), name)
            skills[name] = whole_number(phrase("The skill {skill}", skill=name), level, *scene.game.skill_range)
        limits.check("The number of a character's skills", len(skills), limits.LIST_LENGTH)
        return skills

    def _with_weapon(self, character: Character, sheet: Sheet) -> Sheet:
        """Sets the usual weapon. It must be in the kit, except on `add`, where it may be equipped later."""
        if not self.weapon:
            return sheet
        kit, weapon = {item.name: item.name for item in character.items}, None
        if names.key(self.weapon) != "none":
            who = Mention(sheet.name, (character.id,) if character.present else ())
            known_now = character.present or names.matches(self.weapon, kit)
            weapon = names.find(self.weapon, kit, phrase("{who} has no item", who=who)) if known_now else self.weapon
        return sheet.but(usual=sheet.usual.but(weapon=weapon))


def _listed_pairs(pairs: dict[str, str]) -> list[tuple[str, str]]:
    """Splits `--skill melee=2,dodge=1`, which the parser gives as one pair whose name is `melee=2,dodge`."""
    found = []
    for name, value in pairs.items():
        for piece in f"{name}={value}".split(",") if "=" in name else [f"{name}={value}"]:
            skill, equals, level = piece.partition("=")
            found.append((skill, level if equals else ""))
    return found


def _merged(held: tuple[Ability, ...], typed: tuple[str, ...], action: int) -> tuple[Ability, ...]:
    new = [ability for text in typed for ability in read_abilities(text, action)]
    merged = {names.key(ability.name): ability for ability in (*held, *new)}
    limits.check("The number of a character's abilities", len(merged), limits.LIST_LENGTH)
    return tuple(merged.values())


def _claim_names(scene: Scene, wanted: dict[str, str]) -> None:
    cast, keys = scene.cast.names, set(map(names.key, wanted.values()))
    if not keys.isdisjoint(map(names.key, cast.values())):
        for who, name in cast.items():
            if names.key(name) in keys and who not in wanted:
                message = "There is already a character called {who}; choose another name, or use --count."
                raise Refusal("name-taken", message, who=Mention(name, (who,)))
    limits.check("The size of the cast", len(cast) + sum(who not in cast for who in wanted), limits.CAST)
    scene.emit(CastChanged(named=wanted))


class Add(SheetCommand):
    """Add a character or, with --count, several numbered ones."""

    verb: ClassVar[str] = "add"

    name: Annotated[str, Option("What they are called.", "NAME", positional=True)]
    count: Annotated[int | None, Option("Add NAME 1 to NAME N.", low=1, high=limits.COUNT)] = None
    first: Annotated[int | None, Option("The first number.", low=1, follows=("name",))] = None

    def settled(self, scene: Scene) -> Self:
        return self.but(first=self.first or self._free_number(scene)) if self.count else self.but(first=None)

    def owned_dice(self, scene: Scene) -> list[str]:
        return [die for who, name in self._newcomers(scene).items() for die in self.dice_for(scene, who, name).values()]

    def check_limits(self, scene: Scene) -> None:
        model = scene.anyone(self.like) if self.like else Character()
        limits.check_steps((self.count or 1) * (1 + len(model.items) + len(model.counters) + self.dice_each(scene)))

    def _free_number(self, scene: Scene) -> int:
        return scene.cast.highest.get(names.key(self.name), 0) + 1

    def _newcomers(self, scene: Scene) -> dict[str, str]:
        name = limits.checked_name("a character's name", self.name)
        first = max(self.first or 1, self._free_number(scene))
        called = [f"{name} {first + n}" for n in range(self.count)] if self.count else [name]
        return {character_id(scene.action, n): each for n, each in enumerate(called, start=1)}

    def decide(self, scene: Scene) -> None:
        newcomers = self._newcomers(scene)
        model = scene.character(self.like) if self.like else Character()
        sheet = self.written_on(Character(items=model.items), Sheet(name=" ".join(self.name.split())), scene)
        sheet = sheet.but(hidden=sheet.hidden or scene.secret)
        _claim_names(scene, newcomers)
        for who, name in newcomers.items():
            own, rolls = self.rolled_for(scene, who, sheet.but(name=name))
            scene.emit(CharacterAdded(character=who, sheet=own))
            for rolled in rolls:
                scene.record(rolled)
            for item in model.items:
                copy = scene.game.made(f"i{scene.action}:{who}:{item.id}", item.name, item.kind, item.values)
                copy = copy.but(since=scene.action, state="stowed" if item.state == "stowed" else copy.state)
                scene.emit(ItemEquipped(character=who, item=item.name, details=copy))
            for counter in model.counters:
                counters.make(scene, who, counter.name, counter.max, counter.per)
            self.outfit(scene, who)
            scene.game.on_sheet_written(scene, who)

    def outfit(self, scene: Scene, who: str) -> None:
        """Gives a newcomer whatever a game's own options say that they come with."""


class Set(SheetCommand):
    """Change a sheet, or the weapon that attacks fall back on."""

    verb: ClassVar[str] = "set"

    target: Group
    rename: Annotated[str | None, Option("A new name.", "NAME")] = None
    without: Annotated[
        tuple[str, ...], Option("Take off an ability, a flaw, a skill, or a key that was given.", "NAME")
    ] = ()
    reword: Annotated[
        dict[str, str], Option('Correct a flaw or ability, keeping where it came from: "Lmae=Lame +3".', "OLD=NEW")
    ] = {}
    visible: Annotated[bool, Option("Show a hidden character to the players.")] = False

    def owned_dice(self, scene: Scene) -> list[str]:
        return [die for who in self.target for die in self.dice_for(scene, who, scene.name(who)).values()]

    def check_limits(self, scene: Scene) -> None:
        limits.check_steps(len(self.target) * self.dice_each(scene))

    def decide(self, scene: Scene) -> None:
        if self.stored().keys() == {"target"}:
            raise Refusal("nothing-to-set", "Say what to change, such as KEY=VALUE or --side; see `set --help`.")
        if self.rename is not None and len(self.target) > 1:
            raise Refusal("name-taken", "Only one character at a time can be renamed.")
        written = {}
        for character in scene.group(self.target):
            sheet = self.written_on(character, self._stripped(character, self._reworded(character)), scene)
            sheet = sheet.but(hidden=sheet.hidden and not self.visible)
            if self.rename is not None:
                sheet = sheet.but(name=limits.checked_name("a character's name", self.rename))
                _claim_names(scene, {character.id: sheet.name})
            written[character.id] = sheet
        for who, sheet in written.items():
            sheet, rolls = self.rolled_for(scene, who, sheet)
            for rolled in rolls:
                scene.record(rolled)
            sheets.write(scene, who, sheet)
            scene.game.on_sheet_written(scene, who)

    def _reworded(self, character: Character) -> Sheet:
        """Of a flaw and an ability that share a name, the flaw is meant."""
        sheet = character.sheet
        if not self.reword:
            return sheet
        lists = {field: list(getattr(sheet, field)) for field in ("abilities", "temporary", "flaws")}
        places = {each.name: (field, place) for field, held in lists.items() for place, each in enumerate(held)}
        lacking, renamed = phrase("{who} has no ability or flaw", who=character), {}
        for typed, text in self.reword.items():
            field, place = places[names.find(typed, {name: name for name in places}, lacking)]
            old = lists[field][place]
            new = lists[field][place] = read_ability(text, old.since).but(wound=old.wound)
            if field != "flaws":
                renamed[old.name] = new.name
        if any(len({names.key(each.name) for each in held}) < len(held) for held in lists.values()):
            raise Refusal("name-taken", "{who} would have two of one name; choose another.", who=character)
        uses = ((what, named) for what, named in sheet.usual if what != "weapon")
        usual = sheet.usual.but(**{what: tuple(renamed.get(name, name) for name in named) for what, named in uses})
        return sheet.but(usual=usual, **{field: tuple(held) for field, held in lists.items()})

    def _stripped(self, character: Character, sheet: Sheet) -> Sheet:
        held = [*(each.name for each in sheet.abilities + sheet.temporary + sheet.flaws), *sheet.skills]
        lacking = phrase("{who} has no ability, flaw or skill", who=character)
        keys = {name for name in self.without if name in sheet.given and name not in held}
        gone = names.find_group([name for name in self.without if name not in keys], {n: n for n in held}, lacking)
        given = {key: value for key, value in sheet.given.items() if key not in keys}
        skills = {name: level for name, level in sheet.skills.items() if name not in gone}
        return sheet.without_abilities(gone).but(skills=skills, given=given)


class Remove(Command):
    """Retire a character. Their history stays."""

    verb: ClassVar[str] = "remove"

    target: Group

    def decide(self, scene: Scene) -> None:
        leaving = tuple(character.id for character in scene.group(self.target))
        for who in leaving:
            if scene.character(who).timing:
                clocks.turns_cease(scene, who)
            if who in scene.fight.members:
                scene.emit(FightLeft(character=who))
            scene.emit(CharacterRemoved(character=who))
        scene.emit(CastChanged(left=leaving))
