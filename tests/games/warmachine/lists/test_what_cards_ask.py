"""/army check, and play, for the rules that say who may field a card."""

import pytest

from bot.games import GAMES
from bot.games.warmachine.rules.view import ModelView
from tests.support.proofs import proves
from tests.support.warmachine import mage
from tests.support.warmachine_abilities import FIGHT, FIVE, HIT, ally, foe, hero
from tests.support.warmachine_lists import brought

START = "Warmachine: Test | 10 pts\nFaction: Ironvale\nArmy: Night Shift\nVoss | Warcaster"
CART, HAND = "Cart | Warjack | 10 pts", "Command cards: A, B, C, D, E"
HIRED = "Faction: Mercenaries\nSellsword | Solo"


@pytest.fixture
def faults(rules_for):
    def count(*lines, cards=""):
        roster = brought("\n".join([START, CART, *lines, HAND]), cards).roster
        return len(GAMES["warmachine"].check_list(roster, rules_for("warmachine-mk4")).faults)

    return count


@pytest.mark.parametrize(
    ("rule", "kind"),
    [
        pytest.param("Command Attachment", "Command", marks=proves("command-attachment")),
        pytest.param("Weapon Attachment", "Weapon", marks=proves("weapon-attachment")),
        pytest.param("Attachment", "Command", marks=proves("attachment")),
    ],
)
def test_an_attachment_joins_only_the_units_that_its_card_names(faults, rule, kind):
    officer = f"Officer | {kind} Attachment | {rule} [Pikeman]"
    assert [faults(f"5 {unit} | Unit", officer) for unit in ("Iron Pikemen", "Archers")] == [0, 1]


@proves("mercenary")
def test_a_mercenary_works_for_the_factions_and_armies_that_its_card_names(faults):
    employers = ("Briarfang and Ironvale", "Night Shift", "Day Shift and Briarfang")
    assert [faults(f"{HIRED} | Mercenary [{each}]") for each in employers] == [0, 0, 1]


@pytest.mark.parametrize(
    "rule",
    [
        pytest.param("True Mercenary", marks=proves("true-mercenary")),
        pytest.param("Attached", marks=proves("attached")),
    ],
)
def test_an_army_has_only_one_card_with_some_rules(faults, rule):
    one, other = f"Ada | Solo | {rule}", f"Bo | Solo | {rule}"
    assert (faults(one), faults(one, other)) == (0, 1)


@proves("limited-battlegroup")
def test_a_limited_battlegroup_has_only_the_cohort_that_is_named(faults):
    junior = "Ada | Solo | Limited Battlegroup [Mule]"
    found = [faults(junior, f"{each} | Warjack", "Controller: Ada") for each in ("Mule", "Ox")]
    assert found == [0, 1]


def test_a_companion_needs_its_master_in_the_list(faults):
    assert [faults(f"Hound | Solo | Companion [{each}]") for each in ("Voss", "Orr")] == [0, 1]


@proves("companion")
def test_a_companion_leaves_with_its_master_and_with_no_other_friend(theatre):
    blue = [foe(boxes=1), hero("Companion [Foe]", name="Hound"), hero(name="Page", boxes=1)]
    game = theatre([hero(), ally()], blue)

    game.do("/fight unit: Ally target: Page", HIT + FIVE)
    assert game.alive("Hound") == 1
    game.do(FIGHT, HIT + FIVE)
    assert game.alive("Hound") == 0


@proves("junior-caster")
def test_a_junior_caster_is_no_leader(theatre):
    game = theatre([mage(), mage("Junior", rules="Lesser Warlock")], foe())
    views = (ModelView(game.battle, game.model(name)) for name in ("Mage", "Junior"))
    assert [view.has("Leader") for view in views] == [True, False]


def test_a_unit_has_the_size_that_the_librarys_card_gives(faults):
    cards = "Faction: Ironvale\n5 Pikes | Unit | DEF 12 ARM 12"
    assert [faults(f"{size} Pikes | Unit", cards=cards) for size in (5, 7)] == [0, 1]
