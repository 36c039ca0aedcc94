"""Fetch lists and army books from Army Forge, the only host that players can make the bot call."""

import re
from dataclasses import dataclass
from urllib.parse import parse_qs, urlsplit

import aiohttp

from bot.errors import RefereeError
from bot.rosters.model import MAX_BYTES

HOST = "army-forge.onepagerules.com"
SEND_TEXT = "In Army Forge, choose “Share as Text” instead, and bring that with /army import."

_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")
_GAME_NUMBERS = {"gf": 2, "gff": 3, "aof": 4, "aofs": 5, "aofr": 6}
_CHUNK_BYTES = 64 * 1024


class FetchFailed(RefereeError):
    """Its words follow "Army Forge"."""


def id_in(link: str) -> str:
    """The list's id, which is all that is taken from a link."""
    text = link.strip().strip("<>`")
    try:
        parts = urlsplit(text if "://" in text else f"https://{text}")
        ids = parse_qs(parts.query).get("id", []) if parts.hostname == HOST else []
    except ValueError:
        ids = []
    if len(ids) != 1 or not _ID.fullmatch(ids[0]):
        raise RefereeError(
            f"That is not a share link of Army Forge, which looks like {HOST}/share?id=… "
            "Choose “Share as Link” in the list's menu."
        )
    return ids[0]


@dataclass(frozen=True)
class ArmyForge:
    origin: str = f"https://{HOST}"
    seconds: float = 10

    async def army_list(self, list_id: str) -> bytes:
        return await self._get("/api/tts", {"id": list_id})

    async def book(self, book_id: str, system: str) -> bytes:
        if not _ID.fullmatch(book_id) or system not in _GAME_NUMBERS:
            raise FetchFailed("names a book that I can't ask for")
        query = {"gameSystem": str(_GAME_NUMBERS[system])}
        return await self._get(f"/api/army-books/{book_id}", query)

    async def _get(self, path: str, query: dict[str, str]) -> bytes:
        timeout = aiohttp.ClientTimeout(total=self.seconds)
        try:
            async with (
                aiohttp.ClientSession(timeout=timeout) as session,
                session.get(self.origin + path, params=query, allow_redirects=False) as response,
            ):
                _check_status(response.status)
                return await _body_of(response)
        except TimeoutError:
            raise FetchFailed(f"took over {self.seconds:g} seconds") from None
        except aiohttp.ClientError:
            raise FetchFailed("can't be reached") from None


def _check_status(status: int) -> None:
    if status == 404:
        raise FetchFailed("doesn't know that id")
    if 300 <= status < 400:
        raise FetchFailed("points to another address, which I don't follow")
    if status != 200:
        raise FetchFailed(f"is not working (status {status})")


async def _body_of(response: aiohttp.ClientResponse) -> bytes:
    """Counted as it is unpacked, since the stated length can't be trusted."""
    body = bytearray()
    async for chunk in response.content.iter_chunked(_CHUNK_BYTES):
        body += chunk
        if len(body) > MAX_BYTES:
            raise FetchFailed(f"sent over {MAX_BYTES // 2**20} MB")
    return bytes(body)
