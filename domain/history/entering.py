"""Entering an action: turning what someone typed into an intent. Names become ids here, and a rewind keeps those."""

from itertools import pairwise
from typing import Any, NamedTuple

from domain import limits, names
from domain.aggregates.streams import World
from domain.dice.cup import Cup
from domain.dice.faces import Entered
from domain.engine.absent import require_rules
from domain.engine.choices import Choice
from domain.engine.command import Command, CommonOptions, Draft
from domain.engine.commands import commands_of
from domain.engine.game import Game
from domain.engine.keys import whole_number, with_bonuses
from domain.engine.option_values import read_option, require
from domain.engine.options import OptionField, fields_of, leading_fields
from domain.engine.reactions import Reactions
from domain.engine.scene import Scene
from domain.engine.typed_faces import check_faces, typed_faces
from domain.history import ties
from domain.history.references import Index, NameResolver
from domain.history.resolving import scene_for
from domain.history.take import Intent, Played, Tie
from domain.notices import Notice, action_number, phrase
from domain.refusal import Refusal
from domain.values import as_list


class Accepted(NamedTuple):
    intent: Intent
    warnings: tuple[Notice, ...]


def command_type(game: Game, verb: str) -> type[Command]:
    """A verb may be qualified by its game, as `pips:show`, for a front end that has a `show` of its own."""
    commands, verb = commands_of(require_rules(game)), verb.removeprefix(f"{game.name}:")
    if verb not in commands:
        hint = names.suggestion(verb, commands)
        raise Refusal("unknown-command", '{game} has no command "{verb}"{hint}', game=game.title, verb=verb, hint=hint)
    return commands[verb]


def enter(game: Game, world: World, index: Index, action: int, draft: Draft, old: Intent | None = None) -> Accepted:
    """Checks a draft and returns its intent. With `old`, the draft amends that intent: only its options change."""
    model = command_type(game, draft.verb)
    fields, given = fields_of(model), _read_options(game, model, draft)
    intent = old or Intent(verb=model.verb)
    resolver = NameResolver(world, index, fields, intent)
    # Characters go first, because they own what the other fields name.
    for name in sorted(filter(fields.__contains__, given), key=lambda name: fields[name].option.refers != "character"):
        try:
            resolver.put(fields[name], given[name])
        except Refusal as refusal:
            if refusal.code == "unknown-name" and fields[name].option.positional:
                _refuse_stray_word(game, index, fields, given, name)
            elif refusal.code == "unknown-name" and fields[name].option.refers == "item":
                _refuse_book_entry(game, index, as_list(given[name])[0], refusal)
            raise
    options = resolver.options
    for field in fields.values():
        moved = any(name in given and options.get(name) != intent.options.get(name) for name in field.option.follows)
        if old and moved and field.name not in given:
            options.pop(field.name, None)
    require(draft.verb, fields, options)

    intent = intent.but(**{name: given[name] for name in ("label", "source", "anyway", "secret") if name in given})
    if given.keys() & {"because", "when"}:
        intent = intent.but(because=_tie(game, index, given, intent.because))
    if "react" in given:
        intent = intent.but(reactions=_reactions(game, world, index, given["react"] or {}))
        resolver.names |= {each.who: world(each.who).name for each in intent.reactions}
    scene = scene_for(game, world, action, intent.but(names=resolver.names))
    named_dice = [*(given.get("die") or ()), *(given.get("total") or ())]
    typed = tuple(Entered(names.term(die), 0, "entered") for die in (() if old else named_dice))
    scene.dice = Cup(lambda *_: 1, typed)
    command = model.model_validate(options).looked_up(scene, index.book).settled(scene)
    has_following = model.following is not Command.following  # Most commands are spared the look-up.
    if old:
        command = command.amending(model.model_validate(old.options))
    elif has_following and (last := index.previous()) and last.take.intent.verb == model.verb:
        command = command.following(last.take.action, model.model_validate(last.take.intent.options))
    command.prepare_scene(scene)
    command.check_limits(scene)

    owned = command.owned_dice(scene) if named_dice or given.get("dice") else []
    rolled = {die: scene.title(die) for die in (*command.in_order(), *owned)}
    faces = typed_faces(game, scene, command, given, rolled, "amended" if old else "entered")
    check_faces(scene, command, faces)
    titles = {face.die: scene.title(face.die) for face in faces if face.die and face.die not in model.dice}
    intent = intent.but(options=command.stored(), names=resolver.names | titles)
    if old:
        replaced = {face.die for face in faces if face.die}
        kept = tuple(face for face in old.faces if face.sides or face.die not in replaced)
        waiting = tuple(face for face in old.corrections if face.die not in replaced)
        return Accepted(intent.but(faces=kept, corrections=waiting + faces), tuple(scene.warnings))
    return Accepted(intent.but(faces=faces), tuple(scene.warnings))


def _refuse_stray_word(
    game: Game, index: Index, fields: dict[str, OptionField], given: dict[str, Any], name: str
) -> None:
    """An unknown name may be a flag without its dashes, or the rest of a book's entry: `cast Mira Magic Missile`."""
    words = as_list(given[name])
    flags = {flag for field in fields.values() if field.shape == "flag" for flag in field.flags}
    if (flag := f"--{names.term(words[-1])}") in flags:
        message = '"{word}" was taken for a name; as an option it is {flag}.'
        raise Refusal("unknown-name", message, word=words[-1], flag=phrase(flag))
    for before, after in pairwise(leading_fields(fields)):
        book = next((each for each in game.books if each.name == before.option.book), None)
        if book and after.name == name and before.name in given:
            for whole in names.matches(f"{given[before.name]} {words[0]}", {each: each for each in index.book(book)}):
                message = 'A name of several words needs double quotes, as in "{whole}".'
                raise Refusal("unknown-name", message, whole=whole)


def _refuse_book_entry(game: Game, index: Index, typed: str, refusal: Refusal) -> None:
    """What is not among someone's items may be in a book that another command reads, as a spell is for `cast`."""
    for verb, model in commands_of(require_rules(game)).items():
        read = {field.option.book for field in leading_fields(fields_of(model))}
        entries = (entry for book in game.books if book.name in read for entry in index.book(book))
        if entry := next((each for each in entries if names.key(each) == names.key(typed)), None):
            message = "{why} For {entry}, use `{verb}`."
            raise Refusal("unknown-name", message, why=refusal.notice, entry=entry, verb=verb)


def _read_options(game: Game, model: type[Command], draft: Draft) -> dict[str, Any]:
    """Each option in its field's shape, and within its limits. Names are still as they were typed."""
    fields, shared = fields_of(model), fields_of(CommonOptions)
    given: dict[str, Any] = {}
    for name, value in draft.options.items():
        field = fields.get(name) or shared.get(name)
        if field is None:
            leading_first = sorted(fields, key=lambda each: not fields[each].option.positional)
            hint = names.suggestion(name, [*leading_first, *shared])
            if any(names.term(name) == key.name for key in model.pair_keys(game)):
                hint = "; it is a key, and goes in `values`."
            message = '`{verb}` has no option "{typed}"{hint}'
            raise Refusal("unknown-option", message, verb=draft.verb, typed=name, hint=hint)
        given[name] = read_option(field, value)
        if name == "label" or (name in fields and not field.option.refers):
            for text in [given[name]] if field.shape in ("one", "flag") else given[name] or ():
                limits.check_visible(field.named, str(text))
    if given.get("values") and isinstance(given["values"], dict):
        given["values"] = with_bonuses(given["values"], model.pair_keys(game))
    return given


def _reactions(game: Game, world: World, index: Index, typed: dict[str, str]) -> tuple[Choice, ...]:
    """Reads `--react NAME=FEATURE`. Several features go between commas, and a slot's level after `@`."""
    if not typed:
        return ()
    reactions, scene, found = reactions_of(game), Scene(game, world, 0, {}), []
    for name, features in typed.items():
        who = names.find(name, index.nameable(world)[0], "There is no character", people=True)
        for feature, _, level in (each.strip().partition("@") for each in features.split(",")):
            slot = whole_number("The level of a slot", level, 1, 9) if level else None
            found.append(reactions.named(scene, who, feature, index.book).but(level=slot))
    limits.check("The number of reactions to one action", len(found), limits.LIST_LENGTH)
    return tuple(found)


def reactions_of(game: Game) -> Reactions:
    if game.reactions is None:
        message = "{game} has no reactions; `insert --before REF` puts an action into the past."
        raise Refusal("other-game", message, game=game.title)
    return game.reactions


def _tie(game: Game, index: Index, given: dict[str, Any], old: Tie | None) -> Tie | None:
    """The tie after `--because` and `--when`. An amendment that gives only one of them keeps the other."""
    ref = given.get("because", old and str(old.action))
    if ref is None:
        if given.get("when"):
            raise Refusal("bad-options", "--when narrows a tie to an earlier action; name that action with --because.")
        return None
    when = given.get("when", old and old.when)
    if old and when is None and "because" not in given:
        return old.but(when=None)
    return ties.tie_to(game, _cause(index, ref), when)


def _cause(index: Index, ref: str) -> Played:
    """The action whose outcome a REF stands for. In the past, `last` is the action just before."""
    action = index.action(ref)
    cause = index.earlier(action) or (index.previous() if names.key(ref) == "last" else None)
    if cause is None:
        message = "--because takes an action that comes earlier in the story, and {cause} does not."
        raise Refusal("bad-cause", message, cause=action_number(action))
    if cause.take.status != "applied":
        message = "{cause} is {status}, so nothing can follow from it."
        raise Refusal("bad-cause", message, cause=action_number(cause.take.action), status=cause.take.status)
    if ties.is_waiting(cause):
        attack, cause = action_number(cause.take.action), index.response(cause.take.action)
        if cause is None:
            raise Refusal("bad-cause", "{cause} has no outcome until it is answered; `respond` first.", cause=attack)
    return cause
