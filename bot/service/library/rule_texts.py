"""The texts of rules that came with a library's cards. No list is matched against them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from bot.rosters.rule_texts import name_and_book, rule_key
from bot.service.library.card_store import Library
from bot.storage.records import RecordGroup
from bot.wording import folded

MOST_TEXTS = 10_000
MOST_MEGABYTES = 4
"""Both are for each game, beside the limits on cards."""


@dataclass(frozen=True)
class RuleText:
    name: str
    book: str
    text: str


def fits(records: Mapping[str, str]) -> bool:
    size = sum(map(len, records)) + sum(map(len, records.values()))
    return len(records) <= MOST_TEXTS and size <= MOST_MEGABYTES * 2**20


@dataclass(frozen=True)
class LibraryTexts:
    library: Library
    game: str

    async def names(self) -> list[str]:
        return list(dict.fromkeys(name_and_book(key)[0] for key in await self._keys()))

    async def called(self, name: str) -> list[RuleText]:
        wanted = rule_key(name)
        keys = [key for key in await self._keys() if rule_key(name_and_book(key)[0]) == wanted]
        found = await self.library.store.contents(self._group, keys) if keys else {}
        return [RuleText(*name_and_book(key), text) for key, text in found.items()]

    async def add(self, records: Mapping[str, str]) -> bool:
        """All of them, or none if they don't fit."""
        has_room = fits({**await self.library.store.contents(self._group), **records})
        if has_room:
            await self.library.store.put(self._group, records)
        return has_room

    async def remove(self, books: Collection[str] | None = None) -> int:
        """Those of these books, or else all. Returns how many there were."""
        keys = await self._keys()
        if books is not None:
            keys = [key for key in keys if folded(name_and_book(key)[1]) in map(folded, books)]
        await self.library.store.put(self._group, dict.fromkeys(keys))
        return len(keys)

    async def _keys(self) -> list[str]:
        return await self.library.store.names(self._group)

    @property
    def _group(self) -> RecordGroup:
        return self.library.texts_group(self.game)
