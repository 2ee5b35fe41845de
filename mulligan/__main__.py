"""`python -m mulligan`, and the installed command."""

import gc
import sys


def main() -> None:
    # Importing makes many objects and no garbage, so collecting during it only slows the start.
    gc.set_threshold(200_000, 20, 20)
    from adapters.terminal.main import main as run

    status = run(sys.argv[1:])
    gc.freeze()
    sys.exit(status)


if __name__ == "__main__":
    main()
