"""Writes docs/feature-reference.md from the declarations of fifth edition's features."""

import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from domain.games.fifth_edition.features import formulas, keys, tests
from domain.games.fifth_edition.features.data import Data
from domain.games.fifth_edition.features.durations import UNTIL
from domain.games.fifth_edition.features.heading import Standing
from domain.games.fifth_edition.features.model import STEPS, Feature, Step
from domain.games.fifth_edition.features.moments import MOMENTS, OUTGOING
from domain.games.fifth_edition.terms import KINDS, PROPERTIES

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "docs" / "feature-reference.md"


def _words(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)


def _table(headings: tuple[str, str], rows: Mapping[str, str]) -> str:
    lines = (f"| `{word}` | {text[:1].upper()}{text[1:].rstrip('.')} |" for word, text in rows.items())
    return "\n".join((f"| {headings[0]} | {headings[1]} |", "|---|---|", *lines))


def _fields(model: type[Data], without: type[Data] = Data) -> dict[str, str]:
    fields = (field for name, field in model.model_fields.items() if name not in without.model_fields)
    return {str(field.alias): field.description for field in fields if field.description}


def _steps() -> Iterator[str]:
    for step in dict.fromkeys(STEPS.values()):
        yield f"### {_words(word for word in STEPS if STEPS[word] is step)}"
        where = f" It works on {_words(sorted(step.moments))}." if step.moments else ""
        yield f"{step.__doc__}{where}"
        if fields := _fields(step, Step):
            yield _table(("Field", "Is"), fields)


def _keys(listed: Iterable[keys.Key]) -> str:
    return _table(("Key", "Is"), {key.name: key.help for key in listed})


def page() -> str:
    blocks = [
        "# Feature reference",
        "Every word of the language that [homebrew](homebrew.md) and fifth edition's books are written in.\n"
        "`scripts/feature_reference.py` writes this page from the code.",
        "## Fields of a feature",
        _table(("Field", "Is"), _fields(Feature, Standing)),
        f"A duration is so many rounds, minutes, hours or days, or one of {_words(UNTIL)}.\n"
        "`start` and `end` are those of the bearer's next turn, and `used` is one roll.",
        "These fields count all the time, while the feature's tests hold. A status can have them too.",
        _table(("Field", "Is"), _fields(Standing)),
        "## Moments",
        f"A moment is about one character, and may have an `other` party. At {_words(sorted(OUTGOING))},\n"
        "the target of a feature's steps and tests is the other party. At the rest it is whom the moment is about.",
        _table(("Moment", "Comes when"), MOMENTS),
        "## Tests",
        "These are about the move, the roll or the blow in play. So is the name of an ability, a skill, a type of\n"
        f"damage, a school of magic, or one of the properties {_words(PROPERTIES)}.",
        _table(
            ("Test", "Holds for"),
            tests.FACTS | {f"{word} WORD": text for word, text in tests.FACTS_WITH_A_WORD.items()},
        ),
        "These are about a character, and come after `self`, `target`, `other` or `giver`: `target bloodied`.\n"
        f"So does a kind of creature: {_words(KINDS)}.",
        _table(
            ("Test", "Holds if"),
            tests.STATES | {f"{word} WORD": text for word, text in tests.STATES_WITH_A_WORD.items()},
        ),
        "A test can also compare figures, with `<`, `<=`, `=`, `>=` or `>`: `target-hits <= 100`.",
        "## Figures",
        "These are the owner's. With `target-`, `other-` or `giver-` before it, one is that character's: `giver-cha`.",
        _table(("Figure", "Is"), formulas.CHARACTER_FIGURES),
        "In a status, `level`, `slot` and the three that begin with `spell-` are those that its giver had.",
        _table(("Figure", "Is"), formulas.OTHER_FIGURES),
        "## Steps",
        "A step that needs no value is written as its word alone. Any step can have these fields:",
        _table(("Field", "Is"), _fields(Step)),
        *_steps(),
        "## Short keys",
        "`equip` takes these, and so does an entry with no `do`. It also takes any field of a feature.",
        _keys(keys.MOVE_KEYS),
        "These go with the status of a move that `inflicts` one, or under `give`. Elsewhere they are the owner's.",
        _keys(keys.PASSIVE_KEYS),
        "These mean something only on a status.",
        _keys(keys.STATUS_KEYS),
    ]
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
