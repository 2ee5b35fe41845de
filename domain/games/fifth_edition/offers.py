"""A creature's moves and prepared spells, as buttons."""

from collections.abc import Iterator

from domain.engine import Books, Character, Expression, Number, Offer, Operation, Wrapped, name_key, total
from domain.games.fifth_edition import costs
from domain.games.fifth_edition.attack import UNARMED
from domain.games.fifth_edition.books import SPELLS
from domain.games.fifth_edition.moves import Move, read_move
from domain.games.fifth_edition.sheet import figures_of
from domain.games.fifth_edition.state import Own

_HEALS_SEVERAL = ("Aid", "Mass Cure Wounds", "Mass Heal", "Mass Healing Word", "Prayer of Healing")
_EFFECTS = ("attack", "damage", "save", "heal", "temp", "inflicts", "overcomes", "threshold", "cures")


def offers(character: Character, books: Books) -> Iterator[Offer]:
    """The usual weapon comes first, and spells by their level."""
    known = {item.name: item.values for item in character.ready("move") if item.values}
    prepared = set(map(name_key, figures_of(character).words("spells"))).difference(map(name_key, known))
    if prepared:
        known |= {name: read_move(spell.values) for name, spell in books(SPELLS).items() if name_key(name) in prepared}
    moves = [Move(values, name, character, int(values.get("level", 0))) for name, values in known.items()]
    usual = name_key(character.sheet.usual.weapon or "")
    for move in sorted(moves, key=lambda move: (name_key(move.name) != usual, move.is_spell, move.level)):
        yield _attack(move) if "attack" in move and not (move.is_spell or move.shots) else _cast(move)
    unarmed = _attack(Move(UNARMED.values, UNARMED.name, character))
    yield unarmed.but(options={"weapon": "none"}, minor=bool(moves))


def _attack(move: Move) -> Offer:
    times = [name_key(name) for name in figures_of(move.user).words("multiattack")].count(name_key(move.name))
    return Offer(
        title=move.name,
        verb="attack",
        options={"weapon": move.name},
        detail=" · ".join([*_figures(move), *[f"{times} a turn"] * (times > 1)]),
        asks=("adv", "dis", "mod", "extra", *["two_handed"] * ("two-handed-damage" in move)),
        spent=not costs.can_pay(move.user, move),
    )


def _cast(move: Move) -> Offer:
    held = Own.of(move.user).spell
    again = bool(held and held.name == move.name and move.says("again"))
    slots = range(move.level, 10) if move.level and move.text("slot") != "no" and not again else range(0)
    paid = (Move(move.values, move.name, move.user, level) for level in slots or [move.level])
    cheapest = next((each for each in paid if costs.can_pay(move.user, each)), None)
    cost = "again" if again else f"level {(cheapest or move).level}" if slots else ""
    is_played = any(key in move for key in _EFFECTS)
    is_single = "attack" in move or (move.is_spell and not move.level) or "heal" in move
    is_single = is_single and not move.shots and move.name not in _HEALS_SEVERAL
    is_in_force = move.says("self") and bool(move.user.status(move.text("inflicts") or ""))
    can_answer = move.text("until") in ("start", "used") and not is_in_force
    options: dict[str, str | bool] = {"again": True} if again else {}
    if cheapest and cheapest.level > move.level:
        options["level"] = str(cheapest.level)
    return Offer(
        title=move.name,
        verb="cast",
        options={"move": move.name} | options,
        detail=" · ".join(filter(None, [cost, *_figures(cheapest or move)])),
        targets="none" if move.says("self") or not is_played else "one" if is_single else "many",
        asks=(*["level"] * bool(slots), *("adv", "dis") * ("attack" in move or "save" in move)),
        spent=not (cheapest or again),
        minor=not is_played,
        answers=None if not can_answer else "hit" if "ac-bonus" in move else "miss" if "attack-bonus" in move else None,
    )


def _figures(move: Move) -> Iterator[str]:
    if "attack" in move:
        yield f"{total(move.to_hit()):+}"
    elif "save" in move:
        yield f"{move.text('save').capitalize()} {move.dc}"
    for key, word in (("damage", ""), ("heal", "heals ")):
        if dice := "+".join(_written(each.dice) for each in move.dice(key)):
            yield word + f"{move.shots} of " * bool(move.shots) + dice


def _written(dice: Expression) -> str:
    """Without the labels of its terms."""
    match dice:
        case Operation(sign, left, right):
            return f"{_written(left)}{sign}{_written(right)}".replace("+-", "-")
        case Wrapped(inner, brackets, negated):
            return "-" * negated + (f"({_written(inner)})" if brackets else _written(inner))
        case Number(value):
            return str(value)
    return str(dice)
