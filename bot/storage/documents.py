"""What never changes, such as pinned rules and armies, is stored once under its hash."""

import hashlib
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import Database
from bot.storage.tables import documents

_CACHED_DOCUMENTS = 1024


@dataclass(frozen=True)
class Document:
    content: str

    @property
    def hash(self) -> str:
        return hashlib.sha256(self.content.encode()).hexdigest()


class DocumentStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache: OrderedDict[str, str] = OrderedDict()

    async def content_of(self, digest: str) -> str:
        if digest not in self._cache:
            query = select(documents.c.content).where(documents.c.hash == digest)
            async with self._database.read() as connection:
                content = (await connection.execute(query)).scalar_one()
            self._cache[digest] = content
        self._cache.move_to_end(digest)
        if len(self._cache) > _CACHED_DOCUMENTS:
            self._cache.popitem(last=False)
        return self._cache[digest]


async def store_documents(connection: AsyncConnection, new: Sequence[Document]) -> None:
    for document in new:
        known = await connection.scalar(
            select(documents.c.hash).where(documents.c.hash == document.hash)
        )
        if known is None:
            await connection.execute(
                insert(documents).values(hash=document.hash, content=document.content)
            )
