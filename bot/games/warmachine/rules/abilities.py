"""What every use of an ability shares, under `/action` or in an attack: its price and its steps."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from bot.engine.play.abilities import HeldAbility
from bot.engine.play.objections import Objection, against_rule
from bot.engine.rules.bearers import Limit, is_spent, spend
from bot.engine.table.table import Table
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.control import control_range, energy
from bot.games.warmachine.rules.steps import carry_out
from bot.games.warmachine.schema.abilities import Ability
from bot.games.warmachine.schema.words.core import CoreTrait
from bot.games.warmachine.schema.words.magic import MagicTrait
from bot.games.warmachine.turns.activation import bans
from bot.games.warmachine.units import Model

Held = HeldAbility[Model]


def terms_of(held: Held) -> Ability:
    return cast(Ability, held.ability)


def objections_to_using(battle: Battle, held: Held) -> Iterator[Objection]:
    """Those that the engine doesn't make."""
    ability = terms_of(held)
    yield from energy.objections_to_paying(battle, held.user, f"use {held.name}", ability.focus)
    if (group := _group_of(held)) and is_spent(held.user, group):
        yield against_rule(f"{held.user.name} has made its choice for {group}.", held.source)
    if ability.counts_as_spell:
        yield from bans(battle, held.user, "cast", CoreTrait.HELPLESS, MagicTrait.CANNOT_CAST)


def use_ability(table: Table, battle: Battle, held: Held, target: Model | None) -> None:
    ability = terms_of(held)
    if ability.focus:
        control_range.pay_or_force(table, battle, held.user, f"use {held.name}", ability.focus)
    if group := _group_of(held):
        spend(held.user, group, Limit.ACTIVATION)
    use = held.begin(table, target)
    if ability.whole_unit:
        use = replace(use, targets=use.targets[0].unit.models)
    carry_out(table, battle, use)


def _group_of(held: Held) -> str | None:
    group = terms_of(held).one_of
    return group if group and held.view.has(group) else None
