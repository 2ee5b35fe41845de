import pytest

from adapters.files.text import decode
from adapters.language import words

CLEAN = 'add "Zoë d\'Arc" hp=9\nattack Zoë Bo --mod -2\n'


@pytest.mark.parametrize(
    "saved",
    [
        *(
            f"# The fight at the gate, where the guards were waiting.\n{CLEAN}".replace("\n", "\r\n").encode(each)
            for each in ("utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252")
        ),
        "add “Zoë d'Arc”\u00a0hp=9\n\tattack Zoë Bo —mod −2 #\u00a0wild\n\x1a".encode(),
        f"```fight\n{CLEAN}```\n".encode(),
        f"[CODE]\n\u200e{CLEAN}[/CODE]".encode(),
        '$ mulligan add "Zoë d\'Arc" \\ \r  hp=9\rMulligan attack Zoë Bo --mod -2'.encode(),
    ],
)
def test_a_fight_file_reads_the_same_however_it_was_saved(saved):
    read = [words.split(line) for _, line in words.commands(decode(saved, "file").text)]
    assert read == [["add", "Zoë d'Arc", "hp=9"], ["attack", "Zoë", "Bo", "--mod", "-2"]]


def test_a_legacy_file_in_another_script_is_not_taken_for_windows_1252():
    text = "Имя,Здоровье\nИван Петрович,12\nМария Ивановна,10\nСтражник городских ворот,8\n"
    assert decode(text.encode("cp1251"), "file").text == text


@pytest.mark.parametrize("name", ["Zoë", "Björn", "Éowyn", "José", "Väinö", "D’Arc", "Søren", "François"])
def test_one_accented_name_is_enough_for_windows_1252(name):
    assert name in decode(f"Name;HP\n{name};7\n".encode("cp1252"), "file").text


def test_an_encoding_that_is_given_overrules_the_guess(table, tmp_path):
    (file := tmp_path / "old.fight").write_bytes("new Las --rules generic\nadd Żółw hp=7\n".encode("cp1250"))
    table(f'run "{file}" --encoding cp1250')
    assert table("board")["characters"][0]["name"] == "Żółw"
