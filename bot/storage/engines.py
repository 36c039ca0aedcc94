"""SQLAlchemy's engines, set up for SQLite or for PostgreSQL."""

from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec

from sqlalchemy import URL, AdaptedConnection, Connection, Table, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.errors import RefereeError
from bot.wording import listed

_EXAMPLES = "sqlite+aiosqlite:///referee.db or postgresql+asyncpg://user:password@host/referee"
_POSTGRES_OPTIONS = ("sslmode", "ssl", "host", "port", "passfile", "target_session_attrs")
_POSTGRES_WRITERS = 6
_READERS = 4
_SECONDS_TO_CONNECT = 10
_SECONDS_PER_STATEMENT = 60


@dataclass(frozen=True)
class Engines:
    name: str
    """For messages. It holds no password."""
    writer: AsyncEngine
    reader: AsyncEngine
    most_writers: int
    most_readers: int


def engines_for(url: str) -> Engines:
    """No error of theirs shows a query's values, as one of those is a game's dice secret."""
    try:
        address = make_url(url)
    except (ArgumentError, ValueError):
        raise RefereeError(f"The database URL can't be read. Write it like {_EXAMPLES}.") from None
    backend = address.get_backend_name()
    if backend in ("postgresql", "postgres"):
        return _postgres(address.set(drivername="postgresql+asyncpg"))
    if backend == "sqlite" and address.database and address.database != ":memory:":
        return _sqlite(address.set(drivername="sqlite+aiosqlite"))
    raise RefereeError(
        f"The database must be an SQLite file or PostgreSQL. Write its URL like {_EXAMPLES}."
    )


def insert_into(connection: AsyncConnection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """One that can be told what to do on a conflict, which each database words in its own way."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def _postgres(address: URL) -> Engines:
    if find_spec("asyncpg") is None:
        raise RefereeError("PostgreSQL needs an extra: pip install 'wargame-referee[postgres]'.")
    if unknown := [option for option in address.query if option not in _POSTGRES_OPTIONS]:
        raise RefereeError(
            f"Take {listed(unknown)} out of the database URL. It may have "
            f"{listed(_POSTGRES_OPTIONS)}."
        )
    arguments: dict[str, object] = {
        "timeout": _SECONDS_TO_CONNECT,
        "command_timeout": _SECONDS_PER_STATEMENT,
    }
    # Providers hand out URLs with libpq's name for this option.
    if mode := address.query.get("sslmode"):
        arguments["ssl"] = mode
    engine = create_async_engine(
        address.difference_update_query(["sslmode"]),
        pool_size=_POSTGRES_WRITERS + _READERS,
        max_overflow=0,
        hide_parameters=True,
        connect_args=arguments,
    )
    name = address.set(query={}).render_as_string(hide_password=True)
    reader = engine.execution_options(isolation_level="AUTOCOMMIT")
    return Engines(name, engine, reader, _POSTGRES_WRITERS, _READERS)


def _sqlite(address: URL) -> Engines:
    """SQLite allows one writer, so writes queue here and never fail with "database is locked".

    Reads have connections of their own, and don't wait for that queue.
    """
    writer = create_async_engine(address, pool_size=1, max_overflow=0, hide_parameters=True)
    reader = create_async_engine(
        address,
        pool_size=_READERS,
        max_overflow=0,
        hide_parameters=True,
        isolation_level="AUTOCOMMIT",
        skip_autocommit_rollback=True,
    )
    for engine in (writer, reader):
        event.listen(engine.sync_engine, "connect", _set_pragmas)
        event.listen(engine.sync_engine, "connect", _tolerate_torn_text)
    event.listen(writer.sync_engine, "begin", _take_the_lock)
    return Engines(str(address.database), writer, reader, 1, _READERS)


def _set_pragmas(connection: DBAPIConnection, _: object) -> None:
    # The driver would begin transactions late and without a lock, so they are begun by hand.
    connection.isolation_level = None
    cursor = connection.cursor()
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _tolerate_torn_text(connection: AdaptedConnection, _: object) -> None:
    """A bad byte is read as U+FFFD: a flaw in a name, or else damage that parsing finds.

    The driver would fail in mid-query, quote the text, and leave its connection reading the past.
    """
    connection.driver_connection.text_factory = partial(str, encoding="utf-8", errors="replace")


def _take_the_lock(connection: Connection) -> None:
    # Through SQLAlchemy's own cursor, this would take three trips to the driver's thread.
    adapter = connection.connection.dbapi_connection
    assert isinstance(adapter, AdaptedConnection)
    adapter.run_async(lambda driver: driver.execute_fetchall("BEGIN IMMEDIATE"))
