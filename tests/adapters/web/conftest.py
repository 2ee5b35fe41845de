import shutil
from contextlib import closing
from importlib.util import find_spec

import pytest

from adapters.web.api import stream
from tests.adapters.web.browsing import LAPTOP
from tests.adapters.web.relay import Relay
from tests.adapters.web.serving import serving
from tests.support.tables import needs

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]

SKIRMISH = """
add Ana --ability "Sabre +6" --using Sabre
add Cy
add Ogre hits=37 --side foes --ability "Smash +5"
"""


@pytest.fixture(autouse=True)
def no_heartbeat(monkeypatch):
    """A stream also looks at the store with each heartbeat, which would hide a failure to wake it."""
    monkeypatch.setattr(stream, "_HEARTBEAT", None)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """One server on SQLite, where each test makes campaigns of its own."""
    with serving(tmp_path_factory.mktemp("site") / "site.db") as running:
        yield running


@pytest.fixture(scope="session")
def postgres_site(postgres_server):
    with serving(postgres_server.new_database()) as running:
        yield running


@pytest.fixture(params=["site", "postgres_site"], ids=["sqlite", "postgresql"])
def either_site(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def gm(site):
    return site.campaign(script=SKIRMISH)


@pytest.fixture
def either_gm(either_site):
    return either_site.campaign(script=SKIRMISH)


@pytest.fixture
def ana(gm):
    return gm.invite("Ana")


@pytest.fixture(scope="module")
def browser():
    """The headless shell is the same engine, and opens a page in less than half the time."""
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium") or shutil.which("chromium-browser")
    needs("Chromium", chromium and find_spec("playwright"))
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    expect.set_options(timeout=20_000)
    return expect


@pytest.fixture
def relay(site):
    with closing(Relay(site.url)) as running:
        yield running


@pytest.fixture
def visit(browser):
    """Opens a link. No page may load twice, break its content policy, raise an error or fetch from elsewhere."""
    contexts, faults, loads = [], [], []

    def opened(link, viewport=LAPTOP, clock=False):
        origin = "/".join(link.split("/")[:3]) + "/"
        contexts.append(browser.new_context(viewport=viewport))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("load", loads.append)
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page.on(
            "request",
            lambda sent: sent.url.removeprefix("blob:").startswith(origin) or faults.append(sent.url),
        )
        if clock:
            page.clock.install()
        page.goto(link)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert (faults, len(loads)) == ([], len(contexts))
