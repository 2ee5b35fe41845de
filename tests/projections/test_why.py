from adapters.presenting.plain import as_text
from tests.support.probes import before_each_statement


def traced(why):
    return [(cause["kind"], cause["what"], cause["amount"], cause["action"], cause["by"]) for cause in why["causes"]]


def test_lost_points_tracks_statuses_and_broken_items_are_traced(gate):
    why = gate("why Bo")
    assert traced(why) == [
        ("lost", "Health", 5, 9, "Ana"),
        ("lost", "Health", 18, 14, "Ana"),
        ("track", "wound track", 1, 9, "Ana"),
        ("track", "wound track", 2, 14, "Ana"),
        ("status", "dead", None, 14, "Ana"),
        ("item", "Buckler is broken", None, 7, "Ana"),
    ]
    first = why["causes"][0]
    assert (first["fight"], first["round"], first["session"]) == ("Gate", 2, 1)
    assert first["rolls"][-1].endswith("= 7")
    assert traced(gate("why Ana")) == [("lost", "Health", 3, 16, None)]


def test_a_scar_is_traced_through_its_healed_wound_to_both_halves_of_the_exchange(table):
    table("""
        new Scars --rules dear-darkness
        add Ana
        add Bo
        attack Bo Ana --wait --dice 20,20 --label shot --describe "shattered knee"
        damage Ana 1 --cause thorns
        respond Ana --dice 1,1
        heal Ana --wound shot
        flaw Ana "Lame +3" --wound shot
    """)
    why = table("why Ana")
    assert traced(why) == [("wound", "thorns", 1, 4, None), ("flaw", "Lame", 3, 5, "Bo")]
    scar = why["causes"][1]
    assert [origin["action"] for origin in scar["origins"]] == [3, 5, 7]
    assert scar["origins"][0]["description"] == "shattered knee"
    assert len(scar["rolls"]) == 4


def test_overkill_and_struck_blows_explain_nothing(table):
    table("new Over --rules generic\nadd Ana hp=10\ndamage Ana 4\ndamage Ana 3\ndamage Ana 50\ndamage Ana 9\nstrike 3")
    assert [(amount, action) for kind, _, amount, action, _ in traced(table("why Ana")) if kind == "lost"] == [
        (4, 2),
        (6, 4),
    ]
    assert table("heal Ana\nwhy Ana")["causes"] == []


def test_why_asks_no_more_of_a_long_history_than_of_a_short_one(table):
    def statements():
        table("damage Ana 1\nheal Ana\n" * 45 + "damage Ana 2")
        run = []
        with before_each_statement(table.store, run.append):
            assert len(table("why Ana")["causes"]) == 1
        return len(run)

    table("new Long --rules generic\nadd Ana")
    assert 0 < statements() == statements()


def test_a_status_from_a_reaction_is_not_put_down_to_the_attacker(table):
    table("""
        new Tower --rules 5e
        add Mira hp=20 ac=12 slots=2
        add Orc --from Orc --side foes
        attack Orc Mira --die attack=19 --die damage=1
        react Mira Shield
    """)
    assert traced(table("why Mira")) == [("lost", "HP", 4, 3, "Orc"), ("status", "shielded", None, 3, None)]
    assert as_text(table.view("undo")).startswith("Undid the reaction to #3")
