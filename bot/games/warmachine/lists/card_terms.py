"""The ways in which a list breaks what its cards' own rules ask of it."""

from collections.abc import Iterator
from itertools import chain

from bot.engine.reports.reports import Fault
from bot.engine.rules.rulebook import Defined
from bot.games.warmachine.army import Card
from bot.games.warmachine.lists.building import troopers_of
from bot.games.warmachine.lists.layout import Placed
from bot.games.warmachine.rules import keywords
from bot.games.warmachine.rules.rulebook import Rulebook
from bot.games.warmachine.schema.army_terms import ArmyTerms
from bot.games.warmachine.schema.clauses import Rule
from bot.rosters.warmachine.cards import is_same_faction
from bot.rosters.warmachine.model import WarmachineRoster
from bot.wording import folded, listed, singular_words

_VAGUE_WORDS = frozenset(["of", "army"])


def faults_in_terms(
    roster: WarmachineRoster, placed: list[Placed], rules: Rulebook
) -> Iterator[Fault]:
    army = _Army(roster, placed, rules)
    for each in placed:
        for rule in army.rules_of(each):
            if terms := rule.body.army:
                yield from (Fault(text, rule.source) for text in army.faults(each, rule, terms))


class _Army:
    def __init__(self, roster: WarmachineRoster, placed: list[Placed], rules: Rulebook) -> None:
        self._roster = roster
        self._placed = placed
        self._rules = rules
        self._cards = {
            each: [] if each.kind.is_terrain else [row.card for row in troopers_of(each, rules)]
            for each in placed
        }
        self._keywords = keywords.keywords_among(list(chain(*self._cards.values())))

    def rules_of(self, one: Placed) -> list[Defined[Rule]]:
        names = dict.fromkeys(ref.name for card in self._cards[one] for ref in card.rules)
        return list(filter(None, map(self._rules.rule, names)))

    def faults(self, one: Placed, rule: Defined[Rule], terms: ArmyTerms) -> Iterator[str]:
        name = one.entry.name
        if terms.joins and one.parent and not self._may_be(one.parent, terms.joins):
            yield f"{name} joins {terms.joins}, not {one.parent.entry.name}."
        if terms.works_for and not self._is_hired(one, terms.works_for):
            yield f"{name} doesn't work for {self._roster.army or self._roster.faction}."
        if terms.needs and not any(
            self._may_be(each, terms.needs) for each in self._placed if each is not one
        ):
            yield f"{name} comes only with {terms.needs}."
        for cohort in (each for each in self._placed if each.parent is one and each.kind.is_cohort):
            if terms.controls and not self._may_be(cohort, terms.controls):
                yield f"{name} may control only {terms.controls}, not {cohort.entry.name}."
        if terms.one_per_army:
            holders = [each.entry.name for each in self._placed if rule in self.rules_of(each)]
            if len(holders) > 1:
                yield f"Only one card may have {rule.name}, but {listed(holders)} do."

    def _may_be(self, one: Placed, kinds: str) -> bool:
        def fits(card: Card) -> bool:
            def has_rule(word: str) -> bool:
                return any(folded(ref.name) == word for ref in card.rules)

            return keywords.is_one_of(card, kinds, has_rule, self._keywords)

        return any(map(fits, self._cards[one]))

    def _is_hired(self, one: Placed, employers: str) -> bool:
        """A mercenary is at home in an army of its own Faction."""
        roster, named = self._roster, set(singular_words(employers))
        if is_same_faction(one.entry.card.faction, roster.faction):
            return True
        army, faction = (
            set(singular_words(each)) - _VAGUE_WORDS for each in (roster.army, roster.faction)
        )
        return bool(army and army <= named) or not faction.isdisjoint(named)
