"""How a game ends: by assassination, by a lead in points, or at the last round."""

from bot.engine.sides import Side, ahead
from bot.engine.table.fields import Option, Several
from bot.engine.table.forms import Question
from bot.engine.table.table import Table
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.scenario.elements import could_hold, elements_in_play
from bot.games.warmachine.scenario.scoring import score_text
from bot.games.warmachine.state import Phase
from bot.games.warmachine.units import Unit


def check_leaders(table: Table, battle: Battle) -> None:
    if battle.state.phase is not Phase.ACTIVATION:
        return
    beaten = [side for side in Side if _has_lost_its_leaders(battle, side)]
    if len(beaten) == 1:
        _win(table, battle, beaten[0].other, "by assassination")
    elif beaten:
        table.say("Both Leaders have fallen.")
        _settle_on_points(table, battle)


def is_decided(battle: Battle) -> bool:
    return any(_has_lost_its_leaders(battle, side) for side in Side)


def check_points(table: Table, battle: Battle) -> None:
    """End the game if the points decide it, once a turn is scored."""
    state, settings = battle.state, battle.settings
    for side in Side:
        lead = state.sides[side].points - state.sides[side.other].points
        may_win = settings.win_on_own_turn or side is not state.active
        if may_win and 0 < settings.win_margin <= lead:
            _win(table, battle, side, f"on the scenario, {score_text(battle, side)}")
            return
    if state.active is not state.first and 0 < settings.round_limit <= state.round:
        _settle_on_points(table, battle)


def _has_lost_its_leaders(battle: Battle, side: Side) -> bool:
    leaders = [unit for unit in battle.units if unit.state.side is side and unit.profile.is_leader]
    return bool(leaders) and all(unit.is_gone for unit in leaders)


def _settle_on_points(table: Table, battle: Battle) -> None:
    if winner := ahead({side: battle.state.sides[side].points for side in Side}):
        _win(table, battle, winner, f"on points, {score_text(battle, winner)}")
        return
    presence = {side: _ask_presence(table, battle, side) for side in Side}
    if winner := ahead(presence):
        margin = f"{presence[winner]} to {presence[winner.other]}"
        _win(table, battle, winner, f"on army points at the elements, {margin}")
    else:
        _finish(table, battle, f"A draw, {score_text(battle, Side.RED)}")


def _ask_presence(table: Table, battle: Battle, side: Side) -> int:
    elements = [each.terms for each in elements_in_play(battle)]
    able = [
        unit
        for unit in battle.on_table(side)
        if any(could_hold(battle, unit, element) for element in elements)
    ]
    if not able:
        return 0
    options = tuple(Option(id=unit.name, label=unit.name) for unit in able)
    question = Question(
        side=side,
        title="The points are level. Which of your units are placed to hold an element?",
        detail=("Count them even where the enemy contests it.",),
        fields=(Several(key="present", label="Placed to hold", options=options),),
        submit="Count them",
        decides_score=True,
        decision=Decision.PRESENCE,
    )
    present = table.ask(question).several("present")
    return sum(_worth(battle, unit) for unit in able if unit.name in present)


def _worth(battle: Battle, unit: Unit) -> int:
    return battle.settings.leader_presence if unit.profile.is_leader else unit.profile.points


def _win(table: Table, battle: Battle, winner: Side, how: str) -> None:
    battle.state.winner = winner
    _finish(table, battle, f"{winner.label} wins {how}")


def _finish(table: Table, battle: Battle, result: str) -> None:
    battle.state.phase, battle.state.result, battle.state.activation = Phase.OVER, result, None
    table.result(result)
