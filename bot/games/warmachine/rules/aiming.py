"""Find the models at which a step aims the steps that follow it."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby

from bot.engine.queries.types import Within
from bot.engine.rules.modifiers import Origin
from bot.engine.table.fields import Choice, Option
from bot.engine.table.forms import Question
from bot.engine.table.table import Table
from bot.games.warmachine.attacks.bystanders import ask_who_is_caught
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.rules.auras import is_in_extent
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.aim_steps import AimAround, Pick, Relation
from bot.games.warmachine.schema.effects import range_words
from bot.games.warmachine.troopers import worth_offering
from bot.games.warmachine.units import Model

_NOBODY = "nobody"


def related(
    view: ModelView, relation: Relation, targets: Sequence[Model], origin: Origin
) -> list[Model]:
    """`view` is the user's."""
    battle, user = view.battle, view.model
    casters = (each.caster for each in battle.state.lasting if each.id == origin.lasting_id)
    found: dict[Relation, Iterable[Model | None]] = {
        Relation.UNIT: user.unit.models,
        Relation.TARGETS_UNIT: (model for each in targets for model in each.unit.models),
        Relation.CONTROLLER: [battle.controller_of(user)],
        Relation.LEADER: [battle.leader_of(user.side)],
        Relation.BATTLEGROUP: [user, *battle.battlegroup_of(user)],
        Relation.CASTER: (battle.models[each] for each in casters if each is not None),
        Relation.OTHER_PARTY: [view.situation.enemy],
    }
    return list(dict.fromkeys(filter(None, found[relation])))


def around(
    table: Table, view: ModelView, step: AimAround, centre: Model, name: str, most: int | None
) -> list[Model]:
    title = f'{name}: who is within {step.within}" of {centre.name}?'
    side, near = (
        table.prefill.orderer or view.model.side,
        Within((centre.piece,), step.within, among=()),
    )
    with table.prefill.without_hints():
        return ask_who_is_caught(
            table, view.battle, side, title, centre, partial(_is_meant, view, step), near, most
        )


def pickable(view: ModelView, step: Pick) -> list[Model]:
    """Those that aren't known to be too far."""
    user, ranges = view.model, view.battle.ranges
    inches = None if step.within is None else view.inches_of(step.within)

    def may_be_near(model: Model) -> bool:
        if inches is None:
            return is_in_extent(step.within, user, model)
        return ranges.unasked([user], inches, model) is not False

    models = (each for each in view.battle.models_of() if _is_meant(view, step, each))
    return list(filter(may_be_near, models))


def picked(table: Table, view: ModelView, step: Pick, name: str) -> list[Model]:
    """A pick is its player's word that the model is near enough."""
    choices: dict[str, list[Model]] = {}
    for unit, group in groupby(pickable(view, step), lambda each: each.unit):
        models = list(group)
        if step.pick == "unit":
            choices[unit.name] = models
        else:
            choices |= {each.name: [each] for each in worth_offering(view.battle, models)}
    if not choices:
        return []
    options = (
        *(Option(id=each, label=each) for each in choices),
        Option(id=_NOBODY, label="Nobody"),
    )
    reach = "" if step.within is None else f" {range_words(step.within)}"
    question = Question(
        side=view.model.side,
        title=f"{view.model.name}, {name}: pick a {step.pick}{reach}",
        fields=(Choice(key="pick", label=name, options=options, default=(options[0].id,)),),
        decision=Decision.PICK,
    )
    with table.prefill.without_hints():
        return choices.get(table.ask(question).choice("pick"), [])


def _is_meant(view: ModelView, step: Pick | AimAround, model: Model) -> bool:
    user = view.model
    is_meant = step.who.includes(is_friend=model.is_friend_of(user), is_bearer=model is user)
    return is_meant and model.boxes_left > 0 and view.view_of(model).meets(step.only)
