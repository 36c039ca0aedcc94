"""Which effects one part of a model has, in a given situation.

Troop types, equipment and special rules all come down to effects. Everything else asks here, and
never names a rule.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from bot.engine.amounts import Value, whole_numbers
from bot.engine.effects import Modifier, Origin, total_of
from bot.engine.lens import EffectLens, Holding, RuleBody
from bot.engine.rulebook import Defined
from bot.games.whfb.army import Part, Role, RuleRef
from bot.games.whfb.battle import Battle
from bot.games.whfb.conditions import CORE_TESTS
from bot.games.whfb.conditions import Mode as Mode
from bot.games.whfb.schema import effects as schema
from bot.games.whfb.schema.clauses import Rule
from bot.games.whfb.schema.vocabulary import Check, Condition, Stat, Trait
from bot.games.whfb.schema.words.core import Characteristic, Topic
from bot.games.whfb.units import Unit

HIGHEST_CHARACTERISTIC = 10


@dataclass(frozen=True)
class Situation:
    mode: Mode = Mode.OTHER
    enemy: "Lens | None" = None
    """The other party, for `enemy has`."""
    missile: str | None = None
    """The name of the missile weapon in use. The model's others are set aside."""
    checks: Mapping[Check, bool | Callable[[], bool]] = field(default_factory=dict)
    """Answers to a phase's own conditions. Those left out are false, but for the core ones.

    A function is called only if some effect asks, so it may read a table fact.
    """


CALM = Situation()


class Lens(EffectLens[Stat, Trait, Condition]):
    def __init__(
        self, battle: Battle, unit: Unit, part: Part | None = None, situation: Situation = CALM
    ) -> None:
        self.battle: Battle = battle
        self.unit: Unit = unit
        self.part: Part = part or unit.leading_part
        self.situation: Situation = situation
        super().__init__(battle.rules.effects, unit.state.lost_rules)

    def of_the_leading_part(self) -> "Lens":
        return self if self.part is self.unit.leading_part else Lens(self.battle, self.unit)

    def within(self, situation: Situation) -> "Lens":
        return Lens(self.battle, self.unit, self.part, situation)

    def save(self, stat: Stat) -> Modifier | None:
        """The lowest that `fix` gives, which for a save is the best."""
        saves = (each for each in whole_numbers(self.fixes(stat)) if each.amount)
        return min(saves, key=lambda each: each.amount, default=None)

    def value(self, stat: Characteristic) -> Value:
        """A characteristic. If `fix` gives dice for it, the caller rolls them: see `fixed`."""
        origin = Origin(self.part.name, self.battle.rules.cite(Topic.PROFILES))
        printed = Modifier(getattr(self.part.stats, stat), origin)
        base = max(whole_numbers(self.fixes(stat)), key=lambda each: each.amount, default=printed)
        # A blank characteristic stays blank.
        if not base.amount:
            return Value(0, (base,))
        multiples = [
            Modifier(base.amount * (effect.by - 1), holding.origin)
            for effect, holding in self.find(schema.Multiply, lambda each: each.multiply is stat)
        ]
        parts = (base, *multiples, *self.modifiers(stat))
        floors = self.find(schema.Modify, lambda each: each.modify is stat and each.at_least > 0)
        lowest = max((effect.at_least for effect, _ in floors), default=0)
        highest = total_of(parts) if multiples else HIGHEST_CHARACTERISTIC
        return Value(max(lowest, min(highest, total_of(parts))), parts)

    @cached_property
    def listed(self) -> list[RuleRef]:
        """What the model's list gives this part, known to the pack or not."""
        profile, state = self.unit.profile, self.unit.state
        troop_type = (
            self.battle.settings.dismounted_type if state.mount_lost else profile.troop_type
        )
        own = [RuleRef.parse(troop_type), *self.part.rules, *profile.rules, *state.gained_rules]
        # Lists often name a war machine's profile for its weapon, and give it no other.
        namesake = self.battle.rules.rule(self.part.name)
        if namesake and namesake.body.missile and not self.part.stats.ballistic_skill:
            own.append(RuleRef(name=namesake.name))
        return [*own, *self._from_other_parts()]

    def _from_other_parts(self) -> Iterator[RuleRef]:
        for part in self.unit.parts:
            for ref in part.rules if part is not self.part else ():
                rule = self.battle.rules.rule(ref.name)
                if rule and rule.body.whole_model:
                    yield ref

    def missiles(self) -> list[Defined[Rule]]:
        rules = (self.battle.rules.rule(ref.name) for ref in self.listed)
        return list(dict.fromkeys(rule for rule in rules if rule and rule.body.missile))

    def _rule(self, name: str) -> Defined[Rule] | None:
        return self.battle.rules.rule(name)

    def _hold(self, rule: Defined[RuleBody], rating: int | str | None) -> None:
        """A rule counts once, but a second rating still competes with the first to be the best."""
        super()._hold(rule, rating)
        if rating != self.rules_held[rule.name].rating:
            fixes = tuple(each for each in rule.body.effects if isinstance(each, schema.Fix))
            self.rules_held[f"#{rule.name} {rating}"] = Holding(fixes, rule.origin, rating)

    def _effects_given(self) -> list[Holding]:
        host = self.battle.host_of(self.unit)
        shared = [] if host.id == self.unit.id else host.state.enchantments
        spells = (*shared, *self.unit.state.enchantments)
        return [Holding(each.effects, Origin(each.name, each.source)) for each in spells]

    def special_weapons(self) -> list[str]:
        """For close combat. A mount wields none that is listed for the whole model."""
        rules = self.battle.rules
        refs = self.part.rules if self.part.role in (Role.MOUNT, Role.STEED) else self.listed
        carried = filter(None, (rules.rule(ref.name) for ref in refs))
        weapons = dict.fromkeys(rule for rule in carried if rule.body.is_a == "weapon")
        basic = rules.rule(self.battle.settings.basic_weapon)
        return [rule.name for rule in weapons if rule is not basic]

    def _rules_in_use(self) -> Iterator[RuleRef]:
        """Everything listed, but for the weapons that are not in the model's hands.

        A model must fight with a special weapon if it has one: the one chosen, or else the first.
        """
        weapons, chosen = self.special_weapons(), self.unit.state.weapon
        wielded = chosen if chosen in weapons else next(iter(weapons), None)
        for ref in self.listed:
            rule = self.battle.rules.rule(ref.name)
            if rule is None or (rule.body.is_a == "weapon" and rule.name != wielded):
                continue
            if not rule.body.missile or self.situation.missile in (None, rule.name):
                yield ref
        if wielded is None:
            yield RuleRef.parse(self.battle.settings.basic_weapon)

    def _holds(self, condition: Condition) -> bool:
        return self._is_true(condition) != condition.negated

    def _is_true(self, condition: Condition) -> bool:
        answer = self.situation.checks.get(condition.check)
        if answer is not None:
            return answer() if callable(answer) else answer
        test = CORE_TESTS.get(condition.check)
        return test is not None and test(self, condition)


def model_has(
    battle: Battle, unit: Unit, trait: Trait, situation: Situation = CALM
) -> Origin | None:
    """Whether any part of the unit's own models has the trait: a mount's Terror is its rider's."""
    origins = (Lens(battle, unit, part, situation).trait(trait) for part in unit.parts)
    return next(filter(None, origins), None)


def anyone_in(
    battle: Battle, unit: Unit, trait: Trait, situation: Situation = CALM
) -> Origin | None:
    """Whether any part of any model in the unit, its characters included, has the trait."""
    origins = (model_has(battle, member, trait, situation) for member in battle.members_of(unit))
    return next(filter(None, origins), None)


def all_in(battle: Battle, unit: Unit, trait: Trait, situation: Situation = CALM) -> Origin | None:
    """Whether the unit and each of its characters has the trait."""
    origins = [model_has(battle, member, trait, situation) for member in battle.members_of(unit)]
    return origins[0] if origins and all(origins) else None
