"""Connect the bot to Discord, and keep it there until it is told to stop."""

import asyncio
import logging
import signal
from collections.abc import Callable
from contextlib import suppress

import aiohttp
import discord

from bot.commands.client import RefereeBot
from bot.commands.shards import Shards
from bot.errors import RefereeError
from bot.service.heartbeat import Heartbeat
from bot.service.referee import Referee

log = logging.getLogger(__name__)

SECONDS_TO_FINISH = 25
"""Just under what Kubernetes allows by default."""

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


async def serve(
    referee: Referee, token: str, shards: Shards, heartbeat: Heartbeat, say: Callable[[str], None]
) -> None:
    bot = RefereeBot(referee, shards)
    _stop_on_sigterm()
    async with referee.running(), bot:
        beating = asyncio.create_task(heartbeat.keep(referee, lambda: _is_connected(bot)))
        try:
            await bot.login(token)
            say(f"Invite the bot with this link:\n{invite_link(bot.application_id or 0)}")
            await bot.connect()
        except discord.LoginFailure:
            raise RefereeError(f"Discord refused the token. {HOW_TO_GET_A_TOKEN}") from None
        except (aiohttp.ClientError, OSError, discord.DiscordException) as error:
            raise RefereeError(
                f"Can't connect to Discord ({error}). Check the network and the shard settings."
            ) from None
        except asyncio.CancelledError:
            say("Stopping.")
        finally:
            beating.cancel()
            if unfinished := await bot.in_flight.drain(SECONDS_TO_FINISH):
                log.warning("Stopped before %s orders were answered", unfinished)


def _is_connected(bot: RefereeBot) -> bool:
    return bot.is_ready() and not any(shard.is_closed() for shard in bot.shards.values())


def _stop_on_sigterm() -> None:
    """That is how a container is stopped. Windows has no such signal to listen for."""
    if task := asyncio.current_task():
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
