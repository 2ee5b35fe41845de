"""Realistic Dear Darkness campaigns of any length: a party of four, fight after fight, and now and then a rewind."""

from random import Random

from adapters.application import playing
from adapters.application.corrections import rewinding
from adapters.store.store import Store
from domain.aggregates.fight import FIGHT
from domain.engine.command import Draft
from domain.history.changes import Amend
from domain.history.rewind import Terms

PARTY = ("Ana", "Bo", "Cy", "Dov")
ABILITIES = {"ability": ["Blade +7", "Footwork +5", "Coat +4"], "using": ["Blade,Footwork"], "protect": ["Coat"]}
REWIND_EVERY = 150


def new_campaign(store, name="Bench"):
    campaign = store.new(name, "dear-darkness", seed="bench")
    store.use(campaign)
    for hero in PARTY:
        playing.act(campaign, Draft("add", {"name": hero, "values": {"hits": 40}, **ABILITIES}))
    return campaign


def story(campaign, mooks=4):
    """Drafts without end. Each must be played before the next is asked for, which looks at how things stand."""
    random = Random(1)
    for number in range(1, 10**9):
        yield Draft("add", {"name": "Goon", "count": mooks, "side": "foes", "values": {"hits": 10}, **ABILITIES})
        yield Draft("start", {"name": f"Fight {number}"})
        while True:
            with campaign.planning() as operation:
                world = operation.writer.state
                fight = world(FIGHT)
                if fight.phase == "disengage" or fight.round > 5:
                    break
            yield Draft("next", {})
            with campaign.planning() as operation:
                world = operation.writer.state
                actor = world(world(FIGHT).turn)
                foes = [
                    each for each in map(world, fight.members) if each.fighting and each.sheet.side != actor.sheet.side
                ]
            if foes and actor.fighting:
                yield Draft("attack", {"actor": actor.name, "target": random.choice(foes).name})
        yield Draft("end", {})
        yield Draft("remove", {"target": "Goon*"})
        yield Draft("heal", {"target": list(PARTY)})


def latest_attack(campaign, back):
    """The attack nearest to so many actions from the end."""
    with campaign.reading() as reading:
        tail = list(reading.between(max(reading.journal.length - back - 8, 0)))
    attacks = [row for row in tail if row.take.intent.verb == "attack" and row.take.status == "applied"]
    return min(attacks, key=lambda row: abs(tail[-1].position - row.position - back)).take.action


def build(path, actions, mooks=4):
    """Stops in mid-fight, at the same point of one whatever the length, so that two campaigns end alike."""
    store = Store(path, durable=False)
    campaign = new_campaign(store)
    drafts, number, since_start = story(campaign, mooks), 0, 0
    while number < actions or since_start != 20:
        with store.database.writing():
            for _ in range(REWIND_EVERY):
                draft = next(drafts)
                number = playing.act(campaign, draft).action
                since_start = 0 if draft.verb == "start" else since_start + 1
                if number >= actions and since_start == 20:
                    break
            else:
                _rewind(campaign, since_start)
    store.close()


def _rewind(campaign, since_start):
    if since_start > 14:
        change = Amend(latest_attack(campaign, 12), {"mod": 3})
        rewinding.apply(campaign, rewinding.Correction([change], Terms(keep_later=True)))
