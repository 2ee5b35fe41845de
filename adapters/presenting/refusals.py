"""A refusal as programs get it, from the command line and over HTTP alike."""

from typing import Any

from adapters.application.corrections.stale_preview import StalePreview
from domain.refusal import Refusal
from projections.views import View


def fresh_preview(refusal: Refusal) -> View | None:
    return refusal.preview if isinstance(refusal, StalePreview) else None


def refusal_json(refusal: Refusal) -> dict[str, Any]:
    """One that comes with a fresh preview has that preview's fields too."""
    preview = fresh_preview(refusal)
    error = {"error": {"code": refusal.code, "message": refusal.message}}
    return error | (preview.model_dump(mode="json") if preview else {})
