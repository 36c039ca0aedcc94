"""Lend an engine's connections, in the order in which they were asked for."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine


class Lender:
    """SQLAlchemy's pool lets latecomers in first, and times the others out under load.

    Going through it also costs as much as a query, so connections are kept between loans.
    """

    def __init__(self, engine: AsyncEngine, most: int) -> None:
        self._engine = engine
        self._turns = asyncio.Semaphore(most)
        self._idle: list[AsyncConnection] = []

    @asynccontextmanager
    async def lend(self) -> AsyncIterator[AsyncConnection]:
        async with self._turns:
            connection = self._idle.pop() if self._idle else await self._engine.connect()
            try:
                yield connection
            except BaseException:
                # If the server has gone, so have the others. The pool knows which to replace.
                spent, self._idle = [connection, *self._idle], []
                await asyncio.shield(_hand_back(spent))
                raise
            if not connection.closed:
                self._idle.append(connection)

    async def close(self) -> None:
        spent, self._idle = self._idle, []
        await _hand_back(spent)
        await self._engine.dispose()


async def _hand_back(connections: list[AsyncConnection]) -> None:
    for connection in connections:
        # One whose server has gone can fail to close, and the pool then drops it.
        with suppress(DBAPIError):
            await connection.close()
