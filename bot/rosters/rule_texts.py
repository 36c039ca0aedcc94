"""What a file of army data says of its rules, which `/rule` shows where the pack has none."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from bot.rosters import battlescribe
from bot.rosters.json_files import JSON_START, json_in
from bot.rosters.model import RosterError
from bot.rosters.warmachine.fan_texts import fan_texts_in
from bot.rosters.whfb.saved.roster import faction_of
from bot.rosters.whfb.saved.texts import texts_of
from bot.rosters.whfb.wording import unspaced

_BEFORE_BOOK = "\t"
_AMOUNT = r"\+?(?:[0-9]?d[36]|x|[0-9]{1,2})[0-9+]*"
_RATING = re.compile(rf"(?<=\S)(?: ?[(\[]{_AMOUNT}[)\]]| [1-6]\+)\Z", re.IGNORECASE)


@dataclass(frozen=True)
class TextFile:
    game: str
    book: str
    """Empty for texts that all of a game's armies share."""
    texts: dict[str, str]


def texts_in(text: str) -> TextFile | None:
    """None for a file that has none, or can't be read. Reading its cards says what is wrong."""
    with suppress(RosterError):
        if xml := battlescribe.xml_in(text):
            root = battlescribe.parse_xml(xml)
            book = faction_of(battlescribe.text_of(root, "name"))
            return TextFile("whfb", book, texts_of(battlescribe.descriptions_in(root)))
        if JSON_START.search(text) and (texts := fan_texts_in(json_in(text))):
            return TextFile("warmachine", "", texts)
    return None


def unrated(name: str) -> str:
    """`Regeneration (4+)` is Regeneration."""
    return _RATING.sub("", name.strip())


def rule_key(name: str) -> str:
    """The same for all spellings of a name: with a rating, in the plural or without spaces."""
    return unspaced(unrated(name)) or name


def records_of(file: TextFile) -> dict[str, str]:
    """Books use one name for different rules, so a text replaces only that of its own book."""
    return {f"{name}{_BEFORE_BOOK}{file.book}": text for name, text in file.texts.items()}


def name_and_book(key: str) -> tuple[str, str]:
    name, _, book = key.partition(_BEFORE_BOOK)
    return name, book


def texts_by_name(records: Mapping[str, str]) -> dict[str, str]:
    return {name_and_book(key)[0]: text for key, text in records.items()}
