"""Work is counted in steps of SQLite's machine, which no other load on the computer can disturb."""

from contextlib import closing
from unittest import mock

import pytest

from adapters.store.store import Store
from projections import rollups
from scripts.bench.campaigns import build, latest_attack
from tests.support.probes import counting_steps
from tests.support.tables import Table

MAKES_A_ROLLUP = "damage Ana 2"
LINES = (
    "amend {attack} --mod 1",
    "undo 3",
    "attack Ana Bo --anyway",
    "board",
    "board --at 150",
    "log",
    "strike last",
    "heal Ana\ndamage Ana 1\nwhy Ana",
    MAKES_A_ROLLUP,
)


@pytest.fixture(scope="module")
def steps(tmp_path_factory):
    def counted(actions):
        build(path := tmp_path_factory.mktemp("cost") / "campaign.db", actions)
        found = {}
        for line in LINES:
            with closing(Store(path)) as store, store.database.rehearsing():
                table = Table(store)
                typed = line.format(attack=latest_attack(table.campaign, 12))
                span = 1 if line == MAKES_A_ROLLUP else rollups.SPAN
                with counting_steps(store) as tens, mock.patch.object(rollups, "SPAN", span):
                    table(typed)
                found[line] = len(tens)
        return found

    return counted(150), counted(1500)


@pytest.mark.parametrize("line", LINES)
def test_ten_times_the_campaign_is_no_more_work(steps, line):
    short, long = steps
    # Where the last snapshots fell makes some difference either way. A scan would make it tenfold.
    assert 0 < long[line] < 2.5 * short[line]
