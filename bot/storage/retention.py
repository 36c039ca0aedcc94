"""What is kept of games that are over."""

from sqlalchemy import ColumnElement, delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.documents import delete_games
from bot.storage.tables import games, journal, offers

FINISHED_GAMES_KEPT = 500
QUICK_FIGHTS_KEPT = 200
"""Both are for each server. The oldest make way."""


async def retire(connection: AsyncConnection, game_id: int, guild_id: int) -> None:
    """A finished game frees its channel, and sheds what only `/undo` and its buttons needed."""
    await _free_channel(connection, game_id)
    await connection.execute(
        update(journal).where(journal.c.game_id == game_id).values(state_before=None)
    )
    await connection.execute(delete(offers).where(offers.c.game_id == game_id))
    is_finished = games.c.live_channel_id.is_(None) & ~games.c.is_quick
    others = (games.c.guild_id == guild_id) & is_finished & (games.c.id != game_id)
    await _keep_latest(connection, others, FINISHED_GAMES_KEPT - 1)


async def keep_as_quick_fight(connection: AsyncConnection, game_id: int, guild_id: int) -> None:
    await _free_channel(connection, game_id)
    is_its_kind = (games.c.guild_id == guild_id) & games.c.is_quick
    await _keep_latest(connection, is_its_kind, QUICK_FIGHTS_KEPT)


async def _free_channel(connection: AsyncConnection, game_id: int) -> None:
    await connection.execute(
        update(games).where(games.c.id == game_id).values(live_channel_id=None)
    )


async def _keep_latest(connection: AsyncConnection, which: ColumnElement[bool], most: int) -> None:
    oldest = select(games.c.id).where(which).order_by(games.c.id.desc()).offset(most)
    if surplus := list(await connection.scalars(oldest)):
        await delete_games(connection, games.c.id.in_(surplus))
