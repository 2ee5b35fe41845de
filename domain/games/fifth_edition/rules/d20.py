"""The d20 test behind every attack, save and check, with the moments at which features can change it."""

from collections.abc import Mapping

from domain.engine import (
    Aim,
    Bands,
    Character,
    CheckResolved,
    Expression,
    JointJudge,
    Part,
    Pool,
    Scene,
    parts,
    total,
    working,
)
from domain.games.fifth_edition.features.context import D20, NO_OPTIONS, Occasion, Options
from domain.games.fifth_edition.features.firing import fire, is_listened_to, use_up
from domain.games.fifth_edition.features.held import held
from domain.games.fifth_edition.rules.armour import armour_class
from domain.games.fifth_edition.terms import ABILITIES, SKILLS, Values, is_revised, modifier, proficiency, slug

ONE_D20 = Pool(1, 20)
_DICE = {0: ONE_D20, 1: Pool(2, 20, keep=("kh", 1)), -1: Pool(2, 20, keep=("kl", 1))}
"""Any advantage with any disadvantage is one plain d20."""


def called(roll: D20, options: Options) -> D20:
    """The roll with the command's `--adv`, `--dis` and `--mod`."""
    if options.advantage:
        roll.advantages += ("called",)
    if options.disadvantage:
        roll.disadvantages += ("called",)
    roll.modifiers += parts(("modifier", options.mod))
    return roll


def make_test(
    scene: Scene,
    kind: str,
    roll: D20,
    occasion: Occasion,
    other: str | None = None,
    *,
    cover: int = 0,
    exact: bool = False,
) -> None:
    """Rolls an `attack`, a `save` or a `check`, unless a feature settles it first. An attack is on `other`.

    Unless the total must be `exact`, odds need try only one total on each side of the goal.
    """
    occasion.roll = roll
    occasion.tags.add(kind)
    target = other if kind == "attack" else None
    fire(scene, kind, roll.who, occasion, other)
    if target:
        fire(scene, "attacked", target, occasion, roll.who)
    elif kind == "save" and other and scene.anyone(other).present:
        fire(scene, "save-against", other, occasion, roll.who)
    if not (roll.forced or occasion.cancelled):
        if target:
            _aim_at(scene, roll, target, cover)
        is_watched = is_listened_to(scene, "rolled", roll.who) or bool(
            target and is_listened_to(scene, "rolled-at", target)
        )
        _roll(scene, roll, is_watched, exact)
        if is_watched:
            fire(scene, "rolled", roll.who, occasion, other)
        if is_watched and target:
            fire(scene, "rolled-at", target, occasion, roll.who)
            _aim_at(scene, roll, target, cover)
        _record(scene, roll)
    use_up(scene)


def _aim_at(scene: Scene, roll: D20, target: str, cover: int) -> None:
    armour = (*armour_class(scene, target, roll.ac_bonuses), *parts(("cover", cover)))
    roll.goal = total(armour)
    roll.aim = Aim(f"against AC {roll.goal}" + (f" ({working(armour)})" if len(armour) > 1 else ""), roll.goal, target)


def _roll(scene: Scene, roll: D20, is_watched: bool, exact: bool) -> None:
    goal = None if exact or is_watched else roll.goal
    if is_watched:
        roll.rolled, faces = scene.dice.roll_one_by_one(roll.die, _DICE[roll.edge], roll.who)
        roll.faces = tuple(face for _, face in faces)
    else:
        faces_that_matter, bands = (2, roll.crit) if roll.crit else (), None
        if goal is not None and roll.bonuses:
            rolls = [(roll.die, _DICE[roll.edge]), *((die, dice) for die, _, dice in roll.bonuses)]
            needed = Bands((goal - total(roll.modifiers),))
            scene.dice.foresee(rolls, JointJudge(("total",) * len(rolls), Bands(faces_that_matter), needed))
        elif goal is not None:
            bands = Bands((goal - total(roll.modifiers), *faces_that_matter))
        roll.rolled = scene.dice.roll(roll.die, _DICE[roll.edge], roll.who, bands)
    roll.natural = roll.rolled.total
    for bonus in roll.bonuses:
        roll.modifiers += roll_bonus(scene, *bonus, roll.who)


def roll_bonus(scene: Scene, die: str, name: str, dice: Expression, roller: str) -> tuple[Part, ...]:
    return parts((name, scene.record(scene.dice.roll(die, dice, roller), purpose=name)))


def reroll(scene: Scene, roll: D20, die: str, name: str, lowest_only: bool, advantage: bool) -> None:
    """The first faces stay on the record as they fell, and the new ones are a die of the feature's own."""
    _record(scene, roll)
    if advantage:
        roll.advantages += (name,)
    kept = sorted(roll.faces)[1:] if lowest_only else []
    rolled, new = scene.dice.roll_one_by_one(die, ONE_D20 if lowest_only else _DICE[roll.edge], roll.who)
    roll.faces = (*(face for _, face in new), *kept)
    roll.natural = min(roll.faces) if roll.edge < 0 else max(roll.faces)
    shown = f"{roll.natural} (of {roll.faces[0]} and {kept[0]})" if kept else rolled.shown
    roll.rolled = rolled._replace(total=roll.natural, shown=shown)
    roll.title += f" again, by {name},"


def _record(scene: Scene, roll: D20) -> None:
    if roll.rolled:
        sides = (("advantage", roll.advantages), ("disadvantage", roll.disadvantages))
        edge = " and ".join(f"{side} ({', '.join(sources)})" for side, sources in sides if sources)
        purpose = f"{roll.title} with {edge}" if edge else roll.title.rstrip(",")
        scene.record(roll.rolled, roll.modifiers, roll.aim, purpose=purpose)


def saving_throw(
    scene: Scene,
    who: str,
    ability: str,
    dc: int,
    occasion: Occasion,
    options: Options = NO_OPTIONS,
    *,
    die: str = "save",
    title: str = "",
    edge: Mapping[str, tuple[str, ...]] = {},
    exact: bool = False,
) -> bool:
    """Makes a save, and says whether it succeeds. One on the usual `die` has its verdict on the record.

    `edge` has the sources of any `advantage` or `disadvantage` that it starts with.
    """
    cover = options.cover if ability == "dex" else 0
    modifiers = parts((ABILITIES[ability], scene.character(who).stat(f"{ability}-save")), ("cover", cover))
    kind = f"{ABILITIES[ability]} save"
    roll = D20(who, scene.die(die, who), title or kind, modifiers, dc, aim=Aim(f"against DC {dc}", dc))
    roll.advantages, roll.disadvantages = edge.get("advantage", ()), edge.get("disadvantage", ())
    occasion.tags.add(ability)
    occasion.save = ability, dc
    other = occasion.move.giver if occasion.move else None
    make_test(scene, "save", called(roll, options), occasion, other, exact=exact)
    fire(scene, "saved" if roll.succeeds else "failed-save", who, occasion, other)
    if die == "save":
        verdict = "success" if roll.succeeds else "failure"
        if roll.forced:
            verdict += f", {'by' if roll.succeeds else 'being'} {roll.forced[1]}"
        scene.emit(CheckResolved(character=who, success=roll.succeeds, verdict=verdict, kind=kind))
    return roll.succeeds


def check_bonus(scene: Scene, who: str, tested: str) -> int:
    """A skill on the sheet is a whole bonus. Without one, its ability's modifier stands."""
    character = scene.character(who)
    return _skills(character).get(slug(tested), modifier(character.stat(SKILLS.get(tested, tested))))


def _skills(character: Character) -> dict[str, int]:
    """In another creature's form they are that creature's or, if the form `keeps` their mind, the better of both."""
    skills = {slug(name): character.skill(name) for name in character.sheet.skills}
    for form in (Values(item.values) for item in character.items if item.kind == "form"):
        skills = skills if form.words("keeps") else {}
        for name, bonus in (pair.split(":") for pair in form.words("skills")):
            trained = int(bonus)
            if form.words("keeps") and name in SKILLS:
                trained = modifier(character.stat(SKILLS[name])) + proficiency(character.stat("level"))
            skills[slug(name)] = max(int(bonus), skills.get(slug(name), trained))
    return skills


def ability_check(
    scene: Scene, who: str, tested: str, die: str, dc: int | None, options: Options = NO_OPTIONS, *, told: bool = True
) -> D20:
    """Makes a check of an ability or a skill. With a DC its verdict is on the record, unless it is not to be `told`."""
    name = ABILITIES.get(tested, tested.title())
    aim = Aim() if dc is None else Aim(f"against DC {dc}", dc)
    roll = D20(who, die, f"{name} check", parts((name, check_bonus(scene, who, tested))), dc, aim=aim)
    tags = {SKILLS.get(tested, tested), slug(tested)}
    if slug(tested) in _skills(scene.character(who)):
        tags.add("proficient")
    make_test(scene, "check", called(roll, options), Occasion(tags))
    if dc is not None and told:
        verdict = "success" if roll.succeeds else "failure"
        scene.emit(CheckResolved(character=who, success=roll.succeeds, verdict=verdict, kind=f"{name} check"))
    return roll


def initiative(scene: Scene, who: str) -> int:
    """A Dexterity check. With `group-initiative=on`, those of one `add --count` share the first one's."""
    group = who.partition(".")[0]
    shared = (slot.score for slot in scene.fight.slots if slot.character.partition(".")[0] == group)
    score = next(shared, None) if scene.setting("group-initiative") == "on" and who not in scene.fight.members else None
    if score is None or f"initiative {who}" in scene.notes:
        roll = D20(who, who, "initiative", parts(("initiative", scene.character(who).stat("initiative"))))
        if is_revised(scene) and (incapacity := held(scene.game, scene.character(who)).incapacity):
            roll.disadvantages = (incapacity.label,)
        make_test(scene, "check", roll, Occasion({"dex", "initiative"}))
        score = roll.total
    if f"initiative {who}" not in scene.notes:
        scene.notes[f"initiative {who}"] = True
        fire(scene, "fight-start", who, Occasion(set()))
    return score
