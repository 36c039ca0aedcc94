"""The dice of an attack roll, with its boost and its re-roll."""

from collections.abc import Sequence

from bot.engine.rules.modifiers import Modifier, Origin
from bot.engine.table.fields import Choice, Option
from bot.engine.table.forms import Question
from bot.engine.table.overrides import replaceable
from bot.engine.table.rulings import Line
from bot.engine.table.table import Table
from bot.games.warmachine.attacks.abilities import NO_BOOSTS, rerolls
from bot.games.warmachine.attacks.attack import Attack
from bot.games.warmachine.attacks.boosts import (
    ATTACK_BOOST,
    AttackBoost,
    boosts_afterwards,
    pay_for_boost,
)
from bot.games.warmachine.attacks.chances import is_hit
from bot.games.warmachine.attacks.plan import HitPlan
from bot.games.warmachine.control import energy
from bot.games.warmachine.damage.rolls import kept_dice
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.abilities import AbilityTiming
from bot.games.warmachine.schema.words.attacks import AttackTrait

_BEST_FACE = 6


def roll_with_boosts(
    table: Table,
    view: ModelView,
    attack: Attack,
    plan: HitPlan,
    boosted: Origin | None,
    *,
    boost: bool,
) -> tuple[bool, list[int]]:
    """Whether it hits, and the dice that count. `boost` is the player's wish to pay for one."""
    battle, model, label = view.battle, attack.attacker, f"{attack.label} at {attack.target.name}"
    waits = not boosted and boosts_afterwards(table, view)
    if boost and not (boosted or waits) and energy.affordable(battle, model):
        boosted = pay_for_boost(table, battle, model, "the attack")
    hits, faces = roll_attack(table, attack, plan, label, boosted)
    if not hits and plan.reroll:
        again = f"{label}, re-rolled for {plan.reroll.label}"
        hits, faces = roll_attack(table, attack, plan, again, boosted)
    if not hits and rerolls(
        table, view, attack.target, AbilityTiming.ATTACK_REROLL, f"{label} misses"
    ):
        hits, faces = roll_attack(table, attack, plan, f"{label}, re-rolled", boosted)
    may_boost = waits and not hits and _could_be_saved(view, plan, faces)
    if may_boost and (boost or _wants_late_boost(table, attack, label)):
        pay_for_boost(table, battle, model, "the attack")
        roll = table.roll(model.side, 1, f"{label}: boost")
        hits, faces = _judge(plan, roll, [*faces, *roll.faces]), [*faces, *roll.faces]
    return hits, kept_dice(faces, plan.discards)


def _could_be_saved(view: ModelView, plan: HitPlan, faces: Sequence[int]) -> bool:
    can_pay = energy.affordable(view.battle, view.model) and not view.trait(
        AttackTrait.CANNOT_BUY_BOOSTS
    )
    best = kept_dice([*faces, _BEST_FACE], plan.discards)
    return bool(can_pay) and is_hit(plan, len(best), sum(best))


def is_critical(faces: Sequence[int]) -> bool:
    return len(set(faces)) < len(faces)


@replaceable
def roll_attack(
    table: Table, attack: Attack, plan: HitPlan, label: str, boost: Origin | None
) -> tuple[bool, list[int]]:
    dice = plan.dice.plus([Modifier(1, boost)] if boost else [])
    if len(dice.parts) > 1:
        dice.explain(table, f"{attack.label}: attack dice")
    plan.skill.explain(table, f"{attack.attacker.unit.name}, {attack.weapon.name}: attack")
    plan.defence.explain(table, f"{attack.target.unit.name}: DEF")
    if not dice.number:
        table.say(f"{label}: no dice are left, so it misses.")
    roll = table.roll(attack.attacker.side, dice.number, label + (", boosted" if boost else ""))
    return _judge(plan, roll, roll.faces), roll.faces


def _judge(plan: HitPlan, roll: Line, faces: Sequence[int]) -> bool:
    """Whether these dice hit. The roll's line gets the outcome."""
    kept = kept_dice(faces, plan.discards)
    hits, total = is_hit(plan, len(kept), sum(kept)), sum(kept) + plan.skill.number
    roll.outcome = f"{total} against DEF {plan.defence.number}, {'hit' if hits else 'miss'}"
    if plan.discards:
        roll.outcome = f"less the lowest, {roll.outcome}"
    if hits != (total >= plan.defence.number):
        roll.outcome += " on all 6s" if hits else " on all 1s"
    return hits


def _wants_late_boost(table: Table, attack: Attack, label: str) -> bool:
    options = (
        Option(id=AttackBoost.NONE, label="Let it miss", words=(NO_BOOSTS,)),
        Option(id=AttackBoost.FIRST, label="Boost"),
    )
    question = Question(
        side=attack.attacker.side,
        title=f"{label} misses. Boost it now?",
        fields=(
            Choice(key=ATTACK_BOOST, label="Boost", options=options, default=(AttackBoost.NONE,)),
        ),
        decision=Decision.BOOST_ATTACK,
    )
    return table.ask(question).choice(ATTACK_BOOST) == AttackBoost.FIRST
