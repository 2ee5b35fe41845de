"""Forecasts on the server: the GM's, bounded, and in nobody's way."""

import threading
from concurrent.futures import ThreadPoolExecutor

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
    clock = iter(range(10**9))
    monkeypatch.setattr("adapters.application.what_if.runs.HEAD_START", 3600)
    for module in ("forecasts", "runs"):
        ticking = type("Clock", (), {"time": staticmethod(lambda: next(clock) / 50)})
        monkeypatch.setattr(f"adapters.application.forecasting.{module}.time", ticking)
    answer = gm.get("forecast", runs=limits.FORECAST_RUNS).json()
    assert (answer["stopped"], answer["runs"] < 500) == ("time", True)


def test_play_goes_on_during_forecasts_and_one_too_many_is_turned_away(gm, monkeypatch):
    begun, go_on, endings = threading.Semaphore(0), threading.Event(), forecasts.endings

    def held(job):
        begun.release()
        go_on.wait(60)
        yield from endings(job)

    monkeypatch.setattr(forecasts, "endings", held)
    with ThreadPoolExecutor() as pool:
        asked = [pool.submit(gm.get, "forecast", runs=2) for _ in range(limits.FORECASTS_AT_ONCE)]
        try:
            assert all(begun.acquire(timeout=60) for _ in asked)
            assert gm("damage Ogre 1")["action"] == 4
            assert gm.get("forecast").status_code == 429
        finally:
            go_on.set()
    assert [each.result().status_code for each in asked] == [200] * len(asked)
    assert gm.get("forecast", runs=1).status_code == 200
