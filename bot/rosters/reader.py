"""Find a list's format from its content, and read it."""

import re

from bot.decoding import decode
from bot.rosters import battlescribe
from bot.rosters.model import MAX_BYTES, Roster, RosterError
from bot.rosters.opr.army_forge_book import BOOK_KEY, read_book
from bot.rosters.opr.army_forge_json import read_json_export
from bot.rosters.opr.army_forge_text import is_text_export, read_text_export
from bot.rosters.opr.model import Book, OprRoster
from bot.rosters.pasted_text import parse_json
from bot.rosters.warmachine import app_export, typed
from bot.rosters.warmachine.model import WarmachineRoster
from bot.rosters.whfb.model import WhfbRoster
from bot.rosters.whfb.saved import is_for_warhammer, read_saved
from bot.rosters.whfb.typed import could_be_typed_list, is_typed_list, read_typed_list
from bot.wording import quoted

_JSON_START = re.compile(r'\A\s*\{\s*\}|\{\s*["“]')

_TEXT_FORMATS = (
    (is_text_export, read_text_export),
    (app_export.is_app_export, app_export.read_app_export),
    (typed.is_typed_list, typed.read_typed_list),
    (is_typed_list, read_typed_list),
)
"""How to recognise each, and how to read it."""


ROSTERS: dict[str, type[Roster]] = {
    "opr": OprRoster,
    "whfb": WhfbRoster,
    "warmachine": WarmachineRoster,
}
"""Each game's kind of roster."""


def read_roster(content: bytes, wanted: str | None = None) -> Roster:
    """A list for any game. The game that is `wanted` settles a list that could be for any."""
    if len(content) > MAX_BYTES:
        raise RosterError(
            f"An army list may be {MAX_BYTES // 2**20} MB. Send the text export, or the .rosz."
        )
    text = decode(battlescribe.unzipped(content) if battlescribe.is_zip(content) else content)
    roster = _read(text)
    if roster is None and wanted == "whfb" and could_be_typed_list(text):
        roster = read_typed_list(text)
    if roster is None:
        ways = (kind.how_to_send for game, kind in ROSTERS.items() if wanted in (None, game))
        raise RosterError(" ".join(["This is not an army list that I can read.", *ways]))
    roster.check_size()
    return roster


def _read(text: str) -> Roster | None:
    # A file may come inside a code fence or a message, and its notes may quote another format.
    start, xml = _JSON_START.search(text), battlescribe.xml_in(text)
    if xml and not (start and start.start() < text.index(xml)):
        return _read_saved(battlescribe.read_xml(xml))
    if start and not is_text_export(text[: start.start()]):
        data = parse_json(text[start.start() :])
        if battlescribe.is_saved_json(data):
            return _read_saved(battlescribe.read_json(data))
        return read_json_export(data)
    for is_in_format, read in _TEXT_FORMATS:
        if is_in_format(text):
            return read(text)
    return None


def read_army_book(content: bytes) -> Book | None:
    """None for anything else, such as a list."""
    text = decode(content) if len(content) <= MAX_BYTES and not battlescribe.is_zip(content) else ""
    start = _JSON_START.search(text)
    if not start or BOOK_KEY not in text:
        return None
    return read_book(parse_json(text[start.start() :]))


def _read_saved(saved: battlescribe.Saved) -> Roster:
    if not is_for_warhammer(saved):
        raise RosterError(
            f"This roster is for {quoted(saved.system)}. Of BattleScribe's and New Recruit's "
            "rosters, I read only those for Warhammer Fantasy."
        )
    return read_saved(saved)
