"""Which effects a model has, once its rules have granted and cancelled each other.

A game's lens says what the model starts with and answers the conditions. The rest of the game asks
the lens for numbers and traits, and never names a rule.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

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
    _by_kind: dict[type, list[Any]] = field(
        default_factory=dict, init=False, compare=False, repr=False
    )

    def effects_of(self, kind: type[E]) -> list[E]:
        found = self._by_kind.get(kind)
        if found is None:
            # isinstance is many times slower on pydantic's models.
            found = [effect for effect in self.effects if kind in type(effect).__mro__]
            self._by_kind[kind] = found
        return found

    def amount(self, written: int | str) -> Amount:
        return Amount.of((self.rating or 0) if written == RATING else written, self.origin)


class EffectLens(ABC, Generic[StatT, TraitT, ConditionT]):
    def __init__(self, lost_rules: Collection[str] = ()) -> None:
        self.rules_held: dict[str, Holding] = {}
        self._others = list(self._effects_given())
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
        """Those that belong to no rule: the clauses for everyone, and spells."""

    @abstractmethod
    def _holds(self, condition: ConditionT) -> bool: ...

    def find(self, kind: type[E], wanted: Callable[[E], bool] = bool) -> list[tuple[E, Holding]]:
        """`wanted` is tried before the conditions, so that no needless fact is read."""
        found = []
        for holding in (*self._others, *self.rules_held.values()):
            for effect in holding.effects_of(kind):
                if wanted(effect) and all(map(self._holds, effect.conditions)):
                    found.append((effect, holding))
        return found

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
        waiting = list(self._rules_in_use())
        while self._hold(waiting, barred):
            waiting = [RuleRef.parse(text) for each, _ in self.find(Grant) for text in each.grant]

    def _hold(self, refs: Iterable[RuleRef], barred: set[str]) -> bool:
        """Whether any of them was new."""
        before = len(self.rules_held)
        for ref in refs:
            rule = self._rule(ref.name)
            if rule and rule.name not in barred and rule.name not in self.rules_held:
                rating = ref.rating or rule.body.rating
                self.rules_held[rule.name] = Holding(rule.body.effects, rule.origin, rating)
        return len(self.rules_held) > before
