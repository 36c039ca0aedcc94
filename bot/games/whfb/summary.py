"""The game in words: each side's units at a glance, and one unit's sheet."""

from collections.abc import Iterator

from bot.engine.names import Named
from bot.engine.reports import Readiness, Section, Sheet, SideStatus, Summary, UnitStatus
from bot.engine.sides import Side
from bot.games.whfb.battle import Battle
from bot.games.whfb.casualties import strength_text
from bot.games.whfb.units import Unit
from bot.wording import listed


def summary(battle: Battle) -> Summary:
    return Summary({side: _side_status(battle, side) for side in Side})


def named(battle: Battle, unit: Unit) -> Named:
    """`Warriors 2, 7/10, with Lord`."""
    details = [strength_text(battle, unit)]
    if characters := battle.characters_in(unit):
        details.append(f"with {listed(each.name for each in characters)}")
    if unit.state.host is not None and not unit.is_gone:
        details.append(f"in {battle.host_of(unit).name}")
    return Named(unit.name, ", ".join(details), unit.side)


def unit_sheet(battle: Battle, unit: Unit) -> Sheet:
    lines = [" · ".join([unit.side.label, strength_text(battle, unit), *_conditions(battle, unit)])]
    sections = [Section(part.name, (str(part.stats),)) for part in unit.parts]
    return Sheet(unit.name, tuple(lines), tuple(sections))


def _side_status(battle: Battle, side: Side) -> SideStatus:
    units = (_unit_status(battle, unit) for unit in battle.units if unit.side is side)
    return SideStatus("", (), tuple(units))


def _unit_status(battle: Battle, unit: Unit) -> UnitStatus:
    readiness = Readiness.LOST if unit.is_gone else Readiness.READY
    conditions = tuple(_conditions(battle, unit))
    return UnitStatus(unit.name, strength_text(battle, unit), conditions, readiness)


def _conditions(battle: Battle, unit: Unit) -> Iterator[str]:
    if unit.state.fleeing:
        yield "fleeing"
    if enemies := battle.enemies_of(unit):
        yield f"fighting {listed(each.name for each in enemies)}"
