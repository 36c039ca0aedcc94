"""One casting: whether it is legal, what it costs, and what comes of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bot.engine.play.objections import Objection, against_rule, meaningless
from bot.engine.queries.distances import Span
from bot.engine.queries.types import Distance
from bot.engine.rules.amounts import Value
from bot.engine.rules.bearers import is_spent, spend
from bot.engine.rules.effects import RuleRef
from bot.engine.rules.modifiers import Modifier, Origin
from bot.engine.rules.resolve import Given
from bot.engine.rules.rulebook import Defined
from bot.engine.table.rulings import Source as Citation
from bot.engine.table.table import Table
from bot.games.warmachine.army import Mode, ModelType, Weapon
from bot.games.warmachine.attacks import legality
from bot.games.warmachine.attacks.attack import Attack
from bot.games.warmachine.attacks.boosts import AttackBoost
from bot.games.warmachine.attacks.form import fill_card
from bot.games.warmachine.attacks.strike import strike
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.control import control_range, energy
from bot.games.warmachine.magic import powers, repertoire, timing, upkeeps
from bot.games.warmachine.rules.steps import trigger
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.magic import Aim, Spell
from bot.games.warmachine.schema.words.attacks import AttackCheck
from bot.games.warmachine.schema.words.core import CoreTrait, Event, Moment, Topic
from bot.games.warmachine.schema.words.magic import MagicStat, MagicTrait
from bot.games.warmachine.state import Source
from bot.games.warmachine.turns.activation import bans
from bot.games.warmachine.units import Model
from bot.wording import quoted, suggestion


@dataclass(frozen=True)
class Casting:
    caster: Model
    name: str
    target: Model | None = None
    named: Sequence[str] = ()
    """The order's targets. For a spell that covers control range, they are those within it."""
    node: Model | None = None
    """The model that channels it."""
    modifier: int = 0
    is_out_of_range: bool = False
    """The order says that a friendly target is too far, without giving the distance."""


def objections_to_caster(battle: Battle, casting: Casting) -> Iterator[Objection]:
    """The objections that need none of the spell's numbers."""
    caster, name = casting.caster, casting.name
    yield from bans(battle, caster, "cast", CoreTrait.HELPLESS, MagicTrait.CANNOT_CAST)
    known = repertoire.spells_of(battle, caster)
    if name not in known and battle.rules.is_action(name) and ModelView(battle, caster).has(name):
        yield meaningless(f"{name} is an ability of {caster.name}. Use it with /action.")
    if name not in known and not repertoire.may_have_any(caster):
        text = f"{caster.name} has no spell called {quoted(name)}."
        advice = suggestion(name, known) if known else ""
        yield against_rule(text, battle.rules.cite(Topic.SPELLS), advice)
    source, lenders = battle.rules.cite(Topic.ANIMI), repertoire.lenders_of(battle, caster, name)
    if caster.record.cast_animus and known.get(name) is not Source.SPELL:
        yield against_rule(f"{caster.name} has cast its animus in this activation.", source)
    if lenders and all(beast.is_out_of_range for beast in lenders):
        text = f"{name} is the animus of {lenders[0].name}, which is out of control range."
        yield against_rule(text, source, energy.IF_BACK_IN_RANGE)
    if casting.node:
        yield from objections_to_channelling(battle, caster, casting.node)


def objections_to_channelling(battle: Battle, caster: Model, node: Model) -> Iterator[Objection]:
    source = battle.rules.cite(Topic.SPELLS)
    if not ModelView(battle, node).trait(MagicTrait.CHANNELS):
        yield against_rule(f"{node.name} has no arc node.", source)
    if node.is_out_of_range:
        text = f"{node.name} is out of control range, so {caster.name} can't channel through it."
        yield against_rule(text, source, energy.IF_BACK_IN_RANGE)
    yield from bans(battle, node, "channel", CoreTrait.HELPLESS, MagicTrait.CANNOT_CHANNEL)


def objections_to_cost(battle: Battle, casting: Casting, spell: Spell) -> Iterator[Objection]:
    caster = casting.caster
    if spell.limit and is_spent(caster, casting.name):
        text = f"{caster.name} can cast {casting.name} only {spell.limit}."
        yield against_rule(text, battle.rules.cite(Topic.SPELLS))
    if _casts_as_action(battle, caster):
        is_attack = spell.target.is_offensive
        yield from timing.objections_to_special_action(battle, caster, is_attack=is_attack)
    else:
        cost = cost_of(battle, caster, spell).number
        yield from energy.objections_to_paying(battle, caster, f"cast {casting.name}", cost)


def cost_of(battle: Battle, caster: Model, spell: Spell) -> Value:
    view = ModelView(battle, caster)
    if fixed := view.lowest(MagicStat.SPELL_COST):
        return Value.sum_of([fixed])
    cost = Value.sum_of([Modifier(spell.cost, Origin("COST", battle.rules.cite(Topic.SPELLS)))])
    if origin := view.trait(MagicTrait.PAYS_DOUBLE):
        cost = cost.plus([Modifier(spell.cost, origin)])
    return cost.plus(view.modifiers(MagicStat.SPELL_COST))


def objections_to_aim(battle: Battle, casting: Casting, spell: Spell) -> Iterator[Objection]:
    name, target, source = casting.name, casting.target, battle.rules.cite(Topic.SPELLS)
    if not spell.target.needs_target:
        yield from _objections_to_untargeted(battle, casting, spell.target)
        return
    if target is None:
        yield meaningless(f"{name} needs a target: one {spell.target}.")
        return
    if len(casting.named) > 1:
        yield meaningless(f"{name} has one target. Leave “also” out, and cast it again.")
    if spell.target.is_offensive:
        yield from legality.objections_to_attack(battle, _attack(casting, spell, target))
    elif target.unit.state.in_reserve:
        yield meaningless(f"{target.name} is not on the table yet.")
    elif not target.is_friend_of(casting.caster):
        yield against_rule(f"{name} is cast on a friend, and {target.name} is none.", source)
    if spell.whom_words and not powers.can_affect(battle, spell, casting.caster, target):
        yield against_rule(f"{name} is only for: {spell.whom_words}.", source)


def cast(table: Table, battle: Battle, casting: Casting, spell: Defined[Spell]) -> None:
    caster, target, body = casting.caster, casting.target, spell.body
    use = powers.PowerUse(spell, repertoire.spells_of(battle, caster)[casting.name], caster)
    if not _pay(table, battle, use, body):
        return
    spend(caster, casting.name, body.limit)
    reach = body.rng + sum(each.amount for each in _range_changes(battle, caster, body))
    trigger(table, ModelView(battle, caster), Event.CAST)
    for earlier in upkeeps.upkept_by(battle, caster):
        if earlier.name == spell.name:
            upkeeps.drop(table, battle, earlier)
    if casting.node:
        table.say(f"Range and line of sight are from {casting.node.name}, which channels it.")
    if target is None or not body.target.needs_target:
        models = powers.around(table, battle, use, body.target, casting.named)
        powers.take_effect(table, battle, use, models)
    elif body.target.is_offensive:
        _make_attack(table, battle, use, body, _attack(casting, body, target, spell.source))
    elif casting.is_out_of_range or _distance(table, casting, body, target).is_over(reach):
        table.result(f"Wasted: {target.name} is beyond RNG {reach}")
    else:
        powers.take_effect(table, battle, use, _affected(body, target))


def _range_changes(battle: Battle, caster: Model, spell: Spell) -> list[Modifier]:
    """For a spell on a friend. An offensive one has its range from its attack."""
    is_friendly = spell.rng and not spell.target.is_offensive
    return ModelView(battle, caster).modifiers(MagicStat.SPELL_RANGE) if is_friendly else []


def _objections_to_untargeted(battle: Battle, casting: Casting, aim: Aim) -> Iterator[Objection]:
    if casting.node:
        yield meaningless(f"{casting.name} has no target, so it can't be channelled.")
    reached = {casting.caster, *powers.within_reach(battle, casting.caster, aim)}
    for name in casting.named:
        if reached.isdisjoint(battle.named(name)):
            yield meaningless(f"{casting.name} can't affect {name}. It affects: {aim}.")


def _casts_as_action(battle: Battle, model: Model) -> bool:
    return bool(ModelView(battle, model).trait(MagicTrait.CASTS_AS_ACTION))


def _pay(table: Table, battle: Battle, use: powers.PowerUse, spell: Spell) -> bool:
    """Whether it could. An aura's range, asked for only now, may have raised the COST."""
    caster, name = use.user, use.power.name
    if _casts_as_action(battle, caster):
        timing.take_special_action(table, battle, caster)
    else:
        cost = cost_of(battle, caster, spell)
        if len(cost.parts) > 1 or cost.number != spell.cost:
            cost.explain(table, f"{name}: COST")
        if spell.cost <= energy.affordable(battle, caster) < cost.number:
            table.result(f"Not cast: {name} costs {cost.number} here")
            return False
        if cost.number:
            control_range.pay_or_force(table, battle, caster, f"cast {name}", cost.number)
    if use.kind is Source.ANIMUS and caster.type is ModelType.WARBEAST:
        caster.record = replace(caster.record, cast_animus=True)
    return True


def _distance(table: Table, casting: Casting, spell: Spell, target: Model) -> Span:
    """The distance to a friendly target, which for a whole unit is its nearest trooper."""
    piece = target.unit.piece if spell.target is Aim.FRIENDLY_UNIT else target.piece
    return table.known.distance(Distance((casting.node or casting.caster).piece, piece))


def _affected(spell: Spell, target: Model) -> list[Model]:
    return target.unit.models if spell.target in (Aim.FRIENDLY_UNIT, Aim.ENEMY_UNIT) else [target]


def _attack(
    casting: Casting, spell: Spell, target: Model, source: Citation | None = None
) -> Attack:
    weapon = Weapon(
        name=casting.name,
        mode=Mode.ARCANE,
        range=spell.rng,
        power=spell.pow or None,
        area=spell.aoe,
        blast_power=spell.blast,
        is_spray=spell.spray,
        rules=tuple(map(RuleRef.parse, spell.qualities)),
    )
    return Attack(
        attacker=casting.caster,
        weapon=weapon,
        target=target,
        marks=frozenset([AttackCheck.CHANNELLED] if casting.node else []),
        to_hit=(Modifier(casting.modifier, Origin("by the player's word")),),
        node=casting.node,
        given=Given("spell", spell.attack, casting.name, source) if spell.attack else None,
    )


def _make_attack(
    table: Table, battle: Battle, use: powers.PowerUse, spell: Spell, attack: Attack
) -> None:
    def on_hit(model: Model) -> None:
        powers.take_effect(table, battle, use, _affected(spell, model))

    battle.remind(table, Moment.TARGETING)
    card = fill_card(table, battle, [attack])
    hit = strike(
        table,
        battle,
        attack._replace(on_hit=on_hit),
        card.sighting,
        boost=card.boost is not AttackBoost.NONE,
        boost_others=card.boost is AttackBoost.EACH,
    )
    table.ruling.results.insert(0, "Hit" if hit else "Miss")
