"""Which grid, and which column or branch of it, takes a Cohort's damage."""

from bot.engine.rules.modifiers import Origin
from bot.engine.sides import Side
from bot.engine.table.fields import Choice, Option
from bot.engine.table.forms import Question
from bot.engine.table.overrides import replaceable
from bot.engine.table.prefill import StandingAnswer
from bot.engine.table.table import Table
from bot.games.warmachine.army import COLUMNS, ModelType
from bot.games.warmachine.attacks.sighting import PLAIN_SIGHT
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.damage import grids
from bot.games.warmachine.damage.rolls import Hurt
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.rules.situation import CALM
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.words.attacks import AttackTrait
from bot.games.warmachine.schema.words.core import CoreTrait
from bot.wording import listed

_HIGHEST_FACE_FOR_LEFT_GRID = 3
_TOPIC = "column"

STANDING_ANSWERS = (StandingAnswer("Pick the column that is proposed", _TOPIC),)


@replaceable
def mark_grid(table: Table, battle: Battle, hurt: Hurt) -> None:
    model = hurt.victim
    roller = hurt.attacker.side if hurt.attacker else battle.state.active
    grid = _choose_grid(table, battle, hurt) if len(model.card.grids) > 1 else 0
    noun = "branch" if model.type is ModelType.WARBEAST else "column"
    if picker := _who_picks(battle, hurt):
        column = _pick_column(table, hurt, grid, noun, *picker)
    else:
        column = table.roll(roller, 1, f"{model.name}: {noun}").faces[0] - 1
    grids.mark(model, hurt.points, column, grid)


def _who_picks(battle: Battle, hurt: Hurt) -> tuple[Side, Origin] | None:
    """Where both players may, neither does."""
    attack, victim = hurt.attack, hurt.victim
    situation = PLAIN_SIGHT.of_target(attack) if attack else CALM
    own = ModelView(battle, victim, situation).trait(CoreTrait.PICKS_OWN_COLUMN)
    if attack:
        view = ModelView(battle, attack.attacker, PLAIN_SIGHT.of_attacker(attack))
        if theirs := view.trait(AttackTrait.PICKS_COLUMN):
            return None if own else (attack.attacker.side, theirs)
    return (victim.side, own) if own else None


def _pick_column(table: Table, hurt: Hurt, grid: int, noun: str, side: Side, origin: Origin) -> int:
    model = hurt.victim
    lost = [grids.would_cripple(model, hurt.points, column, grid) for column in range(COLUMNS)]
    names = (listed(grids.system_name(model, letter) for letter in each) for each in lost)
    options = tuple(
        Option(id=str(number), label=f"{number}: cripples {each}" if each else str(number))
        for number, each in enumerate(names, start=1)
    )
    best = (min if side is model.side else max)(range(COLUMNS), key=lambda each: len(lost[each]))
    field = Choice(
        key="column",
        label=noun.capitalize(),
        options=options,
        default=(str(best + 1),),
        topic=_TOPIC,
    )
    title = f"{origin.label}: {hurt.points} damage to {model.name}, in which {noun}?"
    question = Question(side=side, title=title, fields=(field,), decision=Decision.COLUMN)
    with table.prefill.without_hints():
        number = table.ask(question).number("column")
    table.say(f"{model.name}: {noun} {number}, picked for {origin.label}.")
    return number - 1


def _choose_grid(table: Table, battle: Battle, hurt: Hurt) -> int:
    model = hurt.victim
    if hurt.attacker is None:
        roll = table.roll(battle.state.active, 1, f"{model.name}: grid")
        is_right = roll.faces[0] > _HIGHEST_FACE_FOR_LEFT_GRID
        roll.outcome = "right" if is_right else "left"
        return int(is_right)
    options = (Option(id="left", label="Left grid"), Option(id="right", label="Right grid"))
    field = Choice(
        key="grid", label="Grid", options=options, default=("left",), memory=f"grid {model.id}"
    )
    title = f"{hurt.points} damage to {model.name}: on which grid?"
    question = Question(
        side=hurt.attacker.side, title=title, fields=(field,), decision=Decision.GRID
    )
    return int(table.ask(question).choice("grid") == "right")
