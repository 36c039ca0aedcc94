"""Which look-ups an aura could change, so that a view needn't try it on the others."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from bot.engine.rules.active import Key, keys_of
from bot.engine.rules.effects import Cancel, ChangesRules, Effect
from bot.engine.rules.possible import Possibilities
from bot.engine.rules.rulebook import Defined
from bot.wording import folded


class AuraKeys:
    """Trying every aura that grants a rule on every look-up took a fifth of an order's time."""

    def __init__(
        self,
        possible: Possibilities,
        effects: Iterable[Effect[Any]],
        rule: Callable[[str], Defined[Any] | None],
    ) -> None:
        self._possible = possible
        self._askers = [
            (folded(known.name if (known := rule(phrase.rule)) else phrase.rule), effect)
            for effect in effects
            for condition in effect.conditions
            for phrase in condition.phrases()
            if phrase.names_a_rule()
        ]
        """The pack's effects whose conditions name a rule, each after that name."""
        self.changed_by = lru_cache(maxsize=64)(self._changed_by)

    def _changed_by(self, effects: tuple[Effect[Any], ...]) -> frozenset[Key] | None:
        """None if it could be any, as they may cancel a rule or bring about a further one."""
        keys, _, granted = self._possible.closure((), list(effects))
        names = list(map(folded, granted))
        askers = [effect for asked, effect in self._askers if any(e in asked for e in names)]
        if (Cancel, None) in keys or any(isinstance(each, ChangesRules) for each in askers):
            return None
        return keys.union(*map(keys_of, askers))
