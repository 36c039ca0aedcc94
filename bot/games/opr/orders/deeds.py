"""The things that /action can do, other than transports."""

from collections.abc import Iterator
from typing import Protocol

from bot.engine.objections import Objection, against_rule, meaningless, out_of_sequence
from bot.engine.table import Table
from bot.games.opr import objectives, options
from bot.games.opr.activation import (
    HAND_OVER,
    activate,
    end_activation,
    objections_to_acting,
    objections_to_exertion,
)
from bot.games.opr.battle import Battle
from bot.games.opr.powers import Wielded
from bot.games.opr.schema.clauses import Ability
from bot.games.opr.schema.vocabulary import Topic
from bot.games.opr.state import Stage
from bot.games.opr.units import Unit


class Deed(Protocol):
    """One thing that a unit can do with /action. `target` is a name, or empty."""

    name: str

    def targets(self, battle: Battle, unit: Unit) -> list[str]:
        """What a menu should offer. An empty name offers the deed with no target."""

    def objections(self, battle: Battle, unit: Unit, target: str) -> Iterator[Objection]: ...

    def resolve(self, table: Table, battle: Battle, unit: Unit, target: str) -> None: ...


class UseAbility:
    def __init__(self, wielded: Wielded) -> None:
        self.name = wielded.power.name
        self._wielded = wielded

    def targets(self, battle: Battle, unit: Unit) -> list[str]:
        return self._wielded.possible_targets() or [""]

    def objections(self, battle: Battle, unit: Unit, target: str) -> Iterator[Objection]:
        source = self._wielded.power.source
        yield from objections_to_acting(battle, unit)
        yield from objections_to_exertion(battle, unit, f"use {self.name}")
        if options.is_ability_spent(battle, unit, self.name):
            yield against_rule(f"{unit.name} already used {self.name}.", source)
        if (activation := battle.activation_of(unit)) and activation.has_shot:
            yield out_of_sequence(f"{self.name} is used before attacking.", source)
        yield from self._wielded.objections([target] if target else [])

    def resolve(self, table: Table, battle: Battle, unit: Unit, target: str) -> None:
        activate(table, battle, unit).abilities_used.append(self.name)
        ability = self._wielded.power.body
        if isinstance(ability, Ability) and ability.once_per_game:
            unit.state.spent_rules.append(self.name)
        self._wielded.unleash(table, self._wielded.aim(table, [target] if target else []))
        options.end_if_nothing_is_left(table, battle, unit)


class HandOver:
    """The owner picks when a Panicking unit is activated. The opponent then gives the orders."""

    name = HAND_OVER

    def targets(self, battle: Battle, unit: Unit) -> list[str]:
        return [""]

    def objections(self, battle: Battle, unit: Unit, target: str) -> Iterator[Objection]:
        if not unit.state.panicking or battle.active is unit:
            yield meaningless(f"{unit.name} has no Panic waiting for its next activation.")
        yield from objections_to_acting(battle, unit, handing_over=True)

    def resolve(self, table: Table, battle: Battle, unit: Unit, target: str) -> None:
        activate(table, battle, unit)
        table.result(f"{unit.side.other.label} may move {unit.name}, or leave it idle")


class Claim:
    name = "Claim a marker"

    @staticmethod
    def finishing(battle: Battle) -> list[Unit]:
        """The unit whose activation has just ended, or the one that has taken its action."""
        active = battle.active
        has_acted = active if active and battle.action_of(active) else None
        ended = battle.state.may_claim
        return [unit for unit in battle.units if unit is has_acted or unit.id == ended]

    def targets(self, battle: Battle, unit: Unit) -> list[str]:
        return [""] if unit in self.finishing(battle) else []

    def objections(self, battle: Battle, unit: Unit, target: str) -> Iterator[Objection]:
        source = battle.rules.cite_setting("markers_claimed_at", Topic.OBJECTIVES)
        if battle.settings.markers_claimed_at != "activation_end":
            yield meaningless("In this game markers are seized at the end of the round.")
        if unit.is_destroyed:
            yield meaningless(f"{unit.name} was destroyed, so it claims nothing.")
        possible = [objectives.marker_name(index) for index in objectives.claimable(battle, unit)]
        if not possible or (target and target not in possible):
            text = (
                f"{unit.name} can't take {target or 'a marker'}: it is held, or the unit has one."
            )
            yield meaningless(text)
        if battle.state.may_claim != unit.id and battle.active is not unit:
            yield out_of_sequence("A unit claims markers as its own activation ends.", source)
        if reason := objectives.why_unable(battle, unit):
            yield against_rule(f"{unit.name} can't claim a marker ({reason}).", source)

    def resolve(self, table: Table, battle: Battle, unit: Unit, target: str) -> None:
        if battle.active is unit:
            was_able = not unit.state.shaken
            table.result(f"{unit.name}: activation over")
            end_activation(table, battle)
            if unit.is_destroyed or (was_able and unit.state.shaken):
                return
        if objectives.claim(table, battle, unit, target):
            battle.state.may_claim = None


class JoinUnit:
    """For a hero that its list left on its own."""

    name = "Join a unit"

    def targets(self, battle: Battle, unit: Unit) -> list[str]:
        if battle.state.stage is not Stage.DEPLOYMENT:
            return []
        return [each.name for each in battle.on_table(unit.side) if each is not unit]

    def objections(self, battle: Battle, unit: Unit, target: str) -> Iterator[Objection]:
        host, source = battle.find(target), battle.rules.cite(Topic.HEROES)
        if len(unit.models) != 1 or not unit.living or not unit.living[0].kind.is_hero:
            yield meaningless("Only a hero on its own can join a unit.")
        if host is None or host is unit or host.side is not unit.side or host.is_destroyed:
            yield meaningless("Give the friendly unit to join as the target.")
            return
        if battle.active is unit or battle.passengers(unit):
            yield meaningless(f"{unit.name} can't join a unit while acting or carrying one.")
        if battle.state.stage is not Stage.DEPLOYMENT:
            yield against_rule("Heroes join units during deployment.", source)
        if unit.living[0].kind.tough > battle.settings.hero_tough:
            text = f"Only heroes up to Tough({battle.settings.hero_tough}) can join a unit."
            yield against_rule(text, source)
        if len(host.models) < 2 or any(kind.is_hero for kind in host.kinds):
            yield against_rule("A hero joins a unit of several models with no other hero.", source)
        if unit.state.transport is not None or host.state.transport is not None:
            yield against_rule("A hero joins its unit before they embark.", source)

    def resolve(self, table: Table, battle: Battle, unit: Unit, target: str) -> None:
        hero, host = unit.models[0], battle.unit(target)
        unit.remove(hero)
        host.add(hero)
        table.result(f"{unit.name} joins {host.name}")
