"""From sending a command to its arrival at every reader of its table, through `mulligan serve` on loopback.

Each table has the GM's stream and three players'.
"""

import asyncio
import os
import re
import secrets
import ssl
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx

from scripts.bench.processes import seconds_used

PLAYERS = ("Ana", "Bo", "Cy")
TOKEN = secrets.token_hex(20)
AS_THE_HOST = {"Authorization": f"Bearer {TOKEN}"}
_UNUSED_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


@contextmanager
def served(location, checkout=None):
    """Gives the port and the process id. `checkout` is the folder of another release to serve with."""
    command = [sys.executable, "-m", "mulligan", "--db", location, "serve", "--port", "0", "--rate", "1000"]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("MULLIGAN_")}
    environment["MULLIGAN_GM_TOKEN"] = TOKEN
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, cwd=checkout) as server:
        try:
            yield int(re.search(rb"127\.0\.0\.1:(\d+)/", server.stdout.readline())[1]), server.pid
        finally:
            server.terminate()


class Table:
    """Each has a client of its own, since one pool of many connections would take longer than the server."""

    def __init__(self, port, name):
        self.port, self.path, self.name = port, f"/api/v1/campaigns/{name}", name
        self.http = httpx.AsyncClient(
            base_url=f"http://127.0.0.1:{port}",
            headers=AS_THE_HOST,
            timeout=60,
            trust_env=False,
            verify=_UNUSED_TLS,
            limits=httpx.Limits(keepalive_expiry=2),  # Sooner than the server closes an idle connection.
        )
        self.readers, self.writers = [], []

    async def post(self, path, **body):
        return (await self.http.post(path, json=body)).raise_for_status().json()

    async def seat(self):
        await self.post("/api/v1/campaigns", name=self.name, rules="generic")
        await self.post(f"{self.path}/lines", line="add Troll hp=1000000 --side foes")
        await self.post(f"{self.path}/lines", line="add Lurker --side foes --hidden")
        tokens = [TOKEN]
        for name in PLAYERS:
            await self.post(f"{self.path}/lines", line=f"add {name}")
            tokens.append((await self.post(f"{self.path}/characters/{name}/invitations"))["token"])
        for token in tokens:
            reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
            writer.write(f"GET {self.path}/stream HTTP/1.0\r\nHost: localhost\r\n".encode())
            writer.write(f"Authorization: Bearer {token}\r\n\r\n".encode())
            await reader.readuntil(b'"Joined"')
            self.readers.append(reader)
            self.writers.append(writer)

    async def leave(self):
        await self.http.aclose()
        for writer in self.writers:
            writer.close()

    async def attack(self):
        """The milliseconds until the last reader has it."""
        began = time.perf_counter()
        sending = asyncio.create_task(self.post(f"{self.path}/lines", line="attack Ana Troll --damage 2d6"))
        for reader in self.readers:
            await reader.readuntil(b'"type":"Acted"')
            await reader.readuntil(b"\n\n")
        arrived = time.perf_counter()
        await sending
        return (arrived - began) * 1000


async def _loads(port, pid, count, rounds):
    tables = [Table(port, f"table{number}") for number in range(count)]
    for table in tables:
        await table.seat()
        await table.attack()
    alone = [await table.attack() for table in tables]
    together, started = [], seconds_used(pid)
    for _ in range(rounds):
        together += await asyncio.gather(*(table.attack() for table in tables))
    used = (seconds_used(pid) - started) / len(together) * 1000
    for table in tables:
        await table.leave()
    return statistics.median(alone), statistics.median(together), used


def latencies(location, checkout=None, tables=50, rounds=6):
    """In milliseconds: the median for one table, that for all at once, and the server's processor time a command."""
    with served(str(location), checkout) as (port, pid):
        return asyncio.run(_loads(port, pid, tables, rounds))
