"""Complete a unit's rules: they grant, boost and cancel each other, and some need all models."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import TypeVar

from bot.engine.effects import Origin
from bot.engine.rulebook import Defined
from bot.games.opr.conditions import Subject, is_met
from bot.games.opr.gatherings import Gathering
from bot.games.opr.holdings import (
    Applied,
    Gain,
    Held,
    Holding,
    Holdings,
    gathered,
    pass_on,
    trace,
    types_in,
    union_of,
)
from bot.games.opr.kinds import Kind
from bot.games.opr.picks import alternative_taken
from bot.games.opr.profiles import RuleRef
from bot.games.opr.schema import effects as schema
from bot.games.opr.schema.clauses import Action, Share
from bot.games.opr.schema.vocabulary import Condition
from bot.games.opr.state import Buff

E = TypeVar("E", bound=schema.Effect)


class Gatherer:
    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._battle = subject.battle
        self._situation = subject.situation
        self.by_kind: list[Holdings] = []
        """The work so far, which conditions such as `has Fear` look at."""
        self.has_asked = False
        """Whether a condition or a pick had a say. If not, the result holds in any situation."""

    def for_unit(
        self, kinds: Mapping[Kind, int], action: Defined[Action] | None, buffs: list[Buff]
    ) -> Gathering:
        common = list(self._common_holdings(action, buffs))
        self.by_kind += [gathered([*self._listed(kind.profile.rules), *common]) for kind in kinds]
        self._complete(self.by_kind)
        self._apply_shares(kinds)
        own = [self.indexed(holdings) for holdings in self.by_kind]
        by_kind = dict(zip(kinds, own, strict=True))
        if len(own) == 1:
            return Gathering(by_kind, shared=own[0], of_any=own[0])
        shared = self.indexed(self._of_rank_and_file(kinds))
        return Gathering(by_kind, shared, of_any=self.indexed(union_of(self.by_kind)))

    def with_rules(self, beside: Holdings, refs: Iterable[RuleRef]) -> Held:
        holdings = gathered([*beside.values(), *self._listed(refs)])
        self._complete([holdings])
        return self.indexed(holdings)

    def indexed(self, holdings: Holdings) -> Held:
        self._battle.count_lookups(len(holdings))
        return Held(holdings)

    def _holds(self, conditions: Sequence[Condition]) -> bool:
        self.has_asked |= bool(conditions)
        return all(is_met(self._subject, condition) for condition in conditions)

    def _written_in(self, holdings: Holdings, kind: type[E]) -> list[Applied[E]]:
        self._battle.count_lookups(len(holdings))
        return [
            Applied(effect, holding)
            for holding in holdings.values()
            for effect in holding.effects
            if type(effect) is kind
        ]

    def _common_holdings(
        self, action: Defined[Action] | None, buffs: list[Buff]
    ) -> Iterator[Holding]:
        yield from self._battle.rules.for_everyone
        if action:
            yield Holding("#action", action.body.effects, action.origin)
        for buff in buffs:
            origin = Origin(buff.name, buff.source, buff.id)
            yield Holding(f"#buff {buff.name}", buff.gift.effects, origin)
            yield from self._listed(map(schema.rule_named, buff.gift.rules), buff)

    def _listed(self, refs: Iterable[RuleRef], buff: Buff | None = None) -> Iterator[Holding]:
        for ref in refs:
            if rule := self._battle.rules.rule(ref.name):
                origin = Origin(rule.name, rule.source, buff.id if buff else None)
                yield Holding(rule.name, rule.body.effects, origin, ref.rating, rule)

    def _complete(self, held: list[Holdings]) -> None:
        """Picks follow grants, as a boost that an aura gives may leave nothing to pick."""
        if types_in(held).isdisjoint((schema.Grant, schema.Boost, schema.OneOf, schema.Cancel)):
            return
        pass_on(held, self._granted_by)
        if not types_in(held).isdisjoint((schema.Boost, schema.OneOf)):
            for holdings in held:
                self._boost(holdings)
            pass_on(held, lambda each: chain(self._granted_by(each), self._picked_for(each)))
        for holdings in held:
            self._cancel_own(holdings)

    def _granted_by(self, holding: Holding) -> Iterator[Gain]:
        for effect in holding.effects:
            if type(effect) is schema.Grant and self._holds(effect.conditions):
                ref = schema.rule_named(effect.grant)
                rating = holding.rating if ref.rating is None else ref.rating
                for gained in self._listed([RuleRef(name=ref.name, rating=rating)]):
                    origin = replace(gained.origin, lasting_id=holding.origin.lasting_id)
                    yield Gain(replace(gained, origin=origin), to_unit=effect.to == "unit")

    def _boost(self, holdings: Holdings) -> None:
        boosts = self._written_in(holdings, schema.Boost)
        for each in [each for each in boosts if self._holds(each.effect.conditions)]:
            rule = self._battle.rules.rule(each.effect.boost)
            if rule and rule.name in holdings:
                holdings[rule.name] = replace(
                    holdings[rule.name], effects=rule.body.boosted, origin=each.origin
                )

    def _picked_for(self, holding: Holding) -> Iterator[Gain]:
        for effect in holding.effects:
            if type(effect) is schema.OneOf and self._may_pick(effect):
                picked = alternative_taken(self._battle, self._situation, holding.origin, effect)
                name = f"#{holding.name}: {picked.label}"
                yield Gain(Holding(name, picked.effects, holding.origin, holding.rating))

    def _may_pick(self, effect: schema.OneOf) -> bool:
        self.has_asked = True
        is_attacking = self._situation.attacker is self._subject.unit
        has_the_say = effect.rolled or self._subject.unit is self._battle.active
        return is_attacking and has_the_say and self._holds(effect.conditions)

    def _cancel_own(self, holdings: Holdings) -> None:
        cancels = self._written_in(holdings, schema.Cancel)
        own = (each for each in cancels if each.effect.of == "self")
        for each in [each for each in own if self._holds(each.effect.conditions)]:
            rule = self._battle.rules.rule(each.effect.cancel)
            cancelled = holdings.pop(rule.name, None) if rule else None
            if cancelled and each.origin.lasting_id is not None:
                holdings[f"#cancelled {cancelled.name}"] = trace(cancelled, each.origin)

    def _apply_shares(self, kinds: Mapping[Kind, int]) -> None:
        for key, holding in union_of(self.by_kind).items():
            if holding.share is Share.BEARER:
                continue
            counts = zip(kinds.values(), self.by_kind, strict=True)
            bearers = sum(count for count, holdings in counts if key in holdings)
            models = sum(kinds.values())
            needed = {Share.ANY: 1, Share.MOST: models // 2 + 1}
            works = bearers >= needed.get(holding.share, models)
            for holdings in self.by_kind:
                if works:
                    holdings.setdefault(key, holding)
                else:
                    holdings.pop(key, None)

    def _of_rank_and_file(self, kinds: Iterable[Kind]) -> Holdings:
        by_kind = zip(kinds, self.by_kind, strict=True)
        held = [holdings for kind, holdings in by_kind if not kind.is_hero] or self.by_kind
        first, *others = held or [{}]
        keys = set(first).intersection(*others)
        return {key: holding for key, holding in first.items() if key in keys}
