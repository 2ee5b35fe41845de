"""Real servers on loopback, and people to call them."""

import json
import re
import subprocess
import threading
from contextlib import closing, contextmanager
from itertools import count
from textwrap import dedent
from urllib.parse import quote

import httpx

from adapters.language import words
from adapters.store.store import Store
from adapters.web.app import create_app
from adapters.web.server import Server, address_of, listen
from tests.support.tables import MULLIGAN

GM_TOKEN = "the-gms-token"

_numbers = count(1)


class Site:
    def __init__(self, url, store=None):
        self.url, self.store = url, store
        self.http = httpx.Client(base_url=url, timeout=60, trust_env=False, verify=False)

    def campaign(self, rules="dear-darkness", script="", name=None, seed="fixed"):
        """The GM of a new campaign."""
        name = name or f"Table {next(_numbers)}"
        made = Caller(self, name, GM_TOKEN).post("/api/v1/campaigns", name=name, rules=rules, seed=seed)
        assert made.status_code == 201, made.text
        gm = Caller(self, name, GM_TOKEN)
        gm(script)
        return gm


class Caller:
    """Someone with a token, at one campaign. Call it with lines; it gives the last one's JSON."""

    def __init__(self, site, name, token):
        self.site, self.name, self.token = site, name, token
        self.base = f"/api/v1/campaigns/{quote(name, safe='')}"
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def path(self, path):
        return path if path.startswith("/") else f"{self.base}/{path}"

    def request(self, method, path, headers=None, **details):
        return self.site.http.request(method, self.path(path), headers=self.headers | (headers or {}), **details)

    def get(self, path, /, **params):
        return self.request("GET", path, params=params or None)

    def post(self, path, /, key=None, **body):
        return self.request("POST", path, {"Idempotency-Key": key} if key else None, json=body)

    def page(self, path):
        return f"/page/{quote(self.name, safe='')}/{path}"

    def __call__(self, script):
        answer = None
        for _, line in words.commands(dedent(script)):
            answer = self.post("lines", line=line)
            assert answer.status_code == 200, f"{line}: {answer.text}"
        return answer and answer.json()

    def refused(self, line):
        """The status and the error, having checked that nothing was stored."""
        before = self.revision
        answer = self.post("lines", line=line)
        assert answer.is_client_error, f"{line}: {answer.text}"
        assert self.revision == before
        return answer.status_code, answer.json()["error"]

    @property
    def revision(self):
        return self.get("board").json()["revision"]

    def invite(self, character):
        token = self.post(f"characters/{quote(character, safe='')}/invitations").json()["token"]
        return Caller(self.site, self.name, token)

    def at(self, site):
        return Caller(site, self.name, self.token)

    @contextmanager
    def stream(self, after=None):
        """An iterator of each event's data."""
        headers = self.headers | ({} if after is None else {"Last-Event-ID": str(after)})
        with self.site.http.stream("GET", self.path("stream"), headers=headers) as response:
            assert response.status_code == 200
            yield _events(response.iter_lines())


def _events(lines):
    """It reads them as the manual shows them, with the id first."""
    number = None
    for line in lines:
        if line.startswith("id: "):
            number = int(line[4:])
        elif line.startswith("data: "):
            event = json.loads(line[6:])
            assert "error" in event or event["revision"] == number
            yield event


@contextmanager
def serving(location, rate=10_000, **options):
    """A server on a thread of this process."""
    with closing(Store(location, durable=False)) as store, closing(listen("127.0.0.1", 0)) as listener:
        ready = threading.Event()
        server = Server(create_app(store, GM_TOKEN, rate=rate, **options), ready.set)
        site = Site(address_of(listener), store)
        thread = threading.Thread(target=server.serve_on, args=[listener])
        thread.start()
        try:
            assert ready.wait(60)
            yield site
        finally:
            site.http.close()
            server.should_exit = True
            thread.join()


@contextmanager
def process(cli, *arguments, **env):
    """`mulligan serve`, with the link that it prints first."""
    command = [MULLIGAN, "serve", "--port", "0", *arguments]
    with subprocess.Popen(
        command, env=cli.env | env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as running:
        try:
            first = running.stdout.readline()
            link = re.search(r"(http://[^/]+)\S*", first)
            assert link, first
            site = Site(link[1])
            site.link, site.process = link[0], running
            with site.http:
                yield site
        finally:
            running.terminate()
