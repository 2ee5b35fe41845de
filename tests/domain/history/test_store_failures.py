"""A store that fails is reported as that, even where a refusal of the rules would be passed over."""

import pytest

from adapters.application.campaigns import cast_import
from adapters.application.execute import execute
from adapters.application.play import moves
from adapters.games.registry import game_called
from adapters.store.lookups import RecordIndex
from domain.dice.faces import Entered
from domain.engine import Entry, Scene
from domain.engine.command import Draft
from domain.engine.typed_faces import check_faces, earmarked
from domain.games.generic.attack import Attack
from domain.history.take import Intent, Origin, Take
from domain.history.variants import Variant
from domain.refusal import StoreFailure


def failing(*_):
    raise StoreFailure("store-damaged", "It cannot be read.")


@pytest.mark.parametrize(("work", "die"), [(check_faces, "damage"), (earmarked, "")])
def test_typed_faces_are_not_given_to_a_die_by_guesswork(work, die):
    scene = Scene(game_called("generic"), failing, 3, {})
    with pytest.raises(StoreFailure):
        work(scene, Attack(actor="c1", target="c2"), [Entered(die, 4, "entered")])


def test_a_wound_that_cannot_be_looked_up_is_not_called_unknown(dispute, monkeypatch):
    monkeypatch.setattr(RecordIndex, "wound", failing)
    assert dispute.refused("check Thug --hindered riposte").code == "store-damaged"


def test_a_what_if_does_not_pass_over_an_action_that_it_cannot_read(table):
    table("new Keep --rules 5e")
    game = table.context.game
    variant = Variant(game, entries={book: [Entry(name="Orc")] for book in game.books})
    take = Take(
        action=1, intent=Intent(verb="add", options={"name": "Bo", "from_": "Orc"}), origin=Origin(at="", author="")
    )
    with pytest.raises(StoreFailure):
        variant.revised(take, failing, failing)


def test_a_roster_loses_no_row_to_a_failing_store(table, tmp_path, monkeypatch):
    table("new Keep --rules generic")
    (roster := tmp_path / "roster.csv").write_text("name,hp\nAna,5\nBo,6\n")
    monkeypatch.setattr(cast_import._Trial, "play", failing)
    assert table.refused(f"import-cast {roster} --preview --skip-bad-rows").code == "store-damaged"


def test_a_move_is_not_left_off_the_desk_because_the_store_fails(table, monkeypatch):
    table("new Keep --rules 5e\nadd Ana")
    monkeypatch.setattr(moves, "_entered", failing)
    for request in (moves.open_moves(actor="Ana"), moves.dice_needed(draft=Draft("dodge", {"actor": "Ana"}))):
        with pytest.raises(StoreFailure):
            execute(table.context, request)


def test_a_failure_is_still_the_stores_when_it_is_placed_in_a_file():
    assert isinstance(StoreFailure("store-busy", "It is busy.").at("changes.txt, line 2"), StoreFailure)
