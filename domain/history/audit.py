"""Verifying a record in one pass: its hash chain, and its dice against the seeds that it reveals."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pydantic_core import from_json, to_json

from domain.dice.faces import Address, Seed, commitment, repeatable_secret
from domain.history import seal
from domain.notices import Fact
from domain.refusal import Refusal


class Unsound(Refusal):
    """A record is not as it was written."""

    def __init__(self, message: str, **facts: Fact) -> None:
        super().__init__("unsound-record", message, blame=None, **facts)


class Audit:
    """Is given each operation's public part in order. A store, an export and a proof all have that part.

    A die is checked once its seed is revealed. `kept` is a head hash that someone noted down, or its beginning.
    """

    def __init__(self, kept: str | None = None) -> None:
        self.revision = 0
        self.hash = ""
        self.checked = 0
        self.unchecked = 0
        self.kept_at: int | None = None
        self._kept = kept
        self._seed = ""
        self._seeds = 0
        self._phrase = ""
        self._waiting: list[bytes] = []

    def follow(self, public: Mapping[str, Any], private: str, claimed: str) -> None:
        """The next operation: its public part, its entry's digest, and the hash that it claims."""
        self.revision += 1
        self.hash = seal.chained(self.hash, public, private)
        if self.hash != claimed:
            message = "Revision {revision} does not match its hash: it was altered after it was written."
            raise Unsound(message, revision=self.revision)
        if self._kept and self.hash.startswith(self._kept):
            self.kept_at = self.revision
        if "revealed" in public:
            if commitment(public["revealed"]) != self._seed:
                message = "The seed revealed at revision {revision} is not the one that was promised."
                raise Unsound(message, revision=self.revision)
            self._check(public["revealed"])
        if "seed" in public:
            self._give_up()
            self._seed, self._seeds = public["seed"], self._seeds + 1
        if public["type"].startswith(("SessionStarted.", "SessionEnded.")):
            self._phrase = public.get("phrase", "")
        self.expect(public.get("dice", ()))

    def expect(self, dice: Sequence[Any], salt: str = "") -> None:
        """Queues dice of the latest operation for checking. Only a whole record has secret ones, and their salt."""
        if dice:
            self._waiting.append(to_json([self.revision, self._phrase, salt, dice]))

    def finish(self, secret: str | None = None, given_seed: str | None = None) -> None:
        """Checks the dice of the seed still in use, if whoever audits holds it."""
        secret = repeatable_secret(given_seed, self._seeds) if given_seed is not None else secret
        if secret and commitment(secret) == self._seed:
            self._check(secret)
        self._give_up()
        if self._kept and self.kept_at is None:
            message = "No revision has the hash {hash}: this is not the record that it was kept from."
            raise Unsound(message, hash=self._kept)

    def _check(self, secret: str) -> None:
        for revision, phrase, salt, dice in self._take_waiting():
            seed = Seed(secret, phrase, salt).for_secret_dice()
            for action, die, sides, place, reroll, face in dice:
                due = seed.face(action, Address(die, sides, place, reroll))
                if face != due:
                    message = "At revision {revision}, die {die} of action {action} shows {face}; its seed gives {due}."
                    raise Unsound(message, revision=revision, die=die, action=action, face=face, due=due)
            self.checked += len(dice)

    def _give_up(self) -> None:
        self.unchecked += sum(len(dice) for *_, dice in self._take_waiting())

    def _take_waiting(self) -> Iterable[Any]:
        waiting, self._waiting = self._waiting, []
        return map(from_json, waiting)
