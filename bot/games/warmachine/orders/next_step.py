"""Placeholder."""

from bot.engine import orders
from bot.engine.procedures import Procedure

NEXT = Procedure(orders.Next, lambda b, s: (), lambda b, o, s: (), lambda t, b, o, s: None)
BEGIN = Procedure(orders.Begin, lambda b, s: (), lambda b, o, s: (), lambda t, b, o, s: None)
