"""What differs between two sets of rules, in players' words."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import zip_longest

from pydantic import JsonValue

from bot.packs.model import Clause, Kind, PackSchema, Pin


def setting_title(schema: PackSchema, key: str) -> str:
    return schema.settings.model_fields[key].title or key


def setting_value(schema: PackSchema, key: str, value: JsonValue) -> str:
    marks: dict[str, JsonValue] = {}
    if callable(mark := schema.settings.model_fields[key].json_schema_extra):
        mark(marks)
    return f"{shown(value)}{marks.get('unit', '')}"


def shown(value: JsonValue) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(map(shown, value)) or "none"
    if isinstance(value, dict):
        parts = (f"{key.replace('_', ' ')} {shown(item)}" for key, item in value.items())
        return f"({', '.join(parts)})"
    return "none" if value is None else str(value)


def differences(schema: PackSchema, old: Pin, new: Pin) -> list[str]:
    before = {clause.id: clause for clause in schema.clauses_of(old)}
    after = {clause.id: clause for clause in schema.clauses_of(new)}
    lines = list(_changed_settings(schema, old, new))
    for clause in after.values():
        if earlier := before.get(clause.id):
            lines += _changed_clause(schema, earlier, clause)
        elif _stands_alone(clause):
            words = clause.summary or "; ".join(schema.describe(clause))
            lines.append(f"Added {clause.heading}: {words}")
    gone = (clause for clause in before.values() if clause.id not in after)
    return lines + [f"Removed {clause.heading}" for clause in gone if _stands_alone(clause)]


def _stands_alone(clause: Clause) -> bool:
    """A clause that only sets values is reported through those values."""
    return bool(clause.body_keys() or clause.switch or clause.kind is Kind.REMINDER)


def _changed_settings(schema: PackSchema, old: Pin, new: Pin) -> Iterator[str]:
    for key, value in new.settings.items():
        if old.settings.get(key) != value:
            was, now = (setting_value(schema, key, each) for each in (old.settings.get(key), value))
            yield f"{setting_title(schema, key)}: {was} → {now}"


def _changed_clause(schema: PackSchema, old: Clause, new: Clause) -> Iterator[str]:
    was, now = schema.describe(old), schema.describe(new)
    for tag, start, end, new_start, new_end in SequenceMatcher(a=was, b=now).get_opcodes():
        if tag != "equal":
            for before, after in zip_longest(was[start:end], now[new_start:new_end]):
                yield f"{new.heading}, {_change(before, after)}"
    if was == now and old.model_dump(exclude={"set"}) != new.model_dump(exclude={"set"}):
        is_reworded = old.summary != new.summary
        yield (
            f"{new.heading} now reads: {new.summary}" if is_reworded else f"{new.heading}: changed"
        )


def _change(before: str | None, after: str | None) -> str:
    if before is None or after is None:
        return f"now: {after}" if after else f"no longer: {before}"
    label, colon, _ = before.partition(": ")
    return f"{before} → {after.removeprefix(label + colon) if colon else after}"
