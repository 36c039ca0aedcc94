"""Abilities that are offered in an attack, as further answers to a question about its rolls."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from bot.engine.play.abilities import abilities_of, ask_offering
from bot.engine.rules.modifiers import Origin
from bot.engine.table.fields import Choice, Option
from bot.engine.table.forms import Question
from bot.engine.table.table import Table
from bot.games.warmachine.attacks.attack import Attack
from bot.games.warmachine.attacks.chances import chance_to_hit
from bot.games.warmachine.attacks.plan import Certainty, HitPlan, plan_hit
from bot.games.warmachine.attacks.sighting import Sighting
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.control import energy
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.rules.abilities import Held, objections_to_using, terms_of, use_ability
from bot.games.warmachine.rules.situation import Situation
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.abilities import AbilityTiming
from bot.games.warmachine.schema.words.attacks import AttackTrait
from bot.games.warmachine.units import Model
from bot.wording import percent

ABILITY = "ability"
NO_BOOSTS = "no boosts"


def for_attacks(battle: Battle, models: Iterable[Model]) -> dict[str, Held]:
    """By name, all that these models have with any weapon, whether or not they could pay."""
    views = (
        ModelView(battle, model, Situation(weapon=weapon))
        for model in models
        for weapon in (None, *(each for each in model.card.weapons if each.rules))
    )
    held = (each for view in views for each in abilities_of(battle, view))
    return {each.name: each for each in held if not terms_of(each).is_action}


def usable(
    battle: Battle, view: ModelView, target: Model, timings: Collection[AbilityTiming]
) -> list[Held]:
    """Those that it can use now, less any whose effects it still has, as in a spray."""
    return [
        each
        for each in abilities_of(battle, view)
        if any(timing in timings for timing in terms_of(each).timing)
        and not (any(each.objections()) or any(objections_to_using(battle, each)))
        and not (each.needs_target and any(each.objections_to(target)))
        and all(lasting.name != each.name for lasting in battle.lasting_on(view.model))
    ]


def use_on(table: Table, battle: Battle, held: Held, target: Model) -> None:
    model = held.user
    table.say(f"{model.name} uses {held.name}.")
    if AbilityTiming.SPECIAL_ATTACK in terms_of(held).timing:
        model.record = replace(model.record, special_action=True)
    use_ability(table, battle, held, target if held.needs_target else None)


def rerolls(
    table: Table, view: ModelView, target: Model, timing: AbilityTiming, title: str
) -> bool:
    """Whether its player uses an ability to roll again. `title` says what has been rolled."""
    offered = usable(view.battle, view, target, [timing])
    if not offered:
        return False
    keep = Option(id="keep", label="Keep the roll")
    question = Question(
        side=view.model.side,
        title=f"{title}. Roll again?",
        fields=(Choice(key=ABILITY, label="Re-roll", options=(keep,), default=(keep.id,)),),
        decision=Decision.REROLL,
    )
    if held := ask_offering(table, question, offered)[1]:
        use_on(table, view.battle, held, target)
    return held is not None


def use_before_rolling(
    table: Table, battle: Battle, attack: Attack, sighting: Sighting, *, boost: bool
) -> tuple[HitPlan, Origin | None]:
    """The plan once the attacker has used those that it wants, and any that boosts the roll."""
    used: list[Held] = []
    while True:
        plan = plan_hit(battle, attack, sighting)
        granted = next((each.rule.origin for each in used if terms_of(each).is_boost), None)
        if plan.certainty is Certainty.OUT_OF_RANGE:
            return plan, granted
        is_boosted = bool(granted or (boost and energy.affordable(battle, attack.attacker)))
        timings = [AbilityTiming.ATTACK]
        view = ModelView(battle, attack.attacker, sighting.of_attacker(attack))
        is_open = attack.is_first and not attack.attacker.record.special_action
        if is_open and not view.trait(AttackTrait.NO_SPECIAL_ATTACKS):
            timings.append(AbilityTiming.SPECIAL_ATTACK)
        if not (plan.certainty or plan.free_boost or is_boosted):
            timings.append(AbilityTiming.ATTACK_BOOST)
        names = [each.name for each in used]
        offered = [e for e in usable(battle, view, attack.target, timings) if e.name not in names]
        held = offered and _choose(table, battle, attack, plan, offered, is_boosted=is_boosted)
        if not held:
            return plan, granted
        use_on(table, battle, held, attack.target)
        used.append(held)


def _choose(
    table: Table,
    battle: Battle,
    attack: Attack,
    plan: HitPlan,
    offered: list[Held],
    *,
    is_boosted: bool,
) -> Held | None:
    """Among abilities that cost nothing, one answer serves all of an order's alike attacks."""
    names = tuple(each.name for each in offered)
    key = attack.attacker.unit.id, attack.weapon.name, attack.target.unit.id, names
    if key in battle.choices:
        return next((each for each in offered if each.name == battle.choices[key]), None)
    held = _ask(table, battle, attack, plan, offered, is_boosted=is_boosted)
    if not any(terms_of(each).has_a_price for each in offered):
        battle.choices[key] = held.name if held else ""
    return held


def _ask(
    table: Table,
    battle: Battle,
    attack: Attack,
    plan: HitPlan,
    offered: list[Held],
    *,
    is_boosted: bool,
) -> Held | None:
    model, boosts = attack.attacker, [terms_of(each).is_boost for each in offered]
    chance, boosted = (percent(chance_to_hit(plan, boosted=each)) for each in (is_boosted, True))
    # An order that wants no boosts may still want a ★Attack.
    plain = Option(id="roll", label=f"Roll: {chance}", words=(NO_BOOSTS,) * all(boosts))
    detail = [f"Boosted, it hits {boosted} of the time."] * any(boosts)
    if len(model.unit.models) > 1 and not any(terms_of(each).has_a_price for each in offered):
        detail.append("The answer is for the whole unit. Order a trooper alone to differ.")
    question = Question(
        side=model.side,
        title=f"{attack.label} at {attack.target.name}: use an ability?",
        detail=(
            *detail,
            *(f"It has {each}." for each in battle.counter_labels(model.state)),
        ),
        fields=(Choice(key=ABILITY, label="Ability", options=(plain,), default=(plain.id,)),),
        decision=Decision.ABILITY,
    )
    return ask_offering(table, question, offered)[1]
