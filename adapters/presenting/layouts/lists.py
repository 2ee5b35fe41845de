"""The settings, the campaigns of a store, and the entries of a book."""

from adapters.documents.blocks import Cell, Document, Phrases, Table
from adapters.documents.layout import layout
from adapters.documents.text import accent, hint, quiet, strong, text, warn
from adapters.presenting.layouts.board import pairs
from projections.views import CampaignsView, EntriesView, EntryView, RulesView, SettingView


@layout.register
def _rules(view: RulesView) -> Document:
    yield Table([_setting(each) for each in view.settings])
    yield hint("`rule KEY=VALUE` changes one from here on.")


def _setting(view: SettingView) -> list[Cell]:
    setting = strong(f"{view.name}={view.value}")
    others = ", ".join(choice for choice in view.choices if choice != view.value)
    meaning = text(view.help, others and quiet(f" Or {others}."))
    return [setting if view.value == view.default else warn(setting), quiet(view.mark), meaning]


@layout.register
def _campaigns(view: CampaignsView) -> Document:
    if not view.campaigns:
        yield "There is no campaign yet; `new NAME --rules GAME` makes one."
    rows = [
        (accent("▶" if each.current else " "), strong(each.name), quiet(f"{each.game}, revision {each.revision}"))
        for each in view.campaigns
    ]
    yield Table(rows, tight=True)


@layout.register
def _entries(view: EntriesView) -> Document:
    """One entry is shown whole, and several by the book's columns."""
    match view.entries:
        case []:
            yield f"Nothing in the {view.book} fits; try fewer words."
        case [entry]:
            parts = [(quiet(f"  {name}"), Phrases(pairs(values))) for name, values in entry.parts.items()]
            yield Table([(strong(entry.name), Phrases(pairs(entry.values))), *parts])
        case entries:
            yield Table([(strong(each.name), _columns(each, view.columns)) for each in entries])


def _columns(entry: EntryView, columns: list[str]) -> Phrases:
    return Phrases(pairs({column: entry.values[column] for column in columns if column in entry.values}))
