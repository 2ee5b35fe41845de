"""Playing fight files, for real or as tests."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

from adapters.application.context import Context
from adapters.application.lines import run_line
from adapters.application.options import Encoding, path
from adapters.application.principal import FIGHT_FILE, Permission
from adapters.application.request import Request, Topic
from adapters.application.what_if.deciding_again import decide_again, first_change
from adapters.files.exports import import_file
from adapters.files.text import read_lines, read_text
from adapters.language import words
from adapters.store.store import scratch_store
from domain import limits, names
from domain.engine.options import Option
from domain.refusal import Refusal
from projections.reading import Reading
from projections.views import ActionView, View


class Run(Request):
    """Play a fight file into the store: all of it, or none.

    Each line is its own operation for `undo`, and changes to the past apply without asking.
    """

    verb = "run"
    topic = Topic.FILES
    needs = Permission.MACHINE
    makes_store = True

    file: Annotated[str, path("A fight file, or - for standard input.")]
    encoding: Encoding = None

    def handle(self, context: Context) -> None:
        lines = list(words.commands(read_text(self.file, self.encoding)))
        script = context.but(reach=FIGHT_FILE)
        front_end = context.front_end
        with front_end.holding_back(), front_end.progress("Playing") as progress, context.store.database.writing():
            for done, (number, line) in enumerate(lines, start=1):
                script.request_id = context.request_id and f"{context.request_id}/{number}"
                try:
                    if view := run_line(script, line):
                        front_end.show(view)
                except Refusal as refusal:
                    placed = refusal.at(f"{self.file}, line {number}").notice
                    raise Refusal(refusal.code, "{refusal} Nothing was stored.", refusal=placed) from None
                progress(done, len(lines))
        context.chosen = script.chosen


class FailureView(View):
    line: int | None
    message: str


class FileResult(View):
    file: str
    expectations: int
    failures: list[FailureView]
    without_rule: bool = False
    """Its game lacks a setting of `--rule`, so it was only checked as it stands."""


class TestsView(View):
    files: list[FileResult]

    def failed(self) -> bool:
        return any(result.failures for result in self.files)


class Test(Request):
    """Check fight files and exports, in a scratch store.

    An export is folded, and then its commands are decided again by today's rules. With --rule, each file's
    story is then played with that setting and the same dice, and fails where a result differs.
    """

    verb = "test"
    topic = Topic.FILES
    needs = Permission.MACHINE

    paths: Annotated[tuple[str, ...], path("Fight files and exports, or folders of them.", "PATH")]
    rule: Annotated[dict[str, str], Option("A setting to try on every file.", "KEY=VALUE")] = {}
    encoding: Encoding = None

    def handle(self, context: Context) -> TestsView:
        files = [file for each in self.paths for file in _files(Path(each))]
        results = []
        with context.front_end.progress("Testing") as progress:
            for file in files:
                results.append(check_file(file, self.rule, self.encoding))
                progress(len(results), len(files))
        if all(result.without_rule for result in results):
            message = "No game of these files has the setting {keys}; `rules` lists a campaign's."
            raise Refusal("unknown-key", message, keys=names.listed(self.rule))
        return TestsView(files=results)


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


def check_file(file: Path, rule: dict[str, str] | None = None, encoding: str | None = None) -> FileResult:
    try:
        if not _is_export(file):
            return check_script(read_text(str(file), encoding), str(file), rule)
        with scratch_store() as store, import_file(store, str(file)).campaign.reading() as reading:
            decided, difference = decide_again(reading)
            failures = [FailureView(line=None, message=difference)] if difference else []
            result = FileResult(file=str(file), expectations=decided, failures=failures)
            return _with_rule(result, reading, rule, {}) if rule and not failures else result
    except Refusal as refusal:
        return FileResult(file=str(file), expectations=0, failures=[FailureView(line=None, message=refusal.message)])


def check_script(text: str, title: str, rule: dict[str, str] | None = None) -> FileResult:
    """Goes on past every unmet expectation, and stops at a command that is refused."""
    failures, expectations = [], 0
    lines: dict[int, int] = {}
    with scratch_store() as store, store.database.writing():
        context = Context.of(store, reach=FIGHT_FILE)
        for number, line in words.commands(text):
            is_expectation = False
            try:
                split = words.split(line)
                is_expectation = [word.lower() for word in split[:1]] == ["expect"]
                expectations += is_expectation
                if isinstance(view := run_line(context, split), ActionView):
                    lines[view.action] = number
            except Refusal as refusal:
                failures.append(FailureView(line=number, message=refusal.message))
                if not is_expectation:
                    break
        result = FileResult(file=title, expectations=expectations, failures=failures)
        if not (rule and context.chosen) or failures:
            return result
        with context.reading() as reading:
            return _with_rule(result, reading, rule, lines)


def _with_rule(result: FileResult, reading: Reading, rule: dict[str, str], lines: dict[int, int]) -> FileResult:
    """`lines` has the line of each action that has one."""
    try:
        change = first_change(reading, rule)
    except Refusal as refusal:
        if refusal.code != "unknown-key":
            raise
        return result.model_copy(update={"without_rule": True})
    failures = [FailureView(line=lines.get(change[0]), message=change[1])] if change else []
    return result.model_copy(update={"failures": failures})
