"""What spells, feats and command cards share: whom they affect, and how they take hold."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.engine.queries.types import Within
from bot.engine.rules.rulebook import Defined
from bot.engine.rules.steps import Use
from bot.engine.table.forms import Question
from bot.engine.table.query_fields import which
from bot.engine.table.table import Table
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.control import energy
from bot.games.warmachine.measuring import models_found
from bot.games.warmachine.movement import engagement
from bot.games.warmachine.rules import statuses
from bot.games.warmachine.rules.auras import is_in_battlegroup
from bot.games.warmachine.rules.steps import carry_out
from bot.games.warmachine.rules.unknowns import learn
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.magic import Aim, Power, Spell
from bot.games.warmachine.schema.words.core import CardStat, Extent, Until
from bot.games.warmachine.state import Lasting, Source
from bot.games.warmachine.units import Model, names_of
from bot.packs.strict import parts_of
from bot.wording import listed

_IN_A_MENU = 25


@dataclass(frozen=True)
class PowerUse:
    """One use of a spell, feat or command card."""

    power: Defined[Power]
    kind: Source
    user: Model


def can_affect(battle: Battle, power: Power, user: Model, model: Model) -> bool:
    if model.is_building or (power.battlegroup_only and not is_in_battlegroup(user, model)):
        return False
    if not (power.only or power.target_if):
        return True
    view = ModelView(battle, model)
    return (not power.only or any(map(view.has, power.only))) and view.meets(power.target_if)


def within_reach(battle: Battle, user: Model, aim: Aim) -> list[Model]:
    """The models that an aim with no target affects, if they are in control range."""
    if aim is Aim.FRIENDS_IN_CONTROL:
        return [model for model in battle.models_of(user.side) if model is not user]
    if aim is Aim.ENEMIES_IN_CONTROL:
        return battle.models_of(user.side.other)
    return battle.battlegroup_of(user) if aim is Aim.BATTLEGROUP_IN_CONTROL else []


def around(
    table: Table, battle: Battle, use: PowerUse, aim: Aim, named: Sequence[str] = ()
) -> list[Model]:
    """Whom a power with no target affects. Its player is asked, unless the order named them."""
    user, reached = use.user, within_reach(battle, use.user, aim)
    possible = [model for model in reached if can_affect(battle, use.power.body, user, model)]
    if possible and not named:
        named = _ask_who_is_in_control(table, battle, use, possible)
    chosen = [model for model in possible if {model.name, model.unit.name} & set(named)]
    return chosen if aim is Aim.ENEMIES_IN_CONTROL else [user, *chosen]


def take_effect(table: Table, battle: Battle, use: PowerUse, models: Sequence[Model]) -> None:
    power = use.power.body
    affected = [
        each for each in models if not each.is_gone and can_affect(battle, power, use.user, each)
    ]
    if not affected:
        table.say(f"{use.power.name} affects nobody.")
        return
    if any(part is Extent.CONTROL for _, part in parts_of(power)):
        learn(table, battle, use.user, [CardStat.CTRL])
    if power.lasts:
        _make_last(table, battle, use, power.lasts, affected)
    if use.power.summary:
        table.remind(f"{use.power.name}: {use.power.summary}")
    carry_out(table, battle, Use(power.do, use.power.origin, use.user, affected))


def _ask_who_is_in_control(
    table: Table, battle: Battle, use: PowerUse, possible: Sequence[Model]
) -> Sequence[str]:
    user = use.user
    learn(table, battle, user, [CardStat.CTRL])
    query = Within((user.piece,), ModelView(battle, user).value(CardStat.CTRL).number, among=())
    # A player names whole units, but a battlefield can tell their troopers apart.
    if (measured := models_found(table.known, query, possible)) is not None:
        return [model.name for model in measured]
    units = tuple(dict.fromkeys(model.unit.piece for model in possible))
    likely = {
        model.unit.name
        for model in possible
        if model.is_friend_of(user) and not model.state.out_of_control
    }
    menus = [units[start : start + _IN_A_MENU] for start in range(0, len(units), _IN_A_MENU)]
    fields = tuple(
        which(
            replace(query, among=menu),
            f"in_control {number}",
            "In control range" if number == 1 else f"More ({number})",
            likely=(unit for unit in menu if unit.name in likely),
        )
        for number, menu in enumerate(menus, start=1)
    )
    title = f'{use.power.name}: who is within {query.inches}" of {user.name}?'
    answer = table.ask(Question(side=user.side, title=title, fields=fields, submit="Go on"))
    return [name for field in fields for name in answer.several(field.key)]


def _make_last(
    table: Table, battle: Battle, use: PowerUse, until: Until, models: Sequence[Model]
) -> None:
    power, user = use.power, use.user
    new = Lasting(
        id=statuses.next_id(battle),
        name=power.name,
        source=power.source,
        until=until,
        kind=use.kind,
        models=[],
        side=user.side,
        caster=user.id,
        effects=power.body.effects,
        caster_effects=power.body.caster_effects if isinstance(power.body, Spell) else (),
        note="" if power.body.effects else power.summary,
    )
    # A spray that hits several models is still one casting, with one upkeep.
    same = (each for each in battle.state.lasting if _is_same(each, new))
    lasting = next(same, new)
    if lasting is new:
        battle.state.lasting.append(new)
    lasting.models = sorted({*lasting.models, *(model.id for model in models)})
    _displace_older(table, battle, lasting, models)
    battle.forget_auras()
    engagement.refresh(battle)
    energy.drain_the_powerless(battle)
    table.result(f"{power.name} on {listed(names_of(models))}, {statuses.DURATIONS[until]}")


def _is_same(one: Lasting, other: Lasting) -> bool:
    return one.model_copy(update={"id": other.id, "models": other.models}) == other


def _displace_older(table: Table, battle: Battle, new: Lasting, models: Sequence[Model]) -> None:
    """A model or unit bears one upkeep from each side, and one friendly animus."""
    for unit in dict.fromkeys(model.unit for model in models):
        ids = {model.id for model in unit.all_models}
        for old in battle.state.lasting:
            both_upkept = old.until is new.until is Until.UPKEEP
            both_animi = old.kind is new.kind is Source.ANIMUS and new.side is unit.side
            is_rival = old is not new and old.side is new.side and (both_upkept or both_animi)
            if is_rival and ids.intersection(old.models):
                old.models = [each for each in old.models if each not in ids]
                table.say(f"{old.name} on {unit.name} gives way to {new.name}.")
    statuses.end_lasting(battle, lambda each: not each.models)
