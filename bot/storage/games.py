"""Games: their snapshots, their journals, and the offers behind their buttons."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, delete, insert, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import Database
from bot.storage.documents import Document, store_documents
from bot.storage.tables import games, journal, offers


class Conflict(Exception):
    """Nothing was saved: the game has changed since it was read, or the order is a repeat."""


@dataclass(frozen=True)
class GameRow:
    id: int
    guild_id: int
    channel_id: int
    version: int
    snapshot: str
    secret: bytes
    summary_message_id: int | None


@dataclass(frozen=True)
class JournalRow:
    entry: str
    interaction_id: int | None = None
    state_before: str | None = None


@dataclass(frozen=True)
class Change:
    """All that one order writes, in one transaction."""

    snapshot: str
    is_live: bool = True
    journal: JournalRow | None = None
    documents: Sequence[Document] = ()


class GameStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def latest_in(self, channel_id: int) -> GameRow | None:
        return await self._newest(games.c.channel_id == channel_id)

    async def by_id(self, game_id: int, channel_id: int) -> GameRow | None:
        return await self._newest((games.c.id == game_id) & (games.c.channel_id == channel_id))

    async def create(
        self, guild_id: int, channel_id: int, secret: bytes, change: Change
    ) -> GameRow:
        statement = insert(games).values(
            guild_id=guild_id,
            channel_id=channel_id,
            live_channel_id=channel_id,
            version=1,
            snapshot=change.snapshot,
            secret=secret,
        )
        try:
            async with self._database.write() as connection:
                game_id = (await connection.execute(statement.returning(games.c.id))).scalar_one()
                await _write_rest(connection, game_id, 1, change)
        except IntegrityError:
            raise Conflict from None
        return GameRow(game_id, guild_id, channel_id, 1, change.snapshot, secret, None)

    async def save(self, row: GameRow, change: Change) -> None:
        """The journal entry gets the game's new version, one above the row's, as its number."""
        statement = (
            update(games)
            .where(games.c.id == row.id, games.c.version == row.version)
            .values(
                version=row.version + 1,
                snapshot=change.snapshot,
                live_channel_id=row.channel_id if change.is_live else None,
            )
        )
        try:
            async with self._database.write() as connection:
                if (await connection.execute(statement)).rowcount != 1:
                    raise Conflict
                await _write_rest(connection, row.id, row.version + 1, change)
        except IntegrityError:
            raise Conflict from None

    async def set_summary_message(self, game_id: int, message_id: int) -> None:
        statement = update(games).where(games.c.id == game_id).values(summary_message_id=message_id)
        async with self._database.write() as connection:
            await connection.execute(statement)

    async def journal_row(self, game_id: int, number: int) -> JournalRow | None:
        query = select(journal).where(journal.c.game_id == game_id, journal.c.number == number)
        async with self._database.read() as connection:
            row = (await connection.execute(query)).first()
        if row is None:
            return None
        state = zlib.decompress(row.state_before).decode() if row.state_before else None
        return JournalRow(row.entry, row.interaction_id, state)

    async def journal_entries(self, game_id: int) -> list[str]:
        query = select(journal.c.entry).where(journal.c.game_id == game_id)
        async with self._database.read() as connection:
            return list(await connection.scalars(query.order_by(journal.c.number)))

    async def add_offers(self, game_id: int, revision: int, contents: Sequence[str]) -> list[int]:
        """An offer holds for one revision, so those of earlier ones are cleared away."""
        outdated = delete(offers).where(offers.c.game_id == game_id, offers.c.revision < revision)
        add = insert(offers).values(game_id=game_id, revision=revision).returning(offers.c.id)
        async with self._database.write() as connection:
            await connection.execute(outdated)
            return [
                (await connection.execute(add.values(content=c))).scalar_one() for c in contents
            ]

    async def offer(self, game_id: int, revision: int, offer_id: int) -> str | None:
        query = select(offers.c.content).where(
            offers.c.id == offer_id, offers.c.game_id == game_id, offers.c.revision == revision
        )
        async with self._database.read() as connection:
            content: str | None = await connection.scalar(query)
        return content

    async def remove_offer(self, offer_id: int) -> None:
        async with self._database.write() as connection:
            await connection.execute(delete(offers).where(offers.c.id == offer_id))

    async def _newest(self, condition: ColumnElement[bool]) -> GameRow | None:
        columns = (games.c[name] for name in GameRow.__dataclass_fields__)
        query = select(*columns).where(condition).order_by(games.c.id.desc()).limit(1)
        async with self._database.read() as connection:
            row = (await connection.execute(query)).first()
        return GameRow(*row) if row else None


async def _write_rest(
    connection: AsyncConnection, game_id: int, number: int, change: Change
) -> None:
    await store_documents(connection, change.documents)
    if row := change.journal:
        state = zlib.compress(row.state_before.encode()) if row.state_before else None
        await connection.execute(
            insert(journal).values(
                game_id=game_id,
                number=number,
                interaction_id=row.interaction_id,
                entry=row.entry,
                state_before=state,
            )
        )
