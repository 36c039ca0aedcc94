"""Cards change between updates. `Dark Shroud (3 for 2)` names that rule with other numbers."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeVar, cast

from pydantic import JsonValue, ValidationError

from bot.engine.rules.rulebook import Defined
from bot.games.warmachine.schema.clauses import Rule
from bot.games.warmachine.schema.magic import Power

BodyT = TypeVar("BodyT", bound=Rule | Power)

BY_HAND = "by hand"
"""The version that the pack doesn't play, so that it is left to the players."""
SPELL_LABELS = {"COST": "cost", "RNG": "rng", "AOE": "aoe", "POW": "pow", "blast": "blast"}

_NUMBER = r"[0-9]{1,2}|D[36](?:\+[0-9])?"
_CHANGE = rf"(?:({'|'.join(SPELL_LABELS)}) ([0-9]{{1,2}})|({_NUMBER}) for ({_NUMBER}))"
_VERSION = re.compile(rf"(?P<name>.+) \((?P<changes>{BY_HAND}|{_CHANGE}(?:; {_CHANGE})*)\)")
_PRINTED_KEYS = (
    *("by", "to", "aura", "within", "range", "guard", "pawn", "up_to", "nearest", "revive"),
    *("heal", "damage", "gain", "lose", "pow", "push", "advance", "place", "at_most"),
)
"""The keys whose numbers a card's text would print."""
_UNPRINTED = re.compile("concealment|cover|elevation|.*_dice.*|.*_discards|spell_cost|free_upkeeps")
"""A text gives these in words."""


def version_name(name: str, changes: str) -> str:
    return f"{name} ({changes})"


def is_version(name: str) -> bool:
    return name.endswith(")") and _VERSION.fullmatch(name) is not None


def without_version(name: str) -> str:
    parts = _VERSION.fullmatch(name)
    return parts["name"] if parts else name


def version_called(
    name: str, find: Callable[[str], Defined[BodyT] | None]
) -> Defined[BodyT] | None:
    """None if the name is no version, or if the rule couldn't have such numbers."""
    parts = _VERSION.fullmatch(name)
    base = find(parts["name"]) if parts and parts["changes"] != BY_HAND else None
    if not (parts and base):
        return None
    changes = re.findall(_CHANGE, parts["changes"])
    written = _written(base.body)
    for holder, key, number in _numbers(written):
        new = next((new for _, _, new, old in changes if old == number), None)
        if new:
            holder[key] = "-" * str(holder[key]).startswith("-") + new
    written |= {SPELL_LABELS[label]: int(value) for label, value, _, _ in changes if label}
    title = version_name(base.name, parts["changes"])
    try:
        body = cast(BodyT, type(base.body).model_validate(written))
    except ValidationError:
        return None
    # Other rules ask for a rule by its own name, but a spell is looked up by the name that it has.
    own_name = base.name if isinstance(body, Rule) else title
    source = base.source.model_copy(update={"title": title})
    return replace(base, name=own_name, body=body, source=source, summary="")


def printed_numbers(body: Rule | Power) -> list[str]:
    """The numbers and dice that it plays, without their signs and without a spell's own stats."""
    return list(dict.fromkeys(number for _, _, number in _numbers(_written(body))))


def _written(body: Rule | Power) -> dict[str, JsonValue]:
    return body.model_dump(mode="json", exclude_unset=True)


def _numbers(
    value: JsonValue, is_top: bool = True
) -> Iterator[tuple[dict[str, JsonValue], str, str]]:
    if isinstance(value, list):
        for each in value:
            yield from _numbers(each, is_top=False)
    elif isinstance(value, dict):
        is_printed = not (
            is_top or _UNPRINTED.fullmatch(str(value.get("modify", value.get("fix"))))
        )
        for key, each in value.items():
            number = str(each).removeprefix("-")
            if (
                is_printed
                and key in _PRINTED_KEYS
                and number != "0"
                and re.fullmatch(_NUMBER, number)
            ):
                yield value, key, number
            else:
                yield from _numbers(each, is_top=False)
