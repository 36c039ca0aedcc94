"""Upkeep spells: their price, and their end. Each casting is one `Lasting`."""

from collections.abc import Collection, Sequence

from bot.engine.sides import Side
from bot.engine.table.table import Table
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.control import energy
from bot.games.warmachine.rules import statuses
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.words.core import Until
from bot.games.warmachine.schema.words.magic import MagicStat, MagicTrait
from bot.games.warmachine.state import Lasting, Source
from bot.games.warmachine.units import Model, Unit
from bot.wording import listed


def upkept_by(battle: Battle, caster: Model) -> list[Lasting]:
    """No two have the same name."""
    own = (each for each in battle.state.lasting if each.caster == caster.id)
    return [each for each in own if each.until is Until.UPKEEP]


def describe(battle: Battle, spell: Lasting) -> str:
    """`Iron Hide on Walker`."""
    units = dict.fromkeys(battle.models[each].unit.name for each in spell.models)
    return f"{spell.name} on {listed(units)}"


def prices(battle: Battle, caster: Model, spells: Sequence[Lasting]) -> list[tuple[Lasting, int]]:
    """What it would pay to upkeep these. Any that it upkeeps for nothing are the dearest."""
    view = ModelView(battle, caster)
    if not spells or view.trait(MagicTrait.CANNOT_UPKEEP):
        return []
    costs = {spell.id: _cost_of(battle, spell) for spell in spells}
    free = sum(each.amount for each in view.modifiers(MagicStat.FREE_UPKEEPS))
    waived = sorted(costs, key=lambda each: -costs[each])[: max(0, free)]
    return [(spell, 0 if spell.id in waived else costs[spell.id]) for spell in spells]


def _cost_of(battle: Battle, spell: Lasting) -> int:
    def cost_on(model: Model) -> int:
        view = ModelView(battle, model)
        fixed = view.lowest(MagicStat.UPKEEP)
        added = sum(each.amount for each in view.modifiers(MagicStat.UPKEEP))
        return max(0, (fixed.amount if fixed else battle.settings.upkeep_cost) + added)

    return max(cost_on(battle.models[each]) for each in spell.models)


def keep(table: Table, battle: Battle, caster: Model, names: Collection[str]) -> None:
    """Upkeep the spells of these names. Its others end, and so do any that it can't pay for."""
    spells = upkept_by(battle, caster)
    wanted = prices(battle, caster, [each for each in spells if each.name in names])
    costs = {spell.id: cost for spell, cost in wanted}
    for spell in spells:
        cost = costs.get(spell.id)
        if cost is None or energy.affordable(battle, caster) < cost:
            drop(table, battle, spell)
        elif cost:
            energy.pay(table, caster, f"upkeep {spell.name}", cost)
        else:
            table.say(f"{caster.name} upkeeps {spell.name} for nothing.")


def dispel(table: Table, battle: Battle, unit: Unit, spared: Side | None) -> None:
    """End the upkeep spells and animi on a unit, but for those of one side."""
    on_it = {each.id: each for model in unit.models for each in battle.lasting_on(model)}
    for spell in on_it.values():
        if spell.side is not spared and (
            spell.until is Until.UPKEEP or spell.kind is Source.ANIMUS
        ):
            drop(table, battle, spell)


def drop_those_of_non_casters(table: Table, battle: Battle) -> None:
    """End the upkeeps of models that can't pay, as a warbeast can't be forced for one."""
    for model in battle.models_of(battle.state.active):
        for spell in () if model.type.is_caster else upkept_by(battle, model):
            drop(table, battle, spell)


def drop(table: Table, battle: Battle, spell: Lasting) -> None:
    table.say(f"{describe(battle, spell)} ends.")
    statuses.end_lasting(battle, lambda each: each.id == spell.id)
