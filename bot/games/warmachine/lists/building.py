"""From a card as a list gives it to a card as play uses it."""

from collections.abc import Iterable, Iterator

from bot.engine.basic_effects import RuleRef
from bot.games.warmachine.army import HUGE_BASE, SMALL_BASE, Card, Mode, ModelType, Troopers, Weapon
from bot.games.warmachine.grids import HEAD
from bot.games.warmachine.lists.layout import Placed
from bot.games.warmachine.schema.words.core import CardStat
from bot.rosters.model import RosterError, unit_name
from bot.rosters.warmachine.cards import Kind, ListedWeapon, Profile

_USUAL_BASES = {
    ModelType.WARJACK: 50,
    ModelType.WARBEAST: 50,
    ModelType.BATTLE_ENGINE: HUGE_BASE,
    ModelType.STRUCTURE: HUGE_BASE,
}
_LOCATIONS = {"left": "L", "right": "R", "head": HEAD}


def usual_base(kind: ModelType) -> int:
    return _USUAL_BASES.get(kind, SMALL_BASE)


def troopers_of(placed: Placed) -> list[Troopers]:
    profiles, kind = placed.entry.card.profiles, placed.kind
    is_several = sum(each.count or 1 for each in profiles) > 1
    if is_several and not (kind is Kind.UNIT or kind.is_attachment):
        raise RosterError(
            f"{placed.entry.name} is a {kind.lower()}, which is one model. Give each copy a line."
        )
    return [Troopers(card=_card(placed, each), count=each.count or 1) for each in profiles]


def _card(placed: Placed, profile: Profile) -> Card:
    entry, kind = placed.entry, placed.kind
    model_type = ModelType.TROOPER if kind is Kind.UNIT or kind.is_attachment else ModelType(kind)
    chosen = {choice.key for choice in entry.choices}
    weapons, rules, head = list(_weapons(profile.weapons)), [*profile.rules], [*profile.head_rules]
    for option in (each for each in entry.card.options if each.key in chosen):
        place = _LOCATIONS.get(option.slot.lower().split()[0], "") if kind is Kind.WARJACK else ""
        weapons += _weapons(option.weapons, place)
        (head if place == HEAD else rules).extend(option.rules)
    return Card(
        name=unit_name(entry.name if profile.name == entry.card.name else profile.name),
        listed_as=entry.name,
        loadout=entry.loadout,
        type=model_type,
        base=profile.base or usual_base(model_type),
        stats={CardStat(name): value for name, value in profile.stats.items()},
        boxes=profile.boxes or (1 if entry.has_card and model_type is ModelType.TROOPER else None),
        grids=profile.grids,
        weapons=tuple(weapons),
        is_stub=entry.may_lack_weapons,
        rules=_rules(rules),
        unknown_options=tuple(map(str, entry.unknown_choices)),
        head_rules=_rules(head),
        spells=profile.spells,
        animus=profile.animus or "",
        feat=profile.feat or "",
    )


def _weapons(listed: Iterable[ListedWeapon], place: str = "") -> Iterator[Weapon]:
    for weapon in listed:
        places = weapon.location or place
        for copy in range(weapon.count):
            yield Weapon(
                name=unit_name(weapon.name),
                mode=Mode.RANGED if weapon.is_ranged else Mode.MELEE,
                range=weapon.range,
                power=weapon.power,
                rate=int(weapon.rate) if weapon.rate.isdecimal() else weapon.rate,
                area=weapon.area,
                blast_power=weapon.blast_power,
                is_spray=weapon.is_spray,
                location=places[copy % len(places)] if places else "",
                rules=_rules(weapon.rules),
            )


def _rules(names: Iterable[str]) -> tuple[RuleRef, ...]:
    return tuple(map(RuleRef.parse, names))
