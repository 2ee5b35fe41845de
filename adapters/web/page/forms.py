"""Forms, made from a command's fields and filled with what the cast has. No game is named here."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from adapters.application.access import player_actions
from adapters.presenting import options
from adapters.web.page import wording
from domain import names
from domain.engine.command import Command, CommonOptions
from domain.engine.commands import commands_of
from domain.engine.game import Game
from domain.engine.keys import Key
from domain.engine.offers import Offer
from domain.engine.options import OptionField, fields_of, positionals
from domain.engine.ruleset import TURNS
from domain.history.ties import RULINGS
from domain.names import titled
from projections.views import BoardView, CharacterView

Choices = dict[str, str]

EXCHANGE = ("attack", "respond")

_USUAL = {
    *("weapon", "using", "mod", "wait", "defend", "to", "wound", "cause", "against", "difficulty", "rounds", "days"),
    *("side", "count", "hidden", "visible", "ability", "skill", "usual", "remove", "roll", "damage", "after", "actor"),
    *("by", "until", "from_", "minutes", "hours"),
}
"""The options that are shown without asking for more."""
_LAYOUT = {"one": 0, "many": 1, "pairs": 1, "flag": 2}
_ABOUT_ABILITIES = ("ability", "temporary", "using", "harm", "protect")


@dataclass(frozen=True)
class Control:
    """`key` is set on one pair of an option that holds several. A change to one that `leads` redraws the form.

    What is ticked in one that has a `memory` is kept under that name for the next time. `refs` has the reference of
    each character that it may name, and `owner` is the option that says whose items or abilities it offers.
    """

    option: str
    shape: str
    widget: Literal["select", "chips", "number", "text", "flag", "fixed"]
    label: str
    hint: str = ""
    value: Any = ""
    choices: Choices = field(default_factory=dict)
    key: str | None = None
    placeholder: str = ""
    required: bool = False
    leads: bool = False
    memory: str = ""
    suggestions: Sequence[str] = ()
    refs: Mapping[str, str] = field(default_factory=dict)
    owner: str = ""


@dataclass
class Form:
    """`given` is what it holds so far. `plays` are the characters that it may act for, unless it is the GM's.

    `books` has the names that a book has for an option or a key, by the name of that.
    The form of a `move` asks only what the move leaves open, and nothing that depends on a target chosen on the board.
    """

    game: Game
    verb: str
    board: BoardView
    given: dict[str, Any]
    plays: Sequence[str] | None = None
    amending: bool = False
    move: Offer | None = None
    books: Mapping[str, Sequence[str]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.model = commands_of(self.game)[self.verb]
        self.cast = {each.name: each for each in self.board.characters}
        self.fields = {each.name: each for each in positionals(self.model)} | fields_of(self.model)
        manner = fields_of(CommonOptions)
        self.fields |= {name: manner[name] for name in ("describe", "label", "because", "when", "secret", "anyway")}
        self._refs = {each.name: each.ref for each in self.board.characters}
        self._name_those_chosen()
        options = (each for model in self.game.commands for each in fields_of(model).values())
        self._has_abilities = any(each.option.refers == "ability" for each in options)

    def _name_those_chosen(self) -> None:
        """The page sends references, and the rest of the form works with today's names."""
        called = {ref: name for name, ref in self._refs.items()}
        for name in (name for name, each in self.fields.items() if each.option.refers == "character"):
            if isinstance(value := self.given.get(name), list):
                self.given[name] = [called.get(each, each) for each in value]
            elif isinstance(value, str):
                self.given[name] = called.get(value, value)

    def controls(self, usual: bool) -> list[Control]:
        return [
            control
            for each in sorted(
                self.fields.values(), key=lambda each: -1 if each.option.positional else _LAYOUT[each.shape]
            )
            if self.offers(each) and not self._awaits_target(each) and each.name not in self._chosen_beside_the_move
            for control in self._controls(each)
            if (self._is_usual(each) and not self._is_minor(control)) == usual
        ]

    def dice(self, rolled: Mapping[str, str]) -> list[Control]:
        faces = self._pairs("die")
        return [
            Control("die", "pairs", "text", die_label(die), pools, faces.get(die, ""), key=die)
            for die, pools in rolled.items()
        ]

    @property
    def is_aimed(self) -> bool:
        return self.move is not None and self.move.targets != "none"

    @property
    def has_odds(self) -> bool:
        return self.model.for_odds is not Command.for_odds

    @property
    def is_out_of_turn(self) -> bool:
        return self.board.fight is not None and self.board.fight.turn not in (None, *self.chosen("actor"))

    @property
    def may_ask_the_target(self) -> bool:
        """Whether it is the GM's to say if a move that is aimed on the board waits for a response."""
        return self.is_aimed and self.plays is None and "wait" in self.fields

    @property
    def _chosen_beside_the_move(self) -> set[str]:
        """The options for which the move has a menu or a toggle of its own."""
        toggles = self.move.toggles if self.move else ()
        menus = (*(self.move.menus if self.move else ()), *(each.menu for each in toggles if each.menu))
        return {each.option for each in menus} | {each.option for each in toggles}

    def _awaits_target(self, each: OptionField) -> bool:
        return self.is_aimed and (each.name == "target" or each.option.of == "target" or each.option.refers == "wound")

    def _is_fixed(self, each: OptionField) -> bool:
        if self.move and each.name in ("actor", *self.move.options):
            return each.name not in (self.move.asks or ()) and (each.name != "actor" or each.shape == "one")
        return each.name == "actor" and len(self.plays or ()) == 1

    def offers(self, each: OptionField) -> bool:
        if each.option.follows or (
            self.plays is not None and not player_actions.may_choose(self.game, self.verb, each)
        ):
            return False
        is_for_abilities = self.verb in ("add", "set") and each.name in _ABOUT_ABILITIES
        if (self.verb, each.name) == ("add", "weapon"):
            return self.amending or bool(self.game.books)  # Only a book could give the weapon's figures.
        if each.name == "wait":
            return self.plays is None and not self.is_aimed
        return not (is_for_abilities and not self._has_abilities)

    def _is_usual(self, each: OptionField) -> bool:
        if self.move and self.move.asks is not None:
            return self._is_fixed(each) or each.required or each.name in self.move.asks
        is_in_use = self.amending and self.given.get(each.name) and each.name not in ("describe", "label")
        is_a_tactic = each.shape == "flag" and each.name in self.game.player_options
        if each.option.positional or each.required or is_in_use or (is_a_tactic and self.move and not self.move.minor):
            return True
        if self.verb in ("add", "set") and each.name in ("weapon", "using", "defend", "skill"):
            return (each.name == "skill" and not self._has_abilities) or (self.verb, each.name) == ("add", "weapon")
        if each.name == "because":
            return self.verb in RULINGS
        return each.name in (*_USUAL, *self.game.main_options) or (self.amending and each.name == "foe_mod")

    def _is_minor(self, control: Control) -> bool:
        main = self.game.main_keys if self.verb in ("add", "set", "equip") else ()
        return bool(main and control.key) and control.key not in (*main, "type") and control.value in ("", [""])

    def may_act(self, name: str) -> bool:
        return self.plays is None or name in self.plays

    def chosen(self, option: str) -> list[str]:
        value = self.given.get(option) or []
        return [str(each) for each in value] if isinstance(value, list) else [str(value)]

    def _pairs(self, option: str) -> dict[str, str]:
        value = self.given.get(option)
        return (
            {names.term(key) if option != "die" else key: str(v) for key, v in value.items()}
            if isinstance(value, dict)
            else {}
        )

    def _controls(self, each: OptionField) -> Iterator[Control]:
        if each.shape == "pairs" and each.option.positional:
            yield from self._keyed(each.name)
            return
        label, chosen = _label(self.verb, each), self.chosen(each.name)
        control = Control(
            each.name,
            each.shape,
            "text",
            label,
            "" if each.option.positional and each.option.refers == "character" else wording.untyped(each.option.help),
            ", ".join(chosen),
            required=each.required,
            refs=self._refs if each.option.refers == "character" else {},
            owner=owner_option(each),
        )
        if self._is_fixed(each):
            yield replace(control, widget="fixed")
        elif each.shape == "flag":
            yield replace(control, widget="flag", value=self.given.get(each.name) is True)
        elif each.shape == "pairs":
            typed = ", ".join(f"{key}={value}" for key, value in self._pairs(each.name).items())
            yield replace(control, value=typed, placeholder=_example(each, self.game))
        elif each.option.refers or each.choices:
            choices = self.choices(each)
            chosen = names.split(chosen or self.usual(each), choices) if each.shape == "many" else chosen
            if self.amending:
                choices |= {name: name for name in chosen if name not in choices}
            if each.required or choices.keys() - {"none"}:
                is_a_group = each.name == "actor" and each.shape == "many"
                leads = each.option.refers == "character" and each.option.positional and not is_a_group
                widget: Any = "chips" if each.shape == "many" else "select"
                control = replace(control, placeholder=self._unchosen(each), memory=self.memory(each))
                yield replace(control, widget=widget, choices=choices, value=chosen, leads=leads)
        else:
            widget = "number" if each.numeric and not each.or_dice else "text"
            declared = {"skill": self.game.skills, "status": self.game.statuses}.get(each.name)
            known = self.books.get(each.name) or declared or each.option.examples
            yield replace(control, widget=widget, placeholder=_example(each, self.game), suggestions=known)

    def owner(self, each: OptionField) -> CharacterView | None:
        return next((self.cast[name] for name in self.chosen(each.option.of) if name in self.cast), None)

    def role(self, each: OptionField) -> str:
        """Which of its owner's usual choices an option of an exchange stands for."""
        what = each.name.removeprefix("foe_")
        return "defend" if what == "using" and (self.verb == "respond" or each.option.of == "target") else what

    def usual(self, each: OptionField) -> list[str]:
        """What the rules fall back on when the option is left out."""
        owner = self.owner(each) if self.verb in EXCHANGE else None
        usual = owner and (owner.usual.get(self.role(each)) or owner.usual.get(each.name.removeprefix("foe_")))
        return [usual] if usual else []

    def memory(self, each: OptionField) -> str:
        owner = self.owner(each) if each.option.refers == "ability" and self.verb in EXCHANGE else None
        return f"{self.role(each)}:{owner.name}" if owner and not self.amending else ""

    def _unchosen(self, each: OptionField) -> str:
        """What applies when nothing is chosen."""
        if each.option.refers == "character":
            is_all = each.shape == "many" and each.option.positional and "actor" not in self.fields
            return "everyone" if is_all and not each.required else ""
        if each.shape == "many":
            return ""
        lacking = {"weapon": "bare hands", "defend": "no defence"}.get(each.name, "")
        return "".join(self.usual(each)).replace(",", ", ") or lacking

    def choices(self, each: OptionField) -> Choices:
        refers = each.option.refers
        if refers is None:
            return {choice: wording.words(choice) for choice in each.choices}
        if refers == "character":
            waited_on = [waiting.character for waiting in self.board.waiting]
            offered = waited_on if self.verb == "respond" else self.cast
            return {name: name for name in offered if each.name != "actor" or self.may_act(name)}
        if refers == "scenery":
            return {each.name: each.name for each in self.board.scenery}
        owners = self.chosen(owner_option(each) or each.option.of)
        if refers == "action":
            return {str(w.action): f"#{w.action}, by {w.by}" for w in self.board.waiting if w.character in owners}
        kinds = each.option.kinds or self.game.item_keys.keys() - (self.game.worn if each.name == "weapon" else ())
        cast = (self.cast[name] for name in owners if name in self.cast)
        owned = (pair for owner in cast for pair in _owned(owner, refers, kinds).items())
        return dict(owned) | {word: word for word in each.option.keywords}

    def _keyed(self, option: str) -> Iterator[Control]:
        given = self._pairs(option)
        keys: Sequence[Key] = self.model.pair_keys(self.game)
        if self.verb == "equip":
            kinds = {kind: wording.words(kind) for kind in self.game.item_keys}
            kind = given.get("type", "") if given.get("type") in kinds else next(iter(kinds))
            keys = self.game.item_keys[kind]
            if len(kinds) > 1:
                yield Control(option, "pairs", "select", "Type", "", [kind], kinds, "type", required=True, leads=True)
        for key in main_first(self.game, keys):
            control = key_control(
                option, key, given.get(key.name, ""), self.verb != "set", self.books.get(key.name, ())
            )
            is_derived = self.verb == "add" and key.default is None and not key.required and key != TURNS
            yield replace(control, placeholder="worked out") if is_derived and control.widget == "number" else control


def owner_option(each: OptionField) -> str:
    """The option that names the character to whom this one's value belongs, if it belongs to any."""
    if each.option.refers == "wound":
        return "target"
    return each.option.of if each.option.refers in ("item", "ability", "hindrance") else ""


def main_first(game: Game, keys: Iterable[Key]) -> list[Key]:
    """The game's main keys in its order for them, and then the rest."""
    places = {name: place for place, name in enumerate(game.main_keys)}
    return sorted(keys, key=lambda key: places.get(key.name, len(places)))


def key_control(option: str, key: Key, value: str, with_default: bool = True, known: Sequence[str] = ()) -> Control:
    """A key that reads its value in a way of its own takes any text. `known` are the names to suggest for it."""
    usual = key.placeholder or ("" if key.default is None else str(key.default)) if with_default else ""
    label = titled(key.name)
    control = Control(option, "pairs", "text", label, key.help, value, key=key.name, suggestions=known)
    if type(key).read is not Key.read and not key.dice:
        example = usual or ("" if key.choices else key.help)
        return replace(control, placeholder=example, required=key.required, suggestions=known or key.choices)
    if key.choices:
        choices = {each: each for each in key.choices}
        return replace(control, widget="select", choices=choices, value=[value], placeholder=usual)
    is_number = not (key.dice or key.rolled or key.places or key.text)
    example = usual or ("e.g. 1d8" if key.dice else "")
    return replace(control, widget="number" if is_number else "text", placeholder=example, required=key.required)


def die_label(die: str) -> str:
    kind, colon, owner = die.partition(":")
    return kind[0].upper() + wording.words(kind[1:]) + f": {owner}" * bool(colon)


def _label(verb: str, each: OptionField) -> str:
    if each.option.metavar in ("ATTACKER", "TARGET", "FROM", "TO"):
        return each.option.metavar.capitalize()
    if each.name in ("ability", "skill") and each.shape == "one":
        return each.name.capitalize()
    if (verb, each.name) == ("respond", "to"):
        return "Answering"
    return options.label(each.name)


def _example(each: OptionField, game: Game) -> str:
    if each.shape == "pairs":
        return ", ".join(f"{skill}=2" for skill in game.skills[:2]) or "stealth=2"
    if each.metavar == "DICE":
        return "e.g. 2d6"
    if each.name == "because":
        return "last, or an action's number"
    if each.metavar == '"NAME +N"':
        return "Crack Shot +7, Patient +4" if each.name == "ability" else "Name +3"
    return {"side": "party, or foes", "count": "1", "expression": "2d6+3", "mod": "0", "foe_mod": "0"}.get(
        each.name, ""
    )


def _owned(owner: CharacterView, kind: str, item_types: Container[str]) -> Choices:
    """Abilities come best first, which is the order that they count in."""
    if kind == "item":
        items = (each for each in owner.items if each.type in item_types)
        return {each.name: each.name + f" ({each.state})" * (each.state != "ready") for each in items}
    if kind == "wound":
        return {str(each.action): f"#{each.action} {wording.wound(each)}" for each in owner.wounds}
    abilities = sorted(owner.abilities + owner.temporary, key=lambda each: -each.value)
    if kind == "ability":
        return {each.name: f"{each.name} {each.value:+}" for each in abilities}
    wounds = {f"#{each.action}": wording.wound(each) for each in owner.wounds}
    return {each.name: f"{each.name} {each.value:+}" for each in owner.flaws + abilities} | wounds
