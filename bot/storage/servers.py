"""Each server's settings and its own packs."""

from sqlalchemy import delete, insert, select

from bot.storage.database import Database
from bot.storage.documents import delete_games
from bot.storage.tables import games, records, server_packs, servers


class ServerStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def config(self, guild_id: int) -> str | None:
        query = select(servers.c.config).where(servers.c.guild_id == guild_id)
        async with self._database.read() as connection:
            config: str | None = await connection.scalar(query)
        return config

    async def set_config(self, guild_id: int, config: str) -> None:
        async with self._database.write() as connection:
            await connection.execute(delete(servers).where(servers.c.guild_id == guild_id))
            await connection.execute(insert(servers).values(guild_id=guild_id, config=config))

    async def packs(self, guild_id: int) -> dict[str, bytes]:
        query = select(server_packs).where(server_packs.c.guild_id == guild_id)
        async with self._database.read() as connection:
            rows = await connection.execute(query.order_by(server_packs.c.pack_id))
        return {row.pack_id: row.content for row in rows}

    async def set_pack(self, guild_id: int, pack_id: str, content: bytes | None) -> None:
        """None removes the pack."""
        key = {"guild_id": guild_id, "pack_id": pack_id}
        async with self._database.write() as connection:
            await connection.execute(delete(server_packs).filter_by(**key))
            if content is not None:
                await connection.execute(insert(server_packs).values(**key, content=content))

    async def erase(self, guild_id: int) -> int:
        """Delete all that is stored for a server, and count the games among it."""
        async with self._database.write() as connection:
            for table in (servers, server_packs, records):
                await connection.execute(delete(table).where(table.c.guild_id == guild_id))
            return await delete_games(connection, games.c.guild_id == guild_id)
