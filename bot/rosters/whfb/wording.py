"""Compare the names that people type with those in an army book."""

import re
from functools import lru_cache

from bot.wording import folded, singular_words

_QUALIFIER = re.compile(r" (?:of|de|del|du|des|d) ")
_PLURAL_ENDING = re.compile(r"(?:[^sui]s|men|[yr]z)\Z")


@lru_cache(maxsize=8192)
def words_of(name: str) -> tuple[str, ...]:
    """A name's words in the singular, so that `Dire Wolves` is `Dire Wolf`."""
    words = singular_words(name)
    return tuple(w.replace("armor", "armour").replace("channeling", "channelling") for w in words)


@lru_cache(maxsize=8192)
def unspaced(name: str) -> str:
    """Its words run together, so that `Swordmasters` is `Sword Masters`."""
    return "".join(words_of(name))


def is_part_of(text: str, name: str) -> bool:
    return bool(words_of(text)) and set(words_of(text)) <= set(words_of(name))


def head_of(name: str) -> str:
    """The noun that a name is built on: `knights` in `Black Knights of the Fen`."""
    return _QUALIFIER.split(folded(name))[0].rpartition(" ")[2]


def is_plural(name: str) -> bool:
    return bool(_PLURAL_ENDING.search(head_of(name)))
