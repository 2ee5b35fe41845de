"""From `mulligan serve` to a phone in the game."""

from types import SimpleNamespace

from ifaddr import IP, Adapter

from adapters.web import network, server
from tests.adapters.web.browsing import link
from tests.adapters.web.serving import Caller, process, serving


def test_the_home_networks_address_comes_first(monkeypatch):
    known = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth1": "169.254.3.4",
        "eth0": "10.0.0.7",
        "en0": "192.168.1.5",
    }
    adapters = [Adapter(name, name, [IP(ip, 24, name), IP(("fe80::1", 0, 0), 64, name)]) for name, ip in known.items()]
    monkeypatch.setattr(network, "get_adapters", lambda: adapters)

    def listening_on(host):
        return server.addresses_for_others(SimpleNamespace(getsockname=lambda: (host, 80)))

    assert listening_on("0.0.0.0") == ["http://192.168.1.5:80", "http://10.0.0.7:80", "http://172.17.0.1:80"]
    assert (listening_on("127.0.0.1"), listening_on("10.0.0.7")) == ([], ["http://10.0.0.7:80"])


def invitation(gm, visit):
    page = visit(link(gm).replace("#", "&view=setup#"))
    page.get_by_label("Make a link for Ana").click()
    return page.locator("#invitation")


def test_a_link_that_no_phone_can_open_says_how_to_let_them_in(gm, visit, expect):
    made = invitation(gm, visit)
    expect(made).to_contain_text("works only on this computer")
    expect(made.locator(".qr")).to_have_count(0)


def test_an_open_server_hands_out_its_network_address_as_a_qr_code(tmp_path, visit, expect):
    with serving(tmp_path / "open.db", shared="http://192.168.1.5:8020") as site:
        gm = site.campaign(script="add Ana")
        made = invitation(gm, visit)
        expect(made.locator(".qr")).to_be_visible()
        address, _, token = made.locator("input").input_value().partition("/#token=")
        assert address == "http://192.168.1.5:8020"
        assert Caller(site, gm.name, token)("roll 1d6")["author"] == "Ana"
        made.page.close()


def test_a_restart_keeps_the_gm_signed_in_unless_it_is_to_sign_them_out(cli):
    with process(cli) as site:
        token = site.link.partition("#token=")[2]
        assert "--host 0.0.0.0" in site.process.stdout.readline()
    for options, status in (((), 200), (("--sign-out",), 401)):
        with process(cli, *options) as site:
            assert Caller(site, "", token).get("/api/v1/campaigns").status_code == status
