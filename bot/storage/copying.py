"""Backups. One is always an SQLite file, so restoring it also moves a host to PostgreSQL."""

import os
import secrets
import shutil
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from sqlalchemy import LargeBinary, Table, column, delete, func, insert, select, table, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.errors import RefereeError
from bot.storage import schema
from bot.storage.database import Database, Unavailable, sqlite_url
from bot.storage.tables import Compressed, games, metadata, offers

_ROWS_AT_ONCE = 500
_FAR_AHEAD = 10**6
_SQLITE_COUNTERS = table("sqlite_sequence", column("name"), column("seq"))


async def back_up(url: str, file: Path) -> int:
    """Copy the database as it is at one moment, even while it is in use, and count its games."""
    if _is_file(file):
        raise RefereeError(f"{file} already exists, and was left alone. Name a new file.")
    async with _opened(url) as source:
        source.require_file()
        await _require_current(source)
        try:
            # A backup that fails halfway never gets the name of a whole one.
            with tempfile.TemporaryDirectory(dir=file.parent) as scratch:
                unfinished = Path(scratch) / "backup.db"
                async with _opened(sqlite_url(unfinished)) as target:
                    count = await _copy(source, target)
                _publish(unfinished, file)
        except OSError as error:
            raise RefereeError(f"Can't write {file} ({error.strerror}).") from None
    return count


async def restore(file: Path, url: str) -> int:
    """Fill an empty database from a backup of this or an earlier release, and count its games."""
    if _is_file(f"{file}-wal"):
        raise RefereeError(
            f"{file} is a database in use, whose latest orders are in {file}-wal. Run "
            "`referee backup` on it, and restore that."
        )
    with tempfile.TemporaryDirectory() as scratch:
        try:
            copy = shutil.copyfile(file, Path(scratch) / file.name)
        except OSError as error:
            raise RefereeError(f"Can't copy {file} to {scratch} ({error.strerror}).") from None
        async with _opened(sqlite_url(copy)) as source, _opened(url) as target:
            if await _revision(source) is None:
                raise RefereeError(f"{file} is not a backup. Make one with `referee backup`.")
            await source.migrate()
            return await _copy(source, target)


def leap_ahead() -> int:
    """How far a copy's counter skips, to pass the original's and that of any other copy."""
    return _FAR_AHEAD + secrets.randbelow(_FAR_AHEAD)


@asynccontextmanager
async def _opened(url: str) -> AsyncIterator[Database]:
    database = Database(url)
    try:
        yield database
    except Unavailable as error:
        raise RefereeError(f"The copy failed, so nothing was kept: {error}.") from None
    finally:
        await database.close()


async def _revision(database: Database) -> str | None:
    try:
        async with database.read() as connection:
            return await connection.run_sync(schema.revision_of)
    except Unavailable as error:
        raise database.cannot_open(error) from None


async def _require_current(database: Database) -> None:
    if await _revision(database) != schema.latest_revision():
        raise RefereeError(
            f"{database.name} was not last served by this release. Back it up with the one that "
            "did, or run `referee serve` first."
        )


async def _copy(source: Database, target: Database) -> int:
    await target.migrate()
    async with source.read_one_moment() as reading, target.write() as writing:
        for each in metadata.sorted_tables:
            if await _count(writing, each):
                raise RefereeError(
                    f"{target.name} already holds data, and was left alone. Restore into a new "
                    "database."
                )
            await _copy_rows(reading, writing, each)
        may_roll = games.c.live_channel_id.is_not(None) | games.c.is_quick
        await writing.execute(update(games).where(may_roll).values(is_restored=True))
        for each in (games, offers):
            await _skip_ids(writing, each)
        return await _count(writing, games)


async def _copy_rows(reading: AsyncConnection, writing: AsyncConnection, stored: Table) -> None:
    """Compressed values go across as they are, so that a damaged one stops nothing."""
    columns = (
        column(each.name, LargeBinary() if isinstance(each.type, Compressed) else each.type)
        for each in stored.columns
    )
    raw = table(stored.name, *columns)
    async with reading.stream(select(raw)) as result:
        async for rows in result.mappings().partitions(_ROWS_AT_ONCE):
            await writing.execute(insert(raw), [dict(row) for row in rows])


async def _skip_ids(connection: AsyncConnection, stored: Table) -> None:
    """The original went on handing out ids, and buttons in Discord still carry them."""
    highest = await connection.scalar(select(func.max(stored.c.id))) or 0
    last = highest + leap_ahead()
    if connection.dialect.name == "sqlite":
        await connection.execute(delete(_SQLITE_COUNTERS).filter_by(name=stored.name))
        await connection.execute(insert(_SQLITE_COUNTERS).values(name=stored.name, seq=last))
    else:
        counter = func.pg_get_serial_sequence(stored.name, "id")
        await connection.execute(select(func.setval(counter, last)))


async def _count(connection: AsyncConnection, stored: Table) -> int:
    return await connection.scalar(select(func.count()).select_from(stored)) or 0


def _is_file(name: Path | str) -> bool:
    return Path(name).is_file()


def _publish(unfinished: Path, file: Path) -> None:
    with unfinished.open("rb+") as written:
        os.fsync(written.fileno())
    unfinished.rename(file)
