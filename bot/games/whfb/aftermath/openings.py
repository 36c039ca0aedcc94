"""The rare choices after a round. Nobody is asked about them: they stay open for a while."""

from collections.abc import Sequence

from bot.engine.effects import total_of
from bot.games.whfb.aftermath.result import Result
from bot.games.whfb.aftermath.state import Opening
from bot.games.whfb.battle import Battle
from bot.games.whfb.lens import anyone_in
from bot.games.whfb.schema.words.aftermath import ResultTrait
from bot.games.whfb.schema.words.core import CoreTrait
from bot.games.whfb.units import Unit


def player_turn(battle: Battle) -> int:
    state = battle.state
    return 2 * state.game_turn + (state.active is not state.first)


def opening_of(battle: Battle, unit: Unit) -> Opening | None:
    if unit.is_gone or unit.state.fleeing:
        return None
    return next((each for each in battle.state.aftermath.openings if each.unit == unit.id), None)


def leave_open(battle: Battle, result: Result, units: Sequence[Unit], ran: Sequence[Unit]) -> None:
    """Record what these units, which have just fought, may still do."""
    aftermath, fought = battle.state.aftermath, {unit.id for unit in units}
    aftermath.openings = [each for each in aftermath.openings if each.unit not in fought]
    aftermath.pursued = [each for each in aftermath.pursued if each not in fought]
    for unit in units:
        if unit.is_gone or unit.state.fleeing:
            continue
        is_engaged = battle.is_engaged(unit)
        is_tested = is_engaged and unit in result.losers
        opening = Opening(
            unit=unit.id,
            turn=player_turn(battle),
            may_reform=battle.settings.combat_reforms if is_engaged else unit not in ran,
            reform_modifier=total_of(result.break_modifiers(unit)) if is_tested else None,
            may_withdraw=is_engaged and _may_withdraw(battle, unit),
            won=unit.side is result.winner,
            ran_on=unit in ran,
        )
        aftermath.openings.append(opening)


def close_old_openings(battle: Battle) -> None:
    """Call as play goes on. A turn may end by itself, so its openings last until then."""
    aftermath, now = battle.state.aftermath, player_turn(battle)
    aftermath.openings = [each for each in aftermath.openings if each.turn == now]


def _may_withdraw(battle: Battle, unit: Unit) -> bool:
    if anyone_in(battle, unit, CoreTrait.IMMUNE_TO_PSYCHOLOGY):
        return False
    return bool(anyone_in(battle, unit, ResultTrait.MAY_WITHDRAW))
