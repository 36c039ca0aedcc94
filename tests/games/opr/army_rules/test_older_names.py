import pytest

from tests.support.opr import joined, unit
from tests.support.proofs import proves

SHOOT = "/shoot attacker: Rifles target: Raiders"
CHARGE = "/charge unit: Rifles target: Raiders with: no strike back"
RAIDERS = unit("Raiders", 10)


@proves("OPR-old-1")
def test_a_lance_hits_and_pierces_better_on_the_charge(battle):
    game = battle(unit("Rifles", 1, weapons="Spear (A1, Lance)"), RAIDERS)

    assert game.do(CHARGE, dice=[4, 6]).needs == [3, 5]


@proves("OPR-old-2")
def test_poison_rerolls_sixes_to_block_and_stops_regeneration(battle):
    dart = unit("Rifles", 1, weapons='Dart (24", A1, Poison)')
    game = battle(dart, unit("Raiders", rules="Regeneration"))

    game.do(SHOOT, dice=[4, 6, 1])

    assert game.models("Raiders") == 4


@proves("OPR-old-3")
def test_a_sniper_hits_on_two_and_singles_out_a_model(battle):
    sniper = unit("Rifles", 1, weapons='Rifle (24", A1, Sniper)')
    game = battle(sniper, joined(unit("Chief", 1, rules="Hero"), RAIDERS))

    game.do(f"{SHOOT} with: hero", dice=[2, 1])

    assert game["Raiders"].hero is None


def test_a_sniper_is_no_better_in_melee(battle):
    game = battle(unit("Rifles", 1, rules="Sniper"), RAIDERS)

    assert game.do(CHARGE, dice=[1]).needs == [4]


@proves("OPR-old-8")
def test_lock_on_ignores_cover_and_penalties_to_hit_and_to_range(battle):
    launcher = unit("Rifles", 1, weapons='Missile (24", A1, Lock-On)')
    game = battle(launcher, unit("Raiders", 1, rules="Aircraft, Stealth"))

    assert game.do(f"{SHOOT} with: cover, 24", dice=[4, 6]).needs == [4, 4]


@proves("OPR-old-9")
def test_an_entrenched_unit_is_hard_to_hit_beyond_nine_inches(battle):
    for inches, need in [(9, 3), (10, 5)]:
        game = battle(unit("Rifles", 1, quality=3), unit("Raiders", rules="Entrenched"))

        assert game.do(f"{SHOOT} with: {inches}", dice=[1]).needs == [need]


@pytest.mark.parametrize(("action", "need"), [("Hold", 5), ("Advance", 3)])
def test_a_move_costs_entrenched_until_the_next_activation(battle, action, need):
    dug_in = unit("Raiders", rules="Entrenched", weapons="Blade (A1)")
    game = battle(unit("Rifles", 1, quality=3), dug_in)
    game.give_turn("Blue")
    game.do(f"/move unit: Raiders action: {action}")
    game.end_round()
    game.give_turn("Red")

    assert game.do(f"{SHOOT} with: 10", dice=[1]).needs == [need]
