"""Which effects one part of a model has, in a given situation.

Troop types, equipment and special rules all come down to effects. Everything else asks here, and
never names a rule.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import TypeVar

from bot.engine.basic_effects import RATING
from bot.engine.dice import DiceExpression
from bot.engine.effects import Modifier, Origin, total_of
from bot.engine.rulebook import Defined
from bot.engine.sides import Side
from bot.engine.table import Table
from bot.games.whfb.army import Part, Role, RuleRef
from bot.games.whfb.battle import Battle
from bot.games.whfb.conditions import CORE_TESTS
from bot.games.whfb.conditions import Mode as Mode
from bot.games.whfb.rulebook import Rulebook
from bot.games.whfb.schema import effects as schema
from bot.games.whfb.schema.clauses import Rule
from bot.games.whfb.schema.vocabulary import Check, Condition, Stat, Trait
from bot.games.whfb.schema.words.core import Characteristic, Topic
from bot.games.whfb.units import Unit

E = TypeVar("E", bound=schema.Effect)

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


@dataclass(frozen=True)
class Holding:
    """A rule that a model has, or the effects that a clause gives to everyone."""

    effects: tuple[schema.Effect, ...]
    origin: Origin
    rating: int | str | None = None
    rule: Defined[Rule] | None = None


@dataclass(frozen=True)
class Amount:
    """A number, or dice that are still to be rolled."""

    value: int | DiceExpression
    origin: Origin

    @classmethod
    def of(cls, written: int | str, origin: Origin) -> "Amount":
        is_number = str(written).lstrip("-").isdigit()
        return cls(int(written) if is_number else DiceExpression.parse(str(written)), origin)

    @property
    def average(self) -> float:
        dice = self.value
        return dice if isinstance(dice, int) else dice.count * (dice.sides + 1) / 2 + dice.bonus

    def rolled(self, table: Table, side: Side, label: str) -> int:
        return self.value if isinstance(self.value, int) else table.total(side, self.value, label)


@dataclass(frozen=True)
class Value:
    """A number with its reasons. Two are equal if their numbers are."""

    number: int
    parts: tuple[Modifier, ...] = field(default=(), compare=False)

    def explain(self, table: Table, subject: str) -> None:
        first, *others = self.parts
        factors = [first.origin.factor(str(first.amount)), *(part.factor for part in others)]
        table.explain(f"{subject} {self.number}", factors)


class Lens:
    def __init__(
        self, battle: Battle, unit: Unit, part: Part | None = None, situation: Situation = CALM
    ) -> None:
        self.battle: Battle = battle
        self.unit: Unit = unit
        self.part: Part = part or unit.leading_part
        self.situation: Situation = situation
        self.holdings: dict[str, Holding] = {}
        """By the rule's name. Spells have keys that start with `#`."""
        self._gather(set(unit.state.lost_rules))
        cancels = self.find(schema.Cancel)
        names = (battle.rules.rule(name) for cancel, _ in cancels for name in cancel.cancel)
        if cancelled := {rule.name for rule in names if rule and rule.name in self.holdings}:
            self._gather(cancelled.union(unit.state.lost_rules))

    def of_the_leading_part(self) -> "Lens":
        return self if self.part is self.unit.leading_part else Lens(self.battle, self.unit)

    def within(self, situation: Situation) -> "Lens":
        return Lens(self.battle, self.unit, self.part, situation)

    def find(self, kind: type[E], wanted: Callable[[E], bool] = bool) -> list[tuple[E, Holding]]:
        """`wanted` is tried before the conditions, so that no needless fact is read."""
        everyones = _effects_for_everyone(self.battle.rules).get(kind, ())
        own = [(effect, each) for each in self.holdings.values() for effect in each.effects]
        return [
            (effect, holding)
            for effect, holding in (*everyones, *own)
            if type(effect) is kind and wanted(effect) and self.holds(effect.conditions)
        ]

    def has(self, name: str) -> bool:
        rule = self.battle.rules.rule(name)
        return rule is not None and rule.name in self.holdings

    def trait(self, trait: Trait) -> Origin | None:
        found = self.find(schema.HasTrait, lambda effect: trait in effect.trait)
        return found[0][1].origin if found else None

    def additions(self, stat: Stat) -> list[Amount]:
        """All that `modify` adds, dice too."""
        found = self.find(schema.Modify, lambda effect: effect.modify is stat)
        return [_amount(effect.by, holding) for effect, holding in found]

    def modifiers(self, stat: Stat) -> list[Modifier]:
        return _numbers(self.additions(stat))

    def fixed(self, stat: Stat) -> Amount | None:
        """The highest that `fix` gives."""
        return max(self._fixes(stat), key=lambda amount: amount.average, default=None)

    def save(self, stat: Stat) -> Modifier | None:
        """The lowest that `fix` gives, which for a save is the best."""
        return min(_numbers(self._fixes(stat)), key=lambda each: each.amount, default=None)

    def value(self, stat: Characteristic) -> Value:
        """A characteristic. If `fix` gives dice for it, the caller rolls them: see `fixed`."""
        origin = Origin(self.part.name, self.battle.rules.cite(Topic.PROFILES))
        printed = Modifier(getattr(self.part.stats, stat), origin)
        fixes = [Modifier(e.value, e.origin) for e in self._fixes(stat) if isinstance(e.value, int)]
        base = max(fixes, key=lambda each: each.amount, default=printed)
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
        own = [RuleRef(name=troop_type), *self.part.rules, *profile.rules, *state.gained_rules]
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

    def _fixes(self, stat: Stat) -> list[Amount]:
        found = self.find(schema.Fix, lambda effect: effect.fix is stat)
        return [_amount(effect.to, holding) for effect, holding in found]

    def _gather(self, barred: set[str]) -> None:
        self.holdings = {f"#spell {n}": each for n, each in enumerate(self._unlisted())}
        self._hold_all(self._in_use(), barred)
        has_grown = True
        while has_grown:
            granted = [text for grant, _ in self.find(schema.Grant) for text in grant.grant]
            has_grown = self._hold_all(map(RuleRef.parse, granted), barred)

    def _hold_all(self, refs: Iterable[RuleRef], barred: set[str]) -> bool:
        """Whether any of them was new."""
        before = len(self.holdings)
        for ref in refs:
            rule = self.battle.rules.rule(ref.name)
            if rule and rule.name not in barred:
                self._hold(rule, ref.rating or rule.body.rating)
        return len(self.holdings) > before

    def _hold(self, rule: Defined[Rule], rating: int | str | None) -> None:
        """A rule counts once, but a second rating still competes with the first to be the best."""
        first = self.holdings.get(rule.name)
        if first is None:
            self.holdings[rule.name] = Holding(rule.body.effects, rule.origin, rating, rule)
        elif rating != first.rating:
            fixes = tuple(each for each in rule.body.effects if isinstance(each, schema.Fix))
            self.holdings[f"#{rule.name} {rating}"] = Holding(fixes, rule.origin, rating)

    def _unlisted(self) -> list[Holding]:
        host = self.battle.host_of(self.unit)
        shared = [] if host.id == self.unit.id else host.state.enchantments
        spells = (*shared, *self.unit.state.enchantments)
        return [Holding(each.effects, Origin(each.name, each.source)) for each in spells]

    def _in_use(self) -> Iterator[RuleRef]:
        """Everything listed, but for the weapons that are not in the model's hands.

        A model must fight with a special weapon if it has one, and uses the first that it lists.
        """
        rules, basic = self.battle.rules, self.battle.settings.basic_weapon
        weapon = None
        for ref in self.listed:
            rule = rules.rule(ref.name)
            if rule and rule.body.is_a == "weapon":
                is_riders = (
                    self.part.role in (Role.MOUNT, Role.STEED) and ref not in self.part.rules
                )
                if weapon is None and rule is not rules.rule(basic) and not is_riders:
                    weapon = ref
            elif not (rule and rule.body.missile) or self.situation.missile in (None, rule.name):
                yield ref
        yield weapon or RuleRef(name=basic)

    def holds(self, conditions: tuple[Condition, ...]) -> bool:
        return all(self._is_true(condition) != condition.negated for condition in conditions)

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


def warn_of_unknown_rules(table: Table, battle: Battle, unit: Unit) -> list[str]:
    """Show the rules of the unit and its characters that the pack lacks, and return their names."""
    unknown: list[str] = []
    for member in battle.members_of(unit):
        parts = [*member.parts, *filter(None, [member.champion])]
        refs = (ref for part in parts for ref in Lens(battle, member, part).listed)
        names = dict.fromkeys(str(ref) for ref in refs if not battle.rules.rule(ref.name))
        if names:
            table.remind(f"Apply by hand for {member.name}: {', '.join(names)}")
            unknown += names
    return unknown


@lru_cache(maxsize=256)
def _effects_for_everyone(rules: Rulebook) -> dict[type, list[tuple[schema.Effect, Holding]]]:
    """By their kind. They are sorted out once, as a menu looks through a thousand lenses."""
    by_kind: dict[type, list[tuple[schema.Effect, Holding]]] = {}
    for clause in rules.for_everyone:
        holding = Holding(clause.body, clause.origin)
        for effect in holding.effects:
            by_kind.setdefault(type(effect), []).append((effect, holding))
    return by_kind


def _amount(written: int | str, holding: Holding) -> Amount:
    return Amount.of((holding.rating or 0) if written == RATING else written, holding.origin)


def _numbers(amounts: list[Amount]) -> list[Modifier]:
    return [
        Modifier(each.value, each.origin)
        for each in amounts
        if isinstance(each.value, int) and each.value
    ]
