"""A request's declaration as a Python method, with its options, its help and the type of its answer."""

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ParamSpec, Protocol, TypeVar, cast, get_type_hints, overload

from adapters.application.context import Context
from adapters.application.corrections.previewing import Previewed
from adapters.application.execute import execute, refusals_worded
from adapters.application.request import Answering, Request
from adapters.language import words
from adapters.presenting.options import as_keyword
from domain.engine.options import OptionField, fields_of, positionals
from domain.refusal import Refusal
from projections.queries.changes import ChangeView
from projections.views import View

Options = ParamSpec("Options")
Answer = TypeVar("Answer", bound=View | None)
Result_co = TypeVar("Result_co", covariant=True)

_FOR_CONFIRMING = ("yes", "preview", "shown", "base")
"""The options of a change to the past whose place a `Preview` takes."""


class RequestSender:
    """What sends requests for a store or a campaign. Each gets a copy of the context, so threads may share it."""

    def __init__(self, context: Context) -> None:
        self._context = context

    def _execute(self, request: Answering[Answer], request_id: str | None = None) -> Answer:
        return execute(self._context.but(request_id=request_id), request)

    def _preview(self, request: Previewed, request_id: str | None = None) -> "Preview":
        with refusals_worded(as_keyword):
            pinned = request.pin(self._context.but())
        return Preview(self, pinned.but(forecast=False), request_id, self._execute(pinned.but(preview=True)))


@dataclass(frozen=True)
class Preview:
    """A change to the past that has been worked out, and not stored."""

    _campaign: RequestSender
    _request: Previewed
    _request_id: str | None
    change: ChangeView

    def apply(self) -> ChangeView:
        """Stores just what was previewed, or is refused with `stale-preview` if anything has been stored since."""
        return self._campaign._execute(self._request.but(yes=True, base=self.change.base), self._request_id)

    def confirm(self) -> ChangeView:
        """The same while others play: it is refused only if their play changes what follows."""
        return self._campaign._execute(self._request.but(shown=self.change.digest), self._request_id)


class Method(Protocol[Options, Result_co]):
    """What the command line takes by position may be given so here too."""

    @overload
    def __call__(self, *args: Options.args, **options: Options.kwargs) -> Result_co: ...
    @overload
    def __call__(self, *arguments: object, request_id: str | None = None, **options: Any) -> Result_co: ...


def method(declared: Callable[Options, Answering[Answer]]) -> Method[Options, Answer]:
    """A method of a `RequestSender` that carries out the request."""
    kind = cast(type[Request], declared)

    def call(self: RequestSender, /, *arguments: object, request_id: str | None = None, **options: Any) -> Any:
        return self._execute(request_from(kind, arguments, options), request_id)

    return cast(Method[Options, Answer], _documented(call, kind, get_type_hints(kind.handle)["return"]))


def previewing_method(declared: Callable[Options, Previewed]) -> Method[Options, Preview]:
    """A method of a `RequestSender` that works out a change to the past, and leaves the storing to its `Preview`."""
    kind = cast(type[Previewed], declared)

    def call(self: RequestSender, /, *arguments: object, request_id: str | None = None, **options: Any) -> Preview:
        for name in options.keys() & _FOR_CONFIRMING:
            raise Refusal("unknown-option", "Leave out {name}; the preview's confirm() stores the change.", name=name)
        return self._preview(request_from(kind, arguments, options), request_id)

    return cast(Method[Options, Preview], _documented(call, kind, Preview, without=_FOR_CONFIRMING))


def request_from(kind: type[Request], arguments: Sequence[object], options: Mapping[str, Any]) -> Any:
    """Where a request is about an action, keywords that are not the request's own are that action's options."""
    given, for_the_action = _by_position(kind, arguments), {}
    for name, value in options.items():
        if "options" in kind.model_fields and (name in given or name not in fields_of(kind)):
            for_the_action[name] = value
        elif name in given:
            raise TypeError(f"{kind.verb}() was given {name} both by position and by name")
        else:
            given[name] = value
    with refusals_worded(as_keyword):
        request = kind.of(**{name: _plain(value) for name, value in given.items()})
    return request.but(options=for_the_action) if for_the_action else request


def _leading(kind: type[Request]) -> list[OptionField]:
    """The positionals or, where there are none, any required option, as in `rewind(to)`."""
    return positionals(kind) or [field for field in fields_of(kind).values() if field.required]


def _by_position(kind: type[Request], arguments: Sequence[object]) -> dict[str, Any]:
    leading = _leading(kind)
    if leading and leading[-1].shape == "many" and (rest := arguments[len(leading) - 1 :]):
        if kind.passes_on:
            rest = [word for each in rest for word in words.split(str(each))]
        arguments = [*arguments[: len(leading) - 1], rest]
    if len(arguments) > len(leading):
        raise TypeError(f"{kind.verb}() takes {len(leading)} positional arguments, and was given {len(arguments)}")
    return {field.name: argument for field, argument in zip(leading, arguments, strict=False)}


def _plain(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    return value.__fspath__() if hasattr(value, "__fspath__") else value


def _documented(call: Any, kind: type[Request], answer: Any, without: Sequence[str] = ()) -> Any:
    """The function with the request's name, help and signature, for `help()` and for completion in a notebook."""
    parameters = [parameter for parameter in _parameters(kind) if parameter.name not in without]
    call.__signature__ = inspect.Signature(parameters, return_annotation=answer)
    call.__annotations__ = {each.name: each.annotation for each in parameters[1:]} | {"return": answer}
    call.__name__ = call.__qualname__ = kind.verb.replace("-", "_")
    call.__doc__ = kind.__doc__
    return call


def _parameters(kind: type[Request]) -> Iterator[inspect.Parameter]:
    yield inspect.Parameter("self", inspect.Parameter.POSITIONAL_ONLY)
    leading = {field.name: field for field in _leading(kind)}
    for name, field in (leading | fields_of(kind)).items():
        how = inspect.Parameter.POSITIONAL_OR_KEYWORD if name in leading else inspect.Parameter.KEYWORD_ONLY
        default = inspect.Parameter.empty if field.required else kind.model_fields[name].default
        yield inspect.Parameter(name, how, default=default, annotation=field.annotation)
    yield inspect.Parameter("request_id", inspect.Parameter.KEYWORD_ONLY, default=None, annotation=str | None)
    if "options" in kind.model_fields:
        yield inspect.Parameter("options", inspect.Parameter.VAR_KEYWORD, annotation=Any)
