"""Players are told the truth, and no more."""

import pytest

from tests.support.tables import warned

ROAD = """
add Ana hp=24
add Ogre hp=59 --side foes
add Lurker --hidden --side foes
"""


@pytest.fixture
def road(site):
    gm = site.campaign("generic", ROAD)
    return gm, gm.invite("Ana")


def told(action):
    return [event["text"] for event in action["events"]]


def last(player, line="log"):
    return player(line)["actions"][-1]


def figures(player, name, line="stats"):
    return next(each for each in player(line)["characters"] if each["name"] == name)


def test_a_blast_that_also_touches_someone_hidden_is_shown_less_their_part(either_site):
    gm = either_site.campaign("generic", ROAD + "damage Ana,Lurker 6 --describe 'Lurker_reels'")
    ana = gm.invite("Ana")
    blast = last(ana)
    assert (blast["command"], told(blast), blast["damage"]) == ("damage Ana 6", ["Ana takes 6"], 6)
    assert blast["description"] is None
    assert "18/24" in ana("recap")["message"]
    assert (figures(ana, "Ana")["taken"], figures(ana, "Ana")["unseen"]) == (6, 0)


def test_a_filter_does_not_find_an_action_by_its_hidden_part(road):
    gm, ana = road
    gm("damage Ana,Lurker 10\nset Lurker --visible")
    assert ana("log --type StatusGained")["actions"] == ana("log --character Lurker")["actions"] == []
    assert (figures(ana, "Lurker", "stats Lurker")["downed"], ana("why Lurker")["causes"][0]["action"]) == (0, None)


def test_a_players_fatal_response_stays_while_a_hidden_attack_waits(gm, ana):
    gm("add Lurker --hidden --side foes\nattack Lurker Cy --wait\nattack Ogre Cy --wait --result hit --deal 12")
    answer = gm.invite("Cy")("respond Cy")
    assert last(ana) == answer
    assert (answer["command"], answer["damage"], warned(answer)) == ("respond Cy --to 6", 12, [])


def test_a_player_is_not_told_that_an_attack_on_someone_hidden_lapsed(site):
    gm = site.campaign("ydin", "add Ana\nadd Ogre --side foes\nadd Lurker --hidden --side foes")
    ana = gm.invite("Ana")
    gm("attack Ana Lurker --wait --result hit\nattack Ogre Ana --wait --result hit --deal 99")
    assert not [text for text in told(ana("respond Ana")) if "lapses" in text]
    assert (last(ana)["verb"], warned(last(ana)), last(gm)["notices"] != []) == ("respond", [], True)


def test_a_player_answers_the_only_attack_that_they_can_see_however_often_it_is_sent(gm, ana):
    gm("attack Ogre Ana --wait --secret\nattack Ogre Ana --wait")
    first, again = (ana("respond Ana --request-id r") for _ in range(2))
    assert first == again
    assert first["command"] == "respond Ana --to 5"


def test_secret_harm_is_one_amount_in_every_report(either_site):
    gm = either_site.campaign("generic", ROAD + "start Road Ana,Ogre\nnext --to Ogre")
    gm("status Ana bleeding --damage 2 --secret\nnext --to Ana\nattack Ogre Ana --result hit --deal 1")
    gm("attack Lurker Ana --result hit --deal 4\ndamage Ana 3 --secret")
    ana = gm.invite("Ana")
    assert (figures(ana, "Ana")["taken"], figures(ana, "Ana")["unseen"]) == (1, 9)
    assert [(each["kind"], each["amount"]) for each in ana("why Ana")["causes"]] == [("lost", 1), ("unseen", 9)]
    assert "14/24 HP (9 lost unseen)" in ana("recap")["message"]
    assert [(each["name"], each["hits"]["current"], each["unseen"]) for each in ana("replay")["afterwards"]] == [
        ("Ana", 14, 9)
    ]
    assert ana("replay --csv")["message"].endswith(",,,Ana,14,24,hurt,,9")
    assert "unseen" in ana("stats --csv")["message"] and "unseen" not in gm("stats --csv")["message"]


@pytest.mark.parametrize("line", ["set Lurker --visible", "set Ogre --side rivals --secret", "damage Ogre 0 --secret"])
def test_a_replay_tells_of_nothing_unseen_that_left_health_as_it_was(road, line):
    gm, ana = road
    gm(f"start Road\n{line}")
    assert ana("replay")["afterwards"] == []


def test_what_comes_from_a_secret_keeps_its_amount_and_loses_its_name(site):
    gm = site.campaign("5e", "add Ana hp=90\nadd Ogre --side foes\nstatus Ogre poisoned")
    ana = gm.invite("Ana")
    gm("status Ana poisoned --secret\nstatus Ana cursed --attack-bonus=-2 --secret")
    gm("attack Ana Ogre --die attack=3,4\nattack Ogre Ana --die attack=3,4")
    own, others = (" ".join(told(each)) for each in ana("log")["actions"][-2:])
    assert "disadvantage (something unseen)" in own and "- 2 something unseen" in own
    assert "disadvantage (poisoned)" in others


def test_a_struck_action_does_not_name_a_secret_item_that_is_gone(road):
    gm, ana = road
    gm("equip Ana Sting roll=1d20 damage=1 --secret\nattack Ana Ogre --with Sting\nstrike 4 5")
    assert last(ana, "log --all")["command"] == 'attack Ana Ogre --with "something unseen"'


def test_a_players_own_description_is_not_withheld_for_a_hidden_target(gm, ana):
    gm("add Lurker --hidden\ndamage Ana,Lurker 2")
    ana("describe last singed")
    assert last(ana)["description"] == "singed"


def test_a_secret_clock_does_not_show_the_turn_of_someone_hidden(gm, ana):
    gm("add Lurker --hidden\nstart Dark Ana Cy Lurker\nnext --to Ana")
    before = last(ana)
    gm("status Cy cursed --rounds 5 --secret\nnext --to Lurker")
    assert last(ana) == before


def test_a_guess_at_a_secret_name_is_not_confirmed(road):
    gm, ana = road
    gm("status Ana cursed --secret")
    assert ana("roll 1d6[cursed]")["command"] == "roll 1d6[cursed] --by Ana"


def test_a_secret_item_is_known_once_it_changes_hands_in_the_open(road):
    gm, ana = road
    gm("equip Ogre Ring --secret\ngive Ogre Ana Ring")
    assert (told(last(ana)), ana("show Ana")["items"][0]["name"]) == (["Ana gets Ring from Ogre"], "Ring")


def test_a_secret_blow_counts_only_for_the_health_that_it_took(road):
    gm, ana = road
    gm("damage Ana 700 --secret")
    assert figures(ana, "Ana")["unseen"] == ana("why Ana")["causes"][0]["amount"] == 24


@pytest.mark.parametrize(
    ("heal", "text"), [("heal Ogre", "Ogre is healed"), ("heal Ogre 80", "Ogre is healed for up to 80")]
)
def test_an_enemys_healing_does_not_say_what_was_missing(road, heal, text):
    gm, ana = road
    gm(f"damage Ogre 100\n{heal}")
    assert told(last(ana))[0] == text
    assert last(ana)["events"][0]["amount"] is None


def test_a_heal_gives_away_neither_the_size_nor_the_number_of_secret_wounds(gm, ana):
    gm("damage Ana 3 --secret\ndamage Ana 2 --secret\ndamage Ana 1")
    assert [(each["kind"], each["amount"]) for each in ana("why Ana")["causes"]] == [("wound", 1), ("unseen", 5)]
    gm("heal Ana 1 --wound 4")
    assert (last(ana)["command"], told(last(ana))) == ("heal Ana 1", ["Ana heals 1"])
    gm("heal Ana")
    assert told(last(ana)) == ["Ana heals 5"]
    gm("damage Ana 2\nheal Ana")
    assert told(last(ana)) == ["Ana heals 2 of the wound from #9"]


def test_a_wound_from_someone_hidden_is_unseen(gm, ana):
    gm("add Lurker --hidden\nattack Lurker Ana --result hit --deal 3")
    assert (ana("show Ana")["hits"]["current"], ana("show Ana")["wounds"]) == (9, [])


def test_the_fights_phase_does_not_count_the_hidden(road):
    gm, ana = road
    gm("start Road\nnext --to Ana\ndamage Ogre 59")
    assert (gm("board")["fight"]["phase"], ana("board")["fight"]["phase"]) == ("action", "disengage")
    assert told(last(ana))[-1] == "At most one side is still fighting"
    gm("remove Ogre")
    assert (ana("board")["fight"]["phase"], told(last(ana))) == ("disengage", ["Ogre leaves the story"])
    gm("damage Ana,Lurker 10")
    assert told(last(ana)) == ["Ana takes 10"]


def test_the_end_of_a_secret_fight_does_not_name_it(road):
    gm, ana = road
    gm("start Nightmare --secret\nend")
    assert (told(last(ana)), last(ana)["fight"]) == ([], None)


def test_the_dice_of_someone_hidden_are_not_counted(road):
    gm, ana = road
    gm("start Road\nset Lurker --visible")
    assert [each["roller"] for each in ana("dice")["dice"]] == ["Ana", "Ogre"]


def test_a_hidden_characters_own_player_sees_what_they_do(road):
    gm, ana = road
    gm("attack Lurker Ogre --result miss")
    assert (last(gm.invite("Lurker"))["command"], last(ana)["action"]) == ("attack Lurker Ogre --result miss", 2)


def test_the_stream_and_the_page_tell_a_player_of_a_correction(road):
    gm, ana = road
    gm("damage Ana 6\ndamage Ana 1 --secret\namend 4 --amount 2 --reason misread")
    unseen = gm("amend 5 --amount 3")["revision"]
    with ana.stream(after=unseen - 2) as events:
        told, untold = next(events), next(events)
    assert [told["correction"]] == ana.get("corrections").json()["corrections"]
    assert (told["type"], told["summary"], untold["type"], untold["correction"]) == (
        "Rewound",
        "amend #4",
        "Moved",
        None,
    )
    page = ana.get(ana.page("table")).text
    assert "Amended: <q>misread</q>" in page and "#5" not in page


def test_a_secret_named_with_a_common_word_is_blanked_only_where_it_is_meant(site):
    def read(secret):
        gm = site.campaign("5e", 'add Ana hp=400 resist=fire\nadd "Fire Imp" hp=90 --side foes')
        gm(f"""
            equip Ana "Fire Whip" attack=3 damage=1d4[fire]+1d4[cold]
            status Ana {secret} --attack-bonus=-2 --secret
            attack Ana "Fire Imp" --with "Fire Whip" --die attack=18
            cast Ana "Fire Bolt" "Fire Imp" --die attack=18 --free
            cast "Fire Imp" Fireball Ana --free
            damage Ana 3 --cause "a fire trap" --type fire
            equip Ana Torch damage=1[fire]
            status Ana "on fire"
        """)
        return [line for each in gm.invite("Ana")("log")["actions"] for line in (each["command"], *told(each))]

    assert (lines := read("fire")) == read("cursed")
    assert [line for line in lines if "unseen" in line] == [
        "Ana attack: 18 + 3 to hit - 2 something unseen = 19",
        "Ana attack: 18 - 2 something unseen = 16",
    ]
