"""Building blocks for pack schemas: strict models whose errors a moderator can act on."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    ModelWrapValidatorHandler,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails, InitErrorDetails, PydanticCustomError

from bot.packs.faults import KeyPath
from bot.wording import closest, listed, one_line, quoted, suggestion

T = TypeVar("T")

_EXPECTED = {
    "int": "a whole number",
    "bool": "true or false",
    "string": "text",
    "tuple": "a list",
    "dict": "keys with values",
    "model": "keys with values",
}


class PackModel(BaseModel):
    """Refuses unknown keys, and says what was probably meant."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        coerce_numbers_to_str=True,
        serialize_by_alias=True,
        use_attribute_docstrings=True,
    )

    @classmethod
    def pack_keys(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    @model_validator(mode="wrap")
    @classmethod
    def _reword_errors(cls, data: object, validate: ModelWrapValidatorHandler[Self]) -> Self:
        try:
            return validate(data)
        except ValidationError as error:
            problems = _without_echoes(error.errors(), cls.pack_keys())
            details = [_reworded(problem, cls.pack_keys()) for problem in problems]
            raise ValidationError.from_exception_data(cls.__name__, details) from None


def _without_echoes(problems: list[ErrorDetails], keys: list[str]) -> list[ErrorDetails]:
    """A misspelt key is one fault, although it also leaves the right key missing."""
    unknown = [problem for problem in problems if problem["type"] == "extra_forbidden"]
    meant = {closest(str(problem["loc"][-1]), keys) for problem in unknown}
    return [p for p in problems if p["type"] != "missing" or p["loc"][-1] not in meant]


def _reworded(problem: ErrorDetails, keys: list[str]) -> InitErrorDetails:
    error = PydanticCustomError("reworded", "{message}", {"message": _message(problem, keys)})
    return InitErrorDetails(type=error, loc=problem["loc"], input=problem["input"])


def _message(problem: ErrorDetails, keys: list[str]) -> str:
    kind, given = problem["type"], problem["input"]
    if kind == "extra_forbidden":
        return f"There is no such key here. {suggestion(str(problem['loc'][-1]), keys)}"
    if kind == "missing":
        return "This key is missing. Add it."
    if kind in ("enum", "literal_error"):
        choices = re.findall(r"'([^']*)'", str(problem.get("ctx", {}).get("expected")))
        return f"{quoted(given)} is not a choice here. {suggestion(str(given), choices)}"
    expected, _, failure = kind.partition("_")
    if expected in _EXPECTED and failure in ("type", "parsing"):
        found = "nothing" if given is None else quoted(given)
        return f"This needs {_EXPECTED[expected]}, but has {found}."
    return problem["msg"].removeprefix("Value error, ").replace("Input should", "This should")


def _as_list(value: object) -> object:
    if value is None:
        return []
    return value if isinstance(value, list | tuple) else [value]


def _check_id(text: str) -> str:
    if not re.fullmatch(r"[a-z0-9][a-z0-9.-]{0,49}", text):
        raise ValueError("An id has up to 50 small letters, digits and hyphens, like night-fight.")
    return text


def _not_a_flag(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(f"This needs a whole number, but has {quoted(str(value).lower())}.")
    return value


def by_key(noun: str, keys: Sequence[str]) -> Discriminator:
    """Tell a union's members apart by the key that each starts with. Tag them `<key>`."""

    def tag(value: object) -> str | None:
        if isinstance(value, BaseModel):
            value = dict.fromkeys(type(value).model_fields)
        if not isinstance(value, dict):
            return None
        exact = (key for key in keys if key in value)
        misspelt = (closest(str(key), keys) for key in value)
        found = next(exact, None) or next(filter(None, misspelt), None)
        return f"<{found}>" if found else None

    message = f"{noun} needs one of these keys: {listed(keys, 'or')}."
    return Discriminator(tag, custom_error_type="no_kind", custom_error_message=message)


def parts_of(value: object, path: KeyPath = ()) -> Iterator[tuple[KeyPath, object]]:
    """Everything inside a model, however deep, with the path at which a pack writes it."""
    yield path, value
    if isinstance(value, BaseModel):
        for name, field in type(value).model_fields.items():
            yield from parts_of(getattr(value, name), (*path, field.alias or name))
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from parts_of(item, (*path, index))


def _or_single(schema: dict[str, Any]) -> None:
    as_list = {key: schema.pop(key) for key in ("type", "items", "maxItems") if key in schema}
    schema["anyOf"] = [as_list, as_list["items"]]


def unit(symbol: str) -> Callable[[dict[str, Any]], None]:
    """Mark a number with its unit, for `/pack diff` and the reference."""
    return lambda schema: schema.update(unit=symbol)


Some = Annotated[tuple[T, ...], BeforeValidator(_as_list), Field(json_schema_extra=_or_single)]
"""A list, or one item written without brackets."""

Id = Annotated[str, AfterValidator(_check_id)]
Name = Annotated[str, Field(min_length=1, max_length=60), AfterValidator(one_line)]
Prose = Annotated[str, Field(max_length=700), AfterValidator(one_line)]
Count = Annotated[int, Field(ge=0, le=100), BeforeValidator(_not_a_flag)]
Positive = Annotated[int, Field(ge=1, le=100), BeforeValidator(_not_a_flag)]
Face = Annotated[int, Field(ge=1, le=6), BeforeValidator(_not_a_flag)]
Inches = Annotated[
    int, Field(ge=0, le=200, json_schema_extra=unit('"')), BeforeValidator(_not_a_flag)
]
