"""A server has only so many games going. One that was abandoned makes way for a new one."""

import logging
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from bot.engine.rulings import Ruling
from bot.errors import RefereeError
from bot.service.desk import Visit
from bot.service.game_orders import EndGame
from bot.storage.database import Conflict
from bot.storage.games import GameRow
from bot.storage.tables import Damaged

log = logging.getLogger(__name__)

MOST_GAMES_ON_A_SERVER = 200
ABANDONED_AFTER = timedelta(days=60)
_RETRIES = 3


async def make_room(visit: Visit) -> None:
    for _ in range(_RETRIES):
        # Another new game may be ending the same one, or its players may just have come back.
        with suppress(Conflict):
            return await _try_to_make_room(visit)
    return await _try_to_make_room(visit)


async def _try_to_make_room(visit: Visit) -> None:
    games, guild_id = visit.desk.games, visit.caller.guild_id
    if await games.count_live(guild_id) < MOST_GAMES_ON_A_SERVER:
        return
    abandoned = await games.longest_idle(guild_id, ABANDONED_AFTER)
    if abandoned is None:
        raise RefereeError(
            f"A server can have {MOST_GAMES_ON_A_SERVER} games going. A moderator can end an "
            "abandoned one with /game end, or delete its channel."
        )
    try:
        await _end(visit, abandoned)
    except Damaged:
        log.exception("The abandoned game %s is damaged, and was set aside", abandoned.id)
        await games.set_aside(abandoned.id)


async def _end(visit: Visit, row: GameRow) -> None:
    game = await visit.desk.open(row)
    result = f"Ended to make room for a new game, after {ABANDONED_AFTER.days} days with no order"
    ruling = Ruling(title="Game over", results=[result])
    game.finish(result, ruling)
    # The interaction belongs in the journal of the new game.
    await game.announce(replace(visit.caller, interaction_id=None), EndGame(), ruling)
