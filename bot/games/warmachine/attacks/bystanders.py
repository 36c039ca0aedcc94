"""Ask which other models a blast, a spray or a flying body catches."""

from collections.abc import Callable

from bot.engine.questions import Answer, Field, Number, Option, Question, Several
from bot.engine.sides import Side
from bot.engine.table import Table
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.units import Model, Unit, are_alike


def ask_who_is_caught(
    table: Table,
    battle: Battle,
    asker: Side,
    title: str,
    near: Model,
    can_be_caught: Callable[[Model], bool],
    most: int | None = None,
) -> list[Model]:
    """Troopers are counted rather than named, unless their cards or their damage differ."""
    open_to_it = {
        unit: models
        for unit in battle.on_table()
        if (models := [each for each in unit.models if each is not near and can_be_caught(each)])
    }
    mates = open_to_it.pop(near.unit, [])
    fields: list[Field] = [_troopers_field(mates, most)] if mates else []
    for side in (near.side, near.side.other):
        options = tuple(
            Option(id=unit.name, label=unit.name) for unit in open_to_it if unit.side is side
        )
        if options:
            fields.append(Several(key=side, label=f"{side.label}'s", options=options, most=most))
    if not fields:
        return []
    answer = table.ask(Question(side=asker, title=title, fields=tuple(fields), submit="Roll"))
    caught = _troopers_in(answer, mates)
    named = [name for side in Side for name in answer.several(side)]
    others = {unit: models for unit, models in open_to_it.items() if unit.name in named}
    spare = None if most is None else max(1, most - len(caught) - len(others) + 1)
    counts = tuple(
        _troopers_field(models, spare, low=1)
        for models in others.values()
        if len(models) > 1 and (spare != 1 or not are_alike(models))
    )
    answer = table.ask(Question(side=asker, title="How many?", fields=counts, submit="Roll"))
    for models in others.values():
        caught += _troopers_in(answer, models, unasked=1)
    if most is not None and len(caught) > most:
        table.warn(f"Only the nearest {most} can be hit, so the last that were named are spared.")
    return caught[:most]


def trooper_option(model: Model) -> Option:
    wounds = f" ({model.boxes_left} left)" if model.state.damage else ""
    return Option(id=model.name, label=model.name + wounds)


def _troopers_field(troopers: list[Model], most: int | None, low: int = 0) -> Field:
    unit = troopers[0].unit
    if are_alike(troopers):
        return _count_field(unit, len(troopers), most, low)
    return Several(
        key=unit.name,
        label=unit.name,
        options=tuple(map(trooper_option, troopers)),
        default=tuple(each.name for each in troopers[:low]),
        most=most,
    )


def _troopers_in(answer: Answer, troopers: list[Model], unasked: int = 0) -> list[Model]:
    if not troopers:
        return []
    key = troopers[0].unit.name
    if are_alike(troopers):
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
