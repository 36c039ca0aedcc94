"""Kinds of model: an army's profiles, read with the rules."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from cachetools import LRUCache, cached

from bot.games.opr.army import Army
from bot.games.opr.profiles import Profile, RuleRef
from bot.games.opr.rulebook import Rulebook
from bot.games.opr.state import ModelState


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
        self.weapons = tuple(dict.fromkeys(profile.weapons))
        """Each only once."""
        self.guns = tuple(weapon for weapon in self.weapons if weapon.range)
        self._rules = rules
        self.unknown_own = self.unknown(profile.rules)

    def unknown(self, refs: tuple[RuleRef, ...]) -> list[RuleRef]:
        return [ref for ref in refs if self._rules.rule(ref.name) is None]

    def unknown_rules(self) -> list[RuleRef]:
        """Its own, and those of its weapons."""
        refs = list(self.unknown_own)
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


class Kinds:
    """Those of one army in one battle. Equal profiles have the same kind."""

    def __init__(self, army: Army, rules: Rulebook) -> None:
        _, self._listed = _listed_in(army, rules)
        self._rules = rules
        self._corrected: list[Kind] = []

    def of(self, models: Iterable[ModelState]) -> list[Kind]:
        listed = self._listed
        return [
            listed[each.profile] if each.corrected is None else self.with_profile(each.corrected)
            for each in models
        ]

    def with_profile(self, profile: Profile) -> Kind:
        for kind in (*self._corrected, *self._listed):
            if kind.profile == profile:
                return kind
        self._corrected.append(Kind(profile, self._rules))
        return self._corrected[-1]


@cached(LRUCache(maxsize=128), key=lambda army, rules: (id(army), rules))
def _listed_in(army: Army, rules: Rulebook) -> tuple[Army, list[Kind]]:
    """The army is kept too, so that no other can take its id."""
    kinds = {profile: Kind(profile, rules) for profile in army.profiles}
    return army, [kinds[profile] for profile in army.profiles]
