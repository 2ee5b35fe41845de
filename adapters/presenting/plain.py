"""Any view as plain text."""

from adapters.documents.terminal import plain_text
from adapters.presenting.layouts import document_of
from projections.views import Receipt, View


def as_text(view: View) -> str:
    """As the command line would print it, without colour."""
    return view.message if isinstance(view, Receipt) else plain_text(document_of(view))
