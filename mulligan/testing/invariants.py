"""A table that checks the invariants as it is played. docs/architecture.md numbers them."""

import hashlib
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from pathlib import Path
from random import Random
from typing import Any

from adapters.application.campaigns.record import Import
from adapters.application.campaigns.requests import New
from adapters.application.context import Context
from adapters.application.execute import Play, execute
from adapters.application.lines import parse_line
from adapters.application.play.moves import open_moves
from adapters.games.books import entries_of
from adapters.language import words
from adapters.store.campaign import Campaign as StoredCampaign
from adapters.store.lookups import RecordIndex
from adapters.store.store import Store, scratch_store
from domain.aggregates.character.harm import DamageDealt
from domain.aggregates.streams import Overlay, blank, event_from
from domain.dice.faces import Address
from domain.history import spelling
from domain.history.entering import enter
from domain.history.journal import JOURNAL
from domain.refusal import Refusal, StoreFailure
from mulligan.handles import Campaign, made_by
from mulligan.testing.fault import hold
from mulligan.testing.plain_replay import ExpectedStory, replay
from mulligan.testing.random_play import RandomPlay
from mulligan.testing.random_values import editions
from mulligan.testing.recount import Recount
from mulligan.testing.rehearsal import rehearse
from projections.queries import cross_checks
from projections.views import BoardView

Answer = dict[str, Any]


def campaign_in(store: Store) -> Campaign:
    """The Python API's handle on the store's one campaign, which may be yet to be made."""
    return Campaign(Context.of(store))


def answer_to(line: str, campaign: Campaign) -> Answer:
    return campaign.run(line).model_dump(mode="json")


class CheckedTable:
    """Plays lines in a new campaign, and checks the invariants as it goes.

    `lines` is a fight file of all that was accepted, and of the line in hand.

    `seen` counts what has happened, and `words` has every word of those lines.
    """

    def __init__(self, store: Store, game: str, seed: int) -> None:
        self.store, self._seed = store, seed
        self.campaign = made_by(New(name=f"Sim{seed}", rules=game, seed=str(seed)), Context.of(store), False, None)
        self.lines = [f"new Sim{seed} --rules {game} --seed {seed}"]
        self.story = ExpectedStory()
        self.seen = Counter(operations=1)
        self.words = set[str]()
        self._ledgers: dict[int, dict[Address, int]] = {}
        self._answers: dict[int, tuple[Answer, Answer]] = {}
        self.refusal: Refusal | None = None
        self._confirmed = set[str]()
        self._board: tuple[int, BoardView] | None = None
        self._prefix = (0, self._digest(0))

    def send(self, line: str) -> Answer:
        """The JSON of the answer, with nothing checked."""
        return answer_to(line, self.campaign)

    @cached_property
    def stored(self) -> StoredCampaign:
        """The campaign as the store has it, for what the API does not show."""
        return Context.of(self.store).campaign

    def chooser(self, random: Random) -> RandomPlay:
        stored = self.seen["operations"]
        if not self._board or self._board[0] != stored:
            self._board = stored, self.campaign.board()
        books = partial(entries_of, self.stored.game, settings=self.editions)
        return RandomPlay(random, self.stored.game, self._board[1], self.story.actions[len(self.editions) :], books)

    @cached_property
    def editions(self) -> dict[str, str]:
        """Campaigns with successive seeds take each edition in turn.

        The first action sets it, and is never changed, since a fight file looks its entries up again.
        """
        return {key.name: key.choices[self._seed % len(key.choices)] for key in editions(self.stored.game)}

    def do(self, line: str, shown: str = "") -> Answer | None:
        """The answer, or None if the line is refused, in which case it must have stored nothing.

        `shown` is the digest of the preview that it confirms.
        """
        before = self.last_event()
        self.lines.append(line)
        self.rehearse(line)
        try:
            answer = self.send(f"{line} --shown {shown}" if shown else line)
        except Refusal as refusal:
            hold(2, refusal.code != "rules-changed", f"an old action no longer comes out as it did: {refusal}")
            hold(9, self.last_event() == before and not isinstance(refusal, StoreFailure), f"{line}: {refusal}")
            self.lines.pop()
            self.seen["refused"] += 1
            self.refusal = refusal
            return None
        self.story.follow(words.split(line), answer)
        conflicts, revivals = (len(answer.get(each, ())) for each in ("conflicts", "revived"))
        self.seen.update(operations=1, rewinds=int("applied" in answer), conflicts=conflicts, revivals=revivals)
        self.seen.update(ties=int("--because" in words.split(line)), reactions=int("feature" in answer))
        self.seen.update(waits=int(answer.get("status") == "waiting"), supplies=int(line.startswith("supply")))
        self.words.update(words.split(line))
        self._note_dice(answer["revision"])
        return answer

    def react(self, random: Random) -> None:
        """Takes one of the reactions that are on offer, which must then be accepted."""
        if offers := execute(Context.of(self.store, chosen=self.stored), open_moves(actor=None)).reactions:
            offer = random.choice(offers)
            line = spelling.line(["react", "--to", str(offer.action), "--", offer.character, offer.feature])
            hold(2, self.do(line) is not None, f"{line} was offered, and is refused: {self.refusal}")

    def press(self, random: Random) -> None:
        """Plays one of the moves that the page would offer someone, and often a reaction to it."""
        with self.stored.reading() as reading:
            actor = random.choice(reading.cast(reading.world()))
            offers = [each for each in reading.game.offers(actor, RecordIndex(reading).book) if not each.spent]
        if offers:
            (offer,) = random.choices(offers, [15 if each.verb == "attack" else 5 - 4 * each.minor for each in offers])
            if self.do(self.chooser(random).offered(actor.name, offer)) and random.random() < 0.5:
                self.react(random)

    def count_features(self) -> None:
        with self.stored.reading() as reading:
            self.seen["features"] = cross_checks.operations_with_features(reading)

    def refuses(self, invariant: int, line: str, code: str) -> None:
        refused = self.do(line) is None and self.refusal and self.refusal.code == code
        hold(invariant, refused, f"{line} should be refused as {code}")

    def rehearse(self, line: str) -> None:
        with suppress(Refusal):
            if isinstance(request := parse_line(Context.of(self.store, chosen=self.stored), line)[1], Play):
                with self.stored.reading() as reading:
                    world, action = reading.world(), reading.journal.actions + 1
                    intent = enter(reading.game, world, RecordIndex(reading), action, request.draft).intent
                    rehearse(reading.game, world, action, intent)

    def last_event(self) -> int:
        return self.store.record.recorder.max_notification_id() or 0

    def _digest(self, last: int) -> bytes:
        rows = self.store.record.recorder.select_notifications(start=None, limit=last, stop=last)
        return hashlib.sha256(repr(rows).encode()).digest()

    def _note_dice(self, revision: int) -> None:
        for take in getattr(self.stored.record.entry(self.stored.id, revision), "takes", ()):
            for face in (face for face in take.dice if face.source == "rolled"):
                first = self._ledgers.setdefault(take.action, {}).setdefault(face.address, face.face)
                hold(8, first == face.face, f"#{take.action} {face} was first derived as {first}")

    def standing(self) -> object:
        """Everyone's state, and the dice and results of the story's last actions."""
        with self.stored.reading() as reading:
            tail = reading.between(max(reading.journal.length - 15, 0))
            results = [(row.take.action, row.take.status, row.take.dice, row.played.events) for row in tail]
        return self.send("board") | {"revision": None}, results

    def change(self, line: str) -> None:
        """Previews a change to the past, and then makes it. A reroll has no preview, which would give its die away."""
        if line.startswith("reroll"):
            self.do(line)
            return
        before = self.last_event()
        self.lines.append(line)
        try:
            preview = self.send(f"{line} --preview")
        except Refusal as refusal:
            self.refuses(7, self.lines.pop(), refusal.code)
            return
        hold(7, self.last_event() == before, f"the preview of {line} wrote something")
        # Confirming a digest again would rightly be taken for a retry.
        done = self.do(self.lines.pop(), "" if preview["digest"] in self._confirmed else preview["digest"])
        self._confirmed.add(preview["digest"])
        stored = _timeless(preview) | {"applied": True, "revision": preview["base"] + 1}
        hold(7, _timeless(done) == stored, f"{line} did not do what its preview showed")
        after = {each["name"]: each for each in self.send("board")["characters"]}
        for each in (each for each in preview["characters"] if not each["removed"]):
            hold(7, each["after"] in (None, after.get(each["name"])), f"{each['name']} is not as the preview showed")

    def change_nothing(self, random: Random) -> None:
        number, _, struck = random.choice(self.story.actions[-15:])
        before = self.standing()
        if not struck and random.random() < 0.5:
            done = self.do(f"strike {number}") and self.do(f"reinstate {number}")
            hold(5, done, f"#{number} could not be struck and reinstated: {self.refusal}")
        elif answer := self.do(f"amend {number}"):
            hold(5, not (answer["changed"] or answer["new_dice"]), f"amending #{number} to itself changed something")
        else:
            with self.stored.reading() as reading:
                status = reading.in_story(number).take.status
            hold(5, status != "applied", f"#{number} could not be amended to itself: {self.refusal}")
        hold(5, self.standing() == before, f"#{number} came back different")

    def undo_and_redo(self, count: int) -> None:
        before = self.standing()
        done = self.do(f"redo {count}") if self.do(f"undo {count}") else count > self.story.moves
        hold(6, done, f"undo {count} or its redo was refused: {self.refusal}")
        hold(6, self.standing() == before, f"undo {count} and redo {count} changed something")

    def do_and_undo(self, line: str) -> None:
        """Descriptions stand outside the story, so one that the line rewords stays reworded."""
        lasting = "description" if "--describe" in words.split(line) else None
        before = _without(lasting, self.standing())
        if self.do(line):
            self.do("undo 1")
        hold(6, _without(lasting, self.standing()) == before, f"{line} and its undo changed something")

    def retry(self, line: str) -> None:
        key = f"--request-id r{len(self.lines)}"
        if first := self.do(f"{line} {key}"):
            before, again = self.last_event(), self.send(f"{line} {key}")
            hold(9, _timeless(again) == _timeless(first), f"{line} was answered otherwise the second time")
            hold(9, self.last_event() == before, f"{line} counted twice")
            self.refuses(9, f"roll 1d7 {key}", "request-reused")

    def race(self, line: str) -> None:
        """A rewind previewed before another writer's move must lose."""
        number, _, struck = self.story.actions[-1]
        change = f"{'reinstate' if struck else 'strike'} {number}"
        base = self.send(f"{change} --preview")["base"]
        if self.do(line):
            self.refuses(9, f"{change} --base {base}", "stale-preview")

    def change_while_others_play(self, change: str, line: str) -> None:
        """A correction gets through after another's move exactly if it would still do what its preview showed."""
        shown = self._digest_of(change)
        if shown is None or shown in self._confirmed or not self.do(line):
            return
        due, done = self._digest_of(change) == shown, self.do(change, shown)
        hold(7, bool(done) == due, f"{change} was {'refused' if due else 'stored'} after {line}")
        if done:
            self._confirmed.add(shown)
            self.seen["live corrections"] += 1

    def _digest_of(self, change: str) -> str | None:
        try:
            return str(self.send(f"{change} --preview")["digest"])
        except Refusal:
            return None

    def ask_odds(self, line: str) -> None:
        """The rules must run on dice that have only totals, and store nothing."""
        before = self.last_event()
        self.lines.append(f"odds {line}")
        with suppress(Refusal):
            self.send(self.lines[-1])
            self.seen["odds"] += 1
        hold(7, self.last_event() == before, f"odds {line} wrote something")
        self.lines.pop()

    def remember(self) -> None:
        board = self.send("board")
        self._answers[board["revision"]] = (board, self.send("log --all --limit 5"))

    def check_story(self) -> None:
        """Against a plain replay: the takes, the aggregates, and the projections."""
        campaign, story = self.stored, self.story.actions
        with campaign.reading() as reading:
            rows = list(reading.between(0))
            found = tuple((row.take.action, row.take.intent.verb, row.take.status == "struck") for row in rows)
            hold(2, found == story, "the story does not have the actions that it should")
            results, world = replay(campaign.game, story, {row.take.action: row.take for row in rows}, self._ledgers)
            for row, due in zip(rows, results, strict=True):
                hold(2, (row.take.status, row.played.events) == due, f"#{row.take.action} differs from a fresh play")
            projected = reading.world()
            for stream in {*world.written, *cross_checks.streams(reading)}:
                hold(2, projected(stream) == world(stream), f"{stream} differs from a fresh play")
            reported = cross_checks.damage_taken(reading)
        dealt = sum(event.amount for _, events in results for event in events if isinstance(event, DamageDealt))
        hold(2, reported == dealt, f"reports count {reported} damage, and a fresh play {dealt}")

    def check_reports(self) -> None:
        """`check_story` holds the events that they are counted from."""
        recount = Recount()
        with self.stored.reading() as reading:
            for row in reading.between(0):
                recount.add(row.take.action, row.take.intent.verb, row.played.events)
        recount.check(self.send)

    def check_record(self) -> None:
        last, digest = self._prefix
        hold(1, self._digest(last) == digest, "the earlier record is not a prefix of this one")
        self._prefix = (self.last_event(), self._digest(self.last_event()))
        answers = list(self._answers.items())
        for revision, (board, log) in answers[-3:] + answers[:1]:
            hold(4, self.send(f"board --as-of {revision}") == board, f"the board as of {revision} has changed")
            hold(
                4, self.send(f"log --all --limit 5 --as-of {revision}") == log, f"the log as of {revision} has changed"
            )

    def check_aggregates(self) -> None:
        campaign, record, unsnapped = self.stored, self.stored.record, Overlay(blank)
        with campaign.reading() as reading:
            stored = record.in_order(campaign.id)
            unsnapped.evolve(event_from(topic, state) for stream, _, topic, state in stored if stream != JOURNAL)
            for stream, state in unsnapped.written.items():
                agree = record.load(campaign.id, stream).state == state == reading.world()(stream)
                hold(3, agree, f"the events, the snapshots and the projection of {stream} disagree")
        try:
            self.campaign.verify()
        except Refusal as refusal:
            hold(3, False, refusal.message)

    def check_copies(self) -> None:
        export = self.campaign.export()
        with _scratch_file("export.jsonl", export) as (file, store):
            copy = made_by(Import(file=str(file)), Context.of(store), False, None)
            hold(11, copy.export() == export, "an export changed on its way through import")
            for question in ("board", "log --all --limit 0"):
                agree = answer_to(question, copy) == self.send(question)
                hold(11, agree, f"a copy gives another answer to {question}")
        with _scratch_file("story.fight", self.campaign.export("fight")) as (file, store):
            try:
                campaign_in(store).run_file(file)
            except Refusal as refusal:
                hold(11, False, f"as a fight file the story plays otherwise: {refusal}")


@contextmanager
def _scratch_file(name: str, text: str) -> Iterator[tuple[Path, Store]]:
    """A file with the text, and an empty store to read it into."""
    with tempfile.TemporaryDirectory() as folder, scratch_store() as store, store.database.writing():
        (file := Path(folder, name)).write_text(text, encoding="utf-8")
        yield file, store


def _timeless(answer: Any) -> Any:
    """Without the time at which an inserted action was planned."""
    return _without("at", answer)


def _without(field: str | None, answer: Any) -> Any:
    if isinstance(answer, dict):
        return {name: _without(field, value) for name, value in answer.items() if name != field}
    return [_without(field, each) for each in answer] if isinstance(answer, list | tuple) else answer
