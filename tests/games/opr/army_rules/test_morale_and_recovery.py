import pytest

from tests.support.opr import joined, unit
from tests.support.proofs import proves

MORALE = "/test unit: Rifles test: Morale"
MEND = "/action unit: Medic action: Mend target: Ogres"
MEDIC, OGRES = unit("Medic", 1, rules="Mend"), unit("Ogres", 3, rules="Tough(3)")
RAIDERS = unit("Raiders", 1)


@proves("battleborn")
@pytest.mark.parametrize(("die", "shaken"), [(3, True), (4, False)])
def test_battleborn_sheds_shaken_on_a_four_as_a_round_starts(battle, die, shaken):
    game = battle(unit("Rifles", rules="Battleborn"), RAIDERS)
    game.adjust("Rifles", "shaken", "yes")

    game.end_round(dice=[die])

    assert game["Rifles"].state.shaken is shaken


@proves("courage-aura")
def test_a_courage_aura_helps_the_whole_units_morale(battle):
    game = battle(joined(unit("Chief", 1, rules="Hero, Courage Aura"), unit("Rifles")), RAIDERS)

    game.do(MORALE, dice=[3])

    assert not game["Rifles"].state.shaken


@proves("mend")
@pytest.mark.parametrize(("die", "wounds_left"), [(2, 5), (6, 6)])
def test_mend_heals_one_living_model_by_a_d3(battle, die, wounds_left):
    game = battle([MEDIC, OGRES], RAIDERS)
    game.adjust("Ogres", "wounds left", 4)

    game.do(MEND, dice=[die])

    assert game["Ogres"].wounds_left == wounds_left


def test_mend_is_refused_where_only_the_dead_are_missing(battle):
    game = battle([MEDIC, OGRES], RAIDERS)

    game.adjust("Ogres", "models", 2)

    assert not game.allows(MEND)


@proves("no-retreat")
def test_no_retreat_passes_a_failed_test_for_wounds_that_nothing_stops(battle):
    game = battle(unit("Rifles", 5, rules="No Retreat, Regeneration"), RAIDERS)

    game.do(MORALE, dice=[1, *[1, 3, 4, 5, 6]])

    assert (game["Rifles"].state.shaken, game.models("Rifles")) == (False, 3)


def test_no_retreat_keeps_a_beaten_unit_from_routing(battle):
    game = battle(RAIDERS, unit("Rifles", 4, rules="No Retreat"))
    game.adjust("Rifles", "models", 3)

    game.do("/charge unit: Raiders target: Rifles with: no strike back", dice=[4, 1, 1, *[3, 4]])

    assert (game["Rifles"].state.shaken, game.models("Rifles")) == (False, 1)


@proves("reanimation")
def test_reanimation_rolls_for_each_lost_wound_as_the_unit_is_activated(battle):
    game = battle(unit("Rifles", rules="Reanimation"), RAIDERS)
    game.adjust("Rifles", "models", 2)

    game.do("/move unit: Rifles action: Rush", dice=[4, 5, 6])

    assert game.models("Rifles") == 4


def test_reanimated_models_shoot_in_the_same_activation(battle):
    game = battle(unit("Rifles", 2, rules="Reanimation"), unit("Raiders", 10))
    game.adjust("Rifles", "models", 1)

    game.do("/shoot attacker: Rifles target: Raiders", dice=[5, *[4, 4], *[1, 1]])

    assert game.models("Raiders") == 8


def test_a_shaken_unit_does_not_reanimate(battle):
    game = battle(unit("Rifles", rules="Reanimation"), RAIDERS)
    game.adjust("Rifles", "models", 2)
    game.adjust("Rifles", "shaken", "yes")

    game.do("/move unit: Rifles action: Recover")

    assert game.models("Rifles") == 2
