"""Who is let in at all."""

import json
import re
import signal

import pytest

from adapters.web import gate
from adapters.web.page.routers import ROUTERS
from tests.adapters.web.serving import GM_TOKEN, Caller, process, serving

READING = ("board", "log", "rules", "replay", "stats", "dice", "recap", "stream", "disputes", "characters/{character}")
ASKING = ("fights", "records", "corrections", "spells", "features")
DOING = (
    "attack",
    "respond",
    "check",
    "roll",
    "ready",
    "stow",
    "drop",
    "give",
    "delay",
    "flee",
    "surrender",
    "next",
    "treat",
)
FOR_PLAYERS = {
    *(f"GET {path}" for path in (*READING, *ASKING, "characters/{character}/why", "characters/{character}/sheet")),
    *(f"POST actions/{verb}" for verb in DOING),
    *("POST lines", "POST odds", "POST disputes", "GET /api/v1/campaigns", "GET /api/v1/games", "GET /page/"),
    *(f"GET {view}" for view in ("table", "frame", "characters", "numbers", "correction")),
    *(
        "POST describe",
        "GET description",
        "GET person",
        "POST form",
        "POST react",
        "POST supply",
        "POST stored",
        "GET past-odds",
        "GET help",
    ),
}


def every_route(site):
    described = site.http.get("/openapi.json").json()["paths"]
    routes = [(method.upper(), path) for path, methods in described.items() for method in methods]
    routes += [(method, route.path) for router in ROUTERS for route in router.routes for method in route.methods]
    return [(method, path) for method, path in routes if path not in ("/", "/health")]


def walk(caller, campaign):
    """Each route's status, by its method and what follows the campaign's name."""
    for method, path in every_route(caller.site):
        filled = path.format(name=campaign, character="Ana", ref=1, number=1)
        answer = caller.request(method, filled, params={"follow": "false"} if "stream" in path else None, json={})
        assert answer.status_code < 500, (method, path)
        yield f"{method} {path.partition('{name}/')[2] or path}", answer


def test_a_stranger_gets_401_on_every_route(site, gm):
    for token in ("", "guessed"):
        answers = list(walk(Caller(site, gm.name, token), gm.name))
        assert len(answers) > 70
        assert {answer.status_code for _, answer in answers} == {401}
    assert site.http.get("/health").json() == {"ok": True}


def test_a_player_gets_403_on_every_route_that_is_not_theirs(gm, ana):
    gm("start Brawl\nnext")
    allowed = {re.sub("games/.*?/", "", route) for route, answer in walk(ana, gm.name) if answer.status_code != 403}
    assert allowed == FOR_PLAYERS


def test_another_campaigns_player_gets_403_and_learns_nothing(site, gm):
    outsider = site.campaign(script="add Ana").invite("Ana")
    revision = gm.revision
    for (route, answer), (_, unknown) in zip(walk(outsider, gm.name), walk(outsider, "Nowhere"), strict=True):
        assert answer.text == unknown.text
        assert answer.status_code == 403 or route in ("GET /api/v1/campaigns", "GET /api/v1/games", "GET /page/")
    assert [each["name"] for each in outsider.get("/api/v1/campaigns").json()["campaigns"]] == [outsider.name]
    assert gm.revision == revision


def test_revoking_ends_a_token_and_its_stream(gm, ana):
    cy = gm.invite("Cy")
    with ana.stream() as events:
        next(events)
        assert gm.request("DELETE", "characters/Ana/invitations").status_code == 200
        gm("damage Cy 1")
        assert [event["error"]["code"] for event in events] == ["no-token"]
    assert (ana.get("board").status_code, cy.get("board").status_code) == (401, 200)


def test_a_token_follows_its_character_and_not_the_name(gm, ana):
    gm("set Ana --rename Anastasia")
    assert ana("roll 1d6")["author"] == "Anastasia"
    gm("remove Anastasia\nadd Ana")
    assert [each["name"] for each in ana("board")["characters"]] == ["Cy", "Ogre", "Ana"]
    assert ana.post("lines", line="check Ana").status_code == 403


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "elsewhere.example"}, 400),
        ({"Host": "localhost.elsewhere.example"}, 400),
        ({"Host": "[:"}, 400),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
    ],
)
def test_a_foreign_host_or_site_is_refused_even_with_a_token(gm, headers, status):
    revision = gm.revision
    assert gm.request("POST", "lines", headers, json={"line": "damage Cy 1"}).status_code == status
    assert gm.revision == revision


def test_the_page_allows_only_its_own_scripts_and_styles(site):
    page = site.http.get("/")
    assert "default-src 'none'" in page.headers["content-security-policy"]
    assert "unsafe" not in page.headers["content-security-policy"]
    for source in re.findall(r'(?:src|href)="([^"]+)"', page.text):
        assert site.http.get(source).status_code == 200


def test_a_large_body_is_refused_whether_or_not_it_says_so(gm):
    body = json.dumps({"line": "x" * gate.BODY_BYTES}).encode()
    for content in (body, iter([body[:1000], body[1000:]])):
        answer = gm.request("POST", "lines", content=content)
        assert (answer.status_code, answer.json()["error"]["code"]) == (413, "too-large")


@pytest.mark.parametrize("body", [b"{", b"[]", b"\xff", b'{"line": "\\ud800"}', b"[" * 50_000])
def test_a_body_that_cannot_be_read_gets_a_sentence(gm, body):
    answer = gm.request("POST", "lines", {"Content-Type": "application/json"}, content=body)
    assert answer.is_client_error
    assert answer.json()["error"]["message"].endswith(".")


def test_behind_a_proxy_its_name_is_ours_and_a_flood_slows_only_its_sender(tmp_path):
    with serving(tmp_path / "proxied.db", rate=1, url="https://table.example") as site:
        gm = site.campaign(script="add Ana")
        proxied = {"Host": "table.example", "Origin": "https://table.example"}
        link = gm.request("POST", "characters/Ana/invitations", proxied).json()["link"]
        assert link.startswith("https://table.example/#token=")
        for flooder in (gm.invite("Ana"), Caller(site, gm.name, "guessed")):
            assert any(flooder.get("rules").status_code == 429 for _ in range(200))
        assert gm.get("board").status_code == 200


def test_serve_prints_a_link_that_works_and_no_token_is_kept_or_logged(cli):
    cli.play("new Keep --rules generic\nadd Ana")
    with process(cli) as site:
        gm = Caller(site, "Keep", site.link.partition("#token=")[2])
        invited = cli.json("invite", "Ana")
        ana = Caller(site, "Keep", invited["token"])
        assert invited["link"] == f"{site.url}/#token={ana.token}"
        assert Caller(site, "Keep", GM_TOKEN).get("board").status_code == 401
        assert "in use" in cli("serve", "--port", site.url.rpartition(":")[2]).stderr
        with gm.stream(after=2) as events:
            cli("damage", "Ana", "3")
            assert next(events)["summary"] == "#2 damage Ana 3"
            assert ana("show Ana")["hits"]["current"] == 7
            cli("invite", "Ana", "--revoke")
            assert ana.get("board").status_code == 401
            site.process.send_signal(signal.SIGINT)
            assert list(events) == []
        printed = site.process.stdout.read()
        assert site.process.wait() == 0
    assert "Traceback" not in printed
    kept = printed.encode() + b"".join(file.read_bytes() for file in cli.folder.glob("table.db*"))
    assert not any(caller.token.encode() in kept for caller in (gm, ana))


def test_no_export_or_fork_carries_an_invitation(table):
    from adapters.application.access import invitations

    table("new Keep --rules generic\nadd Ana")
    token = table("invite Ana")["token"]
    exported = table.output("export --with-secrets")
    assert token not in exported
    assert invitations.token_digest(token) not in exported
    table("fork Copy")
    assert invitations.admitted(table.store, token).campaign == table.store.campaign("Keep").id
    assert table.refused("invite Ana --revoke").code == "not-invited"
