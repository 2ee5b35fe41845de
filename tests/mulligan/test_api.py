"""The front door."""

import inspect

import pytest

import mulligan
from adapters.application.programs import Program
from adapters.application.request import REQUESTS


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


def test_a_preview_is_confirmed_while_others_play(campaign):
    preview = campaign.insert("damage", before="swing", target="Bo", amount="1d4", reason="a trap")
    campaign.run("roll 1d6")
    assert preview.confirm().characters == preview.change.characters


def test_an_action_gives_its_verdict_and_damage(campaign):
    hit = campaign.send("attack", actor="Bo", target="Ana", damage="2d6", die={"attack": 15, "damage": [4, 2]})
    assert (hit.verdict, hit.damage) == ("hit", 6)


def test_every_request_that_a_program_could_want_has_a_typed_method():
    renamed = {"import": "import_", "run": "run_file"}
    for verb, kind in REQUESTS.items():
        name = renamed.get(verb, verb.replace("-", "_"))
        method = getattr(mulligan.Campaign, name, None) or getattr(mulligan.Store, name, None)
        assert issubclass(kind, Program) or inspect.signature(method).return_annotation is not inspect.Signature.empty


def test_a_whole_evening_in_memory(tmp_path):
    with mulligan.open(":memory:") as store:
        dusk = store.new("Dusk", rules="generic", seed="test", choose=True)
        (fight := tmp_path / "dusk.fight").write_text(
            "add Ana\nadd Bo\nattack Bo Ana --result hit --deal 4 --label cut"
        )
        assert len(dusk.run_file(fight)) == 3
        assert dusk.why("Ana").causes[0].by == dusk.stats().hardest_blow.by == "Bo"
        assert dusk.odds(actor="Ana", target="Bo") == dusk.odds("attack Ana Bo")
        assert dusk.odds("attack Ana Bo").targets[0].hit == pytest.approx(0.55)
        assert dusk.note("It rained", secret=True).note == "n1"
        assert dusk.dispute("cut", for_="Ana", deal=1).proposal == "amend 3 --deal 1"

        copy = dusk.fork("What if", at=2)
        assert dusk.accept(1).apply().changed == [3]
        assert [each.show("Ana").hits.current for each in (dusk, copy)] == [9, 10]
        dusk.expect("Ana hits=9")
        (export := tmp_path / "dusk.jsonl").write_text(dusk.export())
        assert not store.test(export).failed()
        assert store.import_(export, name="Again").verify().hash == dusk.verify().hash

        store.new("Aside", rules="generic")
        copy.delete()
        assert (store.campaign().name, store.campaigns()) == ("Dusk", ["Dusk", "Again", "Aside"])


def test_a_refusal_names_keywords_and_never_flags(campaign):
    campaign.send("status", target="Ana", status="down")
    for asking, words in (
        (lambda: campaign.send("check", actor="Ana"), "anyway=True overrules"),
        (lambda: campaign.send("check", actor="Bo", mod="x"), "mod must be a whole number"),
        (lambda: campaign.send("damage", target="Bo"), "needs amount"),
        (lambda: campaign.board(at=1, round=1), "either at, or fight and round"),
        (lambda: campaign.send("add", name="--secret", count=0), "count must be"),
    ):
        with pytest.raises(mulligan.Refusal, match=words) as refused:
            asking()
        assert "--" not in str(refused.value)


def test_a_preview_applies_what_it_showed_whatever_its_arguments_come_to_mean(campaign, tmp_path):
    (file := tmp_path / "changes").write_text("amend swing --mod 1")
    revised, die = campaign.revise(file), {"attack": 20}
    file.write_text("strike swing")
    assert revised.apply().digest == revised.change.digest
    amended = campaign.amend("last", die=die)
    die["attack"] = 1
    campaign.run("roll 1d6")
    assert amended.confirm().digest == amended.change.digest


def test_typed_words_and_keywords_go_together(campaign):
    assert campaign.odds("attack Ana Bo", mod=3) == campaign.odds("attack Ana Bo --mod 3")


def test_handles_on_one_campaign_are_equal(location):
    with mulligan.open(location) as store:
        made = store.new("Dusk", rules="generic")
        assert len({made, store.campaign("dusk"), store.new("Dawn", rules="generic")}) == 2
        with pytest.raises(mulligan.Refusal) as caught:
            made.undo(1000)
        assert caught.value.code == "nothing-to-undo"


def test_a_guess_at_how_to_play_an_action_is_told_how():
    with mulligan.open(":memory:") as store:
        campaign = store.new("Mine", rules="5e")
        with pytest.raises(AttributeError, match=r"send\('cast', \.\.\.\)"):
            campaign.cast("Mira", "Bless")
        with pytest.raises(mulligan.Refusal, match="choose from actor, move, target"):
            campaign.send("cast", spell="Bless")


def test_a_program_redirects_the_command_line_only_if_it_asks_to(quick):
    quick.play("new Gate --rules generic\nadd Ana")
    with mulligan.open(quick.db) as store:
        store.new("Scratch", rules="generic").fork("Copy")
        assert quick.json("show", "Ana")["name"] == "Ana"
        store.new("Chosen", rules="generic", choose=True)
        assert quick.json("board")["characters"] == []


def test_every_change_to_the_past_gives_a_preview_and_stores_nothing(campaign):
    campaign.strike(campaign.send("heal", target="Ana").action).confirm()
    before = campaign.verify().hash
    previews = [
        campaign.amend("swing", "--mod 1", die={"damage": [1, 1]}, keep_later=True),
        campaign.insert("damage Bo", before="swing", amount=2),
        campaign.strike("swing"),
        campaign.reinstate(4),
        campaign.rewind(2),
        campaign.rewind(to=2, reason="a dream"),
    ]
    assert [each.change.applied for each in previews] == [False] * 6 and campaign.verify().hash == before
    previews[0].confirm()
    assert campaign.show("Ana").hits.current == 10


def test_an_argument_that_would_be_ignored_is_refused(campaign):
    with pytest.raises(TypeError, match="both by position and by name"):
        campaign.why("Ana", name="Bo")
    with pytest.raises(mulligan.Refusal, match=r"confirm\(\) stores"):
        campaign.strike("swing", yes=True)


def test_a_change_to_the_past_is_retried_safely_under_its_request_id(campaign):
    campaign.amend("swing", mod=1, request_id="k1").confirm()
    with pytest.raises(mulligan.Refusal) as caught:
        campaign.amend("swing", mod=2, request_id="k1").confirm()
    assert caught.value.code == "request-reused"
