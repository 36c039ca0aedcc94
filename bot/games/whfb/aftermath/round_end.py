"""Placeholder."""

from bot.engine.table import Table
from bot.games.whfb.aftermath.report import RoundReport
from bot.games.whfb.battle import Battle


def settle_round(table: Table, battle: Battle, report: RoundReport) -> None:
    """The combat result, Break tests, flight, pursuit and reforms. It clears the dead itself."""


def aftermath_hints() -> list[str]:
    """Words that /fight's `with` takes for this part."""
    return []


STANDING_ANSWERS = ()
