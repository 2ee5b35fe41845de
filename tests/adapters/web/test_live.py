"""Corrections over HTTP while others play, and what the server says of itself."""

import mimetypes
import threading
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import pytest

from adapters.application.corrections import rewinding

STRIKE = [{"how": "strike", "action": 4}]


def test_a_stale_digest_is_answered_with_the_fresh_preview(gm, ana):
    gm("damage Cy 5")
    digest = gm.post("previews", changes=STRIKE).json()["digest"]
    gm("heal Cy")
    stale = gm.post("rewinds", changes=STRIKE, shown=digest)
    fresh = stale.json()
    assert (stale.status_code, fresh["error"]["code"], fresh["changed"]) == (409, "stale-preview", [4, 5])
    ana("roll 1d6")
    assert gm.post("rewinds", changes=STRIKE).status_code == 422
    assert gm.post("rewinds", changes=STRIKE, shown=fresh["digest"]).json()["applied"]


@pytest.mark.parametrize("line", ["strike 4 --preview", "strike 4 --yes"])
def test_a_line_that_is_being_planned_holds_up_no_writer(either_gm, line):
    either_gm("damage Cy 5")
    real, planning, played = rewinding.Plan.__init__, threading.Event(), threading.Event()

    def slowly(*arguments):
        planning.set()
        assert played.wait(60)
        real(*arguments)

    with mock.patch.object(rewinding.Plan, "__init__", slowly), ThreadPoolExecutor() as threads:
        change = threads.submit(either_gm, line)
        assert planning.wait(60)
        either_gm("roll 1d6")
        played.set()
        assert change.result()["changed"] == [4]


def test_the_page_is_told_of_its_controls_and_a_bot_of_flags(gm):
    gm("status Ana unconscious")
    said = [
        gm.request("POST", "actions/check", headers, json={"actor": "Ana"}).json()["error"]["message"]
        for headers in ({}, {"Mulligan-Page": "1"})
    ]
    assert [each.partition("; ")[2] for each in said] == ["--anyway overrules that.", "“Anyway” overrules that."]


def test_health_answers_head(site):
    assert site.http.head("/health").status_code == 200


def test_a_script_is_served_as_one_whatever_the_system_calls_it(site):
    with mock.patch.dict(mimetypes.types_map, {".js": "text/plain"}):
        assert mimetypes.guess_type("main.js")[0] == "text/plain"
        assert site.http.get("/static/main.js").headers["content-type"].startswith("text/javascript")
