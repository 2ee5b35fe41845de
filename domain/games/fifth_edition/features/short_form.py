"""The translator from short keys to steps. `attack=5 damage=1d8 save=con dc=12 inflicts=poisoned` becomes

    dc: 12
    do:
      - attack: 5
        hit:
          - {damage: 1d8, weapon: yes}
          - {save: con, fail: [{give: poisoned}]}

It works on plain data, which `model` then checks. Moves and statuses are stored in whichever form they were written.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from domain.engine import Figure, Refusal, from_book_value, listed_names
from domain.games.fifth_edition.features.data import as_list
from domain.games.fifth_edition.features.heading import Standing
from domain.games.fifth_edition.features.keys import (
    ALSO_NEEDS,
    EFFECTS,
    MAIN_DICE,
    NEEDS,
    PASSIVE_KEYS,
    SHORT_KEYS,
    STATUS_KEYS,
    FormulaKey,
)
from domain.games.fifth_edition.terms import Values, spelt

Written = dict[str, Any]

_STANDING = Standing.words()
PASSIVE = tuple(dict.fromkeys((*(key.name for key in PASSIVE_KEYS), *_STANDING)))
ON_A_STATUS = (*PASSIVE, *(key.name for key in STATUS_KEYS), "has")
"""All that can be written on a status to say what it does."""

_BLANK = re.compile(r"\$([a-z]+(?:-[a-z]+)*)")
_ENDED_BY: dict[str, Written] = {
    "damage": {"on": "damaged"},
    "harm": {"on": "damaged", "when": "other giver-ally"},
    "attack": {"on": ["hit", "miss"]},
    "cast": {"on": "use", "when": "spell"},
}


class KeyMistake(ValueError):
    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


def idle_keys(written: Mapping[str, Any]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each key that would do nothing, with the keys of which it needs one."""
    for needs in (NEEDS, ALSO_NEEDS):
        for key in written:
            is_given = key in needs and _is_short(key, written) and written[key] != "no"
            if is_given and not any(other in written for other in needs[key]):
                yield key, needs[key]


def expand_feature(written: Written) -> Written:
    """The same feature with no short keys."""
    written = _with_blanks_filled(written)
    keys = _short_keys(written)
    feature = {key: value for key, value in written.items() if key not in keys}
    if "do" in feature and (effect := next((key for key in EFFECTS if key in keys), None)):
        raise KeyMistake(effect, f"This has steps of its own under `do`, so {effect} belongs among them.")
    if lasts := _duration(keys):
        feature["lasts"] = lasts
    if "legendary" in keys:
        feature |= {"takes": "legendary", "cost": {"legendary-actions": keys.number("legendary")}}
    status = {key: feature.pop(key) for key in PASSIVE if "inflicts" in keys and key in feature}
    if any(key in keys for key in EFFECTS):
        feature["do"] = _steps(keys, status, is_spell="level" in feature)
        if "attack" not in keys:
            feature["when"] = [*as_list(feature.get("when", [])), *_reach(keys)]
    if "inflicts" in keys:
        return _answering(keys) | _with(feature, _on_held(keys))
    more = [*_rolled_ac(feature), *_on_held(keys), *_passive(keys)]
    return _with(feature | _standing(keys), more)


def _with_blanks_filled(written: Written) -> Written:
    """`$damage` stands for the feature's own key `damage`, and `$effect` for the steps that its other short keys make.

    A short key that fills a blank does nothing else. So a monster's part can give a shared trait its own figures.
    """
    wanted = set(_BLANK.findall(str(written)))
    figures = {key: str(written[key]) for key in wanted & written.keys()}
    rest = {key: value for key, value in written.items() if not (key in figures and key in SHORT_KEYS)}
    steps: list[Written] = []
    if "effect" in wanted:
        keys = _short_keys(rest)
        rest = {key: value for key, value in rest.items() if key not in keys}
        steps = _steps(keys, {"lasts": _duration(keys)} if _duration(keys) else {}, is_spell=False)

    def filled(value: Any) -> Any:
        if value == "$effect":
            return {"do": steps, "when": _reach(keys)}
        if isinstance(value, dict):
            return {key: filled(each) for key, each in value.items()}
        if isinstance(value, list):
            return [filled(each) for each in value]
        return _BLANK.sub(lambda blank: figures.get(blank[1], blank[0]), value) if isinstance(value, str) else value

    return dict(filled(rest)) if wanted else written


def _short_keys(written: Written) -> Values:
    for key, needed in idle_keys(written):
        raise KeyMistake(key, f"{key} does nothing without {listed_names(needed[:4], 'or')}.")
    return Values({key: _read(key, written[key]) for key in written if _is_short(key, written)})


def expand_status(values: Mapping[str, Figure], days: int | None = None) -> Written:
    """What a status does, as a feature of its bearer's. Its other values say where it came from."""
    keys = Values(values)
    feature = {key: from_book_value(str(values[key])) for key in (*PASSIVE, "has") if key in values}
    own: list[Written] = [_ENDED_BY[word] | {"do": "end"} for word in keys.words("ends") if word in _ENDED_BY]
    if "ac-bonus" in keys and _is_used_up(keys):
        own.append({"on": "attacked", "do": {"raise-ac": feature.pop("ac-bonus")}})
    if "quarry" in keys:
        own.append({"on": "was-hit", "when": ["other giver", "weapon"], "do": {"damage": keys.text("quarry")}})
    if "late-bite" in keys:
        own.append({"on": "turn-end", "do": {"damage": keys.text("late-bite")}})
    if "save" in keys:
        worse = [{"give": keys.text("worsens"), "lasts": f"{days} days" if days else "ever", "outlasts": "yes"}]
        fail = ["end", *worse] if "worsens" in keys else []
        own.append({"on": "turn-end", "do": {"save": keys.text("save"), "success": "end", "fail": fail}})
    return _with(feature, own)


def _is_short(key: str, written: Mapping[str, Any]) -> bool:
    """Some keys are fields of a feature as they stand, and `once` is either, by its value."""
    if key == "once":
        return written[key] not in ("turn", "action")
    return key in SHORT_KEYS and key not in _STANDING


def _read(name: str, value: Any) -> Any:
    key = SHORT_KEYS[name]
    if name == "then" or (isinstance(key, FormulaKey) and isinstance(value, dict)):
        return value
    try:
        return key.read(",".join(map(str, value)) if isinstance(value, list) else str(value))
    except Refusal as refusal:
        raise KeyMistake(name, refusal.message) from None


def _with(feature: Written, more: list[Written]) -> Written:
    return feature | {"has": [*as_list(feature.get("has", [])), *more]} if more else feature


def _taken(keys: Values, *names: str) -> Written:
    return {name: keys.values[name] for name in names if name in keys}


def _is_used_up(keys: Values) -> bool:
    return "used" in keys.words("ends")


def _duration(keys: Values) -> str:
    if "until" in keys and keys.text("until") != "used":
        return keys.text("until")
    return next((f"{keys.number(unit)} {unit}" for unit in ("days", "rounds") if unit in keys), "")


def _reach(keys: Values) -> list[str]:
    tests = [f"not target {kind}" for kind in keys.words("spares")]
    if kinds := keys.words("only"):
        tests.append(" or ".join(f"target {kind}" for kind in kinds))
    if "up-to" in keys:
        tests.append(f"target up-to {keys.text('up-to')}")
    if "threshold" in keys:
        tests.append(f"target-hits <= {keys.number('threshold')}")
    return tests


def _steps(keys: Values, status: Written, is_spell: bool) -> list[Written]:
    damage, riders = _damage(keys), [*_dice_step(keys, "save-damage"), *_effects(keys, status, is_spell)]
    leech = [{"heal": "dealt / 2", "to": "self"}] if keys.text("leeches") == "half" else []
    if "attack" in keys:
        riders = _saved_against(keys, riders)
        if riders and (reach := _reach(keys)):
            riders = [{"do": riders, "when": reach}]
        hit = [*damage, *riders, *leech, *_subduing(keys)]
        steps = [_taken(keys, "attack", "ranged", "critical-dice") | {"hit": hit}]
    else:
        steps = _saved_against(keys, [*damage, *riders, *leech, *_subduing(keys)])
    if "shots" in keys:
        grows = {"grows": "yes"} if keys.text("grows") == "shots" else {}
        steps = [_taken(keys, "shots", "upcast", "upcast-every") | grows | {"do": steps}]
    return [each | {"do": steps} for each in _dice_step(keys, "overcomes")] or steps


def _saved_against(keys: Values, steps: list[Written]) -> list[Written]:
    once = {"once": "yes"} if keys.text("once") in ("yes", "save") else {}
    return [_taken(keys, "save", "half") | once | {"fail": steps}] if "save" in keys else steps


def _dice_step(keys: Values, key: str, dice: str = "") -> list[Written]:
    """The step for one of `MAIN_DICE`, if the move has it. `dice` is another key whose dice it then rolls."""
    if (dice or key) not in keys:
        return []
    word = "damage" if key == "save-damage" else key
    step: Written = {word: keys.values[dice or key]}
    if key == next((each for each in MAIN_DICE if each in keys), key):
        if keys.is_yes("adds-mod"):
            step[word] = f"{step[word]} + spell-mod"
        if "shots" not in keys:
            step |= _taken(keys, "upcast", "upcast-every")
    if word == "damage":
        step |= {"die": key} | ({"grows": "yes"} if keys.text("grows") == "dice" else {})
        if key == "save-damage" or "save-damage" not in keys:
            step |= _taken(keys, "subdues")
    return [step]


def _damage(keys: Values) -> list[Written]:
    steps = [step | {"weapon": "yes"} for step in _dice_step(keys, "damage")]
    for key, test in (("two-handed-damage", "both-hands"), ("bloodied-damage", "self bloodied")):
        for step in _dice_step(keys, "damage", key):
            steps = [step | {"weapon": "yes", "when": test, "else": steps}]
    return steps


def _subduing(keys: Values) -> list[Written]:
    step = {"give": "poisoned", "with": "paralyzed", "lasts": "1 hour", "when": "subdued"}
    return [step] if keys.is_yes("subdues") else []


def _effects(keys: Values, status: Written, is_spell: bool) -> list[Written]:
    steps: list[Written] = []
    if "drains" in keys:
        steps.append({"drain": keys.text("drains"), "heals": keys.text("leeches") == "drained"})
    steps += [*_dice_step(keys, "heal"), *_dice_step(keys, "temp")]
    for key, word in (("cures", "end"), ("pushes", "push"), ("pulls", "pull")):
        if key in keys:
            steps.append({word: keys.text(key)})
    return steps + _giving(keys, status, is_spell) + as_list(keys.values.get("then", []))


def _giving(keys: Values, status: Written, is_spell: bool) -> list[Written]:
    if not keys.words("inflicts"):
        return []
    first, *others = map(spelt, keys.words("inflicts"))
    if first == "dead":
        return [{"become": "dead"}]
    step = {"give": first, "with": others} | status | _taken(keys, *ON_A_STATUS, "repeat", "bite")
    if keys.text("until") == "used":
        step["ends"] = [*keys.words("ends"), "used"]
    if first == "prone" and not is_spell and _duration(keys):
        step["lasts"] = _duration(keys)
    if "grapples" in keys:
        step["when"] = f"holding < {keys.number('grapples')}"
    if "worse" not in keys:
        return [step]
    worse = {"give": keys.text("worse"), "during": first, "when": f"margin <= -{keys.number('margin')}"}
    return [step, worse | ({"ends": "damage"} if keys.text("worse") == "unconscious" else {})]


def _answering(keys: Values) -> Written:
    """A status that lasts for one roll, or until its bearer's next turn, can be given in answer to a d20."""
    if keys.text("until") not in ("used", "start") or any(key in keys for key in ("attack", "save", "damage")):
        return {}
    moments = [roll for roll in ("attack", "save", "check") if f"{roll}-bonus" in keys or "advantage" in keys]
    takes = "free" if moments else "reaction"
    return {"on": moments or ["attacked"], "optional": "yes", "takes": takes, "to": "self"}


def _on_held(keys: Values) -> list[Written]:
    step = {"advantage": "advantage", "hit": "succeed"}.get(keys.text("on-held"))
    return [{"on": "attack", "when": ["this-move", "target held"], "do": step}] if step else []


def _rolled_ac(feature: Written) -> list[Written]:
    """Takes out of the feature a bonus to AC that has dice, since those are rolled for each attack."""
    is_rolled = isinstance(bonus := feature.get("ac-bonus"), str) and re.search(r"\b\d*d\d", bonus)
    return [{"on": "attacked", "do": {"raise-ac": feature.pop("ac-bonus")}}] if is_rolled else []


def _standing(keys: Values) -> Written:
    feature: Written = {"cannot": "heal"} if keys.text("heals") == "no" else {}
    return feature | ({"ac": f"{keys.number('base-ac')} + dex"} if "base-ac" in keys else {})


def _passive(keys: Values) -> Iterator[Written]:
    for roll in ("attack", "save", "check"):
        if f"{roll}-bonus" in keys:
            yield {"on": roll, "do": {"bonus": keys.values[f"{roll}-bonus"]}}
    if "damage-bonus" in keys:
        when = ["weapon"] if keys.is_yes("weapons-only") else []
        yield {"on": "hit", "when": when, "do": {"damage": keys.values["damage-bonus"]}}
    for side in ("advantage", "disadvantage"):
        for roll in keys.words(side):
            *which, moment = roll.split("-")
            yield {"on": moment, "when": which, "do": side}
    if "blocks" in keys:
        yield {"on": "taking-damage", "when": f"move {keys.text('blocks')}", "do": "cancel"}
