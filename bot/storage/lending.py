"""Lend an engine's connections, in the order in which they were asked for."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine


class Lender:
    """SQLAlchemy's pool lets latecomers in first, and times the others out under load.

    Going through it also costs as much as a query, so SQLite's connections are kept between loans.
    A server's go back, as it is the pool that replaces them all after a restart.
    """

    def __init__(self, engine: AsyncEngine, most: int) -> None:
        self._engine = engine
        self._turns = asyncio.Semaphore(most)
        self._is_keeping = engine.dialect.name == "sqlite"
        self._kept: list[AsyncConnection] = []

    @asynccontextmanager
    async def lend(self) -> AsyncIterator[AsyncConnection]:
        async with self._turns:
            connection = self._kept.pop() if self._kept else await self._engine.connect()
            is_kept = False
            try:
                yield connection
                is_kept = self._is_keeping and not connection.invalidated
            finally:
                if is_kept:
                    self._kept.append(connection)
                else:
                    await asyncio.shield(connection.close())

    async def close(self) -> None:
        self._is_keeping = False
        while self._kept:
            await self._kept.pop().close()
        await self._engine.dispose()
