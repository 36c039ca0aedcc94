"""The rules for choosing an army."""

import pytest

from bot.games import GAMES
from bot.resources import SAMPLE_ARMIES
from tests.support.proofs import proves
from tests.support.warmachine_lists import CARDS, EXPORT, brought

HAND = "Command cards: A, B, C, D, E"
LEADER, WARJACK = "Voss | Warcaster", "Cart | Warjack | 10 pts"
PIKES = "5 Pikes | Unit | 20 pts"


@pytest.fixture
def faults_in(rules_for):
    def check(text, cards=""):
        roster = brought(text, cards).roster
        check = GAMES["warmachine"].check_list(roster, rules_for("warmachine-mk4"))
        return [fault.text for fault in check.faults]

    return check


@pytest.fixture
def faults(faults_in):
    def check(*lines, points=30):
        return faults_in("\n".join([f"Warmachine: Test | {points} pts", *lines, HAND]))

    return check


@pytest.mark.parametrize("file", sorted((SAMPLE_ARMIES / "warmachine").iterdir()), ids=str)
def test_a_sample_army_is_legal(faults_in, file):
    assert faults_in(file.read_bytes()) == []


def test_a_legal_export_has_no_faults_with_or_without_its_cards(faults_in):
    assert faults_in(EXPORT) == faults_in(EXPORT, CARDS) == []


@proves("MK4-ARMY-1")
def test_an_army_may_be_four_points_under_and_none_over(faults):
    army = (LEADER, WARJACK, PIKES)

    assert faults(*army, points=34) == []
    assert faults(*army, points=35) == ["It is 5 points under 35, and may be only 4 under."]
    assert faults(*army, points=29) == ["It is 1 point over 29."]


def test_a_list_that_names_no_size_is_judged_at_the_smallest_that_it_fits(faults_in):
    (fault,) = faults_in("\n".join([LEADER, WARJACK, PIKES, "Scout | Solo | 4 pts", HAND]))

    assert "16 points under 50" in fault


@proves("MK4-ARMY-2")
def test_one_free_leader_and_one_faction_with_its_mercenaries(faults):
    own = ("Faction: Ironvale", LEADER, WARJACK)

    assert faults(*own, PIKES, "Sedge | Warcaster") == ["It has 2 Leaders, and must have 1."]
    assert faults(*own, "5 Pikes | Unit | 16 pts", "Novice | Warcaster | 4 pts") == []
    assert faults(*own, "Faction: Briarfang", PIKES) == ["Pikes is of Briarfang, not Ironvale."]
    assert faults(*own, "Faction: Mercenaries", PIKES) == []


@proves("MK4-ARMY-3", "MK4-MODEL-3")
def test_the_leader_needs_a_cohort_of_its_kind_that_is_not_lesser(faults):
    (lesser,) = faults("Sedge | Warlock", "Imp | Warbeast | 10 pts | 30mm", PIKES) or [""]

    assert "needs 1 Cohort" in lesser
    assert faults("Sedge | Warlock", WARJACK, PIKES) == [
        "Cart can't have a warlock as its controller."
    ]


@proves("MK4-ARMY-4")
def test_huge_models_need_a_game_of_over_fifty_points(faults):
    huge = (LEADER, "Titan | Warjack | 30 pts | 120mm", "Tank | Battle engine | 20 pts")

    assert len(faults(*huge, points=50)) == 2
    assert faults(*huge, PIKES, "Scout | Solo | 5 pts", points=75) == []


@proves("MK4-ARMY-5")
def test_field_allowance_caps_the_copies(faults):
    assert faults(LEADER, WARJACK, *["Scout | Solo | 10 pts | FA 2"] * 2) == []
    assert faults(LEADER, WARJACK, *["Hero | Solo | 10 pts | FA C"] * 2) == [
        "It has 2 of Hero, whose FA is 1."
    ]


@proves("MK4-ARMY-6")
def test_a_unit_takes_one_command_attachment_and_three_weapon_attachments(faults):
    army, boss = (LEADER, WARJACK, PIKES), "Boss | Command attachment"

    assert faults(*army, boss, "3 Rocket | Weapon attachment") == []
    assert faults(*army, boss, boss, "4 Rocket | Weapon attachment") == [
        "Pikes has 2 command attachments, and may have 1.",
        "Pikes has 4 weapon attachments, and may have 3.",
    ]


@proves("MK4-ARMY-7")
def test_each_hardpoint_takes_one_option_and_all_are_paid_for(faults_in):
    assert faults_in(EXPORT.replace("RIGHT ARM - Pick", "HEAD - Horn"), CARDS) == [
        "Digger has 2 options for its head, not one.",
        "Digger has 0 options for its right arm, not one.",
    ]
    assert faults_in(EXPORT.replace("7           Digger", "6           Digger")) == [
        "Digger costs 6, but its options add up to 7."
    ]


def test_command_cards_must_be_five_and_different(faults_in):
    (fault,) = faults_in(EXPORT.replace("Spare Coal", "Heads Down"))

    assert "needs 5 different command cards" in fault
