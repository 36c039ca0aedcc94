"""The yardstick: one bare async SQLAlchemy transaction that inserts 300 bytes and updates 15 KB."""

import secrets
from contextlib import asynccontextmanager

from sqlalchemy import Column, Integer, MetaData, Table, Text, event, insert, update
from sqlalchemy.ext.asyncio import create_async_engine

from bot.storage.database import sqlite_url

ROWS = 1000

metadata = MetaData()
states = Table("states", metadata, Column("id", Integer, primary_key=True), Column("text", Text))
entries = Table("entries", metadata, Column("id", Integer, primary_key=True), Column("text", Text))


def plain_engine(file):
    """As durable as the referee's, but set up apart, so that tuning that one doesn't move it."""
    engine = create_async_engine(sqlite_url(file), pool_size=1, max_overflow=0, pool_timeout=600)

    @event.listens_for(engine.sync_engine, "connect")
    def set_pragmas(connection, _):
        connection.isolation_level = None
        for pragma in ("journal_mode=WAL", "synchronous=FULL"):
            connection.execute(f"PRAGMA {pragma}").close()

    @event.listens_for(engine.sync_engine, "begin")
    def take_the_lock(connection):
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine


@asynccontextmanager
async def floor_in(folder):
    engine = plain_engine(folder / "floor.db")

    async def transaction(row=0):
        # SQLite skips the pages that an update leaves as they were, so every text is new.
        entry = secrets.token_hex(150)
        async with engine.begin() as connection:
            await connection.execute(insert(entries).values(text=entry))
            await connection.execute(
                update(states).where(states.c.id == row).values(text=entry * 50)
            )

    async with engine.begin() as connection:
        await connection.run_sync(metadata.create_all)
        await connection.execute(
            insert(states), [{"id": row, "text": "x" * 15_000} for row in range(ROWS)]
        )
    try:
        yield transaction
    finally:
        await engine.dispose()
