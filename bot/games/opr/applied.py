"""The effects that a lens has found, and the numbers and traits that they come to."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Generic, TypeVar

from bot.engine.effects import Modifier, Origin
from bot.games.opr.holdings import Held, Holding
from bot.games.opr.schema import effects as schema
from bot.games.opr.schema.amounts import Quantity
from bot.games.opr.schema.vocabulary import Fixed, Stat, Trait

if TYPE_CHECKING:
    from bot.games.opr.lens import Lens

E = TypeVar("E", bound=schema.Effect)


@dataclass(frozen=True)
class Applied(Generic[E]):
    effect: E
    holding: Holding

    @property
    def origin(self) -> Origin:
        return self.holding.origin


class Effects:
    """What one model, one weapon in its hands, or a whole unit has."""

    def __init__(self, lens: "Lens", held: Held) -> None:
        self._lens = lens
        self._by_type = held.by_type
        self.holdings = held.holdings

    def find(self, kind: type[E], wanted: Callable[[E], bool] = bool) -> list[Applied[E]]:
        """`wanted` is tried before the conditions, so that no needless fact is read."""
        if kind not in self._by_type:
            return []
        self._lens.battle.count_lookups(len(self._by_type[kind]))
        return [
            Applied(effect, holding)
            for effect, holding in self._by_type[kind]
            if wanted(effect) and self._lens.holds(effect.conditions)
        ]

    def modifiers(self, stat: Stat) -> list[Modifier]:
        modifiers = []
        for each in self.find(schema.Modify, lambda effect: effect.modify is stat):
            amount = self._number(each.effect.by, each)
            if amount or each.origin.lasting_id is not None:
                modifiers.append(Modifier(amount, each.origin))
        return modifiers

    def floor(self, stat: Stat) -> int:
        found = self.find(schema.Modify, lambda effect: effect.modify is stat)
        return max((each.effect.floor for each in found), default=0)

    def fixes(self, value: Fixed) -> list[Modifier]:
        found = self.find(schema.Fix, lambda effect: effect.fix is value)
        return [Modifier(self._number(each.effect.to, each), each.origin) for each in found]

    def trait(self, trait: Trait) -> Origin | None:
        found = self.find(schema.HasTrait, lambda effect: effect.trait is trait)
        return found[0].origin if found else None

    def without(self, names: Iterable[str]) -> "Effects":
        if not (dropped := self.holdings.keys() & names):
            return self
        kept = {key: each for key, each in self.holdings.items() if key not in dropped}
        return self._lens.effects_in(kept)

    def only_fixing(self, value: Fixed) -> "Effects":
        def fixes_it(effect: schema.Effect) -> bool:
            return isinstance(effect, schema.Fix) and effect.fix is value

        kept = {
            key: replace(each, effects=tuple(filter(fixes_it, each.effects)))
            for key, each in self.holdings.items()
        }
        return self._lens.effects_in(kept)

    def _number(self, written: int | str, applied: Applied[E]) -> int:
        match written:
            case Quantity.RATING:
                return applied.holding.rating or 0
            case Quantity.MINUS_RATING:
                return -(applied.holding.rating or 0)
            case Quantity.MODIFIER:
                return self._lens.unit.state.modifier
        return int(written)
