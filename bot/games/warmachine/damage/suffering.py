"""Mark damage, heal it, and take a model through being disabled to leaving play."""

from collections.abc import Callable, Iterable, Sequence

from bot.engine.queries.changes import Removal
from bot.engine.rules.steps import Use
from bot.engine.table.fields import Choice, Option, Several
from bot.engine.table.forms import Question
from bot.engine.table.table import Table
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.control import control_range, energy
from bot.games.warmachine.damage import grids
from bot.games.warmachine.damage.events import HarmEvents
from bot.games.warmachine.damage.leader_protection import after_power_field, choose_transfer
from bot.games.warmachine.damage.marking import mark_grid
from bot.games.warmachine.damage.rolls import Hurt
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.movement import engagement
from bot.games.warmachine.rules import statuses
from bot.games.warmachine.rules.unknowns import learn
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.steps import Remove
from bot.games.warmachine.schema.words.attacks import AttackTrait
from bot.games.warmachine.schema.words.buildings import BuildingTrait
from bot.games.warmachine.schema.words.core import CardStat, CoreTrait, DamageStat, Event
from bot.games.warmachine.state import Fate
from bot.games.warmachine.units import Model
from bot.wording import listed

REAVE_TOPIC = "reave"


CarryOut = Callable[[Use[Model]], None]
"""Takes a trigger's steps at once, as they may save a model or change how it falls."""


def suffer(table: Table, battle: Battle, hurts: Sequence[Hurt], carry_out: CarryOut) -> None:
    """Take damage that lands together: all is prevented or transferred before any is marked.

    Triggers that can wait for all of it are left on `battle.due`.
    """
    for hurt in [_what_gets_through(table, battle, hurt, carry_out) for hurt in hurts]:
        if hurt.points and not _is_past_harm(hurt.victim):
            is_friendly = hurt.attacker is not None and hurt.attacker.is_friend_of(hurt.victim)
            _take(table, battle, hurt, carry_out, may_be_reaved=not is_friendly)
    if any(hurt.points for hurt in hurts):
        energy.drain_the_powerless(battle)


def heal(table: Table, battle: Battle, model: Model, points: int) -> int:
    """Returns the damage that was removed."""
    if origin := ModelView(battle, model).trait(CoreTrait.CANNOT_HEAL):
        table.result(f"{model.name}: can't heal, because of {origin.label}")
        return 0
    healed = min(points, model.state.damage)
    model.state.damage -= healed
    out = grids.crippled(model) if model.card.grids else ()
    first = _ask_what_to_mend(table, model, out, healed) if 0 < healed < len(out) else ()
    grids.clear(model, healed, first)
    if out:
        engagement.refresh(battle)
    table.result(f"{model.name}: heals {healed}, {boxes_text(model)}")
    return healed


def leave_play(
    table: Table, battle: Battle, model: Model, fate: Fate, *, may_be_reaved: bool = True
) -> None:
    occupants = battle.occupants_of(model) if model.is_building else []
    model.state.fate, model.state.room = fate, None
    table.result(f"{model.name}: {fate}")
    engagement.part(battle, model)
    # Its battlegroup falls inert or goes wild, and so engages nobody.
    if any(unit.state.controller == model.unit.id for unit in battle.units):
        engagement.refresh(battle)
    statuses.forget(battle, model)
    if may_be_reaved:
        _reave(table, battle, model)
    battle.emit(table, Removal(model.piece))
    model.state.energy = 0
    for occupant in occupants:
        is_buried = ModelView(battle, occupant).trait(BuildingTrait.BURIED)
        leave_play(table, battle, occupant, Fate.REMOVED if is_buried else Fate.DESTROYED)


def boxes_text(model: Model) -> str:
    return f"{model.boxes_left}/{model.boxes} boxes left"


def _is_past_harm(model: Model) -> bool:
    """One that is disabled can be caught in a blast that its own fall has set off."""
    return model.is_gone or model.boxes_left <= 0


def _what_gets_through(table: Table, battle: Battle, hurt: Hurt, carry_out: CarryOut) -> Hurt:
    victim = hurt.victim
    if _is_past_harm(victim) or not hurt.points:
        return hurt
    learn(table, battle, victim, (), boxes=True)
    points = after_power_field(table, battle, victim, hurt.points)
    if beast := choose_transfer(table, battle, victim, points):
        learn(table, battle, beast, (), boxes=True)
        absorbed = min(points, beast.boxes_left)
        _take(table, battle, Hurt(beast, absorbed), carry_out, may_be_reaved=False)
        points -= absorbed
    return Hurt(victim, points, hurt.attacker, hurt.attack)


def _take(
    table: Table, battle: Battle, hurt: Hurt, carry_out: CarryOut, *, may_be_reaved: bool
) -> None:
    model, events = hurt.victim, HarmEvents(table, battle, hurt)
    if hurt.points < model.boxes_left:
        _mark(table, battle, hurt)
    else:
        model.state.damage = model.boxes
        grids.mark(model, model.boxes, column=0)
        if _is_destroyed(table, battle, model, events, carry_out):
            leave_play(table, battle, model, Fate.DESTROYED, may_be_reaved=may_be_reaved)
    if not model.is_gone:
        battle.due += events.of_victim(Event.DAMAGED)
    battle.due += events.of_attacker(Event.DAMAGE)


def _is_destroyed(
    table: Table, battle: Battle, model: Model, events: HarmEvents, carry_out: CarryOut
) -> bool:
    """Take a disabled model through each stage, until it is healed or removed from play."""

    def is_still_disabled_after(uses: Iterable[Use[Model]]) -> bool:
        for use in uses:
            carry_out(use)
            if model.is_gone or model.boxes_left:
                return False
        return True

    return (
        is_still_disabled_after(events.of_victim(Event.DISABLED))
        and not _survives(table, battle, model, events)
        and is_still_disabled_after(events.of_others(Event.MODEL_DISABLED))
        and is_still_disabled_after(sorted(events.of_attacker(Event.BOX), key=_removes))
        and is_still_disabled_after(events.of_victim(Event.BOXED))
        and is_still_disabled_after(events.of_victim(Event.DESTROYED))
        and is_still_disabled_after(events.of_others(Event.MODEL_DESTROYED))
    )


def _removes(use: Use[Model]) -> bool:
    """Such a trigger goes last, as its player would have it, so that it cuts off no other."""
    return any(isinstance(step, Remove) for step in use.steps)


def _mark(table: Table, battle: Battle, hurt: Hurt) -> None:
    model = hurt.victim
    before = grids.crippled(model)
    model.state.damage += hurt.points
    if model.card.grids:
        mark_grid(table, battle, hurt)
    lost = [grids.system_name(model, each) for each in grids.crippled(model) if each not in before]
    if lost:
        engagement.refresh(battle)
    crippling = f"; {listed(lost)} crippled" if lost else ""
    table.result(f"{model.name}: {hurt.points} damage, {boxes_text(model)}{crippling}")


def _survives(table: Table, battle: Battle, model: Model, events: HarmEvents) -> bool:
    tough = ModelView(battle, model).best(DamageStat.TOUGH)
    if tough is None:
        return False
    if origin := events.attacker_has(AttackTrait.IGNORES_TOUGH):
        table.say(f"{model.name}: no {tough.origin.label} roll, because of {origin.label}.")
        return False
    roll = table.roll(model.side, 1, f"{model.name}: {tough.origin.label}", tough.amount)
    roll.outcome = "survives" if roll.passes else "fails"
    if roll.passes:
        model.state.damage -= 1
        grids.clear(model, 1)
        table.result(f"{model.name}: survives with 1 box")
        statuses.knock_down(table, battle, model)
    return bool(roll.passes)


def _reave(table: Table, battle: Battle, beast: Model) -> None:
    warlock = battle.controller_of(beast)
    if warlock is None or warlock.is_gone:
        return
    if not (beast.state.energy and ModelView(battle, warlock).trait(CoreTrait.REAVES)):
        return
    learn(table, battle, warlock, [CardStat.ARC])
    fury = min(beast.state.energy, energy.most_energy(battle, warlock) - warlock.state.energy)
    if fury <= 0:
        return
    control_range.recheck(table, battle, beast)
    if beast.state.out_of_control:
        return
    near = control_range.within_range_of(battle, warlock, beast)
    options = (Option(id="reave", label=f"Reave {fury} fury"), Option(id="no", label="Let it go"))
    field = Choice(
        key="reave", label="Reave", options=options, default=("reave",), topic=REAVE_TOPIC
    )
    title = f"{warlock.name}: reave from {beast.name}, if it was {near}?"
    question = Question(side=warlock.side, title=title, fields=(field,), decision=Decision.REAVE)
    if table.ask(question).choice("reave") != "no":
        warlock.state.energy += fury
        table.result(f"{warlock.name}: reaves {fury}, and has {warlock.state.energy} fury")
        table.remind(f"Fury can be reaved only {near}.")


def _ask_what_to_mend(table: Table, model: Model, out: Sequence[str], most: int) -> tuple[str, ...]:
    options = tuple(Option(id=each, label=grids.system_name(model, each)) for each in out)
    field = Several(key="mend", label="Mend", options=options, most=most, default=tuple(out[:most]))
    title = f"{model.name}: what works again?"
    question = Question(
        side=model.side, title=title, fields=(field,), submit="Heal", decision=Decision.MEND
    )
    return table.ask(question).several("mend")
