"""Before the game, fill in cards from lines such as `Bulwark MAT 7 POW 16 DEF 12 ARM 18`."""

import re
from collections.abc import Sequence

from bot.engine.names import Named, pick
from bot.errors import RefereeError
from bot.rosters.faults import checking
from bot.rosters.warmachine.cards import ModelCard
from bot.rosters.warmachine.changing import changed
from bot.rosters.warmachine.model import Entry
from bot.rosters.warmachine.stat_line import EXAMPLE, read_stat_line, split_name

_NAME = re.compile(r"(?:(?P<count>[0-9]{1,2}) ?x? )?(?P<name>.+)")
_COPY_NUMBER = re.compile(r" [0-9]{1,2}\Z")


def stat_lines_in(text: str, entries: Sequence[Entry]) -> list[Entry]:
    """A typed card for each line. There are none unless the first is a name and then stats."""
    lines = [split_name(each) for each in text.split(";") if each.strip()]
    if "|" in text or not (entries and lines and all(lines[0])):
        return []
    return [_entry(name, stats, entries) for name, stats in lines]


def _entry(written: str, stats: str, entries: Sequence[Entry]) -> Entry:
    parts = _NAME.fullmatch(written)
    if not (parts and stats):
        raise RefereeError(f"Give a name and then stats on each line, like: Bulwark {EXAMPLE}")
    entry = _entry_called(parts["name"], entries)
    given = read_stat_line(entry.name, stats)
    with checking("This line"):
        count = int(parts["count"]) if parts["count"] else None
        lacks_boxes = not (given.boxes or entry.has_card)
        profile = changed(given, count=count, lacks_boxes=lacks_boxes)
    return Entry(name=entry.name, typed=ModelCard(name=entry.name, profiles=(profile,)))


def _entry_called(name: str, entries: Sequence[Entry]) -> Entry:
    """`Bulwark 2`, as play numbers a second copy, is Bulwark."""
    known = {each.name: each for each in entries}
    pool = list(map(Named, known))
    is_listed = any(each.mentions(name) for each in pool)
    return known[pick(name if is_listed else _COPY_NUMBER.sub("", name), pool).name]
