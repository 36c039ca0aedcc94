from fractions import Fraction

import pytest

from tests.support.odds import assert_as_often, assert_follows, odds, resolutions, text_of
from tests.support.warmachine import brute, gun, mage, melee, rifleman, walker


def test_one_shot_is_worked_out_exactly(theatre):
    game = theatre([rifleman(), mage()], [rifleman("Foe"), mage("Other")])
    answer = odds(game, "attacker: Rifleman target: Foe")
    # RAT 6 needs 7 against DEF 13, and POW 10 needs 4 to beat ARM 13.
    assert answer.leading == {"Hit": Fraction(21, 36)}
    assert answer.losses[0].destroyed == Fraction(21, 36) * Fraction(33, 36)
    assert "Boost" not in text_of(answer)


def test_each_way_of_boosting_is_shown_and_paid_for(theatre):
    game = theatre(mage(), [rifleman("Foe", ARM=18), mage("Other")])
    game.fill("Mage", 1)
    text = text_of(odds(game, "attacker: Mage target: Foe attack: melee"))
    # It needs 7 to hit and 8 to damage: 58% and 42% on two dice, and 91% and 84% on three.
    assert "No boosts: 58% to hit, 0.2 damage of 1, 24% destroyed" in text
    assert "Boost to hit: 91% to hit, 0.4 damage of 1, 38% destroyed" in text
    assert "Boost damage: 58% to hit, 0.5 damage of 1, 49% destroyed" in text
    assert "Boost both: 91% to hit, 0.4 damage of 1, 38% destroyed" in text


@pytest.mark.parametrize(
    ("red", "blue", "line", "asked"),
    [
        pytest.param(
            rifleman("Reds", 3, weapons=(gun(power=12),)),
            brute("Foe", 2, boxes=3),
            "/shoot attacker: Reds target: Foe with: aim, concealment",
            "shooting",
            id="a unit aims at Tough troopers",
        ),
        pytest.param(
            walker("Reds", weapons=(gun("Mortar", 14, area=2, blast_power=10, rate="D3"),)),
            mage("Foe", DEF=13, boxes=6),
            "/shoot attacker: Reds target: Foe with: boost attack",
            "shooting",
            id="a random rate of blasts, against a power field",
        ),
        pytest.param(
            walker("Reds", weapons=(melee("Maul", 15, "Critical Knockdown"), melee("Fist", 14))),
            brute("Foe", rules="", DEF=14, boxes=12),
            "/charge unit: Reds target: Foe with: boost both",
            "charge",
            id="a charge with a critical",
        ),
    ],
)
def test_attacks_fall_as_the_odds_say(theatre, red, blue, line, asked):
    game = theatre([red, mage()], [blue, mage("Other")])
    if game.model("Reds").type.is_cohort:
        game.fill("Reds", 3)
    if game.model("Foe").type.is_caster:
        game.fill("Foe", 1)
    answer = odds(game, f"attacker: Reds target: Foe attack: {asked} with:{line.split('with:')[1]}")
    losses = answer.losses[0]
    left = [battle.named("Foe") for battle, _ in resolutions(game, line, 150)]
    lost = [losses.before.wounds - sum(model.boxes_left for model in each) for each in left]
    assert_follows(lost, losses.wounds)
    assert_as_often([not each for each in left], losses.destroyed)
