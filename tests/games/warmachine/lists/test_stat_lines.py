"""Missing stats as one typed line: on a form, before the game, and with /adjust."""

import pytest

from bot.engine.reports.reports import ListEdit
from bot.engine.sides import Side
from bot.errors import RefereeError
from bot.games.warmachine.army import Army, Mode
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.lists.editing import edited
from bot.rosters.card_reader import completed
from bot.rosters.cards import KnownCards
from bot.rosters.warmachine.stat_line import read_stat_line
from bot.service.armies.muster import mustered
from tests.support.packs import pinned
from tests.support.warmachine import brute, mage
from tests.support.warmachine_lists import army_of, brought, card_of

PATROL = """Warmachine: Patrol
Captain | Warcaster | AAT 7 DEF 15 ARM 16 ARC 6 CTRL 12 | 16 boxes
Quill, the Stranger | 4 pts
Pikes | Unit | 5 pts
"""
LINE = "MAT 7 POW 12 DEF 12 ARM 18 boxes 30"
BLOW, SHOT = "/fight unit: Quill target: Brute", "/shoot attacker: Quill target: Brute"
CARD = Decision.MODEL_CARD


@pytest.fixture
def game(theatre, remembered):
    return theatre(army_of(PATROL), [mage(), brute(boxes=30)])


def weapons_in(line, **how):
    weapons = read_stat_line("Quill", line, **how).weapons
    return [(each.is_ranged, each.count, each.range, each.power) for each in weapons]


def after_adding(*texts):
    roster = brought(PATROL).roster
    for text in texts:
        roster = completed(edited(roster, ListEdit(add=text)), KnownCards())
    return mustered(roster, pinned("warmachine-mk4")).muster


@pytest.mark.parametrize(
    "line",
    [
        LINE,
        "mat7, pow12, def12, arm18, 30 boxes",
        "Boxes: 30 ARM=18 DEF 12 POW 12 MAT 7",
        "MAT 7 / P+S 12 / DEF 12 / ARM 18 / HP 30",
    ],
)
def test_a_line_reads_alike_however_it_is_typed(line):
    given = read_stat_line("Quill", line)
    assert (given.stats, given.boxes) == ({"mat": 7, "def": 12, "arm": 18}, 30)
    assert weapons_in(line) == [(False, 1, 1, 12)]


@pytest.mark.parametrize(
    "line",
    [
        "MAT 7 POW 12 attacks 2 RAT 5 RNG 10 POW 14",
        "MAT 7 RAT 5 POW 12 attacks 2 DEF 12 RNG 10 POW 14",
        'MAT 7 RAT 5 melee 2 attacks POW 12 gun POW 14 RNG 10"',
    ],
)
def test_a_line_may_have_a_blade_and_a_gun(line):
    assert weapons_in(line) == [(False, 2, 1, 12), (True, 1, 10, 14)]


def test_a_weapon_is_a_gun_where_a_gun_was_asked_for():
    assert weapons_in("RNG 8 POW 10", is_about_a_gun=True) == [(True, 1, 8, 10)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("MAT seven", "can't read “MAT seven”"),
        ("POW 12 POW 14", "POW is given twice"),
        ("RAT 5 POW 12", "a gun its RNG"),
        ("DEF 99", "can't be played"),
    ],
)
def test_a_line_that_is_unclear_names_its_cause(line, cause):
    with pytest.raises(RefereeError, match=cause):
        read_stat_line("Quill", line)


def test_one_line_answers_the_attack_and_spares_the_later_form_for_defence(game, remembered):
    # 2 + 3 and MAT 7 hit DEF 12. 4 + 4 and POW 12 are 4 over ARM 16.
    game.do(BLOW, [2, 3, 4, 4], {CARD: LINE})
    game.do("/next")
    outcome = game.do("/fight unit: Brute target: Quill", [3, 3, 5, 5])

    assert (game.boxes("Brute"), game.boxes("Quill the Stranger")) == (26, 26)
    assert CARD not in [each.decision for each in outcome.questions]
    assert card_of(army_of(PATROL, learned=remembered[Side.RED]), "Quill").boxes == 30


def test_what_a_line_leaves_out_or_gets_wrong_is_asked_again_and_never_guessed(game):
    outcome = game.do(BLOW, [1, 1], {CARD: ["MAT 7 POW twelve", "MAT 7", "POW 15 RNG 2"]})

    forms = [each for each in outcome.questions if each.decision is CARD]
    assert [len(each.fields) for each in forms] == [5, 5, 4]
    assert "can't read" in forms[1].detail[0]
    (weapon,) = game.model("Quill the Stranger").card.weapons
    assert (weapon.power, weapon.range) == (15, 2)


def test_a_model_with_no_gun_keeps_its_activation_and_is_not_asked_again(game, remembered):
    game.do(SHOT, [], {CARD: "no gun"})

    assert not game.allows(SHOT)
    assert game.allows("/charge unit: Quill target: Brute")
    assert card_of(army_of(PATROL, learned=remembered[Side.RED]), "Quill").has_no_gun


def test_a_whole_army_is_filled_in_before_the_game():
    assert after_adding().takes_stat_lines

    muster = after_adding(f"Quill, the Stranger {LINE} no gun; 4 pikes: DEF 13 ARM 14 boxes 1")

    army = Army.model_validate_json(muster.army)
    quill = card_of(army, "Quill")
    assert (quill.boxes, quill.stats["arm"], quill.weapons[0].power) == (30, 18, 12)
    assert not quill.may_have_unlisted(Mode.RANGED)
    assert ([unit.size for unit in army.units], muster.takes_stat_lines) == ([1, 1, 4], False)


def test_a_second_line_adds_to_the_first_and_gives_no_trooper_one_box_unasked():
    muster = after_adding("Pikes MAT 5 POW 9", "Pikes RAT 4 RNG 8 POW 10")

    pikes = card_of(Army.model_validate_json(muster.army), "Pikes")
    assert (sorted(each.power for each in pikes.weapons), pikes.lacks_boxes) == ([9, 10], True)


def test_a_line_may_have_the_number_that_play_gives_a_copy():
    army = Army.model_validate_json(after_adding("Pikes 2 DEF 13").army)

    assert card_of(army, "Pikes").stats["def"] == 13


def test_a_line_for_a_model_that_the_list_lacks_changes_nothing():
    with pytest.raises(RefereeError, match="Nobody"):
        after_adding(f"Quill {LINE}; Nobody {LINE}")


def test_adjust_takes_a_line_of_stats(game):
    game.adjust("Quill", "stats", LINE)

    assert game.do(BLOW, [2, 3, 4, 4]).questions[0].decision is not CARD
    assert (game.boxes("Brute"), game.boxes("Quill the Stranger")) == (26, 30)
