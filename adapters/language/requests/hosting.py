"""Commands that run others."""

from adapters.language.request import Request
from adapters.language.session import Session


class Demo(Request):
    def run(self, session: Session) -> None:
        from adapters.terminal.demo import demo

        demo(session.host)


class Shell(Request):
    """Type commands without `mulligan`. Tab completes, `help` lists, and `quit` or Ctrl-D leaves."""

    def run(self, session: Session) -> None:
        from adapters.terminal.shell import shell

        shell(session)
