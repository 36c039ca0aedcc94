"""The yardstick: one bare async SQLAlchemy transaction that inserts 300 bytes and updates 15 KB."""

import secrets
from contextlib import asynccontextmanager

from sqlalchemy import Column, Integer, MetaData, Table, Text, insert, update

from bot.storage.database import sqlite_url
from bot.storage.engines import engines_for

ROWS = 1000

metadata = MetaData()
states = Table("states", metadata, Column("id", Integer, primary_key=True), Column("text", Text))
entries = Table("entries", metadata, Column("id", Integer, primary_key=True), Column("text", Text))


@asynccontextmanager
async def floor_in(folder):
    """It has the referee's own settings: WAL, synchronous=FULL and one writer."""
    engine = engines_for(sqlite_url(folder / "floor.db")).writer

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
