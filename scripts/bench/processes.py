"""Running a command, and reading how much of the processor a process has used."""

import os
import subprocess
from pathlib import Path
from typing import NamedTuple


class Usage(NamedTuple):
    """Processor time, that of its children included, and peak memory."""

    seconds: float
    megabytes: float


def process(*command, output=os.devnull, folder=None):
    words = [str(word) for word in command]
    with Path(output).open("wb") as out, subprocess.Popen(words, stdout=out, cwd=folder) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise RuntimeError(f"{words} failed")
    return Usage(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def seconds_used(pid):
    """So far, by a running process and its children. It needs Linux, and counts in hundredths of a second."""
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    children = (child for file in Path(f"/proc/{pid}/task").glob("*/children") for child in file.read_text().split())
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK") + sum(map(seconds_used, children))
