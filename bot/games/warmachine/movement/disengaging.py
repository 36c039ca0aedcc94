"""Ask who moves out of melee, and take the Combat Action from those that must pay for it."""

from collections.abc import Sequence

from bot.engine.questions import Choice, Field, Option, Question, Several
from bot.engine.rulings import Factor
from bot.engine.table import Table
from bot.games.warmachine import engagement
from bot.games.warmachine.activation import lose_action
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.lens import Lens
from bot.games.warmachine.schema.words.core import Topic
from bot.games.warmachine.schema.words.movement import DisengageScope, MoveTrait
from bot.games.warmachine.units import Model
from bot.wording import folded, listed

STAYS, LEAVES = "stays in melee", "leaves melee"
_PASSES = "passes"


def disengage(
    table: Table,
    battle: Battle,
    mover: Model,
    placed: Sequence[Model],
    hints: Sequence[str],
    *,
    is_free: bool = False,
) -> None:
    """Only Normal Movement has a price. Nothing is asked of models that have no enemy near."""
    near = engagement.enemies_near(battle, mover)
    troopers = [model for model in placed if engagement.enemies_near(battle, model)]
    if not (near or troopers):
        return
    course, leaving = _ask(table, battle, mover, troopers, hints, is_free)
    left = {model: engagement.enemies_near(battle, model) for model in leaving}
    if near and course != STAYS:
        left[mover] = [each for each in near if course in (LEAVES, _leaves(each))]
    for model, enemies in left.items():
        if not is_free and _is_at_stake(battle, model):
            _pay(table, battle, model, enemies)
        for enemy in enemies:
            engagement.part(battle, model, enemy)
        if enemies:
            table.say(f"{model.name} is clear of {listed(each.name for each in enemies)}.")


def _ask(
    table: Table,
    battle: Battle,
    mover: Model,
    troopers: list[Model],
    hints: Sequence[str],
    is_free: bool,
) -> tuple[str, list[Model]]:
    """The mover's course, and the placed troopers that leave."""
    said = set(map(folded, hints))
    if LEAVES in said:
        return LEAVES, troopers
    if STAYS in said:
        return STAYS, []
    fields: list[Field] = []
    if engagement.enemies_near(battle, mover):
        fields.append(_course_field(battle, mover, is_free))
    if troopers:
        options = tuple(Option(id=each.name, label=_with_foe(battle, each)) for each in troopers)
        fields.append(Several(key="leaving", label="Placed out of melee", options=options))
    must_pay = not is_free and any(_is_at_stake(battle, each) for each in (mover, *troopers))
    question = Question(
        side=mover.side,
        title=f"{mover.unit.name}: does it leave melee?",
        detail=("Leaving an enemy's melee range costs the Combat Action.",) if must_pay else (),
        fields=tuple(fields),
        submit="Move" if troopers else None,
    )
    answer = table.ask(question)
    leaving = [model for model in troopers if model.name in answer.several("leaving")]
    return answer.choice("course", STAYS), leaving


def _course_field(battle: Battle, mover: Model, is_free: bool) -> Choice:
    near = engagement.enemies_near(battle, mover)
    options = [Option(id=STAYS, label="Stays in melee"), Option(id=LEAVES, label="Leaves melee")]
    if len(near) > 1:
        options += [Option(id=_leaves(each), label=f"Leaves only {each.name}") for each in near]
    pays_for_any = battle.settings.disengage_scope is DisengageScope.ANY_ENEMY
    if pays_for_any and not is_free and _is_at_stake(battle, mover):
        options.append(Option(id=_PASSES, label="Stays, but steps out of a range on the way"))
    return Choice(key="course", label=mover.name, options=tuple(options), default=(STAYS,))


def _leaves(enemy: Model) -> str:
    return f"leaves {enemy.id}"


def _with_foe(battle: Battle, trooper: Model) -> str:
    return f"{trooper.name} (by {engagement.enemies_near(battle, trooper)[0].name})"


def _is_at_stake(battle: Battle, model: Model) -> bool:
    if model.deeds.lost_action or not battle.engagers_of(model):
        return False
    return not Lens(battle, model).trait(MoveTrait.DISENGAGES_FREELY)


def _pay(table: Table, battle: Battle, model: Model, left: list[Model]) -> None:
    """With none `left`, it only stepped out of some enemy's range on its way."""
    engagers = [each for each in left if each in battle.engagers_of(model)]
    if left and all(Lens(battle, each).trait(MoveTrait.LETS_GO) for each in engagers):
        return
    lose_action(model, "left an enemy's melee range")
    table.result(f"{model.name}: disengages, and loses its Combat Action")
    source = battle.rules.cite_setting("disengage_scope", Topic.MOVEMENT)
    table.explain(f"{model.name}: no Combat Action", [Factor(text="disengaged", source=source)])
