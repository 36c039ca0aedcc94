"""What every game's battle has: its table's changes, its auras, its counters and what is due."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Generic

from bot.engine.queries.answerers import Battlefield, Known
from bot.engine.queries.changes import Displacement, TableChange
from bot.engine.queries.pieces import Piece
from bot.engine.queries.types import Within
from bot.engine.queries.with_words import WithWords
from bot.engine.rules.active import Key
from bot.engine.rules.auras import Aura, AuraRange, AuraRanges, ask_range, forget_ranges, range_key
from bot.engine.rules.bearers import BearerT, CounterHolder, Limit, renew
from bot.engine.rules.counters import HeldCounter
from bot.engine.rules.pack_rules import PackRules
from bot.engine.rules.possible import Possible
from bot.engine.rules.steps import Use
from bot.engine.rules.view import Projection, RuleView
from bot.engine.sides import Side
from bot.engine.table.table import Table
from bot.wording import folded


class BaseBattle(ABC, Generic[BearerT]):
    def __init__(self, pack: PackRules, battlefield: Battlefield | None) -> None:
        self.pack = pack
        self.battlefield = battlefield
        self.due: list[Use[BearerT]] = []
        """What triggers have set off. It is empty between orders, so it is never stored."""
        self._table: Table | None = None
        self._auras: list[Projection] | None = None
        self._auras_by_source: dict[BearerT, list[Projection]] = {}
        self._is_finding_auras = False
        self._possible: dict[BearerT, Possible] | None = None
        self._anyones = frozenset[Key]()

    @abstractmethod
    def bearers(self) -> Iterable[BearerT]:
        """All that are in the battle, or were."""

    @abstractmethod
    def place_of(self, bearer: BearerT) -> Piece | None:
        """The unit that it stands in, by which ranges are asked. None if it is off the table."""

    @abstractmethod
    def side_state(self, side: Side) -> CounterHolder: ...

    @abstractmethod
    def aura_ranges(self) -> AuraRanges:
        """From the game's state."""

    @abstractmethod
    def possible_for_all(self) -> Possible:
        """What anyone could have, such as the effects of the spells in play."""

    def possible_for_each(self) -> dict[BearerT, Possible]:
        """What each bearer's profile could give it, from `pack.possible`."""
        return {}

    def may_have(self, bearer: BearerT, key: Key) -> bool:
        """Whether a view of it could find such an effect. It is far quicker than making one."""
        own = (self._possible or self._find_possible()).get(bearer)
        return key in self._anyones or (own is not None and key in own.own)

    def _find_possible(self) -> dict[BearerT, Possible]:
        if self._possible is None:
            self._possible, common = self.possible_for_each(), self.possible_for_all()
            by_aura = (each.by_aura for each in self._possible.values())
            self._anyones = common.own.union(common.by_aura, *by_aura)
        return self._possible

    @property
    def table(self) -> Table | None:
        """Where a view can ask. None outside an order."""
        return self._table

    def known(self, said: WithWords) -> Known:
        """For objections. While an order is resolved, `Table.known` serves instead."""
        return Known(said, self.battlefield)

    @contextmanager
    def resolving_at(self, table: Table) -> Iterator[None]:
        """Inside it, a view can ask who is in range of an aura, and all measuring is taped."""
        outer = self._table, self.battlefield
        self._table, self.battlefield = table, table.battlefield
        try:
            yield
        finally:
            self._table, self.battlefield = outer
            self.forget_auras()

    @contextmanager
    def asking_nobody(self) -> Iterator[None]:
        """Inside it, what was last said of an aura's range stands, as it does outside an order."""
        table, self._table = self._table, None
        try:
            yield
        finally:
            self._table = table

    def emit(self, table: Table, change: TableChange) -> None:
        table.record(change)
        if isinstance(change, Displacement) and self.aura_ranges():
            for bearer in self.bearers():
                if change.piece in (bearer.piece, self.place_of(bearer)):
                    self.may_have_moved(bearer)

    def may_have_moved(self, bearer: BearerT | None = None) -> None:
        """For moves that players need not order. Left out, anyone may have."""
        place = bearer and self.place_of(bearer)
        forget_ranges(self.aura_ranges(), place.id if place else None)

    def renew(self, ended: Limit) -> None:
        """Call it as a round, a turn, a phase or an activation ends."""
        for bearer in self.bearers():
            if bearer.state.spent_until:
                renew(bearer, ended)

    def counter(self, bearer: BearerT, name: str) -> HeldCounter | None:
        """None if the counter's clause is switched off."""
        counter = self.pack.counters.get(folded(name))
        if counter is None:
            return None
        if counter.body.held_by == "side":
            side = bearer.side
            return HeldCounter(counter.name, counter.body, self.side_state(side), side.label)
        return HeldCounter(counter.name, counter.body, bearer.state, bearer.name)

    def counter_labels(self, holder: CounterHolder) -> list[str]:
        """Such as `Souls ×2`, for each that isn't quiet."""
        kinds = {name: self.pack.counters.get(folded(name)) for name in holder.counters}
        shown = (name for name, kind in kinds.items() if not (kind and kind.body.quiet))
        return [f"{name} ×{holder.counters[name]}" for name in shown]

    def auras(self, asker: RuleView[BearerT, Any, Any]) -> Sequence[Projection]:
        """Those of all bearers, found once until steps or an order have changed the game."""
        if self._is_finding_auras:
            return ()
        if self._auras is None:
            likely = [each for each in self.bearers() if self.may_have(each, (Aura, None))]
            self._auras = [aura for each in likely for aura in self._auras_of(each, asker)]
        return self._auras

    def _auras_of(self, source: BearerT, asker: RuleView[BearerT, Any, Any]) -> list[Projection]:
        """No aura changes which auras a bearer has, so its views are made without any."""
        if source not in self._auras_by_source:
            self._is_finding_auras = True
            try:
                views = [] if source.is_gone else list(asker.views_of(source))
            finally:
                self._is_finding_auras = False
            self._auras_by_source[source] = [
                Projection(view, each) for view in views for each in view.rules.listed((Aura, None))
            ]
        return self._auras_by_source[source]

    def forget_auras(self) -> None:
        """Steps and orders call it as they end, as either may have changed who has which rule."""
        self._auras = self._possible = None
        self._auras_by_source = {}

    def reaches(self, aura: Projection, view: RuleView[BearerT, Any, Any]) -> bool:
        source, effect = aura.source, aura.applied.effect
        centre, place = self.place_of(source.bearer), self.place_of(view.bearer)
        if not (centre and place and source.meets(effect.conditions)):
            return False
        if not view.without_auras().meets(effect.only):
            return False
        return place == centre or self._is_in_range(aura, centre, place)

    def _is_in_range(self, aura: Projection, centre: Piece, place: Piece) -> bool:
        """Outside an order nobody can be asked, so what was last said stands."""
        source, inches, table = aura.source.bearer, aura.applied.effect.aura, self._table
        key = range_key(source.piece, inches)
        said = self.aura_ranges().get(key) or AuraRange(centre.id, self._likely_near(aura))
        if self.battlefield:
            found = self.battlefield.find(Within((source.piece,), inches, among=(place,)))
            if found is not None:
                return bool(found)
        if said.around != centre.id:
            said = AuraRange(centre.id, said.near)
        if table and place.id not in said.known:
            places = dict.fromkeys([*self._places_reached(aura), place])
            unknown = (each for each in places if each != centre and each.id not in said.known)
            query = Within((source.piece,), inches, among=tuple(unknown))
            ask_range(
                table, table.prefill.orderer or source.side, aura.applied.origin.label, query, said
            )
            self.aura_ranges()[key] = said
        return place.id in said.near

    def _likely_near(self, aura: Projection) -> list[int]:
        """The units that count as in range until a player has said."""
        return []

    def _places_reached(self, aura: Projection) -> Iterator[Piece]:
        only = aura.applied.effect.only
        for bearer in filter(aura.is_meant_for, self.bearers()):
            place = self.place_of(bearer)
            if place and aura.source.view_of(bearer).without_auras().meets(only):
                yield place
