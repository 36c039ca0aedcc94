"""Set-up: who goes first, who waits in ambush, and what the Leaders start with."""

from bot.engine.questions import Choice, Option, Question, Several
from bot.engine.sides import Side
from bot.engine.table import Table
from bot.games.warmachine import energy
from bot.games.warmachine.army import ModelType
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.lens import Lens
from bot.games.warmachine.schema.words.control import ControlTrait
from bot.games.warmachine.schema.words.core import CardStat, Moment
from bot.games.warmachine.units import Unit
from bot.games.warmachine.unknowns import learn
from bot.wording import listed


def set_up(table: Table, battle: Battle) -> None:
    state = battle.state
    state.first = state.active = _choose_first(table)
    table.result(f"{state.first.label} goes first, and {state.first.other.label} picks an edge")
    for side in (state.first, state.first.other):
        _fill_casters(table, battle, side)
        _hold_back(table, battle, side)
    _describe_zones(table, battle)
    battle.remind(table, Moment.DEPLOYMENT)


def _choose_first(table: Table) -> Side:
    winner = table.roll_off("Roll-off")
    options = (Option(id="first", label="Go first"), Option(id="second", label="Go second"))
    question = Question(
        side=winner,
        title=f"{winner.label} wins the roll-off",
        detail=("Whoever goes second picks a table edge.",),
        fields=(Choice(key="order", label="Turn order", options=options, default=("first",)),),
    )
    return winner if table.ask(question).choice("order") == "first" else winner.other


def _fill_casters(table: Table, battle: Battle, side: Side) -> None:
    for model in battle.models_of(side):
        if model.type.is_caster:
            learn(table, battle, model, [CardStat.ARC])
            model.state.energy = energy.most_energy(battle, model)
            table.say(f"{model.name} starts with {model.state.energy} {energy.noun_for(model)}.")
        elif model.type is ModelType.WARBEAST:
            # Whether it can be forced is judged before an order can ask anything.
            learn(table, battle, model, [CardStat.FURY])


def _with_trait(battle: Battle, side: Side, trait: ControlTrait) -> list[Unit]:
    return [
        unit
        for unit in battle.on_table(side)
        if all(Lens(battle, model).trait(trait) for model in unit.models)
    ]


def _hold_back(table: Table, battle: Battle, side: Side) -> None:
    able = _with_trait(battle, side, ControlTrait.AMBUSHES)
    if not able:
        return
    field = Several(
        key="ambush",
        label="In ambush",
        options=tuple(Option(id=unit.name, label=unit.name) for unit in able),
        default=tuple(unit.name for unit in able),
    )
    question = Question(side=side, title="Who waits in ambush?", fields=(field,), submit="Deploy")
    for name in table.ask(question).several("ambush"):
        battle.unit(name).state.in_reserve = True
        table.say(f"{name} waits in ambush.")


def _describe_zones(table: Table, battle: Battle) -> None:
    first, settings = battle.state.first, battle.settings
    depths = {first: settings.first_deployment, first.other: settings.second_deployment}
    for side, depth in depths.items():
        table.say(f'{side.label} deploys within {depth}" of its edge.')
    for side, depth in depths.items():
        if late := _with_trait(battle, side, ControlTrait.DEPLOYS_LATE):
            names, reach = listed(unit.name for unit in late), depth + settings.advance_deployment
            table.say(f'Then {side.label} deploys {names} within {reach}".')
