"""What is lent or suffered once does not come round again."""

import pytest

from tests.support.opr import unit


def test_the_wounds_of_no_retreat_cause_no_second_morale_test(battle):
    game = battle(unit("Rifles", 1), unit("Raiders", 6, rules="No Retreat"))
    game.adjust("Raiders", "models", 4)

    game.do("/shoot attacker: Rifles target: Raiders", dice=[4, 1, 1, *[1, 4, 4]])

    assert (game.models("Raiders"), game["Raiders"].state.shaken) == (2, False)


@pytest.mark.parametrize("cover", ["hidden", "no cover"])
def test_an_indirect_mark_is_spent_by_shots_from_a_hold(battle, cover):
    game = battle(unit("Rifles", 1, rules="Indirect Mark"), unit("Raiders"))
    game.do("/action unit: Rifles action: Indirect Mark target: Raiders")

    outcome = game.do(f"/shoot attacker: Rifles target: Raiders with: hold, {cover}", dice=[4, 6])

    assert outcome.needs == [4, 4]
    assert game["Raiders"].state.buffs == []
