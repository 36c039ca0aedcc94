"""Give the units of a list without stats their profiles, from a server's library."""

from collections.abc import Sequence

from bot.rosters.catalogue import Offer
from bot.rosters.model import check_limit
from bot.rosters.whfb.books import BookUnit
from bot.rosters.whfb.choosing import Choosing, troops_of
from bot.rosters.whfb.model import MAX_ENTRIES, MAX_RULES, Entry, Gap, ListedPart, WhfbRoster
from bot.rosters.whfb.saved import entries_of
from bot.rosters.whfb.searching import Search, likely_book, search
from bot.wording import counted, listed, quoted

_OWN_MARKS = ("name", "is_main", "is_ally", "is_general", "joins")
_SHARED_MARKS = ("files", "category", "others", "has_standard", "has_musician", "is_character")


def matched(roster: WhfbRoster, library: Sequence[BookUnit]) -> WhfbRoster:
    """A unit that can't be matched stays in the list, with its gap."""
    if not (library and roster.gaps):
        return roster
    books = {}
    for is_ally, stated in ((False, roster.faction), (True, roster.allied_faction)):
        names = (each.gap.name for each in roster.entries if each.gap and each.is_ally == is_ally)
        books[is_ally] = likely_book(names, stated, library)
    notes: list[str] = []
    entries: list[Entry] = []
    for entry in _with_loose_options_gathered(roster.entries, books, library):
        entries += _resolved(entry, books[entry.is_ally], library, notes)
    changed = roster.model_copy(
        update={
            "entries": tuple(entries),
            "faction": roster.faction or books[False],
            "allied_faction": roster.allied_faction or books[True],
            "warnings": tuple(dict.fromkeys([*roster.warnings, *notes])),
        }
    )
    changed.check_size()
    return changed


def _with_loose_options_gathered(
    entries: Sequence[Entry], books: dict[bool, str], library: Sequence[BookUnit]
) -> list[Entry]:
    """In a list without points, only the book can tell an option's line from a unit's."""
    gathered: list[Entry] = []
    for entry in entries:
        if gathered and _is_option_of(gathered[-1], entry, books[entry.is_ally], library):
            gathered[-1] = gathered[-1].with_options_of(entry)
        else:
            gathered.append(entry)
    return gathered


def _is_option_of(owner: Entry, line: Entry, book: str, library: Sequence[BookUnit]) -> bool:
    if not (owner.gap and line.gap and line.gap.may_be_option):
        return False
    unit = search(owner.gap.name, book, library).found
    if not (unit and unit.offer) or any(each.is_called(line.name) for each in library):
        return False
    joined = owner.with_options_of(line)
    return set(_choosing(unit.offer, joined).unmet) <= set(_choosing(unit.offer, owner).unmet)


def _choosing(offer: Offer, entry: Entry) -> Choosing:
    posts = {
        "Champion": entry.champion is not None,
        "Standard Bearer": entry.has_standard,
        "Musician": entry.has_musician,
        "Battle Standard Bearer": entry.is_battle_standard,
    }
    wishes = [*(post for post, is_held in posts.items() if is_held), *entry.main.rules]
    return Choosing(offer, entry.models, wishes)


def _look_up(entry: Entry, gap: Gap, book: str, library: Sequence[BookUnit]) -> Search:
    """What follows a name and a comma may be a named character's title."""
    result = search(gap.name, book, library)
    if result.found or not entry.main.rules:
        return result
    titled = search(f"{gap.name} {entry.main.rules[0]}", book, library)
    return titled if titled.found else result


def _resolved(
    entry: Entry, book: str, library: Sequence[BookUnit], notes: list[str]
) -> list[Entry]:
    if (gap := entry.gap) is None:
        return [entry]
    result = _look_up(entry, gap, book, library)
    if (unit := result.found) is None:
        return [_asking(entry, gap, near=result.near)]
    troops = unit.offer and troops_of(unit.offer)
    if troops and troops.least > 1 and not gap.is_counted:
        return [_asking(entry, gap, size_of=f"{troops.least} {unit.name}")]
    if not unit.is_called(gap.name):
        notes.append(f"{quoted(gap.name)} is read as {unit.name}.")
    if troops and entry.models < troops.least:
        has = counted(entry.models, "model")
        notes.append(f"{entry.name} has {has}, and its book asks for {troops.least}.")
    if unit.offer:
        return _built(entry, unit.offer, 1 if troops else entry.models, notes)
    return [filled_from(entry, unit.typed) if unit.typed else entry]


def _asking(entry: Entry, gap: Gap, near: tuple[str, ...] = (), size_of: str = "") -> Entry:
    asking = gap.model_copy(update={"near": near, "size_of": size_of})
    return entry.model_copy(update={"gap": asking})


def _built(typed: Entry, offer: Offer, copies: int, notes: list[str]) -> list[Entry]:
    """`2 Cannons` are two units, which share the points that the line gives."""
    check_limit("This list", copies, "units", MAX_ENTRIES)
    choosing = _choosing(offer, typed)
    built = next(iter(entries_of(choosing.selection(), notes)), None)
    if built is None:
        return [typed]
    if choosing.unmet:
        unmet = listed(map(quoted, choosing.unmet))
        notes.append(f"The book doesn't offer {typed.name} {unmet}. I kept it as you wrote it.")
    if undecided := choosing.undecided():
        notes.append(f"The list doesn't say which {listed(undecided)} {typed.name} has.")
    points = -(-typed.points // copies) or built.points
    if points != built.points:
        notes.append(f"{typed.name} counts as {points} points. The book makes it {built.points}.")
    kept = tuple(rule for rule in typed.main.rules if rule in choosing.unmet)
    main = typed.main.model_copy(update={"rules": kept})
    own = typed.model_copy(update={"main": main, "points": points, "models": built.models})
    return [filled_from(own, built)] * copies


def filled_from(typed: Entry, card: Entry) -> Entry:
    """The card's profiles and rules, with all that the unit's own line says."""
    rules = tuple(dict.fromkeys([*typed.main.rules, *card.main.rules]))
    check_limit(typed.name, len(rules), "rules", MAX_RULES)
    changes = {mark: getattr(typed, mark) for mark in _OWN_MARKS}
    changes |= {mark: getattr(typed, mark) or getattr(card, mark) for mark in _SHARED_MARKS}
    changes |= {
        "models": typed.models,
        "points": typed.points or card.points * typed.models // card.models,
        "main": card.main.model_copy(update={"rules": rules}),
        "champion": card.champion or _champion_of(typed, card),
        "is_battle_standard": typed.is_battle_standard or card.is_battle_standard,
    }
    return card.model_copy(update=changes)


def _champion_of(typed: Entry, card: Entry) -> ListedPart | None:
    stats = card.main.stats.of_a_champion()
    return typed.champion and typed.champion.model_copy(update={"stats": stats})
