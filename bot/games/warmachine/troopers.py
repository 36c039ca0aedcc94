"""Which of a unit's troopers are meant, where a player has only counted them."""

from collections.abc import Hashable, Iterable, Sequence

from bot.engine.queries.types import Search
from bot.engine.sides import Side
from bot.engine.table.fields import Number, Option, Several
from bot.engine.table.forms import Question
from bot.engine.table.query_fields import asking
from bot.engine.table.table import Table
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.measuring import among
from bot.games.warmachine.movement import engagement
from bot.games.warmachine.units import Model


def are_alike(battle: Battle, troopers: Iterable[Model]) -> bool:
    """Whether nothing that the referee tracks tells them apart."""

    def likeness(model: Model) -> Hashable:
        state, record = model.state, model.record
        lasting = frozenset(each.name for each in battle.lasting_on(model))
        near = frozenset(engagement.enemies_near(battle, model))
        floor = state.room.floor if state.room else None
        return (
            state.card,
            state.damage,
            state.energy,
            state.lost_rules,
            record,
            lasting,
            near,
            floor,
            marks_of(battle, model),
        )

    return len(set(map(likeness, troopers))) <= 1


def marks_of(battle: Battle, model: Model) -> Hashable:
    """Its counters, the rules that it has spent, and the ranges that it is known to be in."""
    state = model.state
    spent = frozenset([*state.spent_rules, *state.spent_until])
    return frozenset(state.counters.items()), spent, battle.ranges.likeness(model)


def trooper_option(model: Model) -> Option:
    wounds = f" ({model.boxes_left} left)" if model.state.damage else ""
    return Option(id=model.name, label=model.name + wounds)


def ask_which(
    table: Table,
    side: Side,
    title: str,
    models: Sequence[Model],
    count: int,
    kind: Decision | Search,
) -> list[Model]:
    """Up to `count` of them, of which the first are proposed. All or none needs no question."""
    if not 0 < count < len(models):
        return list(models[:count])
    field = Several(
        key="which",
        label="Models",
        options=tuple(map(trooper_option, sorted(models, key=lambda each: each.id))),
        default=tuple(each.name for each in models[:count]),
        most=count,
    )
    if isinstance(kind, Search):
        field = asking(among(kind, models), field)
    decision = kind if isinstance(kind, Decision) else None
    question = Question(side=side, title=title, fields=(field,), submit="Go on", decision=decision)
    answer = table.ask(question)
    return [each for each in models if each.name in answer.several("which")]


def troopers_field(troopers: int) -> Number:
    return Number(
        key="troopers",
        label="Troopers that attack",
        low=1,
        high=troopers,
        default=(str(troopers),),
        each="{} attacking",
    )


def worth_offering(battle: Battle, troopers: Sequence[Model]) -> Sequence[Model]:
    """For a choice of one of a unit's troopers. If they are alike, the last stands for all."""
    return troopers[-1:] if are_alike(battle, troopers) else troopers
