"""People who do in the stand-in what Discord's own client lets them, and the bot on a thread of its own."""

import asyncio
import re
import threading
from contextlib import closing, suppress
from dataclasses import dataclass

from adapters.discord.bot import Bot
from adapters.store.store import Store
from tests.adapters.discord.stand_in import BOT, CHANNEL, SERVER, TOKEN, user

MANAGE_SERVER = 1 << 5


def read(message):
    """As it looks on the screen, but for the marks of bold, struck and code."""
    return re.sub(r"\\(.)", r"\1", message["content"]).replace("\u200b", "") if message else None


def buttons(message):
    return {each["label"]: each["custom_id"] for row in message["components"] for each in row["components"]}


@dataclass
class Interaction:
    """`message` is the private answer, or None if the bot has deleted it. `data` is a form's or the completions."""

    sent: dict
    pressed: dict | None
    began: float
    acknowledged: bool = False
    done: bool = False
    message: dict | None = None
    data: dict | None = None

    @property
    def text(self):
        return read(self.message)

    @property
    def boxes(self):
        return {each["label"]: each["component"]["custom_id"] for each in self.data["components"]}


@dataclass
class Person:
    discord: object
    id: int
    manages: bool = False
    channel: int = CHANNEL

    def __call__(self, name, /, **options):
        return self.answered(self.begin(2, self.command(name, options)))

    def line(self, line):
        return self("m", line=line)

    def command(self, name, options):
        offered = (self.discord.commands[None] | self.discord.commands.get(str(SERVER), {}))[name]["options"]
        kinds = {each["name"]: each["type"] for each in offered}
        given = {key.rstrip("_").replace("_", "-"): getattr(value, "id", value) for key, value in options.items()}
        assert all((kinds[key] == 5) == isinstance(value, bool) for key, value in given.items())
        values = [{"name": k, "type": kinds[k], "value": v if kinds[k] == 5 else str(v)} for k, v in given.items()]
        return {"id": "1", "name": name, "type": 1, "options": values}

    def completions(self, name, /, **options):
        """For the last of the options."""
        data = self.command(name, options)
        focused = data["options"][-1]
        offered = (self.discord.commands[None] | self.discord.commands[str(SERVER)])[name]["options"]
        assert next(each for each in offered if each["name"] == focused["name"])["autocomplete"]
        focused["focused"] = True
        return [each["value"] for each in self.answered(self.begin(4, data)).data["choices"]]

    def press(self, message, label):
        return self.answered(self.begin(3, {"component_type": 2, "custom_id": buttons(message)[label]}, message))

    def fill(self, form, values):
        assert values.keys() <= form.boxes.keys(), form.boxes
        boxes = ({"type": 4, "custom_id": box, "value": values.get(label, "")} for label, box in form.boxes.items())
        data = {"custom_id": form.data["custom_id"], "components": [{"type": 18, "component": box} for box in boxes]}
        return self.answered(self.begin(5, data, form.pressed))

    def begin(self, kind, data, message=None, late=0):
        """`late` is the seconds that the interaction takes to reach the bot."""
        number, channel = next(self.discord.ids), int(message["channel_id"]) if message else self.channel
        sent = {"id": str(number), "application_id": str(BOT), "type": kind, "data": data, "token": f"t{number}"}
        sent |= {"version": 1, "attachment_size_limit": 2**23, "channel_id": str(channel)}
        if channel == self.id:
            sent |= {"user": user(self.id), "channel": {"id": str(channel), "type": 1, "recipients": [user(self.id)]}}
        else:
            member = {"user": user(self.id), "roles": [], "flags": 0, "permissions": str(MANAGE_SERVER * self.manages)}
            place = {"id": str(channel), "type": 0, "name": "table", "position": 0}
            place = self.discord.threads[channel].payload() if channel in self.discord.threads else place
            sent |= {"guild_id": str(SERVER), "member": member, "channel": place}
        sent |= {"message": dict(message)} if message else {}
        asked = self.discord.interactions[sent["token"]] = Interaction(sent, message, self.discord.now - late)
        self.discord.dispatch("INTERACTION_CREATE", sent)
        return asked

    def answered(self, asked):
        self.discord.until(lambda: asked.done)
        return asked

    @property
    def inbox(self):
        return self.discord.shown_in(self.id)


class RunningBot:
    """Each start has a new bot and a new connection to the store, as a new process would."""

    def __init__(self, discord, location):
        self.discord, self.location, self._thread = discord, location, None

    def start(self):
        self.store, self.discord.socket = Store(self.location, durable=False), None
        self._thread = threading.Thread(target=asyncio.run, args=[self._serve()], daemon=True)
        self._thread.start()
        self.discord.until(lambda: self.discord.socket is not None)

    async def _serve(self):
        self._task, self.bot = asyncio.current_task(), Bot(self.store, TOKEN)
        with closing(self.store), suppress(asyncio.CancelledError):
            await self.bot.serve(lambda application: None)

    def stop(self):
        if self._thread:
            self._task.get_loop().call_soon_threadsafe(self._task.cancel)
            self._thread.join(60)
            self._thread = None

    def restart(self):
        self.stop()
        self.start()

    def channel(self, channel=CHANNEL):
        """Its messages once the bot has caught up, which this waits for by taking a turn at it."""

        async def caught_up():
            await self.bot.mirror.catch_up(channel)

        asyncio.run_coroutine_threadsafe(caught_up(), self._task.get_loop()).result(60)
        return self.discord.shown_in(channel)

    def message(self, words):
        (found,) = (each for each in self.channel() if words in read(each).partition("\n")[0])
        return found
