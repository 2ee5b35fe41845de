"""Writing the folder of a new game: a package that pip installs, with a small game that works, and its fight files."""

import shutil
from pathlib import Path
from string import Template

from domain import limits
from domain.aggregates.character.own import GAME_NAME
from domain.games import GAMES
from domain.refusal import Refusal

_TEMPLATE = Path(__file__).parent / "template"


def write_game(folder: Path) -> list[Path]:
    """The game is named after the folder, which must be new. Gives the files written."""
    name = folder.name
    if not GAME_NAME.fullmatch(limits.checked_name("a game's name", name)) or name != name.strip():
        message = 'A game cannot be called "{name}"; use lower-case letters and digits, with dashes between words.'
        raise Refusal("bad-value", message, name=name)
    if name in (*GAMES, "mulligan"):
        raise Refusal("name-taken", "Mulligan has the name {name} already; choose another.", name=name)
    module = f"mulligan_{name.replace('-', '_')}"
    values = {"name": name, "title": name.replace("-", " ").title(), "module": module}
    files = {
        folder / str(source.relative_to(_TEMPLATE).with_suffix("")).replace("src", module): source
        for source in sorted(_TEMPLATE.rglob("*.in"))
    }
    made = False
    try:
        folder.mkdir(parents=True)
        made = True
        for file, source in files.items():
            file.parent.mkdir(exist_ok=True)
            file.write_text(Template(source.read_text(encoding="utf-8")).substitute(values), encoding="utf-8")
    except FileExistsError:
        raise Refusal("file-exists", "{folder} already exists; choose another name.", folder=str(folder)) from None
    except OSError as error:
        if made:
            shutil.rmtree(folder, ignore_errors=True)
        message = "The folder {folder} could not be written ({cause})."
        raise Refusal("cannot-write", message, folder=str(folder), cause=str(error.strerror)) from error
    return list(files)
