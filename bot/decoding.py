"""Turn a file into text, however its author's editor saved it."""

import codecs
import unicodedata


def decode(content: bytes) -> str:
    """Read UTF-8, UTF-16 or Windows-1252, with plain newlines and one form of each accent."""
    if encoding := _wide_encoding(content):
        text = content.decode(encoding, errors="replace")
    else:
        unmarked = content.removeprefix(codecs.BOM_UTF8)
        try:
            text = unmarked.decode("utf-8")
        except UnicodeDecodeError:
            text = unmarked.decode("cp1252", errors="replace")
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def _wide_encoding(content: bytes) -> str | None:
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # With no byte-order mark, UTF-16 shows itself by the zero byte beside a Latin letter.
    if content[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if content[:1] == b"\0" else None
