"""Posting, editing and deleting a channel's messages. Each step can be repeated after a crash without a duplicate."""

import asyncio
import hmac
from contextlib import suppress
from typing import Any

import discord

from adapters.discord import widgets
from adapters.discord.message import Message
from adapters.store import channels
from adapters.store.channels import Binding, Post
from adapters.store.store import Store

_SEARCHED = 1000
_REJECTED = 400
_ARCHIVED, _LOCKED = 50083, 160005
THREAD_CLOSED = (_ARCHIVED, _LOCKED)
"""Discord's codes for a thread that takes no message."""


class Poster:
    """Keeps one message for each subject. Digests are keyed with `key`, so that erased words cannot be guessed."""

    def __init__(self, client: discord.Client, store: Store, binding: Binding, key: bytes) -> None:
        self.binding = binding
        self._client, self._store, self._key = client, store, key
        self._latest = binding.latest
        self._stray: Post | None = None

    async def find_stray(self) -> None:
        """A message that was sent just before a crash is not on record. It is used again for the next that is sent.

        Several mean that the store is an older copy, and they are left alone.
        """
        channel = self._client.get_partial_messageable(self.binding.channel)
        with suppress(discord.Forbidden):
            since = channel.history(limit=_SEARCHED, after=discord.Object(self._latest))
            own = [each.id async for each in since if each.author == self._client.user and not each.webhook_id]
            self._stray = Post(channel.id, own[0], "") if len(own) == 1 else None

    async def show(
        self, subject: str, message: Message | None, is_new: bool, person: int | None = None, trusting: bool = True
    ) -> Post | None:
        """Sends, edits or deletes. Unless `trusting`, it first checks that an unchanged message is still there."""
        post = await asyncio.to_thread(channels.post, self._store, self.binding, subject)
        if post and not message:
            with suppress(discord.NotFound):
                await self._message(post).delete()
            await self._remember(subject, None)
        if not (message and (post or is_new)):
            return None
        digest = self._digest(message.content, message.buttons)
        if post and post.digest == digest and (trusting or await self._is_there(post)):
            return post
        nonce = self._digest(subject, digest, self._latest, post)
        if not (post and await self._edited(post, message, person)):
            post = await self._reused(message, person) or await self._sent(nonce, message, person)
        return await self._remember(subject, post._replace(digest=digest))

    async def _is_there(self, post: Post) -> bool:
        """Fetches the message, which leaves an archived thread archived. It is False if the bot may not read there."""
        try:
            await self._message(post).fetch()
        except (discord.NotFound, discord.Forbidden):
            return False
        return True

    async def _edited(self, post: Post, message: Message, person: int | None) -> bool:
        """Edits the message, and returns False if it is gone. One that Discord will not edit is deleted as outdated."""
        try:
            await self._edit(post, message, person)
        except discord.NotFound:
            return False
        except discord.HTTPException as error:
            if error.status != _REJECTED and error.code not in THREAD_CLOSED:
                raise
            with suppress(discord.HTTPException):
                await self._message(post).delete()
            return False
        return True

    async def _edit(self, post: Post, message: Message, person: int | None) -> None:
        """Sending wakes an archived thread by itself, but editing does not."""

        async def edit() -> None:
            files = widgets.attached(message) if person else []
            await self._message(post).edit(**widgets.parts(message), attachments=files)

        try:
            await edit()
        except discord.HTTPException as error:
            if error.code != _ARCHIVED:
                raise
            with suppress(discord.Forbidden):  # It is locked too, and the edit will fail again.
                await self._client.http.edit_channel(post.channel, archived=False)
            await edit()

    async def _reused(self, message: Message, person: int | None) -> Post | None:
        if person or not self._stray:
            return None
        stray, self._stray = self._stray, None
        return stray if await self._edited(stray, message, None) else None

    async def _sent(self, nonce: str, message: Message, person: int | None) -> Post:
        """For some minutes, Discord answers a nonce that it has seen with the message that it made then."""
        place = (await self._client.create_dm(discord.Object(person))).id if person else self.binding.channel
        channel, files = self._client.get_partial_messageable(place), widgets.attached(message) if person else []
        parts: dict[str, Any] = widgets.parts(message) | {"nonce": nonce, "suppress_embeds": True}
        try:
            sent = await channel.send(**parts, files=files)
        except discord.HTTPException as error:
            if error.status != _REJECTED or error.code in THREAD_CLOSED:
                raise
            # One message that a server's filters block must not hold up all the rest.
            parts["content"] = "Discord would not show this; /log has what happened."
            sent = await channel.send(**parts)
        return Post(place, sent.id, "")

    async def _remember(self, subject: str, post: Post | None) -> Post | None:
        await asyncio.to_thread(channels.remember, self._store, self.binding, subject, post)
        if post and post.channel == self.binding.channel:
            self._latest = max(self._latest, post.message)
        return post

    def _message(self, post: Post) -> discord.PartialMessage:
        return self._client.get_partial_messageable(post.channel).get_partial_message(post.message)

    def _digest(self, *parts: object) -> str:
        return hmac.new(self._key, repr(parts).encode(), "sha256").hexdigest()[:24]
