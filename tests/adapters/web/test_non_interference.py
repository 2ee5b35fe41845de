"""Two campaigns that differ only in what a player may not know give that player the same answers, and true ones."""

import os
import re
from functools import cache
from random import Random

import pytest

from adapters.application.access.player_actions import player_verbs
from adapters.application.corrections import listing as corrections
from adapters.application.disputes import requests as disputes
from adapters.application.execute import Play
from adapters.application.play import completion, moves, supplying, table_state
from adapters.application.principal import Permission
from adapters.application.reports import session_list, story
from adapters.application.reports.recap_contents import RecapSubject
from adapters.application.reports.recaps import recap_outline
from adapters.application.request import REQUESTS as TYPED
from adapters.application.request import Request
from adapters.games.registry import game_called
from adapters.presenting.plain import as_text
from domain.engine.command import Draft
from domain.engine.commands.attack import Attack
from domain.engine.options import fields_of
from domain.engine.scene import Scene
from domain.history.journal import UndoableEntry
from domain.values import Value
from projections.secrecy.filter import SecretFilter
from projections.secrecy.hidden_actions import HiddenActions
from projections.secrecy.names import SecretNames
from projections.secrecy.player import PlayerSight
from projections.viewer import Sight
from tests.adapters.web.serving import GM_TOKEN, Caller
from tests.support.twins import HEALTH, Twins

SEEDS = range(int(os.environ.get("MULLIGAN_TWINS", "1")))
NAMES = ("Ana", "Bo", "Ogre", "Anan", "Z", "Copy2")
LINES = {
    "board": ("", "--round 1", "--at last", "--at 4", "--fight Gate"),
    "show": (*NAMES, "Mage", "Plain"),
    "log": (
        "--all -n 0",
        "--csv",
        "-c Ana",
        "-c Ogre",
        "-n 3 --type StatusGained",
        "--type Phase",
        "--search knife",
        *(
            "--search Anan",
            "--search Amulet",
            "--search Sting",
            "--search bitter",
            "--search chill",
            "--search Ogre",
            "--search hemlock",
            "--search down",
            "-c Ana -c Ogre",
        ),
    ),
    "fights": ("", "--session last --csv"),
    "records": ("", "--fight Gate"),
    "rules": ("",),
    "replay": ("", "Gate --csv"),
    "why": (*NAMES, "Ana --csv"),
    "stats": (
        "",
        "--all --csv",
        "--fight Gate",
        "Ana",
        "Ogre",
        "--session last",
        *(f"--by {key}" for key in ("session", "fight", "weapon", "target", "type", "location")),
    ),
    "dice": ("",),
    "recap": ("", "--round 1", "last", "Gate", "dose", "--for Ana --since 4", "--split 300"),
    "sheet": ("Ana", "Ogre", "Ana --with-secrets", "Z"),
    "odds": (
        "attack Ana Bo",
        "attack Ana Ogre",
        "attack Ana Anan",
        "attack Ana Bo --at 6",
        "save Ogre dex --dc 9",
        "cast Ana Sleep Ogre",
        *map(str, range(4, 40, 3)),
    ),
    "spells": ("shield",),
    "features": ("rage",),
    "react": ("Ana Shield", "Ana Shield --to 4", "Ogre Shield", "Anan Shield"),
    "supply": ("4 --roll", "--die save=3", "last --die venom=1", "--only Ogre --roll", "--dice 2", "--roll"),
    "corrections": ("-n 0", "-n 2", "--csv"),
    "help": ("", "attack"),
    "dispute": ("5 --strike", "4 --strike", "6 --target Z"),
    "disputes": ("",),
    "describe": tuple(f"{action} ouch" for action in range(7, 60, 4)),
}
WRITING = ("dispute", "react", "supply", "describe")
REQUESTS = (
    table_state.table_state(),
    supplying.waiting_rolls(),
    table_state.played_at(actions=tuple(range(1, 60))),
    *(moves.open_moves(actor=name) for name in NAMES),
    *(moves.dice_needed(draft=Draft("attack", {"actor": "Ana", "target": name})) for name in NAMES),
    table_state.StoredKeys(keys=("once",)),
    story.characters_called(called=frozenset(("Ana", "Ogre", "Zzyzx", "Anan"))),
    table_state.revisions_after(after=0, most=1000),
    *(table_state.moment_of(ref=ref, before=True) for ref in ("4", "5", "6", "last")),
    corrections.amendments_of(actions=tuple(range(1, 60))),
    session_list.sessions_played(),
    *(recap_outline(subject=each) for each in (RecapSubject(session="#6"), RecapSubject(for_="Ana", since="4"))),
    *(session_list.Absence(name=name) for name in NAMES),
    *(
        completion.Candidates(slot=completion.CompletionPoint(verb, field, {"actor": who}, [], ""))
        for verb, model in (("attack", Attack), ("dispute", disputes.Dispute), ("show", story.Show))
        for field in fields_of(model).values()
        for who in ("Ana", "Ogre")
    ),
    disputes.one_dispute(1),
)
AS_OF = ("board", "log --all", "why Ana", "stats", "recap", "fights", "records")
ACTIONS = {
    "attack": ("Ana Ogre", "Ana Z", "Ana Ogre --with Amulet"),
    "respond": ("Ana", "Ana --to 4"),
    "check": ("Ana", "Ana --trait dexterity", "Ana --attribute strength", "Ana --hindered hemlock"),
    "roll": ("1d6", "1d6 --by Z"),
    "give": ("Ana Z x", "Ana Bo Ring"),
    "delay": ("Ana --after Z", "Ana"),
    "cast": ("Ana Bane Ogre", "Ana Bless Z", "Ana Amulet", "Ana Shield"),
    "save": ("Ana dex --dc 10", "Ogre dex --dc 10"),
    "next": ("",),
}
ANY_ACTION = ("Ana Amulet", "Ana Z", "Ana Ogre", "Ana Bo", "*", "Ana")
PAGES = (
    "person?who=Ogre",
    "table",
    "replay",
    "numbers",
    "characters?who=Ogre",
    "characters",
    "frame?at=6",
    "correction?action=5",
)
PAGES += ("recap", "recap?part=fight-6&who=Ana&dice=1", "numbers?part=fight-6&by=target", "numbers?search=hemlock")
PAGES += ("characters?who=Anan", "characters?who=@c2", "characters?who=@c4", "replay?at=last", "frame?at=last")


@pytest.fixture(scope="module")
def played(site):
    @cache
    def twins_of(game, seed=0):
        twins = Twins(site.store, game, Random(f"{game} {seed}"))
        twins.play()
        return twins

    return twins_of


def read_differently(twins):
    """Each line or request that only reads and is answered differently, with both answers."""
    lines = [f"{verb} {words}" for verb, each in LINES.items() if verb not in WRITING for words in each]
    lines += [f"{line} --as-of {revision}" for revision in twins.settled[14::20] for line in AS_OF]
    return answered_differently(twins, [*lines, *REQUESTS])


def answered_differently(twins, questions):
    for asked in questions:
        first, second = (twins.answer(player, asked) for player in twins.players)
        assert first[0] != "not-understood" or asked.split()[0] not in LINES, first
        if first != second:
            yield asked, first, second


def served(site, twins, name):
    """What comes over HTTP that is more than a view's JSON: the stream, plain text and the page's parts."""
    ana = Caller(site, name, GM_TOKEN).invite("Ana")
    plain = {"Accept": "text/plain"}
    answers = [ana.get("stream", after=0, follow=False), *(ana.get(ana.page(page)) for page in PAGES)]
    answers += [ana.post(ana.page("form"), verb=verb) for verb in ("attack", "give", "delay")]
    answers += [ana.request("POST", "lines", plain, json={"line": line}) for line in ("board", "corrections")]
    assert not [each.url for each in answers if each.is_server_error or each.status_code in (401, 403)]
    return [twins.timeless(each.text) for each in answers]


def test_every_request_that_a_player_may_make_is_tried():
    def kinds(base):
        return {each for kind in base.__subclasses__() for each in (kind, *kinds(kind))}

    theirs = {
        kind for kind in kinds(Request) if kind.needs == Permission.PLAY and kind.__module__.startswith("adapters")
    }
    assert {verb for verb, kind in TYPED.items() if kind.needs == Permission.PLAY} == LINES.keys()
    assert {kind for kind in theirs if not kind.verb} == {Play, *map(type, REQUESTS)}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", HEALTH)
def test_the_health_that_a_player_is_shown_is_the_gms(played, game, seed):
    twins = played(game, seed)
    gm, ana = twins.gms[0], twins.players[0]

    def hits(characters):
        return {each["name"]: each["hits"] for each in characters if each["hits"]["max"]}

    for as_of in (f"--as-of {revision}" for revision in twins.settled[5::12]):
        true = hits(gm(f"board {as_of}")["characters"])
        assert {"Ana"} <= (shown := hits(ana(f"board {as_of}")["characters"])).keys() and shown.items() <= true.items()
        missing = true["Ana"]["max"] - true["Ana"]["current"]
        causes = [each for each in ana(f"why Ana {as_of}")["causes"] if each["kind"] in ("wound", "lost", "unseen")]
        assert sum(each["amount"] for each in causes if each["what"] != "wound track") == missing
        tally = ana(f"stats Ana {as_of}")["total"]
        assert tally["taken"] + tally["unseen"] - tally["healed"] == missing

        true = hits(gm(f"board --fight 6 {as_of}")["characters"])
        replay = ana(f"replay 6 {as_of}")
        last = hits([*replay["rounds"][-1]["steps"][-1]["characters"], *replay["afterwards"]])
        assert "Ana" in last and last.items() <= true.items()
        recapped = re.findall(r"\*\*(.+):\*\* (-?\d+)/(\d+)", ana(f"recap --fight 6 {as_of}")["text"])
        assert recapped and all(
            (true[name]["current"], true[name]["max"]) == (int(now), int(most)) for name, now, most in recapped
        )
    assert "None" not in "".join(as_text(ana.view(line)) for line in ("board", "show Ogre", "why Ogre", "replay"))


@pytest.mark.parametrize(
    ("owner", "name", "leak"),
    [
        (PlayerSight, "shows", Sight.shows),
        (PlayerSight, "known", Sight.known),
        (PlayerSight, "character", Sight.character),
        (PlayerSight, "descriptions", Sight.descriptions),
        (PlayerSight, "is_whole", Sight.is_whole),
        (SecretFilter, "_blurred", lambda self, events: events),
        (SecretFilter, "_phased", lambda self, row, events, secret: events),
        (SecretFilter, "_intent", lambda self, row, hidden: row.take.intent),
        (SecretFilter, "_unseen_wounds", lambda self, wounds: set()),
        (SecretNames, "in_event", lambda self, event: event),
        (HiddenActions, "_copied_by", lambda self, action: {}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_planted_leak_is_caught(played, monkeypatch, owner, name, leak):
    twins = played("dear-darkness", 0)
    monkeypatch.setattr(owner, name, leak)
    assert next(read_differently(twins), None)


def test_takes_of_the_released_format_give_nothing_away(site, monkeypatch):
    """They have sentences where today's have facts, and none of the fields that were added to events."""
    emit = Scene.emit

    def stored(entry):
        content = Value.stored(entry)
        for take, written in zip(entry.takes, content.get("takes", ()), strict=True):
            if written.pop("notices", None):
                written["warnings"] = [each.worded() for each in take.notices]
            if written.pop("conflict", None):
                written["reason"] = take.conflict.worded()
        return content

    with monkeypatch.context() as released:
        released.setattr(Scene, "emit", lambda self, event: emit(self, event.but(**dict.fromkeys(event.added))))
        released.setattr(UndoableEntry, "stored", stored)
        twins = Twins(site.store, "dear-darkness", Random("released"))
        twins.play()
    for gm in twins.gms:
        gm("rebuild")
    assert "uncoded" in [notice["code"] for each in twins.gms[0]("log -n 0")["actions"] for notice in each["notices"]]
    assert list(read_differently(twins)) == []


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", HEALTH)
def test_a_player_cannot_tell_the_twins_apart(site, played, game, seed):
    """It comes last, because the player's own actions change the campaigns."""
    twins = played(game, seed)
    assert list(read_differently(twins)) == []
    assert served(site, twins, twins.names[0]) == served(site, twins, twins.names[1])
    lines = [f"{verb} {words}" for verb in WRITING for words in LINES[verb]]
    lines += [f"{verb} {words}" for verb in player_verbs(game_called(game)) for words in ACTIONS.get(verb, ANY_ACTION)]
    twins.do("next --to Ana")
    lines += ["react Ana Shield"]
    assert list(answered_differently(twins, [*lines, "disputes", REQUESTS[-1], "log", "board"])) == []
