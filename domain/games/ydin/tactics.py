"""How YDIN's fighters behave in a forecast."""

from domain.engine import Battle, Tactics


class YdinTactics(Tactics):
    plays = f"{Tactics.plays} A stuck one is pulled free, and every extra action is an attack."
    turn_verbs = ()
    """The rules know when a turn is spent."""

    def take_turn(self, battle: Battle, who: str) -> None:
        character = battle.character(who)
        stuck = next((item for item in character.items if item.state == "stuck"), None)
        if not (stuck and battle.play("pull", actor=who, item=stuck.id)):
            super().take_turn(battle, who)
