"""Whom an aura reaches. All the bearers of one aura share one question."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, cast

from bot.engine.rules.active import Key
from bot.engine.rules.bearers import Bearer
from bot.engine.rules.view import Projection, RuleView
from bot.games.warmachine.army import Mode
from bot.games.warmachine.ranges import Ranges
from bot.games.warmachine.rules.aura_keys import AuraKeys
from bot.games.warmachine.rules.situation import Situation
from bot.games.warmachine.schema.effects import Aura
from bot.games.warmachine.schema.words.core import Extent
from bot.games.warmachine.units import Model

_CONTROL_RANGES = (Extent.CONTROL, Extent.THEIR_CONTROL)


class _ModelView(Protocol):
    model: Model
    situation: Situation

    def inches_of(self, reach: int | Extent) -> int | None: ...


def is_in_extent(reach: object, bearer: Model, model: Model) -> bool:
    """Whether a range that is a unit or a battlegroup holds the model. Any other may."""
    if reach is Extent.UNIT:
        return model.unit is bearer.unit
    return reach is not Extent.BATTLEGROUP or model.unit.state.controller == bearer.unit.id


@dataclass(frozen=True, eq=False)
class _SharedAura(Projection):
    """One side's copies of an aura, which don't stack."""

    copies: list[Projection]
    changed_keys: frozenset[Key] | None
    _meant: dict[Bearer, bool] = field(default_factory=dict)
    """Every view asks, and a menu makes thousands."""

    def may_change(self, key: Key) -> bool:
        return self.changed_keys is None or key in self.changed_keys

    def is_meant_for(self, bearer: Bearer) -> bool:
        if bearer not in self._meant:
            model = cast(Model, bearer)
            self._meant[bearer] = any(_is_meant_for(each, model) for each in self.copies)
        return self._meant[bearer]


def is_in_battlegroup(controller: Model, model: Model) -> bool:
    return model is controller or is_in_extent(Extent.BATTLEGROUP, controller, model)


def _is_meant_for(aura: Projection, model: Model) -> bool:
    effect, bearer = cast(Aura, aura.applied.effect), aura.source.bearer
    if effect.battlegroup_only and not is_in_battlegroup(bearer, model):
        return False
    return is_in_extent(effect.aura, bearer, model) and aura.is_meant_for(model)


def shared(keys: AuraKeys, auras: Iterable[Projection]) -> list[Projection]:
    found: dict[object, _SharedAura] = {}
    for each in auras:
        key = each.source.bearer.side, id(each.applied.effect), each.applied.rule.rating
        if key not in found:
            changed = keys.changed_by(each.applied.effect.effects_given())
            found[key] = _SharedAura(each.source, each.applied, [], changed)
        found[key].copies.append(each)
    return list(found.values())


def reaches(ranges: Ranges, aura: Projection, view: RuleView[Model, Any, Any]) -> bool:
    model, effect = view.bearer, cast(Aura, aura.applied.effect)
    if model.is_building or not (model.is_on_table and view.without_auras().meets(effect.only)):
        return False
    centres: dict[int | None, list[Model]] = {}
    for each in cast(_SharedAura, aura).copies:
        source = each.source
        is_meant = _is_meant_for(each, model) and source.bearer.is_on_table
        if is_meant and source.meets(effect.conditions):
            if effect.aura is Extent.THEIR_CONTROL:
                inches = cast(_ModelView, view.without_auras()).inches_of(Extent.CONTROL)
            else:
                inches = cast(_ModelView, source).inches_of(effect.aura)
            centres.setdefault(inches, []).append(source.bearer)
    situation, name = cast(_ModelView, view).situation, aura.applied.origin.label
    is_likely = effect.aura in _CONTROL_RANGES and model.side is aura.source.bearer.side
    return any(
        inches is None
        or _is_at_blows(situation, some, inches)
        or ranges.is_within(name, some, inches, model, is_likely=is_likely)
        for inches, some in centres.items()
    )


def _is_at_blows(situation: Situation, centres: Sequence[Model], inches: int) -> bool:
    """Whether a melee attack by or on one of the centres shows it to be that near."""
    weapon = situation.weapon or situation.enemy_weapon
    is_near = weapon is not None and weapon.mode is Mode.MELEE and weapon.range <= inches
    return is_near and situation.enemy in centres
