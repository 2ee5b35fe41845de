"""`--like` copies a sheet."""


def test_copying_an_open_sheet_does_not_show_a_hidden_character(table):
    table("new Keep --rules generic\nadd Ana\nadd Guard hp=8 --side foes\nadd Spy --hidden --side foes")
    ana = table.player("Ana")
    table("set Spy --like Guard\nexpect Spy hits=8")
    assert "Spy" not in str(ana("board"))
    table("set Spy --like Guard --visible")
    assert "Spy" in str(ana("board"))
