"""Placeholder."""

from bot.engine import orders
from bot.engine.procedures import Procedure

CAST = Procedure(orders.Cast, lambda b, s: (), lambda b, o, s: (), lambda t, b, o, s: None)
