"""A pinned pack, parsed and indexed for play."""

from functools import lru_cache

from bot.engine.lens import Holding
from bot.engine.rulebook import Defined, PinnedRules
from bot.games.warmachine.schema.clauses import Rule, WarmachineClause
from bot.games.warmachine.schema.vocabulary import Condition, Settings
from bot.games.warmachine.schema.words.attacks import AttackCheck
from bot.packs.model import Pin
from bot.packs.strict import parts_of
from bot.wording import folded


@lru_cache(maxsize=4096)
def _key(name: str) -> str:
    """Cards write `Weapon Master` as `weaponMaster` too."""
    return folded(name).replace(" ", "")


class Rulebook(PinnedRules[WarmachineClause, Settings]):
    def __init__(self, pin: Pin) -> None:
        super().__init__(pin, WarmachineClause, Settings, lambda clause: clause.explains)
        given = (self.define(each, each.effects) for each in self.clauses if each.effects)
        self.for_everyone = [Holding(each.body, each.origin) for each in given]
        self._defined_rules = self.defined(lambda clause: clause.rule)
        self._rules = {
            _key(name): rule
            for rule in self._defined_rules.values()
            for name in (*rule.body.also_called, rule.name)
        }
        self.distances = {
            part.numbers[0]
            for _, part in parts_of(tuple(self.clauses))
            if isinstance(part, Condition) and part.check is AttackCheck.BEYOND
        }
        """The distances that some effect asks about."""

    @property
    def rule_names(self) -> list[str]:
        return list(self._defined_rules)

    @property
    def conditions(self) -> list[Defined[Rule]]:
        return [rule for rule in self._defined_rules.values() if rule.body.is_condition]

    def rule(self, name: str) -> Defined[Rule] | None:
        return self._rules.get(_key(name))
