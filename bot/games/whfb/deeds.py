"""A deed is something that a unit can do with `/action`. `orders/act.py` lists them all."""

from bot.engine import deeds
from bot.games.whfb.battle import Battle
from bot.games.whfb.units import Unit

Deed = deeds.Deed[Battle, Unit]
