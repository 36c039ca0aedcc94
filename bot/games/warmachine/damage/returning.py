"""Return destroyed grunts to their unit."""

from bot.engine.queries.changes import Displacement, Motion
from bot.engine.table.table import Table
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.state import EMPTY_RECORD
from bot.games.warmachine.turns.forfeits import lose_action, lose_movement
from bot.games.warmachine.units import Unit
from bot.wording import listed


def revive(table: Table, battle: Battle, unit: Unit, most: int, *, may_move: bool) -> None:
    """Each comes back with one box, and with none of the marks that it had."""
    grunts = unit.destroyed_grunts[:most]
    for model in grunts:
        state = model.state
        state.fate, state.damage, state.counters = None, model.boxes - 1, {}
        model.record = EMPTY_RECORD
        lose_action(model, "has just returned to play")
        if not may_move:
            lose_movement(model, "has just returned to play")
        battle.emit(table, Displacement(model.piece, Motion.PLACE, toward=unit.piece))
    if grunts:
        battle.forget_auras()
        table.result(f"{listed(each.name for each in grunts)}: back in play, with 1 box")
