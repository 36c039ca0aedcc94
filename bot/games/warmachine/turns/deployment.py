"""Set-up: who goes first, who waits in ambush, and what the Leaders start with."""

from bot.engine.queries.changes import Displacement, Motion
from bot.engine.sides import Side
from bot.engine.table.fields import Choice, Option, Several
from bot.engine.table.forms import Question
from bot.engine.table.table import Table
from bot.games.warmachine.army import ModelType
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.control import energy
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.lists.confirming import confirm_army
from bot.games.warmachine.measuring import edge_of
from bot.games.warmachine.rules.unknowns import learn
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.scenario.elements import describe_elements
from bot.games.warmachine.schema.words.control import ControlTrait
from bot.games.warmachine.schema.words.core import CardStat, Moment
from bot.games.warmachine.schema.words.movement import MoveStat
from bot.games.warmachine.units import Unit
from bot.wording import listed


def set_up(table: Table, battle: Battle) -> None:
    state = battle.state
    for side in Side:
        confirm_army(table, battle, side)
    state.first = state.active = _choose_first(table)
    table.result(f"{state.first.label} goes first, and {state.first.other.label} picks an edge")
    for side in (state.first, state.first.other):
        _fill_casters(table, battle, side)
        _hold_back(table, battle, side)
    describe_elements(table, battle)
    _describe_zones(table, battle)
    _deploy(table, battle)
    battle.remind(table, Moment.DEPLOYMENT)


def depth_for(battle: Battle, unit: Unit) -> int:
    """How far from its own edge it may deploy."""
    zone = _zone_of(battle, unit.side)
    if not (unit.is_on_table and _has_trait(battle, unit, ControlTrait.DEPLOYS_LATE)):
        return zone
    own = ModelView(battle, unit.models[0]).best(MoveStat.DEPLOYMENT)
    return zone + (own.amount if own else battle.settings.advance_deployment)


def _choose_first(table: Table) -> Side:
    winner = table.roll_off("Roll-off")
    options = (Option(id="first", label="Go first"), Option(id="second", label="Go second"))
    question = Question(
        side=winner,
        title=f"{winner.label} wins the roll-off",
        detail=("Whoever goes second picks a table edge.",),
        fields=(Choice(key="order", label="Turn order", options=options, default=("first",)),),
        decision=Decision.TURN_ORDER,
    )
    return winner if table.ask(question).choice("order") == "first" else winner.other


def _fill_casters(table: Table, battle: Battle, side: Side) -> None:
    for model in battle.models_of(side):
        if model.type.is_caster:
            # A battlefield needs the CTRL to measure control range.
            measured = [CardStat.CTRL] if table.battlefield else []
            learn(table, battle, model, [CardStat.ARC, *measured])
            model.state.energy = energy.most_energy(battle, model)
            table.say(f"{model.name} starts with {model.state.energy} {energy.noun_for(model)}.")
        elif model.type is ModelType.WARBEAST:
            # Whether it can be forced is judged before an order can ask anything.
            learn(table, battle, model, [CardStat.FURY])


def _has_trait(battle: Battle, unit: Unit, trait: ControlTrait) -> bool:
    return all(ModelView(battle, model).trait(trait) for model in unit.models)


def _with_trait(battle: Battle, side: Side, trait: ControlTrait) -> list[Unit]:
    return [unit for unit in battle.on_table(side) if _has_trait(battle, unit, trait)]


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
    question = Question(
        side=side,
        title="Who waits in ambush?",
        fields=(field,),
        submit="Deploy",
        decision=Decision.AMBUSH,
    )
    for name in table.ask(question).several("ambush"):
        battle.unit(name).state.in_reserve = True
        table.say(f"{name} waits in ambush.")


def _describe_zones(table: Table, battle: Battle) -> None:
    order = (battle.state.first, battle.state.first.other)
    for side in order:
        table.say(f'{side.label} deploys within {_zone_of(battle, side)}" of its edge.')
    for side in order:
        late = {
            unit: depth_for(battle, unit)
            for unit in _with_trait(battle, side, ControlTrait.DEPLOYS_LATE)
        }
        for depth in sorted(set(late.values())):
            names = listed(unit.name for unit in late if late[unit] == depth)
            table.say(f'Then {side.label} deploys {names} within {depth}".')


def _deploy(table: Table, battle: Battle) -> None:
    def turn_of(unit: Unit) -> tuple[bool, bool]:
        is_late = _has_trait(battle, unit, ControlTrait.DEPLOYS_LATE)
        return is_late, unit.side is not battle.state.first

    for unit in sorted(battle.on_table(), key=turn_of):
        depth, edge = depth_for(battle, unit), edge_of(unit.side)
        battle.emit(table, Displacement(unit.piece, Motion.PLACE, depth, toward=edge))


def _zone_of(battle: Battle, side: Side) -> int:
    settings = battle.settings
    return settings.first_deployment if side is battle.state.first else settings.second_deployment
