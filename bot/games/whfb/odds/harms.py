"""Unsaved wounds as distributions: the real rolls, weighed for one hit and then repeated."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field, replace

from icepool import Die

from bot.engine.odds.algebra import Repeats
from bot.engine.odds.scales import Scales
from bot.engine.table import Table
from bot.games.whfb.battle import Battle
from bot.games.whfb.formation import victims_in, wounds_each, wounds_left
from bot.games.whfb.lens import Lens, Mode, Situation
from bot.games.whfb.units import Body, Unit, Victim
from bot.games.whfb.wounding import Harm, Hits, roll_wounds

NOTABLE_FACES = (1, 6)
"""Re-rolls, poison, Killing Blow and misfires look at these."""


@dataclass(frozen=True, order=True)
class _Share:
    place: tuple[int, Body]
    wounds: int
    is_flaming: bool
    victim: Victim = field(compare=False)
    most: int = field(compare=False)
    """More would change nothing."""


@dataclass(frozen=True, order=True)
class Harms:
    """The wounds that wait for each victim, added up. It is an outcome that icepool can add."""

    shares: tuple[_Share, ...] = ()

    def __add__(self, other: "Harms") -> "Harms":
        if not (self.shares and other.shares):
            return self if self.shares else other
        shares = {each.place: each for each in self.shares}
        for new in other.shares:
            if old := shares.get(new.place):
                wounds = min(new.most, old.wounds + new.wounds)
                is_flaming = old.is_flaming or new.is_flaming
                new = _Share(new.place, wounds, is_flaming, new.victim, new.most)
            shares[new.place] = new
        return Harms(tuple(shares[place] for place in sorted(shares)))

    def listed(self) -> list[Harm]:
        return [Harm(each.victim, (1,) * each.wounds, each.is_flaming) for each in self.shares]


NO_HARM = Harms()


class Wounding:
    def __init__(self, scales: Scales, battle: Battle) -> None:
        self._scales = scales
        self._battle = battle
        self._repeats: dict[Hashable, Repeats[Harms]] = {}
        self._wounds_left = {
            unit: wounds_left(battle, unit) + unit.handlers for unit in battle.units
        }

    def roll_wounds(self, _: Table, battle: Battle, hits: Hits, victim: Victim) -> Harm:
        """Stands in for `roll_wounds`."""
        self._scales.limit(hits.count + hits.poisoned)
        harms = self._scales.draw(lambda: self.of_hits(hits, victim))
        return next(iter(harms.listed()), Harm(victim))

    def of_hits(self, hits: Hits, victim: Victim) -> Die[Harms]:
        def times(number: int, one: Hits) -> Die[Harms]:
            def rule() -> Harms:
                return self.added([roll_wounds.real(self._scales, self._battle, one, victim)])

            return self.repeated(number, (_likeness(one), likeness_of(victim)), rule)

        ordinary = times(hits.count, replace(hits, count=1, poisoned=0))
        return ordinary + times(hits.poisoned, replace(hits, count=0, poisoned=1))

    def repeated(self, number: int, key: Hashable, rule: Callable[[], Harms]) -> Die[Harms]:
        """Rules with the same key must have the same odds."""
        if not number:
            return Die([NO_HARM])
        self._scales.limit(number)
        if key not in self._repeats:
            self._repeats[key] = Repeats.adding(NO_HARM, self._scales.weigh(rule, NOTABLE_FACES))
        return self._repeats[key].after(number)

    def added(self, harms: Iterable[Harm]) -> Harms:
        return sum((Harms((self._share(each),)) for each in harms if each.wounds), NO_HARM)

    def _share(self, harm: Harm) -> _Share:
        victim, unit, battle = harm.victim, harm.victim.unit, self._battle
        full = wounds_each(battle, victim)
        if victim.body is Body.TROOPS and unit.profile.models > 1:
            wounds, most = sum(min(size, full) for size in harm.wounds), self._wounds_left[unit]
        else:
            wounds, most = sum(harm.wounds), full + unit.handlers + battle.settings.most_overkill
        if wounds > len(harm.wounds) and victim.body is Body.TROOPS:
            self._note_multiple_wounds(unit)
        return _Share((unit.id, victim.body), min(most, wounds), harm.is_flaming, victim, most)

    def _note_multiple_wounds(self, unit: Unit) -> None:
        leave_out = self._scales.small_print.leave_out
        if unit.handlers:
            leave_out("A multiple wound falls on one handler. Here its wounds fall one by one.")
        elif Victim(unit, Body.CHAMPION) in victims_in(self._battle, unit):
            leave_out("A multiple wound on the last trooper can't reach the champion. Here it can.")


def likeness_of(victim: Victim) -> Hashable:
    """All that can change, within one attack, about how a model strikes or is struck."""
    state = victim.unit.state
    return victim, state.mount_lost, state.rider_lost, state.phase.burned, state.handlers_lost


def likeness_of_striker(lens: Lens) -> Hashable:
    """A melee makes its lenses afresh after each step, so they are known by what they look at."""
    return likeness_of(Victim(lens.unit)), id(lens.part), _settled(lens.situation)


def _likeness(hits: Hits) -> Hashable:
    attacker: Hashable = hits.attacker
    if hits.attacker and hits.situation.mode is Mode.MELEE:
        attacker = likeness_of_striker(hits.attacker)
    saves = hits.allows_armour, hits.ward_bonus and hits.ward_bonus.amount
    return attacker, hits.poisoned, hits.strength.number, saves, _settled(hits.situation)


def _settled(situation: Situation) -> Hashable:
    checks = (each for each in situation.checks.items() if isinstance(each[1], bool))
    return situation.mode, frozenset(checks)
