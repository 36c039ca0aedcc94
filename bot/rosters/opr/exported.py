"""What Army Forge's JSON files have in common."""

import re
from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel

from bot.wording import one_line, shortened

_MAX_RULE_TEXT = 700
_VERSION = re.compile(r"[0-9]{1,3}(\.[0-9]{1,3}){1,2}")

_Each = TypeVar("_Each")
# Stopping at the first fault keeps the refusal of a large, wrong file quick.
Many = Annotated[list[_Each], Field(fail_fast=True, max_length=2000)]


class Exported(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        return {key: value for key, value in data.items() if value is not None}


class RuleText(Exported):
    name: str
    description: str | None = None


def tidy_text(text: str) -> str:
    return shortened(one_line(text), _MAX_RULE_TEXT)


def texts_of(rules: list[RuleText]) -> dict[str, str]:
    return {rule.name: tidy_text(rule.description) for rule in rules if rule.description}


def version_in(text: str) -> str | None:
    found = _VERSION.search(text)
    return found[0] if found else None
