"""Making characters of plain records, whatever the format that they came from."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from adapters.importing.apps.hero import Hero
from adapters.importing.library import Library
from adapters.importing.rosters.columns import settle_columns
from adapters.importing.rosters.fields import RATINGS, Figures, lives_by_abilities, sheet_key
from adapters.importing.rosters.labels import hits_meaning, is_figure
from adapters.importing.rosters.records import Field, Hints, Problem, Record, Remarks
from adapters.importing.stat_blocks.monsters import monster_entry
from adapters.importing.stat_blocks.stat_block import StatBlock
from domain import limits, names
from domain.engine.books import Entry
from domain.engine.command import Draft
from domain.engine.game import Game
from domain.history.spelling import quoted
from domain.refusal import Refusal

_INESSENTIAL = ("initiative", "level", "turns", "hit-die", "crit", "spell-dc")
"""What a character can fight without, besides the values that have no default or one of 0."""
_UNMISSED = ("-save", "class", "species", "spells", "legendary-actions")
_READ_BY_A_BLOCK = ("challenge", "size", "resist", "immune", "vulnerable", "saves", "traits", "kind", "slots")


@dataclass
class Recruit(Figures):
    """A character who is not yet in a campaign. A problem costs them their place, unless it is one line of a sheet."""

    place: str = ""
    problems: list[Problem] = field(default_factory=list)
    is_sound: bool = True
    stat_block: Entry | None = None
    hero: Hero | None = None

    @property
    def name(self) -> str:
        return str(self.options.get("name", ""))

    def refuse(self, message: str, cure: str = "") -> None:
        self.problems.append(Problem(self.place, message, cure))
        self.is_sound = False

    def placed(self, within: str) -> "Recruit":
        problems = [each._replace(place=within + each.place) for each in self.problems]
        return replace(self, place=within + self.place, problems=problems)

    def drafts(self) -> list[Draft]:
        """The lines that follow an `add` need the names, so those cannot be left for `--count` to choose."""
        count = self.options.get("count") if self.afterwards else None
        called = [f"{self.name} {number}" for number in range(1, count + 1)] if count else [self.name]
        adds = [self.options | {"name": name, "count": None} for name in called] if count else [self.options]
        later = (Draft(draft.verb, draft.options | {"target": called}) for draft in self.afterwards)
        return [*(Draft("add", options) for options in adds), *later]

    def entry(self) -> Entry:
        """As a bestiary holds it."""
        block = self.stat_block or Entry(name="")
        skills = ",".join(f"{skill}:{level}" for skill, level in self.options.get("skill", {}).items())
        values = self.options.get("values", {}) | block.values | ({"skills": skills} if skills else {})
        return Entry(name=self.name, values=values, parts=(*block.parts, *self.weapons))


def recruited(game: Game, books: Library, records: Sequence[Record], hints: Hints, remarks: Remarks) -> list[Recruit]:
    """A record is bad only if its name, or something that the game needs, cannot be read. The rest is left out."""
    settle_columns(game, records, remarks)
    recruits, left_out = [], defaultdict[str, list[str]](list)
    hits = hits_meaning(game) or ""
    usual = [hits] if any(record.text(hits) for record in records) else []
    others_side = hints.side or ("foes" if any(record.is_player for record in records) else None)
    for record in records:
        recruit = Recruit(game, books, place=record.place, problems=[*record.problems], hero=record.hero)
        fields = _outfit(recruit, record, record.block, remarks) if record.block else record.fields
        for each in fields:
            for refusal in recruit.take_in(each):
                if refusal is None:
                    if each.label and not record.is_sheet:
                        remarks.understood[each.label] = each.meaning.removeprefix("value:").replace(":", " ")
                elif _is_needed(game, each, refusal):
                    cure = f"--ignore {quoted(each.label)}" if each.label and each.meaning != "name" else ""
                    recruit.problems.append(Problem(each.place, refusal.message, cure))
                else:
                    left_out[each.label or each.meaning].append(f"{each.place}: {refusal.message}")
        recruit.afterwards += record.afterwards
        if not record.name:
            place = next((each.place for each in fields if each.meaning == "name"), record.place)
            recruit.problems.append(Problem(place, "There is no name."))
        recruit.is_sound = bool(recruit.name) and (record.is_sheet or not recruit.problems)
        if side := (hints.side if record.hero else "party") if record.is_player else others_side:
            recruit.options.setdefault("side", side)
        keys = dict.fromkeys(each[6:] for each in (*usual, *(each.meaning for each in fields)) if is_figure(each))
        lacking = [key for key in keys if key not in recruit.options.get("values", {}) and not key.endswith(_UNMISSED)]
        if lacking and not (recruit.problems or record.hero):
            remarks.notes.append(
                f"{recruit.name} ({record.place}) has no {names.listed(lacking, 'or')}: the default holds."
            )
        recruits.append(recruit)
    for label, faults in left_out.items():
        more = f" (and {len(faults) - 1:,} more)" * (len(faults) > 1)
        remarks.notes.append(f"{label}: what cannot be read is left out{more}. In {faults[0]}")
    return recruits


def _outfit(recruit: Recruit, record: Record, block: StatBlock, remarks: Remarks) -> list[Field]:
    """Writes a stat block as plain `add` and `equip` lines, and gives the fields that it does not read better."""
    features = sum(map(len, block.sections.values()))
    limits.check("The number of a stat block's traits and actions", features, limits.LIST_LENGTH)
    books = recruit.books.books
    entry = recruit.stat_block = monster_entry(replace(block, name=record.name), books["spells"], books["features"])
    keys = {key.name for key in recruit.game.sheet_keys}
    recruit.options["values"] = {key: value for key, value in entry.values.items() if key in keys}
    if block.skills:
        recruit.options["skill"] = {skill.lower(): str(bonus) for skill, bonus in block.skills.items()}
    for move in entry.parts:
        values = {key: value for key, value in move.values.items() if key not in ("spell", "feature")}
        model = move.values.get("spell") or move.values.get("feature")
        options = {"item": move.name, "values": values, "from_": move.name if model == "yes" else model}
        recruit.afterwards.append(Draft("equip", options))
    left = [listed.replace(",", ", ") for key, listed in entry.values.items() if key not in (*keys, "skills")]
    left += [f"{move.name} ({move.values['unplayed']})" for move in entry.parts if "unplayed" in move.values]
    remarks.notes += [f"{record.name}: not played: {', '.join(left)}."] if left else []
    taken = {"skill", *RATINGS, *(f"value:{key}" for key in (*entry.values, *_READ_BY_A_BLOCK, "multiattack"))}
    taken |= {f"skill:{skill}" for skill in block.skills}
    return [each for each in record.fields if each.meaning not in taken]


def _is_needed(game: Game, field: Field, refusal: Refusal) -> bool:
    kind, _, name = field.meaning.partition(":")
    if kind == "value":
        return field.meaning == hits_meaning(game) or (bool(sheet_key(game, name).default) and name not in _INESSENTIAL)
    if kind in RATINGS:
        return lives_by_abilities(game) and bool(re.search(r"[0-9+]", field.text))
    return refusal.code == "out-of-range" if kind == "skill" else kind != "weapons"


def settle_repeats(recruits: list[Recruit], hints: Hints) -> None:
    sharing = defaultdict[str, list[Recruit]](list)
    for recruit in (each for each in recruits if each.is_sound and not each.options.get("count")):
        sharing[names.key(recruit.name)].append(recruit)
    for group in (group for group in sharing.values() if len(group) > 1):
        needs_names = any(each.afterwards or each.hero for each in group)
        for number, recruit in enumerate(group, start=1):
            if hints.number_repeats:
                recruit.options |= {"name": f"{recruit.name} {number}"} if needs_names else {"count": 1}
            elif number > 1:
                message = f"{recruit.name} is also in {group[0].place}; rename one, or add --number-repeats."
                recruit.refuse(message, "--number-repeats")


def joined(game: Game, groups: Sequence[list[Record]], hints: Hints, remarks: Remarks, strangers: bool) -> list[Record]:
    """One file may speak of someone twice. The groups with hit points are the roster, and the others add to it.

    Those whom only the others name are passed over, unless `strangers` are wanted.
    """
    hits = hits_meaning(game)
    leads = [any(each.text(hits) or each.block or each.hero or each.problems for each in group) for group in groups]
    roster, having = list[Record](), defaultdict[str, list[Record]](list)
    for is_lead, group in sorted(zip(leads, groups, strict=True), key=lambda each: not each[0]):
        alike = [_called(record.name, having) for record in group]
        claims = Counter(id(each) for found in alike for each in found)
        for record, found in zip(group, alike, strict=True):
            known = found[0] if len(found) == 1 and claims[id(found[0])] == 1 else None
            is_another = is_lead and known and (hints.number_repeats or _is_another(known, record, hits))
            if known and not is_another:
                # Where both give a figure, one that is no number, such as `=this.hp` or `see above`, adds nothing.
                said = {each.meaning for each in known.fields if each.text}
                more = (each for each in record.fields if each.meaning != "name")
                known.fields += [each for each in more if each.meaning not in said or re.search(r"\d", each.text)]
                known.afterwards += record.afterwards
                known.problems += record.problems
                known.block = known.block or record.block
                if _name_words(known.name) != _name_words(record.name):
                    remarks.notes.append(f"{record.name} ({record.place}) is taken to be {known.name}.")
            elif is_lead or strangers or not any(leads):
                roster.append(record)
                for word in _name_words(record.name):
                    having[word].append(record)
            else:
                remarks.pass_over(record.place, record.name)
                note = "A table or list with no hit points is passed over, but for rows that name one of the roster."
                remarks.notes += [] if note in remarks.notes else [note]
    return roster


def _name_words(name: str) -> frozenset[str]:
    return frozenset(map(names.key, re.findall(r"\w+", name[: limits.NAME_LENGTH])))


def _called(name: str, having: dict[str, list[Record]]) -> list[Record]:
    """Those who have that name or, failing that, a longer or shorter form of it."""
    words = _name_words(name)
    near = {id(each): (each, _name_words(each.name)) for word in words for each in having.get(word, [])[:50]}.values()
    return [each for each, its in near if its == words] or [each for each, its in near if its < words or words < its]


def _is_another(known: Record, record: Record, hits: str | None) -> bool:
    """Two who each have hit points are one person only if the maximum is the same."""
    mine, theirs = (re.match(r"(?:\d+ ?/ ?)?(\d+)", each.text(hits)) for each in (known, record))
    return bool(mine and theirs and mine[1] != theirs[1]) or bool(record.hero) or bool(known.block and record.block)
