"""Lists that people type: headings, then a unit on each line, with or without its profile."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from pydantic import ValidationError

from bot.rosters.model import MAX_NAME, RosterError, cause_of, check_limit
from bot.rosters.pasted_text import tidy_lines
from bot.rosters.whfb import freehand
from bot.rosters.whfb.model import MAX_ENTRIES, Category, Entry, WhfbRoster
from bot.rosters.whfb.typed_unit import (
    POINTS,
    count_and_name,
    has_profile,
    is_a_mark,
    is_plain,
    points_in,
    read_unit,
)
from bot.rosters.whfb.wording import words_of
from bot.wording import quoted, shortened

_HEADING = re.compile(r"(?P<key>[a-z ]+): ?(?P<value>.*)", re.IGNORECASE)
_TOTAL = re.compile(r"(?:army |grand )?total(?: points| cost)?\W*([0-9][0-9,]{0,6})\D*", re.I)
_HEADING_COST = re.compile(rf"{POINTS.pattern}|[0-9.]+%?", re.IGNORECASE)
_MARGIN = re.compile(r"(?:> ?)*(\s*(?:[-*•.+] )*)")
_FEWEST_TO_RECOGNISE = 3
_SMALLEST_GAME_IN_A_TITLE = 1000


def is_typed_list(text: str) -> bool:
    lines = [line for _, line in tidy_lines(text)]
    if any(line.lower().startswith("warhammer:") or has_profile(line) for line in lines):
        return True
    hints = sum(freehand.speaks_of_warhammer(line) or bool(_category_in(line)) for line in lines)
    return hints > 0 and len(lines) >= _FEWEST_TO_RECOGNISE and could_be_typed_list(text)


def could_be_typed_list(text: str) -> bool:
    """Enough to go on where a Warhammer list is what is wanted."""
    lines = (line for _, line in tidy_lines(text) if not freehand.is_talk(line))
    return any(freehand.is_priced(line) or freehand.is_counted(line) for line in lines)


def read_typed_list(text: str) -> WhfbRoster:
    raw, lines = text.splitlines(), list(tidy_lines(text))
    reader = _Reader([line for _, line in lines])
    for number, line in lines:
        margin = _MARGIN.match(raw[number - 1])
        with _blaming(number):
            reader.read(number, line, len(margin[1]) if margin else 0)
    return reader.roster()


def read_one_unit(text: str) -> list[Entry]:
    lines = [line for _, line in tidy_lines(text)]
    line = " | ".join(lines) if any(map(is_plain, lines)) else freehand.plain_unit(", ".join(lines))
    return read_unit(line, None, is_ally=False)


@contextmanager
def _blaming(number: int) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        cause = cause_of(error)
        raise RosterError(f"Line {number} can't be played ({cause}). Correct it.") from None
    except RosterError as error:
        raise RosterError(f"Line {number}: {error}") from None


def _category_in(line: str) -> Category | None:
    return Category.named(_HEADING_COST.sub("", line).strip(" #:=+-()[]"))


@dataclass
class _Line:
    """A unit, which the lines below it may add to."""

    number: int
    last: int
    margin: int
    text: str
    category: Category | None
    is_ally: bool
    may_be_option: bool = False

    def add(self, number: int, line: str) -> None:
        self.last = number
        name, _, rest = self.text.partition(",")
        for thing in freehand.plain_options(line):
            bare = freehand.without_count(thing)
            if words_of(bare) != words_of(count_and_name(name)[1]):
                rest += f", {bare}"
            elif not freehand.is_counted(name):
                name = thing
        self.text = f"{name},{rest}"

    def entries(self) -> list[Entry]:
        with _blaming(self.number):
            entries = read_unit(self.text, self.category, self.is_ally)
        if self.may_be_option and (gap := entries[0].gap):
            doubtful = gap.model_copy(update={"may_be_option": True})
            return [each.model_copy(update={"gap": doubtful}) for each in entries]
        return entries


class _Reader:
    def __init__(self, lines: list[str]) -> None:
        self._has_profiles = any(map(has_profile, lines))
        self._is_priced = sum(freehand.is_priced(e) and not _TOTAL.match(e) for e in lines) > 1
        self._name = self._faction = self._allied_faction = ""
        self._limit: int | None = None
        self._total: int | None = None
        self._category: Category | None = None
        self._in_contingent = False
        self._last_heading = 0
        self._units: list[_Line] = []
        self._warnings: list[str] = []

    def read(self, number: int, line: str, margin: int) -> None:
        if self._read_heading(line.lstrip("# ")):
            self._last_heading = number
            return
        above = self._unit_above(number, margin)
        has_numbers = freehand.is_priced(line) or freehand.is_counted(line)
        if is_plain(line):
            self._add(number, line, margin)
        elif above and not is_plain(above.text) and self._belongs_to(above, line, margin):
            above.add(number, line)
        elif self._is_title(line, has_numbers):
            self._name, self._limit = _without_points(line), points_in(line)
        elif freehand.is_talk(line) or not (has_numbers or self._takes_bare_names(line)):
            self._warnings.append(f"Line {number} was not understood: {quoted(line)}")
        else:
            self._add(number, freehand.plain_unit(line), margin)
            self._units[-1].may_be_option = above is not None and not has_numbers

    def _unit_above(self, number: int, margin: int) -> _Line | None:
        """A blank line ends a unit, unless what follows is indented. A heading always does."""
        if not self._units or self._units[-1].last < self._last_heading:
            return None
        unit = self._units[-1]
        return unit if unit.last == number - 1 or margin > unit.margin else None

    def _takes_bare_names(self, line: str) -> bool:
        return not self._has_profiles and any(map(str.isalpha, line))

    def _is_title(self, line: str, has_numbers: bool) -> bool:
        if self._name or self._units or self._category or freehand.is_talk(line):
            return False
        if has_numbers:
            return (points_in(line) or 0) >= _SMALLEST_GAME_IN_A_TITLE
        return self._is_priced and not self._has_profiles and "," not in line

    def _belongs_to(self, above: _Line, line: str, margin: int) -> bool:
        if margin > above.margin or line.lower().startswith(("+", "with ")):
            return True
        if freehand.is_priced(line) or freehand.is_counted(line) or freehand.is_talk(line):
            return False
        return self._is_priced or all(map(is_a_mark, freehand.plain_options(line)))

    def _add(self, number: int, text: str, margin: int) -> None:
        self._units.append(_Line(number, number, margin, text, self._category, self._in_contingent))
        check_limit("This list", len(self._units), "units", MAX_ENTRIES)

    def _read_heading(self, line: str) -> bool:
        if category := _category_in(line):
            self._category = category
            return True
        if total := _TOTAL.fullmatch(line.strip("+= ")):
            self._total = int(total[1].replace(",", ""))
            return True
        heading = _HEADING.fullmatch(line)
        if heading is None:
            return False
        value = _without_points(heading["value"])
        match heading["key"].lower().strip():
            case "warhammer":
                if self._units:
                    raise RosterError("A second list starts here. Send one at a time.")
                self._name, self._limit = value or self._name, points_in(line)
            case "army book" | "army":
                self._faction = value
            case "allies" | "contingent":
                self._allied_faction, self._in_contingent, self._category = value, True, None
            case _:
                return False
        return True

    def roster(self) -> WhfbRoster:
        entries = tuple(entry for unit in self._units for entry in unit.entries())
        cost = sum(entry.points for entry in entries)
        if self._total is not None and cost and cost != self._total:
            self._warnings.append(f"The list says {self._total} points, but its units cost {cost}.")
        try:
            return WhfbRoster(
                name=self._name or "Unnamed army",
                points=self._total,
                points_limit=self._limit,
                faction=self._faction,
                allied_faction=self._allied_faction,
                entries=entries,
                warnings=tuple(self._warnings),
            )
        except ValidationError as error:
            raise RosterError(f"This list can't be played ({cause_of(error)}).") from None


def _without_points(text: str) -> str:
    return shortened(POINTS.sub("", text).strip(" #+=,|-()[]"), MAX_NAME)
