"""Open the database, bring its schema up to date, and hand out connections."""

from contextlib import AbstractAsyncContextManager

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, event, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.errors import RefereeError
from bot.resources import MIGRATIONS

_EXAMPLE = "sqlite+aiosqlite:///referee.db"


class Database:
    """SQLite allows one writer, so writes queue here and never fail with "database is locked".

    Reads have connections of their own, and don't wait for that queue.
    """

    def __init__(self, url: str) -> None:
        try:
            address = make_url(url)
        except ArgumentError:
            raise RefereeError(
                f"The database URL can't be read. Write it like {_EXAMPLE}."
            ) from None
        if address.get_backend_name() != "sqlite" or address.database in (None, "", ":memory:"):
            raise RefereeError(
                f"The database must be an SQLite file. Write its URL like {_EXAMPLE}."
            )
        address = address.set(drivername="sqlite+aiosqlite")
        self._name = address.database
        self._writer = create_async_engine(address, pool_size=1, max_overflow=0)
        self._reader = create_async_engine(address)
        _configure(self._writer, is_writer=True)
        _configure(self._reader, is_writer=False)

    def read(self) -> AbstractAsyncContextManager[AsyncConnection]:
        return self._reader.connect()

    def write(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """One transaction. Never wait for Discord, or open a second write, inside it."""
        return self._writer.begin()

    async def migrate(self) -> None:
        try:
            async with self.write() as connection:
                await connection.run_sync(_upgrade)
        except DBAPIError as error:
            raise RefereeError(
                f"Can't open the database {self._name} ({error.orig}). Check that its folder "
                "exists and can be written to, and that the file is the referee's."
            ) from None
        except CommandError:
            raise RefereeError(
                f"The database {self._name} comes from a newer release, and was left untouched. "
                "Upgrade the referee."
            ) from None

    async def close(self) -> None:
        await self._writer.dispose()
        await self._reader.dispose()


def sqlite_url(path: object) -> str:
    return f"sqlite+aiosqlite:///{path}"


def _upgrade(connection: Connection) -> None:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    config.attributes["connection"] = connection
    command.upgrade(config, "head")


def _configure(engine: AsyncEngine, *, is_writer: bool) -> None:
    @event.listens_for(engine.sync_engine, "connect")
    def set_pragmas(connection: DBAPIConnection, _: object) -> None:
        # The driver would begin transactions late and without a lock, so they are begun below.
        connection.isolation_level = None
        cursor = connection.cursor()
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    if is_writer:

        @event.listens_for(engine.sync_engine, "begin")
        def take_the_lock(connection: Connection) -> None:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
