"""Army Forge's "Share as Text".

++ List - Army (v3.5.1) [GF 1000pts] [5 Units] ++
2x Name [3] Q3+ D2+ | 410pts | 3x Fearless, Tough(3), 1x Steed(Fast, Impact(1))
3x Sword (A3, AP(1)), Rifle (24", A1)
"""

import re
from dataclasses import dataclass, field

from bot.rosters.faults import checking, not_understood
from bot.rosters.model import RosterError
from bot.rosters.opr.army_forge_parts import as_item, as_rule, as_weapon, split_parts
from bot.rosters.opr.exported import version_in
from bot.rosters.opr.model import Entry, OprRoster, check_entry_count
from bot.rosters.pasted_text import tidy_lines
from bot.wording import quoted

_GAME_AND_POINTS = re.compile(
    r"\[ ?(?P<system>[a-z:]{1,12}) (?P<points>\d{1,3}[,. ]?\d{0,3}) ?pts ?\]"
    r"(?: ?\[(?P<units>\d{1,3}) units?\])?",
    re.IGNORECASE,
)
_VERSION = re.compile(r"\(v[\d.]+\)", re.IGNORECASE)
_UNIT = re.compile(
    r"(?:(?P<copies>\d{1,3}) ?x )?(?P<name>.+?) ?\[(?P<models>\d+)\] ?"
    r"Q(?P<quality>\d)\+ ?D(?P<defense>\d)\+ ?\| ?(?P<points>\d+) ?pts ?\|?(?P<rules>.*)",
    re.IGNORECASE,
)
_LOOKS_LIKE_UNIT = re.compile(r"Q\d\+\s?D\d\+|\[\d{1,3}\]\s{0,9}Q\d", re.IGNORECASE)
_JOINED = re.compile(r"[|#]? ?joined to ?:?", re.IGNORECASE)
_IF_CUT_SHORT = "A form holds only 4,000 characters, so attach a longer list as a file."


def is_text_export(text: str) -> bool:
    return bool(_LOOKS_LIKE_UNIT.search(text) or _GAME_AND_POINTS.search(text))


def read_text_export(text: str) -> OprRoster:
    reader = _Reader()
    for number, line in tidy_lines(text):
        with checking(f"Line {number}"):
            reader.read(number, line)
    return reader.roster()


@dataclass(frozen=True)
class _Header:
    title: str = ""
    version: str | None = None
    system: str = "gf"
    points: int | None = None
    units: int = 0


@dataclass
class _Block:
    """A unit's lines. `2x` stands for several units, each with any hero that joins it."""

    entry: Entry
    copies: int
    line: int
    joins_next: bool = False


@dataclass
class _Reader:
    header: _Header | None = None
    blocks: list[_Block] = field(default_factory=list)
    arming: _Block | None = None
    """The unit that a line of weapons would belong to."""
    warnings: list[str] = field(default_factory=list)

    def read(self, number: int, line: str) -> None:
        header, unit = _GAME_AND_POINTS.search(line), _UNIT.fullmatch(line)
        if unit and (header or _UNIT.match(unit["rules"])):
            raise RosterError(f"Line {number} has lost its line breaks. Attach the list as a file.")
        if header:
            self._read_header(number, header)
        elif unit:
            self._read_unit(number, unit)
        elif _LOOKS_LIKE_UNIT.search(line):
            example = "Riflemen [10] Q5+ D5+ | 100pts | Fearless"
            raise RosterError(
                f"Line {number} should be a unit, written like “{example}”. Was it cut short?"
            )
        elif self.blocks and _JOINED.fullmatch(line):
            self.blocks[-1].joins_next = True
            self.arming = None
        elif self.arming and any(as_weapon(part) for part in split_parts(line)):
            self._read_weapons(number, line, self.arming)
        else:
            self._skip(number, line)

    def roster(self) -> OprRoster:
        header, entries = self.header or _Header(), self._entries()
        list_name, _, faction = (header.title or "Army").rpartition(" - ")
        return OprRoster(
            game="opr",
            system=header.system,
            name=list_name or faction,
            faction=faction,
            version=header.version,
            points=header.points,
            entries=tuple(entries),
            warnings=(*self._gaps(header, entries), *self.warnings),
        )

    def _entries(self) -> list[Entry]:
        entries: list[Entry] = []
        heroes: list[_Block] = []
        for block in self.blocks:
            if block.joins_next:
                heroes.append(block)
                continue
            for _ in range(max(each.copies for each in (*heroes, block))):
                host = len(entries) + len(heroes)
                entries += [hero.entry.model_copy(update={"joins": host}) for hero in heroes]
                entries.append(block.entry)
                check_entry_count(len(entries))
            heroes = []
        if heroes:
            raise RosterError(
                f"{heroes[-1].entry.name} (line {heroes[-1].line}) is joined to a unit that "
                f"isn't there. Was the list cut short? {_IF_CUT_SHORT}"
            )
        check_entry_count(len(entries))
        return entries

    def _gaps(self, header: _Header, entries: list[Entry]) -> list[str]:
        """Signs that the list didn't arrive whole."""
        gaps = [
            f"{block.entry.name} (line {block.line}) has no line of weapons."
            for block in self.blocks
            if not block.entry.weapons
        ]
        lacks_points = sum(entry.points for entry in entries) < (header.points or 0)
        lacks_units = sum(entry.joins is None for entry in entries) < header.units
        if lacks_points or lacks_units or not self.blocks[-1].entry.weapons:
            gaps.insert(0, f"The list may be cut short. {_IF_CUT_SHORT}")
        return gaps

    def _read_header(self, number: int, header: re.Match[str]) -> None:
        if self.header:
            raise RosterError(f"A second list starts on line {number}. Send one at a time.")
        title = header.string[: header.start()].split("++", 1)[-1]
        version = _VERSION.search(title)
        self.header = _Header(
            version=version_in(version[0]) if version else None,
            title=_VERSION.sub("", title).strip(),
            system=header["system"].lower(),
            points=int(re.sub(r"\D", "", header["points"])),
            units=int(header["units"] or 0),
        )

    def _read_unit(self, number: int, unit: re.Match[str]) -> None:
        _check_brackets(number, unit["rules"])
        parts = split_parts(unit["rules"])
        items = [item for part in parts if (item := as_item(part))]
        entry = Entry(
            name=unit["name"],
            kind=unit["name"].casefold(),
            models=int(unit["models"]),
            quality=int(unit["quality"]),
            defense=int(unit["defense"]),
            points=int(unit["points"]),
            rules=tuple(as_rule(part) for part in parts if not as_item(part)),
            items=tuple(items),
        )
        self.arming = _Block(entry, int(unit["copies"] or 1), number)
        self.blocks.append(self.arming)

    def _read_weapons(self, number: int, line: str, block: _Block) -> None:
        _check_brackets(number, line)
        weapons, others = list(block.entry.weapons), []
        for part in split_parts(line):
            if weapon := as_weapon(part):
                weapons.append(weapon)
            else:
                others.append(part)
        if others:
            left_out = quoted(", ".join(others))
            self.warnings.append(f"Line {number}: {left_out} is not a weapon; left out.")
        block.entry = Entry.model_validate({**dict(block.entry), "weapons": weapons})

    def _skip(self, number: int, line: str) -> None:
        self.warnings.append(not_understood(number, line))
        # The line may be a mangled unit, whose weapons must not go to the one above it.
        if self.arming and self.arming.entry.weapons:
            self.arming = None


def _check_brackets(number: int, text: str) -> None:
    if text.count("(") != text.count(")"):
        raise RosterError(
            f"Line {number} has a bracket with no partner. Was it cut short, or split in two? "
            f"{_IF_CUT_SHORT}"
        )
