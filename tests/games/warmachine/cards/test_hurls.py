import pytest

from bot.engine.queries.changes import Motion
from bot.engine.queries.types import Path, Within
from bot.engine.table.decisions import CommonDecision
from bot.games.warmachine.decisions import Decision
from tests.support.proofs import proves
from tests.support.warmachine import gun, mage
from tests.support.warmachine_abilities import (
    CRITICAL,
    FIGHT,
    FIVE,
    HIT,
    MISS,
    SHOOT,
    ally,
    damage,
    foe,
    hero,
    moves,
)

DOWN = ["Knocked Down"]


@pytest.mark.parametrize(
    ("rule", "roll", "answers"),
    [
        pytest.param("Pitch", HIT, {Decision.ABILITY: "Pitch"}, marks=proves("pitch")),
        pytest.param("Critical Pitch", CRITICAL, {}, marks=proves("critical-pitch")),
        pytest.param(
            "Combo Smite", HIT, {Decision.ABILITY: "Combo Smite"}, marks=proves("combo-smite")
        ),
        pytest.param("Critical Smite", CRITICAL, {}, marks=proves("critical-smite")),
    ],
)
def test_a_model_is_sent_flying_only_by_the_attack_that_its_rule_names(
    theatre, rule, roll, answers
):
    game = theatre(hero(weapon=rule), foe())
    assert moves(game.do(FIGHT, [*roll, 5, *FIVE], answers)) == [("Foe", Motion.PUSH, 5)]
    assert (damage(game), game.conditions("Foe")) == (5, DOWN)

    game = theatre(hero(weapon=rule), foe())
    assert moves(game.do(FIGHT, HIT + FIVE)) == []


@pytest.mark.parametrize("rule", ["Pitch", "Critical Pitch"])
def test_a_larger_base_is_not_pitched(theatre, rule):
    outcome = theatre(hero(weapon=rule), foe(base=50)).do(FIGHT, CRITICAL + FIVE)
    assert not {"ability", "use"} & set(outcome.fields)


@pytest.mark.parametrize("rule", ["Critical Pitch", "Critical Smite"])
def test_a_critical_hurl_may_be_declined(theatre, rule):
    game = theatre(hero(weapon=rule), foe())
    game.do(FIGHT, CRITICAL + FIVE, {CommonDecision.OPTIONAL_RULE: "no"})
    assert game.conditions("Foe") == []


def test_a_larger_base_is_smitten_half_as_far_and_its_collateral_has_the_weapons_pow(theatre):
    game = theatre(hero(weapon="Critical Smite"), [foe(base=50), ally()])
    dice = [*CRITICAL, 4, *FIVE, *FIVE]
    outcome = game.do(FIGHT, dice, {Path: ["Models", "Blue = Ally"]})
    assert (moves(outcome), damage(game, "Ally")) == ([("Foe", Motion.PUSH, 2)], 5)


@proves("momentum")
def test_momentum_slams_a_medium_base_and_only_fells_a_large_one(theatre):
    for base, distance, pushed, conditions in [
        (40, [5], [("Foe", Motion.PUSH, 3)], DOWN),
        (50, [], [], DOWN),
        (80, [], [], []),
    ]:
        game = theatre(hero(weapon="Momentum"), foe(base=base))
        assert moves(game.do(SHOOT, [*HIT, *distance, *FIVE])) == pushed
        assert (damage(game), game.conditions("Foe")) == (5, conditions)


@proves("quake")
def test_quake_fells_all_that_it_hits_but_only_on_a_direct_hit(theatre):
    shell = gun(power=12, rules="Quake", area=2, blast_power=8)
    game = theatre(hero(weapons=[shell]), foe(count=3))
    game.do(f"{SHOOT} A", HIT + FIVE + FIVE, {Within: "Foe = 1"})
    assert [game.conditions(f"Foe {each}") for each in "ABC"] == [DOWN, DOWN, []]

    game = theatre(hero(weapons=[shell]), foe())
    game.do(SHOOT, MISS + FIVE)
    assert game.conditions("Foe") == []


@proves("thunderbolt")
def test_thunderbolt_pushes_and_on_a_critical_hit_knocks_down(theatre):
    for roll, conditions in [(HIT, []), (CRITICAL, DOWN)]:
        game = theatre(hero(weapon="Thunderbolt"), foe())
        assert moves(game.do(SHOOT, [*roll, 3, *FIVE])) == [("Foe", Motion.PUSH, 2)]
        assert game.conditions("Foe") == conditions


@proves("lure")
def test_a_lure_places_any_enemy_but_a_leader(theatre):
    for target, placed in [(foe(), [("Foe", Motion.PLACE, 1)]), (mage("Foe", DEF=12), [])]:
        game = theatre(hero(weapons=[gun(power=None, rules="Lure")]), target)
        assert moves(game.do(SHOOT, HIT)) == placed
