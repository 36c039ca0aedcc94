"""A file that a serving process keeps fresh while it is well, for a health check to look at."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from bot.service.referee import Referee
from bot.storage.database import Unavailable

log = logging.getLogger(__name__)

_MISSED_BEATS_ALLOWED = 4


@dataclass(frozen=True)
class Heartbeat:
    file: Path
    seconds: float = 15

    async def keep(self, referee: Referee, is_connected: Callable[[], bool]) -> None:
        try:
            while True:
                await self.beat(referee, is_connected())
                await asyncio.sleep(self.seconds)
        finally:
            with suppress(OSError):
                self.file.unlink()

    async def beat(self, referee: Referee, is_connected: bool) -> None:
        try:
            await referee.keep_up()
            if is_connected:
                self.file.touch()
        except (Unavailable, OSError) as error:
            log.warning("Missed a heartbeat: %s", error)

    def is_recent(self) -> bool:
        try:
            age = time.time() - self.file.stat().st_mtime
        except OSError:
            return False
        return age < self.seconds * _MISSED_BEATS_ALLOWED
