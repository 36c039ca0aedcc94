"""What a card says, for this game only: its name, stats, weapons and rules."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from bot.engine.basic_effects import RuleRef
from bot.engine.dials import THE_GAME, Change, Dial, choice_dial, counter_dial, switch_dial
from bot.errors import RefereeError
from bot.games.warmachine import engagement
from bot.games.warmachine.army import HUGE_BASE, SMALL_BASE, Mode, Weapon
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.lens import Lens
from bot.games.warmachine.schema.words.core import CardStat
from bot.games.warmachine.units import Model, Unit
from bot.rosters.model import unit_name
from bot.wording import folded, quoted

_HIGHEST_STAT = 40
_MOST_BOXES = 200
_MOST_RULES = 40
_WIDEST_AOE = 9
_BASES = {f"{size}mm": size for size in (SMALL_BASE, 40, 50, 80, HUGE_BASE)}


def card_dials(battle: Battle, models: list[Model]) -> Iterator[Dial]:
    """A unit's name stands for its first card, and a trooper's for all that share its card."""
    model, card = models[0], models[0].card
    yield Dial("add rule", "", partial(_read_rule, battle, model))
    unknown = (ref.name for ref in card.rules if not battle.rules.rule(ref.name))
    names = {name: name for name in (*Lens(battle, model).rules_held, *unknown)}
    yield choice_dial("remove rule", "", names, partial(_remove_rule, battle, model))
    yield Dial("name", model.unit.name, partial(_read_name, battle, model.unit))
    for stat in CardStat:
        put = partial(_set_stat, battle, model, stat)
        dial = counter_dial(stat.upper(), card.stats.get(stat, 0), 0, _HIGHEST_STAT, put)
        yield dial if stat in card.stats else replace(dial, shown="")
    if not card.grids:
        hurt = max((each.state.damage for each in _alike(model) if not each.is_gone), default=0)
        put = partial(_set_boxes, battle, model)
        yield counter_dial("total boxes", model.boxes, hurt + 1, _MOST_BOXES, put)
    yield choice_dial("base", card.base, _BASES, partial(_set_base, battle, model))
    for weapon in dict.fromkeys(card.weapons):
        yield from _weapon_dials(battle, model, weapon)


def _weapon_dials(battle: Battle, model: Model, weapon: Weapon) -> Iterator[Dial]:
    def put(key: str) -> Callable[[int], None]:
        return partial(_set_weapon, battle, model, weapon, key)

    modes = {each.mode for each in model.card.weapons if each.name == weapon.name}
    name = f"{weapon.name} ({weapon.mode})" if len(modes) > 1 else weapon.name
    yield counter_dial(f"{name} POW", weapon.power or 0, 1, _HIGHEST_STAT, put("power"))
    yield counter_dial(f"{name} RNG", weapon.range, 1, _HIGHEST_STAT, put("range"))
    if weapon.mode is not Mode.RANGED:
        return
    yield counter_dial(f"{name} AOE", weapon.area, 0, _WIDEST_AOE, put("area"))
    yield counter_dial(f"{name} blast", weapon.blast_power, 0, _HIGHEST_STAT, put("blast_power"))
    yield switch_dial(f"{name} spray", weapon.is_spray, put("is_spray"))


def _alike(model: Model) -> list[Model]:
    return [each for each in model.unit.all_models if each.state.card == model.state.card]


def _correct(battle: Battle, model: Model, **changes: Any) -> None:
    unit, index = model.unit, model.state.card
    troopers = list(unit.profile.troopers)
    card = replace(model.card, **changes)
    troopers[index] = replace(troopers[index], card=card)
    unit.state.corrected = replace(unit.profile, troopers=tuple(troopers))
    engagement.refresh(battle)


def _set_stat(battle: Battle, model: Model, stat: CardStat, value: int) -> None:
    _correct(battle, model, stats=model.card.stats | {stat: value})


def _set_boxes(battle: Battle, model: Model, boxes: int) -> None:
    _correct(battle, model, boxes=boxes)


def _set_base(battle: Battle, model: Model, base: int) -> None:
    _correct(battle, model, base=base)


def _set_weapon(battle: Battle, model: Model, weapon: Weapon, key: str, value: Any) -> None:
    copies = weapon.name, weapon.mode
    weapons = (
        replace(each, **{key: value}) if (each.name, each.mode) == copies else each
        for each in model.card.weapons
    )
    _correct(battle, model, weapons=tuple(weapons))


def _read_name(battle: Battle, unit: Unit, text: str) -> Change:
    name = unit_name(text)
    own = [name, *(f"{name} {model.state.tag}" for model in unit.all_models)]
    others = [each.name for each in battle.units if each is not unit]
    others += [model.name for model in battle.models if model.unit is not unit]
    if set(map(folded, own)) & set(map(folded, [THE_GAME, *others])):
        raise RefereeError(f"{quoted(name)} is taken. Pick another name.")
    return Change(name, partial(_rename, battle, unit, name))


def _rename(battle: Battle, unit: Unit, name: str) -> None:
    unit.state.name = name
    if battle.state.activation:
        # It names its targets.
        battle.state.activation.last_attack = None


def _read_rule(battle: Battle, model: Model, text: str) -> Change:
    try:
        written = RuleRef.parse(text)
    except ValueError as error:
        raise RefereeError(str(error)) from None
    rule = battle.rules.rule(written.name)
    if rule and rule.body.is_condition:
        raise RefereeError(f"{rule.name} is a condition. Give it as “what”, with the value yes.")
    if len(model.card.rules) >= _MOST_RULES:
        raise RefereeError(f"A model can have {_MOST_RULES} rules. Remove one first.")
    ref = RuleRef(name=rule.name if rule else unit_name(written.name), rating=written.rating)
    shown = str(ref) if rule else f"{ref} (unknown, so only a reminder)"
    return Change(shown, partial(_add_rule, battle, model, ref))


def _add_rule(battle: Battle, model: Model, ref: RuleRef) -> None:
    for each in _alike(model):
        each.state.lost_rules = tuple(name for name in each.state.lost_rules if name != ref.name)
    _correct(battle, model, rules=(*_rules_but(battle, model, ref.name), ref))


def _remove_rule(battle: Battle, model: Model, name: str) -> None:
    _correct(battle, model, rules=_rules_but(battle, model, name))
    for each in _alike(model):
        if Lens(battle, each).has(name):
            each.state.lost_rules += (name,)
    engagement.refresh(battle)


def _rules_but(battle: Battle, model: Model, name: str) -> tuple[RuleRef, ...]:
    def spelled(ref: RuleRef) -> str:
        rule = battle.rules.rule(ref.name)
        return rule.name if rule else ref.name

    return tuple(ref for ref in model.card.rules if spelled(ref) != name)
