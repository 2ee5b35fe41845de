"""The layouts of Mulligan's own views. Each is registered with `layout` when its module is imported."""

from importlib import import_module

from adapters.documents.blocks import Document
from adapters.documents.layout import layout
from projections.views import View

_MODULES = (
    "log",
    "board",
    "preview",
    "lists",
    "reports",
    "replay",
    "chances",
    "what_if",
    "corrections",
    "results",
    "retrials",
)
"""The everyday ones come first, since each module brings the queries whose views it lays out."""


def document_of(view: View) -> Document:
    for name in _MODULES:
        module = import_module(f"{__name__}.{name}")
        if type(view) in layout.registry and layout.registry[type(view)].__module__ == module.__name__:
            break
    return layout(view)
