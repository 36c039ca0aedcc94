"""Cards as fans publish them in JSON: an object of profiles, with rules named in camel case."""

import re
from collections.abc import Iterator

from pydantic import Field, JsonValue, ValidationError

from bot.rosters.cards import CardFile
from bot.rosters.faults import cause_of
from bot.rosters.json_files import JSON_START, Exported, json_in
from bot.rosters.model import RosterError
from bot.rosters.warmachine.cards import Kind, ListedWeapon, ModelCard, Profile, StatName
from bot.wording import quoted

_STATS: dict[str, StatName] = {
    "speed": "spd",
    "arcaneAttack": "aat",
    "meleeAttack": "mat",
    "rangedAttack": "rat",
    "defense": "def",
    "armour": "arm",
    "arcana": "arc",
    "controlRange": "ctrl",
    "fury": "fury",
    "threshold": "thr",
}
_STATISTICS = re.compile('["“”]statistics["“”]')
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+")
_RATED = re.compile(r"([a-zA-Z]+[a-z])([0-9]{1,2})")
_MOUNTED, _DISMOUNTED = "mounted", "dismounted"


class _Column(Exported):
    boxes: int = Field(ge=1, le=16)
    systems: dict[int, str] = Field(default_factory=dict)


class _Grid(Exported):
    columns: list[_Column]


class _Health(Exported):
    total: int | None = None
    grid: _Grid | dict[str, _Grid] = Field(default_factory=dict)


class _WeaponNumbers(Exported):
    range: str = "1"
    power: str = ""
    rate_of_fire: str = "1"
    area_of_effect: int = 0


class _Weapon(Exported):
    name: str
    type: str
    quantity: int = 1
    location: str = ""
    statistics: _WeaponNumbers
    abilities: list[str | list[str]] = Field(default_factory=list)
    qualities: list[str] = Field(default_factory=list)


class _Model(Exported):
    name: str = ""
    base_size: int | None = None
    statistics: dict[str, JsonValue] = Field(default_factory=dict)
    weapons: dict[str, JsonValue] = Field(default_factory=dict)
    abilities: list[str | list[str]] = Field(default_factory=list)
    advantages: list[str] = Field(default_factory=list)


class _Card(_Model):
    name: str
    type: str
    faction: str = ""
    armies: list[str] = Field(default_factory=list)
    keywords: list[str] = Field(default_factory=list)
    points: int | None = None
    field_allowance: str = ""
    grunts: int | dict[str, _Model] | None = None
    models: dict[str, _Model] = Field(default_factory=dict)
    profiles: dict[str, _Model] = Field(default_factory=dict)
    spells: list[str] = Field(default_factory=list)
    animus: list[str] = Field(default_factory=list)
    feat: list[str] = Field(default_factory=list)
    options: list[JsonValue] = Field(default_factory=list)


def is_fan_json(text: str) -> bool:
    return bool(_STATISTICS.search(text) and JSON_START.search(text))


def read_fan_json(text: str) -> CardFile:
    data = json_in(text)
    assert isinstance(data, dict)
    cards: list[ModelCard] = []
    warnings: list[str] = []
    for key, value in ({"card": data} if "type" in data else data).items():
        try:
            card = _Card.model_validate(value)
            cards.append(_card(card))
            warnings += _notes(card)
        except ValidationError as error:
            warnings.append(f"{quoted(key)} was left out ({cause_of(error)}).")
    if not cards:
        raise RosterError(" ".join(["No card in this file can be read.", *warnings[:1]]))
    return CardFile("warmachine", tuple(cards), tuple(warnings))


def _notes(card: _Card) -> Iterator[str]:
    name = quoted(card.name)
    if _DISMOUNTED in (*card.statistics, *card.profiles):
        yield f"{name} has its mounted profile. Use /adjust when it is dismounted."
    if card.options:
        yield f"The options of {name} were not read. Type the card to give them."
    if Kind.named(card.type) is None:
        yield f"{name} is of a type that I don't know, {quoted(card.type)}."


def _card(card: _Card) -> ModelCard:
    parts = card.grunts if isinstance(card.grunts, dict) else card.models or card.profiles
    if _MOUNTED in parts:
        parts = {card.name: parts[_MOUNTED].model_copy(update={"name": card.name})}
    profiles = [_profile(card, part, part.name or _title(key)) for key, part in parts.items()]
    allowance = card.field_allowance.lower().replace("c", "1")
    return ModelCard.model_validate(
        {
            "name": card.name,
            "kind": Kind.named(card.type),
            "faction": card.faction[:48],
            "armies": card.armies,
            "points": card.points,
            "allowance": allowance if allowance.isdecimal() else None,
            "profiles": profiles or [_profile(card, _Model(), card.name)],
        }
    )


def _profile(card: _Card, part: _Model, name: str) -> Profile:
    """What the card says holds for each of its models."""
    numbers = _mounted(card.statistics) | part.statistics
    listed = _mounted(card.weapons) | part.weapons
    weapons = [_Weapon.model_validate(each) for each in listed.values() if each != []]
    health = numbers.get("health")
    damage = _Health.model_validate(health if isinstance(health, dict) else {"total": health})
    grids = [damage.grid] if isinstance(damage.grid, _Grid) else list(damage.grid.values())
    types = [word for word in card.keywords if word in ("Cavalry", "Colossal", "Gargantuan")]
    rules = _titles([*card.advantages, *card.abilities, *part.advantages, *part.abilities])
    return Profile.model_validate(
        {
            "name": name,
            "count": card.grunts if isinstance(card.grunts, int) else None,
            "base": part.base_size or card.base_size,
            "stats": {stat: numbers[key] for key, stat in _STATS.items() if key in numbers},
            "boxes": None if grids else damage.total,
            "grids": [list(map(_column, grid.columns)) for grid in grids],
            "weapons": list(map(_weapon, weapons)),
            "rules": [*types, *rules],
            "spells": _titles([*card.spells]),
            "animus": _title(card.animus[0]) if card.animus else None,
            "feat": _title(card.feat[0]) if card.feat else None,
        }
    )


def _mounted(values: dict[str, JsonValue]) -> dict[str, JsonValue]:
    mounted = values.get(_MOUNTED)
    return mounted if isinstance(mounted, dict) else values


def _column(column: _Column) -> str:
    """Some files count rows from the top of the grid, and some from the top of the column."""
    last = max([column.boxes, *column.systems])
    rows = range(last - column.boxes + 1, last + 1)
    if any(row not in rows for row in column.systems):
        return "".join(column.systems[row] for row in sorted(column.systems)).rjust(
            column.boxes, "."
        )
    return "".join(column.systems.get(row, ".") for row in rows)


def _weapon(weapon: _Weapon) -> ListedWeapon:
    numbers = weapon.statistics
    reach = numbers.range.upper()
    power, _, blast = numbers.power.strip("- ").partition("/")
    return ListedWeapon.model_validate(
        {
            "name": weapon.name,
            "is_ranged": weapon.type.lower() == "ranged",
            "count": weapon.quantity,
            "range": reach.removeprefix("SP").strip(),
            "is_spray": reach.startswith("SP"),
            "power": power or None,
            "blast_power": blast or 0,
            "area": numbers.area_of_effect,
            "rate": numbers.rate_of_fire.upper(),
            "location": weapon.location.upper(),
            "rules": _titles([*weapon.qualities, *weapon.abilities]),
        }
    )


def _titles(names: list[str | list[str]]) -> list[str]:
    flat = (name for each in names for name in ([each] if isinstance(each, str) else each))
    return list(dict.fromkeys(map(_title, flat)))


def _title(name: str) -> str:
    """`weaponMaster` is `Weapon Master`, and `reposition3` is `Reposition (3)`."""
    if rated := _RATED.fullmatch(name):
        return f"{_title(rated[1])} ({rated[2]})"
    return " ".join(word[0].upper() + word[1:] for word in _WORD.findall(name)) or name
