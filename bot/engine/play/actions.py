"""Actions: what a unit can do with `/action`, as it has no command of its own."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, Protocol, TypeVar

from bot.engine.names import Named
from bot.engine.play.game import Candidate, LazyCandidates, Offer
from bot.engine.play.objections import Objection, meaningless
from bot.engine.play.orders import Act
from bot.engine.play.procedures import Procedure
from bot.engine.sides import Side
from bot.engine.table.table import Table
from bot.wording import quoted


class _Unit(Protocol):
    @property
    def name(self) -> str: ...


class _Battle(Protocol):
    @property
    def units(self) -> Sequence[_Unit]: ...


B = TypeVar("B", bound=_Battle)
U = TypeVar("U", bound=_Unit)


@dataclass(frozen=True)
class UnitAction(Generic[B, U]):
    """An action. Its functions are given a unit still in the battle, and the order's `target`."""

    name: str
    objections: Callable[[B, U, str], Iterable[Objection]]
    resolve: Callable[[Table, B, U, str], None]
    targets: Callable[[B, U], Iterable[Named]] | None = None
    """For an action that needs a target: the units or other things that it could name."""
    is_likely: Callable[[B, U], bool] = lambda battle, unit: False
    """Whether it deserves a button of its own under the latest ruling."""
    implies_target: bool = False
    """Whether the target may be left out when there is only one."""
    bars: Callable[[B, U], Iterable[Objection]] = lambda battle, unit: ()
    """Objections that hold for every target, which spare a menu from trying each."""

    def target_names(self, battle: B, unit: U) -> list[str]:
        """An action that takes no target has one empty name."""
        return [each.name for each in self.targets(battle, unit)] if self.targets else [""]


@dataclass(frozen=True)
class ActionRegistry(Generic[B, U]):
    """All of a game's actions, and how to find its units."""

    actions: Sequence[UnitAction[B, U]]
    find: Callable[[B, str], U | None]
    surviving: Callable[[B, Side], Iterable[U]]
    objections_to_any: Callable[[B, U], Iterable[Objection]]
    abilities: Callable[[B, U], Iterable[UnitAction[B, U]]] = lambda battle, unit: ()
    """The actions that a unit's own rules give it."""
    may_prompt: Callable[[B, U], bool] = lambda battle, unit: True
    """False if none of those could be likely now. Every reply looks through both armies."""

    @property
    def procedure(self) -> Procedure[B, Act]:
        return Procedure(
            Act, self._candidates, self._objections, self._resolve, self._prompts, self._words
        )

    def _actions(self, battle: B, unit: U | None) -> list[UnitAction[B, U]]:
        return [*self.actions, *(self.abilities(battle, unit) if unit else ())]

    def _named(self, battle: B, order: Act) -> tuple[U | None, UnitAction[B, U] | None]:
        """A common action that has no target for the unit gives way to an ability of its name."""
        unit = self.find(battle, order.unit)
        common = next((each for each in self.actions if each.name == order.action), None)
        if unit is None or (common and common.target_names(battle, unit)):
            return unit, common
        own = (each for each in self.abilities(battle, unit) if each.name == order.action)
        return unit, next(own, common)

    def _read(self, battle: B, order: Act) -> tuple[U, UnitAction[B, U], str]:
        """For an order that has been through `clarify`."""
        unit, action = self._named(battle, order)
        assert unit is not None and action is not None
        if action.implies_target and not order.target:
            targets = action.target_names(battle, unit)
            return unit, action, targets[0] if len(targets) == 1 else ""
        return unit, action, order.target

    def _candidates(self, battle: B, side: Side) -> Iterator[Offer]:
        for unit in self.surviving(battle, side):
            for action in self._actions(battle, unit):
                orders = partial(_candidates_of, battle, unit, action)
                yield LazyCandidates(unit.name, orders, partial(action.bars, battle, unit))

    def _prompts(self, battle: B, side: Side) -> Iterator[Candidate]:
        for unit in self.surviving(battle, side):
            for action in self._actions(battle, unit if self.may_prompt(battle, unit) else None):
                if not action.targets and action.is_likely(battle, unit):
                    order = Act(unit=unit.name, action=action.name)
                    yield Candidate(order, f"{action.name}: {unit.name}", unit.name)

    def _words(self, battle: B, order: Act, field: str) -> Iterator[Named]:
        unit, action = self._named(battle, order)
        if field == "action":
            yield from map(Named, dict.fromkeys(each.name for each in self._actions(battle, unit)))
        elif unit and action and action.targets:
            units = {each.name for each in battle.units}
            yield from (each for each in action.targets(battle, unit) if each.name not in units)

    def _objections(self, battle: B, order: Act, side: Side) -> Iterator[Objection]:
        if self._named(battle, order)[1] is None:
            yield meaningless(f"{order.unit} no longer has {quoted(order.action)}.")
            return
        unit, action, target = self._read(battle, order)
        yield from self.objections_to_any(battle, unit)
        targets = action.target_names(battle, unit)
        if target in targets:
            yield from action.objections(battle, unit, target)
        elif not action.targets:
            yield meaningless(f"{quoted(action.name)} takes no target. Leave it out.")
        elif target and (parts := [each for each in targets if each.startswith(f"{target} ")]):
            yield meaningless(f"{quoted(action.name)} is for one model. Name it, as {parts[0]}.")
        elif target:
            yield meaningless(f"{target} can't be the target of {quoted(action.name)}.")
        elif targets:
            yield meaningless(f"{quoted(action.name)} needs a target.")
        else:
            yield meaningless(f"{quoted(action.name)} needs a target, and {unit.name} has none.")

    def _resolve(self, table: Table, battle: B, order: Act, side: Side) -> None:
        unit, action, target = self._read(battle, order)
        table.announce(f"{action.name}: {order.unit}")
        action.resolve(table, battle, unit, target)


def _candidates_of(battle: B, unit: U, action: UnitAction[B, U]) -> Iterator[Candidate]:
    for target in action.target_names(battle, unit):
        order = Act(unit=unit.name, action=action.name, target=target)
        yield Candidate(order, action.name, unit.name, target)
