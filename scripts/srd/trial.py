"""Adds every monster and uses each of its moves and spells, and then casts every spell.

    python -m scripts.srd.trial

Any refusal or error stops it. Attacks are ruled critical hits, and saves are made at -30, so that riders are reached.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import mulligan
from domain.games.fifth_edition.terms import Values


def try_monster(name: str) -> int:
    """Gives the number of moves and spells used."""
    with _arena() as campaign:
        campaign.run(f'add User --from "{name}" --side foes')
        user = campaign.show("User")
        moves = {item.name: Values(item.values) for item in user.items}
        for spell in Values(user.stats).words("spells"):
            moves.setdefault(spell, Values(campaign.spells(spell).entries[0].values))
        for move, figures in moves.items():
            _use(campaign, move, figures, has_item=any(item.name == move for item in user.items))
        return len(moves)


def try_spell(name: str) -> int:
    """Casts it at its own level and at the ninth, and gives the number of castings."""
    with _arena() as campaign:
        campaign.run("add User level=17 int=18 caster=int slots=1,1,1,1,1,1,1,1,1 --side foes")
        figures = Values(campaign.spells(name).entries[0].values)
        levels = ["", " --level 9"] if figures.number("level") else [""]
        for level in levels:
            _use(campaign, name, figures, more=level)
        return len(levels)


@contextmanager
def _arena() -> Iterator[mulligan.Campaign]:
    with mulligan.open(":memory:") as store:
        campaign = store.new("Trial", rules="5e", seed="trial")
        campaign.run("add Dummy hp=90 dex-save=-30 str-save=-30 con-save=-30 int-save=-30 wis-save=-30 cha-save=-30")
        yield campaign


def _use(campaign: mulligan.Campaign, move: str, figures: Values, has_item: bool = False, more: str = "") -> None:
    """Uses the move in a fight, plays a round so that whatever it gave has its turn, and takes it all back."""
    if has_item and "attack" in figures:
        use = f'attack User Dummy --with "{move}" --result critical'
    else:
        use = f'cast User "{move}"{"" if figures.is_yes("self") else " Dummy"}{more}'
    lines = ["start Bout", use, "next", "next"]
    for line in lines:
        campaign.run(line)
    campaign.undo(len(lines))


def main() -> None:
    with mulligan.open(":memory:") as store:
        books = store.new("Books", rules="5e")
        monsters, spells = ([each.name for each in book.entries] for book in (books.bestiary(), books.spells()))
    print(f"{len(monsters)} monsters used {sum(map(try_monster, monsters))} moves and spells.")
    print(f"{len(spells)} spells were cast {sum(map(try_spell, spells))} times.")


if __name__ == "__main__":
    main()
