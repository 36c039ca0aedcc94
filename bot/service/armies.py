"""/army: read a list, and give it to a side."""

from dataclasses import dataclass
from functools import cache

from bot.engine.names import Named, pick
from bot.engine.orders import Order
from bot.engine.reports import Muster, MusteredUnit, Section, Sheet
from bot.engine.sides import Side
from bot.errors import RefereeError
from bot.games import GAMES
from bot.resources import SAMPLE_ARMIES
from bot.rosters.model import Roster
from bot.rosters.reader import read_roster
from bot.service.desk import Visit
from bot.service.game_orders import ImportArmy, SampleArmy
from bot.service.lobby import tell_channel
from bot.service.open_game import OpenGame
from bot.service.replies import Reply
from bot.storage.documents import Document
from bot.wording import counted, listed

_MOST_NOTES = 12


@dataclass(frozen=True)
class ReadArmy:
    roster: Roster
    muster: Muster

    @property
    def points(self) -> int:
        stated = self.roster.points
        return sum(unit.points for unit in self.muster.units) if stated is None else stated

    def report(self) -> Sheet:
        """What was understood, and what is left to the players."""
        units, unknown, notes = self.muster.units, self.muster.unknown_rules, self.muster.warnings
        size = f"{counted(len(units), 'unit')}, {counted(self.roster.models, 'model')}"
        sections = [Section("Units", tuple(map(_unit_line, units)))]
        if unknown:
            sections.append(Section("Only reminders, for you to apply", (listed(unknown),)))
        if notes:
            more = (f"…and {len(notes) - _MOST_NOTES} more.",) if len(notes) > _MOST_NOTES else ()
            sections.append(Section("Notes", notes[:_MOST_NOTES] + more))
        rules = f"The bot applies all its rules{' but the reminders below' if unknown else ''}."
        return Sheet(self.roster.name, (f"{self.points} points, {size}. {rules}",), tuple(sections))


def _unit_line(unit: MusteredUnit) -> str:
    heroes = f", with {listed(unit.heroes)}" if unit.heroes else ""
    return f"{unit.name} [{unit.models}]{heroes}"


def read_army(content: bytes, game: str, rules: str) -> ReadArmy:
    roster = read_roster(content)
    if roster.game != game:
        raise RefereeError(f"This list is for {GAMES[roster.game].title}, not {GAMES[game].title}.")
    return ReadArmy(roster, GAMES[game].muster(roster, rules))


@cache
def samples_of(game: str) -> dict[str, bytes]:
    lists = (file.read_bytes() for file in sorted((SAMPLE_ARMIES / game).iterdir(), reverse=True))
    return {read_roster(content).name: content for content in lists}


async def import_army(visit: Visit, order: ImportArmy) -> Reply:
    game = await visit.live_game()
    side = _side_for(visit, game, order.side)
    if order.file is None:
        raise RefereeError("Give the list with “file”.")
    army = await visit.desk.workers.run(read_army, order.file.content, game.match.game, game.rules)
    return await _field(visit, game, f"/{order.command}", side, army)


async def sample_army(visit: Visit, order: SampleArmy) -> Reply:
    game = await visit.live_game()
    side = _side_for(visit, game, order.side)
    samples = samples_of(game.match.game)
    unused = (name for name in samples if name != game.match.seats[side.other].army_name)
    name = pick(order.name, list(map(Named, samples))).name if order.name else next(unused)
    return await _field(
        visit, game, order, side, read_army(samples[name], game.match.game, game.rules)
    )


def _side_for(visit: Visit, game: OpenGame, named: Side | None) -> Side:
    """The caller's own side, or a free one, which they then take."""
    match = game.match
    if match.state is not None or match.pause:
        raise RefereeError(
            "The game has started, so its armies are fixed. /adjust corrects a unit."
        )
    own = match.sides_of(visit.person)
    free = [side for side in Side if not match.seats[side].players]
    if named and named not in own + free:
        raise RefereeError(f"{match.title_of(named)} brings its own army.")
    if not (own or free):
        raise RefereeError("Both sides have a player. /game join can ask to share one.")
    unarmed = [side for side in own if match.seats[side].army is None]
    if not (named or unarmed) and len(own) > 1:
        raise RefereeError("You play both sides, and both have an army. Say which with “side”.")
    return named or (unarmed or own or free)[0]


async def _field(
    visit: Visit, game: OpenGame, order: Order | str, side: Side, army: ReadArmy
) -> Reply:
    seat, stored = game.match.seats[side], Document(army.muster.army)
    seat.players = seat.players or [visit.person]
    seat.army, seat.army_name, seat.points = stored.hash, army.roster.name, army.points
    report = army.report()
    news = Sheet(f"{side.label} brings {report.title}", report.lines, report.sections)
    return await tell_channel(visit, game, order, news, [stored])
