"""A model's missing stats in one typed line: `MAT 7 POW 12 DEF 12 ARM 18 boxes 30`."""

import re
from collections.abc import Mapping
from itertools import groupby

from bot.rosters.faults import checking
from bot.rosters.model import RosterError
from bot.rosters.warmachine.cards import (
    NO_GUN,
    STAND_IN_MELEE,
    STAND_IN_RANGED,
    STAT_NAMES,
    ListedWeapon,
    Profile,
)
from bot.rosters.warmachine.typed_lines import TypedLine
from bot.wording import quoted

EXAMPLE = "MAT 7 POW 12 DEF 12 ARM 18 boxes 30"

_OF_A_WEAPON = ("pow", "rng", "rof", "aoe", "attacks")
_OTHER_WORDS = {
    **dict.fromkeys(["box", "hp", "health"], "boxes"),
    **{"base": "mm", "attack": "attacks", "p+s": "pow"},
}
_LABEL = "|".join([*STAT_NAMES, *_OF_A_WEAPON, "boxes", "hp", "health", "base", r"p\+s"])
_VALUE = r"sp ?[0-9]{1,4}|[0-9]?d[36](?:\+[0-9])?|[0-9]{1,4}(?:/[0-9]{1,4})?"
_PART = re.compile(
    rf"\b(?P<label>{_LABEL})[ :=]*(?P<value>{_VALUE})(?: ?mm)?\b\"?"
    r"|\b(?P<count>[0-9]{1,4}) ?(?P<noun>box(?:es)?|hp|mm|attacks?)\b"
    rf"|\b(?P<word>{NO_GUN}|gun|ranged|melee)\b",
    re.IGNORECASE,
)
_MODE_WORDS = {"gun": True, "ranged": True, "melee": False}
_ONE_OF_EACH = "A line takes one melee weapon and one gun: melee POW 12 attacks 2 gun RNG 10 POW 14"
_MELEE_RANGES = ("0", "1", "2", "3")


def split_name(text: str) -> tuple[str, str]:
    """A name, and the stat line after it. That is empty if there is none."""
    parts = (each for each in _PART.finditer(text) if each["word"] in (None, NO_GUN))
    start = next((each.start() for each in parts), len(text))
    name = re.sub(r"(?i)\b(?:gun|ranged|melee)\W*\Z", "", text[:start])
    return name.strip(" :,"), text[len(name) :]


def read_stat_line(name: str, text: str, *, is_about_a_gun: bool = False) -> Profile:
    """A line has at most one melee weapon and one gun."""
    if stray := re.split("[,;:|/]", _PART.sub(",", text).strip(" ,;:|/"))[0].strip():
        raise RosterError(f"I can't read {quoted(stray)}. Write it like: {EXAMPLE}")
    parts = list(map(_label_and_value, _PART.finditer(text)))
    labels = [label for label, _ in parts]
    is_a_shooter = "mat" not in labels and (is_about_a_gun or "rat" in labels)
    model, weapons, before = TypedLine(name), dict[bool, TypedLine](), ""
    for is_weapon, group in groupby(parts, lambda part: part[0] in _OF_A_WEAPON):
        run, line = list(group), model
        if is_weapon:
            is_ranged = _MODE_WORDS.get(before, _is_gun(dict(run), is_a_shooter))
            weapon = TypedLine(STAND_IN_RANGED if is_ranged else STAND_IN_MELEE)
            line = weapons.setdefault(is_ranged, weapon)
        for label, value in run:
            before = label
            if value:
                _put(line, label, value)
    with checking("This line"):
        listed = tuple(_weapon(line, is_ranged) for is_ranged, line in weapons.items())
        return model.profile().model_copy(
            update={"weapons": listed, "has_no_gun": NO_GUN in labels}
        )


def _is_gun(values: Mapping[str, str], is_a_shooter: bool) -> bool:
    """For a weapon with no `gun` or `melee` before its numbers."""
    if "rng" in values:
        return values["rng"] not in _MELEE_RANGES
    return is_a_shooter or "rof" in values or "aoe" in values


def _label_and_value(part: re.Match[str]) -> tuple[str, str]:
    label = (part["label"] or part["noun"] or part["word"]).lower()
    return _OTHER_WORDS.get(label, label), (part["value"] or part["count"] or "").upper()


def _put(line: TypedLine, label: str, value: str) -> None:
    if line.values.setdefault(label, value) != value:
        advice = _ONE_OF_EACH if label in _OF_A_WEAPON else "Keep one."
        raise RosterError(f"{label.upper()} is given twice. {advice}")


def _weapon(line: TypedLine, is_ranged: bool) -> ListedWeapon:
    if "pow" not in line.values or (is_ranged and "rng" not in line.values):
        raise RosterError(
            "A weapon needs its POW, and a gun its RNG too: melee POW 12 gun RNG 10 POW 14"
        )
    line.count = line.number("attacks")
    line.values.pop("attacks", None)
    return line.weapon(is_ranged)
