"""Fill a list's gaps: from the library first, and then from what its player has supplied before.

Only an equal name matches. A near one is only suggested, as many models' names are alike.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain, product

from rapidfuzz import fuzz, process

from bot.rosters.cards import KnownCards
from bot.rosters.warmachine.cards import (
    ModelCard,
    Profile,
    card_key,
    is_same_faction,
    namesakes_prefix,
    version_name,
)
from bot.rosters.warmachine.changing import changed
from bot.rosters.warmachine.model import Entry
from bot.rosters.warmachine.remembered import with_remembered

_LIKENESS_NEEDED = 88
_COPY_NUMBER = re.compile(r" [1-9]\Z")


def matched(entry: Entry, known_cards: KnownCards, faction: str) -> Entry:
    """Of cards with the entry's name, it takes that of the list's faction if there is one."""
    cards = _cards_for(entry, known_cards)
    own = (card for card in cards if is_same_faction(card.faction, faction))
    known = next(chain(own, cards), None)
    entry = changed(entry, matched=None, remembered="", near_name="", is_in_library=bool(known))
    entry = changed(entry, matched=filled(entry.card, known) if known else entry.card)
    entry = changed(entry, printed_size=known.profiles[0].count if known else None)
    entry = with_remembered(entry, known_cards.learned)
    return entry if entry.has_card else changed(entry, near_name=_near_name(entry, known_cards))


def likely_faction(entries: Sequence[Entry], known_cards: KnownCards) -> str:
    """For a list that names none: the faction that has the most of its cards."""
    cards = (card for entry in entries for card in _cards_for(entry, known_cards))
    counts = Counter(card.faction for card in cards if card.faction)
    return max(counts, key=counts.__getitem__, default="")


def _cards_for(entry: Entry, known_cards: KnownCards) -> list[ModelCard]:
    """The best first: the server's before the host's, and those of a faction before any other."""
    cards: list[ModelCard] = []
    for key, records in product(_library_keys(entry), (known_cards.library, known_cards.hosted)):
        prefix = namesakes_prefix(key)
        keys = [key, *(each for each in records if each.startswith(prefix))]
        found = filter(None, (ModelCard.read(records.get(each)) for each in keys))
        cards += sorted(found, key=lambda card: not card.faction)
    return cards


def _library_keys(entry: Entry) -> list[str]:
    """The best first. A card that is alone in a list may still have the number of a copy."""
    names = [entry.name, _COPY_NUMBER.sub("", entry.name)]
    points = entry.typed.points if entry.points is None and entry.typed else entry.points
    if points is not None:
        names.insert(0, version_name(entry.name, points))
    return list(dict.fromkeys(map(card_key, names)))


def _near_name(entry: Entry, known_cards: KnownCards) -> str:
    key, keys = card_key(entry.name), list(known_cards.cards)
    near = process.extractOne(key, keys, scorer=fuzz.ratio, score_cutoff=_LIKENESS_NEEDED)
    card = ModelCard.read(known_cards.cards[near[0]]) if near else None
    return card.name if card else ""


def filled(card: ModelCard, other: ModelCard) -> ModelCard:
    own = {option.key for option in card.options}
    return changed(
        card,
        kind=card.kind or other.kind,
        points=other.points if card.points is None else card.points,
        allowance=card.allowance or other.allowance,
        faction=card.faction or other.faction,
        armies=card.armies or other.armies,
        keywords=card.keywords or other.keywords,
        profiles=_filled_profiles(card, other),
        options=(*card.options, *(each for each in other.options if each.key not in own)),
    )


def _filled_profiles(card: ModelCard, other: ModelCard) -> tuple[Profile, ...]:
    if len(card.profiles) == 1 and card.profiles[0].name == card.name:
        first, *rest = other.profiles
        name = card.name if first.name == other.name else first.name
        return (changed(_filled_profile(card.profiles[0], first), name=name), *rest)
    known = {card_key(profile.name): profile for profile in other.profiles}
    return tuple(_filled_profile(own, known.get(card_key(own.name), own)) for own in card.profiles)


def _filled_profile(own: Profile, other: Profile) -> Profile:
    fields = {name: value or getattr(other, name) for name, value in own}
    if own.boxes and not own.grids:
        fields["grids"] = ()
    if all(each.is_stand_in for each in own.weapons):
        fields["weapons"] = own.filled_from(other).weapons
    fields["lacks_boxes"] = fields["lacks_boxes"] and not fields["boxes"]
    return changed(own, **{**fields, "stats": other.stats | own.stats})
