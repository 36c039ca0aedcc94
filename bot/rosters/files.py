"""From an upload to its text, within the limits, whether or not it is zipped."""

import io
import re
import zipfile
import zlib

from bot.decoding import decode
from bot.rosters.model import MAX_BYTES, RosterError

MAX_UNPACKED = 8 * 1024 * 1024
SAVE_AGAIN = "Save it again from the list builder, and attach that file."

_QUOTE_MARK = re.compile('["“”]')
_QUOTED_LINE = re.compile(r"^> ", re.MULTILINE)


def text_in(content: bytes) -> str:
    if len(content) > MAX_BYTES:
        raise RosterError(
            f"A file may be {MAX_BYTES // 2**20} MB. Send the text export, or the .rosz or .catz."
        )
    return decode(_unzipped(content) if content.startswith(b"PK\x03\x04") else content)


def as_written(text: str) -> str:
    """JSON or XML, from before a message quoted it or a word processor restyled it."""
    first = _QUOTE_MARK.search(text)
    if first and first[0] != '"':
        text = _QUOTE_MARK.sub('"', text)
    return _QUOTED_LINE.sub("", text.replace("\N{NO-BREAK SPACE}", " "))


def _unzipped(content: bytes) -> bytes:
    """The one file in a .rosz or .catz. The sizes that a zip states are not trusted."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
        with archive, archive.open(_roster_in(archive)) as file:
            unpacked = file.read(MAX_UNPACKED + 1)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError):
        raise RosterError(f"This zip is damaged or locked. {SAVE_AGAIN}") from None
    if len(unpacked) > MAX_UNPACKED:
        raise RosterError(f"A file may unpack to {MAX_UNPACKED // 2**20} MB. {SAVE_AGAIN}")
    return unpacked


def _roster_in(archive: zipfile.ZipFile) -> zipfile.ZipInfo:
    files = [each for each in archive.infolist() if not each.filename.startswith("__MACOSX")]
    rosters = [each for each in files if each.filename.lower().endswith(".ros")] or files
    if len(rosters) != 1:
        raise RosterError(f"This zip doesn't hold exactly one roster or catalogue. {SAVE_AGAIN}")
    # Other methods unpack a whole block at once, however large.
    if rosters[0].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise RosterError(f"This zip is packed in an unusual way. {SAVE_AGAIN}")
    return rosters[0]
