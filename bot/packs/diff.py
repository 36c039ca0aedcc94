"""What differs between two sets of rules, in players' words."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import zip_longest

from bot.packs.model import Clause, PackSchema, Pin
from bot.packs.value_words import scenario_values, setting_title, setting_value, shown
from bot.wording import listed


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
