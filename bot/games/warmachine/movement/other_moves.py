"""Moves that are no Normal Movement, and so never cost a Combat Action."""

from collections.abc import Iterator
from dataclasses import replace

from bot.engine.play.objections import Objection, against_rule, meaningless
from bot.engine.queries.changes import Motion
from bot.engine.rules.amounts import Value
from bot.engine.rules.modifiers import Modifier, Origin
from bot.engine.table.fields import Choice, Option
from bot.engine.table.forms import Question
from bot.engine.table.table import Table
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.damage.rolls import Blow, plan_damage, roll_damage
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.movement import engagement
from bot.games.warmachine.movement.by_rules import BARS
from bot.games.warmachine.movement.disengaging import disengage
from bot.games.warmachine.movement.displacing import Entered, displace
from bot.games.warmachine.movement.distance import explain_move, slowed
from bot.games.warmachine.movement.manoeuvres import Manoeuvre
from bot.games.warmachine.movement.normal import mover_of
from bot.games.warmachine.movement.standing import held_by
from bot.games.warmachine.rules import statuses
from bot.games.warmachine.rules.steps import inflict
from bot.games.warmachine.rules.unknowns import learn
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.words.core import CardStat, CoreTrait, Moment, Topic
from bot.games.warmachine.schema.words.movement import MoveStat, MoveTrait
from bot.games.warmachine.state import Movement
from bot.games.warmachine.turns.activation import (
    activate,
    end_activation,
    forbidden_by,
    objections_to_acting,
)
from bot.games.warmachine.turns.forfeits import lose_action
from bot.games.warmachine.units import Model

_INCHES_PER_FALLING_DIE = 2
_HIGHEST_FALL = 12


def _objections_to_traits(
    battle: Battle, name: str, verb: str, *traits: MoveTrait | CoreTrait
) -> Iterator[Objection]:
    view = ModelView(battle, mover_of(battle, name))
    if origin := next(filter(None, map(view.trait, traits)), None):
        yield forbidden_by(battle, origin, f"{name} can't {verb}")


def _objections_to_extra_advance(battle: Battle, name: str) -> Iterator[Objection]:
    if origin := held_by(battle, mover_of(battle, name)):
        yield forbidden_by(battle, origin, f"{name} can't advance")
    yield from _objections_to_traits(battle, name, "advance", *BARS[Motion.MOVE])


def _shift(
    table: Table, battle: Battle, models: list[Model], motion: Motion, inches: int | None = None
) -> Entered:
    entered = [each for model in models for each in displace(table, battle, model, motion, inches)]
    disengage(table, battle, models[0], models[1:], is_free=True)
    return entered


def _extra_advance(table: Table, battle: Battle, name: str) -> Entered:
    table.result("As far as its rule allows, at no cost to its Combat Action")
    return _shift(table, battle, battle.named(name), Motion.MOVE)


def _yet_to_reposition(battle: Battle, name: str) -> list[Model]:
    able = (
        each for each in battle.named(name) if ModelView(battle, each).best(MoveStat.REPOSITION)
    )
    return [model for model in able if not model.record.repositioned]


def _objections_to_repositioning(battle: Battle, name: str) -> Iterator[Objection]:
    yield from objections_to_acting(battle, name)
    if not _yet_to_reposition(battle, name):
        if any(model.record.repositioned for model in battle.named(name)):
            yield meaningless(f"{name} has repositioned. For another move, use Extra advance.")
        yield meaningless(f"{name} can't reposition. For another rule's move, use Extra advance.")
    activation = battle.state.activation
    if activation and activation.cut_short and battle.acting is battle.unit(name):
        text = f"{name} {activation.cut_short}, so it can't reposition."
        yield against_rule(text, battle.rules.cite(Topic.MOVEMENT))
    yield from _objections_to_extra_advance(battle, name)


def _reposition(table: Table, battle: Battle, name: str) -> Entered:
    """Reposition as the activation ends, so that the other troopers may only do the same."""
    unit = battle.unit(name)
    activation = activate(table, battle, unit)
    movers = _yet_to_reposition(battle, name)
    for model in movers:
        model.record = replace(model.record, repositioned=True)
    others = _yet_to_reposition(battle, unit.name)
    entered: Entered = []
    if movers and (rating := ModelView(battle, movers[0]).best(MoveStat.REPOSITION)):
        inches = slowed(table, ModelView(battle, movers[0]), Value.sum_of([rating]))
        explain_move(table, inches)
        each = " each" if len(movers) > 1 else ""
        sequel = f"the rest of {unit.name} may follow" if others else "its activation ends"
        table.result(f'Up to {inches.number}"{each}, and {sequel}')
        entered = _shift(table, battle, movers, Motion.MOVE, inches.number)
    if others:
        activation.movement = activation.movement or Movement.FORFEIT
        for model in unit.models:
            lose_action(model, "is at the end of its activation")
    else:
        end_activation(table, battle)
    return entered


def _objections_to_pushing(battle: Battle, name: str) -> Iterator[Objection]:
    return _objections_to_traits(battle, name, "be pushed", *BARS[Motion.PUSH])


def _push(table: Table, battle: Battle, name: str) -> Entered:
    table.result("It stops at any model, obstacle or obstruction")
    battle.remind(table, Moment.FORCED_MOVE)
    return _shift(table, battle, battle.named(name), Motion.PUSH)


def _objections_to_placing(battle: Battle, name: str) -> Iterator[Objection]:
    return _objections_to_traits(battle, name, "be placed", *BARS[Motion.PLACE])


def _place(table: Table, battle: Battle, name: str) -> Entered:
    table.result("That is no advance, and costs it nothing")
    return _shift(table, battle, battle.named(name), Motion.PLACE)


def _objections_to_falling(battle: Battle, name: str) -> Iterator[Objection]:
    if building := battle.building_of(battle.unit(name)):
        yield meaningless(f"{name} is in {building.name}, where nothing moves it.")
    yield from _objections_to_traits(battle, name, "fall", MoveTrait.IMMOBILE)


def _fall(table: Table, battle: Battle, name: str) -> None:
    ends = range(_INCHES_PER_FALLING_DIE, _HIGHEST_FALL + 1, _INCHES_PER_FALLING_DIE)
    options = tuple(Option(id=str(end), label=f'Up to {end}"', up_to=end) for end in ends)
    field = Choice(key="height", label="Height", options=options, default=(options[0].id,))
    question = Question(
        side=battle.unit(name).side,
        title=f"How far does {name} fall?",
        detail=('A drop of under 1", or off a hill, is no fall.',),
        fields=(field,),
        decision=Decision.FALL_HEIGHT,
    )
    dice = table.ask(question).number("height") // _INCHES_PER_FALLING_DIE - 1
    height = Modifier(dice, Origin("height", battle.rules.cite(Topic.MOVEMENT)))
    hurts = []
    for model in battle.named(name):
        learn(table, battle, model, [CardStat.ARM], boxes=True, base=model.card.may_be_huge)
        displace(table, battle, model, Motion.PLACE)
        engagement.measure(table, battle, [model])
        statuses.knock_down(table, battle, model)
        blow = Blow(f"{model.name} falls", battle.settings.falling_pow, model, more_dice=(height,))
        hurts.append(roll_damage(table, battle, blow, plan_damage(battle, blow)))
    inflict(table, battle, hurts)


REPOSITION = Manoeuvre("Reposition", _objections_to_repositioning, _reposition)
EXTRA_ADVANCE = Manoeuvre(
    "Extra advance",
    _objections_to_extra_advance,
    _extra_advance,
    ("overtake", "side step", "sprint"),
)
PUSHED = Manoeuvre("Pushed", _objections_to_pushing, _push)
PLACED = Manoeuvre("Placed", _objections_to_placing, _place)
FALL = Manoeuvre("Fall", _objections_to_falling, _fall)
