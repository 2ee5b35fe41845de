"""The connection to Discord. Each interaction is acknowledged at once, and then answered on another thread."""

import asyncio
import ssl
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from typing import Any

import aiohttp
import certifi
import discord
from discord import Interaction, InteractionType

from adapters.application.chat.visitors import Visitor
from adapters.application.workers import Workers
from adapters.discord import answers, commands, forms, widgets
from adapters.discord.answers import Asker
from adapters.discord.message import Message
from adapters.discord.mirror import UNREACHABLE, Mirror, advice, log
from adapters.store.store import Store
from domain import limits
from domain.refusal import Refusal, StoreFailure

PATIENCE = 2.0
"""Seconds to wait for what cannot be deferred: a form or completions. Discord allows three."""
_THREADS = limits.HEAVY_REQUESTS + 4
"""Four threads stay free even when the most heavy requests allowed are all waiting for the workers."""
_ALREADY_ACKNOWLEDGED = 40060


class Bot(discord.Client):
    def __init__(self, store: Store, token: str) -> None:
        intents = discord.Intents(guilds=True, guild_messages=True)
        super().__init__(intents=intents, allowed_mentions=discord.AllowedMentions.none(), max_messages=None)
        self.mirror = Mirror(self, store, token.encode())
        self._store, self._token = store, token
        # Requests have threads of their own, so that slow ones leave some for completions, forms and the mirror.
        self._threads = ThreadPoolExecutor(_THREADS)
        self._workers = Workers.for_a_server()
        self._seen: deque[int] = deque(maxlen=1000)
        self._is_connected = True

    async def serve(self, announce: Callable[[int], None]) -> None:
        """Runs until it is cancelled. `announce` is given the application's id."""
        self.http.connector = aiohttp.TCPConnector(limit=0, ssl=_trusted_certificates())
        with self._threads, closing(self._workers):
            async with self:
                await self.login(self._token)
                offered: Any = commands.everywhere()
                await self.http.bulk_upsert_global_commands(self.application_id or 0, offered)
                announce(self.application_id or 0)
                try:
                    with self.mirror.running():
                        await self.connect()
                except AttributeError as error:
                    # discord.py tries to resume even a connection that it never had.
                    raise error if self.ws else ConnectionError("its gateway does not answer") from None

    async def on_disconnect(self) -> None:
        if self._is_connected and not self.is_closed():
            log.warning("The connection to Discord is lost, and is being made again. No play is lost.")
        self._is_connected = False

    async def on_resumed(self) -> None:
        if not self._is_connected:
            log.warning("Connected again.")
        self._is_connected = True

    on_connect = on_resumed

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self.mirror.deleted.append(event.message_id)

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self.mirror.deleted.extend(event.message_ids)

    async def on_error(self, event: str, /, *_: Any, **__: Any) -> None:
        log.exception("Mulligan failed while handling %s.", event)

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.id in self._seen:
            return
        self._seen.append(interaction.id)
        data: Any = interaction.data
        manages, channel = interaction.permissions.manage_guild, interaction.channel_id or 0
        visitor = Visitor(interaction.user.id, interaction.guild_id, channel, manages, interaction.id)
        asker, meaning = Asker(self._store, visitor, str(interaction.id), self._workers), data.get("custom_id", "")
        values = {each["name"]: each["value"] for each in data.get("options", ())}
        try:
            match interaction.type:
                case InteractionType.autocomplete:
                    focused = next(each["name"] for each in data["options"] if each.get("focused"))
                    await self._complete(interaction, lambda: answers.suggestions(asker, data["name"], values, focused))
                case InteractionType.application_command:
                    await self._answer(interaction, lambda: answers.command(asker, data["name"], values))
                case InteractionType.modal_submit:
                    boxes = (label["component"] for label in data["components"])
                    filled = {box["custom_id"]: box.get("value") or "" for box in boxes}
                    await self._answer(interaction, lambda: answers.submit(asker, meaning, filled))
                case InteractionType.component if meaning.partition(":")[0] in forms.OPENED_BY:
                    await self._open(interaction, meaning, lambda: answers.form(asker, meaning))
                case InteractionType.component if pressed := interaction.message:
                    in_place = pressed.flags.ephemeral or not interaction.guild_id
                    await self._answer(interaction, lambda: answers.press(asker, meaning, pressed.content), in_place)
        except UNREACHABLE as error:
            log.warning("An answer did not reach Discord (%s). Whatever was played will be in the channel.", error)

    async def _complete(self, interaction: Interaction, suggest: Callable[[], list[str]]) -> None:
        found: list[str] = []
        with suppress(Refusal, TimeoutError):
            found = await asyncio.wait_for(asyncio.to_thread(suggest), PATIENCE)
        await interaction.response.autocomplete([discord.app_commands.Choice(name=each, value=each) for each in found])

    async def _open(self, interaction: Interaction, meaning: str, draw: Callable[[], forms.ModalForm]) -> None:
        try:
            form = await asyncio.wait_for(asyncio.to_thread(draw), PATIENCE)
        except Exception as error:
            await interaction.response.send_message(_refused(error).content, ephemeral=True)
        else:
            await interaction.response.send_modal(widgets.modal(form, f"{meaning}:{interaction.id}"))

    async def _answer(self, interaction: Interaction, work: Callable[[], Message], in_place: bool = False) -> None:
        """Nothing is played unless Discord has taken the acknowledgement, since people repeat what seems to fail.

        With `in_place`, the answer replaces the private message whose button was pressed. A refusal is a new message.
        """
        try:
            await interaction.response.defer(ephemeral=True, thinking=not in_place)
        except discord.HTTPException as error:
            if error.code != _ALREADY_ACKNOWLEDGED:
                raise
        try:
            message = await asyncio.get_running_loop().run_in_executor(self._threads, work)
        except Exception as error:
            if in_place:
                await interaction.followup.send(_refused(error).content, ephemeral=True)
            else:
                await interaction.edit_original_response(content=_refused(error).content)
            return
        channel = interaction.channel_id or 0
        await asyncio.wait([self.mirror.catch_up(channel)], timeout=PATIENCE)
        if (channel, message.content) in self.mirror.lately and not in_place:
            await interaction.delete_original_response()
            return
        if trouble := self.mirror.trouble.get(channel):
            cure = advice(trouble, interaction.channel.type if interaction.channel else None)
            message = replace(message, text=f"{message.text}\n{cure}".lstrip())
        await interaction.edit_original_response(**widgets.parts(message), attachments=widgets.attached(message))


def _trusted_certificates() -> ssl.SSLContext:
    """The system's and certifi's, since python.org's Python for macOS comes with none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def _refused(error: Exception) -> Message:
    """A store's failure names its file or its server, which is for the host's eyes."""
    if isinstance(error, TimeoutError):
        return Message(text="I am busy just now; press that again.")
    if isinstance(error, Refusal) and not isinstance(error, StoreFailure):
        return Message(text=error.message, rest="…")
    log.warning("%s", error, exc_info=None if isinstance(error, Refusal) else error)
    return Message(text="That failed, and the bot's terminal says why. Look at /log before you try it again.")
