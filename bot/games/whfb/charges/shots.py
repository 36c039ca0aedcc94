"""The shots that a charge brings: Stand and Shoot, and the charger's own."""

from collections.abc import Sequence

from bot.engine.table import Table
from bot.games.whfb.battle import Battle
from bot.games.whfb.charges.state import DeclaredCharge
from bot.games.whfb.shooting.reactions import Occasion, may_shoot, roll_shots, take_shots
from bot.games.whfb.units import Unit
from bot.games.whfb.wounding import Harm


def exchange_fire(table: Table, battle: Battle, charge: DeclaredCharge) -> None:
    """The target stands and shoots. Any shots of the charger's fly before its casualties fall."""
    unit, target = battle.units[charge.charger], battle.units[charge.target]
    riders, defenders = battle.characters_in(unit), battle.characters_in(target)
    on_charger = roll_shots(table, battle, target, unit, Occasion.STAND_AND_SHOOT)
    on_target = roll_chargers_shots(table, battle, charge, Occasion.ON_THE_CHARGE)
    target.state.turn.stood_and_shot = True
    charge.shots_on_charger = take_shots(table, battle, target, unit, on_charger)
    if on_target is not None:
        charge.shots_on_target = take_shots(table, battle, unit, target, on_target)
    _pass_to_survivors(battle, charge, riders, defenders)


def roll_chargers_shots(
    table: Table, battle: Battle, charge: DeclaredCharge, occasion: Occasion
) -> list[Harm] | None:
    """None if it doesn't shoot."""
    unit, target = battle.units[charge.charger], battle.units[charge.target]
    if charge.holds_fire or unit.state.turn.shot or target.is_gone or target.state.fleeing:
        return None
    if not may_shoot(battle, unit, target, occasion):
        return None
    harms = roll_shots(table, battle, unit, target, occasion)
    unit.state.turn.shot = True
    return harms


def _pass_to_survivors(
    battle: Battle, shot: DeclaredCharge, riders: Sequence[Unit], defenders: Sequence[Unit]
) -> None:
    """Characters whose unit was shot down charge on, or are charged, in its place."""
    declared, fallen = battle.state.charges.declared, battle.units[shot.target]
    defender = next((each for each in defenders if not each.is_gone), None)
    if fallen.is_gone and defender:
        for charge in declared:
            if charge.target == fallen.id:
                charge.target = defender.id
    if battle.units[shot.charger].is_gone:
        for rider in riders:
            declared.append(shot.model_copy(update={"charger": rider.id}))
            shot.shots_on_charger = shot.shots_on_target = 0
