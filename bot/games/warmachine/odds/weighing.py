"""The odds of shots, melee attacks, a charge or a spell, with each way of boosting them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from operator import itemgetter

from bot.engine.odds.enumeration import EnumeratingTable
from bot.engine.odds.forecast import Forecast, Losses, Strength
from bot.engine.odds.state_distribution import StateDistribution
from bot.engine.play.orders import Cast, Charge, Fight, PlayOrder, Shoot
from bot.engine.queries.with_words import WithWords
from bot.engine.reports.reports import Section
from bot.errors import RefereeError
from bot.games.warmachine.army import Mode, ModelType
from bot.games.warmachine.attacks import abilities, boosts
from bot.games.warmachine.attacks.legality import weapons_of
from bot.games.warmachine.attacks.volley import BUY_ATTACKS, EXTRA_ATTACKS, Volley
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.control import energy
from bot.games.warmachine.damage import leader_protection
from bot.games.warmachine.damage.suffering import REAVE_TOPIC
from bot.games.warmachine.magic import repertoire
from bot.games.warmachine.odds.attacks import ANY_HIT, Attacks
from bot.games.warmachine.odds.cards import require_cards
from bot.games.warmachine.odds.grids import Grids
from bot.games.warmachine.orders.attack import make_attacks, targets_of
from bot.games.warmachine.rules.abilities import terms_of
from bot.games.warmachine.rules.unknowns import warn_of_unknown_rules
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.words.core import CoreTrait, DamageStat
from bot.games.warmachine.state import Phase
from bot.wording import counted, listed, percent

_VERBS = {Shoot: "shooting at", Fight: "attacking", Charge: "charging"}
_MODES = {Shoot: Mode.RANGED, Cast: Mode.ARCANE}
_EACH = boosts.AttackBoost.EACH
_BOOSTS = {
    "No boosts": (abilities.NO_BOOSTS,),
    "Boost to hit": (_EACH, boosts.PLAIN_DAMAGE),
    "Boost damage": (boosts.AttackBoost.NONE, boosts.BOOST_DAMAGE),
    "Boost both": (_EACH, boosts.BOOST_DAMAGE),
}
_BOOST_WORDS = (*boosts.HINTS, "boost")


@dataclass(frozen=True)
class _Outcome:
    losses: Losses
    hits: Fraction
    """The chance of one direct hit or more."""

    def __str__(self) -> str:
        harm = f"{self.losses.average}, {percent(self.losses.destroyed)} destroyed"
        return f"{percent(self.hits)} to hit, {harm}"


def weigh(
    table: EnumeratingTable, battle: Battle, order: PlayOrder, carry_out: Callable[[], None]
) -> Forecast:
    """`carry_out` gives the order at the enumerating table."""
    return _Weighing(table, battle, order, carry_out).forecast()


class _Weighing:
    def __init__(
        self,
        table: EnumeratingTable,
        battle: Battle,
        order: PlayOrder,
        carry_out: Callable[[], None],
    ) -> None:
        targets = targets_of(battle, order) if isinstance(order, Fight) else order.targets
        if not targets or (isinstance(order, Cast) and not _is_attack(battle, order)):
            raise RefereeError(
                "Only an offensive spell whose numbers I know has odds. Others need no roll."
            )
        if isinstance(order, Charge):
            # Nothing moves for the odds, so its attacks would be measured from where it set off.
            table.battlefield = battle.battlefield = None
        self._table = table
        self._battle = battle
        self._order = order
        self._carry_out = carry_out
        self._target = targets[0]
        self._attackers = battle.named(order.actor)
        self._victims = battle.named(self._target)
        mode = _MODES.get(type(order), Mode.MELEE)
        require_cards(self._attackers, mode, self._victims)
        self._leave_out_the_unarmed(mode)
        grids = Grids(table, battle, self._attackers[0], mode, self._victims)
        self._attacks = Attacks(table, battle, grids)
        self._before = self._left()
        self._abilities = abilities.for_attacks(battle, self._attackers)
        self._fill_with_focus()
        self._note_assumptions()
        self._start = StateDistribution.of(table, battle, (Volley,))

    def forecast(self) -> Forecast:
        said = self._table.prefill.said
        boosters = (name for name, each in self._abilities.items() if terms_of(each).is_boost)
        facts = said.without([*_BOOST_WORDS, *boosters])
        can_boost = any(energy.affordable(self._battle, each) for each in self._attackers)
        ways = _BOOSTS if can_boost else dict(list(_BOOSTS.items())[:1])
        outcomes = {
            name: self._outcome(WithWords([*words, *facts])) for name, words in ways.items()
        }
        asked = self._outcome(said) if facts != said else next(iter(outcomes.values()))
        lines = tuple(f"{name}: {outcome}" for name, outcome in outcomes.items())
        several = self._attacks.most_made > 1
        order = self._order
        verb = f"casting {order.spell} on" if isinstance(order, Cast) else _VERBS[type(order)]
        return Forecast(
            f"{order.actor} {verb} {self._target}",
            (asked.losses,),
            leading={"At least one hit" if several else "Hit": asked.hits},
            sections=(Section("Boosts, while it can pay", lines),) if can_boost else (),
        )

    def _outcome(self, said: WithWords) -> _Outcome:
        table = self._table
        table.prefill.said = WithWords([*said, EXTRA_ATTACKS])
        states = self._attacks.play_out(self._start.then(self._attack))
        endings = states.end(self._ending)
        losses = Losses.among(endings, itemgetter(0), self._target, self._before)
        return _Outcome(replace(losses, noun="damage"), endings.chance(itemgetter(1)))

    def _ending(self, _: None) -> tuple[Strength, bool]:
        return self._left(), ANY_HIT in self._table.marks

    def _attack(self, _: None) -> None:
        """In play, a charger may pause before its attacks, for a spell or an assault shot."""
        self._carry_out()
        order, has_charged = self._order, any(m.record.charge_targets for m in self._attackers)
        if isinstance(order, Charge) and has_charged and not self._attacks.have_begun:
            if any(each.record.assault_target is not None for each in self._attackers):
                self._table.assumptions.leave_out("Its assault shots.")
            fight = Fight(
                unit=order.unit, target=order.target, modifier=order.modifier, with_=order.with_
            )
            make_attacks(self._table, self._battle, fight, is_counted=True)

    def _left(self) -> Strength:
        living = [each for each in self._victims if not each.is_gone]
        return Strength(sum(each.boxes_left for each in living), len(living))

    def _leave_out_the_unarmed(self, mode: Mode) -> None:
        """Play would ask for the weapon of a model with no card. Here it makes no attack."""
        for unit in dict.fromkeys(each.unit for each in self._attackers):
            troopers = (
                replace(each, card=replace(each.card, is_stub=False))
                for each in unit.profile.troopers
            )
            unarmed = [
                each.name
                for each in self._attackers
                if each.card.is_stub and not weapons_of(each, mode)
            ]
            if unarmed and mode is not Mode.ARCANE:
                unit.state.corrected = replace(unit.profile, troopers=tuple(troopers))
                self._table.assumptions.leave_out(
                    f"Attacks by {listed(unarmed)}, with no {mode} weapon that I know."
                )

    def _fill_with_focus(self) -> None:
        """Out of turn a warjack has none, but its player wants to know what to give it."""
        state = self._battle.state
        for model in self._attackers:
            is_waiting = model.side is not state.active or state.phase is not Phase.ACTIVATION
            uses_focus = model.type in (ModelType.WARCASTER, ModelType.WARJACK)
            most = energy.most_energy(self._battle, model) if uses_focus else 0
            if most and is_waiting and not model.state.energy:
                model.state.energy = most
                self._table.assumptions.assume(f"{model.name} is given {most} focus.")

    def _note_assumptions(self) -> None:
        table, battle, assumptions = self._table, self._battle, self._table.assumptions
        assumptions.unstated |= {
            boosts.ATTACK_BOOST,
            "damage",
            REAVE_TOPIC,
            *leader_protection.TOPICS,
        }
        assumptions.unstated.add(abilities.ABILITY)
        if unnamed := [name for name in self._abilities if not table.prefill.said.has(name)]:
            assumptions.leave_out(f"{listed(unnamed)}, unless named in “with”.")
        assumptions.note_attacker(self._attackers[0].unit.name)
        for unit in dict.fromkeys(each.unit for each in (*self._attackers, *self._victims)):
            if unit.profile.is_assumed:
                size = counted(len(unit.models), "model")
                assumptions.assume(f"{unit.name} has {size}, as its list doesn't say.")
        for victim in self._victims:
            view = ModelView(battle, victim)
            can_prevent = view.best(DamageStat.POWER_FIELD) or view.trait(CoreTrait.TRANSFERS)
            if can_prevent and victim.state.energy:
                assumptions.assume(
                    f"{victim.name} spends {energy.noun_for(victim)} against damage "
                    "as its side's standing answer says, or else as I would propose."
                )
        can_pay = any(energy.affordable(battle, each) for each in self._attackers)
        if can_pay and not (isinstance(self._order, Cast) or table.prefill.said.has(BUY_ATTACKS)):
            assumptions.leave_out(f"Attacks that it might buy, unless “with” has “{BUY_ATTACKS}”.")
        assumptions.leave_out_unknown(
            name
            for model in (*self._attackers, *self._victims)
            for name in warn_of_unknown_rules(table, battle, model, model.card.weapons)
        )


def _is_attack(battle: Battle, order: Cast) -> bool:
    spells = (repertoire.spell_called(battle, m, order.spell) for m in battle.named(order.caster))
    return any(spell and spell.body.target.is_offensive for spell in spells)
