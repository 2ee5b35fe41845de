"""Fight files and exports as regression tests."""

from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import Annotated, NamedTuple

from adapters.application.context import Context
from adapters.application.execute import execute
from adapters.application.fight_files.expect import Unmet
from adapters.application.fight_files.updating import with_corrections
from adapters.application.lines import parse_line
from adapters.application.options import Encoding, path
from adapters.application.principal import FIGHT_FILE, Permission
from adapters.application.request import Request, Topic
from adapters.application.what_if.deciding_again import HomebrewFile, retried, story_difference, variant_of
from adapters.files import fight_files
from adapters.files.exports import import_file
from adapters.files.output import write_text
from adapters.files.text import decode, read_bytes, read_lines, read_text
from adapters.language import words
from adapters.store.store import scratch_store
from domain import limits
from domain.engine.absent import require_rules
from domain.engine.options import Option
from domain.history.house_rules import Retrial
from domain.history.variants import Variant
from domain.refusal import Refusal
from projections.queries.differences import ActionDifference, CharacterDifference
from projections.reading import Reading
from projections.views import ActionView, View

_SEED = "test"
"""For a file that gives none, so that a test has the same result every time."""


class FailureView(View):
    """`difference` is there for an action that comes out otherwise than it did."""

    line: int | None
    message: str
    difference: ActionDifference | None = None


class FileResult(View):
    file: str
    expectations: int
    failures: list[FailureView]
    characters: list[CharacterDifference] = []
    """Those who end differently, if any action differs."""
    without_rule: bool = False
    """It lacks a setting, an item or the books that were to be tried, so it was only checked as it stands."""
    updated: list[FailureView] = []
    """The expectations that `--update` rewrote."""
    written: str | None = None
    """The file that `--update` wrote."""


class TestsView(View):
    files: list[FileResult]

    def failed(self) -> bool:
        return any(result.failures for result in self.files)


class _Tried(NamedTuple):
    """The values of `--rule`, and the text and the name of a homebrew file. `refusals` gathers why files lack them."""

    rule: Mapping[str, str]
    homebrew: tuple[str, str] | None
    refusals: list[Refusal]


class Test(Request):
    """Check fight files and exports, in a scratch store.

    An export is folded, and then its commands are decided again by today's rules. With --rule or --homebrew, each
    file's story is then played that way with the same dice, and fails wherever a result differs.
    """

    verb = "test"
    topic = Topic.FILES
    needs = Permission.MACHINE

    paths: Annotated[tuple[str, ...], path("Fight files and exports, or folders of them.", "PATH")]
    rule: Annotated[
        dict[str, str], Option("A setting to try on every file, or an item's figure: spear.damage=1d8.", "KEY=VALUE")
    ] = {}
    homebrew: HomebrewFile = None
    update: Annotated[bool, Option("Rewrite unmet expectations to what happens now.")] = False
    encoding: Encoding = None

    def handle(self, context: Context) -> TestsView:
        if self.update and (self.rule or self.homebrew):
            message = "--update records what the files themselves do; put the `rule` or `homebrew` line in them first."
            raise Refusal("bad-options", message)
        if self.update and "-" in self.paths:
            raise Refusal("bad-options", "--update rewrites files, so it cannot read standard input.")
        files = [file for each in self.paths for file in _files(Path(each).expanduser())]
        homebrew = (read_text(self.homebrew), self.homebrew) if self.homebrew else None
        tried = _Tried(self.rule, homebrew, []) if self.rule or homebrew else None
        results = []
        with context.front_end.progress("Testing") as progress:
            for file in files:
                results.append(self._checked(file, tried))
                progress(len(results), len(files))
        if tried and len(tried.refusals) == len(files):
            raise tried.refusals[0]
        return TestsView(files=results)

    def _checked(self, file: Path, tried: _Tried | None) -> FileResult:
        try:
            if _is_export(file):
                return _check_export(file, tried, self.update)
            text, encoding = decode(read_bytes(str(file)), str(file), self.encoding)
            result, corrections = _play(text, str(file), tried)
            if not (self.update and corrections):
                return result
            text = with_corrections(text, corrections)
            write_text(str(file), text, "utf-8" if encoding == "ascii" else encoding)
            after = check_script(text, str(file))
            updated = [each for each in result.failures if each not in after.failures]
            return after.model_copy(update={"updated": updated, "written": str(file)})
        except Refusal as refusal:
            failure = FailureView(line=None, message=refusal.message)
            return FileResult(file=str(file), expectations=0, failures=[failure])


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = sorted(each for each in path.rglob("*") if each.suffix.lower() in (".fight", ".jsonl") and each.is_file())
    if not found:
        raise Refusal("no-files", "There is no .fight or .jsonl file under {path}.", path=str(path))
    return found


def _is_export(file: Path) -> bool:
    if str(file) == "-":
        return False
    with closing(read_lines(str(file), limits.EXPORT_LINE_LENGTH)) as lines:
        return next(lines, (0, ""))[1].lstrip().startswith("{")


def _check_export(file: Path, tried: _Tried | None, update: bool) -> FileResult:
    with scratch_store() as store, import_file(store, str(file)).campaign.reading() as reading:
        retrial = retried(reading, Variant(require_rules(reading.game)), 0, reading.journal.length, check_each=True)
        result = FileResult(file=str(file), expectations=len(retrial.played), failures=[])
        if not retrial.rules_changed:
            return _with_variant(result, reading, tried, {}) if tried else result
        if update:
            return _as_fight_file(file, reading, retrial)
        return _with_differences(result, reading, retrial, "by today's rules", {})


def _as_fight_file(export: Path, reading: Reading, retrial: Retrial) -> FileResult:
    """A record is never rewritten, so its story as today's rules play it goes into a fight file beside it."""
    target = export.with_suffix(".fight")
    if target.exists():
        message = "It differs by today's rules, and {file} is already there. If that replaces it, remove the export."
        raise Refusal("file-exists", message, file=str(target))
    text = "".join(f"{line}\n" for line in fight_files.of_takes(reading, (now for _, now in retrial.played)))
    write_text(str(target), text)
    return check_script(text, str(export)).model_copy(update={"written": str(target)})


def check_script(text: str, title: str) -> FileResult:
    return _play(text, title, None)[0]


def _play(text: str, title: str, tried: _Tried | None) -> tuple[FileResult, dict[int, Mapping[str, str]]]:
    """Goes on past every unmet expectation, and stops at a command that is refused.

    Beside the result, it gives the corrections that would make each line's expectations hold.
    """
    failures, expectations = [], 0
    lines: dict[int, int] = {}
    corrections: dict[int, Mapping[str, str]] = {}
    with scratch_store() as store, store.database.writing():
        context = Context.of(store, reach=FIGHT_FILE)
        for number, line in words.commands(text):
            is_expectation = False
            try:
                split = words.split(line)
                is_expectation = [word.lower() for word in split[:1]] == ["expect"]
                expectations += is_expectation
                if isinstance(view := _run_seeded(context, split), ActionView):
                    lines[view.action] = number
            except Refusal as refusal:
                failures.append(FailureView(line=number, message=refusal.message))
                if isinstance(refusal, Unmet) and refusal.corrections:
                    corrections[number] = refusal.corrections
                if not is_expectation:
                    break
        result = FileResult(file=title, expectations=expectations, failures=failures)
        if tried and context.chosen and not failures:
            with context.reading() as reading:
                result = _with_variant(result, reading, tried, lines)
    return result, corrections


def _run_seeded(context: Context, line: list[str]) -> View | None:
    own, request = parse_line(context, line)
    is_unseeded = request.verb == "new" and dict(request)["seed"] is None
    view = execute(own, request.but(seed=_SEED) if is_unseeded else request)
    context.chosen = own.chosen
    return view


def _with_variant(result: FileResult, reading: Reading, tried: _Tried, lines: Mapping[int, int]) -> FileResult:
    try:
        variant = variant_of(reading, tried.rule, tried.homebrew)
    except Refusal as refusal:
        tried.refusals.append(refusal)
        if refusal.code != "unknown-key":
            return result.model_copy(update={"failures": [FailureView(line=None, message=refusal.message)]})
        return result.model_copy(update={"without_rule": True})
    what = [*(f"{key}={value}" for key, value in tried.rule.items()), *(tried.homebrew or ())[1:]]
    retrial = retried(reading, variant, 0, reading.journal.length)
    return _with_differences(result, reading, retrial, f"with {' '.join(what)}", lines)


def _with_differences(
    result: FileResult, reading: Reading, retrial: Retrial, how: str, lines: Mapping[int, int]
) -> FileResult:
    """`lines` has the line of each action that has one."""
    story = story_difference(reading, retrial)
    failures = [
        FailureView(line=lines.get(each.action), message=f"#{each.action} differs {how}.", difference=each)
        for each in story.differences
    ]
    return result.model_copy(update={"failures": failures, "characters": story.characters})
