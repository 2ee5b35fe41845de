"""The story, or one fight of it, as a fight file that plays the same again and expects the same results."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from adapters.files.cast_lines import add_line, counter_line, equip_line, kit_of
from adapters.files.homebrew_lines import HomebrewLines
from adapters.games.books import entries_of
from domain import names
from domain.aggregates.cast import CAST
from domain.aggregates.character.harm import DamageDealt
from domain.aggregates.character.state import Character
from domain.aggregates.fight import FIGHT, TurnStarted
from domain.aggregates.scenery import SCENERY
from domain.aggregates.settings import SETTINGS
from domain.aggregates.streams import Overlay, World, blank
from domain.engine.absent import require_rules
from domain.engine.choices import Choice
from domain.engine.commands import commands_of
from domain.engine.game import Game
from domain.engine.options import Option, fields_of
from domain.engine.scene import Scene
from domain.history.entering import reactions_of
from domain.history.resolving import command_of, scene_for
from domain.history.spelling import command_words, flagged, line, spell
from domain.history.take import Intent, Played, Take
from domain.history.variants import looked_up_afresh
from domain.refusal import ignoring_refusals
from domain.values import as_list
from projections.queries import finding
from projections.queries.actions import command_line
from projections.queries.fights import find_fight
from projections.reading import Reading


def whole_story(reading: Reading, through: int | None = None) -> Iterator[str]:
    return of_takes(reading, (row.played for row in reading.between(0, through)))


def of_takes(reading: Reading, story: Iterable[Played]) -> Iterator[str]:
    script = _Script(reading)
    yield script.opening()
    yield from script.play(story, blank)


def one_fight(reading: Reading, name: str, passes: Callable[[str], bool]) -> Iterator[str]:
    """One fight, after lines that set up the state it began in. `passes` says whether a fight file does.

    Some states, such as a stuck weapon, cannot be set up by commands. Then the file plays what led to them.
    """
    fight, script = find_fight(reading, name), _Script(reading)
    played = [row.played for row in reading.between(fight.first - 1, fight.last)]
    before = reading.world(fight.first - 1)
    needed = {who for each in played for who in (*each.take.read, *each.take.involved)}
    lines = [script.opening(), "", f"# How things stood before #{fight.action}."]
    if settings := before(SETTINGS).values:
        lines.append(line(["rule", *(f"{key}={value}" for key, value in settings.items())]))
    for who in filter(needed.__contains__, before(CAST).names):
        lines += script.set_up(before(who))
    lines += ["", *script.play(played, before)]
    return iter(lines) if passes("\n".join(lines)) else whole_story(reading, fight.last)


class _Script:
    """Writes a fight file's lines. Every action gets a label, since leaving some out renumbers the rest."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        require_rules(reading.game)
        rows = finding.labelled(reading)
        self._labels = {str(row.take.action): row.take.intent.label or "" for row in rows}
        self._taken = set(map(names.key, self._labels.values()))
        self._written: set[int] = set()
        self._homebrew = HomebrewLines(reading)

    def opening(self) -> str:
        return line(command_words("new", [self._reading.name], ["--rules", self._reading.game.name]))

    def label(self, action: str) -> str:
        label = f"a{action}"
        while label in self._taken:
            label += "x"
        return self._labels.get(action, label)

    def set_up(self, character: Character) -> Iterator[str]:
        name, sheet = character.name, character.sheet
        left = {track: character.track(track) for track in character.tracks_lost}
        yield add_line(character.but(sheet=sheet.but(given=sheet.given | left)))
        for item in kit_of(self._reading.game, character):
            worn = {
                measure: getattr(item, measure) for measure in ("durability", "condition") if measure in item.values
            }
            if all(worn.values()):
                yield equip_line(character, item.but(values=item.values | worn))
            if item.state in ("stowed", "dropped"):
                yield line(command_words({"stowed": "stow", "dropped": "drop"}[item.state], [name, item.name], []))
        for wound in character.wounds:
            options = [] if wound.action in self._written else flagged("--label", [self.label(str(wound.action))])
            self._written.add(wound.action)
            yield line(command_words("damage", [name, str(wound.value)], options))
        if character.lost and not character.wounds:
            yield line(command_words("damage", [name, str(character.lost)], []))
        if character.temp:
            yield line(command_words("temp", [name, str(character.temp)], []))
        for counter in character.counters:
            yield counter_line(character, counter)
            if counter.spent:
                yield line(command_words("spend", [name, counter.name, str(counter.spent)], []))
        for status in (each for each in character.statuses if each.lasts != "health"):
            terms = {"rounds": status.rounds, "days": status.days, "until": status.until, "damage": status.bite}
            yield line(command_words("status", [name, status.name], [f"--{k}={v}" for k, v in terms.items() if v]))

    def play(self, story: Iterable[Played], before: World) -> Iterator[str]:
        world = Overlay(before)
        for played in story:
            if played.take.status == "waiting":
                yield f"# Still waiting for a die: {command_line(self._reading, played.take)}"
            if played.take.status != "applied":
                continue
            label = self.label(str(played.take.action))
            commands = [self._command(played, world, label)]
            if self._reading.game.books and (setting := self._other_books(played.take, world)):
                rule = self.label(f"{played.take.action}-books")
                commands = [line(["rule", setting, "--label", rule]), *commands, line(["strike", rule])]
            self._written.add(played.take.action)
            was = {who: world(who) for who in played.take.involved}
            world.evolve(played.events)
            yield from (*self._homebrew.needed_by(played.take), *commands)
            for text in self._reading.descriptions([played.take.action]).values():
                yield line(command_words("describe", [label, text], []))
            yield from _expectations(played, label, was, world)

    def _other_books(self, take: Take, world: World) -> str | None:
        """The setting, such as `edition=2024`, whose books the take copied from, if a rewind has since changed it."""
        game, now = self._reading.game, world(SETTINGS).values
        choosing = (key for key in game.settings if any(f"{{{key.name}}}" in book.file for book in game.books))
        for setting in ({}, *({key.name: choice} for key in choosing for choice in key.choices)):
            with ignoring_refusals():
                books = partial(entries_of, game, settings={**now, **setting})
                if looked_up_afresh(game, take, world, books).stored_json() == take.intent.stored_json():
                    return next((f"{key}={value}" for key, value in setting.items()), None)
        return None

    def _command(self, played: Played, world: World, label: str) -> str:
        take, game = played.take, self._reading.game
        kit = {item.id: item.name for who in take.involved for item in world(who).items}

        def name(thing: str) -> str:
            return kit.get(thing) or (world(thing).name if thing.startswith("c") else take.name(thing))

        extras = [word for flag, value in played.typed_dice().values() for word in flagged(flag, [value])]
        scene = scene_for(game, world, take.action, take.intent)
        command = command_of(game, take.intent).as_typed_again(scene)
        reactions = tuple(each for each in take.intent.reactions if _may_choose(game, scene, each))
        intent = self._without_the_absent(take.intent.but(options=command.stored(), reactions=reactions), world)
        words = spell(game, intent, name, self.label, exact=True)
        place = words.index("--") if "--" in words else len(words)
        return line([*words[:place], *extras, *flagged("--label", [label]), *words[place:]])

    def _without_the_absent(self, intent: Intent, world: World) -> Intent:
        """A list may name someone or something that is not in the file, and a flaw a wound that is not."""
        options = dict(intent.options)
        is_there: dict[str | None, Callable[[str, Option], object]] = {
            "character": lambda who, option: who in option.keywords or world(who).present,
            "scenery": lambda name, _: world(SCENERY).item(name),
            "hindrance": lambda name, option: _may_hinder(world(as_list(intent.options[option.of])[0]), name),
        }
        for name, field in fields_of(commands_of(self._reading.game)[intent.verb]).items():
            refers, value = field.option.refers, options.get(name)
            if refers in is_there and isinstance(value, list | tuple):
                options[name] = [each for each in value if is_there[refers](each, field.option)] or None
            elif refers == "wound" and value not in self._written:
                options[name] = None
        return intent.but(options=options)


def _may_choose(game: Game, scene: Scene, reaction: Choice) -> bool:
    """A rewind may have taken away the feature, or its owner. A spell is a copy, and needs only its caster."""
    if not scene.anyone(reaction.who).present:
        return False
    own = reactions_of(game).open_to(scene, reaction.who, lambda _: {}, afterwards=False)
    return bool(reaction.entry) or any(each.name == reaction.name for each in own)


def _may_hinder(character: Character, name: str) -> bool:
    sheet = character.sheet
    held = [each.name for each in sheet.flaws + sheet.abilities + sheet.temporary]
    return names.key(name) in map(names.key, held + [f"#{wound.action}" for wound in character.wounds])


def _expectations(played: Played, label: str, was: dict[str, Character], world: World) -> Iterator[str]:
    dealt = [event.amount for event in played.events if isinstance(event, DamageDealt)]
    if dealt or played.take.intent.verb in ("attack", "respond"):
        yield line(["expect", "--action", label, f"damage={sum(dealt)}"])
    for who, before in was.items():
        after = world(who)
        if before.present and after.present and (changes := _changes(before, after)):
            yield line(command_words("expect", [after.name, *changes], []))
        for counter in after.counters:
            if before.present and counter != before.counter(counter.name):
                left = [after.name, f"left={counter.left}"]
                yield line(command_words("expect", left, flagged("--counter", [counter.name])))
        for item in after.items:
            old = before.item(item.id) or item
            if changed := [f for f in ("state", "durability", "condition") if getattr(old, f) != getattr(item, f)]:
                pairs = [f"{field}={getattr(item, field)}" for field in changed]
                yield line(command_words("expect", [after.name, *pairs], flagged("--item", [item.name])))
    if any(isinstance(event, TurnStarted) for event in played.events):
        fight = world(FIGHT)
        yield line(["expect", "--fight", f"round={fight.round}", f"turn={world(fight.turn or '').name}"])


def _changes(before: Character, after: Character) -> list[str]:
    changes = [f"hits={after.hits}"] * (before.hits != after.hits)
    changes += [f"temp={after.temp}"] * (before.temp != after.temp)
    if before.wounds != after.wounds:
        changes.append(f"wounds={','.join(str(wound.value) for wound in after.wounds) or 'none'}")
    changes += [f"{t}={after.track(t)}" for t in after.sheet.vitality.tracks if before.track(t) != after.track(t)]
    had, has = ({status.name for status in each.statuses} for each in (before, after))
    for key, statuses in (("is", has - had), ("not", had - has)):
        listed = ",".join(sorted(statuses))
        # Without the comma, `is=none` would say that there is no status.
        changes += [f"{key}={listed}{',' * (names.key(listed) == 'none')}"] * bool(statuses)
    return changes
