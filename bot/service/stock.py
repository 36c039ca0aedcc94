"""Where cards are kept: a server's library, and what each player has supplied in play."""

from collections.abc import Mapping

from bot.engine.game import Play
from bot.engine.sides import Side
from bot.rosters.card_reader import LIBRARIANS
from bot.rosters.cards import Stock
from bot.service.desk import Visit
from bot.service.match import Match
from bot.service.people import Person
from bot.storage.records import Drawer

MAX_LEARNED = 1000

Learned = Mapping[Side, Mapping[str, str]]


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


def learned_in(play: Play) -> Learned:
    return {side: play.learned(side) for side in Side}


async def remember(visit: Visit, match: Match, before: Learned, after: Learned) -> None:
    """Keep what an order has taught the referee, for each player of the side that it concerns."""
    records = visit.desk.records
    for side in Side:
        news = {key: card for key, card in after[side].items() if before[side].get(key) != card}
        for player in match.seats[side].players if news else ():
            drawer = _learned_from(visit, match.game, player)
            kept = set(await records.names(drawer))
            has_room = len(kept | set(news)) <= MAX_LEARNED
            await records.put(drawer, {key: news[key] for key in news if has_room or key in kept})
