"""Which model is meant, when an order names a whole unit as its target."""

from bot.games.warmachine.army import Mode
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.units import Model


def likeliest_target(battle: Battle, attacker: Model, mode: Mode, name: str) -> Model | None:
    """Of a unit's troopers: one that it fights, or for a shot one that is clear; the hurt first."""
    opponents = [*battle.engagers_of(attacker), *battle.engaged_by(attacker)]

    def rank(model: Model) -> tuple[int, ...]:
        is_charged = model.id in attacker.deeds.charge_targets
        floor = model.state.room.floor if model.state.room else -1
        is_sheltered = mode is not Mode.MELEE and bool(battle.engagers_of(model))
        return not is_charged, model not in opponents, floor, is_sheltered, -model.state.damage

    others = (model for model in battle.named(name) if model is not attacker)
    return min(others, key=rank, default=None)
