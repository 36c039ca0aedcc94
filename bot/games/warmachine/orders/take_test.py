"""Placeholder."""

from bot.engine import orders
from bot.engine.procedures import Procedure

TAKE_TEST = Procedure(orders.TakeTest, lambda b, s: (), lambda b, o, s: (), lambda t, b, o, s: None)
