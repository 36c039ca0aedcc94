"""/command: command cards."""

from collections.abc import Iterator

from bot.engine.names import Named
from bot.engine.play.game import Candidate
from bot.engine.play.objections import (
    Objection,
    against_rule,
    meaningless,
    out_of_sequence,
    switched_off,
)
from bot.engine.play.orders import Command
from bot.engine.play.procedures import Procedure
from bot.engine.rules.rulebook import Defined
from bot.engine.sides import Side
from bot.engine.table.table import Table
from bot.games.warmachine.army import ModelType
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.magic import powers, timing, unlisted
from bot.games.warmachine.magic.command_cards import hand_of, play_card, unplayed
from bot.games.warmachine.magic.unlisted import or_as_typed
from bot.games.warmachine.schema.magic import Timing
from bot.games.warmachine.schema.words.core import Topic
from bot.games.warmachine.state import Phase
from bot.games.warmachine.turns.activation import activate
from bot.wording import counted, quoted, suggestion

_IN_ACTIVATION = (Timing.ACTIVATION_START, Timing.ACTIVATION)


def _objections_to_limits(battle: Battle, order: Command) -> Iterator[Objection]:
    unit, state, settings = battle.unit(order.unit), battle.state, battle.settings
    source, hand = battle.rules.cite(Topic.COMMAND_CARDS), hand_of(battle, unit.side)
    is_open = not battle.armies[unit.side].command_cards and len(hand) < settings.cards_in_hand
    if order.name not in hand and not is_open:
        text = f"{unit.side.label} has no command card called {quoted(order.name)}."
        yield against_rule(text, source, suggestion(order.name, hand))
    played = state.sides[unit.side].cards_played
    if any(each.name == order.name for each in played):
        yield against_rule(f"{order.name} has been played in this game.", source)
    turn = _turn(battle, order)
    this_turn = [each for each in played if each.turn == turn]
    if len(this_turn) >= settings.cards_a_turn:
        cards = counted(len(this_turn), "command card")
        yield against_rule(f"{unit.side.label} has played {cards} in this turn.", source)
    if sum(each.unit == unit.id for each in this_turn) >= settings.cards_a_unit:
        yield against_rule(f"{unit.name} has had a command card in this turn.", source)


def _timing(battle: Battle, order: Command) -> Timing:
    """Players say when one that the pack lacks is played."""
    card = battle.rules.card(order.name)
    return card.body.played if card else Timing.ANY_TURN


def _turn(battle: Battle, order: Command) -> tuple[int, Side]:
    """A card that activates a unit out of turn falls in the turn that it begins."""
    state, side = battle.state, battle.unit(order.unit).side
    if _timing(battle, order) in _IN_ACTIVATION and side is not state.active:
        return state.round + (side is state.first), side
    return state.round, state.active


def _objections_to_timing(battle: Battle, order: Command) -> Iterator[Objection]:
    unit, state, when = battle.unit(order.unit), battle.state, _timing(battle, order)
    source = battle.rules.cite(Topic.COMMAND_CARDS)
    if when in _IN_ACTIVATION:
        yield from timing.objections_at_any_time(battle, order.unit)
    elif when is not Timing.ANY_TURN and unit.side is not state.active:
        yield out_of_sequence(f"{order.name} is played in {unit.side.label}'s own turn.", source)
    elif when is Timing.MAINTENANCE and _has_activated_any(battle):
        yield against_rule(f"{order.name} is played before any unit activates.", source)
    has_moved = battle.acting is unit and state.activation and state.activation.movement
    if when is Timing.ACTIVATION_START and has_moved:
        yield against_rule(f"{order.name} is played before {unit.name} moves or attacks.", source)


def _has_activated_any(battle: Battle) -> bool:
    """A warbeast that has frenzied in the Control Phase doesn't count."""
    done = (unit for unit in battle.on_table(battle.state.active) if unit.state.activated)
    return bool(battle.acting) or any(unit.type is not ModelType.WARBEAST for unit in done)


def _objections(battle: Battle, order: Command, side: Side) -> Iterator[Objection]:
    models, card = battle.named(order.unit), battle.rules.card(order.name)
    if battle.rules.is_card_off(order.name):
        yield switched_off(order.name)
    if battle.state.phase is not Phase.ACTIVATION:
        yield meaningless("Command cards are played once the game has begun.")
    if not models or not battle.unit(order.unit).is_on_table:
        yield meaningless(f"{order.unit} is no model or unit on the table.")
    if order.also:
        yield meaningless("A command card is played on one model or unit. Leave “also” out.")
    yield from _objections_to_timing(battle, order)
    yield from _objections_to_limits(battle, order)
    if card and not any(powers.can_affect(battle, card.body, each, each) for each in models):
        text = f"{card.name} is only for: {card.body.whom_words}."
        yield against_rule(text, card.source)


def _resolve(table: Table, battle: Battle, order: Command, side: Side) -> None:
    unit = battle.unit(order.unit)
    table.announce(f"{unit.side.label} plays {order.name} on {order.unit}")
    if _timing(battle, order) in _IN_ACTIVATION:
        activate(table, battle, unit)
    card = battle.rules.card(order.name) or Defined(
        order.name,
        unlisted.ask_for_card(table, unit.side, order.name),
        battle.rules.cite(Topic.COMMAND_CARDS),
        "Apply its text by hand.",
    )
    if models := battle.named(order.unit):
        play_card(table, battle, card, models)


def _candidates(battle: Battle, side: Side) -> Iterator[Candidate]:
    for name in unplayed(battle, side):
        for unit in battle.on_table(side):
            yield Candidate(Command(name=name, unit=unit.name), f"Play {name}", unit.name)


def _words(battle: Battle, order: Command, field: str) -> list[Named]:
    unit = battle.find(order.unit)
    hand = hand_of(battle, unit.side if unit else battle.state.active)
    in_pack = battle.rules.with_none_off.card(order.name)
    if in_pack and in_pack.name not in hand:
        return [Named(in_pack.name, aliases=(order.name,))]
    return or_as_typed(order.name, [Named(name) for name in hand])


COMMAND = Procedure(Command, _candidates, _objections, _resolve, words=_words)
