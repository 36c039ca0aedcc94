"""Connect the bot to Discord, and keep it there until it is told to stop."""

import asyncio
import signal
from collections.abc import Callable
from contextlib import suppress

import aiohttp
import discord

from bot.commands.client import RefereeBot
from bot.errors import RefereeError
from bot.service.referee import Referee

HOW_TO_GET_A_TOKEN = (
    "Create an application at https://discord.com/developers/applications, open its Bot page, "
    "press Reset Token, and put the token in the environment variable DISCORD_TOKEN. "
    "docs/hosting.md has the steps."
)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    pin_messages=True,
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


async def serve(referee: Referee, token: str, say: Callable[[str], None]) -> None:
    bot = RefereeBot(referee)
    _stop_on_sigterm()
    async with referee.running(), bot:
        try:
            await bot.login(token)
            say(f"Invite the bot with this link:\n{invite_link(bot.application_id or 0)}")
            await bot.connect()
        except discord.LoginFailure:
            raise RefereeError(f"Discord refused the token. {HOW_TO_GET_A_TOKEN}") from None
        except (aiohttp.ClientError, OSError, discord.HTTPException) as error:
            raise RefereeError(f"Can't reach Discord ({error}). Check the network.") from None
        except asyncio.CancelledError:
            say("Stopping.")


def _stop_on_sigterm() -> None:
    """That is how a container is stopped. Windows has no such signal to listen for."""
    if task := asyncio.current_task():
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
