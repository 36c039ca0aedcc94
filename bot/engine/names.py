"""Find what a player means by a name, and never guess."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bot.engine.sides import Side
from bot.errors import RefereeError
from bot.wording import closest, folded, listed, quoted, starts_a_word, suggestion


@dataclass(frozen=True)
class Named:
    name: str
    detail: str = ""
    """Helps to tell it from its twins: `7/10, with Lord`."""
    side: Side | None = None
    aliases: tuple[str, ...] = ()
    part_of: str = ""
    """A trooper's unit. Words that fit both mean the unit."""

    @property
    def label(self) -> str:
        return f"{self.name}, {self.detail}" if self.detail else self.name

    def mentions(self, text: str) -> bool:
        """Whether a word of its name, or of an alias, starts with the text."""
        return any(starts_a_word(text, name) for name in (self.name, *self.aliases))


class Unclear(RefereeError):
    """A name fits several things, or nearly fits one. The player has to choose."""

    def __init__(self, text: str, choices: Sequence[Named]) -> None:
        names = listed((choice.name for choice in choices), "or")
        super().__init__(f"By {quoted(text)}, do you mean {names}?")
        self.choices = choices


def pick(text: str, pool: Sequence[Named], likely_side: Side | None = None) -> Named:
    """The one thing that the text names. Part of a name is looked for on `likely_side` first."""
    exact = [each for each in pool if text in (each.name, each.label)]
    found = exact or _alike(text, pool, likely_side)
    if len(found) == 1:
        return found[0]
    names = [each.name for each in pool]
    if not found and (near := closest(text, names)):
        found = [each for each in pool if _stem(each.name) == _stem(near)]
    if found:
        raise Unclear(text, found)
    raise RefereeError(f"I don't know {quoted(text)} here. {suggestion(text, names)}")


def _alike(text: str, pool: Sequence[Named], likely_side: Side | None) -> list[Named]:
    wanted = folded(text)
    same = [each for each in pool if wanted in (folded(each.name), folded(each.label))]
    partial = [each for each in pool if wanted and each.mentions(text)]
    wholes = {each.name for each in partial}
    partial = [each for each in partial if each.part_of not in wholes]
    return same or [each for each in partial if each.side is likely_side] or partial


def numbered(names: Sequence[str]) -> list[str]:
    """The same names, with twins told apart: `Warriors 1`, `Warriors 2`."""
    copies = Counter(map(folded, names))
    taken = {folded(name) for name in names if copies[folded(name)] == 1}
    result = []
    for name in names:
        if copies[folded(name)] > 1:
            free = (n for n in range(1, len(names) + 1) if folded(f"{name} {n}") not in taken)
            name = f"{name} {next(free)}"
            taken.add(folded(name))
        result.append(name)
    return result


def _stem(name: str) -> str:
    return name.rstrip("0123456789 ")
