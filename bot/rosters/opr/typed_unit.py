"""One unit typed on one line: `10 Riflemen Q4+ D5+ | Fearless, Rifle (24", A1)`."""

import re

from bot.rosters.faults import checking
from bot.rosters.model import UNNAMED, RosterError
from bot.rosters.opr.army_forge_parts import as_item, as_rule, as_weapon, split_parts
from bot.rosters.opr.model import Entry, OprRoster

EXAMPLE = '10 Militia Q5+ D5+ | Fearless, Musket (18", A1), Club (A1)'

_SCORES = re.compile(r"\bQ ?(\d)\+?[ ,]*D ?(\d)\+?", re.IGNORECASE)
_NAME = re.compile(r"(?:(?P<before>\d+)(?:x| x)? )?(?P<name>.*?) ?(?:\[(?P<after>\d+)\])?")
_POINTS = re.compile(r"\d+ ?pts", re.IGNORECASE)
_COUNTED = re.compile(r"\d+ ?x ", re.IGNORECASE)


def is_typed_unit(text: str) -> bool:
    return bool(_SCORES.search(text))


def read_typed_unit(text: str) -> OprRoster:
    if text.count("(") != text.count(")"):
        raise RosterError(f"A bracket has no partner. Type a unit like this: {EXAMPLE}")
    with checking("This unit"):
        entry = _entry(text)
    roster = OprRoster(game="opr", system="gf", name=UNNAMED, faction=UNNAMED, entries=(entry,))
    roster.check_size()
    return roster


def _entry(text: str) -> Entry:
    head, quality, defense, tail = _SCORES.split(text, maxsplit=1)
    named = _NAME.fullmatch(" ".join(head.strip(" |,").split()))
    assert named is not None
    models = int(named["after"] or named["before"] or 1)
    parts = [each for each in split_parts(re.sub("[|;]", ",", tail)) if not _POINTS.fullmatch(each)]
    armed = {part: weapon for part in parts if (weapon := as_weapon(part))}
    weapons = list(armed.values())
    # Once one weapon has a count, the line is Army Forge's, where no count means a single copy.
    if not any(map(_COUNTED.match, armed)):
        weapons = [weapon.model_copy(update={"count": models}) for weapon in weapons]
    others = [part for part in parts if part not in armed]
    return Entry(
        name=named["name"],
        models=models,
        quality=int(quality),
        defense=int(defense),
        points=0,
        weapons=tuple(weapons),
        rules=tuple(as_rule(part) for part in others if not as_item(part)),
        items=tuple(item for part in others if (item := as_item(part))),
    )
