"""Templates, which escape everything that they are given."""

from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from fastapi.responses import HTMLResponse, Response
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.staticfiles import StaticFiles

from adapters.presenting import changes, phrases, sentences
from adapters.presenting.layouts import reports, what_if
from adapters.web.page import documents, lineup, pictures, wording
from domain import names
from projections.queries.asks import ask_key

STATIC = Path(__file__).parent / "static"

_TYPES = {".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml"}
_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.globals |= {"pictures": pictures, "wording": wording, "changes": changes, "phrases": phrases}
_TEMPLATES.globals |= {"lineup": lineup, "counted": names.counted, "proposal": sentences.proposal}
_TEMPLATES.filters |= {"words": wording.words, "percent": phrases.percent, "said": wording.said}
_TEMPLATES.globals |= {"documents": documents, "reports": reports, "what_if": what_if}
_TEMPLATES.filters |= {"in_panel": documents.in_panel}


def _address(campaign: Any, **query: object) -> str:
    """Of one of a campaign's views, with whichever parameters have a value."""
    return "?" + urlencode({"campaign": campaign.name} | {name: value for name, value in query.items() if value})


_TEMPLATES.globals |= {"address": _address, "ranged": names.ranged, "ask_key": ask_key}


class Assets(StaticFiles):
    """The types are given here, since the system's own table may call a script plain text, as Windows' often does."""

    def file_response(self, full_path: Any, *rest: Any, **options: Any) -> Response:
        response = super().file_response(full_path, *rest, **options)
        response.headers["Content-Type"] = f"{_TYPES[Path(full_path).suffix]}; charset=utf-8"
        return response


def render(template: str, **given: Any) -> HTMLResponse:
    return HTMLResponse(_TEMPLATES.get_template(f"{template}.html").render(given))
