"""Every value that `/pack set` can change, ready to search as a moderator types."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from bot.errors import RefereeError
from bot.packs.model import Clause, PackSchema, Pin
from bot.packs.value_words import setting_title, setting_value, shown
from bot.packs.values import inner_values, setting_key, short_names
from bot.wording import folded, listed, quoted, suggestion

MOST_MATCHES = 25
_MOST_OFFERED = 5
_MOST_COMPARED = 1000


class Setting(NamedTuple):
    key: str
    title: str
    value: str
    """As players would say it."""
    words: str
    """Its title and key, folded, with a space before each word."""


@dataclass(frozen=True)
class Catalogue:
    settings: list[Setting]
    """The likeliest first: the game's own, then short names, then the rest by depth."""

    @classmethod
    def of(cls, schema: PackSchema, pin: Pin) -> "Catalogue":
        settings = [
            _setting(key, setting_title(schema, key), setting_value(schema, key, value))
            for key, value in pin.settings.items()
            if not isinstance(value, dict)
        ]
        settings += [each for clause in schema.clauses_of(pin) for each in _inside(clause)]
        return cls(sorted(settings, key=lambda each: each.key.count(".")))

    def matching(self, text: str) -> list[Setting]:
        """The first of those in which each typed word starts a word."""
        wanted = [f" {word}" for word in folded(text).split()]
        found: Iterator[Setting] = iter(self.settings)
        for word in wanted:
            found = _having(word, found)
        return list(islice(found, MOST_MATCHES))

    def called(self, text: str) -> Setting:
        """By its key or title, or by words that fit no other. A copied label begins with a key."""
        key = setting_key(text.partition(",")[0].strip())
        if exact := next((each for each in self.settings if each.key == key), None):
            return exact
        matches = self.matching(text)
        same = [each for each in matches if folded(text) in map(folded, (each.title, each.key))]
        if len(same or matches) == 1:
            return (same or matches)[0]
        if matches:
            offered = (f"{each.key} (now {each.value})" for each in matches[:_MOST_OFFERED])
            keys = listed(offered, "or")
            raise RefereeError(f"{quoted(text)} fits several settings, such as {keys}. Pick one.")
        likely = self.settings[:_MOST_COMPARED]
        names = [*(each.title for each in likely), *(each.key for each in likely)]
        raise RefereeError(f"There is no setting {quoted(text)}. {suggestion(text, names)}")


def _having(word: str, settings: Iterator[Setting]) -> Iterator[Setting]:
    return (each for each in settings if word in each.words)


def _setting(key: str, title: str, value: str) -> Setting:
    return Setting(key, title, value, f" {folded(title)} {folded(key)}")


def _inside(clause: Clause) -> Iterator[Setting]:
    names = {full_key: name for name, full_key in short_names([clause]).items()}
    for place, value in inner_values(clause):
        if name := names.get(place.key):
            yield _setting(name, shown(name), shown(value))
        else:
            last_key = next(step for step in reversed(place.path) if not step.isdigit())
            yield _setting(place.key, f"{clause.heading}: {shown(last_key)}", shown(value))
