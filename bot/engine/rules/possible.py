"""What a list of rules could ever give, found without resolving it.

Every order looks through both armies for auras, abilities and triggers, which few models have.
Resolving them all would take a third of its time. Boosts and picks are not followed.
"""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from bot.engine.rules.active import Key, keys_of
from bot.engine.rules.auras import Aura
from bot.engine.rules.effects import Effect, Grant
from bot.engine.rules.rulebook import Defined

ABILITY: Key = (object, "ability")


class Possible(NamedTuple):
    own: frozenset[Key]
    by_aura: frozenset[Key]
    """What its auras could give to others."""
    auras: tuple[Aura[Any], ...] = ()


class Closure(NamedTuple):
    """What some rules and effects come to, with all that they grant."""

    keys: frozenset[Key]
    auras: list[Aura[Any]]
    rule_names: set[str]


@lru_cache(maxsize=1024)
def _interned(possible: Possible) -> Possible:
    """One takes 3 KB, and most are alike."""
    return possible


def timed_ability(timing: object) -> Key:
    return (object, timing)


def _keys_of_ability(ability: object) -> tuple[Key, ...]:
    return (ABILITY, timed_ability(getattr(ability, "timing", None))) if ability else ()


class Possibilities:
    """A pack's answers. They ignore conditions, so they may say too much but never too little."""

    def __init__(
        self, rule: Callable[[str], Defined[Any] | None], for_everyone: Iterable[Effect[Any]]
    ) -> None:
        self._rule = rule
        self._with_rule: dict[str | None, list[Effect[Any]]] = {}
        """Most effects for everyone say `if: has Chariot` or the like, and so go with that rule."""
        for effect in for_everyone:
            asked = (each for each in effect.conditions if each.asks_for_own_rule)
            needed = next(
                filter(None, (rule(each.rule) for each in asked if not each.negated)), None
            )
            self._with_rule.setdefault(needed.name if needed else None, []).append(effect)
        self.of = lru_cache(maxsize=256)(self._of)

    def _of(self, names: tuple[str, ...], effects: tuple[Effect[Any], ...]) -> Possible:
        own, auras, _ = self.closure(names, [*effects, *self._with_rule.get(None, ())])
        given = self.closure((), [each for aura in auras for each in aura.effects_given()]).keys
        return _interned(Possible(own, given, tuple(auras)))

    def closure(self, names: Iterable[str], effects: list[Effect[Any]]) -> Closure:
        keys: set[Key] = set()
        auras, waiting, met = [], list(names), set[str]()
        while effects or waiting:
            if effects:
                effect = effects.pop()
                keys.update(keys_of(effect))
                waiting += effect.rules_named() if isinstance(effect, Grant) else ()
                auras += [effect] if isinstance(effect, Aura) else []
            elif (rule := self._rule_in(waiting.pop())) and rule.name not in met:
                met.add(rule.name)
                keys.update(_keys_of_ability(rule.body.ability))
                effects += (*rule.body.effects, *self._with_rule.get(rule.name, ()))
        return Closure(frozenset(keys), auras, met)

    def _rule_in(self, listed: str) -> Defined[Any] | None:
        """A name may have a rating or an enemy in brackets after it."""
        return self._rule(listed) or self._rule(re.split(r"[(\[]", listed)[0].strip())
