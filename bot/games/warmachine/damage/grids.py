"""Where damage lies on a warjack's grid or a warbeast's spiral, and what that cripples."""

from dataclasses import dataclass
from functools import lru_cache

from bot.games.warmachine.army import COLUMNS, PLAIN_BOX, Grid, ModelType
from bot.games.warmachine.units import Model

MOVEMENT, CORTEX, ARC_NODE, HEAD = "M", "C", "A", "H"
MIND, BODY, SPIRIT = "M", "B", "S"

_SYSTEMS = {
    MOVEMENT: "Movement",
    CORTEX: "Cortex",
    ARC_NODE: "Arc node",
    HEAD: "Head",
    "L": "Left arm",
    "R": "Right arm",
    "S": "Superstructure",
}
_ASPECTS = {MIND: "Mind", BODY: "Body", SPIRIT: "Spirit"}


@dataclass(frozen=True)
class Box:
    number: int
    grid: int
    column: int
    letter: str


@lru_cache(maxsize=256)
def boxes_in(grids: tuple[Grid, ...]) -> tuple[Box, ...]:
    boxes: list[Box] = []
    for which, grid in enumerate(grids):
        for column, letters in enumerate(grid):
            for letter in letters:
                boxes.append(Box(len(boxes), which, column, letter))
    return tuple(boxes)


def systems_of(model: Model) -> dict[str, str]:
    """The name of each letter that such a model may have."""
    return {ModelType.WARJACK: _SYSTEMS, ModelType.WARBEAST: _ASPECTS}.get(model.type, {})


def system_name(model: Model, letter: str) -> str:
    return systems_of(model).get(letter, letter)


def crippled(model: Model) -> tuple[str, ...]:
    if not (model.state.marked and model.card.grids):
        return model.state.crippled
    return _crippled_by(model.state.marked, model.card.grids)


@lru_cache(maxsize=256)
def _crippled_by(marked: tuple[int, ...], grids: tuple[Grid, ...]) -> tuple[str, ...]:
    return tuple(letter for letter, boxes in _systems_in(grids).items() if boxes.issubset(marked))


@lru_cache(maxsize=256)
def _systems_in(grids: tuple[Grid, ...]) -> dict[str, set[int]]:
    """The numbers of each letter's boxes."""
    boxes = boxes_in(grids)
    letters = sorted({box.letter for box in boxes} - {PLAIN_BOX})
    return {letter: {box.number for box in boxes if box.letter == letter} for letter in letters}


def mark(model: Model, damage: int, column: int, grid: int = 0) -> None:
    """Mark damage down the column, on into the next, and from a full grid into the other."""
    free = [box for box in boxes_in(model.card.grids) if box.number not in model.state.marked]
    free.sort(key=lambda box: (box.grid != grid, (box.column - column) % COLUMNS))
    model.state.marked += tuple(box.number for box in free[:damage])


def would_cripple(model: Model, damage: int, column: int, grid: int) -> list[str]:
    marked, before = model.state.marked, crippled(model)
    mark(model, damage, column, grid)
    after, model.state.marked = crippled(model), marked
    return [letter for letter in after if letter not in before]


def clear(model: Model, number: int, first: tuple[str, ...] = ()) -> None:
    """Clear the boxes that do most good: one in each crippled system, starting with `first`."""
    boxes = boxes_in(model.card.grids)
    for _ in range(min(number, len(model.state.marked))):
        out = crippled(model)
        marked = [boxes[each] for each in reversed(model.state.marked)]
        best = min(
            marked,
            key=lambda box: (
                box.letter not in out,
                box.letter not in first,
                box.letter == PLAIN_BOX,
            ),
        )
        model.state.marked = tuple(each for each in model.state.marked if each != best.number)
