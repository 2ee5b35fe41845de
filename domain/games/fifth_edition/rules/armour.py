"""Armour class. The sheet has what armour and features give, and statuses are added for each attack."""

from domain.engine import Part, Scene, parts, total
from domain.games.fifth_edition.features.held import held
from domain.games.fifth_edition.features.testing import in_force
from domain.games.fifth_edition.terms import modifier


def armour_class(scene: Scene, who: str, bonuses: tuple[Part, ...] = ()) -> tuple[Part, ...]:
    """The parts of a character's AC against one attack, to which features have added these `bonuses`."""
    character = scene.anyone(who)
    armour = parts(("armour", character.stat("ac")))
    if not any(source.status for source in held(scene.game, character).standing):
        return (*armour, *bonuses)
    worn = 0 if _is_fixed(scene, who) else total(_amounts(scene, who, "ac_bonus", of_statuses=False))
    bases = [base.but(value=base.value + worn) for base in _bases(scene, who, of_statuses=True)]
    base = max([*armour, *bases], key=lambda part: part.value, default=Part(name="armour", value=0))
    whole = (base, *_amounts(scene, who, "ac_bonus", of_statuses=True), *bonuses)
    return max([whole, *((floor,) for floor in _amounts(scene, who, "least_ac", of_statuses=True))], key=total)


def worked_out_ac(scene: Scene, who: str) -> int | None:
    """The AC that a character's class, armour and features give, if it is not given and they give one."""
    if _is_fixed(scene, who):
        return None
    character = scene.character(who)
    bases = [base.value for base in _bases(scene, who, of_statuses=False)]
    bonuses = _amounts(scene, who, "ac_bonus", of_statuses=False)
    floors = _amounts(scene, who, "least_ac", of_statuses=False)
    if not (bases or bonuses or floors or "class" in character.sheet.given):
        return None
    base = max(bases, default=10 + modifier(character.stat("dex")))
    return max([base + total(bonuses), *(floor.value for floor in floors)])


def _is_fixed(scene: Scene, who: str) -> bool:
    character = scene.character(who)
    return "ac" in character.sheet.given or any(item.kind == "form" for item in character.items)


def _bases(scene: Scene, who: str, of_statuses: bool) -> list[Part]:
    found = []
    dexterity = modifier(scene.character(who).stat("dex"))
    for source, context in in_force(scene, who, "ac"):
        if (formula := source.feature.ac) and bool(source.status) == of_statuses:
            most = source.feature.most_dex
            too_much = max(dexterity - most, 0) if most is not None and formula.mentions("dex") else 0
            found.append(Part(name=source.label, value=formula.number(context) - too_much + source.feature.bonus))
    return found


def _amounts(scene: Scene, who: str, field: str, of_statuses: bool) -> list[Part]:
    """One for each name, the most potent. Of several shields only one counts."""
    strongest: dict[str, Part] = {}
    for source, context in in_force(scene, who, field):
        if bool(source.status) == of_statuses:
            magic = source.feature.bonus if "shield" in source.feature.properties else 0
            part = Part(name=source.label, value=getattr(source.feature, field).number(context) + magic)
            name = "shield" if "shield" in source.feature.properties else source.label.casefold()
            strongest[name] = max(strongest.get(name, part), part, key=lambda each: abs(each.value))
    return [part for part in strongest.values() if part.value]
