"""An action's prose as the figures of a move.

Clauses are read in order, for as long as each is a regular one. Whatever is left is named in `unplayed`, and gives no
figure, so that a condition which was not understood is never taken for one that always holds.
"""

import re
from collections.abc import Iterator, Sequence

from adapters.importing.stat_blocks.clauses import BETWEEN, CLAUSES, DEEDS, REACH, RUN_UP, SAVE
from adapters.importing.stat_blocks.prose import CONDITION, NUMBERS, SIZE, plain
from adapters.importing.stat_blocks.stat_block import Feature
from domain.engine.books import Entry

Values = dict[str, str]

_ATTACK = (
    r"(?P<range>melee or ranged|melee|ranged) (?P<means>weapon|spell) attack: (?P<bonus>[+-]\d\d?) to hit"
    r"(?: \((?P<shillelagh>[+-]\d\d?) to hit with shillelagh\))?.{0,200}?hit: "
)
_VARIANTS = ("two hands", "shillelagh", "enlarged", "at range", "small form", "charging", "other type", "grapple")
_CHARGE = rf"if (?:the )?target is (?:a )?({SIZE}) or smaller(?: creature)? and {RUN_UP},"
_ONCE_A_ROUND = r"(?:failure or success: )?the [a-z ]{1,30} can't take this action again until the start [^.]{1,30}\."
_HALF = r"(?:(?!saving throw).)*?(?:on a success(?:ful save)?, [a-z ]{1,30} takes (?:only )?half|success: half)"
"""What a successful save does holds whatever else a failed one does, so it is read even after an irregular clause."""
_ROUNDS = {"round": 1, "minute": 10, "hour": 600}
_TOPICS = {
    "swallow": "swallowing",
    "engulf": "engulfing",
    "disease": "the disease",
    "curse": "the curse",
    "attach": "attaching",
    "armor": "the harm to armour",
    " rises ": "what rises from the slain",
    "wound": "the wound",
    "breathe|suffocat": "suffocation",
    "speed is halved": "slowing",
    "score is reduced": "the loss of a score",
    "restoration": "how long it lasts",
    "for (?:the next )?24 hours": "immunity afterwards",
    "start of|end of each": "what it does each turn",
    "pull|push|flung|thrown": "the movement",
}
"""How what is left over is named, by a word in it."""


def moves(action: Feature) -> Iterator[Entry]:
    """A move for the action, and one for each variant or choice of it. One that was not understood has no figures."""
    name, limits = named(action.name)[0], limits_of(action)
    _, *choices = re.split(r"\n\W*([A-Z][A-Za-z ]{1,40})\.\W", action.text)
    if choices and "one of the following" in action.text and not re.match(_ATTACK, plain(action.text)):
        for title, text in zip(choices[::2], choices[1::2], strict=True):
            yield Entry(name=title, values=_figures(plain(text)) | limits | ({"counter": name} if limits else {}))
        return
    text, *charge = re.split(_CHARGE, without_limit(action.text), maxsplit=1)
    values = _figures(text)
    variants = {variant: values.pop(variant) for variant in _VARIANTS if variant in values}
    shillelagh = values.pop("shillelagh-attack", None)
    both_hands = _varied(values, "", variants["two hands"])[1]["damage"] if "two hands" in variants else ""
    yield Entry(name=name, values=values | ({"two-handed-damage": both_hands} if both_hands else {}) | limits)
    if charge:
        when = {"on": "hit", "when": f"move {name}", "optional": "yes", "up-to": charge[0]}
        yield Entry(name=f"{name} Charge", values=read_clauses(charge[1], when))
    for variant, figure in variants.items():
        title, changed = _varied(values, variant, figure)
        changed |= {"attack": shillelagh, "magical": "yes"} if shillelagh and variant == "shillelagh" else {}
        yield Entry(name=f"{name} ({title})", values=changed | limits | ({"counter": name} if limits else {}))


def named(title: str) -> tuple[str, Values]:
    """A feature's bare name, and the limit on its use that stands in brackets after it."""
    name, said = " ".join(title.partition("(")[0].replace(":", " ").split()).rstrip("."), plain(title)
    if found := re.search(r"recharge ([2-6])", said):
        return name, {"recharge": found[1]}
    if found := re.search(r"([1-9]\d?)/day", said):
        return name, {"uses": found[1], "per": "long"}
    if re.search("recharges? after a", said):
        return name, {"uses": "1", "per": "short" if "short" in said else "long"}
    return name, {}


def limits_of(action: Feature) -> Values:
    """Those after its name, or the one that lets a legendary action be taken only once in a round."""
    return named(action.name)[1] or ({"recharge": "1"} if re.search(_ONCE_A_ROUND, plain(action.text)) else {})


def without_limit(prose: str) -> str:
    return re.sub(_ONCE_A_ROUND, "", plain(prose))


def _varied(values: Values, variant: str, figure: str) -> tuple[str, Values]:
    if variant == "grapple":
        return variant, {"attack": values.get("attack", "0"), "inflicts": "grappled", "escape": figure}
    damage = values.get("damage", "")
    if variant == "other type":
        return figure, values | {"damage": f"{damage.rpartition('[')[0]}[{figure}]"}
    ranged = {"ranged": "yes"} if variant == "at range" else {}
    return variant, values | ranged | {"damage": figure + damage.partition("]")[2]}


def _figures(text: str) -> Values:
    values = Values()
    if attack := re.match(_ATTACK, text):
        values["attack"] = str(int(attack["bonus"]))
        values |= {"ranged": "yes"} if attack["range"] == "ranged" else {}
        values |= {"properties": "thrown"} if attack["range"] == "melee or ranged" else {}
        values |= {"magical": "yes"} if attack["means"] == "spell" else {}
        values |= {"shillelagh-attack": str(int(attack["shillelagh"]))} if attack["shillelagh"] else {}
        read_reach(attack[0], values)
        text = text[attack.end() :]
    elif save := re.search(SAVE, text):
        # Before the save comes whom it reaches. An effect there would be missed.
        if re.search(rf"damage|prone|is (?:{CONDITION})", read_reach(text[: save.start()], values)):
            return {}
        text = text[save.start() :]
    elif (rest := _after_a_clause(text, DEEDS, values)) is not None:
        text = rest
    else:
        return {}
    return read_clauses(text, values)


def read_reach(text: str, values: Values) -> str:
    """Reads whom an action can touch into the values, and gives the rest of the text."""
    for pattern, figures in REACH:
        if found := re.search(pattern, text):
            values |= {key: template.format(**found.groupdict()) for key, template in figures.items()}
            text = text[: found.start()] + text[found.end() :]
    return text


def read_clauses(text: str, values: Values) -> Values:
    """The values with those of each regular clause, and with names for whatever follows the last of them."""
    while (rest := _after_a_clause(text, CLAUSES, values)) is not None:
        text = rest
    if not re.fullmatch(BETWEEN, text):
        values["unplayed"] = _topics(text)
        for clock in () if "inflicts" in values else ("until", "rounds", "days"):
            values.pop(clock, None)
        if "attack" in values and "damage" not in values and re.match(r"\(?\d", text):
            values["unplayed"] = "its damage"
        if "save" in values and ("save-damage" if "attack" in values else "damage") in values and re.match(_HALF, text):
            values["half"] = "yes"
    return values


def _topics(text: str) -> str:
    """Names what each sentence is about. One that is about nothing known goes with the one before it."""
    sentences = text.strip(" ,.").split(". ")
    found = [next((topic for word, topic in _TOPICS.items() if re.search(word, each)), "") for each in sentences]
    return ",".join(dict.fromkeys(filter(None, [found[0] or "part of its effect", *found])))


def _after_a_clause(text: str, clauses: Sequence[tuple[str, Values]], values: Values) -> str | None:
    """Reads the text's first clause into the values, if it is one of these, and gives what follows."""
    between = re.match(BETWEEN, text)
    text = text[between.end() if between else 0 :]
    for pattern, figures in clauses:
        if found := re.match(pattern, text):
            if not _fits(figures, values):
                return None
            for key, template in figures.items():
                _put(values, key, template.format(**found.groupdict()))
            return text[found.end() :]
    return None


def _fits(figures: Values, values: Values) -> bool:
    """Whether a move that has these values already would mean by the figures what the clause does."""
    if "save" in figures:
        return not values.keys() & {"save", "inflicts"}
    if figures.keys() & {"bite", "late-bite"}:
        return "inflicts" in (values | figures)
    if figures.keys() & {"up-to", "only", "spares", "threshold"}:
        return "save" not in values
    return not ("drains" in figures and "half" in values)


def _put(values: Values, key: str, value: str) -> None:
    if key == "damage" and {"attack", "save"} <= values.keys():
        key = "save-damage"
    if key == "damage" and "bloodied-damage" in values:
        values["bloodied-damage"] += f"+{value}"
    if key in ("cannot", "disadvantage", "ac-bonus"):
        values.setdefault("inflicts", "hindered")
    if key in ("damage", "save-damage", "inflicts") and key in values:
        value = f"{values[key]}{',' if key == 'inflicts' else '+'}{value}"
    elif key in ("holds", "grapples"):
        value = str(NUMBERS[value])
    elif key == "at most":
        key, value = "margin", str(max(int(values.get("dc", 0)) - int(value), 1))
    elif key == "lasts":
        count, unit = int(value.split()[0]), value.split()[1]
        days = count if unit == "day" else count // 24 * (unit == "hour")
        key, value = ("days", str(days)) if days else ("rounds", str(count * _ROUNDS.get(unit, 0)))
    values[key] = value
