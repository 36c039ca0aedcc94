"""What differs between two sets of rules, in players' words."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache
from itertools import zip_longest

from pydantic import BaseModel, JsonValue

from bot.packs.model import Clause, PackSchema, Pin, Switch
from bot.packs.values import setting_key
from bot.wording import listed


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


def differences(schema: PackSchema, old: Pin, new: Pin) -> list[str]:
    before = {str(each.clause["id"]): each.clause for each in old.clauses}
    after = {str(each.clause["id"]): each.clause for each in new.clauses}
    read = schema.clause.model_validate
    lines = list(_changed_settings(schema, old, new))
    for clause_id, data in after.items():
        if data == before.get(clause_id):
            continue
        clause = read(data)
        if clause_id in before:
            lines += _changed_clause(schema, read(before[clause_id]), clause)
        elif _stands_alone(clause):
            lines.append(_added_clause(schema, clause))
    gone = (read(data) for clause_id, data in before.items() if clause_id not in after)
    return lines + [f"Removed {clause.heading}" for clause in gone if _stands_alone(clause)]


def _added_clause(schema: PackSchema, clause: Clause) -> str:
    kind = f"the {clause.switch} " if clause.switch else ""
    words = clause.summary or "; ".join(_mechanics(schema, clause))
    return f"Added {kind}{clause.heading}" + (f": {words}" if words else "")


def _mechanics(schema: PackSchema, clause: Clause) -> list[str]:
    lines = [*schema.describe(clause), *scenario_values(schema, clause)]
    if clause.shown_at:
        once = ", once in a game" if clause.shown_once else ""
        lines.append(f"shown at: {listed(map(shown, clause.shown_at))}{once}")
    return lines


def _stands_alone(clause: Clause) -> bool:
    """A clause that only sets values is reported through those values."""
    return bool(clause.body_keys() or clause.switch or clause.shown_at)


def _changed_settings(schema: PackSchema, old: Pin, new: Pin) -> Iterator[str]:
    for key, value in new.settings.items():
        if old.settings.get(key) != value:
            was, now = (setting_value(schema, key, each) for each in (old.settings.get(key), value))
            yield f"{setting_title(schema, key)}: {was} → {now}"


def _changed_clause(schema: PackSchema, old: Clause, new: Clause) -> Iterator[str]:
    if old.heading != new.heading:
        yield f"{old.heading} is now called {new.heading}"
    was, now = _mechanics(schema, old), _mechanics(schema, new)
    for tag, start, end, new_start, new_end in SequenceMatcher(a=was, b=now).get_opcodes():
        if tag != "equal":
            for before, after in zip_longest(was[start:end], now[new_start:new_end]):
                yield f"{new.heading}, {_change(before, after)}"
    if was != now:
        return
    told = {"set", "title"}
    if new.summary and old.summary != new.summary:
        yield f"{new.heading} now reads: {new.summary}"
    elif old.model_dump(exclude=told) != new.model_dump(exclude=told):
        yield f"{new.heading} has changed in its details"


def _change(before: str | None, after: str | None) -> str:
    if before is None or after is None:
        return f"now: {after}" if after else f"no longer: {before}"
    label, colon, _ = before.partition(": ")
    return f"{before} → {after.removeprefix(label + colon) if colon else after}"
