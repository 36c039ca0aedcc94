"""Which effects a model has, once its rules have granted and cancelled each other.

A game's lens says what the model starts with and answers the conditions. The rest of the game asks
the lens for numbers and traits, and never names a rule.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar, cast

from bot.engine.amounts import Amount, whole_numbers
from bot.engine.basic_effects import RATING, Cancel, Effect, Fix, Grant, HasTrait, Modify, RuleRef
from bot.engine.effects import ConditionT, Modifier, Origin
from bot.engine.rulebook import Defined

E = TypeVar("E", bound=Effect[Any])
StatT = TypeVar("StatT")
TraitT = TypeVar("TraitT")


class RuleBody(Protocol):
    @property
    def effects(self) -> tuple[Effect[Any], ...]: ...

    @property
    def rating(self) -> int | str | None: ...


@dataclass(frozen=True)
class Holding:
    """A rule that a model has, or effects that come from a clause or a spell."""

    effects: tuple[Effect[Any], ...]
    origin: Origin
    rating: int | str | None = None
    rule: Defined[Any] | None = None

    def amount(self, written: int | str) -> Amount:
        return Amount.of((self.rating or 0) if written == RATING else written, self.origin)


class CommonEffects:
    """Those that every model has, sorted once, as a menu looks through a thousand lenses."""

    def __init__(self, clauses: Iterable[Defined[tuple[Effect[Any], ...]]]) -> None:
        self._holdings = [Holding(each.body, each.origin) for each in clauses]
        self._by_kind: dict[type, list[tuple[Any, Holding]]] = {}

    def of_kind(self, kind: type[E]) -> list[tuple[E, Holding]]:
        if kind not in self._by_kind:
            self._by_kind[kind] = _of_kind(kind, self._holdings)
        return self._by_kind[kind]


def _of_kind(kind: type[E], holdings: Iterable[Holding]) -> list[tuple[E, Holding]]:
    # isinstance is many times slower on pydantic's models.
    return [
        (cast(E, effect), holding)
        for holding in holdings
        for effect in holding.effects
        if kind in type(effect).__mro__
    ]


class EffectLens(ABC, Generic[StatT, TraitT, ConditionT]):
    def __init__(self, common: CommonEffects, lost_rules: Collection[str]) -> None:
        self._common = common
        self.rules_held: dict[str, Holding] = {}
        self._given = list(self._effects_given())
        self._gather(set(lost_rules))
        cancels = (name for cancel, _ in self.find(Cancel) for name in cancel.cancel)
        rules = filter(None, map(self._rule, cancels))
        if cancelled := {rule.name for rule in rules if rule.name in self.rules_held}:
            self._gather(cancelled.union(lost_rules))

    @abstractmethod
    def _rule(self, name: str) -> Defined[RuleBody] | None: ...

    @abstractmethod
    def _rules_in_use(self) -> Iterable[RuleRef]: ...

    @abstractmethod
    def _effects_given(self) -> Iterable[Holding]:
        """Those that belong to no rule, such as spells."""

    @abstractmethod
    def _holds(self, condition: ConditionT) -> bool: ...

    def find(self, kind: type[E], wanted: Callable[[E], bool] = bool) -> list[tuple[E, Holding]]:
        """`wanted` is tried before the conditions, so that no needless fact is read."""
        own = _of_kind(kind, (*self._given, *self.rules_held.values()))
        return [
            (effect, holding)
            for effect, holding in (*self._common.of_kind(kind), *own)
            if wanted(effect) and self.meets(effect.conditions)
        ]

    def meets(self, conditions: Iterable[ConditionT]) -> bool:
        return all(map(self._holds, conditions))

    def has(self, name: str) -> bool:
        rule = self._rule(name)
        return rule is not None and rule.name in self.rules_held

    def trait(self, trait: TraitT) -> Origin | None:
        found = self.find(HasTrait, lambda effect: trait in effect.trait)
        return found[0][1].origin if found else None

    def additions(self, stat: StatT) -> list[Amount]:
        """All that `modify` adds, dice too."""
        found = self.find(Modify, lambda effect: effect.modify is stat)
        return [holding.amount(effect.by) for effect, holding in found]

    def modifiers(self, stat: StatT) -> list[Modifier]:
        return [each for each in whole_numbers(self.additions(stat)) if each.amount]

    def fixes(self, stat: StatT) -> list[Amount]:
        found = self.find(Fix, lambda effect: effect.fix is stat)
        return [holding.amount(effect.to) for effect, holding in found]

    def fixed(self, stat: StatT) -> Amount | None:
        """The highest that `fix` gives."""
        return max(self.fixes(stat), key=lambda amount: amount.average, default=None)

    def _gather(self, barred: set[str]) -> None:
        self.rules_held = {}
        self._hold_all(self._rules_in_use(), barred)
        has_grown = True
        while has_grown:
            granted = [ref for grant, _ in self.find(Grant) for ref in grant.rules_given()]
            has_grown = self._hold_all(granted, barred)

    def _hold_all(self, refs: Iterable[RuleRef], barred: set[str]) -> bool:
        """Whether any of them was new."""
        before = len(self.rules_held)
        for ref in refs:
            rule = self._rule(ref.name)
            if rule and rule.name not in barred:
                self._hold(rule, ref.rating or rule.body.rating)
        return len(self.rules_held) > before

    def _hold(self, rule: Defined[RuleBody], rating: int | str | None) -> None:
        """A rule counts once."""
        if rule.name not in self.rules_held:
            self.rules_held[rule.name] = Holding(rule.body.effects, rule.origin, rating, rule)
