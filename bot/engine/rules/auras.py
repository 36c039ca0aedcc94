"""Auras: effects for those near their bearer. Its range is asked once, until someone moves."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Generic

from bot.engine.queries.pieces import Piece
from bot.engine.queries.types import Within
from bot.engine.rules.conditions import ConditionT
from bot.engine.rules.effects import Effect, in_words
from bot.engine.rules.written_amounts import Rating
from bot.engine.sides import Side
from bot.engine.table.fields import Field, Option
from bot.engine.table.forms import Question
from bot.engine.table.query_fields import which, which_one
from bot.engine.table.table import Table
from bot.packs.strict import Inches, Some, only_reminds
from bot.wording import listed

_IN_A_MENU = 25


class Reach(StrEnum):
    """Whom an aura reaches."""

    FRIENDS = "friends"
    """Its bearer too."""
    OTHER_FRIENDS = "other friends"
    ENEMIES = "enemies"
    ANYONE = "anyone"

    def includes(self, *, is_friend: bool, is_bearer: bool) -> bool:
        if self is Reach.ANYONE:
            return True
        if self is Reach.ENEMIES:
            return not is_friend
        return is_friend and not (is_bearer and self is Reach.OTHER_FRIENDS)


class Aura(Effect[ConditionT], Generic[ConditionT]):
    aura: Inches
    """Its range."""
    who: Reach = Reach.FRIENDS
    """Whom it reaches."""
    only: Some[ConditionT] = ()
    """Conditions on each of them. `if` is about its bearer."""

    def effects_given(self) -> tuple[Effect[Any], ...]:
        """Each game's class has them under the key `effects`."""
        raise NotImplementedError

    def rating_given(self, own: Rating, quantity: Callable[[str], int]) -> Rating:
        """What X is in its effects, given the rating of the bearer's rule and its numbers."""
        return own

    def only_reminds(self) -> bool:
        return only_reminds(self.effects_given())

    def words(self) -> str:
        only: Sequence[Any] = self.only
        proviso = f" ({listed(each.in_words() for each in only)})" if only else ""
        effects = "; ".join(map(in_words, self.effects_given()))
        return f'for {self.who} within {self.aura}"{proviso}: {effects}'


@dataclass
class AuraRange:
    """What players have said of one aura. Units are given by their ids."""

    around: int
    """The unit that its bearer stands in."""
    near: list[int] = field(default_factory=list)
    """As last said. For a unit that is no longer known, it prefills the question."""
    known: list[int] = field(default_factory=list)
    also_around: list[int] = field(default_factory=list)
    """Where one question serves several bearers, the places of the others."""


AuraRanges = dict[str, AuraRange]


def range_key(bearer: Piece, inches: int) -> str:
    return f"{bearer.id} {inches}"


def forget_ranges(ranges: AuraRanges, moved: int | None) -> None:
    """None stands for every unit."""
    for each in ranges.values():
        is_moved = moved in (None, each.around, *each.also_around)
        each.known = [] if is_moved else [unit for unit in each.known if unit != moved]


def ask_range(
    table: Table, side: Side, name: str, query: Within, said: AuraRange, topic: str | None = None
) -> None:
    """Ask about the query's units, and add the answer to what has been said."""
    units = [each for each in query.among if isinstance(each, Piece)]
    reach = f'within {query.inches:g}" of' if query.inches else "in base contact with"
    terms = f"{reach} {listed(map(str, query.centres), 'or')}"
    fields = _fields(name, query, [each for each in units if each.id in said.near])
    fields = tuple(each.model_copy(update={"topic": topic}) for each in fields)
    submit = "Go on" if len(units) > 1 else None
    question = Question(side=side, title=f"{name}: who is {terms}?", fields=fields, submit=submit)
    with table.prefill.without_hints():
        answer = table.ask(question)
    chosen = {each for menu in fields for each in answer.several(menu.key)}
    near = [each for each in units if each.name in chosen]
    asked = {each.id for each in units}
    said.near = sorted({*said.near} - asked | {each.id for each in near})
    said.known = sorted(asked.union(said.known))
    table.say(f"{name}, {terms}: {listed(map(str, near)) or 'nobody'}.")


def _fields(name: str, query: Within, likely: Sequence[Piece]) -> tuple[Field, ...]:
    if len(query.among) == 1:
        only = which_one(query, f"aura {name}", name, none=Option(id="nobody", label="Nobody"))
        return (only.model_copy(update={"default": (likely[0].name,)}) if likely else only,)
    starts = range(0, len(query.among), _IN_A_MENU)
    menus = {start: query.among[start : start + _IN_A_MENU] for start in starts}
    return tuple(
        which(
            replace(query, among=menu),
            f"aura {name} {start}",
            "More" if start else f"In range of {name}",
            (each for each in likely if each in menu),
        )
        for start, menu in menus.items()
    )
