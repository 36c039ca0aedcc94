from fractions import Fraction

import pytest

from tests.support.odds import assert_as_often, assert_follows, odds, resolutions, text_of
from tests.support.warmachine import mage, melee
from tests.support.warmachine_abilities import (
    FIGHT,
    FIVE,
    HIT,
    MISS,
    ally,
    foe,
    hero,
)

CLUBS = [melee("Club", 12)] * 2


@pytest.mark.parametrize(
    ("red", "blue", "said"),
    [
        pytest.param(
            hero("Dark Shroud", weapons=[melee("Club", 10, "Critical Armor-Piercing")] * 2),
            foe("Shield Wall", count=2, boxes=4),
            "clear",
            id="an aura and a critical against a shield wall",
        ),
        pytest.param(
            hero("Strength of Death, Soul Taker: Body Count", weapons=CLUBS),
            foe(count=2, boxes=4, DEF=14),
            "Strength of Death",
            id="souls are spent, won and spent again",
        ),
        pytest.param(
            hero(weapons=[melee("Claw", 12, "Combo Strike, Grievous Wounds")] * 2),
            foe("Tough, Poltergeist", boxes=7),
            "Combo Strike",
            id="a special attack that denies Tough",
        ),
        pytest.param(
            hero("Cleave", weapons=[melee("Club", 12, "Decapitation")]),
            foe(count=3, boxes=4),
            "extra attacks",
            id="doubled damage, and the attack that a kill earns",
        ),
        pytest.param(
            hero("Momentum", weapons=CLUBS),
            foe(count=2, boxes=5),
            "clear",
            id="a second blow follows a slam only if that destroys",
        ),
    ],
)
def test_abilities_change_the_odds_as_they_change_play(theatre, red, blue, said):
    game = theatre(red, blue)
    game.adjust("Hero", "Soul token", 1)
    losses = odds(game, f"attacker: Hero target: Foe attack: melee with: {said}").losses[0]
    left = [battle.named("Foe") for battle, _ in resolutions(game, f"{FIGHT} with: {said}", 150)]
    lost = [losses.before.wounds - sum(model.boxes_left for model in each) for each in left]
    assert_follows(lost, losses.wounds)
    assert_as_often([not each for each in left], losses.destroyed)


def test_a_counter_changes_the_odds(theatre):
    game = theatre(hero(), foe("Ghost Shield", boxes=1))
    game.adjust("Foe", "Soul token", 3)
    # It needs 6 to hit, and 8 to beat ARM 19.
    destroyed = odds(game, "attacker: Hero target: Foe attack: melee").losses[0].destroyed
    assert destroyed == Fraction(26, 36) * Fraction(15, 36)


def test_the_odds_say_what_they_assume_and_leave_out(theatre):
    game = theatre([hero("Strength of Death"), ally("Dark Shroud")], foe(count=2, boxes=1))
    text = text_of(odds(game, "attacker: Hero target: Foe attack: melee"))
    assert "Left out: Strength of Death, unless" in text
    assert "Assumed: Dark Shroud: who is within" in text


def test_the_odds_buy_attacks_only_if_asked(theatre):
    game = theatre(mage("Hero"), foe(boxes=1, ARM=5))
    game.fill("Hero", 2)
    question = "attacker: Hero target: Foe attack: melee with: no boosts"
    # Each attack misses on 5 or less, and any hit destroys.
    miss = Fraction(10, 36)

    assert odds(game, question).losses[0].destroyed == 1 - miss
    assert odds(game, f"{question}, buy attacks").losses[0].destroyed == 1 - miss**3


def test_an_order_to_buy_attacks_buys_after_the_initial_ones_until_the_target_falls(theatre):
    game = theatre(mage("Hero", weapons=CLUBS), foe(boxes=5))
    game.fill("Hero", 4)

    game.do(f"{FIGHT} with: no boosts, buy attacks", MISS * 3 + HIT + FIVE)

    assert (game.alive("Foe"), game.energy("Hero")) == (0, 2)
