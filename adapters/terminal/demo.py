"""Short invented fights with a disputed roll, each played in a scratch store."""

from typing import NamedTuple

from adapters.application.context import Context
from adapters.application.lines import run_line
from adapters.application.principal import FIGHT_FILE
from adapters.application.programs import Demo
from adapters.language import words
from adapters.store.store import scratch_store
from projections.views import Receipt


class DemoScript(NamedTuple):
    """`doubt` leads to the `correction`, and `beginning` is how someone starts a campaign in the same game."""

    set_up: str
    opening: str
    fight: str
    doubt: str
    correction: str
    beginning: str


STORIES = {
    "5e": DemoScript(
        set_up="""
            new "The Chapel" --rules 5e --seed demo
            add Mira hp=24 ac=15 con=12 slots=2
            add Tam hp=30 ac=17 str=16
            equip Tam Longsword
            add Orc --from Orc --side foes
        """,
        opening="An orc breaks into the chapel where Mira and Tam are sheltering. The table rolls its own dice.",
        fight="""
            cast Mira Bless Mira,Tam
            attack Orc Mira --label axe --dice 11,7,5,2
            attack Tam Orc --label sword --dice 6
            board
        """,
        doubt="Then someone sees that the orc's d20 shows a 9, not an 11. What hung on that one die?",
        correction='amend axe --die attack=9 --reason "misread"',
        beginning="""
  mulligan new "My campaign" --rules 5e    (or dear-darkness, rainwall, ydin, generic)
  mulligan add Tam hp=12 ac=16 str=16
  mulligan equip Tam Longsword
  mulligan add Goblin --from Goblin --count 4 --side foes
  mulligan attack tam goblin1
""",
    ),
    "dear-darkness": DemoScript(
        set_up="""
            new "The Ferry at Dusk" --rules dear-darkness --seed demo
            add Ilse --ability "Sabre +6" --ability "Sea Legs +4" --using "Sabre,Sea Legs"
            add Smuggler hits=8 --side foes --ability "Boathook +5" --using Boathook
            damage Ilse 7 --cause "the capstan bar"
        """,
        opening="Ilse, already hurt, boards a smuggler's ferry. The table rolls its own dice.",
        fight="""
            attack Smuggler Ilse --label hook --dice 15,8,11,12 --describe "gashed shoulder"
            attack Ilse Smuggler --label lunge --dice 16,9,12,11
            board
        """,
        doubt="Then someone remembers that the smuggler had the high deck, worth +2. What would that change?",
        correction='amend hook --mod 2 --reason "he had the high deck"',
        beginning="""
  mulligan new "My campaign" --rules dear-darkness    (or 5e, rainwall, ydin, generic)
  mulligan add Vera --ability "Crack Shot +7"
  mulligan add Thug --side foes
  mulligan attack vera thug --using crack
""",
    ),
}

NEXT = """
Nothing was deleted: `undo` would take the correction back, and `action {label}` would show both takes.
That was a scratch store. To start a campaign of your own, type:
{beginning}  mulligan board

`mulligan shell` saves typing at the table, and `mulligan serve` puts it all in a browser."""


def demo(request: Demo, outer: Context) -> None:
    screen, story = outer.front_end, STORIES[request.rules]
    with scratch_store() as store:
        context = Context.of(store, reach=FIGHT_FILE)

        def say(message: str) -> None:
            if not getattr(screen, "json", False):
                screen.show(Receipt.of(message))

        def play(script: str) -> None:
            for _, line in words.commands(script):
                say(f"\n$ mulligan {line.strip()}")
                if view := run_line(context, line):
                    screen.show(view)

        for _, line in words.commands(story.set_up):
            run_line(context, line)
        say(story.opening)
        play(story.fight)
        say(f"\n{story.doubt}")
        play(f"{story.correction} --preview")
        say("\nThe table agrees, so the GM applies it. Everyone's dice stay as they fell.")
        say(f"\n$ mulligan {story.correction} --yes")
        run_line(context, story.correction)
        play("board")
        say(NEXT.format(label=story.correction.split()[1], beginning=story.beginning))
