"""Forecasts on the server: the GM's, bounded, and in nobody's way."""

from adapters.application.what_if import forecasts
from domain import limits


def test_the_gm_may_ask_and_a_player_may_not(gm):
    line = "add Imp --side foes"
    answer = gm.get("forecast", runs=5, seed="a", **{"with": line}).json()
    assert answer == gm(f'forecast --runs 5 --seed a --with "{line}"')
    assert [each["name"] for each in answer["characters"]] == ["Ana", "Cy", "Ogre", "Imp"]
    gm("start Gate\nattack Ana Ogre")
    assert [each["name"] for each in gm.get("whatif", values="mooks-drop=off").json()["fights"]] == ["Gate"]
    ana = gm.invite("Ana")
    assert ana.get("forecast").status_code == ana.get("whatif", values="mooks-drop=off").status_code == 403


def test_a_preview_may_have_a_forecast(gm, monkeypatch):
    monkeypatch.setattr(forecasts, "MARGIN", 0.2)
    gm("start Gate\ndamage Ogre 30")
    changes = [{"how": "line", "line": "amend last --amount 37"}]
    stakes = gm.post("previews", changes=changes, forecast=True).json()["forecast"]
    assert stakes["before"]["sides"][0]["wins"] < stakes["after"]["sides"][0]["wins"] == 1


def test_time_bounds_it_whatever_runs_are_asked_for(gm, monkeypatch):
    gm.get("forecast", runs=3)
    monkeypatch.setattr(limits, "FORECAST_SECONDS", 4)
    answer = gm.get("forecast", runs=limits.FORECAST_RUNS).json()
    assert (answer["stopped"], answer["runs"] > 0) == ("time", True)


def test_a_server_forecasts_heroes_with_their_features(site):
    gm = site.campaign("5e", "add Pal class=paladin level=2\nequip Pal Mace\nadd Orc --from Orc --side foes")
    assert [each["what"] for each in gm.get("forecast", runs=2).json()["sides"][0]["costs"]] == [
        "hit points",
        "spell slots",
    ]
