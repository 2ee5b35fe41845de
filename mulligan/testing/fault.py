"""What the simulator raises when a check fails."""


class Fault(Exception):
    """`kind` is for programs, such as `rolls-outside-cup` or `invariant-2`. The text is for the game's author."""

    def __init__(self, kind: str, message: str) -> None:
        super().__init__(message)
        self.kind = kind


def hold(invariant: int, holds: object, detail: str) -> None:
    """docs/architecture.md numbers the invariants."""
    if not holds:
        raise Fault(f"invariant-{invariant}", f"Invariant {invariant} is broken: {detail}.")
