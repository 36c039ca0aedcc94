"""Which effects a unit's models have, in a given situation.

Rules come from profiles, buffs, the action taken and the pack itself. They grant and cancel each
other, and some need all of a unit's models. Everything else asks here, and never names a rule.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from bot.engine.effects import Modifier, Origin
from bot.engine.rulebook import Defined
from bot.games.opr.applied import Effects
from bot.games.opr.battle import Battle
from bot.games.opr.conditions import is_met
from bot.games.opr.gatherings import KEPT, Gathering
from bot.games.opr.holdings import Gain, Held, Holding, Holdings, gathered, pass_on, trace, types_in
from bot.games.opr.kinds import Kind
from bot.games.opr.picks import alternative_taken
from bot.games.opr.profiles import RuleRef, Weapon
from bot.games.opr.schema import effects as schema
from bot.games.opr.schema.clauses import Action, Share
from bot.games.opr.schema.vocabulary import Banned, Condition, Stat, Trait
from bot.games.opr.situation import CALM, Situation
from bot.games.opr.state import Buff
from bot.games.opr.units import Model, Unit


class Lens:
    def __init__(
        self, battle: Battle, unit: Unit, situation: Situation = CALM, alone: Model | None = None
    ) -> None:
        """With `alone`, that model is seen as a unit of one."""
        self.battle = battle
        self.unit = unit
        self.situation = situation
        self.kinds = {alone.kind: 1} if alone else unit.kinds
        self._has_asked = False
        action, buffs = self._action_with_effects(), self._buffs()
        gifts = [(buff.id, buff.name, buff.source, buff.gift) for buff in buffs] if buffs else ()
        givens = (battle.rules, action, *self.kinds.items(), *gifts)
        gathering = KEPT.get(givens)
        if gathering is None:
            gathering = self._gather(action, buffs)
            # Where no condition or pick had a say, the same givens will always lead to the same.
            if not self._has_asked:
                KEPT.keep(givens, gathering)
        self._gathering = gathering
        self._holdings = gathering.holdings

    def of(self, kind: Kind, weapon: Weapon | None = None) -> Effects:
        own = self._gathering.by_kind[kind]
        if weapon is None or not weapon.rules:
            return Effects(self, own)
        held = own.with_weapon.get(weapon)
        if held is None:
            self._has_asked = False
            held = self._with_rules(own.holdings, weapon.rules)
            if not self._has_asked:
                own.with_weapon[weapon] = held
        return Effects(self, held)

    def of_bearers(self, kind: Kind) -> list[Effects]:
        """The kind by itself, and with each weapon that has rules."""
        special = [self.of(kind, weapon) for weapon in kind.weapons if weapon.rules]
        return [self.of(kind), *special]

    def of_rules(self, refs: Iterable[RuleRef]) -> Effects:
        return Effects(self, self._with_rules({}, refs))

    def shared(self) -> Effects:
        """What the rank and file all have. A hero's own rules count once it stands alone."""
        return Effects(self, self._gathering.shared)

    def effects_in(self, holdings: Holdings) -> Effects:
        return Effects(self, self._indexed(holdings))

    def trait_of_all(self, trait: Trait) -> Origin | None:
        origins = [self.of(kind).trait(trait) for kind in self.kinds]
        return origins[0] if origins and all(origins) else None

    def ban(self, banned: Banned) -> Origin | None:
        effects = Effects(self, self._gathering.of_any)
        found = effects.find(schema.Ban, lambda effect: banned in effect.ban)
        return found[0].origin if found else None

    def added_by_each_model(self, stat: Stat) -> list[Modifier]:
        """For what adds up model by model. A weapon's rule counts once for its bearer."""
        totals: Counter[Origin] = Counter()
        for kind, count in self.kinds.items():
            modifiers = [each for held in self.of_bearers(kind) for each in held.modifiers(stat)]
            for modifier in dict.fromkeys(modifiers):
                totals[modifier.origin] += modifier.amount * count
        return [Modifier(amount, origin) for origin, amount in totals.items()]

    def action(self) -> Defined[Action] | None:
        situation = self.situation
        if situation.attacker not in (None, self.unit):
            return self.battle.action_of(self.unit)
        if situation.action_fact:
            return self.battle.rules.actions[situation.facts.read(situation.action_fact).id]
        return situation.action or self.battle.action_of(self.unit)

    def holds(self, conditions: Sequence[Condition]) -> bool:
        if not conditions:
            return True
        self._has_asked = True
        return all(is_met(self, condition) for condition in conditions)

    def holdings(self) -> Holdings:
        """What at least one model has."""
        return {key: each for holdings in self._holdings for key, each in holdings.items()}

    def conditions(self) -> Iterator[Condition]:
        """All that the unit's effects depend on."""
        for holding in self.holdings().values():
            for effect in holding.effects:
                yield from effect.conditions

    def _action_with_effects(self) -> Defined[Action] | None:
        """Actions without effects are all alike here, so a survey need not tell them apart."""
        situation, fact = self.situation, self.situation.action_fact
        if fact and situation.attacker is self.unit:
            plain = self.battle.rules.action_lists.without_effects
            return None if situation.facts.is_among(fact, plain) else self.action()
        action = self.action()
        return action if action and action.body.effects else None

    def _gather(self, action: Defined[Action] | None, buffs: list[Buff]) -> Gathering:
        common = list(self._common_holdings(action, buffs))
        self._holdings = [
            gathered([*self._listed(kind.profile.rules), *common]) for kind in self.kinds
        ]
        self._complete(self._holdings)
        self._apply_shares()
        own = [self._indexed(holdings) for holdings in self._holdings]
        by_kind = dict(zip(self.kinds, own, strict=True))
        if len(own) == 1:
            return Gathering(by_kind, shared=own[0], of_any=own[0])
        shared = self._indexed(self._of_rank_and_file())
        return Gathering(by_kind, shared, of_any=self._indexed(self.holdings()))

    def _with_rules(self, beside: Holdings, refs: Iterable[RuleRef]) -> Held:
        holdings = gathered([*beside.values(), *self._listed(refs)])
        self._complete([holdings])
        return self._indexed(holdings)

    def _of_rank_and_file(self) -> Holdings:
        by_kind = zip(self.kinds, self._holdings, strict=True)
        held = [holdings for kind, holdings in by_kind if not kind.is_hero] or self._holdings
        first, *others = held or [{}]
        keys = set(first).intersection(*others)
        return {key: holding for key, holding in first.items() if key in keys}

    def _indexed(self, holdings: Holdings) -> Held:
        self.battle.count_lookups(len(holdings))
        return Held(holdings)

    def _listed(self, refs: Iterable[RuleRef], buff: Buff | None = None) -> Iterator[Holding]:
        for ref in refs:
            if rule := self.battle.rules.rule(ref.name):
                origin = Origin(rule.name, rule.source, buff.id if buff else None)
                yield Holding(rule.name, rule.body.effects, origin, ref.rating, rule)

    def _buffs(self) -> list[Buff]:
        own, target = self.unit.state.buffs, self.situation.target
        marks = target.state.buffs if target and self.situation.attacker is self.unit else []
        if not (own or marks):
            return []
        buffs = [buff for buff in own if not buff.gift.to_attackers]
        return buffs + [buff for buff in marks if buff.gift.to_attackers]

    def _common_holdings(
        self, action: Defined[Action] | None, buffs: list[Buff]
    ) -> Iterator[Holding]:
        yield from self.battle.rules.for_everyone
        if action:
            yield Holding("#action", action.body.effects, action.origin)
        for buff in buffs:
            origin = Origin(buff.name, buff.source, buff.id)
            yield Holding(f"#buff {buff.name}", buff.gift.effects, origin)
            yield from self._listed(map(schema.rule_named, buff.gift.rules), buff)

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
            if type(effect) is schema.Grant and self.holds(effect.conditions):
                ref = schema.rule_named(effect.grant)
                rating = holding.rating if ref.rating is None else ref.rating
                for gained in self._listed([RuleRef(name=ref.name, rating=rating)]):
                    origin = replace(gained.origin, lasting_id=holding.origin.lasting_id)
                    yield Gain(replace(gained, origin=origin), to_unit=effect.to == "unit")

    def _boost(self, holdings: Holdings) -> None:
        for each in self.effects_in(holdings).find(schema.Boost):
            rule = self.battle.rules.rule(each.effect.boost)
            if rule and rule.name in holdings:
                holdings[rule.name] = replace(
                    holdings[rule.name], effects=rule.body.boosted, origin=each.origin
                )

    def _picked_for(self, holding: Holding) -> Iterator[Gain]:
        for effect in holding.effects:
            if type(effect) is schema.OneOf and self._may_pick(effect):
                picked = alternative_taken(self.battle, self.situation, holding.origin, effect)
                name = f"#{holding.name}: {picked.label}"
                yield Gain(Holding(name, picked.effects, holding.origin, holding.rating))

    def _may_pick(self, effect: schema.OneOf) -> bool:
        self._has_asked = True
        is_attacking = self.situation.attacker is self.unit
        has_the_say = effect.rolled or self.unit is self.battle.active
        return is_attacking and has_the_say and self.holds(effect.conditions)

    def _cancel_own(self, holdings: Holdings) -> None:
        for each in self.effects_in(holdings).find(
            schema.Cancel, lambda effect: effect.of == "self"
        ):
            rule = self.battle.rules.rule(each.effect.cancel)
            cancelled = holdings.pop(rule.name, None) if rule else None
            if cancelled and each.origin.lasting_id is not None:
                holdings[f"#cancelled {cancelled.name}"] = trace(cancelled, each.origin)

    def _apply_shares(self) -> None:
        for key, holding in self.holdings().items():
            if holding.share is Share.BEARER:
                continue
            counts = zip(self.kinds.values(), self._holdings, strict=True)
            bearers = sum(count for count, holdings in counts if key in holdings)
            models = sum(self.kinds.values())
            needed = {Share.ANY: 1, Share.MOST: models // 2 + 1}
            works = bearers >= needed.get(holding.share, models)
            for holdings in self._holdings:
                if works:
                    holdings.setdefault(key, holding)
                else:
                    holdings.pop(key, None)
