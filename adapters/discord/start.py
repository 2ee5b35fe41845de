"""`mulligan discord`: the token, the link that invites the bot, and the bot."""

import asyncio
import os
import re
import sys
from contextlib import suppress
from getpass import getpass

import aiohttp
import discord

from adapters.application.context import Context
from adapters.discord.bot import Bot
from adapters.discord.mirror import UNREACHABLE
from domain.refusal import Refusal
from projections.views import Receipt

_PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, read_message_history=True
)
_WHERE = "it is under Bot, Reset Token, at https://discord.com/developers/applications."


def start(context: Context) -> None:
    token = os.environ.get("MULLIGAN_DISCORD_TOKEN", "").strip()
    if not token and sys.stdin.isatty():
        with suppress(EOFError):
            token = getpass("Paste the bot's token, which will not be shown: ").strip()
    if not re.fullmatch(r"[!-~]+", token):
        raise Refusal("no-token", "Set MULLIGAN_DISCORD_TOKEN to the bot's token alone; {where}", where=_WHERE)

    def announce(application: int) -> None:
        link = discord.utils.oauth_url(application, permissions=_PERMISSIONS)
        lines = f"Invite the bot to a server: {link}\nThen type /new in a channel there. Ctrl-C stops the bot."
        context.front_end.show(Receipt.of(lines, link=link))
        sys.stdout.flush()

    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(Bot(context.store, token).serve(announce))
    except discord.LoginFailure:
        raise Refusal("no-token", "Discord does not know that token; {where}", where=_WHERE) from None
    except aiohttp.ClientConnectorCertificateError as error:
        message = (
            "Discord's certificate could not be checked ({cause}). Check this computer's clock; if a proxy or an "
            "antivirus inspects connections, set SSL_CERT_FILE to its certificate."
        )
        raise Refusal("discord-unreachable", message, cause=str(error.certificate_error)) from None
    except (*UNREACHABLE, discord.ConnectionClosed) as error:
        message = "Discord cannot be reached, or turned the bot away ({cause}); check the network, and try again."
        raise Refusal("discord-unreachable", message, cause=str(error)) from None
