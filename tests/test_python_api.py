"""The front door."""

import pytest

import mulligan


@pytest.fixture
def campaign(location):
    with mulligan.open(location) as store:
        campaign = store.new("Dusk", rules="generic", seed="test")
        campaign.send("add", name="Ana", values={"hp": 12})
        campaign.send("add", name="Bo", side="foes")
        campaign.send(
            "attack", actor="Bo", target="Ana", damage="2d6", label="swing", die={"attack": 9, "damage": [4, 2]}
        )
        yield campaign


def test_an_amendment_is_previewed_applied_and_undone(campaign):
    preview = campaign.amend("swing", mod=1, reason="flanking")
    assert (preview.change.changed, campaign.show("ana").hits.current) == ([3], 12)
    assert preview.apply().applied
    assert [each.hits.current for each in campaign.board().characters] == [6, 10]
    assert campaign.show("Ana", as_of=4).hits.current == 12
    campaign.undo()
    assert campaign.show("Ana").hits.current == 12
    assert campaign.redo().changed == [3]


def test_a_preview_that_has_gone_stale_is_refused(campaign):
    preview = campaign.preview("strike swing", "amend 1 hp=20")
    campaign.run("damage Bo 1")
    with pytest.raises(mulligan.Refusal) as caught:
        preview.apply()
    assert caught.value.code == "stale-preview"
    assert [each.verb for each in campaign.log(limit=2).actions] == ["attack", "damage"]


@pytest.mark.parametrize(
    "options",
    [
        {"target": "Ana"},
        {"target": "Ana", "amount": 1.5},
        {"target": None, "amount": 1},
        {"target": "Ana", "amount": 1, "armor": "no"},
        {"amout": 1},
    ],
)
def test_bad_options_are_refusals(campaign, options):
    with pytest.raises(mulligan.Refusal):
        campaign.send("damage", **options)


def test_a_store_opened_again_has_its_campaigns(campaign, location):
    with mulligan.open(location, author="Bot") as store:
        assert (store.campaigns(), store.campaign().game) == (["Dusk"], "generic")
        assert store.campaign("dusk").send("rest").author == "Bot"
