"""A model's missing stats in one typed line: `MAT 7 POW 12 DEF 12 ARM 18 boxes 30`."""

import re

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
_OTHER_WORDS = {"box": "boxes", "base": "mm", "attack": "attacks"}
_LABEL = "|".join([*STAT_NAMES, *_OF_A_WEAPON, "boxes", "base"])
_VALUE = r"sp ?[0-9]{1,4}|[0-9]?d[36](?:\+[0-9])?|[0-9]{1,4}(?:/[0-9]{1,4})?"
_PART = re.compile(
    rf"\b(?P<label>{_LABEL})[ :=]*(?P<value>{_VALUE})(?: ?mm)?\b\"?"
    r"|\b(?P<count>[0-9]{1,4}) ?(?P<noun>box(?:es)?|mm|attacks?)\b"
    rf"|\b(?P<word>{NO_GUN}|gun|ranged|melee)\b",
    re.IGNORECASE,
)
_MODE_WORDS = {"gun": True, "ranged": True, "melee": False}
_SKILLS = {"rat": True, "mat": False}


def split_name(text: str) -> tuple[str, str]:
    """A name, and the stat line after it. That is empty if there is none."""
    parts = (each for each in _PART.finditer(text) if each["word"] in (None, NO_GUN))
    start = next((each.start() for each in parts), len(text))
    name = re.sub(r"(?i)\b(?:gun|ranged|melee)\W*\Z", "", text[:start])
    return name.strip(" :,"), text[len(name) :]


def read_stat_line(name: str, text: str, *, is_about_a_gun: bool = False) -> Profile:
    """`gun` or RAT straight before a weapon's numbers makes it a gun, and `melee` or MAT doesn't.

    With none of those it is a gun only if the line `is_about_a_gun`, or has RAT and no MAT.
    """
    if stray := _PART.sub("", text).strip(" ,;:|"):
        raise RosterError(
            f"I can't read {quoted(' '.join(stray.split()))}. Write it like: {EXAMPLE}"
        )
    parts = list(map(_label_and_value, _PART.finditer(text)))
    labels = [label for label, _ in parts]
    is_ranged = "mat" not in labels and (is_about_a_gun or "rat" in labels)
    model, weapons = TypedLine(name), dict[bool, TypedLine]()
    for before, (label, value) in zip(["", *labels], parts, strict=False):
        if label in _OF_A_WEAPON:
            is_ranged = (_MODE_WORDS | _SKILLS).get(before, is_ranged)
            weapon = TypedLine(STAND_IN_RANGED if is_ranged else STAND_IN_MELEE)
            _put(weapons.setdefault(is_ranged, weapon), label, value)
        elif value:
            _put(model, label, value)
    with checking("This line"):
        listed = tuple(_weapon(line, is_ranged) for is_ranged, line in weapons.items())
        return model.profile().model_copy(
            update={"weapons": listed, "has_no_gun": NO_GUN in labels}
        )


def _label_and_value(part: re.Match[str]) -> tuple[str, str]:
    label = (part["label"] or part["noun"] or part["word"]).lower()
    return _OTHER_WORDS.get(label, label), (part["value"] or part["count"] or "").upper()


def _put(line: TypedLine, label: str, value: str) -> None:
    if line.values.setdefault(label, value) != value:
        advice = (
            "Write “melee” or “gun” before each weapon." if label in _OF_A_WEAPON else "Keep one."
        )
        raise RosterError(f"{label.upper()} is given twice. {advice}")


def _weapon(line: TypedLine, is_ranged: bool) -> ListedWeapon:
    if "pow" not in line.values or (is_ranged and "rng" not in line.values):
        raise RosterError(
            "A weapon needs its POW, and a gun its RNG too: melee POW 12 gun RNG 10 POW 14"
        )
    line.count = line.number("attacks")
    line.values.pop("attacks", None)
    return line.weapon(is_ranged)
