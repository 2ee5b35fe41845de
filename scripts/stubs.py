#!/usr/bin/env python3
"""Writes `mulligan/request_methods.pyi`, which tells type checkers the methods that requests give a `Campaign`.

It also writes `mulligan/help.txt`, so that `mulligan --help` need not import every command to list them.
With --check it writes nothing, and fails if a file is out of date.
"""

import io
import sys
from contextlib import redirect_stdout
from pathlib import Path

from adapters.application.corrections.previewing import Previewed
from mulligan import command, request_methods

STUB = Path(request_methods.__file__).with_suffix(".pyi")


def stub() -> str:
    kinds = request_methods.BY_NAME
    lines = ["# Do not edit: run scripts/stubs.py to write it again.", "# fmt: off", "# ruff: noqa"]
    for module in sorted({kind.__module__ for kind in kinds.values()}):
        classes = sorted(kind.__name__ for kind in kinds.values() if kind.__module__ == module)
        lines.append(f"from {module} import {', '.join(classes)}")
    lines += [
        "from mulligan.methods import RequestSender, method, previewing_method",
        "",
        "class RequestMethods(RequestSender):",
    ]
    for name, kind in kinds.items():
        maker = "previewing_method" if issubclass(kind, Previewed) else "method"
        lines.append(f"    {name} = {maker}({kind.__name__})")
    return "\n".join(lines) + "\n"


def overview() -> str:
    with redirect_stdout(io.StringIO()) as printed:
        command.run(["help"])
    return printed.getvalue()


if __name__ == "__main__":
    for file, text in ((STUB, stub()), (STUB.with_name("help.txt"), overview())):
        if "--check" not in sys.argv:
            file.write_text(text, encoding="utf-8", newline="\n")
        elif file.read_text(encoding="utf-8") != text:
            sys.exit(f"{file.name} is out of date; run scripts/stubs.py.")
