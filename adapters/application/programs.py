"""Commands that hand the terminal over to another program. The entry point says which function runs each."""

from typing import Annotated, Literal

from adapters.application.campaigns.invitations import PORT, Url
from adapters.application.context import Context
from adapters.application.principal import Permission
from adapters.application.request import Request, Topic
from domain.engine.options import Option


class Program(Request):
    topic = Topic.CAMPAIGNS
    needs = Permission.MACHINE

    def handle(self, context: Context) -> None:
        context.front_end.launch(self)


class Demo(Program):
    """Play a short fight and rewind it, in a store of its own."""

    verb = "demo"

    rules: Annotated[Literal["5e", "dear-darkness"], Option("The game that it is played in.")] = "5e"


class Shell(Program):
    """A prompt for the table, with history and completion.

    Type commands without `mulligan`. Tab completes, `help` lists, and `quit` or Ctrl-D leaves. Given its lines by a
    pipe, it goes on past a refusal, and then exits with 1.
    """

    verb = "shell"


class Serve(Program):
    """Serve the table's page and the HTTP API.

    The host's token is MULLIGAN_GM_TOKEN or, without that, a new one at each start. Those of earlier starts go on
    working. Ctrl-C stops the server.
    """

    verb = "serve"
    makes_store = True

    host: Annotated[str, Option("The address to listen on: 0.0.0.0 lets other machines in.", "HOST")] = "127.0.0.1"
    port: Annotated[int, Option(f"The port: {PORT} unless given, or 0 for any free one.", low=0, high=65535)] = PORT
    url: Url = None
    sign_out: Annotated[bool, Option("End the host's links from all earlier starts.")] = False
    rate: Annotated[int, Option("Requests a second for each player; the GM has ten times that.", low=1)] = 20


class Discord(Program):
    """Run the Discord bot.

    Its token is MULLIGAN_DISCORD_TOKEN. It prints the link that invites it to a server. Ctrl-C stops it.
    """

    verb = "discord"
    makes_store = True
