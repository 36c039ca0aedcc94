"""What the referee doesn't know about a model: stats that its list lacked, and rules."""

from collections.abc import Callable, Iterable, Sequence

from bot.engine.questions import Number, Question
from bot.engine.table import Table
from bot.games.warmachine.army import Card, Mode, ModelType, Weapon
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.schema.words.core import CardStat
from bot.games.warmachine.units import Model

_LIKELY_STATS = {
    CardStat.SPD: 6,
    CardStat.DEF: 13,
    CardStat.ARM: 15,
    CardStat.CTRL: 12,
    CardStat.FURY: 4,
    CardStat.THR: 9,
}
_LIKELY_SKILL = 6
_LIKELY_POWER = 12
_LIKELY_RANGE = 10
_LIKELY_BOXES = {ModelType.TROOPER: 1, ModelType.SOLO: 5}
_LIKELY_BOXES_OF_OTHERS = 20
_HIGHEST_STAT = 24
_MOST_BOXES = 99


def learn(
    table: Table,
    battle: Battle,
    model: Model,
    stats: Sequence[CardStat],
    *,
    boxes: bool = False,
    weapon_for: Mode | None = None,
) -> None:
    """Ask its player, on one card, for those of these that are missing, and keep the answers."""
    card = model.card
    missing = [stat for stat in stats if stat not in card.stats]
    fields = [_number(s, s.upper(), _LIKELY_STATS.get(s, _LIKELY_SKILL)) for s in missing]
    if boxes and card.boxes is None and not card.grids:
        likely = _LIKELY_BOXES.get(card.type, _LIKELY_BOXES_OF_OTHERS)
        fields.append(_number("boxes", "Boxes", likely, low=1, high=_MOST_BOXES))
    lacks_weapon = card.is_stub and all(each.mode is not weapon_for for each in card.weapons)
    if weapon_for and lacks_weapon:
        fields.append(_number("pow", "POW", _LIKELY_POWER))
        if weapon_for is Mode.RANGED:
            fields.append(_number("rng", "RNG", _LIKELY_RANGE, low=1))
    if not fields:
        return
    question = Question(
        side=model.side,
        title=f"{card.name}: what does its card say?",
        detail=("This is asked once, and remembered.",),
        fields=tuple(fields),
        submit="Go on",
    )
    answer = table.ask(question)
    weapons = list(card.weapons)
    if weapon_for and lacks_weapon:
        name = f"{weapon_for.capitalize()} weapon"
        reach, power = answer.number("rng", 1), answer.number("pow")
        weapons.append(Weapon(name=name, mode=weapon_for, range=reach, power=power))
    learned = {
        "stats": card.stats | {stat: answer.number(stat) for stat in missing},
        "boxes": answer.number("boxes") or card.boxes,
        "weapons": tuple(weapons),
    }
    change_card(battle, lambda each: each == card, card.model_copy(update=learned))


def change_card(battle: Battle, is_meant: Callable[[Card], bool], new: Card) -> None:
    """For every unit that has such a card."""
    for unit in battle.units:
        troopers = tuple(
            each.model_copy(update={"card": new}) if is_meant(each.card) else each
            for each in unit.profile.troopers
        )
        if troopers != unit.profile.troopers:
            unit.state.corrected = unit.profile.model_copy(update={"troopers": troopers})


def warn_of_unknown_rules(
    table: Table, battle: Battle, model: Model, weapons: Iterable[Weapon] = ()
) -> list[str]:
    """Show what players must apply by hand for this model, and return its names."""
    card = model.card
    refs = [*card.rules, *card.head_rules, *(ref for weapon in weapons for ref in weapon.rules)]
    names = list(dict.fromkeys(str(ref) for ref in refs if not battle.rules.rule(ref.name)))
    if names:
        table.remind(f"Apply by hand for {card.name}: {', '.join(names)}")
    for lasting in battle.lasting_on(model):
        if lasting.note:
            table.remind(f"{lasting.name} on {model.unit.name}: {lasting.note}")
            names.append(lasting.name)
    return names


def _number(key: str, label: str, likely: int, low: int = 0, high: int = _HIGHEST_STAT) -> Number:
    each = f"{label} {{}}"
    return Number(key=key, label=label, low=low, high=high, default=(str(likely),), each=each)
