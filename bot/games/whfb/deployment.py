"""A battle's set-up: table sides, alternate deployment, and the roll for the first turn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.engine.questions import Choice, Field, Option, Question, Several
from bot.engine.rulings import Factor
from bot.engine.sides import Side
from bot.engine.table import Table
from bot.games.whfb.battle import Battle
from bot.games.whfb.lens import Lens, all_in
from bot.games.whfb.schema.words.core import Moment, Topic
from bot.games.whfb.schema.words.movement import MoveStat, MoveTrait
from bot.games.whfb.units import Unit
from bot.wording import listed


def can_ambush(battle: Battle, unit: Unit) -> bool:
    return bool(all_in(battle, unit, MoveTrait.AMBUSHES))


def can_scout(battle: Battle, unit: Unit) -> bool:
    return bool(all_in(battle, unit, MoveTrait.SCOUTS))


def vanguard_of(battle: Battle, unit: Unit) -> int:
    """The inches that it may move after deployment. A character who has no such move stops it."""
    moves = [Lens(battle, member).fixed(MoveStat.VANGUARD) for member in battle.members_of(unit)]
    return min((int(move.average) if move else 0 for move in moves), default=0)


def _hold_in_ambush(battle: Battle, unit: Unit) -> None:
    unit.state.in_reserve = unit.state.ambushing = True


def _deploy_ahead(battle: Battle, unit: Unit) -> None:
    for member in battle.members_of(unit):
        member.state.deployed_ahead = True


@dataclass(frozen=True)
class Ploy:
    """A way to deploy that some units have."""

    name: str
    label: str
    is_open_to: Callable[[Battle, Unit], object]
    use: Callable[[Battle, Unit], None]

    @property
    def key(self) -> str:
        return self.name.lower()


_AMBUSH = Ploy("Ambush", "Waiting in ambush", can_ambush, _hold_in_ambush)
_ADVANCES = (
    Ploy("Scout", "Scouting outside the zone", can_scout, _deploy_ahead),
    Ploy("Vanguard", "Vanguard move made", vanguard_of, _deploy_ahead),
)
PLOYS = (_AMBUSH, *_ADVANCES)


def begin_deploying(table: Table, battle: Battle) -> None:
    """While the armies deploy, the active side is the one that places the first unit."""
    chooser = table.roll_off("Table sides")
    table.result(f"{chooser.label} picks a side of the table")
    battle.state.active = table.roll_off("Deploying first")
    table.result(f"{battle.state.active.label} places the first unit")
    battle.remind(table, Moment.DEPLOYMENT)
    _ask_about(table, battle, "Which units stay off the table?", [_AMBUSH])
    if scouts := [unit for unit in battle.on_table() if can_scout(battle, unit)]:
        _call_up(table, scouts, "Scouts", [unit.name for unit in scouts])
    if vanguard := [unit for unit in battle.on_table() if vanguard_of(battle, unit)]:
        names = [f'{unit.name} ({vanguard_of(battle, unit)}")' for unit in vanguard]
        _call_up(table, vanguard, "Vanguard moves", names)


def finish_deploying(table: Table, battle: Battle, asker: Side) -> Side:
    """Returns the side that has the first turn."""
    finisher = Side(table.ask(_who_finished(battle, asker)).choice("finished"))
    first = _roll_for_first_turn(table, battle, finisher)
    table.result(f"{first.label} has the first turn")
    # Being ahead of the lines only ever holds back the side that goes first.
    _ask_about(table, battle, "Which units are ahead of your lines?", _ADVANCES, first)
    return first


def _call_up(table: Table, units: list[Unit], what: str, names: list[str]) -> None:
    """Where both sides have such units, they take turns, and a roll-off says who starts."""
    text = f"{what}, once the rest are deployed: {listed(names)}."
    if len({unit.side for unit in units}) > 1:
        text += f" Take turns, starting with {table.roll_off(what).label}."
    table.remind(text)


def _ask_about(
    table: Table, battle: Battle, title: str, ploys: Sequence[Ploy], only: Side | None = None
) -> None:
    questions = []
    for side in [only] if only else Side:
        fields = tuple(filter(None, (_field_for(battle, side, ploy) for ploy in ploys)))
        questions.append(Question(side=side, title=title, fields=fields, submit="Confirm"))
    for answer in table.ask_sealed(questions).values():
        for ploy in ploys:
            if names := answer.several(ploy.key):
                table.result(f"{ploy.label}: {listed(names)}")
            for name in names:
                ploy.use(battle, battle.unit(name))


def _field_for(battle: Battle, side: Side, ploy: Ploy) -> Field | None:
    undecided = (unit for unit in battle.on_table(side) if not unit.state.deployed_ahead)
    names = tuple(unit.name for unit in undecided if ploy.is_open_to(battle, unit))
    options = tuple(Option(id=name, label=name) for name in names)
    if not options:
        return None
    return Several(key=ploy.key, label=ploy.label, options=options, default=names)


def _placements(battle: Battle, side: Side) -> int:
    """Characters go down together, as do some other units, and Scouts come after everything."""
    units = [unit for unit in battle.on_table(side) if not can_scout(battle, unit)]
    troops = [unit for unit in units if not unit.profile.is_character]
    together = sum(bool(all_in(battle, unit, MoveTrait.DEPLOYS_TOGETHER)) for unit in troops)
    has_characters = any(
        member.profile.is_character for unit in units for member in battle.members_of(unit)
    )
    return len(troops) - together + bool(together) + has_characters


def _who_finished(battle: Battle, asker: Side) -> Question:
    opener = battle.state.active
    likely = min((opener, opener.other), key=lambda side: _placements(battle, side))
    options = tuple(Option(id=side.value, label=side.label) for side in Side)
    field = Choice(key="finished", label="Finished first", options=options, default=(likely.value,))
    return Question(
        side=asker,
        title="Who finished deploying first?",
        detail=(f"By my count it was {likely.label}. Scouts don't count.",),
        fields=(field,),
    )


def _roll_for_first_turn(table: Table, battle: Battle, finisher: Side) -> Side:
    bonus = battle.settings.first_turn_bonus
    source = battle.rules.cite_setting("first_turn_bonus", Topic.SCENARIO)
    reason = Factor(text=f"+{bonus} for finishing deployment first", source=source)
    table.explain(f"First turn, {finisher.label}", [reason])
    while True:
        scores = {}
        for side in Side:
            roll = table.roll(side, 1, f"First turn, {side.label}")
            scores[side] = roll.faces[0] + (bonus if side is finisher else 0)
            roll.outcome = f"{scores[side]}, with +{bonus}" if side is finisher else ""
        if scores[Side.RED] != scores[Side.BLUE]:
            return max(Side, key=lambda side: scores[side])
