"""The real bot in a simulated server, which a browser on this machine can play in."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

import discord
import simcord
from simcord.preview import Preview

from bot.commands.client import RefereeBot
from bot.errors import RefereeError
from bot.service.referee import Referee

PLAYERS = ("player-1", "player-2")
MODERATOR = "moderator"

HOW_TO_BEGIN = "Type /help, pick it and press Send. “Viewing as” changes who you are."
_SECONDS_FOR_A_REPLY = 60


@asynccontextmanager
async def previewing(referee: Referee, port: int | None = None) -> AsyncIterator[Preview]:
    """The simulator listens on loopback alone, and wants the key that is in the preview's URL."""
    bot = RefereeBot(referee)
    simulation = simcord.run(bot, check_errors=False, settle_timeout=_SECONDS_FOR_A_REPLY)
    async with referee.running(), simulation as env, AsyncExitStack() as stack:
        env.backend.bot_user.name = "Referee"
        guild = env.create_guild("Wargame Referee")
        channel = guild.create_text_channel("table", topic=HOW_TO_BEGIN)
        role = guild.create_role("Moderators", permissions=discord.Permissions(manage_guild=True))
        members = [guild.add_member(env.create_user(name)) for name in PLAYERS]
        members.append(guild.add_member(env.create_user(MODERATOR), roles=[role]))
        page = env.preview(channel, viewers=members, layout="channel", port=port)
        try:
            await stack.enter_async_context(page)
        except simcord.SetupError as error:
            advice = " Try it without --port." if port else ""
            raise RefereeError(f"The simulator didn't start ({error}).{advice}") from None
        yield page
