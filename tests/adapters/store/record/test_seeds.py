"""Seeds are promised before their dice, and kept until revealed."""

import hashlib
import json
import re
from pathlib import Path

import pytest
from sqlalchemy import text

from domain.history.secret_dice import SecretDice

MANUAL = (Path(__file__).parents[4] / "docs/provable-dice.md").read_text()


def manuals_face(*address):
    exec(re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1], manual := {})
    return manual["face"](*address)


def public_parts(table):
    return [json.loads(line).get("public", {}) for line in table.output("export --format proof").splitlines()]


def secret(table):
    with table.store.database.reading() as connection:
        return connection.scalar(text("SELECT secret FROM campaigns WHERE id = :id"), {"id": table.campaign.id})


def test_the_revealed_seed_is_the_one_whose_hash_was_published(table):
    promised = table("new Gate --rules generic")["seed_hash"]
    assert table("session start")["seed_hash"] == promised
    ended = table("session end")
    assert hashlib.sha256(ended["seed"].encode()).hexdigest() == promised
    assert hashlib.sha256(secret(table).encode()).hexdigest() == ended["seed_hash"] != promised


def test_the_unrevealed_seed_is_in_no_output_but_an_export_with_secrets(evening):
    outputs = [json.dumps(evening(line)) for line in ("board", "log --all", "history", "verify", "action stab")]
    outputs += [evening.output(f"export --format {form}") for form in ("jsonl", "fight", "cast", "proof")]
    assert not any(secret(evening) in output for output in outputs)
    assert secret(evening) in evening.output("export --with-secrets")


def test_a_fork_does_not_share_the_secret(evening):
    original = secret(evening)
    evening("fork Peek")
    assert secret(evening) != original
    assert evening("session end")["seed"] is None


def test_a_given_seed_repeats_and_a_phrase_changes_the_dice(table):
    def rolls(name, phrase):
        return table(f"new {name} --rules generic --seed same\nsession start {phrase}\nroll 5d1000")["total"]

    assert rolls("A", "owl") == rolls("B", "owl") != rolls("C", "cat")
    table("session end")
    assert "Give the phrase once" in table.refused("session start owl --phrase cat").message


def test_a_proof_has_nothing_secret_and_leads_to_the_same_head(evening, saved):
    proof = evening.output("export --format proof")
    assert not re.search("Lurker|Vera|swordfish|private remark|opposition", proof.split("\n", 1)[1])
    checked = evening(f"verify {saved(proof)}")
    assert (checked["hash"], checked["dice_checked"], checked["dice_unchecked"]) == (evening("verify")["hash"], 4, 4)
    altered = proof.replace('"attack",20,0,0,', '"attack",20,0,0,1', 1)
    assert "line 7" in evening.refused(f"verify {saved(altered)}").message


def test_the_manuals_derivation_gives_every_public_die(evening):
    lines = public_parts(evening)
    (seed,) = (each["revealed"] for each in lines if "revealed" in each)
    dice = next(each["dice"] for each in lines if "dice" in each)
    assert [manuals_face(seed, "lucky socks", *die[:5]) for die in dice] == [die[5] for die in dice]


def worked_out(table, action, die, sides, count=1, phrase=""):
    """The faces that a player gets from the manual's formula and the first seed that a proof reveals."""
    seed = next(each["revealed"] for each in public_parts(table) if "revealed" in each)
    return [manuals_face(seed, phrase, action, die, sides, place, 0) for place in range(count)]


def rolled(table, action, die):
    with table.campaign.reading() as reading:
        return [face.face for face in reading.in_story(action).take.dice if face.die == die]


@pytest.mark.parametrize(
    ("lines", "die"),
    [
        ("roll 4d1000 --secret", "roll"),
        ("roll 4d1000 --by Shade", "roll"),
        ("damage Ana,Shade 4d1000", "damage"),
        ("add Ogre hp=4d1000 --side foes", "hp:c3"),
        ("status Ana burning --damage 4d1000 --secret\nstart Gate\nnext --to Ana", "bite3:c1"),
        ("status Shade burning --damage 4d1000\nstart Gate\nnext --to Ana\nnext --to Shade", "bite3:c2"),
        ("status Ana hexed --save-bonus 4d1000 --secret\nsave Ana dex --dc 10", "hexed:c1"),
        ("roll 1d6 --secret\namend last --expression 4d1000 --unset secret --yes", "roll"),
    ],
)
def test_a_revealed_seed_gives_no_secret_die(table, lines, die):
    table(f"new Vault --rules 5e\nadd Ana hp=90000\nadd Shade hp=90000 --hidden\n{lines}")
    action = next(n for n in range(3, 9) if rolled(table, n, die))
    table("session end")
    assert worked_out(table, action, die, 1000, 4) != rolled(table, action, die)
    assert die not in table.output("export --format proof")
    assert table("verify")["dice_unchecked"] == 0


def test_a_revealed_seed_gives_no_die_of_the_response_to_a_secret_attack(table):
    table("new Vault --rules dear-darkness\nadd Ana\nadd Bo\nattack Bo Ana --wait --secret\nrespond Ana\nsession end")
    assert table("verify")["dice_checked"] and not any("dice" in each for each in public_parts(table))


def test_a_die_keeps_its_face_when_its_action_moves_between_secret_and_open(table, saved):
    table("new Vault --rules generic\nroll 4d1000 --secret\nroll 4d1000")
    faces = [rolled(table, action, "roll") for action in (1, 2)]
    table("amend 1 --unset secret --yes\namend 2 --secret --yes\nstrike 1 --yes\nreinstate 1 --yes\nsession end")
    assert [rolled(table, action, "roll") for action in (1, 2)] == faces
    assert worked_out(table, 2, "roll", 1000, 4) == faces[1]
    assert table(f"verify {saved(table.output('export --format proof'))}")["dice_checked"] == 4
    assert table(f"verify {saved(table.output('export'))}")["dice_checked"] == 8


def test_the_manuals_keys_give_the_dice_of_inserted_actions(table):
    rows = re.findall(r"^\| `(.*roll 4d100)` \| (\d+) \| `(.*)` \|$", MANUAL, re.MULTILINE)
    lines = (line.replace("insert", "insert --yes") for line, _, _ in rows)
    table("new Vault --rules generic\n" + "roll 1d6\n" * 12 + "\n".join(lines) + "\nsession end")
    assert len(rows) == 4
    for _, number, key in rows:
        assert worked_out(table, key, "roll", 100, 4) == rolled(table, int(number), "roll")
    listed = {die[0] for each in public_parts(table) for die in each.get("dice", ()) if die[2] == 100}
    assert listed == {key for _, _, key in rows}


def test_an_insertion_that_was_undone_counts_in_the_next_ones_key(table):
    insertion = "insert --before 1 --yes roll 4d1000"
    table(f"new Vault --rules generic\nroll 1d6\n{insertion}\nundo\n{insertion}\nsession end")
    assert worked_out(table, "i1.2", "roll", 1000, 4) == rolled(table, 3, "roll")


def test_a_session_that_the_last_release_began_goes_on_with_both_seeds(table, monkeypatch):
    with monkeypatch.context() as released:
        released.setattr(SecretDice, "is_secret", lambda self, die, roller: False)
        table("new Vault --rules generic\nsession start\nroll 4d1000 --secret")
    table("roll 4d1000 --secret\nsession end")
    assert worked_out(table, 1, "roll", 1000, 4) == rolled(table, 1, "roll")
    assert worked_out(table, 2, "roll", 1000, 4) != rolled(table, 2, "roll")
    assert table("verify")["dice_checked"] == 8
