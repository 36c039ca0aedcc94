from tests.support.proofs import proves
from tests.support.warmachine import brute, rifleman


@proves("fire", "corrosion")
def test_fire_rolls_pow_12_and_corrosion_takes_1(theatre):
    battle = theatre(rifleman(), brute())
    battle.give("Brute", "Fire")
    battle.give("Brute", "Corrosion")

    # Both last on a 3, and 6 + POW 12 is 2 over ARM 16.
    battle.do("/next", [3, 3, 3, 3])

    assert battle.boxes("Brute") == 2
