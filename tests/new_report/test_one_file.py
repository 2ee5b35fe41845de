"""A new report is one file. Added to a copy of the source, it reaches every front end."""

import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from tests.support.tables import needs

HERE = Path(__file__).parent
ROOT = HERE.parents[1]


def test_a_new_report_reaches_the_terminal_http_python_csv_and_discord_with_no_other_edit(tmp_path):
    needs("discord.py", find_spec("discord"))
    for folder in ("mulligan", "adapters", "projections", "domain", "scripts", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("compatibility"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    shutil.copy(HERE / "headcount.py", tmp_path / "adapters/application/reports")

    command = [sys.executable, "-m", "pytest", "-q", "tests/new_report/front_ends.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 0 and "4 passed" in done.stdout, done.stdout + done.stderr
