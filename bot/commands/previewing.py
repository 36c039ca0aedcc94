"""The real bot in a simulated server, which a browser on this machine can play in."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord
import simcord
from simcord.preview import Preview

from bot.commands.client import RefereeBot
from bot.errors import RefereeError
from bot.service.referee import Referee

PLAYERS = ("player-1", "player-2")
MODERATOR = "moderator"

_TOPIC = "Type /help to begin. The menu at the top changes who you are."
_SECONDS_FOR_A_REPLY = 60


@asynccontextmanager
async def previewing(referee: Referee, port: int | None = None) -> AsyncIterator[Preview]:
    """The simulator listens on loopback alone, and wants the key that is in the preview's URL."""
    bot = RefereeBot(referee)
    simulation = simcord.run(bot, check_errors=False, settle_timeout=_SECONDS_FOR_A_REPLY)
    async with referee.running(), simulation as env:
        guild = env.create_guild("Wargame Referee")
        channel = guild.create_text_channel("table", topic=_TOPIC)
        role = guild.create_role("Moderators", permissions=discord.Permissions(manage_guild=True))
        members = [guild.add_member(env.create_user(name)) for name in PLAYERS]
        members.append(guild.add_member(env.create_user(MODERATOR), roles=[role]))
        preview = env.preview(channel, viewers=members, layout="channel", port=port)
        try:
            await preview.__aenter__()
        except (OSError, simcord.SetupError) as error:
            raise RefereeError(f"The preview couldn't start: {error}") from None
        try:
            yield preview
        finally:
            await preview.close()
