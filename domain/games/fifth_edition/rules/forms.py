"""Taking another creature's form. Its sheet and its moves are items, which go when the status that holds them does."""

from domain.engine import Entry, Figure, Item, Scene, Status, health, kit, parse, phrase, read_values, sheets, statuses
from domain.games.fifth_edition.features.held import IN_FORM
from domain.games.fifth_edition.features.item_keys import read_item
from domain.games.fifth_edition.features.model import feature_of
from domain.games.fifth_edition.rules import sheet, upkeep
from domain.games.fifth_edition.typed_dice import mean


def sheet_of(monster: Entry) -> dict[str, str]:
    """Those of a monster's values that are keys of a sheet."""
    keys = {key.name for key in sheet.SHEET_KEYS}
    return {key: value for key, value in monster.values.items() if key in keys}


def item_of(entry: Entry, item_id: str, since: int) -> Item:
    """A monster's move or trait, or a class, as an item."""
    kind = entry.values.get("type", "feature" if "on" in entry.values else "move")
    return Item(id=item_id, name=entry.name, kind=kind, values=read_item(entry.values), since=since)


def attacks_of(monster: Entry) -> list[Entry]:
    """Its moves that `attack` can use on its own turn."""
    features = (
        (part, feature_of(part.name, read_item(part.values))) for part in monster.parts if "attack" in str(part.values)
    )
    return [part for part, each in features if each.makes_attack and not (each.on or each.takes == "legendary")]


def form_values(scene: Scene, who: str, hits: str) -> dict[str, Figure]:
    """What the status of a form must keep, to give its bearer back as they were."""
    character = scene.character(who)
    return {
        "form": f"i{scene.action}:{who}:form",
        **({"true-lost": character.lost} if hits == "form" else {"hits": hits}),
        "true-weapon": character.sheet.usual.weapon or "",
    }


def take_form(scene: Scene, who: str, monster: Entry, keeps: tuple[str, ...], hits: str) -> None:
    form = str(form_values(scene, who, hits)["form"])
    values = read_values(sheet_of(monster), sheet.SHEET_KEYS, phrase("A sheet has no"))
    if isinstance(hp := values.get("hp"), str):
        values["hp"] = max(int(mean(parse(hp))), 1)
    if hits == "temporary":
        health.give_temp(scene, who, int(values["hp"]))
    if hits != "form":
        del values["hp"]
    about = {"keeps": ",".join(keeps), "skills": monster.values.get("skills", "")}
    kit.receive(
        scene,
        who,
        Item(id=form, name=monster.name, kind="form", values=values | about, since=scene.action),
    )
    own = scene.character(who)
    parts = (part.but(name=part.name + IN_FORM) if own.item_named(part.name) else part for part in monster.parts)
    items = (item_of(part, f"{form}:{number}", scene.action) for number, part in enumerate(parts))
    names = [kit.receive(scene, who, item, quiet=True) for item in items]
    attacks = (names[monster.parts.index(part)] for part in attacks_of(monster))
    _become(scene, who, next(attacks, None), lost=0 if hits == "form" else scene.character(who).lost)


def leave_form(scene: Scene, who: str, status: Status) -> None:
    for item in scene.character(who).items:
        if item.id.startswith(str(status.values["form"])):
            kit.discard(scene, who, item)
    if status.values.get("hits") == "temporary":
        health.lose_temp(scene, who)
    lost = int(status.values.get("true-lost", scene.character(who).lost)) + scene.notes.pop("carried over", 0)
    _become(scene, who, str(status.values["true-weapon"]) or None, lost)


def _become(scene: Scene, who: str, weapon: str | None, lost: int) -> None:
    written = sheet.worked_out(scene, scene.character(who))
    sheets.write(scene, who, written.but(usual=written.usual.but(weapon=weapon)), lost, told=("hp", "ac"))
    upkeep.keep_counters(scene, who)


def break_form(scene: Scene, who: str, excess: int) -> int | None:
    """At 0 hit points a form ends, and what is left of the blow comes off the character's own.

    It gives what is left of the blow past 0, or None if the character has hit points after all.
    """
    form = next((status for status in scene.character(who).statuses if "true-lost" in status.values), None)
    if form is None:
        return excess
    scene.notes["carried over"] = excess
    statuses.lift(scene, who, form.same_cause)
    character = scene.character(who)
    return None if character.hits else int(form.values["true-lost"]) + excess - character.sheet.vitality.hits
