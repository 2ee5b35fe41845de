"""The typed routes and the one-line route, as the GM."""

import pytest

HIT = {"attack": 15, "defence": 5, "attack-wound": 10, "defence-wound": 10}
MISS = [{"how": "amend", "action": 4, "options": {"die": {"attack": 1, "defence": 7}}}]


def test_a_typed_action_and_a_line_give_the_same_events(either_gm):
    typed = either_gm.post("actions/attack", actor="ana", target="og", mod=1, die=HIT).json()
    either_gm("undo")
    line = either_gm("attack Ana Ogre --mod 1 --dice 15,5,10,10")
    assert typed["events"] == line["events"]
    assert either_gm.get("characters/ogre").json()["hits"] == {"current": 29, "max": 37, "temp": 0}


def test_a_preview_stores_nothing_and_is_what_gets_applied(either_gm):
    either_gm.post("actions/attack", actor="Ana", target="Ogre", die=HIT)
    preview = either_gm.post("previews", changes=MISS).json()
    assert (preview["applied"], preview["changed"], either_gm.revision) == (False, [4], preview["base"])
    applied = either_gm.post("rewinds", changes=MISS, base=preview["base"]).json()
    assert applied == preview | {"applied": True, "revision": preview["base"] + 1}
    assert either_gm.get("characters/Ogre").json()["hits"]["current"] == 37


@pytest.mark.parametrize("meanwhile", ["damage Cy 1", "undo"])
def test_a_previewed_change_gets_409_once_the_story_has_moved(gm, meanwhile):
    gm.post("actions/attack", actor="Ana", target="Ogre", die=HIT)
    base = gm.post("previews", changes=MISS).json()["base"]
    gm(meanwhile)
    answer = gm.post("rewinds", changes=MISS, base=base)
    assert (answer.status_code, answer.json()["error"]["code"], gm.revision) == (409, "stale-preview", base + 1)


def test_every_kind_of_change_has_a_typed_form(gm):
    gm("damage Cy 1\ndamage Cy 2")
    for change, left in [
        ({"how": "strike", "action": 4}, 10),
        ({"how": "reinstate", "action": "4"}, 9),
        ({"how": "insert", "before": 5, "verb": "damage", "options": {"target": "Cy", "amount": 4}}, 5),
        ({"how": "line", "line": "amend 4 --amount 3"}, 3),
        ({"how": "rewind", "action": 4}, 9),
    ]:
        assert gm.post("rewinds", changes=[change], base=gm.revision).status_code == 200
        assert gm("show Cy")["hits"]["current"] == left
    assert gm.post("undo").json()["kind"] == "undo"
    assert gm("show Cy")["hits"]["current"] == 3


def test_an_idempotency_key_makes_a_retry_safe(either_gm):
    first, again = (either_gm.post("lines", key="k", line="attack Ana Ogre") for _ in range(2))
    assert first.json() == again.json()
    assert either_gm.revision == first.json()["revision"]
    assert either_gm.post("lines", key="k", line="damage Cy 1").status_code == 409


def test_the_log_is_paged(gm):
    gm("roll 1d6\n" * 4)
    seen, wanted = [], {"limit": 3}
    while wanted:
        page = gm.get("log", **wanted).json()
        seen = [each["action"] for each in page["actions"]] + seen
        wanted = page["earlier"] and {"limit": 3, "before": page["earlier"]}
    assert seen == [1, 2, 3, 4, 5, 6, 7]
    assert gm.get("log", csv=True).status_code == 422


@pytest.mark.parametrize("name", ["a/b", "50%2F50", '<b>"x"</b>?#&', "Война 戦", "../board"])
def test_a_name_is_only_a_name_in_a_path_and_on_the_page(site, name):
    gm = site.campaign(name=name)
    assert gm.post("actions/add", name=name).status_code == 200
    player = gm.invite(name)
    assert player.get("board").json()["campaign"] == name
    for view in ("table", "characters", "numbers", "replay"):
        page = player.get(player.page(view))
        assert page.status_code == 200
        assert '<b>"x"' not in page.text


@pytest.mark.parametrize(
    "line",
    [
        *("run {file}", "test {file}", "import {file}", "import-cast {file}", "revise {file}", "verify {file}"),
        *("dice --file {file}", "backup {file}", "board --db {file}", "export", "rebuild", "serve", "shell", "demo"),
        *("new Other --rules ydin", "use Other", "fork Other", "campaigns", "board --campaign Other", "invite Ana"),
        "roll 1d6 --author Ana",
    ],
)
def test_a_line_reaches_no_file_and_no_other_campaign(gm, tmp_path, line):
    status, _ = gm.refused(line.format(file=tmp_path / "file"))
    assert status == 403
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("line", "status", "code"),
    [("attak Ana Ogre", 400, "not-understood"), ("attack Ana Nobody", 422, "unknown-name"), ("a\0", 422, "bad-text")],
)
def test_a_refusal_has_a_status_a_code_and_a_sentence(gm, line, status, code):
    found, error = gm.refused(line)
    assert (found, error["code"]) == (status, code)


def test_another_games_option_and_a_misspelt_field_are_refused_by_name(gm):
    assert "aim" in gm.post("actions/attack", actor="Ana", target="Ogre", aim="head").json()["error"]["message"]
    assert "mdo" in gm.post("actions/attack", actor="Ana", target="Ogre", mdo=1).json()["error"]["message"]


def test_a_bot_can_have_its_answer_as_text(gm):
    answer = gm.request("POST", "lines", {"Accept": "text/plain"}, json={"line": "damage Cy 3 --cause rats"})
    assert "Cy takes 3 from rats" in answer.text
    assert "{" not in answer.text


@pytest.mark.parametrize("rules", ["dear-darkness", "rainwall", "ydin", "generic"])
def test_every_command_of_every_game_has_a_form_and_every_action_a_correction(site, rules):
    from adapters.games.registry import game_called
    from domain.engine.commands import commands_of

    gm = site.campaign(rules, "add Ana\nadd Bo --side foes\nequip Ana Rope\nstart Duel\nnext\nattack Ana Bo\nheal Bo")
    for verb in commands_of(game_called(rules)):
        assert f'data-verb="{verb}"' in gm.post(gm.page("form"), verb=verb).text
    for action in range(1, 8):
        assert f"Amend #{action}" in gm.get(gm.page("correction"), action=action).text
    assert "to hit" in gm.post(gm.page("odds"), verb="attack", options={"actor": "Ana", "target": "Bo"}).text


def test_plain_answers_and_refusals_mention_nobody(gm):
    for line in ("add @everyone", "board", "show @here"):
        text = gm.request("POST", "lines", {"Accept": "text/plain"}, json={"line": line}).text
        assert "@" in text and "@everyone" not in text and "@here" not in text
