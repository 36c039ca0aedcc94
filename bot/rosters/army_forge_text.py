"""Army Forge's "Share as Text".

++ List - Army (v3.5.1) [GF 1000pts] [5 Units] ++
2x Name [3] Q3+ D2+ | 410pts | 3x Fearless, Tough(3), 1x Steed(Fast, Impact(1))
3x Sword (A3, AP(1)), Rifle (24", A1)
"""

import re
from dataclasses import dataclass, field

from pydantic import ValidationError

from bot.rosters.model import (
    Entry,
    ListedItem,
    ListedRule,
    ListedWeapon,
    Roster,
    RosterError,
    check_entry_count,
)
from bot.wording import quoted

MAX_LINE = 2000
MAX_LINES = 1000

_HEADER = re.compile(
    r"\+\+ ?(?P<title>.*?) ?(?:\(v[\d.]+\) ?)?\[(?P<system>[a-z:]+) (?P<points>\d{1,6}) ?pts\]",
    re.IGNORECASE,
)
_UNIT = re.compile(
    r"(?:(?P<copies>\d{1,3})x )?(?P<name>.+?) ?\[(?P<models>\d+)\] ?"
    r"Q(?P<quality>\d)\+ ?D(?P<defense>\d)\+ ?\| ?(?P<points>\d+) ?pts ?\|?(?P<rules>.*)",
    re.IGNORECASE,
)
_LOOKS_LIKE_UNIT = re.compile(r"Q\d\+ ?D\d\+|\| ?\d+ ?pts", re.IGNORECASE)
_JOINED = re.compile(r"[|#]? ?joined to:?", re.IGNORECASE)
_PART = re.compile(
    r"(?:(?P<count>\d{1,4})x )?(?P<name>[^()]+?) ?(?:\((?P<inside>.*)\)(?P<suffix>[^()]*))?",
    re.IGNORECASE,
)
_RANGE = re.compile(r"(\d{1,4}) ?\"")
_ATTACKS = re.compile(r"A(\d{1,4})", re.IGNORECASE)
_RATING = re.compile(r"[-+]?\d{1,4}")
_TYPOGRAPHY = str.maketrans({"“": '"', "”": '"', "″": '"', "×": "x", "’": "'"})


def is_text_export(text: str) -> bool:
    return bool(_LOOKS_LIKE_UNIT.search(text))


def read_text_export(text: str) -> Roster:
    lines = text.split("\n")
    if len(lines) > MAX_LINES:
        raise RosterError(f"A list may have {MAX_LINES:,} lines. Send the army list alone.")
    reader = _Reader()
    for number, line in enumerate(lines, start=1):
        if len(line) > MAX_LINE:
            raise RosterError(f"Line {number} is over {MAX_LINE:,} characters. Export it again.")
        try:
            reader.read(number, _tidy(line))
        except ValidationError as error:
            problem = error.errors()[0]
            cause = f"{problem['loc'][-1]}: {problem['msg'].lower()}"
            raise RosterError(f"Line {number} can't be played ({cause}). Correct it.") from None
    return reader.roster()


def _tidy(line: str) -> str:
    plain = line.translate(_TYPOGRAPHY).replace("''", '"').replace("**", "")
    return " ".join(plain.split()).strip("` \ufeff")


@dataclass
class _Block:
    """A unit's lines. `2x` stands for several units, each with any hero that joins it."""

    entry: Entry
    copies: int
    line: int
    hero: "_Block | None" = None


@dataclass
class _Reader:
    header: re.Match[str] | None = None
    blocks: list[_Block] = field(default_factory=list)
    joining: _Block | None = None
    warnings: list[str] = field(default_factory=list)

    def read(self, number: int, line: str) -> None:
        if not line:
            return
        if header := _HEADER.search(line):
            self._read_header(number, header)
        elif unit := _UNIT.fullmatch(line):
            self._read_unit(number, unit)
        elif _LOOKS_LIKE_UNIT.search(line):
            example = "Riflemen [10] Q5+ D5+ | 100pts | Fearless"
            raise RosterError(f"Line {number} should be a unit, written like “{example}”.")
        elif self.blocks and _JOINED.fullmatch(line):
            self.joining = self.blocks.pop()
        elif self.blocks and any(_as_weapon(part) for part in _split(line)):
            self._read_weapons(number, line)
        else:
            self.warnings.append(f"Line {number} was not understood: {quoted(line)}")

    def roster(self) -> Roster:
        if self.joining:
            raise RosterError(
                f"{self.joining.entry.name} (line {self.joining.line}) is joined to a unit that "
                "isn't there. Was the list cut short?"
            )
        entries = self._entries()
        title = self.header["title"] if self.header else "Army"
        list_name, _, faction = title.rpartition(" - ")
        return Roster(
            game="opr",
            system=self.header["system"].lower() if self.header else "gf",
            name=list_name or faction,
            faction=faction,
            points=int(self.header["points"]) if self.header else None,
            entries=tuple(entries),
            warnings=tuple(self.warnings),
        )

    def _entries(self) -> list[Entry]:
        entries: list[Entry] = []
        for block in self.blocks:
            copies = max(block.copies, block.hero.copies if block.hero else 0)
            for _ in range(copies):
                if block.hero:
                    entries.append(block.hero.entry.model_copy(update={"joins": len(entries) + 1}))
                entries.append(block.entry)
            if entries:
                check_entry_count(len(entries))
        check_entry_count(len(entries))
        return entries

    def _read_header(self, number: int, header: re.Match[str]) -> None:
        if self.header:
            raise RosterError(f"A second list starts on line {number}. Send one at a time.")
        self.header = header

    def _read_unit(self, number: int, unit: re.Match[str]) -> None:
        parts = _split(unit["rules"])
        items = [item for part in parts if (item := _as_item(part))]
        entry = Entry(
            name=unit["name"],
            kind=unit["name"],
            models=int(unit["models"]),
            quality=int(unit["quality"]),
            defense=int(unit["defense"]),
            points=int(unit["points"]),
            rules=tuple(_as_rule(part) for part in parts if not _as_item(part)),
            items=tuple(items),
        )
        self.blocks.append(_Block(entry, int(unit["copies"] or 1), number, self.joining))
        self.joining = None

    def _read_weapons(self, number: int, line: str) -> None:
        block = self.blocks[-1]
        weapons = list(block.entry.weapons)
        for part in _split(line):
            if weapon := _as_weapon(part):
                weapons.append(weapon)
            else:
                self.warnings.append(f"Line {number}: {quoted(part)} is not a weapon; left out.")
        block.entry = Entry.model_validate({**dict(block.entry), "weapons": weapons})


def _split(text: str) -> list[str]:
    """Split at the commas that are outside all brackets."""
    parts, depth, start = [], 0, 0
    for index, char in enumerate(text):
        if char == "(":
            depth += 1
        elif char == ")":
            depth -= 1
        elif char == "," and depth == 0:
            parts.append(text[start:index])
            start = index + 1
    parts.append(text[start:])
    return [part.strip() for part in parts if part.strip()]


def _count(part: re.Match[str]) -> int | None:
    return int(part["count"]) if part["count"] else None


def _as_rule(text: str) -> ListedRule:
    part = _PART.fullmatch(text)
    if part is None:
        return ListedRule(name=text)
    if part["inside"] and _RATING.fullmatch(part["inside"]):
        name = part["name"] + part["suffix"]
        return ListedRule(name=name, rating=int(part["inside"]), bearers=_count(part))
    return ListedRule(name=text[part.start("name") :], bearers=_count(part))


def _as_item(text: str) -> ListedItem | None:
    """`Scopes(Sniper)` grants a rule, while `Tough(3)` and `Spawn(Rats [3])` are rules."""
    part = _PART.fullmatch(text)
    if part is None or not part["inside"] or part["suffix"]:
        return None
    if _RATING.fullmatch(part["inside"]) or part["inside"].endswith("]"):
        return None
    if weapon := _as_weapon(text):
        own = weapon.model_copy(update={"count": 1})
        return ListedItem(name=weapon.name, bearers=weapon.count, weapons=(own,))
    contents = _split(part["inside"])
    return ListedItem(
        name=part["name"],
        bearers=_count(part),
        rules=tuple(_as_rule(each) for each in contents if not _as_weapon(each)),
        weapons=tuple(weapon for each in contents if (weapon := _as_weapon(each))),
    )


def _as_weapon(text: str) -> ListedWeapon | None:
    part = _PART.fullmatch(text)
    if part is None or not part["inside"]:
        return None
    reach, attacks, rules = 0, None, []
    for trait in _split(part["inside"]):
        if inches := _RANGE.fullmatch(trait):
            reach = int(inches[1])
        elif dice := _ATTACKS.fullmatch(trait):
            attacks = int(dice[1])
        else:
            rules.append(trait)
    if attacks is None:
        return None
    return ListedWeapon(
        name=part["name"],
        count=_count(part) or 1,
        range=reach,
        attacks=attacks,
        rules=tuple(_as_rule(rule) for rule in rules),
    )
