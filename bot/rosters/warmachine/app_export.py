"""The official app's text export. It has names and points, and shows nesting by columns."""

import re
from collections import Counter

from bot.rosters.faults import checking, not_understood, on_line
from bot.rosters.model import MAX_NAME, UNNAMED, check_limit
from bot.rosters.pasted_text import spaced_lines, tidy_lines
from bot.rosters.warmachine.cards import Option
from bot.rosters.warmachine.model import MAX_ENTRIES, Entry, WarmachineRoster
from bot.rosters.warmachine.typed import changed
from bot.wording import folded, shortened

# Tournament sites store each line break as two bars.
_STORED_BREAK = re.compile(r"\n?[^\S\n]\|\|(?:[^\S\n]|$)", re.MULTILINE)
_CARDS, _COMMAND_CARDS = "pc card", "pc command card"
_LEVEL = re.compile(r".+ - ([0-9]{1,4}) ?pts\W*", re.IGNORECASE)
_TOTAL = re.compile(r"\W*total points:? ([0-9]{1,4})(?: ?/ ?([0-9]{1,4}))?\W*", re.IGNORECASE)
_PRICED = re.compile(r"(?:([0-9]{1,4}) )?(.+)")
_OPTION = re.compile(r"([^\W\d][\w ]{0,30}) - (.+)")
_BEFORE_NAME = re.compile(r"[\s>*`•-]*(?:[0-9]{1,4}[*`]*\s+)?")
_COPY_NUMBER = re.compile(r" [0-9]{1,2}\Z")
_TOP_COLUMN, _NESTED_COLUMN = 8, 12


def is_app_export(text: str) -> bool:
    return any(folded(line) == _CARDS for _, line in tidy_lines(_STORED_BREAK.sub("\n", text)))


def read_app_export(text: str) -> WarmachineRoster:
    """The first list that isn't empty."""
    text = _STORED_BREAK.sub("\n", text)
    lines, raw = list(tidy_lines(text)), spaced_lines(text)
    starts = [index for index, (_, line) in enumerate(lines) if folded(line) == _CARDS]
    headings = [_heading_before(lines, start) for start in starts]
    ends = [start - len(heading) for start, heading in zip(starts, headings, strict=True)]
    for index, start in enumerate(starts):
        heading, end = headings[index], [*ends, len(lines)][index + 1]
        reader = _Reader(raw[lines[start][0] - 1])
        for number, line in lines[start + 1 : end]:
            with on_line(number):
                reader.read(number, line, raw[number - 1])
        if reader.entries:
            break
    reader.warnings[:0] = [not_understood(*each) for each in lines[: ends[0]]]
    if start != starts[-1]:
        reader.warnings.append("This text has more than one list. I read the first.")
    with checking("This list"):
        return reader.roster(heading)


def _heading_before(lines: list[tuple[int, str]], start: int) -> list[str]:
    """The title if there is one, the faction and the level."""
    above = [line for _, line in lines[max(0, start - 3) : start]]
    if len(above) < 2 or not _LEVEL.fullmatch(above[-1]):
        return []
    is_titled = not (_TOTAL.fullmatch(above[0]) or folded(above[0]) == _CARDS)
    return above if is_titled and not above[0].endswith(":") else above[-2:]


class _Reader:
    def __init__(self, header: str) -> None:
        self.entries: list[Entry] = []
        self.warnings: list[str] = []
        self._tab = 4 if "\t\t" in header else 8
        self._margin = header.expandtabs(self._tab).lower().find("pc")
        if " ".join(header.split()) == header.strip():
            self.warnings.append("Its columns were lost, so check who controls or joins whom.")
        self._parent: int | None = None
        self._command_cards: list[str] | None = None
        self._command_points = 0
        self._total: re.Match[str] | None = None

    def read(self, number: int, line: str, raw: str) -> None:
        priced = _PRICED.fullmatch(line)
        assert priced is not None
        points, name = int(priced[1] or 0), priced[2]
        if self._total or not any(map(str.isalpha, name)):
            self.warnings.append(not_understood(number, line))
        elif total := _TOTAL.fullmatch(line):
            self._total = total
        elif folded(line) == _COMMAND_CARDS:
            self._command_cards = []
        elif self._command_cards is not None:
            self._command_cards.append(name)
            self._command_points += points
        else:
            self._read_card(name, points, self._column_of(raw))

    def _column_of(self, raw: str) -> int:
        before = _BEFORE_NAME.match(raw.expandtabs(self._tab))
        return (before.end() if before else 0) - self._margin

    def _read_card(self, name: str, points: int, column: int) -> None:
        option = _OPTION.fullmatch(name)
        if option and self.entries and column not in (_TOP_COLUMN, _NESTED_COLUMN):
            choice = Option(slot=option[1], name=option[2], points=points)
            self.entries[-1] = changed(
                self.entries[-1], choices=(*self.entries[-1].choices, choice)
            )
            return
        is_nested = column > (_TOP_COLUMN + _NESTED_COLUMN) // 2
        self.entries.append(
            Entry(name=name, points=points, under=self._parent if is_nested else None)
        )
        if not is_nested:
            self._parent = len(self.entries) - 1
        check_limit("This list", len(self.entries), "cards", MAX_ENTRIES)

    def roster(self, heading: list[str]) -> WarmachineRoster:
        faction, _, army = heading[-2].partition(" - ") if heading else ("", "", "")
        level = _LEVEL.fullmatch(heading[-1]) if heading else None
        total, limit = self._total.groups() if self._total else (None, None)
        limit = limit or (level[1] if level else None)
        if total is None:
            self.warnings.append("It has no TOTAL POINTS line, so it may have been cut short.")
        return WarmachineRoster(
            name=heading[0] if len(heading) == 3 else army or UNNAMED,
            faction=shortened(faction, MAX_NAME),
            army=shortened(army, MAX_NAME),
            points=int(total) if total else None,
            points_limit=int(limit) if limit else None,
            entries=_without_copy_numbers(self.entries),
            command_cards=tuple(self._command_cards or ()),
            command_points=self._command_points,
            warnings=tuple(self.warnings),
        )


def _without_copy_numbers(entries: list[Entry]) -> tuple[Entry, ...]:
    """A number that ends a name is part of it, unless it tells copies apart."""
    stems = {entry.name: _COPY_NUMBER.sub("", entry.name) for entry in entries}
    spellings = Counter(map(folded, stems.values()))
    return tuple(
        changed(entry, name=stems[entry.name])
        if spellings[folded(stems[entry.name])] > 1
        else entry
        for entry in entries
    )
