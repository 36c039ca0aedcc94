"""Whether a Cohort is in control range, which any move may change without an order saying so.

One that was declared out of range and may be back is asked about when that next matters. For one
in range, a player's choice to force it or to transfer to it is their word, so the range is shown.
A battlefield measures after every move, so that nothing is in doubt.
"""

from collections.abc import Callable

from bot.engine.play.objections import Objection
from bot.engine.queries.types import Within
from bot.engine.table.fields import yes_or_no
from bot.engine.table.forms import Question
from bot.engine.table.query_fields import asking
from bot.engine.table.table import Table
from bot.games.warmachine.army import ModelType
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.control import energy
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.words.control import ControlTrait
from bot.games.warmachine.schema.words.core import CardStat
from bot.games.warmachine.schema.words.movement import MoveStat
from bot.games.warmachine.units import Model, Unit


def range_of(battle: Battle, controller: Model, cohort: Model | None = None) -> int | None:
    """Its CTRL, or how far it marshals. None if its card doesn't say."""
    view = ModelView(battle, controller)
    if marshalled := view.best(MoveStat.MARSHAL_RANGE):
        return marshalled.amount
    if CardStat.CTRL not in controller.card.stats:
        return None
    is_doubled = cohort and ModelView(battle, cohort).trait(ControlTrait.DOUBLES_CONTROL_RANGE)
    return view.value(CardStat.CTRL).number * (2 if is_doubled else 1)


def within_range_of(battle: Battle, controller: Model, cohort: Model | None = None) -> str:
    inches = range_of(battle, controller, cohort)
    if inches is None:
        return f"in the control range of {controller.name}"
    return f'within {inches}" of {controller.name}'


def declare(cohort: Model, *, is_out: bool) -> None:
    cohort.state.out_of_control, cohort.state.may_be_back = is_out, False


def is_in_doubt(cohort: Model) -> bool:
    return cohort.state.out_of_control and cohort.state.may_be_back


def measure(table: Table, battle: Battle, cohort: Model) -> bool:
    """Take a battlefield's word on whether it is in range. Returns whether there was any."""
    query = _query(battle, cohort) if table.battlefield and not cohort.is_gone else None
    found = table.known.find(query) if query else None
    if found is not None:
        declare(cohort, is_out=not found)
    return found is not None


def note_move(table: Table, battle: Battle, unit: Unit) -> None:
    """The unit may have moved, and so taken itself or its Cohorts into range or out of it."""
    for other in battle.units:
        if unit.id in (other.id, other.state.controller):
            for model in other.all_models:
                if not measure(table, battle, model) and model.state.out_of_control:
                    model.state.may_be_back = True


def _query(battle: Battle, cohort: Model) -> Within | None:
    controller = battle.controller_of(cohort)
    if controller is None or controller.is_gone:
        return None
    inches = range_of(battle, controller, cohort)
    return None if inches is None else Within((controller.piece,), inches, among=(cohort.piece,))


def recheck_for_order(
    table: Table, battle: Battle, objections: Callable[[], list[Objection]]
) -> list[Objection]:
    """Ask about the Cohorts that an order needs in range. Returns what then stands in its way."""
    unasked = list(filter(is_in_doubt, battle.models))
    if not unasked:
        return []
    admitted = objections()
    while cohort := _first_needed(unasked, objections):
        unasked.remove(cohort)
        recheck(table, battle, cohort)
    return [each for each in objections() if each not in admitted]


def _first_needed(in_doubt: list[Model], objections: Callable[[], list[Objection]]) -> Model | None:
    """Suppose one more of them out of range at a time, until the order's objections change."""
    before, needed = objections(), None
    for cohort in in_doubt:
        cohort.state.may_be_back = False
        if objections() != before:
            needed = cohort
            break
    for cohort in in_doubt:
        cohort.state.may_be_back = True
    return needed


def recheck(table: Table, battle: Battle, cohort: Model) -> None:
    """Ask, if it was declared out of range and may be back."""
    controller = battle.controller_of(cohort)
    if controller is None or controller.is_gone or not is_in_doubt(cohort):
        return
    field = yes_or_no("in_range", "Control range", "Back in range", "Still out of range", False)
    if query := _query(battle, cohort):
        field = asking(query, field, {"yes": query.among, "no": []})
    near = within_range_of(battle, controller, cohort)
    title = f"{cohort.name} was out of range. Is it now {near}?"
    question = Question(
        side=cohort.side, title=title, fields=(field,), decision=Decision.CONTROL_RANGE
    )
    declare(cohort, is_out=table.ask(question).choice(field.key) == "no")
    table.say(f"{cohort.name} is {'still out of' if cohort.state.out_of_control else 'in'} range.")


def recheck_for_forcing(table: Table, battle: Battle, model: Model) -> None:
    is_beast_in_doubt = is_in_doubt(model) and model.type is ModelType.WARBEAST
    if is_beast_in_doubt and energy.affordable_in_range(battle, model):
        recheck(table, battle, model)


def terms_of_forcing(battle: Battle, model: Model) -> tuple[str, ...]:
    """A line for a question that offers to force it. Other models pay at any distance."""
    warlock = battle.controller_of(model) if model.type is ModelType.WARBEAST else None
    if warlock is None:
        return ()
    return (f"{model.name} can be forced only {within_range_of(battle, warlock, model)}.",)


def pay_or_force(table: Table, battle: Battle, model: Model, purpose: str, cost: int = 1) -> None:
    for line in terms_of_forcing(battle, model):
        table.remind(line)
    energy.pay(table, model, purpose, cost)
