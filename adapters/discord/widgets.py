"""Messages and forms as discord.py takes them. Each widget is stopped, since the library need not listen for it."""

import io
from typing import Any

import discord
from discord import ui

from adapters.discord.commands import SHORT_TEXT
from adapters.discord.forms import ModalForm
from adapters.discord.message import Message, shortened
from adapters.documents.safety import safe

_BUTTON_LABEL, _FORM_LABEL = 80, 45


def parts(message: Message) -> dict[str, Any]:
    view = ui.View(timeout=None)
    for label, meaning, style in message.buttons:
        named = ":".join(map(str, meaning))
        view.add_item(ui.Button(label=shortened(safe(label), _BUTTON_LABEL), custom_id=named, style=style))
    view.stop()
    return {"content": message.content, "view": view}


def attached(message: Message) -> list[discord.File]:
    return [discord.File(io.BytesIO(safe(message.whole).encode()), "mulligan.txt")] if message.whole else []


def modal(form: ModalForm, meaning: str) -> ui.Modal:
    shown = ui.Modal(title=shortened(safe(form.title), _FORM_LABEL), custom_id=meaning)
    for name, label, hint in form.boxes:
        box = ui.TextInput[ui.Modal](custom_id=name, placeholder=shortened(hint, SHORT_TEXT), required=False)
        shown.add_item(ui.Label(text=shortened(safe(label), _FORM_LABEL), component=box))
    shown.stop()
    return shown
