"""Placeholder."""

from bot.engine import orders
from bot.engine.procedures import Procedure

COMMAND = Procedure(orders.Command, lambda b, s: (), lambda b, o, s: (), lambda t, b, o, s: None)
