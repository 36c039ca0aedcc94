"""A pinned pack, parsed and indexed for play."""

from functools import lru_cache

from bot.engine.lens import PackEffects
from bot.engine.rulebook import Defined, PinnedRules
from bot.games.whfb.magic.grimoire import Grimoire
from bot.games.whfb.schema.clauses import Rule, WhfbClause
from bot.games.whfb.schema.vocabulary import Settings
from bot.packs.model import Pin
from bot.wording import folded


class Rulebook(PinnedRules[WhfbClause, Settings]):
    def __init__(self, pin: Pin) -> None:
        super().__init__(pin, WhfbClause, Settings, lambda clause: clause.explains)
        self.screens = {
            screen.name: self.define(clause, screen, screen.name)
            for clause in self.clauses
            for screen in clause.screens
        }
        self.misfire_tables = self.defined(lambda clause: clause.misfires)
        self.buildings = self.defined(lambda clause: clause.building)
        self._defined_rules = self.defined(lambda clause: clause.rule)
        self.magic = Grimoire(self)
        self._rules = {
            folded(name): rule
            for rule in (*self.magic.bound_rules, *self._defined_rules.values())
            for name in (*rule.body.also_called, rule.name)
        }
        self.rule = lru_cache(maxsize=256)(self._rule_called)
        for_everyone = (self.define(each, each.effects) for each in self.clauses if each.effects)
        self.effects = PackEffects(for_everyone, self.rule)

    @property
    def rule_names(self) -> list[str]:
        return list(self._defined_rules)

    @property
    def troop_types(self) -> list[str]:
        return [
            name for name, each in self._defined_rules.items() if each.body.is_a == "troop type"
        ]

    def _rule_called(self, name: str) -> Defined[Rule] | None:
        """Lists write equipment in the plural too."""
        key = folded(name)
        return self._rules.get(key) or self._rules.get(key.removesuffix("s"))
