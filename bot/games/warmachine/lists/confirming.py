"""As the game starts, ask what the app's export leaves out: units' sizes, and focus or fury."""

from bot.engine.questions import Choice, Field, Number, Option, Question
from bot.engine.sides import Side
from bot.engine.table import Table
from bot.games.warmachine.army import ModelType, Troopers
from bot.games.warmachine.battle import Battle, models_for
from bot.games.warmachine.units import Unit
from bot.wording import folded

_LEADER = "leader"
_LIKELY_SIZE = 3
_LARGEST_SIZE = 10
_COHORTS = {ModelType.WARCASTER: ModelType.WARJACK, ModelType.WARLOCK: ModelType.WARBEAST}


def confirm_army(table: Table, battle: Battle, side: Side) -> None:
    assumed = [unit for unit in battle.on_table(side) if unit.profile.is_assumed]
    leader = next((unit for unit in assumed if unit.profile.is_leader), None)
    others = [unit for unit in assumed if unit.type in (ModelType.SOLO, ModelType.TROOPER)]
    sizes = {unit.profile.name: _size_field(unit.profile.name) for unit in others}
    fields: list[Field] = [*([_leader_field(leader)] if leader else []), *sizes.values()]
    if not fields:
        return
    question = Question(
        side=side,
        title=f"{side.label}: is this your army?",
        detail=(
            "Your list doesn't say. Leave out attachments. This is asked once, and remembered.",
        ),
        fields=tuple(fields),
        submit="That's my army",
    )
    answer = table.ask(question)
    for unit in others:
        size = answer.number(sizes[unit.profile.name].key)
        _make(battle, unit, ModelType.TROOPER if size > 1 else ModelType.SOLO, size)
    if leader:
        caster = ModelType(answer.choice(_LEADER))
        for cohort in (unit for unit in assumed if unit.type.is_cohort):
            _make(battle, cohort, _COHORTS[caster])
        _make(battle, leader, caster)


def _leader_field(leader: Unit) -> Choice:
    options = tuple(Option(id=kind, label=f"{kind}: {leader.name}") for kind in _COHORTS)
    return Choice(key=_LEADER, label="Leader", options=options, default=(leader.type,))


def _size_field(name: str) -> Number:
    is_plural = name.endswith(("s", "men", "ry")) and not name.endswith(("ss", "us"))
    return Number(
        key=f"size {folded(name)}",
        label=name,
        low=1,
        high=_LARGEST_SIZE,
        default=(str(_LIKELY_SIZE if is_plural else 1),),
        each=f"{{}} × {name}",
    )


def _make(battle: Battle, unit: Unit, kind: ModelType, size: int = 1) -> None:
    """Nothing has happened to its models yet, so they can be dealt their cards afresh."""
    first, *attached = unit.profile.troopers
    troopers = (Troopers(card=first.card.model_copy(update={"type": kind}), count=size), *attached)
    unit.state.corrected = unit.profile.model_copy(
        update={"troopers": troopers, "is_assumed": False}
    )
    fresh = models_for(unit.profile, unit.id)
    for model, state in zip(unit.all_models, fresh, strict=False):
        model.state.card, model.state.tag = state.card, state.tag
    battle.state.models += fresh[len(unit.all_models) :]
    battle.take_in_additions()
