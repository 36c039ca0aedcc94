"""Notes on a list's legality. They never stop a friendly game."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.games.opr.rulebook import Rulebook
from bot.games.opr.schema.settings import ForceLimits
from bot.games.opr.units import Kind
from bot.rosters.model import Entry, Roster

_FULL_GAMES = ("gf", "aof")


def list_warnings(
    roster: Roster, kinds: Sequence[Kind], unit_count: int, rules: Rulebook
) -> Iterator[str]:
    """`kinds` has one model of each entry."""
    if roster.system not in _FULL_GAMES:
        yield (
            f"This list is for {roster.system.upper()}, which has rules of its own. "
            "It will play by those of Grimdark Future and Age of Fantasy."
        )
    total = sum(entry.points for entry in roster.entries)
    if roster.points is not None and total != roster.points:
        yield f"The list states {roster.points} points, but its units add up to {total}."
    if roster.points_limit and (roster.points or total) > roster.points_limit:
        yield f"The list is over its limit of {roster.points_limit} points."
    yield from _joining_warnings(roster.entries, kinds, rules.settings.hero_tough)
    copies = Counter(entry.kind for entry in roster.entries if not _is_second_half(entry))
    for entry, kind in _one_of_each(roster.entries, kinds):
        if kind.is_unique and copies[entry.kind] > 1:
            yield f"{entry.name} may be taken only once."
    if limits := rules.settings.force_limits.get(roster.system):
        for fault in _force_faults(roster, kinds, unit_count, copies, limits):
            yield f"Force organisation (optional): {fault}."


def _is_second_half(entry: Entry) -> bool:
    return entry.combined and entry.joins is not None


def _one_of_each(entries: Sequence[Entry], kinds: Sequence[Kind]) -> list[tuple[Entry, Kind]]:
    return list(
        {entry.kind: (entry, kind) for entry, kind in zip(entries, kinds, strict=True)}.values()
    )


def _joining_warnings(
    entries: Sequence[Entry], kinds: Sequence[Kind], toughest: int
) -> Iterator[str]:
    heroes_in: Counter[int] = Counter()
    for entry, kind in zip(entries, kinds, strict=True):
        if entry.joins is None:
            continue
        host = entries[entry.joins]
        if entry.combined:
            if entry.kind != host.kind or entry.models == 1:
                yield f"Only two copies of a unit of several models can combine, not {entry.name}."
            continue
        heroes_in[entry.joins] += 1
        if not kind.is_hero or kind.tough > toughest:
            yield f"Only a hero of up to Tough({toughest}) can join a unit, not {entry.name}."
        if host.models == 1 or heroes_in[entry.joins] > 1:
            yield f"{entry.name} can join only a unit of several models with no other hero."


def _force_faults(
    roster: Roster,
    kinds: Sequence[Kind],
    unit_count: int,
    copies: Counter[str],
    limits: ForceLimits,
) -> Iterator[str]:
    points = roster.points_limit or roster.points or sum(entry.points for entry in roster.entries)
    heroes = sum(kind.is_hero for kind in kinds)
    if heroes > (most := points // limits.points_per_hero):
        yield f"{points} points allow {most} heroes, not {heroes}"
    if unit_count > (most := points // limits.points_per_unit):
        yield f"{points} points allow {most} units, not {unit_count}"
    most = 1 + points // limits.points_per_copy
    for entry, _ in _one_of_each(roster.entries, kinds):
        if copies[entry.kind] > most:
            yield f"{points} points allow {most} of {entry.name}, not {copies[entry.kind]}"
    for index, entry in enumerate(roster.entries):
        halves = (each for each in roster.entries if _is_second_half(each) and each.joins == index)
        cost = entry.points + sum(half.points for half in halves)
        if 100 * cost > limits.dearest_unit_percent * points:
            yield f"{entry.name} costs over {limits.dearest_unit_percent}% of the points"
