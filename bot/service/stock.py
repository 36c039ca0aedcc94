"""Where cards are kept: a server's library, and what each player has supplied in play."""

from collections.abc import Mapping

from bot.rosters.card_reader import LIBRARIANS
from bot.rosters.cards import Stock
from bot.service.desk import Visit
from bot.service.people import Person
from bot.storage.records import Drawer

MAX_LEARNED = 1000


def library_of(visit: Visit, game: str) -> Drawer:
    return Drawer(visit.caller.guild_id, f"card {game}")


def _learned_from(visit: Visit, game: str, player: Person) -> Drawer:
    return Drawer(visit.caller.guild_id, f"learned {game}", player.id)


async def stock_for(visit: Visit, game: str) -> Stock:
    """What the caller's lists are matched against."""
    if game not in LIBRARIANS:
        return Stock()
    records = visit.desk.records
    learned = await records.contents(_learned_from(visit, game, visit.person))
    return Stock(await records.contents(library_of(visit, game)), learned)


async def learn(visit: Visit, game: str, player: Person, cards: Mapping[str, str]) -> None:
    """Past the player's limit, only the cards that are already there change."""
    records, drawer = visit.desk.records, _learned_from(visit, game, player)
    kept = set(await records.names(drawer))
    has_room = len(kept | set(cards)) <= MAX_LEARNED
    await records.put(drawer, {key: cards[key] for key in cards if has_room or key in kept})
