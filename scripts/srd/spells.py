"""Writes a book of spells: what the JSON has in its fields, and over that the figures of `spell_figures`.

    python -m scripts.srd.spells 2014|2024 FILE

FILE is 5e-bits' spells for 2014, and Open5e's for 2024. A spell that the 2024 figures do not list keeps those of 2014.
"""

import json
import re
import sys
from pathlib import Path
from typing import Any

import yaml

Written = dict[str, Any]

_FIGURES = Path(__file__).with_name("spell_figures")
_BOOKS = Path(__file__).parents[2] / "domain" / "games" / "fifth_edition" / "books"
_DOCUMENTS = {"2014": "5.1", "2024": "5.2.1"}


class _Plain(yaml.SafeDumper):
    """A book's values are all text, so none needs quotes to stay so, and each entry must stand alone."""

    yaml_implicit_resolvers: dict[Any, Any] = {}

    def ignore_aliases(self, data: Any) -> bool:
        return True


def write_spells(source: Path, edition: str) -> list[str]:
    """Writes the edition's book, prints how much of it is played, and gives the names of its spells."""
    figures = _figures(edition)
    spells = sorted(map(_fields, json.loads(source.read_text(encoding="utf-8"))), key=lambda spell: spell["name"])
    entries = [_entry(spell, figures[spell["name"].casefold()][1]) for spell in spells]
    heading = f"# Written by scripts/srd, from the System Reference Document {_DOCUMENTS[edition]}."
    text = "".join(
        yaml.dump([each], Dumper=_Plain, sort_keys=False, default_flow_style=None, width=120) for each in entries
    )
    book = _BOOKS / edition / "spells" / "srd.yaml"
    book.parent.mkdir(parents=True, exist_ok=True)
    book.write_text(f"{heading} NOTICE.txt has its licence.\n{text}", encoding="utf-8", newline="\n")
    played = [entry for entry in entries if figures[entry["name"].casefold()][0] == "played"]
    whole = sum("unplayed" not in entry for entry in played)
    print(f"{len(entries)} spells of {edition}, of which {len(played)} change a roll, hit points or a status.")
    print(f"  {whole} of those ({whole / len(played):.1%}) are played in full.")
    return [entry["name"] for entry in entries]


def _figures(edition: str) -> dict[str, tuple[str, Written]]:
    """By name in lower case: whether the spell is `played` or `left`, and its figures."""
    text = "".join(file.read_text(encoding="utf-8") for file in sorted(_FIGURES.glob("*.yaml")))
    editions = yaml.load(text, yaml.BaseLoader)
    return {
        name.casefold(): (group, {"unplayed": written} if isinstance(written, str) else written)
        for each in dict.fromkeys(("2014", edition))
        for group, spells in editions[each].items()
        for name, written in spells.items()
    }


def _fields(spell: Written) -> Written:
    """What either kind of JSON says plainly."""
    spell = spell.get("fields", spell)
    school, casting = spell["school"], spell["casting_time"]
    takes = next((part for part in ("bonus", "reaction", "action") if part in casting), "time")
    lasts = re.search(r"\d+ (round|minute|hour|day)s?", spell["duration"])
    components = spell.get("components") or [part[0].upper() for part in ("verbal", "somatic") if spell[part]]
    return {
        "name": spell["name"],
        "level": str(spell["level"]),
        "school": school if isinstance(school, str) else school["index"],
        "takes": takes,
        "concentration": "yes" if spell["concentration"] else "-",
        "silent": "-" if "V" in components else "yes",
        "still": "-" if "S" in components else "yes",
        "lasts": lasts[0] if lasts else "-",
        "dispellable": "no" if spell["duration"].lower() == "instantaneous" else "-",
    }


def _entry(fields: Written, figures: Written) -> Written:
    """Unless its figures say how many it touches, an area has 0 targets, and any other spell that acts on another 1."""
    if not re.search("'(give|inflicts)'", str(figures)):
        fields = fields | {"dispellable": "-"}
    if not {"area", "aura"}.isdisjoint(figures):
        fields = fields | {"targets": "0"}
    elif figures.keys() - {"unplayed", "lasts", "concentration-below", "takes"} and {"self", "on"}.isdisjoint(figures):
        fields = fields | {"targets": "1"}
    return {key: value for key, value in (fields | figures).items() if value != "-"}


if __name__ == "__main__":
    write_spells(Path(sys.argv[2]), sys.argv[1]) if len(sys.argv) == 3 else sys.exit(__doc__)
