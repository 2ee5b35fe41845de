"""An item's condition: 5 excellent, 4 stable, 3 worn, 2 shabby, 1 broken."""

from domain.engine import Item, Key, Scene, kit

EXCELLENT, WORN, BROKEN = 5, 3, 1
KEY = Key("condition", WORN, low=BROKEN, high=EXCELLENT)


def wear(scene: Scene, who: str, items: list[Item], critical: bool) -> None:
    """Each item that took the hit loses a step, if the table's `wear` says so."""
    if scene.setting("wear") == "every-hit" or (critical and scene.setting("wear") == "critical"):
        for item in items:
            kit.wear(scene, who, item, "condition", 1)
            if item.condition == BROKEN + 1:
                kit.move(scene, who, item, "broken")
