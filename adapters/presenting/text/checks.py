"""The results of `test` and `verify`."""

from collections.abc import Iterator

from rich.console import RenderableType

from adapters.application.fight_files.scripts import TestsView
from adapters.presenting.text.style import BAD, GOOD, QUIET, STRONG, WARN, text
from adapters.store.verifying import VerifyView
from domain.names import counted


def tests(view: TestsView) -> Iterator[RenderableType]:
    for result in view.files:
        if not result.failures:
            checks = counted(result.expectations, "check") + "; its game has no such setting" * result.without_rule
            yield text(("ok    ", GOOD), result.file, (f"  {checks}", QUIET))
        for failure in result.failures:
            yield text(
                ("FAIL  ", BAD),
                result.file,
                f", line {failure.line}" * bool(failure.line),
                f": {failure.message}",
            )
    failed = sum(bool(result.failures) for result in view.files)
    yield text(
        (
            f"{counted(len(view.files), 'file')}: {len(view.files) - failed} ok, {failed} failed",
            BAD if failed else GOOD,
        )
    )


def verified(view: VerifyView) -> Iterator[RenderableType]:
    yield text((f"The record is sound, through {counted(view.revision, 'revision')}.", GOOD))
    yield text(f"{counted(view.dice_checked, 'derived die', 'derived dice')} checked against the seeds.")
    if view.dice_unchecked:
        yield text((f"{view.dice_unchecked:,} unchecked, since their seed is not revealed here.", WARN))
    if view.kept_at:
        yield text(f"The hash you kept is that of revision {view.kept_at}, and nothing up to there has changed.")
    yield text("Head hash, to keep: ", (view.hash, STRONG))
