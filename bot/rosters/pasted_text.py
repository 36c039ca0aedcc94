"""Undo what chat programs and word processors do to a list's text."""

import re
import unicodedata
from collections.abc import Iterator

from pydantic import JsonValue
from pydantic_core import from_json

from bot.rosters.model import RosterError

MAX_TEXT = 50_000
MAX_LINE = 2000

_TYPOGRAPHY = str.maketrans({"“": '"', "”": '"', "″": '"', "×": "x", "’": "'", "–": "-", "—": "-"})
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_FENCE = re.compile(r"```\w*")
_QUOTE_OR_BULLET = re.compile(r"\A(?:> ?)*(?:[-*•] )?")


def tidy_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line that says something, with its number."""
    if len(text) > MAX_TEXT:
        raise RosterError(f"A text list may have {MAX_TEXT:,} characters. Send the list alone.")
    for number, line in enumerate(text.splitlines(), start=1):
        if len(line) > MAX_LINE:
            raise RosterError(f"Line {number} is over {MAX_LINE:,} characters. Export it again.")
        if tidy := _tidy(line):
            yield number, tidy


def _tidy(line: str) -> str:
    plain = (
        unicodedata.normalize("NFC", _COLOUR.sub("", line)).translate(_TYPOGRAPHY).replace("**", "")
    )
    visible = "".join(char for char in plain if char.isprintable() or char.isspace())
    unquoted = _QUOTE_OR_BULLET.sub("", " ".join(visible.split()))
    return "" if _FENCE.fullmatch(unquoted) else unquoted.strip("` ")


def parse_json(text: str) -> JsonValue:
    """An object that starts the text. Whatever follows it is ignored."""
    end = text.rfind("}") + 1 or len(text)
    try:
        data: JsonValue = from_json(text[:end])
    except ValueError as error:
        raise RosterError(
            f"This JSON is damaged or cut short ({error}). Attach it as a file: a form holds "
            "only 4,000 characters."
        ) from None
    return data
