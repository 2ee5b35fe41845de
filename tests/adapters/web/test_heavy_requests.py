"""Heavy requests on a server: bounded, stopped when nobody waits for them, and in no other table's way."""

import os
import socket
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from itertools import islice

import httpx
import pytest

from adapters.application.reports.questions import Odds
from adapters.application.what_if import requests
from domain import limits

PAIR = "add Mira hp=30\nadd Tam hp=30"
LINE = "odds attack Mira Tam"


def until(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("It never happened.")


@pytest.fixture
def endless(tmp_path):
    """Work that never ends by itself. Each piece leaves a file when it begins, and another when it is stopped."""

    def work(*_):
        name = f"{os.getpid()}-{time.time()}"
        (tmp_path / f"{name}.begun").touch()
        try:
            while not (tmp_path / "enough").exists():
                time.sleep(0.01)
        finally:
            (tmp_path / f"{name}.stopped").touch()
        os._exit(1)

    work.count = lambda what: len(list(tmp_path.glob(f"*.{what}")))
    work.crash = (tmp_path / "enough").touch
    return work


@pytest.fixture
def endless_odds(monkeypatch, endless):
    monkeypatch.setattr(Odds, "handle", property(lambda _: endless))
    monkeypatch.setattr(Odds, "seconds", 600)
    return endless


@pytest.fixture
def mira(site):
    return site.campaign("generic", PAIR).invite("Mira")


def test_a_players_flood_of_odds_is_turned_away_and_other_tables_go_on(site, gm, mira, endless_odds, monkeypatch):
    with ThreadPoolExecutor(45) as pool:
        asked = [pool.submit(mira.post, "lines", line=LINE) for _ in range(45)]
        try:
            turned_away = islice(as_completed(asked, 60), 45 - limits.HEAVY_REQUESTS_EACH)
            assert {each.result().status_code for each in turned_away} == {429}
            until(lambda: endless_odds.count("begun"))
            assert site.http.get("/health").status_code == mira.get("board").status_code == 200
            assert gm("damage Ogre 1")["action"] == 4
            assert gm.get("forecast", runs=2).json()["runs"] == 2
            assert endless_odds.count("begun") == 1
        finally:
            endless_odds.crash()
    assert {each.result().status_code for each in asked} == {429, 503}
    monkeypatch.undo()
    assert mira(LINE)["attacker"] == "Mira"


def test_work_stops_when_its_client_leaves(site, mira, endless_odds):
    with httpx.Client(base_url=site.url, trust_env=False) as client:
        request = client.build_request("POST", mira.path("lines"), headers=mira.headers, json={"line": LINE})
    head = "".join(f"{name}: {value}\r\n" for name, value in request.headers.items())
    with socket.create_connection((request.url.host, request.url.port)) as connection:
        connection.sendall(f"POST {request.url.raw_path.decode()} HTTP/1.1\r\n{head}\r\n".encode() + request.content)
        until(lambda: endless_odds.count("begun"))
        assert not endless_odds.count("stopped")
    until(lambda: endless_odds.count("stopped"))


def test_a_forecasts_deadline_covers_setting_it_up(gm, endless, monkeypatch):
    monkeypatch.setattr(limits, "FORECAST_SECONDS", 2)
    monkeypatch.setattr(requests.Forecast, "_set_up", staticmethod(endless))
    answer = gm.get("forecast", **{"with": "add Imp"})
    assert answer.json()["error"]["message"].startswith("That was not worked out within 2 seconds")
    until(lambda: endless.count("stopped") == endless.count("begun"))


def test_a_worker_answers_for_the_asker_and_its_refusals_arrive_whole(either_gm):
    ana = either_gm.invite("Ana")
    assert either_gm("odds attack Ana Ogre")["attacker"] == "Ana"
    assert ana.refused("odds attack Ana Ogre")[0] == 403
    status, error = ana.refused("odds attack Ana Nobody")
    assert (status, error["code"], "Nobody" in error["message"]) == (422, "unknown-name", True)
