"""Builds a short and a long campaign, and prints each measure as a row of a Markdown table."""

import argparse
import compileall
import tempfile
from pathlib import Path

from scripts.bench import campaigns
from scripts.bench.measures import Measures

ON_THE_CAMPAIGNS = ("folds", "amending", "reading", "starting", "bulk")
MEASURES = (
    "deciding",
    "writes",
    *ON_THE_CAMPAIGNS,
    "previewing",
    "scaling",
    "postgres",
    "serving",
    "sweep",
    "comparing",
)


def main():
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("measures", nargs="*", help=f"some of {', '.join(MEASURES)}; all, unless named")
    parser.add_argument("--long", type=int, default=100_000, help="actions in the long campaign")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the campaigns between runs")
    parser.add_argument("--stock-python", required=True, help="a Python with eventsourcing-sqlalchemy")
    parser.add_argument(
        "--against",
        type=lambda folder: Path(folder).resolve(),
        help="the folder of an earlier release, to compare with",
    )
    options = parser.parse_args()
    if options.against:
        # This checkout is compiled as it is installed, and neither release should be timed compiling.
        compileall.compile_dir(options.against, quiet=1)

    with tempfile.TemporaryDirectory(prefix="mulligan-bench-") as folder:
        stores = {size: (options.keep or Path(folder)) / f"campaign-{size}.db" for size in (1000, options.long)}
        for size, path in stores.items():
            if not path.exists() and set(options.measures or MEASURES).intersection(ON_THE_CAMPAIGNS):
                campaigns.build(path, size)
        measures = Measures(
            Path(folder), stores[1000], stores[options.long], options.rounds, options.stock_python, options.against
        )
        print("| Measure | Result |\n|---|---|")
        for name in options.measures or MEASURES:
            for measure, figures in getattr(measures, name)():
                print(f"| {measure} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
