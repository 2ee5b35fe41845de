"""Questions about a whole campaign."""

from unittest import mock

import pytest

from adapters.application.execute import execute
from adapters.application.reports.session_list import sessions_played
from domain import limits
from projections import rollups
from tests.support.tables import Table

VALE = """
    new Vale --rules generic --seed vale
    add Ana hp=24
    add Bo hp=18
    equip Ana Maul damage=2d6 --usual
    session start
    add Bandit hp=7 --count 2 --side foes
    start Mill
    next
    attack Ana "Bandit 1" --result hit --die damage=5,4
    attack "Bandit 2" Bo --result hit --deal 5 --label arrow
    attack Bo "Bandit 2" --result miss
    flee "Bandit 2"
    end
    session end
    remove Bandit*
    add Wyrm hp=30 --side foes
    note something sleeps under the ford
    start Ford
    next
    attack Wyrm Ana --result hit --deal 22 --label bite --describe "jaws close"
    attack Bo Wyrm --result miss --label wide
    heal Ana 8 --by Bo --label mend
    attack Bo Wyrm --result miss --label wider
"""
QUESTIONS = ("fights", "records", "stats --all", "dice", "stats --by weapon")


@pytest.fixture
def vale(either):
    either(VALE)
    return either


def found(table, words):
    return [each["action"] for each in table(f"log {words}")["actions"]]


def records(table, words=""):
    return {each["kind"]: (each["name"], each["value"]) for each in table(f"records {words}")["records"]}


def test_fights_say_who_won_who_fell_and_who_got_away(vale):
    mill = {"fight": 5, "name": "Mill", "session": 1, "rounds": 1, "winner": "party"}
    ford = {"fight": 14, "name": "Ford", "session": None, "rounds": 1, "winner": None, "fell": [], "fled": []}
    assert vale("fights")["fights"] == [mill | {"fell": ["Bandit 1"], "fled": ["Bandit 2"]}, ford]
    assert [each["name"] for each in vale("fights --session 1")["fights"]] == ["Mill"]
    vale("strike 10")
    assert vale("fights")["fights"][0] == mill | {"winner": None, "fell": ["Bandit 1"], "fled": []}


def test_records_follow_the_story_as_it_stands_or_stood(vale):
    before = vale("board")["revision"]
    first = records(vale)
    assert first == {
        "hardest-blow": ("Wyrm", 22),
        "closest-call": ("Ana", 2),
        "longest-fight": ("Mill", 1),
        "biggest-heal": ("Bo", 8),
        "longest-miss-streak": ("Bo", 3),
    }
    vale("amend bite --deal 8\namend wide --result hit --deal 1")
    changed = {"hardest-blow": ("Ana", 9), "closest-call": ("Bo", 13), "longest-miss-streak": ("Bo", 1)}
    assert records(vale) == first | changed
    assert records(vale, f"--as-of {before}") == first
    assert records(vale, "--fight Mill")["hardest-blow"] == ("Ana", 9)


def test_stats_break_down_by_weapon_and_by_the_other_party(vale):
    def rows(by, figure):
        return {(row["name"], row["key"]): row[figure] for row in vale(f"stats --all --by {by}")["rows"] if row[figure]}

    assert rows("target", "healing") == {("Bo", "Ana"): 8}
    assert rows("weapon", "dealt") == {("Ana", "Maul"): 9, ("Bandit 2", None): 5, ("Wyrm", None): 22}
    assert rows("fight", "attacks") == {
        ("Ana", "Mill"): 1, ("Bandit 2", "Mill"): 1, ("Bo", "Mill"): 1, ("Wyrm", "Ford"): 1, ("Bo", "Ford"): 2,
    }  # fmt: skip


@pytest.mark.parametrize(
    ("words", "actions"),
    [("maul", [3, 7]), ("fled", [10]), ("arrow", [8]), ("jaws", [16]), ('"wyrm bo misses"', [17, 19]), ("%", [])],
)
def test_a_search_finds_items_labels_descriptions_and_what_happened(vale, words, actions):
    assert found(vale, f"--search {words}") == actions


def test_erased_text_is_not_found(vale):
    assert len(vale("log --search sleeps")["notes"]) == 1
    vale("redact bite\nredact n1")
    assert (found(vale, "--search jaws"), vale("log --search sleeps")["notes"]) == ([], [])


def test_characters_named_together_are_all_involved(vale):
    assert found(vale, "-c Ana -c Bo --type healing") == [18]
    assert found(vale, "-c Wyrm -c Bo --type attack") == [17, 19]


def test_a_name_means_whoever_had_it_then(vale):
    assert vale('show "Bandit 1"')["removed"]
    vale('add "Bandit 1" hp=50')
    then, now = vale('stats "Bandit 1" --fight Mill'), vale('stats "Bandit 1"')
    assert (then["total"]["taken"], then["namesakes"], now["total"]["taken"]) == (9, 1, 0)
    assert 7 in found(vale, '-c "Bandit 1" --session 1')


def test_an_evening_has_reports_and_can_be_marked_as_a_session(vale):
    evening = vale("stats --session last")["total"]
    assert (evening["dealt"], "Ford" in vale("recap --session last")["text"]) == (22, True)
    assert vale("session mark")["session"] == 2
    assert vale("stats --session 2")["total"] == evening
    assert vale("fights")["fights"][1]["session"] == 2
    assert vale.refused("session mark").code == vale.refused("session mark --from 7").code == "already-so"
    vale("roll 1d6\nsession start --from last\nroll 1d6\nverify")
    assert found(vale, "--session 3") == [20, 21]


def test_a_marked_session_survives_an_export(table, tmp_path):
    table(f"{VALE}session mark")
    (tmp_path / "vale.jsonl").write_text(table.output("export"))
    table(f'import "{tmp_path}/vale.jsonl" --name Copy')
    assert [each["session"] for each in Table(table.store, campaign_name="Copy")("fights")["fights"]] == [1, 2]


def test_a_recap_for_someone_has_the_corrections_to_what_came_before(vale):
    vale('amend arrow --deal 3 --reason "half cover"')
    text = vale("recap --for Bo --since wide")["text"]
    assert all(words in text for words in ("#18", "#19", "#8 now: Bo takes 3", "half cover"))
    assert "#16" not in text


def test_a_recap_has_the_notes_and_splits_without_losing_a_word(vale):
    whole = vale("recap --session last --split 120")
    assert "something sleeps" in whole["text"]
    assert max(map(len, whole["parts"])) <= 120 and len(whole["parts"]) > 3
    assert " ".join(whole["parts"]).split() == whole["text"].split()


def test_rollups_give_the_answers_that_rows_do(table):
    script = f"{VALE}amend arrow --deal 3\nstrike wide\nundo\ninsert --before bite attack Bo Wyrm --result miss"
    table(script)
    plain = [table(question) for question in QUESTIONS]
    with mock.patch.object(rollups, "SPAN", 3):
        table("rebuild\nverify")
        assert [table(question) for question in QUESTIONS] == plain
    with table.store.database.reading() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM rollups").scalar() > 12


def test_sql_reads_the_views_now_or_as_they_were(vale):
    answer = vale('sql "SELECT source, weapon, sum(amount) AS dealt FROM mulligan_damage GROUP BY 1, 2 ORDER BY 3"')
    assert answer["columns"] == ["source", "weapon", "dealt"]
    assert answer["rows"] == [["Bandit 2", None, 5], ["Ana", "Maul", 9], ["Wyrm", None, 22]]
    assert vale('sql "SELECT healer, target, amount FROM mulligan_healing"')["rows"] == [["Bo", "Ana", 8]]
    assert vale("sql \"SELECT name FROM mulligan_fights WHERE name LIKE '%l'\" --as-of 9")["rows"] == [["Mill"]]
    assert vale('sql "SELECT session, fights FROM mulligan_sessions"')["rows"] == [[1, 1]]


@pytest.mark.parametrize(
    "query",
    [
        "DELETE FROM combat_facts",
        "SELECT secret FROM campaigns",
        "SELECT 1; DELETE FROM combat_facts",
        "COMMIT; DELETE FROM combat_facts",
        "WITH gone AS (DELETE FROM combat_facts RETURNING kind) SELECT * FROM gone",
        "PRAGMA query_only = 0",
        "SELEC 1",
        "SELECT count(*) FROM campaigns",
        "SELECT secret FROM public.campaigns",
        "SELECT secret FROM main.campaigns",
        "SELECT * FROM public.mulligan_dice",
        "SELECT c.secret FROM mulligan_dice d JOIN public.campaigns c ON d.face > 0",
        "WITH mulligan_dice AS (SELECT secret FROM campaigns) SELECT * FROM mulligan_dice",
    ],
)
def test_sql_changes_nothing_and_reads_only_the_views(vale, query):
    assert vale.refused(f'sql "{query}"').code == "bad-query"
    assert vale("roll 1d6\nverify") and len(vale("fights")["fights"]) == 2


def test_the_views_give_the_figures_and_the_sessions_that_reports_do(either):
    either(f"{VALE}session mark\ninsert --before arrow damage Ana 2 --label late\ninsert --before late damage Bo 1")
    figures = ("dealt", "taken", "healed", "attacks", "landed", "criticals", "downed", "kills", "shields_broken")
    sums = either(f'sql "SELECT {", ".join(f"sum({each})" for each in figures)} FROM mulligan_effects"')["rows"]
    assert sums == [[either("stats --all")["total"][each] for each in figures]]
    for line in ("log", "session unmark 2"):
        either(line)
        logged = sorted([each["action"], each["session"]] for each in either("log --all --limit 0")["actions"])
        assert either('sql "SELECT action, session FROM mulligan_actions ORDER BY 1"')["rows"] == logged
        hurt = either('sql "SELECT action, session FROM mulligan_damage"')["rows"]
        assert hurt and all(row in logged for row in hurt)


def test_sql_keeps_to_the_current_campaign_unless_asked(vale):
    total = 'sql "SELECT sum(amount) FROM mulligan_damage"'
    vale('fork "Bo\'s 100% copy"\ndamage Ana 1')
    assert (vale(total)["rows"], vale(f"use Vale\n{total}")["rows"]) == ([[37]], [[36]])
    assert vale(f"{total} --all-campaigns")["rows"] == [[73]]
    assert vale.refused(f"{total} --all-campaigns --as-of 3").code == "bad-options"
    assert vale('sql "SELECT name, 1 AS name FROM mulligan_fights WHERE false"') == {
        "columns": ["name"] * 2,
        "rows": [],
    }


def test_a_number_that_json_lacks_is_given_as_text(either):
    infinite = "1e999" if either.store.database.path else "CAST('Infinity' AS numeric)"
    assert either(f'new Gate --rules generic\nsql "SELECT {infinite}"')["rows"] == [["inf"]]


COUNTING = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT {} FROM n"


def test_an_answer_with_too_many_rows_is_refused_rather_than_cut(vale, monkeypatch):
    monkeypatch.setattr(limits, "SQL_ROWS", 5)
    assert vale(f'sql "{COUNTING.format("i")} LIMIT 5"')["rows"] == [[1], [2], [3], [4], [5]]
    for form in ("", "--csv"):
        assert "limited to 5 rows" in vale.refused(f'sql "{COUNTING.format("i")} LIMIT 6" {form}').message


def test_sql_is_limited_in_time_and_size_even_within_one_expression(vale, monkeypatch):
    if vale.store.database.path:
        many = "hex(zeroblob({}))".format
        slow, huge = f"instr({many(4_000_000)}, {many(2_000_000)} || 'x')", many(20_000_000)
    else:
        slow, huge = "pg_sleep(600)", "repeat('x', 40000000)"
    for columns in (2, 30 if vale.store.database.path else 3):
        assert "bytes" in vale.refused(f'sql "SELECT {", ".join([huge] * columns)}"').message
    monkeypatch.setattr(limits, "SQL_SECONDS", 1)
    for query in (COUNTING.format("count(*)"), f"SELECT {slow}"):
        assert "seconds" in vale.refused(f'sql "{query}"').message


def test_a_player_finds_and_counts_nothing_secret(vale):
    ana = vale.player("Ana")
    before = [ana(question) for question in ("fights", "records", "stats --by target")]
    vale("add Lurker hp=99 --hidden --side foes\ndamage Lurker 50 --by Wyrm --cause acid --secret")
    assert [ana(question) for question in ("fights", "records", "stats --by target")] == before
    assert (found(ana, "--search acid"), found(ana, "--search lurker"), found(vale, "--search acid")) == ([], [], [21])
    assert ana.refused('sql "SELECT 1"').code == "forbidden"


TWO_SESSIONS = """
    new Inn --rules generic
    session start
    add Ana
    damage Ana 1 --label ending
    session end
    damage Ana 1 --label opening
    damage Ana 1
    session mark
    session start
    roll 1d6
"""


@pytest.mark.parametrize(("place", "session"), [("--after ending", 1), ("--before opening", 2), ("--after 4", 2)])
def test_a_forgotten_action_counts_in_the_session_of_the_one_beside_it(table, place, session):
    table(f"{TWO_SESSIONS}insert {place} damage Ana 4\ninsert --before 6 start Brawl Ana")
    taken = [table(f"stats --session {number}")["total"]["taken"] for number in (1, 2, 3)]
    assert taken == [1 + 4 * (session == 1), 2 + 4 * (session == 2), 0]
    logged = {each["action"]: each["session"] for each in table(f"log --session {session}")["actions"]}
    assert (logged[6], logged[7], found(table, "--session 3")) == (session, session, [5])
    assert table("fights")["fights"][0]["session"] == session


def test_an_insertion_takes_one_place_and_leaves_an_actions_own_after_to_it(table):
    table("new Inn --rules generic\nadd Ana\nadd Bo\nstart Brawl --dice 20,1\nnext\nroll 1d6")
    for places in ("", "--before 2 --after 1"):
        assert table.refused(f"insert {places} roll 1d6").code == "not-understood"
    assert table("insert --before 5 delay Ana --after Bo")["edits"][0]["now"] == "delay Ana --after Bo"
    table("insert --after 5 damage Ana 3\nexpect Ana hits=7")


def test_a_mark_can_be_taken_back(table):
    table(TWO_SESSIONS)
    marked = table("board")["revision"]
    assert table.refused("session unmark 1").code == "not-marked"
    assert table("session unmark")["session"] == 2
    assert (found(table, "--session 2"), found(table, f"--session 2 --as-of {marked}")) == ([], [3, 4])
    assert table.refused("session unmark").code == "not-marked"
    table("session end\nsession mark --from opening --to opening\nsession unmark 4")
    assert table("session mark --from opening")["session"] == 4
    assert (table("rebuild\nverify")["ok"], found(table, "--session 4")) == (True, [3, 4])


def test_a_session_is_listed_by_the_actions_that_were_played_at_its_ends(table):
    table(f"{TWO_SESSIONS}insert --before opening roll 1d6\ninsert --after ending roll 1d6")
    listed = execute(table.context, sessions_played())
    assert [(each.first, each.last) for each in listed] == [(1, 2), (3, 4), (5, 5)]
