"""What a preview says, and that only what was previewed is stored."""

import pytest


def hits(change):
    return {
        each["name"]: (each["before"]["hits"]["current"], each["after"]["hits"]["current"])
        for each in change["characters"]
    }


def test_a_preview_shows_all_that_follows_and_stores_nothing(dispute):
    before = dispute("board")
    preview = dispute("amend stab --mod 1 --preview")
    assert (preview["applied"], preview["changed"], preview["revision"]) == (False, [4, 5, 6], before["revision"])
    assert hits(preview) == {"Vera": (3, 0), "Thug": (9, 12)}
    assert dispute("board") == before


def test_a_cascade_is_traced_to_its_root(dispute):
    preview = dispute("amend stab --mod 1 --preview")
    assert [(each["action"], each["because"]) for each in preview["differences"]] == [(4, []), (5, [4]), (6, [4, 5])]
    assert [(each["root_cause"], each["waivable"]) for each in preview["conflicts"]] == [(4, True), (4, False)]


def test_a_conflict_revives_when_its_cause_goes(dispute):
    dispute("amend stab --mod 1")
    assert dispute("strike old")["revived"] == [5, 6]


def test_an_action_whose_result_stands_is_not_listed(d20):
    d20("damage Bo 3 --label first\ndamage Bo 4\ndamage Ana 1")
    assert d20("amend first --amount 5")["changed"] == [3]


def test_a_later_set_that_hides_the_correction_is_pointed_out(d20):
    d20("set Bo ac=14")
    assert d20("amend 2 ac=12 --preview")["warnings"] == ["#3 sets Bo's defence again, which hides the correction."]
    assert d20("amend 2 hp=40 --preview")["warnings"] == []


def test_someone_once_dead_who_now_lives_is_pointed_out(table):
    table("new R --rules rainwall\nadd Ana\nadd Bo --side foes\nstart Gate\ndamage Bo 30 --label blast\nnext\nnext")
    assert "Bo was dead and now lives, with no turns recorded since." in table("amend blast --amount 3")["warnings"]


def test_a_description_written_for_another_severity_is_pointed_out(dispute):
    dispute("describe stab a nick")
    (warning,) = dispute("amend stab --mod 1 --preview")["warnings"]
    assert warning.startswith('"a nick" was written for a flesh wound, and #4 now deals a major one')


def test_a_preview_has_the_description_that_its_change_writes(dispute):
    dispute("describe stab a nick")
    line = 'amend stab --mod 1 --describe "a gash" --request-id r1'
    for answer in (dispute(f"{line} --preview"), dispute(line), dispute(line)):
        stab, hurt = answer["differences"][0], answer["characters"][-1]
        assert (stab["was"]["description"], stab["now"]["description"], answer["warnings"]) == ("a nick", "a gash", [])
        assert [hurt[when]["wounds"][-1]["description"] for when in ("before", "after")] == ["a nick", "a gash"]


def test_a_preview_refuses_a_description_that_could_not_be_kept(dispute):
    assert dispute.refused('amend stab --mod 1 --describe " " --preview').code == "empty-text"


def test_a_stale_preview_is_refused(dispute):
    dispute("rest")
    assert "has moved from revision 7 to 8" in dispute.refused("amend stab --mod 1 --base 7").message
    assert dispute.refused("amend stab --mod 1 --base 7").code == "stale-preview"
    assert dispute("amend stab --mod 1 --base 8")["applied"]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("amend 99 --mod 1", "unknown-action"),
        ("amend nonesuch --mod 1", "unknown-action"),
        ("amend stab --target Thug", "self-attack"),
        ("amend stab --die attack=21", "bad-face"),
        ("amend stab --amount 3", "unknown-option"),
        ("amend stab --aim head", "other-game"),
        ("amend stab --unset nonesuch", "unknown-option"),
        ("amend stab --unset target", "bad-options"),
        ("amend stab --label riposte", "name-taken"),
        ("reroll stab damage", "unknown-name"),
        ("reinstate stab", "already-so"),
        ("insert --before old flaw Vera Scar+1 --wound stab", "wound-not-major"),
        ("insert --before old note hello", "not-an-action"),
        ("undo 99", "nothing-to-undo"),
        ("redo", "nothing-to-redo"),
    ],
)
def test_a_bad_change_is_refused_whole(dispute, line, code):
    assert dispute.refused(line).code == code


def test_a_bug_in_the_rules_aborts_the_rewind_and_is_no_conflict(dispute, monkeypatch):
    before = dispute("board")
    monkeypatch.setattr("domain.engine.commands.harm.Heal.decide", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        dispute("amend stab --mod 1")
    assert dispute("board") == before


def test_the_change_itself_shows_the_die_that_it_alters(dispute):
    (edit,) = dispute("amend stab --die attack=10 --die defence=10 --preview")["edits"]
    assert (edit["was"], edit["now"]) == ("attack Thug Vera --die attack=15", "attack Thug Vera --die attack=10")


def test_a_new_order_of_turns_and_a_struck_action_are_pointed_out(d20):
    d20("start Gate --die Ana=9 --die Bo=5 --label start\ndamage Bo 1 --label cut\nstrike cut")
    assert d20("amend start --die Ana=1")["warnings"] == ["Rounds not yet begun go: Bo, Ana."]
    assert d20("amend cut --amount 2")["warnings"] == ["#4 is struck, so this counts only once it is reinstated."]
