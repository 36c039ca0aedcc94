"""Games: their snapshots and their journals."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Executable, bindparam, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import Conflict, Database
from bot.storage.documents import Document, delete_games, store_documents
from bot.storage.tables import games, journal, offers

FINISHED_GAMES_KEPT = 500
QUICK_FIGHTS_KEPT = 200
"""Both are for each server. The oldest make way."""
_NO_CHANNEL = 0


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


@dataclass(frozen=True)
class Change:
    """All that one order writes, in one transaction."""

    snapshot: str
    is_live: bool = True
    journal: JournalRow | None = None
    documents: Sequence[Document] = ()
    is_quick: bool = False
    """Said once, when the game is created."""


# Every order runs these, and building a statement takes as long as running it.
_ROWS = select(*(games.c[name] for name in GameRow.__dataclass_fields__))
_IN_CHANNEL = _ROWS.where(games.c.channel_id == bindparam("channel"))
_LATEST = _IN_CHANNEL.order_by(games.c.id.desc()).limit(1)
_BY_ID = _IN_CHANNEL.where(games.c.id == bindparam("game"))
_SAVE = update(games).where(games.c.id == bindparam("game"), games.c.version == bindparam("seen"))
_APPEND = insert(journal)


class GameStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def latest_in(self, channel_id: int) -> GameRow | None:
        return await self._one(_LATEST, channel=channel_id)

    async def before(self, row: GameRow) -> GameRow | None:
        """The game that its channel had before it."""
        return await self._one(_LATEST.where(games.c.id < row.id), channel=row.channel_id)

    async def by_id(self, game_id: int, channel_id: int) -> GameRow | None:
        return await self._one(_BY_ID, game=game_id, channel=channel_id)

    async def first_restored(self) -> GameRow | None:
        """A game that has come back from a backup, and has not been saved since."""
        return await self._one(_ROWS.where(games.c.is_restored).limit(1))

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
        )
        async with self._database.write() as connection:
            game_id = (await connection.execute(statement.returning(games.c.id))).scalar_one()
            await _write_rest(connection, game_id, 1, change)
            if replacing is not None:
                await delete_games(connection, games.c.id == replacing)
            if change.is_quick:
                freed = update(games).where(games.c.id == game_id).values(live_channel_id=None)
                await connection.execute(freed)
                is_its_kind = (games.c.guild_id == guild_id) & games.c.is_quick
                await _keep_latest(connection, is_its_kind, QUICK_FIGHTS_KEPT)
        return GameRow(game_id, guild_id, channel_id, 1, change.snapshot, secret, None)

    async def save(self, row: GameRow, change: Change, new_secret: bytes | None = None) -> None:
        """The journal entry gets the game's new version, one above the row's, as its number."""
        values: dict[str, object] = {"version": row.version + 1, "snapshot": change.snapshot}
        if not change.is_live:
            values["live_channel_id"] = None
        if new_secret:
            values |= {"secret": new_secret, "is_restored": False}
        async with self._database.write() as connection:
            saved = await connection.execute(_SAVE, {"game": row.id, "seen": row.version, **values})
            if saved.rowcount != 1:
                raise Conflict
            await _write_rest(connection, row.id, row.version + 1, change)
            if not change.is_live:
                await _tidy_after(connection, row)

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

    async def _one(self, query: Executable, **values: int) -> GameRow | None:
        async with self._database.read() as connection:
            row = (await connection.execute(query, values)).first()
        return GameRow(*row) if row else None

    async def _set(self, game_id: int, **values: object) -> None:
        async with self._database.write() as connection:
            await connection.execute(update(games).where(games.c.id == game_id).values(**values))


async def _write_rest(
    connection: AsyncConnection, game_id: int, number: int, change: Change
) -> None:
    await store_documents(connection, game_id, change.documents)
    if row := change.journal:
        await connection.execute(_APPEND, {"game_id": game_id, "number": number, **vars(row)})


async def _tidy_after(connection: AsyncConnection, finished: GameRow) -> None:
    """A finished game is final, so it sheds what only `/undo` and its buttons needed."""
    await connection.execute(
        update(journal).where(journal.c.game_id == finished.id).values(state_before=None)
    )
    await connection.execute(delete(offers).where(offers.c.game_id == finished.id))
    is_finished = games.c.live_channel_id.is_(None) & ~games.c.is_quick
    others = (games.c.guild_id == finished.guild_id) & is_finished & (games.c.id != finished.id)
    await _keep_latest(connection, others, FINISHED_GAMES_KEPT - 1)


async def _keep_latest(connection: AsyncConnection, which: ColumnElement[bool], most: int) -> None:
    oldest = select(games.c.id).where(which).order_by(games.c.id.desc()).offset(most)
    if surplus := list(await connection.scalars(oldest)):
        await delete_games(connection, games.c.id.in_(surplus))
