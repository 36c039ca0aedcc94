"""A pinned pack, parsed and indexed for play."""

from collections.abc import Collection, Mapping
from functools import cached_property, lru_cache, partial

from bot.engine.rules.effects import Effect, RuleRef
from bot.engine.rules.pack_rules import PackRules, Stacking
from bot.engine.rules.rulebook import Defined, PinnedRules
from bot.games.warmachine.army import Card, Weapon
from bot.games.warmachine.rules.aura_keys import AuraKeys
from bot.games.warmachine.rules.patterns import Pattern
from bot.games.warmachine.rules.versions import BodyT, is_version, version_called
from bot.games.warmachine.schema.clauses import Rule, WarmachineClause
from bot.games.warmachine.schema.magic import CommandCard, Feat, Spell
from bot.games.warmachine.schema.vocabulary import Condition, Settings
from bot.games.warmachine.schema.words.attacks import AttackCheck
from bot.packs.model import Pin
from bot.packs.strict import parts_of
from bot.wording import folded


@lru_cache(maxsize=4096)
def _key(name: str) -> str:
    """Cards write `Weapon Master` as `weaponMaster` too."""
    return folded(name).replace(" ", "")


def _by_key(named: Mapping[str, Defined[BodyT]]) -> dict[str, Defined[BodyT]]:
    return {
        _key(name): each for each in named.values() for name in (*each.body.also_called, each.name)
    }


class Rulebook(PinnedRules[WarmachineClause, Settings]):
    def __init__(self, pin: Pin) -> None:
        super().__init__(pin, WarmachineClause, Settings, lambda clause: clause.explains)
        self._defined_rules = self.defined(lambda clause: clause.rule)
        self._rules = _by_key(self._defined_rules)
        self.patterns = list(filter(None, map(Pattern.of, self._defined_rules.values())))
        self.rule = lru_cache(maxsize=256)(self._rule_called)
        self.pack = PackRules(self.rule, self, Stacking.FIRST_WINS)
        self.buildings = self.defined(lambda clause: clause.building)
        self._spells = _by_key(self.defined(lambda clause: clause.spell))
        self._spell_versions = lru_cache(maxsize=16)(partial(version_called, find=self.spell))
        self._feats = _by_key(self.defined(lambda clause: clause.feat))
        self._cards = _by_key(self.defined(lambda clause: clause.card))
        self.terrain = list(self.defined(lambda clause: clause.terrain).values())
        self.distances = {
            each.numbers[0]
            for _, part in parts_of(tuple(self.clauses))
            if isinstance(part, Condition)
            for each in part.phrases()
            if each.check is AttackCheck.BEYOND
        }
        """The distances that some effect asks about."""

    @cached_property
    def aura_keys(self) -> AuraKeys:
        effects = (part for _, part in parts_of(tuple(self.clauses)) if isinstance(part, Effect))
        return AuraKeys(self.pack.possible, effects, self.rule)

    @property
    def rule_names(self) -> list[str]:
        return list(self._defined_rules)

    @property
    def conditions(self) -> list[Defined[Rule]]:
        return [rule for rule in self._defined_rules.values() if rule.body.is_condition]

    @property
    def spell_names(self) -> list[str]:
        return list(dict.fromkeys(each.name for each in self._spells.values()))

    @property
    def card_names(self) -> list[str]:
        return list(dict.fromkeys(each.name for each in self._cards.values()))

    def plays(self, name: str) -> bool:
        return self.rule(name) is not None

    def spell(self, name: str) -> Defined[Spell] | None:
        return self._spell_versions(name) if is_version(name) else self._spells.get(_key(name))

    def feat(self, name: str) -> Defined[Feat] | None:
        return version_called(name, self.feat) if is_version(name) else self._feats.get(_key(name))

    def card(self, name: str) -> Defined[CommandCard] | None:
        return self._cards.get(_key(name))

    def is_action(self, name: str) -> bool:
        """Whether it is a rule with an ability that `/action` offers, and no spell."""
        rule = self.rule(RuleRef.parse(name).name)
        ability = rule.body.ability if rule else None
        return bool(ability and ability.is_action and not self.spell(name))

    def special_actions_on(self, card: Card) -> tuple[str, ...]:
        """The rules that a card with Magic Ability lists among its spells."""
        has_spells = card.type.is_caster or card.type.is_cohort
        return () if has_spells else tuple(filter(self.is_action, card.spells))

    def special_attacks_on(self, card: Card) -> tuple[str, ...]:
        """The spells that a card with Magic Ability lists among its rules."""
        names = () if card.type.is_caster or card.type.is_cohort else card.rule_names
        return tuple(name for name in names if self.spell(name) and not self.rule(name))

    def left_to_players(self, card: Card, weapons: Collection[Weapon]) -> list[RuleRef]:
        """The rules of the card and of these weapons that play doesn't apply."""
        unknown = [ref for ref in card.rules_with(weapons) if not self.knows(ref.name)]
        spells = self.with_none_off.special_attacks_on(card) if unknown else ()
        return [ref for ref in unknown if ref.name not in spells]

    def is_spell_off(self, name: str) -> bool:
        return self.spell(name) is None and self.with_none_off.spell(name) is not None

    def is_feat_off(self, name: str) -> bool:
        return self.feat(name) is None and self.with_none_off.feat(name) is not None

    def is_card_off(self, name: str) -> bool:
        return self.card(name) is None and self.with_none_off.card(name) is not None

    def _rule_called(self, name: str) -> Defined[Rule] | None:
        # No pattern takes another as its argument, so that a long name can't nest deeply.
        def find(text: str) -> Defined[Rule] | None:
            return self._rules.get(_key(text))

        if is_version(name):
            return version_called(name, self.rule)
        made = (each.rule_called(name, find) for each in self.patterns)
        return find(name) or next(filter(None, made), None)
