"""Where a library's text has other numbers than the pack, the player is told and chooses."""

import pytest

from bot.engine.reports.reports import ListEdit
from bot.games.warmachine.army import Army
from bot.games.warmachine.lists.editing import edited
from bot.rosters.card_reader import completed
from bot.rosters.cards import KnownCards
from bot.service.armies.muster import mustered
from tests.support.packs import pinned
from tests.support.warmachine_abilities import FIGHT, FIVE, HIT, damage, hero
from tests.support.warmachine_lists import brought

LIST = """Warmachine: Patrol
Voss | Warcaster | AAT 7 DEF 15 ARM 16 ARC 6 CTRL 12 | 16 boxes
Spells: Bolt
Feat: Hour of Iron
Foe | Solo | DEF 12 ARM 16 | 20 boxes | 40mm | Unyielding, Snacking
"""
SAME = {
    "Unyielding": "In melee it has +2 ARM. (A model with Quick runs 5 inches.)",
    "Snacking": "It eats one victim, and heals d3.",
    "Bolt": "COST 2 · RNG 10 · POW 12 · It is a bolt.",
    "Hour of Iron": "Friends have three more ARM.",
}
TOUGHER = {"Unyielding": "In melee it has +4 ARM."}


def muster(texts, *answers):
    roster = completed(brought(LIST).roster, KnownCards(texts=SAME | texts))
    for answer in answers:
        roster = edited(roster, ListEdit(match=answer))
    return mustered(roster, pinned("warmachine-mk4")).muster


def army(texts, *answers):
    return Army.model_validate_json(muster(texts, *answers).army)


def test_a_text_with_the_packs_numbers_raises_no_question():
    assert muster({}).questions == ()


@pytest.mark.parametrize(
    ("texts", "version"),
    [
        (TOUGHER, "4 for 2"),
        ({"Snacking": "It eats, and heals d3 + 1."}, "D3+1 for D3"),
        ({"Bolt": "COST 3 · RNG 10 · POW 13 · It is a bolt."}, "COST 3; POW 13"),
        ({"Hour of Iron": "Friends have two more ARM."}, "2 for 3"),
    ],
)
def test_a_text_with_other_numbers_offers_them_the_packs_and_the_players_own_hands(texts, version):
    (question,) = muster(texts).questions

    assert [answer for _, answer in question.answers] == [version, "pack", "by hand"]
    assert not question.must_be_answered
    assert muster(texts, f"{question.subject} = {version}").questions == ()


@pytest.mark.parametrize(
    ("answers", "taken"),
    [
        ((), 3),
        (["Unyielding = pack"], 3),
        (["Unyielding = 4 for 2"], 1),
        (["unyield = by hand"], 5),
    ],
)
def test_the_version_that_its_player_chose_is_played(theatre, answers, taken):
    game = theatre(hero(), army(TOUGHER, *answers))
    game.do(FIGHT, HIT + FIVE)
    assert damage(game) == taken


def test_one_sides_choice_leaves_the_others_rule_alone(theatre):
    game = theatre(army(TOUGHER, "Unyielding = 4 for 2"), hero("Unyielding"))
    game.adjust("Foe", "stats", "MAT 6 POW 12")
    game.do("/fight unit: Foe target: Hero", HIT + FIVE)
    assert damage(game, "Hero") == 3


def test_a_spell_is_cast_with_the_librarys_numbers(theatre):
    texts = {"Bolt": "COST 3 · RNG 10 · POW 14 · It is a bolt."}
    game = theatre(army(texts, "Bolt = COST 3; POW 14"), hero())
    game.fill("Voss", 3)

    game.do("/cast caster: Voss spell: Bolt target: Hero", [3, 4, *FIVE])

    assert (game.energy("Voss"), damage(game, "Hero")) == (0, 7)


def test_numbers_that_the_library_does_not_have_are_not_played(theatre):
    assert len(muster(TOUGHER, "Unyielding = 9 for 2").questions) == 1
    game = theatre(hero(), army(TOUGHER, "Unyielding = 9 for 2"))
    game.do(FIGHT, HIT + FIVE)
    assert damage(game) == 3
