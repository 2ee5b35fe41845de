"""Random lines for any game, chosen by looking at the board. The rules refuse some of them, as they should."""

from domain.history.spelling import quoted

NAMES = ("Ana", "Anabel", "Bo", "Cy", "Dov", "Eir Örn", "Fen, the Red", "Gil")
STATUSES = ("poisoned --rounds 2 --damage 2", "fever --days 2 --damage 1", "prone", "prone --remove", "dead")

SETTINGS = {
    "dear-darkness": ("mooks-drop=off", "mooks-drop=on", "fade-per-day=2"),
    "rainwall": ("edition=swift", "edition=standard", "under=strict", "wear=every-hit", "wear=critical"),
    "ydin": ("hit-location=on", "hit-location=off", "fumbles=chart", "explode=off", "explode=on", "bullet-pierce=once"),
    "generic": ("naturals=off", "naturals=on"),
}
KIT = {
    "dear-darkness": ("Rope", "Pistol"),
    "rainwall": (
        "Knife type=edged damage=2 bonus=1",
        "Rifle type=firearms damage=3 hand=left",
        "Vest type=armor armor=1 condition=2",
    ),
    "ydin": (
        "Sword type=sharp damage=2d6",
        "Club type=blunt damage=1d8",
        "Rifle type=bullet damage=2d10",
        "Bow type=arrow damage=1d6",
        "Buckler type=shield armor=1 durability=8",
        "Mail type=armor armor=2 covers=torso back=yes",
    ),
    "generic": ("Axe roll=1d20+4 damage=1d8+1", "Wand roll=2d20kh1 damage=2d4!"),
}
ATTACK_DICE = {"dear-darkness": 20, "rainwall": 10, "ydin": 6, "generic": 20}
WEAPONS = ("gear", "edged", "firearms", "sharp", "blunt", "bullet", "arrow")


class RandomPlay:
    """`board` is the JSON of `board`, and `story` lists (number, verb, is struck) for each action."""

    def __init__(self, random, game, board, story=()):
        self.random, self.game, self.board, self.story = random, game, board, story
        self.cast = board["characters"]

    def pick(self, *choices):
        return self.random.choice(choices)

    def maybe(self, chance, text):
        return f" {text}" if self.random.random() < chance else ""

    def someone(self, able=True):
        fit = [each for each in self.cast if (each["health"] != "fallen") == able or self.random.random() < 0.1]
        return self.random.choice(fit or self.cast)

    def name(self, able=True):
        return quoted(self.someone(able)["name"])

    def action(self):
        if sum(each["health"] != "fallen" for each in self.cast) < 3:
            return self.add() if len(self.cast) < 8 else f"remove {self.name(able=False)}"
        kinds = (self.attack, self.flow, self.harm, self.kit, self.sheet, self.respond)
        weights = (10, 6, 5, 4 if any(each["items"] for each in self.cast) else 12, 2, 8 * bool(self.board["waiting"]))
        return self.random.choices(kinds, weights)[0]()

    def values(self):
        number = self.random.randint
        return {
            "dear-darkness": f'hits={number(8, 20)} mook={self.pick("no", "yes")} --ability "Blade +{number(2, 7)}"',
            "rainwall": f"dexterity={number(3, 8)} life={number(15, 40)} --skill edged=8 --skill firearms=7",
            "ydin": f"strength={number(1, 6)} wound-track=6 --skill melee={number(1, 3)} --skill shooting=2",
            "generic": f"hp={number(8, 30)} ac={number(8, 14)}",
        }[self.game]

    def add(self):
        who = self.pick(quoted(self.pick(*NAMES)), "Goon --count 2")
        like = self.maybe(0.3, f"--like {self.name()}") if self.cast else ""
        return f"add {who} {self.values()} --side {self.pick('party', 'foes')}{like}"

    def sheet(self):
        return self.pick(
            f"set {self.name()} {self.values()}",
            f"set {self.name()} --rename {quoted(self.pick(*NAMES))}",
            f"rule {self.pick(*SETTINGS[self.game])}",
            f"remove {self.name(able=False)}",
            f"roll {self.pick('3d6!', '4dF', '2d20kl1+1', '2d6ro1')} --by {self.name()}",
        )

    def attack(self):
        attacker, target = self.someone(), self.someone()
        line = f"attack {quoted(attacker['name'])} {quoted(target['name'])}"
        weapons = [item for item in attacker["items"] if item["type"] in WEAPONS and item["state"] == "ready"]
        if weapons:
            line += self.maybe(0.9, f"--with {quoted(self.pick(*weapons)['name'])}")
        parries = [quoted(item["name"]) for item in target["items"] if item["type"] in ("shield", "sharp")]
        wounds = [str(wound["action"]) for wound in attacker["wounds"]] or ["Blade"]
        line += {
            "dear-darkness": self.maybe(0.5, "--using Blade") + self.maybe(0.2, f"--hindered {self.pick(*wounds)}"),
            "rainwall": self.maybe(0.6, "--difficulty 2") + self.maybe(0.1, "--opening"),
            "ydin": self.maybe(0.5, f"--defend {self.pick('dodge', 'unarmed', *parries)}")
            + self.maybe(0.2, f"--behind {self.name()}"),
            "generic": self.maybe(0.4, "--roll 1d20+3 --damage 1d6+1d4"),
        }[self.game]
        if self.game in ("dear-darkness", "ydin"):
            line += self.maybe(0.2, "--wait")
        return line + self.maybe(0.25, self.die()) + self.maybe(0.06, self.pick("--result hit", "--deal 5", "--anyway"))

    def die(self):
        """Often with a face too many, or for a die that may not be needed."""
        faces = ",".join(str(self.random.randint(1, 4)) for _ in range(self.pick(1, 2, 3, 7)))
        attack = f"--die attack={self.random.randint(1, ATTACK_DICE[self.game])}"
        second = {"dear-darkness": "defence", "rainwall": "attack"}.get(self.game, "damage")
        return self.pick(attack, attack, f"--dice {faces}", f"--die {second}={faces}")

    def respond(self):
        waiting = self.pick(*self.board["waiting"])
        how = "--using Blade" if self.game == "dear-darkness" else "--defend dodge"
        return f"respond {quoted(waiting['character'])} --to {waiting['action']}{self.maybe(0.6, how)}"

    def flow(self):
        fight = self.board["fight"]
        if not fight:
            return f"start {self.pick('Gate', 'Bridge')}"
        if self.random.random() < (0.5 if fight["phase"] == "disengage" else 0.03):
            return "end"
        holder = quoted(fight["turn"] or "Ana")
        others = (f"join {self.name()}", f"delay {holder}", f"next --to {self.name()}", f"flee {self.name()}")
        return self.pick(*["next"] * 10, *others, f"surrender {self.name()}")

    def harm(self):
        hurt = self.pick(*self.cast)
        name, wound = quoted(hurt["name"]), self.pick(*(each["action"] for each in hurt["wounds"]), 1)
        return self.pick(
            f"damage {name} {self.pick(2, 6, '1d6')}",
            f"damage {self.name()},{self.name()} 1d4 --armor",
            f"heal {name} {self.pick(3, '1d6', '')}",
            f"heal {name} {self.pick(3, 8)}",
            f"heal {name} 2 --wound {wound}",
            f'flaw {name} "Limp {wound} +2" --wound {wound}',
            f"status {name} {self.pick(*STATUSES)}",
            f"rest --days {self.pick(1, 3)}",
            f"spare {self.name(able=False)}",
        )

    def kit(self):
        owner = self.someone()
        name = quoted(owner["name"])
        if len(owner["items"]) < 3:
            return f"equip {name} {self.pick(*KIT[self.game])}"
        item = self.pick(*owner["items"])
        mends = {"ready": self.pick("drop", "stow"), "stuck": "pull", "broken": "repair"}.get(item["state"], "ready")
        return self.pick(
            *[f"{mends} {name} {quoted(item['name'])}"] * 3,
            f"give {name} {self.name()} {quoted(item['name'])}",
            f"loot {self.name(able=False)} {name}",
        )

    def old_action(self, *verbs):
        """Mostly a recent one, and now and then any at all."""
        fitting = [each for each in self.story if not verbs or each[1] in verbs] or self.story
        return self.pick(*(fitting if self.random.random() < 0.05 else fitting[-12:]))

    def change(self):
        """A change to the past, without `--yes`."""
        number, _, struck = self.old_action()
        return self.pick(
            *[self.amendment()] * 6,
            *[f"{'reinstate' if struck else 'strike'} {number}"] * 3,
            f"reinstate {self.pick(*[each[0] for each in self.story if each[2]][-5:], number)}",
            f"reroll {self.old_action('attack')[0]} attack",
            *[f"insert --before {number} {self.action()}"] * 2,
            f"rewind --to {self.pick(*self.story[-3:])[0]}",
        ) + self.maybe(0.15, "--keep-later")

    def amendment(self):
        number, verb, _ = self.old_action("attack", "attack", "damage", "add", "start", "rule", "equip", "respond")
        options = {
            "attack": (f"--mod {self.random.randint(-4, 4)}", self.die(), f"--target {self.name()}", "--unset with"),
            "respond": (f"--mod {self.random.randint(-4, 4)}",),
            "damage": (f"--amount {self.pick(1, 9, 25, '1d8')}",),
            "add": (self.values(),),
            "start": (f"--die {quoted(self.someone()['name'] + '=' + str(self.random.randint(1, 6)))}",),
            "rule": SETTINGS[self.game],
            "equip": (f"--target {self.name()}",),
        }
        return f"amend {number} {self.pick(*options.get(verb, ('--anyway',)))}"
