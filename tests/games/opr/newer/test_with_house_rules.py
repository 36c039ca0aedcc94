from functools import partial

import pytest

from tests.support.opr import unit

SHOOT = "/shoot attacker: Rifles target: Raiders"
ASSAULT = "/charge unit: Rifles target: Raiders with: assault, no strike back"
RAIDERS = unit("Raiders", 10)


@pytest.fixture
def both(battle):
    return partial(battle, pack="opr-3.6 + opr-house")


def test_the_house_rules_have_the_last_word_on_when_spells_are_cast(both):
    game = both(unit("Rifles", 1, rules="Caster(1)"), RAIDERS)

    game.do(SHOOT, dice=[1])

    assert game.allows("/cast caster: Rifles spell: Spark target: Raiders")


def test_focused_fire_is_a_hold_for_the_newer_indirect(both):
    game = both(unit("Rifles", 1, weapons='Mortar (24", A1, Indirect)'), RAIDERS)

    assert game.do(f"{SHOOT} with: focused fire, 12, hidden", dice=[6, 6]).needs == [3, 4]


def test_an_assault_weapon_is_used_twice_in_an_assault(both):
    game = both(unit("Rifles", 1, weapons='Pistol (12", A1, Assault)'), RAIDERS)

    assert game.do(ASSAULT, dice=[1, 1]).needs == [5, 5]


def test_the_shots_of_an_assault_count_where_the_whole_activation_decides_the_melee(both):
    game = both(unit("Rifles", 1), RAIDERS)

    game.do(ASSAULT, dice=[*[5, 1], 1, 1])

    assert game["Raiders"].state.shaken


def test_artillery_that_may_move_can_be_mobilized(both):
    game = both(unit("Cannon", rules="Artillery"), RAIDERS, deploying=True)

    game.do("/next")

    assert game.allows("/command name: Mobilize unit: Cannon")
