"""What belongs to no unit: the round, the turn, points and command cards."""

from collections.abc import Iterator
from functools import partial

from bot.engine.play.adjustables import (
    AdjustableField,
    adjustable_choice,
    adjustable_count,
    adjustable_membership,
    adjustable_number,
)
from bot.engine.sides import Side
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.scenario.elements import elements_in_play
from bot.games.warmachine.state import Phase

_MOST_POINTS = 999
_MOST_ROUNDS = 99


def game_adjustables(battle: Battle) -> Iterator[AdjustableField]:
    state, sides = battle.state, {side.label: side for side in Side}
    if state.phase is Phase.ACTIVATION:
        yield adjustable_number(
            "round", state, "round", 1, battle.settings.round_limit or _MOST_ROUNDS
        )
        yield adjustable_choice("turn", state.active, sides, partial(setattr, state, "active"))
    yield adjustable_choice("first player", state.first, sides, partial(_put_first, battle))
    for side, own in state.sides.items():
        yield adjustable_number(f"{side} points", own, "points", 0, _MOST_POINTS)
        for card in own.cards_played:
            yield adjustable_membership(f"{side} has played {card.name}", own.cards_played, card)
    holders: dict[str, Side | None] = {**sides, "nobody": None}
    for name in (element.name for element in elements_in_play(battle)):
        yield adjustable_choice(
            name, state.holders.get(name), holders, partial(_hold, battle, name)
        )
    yield from _element_adjustables(battle)


def _element_adjustables(battle: Battle) -> Iterator[AdjustableField]:
    state, race, countdown = battle.state, battle.settings.race, battle.settings.countdown
    for name in state.elements_gone:
        yield adjustable_membership(f"{name} is off the table", state.elements_gone, name)
    for terms, noun in ((race, "added to"), (countdown, "taken from")):
        if terms is None:
            continue
        names = [terms.of] if isinstance(terms.of, str) else terms.of
        for element in elements_in_play(battle, *names):
            put, now = (
                partial(state.tokens.__setitem__, element.name),
                state.tokens.get(element.name, 0),
            )
            yield adjustable_count(f"tokens {noun} {element.name}", now, 0, terms.tokens, put)


def _put_first(battle: Battle, side: Side) -> None:
    battle.state.first = side
    if battle.state.phase is Phase.DEPLOYMENT:
        battle.state.active = side


def _hold(battle: Battle, element: str, side: Side | None) -> None:
    battle.state.holders.pop(element, None)
    if side:
        battle.state.holders[element] = side
