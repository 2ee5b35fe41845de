"""A method of `Campaign` for each request about a campaign, made from its declaration.

Type checkers cannot follow this, so `scripts/stubs.py` writes the same methods out in `request_methods.pyi`.
"""

from adapters.application.corrections.previewing import Previewed
from adapters.application.programs import Program
from adapters.application.request import REQUESTS, Topic
from mulligan.methods import RequestSender, method, previewing_method

_ON_THE_STORE = ("new", "import", "campaigns", "backup", "test")
_WRITTEN_OUT = ("run", "odds", "fork", "export", "use", "delete")
"""These take or give something other than the request does, so `Campaign` defines them."""

BY_NAME = {
    verb.replace("-", "_"): kind
    for verb, kind in REQUESTS.items()
    if not (verb in _ON_THE_STORE + _WRITTEN_OUT or kind.topic is Topic.GAMES or issubclass(kind, Program))
}


class RequestMethods(RequestSender):
    pass


for name, kind in BY_NAME.items():
    setattr(RequestMethods, name, previewing_method(kind) if issubclass(kind, Previewed) else method(kind))
