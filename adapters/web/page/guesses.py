"""What a form is filled with before anyone has chosen. A guess never replaces a choice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from adapters.web.page.forms import Form, owner_option
from domain.aggregates.character.state import UNWILLING
from projections.views import CharacterView


@dataclass
class Guesses:
    """`invited` are those whom a player plays. `remembered` is what was last ticked, by each control's memory."""

    form: Form
    invited: set[str]
    remembered: Mapping[str, Sequence[str]]

    def fill(self, changed: str | None = None) -> None:
        """Whoever's turn it is acts, unless several may. `changed` is the option that was last chosen."""
        form = self.form
        for field in form.fields.values():
            if owner_option(field) and changed in ("actor", owner_option(field)):
                form.given.pop(field.name, None)
        if actor := self._actor():
            form.given["actor"] = actor.name
            if form.verb == "attack":
                form.given |= self._attack(actor, changed)
        if form.verb == "start":
            form.given.setdefault("name", "The fight")
        form.given = self._abilities(form) | form.given

    def follow_new_owner(self, changed: str, recorded: Mapping[str, Any]) -> None:
        """For an amendment. A new character brings their own weapon and abilities, and the first gets theirs back."""
        form = self.form
        owned = [name for name, field in form.fields.items() if owner_option(field) == changed]
        if form.chosen(changed) == replace(form, given=dict(recorded)).chosen(changed):
            theirs = recorded
        else:
            theirs = self._abilities(replace(form, amending=False))
            if form.verb == "attack" and (owner := form.owner(form.fields["weapon"])):
                theirs = theirs | {"weapon": _first_weapon(owner)}
        form.given = {name: value for name, value in form.given.items() if name not in owned}
        form.given |= {name: theirs[name] for name in owned if name in theirs}

    def against_each(self) -> dict[str, dict[str, Any]]:
        """For an attack that is aimed on the board: whether each target is waited for, or what they defend with."""
        form = self.form
        if not (form.is_aimed and form.verb == "attack" and form.plays is None and form.chosen("actor")):
            return {}
        fields = [each for each in form.fields.values() if each.option.of == "target"]
        found = {}
        for name, target in form.cast.items():
            aimed = replace(form, given={"target": name})
            ticked = self._abilities(aimed)
            defence = [ticked.get(each.name) or aimed.usual(each) for each in fields if aimed.role(each) == "defend"]
            found[target.ref] = {
                "name": name,
                "waits": "wait" in form.fields and self._is_waited_for(name),
                "options": ticked,
                "defence": ", ".join(defence[0]).replace("none", "") if defence else None,
            }
        return found

    def _actor(self) -> CharacterView | None:
        form = self.form
        fight, field = form.board.fight, form.fields.get("actor")
        if field is None or not (form.plays or (field.required and field.shape == "one")):
            return None
        if field.shape == "many" and form.chosen("actor"):
            return None
        waited_on = [each.character for each in form.board.waiting] if form.verb == "respond" else []
        actors = [*form.chosen("actor"), *waited_on, fight and fight.turn, *form.cast]
        return next((form.cast[name] for name in actors if name and name in form.cast and form.may_act(name)), None)

    def _is_waited_for(self, name: str) -> bool:
        """Somebody plays them, and sees the attacker."""
        attacker = self.form.cast.get(self.form.chosen("actor")[0])
        return name in self.invited and attacker is not None and attacker.name != name and not attacker.hidden

    def _attack(self, actor: CharacterView, changed: str | None) -> dict[str, Any]:
        """Against the first of another side who still fights, and who is in the fight if anyone is."""
        form, chosen = self.form, self.form.chosen("target")
        fighting = form.board.fight.order if form.board.fight else form.cast
        target = min(
            (each for each in form.cast.values() if each.name != actor.name),
            key=lambda each: (
                each.side == actor.side,
                each.health == "fallen" or not set(UNWILLING).isdisjoint(each.statuses),
                each.name not in chosen,
                each.name not in fighting,
            ),
            default=None,
        )
        if target is None:
            return {}
        if form.is_aimed:
            return {"target": target.name} | form.given
        if changed not in (None, "actor") or (changed is None and chosen):
            return {"wait": True} if changed and any(map(self._is_waited_for, chosen)) else {}
        weapon = form.chosen("weapon") or _first_weapon(actor)
        return {"weapon": weapon, "target": target.name, "wait": self._is_waited_for(target.name)}

    def _abilities(self, form: Form) -> dict[str, list[str]]:
        """Those last ticked that they still have. With no usual ones either, a side's roll gets its best."""
        ticked = {}
        for field in form.fields.values():
            if (memory := form.memory(field)) and form.offers(field):
                held = list(form.choices(field))
                is_bare = form.role(field) in ("using", "defend") and not form.usual(field)
                best = [name for name in held if is_bare and name not in field.option.keywords][:1]
                if chosen := [name for name in self.remembered.get(memory, ()) if name in held] or best:
                    ticked[field.name] = chosen
        return ticked


def _first_weapon(actor: CharacterView) -> list[str]:
    """None needs to be chosen for someone who has a usual one."""
    armed = [each.name for each in actor.items if each.state == "ready" and "damage" in each.values]
    return [] if "weapon" in actor.usual else armed[:1]
