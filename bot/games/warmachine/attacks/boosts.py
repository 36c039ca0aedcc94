"""Boosts. They are asked about only when the model can pay and the die could matter."""

from enum import StrEnum

from bot.engine.play.abilities import ask_offering
from bot.engine.queries.with_words import WithWords
from bot.engine.rules.modifiers import Origin
from bot.engine.table.fields import Choice, Option
from bot.engine.table.forms import Question
from bot.engine.table.overrides import replaceable
from bot.engine.table.prefill import StandingAnswer
from bot.engine.table.table import Table
from bot.games.warmachine.attacks.abilities import NO_BOOSTS, usable, use_on
from bot.games.warmachine.attacks.chances import chance_to_hit, damage_after, damage_dealt
from bot.games.warmachine.attacks.plan import HitPlan
from bot.games.warmachine.attacks.sighting import CARD_TOPIC
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.control import control_range, energy
from bot.games.warmachine.damage.rolls import Blow, DamagePlan, Hurt
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.abilities import AbilityTiming
from bot.games.warmachine.schema.words.attacks import AttackTrait
from bot.games.warmachine.schema.words.core import Topic
from bot.games.warmachine.units import Model
from bot.wording import listed, percent

ATTACK_BOOST = "boost"

_BOTH = "boost both"
_DAMAGE_TOPIC = "damage boost"
BOOST_DAMAGE, PLAIN_DAMAGE = "boost damage", "plain damage"
# Below this chance of a kill, the damage to expect says more.
_LIKELY_ENOUGH = 0.1


class AttackBoost(StrEnum):
    NONE = "plain attack"
    FIRST = "boost attack"
    EACH = "boost each attack"


HINTS = (AttackBoost.FIRST, AttackBoost.EACH, BOOST_DAMAGE, _BOTH, NO_BOOSTS)
STANDING_ANSWERS = (
    StandingAnswer("Boost damage only when the order says so", _DAMAGE_TOPIC, PLAIN_DAMAGE),
)


def can_be_boosted(plan: HitPlan) -> bool:
    return not (plan.certainty or plan.free_boost)


def attack_boost_labels(plan: HitPlan, *, has_several_rolls: bool) -> tuple[str, ...]:
    plain, boosted = (percent(chance_to_hit(plan, boosted=each)) for each in (False, True))
    if has_several_rolls:
        return f"Roll: {plain}", f"Boost first: {boosted}", f"Boost each: {boosted}"
    return f"Roll: {plain}", f"Boost: {boosted}"


def attack_boost_field(labels: tuple[str, ...], said: WithWords) -> Choice:
    """An order that declares any boost has declared all that it wants for the attack roll."""
    plain, first, *each = labels
    words = (_BOTH, "boost") if each else (_BOTH, "boost", AttackBoost.EACH)
    options = (
        Option(id=AttackBoost.NONE, label=plain, words=(NO_BOOSTS,)),
        Option(id=AttackBoost.FIRST, label=first, words=words),
        *(Option(id=AttackBoost.EACH, label=label) for label in each),
    )
    return Choice(
        key=ATTACK_BOOST,
        label="Attack roll",
        options=options,
        default=(AttackBoost.NONE,),
        minor=said.has(*HINTS),
        topic=CARD_TOPIC,
    )


def pay_for_boost(table: Table, battle: Battle, model: Model, roll: str) -> Origin:
    control_range.pay_or_force(table, battle, model, f"boost {roll}")
    return Origin("boost", battle.rules.cite(Topic.BOOSTS))


@replaceable
def boosts_afterwards(_: Table, view: ModelView) -> bool:
    return bool(view.trait(AttackTrait.BOOSTS_AFTERWARDS))


def choose_damage_boost(
    table: Table,
    battle: Battle,
    model: Model,
    blow: Blow,
    plan: DamagePlan,
    rolled: Hurt | None = None,
) -> Origin | None:
    """Ask, and pay if the answer is yes. Some models decide once the dice are `rolled`."""
    is_barred = blow.attacker and blow.attacker.trait(AttackTrait.CANNOT_BUY_BOOSTS)
    if is_barred:
        return None
    can_pay, timings = energy.affordable(battle, model), [AbilityTiming.DAMAGE_BOOST]
    offered = usable(battle, blow.attacker, blow.victim, timings) if blow.attacker else []
    if not (can_pay or offered):
        return None
    left = blow.victim.boxes_left
    if rolled:
        plain, boosted = (damage_after(plan, rolled.faces, more, left) for more in (0, 1))
    else:
        plain, boosted = (damage_dealt(plan, boosted=each, most=left) for each in (False, True))
    if plain.mean() == boosted.mean():
        return None
    kills = [each.probability(left) for each in (plain, boosted)]
    if kills[1] >= _LIKELY_ENOUGH:
        odds = [f"{percent(chance)} to disable" for chance in kills]
    else:
        odds = [f"about {float(each.mean()):.1f} damage" for each in (plain, boosted)]
    options = (
        Option(id=PLAIN_DAMAGE, label=f"No boost: {odds[0]}", words=(NO_BOOSTS,)),
        Option(id=BOOST_DAMAGE, label=f"Boost: {odds[1]}", words=(_BOTH, "boost")),
    )
    field = Choice(
        key="damage",
        label="Damage",
        options=options if can_pay else options[:1],
        default=(PLAIN_DAMAGE,),
        topic=_DAMAGE_TOPIC,
    )
    sums = f"POW {plan.power.number} against ARM {plan.armour.number}"
    points = [f"{model.state.energy} {energy.noun_for(model)}"] if can_pay else []
    stock = listed([*points, *battle.counter_labels(model.state)])
    has = f"{model.name} has {stock or 'an ability'}."
    question = Question(
        side=model.side,
        title=f"{blow.label}: boost the damage?",
        detail=(
            f"{sums}, with {left} left to mark. {has}",
            *(
                control_range.terms_of_forcing(battle, model)
                if can_pay
                else [f"Boosted: {odds[1]}."]
            ),
        ),
        fields=(field,),
        decision=Decision.BOOST_DAMAGE,
    )
    answer, held = ask_offering(table, question, offered)
    if held:
        use_on(table, battle, held, blow.victim)
        return held.rule.origin
    if answer.choice("damage") == PLAIN_DAMAGE:
        return None
    return pay_for_boost(table, battle, model, "the damage")
