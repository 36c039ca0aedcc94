"""/army check: the ways in which a list breaks the rules for choosing an army."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from bot.engine.reports.reports import Fault, ListCheck
from bot.games.warmachine.army import HUGE_BASE, SMALL_BASE
from bot.games.warmachine.lists.card_terms import faults_in_terms
from bot.games.warmachine.lists.layout import Placed, lay_out
from bot.games.warmachine.rules.rulebook import Rulebook
from bot.games.warmachine.schema.vocabulary import Settings
from bot.games.warmachine.schema.words.core import Topic
from bot.rosters.warmachine.cards import card_key, is_same_faction
from bot.rosters.warmachine.kinds import Kind
from bot.rosters.warmachine.model import WarmachineRoster
from bot.wording import counted, folded, listed

_WRONG_CONTROLLERS = {
    Kind.WARJACK: Kind.WARLOCK,
    Kind.MONSTROSITY: Kind.WARLOCK,
    Kind.WARBEAST: Kind.WARCASTER,
}


@dataclass(frozen=True)
class _List:
    roster: WarmachineRoster
    placed: list[Placed]
    settings: Settings

    @property
    def size(self) -> int:
        """The game's, as the list states it, or else the smallest that the list fits."""
        sizes = sorted(self.settings.game_sizes) or [self.roster.cost]
        fitting = next((size for size in sizes if size >= self.roster.cost), sizes[-1])
        return self.roster.points_limit or fitting

    def under(self, parent: Placed) -> list[Placed]:
        return [each for each in self.placed if each.parent is parent]


def check_list(roster: WarmachineRoster, rules: Rulebook) -> ListCheck:
    army = _List(roster, lay_out(roster), rules.settings)
    faults = (
        Fault(text, rules.cite_setting(setting, Topic.ARMIES))
        for setting, check in _CHECKS.items()
        for text in check(army)
    )
    of_cards = faults_in_terms(roster, army.placed, rules)
    notes = [f"It costs {roster.cost} points, in a game of {army.size}."]
    if unknown := sum(not each.has_card for each in roster.entries):
        entries = counted(unknown, "entry", "entries")
        notes.append(f"I have no card for {entries}, whose type, FA and Faction are unchecked.")
    if any(e.has_card and e.card.kind is Kind.UNIT and not e.printed_size for e in roster.entries):
        notes.append("A unit's size is unchecked where its card gives none.")
    return ListCheck(tuple(dict.fromkeys([*faults, *of_cards])), tuple(notes))


def may_serve(faction: str, employer: str, settings: Settings) -> bool:
    is_hired = folded(faction) in map(folded, settings.hired_factions)
    return is_hired or is_same_faction(faction, employer)


def _points(army: _List) -> Iterator[str]:
    spare, allowed = army.size - army.roster.cost, army.settings.points_under_allowed
    if allowed is not None and spare < 0:
        yield f"It is {counted(-spare, 'point')} over {army.size}."
    elif allowed is not None and spare > allowed:
        yield f"It is {counted(spare, 'point')} under {army.size}, and may be only {allowed} under."


def _leaders(army: _List) -> Iterator[str]:
    """A caster that costs points is a lesser one, and no Leader."""
    wanted = army.settings.leaders
    casters = [each for each in army.placed if each.kind.is_caster]
    leaders = [each.entry for each in casters if each.is_leader or not each.entry.cost]
    if wanted is None:
        return
    if len(leaders) != wanted:
        yield f"It has {counted(len(leaders), 'Leader')}, and must have {wanted}."
    for leader in (each for each in leaders if each.cost):
        yield f"{leader.name} costs {counted(leader.cost, 'point')}, but a Leader is free."


def _allegiance(army: _List) -> Iterator[str]:
    if not army.settings.one_army:
        return
    roster = army.roster
    leaders = (each.entry.card for each in army.placed if each.is_leader)
    faction = roster.faction or next((card.faction for card in leaders), "")
    hired = set(map(folded, army.settings.hired_factions))
    for card in (entry.card for entry in roster.entries):
        if folded(card.faction) in hired:
            continue
        if not may_serve(card.faction, faction, army.settings):
            yield f"{card.name} is of {card.faction}, not {faction}."
        elif (
            roster.army and card.armies and card_key(roster.army) not in map(card_key, card.armies)
        ):
            yield f"{card.name} is not in the army {roster.army}."


def _battlegroups(army: _List) -> Iterator[str]:
    fewest = army.settings.min_cohorts
    if fewest is None:
        return
    for each in army.placed:
        if each.kind.is_cohort and each.parent is None:
            yield f"{each.entry.name} has no controller."
        elif each.parent and each.parent.kind is _WRONG_CONTROLLERS.get(each.kind):
            yield f"{each.entry.name} can't have a {each.parent.kind.lower()} as its controller."
        cohorts = [one for one in army.under(each) if one.kind.is_cohort and not _is_lesser(one)]
        if each.is_leader and len(cohorts) < fewest:
            wanted = counted(fewest, "Cohort")
            yield f"{each.entry.name} needs {wanted}, and lesser warbeasts don't count."


def _is_lesser(cohort: Placed) -> bool:
    return cohort.entry.card.profiles[0].base == SMALL_BASE


def _huge_models(army: _List) -> Iterator[str]:
    for each in army.placed if army.size <= army.settings.no_huge_models_up_to else ():
        is_huge = each.kind.is_cohort and (each.entry.card.profiles[0].base or 0) >= HUGE_BASE
        if is_huge or each.kind is Kind.BATTLE_ENGINE:
            yield f"{each.entry.name} is too big for a game of {army.size} points."


def _allowances(army: _List) -> Iterator[str]:
    cards = [entry.card for entry in army.roster.entries]
    copies = Counter(card.key for card in cards)
    for card in cards if army.settings.field_allowance else ():
        if card.allowance and copies[card.key] > card.allowance:
            yield f"It has {copies[card.key]} of {card.name}, whose FA is {card.allowance}."


def _attachments(army: _List) -> Iterator[str]:
    limits = {
        Kind.COMMAND_ATTACHMENT: army.settings.command_attachments,
        Kind.WEAPON_ATTACHMENT: army.settings.weapon_attachments,
    }
    for each in army.placed:
        if limits.get(each.kind) is not None and each.parent is None:
            yield f"{each.entry.name} has no unit to join."
        known = [one for one in army.under(each) if not one.is_assumed]
        for kind, most in limits.items():
            number = sum(_copies(one) for one in known if one.kind is kind)
            if most is not None and number > most:
                yield f"{each.entry.name} has {counted(number, kind.lower())}, and may have {most}."


def _unit_sizes(army: _List) -> Iterator[str]:
    for entry in army.roster.entries if army.settings.fixed_unit_sizes else ():
        size, printed = entry.card.profiles[0].count, entry.printed_size
        if printed and size and size != printed and entry.card.kind is Kind.UNIT:
            yield f"{entry.name} has {counted(size, 'model')}, and its card has {printed}."


def _copies(attachment: Placed) -> int:
    return attachment.entry.card.profiles[0].count or 1


def _hardpoints(army: _List) -> Iterator[str]:
    for entry in army.roster.entries if army.settings.hardpoints else ():
        options = (*entry.card.options, *entry.choices)
        filled = Counter(folded(choice.slot) for choice in entry.choices)
        # A unit may take several support troopers under one heading.
        for_troopers = {folded(option.slot) for option in options if option.models}
        for slot in dict.fromkeys(folded(option.slot) for option in options):
            if filled[slot] != 1 and slot not in for_troopers:
                yield f"{entry.name} has {counted(filled[slot], 'option')} for its {slot}, not one."
        price = sum(choice.points for choice in entry.choices)
        if entry.cost < price:
            yield f"{entry.name} costs {entry.cost}, but its options add up to {price}."


def _command_cards(army: _List) -> Iterator[str]:
    names, wanted = army.roster.command_cards, army.settings.cards_in_hand
    different = len(set(map(folded, names)))
    if not different == len(names) == wanted:
        yield f"It needs {wanted} different command cards, and has {listed(names) or 'none'}."


_CHECKS: dict[str, Callable[[_List], Iterator[str]]] = {
    "points_under_allowed": _points,
    "leaders": _leaders,
    "one_army": _allegiance,
    "min_cohorts": _battlegroups,
    "no_huge_models_up_to": _huge_models,
    "field_allowance": _allowances,
    "command_attachments": _attachments,
    "fixed_unit_sizes": _unit_sizes,
    "hardpoints": _hardpoints,
    "cards_in_hand": _command_cards,
}
"""By the setting whose clause each cites."""
