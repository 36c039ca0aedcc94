"""A salvo's dice as a distribution: the real rolls, weighed for one attack and then repeated."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from icepool import Die

from bot.engine.odds.algebra import EVERY_FACE, Repeats, weighted
from bot.engine.odds.scales import Scales
from bot.engine.table import Table
from bot.games.opr.attacks.casualties import Wound, damage_from
from bot.games.opr.attacks.rolls import Hit, Salvo, defence_of
from bot.games.opr.attacks.volley import Defence, Volley
from bot.games.opr.scores import use_up
from bot.games.opr.units import Unit

Damage = tuple[int, ...]
"""What each of the target's models has taken."""


class Salvos:
    def __init__(self, scales: Scales) -> None:
        self._scales = scales
        self._unblocked: dict[object, Repeats[int]] = {}
        self._sizes: dict[object, Die[int]] = {}

    def roll(self, _: Table, salvo: Salvo, volleys: Sequence[Volley]) -> None:
        """Stands in for `roll_salvo`."""
        self._scales.limit(sum(volley.attacks for volley in volleys))
        damage = self._scales.draw(lambda: self._damage(salvo, volleys))
        salvo.wounds += _as_wounds(salvo.target, damage)
        for volley in volleys:
            use_up(salvo.battle, [*volley.origins, *filter(None, [volley.defence.multiplied_by])])
            for natural in volley.naturals:
                if natural.gives == "own_wound":
                    text = f"The wounds that {natural.origin.label} does to its own unit."
                    self._scales.small_print.leave_out(text)

    def _damage(self, salvo: Salvo, volleys: Sequence[Volley]) -> Die[Damage]:
        damage: Die[Damage] = Die([(0,) * len(salvo.target.models)])
        for volley in volleys:
            damage = self._after(salvo, volley, damage)
        return damage

    def _after(self, salvo: Salvo, volley: Volley, earlier: Die[Damage]) -> Die[Damage]:
        target = salvo.target

        @cache
        def one_more(damage: Damage, defence: Defence) -> Die[Damage]:
            sizes = self._size_of_a_wound(salvo, volley, defence)
            return sizes.map(lambda size: _wounded(target, damage, volley, size))

        def from_here(damage: Damage) -> Die[Damage] | Damage:
            standing = replace(salvo, wounds=_as_wounds(target, damage)).standing(volley)
            if not standing:
                return damage
            defence = defence_of(volley, standing)
            wounded = Repeats(
                damage, lambda die: die.map(lambda each: one_more(each, defence), star=False)
            )
            unblocked = self._unblocked_by(salvo, volley, defence, len(standing))
            return unblocked.map(wounded.after).simplify()

        return earlier.map(from_here, star=False).simplify()

    def _unblocked_by(
        self, salvo: Salvo, volley: Volley, defence: Defence, models: int
    ) -> Die[int]:
        scales, one = self._scales, replace(volley, attacks=1)
        scratch = Salvo(scales, salvo.battle, salvo.attacker, salvo.target)

        @cache
        def one_hit(hit: Hit) -> Die[int]:
            return scales.weigh(lambda: scratch.unblocked(one, defence, {hit: 1}), EVERY_FACE)

        def one_attack() -> Die[int]:
            hits = scratch.blasted(one, scratch.hits(one), models)
            return sum((count @ one_hit(hit) for hit, count in hits.items()), Die([0]))

        key = one, defence, min(models, volley.blast)
        if key not in self._unblocked:
            self._unblocked[key] = Repeats.adding(
                0, weighted(list(scales.ways(one_attack, EVERY_FACE)))
            )
        return self._unblocked[key].after(volley.attacks)

    def _size_of_a_wound(self, salvo: Salvo, volley: Volley, defence: Defence) -> Die[int]:
        """What is left of one unblocked wound, once it is multiplied and some are ignored."""

        def one_wound() -> int:
            scratch = Salvo(self._scales, salvo.battle, salvo.attacker, salvo.target)
            scratch.wound(volley, defence, 1)
            return sum(wound.size for wound in scratch.wounds)

        key = volley.deadly, defence, salvo.target
        if key not in self._sizes:
            self._sizes[key] = self._scales.weigh(one_wound)
        return self._sizes[key]


def _as_wounds(unit: Unit, damage: Damage) -> list[Wound]:
    return [Wound(size, model) for model, size in zip(unit.models, damage, strict=True) if size]


def _wounded(unit: Unit, damage: Damage, volley: Volley, size: int) -> Damage:
    on = volley.singled_out
    more = [Wound(size, on)] if volley.deadly > 1 else [Wound(1, on)] * size
    taken = damage_from(unit, [*_as_wounds(unit, damage), *more])
    return tuple(taken[model] for model in unit.models)
