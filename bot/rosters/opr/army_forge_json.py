"""Army Forge's full JSON export, the one that Tabletop Simulator tools read."""

from pydantic import Field, JsonValue

from bot.rosters.faults import checking
from bot.rosters.json_files import Exported, Many
from bot.rosters.opr.exported import RuleText, texts_of
from bot.rosters.opr.model import (
    Entry,
    ListedItem,
    ListedRule,
    ListedWeapon,
    OprRoster,
    check_entry_count,
)
from bot.wording import one_line, quoted

_HOW_TO_EXPORT = "In Army Forge, open the list's menu, choose “Share as Text” and send that."


class _Gain(Exported):
    """A weapon, an item or a rule. Items nest the other two."""

    name: str
    rating: str | None = None
    count: int | None = None
    range: int | None = None
    attacks: int | None = None
    special_rules: Many["_Gain"] = Field(default_factory=list)
    content: Many["_Gain"] | None = None


class _Cost(Exported):
    unit_id: str | None = None
    cost: int = 0


class _Option(Exported):
    label: str = ""
    cost: int | None = None
    costs: Many[_Cost] = Field(default_factory=list)


class _Affects(Exported):
    type: str = ""


class _Section(Exported):
    affects: _Affects = Field(default_factory=_Affects)


class _Upgrade(Exported):
    upgrade: _Section = Field(default_factory=_Section)
    option: _Option


class _Unit(Exported):
    id: str = ""
    army_id: str = ""
    selection_id: str | None = None
    name: str
    custom_name: str | None = None
    size: int
    quality: int
    defense: int
    cost: int = 0
    combined: bool = False
    join_to_unit: str | None = None
    rules: Many[_Gain] = Field(default_factory=list)
    # Not `weapons`, which still lists the equipment that upgrades replaced.
    loadout: Many[_Gain]
    selected_upgrades: Many[_Upgrade] = Field(default_factory=list)
    traits: Many[str] = Field(default_factory=list)

    @property
    def title(self) -> str:
        return (self.custom_name or "").strip() or self.name


class _Export(Exported):
    name: str | None = None
    game_system: str = "gf"
    list_points: int | None = None
    points_limit: int | None = None
    units: Many[_Unit]
    special_rules: Many[RuleText] = Field(default_factory=list)


def read_json_export(data: JsonValue) -> OprRoster:
    with checking("This export", _HOW_TO_EXPORT):
        return _roster(_Export.model_validate(data))


def _roster(export: _Export) -> OprRoster:
    check_entry_count(len(export.units))
    positions = _positions(export.units)
    return OprRoster(
        game="opr",
        system=export.game_system.lower(),
        name=export.name or "Army",
        faction=export.name or "Army",
        points=export.list_points,
        points_limit=export.points_limit,
        entries=tuple(_checked_entry(unit, positions) for unit in export.units),
        rule_texts=texts_of(export.special_rules),
        warnings=tuple(
            f"{quoted(one_line(unit.title))} is joined to a unit that isn't there, so it is alone."
            for unit in export.units
            if unit.join_to_unit and unit.join_to_unit not in positions
        ),
    )


def _positions(units: list[_Unit]) -> dict[str, int]:
    positions: dict[str, int] = {}
    for index, unit in enumerate(units):
        if unit.selection_id:
            positions.setdefault(unit.selection_id, index)
    return positions


def _checked_entry(unit: _Unit, positions: dict[str, int]) -> Entry:
    with checking(quoted(one_line(unit.title))):
        return _entry(unit, positions.get(unit.join_to_unit or ""))


def _entry(unit: _Unit, joins: int | None) -> Entry:
    printed = [_rule(gain, unit.size) for gain in unit.rules]
    traits = [ListedRule(name=trait, bearers=unit.size) for trait in unit.traits]
    return Entry(
        name=unit.title,
        kind=unit.id or unit.name,
        models=unit.size,
        quality=unit.quality,
        defense=unit.defense,
        points=unit.cost + sum(_price(each.option, unit.id) for each in unit.selected_upgrades),
        rules=(*printed, *traits),
        weapons=tuple(_weapon(gain) for gain in unit.loadout if gain.attacks is not None),
        items=tuple(_item(gain) for gain in unit.loadout if gain.attacks is None),
        book=unit.army_id,
        joins=joins,
        combined=unit.combined,
        upgrades_for_all=frozenset(
            each.option.label
            for each in unit.selected_upgrades
            if each.upgrade.affects.type == "all"
        ),
    )


def _price(option: _Option, unit_id: str) -> int:
    for_this_unit = (price.cost for price in option.costs if price.unit_id == unit_id)
    return next(for_this_unit, option.cost or 0)


def _rule(gain: _Gain, bearers: int | None = None) -> ListedRule:
    if not gain.rating:
        return ListedRule(name=gain.name, bearers=bearers)
    try:
        rating = int(gain.rating.removesuffix(".0"))
    except ValueError:
        return ListedRule(name=f"{gain.name}({gain.rating})", bearers=bearers)
    return ListedRule(name=gain.name, rating=rating, bearers=bearers)


def _weapon(gain: _Gain) -> ListedWeapon:
    return ListedWeapon(
        name=gain.name,
        count=1 if gain.count is None else gain.count,
        range=gain.range or 0,
        attacks=gain.attacks or 0,
        rules=tuple(_rule(rule) for rule in gain.special_rules),
    )


def _item(gain: _Gain) -> ListedItem:
    contents = _contents(gain)
    weapons = (_share_of(each, gain.count) for each in contents if each.attacks is not None)
    return ListedItem(
        name=gain.name,
        bearers=gain.count,
        rules=tuple(_rule(each) for each in contents if each.attacks is None),
        weapons=tuple(weapons),
    )


def _share_of(gain: _Gain, bearers: int | None) -> ListedWeapon:
    """One bearer's part of an item's weapons, which the export counts for the whole unit."""
    weapon = _weapon(gain)
    return weapon.model_copy(update={"count": max(1, weapon.count // (bearers or 1))})


def _contents(gain: _Gain) -> list[_Gain]:
    if gain.content is None:
        return [gain]
    return [leaf for inner in gain.content for leaf in _contents(inner)]
