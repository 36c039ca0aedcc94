"""Warmachine, as the service sees it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, partial
from itertools import takewhile

from bot.corrections import Correction
from bot.documents import Document
from bot.engine.names import Named
from bot.engine.odds.enumeration import EnumeratingTable
from bot.engine.odds.forecast import Forecast
from bot.engine.play.adjustables import THE_GAME
from bot.engine.play.belongings import Belonging
from bot.engine.play.game import Position, QuickFights
from bot.engine.play.objections import Objection, Weight
from bot.engine.play.orders import Act, Adjust, Fight, Lookup, PlayOrder, Shoot
from bot.engine.play.procedures import ProcedurePlay
from bot.engine.reports.reports import ListCheck, ListEdit, Muster, Progress, Sheet, Summary
from bot.engine.reports.tallies import Tally
from bot.engine.rules.conditions import CONDITION_WORDS
from bot.engine.rules.parse_cache import read_army, read_rules
from bot.engine.rules.triggers import USE_OPTIONAL_RULES
from bot.engine.sides import Side
from bot.engine.table.prefill import StandingAnswer
from bot.engine.table.table import Table
from bot.games.warmachine import ranges
from bot.games.warmachine.army import Army
from bot.games.warmachine.attacks import boosts, free_attacks, guards
from bot.games.warmachine.attacks.sighting import CARD_TOPIC
from bot.games.warmachine.battle import Battle, opening_state
from bot.games.warmachine.belongings import belongings
from bot.games.warmachine.buildings.raising import RAISE
from bot.games.warmachine.control import control_range, form
from bot.games.warmachine.damage import leader_protection, marking
from bot.games.warmachine.damage.suffering import REAVE_TOPIC
from bot.games.warmachine.incompatibilities import incompatibilities
from bot.games.warmachine.lists.checking import check_list
from bot.games.warmachine.lists.corrections import corrections_in
from bot.games.warmachine.lists.editing import edited
from bot.games.warmachine.lists.muster import muster
from bot.games.warmachine.odds.weighing import weigh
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
from bot.games.warmachine.quick_fight import WarmachineQuickFight
from bot.games.warmachine.reports import sheets, summary
from bot.games.warmachine.reports.guide import GUIDE
from bot.games.warmachine.rules.rulebook import Rulebook
from bot.games.warmachine.rules.steps import settle
from bot.games.warmachine.scenario import card, scoring
from bot.games.warmachine.schema.checks import check_rules, describe
from bot.games.warmachine.schema.clauses import WarmachineClause
from bot.games.warmachine.schema.vocabulary import WORD_LISTS, Settings
from bot.games.warmachine.schema.words.core import Extent, Moment
from bot.games.warmachine.state import State
from bot.games.warmachine.turns import sequence, victory
from bot.games.warmachine.turns.activation import others_turn
from bot.games.warmachine.turns.out_of_turn import OUT_OF_TURN, best_case_next_turn, keeps_the_turn
from bot.games.warmachine.turns.recheck import rechecked
from bot.packs.model import PackSchema
from bot.rosters.model import Roster
from bot.rosters.warmachine.model import WarmachineRoster

_PROCEDURES = (
    move.MOVE,
    charge.CHARGE,
    attack.SHOOT,
    attack.FIGHT,
    cast.CAST,
    command.COMMAND,
    RAISE,
    act.ACT,
    take_test.TAKE_TEST,
    next_step.NEXT,
    next_step.BEGIN,
    adjust.ADJUST,
)


class WarmachinePlay(ProcedurePlay[Battle]):
    def dump(self) -> str:
        return self.battle.state.stored()

    def take_supplied(self, later: str) -> None:
        units = State.model_validate_json(later).units
        for state, its_later in zip(self.battle.state.units, units, strict=False):
            state.corrected = its_later.corrected

    def side_of(self, order: PlayOrder) -> Side | None:
        unit = self.battle.find(order.actor)
        return unit.side if unit and not unit.is_building else None

    def resolve(self, table: Table, order: PlayOrder, side: Side) -> None:
        self._forget_next_turn()
        is_moving_on = table.is_loose and self._passes_turn(order, side)
        is_own_turn = not is_moving_on or self._move_on(table, order, side)
        if is_own_turn and self._is_in_control_range(table, order, side):
            objections = partial(self.objections, order, side)
            with rechecked(table, self.battle, self.battle.find(order.actor), objections):
                super().resolve(table, order, side)
        if not order.only_looks:
            settle(table, self.battle)
            free_attacks.take_free_attacks(table, self.battle)
            victory.check_leaders(table, self.battle)
        self._forget_next_turn()

    def weigh(self, table: EnumeratingTable, order: PlayOrder, side: Side) -> Forecast:
        return weigh(
            table, self.battle, order, lambda: ProcedurePlay.resolve(self, table, order, side)
        )

    def pool(self, order: PlayOrder, field: str) -> list[Named]:
        lookup = order.lookup_of(field)
        if lookup is Lookup.HINT and order.actor:
            return [*self.words_for(order, field), OUT_OF_TURN]
        if lookup in (Lookup.HINT, Lookup.TERM):
            return self.words_for(order, field)
        if lookup is Lookup.ACTOR and isinstance(order, Adjust):
            return [Named(THE_GAME, "round, turn, points"), *self.units()]
        if isinstance(order, Act):
            if lookup is Lookup.ACTOR:
                return [*self.units(), Named(THE_GAME, "buildings")]
            if order.unit == THE_GAME:
                return self.words_for(order, field)
        return self.units()

    def relevant_names(self, order: PlayOrder, field: str) -> list[Named]:
        """Attacks are offered by whole units. A trooper, or a friend as a target, must be typed."""
        lookup, units = order.lookup_of(field), self.battle.units
        if lookup is Lookup.HINT or not isinstance(order, Shoot | Fight):
            return self.pool(order, field)
        if lookup is not Lookup.ACTOR and (own := self.side_of(order)):
            units = [unit for unit in units if unit.side is not own or unit.is_building]
        return summary.unit_names(units)

    def is_unit(self, name: str) -> bool:
        return self.battle.find(name) is not None

    def units(self) -> list[Named]:
        return summary.names(self.battle)

    def progress(self) -> Progress:
        return sequence.progress(self.battle)

    def summary(self) -> Summary:
        return summary.summary(self.battle)

    def tally(self) -> Tally:
        return scoring.tally(self.battle)

    def unit_sheet(self, name: str) -> Sheet:
        return sheets.unit_sheet(self.battle, name)

    def listed_rules(self) -> Mapping[str, str]:
        return {}

    def corrections(self, side: Side) -> Sequence[Correction]:
        return list(corrections_in(self.battle, side))

    def belongings(self) -> list[Belonging]:
        return list(belongings(self.battle))

    def incompatibilities(self, rules: Document) -> list[str]:
        state = State.model_validate_json(self.dump())
        then = Battle(state, self.battle.armies, read_rules(Rulebook, rules))
        return list(incompatibilities(self.battle, then))

    def _objections(self, order: PlayOrder, side: Side) -> Iterator[Objection]:
        if self._passes_turn(order, side):
            yield others_turn(self.battle)
            yield from self._next_turn._objections(order, side)
        else:
            yield from super()._objections(order, side)

    @cached_property
    def _next_turn(self) -> "WarmachinePlay":
        """The next turn's position, opened once for the hundreds of orders that a menu judges."""
        return WarmachinePlay(best_case_next_turn(self.battle), _PROCEDURES)

    def _forget_next_turn(self) -> None:
        vars(self).pop("_next_turn", None)

    def _passes_turn(self, order: PlayOrder, side: Side) -> bool:
        if side is self.battle.state.active or not order.actor or keeps_the_turn(order):
            return False
        turn = others_turn(self.battle)
        objections = super()._objections(order, side)
        return turn in takewhile(lambda each: each.weight is not Weight.MEANINGLESS, objections)

    def _move_on(self, table: Table, order: PlayOrder, side: Side) -> bool:
        """Pass the turn, and say whether the order still stands."""
        admitted = self.objections(order, side)
        self._forget_next_turn()
        table.announce(f"{self.battle.state.active.label}'s turn ends")
        with table.prefill.without_hints():
            sequence.pass_turn(table, self.battle)
        if self.progress().is_over:
            return False
        if new := [each for each in self.objections(order, side) if each not in admitted]:
            table.result(f"Not carried out: {new[0].text}")
            return False
        if table.ruling.lines:
            table.heading("Activation")
        table.ruling.title = ""
        return True

    def _is_in_control_range(self, table: Table, order: PlayOrder, side: Side) -> bool:
        """Whether every Cohort that the order needs in range is there."""
        objections = partial(self.objections, order, side)
        if new := control_range.recheck_for_order(table, self.battle, objections):
            table.announce("Control range")
            table.result(f"Not carried out: {new[0].text}")
        return not new


class Warmachine:
    title = "Warmachine"
    guide: Sequence[str] = GUIDE
    quick_fights: QuickFights[Roster] = WarmachineQuickFight()
    schema = PackSchema(
        WarmachineClause,
        Settings,
        tuple(Moment),
        check_rules,
        describe,
        (*WORD_LISTS, *CONDITION_WORDS, Extent, Moment),
    )
    standing_answers: Sequence[StandingAnswer] = (
        USE_OPTIONAL_RULES,
        StandingAnswer("Attack in the open, unboosted, unless the order says more", CARD_TOPIC),
        StandingAnswer("Always reave", REAVE_TOPIC),
        *boosts.STANDING_ANSWERS,
        *leader_protection.STANDING_ANSWERS,
        *form.STANDING_ANSWERS,
        *card.STANDING_ANSWERS,
        *free_attacks.STANDING_ANSWERS,
        *guards.STANDING_ANSWERS,
        *marking.STANDING_ANSWERS,
        *ranges.STANDING_ANSWERS,
    )

    def muster(self, roster: Roster, rules: Document) -> Muster:
        assert isinstance(roster, WarmachineRoster)
        return muster(roster, read_rules(Rulebook, rules))

    def check_list(self, roster: Roster, rules: Document) -> ListCheck:
        assert isinstance(roster, WarmachineRoster)
        return check_list(roster, read_rules(Rulebook, rules))

    def edit_list(self, roster: Roster | None, edit: ListEdit) -> Roster:
        assert roster is None or isinstance(roster, WarmachineRoster)
        return edited(roster, edit)

    def open(self, position: Position) -> WarmachinePlay:
        armies = {side: read_army(Army, army) for side, army in position.armies.items()}
        stored = position.state
        state = State.model_validate_json(stored) if stored else opening_state(armies)
        return WarmachinePlay(
            Battle(state, armies, read_rules(Rulebook, position.rules), position.battlefield),
            _PROCEDURES,
        )
