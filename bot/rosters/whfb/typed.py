"""The plain format, which people type: a heading, then a unit on each line."""

import re

from pydantic import ValidationError

from bot.rosters.model import MAX_NAME, RosterError, cause_of, check_limit
from bot.rosters.pasted_text import tidy_lines
from bot.rosters.whfb.model import MAX_ENTRIES, Category, Entry, WhfbRoster
from bot.rosters.whfb.profiles import PROFILE, Profile
from bot.rosters.whfb.typed_unit import POINTS, looks_like_unit, points_in, read_unit
from bot.wording import quoted, shortened

_HEADING = re.compile(r"(?P<key>[a-z ]+): ?(?P<value>.*)", re.IGNORECASE)


def is_typed_list(text: str) -> bool:
    for _, line in tidy_lines(text):
        profiles = (Profile.parse(found[0]) for found in PROFILE.finditer(line.replace("|", " ")))
        if line.lower().startswith("warhammer:") or any(len(e.numbers) > 3 for e in profiles):
            return True
    return False


def read_typed_list(text: str) -> WhfbRoster:
    reader = _Reader()
    for number, line in tidy_lines(text):
        try:
            reader.read(number, line)
        except ValidationError as error:
            cause = cause_of(error)
            raise RosterError(f"Line {number} can't be played ({cause}). Correct it.") from None
        except RosterError as error:
            raise RosterError(f"Line {number}: {error}") from None
    return reader.roster()


class _Reader:
    def __init__(self) -> None:
        self._name = "Unnamed army"
        self._faction = self._allied_faction = ""
        self._limit: int | None = None
        self._category: Category | None = None
        self._in_contingent = False
        self._entries: list[Entry] = []
        self._warnings: list[str] = []

    def read(self, number: int, line: str) -> None:
        if self._read_heading(line.lstrip("# ")):
            return
        if not looks_like_unit(line):
            self._warnings.append(f"Line {number} was not understood: {quoted(line)}")
            return
        self._entries += read_unit(line, self._category, self._in_contingent)
        check_limit("This list", len(self._entries), "units", MAX_ENTRIES)

    def _read_heading(self, line: str) -> bool:
        if category := Category.named(POINTS.sub("", line).strip(" :=+-()[]")):
            self._category = category
            return True
        heading = _HEADING.fullmatch(line)
        if heading is None:
            return False
        value = shortened(POINTS.sub("", heading["value"]).strip(" ,|-()[]"), MAX_NAME)
        match heading["key"].lower().strip():
            case "warhammer":
                if self._entries:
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
        return WhfbRoster(
            name=self._name,
            points_limit=self._limit,
            faction=self._faction,
            allied_faction=self._allied_faction,
            entries=tuple(self._entries),
            warnings=tuple(self._warnings),
        )
