"""The dice of one take. A face is the one entered, else the one in the ledger, and only then derived."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from domain.dice.expression import Expression, Pool, evaluate, lone_d20
from domain.dice.faces import FURTHER, Address, Entered, Face, Source
from domain.dice.rolling import Judge, Rolled, least_random
from domain.refusal import Refusal

Ledger = Mapping[Address, int]
"""Every face ever derived for one action, in any of its takes."""
SECTION = 100_000_000
"""What each further attack of one action adds to the places of its dice."""
_plain_pool = lru_cache(maxsize=256)(Pool)


class _UnplacedFaces:
    """Typed faces that no die has taken yet. Those given for a die by name go before those of `--dice`."""

    def __init__(self, faces: Iterable[Entered]) -> None:
        self._queues: dict[str, deque[Entered]] = defaultdict(deque)
        for face in faces:
            self._queues[face.die].append(face)

    def take(self, die: str) -> Entered | None:
        queue = self._queues.get(die) or self._queues.get("")
        return queue.popleft() if queue else None

    def left(self) -> tuple[Entered, ...]:
        return tuple(face for queue in self._queues.values() for face in queue)


class Cup:
    """Hands out faces by address, and remembers what it handed out.

    `corrections` are an amendment's faces, which displace what the dice they reach had before.
    `derive` may refuse, at a table that rolls its own dice. `face_meant` reads a typed face, given the die's sides.
    """

    def __init__(
        self,
        entered: tuple[Entered, ...],
        corrections: tuple[Entered, ...],
        rerolls: Mapping[str, int],
        ledger: Ledger,
        derive: Callable[[Address, Pool], int],
        face_meant: Callable[[int, int], int] = lambda _, typed: typed,
    ) -> None:
        self._placed = {(face.die, face.sides, face.place): face for face in entered if face.sides}
        self._loose = _UnplacedFaces(face for face in entered if not face.sides)
        self._corrections = _UnplacedFaces(corrections)
        self._named = {face.die for face in entered + corrections}
        self._rerolls = rerolls
        self._ledger = ledger
        self._derive = derive
        self._face_meant = face_meant
        self._counts: dict[tuple[str, int], int] = defaultdict(int)
        self._place = 0
        self._taken: set[tuple[str, int, int]] = set()
        self.wanted = 1
        """How many dice of the pool in hand are yet to fall, the present one included."""
        self.roller = ""
        """The id of whoever rolls the pool in hand, if anyone does."""
        self.expressions: list[Expression] = []
        self.used: list[Face] = []
        self.drawn: list[int] = []
        """The places in `used` of dice that fell for the first time."""

    @classmethod
    def off_the_record(cls, derive: Callable[[Address, Pool], int], entered: tuple[Entered, ...] = ()) -> "Cup":
        """For trying an action out, with no ledger, corrections or rerolls."""
        return cls(entered, (), {}, {}, derive)

    def roll(self, die: str, expression: Expression, roller: str | None, judge: Judge | None = None) -> Rolled:
        self.expressions.append(expression)
        self.roller = roller or ""
        start = len(self.used)
        faces: list[int] = []
        left = 0

        def draw(pool: Pool, again: bool) -> int:
            nonlocal left
            self.wanted = 1 if again else left or pool.count
            left = left if again else self.wanted - 1
            faces.append(self._draw(die, pool, again))
            return faces[-1]

        total, shown, natural = evaluate(expression, draw)
        used = self.used[start:]
        plain = isinstance(expression, Pool) and expression == _plain_pool(len(faces), expression.sides)
        return Rolled(
            die,
            roller,
            total,
            natural if natural and lone_d20(expression) else None,
            max((face.sides for face in used), default=0),
            tuple(faces),
            least_random(*(face.source for face in used)),
            "" if plain else shown,
            tuple(place for place, face in enumerate(used) if face.source == "rolled"),
        )

    def contest(
        self, first: tuple[str, str | None], second: tuple[str, str | None], sides: int, judge: Judge
    ) -> tuple[Rolled, Rolled]:
        die = _plain_pool(1, sides)
        return self.roll(first[0], die, first[1]), self.roll(second[0], die, second[1])

    def begin_section(self, section: int) -> None:
        """Gives the dice that follow places of their own, whatever was rolled before them."""
        self._counts = defaultdict(lambda: section * SECTION)

    def entered(self, die: str) -> bool:
        return die in self._named

    def surplus(self) -> tuple[Entered, ...]:
        return self._corrections.left() + self._loose.left()

    def typed_faces(self) -> tuple[Entered, ...]:
        """What the take keeps for its successors: each face with the die that took it, then the surplus.

        A correction that is not yet needed displaces the faces that its die had and did not use.
        """
        waiting, used = {face.die for face in self._corrections.left()}, {face[:3] for face in self.used}
        kept = (face for spot, face in self._placed.items() if spot in used or not waiting & {face.die, ""})
        return (*kept, *self.surplus())

    def _draw(self, die: str, pool: Pool, again: bool) -> int:
        if again:
            self._place += FURTHER
        else:
            self._place = self._counts[die, pool.sides]
            self._counts[die, pool.sides] += 1
        while (die, pool.sides, self._place) in self._taken:
            # Only past a thousand dice of one name can a die come to the place of another's explosion.
            self._place += FURTHER * FURTHER
        self._taken.add((die, pool.sides, self._place))
        address = Address(die, pool.sides, self._place, self._rerolls.get(die, 0))
        face, source, first_time = self._face(address, pool)
        if first_time:
            self.drawn.append(len(self.used))
        self.used.append(Face(*address, face, source, self.roller))
        return pool.faces[face - 1]

    def _face(self, address: Address, pool: Pool) -> tuple[int, Source, bool]:
        spot = address[:3]
        typed, first_time = self._placed.get(spot), False
        if correction := self._corrections.take(address.die):
            correction = self._fitted(correction, address, pool)
            if typed is None and correction.face == self._ledger.get(address):
                # It stays the die that it was, but is placed, or the next play would hand it the surplus.
                correction = correction._replace(source="rolled")
            if typed is None or correction.face != typed.face:
                typed = self._placed[spot] = correction
        elif typed is None and (loose := self._loose.take(address.die)):
            typed = self._placed[spot] = self._fitted(loose, address, pool)
            first_time = typed.source == "entered"
        if typed:
            return typed.face, typed.source, first_time
        if address in self._ledger:
            return self._ledger[address], "rolled", False
        return self._derive(address, pool), "rolled", True

    def _fitted(self, typed: Entered, address: Address, pool: Pool) -> Entered:
        face = self._face_meant(pool.sides, typed.face)
        if face not in pool.faces:
            size, low, high = "F" if pool.fudge else pool.sides, pool.faces[0], pool.faces[-1]
            message = "A d{size} cannot show {face}; enter a face from {low} to {high}."
            raise Refusal("bad-face", message, size=size, face=face, low=low, high=high)
        return Entered(address.die, pool.faces.index(face) + 1, typed.source, pool.sides, address.place)
