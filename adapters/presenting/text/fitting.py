"""Things that lay themselves out by the width that there is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.measure import Measurement
from rich.text import Text


@dataclass
class Fitted:
    """Whatever `build` makes for the width."""

    build: Callable[[int], RenderableType]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield self.build(options.max_width)


@dataclass
class Phrases:
    """A list that breaks between its phrases, so that `grazed ribs +2` stays on one line."""

    phrases: Sequence[Text]

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        return Measurement(1, max(Text(", ").join(self.phrases).cell_len, 1))

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        lines: list[Text] = []
        for place, phrase in enumerate(self.phrases, start=1):
            phrase = phrase + "," * (place < len(self.phrases))
            if lines and lines[-1].cell_len + 1 + phrase.cell_len <= options.max_width:
                lines[-1] += Text(" ") + phrase
            else:
                lines.append(phrase)
        yield Text("\n").join(lines)
