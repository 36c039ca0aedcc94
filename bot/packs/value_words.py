"""A pack's settings and values, as players would say them."""

import re
from functools import cache

from pydantic import BaseModel, JsonValue

from bot.packs.model import Clause, PackSchema, Switch
from bot.packs.values import setting_key


def setting_title(schema: PackSchema, key: str) -> str:
    field = schema.settings.model_fields.get(key)
    return (field and field.title) or key


def setting_value(schema: PackSchema, key: str, value: JsonValue) -> str:
    unit = _units(schema.settings).get(key, "") if isinstance(value, int) else ""
    return f"{shown(value)}{unit}"


@cache
def _units(settings: type[BaseModel]) -> dict[str, str]:
    properties = settings.model_json_schema()["properties"]
    return {key: each.get("unit", "") for key, each in properties.items()}


def shown(value: JsonValue) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(map(shown, value)) or "none"
    if isinstance(value, dict):
        parts = (f"{key.replace('_', ' ')} {shown(item)}" for key, item in value.items())
        return f"({', '.join(parts)})"
    if isinstance(value, str) and re.fullmatch(r"[a-z_]+", value):
        return value.replace("_", " ")
    return "none" if value is None else str(value)


def scenario_values(schema: PackSchema, clause: Clause) -> list[str]:
    """What a scenario sets. It holds only in games that choose it, so it is told with it."""
    if clause.switch is not Switch.SCENARIO:
        return []
    values = {setting_key(key): value for key, value in clause.set.items()}
    return [
        f"{setting_title(schema, key)}: {setting_value(schema, key, value)}"
        for key, value in values.items()
    ]
