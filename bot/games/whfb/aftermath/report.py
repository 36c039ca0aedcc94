"""What a round's blows came to. Fighting hands this to the combat result."""

from collections import Counter
from dataclasses import dataclass, field

from bot.engine.sides import Side
from bot.games.whfb.battle import Battle
from bot.games.whfb.state import UnitState
from bot.games.whfb.units import Unit


@dataclass
class RoundReport:
    units: list[Unit]
    """All that began the round, without the characters inside them. Some may be gone."""
    wounds_by: Counter[Side] = field(default_factory=Counter)
    """Unsaved wounds that each side caused, without any excess."""
    wounds_on: Counter[Unit] = field(default_factory=Counter)
    """The same wounds, by the unit or character that took them."""
    overkill: Counter[Side] = field(default_factory=Counter)
    """Excess wounds in a challenge, before any cap."""
    retired: list[Unit] = field(default_factory=list)
    """Characters who refused a challenge, and lend no Leadership in this round."""
    before: dict[Unit, UnitState] = field(default_factory=dict)
    """Each unit and character as the round began. The copies are shallow."""

    @classmethod
    def opening(cls, battle: Battle, units: list[Unit]) -> "RoundReport":
        """The report of a round in which no blow has been struck yet."""
        members = (member for unit in units for member in battle.members_of(unit))
        return cls(units, before={each: each.state.model_copy() for each in members})
