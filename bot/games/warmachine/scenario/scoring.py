"""The points that a scenario gives at the end of a turn."""

from collections.abc import Sequence

from bot.engine.reports.tallies import Headcount, Tally
from bot.engine.sides import Side
from bot.engine.table.table import Table
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.scenario import countdown
from bot.games.warmachine.scenario.card import ScoringCard, ask_for_scoring
from bot.games.warmachine.scenario.elements import Holders, PlacedElement, elements_in_play
from bot.games.warmachine.schema.words.scenario import Bonus
from bot.wording import counted, listed

_AFTER_THE_BLAST = "The blast has felled some models, so say again who holds what."


def has_scenario(battle: Battle) -> bool:
    return bool(battle.settings.elements or battle.settings.kill_box)


def score_text(battle: Battle, side: Side) -> str:
    return f"{battle.state.sides[side].points} to {battle.state.sides[side.other].points}"


def scores(battle: Battle) -> dict[Side, int]:
    return {side: battle.state.sides[side].points for side in Side}


def tally(battle: Battle) -> Tally:
    state, points = battle.state, scores(battle)
    units = [
        Headcount(unit.side, len(unit.models), len(unit.all_models))
        for unit in battle.units
        if not unit.is_building
    ]
    name = "Points" if has_scenario(battle) or any(points.values()) else ""
    return Tally(name, state.round, points, state.round_scores, units)


def score_turn(table: Table, battle: Battle) -> None:
    state, settings = battle.state, battle.settings
    turn = 2 * state.round - (state.active is state.first)
    is_scored = bool(settings.elements) and turn >= settings.first_scoring_turn
    card = ask_for_scoring(table, battle, is_scored=is_scored)
    if is_scored:
        state.holders = {each.name: side for each, side in card.holders.items()}
        if countdown.count_down(table, battle, card.holders, card.counted_down):
            card = ask_for_scoring(table, battle, is_scored=True, again=_AFTER_THE_BLAST)
        _score_elements(table, battle, card.holders)
        _run_race(table, battle, card)
        _deliver(table, battle, card)
    if card.hangs_back:
        _score(table, battle, state.active.other, settings.kill_box_points, "the kill box")


def _score_elements(table: Table, battle: Battle, holders: Holders) -> None:
    battle.state.elements_gone += [each.name for each in holders if each.terms.once]
    battle.state.holders = {
        each.name: side for each, side in holders.items() if not each.terms.once
    }
    for side in Side:
        if held := [each for each, holder in holders.items() if holder is side]:
            points = sum(each.terms.points + countdown.bonus_for(battle, each) for each in held)
            bonus = sum(each.points for each in battle.settings.bonuses if _earns(each, side, held))
            cause = listed(each.name for each in held) + (
                f", with a bonus of {bonus}" if bonus else ""
            )
            _score(table, battle, side, points + bonus, cause)


def _earns(bonus: Bonus, side: Side, held: Sequence[PlacedElement]) -> bool:
    named = (each for each in held if not bonus.of or each.terms.name in bonus.of)
    return sum(not bonus.own or each.owner is side for each in named) >= bonus.holding


def _held_by_owners(battle: Battle, card: ScoringCard, name: str) -> Holders:
    elements = elements_in_play(battle, name)
    return {e: e.owner for e in elements if e.owner and card.holders.get(e) is e.owner}


def _run_race(table: Table, battle: Battle, card: ScoringCard) -> None:
    race, tokens, finishers = battle.settings.race, battle.state.tokens, []
    if race is None:
        return
    for element, side in _held_by_owners(battle, card, race.of).items():
        if element.name in card.racing:
            count = tokens[element.name] = tokens.get(element.name, 0) + 1
            table.result(
                f"{element.name}: {counted(count, 'token')}, and {side.other.label} may move it"
            )
            finishers += [side] * (count == race.tokens)
    if len(finishers) == 1:
        _score(table, battle, finishers[0], race.points, f"reaching {race.tokens} tokens first")


def _deliver(table: Table, battle: Battle, card: ScoringCard) -> None:
    delivery = battle.settings.delivery
    if delivery is None:
        return
    for element, side in _held_by_owners(battle, card, delivery.of).items():
        others = (
            each for each, holder in card.holders.items() if holder is side and each != element
        )
        inches = delivery.move + sum(each.terms.name in delivery.helped_by for each in others)
        table.result(f'{element.name}: may move {inches}"')
        if element.name in card.delivered:
            battle.state.elements_gone.append(element.name)
            del battle.state.holders[element.name]
            _score(table, battle, side, delivery.points, f"delivering {element.name}")
    for name in (each for each in card.delivered if each not in battle.state.elements_gone):
        table.warn(f"{name} is not delivered, as its owner doesn't hold it.")


def _score(table: Table, battle: Battle, side: Side, points: int, cause: str) -> None:
    own = battle.state.sides[side]
    own.points += points
    table.result(f"{side.label} scores {points} for {cause}, and has {own.points}")
