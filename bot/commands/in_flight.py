"""The interactions that are being answered, so that a shutdown can wait for them."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from bot.errors import RefereeError


class InFlight:
    def __init__(self) -> None:
        self._count = 0
        self._is_draining = False
        self._emptied = asyncio.Event()

    def require_open(self) -> None:
        if self._is_draining:
            raise RefereeError("I am restarting, so nothing changed. Try again in a minute.")

    @contextmanager
    def one_more(self) -> Iterator[None]:
        self._count += 1
        self._emptied.clear()
        try:
            yield
        finally:
            self._count -= 1
            if not self._count:
                self._emptied.set()

    async def drain(self, seconds: float) -> int:
        """Take no more, wait for those in hand, and count any that didn't finish in time."""
        self._is_draining = True
        if self._count:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._emptied.wait(), seconds)
        return self._count
