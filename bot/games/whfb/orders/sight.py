"""Placeholder."""

from bot.engine import orders
from bot.engine.procedures import Procedure

SIGHT = Procedure(orders.Sight, lambda b, s: (), lambda b, o, s: (), lambda t, b, o, s: None)
