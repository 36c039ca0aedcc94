"""An order's attacks, one after another: each is rolled to hit, and then its damage lands."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

from icepool import Die

from bot.engine.odds.enumeration import EnumeratingTable
from bot.engine.odds.state_distribution import StateDistribution
from bot.engine.rules.modifiers import Origin
from bot.engine.table.table import Table
from bot.games.warmachine.attacks.abilities import usable
from bot.games.warmachine.attacks.attack import Attack
from bot.games.warmachine.attacks.attack_roll import is_critical, roll_attack
from bot.games.warmachine.attacks.blows import reroll_damage
from bot.games.warmachine.attacks.boosts import boosts_afterwards
from bot.games.warmachine.attacks.chances import damage_dealt
from bot.games.warmachine.attacks.free_attacks import take_free_attacks
from bot.games.warmachine.attacks.plan import HitPlan
from bot.games.warmachine.attacks.sighting import Sighting
from bot.games.warmachine.attacks.strike import Shot, finish_attack, roll_to_hit
from bot.games.warmachine.attacks.volley import Volley, take_turns
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.damage.marking import mark_grid
from bot.games.warmachine.damage.rolls import Blow, DamagePlan, Hurt, kept_dice, roll_damage
from bot.games.warmachine.odds.cards import weapon_text
from bot.games.warmachine.odds.grids import Grids
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.abilities import AbilityTiming
from bot.games.warmachine.schema.words.attacks import AttackTrait
from bot.games.warmachine.schema.words.core import CoreTrait, DamageStat
from bot.games.warmachine.units import Model

ANY_HIT = "any hit"
_VOLLEY, _UNFINISHED = "volley", "unfinished"


@dataclass(frozen=True, kw_only=True)
class _Unrolled(Hurt):
    plan: DamagePlan
    is_boosted: bool


class Attacks:
    """Overrides that put work off to later stages, between which alike worlds can merge."""

    def __init__(self, table: EnumeratingTable, battle: Battle, grids: Grids) -> None:
        self._table = table
        self._battle = battle
        self._grids = grids
        self._rolls: dict[Hashable, Die[tuple[bool, bool]]] = {}
        self._made = 0
        self.most_made = 0
        take_turns.replace_at(table, self._put_off_attacks)
        roll_to_hit.replace_at(table, self._note_hits)
        roll_attack.replace_at(table, self._roll_attack)
        roll_damage.replace_at(table, self._put_off_damage)
        finish_attack.replace_at(table, self._put_off_finishing)
        mark_grid.replace_at(table, self._mark_grid)
        boosts_afterwards.replace_at(table, self._boost_beforehand)
        reroll_damage.replace_at(table, self._keep_damage)
        take_free_attacks.replace_at(table, self._leave_out_free_attacks)

    @property
    def have_begun(self) -> bool:
        return _VOLLEY in self._table.marks

    def play_out(self, ordered: StateDistribution[None]) -> StateDistribution[None]:
        states, self._made = ordered, 0
        while True:
            if states.any_carries(lambda _: _UNFINISHED in self._table.marks):
                self._made += 1
                self._table.limit(self._made)
                states = states.then(self._finish)
            if not states.any_carries(lambda _: _VOLLEY in self._table.marks):
                self.most_made = max(self.most_made, self._made)
                return states
            states = states.then(self._attack_next)

    def _attack_next(self, _: None) -> None:
        if volley := self._table.marks.get(_VOLLEY):
            volley.attack_next()
            if not volley.has_attacks_left:
                del self._table.marks[_VOLLEY]

    def _finish(self, _: None) -> None:
        if unfinished := self._table.marks.pop(_UNFINISHED, None):
            attacks, hurts = unfinished
            rolled = [self._rolled(each) for each in hurts]
            finish_attack.real(self._table, self._battle, attacks, rolled)
            self._leave_out_free_attacks(self._table, self._battle)

    def _leave_out_free_attacks(self, _: Table, battle: Battle) -> None:
        while battle.free_attacks:
            due = battle.free_attacks.pop()
            self._table.assumptions.leave_out(f"The attack of {due.origin.label}.")

    def _boost_beforehand(self, table: Table, view: ModelView) -> bool:
        if origin := view.trait(AttackTrait.BOOSTS_AFTERWARDS):
            self._table.assumptions.leave_out(
                f"What {origin.label} saves by boosting after a roll."
            )
        return False

    def _keep_damage(
        self,
        _: Table,
        battle: Battle,
        blow: Blow,
        plan: DamagePlan,
        boost: Origin | None,
        hurt: Hurt,
    ) -> Hurt:
        if blow.attacker and usable(
            battle, blow.attacker, blow.victim, [AbilityTiming.DAMAGE_REROLL]
        ):
            self._table.assumptions.leave_out("Re-rolls of damage.")
        return hurt

    def _rolled(self, hurt: _Unrolled) -> Hurt:
        def points() -> Die[int]:
            most = self._most_that_matters(hurt.victim)
            return damage_dealt(hurt.plan, boosted=hurt.is_boosted, most=most)

        return replace(hurt, points=self._table.draw(points))

    def _most_that_matters(self, victim: Model) -> int | None:
        view = ModelView(self._battle, victim)
        can_prevent = view.best(DamageStat.POWER_FIELD) or view.trait(CoreTrait.TRANSFERS)
        return None if can_prevent else victim.boxes_left

    def _put_off_attacks(self, _: Table, volley: Volley) -> None:
        if volley.has_attacks_left:
            self._table.marks[_VOLLEY] = volley

    def _put_off_finishing(
        self, _: Table, battle: Battle, rolled: Sequence[Attack], hurts: Sequence[Hurt]
    ) -> None:
        self._table.marks[_UNFINISHED] = tuple(rolled), tuple(hurts)

    def _put_off_damage(
        self, _: Table, battle: Battle, blow: Blow, plan: DamagePlan, boost: Origin | None = None
    ) -> Hurt:
        attacker = blow.attacker.model if blow.attacker else None
        unrolled = _Unrolled(blow.victim, 0, attacker, plan=plan, is_boosted=bool(boost))
        # What no attack brought about, such as a fall, is taken at once.
        return unrolled if attacker else self._rolled(unrolled)

    def _note_hits(
        self,
        table: Table,
        battle: Battle,
        attack: Attack,
        sighting: Sighting,
        *,
        boost: bool = False,
    ) -> Shot:
        self._table.assumptions.note_weapon(attack.attacker.unit.name, weapon_text(attack.weapon))
        shot = roll_to_hit.real(table, battle, attack, sighting, boost=boost)
        if shot.is_hit:
            self._table.marks[ANY_HIT] = True
        return shot

    def _roll_attack(
        self, table: Table, attack: Attack, plan: HitPlan, label: str, boost: Origin | None
    ) -> tuple[bool, list[int]]:
        def one_roll() -> tuple[bool, bool]:
            hits, faces = roll_attack.real(table, attack, plan, label, boost)
            return hits, hits and is_critical(kept_dice(faces, plan.discards))

        key = plan, bool(boost)
        if key not in self._rolls:
            self._rolls[key] = self._table.weigh(one_roll)
        hits, has_double = self._table.draw(lambda: self._rolls[key])
        return hits, [6] * (2 + plan.discards) if has_double else []

    def _mark_grid(self, _: Table, battle: Battle, hurt: Hurt) -> None:
        if _VOLLEY in self._table.marks:
            self._grids.mark(hurt, self._made)
