"""A sheet as a form that shows its values, and the actions that make the sheet what the form then says."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from adapters.web.bodies import Body
from adapters.web.dependencies import Phrase
from adapters.web.page.forms import Control, key_control, main_first
from domain import names
from domain.engine.command import Draft
from domain.engine.commands import commands_of
from domain.engine.game import Game
from domain.engine.keys import Key
from domain.engine.options import fields_of
from projections.views import CharacterView

Kind = Literal["ability", "temporary", "flaw", "skill"]
_TITLES: dict[Kind, str] = {
    "ability": "Abilities",
    "temporary": "Temporary abilities",
    "flaw": "Flaws",
    "skill": "Skills",
}
_USES = {"using": "Attack", "defend": "Defend", "harm": "Harm", "protect": "Protect"}


class SheetRow(Body):
    """An ability, a flaw or a skill. `name` ends with any tags in brackets, and `usual` has its usual uses.

    `was` is its title when the sheet was opened.
    """

    kind: Kind
    name: Phrase
    value: int
    usual: list[Phrase] = []
    was: Phrase = ""

    @property
    def title(self) -> str:
        return self.name.partition("[")[0].strip() if self.name.endswith("]") and self.kind != "skill" else self.name

    @property
    def typed(self) -> str:
        return f"{self.title} {self.value:+}{self.name.removeprefix(self.title)}"


class FilledSheet(Body):
    """All that the form holds. `item` is a new one, with its `item_values`."""

    name: Phrase
    side: Phrase = ""
    hidden: bool = False
    count: int | None = None
    weapon: Phrase = ""
    defend: Phrase = ""
    values: dict[str, str] = {}
    rows: list[SheetRow] = []
    item: Phrase = ""
    item_values: dict[str, str] = {}


@dataclass
class SheetForm:
    """For a `character` as they were when it was opened, or for a new one. `known` has the names to suggest, by key."""

    game: Game
    character: CharacterView | None
    known: Mapping[str, Sequence[str]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._fields = fields_of(commands_of(self.game)["set"])
        self._stats = {key: str(value) for key, value in self.character.stats.items()} if self.character else {}
        self._usual = self.character.usual if self.character else {}
        options = (each.option for model in self.game.commands for each in fields_of(model).values())
        self._has_abilities = any(each.refers == "ability" for each in options)

    def controls(self, main: bool) -> list[Control]:
        keys = [key for key in main_first(self.game, self.game.sheet_keys) if self._is_main(key) == main]
        return [self._control(key) for key in keys]

    def item_controls(self, kind: str) -> list[Control]:
        keys = (key for key in self.game.item_keys[kind] if self._is_main(key) or key.required)
        return [replace(key_control("item_values", key, ""), required=False) for key in keys]

    def _is_main(self, key: Key) -> bool:
        return key.name in self.game.main_keys or not self.game.main_keys

    def _control(self, key: Key) -> Control:
        """No value can be taken off a sheet, though a list can be emptied."""
        value = self._stats.get(key.name, "")
        control = key_control("values", key, value, known=self.known.get(key.name, ()))
        return replace(control, required=key.required or bool(value and not (key.places or key.text)))

    def lists(self) -> dict[Kind, str]:
        """The kinds of row that the game's rules use, or that the character has anyway."""
        used = {"ability", "temporary", "flaw"} if self._has_abilities else {"skill"}
        used |= {row.kind for row in self.rows()} | ({"skill"} if self.game.skills else set())
        return {kind: title for kind, title in _TITLES.items() if kind in used}

    def uses(self) -> dict[str, str]:
        """What an ability can be a usual one for."""
        offered = (use for use in _USES if use in self._fields and not (use == "defend" and self.game.defences))
        return {use: _USES[use] for use in offered if self._has_abilities}

    def defences(self) -> list[str]:
        """Where a defence is not abilities: the items that an attack may be met with, and the ways without one."""
        option = fields_of(commands_of(self.game)["attack"]).get("defend")
        kinds = (option and option.option.kinds) or self.game.item_keys
        items = self.character.items if self.character else []
        return [*(each.name for each in items if each.type in kinds), *self.game.defences]

    def rows(self) -> Iterator[SheetRow]:
        if not (character := self.character):
            return
        held = (character.abilities, character.temporary, character.flaws)
        for kind, abilities in zip(_TITLES, held, strict=False):
            for each in abilities:
                name = each.name + "".join(f" [{tag}]" for tag in each.tags)
                usual = [use for use in self.uses() if f",{each.name}," in f",{self._usual.get(use)},"]
                yield SheetRow.model_construct(kind=kind, name=name, value=each.value, usual=usual, was=each.name)
        yield from (SheetRow(kind="skill", name=name, value=level) for name, level in character.skills.items())

    def drafts(self, written: FilledSheet, cast: Iterable[str]) -> list[Draft]:
        """They carry only what was changed, so that whatever play has done to the sheet meanwhile stays."""
        options = {"values": self._values(written), **self._rows(written.rows), **self._choices(written)}
        options = {name: value for name, value in options.items() if value}
        name, drafts = " ".join(written.name.split()), []
        if self.character is None:
            drafts.append(Draft("add", options | {"name": name, "count": written.count}))
        elif options := options | ({} if name == self.character.name else {"rename": name}):
            drafts.append(Draft("set", options | {"target": [self.character.ref]}))
        if written.item:
            is_armed = self._usual.get("weapon") or written.weapon
            is_weapon = "damage" in written.item_values and written.item_values.get("type") not in self.game.worn
            given = {"item": written.item, "values": written.item_values, "usual": is_weapon and not is_armed}
            owner = self.character.ref if self.character else _series(name, cast) if written.count else name
            drafts.append(Draft("equip", given | {"target": [owner]}))
        return drafts

    def _values(self, written: FilledSheet) -> dict[str, str]:
        emptied = {
            key.name: "none" for key in self.game.sheet_keys if key.name in self._stats and (key.places or key.text)
        }
        return {key: value for key, value in (emptied | written.values).items() if value != self._stats.get(key)}

    def _rows(self, rows: list[SheetRow]) -> dict[str, Any]:
        """`without` takes a name off every list, so any row that still has it is written again."""
        reworded = self._reworded(rows)
        was = [reworded.get((row.kind, row.was), row).model_copy(update={"usual": row.usual}) for row in self.rows()]
        kept = {(row.kind, names.key(row.title)) for row in rows}
        without = [row.title for row in was if (row.kind, names.key(row.title)) not in kept]
        same = {(row.kind, row.typed) for row in was if row.title not in without}
        new = [row for row in rows if (row.kind, row.typed) not in same]
        options: dict[str, Any] = {kind: [row.typed for row in new if row.kind == kind] for kind in _TITLES}
        options |= {"without": without, "skill": {row.name: str(row.value) for row in new if row.kind == "skill"}}
        options["reword"] = {row.was: row.typed for row in reworded.values()}
        for use in self.uses():
            before, now = ([row.title for row in _best_first(each) if use in row.usual] for each in (was, rows))
            if set(before) != set(now) or set(now) & set(without):
                options[use] = now or ["none"]
        return options

    def _reworded(self, rows: list[SheetRow]) -> dict[tuple[Kind, str], SheetRow]:
        """The rows that were corrected in place, by their kind and old title. A title in two lists means the last."""
        meant = {row.was: row for row in self.rows() if row.was}
        edited = (
            row for row in rows if (old := meant.get(row.was)) and old.kind == row.kind and old.typed != row.typed
        )
        return {(row.kind, row.was): row for row in edited}

    def _choices(self, written: FilledSheet) -> dict[str, Any]:
        character = self.character
        was_hidden = bool(character and character.hidden)
        options: dict[str, Any] = {
            "side": (not character or written.side != character.side) and written.side,
            "hidden": written.hidden and not was_hidden,
            "visible": was_hidden and not written.hidden,
        }
        for what in ("weapon", "defend") if self.game.defences else ("weapon",):
            if getattr(written, what) != self._usual.get(what, ""):
                options[what] = getattr(written, what) or "none"
        return options


def _best_first(rows: Iterable[SheetRow]) -> list[SheetRow]:
    """Abilities count for less the later that they are named."""
    return sorted(rows, key=lambda row: -row.value)


def _series(name: str, cast: Iterable[str]) -> str:
    """The group of those who are about to be numbered after a name."""
    numbers = [number for series, number in filter(None, map(names.numbered, cast)) if series == names.key(name)]
    return f"{name} {max(numbers, default=0) + 1}-999999"
