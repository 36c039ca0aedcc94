"""Where every weighing of a battle starts."""

from bot.engine.odds.futures import Futures
from bot.engine.odds.scales import Scales
from bot.engine.odds.snapshot import Kinds
from bot.games.whfb.battle import Battle
from bot.games.whfb.state import PLAIN_RECORDS


def futures_of(scales: Scales, battle: Battle, kinds: Kinds = ()) -> Futures[None]:
    """Between one way and the next, only models and the kinds that are named get put back."""
    return Futures.of(scales, battle, (*PLAIN_RECORDS, *kinds))
