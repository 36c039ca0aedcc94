"""Army Forge's full JSON export, the one that Tabletop Simulator tools read."""

from pydantic import BaseModel, ConfigDict, Field, JsonValue, ValidationError
from pydantic.alias_generators import to_camel

from bot.rosters.model import (
    Entry,
    ListedItem,
    ListedRule,
    ListedWeapon,
    Roster,
    RosterError,
    check_entry_count,
)
from bot.wording import one_line, shortened

_MAX_RULE_TEXT = 700
_HOW_TO_EXPORT = "In Army Forge, open the list's menu, choose “Share as Text” and send that."


class _Exported(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, coerce_numbers_to_str=True)


class _Gain(_Exported):
    """A weapon, an item or a rule. Items nest the other two."""

    name: str
    rating: str | None = None
    count: int | None = None
    range: int | None = None
    attacks: int | None = None
    special_rules: list["_Gain"] = Field(default_factory=list)
    content: list["_Gain"] | None = None


class _Cost(_Exported):
    unit_id: str | None = None
    cost: int = 0


class _Option(_Exported):
    cost: int | None = None
    costs: list[_Cost] = Field(default_factory=list)


class _Upgrade(_Exported):
    option: _Option


class _Unit(_Exported):
    id: str = ""
    selection_id: str | None = None
    name: str
    custom_name: str | None = None
    size: int
    quality: int
    defense: int
    cost: int = 0
    combined: bool = False
    join_to_unit: str | None = None
    rules: list[_Gain] = Field(default_factory=list)
    # Not `weapons`, which still lists the equipment that upgrades replaced.
    loadout: list[_Gain]
    selected_upgrades: list[_Upgrade] = Field(default_factory=list)
    traits: list[str] = Field(default_factory=list)


class _RuleText(_Exported):
    name: str
    description: str | None = None


class _Export(_Exported):
    name: str | None = None
    game_system: str = "gf"
    list_points: int | None = None
    points_limit: int | None = None
    units: list[_Unit]
    special_rules: list[_RuleText] = Field(default_factory=list)


def read_json_export(data: JsonValue) -> Roster:
    _refuse_other_files(data)
    try:
        return _roster(_Export.model_validate(data))
    except ValidationError as error:
        problem = error.errors()[0]
        place = ".".join(map(str, problem["loc"]))
        cause = f"{shortened(place, 60)}: {problem['msg'].lower()}"
        raise RosterError(f"This export can't be played ({cause}). {_HOW_TO_EXPORT}") from None


def _refuse_other_files(data: JsonValue) -> None:
    keys = data.keys() if isinstance(data, dict) else ()
    if "list" in keys:
        what = "a saved list (“Share as File”), which holds no stats"
    elif "upgradePackages" in keys:
        what = "an army book, not a list"
    elif "units" not in keys:
        what = "JSON, but not an Army Forge export"
    else:
        return
    raise RosterError(f"This is {what}. {_HOW_TO_EXPORT}")


def _roster(export: _Export) -> Roster:
    check_entry_count(len(export.units))
    positions = {unit.selection_id: index for index, unit in enumerate(export.units)}
    positions.pop(None, None)
    texts = {
        rule.name: shortened(one_line(rule.description), _MAX_RULE_TEXT)
        for rule in export.special_rules
        if rule.description
    }
    return Roster(
        game="opr",
        system=export.game_system.lower(),
        name=export.name or "Army",
        faction=export.name or "Army",
        points=export.list_points,
        points_limit=export.points_limit,
        entries=tuple(_entry(unit, positions.get(unit.join_to_unit)) for unit in export.units),
        rule_texts=texts,
    )


def _entry(unit: _Unit, joins: int | None) -> Entry:
    printed = [_rule(gain, unit.size) for gain in unit.rules]
    traits = [ListedRule(name=trait, bearers=unit.size) for trait in unit.traits]
    return Entry(
        name=unit.custom_name or unit.name,
        kind=unit.id or unit.name,
        models=unit.size,
        quality=unit.quality,
        defense=unit.defense,
        points=unit.cost + sum(_price(each.option, unit.id) for each in unit.selected_upgrades),
        rules=(*printed, *traits),
        weapons=tuple(_weapon(gain) for gain in unit.loadout if gain.attacks is not None),
        items=tuple(_item(gain) for gain in unit.loadout if gain.attacks is None),
        joins=joins,
        combined=unit.combined,
    )


def _price(option: _Option, unit_id: str) -> int:
    for_this_unit = (price.cost for price in option.costs if price.unit_id == unit_id)
    return next(for_this_unit, option.cost or 0)


def _rule(gain: _Gain, bearers: int | None = None) -> ListedRule:
    if not gain.rating:
        return ListedRule(name=gain.name, bearers=bearers)
    try:
        return ListedRule(name=gain.name, rating=int(gain.rating), bearers=bearers)
    except ValueError:
        return ListedRule(name=f"{gain.name}({gain.rating})", bearers=bearers)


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
    return ListedItem(
        name=gain.name,
        bearers=gain.count,
        rules=tuple(_rule(each) for each in contents if each.attacks is None),
        weapons=tuple(_weapon(each) for each in contents if each.attacks is not None),
    )


def _contents(gain: _Gain) -> list[_Gain]:
    if gain.content is None:
        return [gain]
    return [leaf for inner in gain.content for leaf in _contents(inner)]
