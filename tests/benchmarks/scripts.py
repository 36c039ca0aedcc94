"""Record a game of random legal orders once, to replay it under the clock.

Every game here has the same dice secret, so a replay goes exactly as the recording did.
"""

import itertools
import random
from dataclasses import dataclass

from bot.commands.drawing import draw
from bot.engine.play.orders import Order
from bot.service.core.context import RequestContext
from bot.service.core.presses import ANY_GAME, Press, Submit
from bot.service.core.replies import Refused
from bot.service.matches.orders import StartGame
from bot.views.messages import message_for
from tests.support.club import Club
from tests.support.random_play import presses_in

SECRET = bytes(32)
_MOST_STEPS = 400
_MOST_STEPS_AT_OTHER_SIZES = 100


@dataclass(frozen=True)
class Step:
    """A slash command or a press."""

    player: str
    action: Order | Press
    sent: tuple = ()

    async def send(self, club):
        if isinstance(self.action, Order):
            return await club.order(self.player, self.action)
        return await club.press(self.player, self.action, self.sent)

    async def play(self, club):
        """Load, rule, save and render."""
        reply = await self.send(club)
        assert not isinstance(reply, Refused), (self, reply.lines)
        return draw(message_for(reply))


class Hall:
    """One referee with as many tables as are wanted, and the floor to compare it with."""

    def __init__(self, referee, floor, folder):
        self.referee, self.floor, self.folder = referee, floor, folder
        self._channels = itertools.count(1)
        self._scripts = {}

    def empty_table(self):
        channel = next(self._channels)
        return Club(self.referee, guild=channel, channel=channel)

    async def table(self, forces, companies=None):
        club = self.empty_table()
        await club.do(f"red> /game new pack: {forces.pack} {forces.options}")
        for book in forces.books:
            await club.do(f"mod> /library upload file: {book}")
        for side in ("red", "blue"):
            await club.bring(side, forces.army(companies, side))
        return club

    async def script(self, forces, companies=None):
        key = forces, companies
        if key not in self._scripts:
            most = _MOST_STEPS_AT_OTHER_SIZES if companies else _MOST_STEPS
            self._scripts[key] = await _record(await self.table(forces, companies), most)
        return self._scripts[key]

    async def table_in_play(self, forces, steps):
        club = await self.table(forces)
        for step in (await self.script(forces))[:steps]:
            await step.play(club)
        return club


async def game_at(club):
    return await RequestContext(club.referee.services, club.caller("red")).game()


async def _record(club, most):
    rng, steps = random.Random(1), [Step("red", StartGame())]
    reply = await steps[0].send(club)
    while len(steps) < most and not (game := await game_at(club)).match.result:
        step = _answer(reply, rng) if game.match.pause else _legal_order(game, rng)
        outcome = await step.send(club)
        if not isinstance(outcome, Refused):
            steps.append(step)
            reply = outcome
        if game.match.pause and not hasattr(reply, "ruling"):
            reply = await club.do("red> /status")
    return steps


def _answer(reply, rng):
    """Players mostly take a card as it is prefilled."""
    ways = [way for way in presses_in(reply, rng) if hasattr(way[0], "side")]
    sending = [way for way in ways if isinstance(way[0], Submit)]
    press, sent = rng.choice(sending if sending and rng.random() < 0.9 else ways)
    return Step(press.side, press.model_copy(update={"game": ANY_GAME}), tuple(sent))


def _legal_order(game, rng):
    play = game.play()
    side = play.progress().to_act[0]
    orders = [each.order for each in play.candidates(side)]
    rng.shuffle(orders)
    return Step(side, next(each for each in orders if play.allows(each, side, loose=False)))
