import pytest

from tests.web.serving import serving

SKIRMISH = """
add Ana --ability "Sabre +6" --using Sabre
add Cy
add Ogre hits=37 --side foes --ability "Smash +5"
"""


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
