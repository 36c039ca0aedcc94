from tests.support.opr import unit
from tests.support.proofs import proves

SHOOT = "/shoot attacker: Rifles target: Raiders"


@proves("OPR-dice-1", "OPR-shoot-4", "OPR-shoot-5")
def test_attacks_hit_on_quality_and_are_blocked_on_defense(battle):
    game = battle(unit("Rifles", quality=4), unit("Raiders", 10, defense=5))

    game.do(SHOOT, dice=[1, 3, 4, 5, 6, *[4, 5, 2]])

    assert game.models("Raiders") == 8


@proves("OPR-terrain-1")
def test_cover_adds_one_to_block(battle):
    game = battle(unit("Rifles", 2), unit("Raiders", 10, defense=5))

    game.do(SHOOT, dice=[4, 4, *[4, 3]], answers={"facts": "cover"})

    assert game.models("Raiders") == 9
