"""Warmachine, as the service sees it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from bot.engine.agreeing import HARM_TOPIC
from bot.engine.dials import THE_GAME
from bot.engine.game import Position
from bot.engine.names import Named
from bot.engine.orders import Adjust, Lookup, PlayOrder
from bot.engine.presets import StandingAnswer
from bot.engine.procedures import ProcedurePlay
from bot.engine.reports import Muster, Progress, Sheet, Summary
from bot.engine.sides import Side
from bot.engine.table import Table
from bot.games.warmachine import summary, turns
from bot.games.warmachine.army import Army, ModelType
from bot.games.warmachine.attacks import boosts
from bot.games.warmachine.attacks.attack import CARD_TOPIC
from bot.games.warmachine.battle import Battle, opening_state
from bot.games.warmachine.damage import prevention
from bot.games.warmachine.damage.suffering import REAVE_TOPIC
from bot.games.warmachine.muster import muster
from bot.games.warmachine.orders import (
    act,
    adjust,
    attack,
    cast,
    charge,
    command,
    move,
    next_step,
    take_test,
)
from bot.games.warmachine.rulebook import Rulebook
from bot.games.warmachine.schema.checks import check_rules, describe
from bot.games.warmachine.schema.clauses import WarmachineClause
from bot.games.warmachine.schema.vocabulary import WORD_LISTS, Settings
from bot.games.warmachine.schema.words.core import Moment
from bot.games.warmachine.state import State
from bot.packs.model import PackSchema, Pin
from bot.rosters.warmachine.model import WarmachineRoster

_PROCEDURES = (
    move.MOVE,
    charge.CHARGE,
    attack.SHOOT,
    attack.FIGHT,
    cast.CAST,
    command.COMMAND,
    act.ACT,
    take_test.TAKE_TEST,
    next_step.NEXT,
    next_step.BEGIN,
    adjust.ADJUST,
)


@lru_cache(maxsize=64)
def _rulebook(pin: str) -> Rulebook:
    return Rulebook(Pin.model_validate_json(pin))


@lru_cache(maxsize=512)
def _army(stored: str) -> Army:
    return Army.model_validate_json(stored)


class WarmachinePlay(ProcedurePlay[Battle]):
    def dump(self) -> str:
        return self.battle.state.model_dump_json(exclude_defaults=True)

    def side_of(self, order: PlayOrder) -> Side | None:
        unit = self.battle.find(order.actor)
        return unit.side if unit and unit.type is not ModelType.BUILDING else None

    def resolve(self, table: Table, order: PlayOrder, side: Side) -> None:
        super().resolve(table, order, side)
        if not order.only_looks:
            turns.after_order(table, self.battle)

    def pool(self, order: PlayOrder, field: str) -> list[Named]:
        lookup = order.lookup_of(field)
        if lookup in (Lookup.HINT, Lookup.TERM):
            return self.words_for(order, field)
        if lookup is Lookup.ACTOR and isinstance(order, Adjust):
            return [Named(THE_GAME, "round, turn, points"), *self.units()]
        return self.units()

    def units(self) -> list[Named]:
        return summary.names(self.battle)

    def progress(self) -> Progress:
        return turns.progress(self.battle)

    def summary(self) -> Summary:
        return summary.summary(self.battle)

    def unit_sheet(self, name: str) -> Sheet:
        return summary.unit_sheet(self.battle, name)

    def listed_rules(self) -> Mapping[str, str]:
        return {}

    def misfits(self, rules: str) -> list[str]:
        now, last = self.battle.state.round, _rulebook(rules).settings.round_limit
        return [f"It is round {now}, and the new rules end after {last}."] if 0 < last < now else []


class Warmachine:
    title = "Warmachine"
    schema = PackSchema(
        WarmachineClause, Settings, tuple(Moment), check_rules, describe, WORD_LISTS
    )
    standing_answers: Sequence[StandingAnswer] = (
        StandingAnswer("Take damage as rolled", HARM_TOPIC),
        StandingAnswer("Attack in the open, unboosted, unless the order says more", CARD_TOPIC),
        StandingAnswer("Always reave", REAVE_TOPIC),
        *boosts.STANDING_ANSWERS,
        *prevention.STANDING_ANSWERS,
    )

    def muster(self, roster: WarmachineRoster, rules: str) -> Muster:
        return muster(roster, _rulebook(rules))

    def open(self, position: Position) -> WarmachinePlay:
        armies = {side: _army(army) for side, army in position.armies.items()}
        stored = position.state
        state = State.model_validate_json(stored) if stored else opening_state(armies)
        return WarmachinePlay(Battle(state, armies, _rulebook(position.rules)), _PROCEDURES)
