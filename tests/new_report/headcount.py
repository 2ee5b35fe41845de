"""A whole report. The test puts this file in `adapters/application/reports`, and changes nothing else."""

from collections import Counter
from typing import Annotated

from adapters.application.context import Context
from adapters.application.principal import Permission
from adapters.application.tabular import Tabular
from domain.engine.options import Option
from projections.views import View


class SideView(View):
    side: str
    heads: int


class HeadcountView(View):
    sides: list[SideView]


class Headcount(Tabular):
    """How many are on each side."""

    verb = "headcount"
    needs = Permission.PLAY

    least: Annotated[int, Option("Leave out sides with fewer.", low=1, high=99)] = 1

    def handle(self, context: Context) -> HeadcountView:
        with context.reading() as reading:
            counts = Counter(each.sheet.side for each in reading.cast(reading.world()))
        sides = [SideView(side=side, heads=heads) for side, heads in counts.items() if heads >= self.least]
        return HeadcountView(sides=sides)
