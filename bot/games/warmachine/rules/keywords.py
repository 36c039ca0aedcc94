"""Whether a card is what a rule names, as `small-based Bane` or `Construct Warrior`."""

import re
from collections.abc import Callable, Collection
from functools import lru_cache
from typing import NamedTuple

from bot.games.warmachine.army import Card
from bot.wording import singular_words

_SIZES = {"small": 30, "medium": 40, "large": 50, "huge": 120}
_SIZE = f"(?:{'|'.join(_SIZES)})"
_SIZE_PHRASE = re.compile(rf"(?:{_SIZE}[-, ]+(?:and |or )?)+based", re.IGNORECASE)
_ALTERNATIVES = re.compile("/|,| or | and ")
_FILLERS = frozenset(["friendly", "faction", "model", "unit"])

Words = frozenset[str]


class _Kind(NamedTuple):
    bases: frozenset[int]
    """Empty for any."""
    words: Words


def keywords_among(cards: Collection[Card]) -> frozenset[Words]:
    return frozenset(_words(keyword) for card in cards for keyword in card.keywords)


def is_one_of(
    card: Card, kinds: str, has_rule: Callable[[str], bool], keywords: Collection[Words]
) -> bool:
    """`keywords` are those of all the cards at hand.

    A keyword isn't looked for in names, as a Bane Witch need be no Bane. A card that was typed has
    no keywords, so there the name must serve.
    """
    own = _words(" ".join([*card.keywords, card.type]))
    named = own | _words(f"{card.name} {card.listed_as}")
    for bases, words in _kinds_in(kinds):
        known = own if card.keywords and words in keywords else named
        is_sized = not bases or card.base in bases or card.is_base_assumed
        if is_sized and all(map(has_rule, words - known)):
            return True
    return False


@lru_cache(maxsize=1024)
def _kinds_in(text: str) -> tuple[_Kind, ...]:
    kinds = []
    for part in text.split("/"):
        sizes = " ".join(_SIZE_PHRASE.findall(part)).lower()
        bases = frozenset(base for size, base in _SIZES.items() if size in sizes)
        names = _ALTERNATIVES.split(_SIZE_PHRASE.sub("", part))
        kinds += [_Kind(bases, _words(name)) for name in names if name.strip() or len(names) == 1]
    return tuple(kinds)


@lru_cache(maxsize=4096)
def _words(text: str) -> Words:
    return frozenset(singular_words(text)) - _FILLERS
