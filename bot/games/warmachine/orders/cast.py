"""/cast: spells and animi."""

from collections.abc import Iterator
from functools import partial
from itertools import count

from bot.engine.names import Named
from bot.engine.play.game import Candidate, LazyCandidates, Offer
from bot.engine.play.objections import Objection, meaningless, switched_off
from bot.engine.play.orders import Cast
from bot.engine.play.procedures import Procedure
from bot.engine.sides import Side
from bot.engine.table.table import Table
from bot.games.warmachine.army import Mode, ModelType
from bot.games.warmachine.attacks import abilities, boosts
from bot.games.warmachine.attacks.sighting import FACT_OPTIONS
from bot.games.warmachine.attacks.targeting import likeliest_target
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.lists.remembering import remember_spell
from bot.games.warmachine.magic import casting, repertoire, timing, unlisted
from bot.games.warmachine.magic.casting import Casting
from bot.games.warmachine.magic.unlisted import or_as_typed
from bot.games.warmachine.rules.unknowns import change_copies, learn
from bot.games.warmachine.rules.versions import without_version
from bot.games.warmachine.schema.magic import Spell
from bot.games.warmachine.schema.words.core import CardStat
from bot.games.warmachine.turns.activation import activate
from bot.games.warmachine.turns.out_of_turn import bars_to_acting
from bot.games.warmachine.units import Model

_OUT_OF_RANGE, _NEW_NUMBERS = "out of range", "new numbers"


def _through(node: Model) -> str:
    return f"through {node.name}"


def _target(battle: Battle, caster: Model, node: Model | None, order: Cast) -> Model | None:
    if not order.targets:
        return None
    models = battle.named(order.targets[0])
    if caster in models and len(models) == 1:
        return caster
    return likeliest_target(battle, caster, Mode.ARCANE, order.targets[0], node)


def _casting_by(battle: Battle, caster: Model, order: Cast) -> Casting:
    nodes = (each for each in battle.battlegroup_of(caster) if order.said.has(_through(each)))
    node = next(nodes, None)
    return Casting(
        caster=caster,
        name=order.spell,
        target=_target(battle, caster, node, order),
        named=order.targets,
        node=node,
        modifier=order.modifier,
        is_out_of_range=order.said.has(_OUT_OF_RANGE),
    )


def _casting(battle: Battle, order: Cast) -> Casting:
    """The casting, which in a unit falls to the first trooper that can make it."""
    castings = [_casting_by(battle, model, order) for model in battle.named(order.caster)]
    if len(castings) == 1:
        return castings[0]
    return min(castings, key=lambda each: len(list(_objections_to(battle, each, order))))


def _numbers(battle: Battle, caster: Model, order: Cast) -> Spell | None:
    spell = repertoire.spell_called(battle, caster, order.spell)
    return None if spell is None or order.said.has(_NEW_NUMBERS) else spell.body


def _lacks_fury_stat(model: Model) -> bool:
    return model.type is ModelType.WARBEAST and CardStat.FURY not in model.card.stats


def _objections_to(battle: Battle, this: Casting, order: Cast) -> Iterator[Objection]:
    yield from casting.objections_to_caster(battle, this)
    if spell := _numbers(battle, this.caster, order):
        yield from casting.objections_to_aim(battle, this, spell)
        if not _lacks_fury_stat(this.caster):
            yield from casting.objections_to_cost(battle, this, spell)


def _objections(battle: Battle, order: Cast, side: Side) -> Iterator[Objection]:
    if battle.rules.is_spell_off(order.spell):
        yield switched_off(order.spell)
    yield from timing.objections_at_any_time(battle, order.caster)
    for name in order.targets:
        if not battle.named(name):
            yield meaningless(f"{name} is out of play.")
    if order.said.has(_NEW_NUMBERS) and battle.rules.spell(order.spell):
        yield meaningless(f"{order.spell} is in the pack, so only a moderator can change it.")
    yield from _objections_to(battle, _casting(battle, order), order)


def _resolve(table: Table, battle: Battle, order: Cast, side: Side) -> None:
    on = f" → {order.target}" if order.target else ""
    table.announce(f"{order.spell}: {order.caster}{on}")
    activate(table, battle, battle.unit(order.caster))
    if not all(map(battle.named, (order.caster, *order.targets))):
        table.result("Not cast: the caster or its target is out of play")
        return
    this = _casting(battle, order)
    if _complete_the_card(table, battle, this, order):
        spell = repertoire.spell_called(battle, this.caster, this.name)
        assert spell is not None
        casting.cast(table, battle, this, spell)


def _complete_the_card(table: Table, battle: Battle, this: Casting, order: Cast) -> bool:
    """Learn what the list left unsaid. Returns whether the spell can still be cast."""
    caster, spell = this.caster, _numbers(battle, this.caster, order)
    if this.name not in repertoire.spells_of(battle, caster):
        caster.state.added_spells += (this.name,)
    if spell and not _lacks_fury_stat(caster):
        return True
    if caster.type is ModelType.WARBEAST:
        learn(table, battle, caster, [CardStat.FURY])
    if spell is None:
        spell = _ask_for_numbers(table, battle, this, order.said.has(_NEW_NUMBERS))
    found = (
        *casting.objections_to_aim(battle, this, spell),
        *casting.objections_to_cost(battle, this, spell),
    )
    if found:
        table.result(f"Not cast. {found[0].text}")
    return not found


def _ask_for_numbers(table: Table, battle: Battle, this: Casting, is_correction: bool) -> Spell:
    name, holder = this.name, repertoire.holder_of(battle, this.caster, this.name)
    spell = unlisted.ask_for_spell(
        table, this.caster, name, this.target, is_correction=is_correction
    )
    remember_spell(table, holder, name, spell)
    change_copies(battle, holder, lambda card: card.with_spell(name, spell))
    table.say(f"{name}: {spell.stat_line}. /adjust on {holder.name} corrects that.")
    return spell


def _castable(battle: Battle, model: Model) -> list[str]:
    """A menu can't take a new name, so it offers a numbered one."""
    names = list(repertoire.spells_of(battle, model))
    if model.type.is_caster and repertoire.may_have_any(model):
        numbered = (f"Unlisted spell {number}" for number in count(1))
        names.append(next(n for n in numbered if not repertoire.spell_called(battle, model, n)))
    return names


def _candidates_of(battle: Battle, model: Model, name: str) -> Iterator[Candidate]:
    spell, caster = repertoire.spell_called(battle, model, name), model.unit.name
    aim, action = spell.body.target if spell else None, f"Cast {name}"
    if aim is None or not aim.needs_target:
        yield Candidate(Cast(caster=caster, spell=name), action, caster, "" if aim else "No target")
        if aim:
            return
    side = None if aim is None else model.side.other if aim.is_offensive else model.side
    targets = [unit.name for unit in battle.on_table(side)]
    routes = {"": action}
    if aim and aim.is_offensive:
        targets += [building.name for building in battle.buildings()]
        for node in battle.battlegroup_of(model):
            if not any(casting.objections_to_channelling(battle, model, node)):
                routes[_through(node)] = f"{action} {_through(node)}"
    for hint, label in routes.items():
        for target in targets:
            order = Cast(caster=caster, spell=name, target=target, with_=hint)
            yield Candidate(order, label, caster, target)


def _candidates(battle: Battle, side: Side) -> Iterator[Offer]:
    for unit in battle.yet_to_activate(side):
        casters = {name: model for model in unit.models for name in _castable(battle, model)}
        for name, model in casters.items():
            castings = partial(_candidates_of, battle, model, name)
            yield LazyCandidates(unit.name, castings, partial(bars_to_acting, battle, unit))


def _spell_names(battle: Battle, order: Cast, models: list[Model]) -> list[Named]:
    if not models:
        return [Named(name) for name in battle.rules.spell_names]
    own = {}
    for model in models:
        for name in _castable(battle, model):
            spell = repertoire.spell_called(battle, model, name)
            own[name] = Named(name, spell.body.stat_line if spell else "")
    in_pack = battle.rules.with_none_off.spell(order.spell)
    if in_pack and in_pack.name not in map(without_version, own):
        return [Named(in_pack.name, aliases=(order.spell,))]
    return or_as_typed(order.spell, list(own.values()))


def _words(battle: Battle, order: Cast, field: str) -> Iterator[Named]:
    models = battle.named(order.caster) if battle.find(order.caster) else []
    if field == "spell":
        yield from _spell_names(battle, order, models)
        return
    yield from map(Named, (*boosts.HINTS, _OUT_OF_RANGE, _NEW_NUMBERS))
    yield from (Named(option.id, aliases=option.words) for option in FACT_OPTIONS)
    yield from map(Named, abilities.for_attacks(battle, models))
    for model in models:
        yield from (Named(_through(node)) for node in battle.battlegroup_of(model))


CAST = Procedure(Cast, _candidates, _objections, _resolve, words=_words)
