"""How every reader words what is wrong with a list."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import ValidationError

from bot.rosters.model import RosterError
from bot.wording import quoted, shortened

SECOND_LIST = "A second list starts here. Send one at a time."


def cause_of(error: ValidationError) -> str:
    """The first thing wrong, and where: `quality: should be less than or equal to 6`."""
    problem = error.errors()[0]
    place = shortened(".".join(map(str, problem["loc"])), 60)
    if problem["type"] == "too_long":
        return f"{place}: more than {problem['ctx']['max_length']}"
    return f"{place}: {problem['msg'].lower().removeprefix('input ')}"


@contextmanager
def checking(subject: str, way_out: str = "Correct it.") -> Iterator[None]:
    """Turn a value that a list may not have into a refusal that names it."""
    try:
        yield
    except ValidationError as error:
        raise RosterError(f"{subject} can't be played ({cause_of(error)}). {way_out}") from None


@contextmanager
def on_line(number: int) -> Iterator[None]:
    """Give any refusal the number of its line."""
    with checking(f"Line {number}"):
        try:
            yield
        except RosterError as error:
            raise RosterError(f"Line {number}: {error}") from None


def not_understood(number: int, text: str) -> str:
    return f"Line {number} was not understood: {quoted(text)}"


def wrong_total(stated: float | None, cost: float) -> Iterator[str]:
    """Half points may have been rounded."""
    if stated is not None and abs(stated - cost) >= 1:
        yield f"The list states {stated:g} points, but its units add up to {cost:g}."
