"""The journal aggregate: one entry for each operation. Its version is the campaign's revision.

The story is a list of takes, and every entry that changes it says how: keep the first `keep`, then go on
with these. The moves (acts and rewinds) form a tree through `parent`. Undo and redo walk `cursor` along
the branch that ends at `tip`, and any new move becomes both.
"""

from itertools import chain
from typing import ClassVar, Literal

from domain import names
from domain.aggregates.event import Event, Namer
from domain.engine import books
from domain.history.take import Take
from domain.values import EMPTY, Value

JOURNAL = "journal"

How = Literal["play", "amend", "reroll", "strike", "reinstate", "insert", "rewind", "fork", "react", "supply"]


class Journal(Value):
    """A campaign's counters, and its place in the tree of moves."""

    revision: int = 0
    hash: str = ""
    game: str = ""
    length: int = 0  # How many takes the story has.
    cursor: int = 0
    tip: int = 0
    last_undo: int = 0
    last_strike: int = 0
    actions: int = 0
    notes: int = 0
    disputes: int = 0
    sessions: int = 0
    in_session: bool = False
    last_started: int = 0  # The number of the last session that was started, rather than marked afterwards.
    marks: int = 0
    unmarked: dict[int, int] = EMPTY  # By session, the revision at which its mark was last taken back.
    given_seed: str | None = None  # The `--seed` of a campaign with repeatable dice.
    seed: str = ""  # The published hash of the secret in use.
    seeds: int = 0  # How many secrets there have been.
    salt: str = ""  # For the seed of secret dice: from the entry that started the campaign or last ended a session.
    phrase: str = ""
    book_revisions: tuple[int, ...] = ()  # The revisions that added to the game's books.
    revealed: tuple[int, ...] = ()  # The actions that `reveal` has opened to players.

    @property
    def session(self) -> int:
        return self.last_started if self.in_session else 0

    @property
    def dice_salt(self) -> str:
        """Repeatable dice take no salt, which is random."""
        return self.salt if self.given_seed is None else ""


class Writing(Value):
    """A note, or the description of an action. The text lives beside the record, under its salted `digest`.

    `severity` is that of the wound when it was described. A description `by_player` can give away no secret.
    """

    kind: Literal["note", "description"]
    number: int
    digest: str
    severity: str | None = None
    secret: bool = False
    by_player: bool = False


class RequestKey(Value):
    """A caller's key for an operation, and a hash of what it asked for."""

    id: str
    fingerprint: str


class JournalEntry(Event, abstract=True):
    """One operation, as the journal records it."""

    stream: ClassVar[str] = JOURNAL

    hash: str = ""  # Chains the entry to the one before.
    at: str = ""
    author: str = ""
    salt: str = ""  # Keeps anyone from guessing the entry from its hash.
    events: str = ""  # A hash of the events written with it.
    reason: str | None = None
    request: RequestKey | None = None
    seed: str | None = None  # Publishes the hash of a new secret.
    writings: tuple[Writing, ...] = ()

    def apply(self, state: Journal) -> Journal:
        notes = state.notes + [writing.kind for writing in self.writings].count("note")
        state = state.but(revision=state.revision + 1, hash=self.hash, notes=notes)
        return self.advance(state.but(seed=self.seed, seeds=state.seeds + 1) if self.seed else state)

    def advance(self, state: Journal) -> Journal:
        return state

    def written(self) -> list[tuple[str, int]]:
        """The stream and version of each event written with the entry, in order."""
        return []

    def is_only(self, *kinds: str) -> bool:
        """Whether it is a change to the past with no edit of any other kind."""
        return False


class CampaignStarted(JournalEntry):
    name: str
    game: str
    given_seed: str | None = None

    def advance(self, state: Journal) -> Journal:
        return state.but(game=self.game, given_seed=self.given_seed, salt=self.salt)

    def told(self, name: Namer) -> str:
        return f"new {self.name} ({self.game}), with the seed hash {self.seed}"


class StoryEntry(JournalEntry, abstract=True):
    """An entry that changes the story. `restored` locates the `Restored` events that put the aggregates back."""

    keep: int = 0
    restored: tuple[tuple[str, int], ...] = ()

    def written(self) -> list[tuple[str, int]]:
        return list(self.restored)


class UndoableEntry(StoryEntry, abstract=True):
    """An entry that makes new takes, and that `undo` can take back."""

    parent: int = 0
    takes: tuple[Take, ...] = ()

    @property
    def length(self) -> int:
        return self.keep + len(self.takes)

    def advance(self, state: Journal) -> Journal:
        actions = max([state.actions, *[take.action for take in self.takes]])
        return state.but(length=self.length, cursor=state.revision, tip=state.revision, actions=actions)

    def written(self) -> list[tuple[str, int]]:
        return [*self.restored, *chain.from_iterable(take.wrote for take in self.takes)]


class Acted(UndoableEntry):
    """New actions at the story's end."""


class Edit(Value):
    how: How
    action: int


class Rewound(UndoableEntry):
    """A change to the past: its `edits`, and the new tail."""

    edits: tuple[Edit, ...] = ()
    confirmation: str | None = None  # Identifies the request and the preview's digest, if a preview confirmed it.
    open_reason: bool = False  # Whether players may read its reason. In format 0001 they could not.

    def is_only(self, *kinds: str) -> bool:
        return all(edit.how in kinds for edit in self.edits)

    def advance(self, state: Journal) -> Journal:
        strikes = any(edit.how in ("strike", "rewind") for edit in self.edits)
        return super().advance(state.but(last_strike=state.revision) if strikes else state)


class Step(StoryEntry, abstract=True):
    """An undo or a redo: the story goes back to how the move `to` left it, over `moves`. No rule is run."""

    to: int = 0
    length: int = 0
    moves: tuple[int, ...]

    def advance(self, state: Journal) -> Journal:
        return state.but(length=self.length, cursor=self.to)


class Undone(Step):
    def advance(self, state: Journal) -> Journal:
        return super().advance(state).but(last_undo=state.revision)


class Redone(Step):
    pass


class Written(JournalEntry):
    """A note or a description, and nothing else."""

    def told(self, name: Namer) -> str:
        return ", ".join(f"note n{w.number}" if w.kind == "note" else f"describe #{w.number}" for w in self.writings)


class Redacted(JournalEntry):
    """The texts with these digests were erased. `what` is the note or action that they belonged to."""

    digests: tuple[str, ...]
    what: str

    def told(self, name: Namer) -> str:
        return f"redact {self.what}"


class ActionRevealed(JournalEntry):
    """The players may see these `actions` from now on, whatever their takes say: one, or both halves of an exchange."""

    actions: tuple[int, ...]

    def advance(self, state: Journal) -> Journal:
        return state.but(revealed=(*state.revealed, *self.actions))

    def told(self, name: Namer) -> str:
        return f"reveal {names.listed(f'#{action}' for action in self.actions)}"


class BookExtended(JournalEntry):
    """The campaign's own entries for one of the game's books. Each takes the place of any earlier one of its name.

    `other_books` has any more that came with them, by the name of their book.
    """

    book: str
    entries: tuple[books.Entry, ...]
    other_books: dict[str, tuple[books.Entry, ...]] = {}

    @property
    def by_book(self) -> dict[str, tuple[books.Entry, ...]]:
        return {self.book: self.entries} | self.other_books

    def advance(self, state: Journal) -> Journal:
        return state.but(book_revisions=(*state.book_revisions, state.revision))

    def told(self, name: Namer) -> str:
        added = (f"the {book}: {names.listed(each.name for each in entries)}" for book, entries in self.by_book.items())
        return f"add to {'; '.join(added)}"


class DisputeRaised(JournalEntry):
    """`proposal` is the line that would put the action right. The player's own words are the entry's note."""

    number: int
    action: int
    character: str
    proposal: str

    def advance(self, state: Journal) -> Journal:
        return state.but(disputes=self.number)

    def told(self, name: Namer) -> str:
        return f"dispute {self.number}, proposing: {self.proposal}"


class DisputeSettled(JournalEntry):
    """An accepted dispute's correction is the revision before this one."""

    number: int
    accepted: bool

    def told(self, name: Namer) -> str:
        return f"dispute {self.number} {'accepted' if self.accepted else 'declined'}"


class SessionStarted(JournalEntry):
    phrase: str = ""

    def advance(self, state: Journal) -> Journal:
        return state.but(
            sessions=state.sessions + 1, last_started=state.sessions + 1, in_session=True, phrase=self.phrase
        )

    def told(self, name: Namer) -> str:
        return "session start" + (f', with the phrase "{self.phrase}"' if self.phrase else "")


class SessionMarked(JournalEntry):
    """The actions numbered `first` to `last`, which were played in no session, belong to the one with this `number`."""

    number: int
    first: int
    last: int

    def advance(self, state: Journal) -> Journal:
        return state.but(sessions=max(state.sessions, self.number), marks=state.marks + 1)

    def told(self, name: Namer) -> str:
        return f"session mark: #{self.first} to #{self.last} are of session {self.number}"


class SessionUnmarked(JournalEntry):
    """The mark of this session is taken back. If it was the latest session, its number is free again."""

    number: int

    def advance(self, state: Journal) -> Journal:
        state = state.but(unmarked=state.unmarked | {self.number: state.revision})
        is_latest = state.sessions == self.number != state.last_started
        return state.but(sessions=self.number - 1) if is_latest else state

    def told(self, name: Namer) -> str:
        return f"session unmark {self.number}"


class SessionEnded(JournalEntry):
    """`revealed` is the secret that was in use, unless this is a copy that never had it."""

    revealed: str | None = None

    def advance(self, state: Journal) -> Journal:
        return state.but(in_session=False, phrase="", salt=self.salt)

    def told(self, name: Namer) -> str:
        return f"session end, revealing {self.revealed or 'no seed'}; the next seed's hash is {self.seed}"
