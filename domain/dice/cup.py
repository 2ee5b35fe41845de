"""The dice of one take. A face is the one entered, else the one in the ledger, and only then derived."""

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache

from domain.dice import totals
from domain.dice.expression import Expression, Pool, evaluate, lone_d20, pools
from domain.dice.faces import FURTHER, Address, Entered, Face, Source, Spot
from domain.dice.rolling import Dice, Judge, Rolled, least_random
from domain.refusal import Refusal

Ledger = Mapping[Address, int]
"""Every face ever derived for one action, in any of its takes."""
SECTION = 100_000_000
"""What each further attack of one action adds to the places of its dice."""
_plain_pool = lru_cache(maxsize=256)(Pool)


class Missing(Exception):
    """The rules have come to a die that someone at the table has yet to roll.

    `dice` are those of the roll that are still to fall. `misfit` says why a player's typed face was not taken.
    """

    def __init__(self, address: Address, roller: str, dice: list[Pool], misfit: Refusal | None = None) -> None:
        super().__init__(address)
        self.address = address
        self.roller = roller
        self.dice = dice
        self.misfit = misfit


class _UnplacedFaces:
    """Typed faces that no die has taken yet. Those given for a die by name go before those of `--dice`."""

    def __init__(self, faces: Iterable[Entered]) -> None:
        self._queues: dict[str, deque[Entered]] = defaultdict(deque)
        for face in faces:
            self._queues[face.die].append(face)

    def take(self, die: str, roller: str) -> Entered | None:
        for queue in (self._queues.get(die), self._queues.get("")):
            if queue and (not queue[0].owners or roller in queue[0].owners):
                return queue.popleft()
        return None

    def discard(self, die: str) -> None:
        self._queues.pop(die, None)

    def left(self) -> tuple[Entered, ...]:
        return tuple(face for queue in self._queues.values() for face in queue)


class Cup(Dice):
    """Hands out faces by address, and remembers what it handed out.

    `corrections` are an amendment's faces, which displace what the dice they reach had before.
    `derive` raises `Missing` for a die that the table rolls. `face_meant` reads a typed face, given the die's sides.
    The `awaited` dice have been asked of someone, so only a typed face will do for them, whatever the ledger has.
    """

    def __init__(
        self,
        derive: Callable[[Address, Pool], int],
        entered: tuple[Entered, ...] = (),
        face_meant: Callable[[int, int], int] = lambda _, typed: typed,
        corrections: tuple[Entered, ...] = (),
        rerolls: Mapping[str, int] = {},
        ledger: Mapping[Address, int] = {},
        awaited: Collection[Spot] = (),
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
        self._awaited = awaited
        self._stand_ins: deque[int] = deque()
        self._pools: list[Pool] = []
        self._left = 0
        self._is_further_face = False
        self._singles: list[tuple[Pool, int]] = []
        """Each face of the latest roll, with the pool that it is of."""
        self.roller = ""
        """The id of whoever rolls the pool in hand, if anyone does."""
        self.expressions: list[Expression] = []
        self.used: list[Face] = []
        self.drawn: list[int] = []
        """The places in `used` of dice that fell for the first time."""

    def roll(self, die: str, expression: Expression, roller: str | None, judge: Judge | None = None) -> Rolled:
        self.expressions.append(expression)
        self.roller = roller or ""
        start = len(self.used)
        self._pools, self._left, self._singles = [], 0, []
        all_pools = list(pools(expression))
        to_come = [pool for pool in all_pools if pool.count]

        def draw(pool: Pool, again: bool) -> int:
            if not (again or self._left):
                self._pools, self._left = to_come.copy(), to_come.pop(0).count
            self._is_further_face = again
            self._singles.append((pool, self._draw(die, pool, again)))
            self._left -= not again
            return self._singles[-1][1]

        total, shown, natural = evaluate(expression, draw)
        faces = [face for _, face in self._singles]
        used = self.used[start:]
        plain = isinstance(expression, Pool) and expression == _plain_pool(len(faces), expression.sides)
        rolled = Rolled(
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
        if rolled.source != "total":
            return rolled
        if rolled.natural is None:
            self._singles = []  # No rule may make anything of a stand-in, unless it is the d20 that counts.
        on_the_dice = totals.sum_of(all_pools, faces)
        return rolled._replace(faces=(on_the_dice,), shown=totals.shown_as_total(shown, on_the_dice), untyped=())

    def still_to_fall(self) -> list[Pool]:
        """The dice of the roll in hand that have no face yet, the present one included."""
        pool, *later = self._pools
        if self._is_further_face:
            return [Pool(1, pool.sides, pool.fudge)]
        return self._pools if self._left == pool.count else [replace(pool, count=self._left, keep=None), *later]

    def missing(self, address: Address, misfit: Refusal | None = None) -> Missing:
        return Missing(address, self.roller, self.still_to_fall(), misfit)

    def roll_one_by_one(self, die: str, expression: Expression, roller: str) -> tuple[Rolled, list[tuple[Pool, int]]]:
        return self.roll(die, expression, roller), self._singles

    def begin_section(self, section: int) -> None:
        self._counts = defaultdict(lambda: section * SECTION)

    def entered(self, die: str) -> bool:
        return die in self._named

    def surplus(self) -> tuple[Entered, ...]:
        return self._corrections.left() + self._loose.left()

    def typed_faces(self) -> tuple[Entered, ...]:
        """The typed faces to store for the action's next take: each with the die that took it, then the surplus.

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
        if self._stand_ins:
            stand_in = place_of(pool, self._stand_ins.popleft())
            typed = self._placed[spot] = Entered(address.die, stand_in, "total", pool.sides, address.place)
        elif correction := self._corrections.take(address.die, self.roller):
            correction = self._fitted(correction, address, pool)
            if typed is None and correction.source != "total" and correction.face == self._ledger.get(address):
                # It stays the die that it was, but is placed, or the next play would hand it the surplus.
                correction = correction._replace(source="rolled")
            if typed is None or correction.face != typed.face or "total" in (correction.source, typed.source):
                typed = self._placed[spot] = correction
        elif typed is None and (loose := self._loose.take(address.die, self.roller)):
            typed = self._placed[spot] = self._fitted_or_asked_again(loose, address, pool)
            first_time = typed.source == "entered"
        if typed:
            return typed.face, typed.source, first_time
        if spot in self._awaited and not address.reroll:
            raise self.missing(address)
        if address in self._ledger:
            return self._ledger[address], "rolled", False
        return self._derive(address, pool), "rolled", True

    def _fitted_or_asked_again(self, typed: Entered, address: Address, pool: Pool) -> Entered:
        """Places a typed face on its die. If it does not fit, it is refused, unless that would give something away.

        A refusal stores nothing, yet shows that the rules came as far as this die. So a player is asked again
        instead, and so is anyone whose total follows a die that Mulligan has just rolled.
        """
        try:
            return self._fitted(typed, address, pool)
        except Refusal as misfit:
            has_rolled = any(self.used[place].source == "rolled" for place in self.drawn)
            if not (typed.owners or (typed.source == "total" and has_rolled)):
                raise
            self._loose.discard(typed.die)
            raise self.missing(address, misfit) from None

    def _fitted(self, typed: Entered, address: Address, pool: Pool) -> Entered:
        face = self._face_meant(pool.sides, typed.face)
        if typed.source == "total":
            if not totals.only_adds_dice(self.expressions[-1]):
                raise totals.needs_faces(self.still_to_fall())
            face, *others = totals.stand_ins(typed.face, self.still_to_fall())
            self._stand_ins.extend(others)
        return Entered(address.die, place_of(pool, face), typed.source, pool.sides, address.place)


def place_of(pool: Pool, face: int) -> int:
    """A face as it is stored, from 1 to the die's sides. One that the die cannot show is refused."""
    if face not in pool.faces:
        size, low, high = "F" if pool.fudge else pool.sides, pool.faces[0], pool.faces[-1]
        message = "A d{size} cannot show {face}; enter a face from {low} to {high}."
        raise Refusal("bad-face", message, size=size, face=face, low=low, high=high)
    return pool.faces.index(face) + 1
