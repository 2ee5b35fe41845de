"""Reports within the page's panels. They are laid out as for any other front end."""

from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from adapters.documents import html
from adapters.documents.blocks import Document
from adapters.documents.text import Health
from adapters.presenting.layouts import chances, document_of
from adapters.presenting.sentences import sentence
from projections.views import ChancesView, CharacterView, OddsView, View


@pass_context
def in_panel(context: Context, shown: View | Document) -> Markup:
    """A view, or part of its document, with each action as a sentence."""
    writer = html.HtmlWriter(in_panel=True, reword=lambda line: sentence(context["campaign"].game, line).text)
    return writer.write(document_of(shown) if isinstance(shown, View) else shown)


def gauge(character: CharacterView) -> Markup:
    return html.gauge(Health(character.hits, character.health))


def damage_chart(view: ChancesView) -> Markup:
    """Without the bar for no damage, which would dwarf the rest."""
    chart = chances.damage(view, with_none=False)
    return html.histogram(chart) if len(chart.bars) > 1 else Markup()


def sampling_note(view: OddsView) -> Markup:
    return html.HtmlWriter(in_panel=True).write(chances.sampling(view))
