"""How big a list may be. These are far above any real army, and bound the work it can cause."""

from bot.rosters.model import Entry, Roster, RosterError

MAX_TEXT = 50_000
MAX_LINE = 2000
MAX_ENTRIES = 50
MAX_MODELS_IN_UNIT = 60
MAX_MODELS_IN_ARMY = 400
MAX_ATTACKS_IN_UNIT = 1000
MAX_WEAPONS_IN_ARMY = 1500
MAX_WEAPONS_ON_MODEL = 20
MAX_RULES_ON_MODEL = 40


def check_entry_count(count: int) -> None:
    if count == 0:
        raise RosterError("This list has no units. Add some in Army Forge and export it again.")
    if count > MAX_ENTRIES:
        raise RosterError(f"A list may have {MAX_ENTRIES} units. Take some out and try again.")


def check_size(roster: Roster) -> None:
    check_limit("This list", roster.models, "models", MAX_MODELS_IN_ARMY)
    weapons = sum(count for entry in roster.entries for count, _ in _armament(entry))
    check_limit("This list", weapons, "weapons", MAX_WEAPONS_IN_ARMY)
    for members in roster.units():
        entries = [roster.entries[index] for index in members]
        name, models = entries[0].name, sum(entry.models for entry in entries)
        check_limit(name, models, "models", MAX_MODELS_IN_UNIT)
        attacks = sum(count * each for entry in entries for count, each in _armament(entry))
        check_limit(name, attacks, "attacks", MAX_ATTACKS_IN_UNIT)


def check_limit(owner: str, number: int, things: str, limit: int) -> None:
    if number > limit:
        raise RosterError(
            f"{owner} has {number:,} {things}, and the limit is {limit:,}. "
            "Take some out and try again."
        )


def _armament(entry: Entry) -> list[tuple[int, int]]:
    """For each weapon, how many the entry has and the attacks of one."""
    armament = [(weapon.count, weapon.attacks) for weapon in entry.weapons]
    for item in entry.items:
        armament += [((item.bearers or 1) * each.count, each.attacks) for each in item.weapons]
    return armament
