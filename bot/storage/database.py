"""Hand out connections to the database, and say what it means when one fails."""

import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from sqlalchemy import exc
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.errors import RefereeError
from bot.storage import schema
from bot.storage.engines import engines_for
from bot.storage.lending import Lender

_FAILURES = (exc.DBAPIError, exc.TimeoutError, sqlite3.Error, OSError)
_has_written = ContextVar("has_written", default=False)


class Conflict(Exception):
    """Nothing was saved: what was read has changed since, or the order is a repeat."""


class Unavailable(Exception):
    """The database is full, broken or out of reach."""

    def __init__(self, cause: BaseException, *, may_have_saved: bool = False) -> None:
        # PostgreSQL's further lines can quote a whole row.
        reason = str(getattr(cause, "orig", cause)).partition("\n")[0]
        super().__init__(reason or type(cause).__name__)
        self.may_have_saved = may_have_saved


@contextmanager
def watching_writes() -> Iterator[None]:
    """Wrap one order in this, so that a failure knows whether an earlier write went through."""
    token = _has_written.set(False)
    try:
        yield
    finally:
        _has_written.reset(token)


def note_write() -> None:
    _has_written.set(True)


def has_written() -> bool:
    return _has_written.get()


class Database:
    def __init__(self, url: str) -> None:
        self._engines = engines_for(url)
        self.name = self._engines.name
        self.is_sqlite = self._engines.writer.dialect.name == "sqlite"
        self.most_writers = self._engines.most_writers
        self._writers = Lender(self._engines.writer, self._engines.most_writers)
        self._readers = Lender(self._engines.reader, self._engines.most_readers)

    @asynccontextmanager
    async def read(self) -> AsyncIterator[AsyncConnection]:
        try:
            async with self._readers.lend() as connection:
                yield connection
        except Exception as error:
            if _is_failure(error):
                raise Unavailable(error) from None
            raise

    @asynccontextmanager
    async def read_one_moment(self) -> AsyncIterator[AsyncConnection]:
        """All its queries see the same state, whatever is written meanwhile."""
        async with self.read() as connection:
            if self.is_sqlite:
                await connection.exec_driver_sql("BEGIN")
            else:
                await connection.execution_options(isolation_level="REPEATABLE READ")
            try:
                yield connection
            finally:
                await connection.invalidate()  # so that no later read inherits its transaction

    @asynccontextmanager
    async def write(self) -> AsyncIterator[AsyncConnection]:
        """One transaction. Never wait for Discord, or open a second write, inside it."""
        is_committing = False
        try:
            async with self._writers.lend() as connection, connection.begin():
                yield connection
                is_committing = True
            note_write()
        except (exc.IntegrityError, sqlite3.IntegrityError):
            raise Conflict from None
        except Exception as error:
            if _is_failure(error):
                is_uncertain = is_committing and not _is_full_disk(error)
                raise Unavailable(error, may_have_saved=is_uncertain) from None
            raise

    def require_file(self) -> None:
        """SQLite would make up an empty database for a mistyped name."""
        if self.is_sqlite and not Path(self.name).is_file():
            raise RefereeError(f"There is no database at {self.name}. Set REFEREE_DATABASE_URL.")

    async def migrate(self) -> None:
        if self.is_sqlite:
            _create_privately(Path(self.name))
        try:
            async with self.write() as connection:
                await connection.run_sync(schema.upgrade)
        except Unavailable as error:
            raise self.cannot_open(error) from None
        except schema.TooNew:
            raise RefereeError(
                f"The database {self.name} comes from a newer release, and was left untouched. "
                "Upgrade the referee."
            ) from None

    def cannot_open(self, error: Unavailable) -> RefereeError:
        advice = (
            "Check that its folder exists and can be written to, and that it is the referee's."
            if self.is_sqlite
            else "Check that the server runs, and that the database and the user exist."
        )
        return RefereeError(f"Can't open the database {self.name} ({error}). {advice}")

    async def close(self) -> None:
        await self._writers.close()
        await self._readers.close()


def sqlite_url(path: object) -> str:
    return f"sqlite+aiosqlite:///{path}"


def _create_privately(file: Path) -> None:
    """It will hold dice secrets. If it can't be created, SQLite says why."""
    with suppress(OSError):
        file.touch(mode=0o600, exist_ok=False)


def _is_failure(error: Exception) -> bool:
    # SQLAlchemy doesn't wrap what asyncpg raises while connecting, and asyncpg may be absent.
    return isinstance(error, _FAILURES) or type(error).__module__.startswith("asyncpg.")


def _is_full_disk(error: Exception) -> bool:
    """SQLite rolls back for certain when it runs out of room."""
    cause = getattr(error, "orig", error)
    return getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
