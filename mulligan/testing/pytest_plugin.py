"""Makes pytest collect fight files and exports as tests, in any project that has Mulligan installed.

`mulligan` imports its API only when one is run, so it costs nothing where there are none.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

import mulligan

_WRITTEN = "mulligan wrote"


def pytest_addoption(parser: pytest.Parser) -> None:
    purpose = "rewrite the unmet expectations of fight files to what happens now"
    parser.getgroup("mulligan").addoption("--update-fights", action="store_true", help=purpose)


def pytest_terminal_summary(terminalreporter: Any) -> None:
    for outcome in ("passed", "failed"):
        for report in terminalreporter.getreports(outcome):
            if written := dict(report.user_properties).get(_WRITTEN):
                terminalreporter.write_line(f"mulligan wrote {written}")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    suffix = file_path.suffix.lower()
    if suffix == ".fight" or (suffix == ".jsonl" and _is_export(file_path)):
        return FightFile.from_parent(parent, path=file_path)
    return None


def _is_export(path: Path) -> bool:
    """By how it begins, in UTF-8 or UTF-16."""
    try:
        with path.open("rb") as file:
            return b'{"format":"mulligan-export"' in file.read(80).replace(b"\0", b"")
    except OSError:
        return False


class FightFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield FightFileTest.from_parent(self, name=self.path.stem)


class FightFileTest(pytest.Item):
    """Passes if `mulligan test` would."""

    def runtest(self) -> None:
        with mulligan.open(":memory:") as store:
            view = store.test(self.path, update=self.config.getoption("--update-fights"))
        if written := view.files[0].written:
            self.user_properties.append((_WRITTEN, written))
        failures = view.files[0].failures
        if any(each.difference for each in failures):
            from adapters.presenting.plain import as_text

            pytest.fail(as_text(view), pytrace=False)
        if failures:
            lines = (f"line {each.line}: {each.message}" if each.line else each.message for each in failures)
            pytest.fail("\n".join(lines), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.path.name
