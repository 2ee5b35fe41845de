#!/usr/bin/env python3
"""Writes `mulligan/request_methods.pyi`, which tells type checkers the methods that requests give a `Campaign`.

With --check it writes nothing, and fails if the file is out of date.
"""

import sys
from pathlib import Path

from adapters.application.corrections.previewing import Previewed
from mulligan import request_methods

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


if __name__ == "__main__":
    if "--check" not in sys.argv:
        STUB.write_text(stub(), encoding="utf-8", newline="\n")
    elif STUB.read_text(encoding="utf-8") != stub():
        sys.exit(f"{STUB.name} is out of date; run scripts/stubs.py.")
