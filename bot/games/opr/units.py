"""Models and units as the rules see them: their state joined to their profiles."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from bot.engine.sides import Side
from bot.games.opr.profiles import Profile, RuleRef
from bot.games.opr.rulebook import Rulebook
from bot.games.opr.state import ModelState, UnitState


class Kind:
    """A profile, read with a rulebook. Models of one kind are interchangeable."""

    def __init__(self, profile: Profile, rules: Rulebook) -> None:
        self.profile = profile
        self.label = profile.label
        marks: defaultdict[str | None, int] = defaultdict(int)
        for ref in profile.rules:
            if rule := rules.rule(ref.name):
                marks[rule.body.profile] += ref.rating or 1
        self.is_hero = "hero" in marks
        self.is_unique = "unique" in marks
        self.tough = max(1, marks["wounds"])
        self.caster_level = max(0, marks["caster_level"])
        self.transport_space = marks["transport_space"]
        self._rules = rules

    def unknown(self, refs: tuple[RuleRef, ...]) -> list[RuleRef]:
        return [ref for ref in refs if self._rules.rule(ref.name) is None]

    def unknown_rules(self) -> list[RuleRef]:
        """Its own, and those of its weapons."""
        refs = self.unknown(self.profile.rules)
        for weapon in self.profile.weapons:
            refs += self.unknown(weapon.rules)
        return refs

    @cached_property
    def worth(self) -> float:
        """A rough guess at what the owner would rather keep, for the default casualties."""
        worth = 2.0 * len(self.profile.rules)
        for weapon in self.profile.weapons:
            extras = sum(rule.rating or 1 for rule in weapon.rules)
            worth += weapon.attacks * (1 + extras) * (1 + weapon.range / 24)
        return worth


@dataclass(eq=False)
class Model:
    state: ModelState
    kind: Kind

    @property
    def wounds_left(self) -> int:
        return 0 if self.state.dead else max(1, self.kind.tough - self.state.damage)

    def set_wounds_left(self, wounds: int) -> None:
        self.state.dead = wounds <= 0
        self.state.damage = 0 if self.state.dead else self.kind.tough - wounds
        if self.state.dead:
            self.state.tokens = 0


@dataclass(eq=False)
class Unit:
    id: int
    state: UnitState
    models: list[Model]

    @property
    def name(self) -> str:
        return self.state.name

    @property
    def side(self) -> Side:
        return self.state.side

    @property
    def living(self) -> list[Model]:
        return [model for model in self.models if not model.state.dead]

    @property
    def is_destroyed(self) -> bool:
        for model in self.models:  # noqa: SIM110 (a generator takes thrice as long)
            if not model.state.dead:
                return False
        return True

    @property
    def kinds(self) -> dict[Kind, int]:
        """How many of each kind are alive."""
        kinds: dict[Kind, int] = {}
        for model in self.models:
            if not model.state.dead:
                kinds[model.kind] = kinds.get(model.kind, 0) + 1
        return kinds

    @property
    def troopers(self) -> list[Model]:
        """The models whose Defense the unit uses: a hero counts only once it stands alone."""
        return [model for model in self.living if not model.kind.is_hero] or self.living

    @property
    def hero(self) -> Model | None:
        """The hero that has joined the unit, if it lives."""
        heroes = [model for model in self.models if model.kind.is_hero]
        if not heroes or len(heroes) == len(self.models):
            return None
        return next((model for model in heroes if not model.state.dead), None)

    @property
    def has_shots(self) -> bool:
        return any(
            weapon.range and weapon.name not in model.state.spent_weapons
            for model in self.living
            for weapon in model.kind.profile.weapons
        )

    @property
    def casters(self) -> list[Model]:
        return [model for model in self.living if model.kind.caster_level]

    @property
    def wounds_left(self) -> int:
        return sum(model.wounds_left for model in self.models)

    @property
    def full_wounds(self) -> int:
        return sum(model.kind.tough for model in self.models)

    @property
    def is_damaged(self) -> bool:
        return self.wounds_left < self.full_wounds

    @property
    def is_at_half_strength(self) -> bool:
        if len(self.models) == 1:
            return 2 * self.wounds_left <= self.full_wounds
        return 2 * len(self.living) <= len(self.models)

    @property
    def strength(self) -> str:
        if len(self.models) == 1 and self.full_wounds > 1:
            return f"{self.wounds_left}/{self.full_wounds} wounds"
        return f"{len(self.living)}/{len(self.models)}"

    def name_of(self, model: Model) -> str:
        """A name for one model that tells it from the others here."""
        if len(self.models) == 1:
            return self.name
        alike = [each for each in self.models if each.kind is model.kind]
        number = f" {alike.index(model) + 1}" if len(alike) > 1 else ""
        return f"{model.kind.label}{number} in {self.name}"
