"""The numbers in the library's text of a rule, for comparing with those that a pack plays."""

import re
from collections.abc import Iterable, Mapping

from pydantic import Field

from bot.rosters.model import Listed
from bot.wording import folded

_IN_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBER = re.compile(
    rf"\b(?:d[36](?: ?\+ ?[0-9]\b)?|[0-9]{{1,2}}\b|(?:{'|'.join(_IN_WORDS)})\b)", re.IGNORECASE
)
_LABELLED = re.compile(r"\b(COST|RNG|AOE|POW) (?:(?i:SP) ?)?([0-9]{1,2})(?:/([0-9]{1,2}))?\b")
_ASIDE = re.compile(r"\([^()]*\)")
_SPELL_HEADING = re.compile(r"\A(?:(?:COST|RNG|AOE|POW|DUR) [^·]*· )+")


class TextNumbers(Listed):
    labelled: dict[str, int] = Field(default_factory=dict)
    """A spell's COST, RNG, AOE, POW and blast."""
    own: tuple[str, ...] = ()
    """The numbers and dice of its own sentences."""
    in_asides: tuple[str, ...] = ()
    """Those in brackets, where a text explains another rule."""


def numbers_in(text: str) -> TextNumbers:
    labelled: dict[str, int] = {}
    for label, number, blast in reversed(_LABELLED.findall(_ASIDE.sub("", text))):
        labelled |= {label: int(number), **({"blast": int(blast)} if blast else {})}
    body = _SPELL_HEADING.sub("", text)
    return TextNumbers(
        labelled=labelled,
        own=plain_numbers(_ASIDE.sub("", body)),
        in_asides=plain_numbers(" ".join(_ASIDE.findall(body))),
    )


def plain_numbers(text: str) -> tuple[str, ...]:
    """`three` is 3, and `d3 + 1` is D3+1."""
    found = (each.lower().replace(" ", "") for each in _NUMBER.findall(text))
    numbers = (
        str(_IN_WORDS.index(each) + 2) if each in _IN_WORDS else each.upper() for each in found
    )
    return tuple(dict.fromkeys(numbers))


def numbers_of_rules(names: Iterable[str], texts: Mapping[str, str]) -> dict[str, TextNumbers]:
    """For those of the names whose text has any."""
    by_key = {folded(name): text for name, text in texts.items()}
    found = {name: numbers_in(by_key.get(folded(name), "")) for name in dict.fromkeys(names)}
    return {name: each for name, each in found.items() if each.labelled or each.own}
