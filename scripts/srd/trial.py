"""Adds every monster of both editions, and uses each of its moves and spells.

    python -m scripts.srd.trial

Any refusal or error stops it. Attacks are ruled critical hits, and saves are made at -30, so that riders are reached.
"""

import mulligan
from domain.games.fifth_edition.features.model import Feature, feature_of
from domain.games.fifth_edition.steps.statuses import Transform
from domain.games.fifth_edition.terms import ABILITIES, EDITIONS, Values

_HELPLESS = " ".join(f"{ability}-save=-30" for ability in ABILITIES)


def try_monster(name: str, edition: str) -> int:
    """Gives the number of moves and spells used."""
    with mulligan.open(":memory:") as store:
        campaign = _campaign(store, edition)
        campaign.run(f"add Dummy hp=900 size=small {_HELPLESS}")
        campaign.run(f'add User --from "{name}" --side foes')
        user = campaign.show("User")
        moves = {item.name: feature_of(item.name, item.values) for item in user.items}
        for spell in Values(user.stats).words("spells"):
            moves.setdefault(spell, feature_of(spell, campaign.spells(spell).entries[0].values))
        uses = [line for move, feature in moves.items() if (line := _line(move, feature))]
        for line in uses:
            _play_a_round(campaign, line)
        return len(uses)


def _campaign(store: mulligan.Store, edition: str) -> mulligan.Campaign:
    campaign = store.new("Trial", rules="5e", seed="trial")
    if edition != EDITIONS[0]:
        campaign.run(f"rule edition={edition}")
    return campaign


def _line(move: str, feature: Feature) -> str:
    """The command that uses it. A feature that only answers a moment has none."""
    if feature.inside is not None and not (feature.is_spell or feature.do or feature.lasts):
        return f'inside User "{move}" Dummy'
    if feature.on or not (feature.do or feature.takes or feature.is_spell or feature.lasts):
        return ""
    if feature.makes_attack and not (feature.is_spell or feature.takes):
        return f'attack User Dummy --with "{move}" --result critical'
    kinds = next((step.kinds for step in feature.steps if isinstance(step, Transform)), None)
    form = "" if kinds is None else " --form Doppelganger" if "shapechanger" in kinds else " --form Rat"
    return f'cast User "{move}"{"" if feature.self_ else " Dummy"}{form}'


def _play_a_round(campaign: mulligan.Campaign, line: str) -> None:
    """The round gives each status its turn. Then it is all taken back."""
    lines = ["start Bout", line, "next", "next", "next"]
    for each in lines:
        campaign.run(each)
    campaign.undo(len(lines))


def main() -> None:
    for edition in EDITIONS:
        with mulligan.open(":memory:") as store:
            names = [each.name for each in _campaign(store, edition).bestiary().entries]
        print(f"{edition}: {len(names)} monsters used {sum(try_monster(name, edition) for name in names)} moves.")


if __name__ == "__main__":
    main()
