"""The one card of a Control Phase: a line for each Cohort, then upkeeps, shaking and ambushes."""

from collections.abc import Collection, Iterator, Sequence

from bot.engine.table.fields import Choice, Field, Option, Several
from bot.engine.table.forms import Answer, Question
from bot.engine.table.prefill import StandingAnswer
from bot.engine.table.table import Table
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.control import control_range, energy
from bot.games.warmachine.control import plan as planning
from bot.games.warmachine.control.plan import Arrival, Payment, Plan
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.words.core import CardStat
from bot.games.warmachine.units import Model, Unit

_TOPIC = "control phase"
_OUT_OF_RANGE = "out"
_ARRIVALS = {
    Arrival.WAIT: "waits in ambush",
    Arrival.WITHOUT_MOVEMENT: "arrives, and gives up its move",
    Arrival.WITHOUT_ACTION: "arrives, and gives up its action",
}
_TOO_MUCH = "That was more focus or fury than there is room or supply for. It is now cut to fit."

STANDING_ANSWERS = (StandingAnswer("Allocate as last turn, leech, upkeep and shake", _TOPIC),)


def ask_for_plan(table: Table, battle: Battle) -> Plan:
    measured = {
        model
        for caster in planning.casters(battle)
        for model in planning.cohorts_of(battle, caster)
        if control_range.measure(table, battle, model)
    }
    plan, warning = planning.likeliest_plan(battle), list[str]()
    while True:
        table.count_step()
        question = Question(
            side=battle.state.active,
            title="Control Phase",
            detail=(*warning, *(_supply(battle, each) for each in planning.casters(battle))),
            fields=tuple(_fields(battle, plan, measured)),
            submit="Go on",
            decision=Decision.CONTROL_PHASE,
        )
        wished = _read(battle, table.ask(question), plan)
        plan, warning = planning.cut_to_fit(battle, wished), [_TOO_MUCH]
        if plan == wished:
            return plan


def _supply(battle: Battle, caster: Model) -> str:
    most = max(energy.most_energy(battle, caster), caster.state.energy)
    supply = f"{caster.state.energy} of {most} fury" if caster.type.uses_fury else f"{most} focus"
    if CardStat.CTRL not in caster.card.stats:
        return f"{caster.name} has {supply}."
    reach = ModelView(battle, caster).value(CardStat.CTRL).number
    return f'{caster.name} has {supply}, and CTRL {reach}".'


def _fields(battle: Battle, plan: Plan, measured: Collection[Model]) -> Iterator[Field]:
    """The `measured` Cohorts are known to be in range or out of it, so only the choice is left."""
    for caster in planning.casters(battle):
        for model in planning.cohorts_of(battle, caster):
            if model not in measured:
                if _has_a_choice(battle, caster, model):
                    yield _cohort_field(battle, plan, caster, model, may_be_out=True)
            elif model not in plan.out_of_range and planning.most_to_move(battle, caster, model):
                yield _cohort_field(battle, plan, caster, model, may_be_out=False)
        if caster.type.uses_fury and (most := planning.most_to_move(battle, caster, caster)):
            yield _own_life_field(plan, caster, most)
    if upkeeps := planning.upkeeps_due(battle):
        yield _payments_field("upkeep", upkeeps, plan.upkeeps)
    if shakes := planning.possible_shakes(battle):
        yield _payments_field("shake", shakes, plan.shakes)
    for unit in planning.waiting_in_ambush(battle):
        yield _arrival_field(plan, unit)


def _has_a_choice(battle: Battle, caster: Model, model: Model) -> bool:
    if caster.type.uses_fury:
        return bool(planning.most_to_move(battle, caster, model) or model.state.out_of_control)
    return bool(planning.room_on(battle, model))


def _cohort_field(
    battle: Battle, plan: Plan, caster: Model, model: Model, *, may_be_out: bool
) -> Choice:
    outcomes = enumerate(_outcomes(battle, caster, model))
    options = [Option(id=str(points), label=f"{model.name}: {text}") for points, text in outcomes]
    if may_be_out:
        options.append(Option(id=_OUT_OF_RANGE, label=f"{model.name}: out of range"))
    default = _OUT_OF_RANGE if model in plan.out_of_range else str(plan.moved.get(model, 0))
    # No standing answer covers one that may be back, or it would stay out of range for ever.
    topic = None if control_range.is_in_doubt(model) else _TOPIC
    return Choice(
        key=_key(model), label=model.name, options=tuple(options), default=(default,), topic=topic
    )


def _outcomes(battle: Battle, caster: Model, model: Model) -> list[str]:
    """The result, in words, of each number of points that could be moved, from 0."""
    choices, held = range(planning.most_to_move(battle, caster, model) + 1), model.state.energy
    if caster.type.uses_fury:
        return [f"leech {points}, leaving {held - points}" for points in choices]
    held += planning.power_up(battle, caster, model)
    return [f"allocate {points}, to have {held + points} focus" for points in choices]


def _own_life_field(plan: Plan, warlock: Model, most: int) -> Choice:
    options = [Option(id="0", label=f"{warlock.name}: no fury from its own life")]
    options += [
        Option(id=str(points), label=f"{warlock.name}: {points} fury for {points} damage")
        for points in range(1, most + 1)
    ]
    return Choice(
        key=_key(warlock),
        label=warlock.name,
        options=tuple(options),
        default=(str(plan.moved.get(warlock, 0)),),
        topic=_TOPIC,
    )


def _payments_field(key: str, offered: Sequence[Payment], chosen: Sequence[Payment]) -> Several:
    return Several(
        key=key,
        label=key.capitalize(),
        options=tuple(Option(id=_id(each), label=each.label) for each in offered),
        default=tuple(map(_id, chosen)),
        topic=_TOPIC,
    )


def _arrival_field(plan: Plan, unit: Unit) -> Choice:
    """No standing answer covers it, or the unit would wait for ever."""
    options = (Option(id=each, label=f"{unit.name} {text}") for each, text in _ARRIVALS.items())
    return Choice(
        key=f"arrival {unit.id}",
        label=unit.name,
        options=tuple(options),
        default=(plan.arrivals.get(unit, Arrival.WAIT),),
    )


def _read(battle: Battle, answer: Answer, proposed: Plan) -> Plan:
    models = [*proposed.moved, *planning.casters(battle)]
    given = {model: answer.choice(_key(model), "0") for model in models}
    unasked = {model for model in proposed.out_of_range if _key(model) not in answer.values}
    out_of_range = {model for model, text in given.items() if text == _OUT_OF_RANGE}
    return Plan(
        out_of_range=frozenset(out_of_range | unasked),
        moved={model: 0 if model in out_of_range else int(text) for model, text in given.items()},
        upkeeps=_chosen(planning.upkeeps_due(battle), answer.several("upkeep")),
        shakes=_chosen(planning.possible_shakes(battle), answer.several("shake")),
        arrivals={
            unit: Arrival(answer.choice(f"arrival {unit.id}"))
            for unit in planning.waiting_in_ambush(battle)
        },
    )


def _chosen(offered: Sequence[Payment], ids: Sequence[str]) -> tuple[Payment, ...]:
    return tuple(each for each in offered if _id(each) in ids)


def _key(model: Model) -> str:
    return f"energy {model.id}"


def _id(payment: Payment) -> str:
    """Ids are joined with commas, so they hold only letters and digits."""
    return "".join(filter(str.isalnum, payment.name)) + str(payment.model.id)
