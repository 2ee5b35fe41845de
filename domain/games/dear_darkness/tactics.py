"""What a forecast leaves out of Dear Darkness."""

from collections.abc import Iterable

from domain.engine import Battle, Tactics


class UsualAbilities(Tactics):
    def unplayed(self, battle: Battle, who: str) -> Iterable[str]:
        """Someone with no usual abilities rolls a bare d20, which can turn the whole forecast."""
        sheet = battle.character(who).sheet
        yield from super().unplayed(battle, who)
        if sheet.abilities and not sheet.usual.using:
            yield "any ability to attack with (`set NAME --using` chooses some)"
