"""Whether a game in progress could go on under other rules.

`now` and `then` are the same state, read with the present rules and with the new ones. What the
present rules already forbid was allowed by the players, and doesn't stand in the way.
"""

from collections.abc import Iterator

from bot.engine.rules.effects import RuleRef
from bot.engine.sides import Side
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.buildings.floors import is_a_change, spreads
from bot.games.warmachine.control import energy
from bot.games.warmachine.movement import engagement
from bot.games.warmachine.rules.rulebook import Rulebook
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.scenario.elements import all_elements
from bot.games.warmachine.schema.words.core import CardStat
from bot.games.warmachine.state import Lasting, Source
from bot.games.warmachine.units import Model, Unit
from bot.wording import listed


def incompatibilities(now: Battle, then: Battle) -> Iterator[str]:
    if 0 < then.settings.round_limit < now.state.round:
        last = then.settings.round_limit
        yield f"It is round {now.state.round}, and the new rules end after {last}."
    yield from _of_scenario(now, then)
    for building in now.buildings():
        yield from _of_building(now, then, building)
    for old, new in zip(now.on_table(), then.on_table(), strict=True):
        if (why := _bar_to_staying_inside(then, new)) and not _bar_to_staying_inside(now, old):
            yield why
    for lasting in now.state.lasting:
        if _defines(now.rules, lasting) and not _defines(then.rules, lasting):
            bearers = listed(dict.fromkeys(now.models[each].unit.name for each in lasting.models))
            yield f"{lasting.name} is on {bearers}, and the new rules lack that {lasting.kind}."
    for model in now.models_of():
        yield from _of_energy(now, then, model)
    yield from dict.fromkeys(why for each in now.models for why in _of_counters(now, then, each))
    yield from _of_melees(now, then)


def _of_scenario(now: Battle, then: Battle) -> Iterator[str]:
    kept = {element.name for element in all_elements(then)}
    for element in all_elements(now):
        if element.name not in kept and (holder := now.state.holders.get(element.name)):
            yield f"{holder.label} holds {element.name}, and the new rules lack that element."
    for side in Side:
        if _has_a_winning_lead(then, side) and not _has_a_winning_lead(now, side):
            yield f"Under the new rules, {side.label}'s lead in points would already win."


def _has_a_winning_lead(battle: Battle, side: Side) -> bool:
    sides = battle.state.sides
    return 0 < battle.settings.win_margin <= sides[side].points - sides[side.other].points


def _of_building(now: Battle, then: Battle, building: Model) -> Iterator[str]:
    """A building's card was copied from the pack as it was added."""
    card = building.card
    old, new = (battle.rules.buildings.get(card.name) for battle in (now, then))
    if old is None:
        return
    if new is None:
        yield f"{building.name} stands on the table, and the new rules have no such building."
        return
    numbers = {
        "DEF": (
            card.stats.get(CardStat.DEF),
            now.settings.building_def,
            then.settings.building_def,
        ),
        "ARM": (card.stats.get(CardStat.ARM), old.body.arm, new.body.arm),
        "total boxes": (card.boxes, old.body.boxes, new.body.boxes),
    }
    for name, (on_card, before, after) in numbers.items():
        if after not in (before, on_card):
            yield f"{building.name} has {name} {on_card}, and the new rules give it {after}."


def _bar_to_staying_inside(battle: Battle, unit: Unit) -> str:
    building = battle.building_of(unit)
    kind = battle.rules.buildings.get(building.card.name) if building else None
    if building is None or kind is None:
        return ""
    inside = [model for model in unit.models if model.state.room]
    if not all(ModelView(battle, model).meets(kind.body.admits) for model in inside):
        return f"{unit.name} is inside {building.name}, and the new rules don't admit it."
    if not all(map(battle.floor_of, inside)):
        return f"{unit.name} is on a floor of {building.name} that the new rules lack."
    if all(map(is_a_change, spreads(battle, building, inside))):
        return f"{unit.name} is on a floor of {building.name} that would be too full."
    return ""


def _defines(rules: Rulebook, lasting: Lasting) -> bool:
    if lasting.kind in (Source.CONDITION, Source.RULE):
        return rules.plays(RuleRef.parse(lasting.name).name)
    if lasting.kind is Source.FEAT:
        return rules.feat(lasting.name) is not None
    if lasting.kind is Source.CARD:
        return rules.card(lasting.name) is not None
    return rules.spell(lasting.name) is not None


def _of_energy(now: Battle, then: Battle, model: Model) -> Iterator[str]:
    held, most = model.state.energy, energy.most_energy(then, then.models[model.id])
    if most < min(held, energy.most_energy(now, model)):
        yield f"{model.name} has {held} {energy.noun_for(model)}, and the new rules allow {most}."


def _of_counters(now: Battle, then: Battle, model: Model) -> Iterator[str]:
    for name in () if model.is_gone else now.pack.counters:
        old, new = now.counter(model, name), then.counter(then.models[model.id], name)
        if old and old.count > (min(new.count, new.cap) if new else 0):
            yield f"{old.holder_name} has {old.count} {old.name}, which the new rules don't allow."


def _of_melees(now: Battle, then: Battle) -> Iterator[str]:
    """Who counts as engaged is stored, and rests on the models' rules. `then` is a copy."""
    engagement.refresh(then)
    changed = set(now.state.reaches) ^ set(then.state.reaches)
    for pair in sorted({tuple(sorted(pair)) for pair in changed}):
        names = listed(now.models[each].name for each in pair)
        yield f"The new rules would change whether {names} are engaged."
