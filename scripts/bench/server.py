"""From sending a command to its arrival at every reader of its table, through `mulligan serve` on loopback.

Run it as `python -m scripts.bench.server`. Each table has the GM's stream and three players'.
"""

import argparse
import asyncio
import os
import re
import secrets
import ssl
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import httpx

from tests.support.postgres import Postgres

PLAYERS = ("Ana", "Bo", "Cy")
TOKEN = secrets.token_hex(20)
_UNUSED_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


@contextmanager
def served(location):
    command = [sys.executable, "-m", "mulligan", "--db", location, "serve", "--port", "0", "--rate", "1000"]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("MULLIGAN_")}
    with subprocess.Popen(command, env=environment | {"MULLIGAN_GM_TOKEN": TOKEN}, stdout=subprocess.PIPE) as server:
        try:
            yield int(re.search(rb":(\d+)/", server.stdout.readline())[1])
        finally:
            server.terminate()


class Table:
    """Each has a client of its own, since one pool of many connections would take longer than the server."""

    def __init__(self, port, name):
        self.port, self.path, self.name = port, f"/api/v1/campaigns/{name}", name
        self.http = httpx.AsyncClient(
            base_url=f"http://127.0.0.1:{port}",
            headers={"Authorization": f"Bearer {TOKEN}"},
            timeout=60,
            trust_env=False,
            verify=_UNUSED_TLS,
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


async def measure(tables, together, options):
    times = []
    with suppress(TimeoutError):
        async with asyncio.timeout(options.seconds):
            for first in range(0, options.commands, together):
                times += await asyncio.gather(*(tables[(first + n) % len(tables)].attack() for n in range(together)))
    return times


async def report(database, port, options):
    tables = [Table(port, f"table{number}") for number in range(options.tables)]
    async with asyncio.timeout(120):
        for table in tables:
            await table.seat()
            await table.attack()
    streams = sum(len(table.readers) for table in tables)
    for pace, together in (("one command at a time", 1), ("every table at once", len(tables))):
        times = await measure(tables, together, options)
        figures = "too slow to measure in the time"
        if len(times) > 1:
            worst = statistics.quantiles(times, n=100, method="inclusive")[-1]
            figures = f"median {statistics.median(times):.0f} ms, 99th percentile {worst:.0f} ms, of {len(times)}"
        print(f"| {database}, {len(tables)} tables, {streams} streams, {pace} | {figures} |", flush=True)
        # A command that was cut short has left its event unread, which would flatter the next measure.
        if len(times) < options.commands:
            break
    for table in tables:
        await table.leave()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--commands", type=int, default=1000, help="for each measure")
    parser.add_argument("--seconds", type=int, default=90, help="the most that one measure may take")
    options = parser.parse_args()
    print("| Measure | Result |\n|---|---|")
    for database in ("SQLite", "PostgreSQL"):
        with ExitStack() as stack:
            if database == "SQLite":
                location = str(Path(stack.enter_context(tempfile.TemporaryDirectory()), "bench.db"))
            else:
                location = stack.enter_context(closing(Postgres(durable=True))).new_database()
            asyncio.run(report(database, stack.enter_context(served(location)), options))


if __name__ == "__main__":
    main()
