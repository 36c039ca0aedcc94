"""How far a model may go, through the terrain on its way."""

from collections.abc import Iterator

from bot.engine.names import Named
from bot.engine.queries.pieces import Piece
from bot.engine.queries.types import Path
from bot.engine.rules.amounts import Value
from bot.engine.rules.modifiers import Modifier, Origin
from bot.engine.table.table import Table
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.rules.situation import of_move
from bot.games.warmachine.rules.unknowns import learn
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.words.core import CardStat, Topic
from bot.games.warmachine.schema.words.movement import MoveStat, MoveTrait
from bot.games.warmachine.state import Movement
from bot.games.warmachine.units import Model

_SHORTEST_ADVANCE = 1


def terrain_words(battle: Battle) -> Iterator[Named]:
    for each in battle.rules.terrain:
        yield Named(each.name.lower(), aliases=each.body.also_called)


def allow_normal_move(
    table: Table, battle: Battle, mover: Model, movement: Movement, toward: Piece | None
) -> tuple[int | None, str]:
    """How far, in inches and in words. A missing SPD changes no roll, so it isn't asked for."""
    view = _moving(battle, mover, movement, toward)
    _say_what_it_crosses(table, view, movement)
    if inches := normal_move(table, battle, mover, movement, toward):
        explain_move(table, inches)
        return inches.number, f'{inches.number}"'
    change = sum(part.amount for part in _in_the_open(view, movement).parts[1:])
    change -= battle.settings.rough_penalty if _slowed_by(table, view, None, toward) else 0
    return None, f'SPD{change:+}"' if change else "its SPD"


def normal_move(
    table: Table, battle: Battle, mover: Model, movement: Movement, toward: Piece | None
) -> Value | None:
    """The inches, or None if its card lacks SPD. Only a battlefield can't do without."""
    if table.battlefield:
        learn(table, battle, mover, [CardStat.SPD])
    if CardStat.SPD not in mover.card.stats:
        return None
    view = _moving(battle, mover, movement, toward)
    return slowed(table, view, _in_the_open(view, movement), toward)


def _moving(battle: Battle, mover: Model, movement: Movement, toward: Piece | None) -> ModelView:
    others = battle.models_of() if toward else []
    enemy = next((each for each in others if toward in (each.piece, each.unit.piece)), None)
    return ModelView(battle, mover, of_move(movement, enemy))


def slowed(table: Table, view: ModelView, inches: Value, toward: Piece | None = None) -> Value:
    """The inches that are left after any rough terrain on the way."""
    if rough := _slowed_by(table, view, inches.number, toward):
        lost = min(view.battle.settings.rough_penalty, max(0, inches.number - _SHORTEST_ADVANCE))
        return inches.plus([Modifier(-lost, rough)])
    return inches


def explain_move(table: Table, inches: Value) -> None:
    first, *others = inches.parts
    factors = [first.origin.factor(str(first.amount)), *(part.factor for part in others)]
    table.explain(f'Move {inches.number}"', factors)


def _in_the_open(view: ModelView, movement: Movement) -> Value:
    settings = view.battle.settings
    bonuses = {Movement.ADVANCE: 0, Movement.RUN: settings.run_bonus}
    origin = Origin(movement, view.battle.rules.cite(Topic.MOVEMENT))
    bonus = Modifier(bonuses.get(movement, settings.charge_bonus), origin)
    return view.value(CardStat.SPD).plus([bonus, *view.modifiers(MoveStat.ADVANCE)])


def _slowed_by(
    table: Table, view: ModelView, inches: int | None, toward: Piece | None
) -> Origin | None:
    kinds = [each for each in view.battle.rules.terrain if each.body.rough]
    path = Path(view.model.piece, inches, toward, among=tuple(each.name for each in kinds))
    found = table.known.find(
        path, {each.name: (each.name, *each.body.also_called) for each in kinds}
    )
    met = (each for each in kinds if each.name in (found or ()))
    rough = next((each for each in met if not any(map(view.has, each.body.open_to))), None)
    if rough and (origin := view.trait(MoveTrait.IGNORES_ROUGH)):
        table.say(f"{rough.name} doesn't slow it, because of {origin.label}.")
        return None
    return rough.origin if rough else None


def _say_what_it_crosses(table: Table, view: ModelView, movement: Movement) -> None:
    is_straight = movement not in (Movement.ADVANCE, Movement.RUN)
    if origin := view.trait(MoveTrait.PASSES_THROUGH):
        table.remind(f"{origin.label}: it crosses any model or terrain that it can clear.")
    elif is_straight and (origin := view.trait(MoveTrait.CLEARS_OBSTACLES)):
        table.remind(f"{origin.label}: obstacles don't stop its {movement}.")
