"""Give and end what lasts: conditions, and the effects of spells, feats and cards."""

import re
from collections.abc import Callable, Sequence

from bot.engine.rules.effects import RuleRef
from bot.engine.rules.modifiers import Origin
from bot.engine.sides import Side
from bot.engine.table.table import Table
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.movement import engagement
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.effects import Affect, Immune
from bot.games.warmachine.schema.words.core import Topic, Until
from bot.games.warmachine.state import Lasting, Source
from bot.games.warmachine.units import Model, names_of
from bot.wording import folded, listed

DURATIONS = {
    Until.ACTIVATION: "for this activation",
    Until.TURN: "for this turn",
    Until.ROUND: "for a round",
    Until.UPKEEP: "while it is upkept",
    Until.REMOVED: "until something ends it",
}


def next_id(battle: Battle) -> int:
    return max((each.id for each in battle.state.lasting), default=0) + 1


def conditions_of(battle: Battle, model: Model) -> list[Lasting]:
    return [each for each in battle.lasting_on(model) if each.kind is Source.CONDITION]


def immunity_to(battle: Battle, model: Model, name: str) -> Origin | None:
    rule = battle.rules.rule(name)
    found = ModelView(battle, model).in_force(
        Immune, wanted=lambda each: rule in map(battle.rules.rule, each.immune)
    )
    return found[0][1].origin if found else None


def give_condition(
    table: Table,
    battle: Battle,
    model: Model,
    written: str,
    until: Until = Until.REMOVED,
    creator: Side | None = None,
) -> bool:
    """Whether it took hold. A model has one of each name, and the newer stays."""
    ref = RuleRef.parse(written)
    rule = battle.rules.rule(ref.name)
    if rule is None or model.is_gone or model.is_building:
        return False
    if immunity := immunity_to(battle, model, rule.name):
        table.say(f"{model.name}: not {rule.name}, because of {immunity.label}.")
        return False
    end_condition(battle, model, rule.name)
    lasting = Lasting(
        id=next_id(battle),
        name=str(RuleRef(name=rule.name, rating=ref.rating)),
        source=rule.source,
        until=until,
        models=[model.id],
        side=creator or battle.state.active,
    )
    battle.state.lasting.append(lasting)
    battle.forget_auras()
    engagement.refresh(battle)
    table.result(f"{model.name}: {lasting.name}")
    return True


def give_effects(
    table: Table,
    battle: Battle,
    models: Sequence[Model],
    step: Affect,
    origin: Origin,
    creator: Side,
) -> None:
    """Effects for one attack show only in its numbers. A building takes no others."""
    is_brief = step.until is Until.ATTACK
    ids = [each.id for each in models if is_brief or not each.is_building]
    if not ids:
        return
    for older in battle.state.lasting:
        if (older.kind, older.name) == (Source.RULE, origin.label):
            older.models = [each for each in older.models if each not in ids]
    end_lasting(battle, lambda each: not each.models)
    lasting = Lasting(
        id=next_id(battle),
        name=origin.label,
        source=origin.source or battle.rules.cite(Topic.STATS),
        until=step.until,
        kind=Source.RULE,
        models=ids,
        side=battle.state.active if step.until is Until.ROUND else creator,
        effects=step.effects,
    )
    battle.state.lasting.append(lasting)
    battle.forget_auras()
    engagement.refresh(battle)
    if not is_brief:
        table.result(f"{origin.label} on {listed(names_of(models))}, {DURATIONS[step.until]}")


def knock_down(table: Table, battle: Battle, model: Model) -> bool:
    return give_condition(table, battle, model, battle.settings.knockdown)


def end_condition(battle: Battle, model: Model, name: str) -> bool:
    """Whether it had it."""
    rule = battle.rules.rule(name)
    ending = [
        each
        for each in conditions_of(battle, model)
        if battle.rules.rule(RuleRef.parse(each.name).name) is rule
    ]
    return bool(end_lasting(battle, lambda each: each in ending))


def end_called(battle: Battle, model: Model, name: str) -> bool:
    """End a condition, or anything else of that name that is on it. Returns whether any was."""
    ending = [each for each in battle.lasting_on(model) if _is_called(each, name)]
    return end_condition(battle, model, name) | bool(end_lasting(battle, ending.__contains__))


def _is_called(lasting: Lasting, name: str) -> bool:
    """What a pattern gave goes by its family's name too: `Curse [Bane]` is a Curse."""
    return folded(name) in (folded(lasting.name), folded(re.split(r" [(\[]", lasting.name)[0]))


def end_lasting(battle: Battle, is_over: Callable[[Lasting], bool]) -> list[Lasting]:
    ended = [each for each in battle.state.lasting if is_over(each)]
    if ended:
        battle.state.lasting = [each for each in battle.state.lasting if each not in ended]
        battle.forget_auras()
        engagement.refresh(battle)
    return ended


def forget(battle: Battle, model: Model) -> None:
    """A model that leaves play takes its conditions and its upkeep spells with it."""
    for each in battle.lasting_on(model):
        each.models.remove(model.id)
    end_lasting(
        battle,
        lambda each: not each.models or (each.until is Until.UPKEEP and each.caster == model.id),
    )
