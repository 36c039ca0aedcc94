"""Move a model on the table, and make it suffer the hazards that it enters."""

from bot.engine.queries.changes import Displacement, Motion
from bot.engine.queries.pieces import Piece
from bot.engine.queries.types import Candidate, Path, TerrainAt
from bot.engine.rules.steps import Use
from bot.engine.rules.triggers import triggered
from bot.engine.table.fields import Option, Several
from bot.engine.table.forms import Question
from bot.engine.table.table import Table
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.control import control_range
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.effects import Trigger
from bot.games.warmachine.schema.words.core import Event
from bot.games.warmachine.units import Model

Entered = list[tuple[Model, Candidate]]
"""Models, each with the name of a hazard that a battlefield found on its way."""


def displace(
    table: Table,
    battle: Battle,
    model: Model,
    motion: Motion,
    inches: float | None = None,
    toward: Piece | None = None,
) -> Entered:
    return carry_along(
        table, battle, model, Displacement(model.piece, motion, inches, toward=toward)
    )


def carry_along(table: Table, battle: Battle, model: Model, change: Displacement) -> Entered:
    hazards = tuple(each.name for each in battle.rules.terrain if each.body.hazard)
    path = Path(model.piece, change.inches, change.toward, change.away_from, among=hazards)
    crossed = table.known.find(path) if hazards and change.motion is not Motion.PLACE else None
    battle.emit(table, change)
    note_moved(table, battle, model)
    return [(model, name) for name in crossed or ()]


def note_moved(table: Table, battle: Battle, model: Model) -> None:
    """Its own triggers are left on `battle.due`."""
    control_range.note_move(table, battle, model.unit)
    if battle.may_have(model, (Trigger, Event.MOVED)):
        battle.due += triggered(ModelView(battle, model), Event.MOVED)


def queue_hazards(table: Table, battle: Battle, models: list[Model], entered: Entered) -> None:
    """Queue the hazards that the order names, that a move entered, or that they stand in."""
    for terrain in (each for each in battle.rules.terrain if each.body.hazard):
        name, living = terrain.name, [model for model in models if not model.is_gone]
        inside = [
            model
            for model in living
            if (model, name) in entered or table.known.find(TerrainAt(model.piece, among=(name,)))
        ]
        if not inside and table.prefill.said.has(name, *terrain.body.also_called):
            inside = _ask_who_enters(table, name, living)
        battle.due += [Use(terrain.body.hazard, terrain.origin, each, [each]) for each in inside]


def _ask_who_enters(table: Table, hazard: str, models: list[Model]) -> list[Model]:
    if len(models) <= 1:
        return models
    names = tuple(model.name for model in models)
    options = tuple(Option(id=name, label=name) for name in names)
    question = Question(
        side=models[0].side,
        title=f"{hazard}: who enters it?",
        fields=(Several(key="hazard", label="In it", options=options, default=names),),
        submit="Go on",
        decision=Decision.HAZARD,
    )
    chosen = table.ask(question).several("hazard")
    return [model for model in models if model.name in chosen]
