"""A deed is something that a unit can do with `/action`. `orders/act.py` lists them all."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from bot.engine.names import Named
from bot.engine.objections import Objection
from bot.engine.table import Table
from bot.games.whfb.battle import Battle
from bot.games.whfb.units import Unit


@dataclass(frozen=True)
class Deed:
    """Its functions are given a unit that is still in the battle, and the order's `target`."""

    name: str
    objections: Callable[[Battle, Unit, str], Iterable[Objection]]
    resolve: Callable[[Table, Battle, Unit, str], None]
    targets: Callable[[Battle, Unit], Iterable[Named]] | None = None
    """For a deed that needs a target: the units or other things that it could name."""
    is_likely: Callable[[Battle, Unit], bool] = lambda battle, unit: False
    """Whether it deserves a button of its own under the latest ruling."""
