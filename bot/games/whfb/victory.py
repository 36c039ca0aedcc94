"""Placeholder."""

from bot.engine.sides import Side
from bot.engine.table import Table
from bot.games.whfb.battle import Battle


def points_of(battle: Battle, side: Side) -> int:
    """The victory points so far."""
    return 0


def verdict(battle: Battle) -> str:
    """`Red wins 547–305`, or `A draw, 325–280`."""
    return "A draw, 0–0"


def score_the_battle(table: Table, battle: Battle, asker: Side) -> None:
    """Ask about the table's quarters, and give the score line by line and the verdict."""
