"""The keys that `equip` takes: the short keys, and each field of a feature."""

from collections.abc import Mapping

from domain.engine import Figure, Key, Refusal, phrase, read_values
from domain.games.fifth_edition.features.keys import SHORT_KEYS
from domain.games.fifth_edition.features.model import Feature
from domain.games.fifth_edition.terms import PROPERTIES, Words, yes_or_no

LONGEST_VALUE = 20_000


class FieldKey(Key):
    """A field of a feature. It is checked with the whole feature, and anything nested is written as JSON."""

    def read(self, typed: str) -> Figure:
        if len(typed) > LONGEST_VALUE:
            raise Refusal("over-limit", "{key} is limited to {most:,} characters.", key=self.name, most=LONGEST_VALUE)
        text = typed.strip()
        return int(text) if text.removeprefix("-").isdecimal() and len(text) < 9 else text


def _keys() -> dict[str, Key]:
    about = dict(
        zip(Feature.words(), (field.description or "" for field in Feature.model_fields.values()), strict=True)
    )
    numbers = {
        "bonus": (-10, 10),
        "dc": (0, 100),
        "level": (0, 9),
        "uses": (1, 1000),
        "recharge": (1, 6),
        "holds": (1, 20),
    }
    choices = {
        "material": ("silvered", "adamantine"),
        "per": ("short", "long"),
        "takes": ("action", "bonus", "reaction"),
    }
    keys: dict[str, Key] = {name: FieldKey(name, help=text, text=True) for name, text in about.items()}
    keys |= {name: FieldKey(name, help=about[name], low=low, high=high) for name, (low, high) in numbers.items()}
    keys |= {name: FieldKey(name, help=about[name], choices=words) for name, words in choices.items()}
    keys |= {name: yes_or_no(name, about[name]) for name in ("magical", "self", "concentration", "slot", "optional")}
    keys["properties"] = Words("properties", help=about["properties"], places=PROPERTIES)
    keys["again"] = FieldKey("again", help=about["again"], choices=("yes", "no"))
    del keys["name"], keys["type"]
    return {name: ShortKey.of(key) for name, key in SHORT_KEYS.items()} | {
        name: key for name, key in keys.items() if name not in SHORT_KEYS
    }


class ShortKey(FieldKey):
    """A short key, which may also hold what only its feature can check: a table, or a choice."""

    @classmethod
    def of(cls, key: Key) -> "ShortKey":
        return cls(**vars(key))

    def read(self, typed: str) -> Figure:
        is_a_field = typed.startswith(("{", "[")) or typed in ("turn", "action") or "chosen" in typed.split(",")
        return super().read(typed) if is_a_field else SHORT_KEYS[self.name].read(typed)


ITEM_KEYS = tuple(_keys().values())


def read_item(typed: Mapping[str, str]) -> dict[str, Figure]:
    """An item's values, from those of an entry."""
    return read_values({key: each for key, each in typed.items() if key != "type"}, ITEM_KEYS, phrase("A move has no"))
