"""A request's declaration as a Python method, with its options, its help and the type of its answer."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ParamSpec, Protocol, TypeVar, cast, get_type_hints, overload

from adapters.application.execute import Answering
from adapters.application.request import Request
from domain.engine.options import fields_of, positionals
from projections.views import View

Options = ParamSpec("Options")
Answer_co = TypeVar("Answer_co", bound=View | None, covariant=True)


class Method(Protocol[Options, Answer_co]):
    """What the command line takes by position may be given so here too."""

    @overload
    def __call__(self, *args: Options.args, **options: Options.kwargs) -> Answer_co: ...
    @overload
    def __call__(self, *words: object, request_id: str | None = None, **options: Any) -> Answer_co: ...


def request_from(kind: type[Request], words: Sequence[object], options: Mapping[str, Any]) -> Any:
    leading = positionals(kind)
    if leading and leading[-1].shape == "many" and len(words) >= len(leading):
        words = [*words[: len(leading) - 1], words[len(leading) - 1 :]]
    if len(words) > len(leading):
        raise TypeError(f"{kind.verb}() takes {len(leading)} positional arguments, and was given {len(words)}")
    given = dict(zip((field.name for field in leading), words, strict=False)) | dict(options)
    return kind.of(**{name: _plain(value) for name, value in given.items()})


def _plain(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    return value.__fspath__() if hasattr(value, "__fspath__") else value


def method(declared: Callable[Options, Answering[Answer_co]]) -> Method[Options, Answer_co]:
    """For a class with an `_execute(request, request_id)`."""
    kind = cast(type[Request], declared)

    def call(self: Any, /, *words: object, request_id: str | None = None, **options: Any) -> Any:
        return self._execute(request_from(kind, words, options), request_id)

    parameters = [inspect.Parameter("self", inspect.Parameter.POSITIONAL_ONLY)]
    leading = [field.name for field in positionals(kind)]
    for name in dict.fromkeys([*leading, *fields_of(kind)]):
        field = kind.model_fields[name]
        how = inspect.Parameter.POSITIONAL_OR_KEYWORD if name in leading else inspect.Parameter.KEYWORD_ONLY
        default = inspect.Parameter.empty if field.is_required() else field.default
        parameters.append(inspect.Parameter(name, how, default=default, annotation=field.annotation))
    parameters.append(
        inspect.Parameter("request_id", inspect.Parameter.KEYWORD_ONLY, default=None, annotation=str | None)
    )
    answer = get_type_hints(kind.handle)["return"]
    call.__signature__ = inspect.Signature(parameters, return_annotation=answer)  # type: ignore[attr-defined]
    call.__annotations__ = {each.name: each.annotation for each in parameters[1:]} | {"return": answer}
    call.__name__ = call.__qualname__ = kind.verb.replace("-", "_")
    call.__doc__ = kind.__doc__
    return cast(Method[Options, Answer_co], call)
