"""What is wrong with a pack, and where."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pydantic import ValidationError

from bot.errors import RefereeError
from bot.wording import counted

KeyPath = tuple[str | int, ...]

_PYDANTIC_PART = re.compile(r"<\w+>|\[key\]")


@dataclass(frozen=True, order=True)
class Fault:
    file: str
    line: int
    key: str
    message: str

    def __str__(self) -> str:
        key = f" {self.key}:" if self.key else ""
        return f"{self.file}, line {self.line}:{key} {self.message}"


@dataclass(frozen=True)
class ClauseFault:
    """A fault that a game finds in the merged rules. The loader works out its file and line."""

    clause: str
    path: KeyPath
    message: str
    lacks: str = ""
    """The name that nothing defines, if that is the fault. A clause with a typo may be meant to."""


class PackError(RefereeError):
    """Every fault that was found, so that one round of edits can mend them all."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(set(faults))
        super().__init__(self.faults)

    def __str__(self) -> str:
        heading = f"The rules were not accepted: {counted(len(self.faults), 'fault')}."
        return "\n".join([heading, *map(str, self.faults)])


def problems_in(error: ValidationError) -> Iterator[tuple[KeyPath, str]]:
    """Each problem's path and message, less the parts of a path that only pydantic knows."""
    for problem in error.errors():
        path = tuple(part for part in problem["loc"] if not _PYDANTIC_PART.fullmatch(str(part)))
        yield path, problem["msg"].removeprefix("Value error, ")
