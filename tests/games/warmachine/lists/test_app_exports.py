"""The app's export: its nesting, how it is passed around, and what the library adds to it."""

import re

import pytest

from bot.games.warmachine.army import ModelType
from tests.support.warmachine_lists import CARDS, EXPORT, army_of, brought, card_of, refusal


def test_nesting_gives_the_leader_its_battlegroup_and_a_unit_its_attachment():
    army = army_of(EXPORT)

    assert [(unit.name, unit.points, unit.controller) for unit in army.units] == [
        ("Tripwire", 0, None),
        ("Foreman Ash The Patient", 0, None),
        ("Digger", 7, 1),
        ("Digger", 8, 1),
        ("Hauler Mk 7", 6, 1),
        ("Blasters", 9, None),
    ]
    assert [unit.name for unit in army.units if unit.is_leader] == ["Foreman Ash The Patient"]
    assert army.command_cards[1] == "Steady Hands"


def test_the_heading_gives_the_name_and_the_title_is_optional():
    titled, untitled = brought(EXPORT).roster, brought(EXPORT.removeprefix("Night Shift")).roster

    assert (titled.name, titled.faction, titled.points_limit) == ("Night Shift", "Stonemarch", 30)
    assert untitled.name == "Quarry Guard"


@pytest.mark.parametrize("stored_break", [" || ", "\n || "])
def test_a_tournament_sites_line_breaks_are_put_back(stored_break):
    assert brought(EXPORT.replace("\n", stored_break)).roster == brought(EXPORT).roster


@pytest.mark.parametrize("recase", [str.upper, str.lower])
def test_letter_case_does_not_stop_a_match(recase):
    assert card_of(army_of(recase(EXPORT), CARDS), recase("Digger")).weapons[0].power == 16


def test_with_its_columns_lost_the_library_still_places_each_card():
    squeezed = re.sub(" +", " ", EXPORT)

    army = army_of(squeezed, CARDS)

    assert [unit.controller for unit in army.units[2:4]] == [1, 1]
    assert army.units[-1].points == 9
    assert any("columns" in note for note in brought(squeezed).muster.warnings)


def test_the_first_list_that_has_cards_is_read():
    empty = "Old\nStonemarch - Quarry Guard\nRecon - 30 pts\n\nPC      CARD\n\n"

    read = brought(empty + EXPORT + EXPORT.replace("Night", "Day"))

    assert (read.roster.name, read.roster.entry_count) == ("Night Shift", 7)
    assert "This text has more than one list. I read the first." in read.muster.warnings


def test_a_wrong_total_a_stray_line_and_a_missing_end_are_reported():
    def notes(text):
        return " ".join(brought(text).muster.warnings)

    assert "states 29 points, but its units add up to 30" in notes(EXPORT.replace("30/", "29/"))
    assert "Line 34 was not understood" in notes(EXPORT + "thanks")
    assert "cut short" in notes(EXPORT[: EXPORT.index("TOTAL")])


def test_the_library_gives_stats_sizes_and_the_weapons_of_the_chosen_options():
    army = army_of(EXPORT, CARDS)
    first, second = card_of(army, "Digger"), card_of(army, "Digger", copy=1)

    assert [(each.name, each.location) for each in first.weapons] == [("Pick", "R")]
    assert [(each.name, each.rate) for each in second.weapons] == [("Rivet Gun", "D3")]
    assert [rule.name for rule in first.head_rules] == ["Pathfinder"]
    assert [(each.count, each.card.boxes) for each in army.units[-1].troopers] == [(5, 1), (1, 5)]
    assert card_of(army, "Foreman").type is ModelType.WARCASTER


def test_what_the_library_lacks_is_named_and_a_near_name_is_not_taken():
    text = EXPORT.replace("Pick", "Saw").replace("Blasters", "Blaster")

    assert brought(text, CARDS).muster.lacking == (
        "No card for Tripwire, Hauler Mk 7 and Blaster.",
        "Digger: its card lacks Right arm - Saw.",
        "Blaster was not taken for the library's Blasters.",
    )
    assert card_of(army_of(text, CARDS), "Digger").is_stub


def test_too_many_cards_are_refused():
    assert "the limit is 60" in refusal(EXPORT.replace("7       Blasters\n", "1       Rat\n" * 60))
