"""A request is declared once, with its handler. Its grammar, help, route and Python method all come from that."""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any, ClassVar, Concatenate, ParamSpec, Protocol, Self, TypeVar

from adapters.application.catalogue import Catalogue
from adapters.application.context import Context
from adapters.application.principal import Permission
from domain import names
from domain.engine.option_values import read_option, require
from domain.engine.options import fields_of
from domain.refusal import Refusal
from domain.values import Value
from projections.reading import Reading
from projections.views import View

Model = TypeVar("Model", bound=Value)
Answer_co = TypeVar("Answer_co", covariant=True)
Arguments = ParamSpec("Arguments")
REQUESTS: "Catalogue[type[Request]]" = Catalogue()


class Topic(Enum):
    """The headings of the help, in order."""

    CAMPAIGNS = "Campaigns"
    ACTIONS = "Actions"
    PAST = "Changing the past"
    NOTES = "Beside the story"
    READING = "Reading"
    FILES = "Files"
    GAMES = "Games"


def filled(model: type[Model], verb: str, options: Mapping[str, Any]) -> Model:
    """The model from options as typed, each read and held to its limits."""
    fields = fields_of(model)
    for name in options.keys() - fields.keys():
        hint = names.suggestion(name, fields)
        raise Refusal("unknown-option", '`{verb}` has no option "{name}"{hint}', verb=verb, name=name, hint=hint)
    require(verb, fields, options)
    return model(**{name: read_option(fields[name], value) for name, value in options.items() if value is not None})


class Request(Value):
    """Fields with an `Option` are its options, and its docstring is its help. Other fields are for programs.

    One with no `verb` cannot be typed, and serves a front end's own needs.
    """

    verb: ClassVar[str] = ""
    topic: ClassVar[Topic]
    needs: ClassVar[Permission] = Permission.GM
    locks: ClassVar[bool] = True
    """Whether it holds its campaign's write lock from start to end, so that a server should queue it."""
    seconds: ClassVar[int | None] = None
    """For a query that can be heavy: a server hands it to one of its workers, and gives it this long."""
    makes_store: ClassVar[bool] = False
    passes_on: ClassVar[bool] = False
    """Whether its last positional takes a whole other command, options and all."""

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if "verb" in vars(cls):
            REQUESTS.declared[cls.verb] = cls

    @classmethod
    def of(cls, **options: Any) -> Self:
        return filled(cls, cls.verb, options)

    @classmethod
    def summary(cls) -> str:
        return str(cls.__doc__).partition("\n")[0]

    def names_a_file(self) -> bool:
        """Whether this use of the request reads or writes a file of the host's, which needs more permission."""
        return False

    def handle(self, context: Context) -> View | None:
        """Carries the request out, for `execute`. It returns None if all its output went through the front end."""
        raise NotImplementedError

    def formatted(self, view: View) -> View:
        return view


class Query(Request):
    """A request that only reads."""

    topic = Topic.READING
    locks = False


class Answering(Protocol[Answer_co]):
    """A request, known by the type of its answer."""

    def handle(self, context: Context) -> Answer_co: ...


def lookup(
    permission: Permission,
) -> Callable[[Callable[Concatenate[Reading, Arguments], Answer_co]], Callable[Arguments, Answering[Answer_co]]]:
    """Declares a query that nobody types, as a function of a reading. Front ends draw their controls from these.

    Calling it with its other arguments makes the request, and `execute` supplies the asker's reading.
    """

    def declare(function: Callable[..., Any]) -> Callable[..., Any]:
        class Lookup(Query):
            needs = permission

            read: Callable[[Reading], Any]

            def handle(self, context: Context) -> Any:
                with context.reading() as reading:
                    return self.read(reading)

        return lambda *given, **named: Lookup(read=lambda reading: function(reading, *given, **named))

    return declare
