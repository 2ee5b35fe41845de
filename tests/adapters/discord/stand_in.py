"""A Discord on loopback, for the real library to talk to. It has what the bot uses, and refuses what Discord would.

Whatever it refuses as malformed is also kept in `faults`, since the bot would otherwise swallow the refusal.
"""

import asyncio
import json
import re
import threading
from dataclasses import dataclass
from itertools import count

from aiohttp import web

TOKEN = "a.token-that_is.never-shown"
BOT, SERVER, CHANNEL, OTHER_CHANNEL = 2**40 + 1, 2**40 + 2, 2**40 + 3, 2**40 + 4
EPHEMERAL = 64
PUBLIC_THREAD, PRIVATE_THREAD = 11, 12
TO_ACKNOWLEDGE, TO_ANSWER = 3, 15 * 60
"""Seconds that Discord allows for an interaction."""
PRIVILEGED = 1 << 1 | 1 << 8 | 1 << 15


def user(number):
    return {"id": str(number), "username": f"user{number}", "discriminator": "0", "avatar": None}


def answer(body, status=200, **headers):
    """The library takes no charset in the type, and a 429 with no Via for a ban."""
    headers |= {"Content-Type": "application/json", "Via": "1.1 stand-in"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


class Refused(Exception):
    """Its arguments are a status, Discord's code and a message."""


@dataclass
class Thread:
    """A thread of CHANNEL. A private one is closed to the bot until someone has `added` it."""

    id: int
    type: int = PUBLIC_THREAD
    archived: bool = False
    locked: bool = False
    added: bool = False

    def payload(self):
        state = {"archived": self.archived, "locked": self.locked, "auto_archive_duration": 1440}
        state["archive_timestamp"] = "2026-01-01T00:00:00+00:00"
        ids = {"id": self.id, "guild_id": SERVER, "parent_id": CHANNEL, "owner_id": 1}
        counts = dict.fromkeys(("flags", "message_count", "member_count", "total_message_sent"), 0)
        named = {"type": self.type, "name": "side table", "thread_metadata": state}
        return {name: str(number) for name, number in ids.items()} | counts | named


def check_message(body):
    assert 0 < len(body["content"].encode("utf-16-le")) <= 2 * 2000, "content"
    assert body["allowed_mentions"]["parse"] == [], "Discord would ping whoever this names"
    assert len(body.get("nonce", "")) <= 25, "nonce"
    rows = body.get("components") or []
    buttons = [button for row in rows for button in row["components"]]
    assert len(rows) <= 5 and all(1 <= len(row["components"]) <= 5 for row in rows), "rows"
    assert all(0 < len(each["custom_id"]) <= 100 and 0 < len(each["label"]) <= 80 for each in buttons), "button"
    assert len({each["custom_id"] for each in buttons}) == len(buttons), "buttons' ids"


def check_modal(body):
    assert 0 < len(body["custom_id"]) <= 100 and 0 < len(body["title"]) <= 45 and 1 <= len(body["components"]) <= 5
    boxes = [each["component"] for each in body["components"]]
    assert all(0 < len(each["label"]) <= 45 for each in body["components"]), "label"
    assert all(len(each["custom_id"]) <= 100 and len(each["placeholder"]) <= 100 for each in boxes), "box"
    assert len({each["custom_id"] for each in boxes}) == len(boxes), "boxes' ids"


def check_choices(choices):
    assert len(choices) <= 25 and all(0 < len(each["name"]) <= 100 >= len(each["value"]) for each in choices)


def check_commands(commands):
    assert len({each["name"] for each in commands}) == len(commands) <= 100, "commands"
    for command in commands:
        options = command["options"]
        assert len({each["name"] for each in options}) == len(options) <= 25, command["name"]
        assert options == sorted(options, key=lambda each: not each["required"]), command["name"]
        for each in (command, *options):
            assert re.fullmatch(r"[-_a-z0-9]{1,32}", each["name"]) and 0 < len(each["description"]) <= 100, each
            assert not (each.get("choices") and each.get("autocomplete")), each
            check_choices(each.get("choices", []))
        assert sum(len(each["name"] + each["description"]) for each in (command, *options)) <= 8000


class Discord:
    """`messages` are those that stand, in every channel. Someone's direct messages are the channel of their own id.

    `now` is its clock, in seconds. Only a test moves it, so that a busy machine makes nothing late.
    """

    def __init__(self):
        self.now, self.threads = 0.0, {}
        self.messages, self.commands, self.interactions, self.nonces = {}, {}, {}, {}
        self.faults, self.requests, self.socket = [], [], None
        self.forbidden, self.blocked_word, self.too_fast = set(), None, 0
        self.fails_after_next_post = self.is_down = False
        self.changed, self.ids, self._sequence = threading.Condition(), count(2**41), count(1)
        self.loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        self._thread.start()
        self.address = self.run(self._listen())
        assert re.fullmatch(r"127\.0\.0\.1:\d+", self.address)

    def run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self.loop).result(60)

    def until(self, condition):
        with self.changed:
            assert self.changed.wait_for(lambda: self.faults or condition(), 60), "it never happened"
            assert not self.faults
            return condition()

    def dispatch(self, event, data):
        self.run(self._dispatch(event, data))

    def new_thread(self, **state):
        made = Thread(next(self.ids), **state)
        self.threads[made.id] = made
        return made

    def listen_securely(self, context):
        """Its address over TLS."""

        async def listen():
            await web.TCPSite(self._runner, "127.0.0.1", 0, ssl_context=context).start()

        self.run(listen())
        return "{}:{}".format(*self._runner.addresses[-1])

    def close(self):
        self.run(self._runner.cleanup())
        self.loop.call_soon_threadsafe(self.loop.stop)
        self._thread.join()
        self.loop.close()

    async def _listen(self):
        app, hook = web.Application(), "/webhooks/{application}/{token}"
        messages = "/channels/{channel}/messages"
        for method, path, handler in (
            ("GET", "/users/@me", lambda body: user(BOT) | {"bot": True}),
            ("GET", "/oauth2/applications/@me", self._application),
            ("PUT", "/applications/{application}/commands", self._register),
            ("PUT", "/applications/{application}/guilds/{server}/commands", self._register),
            ("POST", "/users/@me/channels", self._open_direct),
            ("PATCH", "/channels/{channel}", self._unarchive),
            ("GET", messages, self._history),
            ("GET", messages + "/{message}", lambda body, **where: self._found(**where)),
            ("POST", messages, self._create),
            ("PATCH", messages + "/{message}", self._edit),
            ("DELETE", messages + "/{message}", self._delete),
            ("POST", "/interactions/{interaction}/{token}/callback", self._callback),
            ("POST", hook, self._follow_up),
            ("PATCH", hook + "/messages/@original", self._edit_answer),
            ("DELETE", hook + "/messages/@original", self._edit_answer),
        ):
            app.router.add_route(method, f"/api{path}", self._route(path, handler))
        app.router.add_get("/", self._gateway)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        return "{}:{}".format(*self._runner.addresses[0])

    def _route(self, path, handler):
        async def handle(request):
            if request.content_type == "multipart/form-data":
                form = await request.post()
                body = json.loads(form["payload_json"]) | {"file": form["files[0]"].file.read().decode()}
            else:
                body = await request.json() if request.can_read_body else dict(request.query)
            with self.changed:
                self.changed.notify_all()
                self.requests.append((request.method, path, body))
                if "token" not in path and request.headers.get("Authorization") != f"Bot {TOKEN}":
                    return answer({"code": 0, "message": "401: Unauthorized"}, 401)
                if "channel}" in path and self.too_fast:
                    self.too_fast -= 1
                    return answer({"message": "You are being rate limited.", "retry_after": 0.01, "global": False}, 429)
                try:
                    made = handler(body, **{k: v for k, v in request.match_info.items() if k != "application"})
                except Refused as refused:
                    status, code, message = refused.args
                    return answer({"code": code, "message": message}, status)
                except Exception as error:
                    self.faults.append((request.method, path, error, body))
                    return answer({"code": 50035, "message": "Invalid Form Body"}, 400)
                return web.Response(status=204) if made is None else answer(made)

        return handle

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            op, data = (frame.json()[key] for key in ("op", "d"))
            if op == 1:
                await socket.send_json({"op": 11})
            elif data["token"] != TOKEN or data.get("intents", 0) & PRIVILEGED:
                await socket.close(code=4004 if data["token"] != TOKEN else 4014)
            else:
                ready = {"user": user(BOT), "guilds": [], "session_id": "s", "application": {"id": BOT, "flags": 0}}
                ready["resume_gateway_url"] = f"ws://{self.address}/"
                await self._dispatch("READY" if op == 2 else "RESUMED", ready, socket)
                with self.changed:
                    self.socket = socket
                    self.changed.notify_all()
        return socket

    async def _dispatch(self, event, data, socket=None):
        to = self.socket if socket is None else socket
        await to.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    def _application(self, body):
        named = {"id": str(BOT), "name": "Mulligan", "description": "", "icon": None, "owner": user(1)}
        return named | {"bot_public": False, "bot_require_code_grant": False, "verify_key": ""}

    def _register(self, body, server=None):
        check_commands(body)
        self.commands[server] = {each["name"]: each for each in body}
        return []

    def _open_direct(self, body):
        return {"id": str(body["recipient_id"]), "type": 1, "recipients": [user(body["recipient_id"])]}

    def _allow(self, channel):
        if self.is_down:
            raise Refused(503, 0, "Service Unavailable")
        if int(channel) in self.forbidden:
            raise Refused(403, *((50001, "Missing Access") if int(channel) > BOT else (50007, "Cannot send messages")))
        if (thread := self.threads.get(int(channel))) and thread.type == PRIVATE_THREAD and not thread.added:
            raise Refused(403, 50001, "Missing Access")

    def _wake(self, channel):
        if thread := self.threads.get(int(channel)):
            if thread.locked:
                raise Refused(403, 160005, "Thread is locked")
            thread.archived = False

    def _unarchive(self, body, channel):
        assert body == {"archived": False}
        self._allow(channel)
        self._wake(channel)
        return self.threads[int(channel)].payload()

    def shown_in(self, channel):
        with self.changed:
            return [each for each in self.messages.values() if each["channel_id"] == str(channel)]

    def _history(self, body, channel):
        self._allow(channel)
        return [each for each in self.shown_in(channel) if int(each["id"]) > int(body["after"])][:100][::-1]

    def blank(self, channel, flags=0):
        made = {"id": str(next(self.ids)), "channel_id": str(channel), "author": user(BOT), "type": 0, "flags": flags}
        made |= {"timestamp": "2026-01-01T00:00:00+00:00", "edited_timestamp": None, "content": "", "tts": False}
        empty = ("attachments", "embeds", "mentions", "mention_roles", "components")
        return made | {"pinned": False, "mention_everyone": False} | {name: [] for name in empty}

    def _write(self, message, body):
        check_message(body)
        if self.blocked_word and self.blocked_word in body["content"]:
            raise Refused(400, 200000, "Message was blocked by automatic moderation")
        message |= {name: body[name] for name in ("content", "components") if name in body} | {"file": body.get("file")}
        return message

    def _create(self, body, channel):
        self._allow(channel)
        self._wake(channel)
        if not (body.get("enforce_nonce") and body["nonce"] in self.nonces):
            made = self.nonces[body["nonce"]] = self._write(self.blank(channel), body)
            self.messages[made["id"]] = made
        self.is_down, self.fails_after_next_post = self.fails_after_next_post, False
        self._allow(channel)
        return self.nonces[body["nonce"]]

    def _found(self, channel, message):
        self._allow(channel)
        if self.messages.get(message, {}).get("channel_id") != channel:
            raise Refused(404, 10008, "Unknown Message")
        return self.messages[message]

    def _edit(self, body, channel, message):
        if (thread := self.threads.get(int(channel))) and thread.archived:
            raise Refused(400, 50083, "Thread is archived")
        self._wake(channel)
        self._write(self._found(channel, message), body)["edited_timestamp"] = "2026-01-01T00:01:00+00:00"
        return self.messages[message]

    def _delete(self, body, channel, message):
        del self.messages[self._found(channel, message)["id"]]

    def _callback(self, body, interaction, token):
        asked, kind, data = self.interactions[token], body["type"], body.get("data") or {}
        if self.now - asked.began > TO_ACKNOWLEDGE:
            raise Refused(404, 10062, "Unknown interaction")
        if asked.acknowledged:
            raise Refused(400, 40060, "Interaction has already been acknowledged.")
        assert kind in {2: (4, 5, 9), 3: (4, 5, 6, 7, 9), 4: (8,), 5: (4, 5, 6, 7)}[asked.sent["type"]]
        assert kind not in (4, 5) or data["flags"] & EPHEMERAL, "everyone would see this answer"
        asked.message = asked.pressed if kind == 6 else self.blank(asked.sent["channel_id"], EPHEMERAL)
        if kind == 4:
            self._write(asked.message, data)
        elif kind == 8:
            check_choices(data["choices"])
        elif kind == 9:
            check_modal(data)
        asked.data, asked.acknowledged, asked.done = data, True, kind not in (5, 6)
        return {"interaction": {"id": interaction, "type": asked.sent["type"]}}

    def _edit_answer(self, body, token):
        asked = self.interactions[token]
        assert asked.acknowledged
        asked.done = True
        if self.now - asked.began > TO_ANSWER:
            raise Refused(401, 50027, "Invalid Webhook Token")
        if asked.message is None:
            raise Refused(404, 10008, "Unknown Message")
        asked.message = self._write(asked.message, body) if body else None
        return asked.message

    def _follow_up(self, body, token):
        asked = self.interactions[token]
        assert asked.acknowledged and body["flags"] & EPHEMERAL, "everyone would see this answer"
        asked.message, asked.done = self._write(self.blank(asked.sent["channel_id"], EPHEMERAL), body), True
        return asked.message
