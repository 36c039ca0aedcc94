"""/next, and the order that begins a game."""

from collections.abc import Iterator

from bot.engine.game import Candidate
from bot.engine.objections import Objection, against_rule, meaningless, out_of_sequence
from bot.engine.orders import Begin, Next
from bot.engine.procedures import Procedure
from bot.engine.sides import Side
from bot.engine.table import Table
from bot.games.opr.activation import end_activation, is_allowed, objections_to_action, take_action
from bot.games.opr.battle import Battle
from bot.games.opr.rounds import end_round, finish_deployment, give_command_go, set_up
from bot.games.opr.schema.clauses import Basic
from bot.games.opr.schema.vocabulary import Topic
from bot.games.opr.state import Stage
from bot.games.opr.units import Unit
from bot.wording import listed


def _label(battle: Battle) -> str:
    state = battle.state
    if state.stage is Stage.DEPLOYMENT:
        return "Begin round 1"
    if state.activation:
        return "End activation"
    if state.commanding:
        return "Pass on commands"
    return "End the game" if state.round >= battle.settings.rounds else f"End round {state.round}"


def _candidates(battle: Battle, side: Side) -> Iterator[Candidate]:
    active = battle.active
    if active is None or battle.controller(active) is side:
        yield Candidate(Next(), _label(battle), active.name if active else "")


def _objections(battle: Battle, _: Next, side: Side) -> Iterator[Objection]:
    state = battle.state
    if state.activation:
        yield from _objections_to_stopping(battle)
    elif state.commanding:
        if not battle.may_still_command(side) and state.commanding is not side:
            yield meaningless(f"Waiting for {state.commanding.label} to use a command or pass.")
    elif state.stage is Stage.ROUNDS and (ready := battle.ready()):
        text = f"Still to act in this round: {listed(unit.name for unit in ready)}."
        yield out_of_sequence(text, battle.rules.cite(Topic.TURNS))


def _objections_to_stopping(battle: Battle) -> Iterator[Objection]:
    """To stop with no action taken is to Hold, which some units may not."""
    unit = battle.active
    if unit is None or battle.action_of(unit) or unit.state.shaken:
        return
    actions = battle.rules.actions.values()
    legal = [each for each in actions if is_allowed(objections_to_action(battle, unit, each))]
    moves = [each.name for each in legal if each.body.counts_as in (Basic.ADVANCE, Basic.RUSH)]
    if moves and not any(each.body.counts_as is Basic.HOLD for each in legal):
        text = f"{unit.name} must still take an action: {listed(moves, 'or')}."
        yield against_rule(text, battle.rules.cite(Topic.TURNS), "Use /move.")


def _resolve(table: Table, battle: Battle, _: Next, side: Side) -> None:
    state = battle.state
    if state.stage is Stage.DEPLOYMENT and not state.activation:
        finish_deployment(table, battle, side)
    elif active := battle.active:
        table.announce(f"Activation over: {active.name}")
        _recover_if_idle(table, battle, active)
        end_activation(table, battle)
    elif state.commanding:
        table.announce(f"{side.label} passes on commands")
        state.sides[side].passed = True
        give_command_go(battle, state.commanding)
    else:
        end_round(table, battle, side)


def _recover_if_idle(table: Table, battle: Battle, unit: Unit) -> None:
    """A Shaken unit that has taken no action has spent its activation idle."""
    for action in battle.rules.actions.values():
        is_recovery = action.body.counts_as is Basic.RECOVER and unit.state.shaken
        if is_recovery and is_allowed(objections_to_action(battle, unit, action)):
            take_action(table, battle, unit, action)
            return


NEXT = Procedure(Next, _candidates, _objections, _resolve, prompts=_candidates)
BEGIN: Procedure[Battle, Begin] = Procedure(
    Begin,
    candidates=lambda battle, side: (),
    objections=lambda battle, order, side: (),
    resolve=lambda table, battle, order, side: set_up(table, battle, side),
)
