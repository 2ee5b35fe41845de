"""Bringing characters in from a file, with a look at what was understood first."""

import re
from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from adapters.application.campaigns.import_cast import UploadCast
from adapters.presenting.options import as_label
from adapters.web.dependencies import InCampaign, Keyed, Phrase, Uploaded, allowed
from adapters.web.page.rendering import render
from adapters.web.page.views.frame import whole_view
from domain.engine.options import fields_of

router = APIRouter(dependencies=allowed(UploadCast))

_FLAGS = "|".join(each.flags[0] for each in fields_of(UploadCast).values())


class RosterOptions(BaseModel):
    """The options of `import-cast`. Rows with problems are always left out, since the preview has shown them."""

    file: Phrase
    preview: bool = False
    side: Phrase | None = None
    name: Phrase | None = None
    sheet: Phrase | None = None
    columns: Phrase | None = None
    ignore: Phrase | None = None
    encoding: Phrase | None = None
    number_repeats: bool = False
    to_bestiary: bool = False


@router.get("/page/{name}/roster")
def roster(caller: InCampaign) -> HTMLResponse:
    return whole_view("roster", caller, {}, tab="characters")


@router.post("/page/{name}/upload")
async def upload_roster(caller: Keyed, content: Uploaded, reading: Annotated[RosterOptions, Query()]) -> HTMLResponse:
    given = reading.model_dump(exclude={"ignore"})
    request = UploadCast(**given, ignore=(reading.ignore or "",), skip_bad_rows=True, content=content)
    return render("recruits", game=caller.context.game, read=await caller.send(request), labelled=_labelled)


def _labelled(remark: str) -> str:
    """The reader's remarks are sentences already, and offer flags where the page has controls."""
    return re.sub(_FLAGS, lambda flag: as_label(flag[0]), remark)
