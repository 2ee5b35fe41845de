"""The scripts that a clone is run with."""

import shutil
import subprocess
from pathlib import Path

import pytest

ENVIRONMENT = Path(__file__).parents[1] / "scripts/environment"


def found_python(folder, **pythons):
    """What `find_python` chooses from a PATH of stand-ins, each of which says whether it is new enough."""
    for name, is_new_enough in pythons.items():
        (folder / name).write_text(f"#!/bin/sh\nexit {0 if is_new_enough else 1}\n")
        (folder / name).chmod(0o755)
    for tool in ("dirname", "grep", "sort"):
        (folder / tool).symlink_to(shutil.which(tool))
    command = [shutil.which("bash"), "-c", 'set -euo pipefail; source "$0"; find_python', ENVIRONMENT]
    return subprocess.run(command, env={"PATH": str(folder)}, capture_output=True, text=True)


@pytest.mark.parametrize("name", ["python3.11", "python3.14", "python3.27"])
def test_any_later_python_is_found_by_name_when_python3_is_too_old(tmp_path, name):
    others = {"python3": False, "python3.9": False, "python3.99-config": True}
    assert found_python(tmp_path, **others, **{name: True}).stdout.split() == [name]


def test_the_newest_python_is_preferred(tmp_path):
    assert found_python(tmp_path, **{"python3.12": True, "python3.14": True}).stdout.split() == ["python3.14"]


def test_with_no_new_enough_python_the_script_says_what_to_do(tmp_path):
    done = found_python(tmp_path, python3=False)
    assert done.returncode == 1 and "Python 3.11 or later" in done.stderr
