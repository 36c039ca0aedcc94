"""Change a list that has been brought: add, correct or remove a card."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.corrections import Correction, Fix, renumbered
from bot.engine.names import Named, numbered, pick
from bot.engine.reports.reports import ListEdit
from bot.errors import RefereeError
from bot.games.warmachine.adjust.printed import BASE, TOTAL_BOXES, TYPE, UNIT_SIZE
from bot.games.warmachine.adjust.weapons import WEAPONS
from bot.games.warmachine.lists.differences import with_version_chosen
from bot.games.warmachine.lists.layout import unit_names
from bot.games.warmachine.lists.spell_edits import spell_corrections
from bot.games.warmachine.lists.stat_edits import stat_lines_in
from bot.rosters.faults import checking
from bot.rosters.model import MAX_NAME, UNNAMED, unit_name
from bot.rosters.warmachine.cards import ModelCard, card_key
from bot.rosters.warmachine.changing import changed
from bot.rosters.warmachine.matching import filled
from bot.rosters.warmachine.model import EXAMPLE, Entry, WarmachineRoster
from bot.rosters.warmachine.typed import read_typed_list
from bot.wording import shortened


def edited(roster: WarmachineRoster | None, edit: ListEdit) -> WarmachineRoster:
    if (
        replace(edit, add=None, match=None, remove=None, points_limit=None, faction=None)
        != ListEdit()
    ):
        raise RefereeError(
            "For Warmachine, use “remove”, “points” or “book”, which is the Faction."
        )
    if roster is None and edit.add is None:
        raise RefereeError("There is no list to change yet. Use /army import or /army add.")
    roster = roster or WarmachineRoster(name=UNNAMED, entries=())
    if edit.match:
        roster = with_version_chosen(roster, edit.match)
    if edit.add and (of_spell := spell_corrections(roster, edit.add)):
        return changed(roster, corrections=(*roster.corrections, *of_spell))
    places = _places_without(roster.entries, edit.remove or ())
    # What was listed under a card that goes is placed afresh.
    entries = [changed(each, under=places.get(each.under)) for each in roster.entries]
    entries = [each for index, each in enumerate(entries) if index in places]
    corrections, cards = roster.corrections, roster.command_cards
    if edit.add is not None:
        typed = _typed(edit.add, entries)
        cards = typed.command_cards or cards
        corrections = tuple(_not_typed_over(roster, typed.entries))
        with checking("This card"):
            entries = _with(entries, typed.entries)
    if not entries:
        raise RefereeError("That would leave no cards. To start again, use /army import.")
    cost = sum(entry.cost for entry in entries) + roster.command_points
    after = changed(
        roster,
        entries=entries,
        command_cards=cards,
        points=roster.points if cost == roster.cost else None,
        points_limit=edit.points_limit or roster.points_limit,
        faction=shortened(edit.faction or roster.faction, MAX_NAME),
    )
    return changed(after, corrections=_renumbered(corrections, roster, after, places))


def _typed(text: str, entries: Sequence[Entry]) -> WarmachineRoster:
    if from_lines := stat_lines_in(text, entries):
        return WarmachineRoster(name=UNNAMED, entries=tuple(from_lines))
    is_bare = not any(mark in text for mark in "|,:")
    known = {card_key(entry.name) for entry in entries}
    typed = read_typed_list(f"{text} |" if is_bare else text, known)
    if typed.warnings:
        raise RefereeError(f"{typed.warnings[0]} Type a card like this: {EXAMPLE}")
    return typed


def _with(entries: list[Entry], typed: Sequence[Entry]) -> list[Entry]:
    """A card whose name the list has already corrects every copy of it."""
    places: list[int] = []
    listed = [card_key(entry.name) for entry in entries]
    for new in typed:
        copies = [index for index, key in enumerate(listed) if key == card_key(new.name)]
        under = None if new.under is None else places[new.under]
        for index in copies:
            entries[index] = _corrected(entries[index], new)
        if not copies:
            entries.append(changed(new, under=under))
        places.append(copies[0] if copies else len(entries) - 1)
    return entries


def _corrected(entry: Entry, new: Entry) -> Entry:
    card = filled(new.card, entry.typed) if entry.typed else new.card
    points = entry.points if new.card.points is None else None
    choices = entry.choices or new.choices
    return changed(entry, typed=card, points=points, choices=choices, is_corrected=True)


def _places_without(entries: Sequence[Entry], unwanted: Sequence[str]) -> dict[int | None, int]:
    """The new index of each entry that stays, by its old one."""
    names = numbered([unit_name(each.name) for each in entries])
    removed = {pick(name, list(map(Named, names))).name for name in unwanted}
    kept = [index for index, name in enumerate(names) if name not in removed]
    return {old: new for new, old in enumerate(kept)}


def _renumbered(
    corrections: Sequence[Correction],
    before: WarmachineRoster,
    after: WarmachineRoster,
    places: dict[int | None, int],
) -> tuple[Correction, ...]:
    """A correction follows its own unit when a twin comes or goes, and leaves with it."""
    now = unit_names(after)
    moved = ((old, places.get(index, -1)) for index, old in unit_names(before).items())
    return renumbered(corrections, {old: now[place] for old, place in moved if place in now})


def _not_typed_over(roster: WarmachineRoster, typed: Sequence[Entry]) -> Iterator[Correction]:
    """A value that is typed now wins over a correction from an earlier game."""
    cards = {card_key(each.name): each.card for each in typed}
    heads = {name: roster.entries[index].name for index, name in unit_names(roster).items()}
    for each in roster.corrections:
        card = cards.get(card_key(each.part or heads.get(each.unit, "")))
        if not (card and each.fix is Fix.SET and _gives(card, each.name)):
            yield each


def _gives(card: ModelCard, value: str) -> bool:
    own = card.profiles[0]
    given = {
        TYPE: card.kind,
        UNIT_SIZE: own.count,
        TOTAL_BOXES: own.boxes or own.grids,
        BASE: own.base,
        WEAPONS: own.weapons,
    }
    is_of_weapon = any(value.startswith(f"{unit_name(each.name)} ") for each in own.weapons)
    return bool(given.get(value)) or value.lower() in own.stats or is_of_weapon
