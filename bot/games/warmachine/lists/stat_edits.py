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

_COPIES = re.compile(r"(?:([0-9]{1,2}) ?x? )?(.+)")


def stat_lines_in(text: str, entries: Sequence[Entry]) -> list[Entry]:
    """A typed card for each line. There are none unless the first is about one of the entries."""
    lines = [split_name(each) for each in text.split(";") if each.strip()]
    if "|" in text or not (lines and lines[0][1] and _is_listed(lines[0][0], entries)):
        return []
    return [_entry(name, stats, entries) for name, stats in lines]


def _is_listed(written: str, entries: Sequence[Entry]) -> bool:
    parts = _COPIES.fullmatch(written)
    return bool(parts and any(Named(each.name).mentions(parts[2]) for each in entries))


def _entry(written: str, stats: str, entries: Sequence[Entry]) -> Entry:
    parts = _COPIES.fullmatch(written)
    if not (parts and stats):
        raise RefereeError(f"Give a name and then stats on each line, like: Bulwark {EXAMPLE}")
    known = {each.name: each for each in entries}
    entry = known[pick(parts[2], list(map(Named, known))).name]
    given = read_stat_line(entry.name, stats)
    with checking("This line"):
        count = int(parts[1]) if parts[1] else None
        lacks_boxes = not (given.boxes or entry.has_card)
        profile = changed(given, count=count, lacks_boxes=lacks_boxes)
    return Entry(name=entry.name, typed=ModelCard(name=entry.name, profiles=(profile,)))
