"""`check-game` passes a sound game, and catches each way of breaking a rewind with a short fight file."""

import pytest

from adapters.application.fight_files.testing import check_script
from adapters.presenting.plain import as_text
from tests.support.packages import embers

SIZE = '        size = min(max(attacker.stat("nerve")'
RESOLVED = "        self.resolved(scene,"
IMPORTS = "from mulligan import sdk\n"
FAULTS = {
    "a module's variable": (
        "reads-outside-scene",
        (IMPORTS, f"{IMPORTS}GRUDGES = {{}}\n"),
        (SIZE, f"        GRUDGES[self.actor] = self.target\n{SIZE} + (GRUDGES.get(self.target) == self.actor)"),
    ),
    "the world behind the scene": (
        "reads-outside-scene",
        (SIZE, f"{SIZE} + len(scene._world('cast').names)"),
    ),
    "random": ("rolls-outside-cup", (IMPORTS, f"{IMPORTS}import random\n"), (SIZE, f"{SIZE} + random.randint(0, 1)")),
    "secrets": ("rolls-outside-cup", (IMPORTS, f"{IMPORTS}import secrets\n"), (SIZE, f"{SIZE} + secrets.randbelow(9)")),
    "a made-up roll": (
        "rolls-outside-cup",
        (RESOLVED, f"        scene.record(sdk.Rolled('luck', self.actor, 4, sides=6, faces=(4,)))\n{RESOLVED}"),
    ),
    "a late refusal": (
        "refuses-after-rolling",
        (RESOLVED, f"        if successes == 2:\n            raise sdk.Refusal('jam', 'It jams.')\n{RESOLVED}"),
    ),
    "an error": ("crash", (RESOLVED, f"        self.push and attacker.stat('luck')\n{RESOLVED}")),
    "faces in the odds": (
        "crash",
        (RESOLVED, f"        scene.dice.roll('attack', sdk.Pool(1, 2), None).faces[0]\n{RESOLVED}"),
    ),
}


def test_a_sound_game_passes_and_a_command_never_reached_is_named(packages, table):
    packages.install(embers(("scene.able(self.actor)", "raise sdk.Refusal('never', 'Not now.')")))
    result = table("check-game embers --campaigns 1 --operations 80")
    assert (result["ok"], result["operations"] >= 80, result["rewinds"] > 5) == (True, True, True)
    assert result["untried"] == ["breathe"]


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_caught_with_a_short_fight_file(packages, table, fault):
    kind, *edits = FAULTS[fault]
    packages.install(embers(*edits))
    view = table.view("check-game embers")
    *before, last = lines = view.fault.fight.splitlines()
    assert (view.failed(), view.fault.kind, "attack " in last, len(lines) <= 6) == (True, kind, True, True), view
    assert check_script("\n".join(before), "fault").failures == []
    assert as_text(view).splitlines()[-len(lines) :] == lines
    assert kind != "crash" or "mulligan_embers.py, line" in view.fault.message
