"""A recap for the page, which shows it and offers it to copy."""

from adapters.application.context import Context
from adapters.application.principal import Permission
from adapters.application.reports.recap_contents import RecapSubject
from adapters.application.reports.recaps import outline_of
from adapters.application.request import Query
from adapters.documents.blocks import Heading, Point
from adapters.documents.markup import markup_named
from adapters.documents.message_parts import in_parts
from projections.views import View


class RecapOutlineView(View):
    """A recap as its `outline`, and as text to paste: in one part, unless it was to be split."""

    outline: list[Heading | list[Point]]
    parts: list[str]


class RecapOutline(Query):
    """A recap, both as an outline to lay out and as text to paste."""

    needs = Permission.PLAY

    subject: RecapSubject
    brief: bool = True
    format: str = "markdown"
    split: int | None = None

    def handle(self, context: Context) -> RecapOutlineView:
        with context.reading() as reading:
            outline = [block for block in outline_of(reading, self.subject, self.brief) if block]
        text = markup_named(self.format).write(outline)
        return RecapOutlineView(outline=outline, parts=in_parts(text, self.split) if self.split else [text])
