"""`add` and `set` with options for the abilities and the defence that an attack uses when it names none."""

from typing import Annotated

from domain.engine import (
    Character,
    Mention,
    Option,
    Scene,
    Sheet,
    commands,
    find_name,
    matching_names,
    name_key,
    nearest_name,
    phrase,
    split_names,
)


class UsualChoices(commands.SheetCommand):
    using: Annotated[tuple[str, ...], Option("The usual combat abilities, or none.", "A,B")] = ()
    harm: Annotated[tuple[str, ...], Option("The usual abilities that worsen a wound.", "A,B")] = ()
    protect: Annotated[tuple[str, ...], Option("The usual abilities that lessen a wound.", "A,B")] = ()
    defend: Annotated[
        tuple[str, ...], Option("The usual defence, or none.", "HOW", flags=("--defend", "--foe-using"))
    ] = ()

    def finished(self, scene: Scene, character: Character, sheet: Sheet) -> Sheet:
        """Checks each choice against what the character has. A newcomer's kit is yet to come."""
        usual, who = sheet.usual, Mention(sheet.name, (character.id,) if character.present else ())
        for field in ("using", "harm", "protect", "defend"):
            held, kind = [each.name for each in sheet.abilities + sheet.temporary], "ability"
            if field == "defend" and scene.game.defences:
                held, kind = [*(item.name for item in character.items), *scene.game.defences], "defence"
            known = {name: name for name in held}
            chosen = split_names(getattr(self, field), known)
            if [name_key(each) for each in chosen] == ["none"]:
                usual = usual.but(**{field: ()})
            elif chosen and (character.present or kind == "ability"):
                lacking = phrase("{who} has no {kind}", who=who, kind=kind)
                usual = usual.but(**{field: tuple(find_name(each, known, lacking) for each in chosen)})
            elif chosen:
                usual = usual.but(**{field: tuple(_defence_to_come(scene, each, known) for each in chosen)})
        return sheet.but(usual=usual)


def _defence_to_come(scene: Scene, typed: str, known: dict[str, str]) -> str:
    if len(found := matching_names(typed, known)) == 1:
        return found[0]
    if near := nearest_name(typed, known, likeness=0.75):
        message = "{typed} is taken for an item yet to be equipped; `set NAME --defend {near}` if that was meant."
        scene.warn("near-defence", message, typed=typed, near=near)
    return typed


class Add(UsualChoices, commands.Add):
    """Add a character or, with --count, several numbered ones."""


class Set(UsualChoices, commands.Set):
    """Change a sheet, or the weapon, abilities and defence that attacks fall back on."""
