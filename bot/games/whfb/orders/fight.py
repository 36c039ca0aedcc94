"""Placeholder."""

from bot.engine import orders
from bot.engine.procedures import Procedure

FIGHT = Procedure(orders.Fight, lambda b, s: (), lambda b, o, s: (), lambda t, b, o, s: None)
STANDING_ANSWERS = ()
