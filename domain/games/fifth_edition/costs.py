"""What a move spends: a slot, a use, or a charge that a d6 brings back."""

from domain.engine import Aim, Character, Item, Pool, Scene, counters, name_key, phrase
from domain.games.fifth_edition.moves import Move
from domain.games.fifth_edition.terms import Written


def _counter_of(name: str, figures: Written) -> str | None:
    return figures.text("counter") or name if "uses" in figures or "recharge" in figures else None


def stock(scene: Scene, who: str, name: str, figures: Written) -> None:
    """Makes a move's counter, unless it is there. A rest of either kind brings a recharge back."""
    counter = _counter_of(name, figures)
    if counter and not scene.character(who).counter(counter):
        per = figures.text("per") or ("short" if "recharge" in figures else None)
        counters.make(scene, who, counter, figures.number("uses") or 1, per)


def can_pay(character: Character, move: Move) -> bool:
    """For choosing a move. `pay` has the last word."""
    own = character.counter(name) if (name := _counter_of(move.name, move)) else None
    if own and not own.left:
        return False
    if not move.level or move.text("slot") == "no":
        return True
    slots = character.counter(f"slot{move.level}")
    return bool(slots and slots.left)


def pay(scene: Scene, move: Move) -> None:
    who, slot = move.user.id, f"slot{move.level}"
    if counter := _counter_of(move.name, move):
        stock(scene, who, move.name, move)
        counters.spend(scene, who, counter)
    if not move.level or move.text("slot") == "no":
        return
    if move.user.counter(slot):
        counters.spend(scene, who, slot)
    else:
        obstacle = phrase("{who} has no slots of level {level}", who=move.user, level=move.level)
        scene.refuse_unless_forced(
            "counter-empty", obstacle, "cannot cast it", None, "`set NAME slots=4,3,2` gives some"
        )


def recharging(character: Character) -> dict[str, Item]:
    """The moves that recharge, by the names of their counters."""
    found = (item for item in character.items if "recharge" in item.values)
    return {_counter_of(item.name, Written(item.values)) or item.name: item for item in found}


def recharge_die(scene: Scene, who: str, counter: str) -> str:
    """People call it `recharge:Fire Breath`, and add the owner's name if theirs is not the turn that opens."""
    owner = "" if scene.fight.turn == who else f":{scene.name(who)}"
    return scene.die(f"recharge-{name_key(counter)}", who, f"recharge:{counter}{owner}")


def recharge(scene: Scene, who: str) -> None:
    character = scene.character(who)
    for name, item in recharging(character).items():
        if (counter := character.counter(name)) and counter.spent:
            least = item.number("recharge")
            rolled = scene.dice.roll(recharge_die(scene, who, name), Pool(1, 6), who)
            if scene.record(rolled, aim=Aim(f"needing {least}", least), purpose=f"{name} recharge") >= least:
                counters.regain(scene, who, name)
