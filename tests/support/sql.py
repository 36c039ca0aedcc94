"""Change a database behind the referee's back."""

from sqlalchemy import text

from bot.storage.database import Database


async def execute(url, statement):
    database = Database(url)
    async with database.write() as connection:
        await connection.execute(text(statement))
    await database.close()
