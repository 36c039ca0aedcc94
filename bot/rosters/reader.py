"""Find a list's format from its content, and read it."""

import re

from pydantic_core import from_json

from bot.decoding import decode
from bot.rosters.model import MAX_BYTES, Roster, RosterError
from bot.rosters.opr.army_forge_json import read_json_export
from bot.rosters.opr.army_forge_text import is_text_export, read_text_export
from bot.rosters.whfb.typed import is_typed_list, read_typed_list

_JSON_START = re.compile(r'\A\s*\{\s*\}|\{\s*["“]')


def read_roster(content: bytes) -> Roster:
    if len(content) > MAX_BYTES:
        raise RosterError(f"An army list may be {MAX_BYTES // 2**20} MB. Send the text export.")
    roster = _read(decode(content))
    roster.check_size()
    return roster


def _read(text: str) -> Roster:
    # JSON may come inside a code fence or a message, and its notes may quote a unit's line.
    start = _JSON_START.search(text)
    if start and not is_text_export(text[: start.start()]):
        return _read_json(text[start.start() :])
    if is_text_export(text):
        return read_text_export(text)
    if is_typed_list(text):
        return read_typed_list(text)
    raise RosterError(
        "This is not an army list that I can read. In Army Forge, open the list's menu, "
        "choose “Share as Text” and send that. Its full JSON export works too."
    )


def _read_json(text: str) -> Roster:
    end = text.rfind("}") + 1 or len(text)
    try:
        data = from_json(text[:end])
    except ValueError as error:
        raise RosterError(
            f"This JSON is damaged or cut short ({error}). Attach it as a file: a form holds "
            "only 4,000 characters."
        ) from None
    return read_json_export(data)
