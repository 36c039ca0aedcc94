"""The order of play: one turn ends, and the next is taken as far as its Activation Phase."""

from bot.engine.reports.reports import Outcome, Progress
from bot.engine.rules.bearers import Limit
from bot.engine.sides import Side
from bot.engine.table.table import Table
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.control.maintenance import maintain
from bot.games.warmachine.control.phase import take_control_phase
from bot.games.warmachine.rules import statuses
from bot.games.warmachine.scenario.scoring import score_turn, scores
from bot.games.warmachine.schema.words.core import Moment, Until
from bot.games.warmachine.state import EMPTY_RECORD, Phase
from bot.games.warmachine.turns import victory
from bot.games.warmachine.turns.activation import end_activation


def progress(battle: Battle) -> Progress:
    state, last = battle.state, battle.settings.round_limit
    if state.phase is Phase.OVER:
        scores = {side: state.sides[side].points for side in Side}
        return Progress("Game over", state.result, (), Outcome(state.winner, scores))
    if state.phase is Phase.DEPLOYMENT:
        return Progress("Deployment", "deploy, then begin the battle", (state.first,))
    stage = f"Round {state.round} of {last}" if last else f"Round {state.round}"
    has_more = any(battle.yet_to_activate(state.active))
    awaited = "activate a unit, or end the turn" if has_more else "end the turn"
    return Progress(stage, awaited, (state.active,))


def pass_turn(table: Table, battle: Battle) -> None:
    state = battle.state
    end_activation(table, battle)
    victory.check_leaders(table, battle)
    if state.phase is not Phase.OVER:
        score_turn(table, battle)
        victory.check_leaders(table, battle)
    if state.phase is not Phase.OVER:
        victory.check_points(table, battle)
    if state.phase is not Phase.OVER:
        begin_turn(table, battle, state.active.other)


def begin_turn(table: Table, battle: Battle, side: Side) -> None:
    state = battle.state
    expired = hand_over(battle, side)
    table.result(f"Round {state.round}, {side.label}'s turn")
    table.ruling.ends_round = side is state.first
    for name in expired:
        table.say(f"{name} ends.")
    battle.remind(table, Moment.TURN_START)
    for phase in (maintain, take_control_phase):
        if state.phase is not Phase.OVER:
            phase(table, battle)
            victory.check_leaders(table, battle)


def hand_over(battle: Battle, side: Side) -> list[str]:
    """All of a change of turn that needs no dice and no decision. Returns what has expired."""
    state = battle.state
    # A unit that only advanced has had no order.
    for unit in battle.yet_to_activate(state.active):
        battle.unit_may_have_moved(unit)
    battle.renew(Limit.ROUND if side is state.first else Limit.TURN)
    state.phase, state.active, state.activation = Phase.ACTIVATION, side, None
    if side is state.first:
        state.round_scores[state.round] = scores(battle)
        state.round += 1
    for unit in battle.units:
        unit.state.activated = False
    for model in battle.models:
        model.record = EMPTY_RECORD
    expired = statuses.end_lasting(
        battle,
        lambda each: (
            each.until in (Until.ATTACK, Until.ACTIVATION, Until.TURN)
            or (each.until is Until.ROUND and each.side is side)
        ),
    )
    return list(dict.fromkeys(each.name for each in expired))
