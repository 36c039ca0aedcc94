"""A charge's move, and what it leaves each trooper bound to do."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import StrEnum

from bot.engine.play.objections import Objection, against_rule
from bot.engine.queries.types import Nearest, Within
from bot.engine.table.fields import Choice, Field, Number, Option
from bot.engine.table.forms import Answer, Question
from bot.engine.table.query_fields import asking
from bot.engine.table.table import Table
from bot.games.warmachine.army import Mode, Weapon
from bot.games.warmachine.attacks import legality
from bot.games.warmachine.attacks.attack import Attack
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.measuring import among, models_found, pieces_of
from bot.games.warmachine.movement import engagement, normal
from bot.games.warmachine.movement.displacing import queue_hazards
from bot.games.warmachine.rules.situation import of_move
from bot.games.warmachine.rules.steps import settle
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.words.attacks import AttackCheck
from bot.games.warmachine.schema.words.core import Moment, Topic
from bot.games.warmachine.schema.words.movement import MoveTrait
from bot.games.warmachine.state import Movement
from bot.games.warmachine.troopers import ask_which
from bot.games.warmachine.turns.activation import activate, bans
from bot.games.warmachine.turns.forfeits import lose_action
from bot.games.warmachine.units import Model

AT_REACH = "at reach"


class Arrival(StrEnum):
    """How a charge or a slam ends."""

    FULL = "reached"
    SHORT = "short move"
    FAILED = "failed"


def objections_to_charging(
    battle: Battle, mover: Model, target: Model, *others: Model
) -> Iterator[Objection]:
    """The others are not charged, but may be attacked."""
    charged = of_move(Movement.CHARGE, mover)
    yield from bans(battle, target, "be charged", MoveTrait.CANNOT_BE_CHARGED, situation=charged)
    yield from normal.objections_to_moving(battle, mover, Movement.CHARGE)
    if not legality.is_armed(mover, Mode.MELEE):
        text = f"{mover.name} has no melee weapon, so it can't charge."
        yield against_rule(text, battle.rules.cite(Topic.CHARGES))
    weapon, marks = Weapon(name="", mode=Mode.MELEE), frozenset([AttackCheck.CHARGE_ATTACK])
    for each in (target, *others):
        yield from legality.objections_to_target(battle, Attack(mover, weapon, each, marks))


def ask_arrival(
    table: Table,
    battle: Battle,
    advance: normal.Advance,
    goal: Within,
    title: str,
    more: Sequence[Field] = (),
) -> Answer:
    """Ask for the `arrival` of a model that has moved. It has arrived if `goal` finds anything."""
    run_up = battle.settings.run_up
    options = (
        Option(id=Arrival.FULL, label=f'Reached, after {run_up}" or more'),
        Option(id=Arrival.SHORT, label=f'Reached, after less than {run_up}"'),
        Option(id=Arrival.FAILED, label="Failed"),
    )
    field = Choice(key="arrival", label="Move", options=options, default=(Arrival.FULL,))
    reached = Arrival.SHORT if advance.gap.is_under(run_up) else Arrival.FULL
    field = asking(goal, field, {Arrival.FAILED: []}, any_of={reached: goal.among})
    side, submit = advance.mover.side, "Go on" if more else None
    return table.ask(Question(side=side, title=title, fields=(field, *more), submit=submit))


def charge(
    table: Table, battle: Battle, mover: Model, targets: Sequence[list[Model]], *, is_named: bool
) -> bool:
    """Whether it arrived. `targets` has the charge's own, then any others in its melee range.

    Unless the order `is_named` for the mover, another trooper may turn out to be the charger.
    """
    unit, target = mover.unit, targets[0][0]
    activate(table, battle, unit)
    unengaged = [model for model in unit.models if model is mover or not battle.engagers_of(model)]
    able = [each for each in unengaged if not any(objections_to_charging(battle, each, target))]
    toward = target.unit.piece if len(targets[0]) > 1 else target.piece
    if not is_named and (nearest := models_found(table.known, Nearest(toward, among=()), able)):
        mover = nearest[0]
    advance = normal.set_off(table, battle, mover, Movement.CHARGE, toward)
    entered = normal.make_move(table, battle, advance)
    battle.remind(table, Moment.CHARGE)
    queue_hazards(table, battle, unit.models, entered)
    settle(table, battle)
    if mover.is_gone:
        normal.cut_short(battle, unit, "failed its charge")
        return False
    for model in unit.models:
        if ModelView(battle, model).trait(MoveTrait.ASSAULTS) and not model.record.lost_action:
            model.record = replace(model.record, assault_target=target.id)
    is_measured = engagement.measure(table, battle, unit.models)
    free = [mover] if is_measured else _free_to_arrive(battle, mover)
    near = Within(pieces_of(targets[0]), mover.melee_range, among=pieces_of(free))
    goal = among(engagement.in_melee_range_of(mover), targets[0])
    title = f"{mover.name} goes straight, up to {advance.words}. Does it reach {target.unit.name}?"
    answer = ask_arrival(table, battle, advance, goal, title, _count_field(near))
    arrival = Arrival(answer.choice("arrival"))
    if arrival is Arrival.FAILED:
        normal.cut_short(battle, unit, "failed its charge")
        table.result("The charge fails, and its activation ends")
        return False
    if is_measured:
        arrived = [mover, *_in_reach(table, unit.models, targets[0])]
    else:
        count = answer.number("arrived", len(free))
        arrived = _ask_who_arrived(table, free, count, [] if is_named else able, near)
        if arrived[0] is not mover:
            mover = arrived[0]
            table.say(f"{mover.name} is the one that charged.")
        _close_in(table, battle, arrived, targets)
    _bind_to_fight(table, battle, mover, arrived)
    mover.record = replace(mover.record, first_target=target.unit.id)
    if arrival is Arrival.FULL:
        charged = [each.id for some in targets for each in some if not each.is_building]
        for model in unengaged:
            model.record = replace(model.record, charge_targets=tuple(charged))
    else:
        table.say(f'After less than {battle.settings.run_up}", there is no charge attack.')
    return True


def _in_reach(table: Table, troopers: list[Model], targets: list[Model]) -> list[Model]:
    """The troopers that a battlefield has in melee range of a target, each by its own weapons."""
    queries = {model: engagement.in_melee_range_of(model) for model in troopers}
    return [model for model in troopers if models_found(table.known, queries[model], targets)]


def _close_in(
    table: Table, battle: Battle, arrived: list[Model], targets: Sequence[list[Model]]
) -> None:
    is_at_reach = table.prefill.said.has(AT_REACH)
    engagement.close_with(battle, arrived, targets[0], at_reach=is_at_reach)
    for others in targets[1:]:
        engagement.close_with(battle, arrived[:1], others, at_reach=is_at_reach)


def _free_to_arrive(battle: Battle, mover: Model) -> list[Model]:
    """The mover, then the troopers that stay in no other melee, those that can fight first."""
    others = (model for model in mover.unit.models if model is not mover)
    free = (model for model in others if not engagement.enemies_near(battle, model))
    return [mover, *sorted(free, key=lambda model: bool(model.record.lost_action))]


def _ask_who_arrived(
    table: Table, free: list[Model], count: int, able: list[Model], near: Within
) -> list[Model]:
    """The charger comes first. Any that was `able` to charge may take the place of the mover."""
    mover, *others = free
    if len(able) <= 1:
        title = f"Who is in melee range beside {mover.name}?"
        return [mover, *ask_which(table, mover.side, title, others, count - 1, near)]
    title = f"Which {count} of {mover.unit.name} end in melee range?"
    chosen = ask_which(table, mover.side, title, free, count, near)
    charger = next((model for model in chosen if model in able), mover)
    return [charger, *(model for model in chosen if model is not charger)]


def _count_field(near: Within) -> list[Field]:
    troopers = len(near.among)
    if troopers == 1:
        return []
    field = Number(
        key="arrived",
        label="Troopers in melee range",
        low=1,
        high=troopers,
        default=(str(troopers),),
        each="{} in melee range",
        minor=True,
    )
    return [asking(near, field)]


def _bind_to_fight(table: Table, battle: Battle, mover: Model, arrived: list[Model]) -> None:
    for model in mover.unit.models:
        if model in arrived or engagement.enemies_near(battle, model):
            model.record = replace(model.record, must_fight=True)
        elif not model.record.lost_action:
            lose_action(model, "reached no enemy in the charge")
            table.say(f"{model.name} reaches no enemy, and loses its Combat Action.")
