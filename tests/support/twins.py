"""Two random campaigns that differ only in what Ana's player may not know.

A line is written once for both, with `<this|that>` wherever they differ. Ogre is an enemy whose figures differ but give
the same words. The hidden fighter has another name, other figures and another side in each.
"""

import re
from itertools import count

from pydantic_core import to_json

from adapters.application.execute import execute
from domain.refusal import Refusal
from mulligan.testing.plain_replay import Told
from mulligan.testing.random_play import RandomPlay
from tests.support.tables import Table

HEALTH = {"dear-darkness": "hits", "rainwall": "life", "ydin": "health", "generic": "hp", "5e": "hp"}
WEAPONS = {
    "dear-darkness": "Rope",
    "rainwall": "Knife type=edged damage=2 bonus=1",
    "ydin": "Sword type=sharp damage=2d6",
    "generic": "Axe roll=1d20+4 damage=1d8+1",
    "5e": "Axe attack=4 damage=1d8+1[slashing] save=str dc=10 inflicts=prone",
}
LURKER = "<Zzyzx|Anan>"

_EITHER = re.compile(r"<([^<>|]*)\|([^<>|]*)>")
_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ][\d:]+Z?")
_GIVES_AWAY = re.compile(
    r"--like|^(set|remove) (Ana|Bo)\b|(set|heal|spare|flaw|remove|treat \S+) Ogre|^rest|--target Ogre"
    r"|^loot|Model|Copy|Plain|Ogre.*[0-9]{3}"
)
"""Open lines after which the twins would rightly look different, as when a secret weapon is dropped, or which
would take Ana and Bo away.
"""
_SET_PIECE = re.compile(r"tired|Model|Copy|Plain|something unseen")
"""Open actions that play on a secret, and would rightly come out differently in each twin if they were changed."""
_numbers = count(1)


class Twins:
    """`gms` and `players` have a table for each campaign. `settled` lists the revisions between steps."""

    def __init__(self, store, game, random):
        self.game, self.random, self.settled, self.lines = game, random, [], []
        self.names = [f"Twin {next(_numbers):04}" for _ in range(2)]
        self.gms = [Table(store), Table(store)]
        health = HEALTH[game]
        sheet = {"dear-darkness": '--ability "Blade +3"', "ydin": "wound-track=<800|900>"}.get(game, "")
        foe = "ac=<80|90> slots=<5|6> level=<1|2>" * (game == "5e")
        armour = "ac=<1|90>" * (game == "5e")
        sheet += " slots=9,9" * (game == "5e")
        for line in (
            f'new "<{self.names[0]}|{self.names[1]}>" --rules {game} --seed {random.randrange(10**6)}',
            f"add Ana {health}=900 {sheet.replace('<800|900>', '90')}",
            f"add Bo {health}=30",
            f"add Ogre {health}=<2000|2400> {sheet} {foe} --side foes --skill <cunning=3|malice=4>",
            f"add {LURKER} {health}=<700|900> {sheet} {armour} --side <foes|party> --hidden",
            f"equip Ana,Ogre,{LURKER} {WEAPONS[game]} --usual",
            "start Gate",
        ):
            assert self.do(line), line
        self.players = [gm.player("Ana") for gm in self.gms]

    def do(self, line):
        """Whether the GM's line was accepted, which it must be in both campaigns or in neither."""
        self.lines.append(line)
        outcomes = [self.answer(gm, _EITHER.sub(rf"\{side}", line))[0] for side, gm in enumerate(self.gms, start=1)]
        assert outcomes[0] == outcomes[1], (line, outcomes)
        return outcomes[0] == "done"

    def answer(self, table, asked):
        """The answer to a line or a request, as a code and a text."""
        try:
            view = table.view(asked) if isinstance(asked, str) else execute(table.context, asked)
        except Refusal as refusal:
            return refusal.code, self.timeless(refusal.message)
        return "done", self.timeless(to_json(view).decode())

    def timeless(self, text):
        """The text without times, or the names of the campaigns."""
        return re.sub(r"Twin(?: |%20|\+)\d{4}", "Twin", _TIME.sub("", text))

    def play(self):
        """Each kind of secret once, in a random order, with open play and corrections between."""
        steps = [*self._secrets(), *self._shared(), *[self._open] * 16, *[self._correction] * 5]
        for step in self.random.sample(steps, len(steps)):
            board, log = self.players[0].view("board"), self.players[0]("log --all --limit 12")["actions"]
            free = (a for a in log if a["action"] > 6 and not _SET_PIECE.search(a["command"]))
            story = [Told(a["action"], a["verb"], a["status"] == "struck") for a in free]
            self.settled.append(board.revision)
            if callable(step):
                step(RandomPlay(self.random, self.gms[0].campaign.game, board, story))
            else:
                all(map(self.do, step))

    def _open(self, play):
        line = play.action()
        if not _GIVES_AWAY.search(line) and self.do(line) and self.random.random() < 0.2:
            self.do("undo")
            self.do(self.random.choice(("redo", "board")))

    def _correction(self, play):
        if play.story and not _GIVES_AWAY.search(line := play.change()) and not line.startswith("insert"):
            self.do(line)

    def _secrets(self):
        friend, health = self.random.choice(("Ana", "Bo")), HEALTH[self.game]
        waits = " --wait" * (self.game in ("dear-darkness", "ydin"))
        return [
            ["damage Ana 2 --cause <hemlock|frost> --label <dose|chill> --describe <bitter|cold> --secret"],
            ["damage Ana <1|3> --secret", "damage Ana <2|0> --secret", "heal Ana"],
            ["status Ana <wolfsbane|plague> --rounds 3 --damage 1 --secret", "next --to Ana"],
            [f"attack {LURKER} {friend} --result hit --deal 2 --describe <knife|claw>"],
            [f"attack {LURKER} {friend}{waits}"],
            [f"equip {friend} <Amulet|Ring> --secret", f'flaw {friend} "<Dread|Doom> +2" --secret'],
            ["damage Ogre <7|9> --secret", f"heal Ogre {self.random.choice(('', 900))}"],
            ["damage Ogre <7|9> --secret", "amend last --amount <8|11> --reason <mistyped|misread>"],
            ["note <vizier|queen> --secret", f"damage {LURKER} <1|2>", "undo"],
            [f"amend 3 {health}=<2100|2500> --reason <tougher|bigger>"],
            ["status Ana <venom|rot> --rounds 1 --damage <1d1|2d1/2> --secret", "next --to Ana"],
            [f"counter {friend} <Doom|Fate> max=<2|3> --secret", "counter Ogre <Rage|Spite> max=<2|3>"],
            ["temp Ogre <5|6> --secret", "damage Ogre 3", "temp Ogre --remove"],
            [f"add Brute {health}=<2d6+900|3d8+900> --side foes", "remove Brute"],
            ["roll <1d4|1d6> --secret", "status Bo wary --because last"],
            [f"damage Ana 1 --by {LURKER} --cause <dart|hex>"],
            *self._secret_names(friend),
            *self._waiting_dice(),
        ]

    def _waiting_dice(self):
        """Rolls that are asked of Ana, of Bo and of the GM, and of which some are left waiting."""
        asking, rolling = "rule player-dice=ask", "rule dice=roll player-dice=on"
        steps = [
            [asking, "roll 1d6+<1|2> --by Ana --label <omen|portent> --secret", rolling],
            [asking, "roll 2d6 --by Ana", "supply last --dice 7", "roll 1d4 --by Ana", rolling],
            [
                "rule dice=ask",
                "roll <1d4|2d8> --by Ogre --secret --ask-later",
                "damage Bo<,Zzyzx|> 1d4 --ask-later",
                rolling,
            ],
        ]
        if self.game == "5e":
            steps += [
                [asking, "save Ana <wis|con> --dc <9|19> --secret", f"cast Ogre Shatter Ana,{LURKER} --free", rolling]
            ]
        return steps

    def _secret_names(self, friend):
        """Secret holdings that differ only in their names, and open actions that they play a part in."""
        weapon = "<Sting|Fang> " + WEAPONS[self.game].partition(" ")[2]
        # A YDIN weapon that rolls its damage may stick in the wound, where anyone can see it.
        hit = "--result hit --anyway" + " --deal 1" * (self.game == "ydin")
        steps = [
            [
                f"equip Ana {weapon} --secret",
                f"attack Ana Ogre --with <Sting|Fang> {hit}",
            ],
            [
                f"add Model {HEALTH[self.game]}=30",
                f"equip Model {weapon} --usual --secret",
                'flaw Model "<Dread|Doom> +2" --secret',
                "counter Model <Luck|Fate> max=2 --secret",
                "add Copy --like Model",
                "add Copy2 --like Copy",
                f"attack Copy2 Ogre {hit}",
                "add Plain",
                "set Plain --like Model",
            ],
            ["status Ana <marked|hunted> --secret", "status Ana <marked|hunted> --remove"],
            ["status Bo tired --rounds 9", "status Bo <tired|sore> --rounds 8 --secret", "status Bo tired --remove"],
        ]
        if self.game == "dear-darkness":
            steps += [['flaw Ana "<Gout|Ague> +2" --secret', "attack Ana Ogre --hindered <Gout|Ague> --anyway"]]
        if self.game == "5e":
            steps += [
                ["status Ana <poisoned|frightened> --rounds 2 --secret", "attack Ana Ogre --anyway"],
                ["status Ana <cursed|jinxed> --save-bonus=-2 --ac-bonus=-1 --secret", "save Ana wis --dc 9"],
                ["status Ana <hexed|fated> --check-bonus 1d1 --secret", "check Ana str --dc 9"],
                [
                    "status Bo <stunned|paralyzed> --secret",
                    "save Bo dex --dc 9",
                    "status Bo <stunned|paralyzed> --remove",
                ],
                ['cast Ana "<Detect Magic|Fog Cloud>" --free --secret', "damage Ana 70", "heal Ana"],
                ["add Mage hp=900", 'cast Mage "<Detect Magic|Fog Cloud>" --free --secret'],
                [f'cast Ana "Scorching Ray" Ogre,Bo,{LURKER} --free --anyway --mod 30'],
            ]
        return steps

    def _shared(self):
        """Open actions that touch the hidden fighter in only one of the campaigns, or differently in each."""
        friend = self.random.choice(("Ana", "Bo"))
        spells = [
            [f"cast {LURKER} Bless {LURKER},{friend}", f"save {friend} wis --dc 9", f"release {LURKER}"],
            [
                'cast Ogre "Detect Magic"',
                "cast Ana Bane Ogre,<Zzyzx|Anan>",
                f"cast Ogre Shatter {friend},{LURKER} --free",
                "release Ana",
            ],
            ["attack Ana Ogre", "react Ogre Shield", "attack Ogre Ana", "react Ana Shield"],
        ]
        return [
            *spells * (self.game == "5e"),
            [f"damage {friend}<,Zzyzx|> 1d4"],
            [f"damage {LURKER},Ana 2 --describe {LURKER}", f"amend last --amount 3 --reason {LURKER}"],
            [f"status <|Anan,>{friend} dazed --rounds 1"],
            [f"heal {friend},{LURKER}", "damage Ana 1", "amend last --amount 2 --reason misread"],
            ["status Ogre out", "next", "status Ogre out --remove"],
            [f"next --to {LURKER}", "next"],
        ]
