"""Bringing a roster into a campaign, as one operation."""

from contextlib import suppress

from pydantic import Field

from adapters.application.playing import act_together
from adapters.games.books import book_lines
from adapters.importing.rosters.records import Problem
from adapters.importing.rosters.roster import Recruit, Roster
from adapters.store.campaign import Campaign
from adapters.store.lookups import RecordIndex
from domain import names
from domain.aggregates.character.state import Character
from domain.aggregates.streams import Overlay, World, blank, is_character
from domain.history import spelling
from domain.history.entering import enter
from domain.history.journal import BookExtended
from domain.history.trials import trial_dice, try_action
from domain.notices import phrase
from domain.refusal import Refusal
from projections.queries import board
from projections.reading import Reading
from projections.views import CharacterView, View

_MOST_SHEETS = 100


class ProblemView(View):
    place: str
    message: str


class CastImportView(View):
    """`commands` are the lines that the file came to, and `actions` their numbers once `applied`.

    `understood` says what each column was taken for. `skipped` has the rows that `--skip-bad-rows` left out.
    With `--to-bestiary` there are no characters: `bestiary` has the names, and `entries` their figures, line by line.
    """

    applied: bool
    revision: int
    characters: list[str]
    commands: list[str]
    actions: list[int]
    understood: dict[str, str]
    ignored: list[str]
    skipped: list[ProblemView]
    warnings: list[str]
    bestiary: list[str] = []
    entries: list[str] = []
    sheets: list[CharacterView] = Field(default=[], exclude=True)
    """In a preview, the first few characters as they would be."""


def import_cast(campaign: Campaign, roster: Roster, preview: bool, skip_bad_rows: bool) -> CastImportView:
    if not (preview or roster.problems):
        # A refusal here names only the first row at fault; the trial below finds them all.
        with suppress(Refusal):
            return _stored(campaign, roster, roster.recruits, [])
    with campaign.reading() as reading:
        trial = _Trial(reading, reading.world())
        sound, skipped = _sifted(roster, trial, skip_bad_rows)
        sheets = trial.sheets()
    if not preview:
        return _stored(campaign, roster, sound, skipped)
    view = _view(roster, reading.journal.revision, skipped, trial.warnings)
    return view.model_copy(
        update={"characters": [each.name for each in trial.characters], "commands": trial.commands, "sheets": sheets}
    )


def import_to_bestiary(campaign: Campaign, roster: Roster, preview: bool, skip_bad_rows: bool) -> CastImportView:
    """Each is first tried as a character in an empty world, so that `add --from` is sure to take it."""
    book = next((each for each in campaign.game.books if each.name == "bestiary"), None)
    if book is None:
        raise Refusal("bad-options", "{game} has no bestiary; leave out --to-bestiary.", game=campaign.game.title)
    with campaign.reading() as reading:
        sound, skipped = _sifted(roster, trial := _Trial(reading, blank), skip_bad_rows)
        sheets = trial.sheets()
        known, revision = set(map(names.key, RecordIndex(reading).book(book))), reading.journal.revision
    entries = tuple(recruit.entry() for recruit in sound)
    if not preview:
        with campaign.writing() as operation:
            earlier = operation.repeats("bestiary", entries)
            revision = earlier or operation.commit(BookExtended(book=book.name, entries=entries))
    replaced = names.listed(entry.name for entry in entries if names.key(entry.name) in known)
    warnings = [f"In this campaign, these take the place of the bestiary's {replaced}."] if replaced else []
    kept = {"applied": not preview, "bestiary": [entry.name for entry in entries], "entries": [*book_lines(entries)]}
    return _view(roster, revision, skipped, warnings).model_copy(update=kept | {"sheets": sheets})


def _sifted(roster: Roster, trial: "_Trial", skip_bad_rows: bool) -> tuple[list[Recruit], list[ProblemView]]:
    """Those whom the rules accept, and the problems of the rest, if those may be skipped."""
    sound = [recruit for recruit in roster.recruits if trial.passes(recruit)]
    problems = sorted([*roster.problems, *trial.problems], key=lambda problem: problem.order)
    if problems and not (skip_bad_rows and sound):
        raise _bad_rows(problems, len(sound), roster.records)
    return sound, [ProblemView(place=each.place, message=each.message) for each in problems]


def _view(roster: Roster, revision: int, skipped: list[ProblemView], warnings: list[str]) -> CastImportView:
    """With nothing made yet."""
    return CastImportView(
        applied=False,
        revision=revision,
        characters=[],
        commands=[],
        actions=[],
        understood=roster.remarks.understood,
        ignored=list(dict.fromkeys(roster.remarks.ignored)),
        skipped=skipped,
        warnings=[*roster.remarks.notes, *warnings],
    )


def _bad_rows(problems: list[Problem], sound: int, records: int) -> Refusal:
    """Offers first the options that keep everyone, and says what skipping would cost."""
    cures = list(dict.fromkeys(each.cure for each in problems))
    cost = " without those figures" * any(cure.startswith("--ignore") for cure in cures)
    keeping = phrase("add {options}, which keeps everyone{cost}", options=" ".join(cures), cost=cost)
    ways = [keeping] if all(cures) else []
    if sound:
        ways.append(phrase("add --skip-bad-rows, which keeps {sound:,} of {records:,}", sound=sound, records=records))
    advice = phrase("put it right" if len(problems) == 1 else "put them right")
    for way in ways:
        advice = phrase("{advice}, or {way}", advice=advice, way=way)
    listed = [f"{each.place}: {each.message}" for each in problems]
    message = "Nothing is stored, because of {count}; {advice}.\n  {listed}"
    count = names.counted(len(problems), "problem")
    return Refusal("bad-rows", message, count=count, advice=advice, listed="\n  ".join(listed))


def _stored(campaign: Campaign, roster: Roster, sound: list[Recruit], skipped: list[ProblemView]) -> CastImportView:
    done = act_together(campaign, [draft for recruit in sound for draft in recruit.drafts()])
    made = {
        "applied": True,
        "characters": [e.character or "" for action in done for e in action.events if e.type == "CharacterAdded"],
        "commands": [_described(action.command, action.description) for action in done],
        "actions": [action.action for action in done],
    }
    warnings = [notice.text for action in done for notice in action.notices]
    return _view(roster, done[0].revision, skipped, warnings).model_copy(update=made)


def _described(command: str, description: str | None) -> str:
    return f"{command} --describe {spelling.quoted(description)}" if description else command


class _Trial:
    """Runs the rules on each recruit in turn, in a world of its own that keeps only those who pass."""

    def __init__(self, reading: Reading, world: World) -> None:
        self._reading = reading
        self._world = Overlay(world)
        self.characters: list[Character] = []
        self.commands: list[str] = []
        self.warnings: list[str] = []
        self.problems: list[Problem] = []

    def sheets(self) -> list[CharacterView]:
        return board.characters(self._reading, self.characters[:_MOST_SHEETS])

    def passes(self, recruit: Recruit) -> bool:
        game, world = self._reading.game, Overlay(self._world)
        commands: list[str] = []
        warnings: list[str] = []
        try:
            for draft in recruit.drafts():
                action = self._reading.journal.actions + len(self.commands) + len(commands) + 1
                intent, noticed = enter(game, world, RecordIndex(self._reading), action, draft)
                scene = try_action(game, world, action, intent, trial_dice(game, intent, lambda *_: 1)).accepted()
                world.evolve(scene.events)
                command = spelling.line(spelling.spell(game, intent, scene.name))
                commands.append(_described(command, draft.options.get("describe")))
                warnings += (each.worded() for each in (*noticed, *scene.warnings))
        except Refusal as refusal:
            message = f"{recruit.name} is already in the campaign." if refusal.code == "name-taken" else refusal.message
            self.problems.append(Problem(recruit.order, recruit.place, message))
            return False
        self._world.written |= world.written
        self.characters += [world(who) for who in filter(is_character, world.written) if world(who).present]
        self.commands += commands
        self.warnings += warnings
        return True
