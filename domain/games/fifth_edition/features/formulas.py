"""Formulas: dice notation in which a word stands for a figure, as in `1d10 + level` or `2d8 fire + cha`."""

import re
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, NamedTuple, Protocol

from domain.engine import Expression, Number, Operation, Pool, Wrapped, evaluate, pools
from domain.games.fifth_edition.features.data import ByLevel, check_word, reading
from domain.games.fifth_edition.terms import ABILITIES, DAMAGE_TYPES
from domain.games.fifth_edition.typed_dice import CHOSEN, FIGURE, Typed, bracketed, named, read_typed, summed, terms

ROLES = ("target", "other", "giver")
"""Before a figure of a character, whose it is: `target-hits`. With none it is the owner's."""

CHARACTER_FIGURES = {
    **{ability: f"the {title} modifier" for ability, title in ABILITIES.items()},
    **{f"{ability}-score": f"the {title} score" for ability, title in ABILITIES.items()},
    "proficiency": "the proficiency bonus",
    "hits": "the hit points that are left",
    "hp": "the hit point maximum",
    "lost": "the hit points that have been lost",
    "temp": "temporary hit points",
    "exhaustion": "the level of exhaustion",
    "challenge": "the challenge rating in eighths, so 4 for 1/2; for a hero, their level in eighths",
    "size": "the size, from 0 for tiny to 5 for gargantuan",
    "spell-level": "the highest level among the spells that are on them",
}
OTHER_FIGURES = {
    "level": "the owner's level in the feature's class or, if it has none, their whole level",
    "slot": "the level of the slot that the feature spends",
    "spell-mod": "the spellcasting modifier",
    "spell-attack": "the spell attack bonus",
    "spell-dc": "the spell save DC",
    "amount": "the number given with --amount",
    "choice": "the number given with --choice",
    "left": "what is left of the feature's counter",
    "spent": "what has been spent of it, with this use",
    "move-slot": "the level at which the move in play was cast",
    "move-level": "the level of the spell in play, whatever slot it was cast with",
    "ability": "the modifier that the attack in play uses",
    "weapon-die": "one more of the damage dice of the weapon in play",
    "natural": "the face of the d20 that counts",
    "lowest": "the lowest face among the d20s",
    "total": "the roll's total",
    "margin": "how far the roll's total is above or below its goal",
    "damage": "the damage on its way, or just taken",
    "this-damage": "as much of that as is of the types that the feature's own `when` names",
    "tally": "what the owner's `tally` steps have added up in this turn",
    "dealt": "the damage that this feature has just dealt to the target",
    "holding": "how many the owner is holding with this move or, at a moment, with any",
    "rounds": "the rounds that have just passed",
    "count": "the `count` of the status that has this feature, or of the one that this move gave its own user",
    "successes": "a second count of the same status, for saves that are made until three agree",
    "failures": "a third",
}
FIGURES = (*CHARACTER_FIGURES, *(f"{role}-{name}" for role in ROLES for name in CHARACTER_FIGURES), *OTHER_FIGURES)

_IN_THE_LOG = ABILITIES | {"spell-mod": "spellcasting"}
_WORD = re.compile(r"(\[[^\]]*\])|(?<!\w)(?!df\b)([a-z]{2,}(?:-[a-z]{2,})*)(?!\w)", re.IGNORECASE)


class Figures(Protocol):
    """Whatever gives a formula its figures."""

    def figure(self, name: str) -> int | Expression: ...

    @property
    def table_level(self) -> int: ...

    @property
    def choice(self) -> str: ...


class _Template(NamedTuple):
    """Dice notation with a placeholder for each of its `figures`."""

    text: str
    figures: tuple[str, ...]


class Formula(NamedTuple):
    by_level: ByLevel[_Template]

    @classmethod
    def read(cls, written: object) -> "Formula":
        return cls(ByLevel.read(written, _template))

    @property
    def has_dice(self) -> bool:
        templates = [template for _, template in self.by_level.rows]
        return any("weapon-die" in each.figures or _has_pools(each.text) for each in templates)

    @property
    def types(self) -> list[str]:
        return [each.type for _, template in self.by_level.rows for each in read_typed(template.text) if each.type]

    @property
    def most_dice(self) -> int:
        typed = (read_typed(template.text) for _, template in self.by_level.rows)
        return max(sum(pool.count for each in row for pool in pools(each.dice)) for row in typed)

    @property
    def is_zero(self) -> bool:
        return all(template.text == "0" for _, template in self.by_level.rows)

    def mentions(self, figure: str) -> bool:
        return any(figure in template.figures for _, template in self.by_level.rows)

    def typed(self, figures: Figures, usual: str = "") -> tuple[Typed, ...]:
        """Its dice by type of damage. Those that name no type have the `usual` one."""
        template = self.by_level.at(figures.table_level)
        return _filled(template, tuple(map(figures.figure, template.figures)), usual, figures.choice)

    def dice(self, figures: Figures) -> Expression:
        return summed(each.dice for each in self.typed(figures))

    def number(self, figures: Figures) -> int:
        """Its value, if it has no dice."""
        return value_of(self.dice(figures))


def _read_number(written: object) -> Formula:
    formula = Formula.read(written)
    if formula.has_dice or formula.types:
        raise ValueError("This takes a number or figures, and no dice or damage type.")
    return formula


Dice = Annotated[Formula, reading(Formula.read)]
Amount = Annotated[Formula, reading(_read_number)]
"""A formula with no dice."""


@lru_cache(maxsize=4096)
def value_of(expression: Expression) -> int:
    """What it comes to with every die at its highest."""
    return evaluate(expression, lambda pool, _: pool.faces[-1]).total


def _template(text: str) -> _Template:
    figures: dict[str, None] = {}

    def placeholder(found: re.Match[str]) -> str:
        if found[1]:
            return found[1]
        name = check_word(found[2].lower(), (*FIGURES, *DAMAGE_TYPES), "a figure or a damage type")
        figures[name] = None
        return f"(1[{FIGURE}{name}])"

    template = _WORD.sub(placeholder, bracketed(text))
    if not read_typed(template):
        raise ValueError("A number or dice is missing.")
    return _Template(template, tuple(figures))


def _has_pools(text: str) -> bool:
    return any(any(pools(each.dice)) for each in read_typed(text))


@lru_cache(maxsize=4096)
def _filled(template: _Template, values: tuple[int | Expression, ...], usual: str, choice: str) -> tuple[Typed, ...]:
    known = dict(zip(template.figures, values, strict=True))
    found = []
    for dice, kind in read_typed(template.text, usual):
        filled = (_fill(term, known) for term, _ in terms(dice))
        worth_saying = (term for term in filled if any(pools(term)) or value_of(term))
        found.append(Typed(summed(worth_saying), choice if kind == CHOSEN else kind))
    return tuple(found)


def _fill(expression: Expression, known: dict[str, int | Expression]) -> Expression:
    match expression:
        case Wrapped(label=label) if label.startswith(FIGURE):
            name = label.removeprefix(FIGURE)
            value = known[name]
            plain = name.partition("-")[2] if name.startswith(ROLES) else name
            return named(value, _IN_THE_LOG.get(plain, plain)) if isinstance(value, int) else value
        case Wrapped(Wrapped(label=label) as inner, brackets=True, negated=False) if label.startswith(FIGURE):
            return _fill(inner, known)
        case Wrapped(inner):
            return replace(expression, inner=_fill(inner, known))
        case Operation("/", left, right) if not any(pools(divisor := _fill(right, known))) and not value_of(divisor):
            return Number(0)
        case Operation(sign, left, right):
            return Operation(sign, _fill(left, known), _fill(right, known))
        case Number() | Pool():
            return expression
