"""Turn a file into text, however its author's editor saved it."""

import codecs


def decode(content: bytes) -> str:
    """Read UTF-8, UTF-16 or Windows-1252, and end every line with a plain newline."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = content.decode("utf-16", errors="replace")
    else:
        try:
            text = content.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = content.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")
