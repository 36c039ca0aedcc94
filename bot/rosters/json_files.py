"""JSON as list builders write it, and as it arrives after being pasted."""

import re
from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, Field, JsonValue, model_validator
from pydantic.alias_generators import to_camel
from pydantic_core import from_json

from bot.rosters.files import as_written
from bot.rosters.model import RosterError

JSON_START = re.compile(r'\A\s*\{\s*\}|\{[\s>]{0,200}["“”]')

_Each = TypeVar("_Each")
# Stopping at the first fault keeps the refusal of a large, wrong file quick.
Many = Annotated[list[_Each], Field(fail_fast=True, max_length=2000)]


class Exported(BaseModel):
    """An object with keys in camel case, in which null is absent and 4.0 is 4."""

    model_config = ConfigDict(alias_generator=to_camel, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _plain(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        return {key: _whole(value) for key, value in data.items() if value is not None}


def _whole(value: object) -> object:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def json_in(text: str) -> JsonValue:
    """The object in the text, without any message around it. None if there is none."""
    start = JSON_START.search(text)
    if start is None:
        return None
    end = text.rfind("}") + 1 or len(text)
    try:
        data: JsonValue = from_json(as_written(text[start.start() : end]))
    except ValueError as error:
        raise RosterError(
            f"This JSON is damaged or cut short ({error}). Attach it as a file: a form holds "
            "only 4,000 characters."
        ) from None
    return data
