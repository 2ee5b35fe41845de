import pytest

from adapters.web.api import stream
from tests.web.serving import serving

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
