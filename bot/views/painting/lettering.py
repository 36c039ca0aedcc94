"""The font, and what becomes of text that it can't show."""

import re
import unicodedata
from functools import lru_cache
from pathlib import Path

from PIL import ImageFont

_FONT = Path(__file__).parent / "font" / "DejaVuSans.ttf"
_NEVER_A_CHARACTER = "\uffff"
_RIGHT_TO_LEFT = ("R", "AL")
_SIZE_TO_COMPARE = 16


@lru_cache(maxsize=32)
def font(pixels: int) -> ImageFont.FreeTypeFont:
    # The other layout engine needs a library that a host may lack.
    return ImageFont.truetype(_FONT, pixels, layout_engine=ImageFont.Layout.BASIC)


def legible(text: str) -> str:
    """Letters that the font lacks become an ellipsis, and symbols that it lacks are left out."""
    shown = "".join(map(_stand_in, unicodedata.normalize("NFC", text)))
    return " ".join(re.sub("…[… ]*…", "…", shown).split())


def _stand_in(character: str) -> str:
    # Decorative alphabets, which are common in nicknames, have plain equivalents.
    for form in (character, unicodedata.normalize("NFKC", character)):
        if all(map(_can_show, form)):
            return form
    return "…" if character.isalnum() else ""


@lru_cache(maxsize=4096)
def _can_show(character: str) -> bool:
    if unicodedata.bidirectional(character) in _RIGHT_TO_LEFT:
        return False
    return _shape(character) != _shape(_NEVER_A_CHARACTER)


def _shape(character: str) -> bytes:
    return bytes(font(_SIZE_TO_COMPARE).getmask(character))
