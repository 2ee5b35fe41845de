"""Finding what someone means by a name, whatever its case, spacing or Unicode form."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import TypeVar

from domain.notices import Fact, Mention, Mentionable
from domain.refusal import Refusal

T = TypeVar("T")

_LISTED = 8
_RANGE = re.compile(r"(.*[^0-9])([0-9]{1,6})[-–]([0-9]{1,6})")
_REFERENCE = re.compile(r"@c[0-9]{1,10}(\.[0-9]{1,6})?")
_LOOKALIKES = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "−": "-"})
_UNSEEN = (
    "\0-\x1f\x7f-\x9f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff"
)
"""Control characters, Unicode's default-ignorable ones, and the blank Braille cell."""
_UNSEEN_NAME = re.compile(f"(?:^|,) *[{_UNSEEN}][ {_UNSEEN}]*(?:$|[,=]|[+-] ?[0-9])")


@lru_cache(maxsize=16_384)
def key(name: str) -> str:
    """The name in a form for comparing: without case, spaces, or differences of Unicode form."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return "".join(folded.translate(_LOOKALIKES).split())


def term(word: str) -> str:
    """One of Mulligan's own words (a key, a choice, an option) in its usual spelling."""
    spelt = "-".join(word.casefold().replace("_", " ").split())
    return spelt.replace("armour", "armor").replace("defense", "defence")


def titled(word: str) -> str:
    """One of Mulligan's own words as a label. Two letters are an abbreviation: `Spell DC`, `HP`."""
    title = word.replace("-", " ").replace("_", " ").capitalize()
    return re.sub(r"^\w\w$|\b[ad]c\b", lambda found: found[0].upper(), title, flags=re.IGNORECASE)


def has_invisible_name(text: str) -> bool:
    """Whether a name, or one in a list of names or of abilities, is only characters that print as nothing."""
    return bool(_UNSEEN_NAME.search(text))


def listed(names: Iterable[str], last: str = "and") -> str:
    names = list(names)
    if len(names) > _LISTED:
        names[_LISTED - 1 :] = [f"{len(names) - _LISTED + 1} more"]
    return f"{', '.join(names[:-1])} {last} {names[-1]}" if len(names) > 1 else "".join(names)


def mentioned(people: Iterable[Mention | Mentionable], last: str = "and", *, ranges: bool = True) -> Mention:
    """Several characters as one value of a notice: `Ana and Guard 1-4`."""
    mentions = [each if isinstance(each, Mention) else each.mention for each in people]
    called = [each.text for each in mentions]
    ids = tuple(who for each in mentions for who in each.people)
    return Mention(listed(ranged(called) if ranges else called, last), ids)


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def suggestion(typed: str, known: Iterable[str]) -> str:
    """Ends a refusal of an unknown word, with "; did you mean X?" or "; choose from X or Y."."""
    choices = list(dict.fromkeys(known))
    if near := nearest(typed, choices):
        return f"; did you mean {near}?"
    return f"; choose from {listed(ranged(choices), 'or')}." if choices else "."


def nearest(typed: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    by_key = {key(name): name for name in known}
    return next((by_key[near] for near in get_close_matches(key(typed)[:100], by_key, n=1, cutoff=likeness)), None)


def reference(who: str) -> str:
    """Stands for a character wherever a name may. Unlike a name, it can never come to mean someone else."""
    return f"@{who}"


def referred(typed: str) -> str | None:
    """The id in a reference, if that is what was typed."""
    return typed[1:] if _REFERENCE.fullmatch(typed) else None


def matches(typed: str, candidates: Mapping[T, str]) -> list[T]:
    """The candidate of a reference such as `@c4`, or else the exact matches, or else the names that begin so."""
    if (who := referred(typed)) and (meant := [found for found in candidates if str(found) == who]):
        return meant
    wanted = key(typed)
    exact = [found for found, name in candidates.items() if key(name) == wanted]
    return exact or [found for found, name in candidates.items() if wanted and key(name).startswith(wanted)]


def find(typed: str, candidates: Mapping[T, str], lacking: Fact, *, people: bool = False) -> T:
    """The one candidate meant. `lacking` opens the refusal: "Ana has no item".

    With `people` the candidates are characters by id, and a refusal mentions those whom it offers.
    """
    found = matches(typed, candidates)
    if not found and people and referred(typed):
        raise Refusal("unknown-name", "The character that was chosen is no longer in the story; choose again.")
    if not found:
        hint = _hint(typed, candidates, people)
        raise Refusal("unknown-name", '{lacking} called "{typed}"{hint}', lacking=lacking, typed=typed, hint=hint)
    if len(found) > 1:
        choices = Mention(listed((candidates[each] for each in found), "or"), tuple(map(str, found)) if people else ())
        message = '"{typed}" could be {choices}; type more of the name.'
        raise Refusal("ambiguous-name", message, typed=typed, choices=choices)
    return found[0]


def _hint(typed: str, candidates: Mapping[T, str], people: bool) -> Mention:
    near = nearest(typed, candidates.values()) if people else None
    offered = tuple(str(who) for who, name in candidates.items() if near in (None, name)) if people else ()
    return Mention(suggestion(typed, candidates.values()), offered)


def find_group(typed: Sequence[str], candidates: Mapping[T, str], lacking: Fact, *, people: bool = False) -> list[T]:
    """Everyone meant by names, lists (`Ana,Bo`), patterns (`Guard*`) and ranges (`Guard3-6`), each once."""
    exact = {key(name): found for found, name in candidates.items()}
    group: list[T] = []
    for part in split(typed, candidates.values()):
        if key(part) in exact:
            group.append(exact[key(part)])
        elif "*" in part:
            group += _fitting(part, candidates, lacking, people)
        else:
            group += _in_range(part, candidates) or [find(part, candidates, lacking, people=people)]
    return list(dict.fromkeys(group))


def _in_range(typed: str, candidates: Mapping[T, str]) -> list[T]:
    written = _RANGE.fullmatch(key(typed))
    if not written or matches(typed, candidates):
        return []
    series, first, last = written[1], int(written[2]), int(written[3])
    numbers = {each: found[1] for each, name in candidates.items() if (found := numbered(name)) and found[0] == series}
    return sorted((each for each, number in numbers.items() if first <= number <= last), key=numbers.__getitem__)


def ranged(names: Iterable[str]) -> list[str]:
    """The names in order, with each run of three or more numbered ones as a range: `Guard 3-6`."""
    runs: list[list[str]] = []
    for name in names:
        before = numbered(runs[-1][-1]) if runs else None
        if before and numbered(name) == (before[0], before[1] + 1):
            runs[-1].append(name)
        else:
            runs.append([name])
    return [each for run in runs for each in (run if len(run) < 3 else [f"{run[0]}-{run[-1].rpartition(' ')[2]}"])]


def _fitting(pattern: str, candidates: Mapping[T, str], lacking: Fact, people: bool) -> list[T]:
    stars_only = key(pattern).replace("[", "[[]").replace("?", "[?]")
    found = [each for each, name in candidates.items() if fnmatchcase(key(name), stars_only)]
    if not found:
        hint = _hint(pattern.strip("*"), candidates, people)
        raise Refusal("unknown-name", '{lacking} matching "{typed}"{hint}', lacking=lacking, typed=pattern, hint=hint)
    return found


def split(typed: Sequence[str], known: Iterable[str]) -> list[str]:
    """Lists split at their commas, except those inside a known name."""
    with_commas = {key(name) for name in known if "," in name}
    longest = max((name.count(",") + 1 for name in with_commas), default=1)
    parts = []
    for text in typed:
        pieces = text.split(",")
        start = 0
        while start < len(pieces):
            sizes = range(longest, 1, -1)
            size = next((n for n in sizes if key(",".join(pieces[start : start + n])) in with_commas), 1)
            parts.append(",".join(pieces[start : start + size]).strip())
            start += size
    return [part for part in parts if part]


def numbered(name: str) -> tuple[str, int] | None:
    """The key and number of a name like `Guard 3`."""
    stem, _, number = name.rpartition(" ")
    return (key(stem), int(number)) if stem and number.isascii() and number.isdigit() and len(number) < 7 else None
