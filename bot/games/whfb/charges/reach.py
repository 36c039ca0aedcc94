"""How far a charge goes. Nothing here rolls or asks, so odds can be worked out from it."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.engine.amounts import Value
from bot.engine.effects import Origin
from bot.games.whfb.battle import Battle
from bot.games.whfb.formation import movement_of
from bot.games.whfb.lens import all_in
from bot.games.whfb.movement.marching import flight_of
from bot.games.whfb.schema.words.core import CoreTrait
from bot.games.whfb.units import Unit

_DICE_KEPT = 2


@dataclass(frozen=True)
class Reach:
    movement: Value
    longest_roll: int
    swift: Origin | None = None
    flies: bool = False

    @property
    def dice(self) -> int:
        return _DICE_KEPT + bool(self.swift)

    @property
    def furthest(self) -> int:
        """The greatest distance at which a charge may be declared."""
        return self.movement.number + self.longest_roll

    def kept(self, faces: Sequence[int]) -> tuple[int, ...]:
        return tuple(sorted(faces, reverse=True)[:_DICE_KEPT])

    def inches(self, faces: Sequence[int]) -> int:
        """The charge makes contact if its target is no further off than this."""
        return self.movement.number + sum(self.kept(faces))

    def failed_move(self, faces: Sequence[int]) -> int:
        return max(faces)


def reach_of(battle: Battle, unit: Unit) -> Reach:
    """A character who is still in a unit is measured as it would charge out alone."""
    walk, flight = movement_of(battle, unit), flight_of(battle, unit)
    flies = flight is not None and flight.number >= walk.number
    return Reach(
        movement=flight if flight and flies else walk,
        longest_roll=battle.settings.longest_charge_roll,
        swift=all_in(battle, unit, CoreTrait.SWIFT),
        flies=flies,
    )
