"""A side's command cards, and the playing of one."""

from bot.engine.rules.rulebook import Defined
from bot.engine.sides import Side
from bot.engine.table.fields import Choice, Option
from bot.engine.table.forms import Question
from bot.engine.table.table import Table
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.control.afflictions import afflictions
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.magic import powers
from bot.games.warmachine.schema.magic import CommandCard, Timing
from bot.games.warmachine.schema.words.control import ControlTrait
from bot.games.warmachine.state import PlayedCard, Source
from bot.games.warmachine.troopers import ask_which
from bot.games.warmachine.units import Model
from bot.wording import listed

_NOT_NOW = "not now"


def hand_of(battle: Battle, side: Side) -> list[str]:
    """Played or not. A list that names no cards has those that its player has played."""
    played = (each.name for each in battle.state.sides[side].cards_played)
    written = battle.armies[side].command_cards or played
    names = (card.name if (card := battle.rules.card(name)) else name for name in written)
    return [name for name in dict.fromkeys(names) if not battle.rules.is_card_off(name)]


def unplayed(battle: Battle, side: Side) -> list[str]:
    played = {each.name for each in battle.state.sides[side].cards_played}
    return [name for name in hand_of(battle, side) if name not in played]


def play_card(
    table: Table, battle: Battle, card: Defined[CommandCard], models: list[Model]
) -> None:
    unit, state = models[0].unit, battle.state
    played = PlayedCard(name=card.name, unit=unit.id, turn=(state.round, state.active))
    state.sides[unit.side].cards_played.append(played)
    if card.body.one_model:
        title = f"{card.name}: on which of {unit.name}?"
        models = ask_which(table, unit.side, title, models, 1, Decision.PICK) or models[:1]
    powers.take_effect(table, battle, powers.PowerUse(card, Source.CARD, models[0]), models)
    if left := unplayed(battle, unit.side):
        table.say(f"Cards left: {listed(left)}.")


def offer_maintenance_cards(table: Table, battle: Battle) -> None:
    """Only a continuous effect can't wait until the player gives the card as an order."""
    side = battle.state.active
    for card in filter(None, map(battle.rules.card, unplayed(battle, side))):
        models = battle.models_of(side) if card.body.played is Timing.MAINTENANCE else []
        burning = (each for each in models if afflictions(battle, each, ControlTrait.CONTINUOUS))
        units = {each.unit.name: each.unit for each in burning}
        if not units:
            continue
        options = (Option(id=_NOT_NOW, label="Not now"), *(Option(id=e, label=e) for e in units))
        question = Question(
            side=side,
            title=f"Play {card.name} before continuous effects are rolled for?",
            fields=(Choice(key="card", label="On", options=options, default=(_NOT_NOW,)),),
            decision=Decision.MAINTENANCE_CARD,
        )
        with table.prefill.without_hints():
            unit = units.get(table.ask(question).choice("card"))
        if unit:
            table.heading(f"{side.label} plays {card.name} on {unit.name}")
            play_card(table, battle, card, unit.models)
