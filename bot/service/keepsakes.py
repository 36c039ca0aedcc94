"""What players keep from a game: the stats that they supplied, and corrections to their armies."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.corrections import Correction
from bot.engine.game import Play
from bot.engine.sides import Side
from bot.service.desk import Visit
from bot.service.match import Match
from bot.service.people import Person
from bot.service.saved_armies import SavedArmy, armies_of, key_of, with_corrections
from bot.service.stock import learn

KEPT = "A saved army keeps this correction. If it is a passing effect, set it back when it ends."


@dataclass(frozen=True)
class Keepsakes:
    """Those of one position."""

    learned: Mapping[Side, Mapping[str, str]]
    corrections: Mapping[Side, Sequence[Correction]]

    @classmethod
    def of(cls, play: Play) -> "Keepsakes":
        return cls(
            learned={side: play.learned(side) for side in Side},
            corrections={side: play.corrections(side) for side in Side},
        )

    def corrects_more_than(self, earlier: "Keepsakes") -> bool:
        return any(
            each not in earlier.corrections[side]
            for side in Side
            for each in self.corrections[side]
        )


async def carry_over(visit: Visit, match: Match, before: Keepsakes, after: Keepsakes) -> None:
    """Only what one order changed is carried over, as an army may be in several games at once."""
    for side, seat in match.seats.items():
        known = before.learned[side]
        news = {key: card for key, card in after.learned[side].items() if known.get(key) != card}
        old, new = before.corrections[side], after.corrections[side]
        for player in seat.players:
            if news:
                await learn(visit, match.game, player, news)
            if old != new:
                await _correct(visit, player, key_of(match.game, seat.army_name), old, new)


async def _correct(
    visit: Visit,
    player: Person,
    key: str,
    before: Sequence[Correction],
    after: Sequence[Correction],
) -> None:
    records, drawer = visit.desk.records, armies_of(visit, player)
    if stored := (await records.contents(drawer, [key])).get(key):
        army = _updated(SavedArmy.read(stored), before, after)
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
