"""Where cards are kept: a server's library, the host's, and what each player has supplied."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from bot.errors import RefereeError
from bot.games import GAMES
from bot.rosters.card_reader import LIBRARIANS
from bot.rosters.cards import KnownCards
from bot.rosters.rule_texts import texts_by_name
from bot.service.core.context import RequestContext
from bot.storage.records import RecordGroup, RecordStore

MAX_LEARNED = 1000

_HOST_ID = -1
"""No server has it, so erasing one never reaches the host's cards. A caller with none has 0."""


@dataclass(frozen=True)
class Limits:
    """What a library holds for each game."""

    cards: int
    megabytes: int
    way_out: str

    def check(self, game: str, records: Mapping[str, str]) -> None:
        if len(records) > self.cards or sum(map(len, records.values())) > self.megabytes * 2**20:
            raise RefereeError(
                f"The library holds {self.cards:,} cards or {self.megabytes} MB for "
                f"{GAMES[game].title}, and these would pass that. Nothing was added. {self.way_out}"
            )


SERVER_LIMITS = Limits(3000, 8, "Make room with /library remove.")
HOST_LIMITS = Limits(6000, 16, "Load fewer, or make room with `referee library remove`.")


@dataclass(frozen=True)
class Library:
    """The stored cards of one server, or of the host. Each is JSON, by game and key."""

    store: RecordStore
    guild_id: int

    @property
    def is_hosts(self) -> bool:
        return self.guild_id == _HOST_ID

    @property
    def limits(self) -> Limits:
        return HOST_LIMITS if self.is_hosts else SERVER_LIMITS

    async def keys(self, game: str) -> list[str]:
        return await self.store.names(self._group(game))

    async def contents(self, game: str, keys: Collection[str] | None = None) -> dict[str, str]:
        return await self.store.contents(self._group(game), keys)

    async def put(self, games: Mapping[str, Mapping[str, str | None]]) -> None:
        """Add, replace or (with None) remove cards, in one transaction."""
        await self.store.put_all({self._group(game): cards for game, cards in games.items()})

    async def texts(self, game: str) -> dict[str, str]:
        """Rules' texts by name. Where books share a name, one of them stands."""
        records = await self.store.contents(self.texts_group(game))
        return texts_by_name(records)

    def texts_group(self, game: str) -> RecordGroup:
        return RecordGroup(self.guild_id, f"rule text {game}")

    def _group(self, game: str) -> RecordGroup:
        return RecordGroup(self.guild_id, f"card {game}")


def server_library(context: RequestContext) -> Library:
    return Library(context.services.records, context.caller.guild_id)


def host_library(store: RecordStore) -> Library:
    return Library(store, _HOST_ID)


def learned_from(context: RequestContext, game: str) -> RecordGroup:
    return RecordGroup(context.caller.guild_id, f"learned {game}", context.person.id)


async def known_cards_for(context: RequestContext, game: str) -> KnownCards:
    """What the caller's lists are matched against."""
    if game not in LIBRARIANS:
        return KnownCards()
    records, texts = context.services.records, dict[str, str]()
    if LIBRARIANS[game].reads_texts:
        texts = await host_library(records).texts(game) | await server_library(context).texts(game)
    return KnownCards(
        texts=texts,
        library=await server_library(context).contents(game),
        learned=await records.contents(learned_from(context, game)),
        hosted=await host_library(records).contents(game),
    )


async def learn(context: RequestContext, game: str, cards: Mapping[str, str]) -> None:
    """Add what the caller has supplied to what is remembered for them."""
    records, group = context.services.records, learned_from(context, game)
    kind, kept = LIBRARIANS[game].card_type, await records.contents(group)
    if len(kept.keys() | cards.keys()) > MAX_LEARNED:
        raise RefereeError(
            f"I remember {MAX_LEARNED:,} cards for you, which is the limit. These stats hold for "
            "this game only. /army forget makes room."
        )
    merged = {}
    for key, record in cards.items():
        card, older = kind.model_validate_json(record), kind.read(kept.get(key))
        merged[key] = (card.filled_from(older) if older else card).as_record()
    await records.put(group, merged)
