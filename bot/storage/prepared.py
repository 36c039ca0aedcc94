"""The few statements that every order runs.

SQLAlchemy takes three or four trips to aiosqlite's thread for a statement, which costs several
times what SQLite does. So for SQLite it only compiles these, and they go straight to the driver.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import aiosqlite
from sqlalchemy import Insert, Select, Update
from sqlalchemy.dialects import sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

Values = Mapping[str, object]

_SQLITE = sqlite.dialect(paramstyle="named")


class Prepared:
    def __init__(self, statement: Select[*tuple[Any, ...]] | Insert | Update) -> None:
        """Its values must all be named parameters, and what it selects must need no decoding."""
        self._statement = statement
        compiled = statement.compile(dialect=_SQLITE)
        self._sql = compiled.string
        self._encoders = {
            name: encode
            for name, parameter in compiled.binds.items()
            if (encode := parameter.type.bind_processor(_SQLITE))
        }

    async def rows(self, connection: AsyncConnection, values: Values) -> Iterable[Sequence[Any]]:
        if driver := _sqlite_driver(connection):
            return await driver.execute_fetchall(self._sql, self._encoded(values))
        return await connection.execute(self._statement, values)

    async def run(self, connection: AsyncConnection, each: Sequence[Values]) -> int:
        """Run it with each set of values, and count the rows that changed."""
        if driver := _sqlite_driver(connection):
            return (await driver.executemany(self._sql, list(map(self._encoded, each)))).rowcount
        # Given them all at once, asyncpg wouldn't count.
        results = [await connection.execute(self._statement, values) for values in each]
        return sum(result.rowcount for result in results)

    def _encoded(self, values: Values) -> Values:
        encoded = {name: encode(values[name]) for name, encode in self._encoders.items()}
        return {**values, **encoded}


def _sqlite_driver(connection: AsyncConnection) -> aiosqlite.Connection | None:
    assert connection.sync_connection is not None
    driver = connection.sync_connection.connection.driver_connection
    return driver if isinstance(driver, aiosqlite.Connection) else None
