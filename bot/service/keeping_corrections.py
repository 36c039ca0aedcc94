"""Carry a game's corrections to profiles over to its players' saved armies."""

from collections.abc import Mapping, Sequence

from bot.corrections import Correction
from bot.engine.game import Play
from bot.engine.sides import Side
from bot.service.desk import Visit
from bot.service.match import Match
from bot.service.saved_armies import SavedArmy, armies_of, key_of, with_corrections

KEPT = "A saved army keeps this correction. If it is a passing effect, set it back when it ends."

Corrections = Mapping[Side, Sequence[Correction]]


def corrections_of(play: Play) -> Corrections:
    return {side: play.corrections(side) for side in Side}


def has_news(before: Corrections, after: Corrections) -> bool:
    return any(each not in before[side] for side in Side for each in after[side])


async def keep_corrections(
    visit: Visit, match: Match, before: Corrections, after: Corrections
) -> None:
    """Only what one order changed is carried over, as an army may be in several games at once."""
    records = visit.desk.records
    for side, seat in match.seats.items():
        key = key_of(match.game, seat.army_name)
        for player in seat.players if before[side] != after[side] else ():
            drawer = armies_of(visit, player)
            if stored := (await records.contents(drawer, [key])).get(key):
                army = _updated(SavedArmy.read(stored), before[side], after[side])
                await records.put(drawer, {key: army.model_dump_json()})


def _updated(
    army: SavedArmy, before: Sequence[Correction], after: Sequence[Correction]
) -> SavedArmy:
    roster = army.as_roster()
    latest_first = list(reversed(roster.corrections))
    for each in before:
        if each in latest_first:
            latest_first.remove(each)
    corrected = with_corrections(roster, [*reversed(latest_first), *after])
    return army.model_copy(update={"roster": corrected.model_dump_json()})
