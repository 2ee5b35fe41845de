"""Keeping each channel's messages in step with its campaign's record, whichever front end wrote it.

Nothing is queued. The store has the last revision that each channel was told of, so a failure only delays the posts.
"""

import asyncio
import logging
from collections import defaultdict, deque
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from time import monotonic
from typing import Any

import aiohttp
import discord
from discord import ChannelType

from adapters.application.access import seats
from adapters.application.chat.news import News, NewsItem, StandingAction
from adapters.application.context import Context
from adapters.application.execute import execute
from adapters.application.reports.story import Board
from adapters.discord import answers, commands, layouts
from adapters.discord.message import Message
from adapters.discord.poster import THREAD_CLOSED, Poster
from adapters.store import channels
from adapters.store.channels import Binding
from adapters.store.store import Store
from domain.refusal import Refusal
from projections.queries.disputes import DisputeView

log = logging.getLogger("mulligan.discord")
UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)

POLL, RETRY = 0.3, 15.0
"""Seconds between looks at the store, and before trying a channel that has failed."""
_BOARD = "board"
_FRESH_BOARD = ("FightStarted", "RoundStarted")
_NO_DIRECT_MESSAGES = (400, 403, 404)
_KEPT = "Nothing is lost: the channel catches up when that is mended."


class Mirror:
    def __init__(self, client: discord.Client, store: Store, key: bytes) -> None:
        self.trouble: dict[int, Exception] = {}
        """For each channel that cannot be posted in, the last error."""
        self.lately: deque[tuple[int, str]] = deque(maxlen=100)
        """The latest messages, each with its channel."""
        self.deleted: deque[int] = deque(maxlen=1000)
        """The ids of the latest messages that anyone has deleted."""
        self._client, self._store, self._key = client, store, key
        self._tasks: set[asyncio.Task[None]] = set()
        self._locks: dict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._retry_at: dict[int, float] = {}
        self._boards: dict[int, int] = {}
        self._offering: dict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._offered: dict[int, set[str]] = {}

    @contextmanager
    def running(self) -> Iterator[None]:
        self._started(self._watch())
        try:
            yield
        finally:
            for task in self._tasks:
                task.cancel()

    async def _watch(self) -> None:
        while True:
            with suppress(Refusal):  # Whoever next uses the store is told what is wrong with it.
                for each in await asyncio.to_thread(channels.bindings, self._store):
                    is_due = each.told < each.revision or not self._is_sure(each.channel)
                    is_resting = monotonic() < self._retry_at.get(each.channel, 0)
                    if is_due and not is_resting and not self._locks[each.channel].locked():
                        self.catch_up(each.channel)
            await asyncio.sleep(POLL)

    def catch_up(self, channel: int) -> asyncio.Task[None]:
        return self._started(self._catch_up(channel))

    def _started(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
        return task

    def _is_sure(self, channel: int) -> bool:
        """Whether the channel is known to be as the store has it. After a start or a failure it is not."""
        return channel in self._boards and self._boards[channel] not in self.deleted

    async def _catch_up(self, channel: int) -> None:
        await asyncio.gather(self._offer_commands(channel), self._try_telling(channel))

    async def _try_telling(self, channel: int) -> None:
        async with self._locks[channel]:
            if self._client.is_closed():
                return
            try:
                await self._tell(channel)
            except Exception as error:
                if channel not in self.trouble or advice(self.trouble[channel]) != advice(error):
                    unforeseen = not isinstance(error, (*UNREACHABLE, Refusal))
                    log.warning("Channel %s: %s (%s)", channel, advice(error), error, exc_info=unforeseen)
                self.trouble[channel], self._retry_at[channel] = error, monotonic() + RETRY
                self._boards.pop(channel, None)
            else:
                self.trouble.pop(channel, None)
                self._retry_at.pop(channel, None)

    async def _tell(self, channel: int) -> None:
        if not (binding := await asyncio.to_thread(channels.of_channel, self._store, channel)):
            self._boards.pop(channel, None)
            return
        poster = Poster(self._client, self._store, binding, self._key)
        if not self._is_sure(channel):
            await poster.find_stray()
        for revision in range(binding.told + 1, binding.revision + 1):
            for item, message in await asyncio.to_thread(self._news, binding, revision):
                await self._show(poster, item, message)
            await asyncio.to_thread(channels.mark_told, self._store, binding, revision)
            if not await asyncio.to_thread(channels.of_channel, self._store, channel):
                return
        board = await asyncio.to_thread(self._board, binding)
        if post := await poster.show(_BOARD, board, is_new=True, trusting=self._is_sure(channel)):
            self._boards[channel] = post.message

    async def _offer_commands(self, channel: int) -> None:
        """Gives the channel's server the commands of its games. Discord rations that, so the telling does not wait."""
        try:
            bindings = await asyncio.to_thread(channels.bindings, self._store)
            server = next((each.server for each in bindings if each.channel == channel), 0)
            played = {each.game for each in bindings if each.server == server}
            async with self._offering[server]:
                if played and self._offered.get(server) != played and not self._client.is_closed():
                    payload: Any = await asyncio.to_thread(commands.for_games, played)
                    application = self._client.application_id or 0
                    await self._client.http.bulk_upsert_guild_commands(application, server, payload)
                    self._offered[server] = played
        except (*UNREACHABLE, Refusal) as error:
            if channel not in self.trouble:
                log.warning("Channel %s may lack its game's commands (%s); /m takes any line.", channel, error)

    async def _show(self, poster: Poster, item: NewsItem, message: Message | None) -> None:
        view = item.view
        if item.person:
            is_refused = False
            try:
                await poster.show(item.subject, message, item.is_new, item.person)
            except discord.HTTPException as error:
                if error.status not in _NO_DIRECT_MESSAGES:
                    raise
                is_refused = True
            if isinstance(view, DisputeView):
                notice = layouts.dispute_notice(poster.binding.campaign, view)
                await poster.show(f"dispute {view.dispute}", notice, is_refused and view.state == "open")
            return
        events = view.action.events if isinstance(view, StandingAction) and item.is_new else []
        if any(event.type in _FRESH_BOARD for event in events):
            await poster.show(_BOARD, None, False)  # It comes back at the foot of the channel.
        if await poster.show(item.subject, message, item.is_new) and message:
            self.lately.append((poster.binding.channel, message.content))

    def _host(self, binding: Binding) -> Context:
        if not (campaign := self._store.numbered(binding.campaign)):
            raise Refusal("unknown-campaign", "The campaign is no longer in the store.")
        return Context.of(self._store, chosen=campaign)

    def _board(self, binding: Binding) -> Message:
        host = self._host(binding)
        return layouts.board(execute(host.but(principal=seats.audience(host.campaign)), Board()))

    def _news(self, binding: Binding, revision: int) -> list[tuple[NewsItem, Message | None]]:
        host = self._host(binding)

        def message(item: NewsItem) -> Message | None:
            if isinstance(item.view, DisputeView) and item.person:
                principal = seats.seated(host.campaign).get(item.person)
                if principal and not principal.is_player:
                    return answers.review(host.but(principal=principal), item.view.dispute)
            return layouts.laid_out(host, item.view) if item.view else None

        return [(item, message(item)) for item in execute(host, News(revision=revision)).items]


def advice(error: Exception, place: ChannelType | None = None) -> str:
    """What would let the bot post again. Only an interaction says what kind of `place` a closed channel is."""
    if isinstance(error, discord.HTTPException) and error.code in THREAD_CLOSED:
        return f"This thread is locked; someone with Manage Threads must unlock it. {_KEPT}"
    if isinstance(error, discord.Forbidden):
        return f"{_cure_for_no_access(place)} {_KEPT}"
    if isinstance(error, discord.NotFound):
        return "The channel is gone; `mulligan invite --discord` gives a code that moves the campaign to another."
    if isinstance(error, UNREACHABLE):
        return f"Discord is not taking my messages just now, and I will keep trying. {_KEPT}"
    return f"I could not read the campaign's news; the bot's terminal says why. {_KEPT}"


def _cure_for_no_access(place: ChannelType | None) -> str:
    in_channel = "I cannot post in this channel; give me View Channel and Send Messages."
    in_parent = "give me View Channel and Send Messages in Threads in its parent channel."
    match place:
        case ChannelType.private_thread:
            return f"I cannot post in this private thread; mention me in it, which adds me, and {in_parent}"
        case ChannelType.public_thread | ChannelType.news_thread:
            return f"I cannot post in this thread; {in_parent}"
        case None:
            return f"{in_channel} If it is a thread, {in_parent} If it is a private one, also mention me in it."
    return in_channel
