"""Find which other models a blast, a spray or a flying body catches."""

from collections.abc import Callable
from itertools import groupby

from bot.engine.queries.types import Nearest, Search, Within
from bot.engine.sides import Side
from bot.engine.table.fields import Field, Number, Option, Several
from bot.engine.table.forms import Answer, Question
from bot.engine.table.query_fields import asking
from bot.engine.table.table import Table
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.measuring import among, models_found, pieces_of
from bot.games.warmachine.troopers import are_alike, ask_which, trooper_option
from bot.games.warmachine.units import Model, Unit


def ask_who_is_caught(
    table: Table,
    battle: Battle,
    asker: Side,
    title: str,
    near: Model,
    can_be_caught: Callable[[Model], bool],
    query: Search,
    most: int | None = None,
) -> list[Model]:
    """The models other than `near` that fit the query, or the `most` that are nearest to it."""
    others = [each for each in battle.models_of() if each is not near and can_be_caught(each)]
    caught = models_found(table.known, query, others)
    if caught is None:
        caught = _ask(table, battle, asker, title, near, others, query, most)
    if most is None:
        return caught
    title = f"Only {most} can be hit. Which are nearest?"
    return ask_which(table, asker, title, caught, most, Nearest(near.piece, most, among=()))


def ask_who_stands_there(table: Table, battle: Battle, asker: Side, title: str) -> list[Model]:
    """For a place that is no piece, so that no battlefield could say."""
    nowhere = Within((), 0, among=())
    return _ask(table, battle, asker, title, None, battle.models_of(), nowhere, None)


def _ask(
    table: Table,
    battle: Battle,
    asker: Side,
    title: str,
    near: Model | None,
    models: list[Model],
    query: Search,
    most: int | None,
) -> list[Model]:
    """Troopers are counted rather than named, unless something tells them apart."""
    open_to_it = {unit: list(some) for unit, some in groupby(models, lambda each: each.unit)}
    mates = open_to_it.pop(near.unit, []) if near else []
    fields: list[Field] = [_troopers_field(battle, query, mates, most)] if mates else []
    for side in (near.side, near.side.other) if near else Side:
        if own := [each for each in models if each.side is side and each.unit in open_to_it]:
            fields.append(_units_field(query, side, own, most))
    if not fields:
        return []
    question = Question(side=asker, title=title, fields=tuple(fields), submit="Roll")
    answer = table.ask(question.model_copy(update={"decision": None if near else Decision.CAUGHT}))
    caught = _troopers_in(battle, answer, mates)
    named = [name for side in Side for name in answer.several(side)]
    others = {unit: some for unit, some in open_to_it.items() if unit.name in named}
    spare = None if most is None else max(1, most - len(caught) - len(others) + 1)
    counts = tuple(
        _troopers_field(battle, query, some, spare, low=1)
        for some in others.values()
        if len(some) > 1 and (spare != 1 or not are_alike(battle, some))
    )
    answer = table.ask(Question(side=asker, title="How many?", fields=counts, submit="Roll"))
    for some in others.values():
        caught += _troopers_in(battle, answer, some, unasked=1)
    return caught


def _units_field(query: Search, side: Side, models: list[Model], most: int | None) -> Several:
    units = {name: pieces_of(some) for name, some in groupby(models, lambda each: each.unit.name)}
    options = tuple(Option(id=name, label=name) for name in units)
    field = Several(key=side, label=f"{side.label}'s", options=options, most=most)
    return asking(among(query, models), field, any_of=units)


def _troopers_field(
    battle: Battle, query: Search, troopers: list[Model], most: int | None, low: int = 0
) -> Field:
    unit, query = troopers[0].unit, among(query, troopers)
    if are_alike(battle, troopers):
        return asking(query, _count_field(unit, len(troopers), most, low))
    field = Several(
        key=unit.name,
        label=unit.name,
        options=tuple(map(trooper_option, troopers)),
        default=tuple(each.name for each in troopers[:low]),
        most=most,
    )
    return asking(query, field)


def _troopers_in(
    battle: Battle, answer: Answer, troopers: list[Model], unasked: int = 0
) -> list[Model]:
    if not troopers:
        return []
    key = troopers[0].unit.name
    if are_alike(battle, troopers):
        return troopers[: answer.number(key, unasked)]
    return [each for each in troopers if each.name in answer.several(key)]


def _count_field(unit: Unit, models: int, most: int | None, low: int = 0) -> Number:
    high = models if most is None else min(models, most)
    return Number(
        key=unit.name,
        label=unit.name,
        low=low,
        high=high,
        default=(str(low),),
        each=f"{{}} of {unit.name}",
    )
