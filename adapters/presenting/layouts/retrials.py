"""Stories that were played again: by `test`, and by `whatif`. They show what differs as a preview does."""

from adapters.application.fight_files.testing import FailureView, FileResult, TestsView
from adapters.documents.blocks import GAP, Document, Section
from adapters.documents.layout import layout
from adapters.documents.text import accent, bad, good, quiet, strong, text, warn
from adapters.presenting.layouts.preview import action_section, characters_table
from adapters.presenting.phrases import NO_FIGHT, left_out
from domain import names
from projections.queries.what_if import FightReplayed, WhatIfView

_MOST_FIGHTS = 40


@layout.register
def _tests(view: TestsView) -> Document:
    for result in view.files:
        yield from _file(result)
    failed = sum(bool(result.failures) for result in view.files)
    written = sum(bool(result.written) for result in view.files)
    summary = f"{names.counted(len(view.files), 'file')}: {len(view.files) - failed} ok, {failed} failed"
    yield (bad if failed else good)(summary, written and f", {written} updated")


def _file(result: FileResult) -> Document:
    for each in result.updated:
        yield text(warn("NEW   "), _placed(result, each))
    if result.written not in (None, result.file):
        yield text(
            warn("NEW   "), f"{result.written} has what {result.file} comes to now; remove the export to accept it."
        )
    if not result.failures:
        aside = result.without_rule and "; it has nothing to try that on"
        yield text(
            good("ok    "),
            result.written or result.file,
            quiet("  ", names.counted(result.expectations, "check"), aside),
        )
    for failure in result.failures:
        yield text(bad("FAIL  "), _placed(result, failure))
        if failure.difference:
            yield Section("", [action_section(failure.difference)], indent=6)
    if result.characters:
        yield Section("", [characters_table(result.characters)], indent=6)


def _placed(result: FileResult, failure: FailureView) -> str:
    return f"{result.file}{f', line {failure.line}' if failure.line else ''}: {failure.message}"


@layout.register
def _what_if(view: WhatIfView) -> Document:
    changed = [fight for fight in view.fights if fight.changed]
    for fight in changed[-_MOST_FIGHTS:]:
        yield from (Section(text(accent(f"#{fight.fight} "), strong(fight.name)), list(_fight(fight)), indent=2), GAP)
    yield left_out(len(changed) - _MOST_FIGHTS)
    tried = " ".join([*(f"{key}={value}" for key, value in view.settings.items()), *filter(None, [view.homebrew])])
    if view.fights:
        yield strong(f"{tried} changes {len(changed)} of {names.counted(len(view.fights), 'fight')}.")
    else:
        yield NO_FIGHT


def _fight(fight: FightReplayed) -> Document:
    yield from map(action_section, fight.differences)
    if fight.characters:
        yield characters_table(fight.characters)
    falling = [name for name in fight.fell_after if name not in fight.fell_before]
    spared = [name for name in fight.fell_before if name not in fight.fell_after]
    for label, listed in (
        (bad("Would fall: "), names.ranged(falling)),
        (good("Would stay up: "), names.ranged(spared)),
        (warn("Changed by today's rules anyway: "), [f"#{action}" for action in fight.rules_changed]),
    ):
        if listed:
            yield text(label, ", ".join(listed))
