"""The rules, items and weapons that Army Forge's text export lists between commas."""

import re

from bot.rosters.opr.model import ListedItem, ListedRule, ListedWeapon

_PART = re.compile(
    r"(?:(?P<count>\d{1,4}) ?x )?(?P<name>[^()]+?) ?(?:\((?P<inside>.*)\)(?P<suffix>[^()]*))?",
    re.IGNORECASE,
)
# Anything may follow the number, as editors change or lose the inch mark.
_RANGE = re.compile(r"(\d{1,4})\D*")
_ATTACKS = re.compile(r"A ?(\d{1,4})", re.IGNORECASE)
_RATING = re.compile(r" ?[-+]?\d{1,4} ?")


def split_parts(text: str) -> list[str]:
    """Split at the commas that are outside all brackets."""
    parts, depth, start = [], 0, 0
    for index, char in enumerate(text):
        if char == "(":
            depth += 1
        elif char == ")":
            depth -= 1
        elif char == "," and depth == 0:
            parts.append(text[start:index])
            start = index + 1
    parts.append(text[start:])
    return [part.strip() for part in parts if part.strip()]


def _count(part: re.Match[str]) -> int | None:
    return int(part["count"]) if part["count"] else None


def as_rule(text: str) -> ListedRule:
    part = _PART.fullmatch(text)
    if part is None:
        return ListedRule(name=text)
    if part["inside"] and _RATING.fullmatch(part["inside"]):
        name = part["name"] + part["suffix"]
        return ListedRule(name=name, rating=int(part["inside"]), bearers=_count(part))
    return ListedRule(name=text[part.start("name") :], bearers=_count(part))


def as_item(text: str) -> ListedItem | None:
    """`Scopes(Sniper)` grants a rule, while `Tough(3)` and `Spawn(Rats [3])` are rules."""
    part = _PART.fullmatch(text)
    if part is None or not part["inside"] or part["suffix"]:
        return None
    if _RATING.fullmatch(part["inside"]) or part["inside"].endswith("]"):
        return None
    if weapon := as_weapon(text):
        own = weapon.model_copy(update={"count": 1})
        return ListedItem(name=weapon.name, bearers=weapon.count, weapons=(own,))
    contents = split_parts(part["inside"])
    return ListedItem(
        name=part["name"],
        bearers=_count(part),
        rules=tuple(as_rule(each) for each in contents if not as_weapon(each)),
        weapons=tuple(weapon for each in contents if (weapon := as_weapon(each))),
    )


def as_weapon(text: str) -> ListedWeapon | None:
    part = _PART.fullmatch(text)
    if part is None or not part["inside"]:
        return None
    reach, attacks, rules = 0, None, []
    for trait in split_parts(part["inside"]):
        if not reach and (inches := _RANGE.fullmatch(trait)):
            reach = int(inches[1])
        elif dice := _ATTACKS.fullmatch(trait):
            attacks = int(dice[1])
        else:
            rules.append(trait)
    if attacks is None:
        return None
    return ListedWeapon(
        name=part["name"],
        count=int(part["count"] or 1),
        range=reach,
        attacks=attacks,
        rules=tuple(as_rule(rule) for rule in rules),
    )
