"""Fifth edition over HTTP and in the page's forms."""

import pytest

from adapters.games.registry import game_called
from domain.engine.commands import commands_of


@pytest.fixture
def gm(site):
    return site.campaign("5e", "add Mira hp=20 ac=12 slots=2")


def test_a_bot_adds_a_monster_and_a_player_reacts_to_it(gm):
    assert gm.get("bestiary", words="ogre").json()["entries"][0]["hp"] == 59
    assert gm.post("actions/add", name="Ogre", from_="Ogre", side="foes").status_code == 200
    assert gm.post("actions/attack", actor="Ogre", target="Mira", cover="half", die={"attack": 9}).json()["damage"]
    mira = gm.invite("Mira")
    assert mira.post("react", actor="Mira", move="Shield").json()["answered"]["verdict"] == "miss"
    assert mira.post("actions/cast", actor="Mira", move="Bless", target=["Mira"]).status_code == 200
    assert (mira.get("spells", words="bless").status_code, mira.get("bestiary").status_code) == (200, 403)
    assert mira.get("characters/Mira").json()["concentrating"] == "Bless"


def test_every_command_has_a_form_with_the_rare_keys_put_away(gm):
    forms = {verb: gm.post(gm.page("form"), verb=verb) for verb in commands_of(game_called("5e"))}
    assert {form.status_code for form in forms.values()} == {200}
    first, _, further = forms["add"].text.partition("More options")
    assert "Class" in first and "Regeneration" not in first and "Regeneration" in further
