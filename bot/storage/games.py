"""Games: their snapshots and their journals."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from itertools import starmap, zip_longest
from typing import Any

from sqlalchemy import Select, bindparam, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.batches import Batches
from bot.storage.database import Conflict, Database, note_write
from bot.storage.documents import Document, delete_games, store_documents
from bot.storage.prepared import Prepared, Values
from bot.storage.retention import keep_as_quick_fight, retire
from bot.storage.tables import games, journal

_NO_CHANNEL = 0
_LOADS_IN_A_BATCH = 16
"""Their orders are then ruled on in a row, while Discord has to wait."""
_SAVES_IN_A_BATCH = 100


@dataclass(frozen=True, repr=False)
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


@dataclass(frozen=True, repr=False)
class Change:
    """All that one order writes. It is saved whole, or not at all."""

    snapshot: str
    is_live: bool = True
    journal: JournalRow | None = None
    documents: Sequence[Document] = ()
    is_quick: bool = False
    """Said once, when the game is created."""
    new_secret: bytes | None = None


@dataclass(frozen=True)
class _Save:
    row: GameRow
    change: Change


_ROWS = select(*(games.c[name] for name in GameRow.__dataclass_fields__))
_CHANNELS = [f"channel_{place}" for place in range(_LOADS_IN_A_BATCH)]
_LATEST_IDS = (
    select(func.max(games.c.id))
    .where(games.c.channel_id.in_(list(map(bindparam, _CHANNELS))))
    .group_by(games.c.channel_id)
)
_LOAD = Prepared(_ROWS.where(games.c.id.in_(_LATEST_IDS)))
_SAVE = Prepared(
    update(games)
    .where(games.c.id == bindparam("game"), games.c.version == bindparam("seen"))
    .values(version=bindparam("next"), snapshot=bindparam("text"), played_at=bindparam("now"))
)
_APPEND = Prepared(insert(journal))


class GameStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._loads = Batches(self._load_all, most_in_one=_LOADS_IN_A_BATCH, most_at_once=2)
        self._saves = Batches(
            self._save_all, most_in_one=_SAVES_IN_A_BATCH, most_at_once=database.most_writers
        )

    async def latest_in(self, channel_id: int) -> GameRow | None:
        return await self._loads.submit(channel_id)

    async def before(self, row: GameRow) -> GameRow | None:
        """The game that its channel had before it."""
        earlier = _ROWS.where(games.c.channel_id == row.channel_id, games.c.id < row.id)
        return await self._first(earlier.order_by(games.c.id.desc()))

    async def by_id(self, game_id: int, channel_id: int) -> GameRow | None:
        query = _ROWS.where(games.c.id == game_id, games.c.channel_id == channel_id)
        return await self._first(query)

    async def first_restored(self) -> GameRow | None:
        """A game that has come back from a backup, and has not been saved since."""
        return await self._first(_ROWS.where(games.c.is_restored))

    async def longest_idle(self, guild_id: int, at_least: timedelta) -> GameRow | None:
        """The server's live game that was played the longest ago, if that is long enough."""
        idle = _ROWS.where(
            games.c.guild_id == guild_id,
            games.c.live_channel_id.is_not(None),
            games.c.played_at <= int(time.time() - at_least.total_seconds()),
        )
        return await self._first(idle.order_by(games.c.played_at, games.c.id))

    async def count_live(self, guild_id: int) -> int:
        is_live = games.c.live_channel_id.is_not(None)
        query = select(func.count()).where(games.c.guild_id == guild_id, is_live)
        async with self._database.read() as connection:
            return await connection.scalar(query) or 0

    async def create(
        self,
        guild_id: int,
        channel_id: int,
        secret: bytes,
        change: Change,
        replacing: int | None = None,
    ) -> GameRow:
        """A quick fight doesn't hold its channel, but can't begin beside a live game either."""
        statement = insert(games).values(
            guild_id=guild_id,
            channel_id=channel_id,
            live_channel_id=channel_id,
            version=1,
            snapshot=change.snapshot,
            secret=secret,
            is_quick=change.is_quick,
            played_at=int(time.time()),
        )
        async with self._database.write() as connection:
            game_id = (await connection.execute(statement.returning(games.c.id))).scalar_one()
            await store_documents(connection, {game_id: change.documents})
            if change.journal:
                await _APPEND.run(connection, [_numbered(change.journal, game_id, 1)])
            if replacing is not None:
                await delete_games(connection, games.c.id == replacing)
            if change.is_quick:
                await keep_as_quick_fight(connection, game_id, guild_id)
        return GameRow(game_id, guild_id, channel_id, 1, change.snapshot, secret, None)

    async def save(self, row: GameRow, change: Change) -> None:
        """The journal entry gets the game's new version, one above the row's, as its number."""
        await self._saves.submit(_Save(row, change))
        note_write()

    async def set_summary_message(self, game_id: int, message_id: int) -> None:
        await self._set(game_id, summary_message_id=message_id)

    async def set_aside(self, game_id: int) -> None:
        """Free a damaged game's channel, but keep its data for the host to look at."""
        await self._set(game_id, channel_id=_NO_CHANNEL, live_channel_id=None, is_restored=False)

    async def delete_in(self, channel_id: int) -> None:
        # Most deleted channels never had a game, and reading is cheaper than writing.
        if await self.latest_in(channel_id):
            async with self._database.write() as connection:
                await delete_games(connection, games.c.channel_id == channel_id)

    async def journal_row(self, game_id: int, number: int) -> JournalRow | None:
        query = select(journal).where(journal.c.game_id == game_id, journal.c.number == number)
        async with self._database.read() as connection:
            row = (await connection.execute(query)).first()
        return JournalRow(row.entry, row.interaction_id, row.state_before) if row else None

    async def journal_entries(self, game_id: int) -> list[str]:
        query = select(journal.c.entry).where(journal.c.game_id == game_id)
        async with self._database.read() as connection:
            return list(await connection.scalars(query.order_by(journal.c.number)))

    async def _load_all(self, channel_ids: Sequence[int]) -> list[GameRow | None]:
        async with self._database.read() as connection:
            found = await _LOAD.rows(connection, dict(zip_longest(_CHANNELS, channel_ids)))
        latest = {row.channel_id: row for row in starmap(GameRow, found)}
        return [latest.get(channel_id) for channel_id in channel_ids]

    async def _save_all(self, saves: Sequence[_Save]) -> list[None]:
        entries = [
            _numbered(save.change.journal, save.row.id, save.row.version + 1)
            for save in saves
            if save.change.journal
        ]
        async with self._database.write() as connection:
            if await _SAVE.run(connection, list(map(_snapshot_of, saves))) != len(saves):
                raise Conflict
            if entries:
                await _APPEND.run(connection, entries)
            await store_documents(
                connection, {save.row.id: save.change.documents for save in saves}
            )
            for save in saves:
                await _write_rest(connection, save.row, save.change)
        return [None] * len(saves)

    async def _first(self, query: Select[*tuple[Any, ...]]) -> GameRow | None:
        async with self._database.read() as connection:
            row = (await connection.execute(query.limit(1))).first()
        return GameRow(*row) if row else None

    async def _set(self, game_id: int, **values: object) -> None:
        async with self._database.write() as connection:
            await connection.execute(update(games).where(games.c.id == game_id).values(**values))


def _numbered(row: JournalRow, game_id: int, number: int) -> Values:
    return {"game_id": game_id, "number": number, **vars(row)}


def _snapshot_of(save: _Save) -> Values:
    return {
        "game": save.row.id,
        "seen": save.row.version,
        "next": save.row.version + 1,
        "text": save.change.snapshot,
        "now": int(time.time()),
    }


async def _write_rest(connection: AsyncConnection, row: GameRow, change: Change) -> None:
    """What few orders need."""
    if change.new_secret:
        renewed = update(games).values(secret=change.new_secret, is_restored=False)
        await connection.execute(renewed.where(games.c.id == row.id))
    if not change.is_live:
        await retire(connection, row.id, row.guild_id)
