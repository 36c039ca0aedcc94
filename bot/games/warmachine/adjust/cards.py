"""What a card says in this game: its name, stats, weapons and rules."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from bot.engine.play.adjustables import THE_GAME, AdjustableField, Change, adjustable_choice
from bot.engine.play.stand_ins import adjustable_stand_ins, replaced
from bot.engine.rules.effects import RuleRef
from bot.errors import RefereeError
from bot.games.warmachine.adjust.limits import keeping_limits
from bot.games.warmachine.adjust.printed import BASE, TOTAL_BOXES, printed_adjustables
from bot.games.warmachine.adjust.refitting import refit
from bot.games.warmachine.adjust.weapons import WEAPONS
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.rules.rulebook import Rulebook
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.units import Model, Unit
from bot.rosters.model import unit_name
from bot.rosters.warmachine.stat_line import EXAMPLE, read_stat_line
from bot.wording import folded, one_line, quoted

NAME = "name"

_MOST_RULES = 40


@keeping_limits
def card_adjustables(battle: Battle, models: list[Model]) -> Iterator[AdjustableField]:
    """A unit's name stands for its first card, and a trooper's for all that share its card."""
    model = min(models, key=lambda each: each.state.card)
    unit, row = model.unit, model.state.card
    yield AdjustableField("add rule", "", partial(_read_rule, battle, model))
    yield AdjustableField("stats", "", partial(_read_stats, battle, model))
    unknown = (ref.name for ref in model.card.rules if not battle.rules.rule(ref.name))
    names = {name: name for name in (*ModelView(battle, model).rules_held, *unknown)}
    yield adjustable_choice("remove rule", "", names, partial(_remove_rule, battle, model))
    held = (*model.card.rules, *(ref for each in model.card.weapons for ref in each.rules))
    read, put = partial(_rule_in, battle), partial(_play_as, battle, model)
    yield from adjustable_stand_ins(battle.rules, held, read, put)
    yield _noting_change(
        unit, 0, AdjustableField(NAME, unit.name, partial(_read_name, battle, unit))
    )
    hurt = max((each.state.damage for each in _alike(model) if not each.is_gone), default=0)
    for adjustable in printed_adjustables(unit.profile, row, partial(refit, battle, unit), hurt):
        yield _noting_change(unit, row, adjustable)


def _noting_change(unit: Unit, row: int, adjustable: AdjustableField) -> AdjustableField:
    """The card notes the value that it had, which tells a correction from a form's answer."""

    def apply(change: Change) -> None:
        change.apply()
        card = unit.profile.troopers[row].card
        noted = {adjustable.name: card.adjusted_from.get(adjustable.name, adjustable.shown)}
        card = replace(card, adjusted_from=card.adjusted_from | noted)
        unit.state.corrected = unit.profile.with_card(row, card)

    def parse(text: str) -> Change:
        change = adjustable.parse(text)
        return Change(change.shown, partial(apply, change))

    return replace(adjustable, parse=parse)


def _read_stats(battle: Battle, model: Model, text: str) -> Change:
    """A line of stats is the same as correcting each of them in turn."""
    given = read_stat_line(model.card.name, text)
    values = {
        **{name.upper(): value for name, value in given.stats.items()},
        TOTAL_BOXES: None if model.card.grids else given.boxes,
        BASE: given.base and f"{given.base}mm",
        WEAPONS: "; ".join(map(str, given.weapons)) or None,
    }

    def changes() -> Iterator[Change]:
        for name, value in ((name, each) for name, each in values.items() if each is not None):
            fields = card_adjustables(battle, [model])
            yield next(each for each in fields if each.name == name).parse(str(value))

    def apply() -> None:
        for change in changes():
            change.apply()
        card = replace(model.card, has_no_gun=model.card.has_no_gun or given.has_no_gun)
        model.unit.state.corrected = model.unit.profile.with_card(model.state.card, card)

    if not (list(changes()) or given.has_no_gun):
        raise RefereeError(f"Give its stats like this: {EXAMPLE}")
    return Change(one_line(text), apply)


def _alike(model: Model) -> list[Model]:
    return [each for each in model.unit.all_models if each.state.card == model.state.card]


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


def _rule_in(battle: Battle, text: str) -> RuleRef:
    try:
        written = RuleRef.parse(text)
    except ValueError as error:
        raise RefereeError(str(error)) from None
    rule = battle.rules.rule(written.name)
    if rule and rule.body.is_condition:
        raise RefereeError(f"{rule.name} is a condition. Give it as “what”, with the value yes.")
    return RuleRef(name=rule.name if rule else unit_name(written.name), rating=written.rating)


def _play_as(battle: Battle, model: Model, name: str, refs: Sequence[RuleRef]) -> None:
    for unit in (each for each in battle.units if each.side is model.side):
        for row, troopers in enumerate(unit.profile.troopers):
            card = troopers.card
            weapons = (
                replace(each, rules=replaced(each.rules, name, refs)) for each in card.weapons
            )
            changed = replace(card, rules=replaced(card.rules, name, refs), weapons=tuple(weapons))
            if changed != card:
                unit.state.corrected = unit.profile.with_card(row, changed)


def _read_rule(battle: Battle, model: Model, text: str) -> Change:
    if len(model.card.rules) >= _MOST_RULES:
        raise RefereeError(f"A model can have {_MOST_RULES} rules. Remove one first.")
    ref = _rule_in(battle, text)
    shown = f"{ref}{battle.rules.remark_on(ref.name)}"
    return Change(shown, partial(_add_rule, battle, model, ref))


def _add_rule(battle: Battle, model: Model, ref: RuleRef) -> None:
    for each in _alike(model):
        each.state.lost_rules = tuple(name for name in each.state.lost_rules if name != ref.name)
    _put_rules(model, (*rules_but(battle.rules, model.card.rules, ref.name), ref))


def _remove_rule(battle: Battle, model: Model, name: str) -> None:
    _put_rules(model, rules_but(battle.rules, model.card.rules, name))
    for each in _alike(model):
        if ModelView(battle, each).has(name):
            each.state.lost_rules += (name,)


def _put_rules(model: Model, refs: tuple[RuleRef, ...]) -> None:
    card = replace(model.card, rules=refs)
    model.unit.state.corrected = model.unit.profile.with_card(model.state.card, card)


def rules_but(rules: Rulebook, refs: tuple[RuleRef, ...], name: str) -> tuple[RuleRef, ...]:
    def spelled(ref: RuleRef) -> str:
        rule = rules.rule(ref.name)
        return rule.name if rule else ref.name

    return tuple(ref for ref in refs if spelled(ref) != name)
