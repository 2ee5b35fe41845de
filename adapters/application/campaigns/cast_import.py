"""Bringing a roster into a campaign, as one operation."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from pydantic import Field

from adapters.application.playing import act_together
from adapters.games.books import book_lines
from adapters.importing.hero_commands import HeroCommands
from adapters.importing.library import Library
from adapters.importing.rosters.records import Remarks
from adapters.store.campaign import Campaign
from adapters.store.lookups import RecordIndex
from domain import names
from domain.aggregates.cast import CAST
from domain.aggregates.character.state import Character
from domain.aggregates.settings import SETTINGS
from domain.aggregates.streams import Overlay, World, blank, is_character
from domain.engine.command import Draft
from domain.engine.keys import defaults
from domain.history import spelling
from domain.history.entering import enter
from domain.history.journal import BookExtended
from domain.history.trials import trial_dice, try_action
from domain.notices import Notice, phrase
from domain.refusal import Refusal, StoreFailure, ignoring_refusals
from projections.queries import board
from projections.reading import Reading
from projections.views import CharacterView, View

if TYPE_CHECKING:
    from adapters.importing.rosters.recruits import Recruit

_MOST_SHEETS = 100


class ProblemView(View):
    place: str
    message: str


class CastImportView(View):
    """`commands` are the lines that the file came to, and `actions` their numbers once `applied`.

    `understood` says what each column was taken for. `skipped` has the rows that `--skip-bad-rows` left out.
    `characters` are the newcomers, and `updated` says what changes for each hero who was already in the campaign.
    With `--to-bestiary` there are no characters: `bestiary` has the names, and `entries` their figures, line by line.
    """

    applied: bool
    revision: int
    characters: list[str] = []
    updated: dict[str, list[str]] = {}
    commands: list[str] = []
    actions: list[int] = []
    understood: dict[str, str]
    ignored: list[str]
    skipped: list[ProblemView]
    warnings: list[str]
    bestiary: list[str] = []
    entries: list[str] = []
    sheets: list[CharacterView] = Field(default=[], exclude=True)
    """In a preview, the first few characters as they would be."""


@dataclass
class CastImport:
    campaign: Campaign
    books: Library
    recruits: "list[Recruit]"
    remarks: Remarks
    preview: bool
    skip_bad_rows: bool

    @property
    def _unwanted(self) -> set[str]:
        """A hero's `add` warns of choices that the lines after it make."""
        return {"choice-left"} if any(each.hero for each in self.recruits) else set()

    def to_cast(self) -> CastImportView:
        if not (self.preview or any(each.problems or each.hero for each in self.recruits)):
            with ignoring_refusals():  # It names only the first row at fault; the trial below finds them all.
                return self._stored([draft for each in self.recruits for draft in each.drafts()], {})
        with self.campaign.reading() as reading:
            trial = self._tried(reading, reading.world())
            if self.preview:
                shown = {"commands": trial.commands, "updated": trial.updated, "sheets": trial.sheets()}
                added = [each.name for each in trial.characters if each.name not in trial.updated]
                warnings = [each.worded() for each in trial.warnings if each.code not in self._unwanted]
                return self._view(reading.journal.revision, warnings, characters=added, **shown)
        return self._stored(trial.drafts, trial.updated)

    def to_bestiary(self) -> CastImportView:
        """Each is first tried as a character in an empty world, so that `add --from` is sure to take it."""
        campaign = self.campaign
        if "bestiary" not in self.books.books:
            raise Refusal("bad-options", "{game} has no bestiary; leave out --to-bestiary.", game=campaign.game.title)
        if any(each.hero for each in self.recruits):
            raise Refusal("bad-options", "A player's character cannot go in the bestiary; leave out --to-bestiary.")
        with campaign.reading() as reading:
            sheets, revision = self._tried(reading, blank).sheets(), reading.journal.revision
        entries = tuple(each.entry() for each in self.recruits if each.is_sound)
        if not self.preview:
            with campaign.writing() as operation:
                earlier = operation.repeats("bestiary", entries)
                revision = earlier or operation.commit(BookExtended(book="bestiary", entries=entries))
        known = set(map(names.key, self.books.books["bestiary"]))
        replaced = names.listed(entry.name for entry in entries if names.key(entry.name) in known)
        warnings = [f"In this campaign, these take the place of the bestiary's {replaced}."] if replaced else []
        kept = [entry.name for entry in entries]
        return self._view(revision, warnings, bestiary=kept, entries=[*book_lines(entries)], sheets=sheets)

    def _tried(self, reading: Reading, world: World) -> "_Trial":
        """Refuses a roster with problems, unless they may be skipped. Options that keep everyone come first."""
        trial = _Trial(reading, world)
        for recruit in (each for each in self.recruits if each.is_sound):
            try:
                trial.take(self._drafts_of(recruit, trial) if recruit.hero else recruit.drafts())
            except StoreFailure:
                raise
            except Refusal as refusal:
                taken = f"{recruit.name} is already in the campaign."
                recruit.refuse(taken if refusal.code == "name-taken" else refusal.message)
        problems = [problem for each in self.recruits for problem in each.problems]
        sound, records = sum(each.is_sound for each in self.recruits), len(self.recruits)
        if not problems or (self.skip_bad_rows and sound):
            return trial
        cures = list(dict.fromkeys(each.cure for each in problems))
        cost = " without those figures" * any(cure.startswith("--ignore") for cure in cures)
        keeping = phrase("add {options}, which keeps everyone{cost}", options=" ".join(cures), cost=cost)
        skipping = phrase("add --skip-bad-rows, which keeps {sound:,} of {records:,}", sound=sound, records=records)
        advice = phrase("put it right" if len(problems) == 1 else "put them right")
        for way, helps in ((keeping, all(cures)), (skipping, sound)):
            advice = phrase("{advice}, or {way}", advice=advice, way=way) if helps else advice
        listed = "\n  ".join(f"{each.place}: {each.message}" for each in problems)
        message = "Nothing is stored, because of {count}; {advice}.\n  {listed}"
        raise Refusal("bad-rows", message, count=names.counted(len(problems), "problem"), advice=advice, listed=listed)

    def _drafts_of(self, recruit: "Recruit", trial: "_Trial") -> list[Draft]:
        """A hero takes over a character of that name, unless that is a monster."""
        assert recruit.hero
        world, game = trial.world, self.campaign.game
        same = (world(who) for who, name in world(CAST).names.items() if names.key(name) == names.key(recruit.name))
        known = next((each for each in same if "challenge" not in each.sheet.given), None)
        name = known.name if known else recruit.name
        commands = HeroCommands(recruit.hero, name, known, game, self.books, trial.aside().play)
        drafts = commands.drafts(recruit.options.get("side"))
        self.remarks.notes += commands.notes
        if recruit.hero.edition != (edition := (defaults(game.settings) | world(SETTINGS).values)["edition"]):
            self.remarks.notes.append(
                f"{name} was made under the rules of {recruit.hero.edition}, and gets the features of {edition}; "
                f"`rule edition={recruit.hero.edition}` before the import gives their own."
            )
        return drafts

    def _stored(self, drafts: list[Draft], updated: dict[str, list[str]]) -> CastImportView:
        done = act_together(self.campaign, drafts)
        return self._view(
            done[0].revision,
            [notice.text for action in done for notice in action.notices if notice.code not in self._unwanted],
            characters=[e.character or "" for action in done for e in action.events if e.type == "CharacterAdded"],
            commands=[_described(action.command, action.description) for action in done],
            actions=[action.action for action in done],
            updated=updated,
        )

    def _view(self, revision: int, warnings: list[str], **made: Any) -> CastImportView:
        problems = (problem for each in self.recruits for problem in each.problems)
        return CastImportView(
            applied=not self.preview,
            revision=revision,
            understood=self.remarks.understood,
            ignored=list(dict.fromkeys(self.remarks.ignored)),
            skipped=[ProblemView(place=each.place, message=each.message) for each in problems],
            warnings=[*self.remarks.notes, *warnings],
            **made,
        )


def _described(command: str, description: str | None) -> str:
    return f"{command} --describe {spelling.quoted(description)}" if description else command


class _Trial:
    """Runs the rules in a world of its own, whose actions are numbered on from `played`."""

    def __init__(self, reading: Reading, world: World, played: int = 0) -> None:
        self._reading, self._index, self._played = reading, RecordIndex(reading), played or reading.journal.actions
        self.world = Overlay(world)
        self.drafts: list[Draft] = []
        self.commands: list[str] = []
        self.warnings: list[Notice] = []
        self.characters: list[Character] = []
        self.updated: dict[str, list[str]] = {}

    def sheets(self) -> list[CharacterView]:
        return board.characters(self._reading, self.characters[:_MOST_SHEETS])

    def aside(self) -> "_Trial":
        return _Trial(self._reading, self.world, self._played + len(self.drafts))

    def play(self, draft: Draft) -> Character:
        """Gives the character whom the command changed."""
        game, action = self._reading.game, self._played + len(self.drafts) + 1
        intent, noticed = enter(game, self.world, self._index, action, draft)
        scene = try_action(game, self.world, action, intent, trial_dice(game, intent, lambda *_: 1)).accepted()
        self.world.evolve(scene.events)
        self.drafts.append(draft)
        command = spelling.line(spelling.spell(game, intent, scene.name))
        self.commands.append(_described(command, draft.options.get("describe")))
        self.warnings += (*noticed, *scene.warnings)
        changed = (self.world(each.stream) for each in scene.events if is_character(each.stream))
        return next(changed, Character())

    def take(self, drafts: list[Draft]) -> None:
        """All of one recruit's commands or, if the rules refuse any, none."""
        own = self.aside()
        for draft in drafts:
            own.play(draft)
        for who in filter(is_character, own.world.written):
            before, after = self.world(who), own.world(who)
            self.characters.append(after)
            if before.present:
                self.updated[after.name] = list(_differences(before, after))
        self.world.written |= own.world.written
        self.drafts += own.drafts
        self.commands += own.commands
        self.warnings += own.warnings


def _differences(before: Character, after: Character) -> Iterator[str]:
    old, new = before.sheet.facets(), after.sheet.facets()
    for what in (what for what in old | new if old.get(what) != new.get(what)):
        was, now = (str(each.get(what, "none")) for each in (old, new))
        if what == "spells":
            yield from _gains_and_losses(was.split(","), now.split(","))
        else:
            yield f"{what} {was} → {now}"
    yield from _gains_and_losses([each.name for each in before.items], [each.name for each in after.items])


def _gains_and_losses(old: list[str], new: list[str]) -> Iterator[str]:
    yield from (f"gains {name}" for name in new if name not in (*old, "none"))
    yield from (f"loses {name}" for name in old if name not in (*new, "none"))
