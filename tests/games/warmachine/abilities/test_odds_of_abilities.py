from fractions import Fraction

import pytest

from tests.support.odds import assert_as_often, assert_follows, odds, resolutions, text_of
from tests.support.warmachine import melee
from tests.support.warmachine_abilities import (
    FIGHT,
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
