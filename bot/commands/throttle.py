"""Per-user rate limits, well above what a player can do by hand."""

import math

from cachetools import TTLCache
from discord.app_commands import Cooldown

from bot.errors import RefereeError
from bot.wording import counted

WINDOW_SECONDS = 30
ORDERS_PER_WINDOW = 45
KEYSTROKES_PER_WINDOW = 300
_MOST_USERS = 50_000


class _Windows:
    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._by_user: TTLCache[int, Cooldown] = TTLCache(_MOST_USERS, WINDOW_SECONDS)

    def count(self, user_id: int) -> float | None:
        """The seconds to wait, if this is one too many."""
        window = self._by_user.setdefault(user_id, Cooldown(self._rate, WINDOW_SECONDS))
        return window.update_rate_limit()


class Throttle:
    def __init__(
        self, orders: int = ORDERS_PER_WINDOW, keystrokes: int = KEYSTROKES_PER_WINDOW
    ) -> None:
        self._orders = _Windows(orders)
        self._keystrokes = _Windows(keystrokes)

    def count_order(self, user_id: int) -> None:
        if wait := self._orders.count(user_id):
            seconds = counted(math.ceil(wait), "second")
            raise RefereeError(f"That was too fast, so nothing changed. Try again in {seconds}.")

    def allows_keystroke(self, user_id: int) -> bool:
        return not self._keystrokes.count(user_id)
