"""The refusal of a correction that play has overtaken. Every front end knows it, so it imports nothing of rewinding."""

from typing import TYPE_CHECKING

from domain.refusal import Refusal

if TYPE_CHECKING:
    from projections.queries.changes import ChangeView


class StalePreview(Refusal):
    """`preview` is what the correction would do now, where it was confirmed by a digest."""

    def __init__(self, message: str, preview: "ChangeView | None" = None, **facts: int) -> None:
        super().__init__("stale-preview", message, blame=None, **facts)
        self.preview = preview
