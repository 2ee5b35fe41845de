"""`reveal` opens an action to the players for good."""

import pytest

from adapters.application.chat.news import News
from adapters.application.execute import execute
from projections.queries.feed import revision_view

CRYPT = """
    new Crypt --rules dear-darkness
    add Ana hits=40
    add Ogre hits=40 --side foes
    add Shade --side foes --hidden
"""


@pytest.fixture
def gm(either):
    either(CRYPT)
    return either


def seen(player):
    return [each["action"] for each in player("log")["actions"]]


def test_a_revealed_action_is_shown_with_what_it_gave_and_can_be_disputed(gm):
    ana = gm.player("Ana")
    gm("status Ana cursed --secret --describe 'cold'")
    assert ana.refused("dispute 4 --strike").code == "unknown-action"
    assert gm("reveal 4")["action"] == 4
    shown = ana("log")["actions"][-1]
    assert (shown["command"], shown["secret"], bool(shown["description"])) == ("status Ana cursed", False, True)
    assert ana("show Ana")["statuses"] == ["cursed"]
    assert not gm("log")["actions"][-1]["secret"]
    ana("dispute 4 --strike")
    assert gm.refused("reveal 4").code == gm.refused("reveal 1").code == "already-so"


def test_an_action_by_someone_hidden_is_revealed_only_once_they_are_visible(gm):
    ana = gm.player("Ana")
    gm("attack Shade Ana --wait --result hit --deal 3\nrespond Ana\ndamage Shade 1")
    assert gm.refused("reveal 4").code == "hidden"
    gm("set Shade --visible\nreveal 5")
    assert seen(ana) == [1, 2, 4, 5]
    assert [each["value"] for each in ana("show Ana")["wounds"]] == [3]
    assert (ana("stats Ana")["total"]["taken"], ana("stats Ana")["total"]["unseen"]) == (3, 0)


def test_it_stays_revealed_through_rewinds_undos_and_a_rebuild(gm):
    ana = gm.player("Ana")
    gm("damage Ana 1\ndamage Ana 2 --secret\ndamage Ana 3 --secret\nreveal 5\namend 4 --amount 4 --yes")
    assert seen(ana) == [1, 2, 4, 5]
    gm("undo\nverify\nrebuild")
    assert seen(ana) == [1, 2, 4, 5]


def test_the_players_are_told_of_it(gm):
    ana = gm.player("Ana")
    revision = gm("roll 1d6 --secret\nreveal 4")["revision"]
    with ana.context.reading() as reading:
        assert revision_view(reading, revision).summary == "reveal #4"
    news = execute(gm.context, News(revision=revision))
    assert "action 4" in [item.subject for item in news.items if item.is_new and item.view]


def test_a_player_cannot_reveal(gm):
    gm("roll 1d6 --secret")
    assert gm.player("Ana").refused("reveal 4").code == "forbidden"
