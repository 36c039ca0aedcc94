"""Fill a card's gaps with what its player supplied in earlier games, and say what that gave."""

import hashlib
from collections.abc import Iterator, Mapping

from bot.rosters.warmachine.cards import NO_GUN, ModelCard, Profile, card_key
from bot.rosters.warmachine.changing import changed
from bot.rosters.warmachine.model import Entry


def weapons_key(name: str, loadout: str) -> str:
    """Where the weapons that a player has supplied are kept. They differ with the options."""
    return f"{card_key(name)}/{hashlib.sha256(loadout.encode()).hexdigest()[:12]}"


def with_remembered(entry: Entry, learned: Mapping[str, str]) -> Entry:
    known = ModelCard.read(learned.get(card_key(entry.name)))
    armed = ModelCard.read(learned.get(weapons_key(entry.name, entry.loadout)))
    if armed and entry.may_lack_weapons:
        known = armed.filled_from(known) if known else armed
    if known is None:
        return entry
    card = entry.card
    is_several = (card.profiles[0].count or 1) > 1
    kind = None if card.kind or is_several else known.kind
    gaps = {each.name: gap for each in entry.profiles if (gap := _gaps(entry, each, known))}

    def filled(profiles: tuple[Profile, ...]) -> tuple[Profile, ...]:
        return tuple(each.filled_from(gaps.get(each.name, each)) for each in profiles)

    options = tuple(changed(each, models=filled(each.models)) for each in card.options)
    card = changed(card, kind=card.kind or kind, profiles=filled(card.profiles), options=options)
    lines = [kind or "", *(_worded(entry, each) for each in gaps.values())]
    return changed(entry, matched=card, remembered="; ".join(filter(None, lines)))


def _gaps(entry: Entry, own: Profile, known: ModelCard) -> Profile | None:
    """As much of the remembered profile as the entry's own lacks."""
    is_first, kind = own is entry.card.profiles[0], entry.card.kind or known.kind
    by_name = {card_key(each.name): each for each in known.profiles}
    other = by_name.get(card_key(own.name)) or (by_name.get(known.key) if is_first else None)
    if other is None:
        return None
    is_troopers = kind is None or kind.is_troopers
    has_one_box = entry.is_in_library and kind and is_troopers and not own.lacks_boxes
    weapons = (*own.weapons, *(each for option in entry.options for each in option.weapons))
    modes = {each.is_ranged for each in weapons}
    return Profile(
        name=own.name,
        count=other.count if is_first and is_troopers and not own.count else None,
        base=None if own.base else other.base,
        stats={name: value for name, value in other.stats.items() if name not in own.stats},
        boxes=None if own.boxes or own.grids or has_one_box else other.boxes,
        weapons=tuple(each for each in other.weapons if each.is_ranged not in modes),
        has_no_gun=other.has_no_gun and not own.has_no_gun,
        supplied_spells=other.supplied_spells,
    )


def _worded(entry: Entry, gaps: Profile) -> str:
    text = "; ".join(filter(None, _parts(gaps)))
    return f"{gaps.name}: {text}" if text and len(entry.profiles) > 1 else text


def _parts(gaps: Profile) -> Iterator[str]:
    if gaps.count:
        yield f"unit size {gaps.count}"
    yield from gaps.parts()
    yield NO_GUN * gaps.has_no_gun
    for weapon in dict.fromkeys(gaps.weapons):
        attacks = weapon.count * gaps.weapons.count(weapon)
        yield f"{weapon.name} {weapon.numbers}, initial attacks {attacks}"
    yield from map(str, gaps.supplied_spells)
