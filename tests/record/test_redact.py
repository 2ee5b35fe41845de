"""A redacted text is gone for good, and the record is still sound."""

import pytest


@pytest.mark.parametrize(("ref", "text"), [("n1", "swordfish"), ("stab", "private remark")])
def test_the_text_is_in_no_output_here_or_in_a_fork(evening, ref, text):
    evening("describe stab another private remark\nfork Copy\nuse Evening")
    assert text in evening.output("export")
    evening(f"redact {ref}\nfork Before --as-of 10")
    for campaign in ("Evening", "Copy", "Before"):
        evening(f"use {campaign}")
        assert text not in evening.output("export") + str(evening("log --all")) + str(evening("board"))
        assert evening("verify")["ok"]
        assert evening("history")["operations"][-1]["type"] == "Redacted"
    assert evening.refused(f"redact {ref}").code == "nothing-to-redact"


def test_the_text_is_nowhere_in_the_stores_files_while_another_program_has_it_open(table, cli):
    table("new Gate --rules generic\nadd Ana")
    for number in range(1, 60):
        table(f"note {'filler ' * 40}{'swordfish ' * 900 * (number == 20)} --request-id r{number}")

    def stored():
        return b"".join(path.read_bytes() for path in cli.folder.glob("table.db*"))

    assert b"swordfish" in stored()
    assert cli("redact", "n20").returncode == 0
    assert b"swordfish" not in stored()
    assert table("log")["notes"][19]["text"] is None
