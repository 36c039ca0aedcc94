"""Compare the names that people type with those in an army book."""

import re
from functools import lru_cache

from bot.wording import folded

_PLURALS = {"men": "man", "ves": "f", "ies": "y", "s": ""}


@lru_cache(maxsize=8192)
def words_of(name: str) -> tuple[str, ...]:
    """In the singular, so that `Dire Wolves` is `Dire Wolf`."""
    words = folded(re.sub("['’]", "", name)).replace("armor", "armour").split()
    return tuple(_singular(word) for word in words if word != "the")


def _singular(word: str) -> str:
    ending = next(filter(word.endswith, _PLURALS), "")
    return re.sub("ie$", "y", word.removesuffix(ending) + _PLURALS.get(ending, ""))


def is_part_of(text: str, name: str) -> bool:
    return bool(words_of(text)) and set(words_of(text)) <= set(words_of(name))
