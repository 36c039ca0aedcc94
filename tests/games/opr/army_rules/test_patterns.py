"""Rules whose names are made from other rules' names."""

import pytest

from tests.support.opr import joined, unit
from tests.support.proofs import proves

SHOOT = "/shoot attacker: Rifles target: Raiders"
CHARGE = "/charge unit: Rifles target: Raiders with: no strike back"
RIFLEMAN, RAIDERS = unit("Rifles", 1), unit("Raiders", 10)


def led(host, rules):
    return joined(unit("Chief", 1, rules=f"Hero, {rules}", weapons="Staff (A1)"), host)


def herald_uses(game, ability, target):
    game.do(f"/action unit: Herald action: {ability} target: {target}")
    game.do("/next")
    game.give_turn("Red")


@proves("aura")
def test_an_aura_gives_its_rule_to_the_whole_unit(battle):
    game = battle(RIFLEMAN, led(RAIDERS, "Stealth Aura"))

    assert game.do(f"{SHOOT} with: 10", dice=[1]).needs == [5]


def test_an_aura_ends_with_its_bearer(battle):
    game = battle(RIFLEMAN, led(RAIDERS, "Stealth Aura"))
    game.adjust("Raiders", "models: Chief", 0)

    assert game.do(f"{SHOOT} with: 10", dice=[1]).needs == [4]


@proves("in-melee")
def test_a_rule_in_melee_does_nothing_for_shots(battle):
    for order, need in [(SHOOT, 4), (CHARGE, 6)]:
        game = battle(unit("Rifles", 1, rules="Rending in Melee"), RAIDERS)

        assert game.do(order, dice=[6, 6]).needs == [4, need]


@proves("when-shooting")
def test_a_rule_when_shooting_does_nothing_in_melee(battle):
    for order, need in [(CHARGE, 5), (SHOOT, 4)]:
        rifleman = unit("Rifles", 1, rules="Unstoppable when Shooting")
        game = battle(rifleman, unit("Raiders", rules="Evasive"))

        assert game.do(order, dice=[1]).needs == [need]


def test_an_aura_can_give_a_rule_for_shooting_only(battle):
    game = battle(led(RIFLEMAN, "Bane when Shooting Aura"), RAIDERS)

    game.do(SHOOT, dice=[4, 6, 1])

    assert game.models("Raiders") == 9


@proves("buff")
def test_a_buff_lends_its_rule_once(battle):
    game = battle([unit("Herald", 1, rules="Swift Buff"), unit("Rifles", rules="Slow")], RAIDERS)
    herald_uses(game, "Swift Buff", "Rifles")

    assert game.do("/move unit: Rifles action: Rush").inches == 12
    assert game["Rifles"].state.buffs == []


def test_a_buff_goes_to_a_friend_once_in_an_activation(battle):
    game = battle([unit("Herald", 1, rules="Swift Buff"), RIFLEMAN], RAIDERS)
    assert not game.allows("/action unit: Herald action: Swift Buff target: Raiders")

    game.do("/action unit: Herald action: Swift Buff target: Rifles")

    assert not game.allows("/action unit: Herald action: Swift Buff target: Herald")


def test_no_buff_is_given_after_attacking(battle):
    game = battle(unit("Rifles", 1, rules="Swift Buff"), RAIDERS)

    game.do(SHOOT, dice=[1])

    assert not game.allows("/action unit: Rifles action: Swift Buff target: Rifles")


@proves("mark")
def test_a_mark_lends_its_rule_to_the_next_attack_on_that_enemy(battle):
    herald = unit("Herald", 1, rules="Unstoppable Mark")
    game = battle([herald, RIFLEMAN], unit("Raiders", rules="Evasive"))
    herald_uses(game, "Unstoppable Mark", "Raiders")

    assert game.do(SHOOT, dice=[1]).needs == [4]
    assert game["Raiders"].state.buffs == []


def test_a_marked_unit_does_not_gain_the_rule_itself(battle):
    game = battle([unit("Herald", 1, rules="Reliable Mark"), RIFLEMAN], unit("Raiders", 1))
    herald_uses(game, "Reliable Mark", "Raiders")
    game.give_turn("Blue")

    assert game.do("/shoot attacker: Raiders target: Rifles", dice=[1]).needs == [4]


@pytest.mark.parametrize("rule", ["Unheard-of Aura", "Tough Aura"])
def test_a_pattern_around_a_rule_that_cannot_be_given_is_left_to_the_players(battle, rule):
    game = battle(unit("Rifles", rules=rule), RAIDERS)

    assert f"Apply by hand for Rifles: {rule}" in game.do("/move unit: Rifles").text
