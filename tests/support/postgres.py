"""A throwaway PostgreSQL on loopback, from the system's own binaries."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path


def find_binaries():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    initdb = debian[-1] if debian else shutil.which("initdb")
    return initdb and Path(initdb).parent


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Postgres:
    """PostgreSQL will not run as root, so root runs it as `nobody`."""

    def __init__(self, durable=False):
        self.port = free_port()
        self._folder = Path(tempfile.mkdtemp(prefix="mulligan-postgres-"))
        self._user = "nobody" if os.geteuid() == 0 else None
        self._numbers = count(1)
        self._options = f"-p {self.port} -k {self._folder} -h 127.0.0.1 -c fsync={'on' if durable else 'off'}"
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--username=gm", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        self.start()

    def _run(self, program, *arguments):
        command = [find_binaries() / program, "-D", self._folder / "data", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, capture_output=True)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log", "-o", self._options)

    def stop(self):
        """Without warning, as a crash would."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self, tablespace=None):
        """`tablespace` is a new folder for its tables."""
        import psycopg

        name, server = f"table{next(self._numbers)}", f"postgresql://gm@127.0.0.1:{self.port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            if tablespace:
                tablespace.mkdir()
                shutil.chown(tablespace, self._folder.owner())
                connection.execute(f"CREATE TABLESPACE {name} LOCATION '{tablespace}'")
            connection.execute(f"CREATE DATABASE {name}" + f" TABLESPACE {name}" * bool(tablespace))
        return f"{server}/{name}"

    def close(self):
        self.stop()
        shutil.rmtree(self._folder)
