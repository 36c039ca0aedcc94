"""Placeholder."""

from collections.abc import Iterator

from bot.engine.objections import Objection
from bot.engine.reports import Progress
from bot.engine.sides import Side
from bot.engine.table import Table
from bot.games.whfb.battle import Battle
from bot.games.whfb.state import Phase


def progress(battle: Battle) -> Progress:
    return Progress("", "", (battle.state.active,))


def objections_to_phase(battle: Battle, side: Side, phase: Phase) -> Iterator[Objection]:
    """Why it is not this side's time for this phase. Either side may act in Close Combat."""
    yield from ()


def enter_phase(table: Table, battle: Battle, side: Side, phase: Phase) -> None:
    """Call as an order resolves. One that is out of sequence moves the game on to its phase."""


def move_on_if_done(table: Table, battle: Battle) -> None:
    """Call after an order: a phase with nothing left in it ends by itself."""
