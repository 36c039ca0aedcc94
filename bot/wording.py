"""Small helpers for the sentences that users read and the names that they type."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache

from rapidfuzz import fuzz, process

_EMOJI_JOINER = "\u200d"
_WORD = re.compile(r"[^\W_]+")
_LIKENESS_NEEDED = 65
_PLURALS = {"men": "man", "ves": "f", "ies": "y", "s": ""}
_LONGEST_NAME_KEPT = 60
_MOST_CHOICES_LISTED = 12


def counted(number: int, singular: str, plural: str = "") -> str:
    """`1 wound`, `3 wounds`."""
    noun = singular if number == 1 else plural or f"{singular}s"
    return f"{number} {noun}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """`a, b and c`."""
    words = list(items)
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def percent(chance: Fraction) -> str:
    """Only what is certain shows as 0% or 100%."""
    rounded = round(100 * chance)
    if chance in (0, 1) or 0 < rounded < 100:
        return f"{rounded}%"
    return ">99%" if rounded else "<1%"


def first_few(items: Sequence[str], most: int) -> tuple[str, ...]:
    more = [f"…and {len(items) - most} more."] if len(items) > most else []
    return (*items[:most], *more)


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def quoted(text: object) -> str:
    """Echo what a user typed, without letting it fill the reply."""
    return f"“{shortened(str(text), 60)}”"


def one_line(text: str) -> str:
    """Drop control characters and squeeze white space, so that a name can't fake a line."""
    if not text.isprintable():
        text = "".join(c if c.isprintable() or c == _EMOJI_JOINER else " " for c in text)
    return " ".join(text.split())


def folded(text: str) -> str:
    """The form in which names are compared: no case, accents or punctuation."""
    return _folded_name(text) if len(text) <= _LONGEST_NAME_KEPT else _folded(text)


def _folded(text: str) -> str:
    letters = text.casefold()
    if not letters.isascii():
        decomposed = unicodedata.normalize("NFKD", letters)
        letters = "".join(char for char in decomposed if not unicodedata.combining(char))
    return " ".join(_WORD.findall(letters)) or text.strip()


_folded_name = lru_cache(maxsize=4096)(_folded)


def singular_words(name: str) -> list[str]:
    """A name's folded words in the singular, less `the` and `and`."""
    words = folded(re.sub("['’]", "", name)).split()
    return [_singular(word) for word in words if word not in ("the", "and")]


def _singular(word: str) -> str:
    ending = next(filter(word.endswith, _PLURALS), "")
    return re.sub("ie$", "y", word.removesuffix(ending) + _PLURALS.get(ending, ""))


def starts_a_word(typed: str, name: str) -> bool:
    return f" {folded(typed)}" in f" {folded(name)}"


def closest(text: str, choices: Iterable[str]) -> str | None:
    """The choice that `text` is most likely a misspelling of."""
    match = process.extractOne(
        text, list(choices), scorer=fuzz.ratio, processor=folded, score_cutoff=_LIKENESS_NEEDED
    )
    return match[0] if match else None


def suggestion(text: str, choices: Iterable[str]) -> str:
    """A sentence that leads from a wrong name to a right one."""
    names = list(choices)
    if likely := closest(text, names):
        return f"Did you mean {quoted(likely)}?"
    if not names:
        return "There are none to choose from."
    if len(names) > _MOST_CHOICES_LISTED:
        names, lead = names[:_MOST_CHOICES_LISTED], "Choose one such as"
    else:
        lead = "Choose"
    full_stop = "" if names[-1].endswith((".", "?", "!", "…")) else "."
    return f"{lead} {listed(names, 'or')}{full_stop}"
