import pytest

from bot.engine.queries.changes import Motion
from bot.engine.queries.types import Path, Within
from bot.games.warmachine.decisions import Decision
from tests.support.proofs import proves
from tests.support.warmachine import brute, melee, rifleman, walker

DOWN = ["Knocked Down"]
HIT = [3, 3]
"""With MAT 6, that is DEF 12."""


def fighter(name="Walker", rules="Headbutt, Slam, Trample", **given):
    fist = melee("Fist", 16, "Throw, Weapon Master", location="L")
    return walker(name, rules, **{"weapons": (fist,), "grids": (), "boxes": 30, **given})


def dummy(name, base):
    return brute(name, rules="", base=base, boxes=20)


@pytest.fixture
def arena(theatre):
    def build(*enemies, focus=1, **given):
        battle = theatre(fighter(**given), list(enemies))
        battle.fill("Walker", focus)
        return battle

    return build


def order(action, target="Dummy"):
    return f"/action unit: Walker action: {action} target: {target}"


@proves("MK4-PWR-1")
@pytest.mark.parametrize(("base", "damage"), [(40, 4), (50, 2)])
def test_a_power_attack_costs_a_focus_and_is_stronger_against_a_smaller_base(arena, base, damage):
    battle = arena(dummy("Dummy", base))

    # 3 + 3 with POW 14 or 12, against ARM 16.
    battle.do(order("headbutt"), [*HIT, 3, 3])

    assert (battle.boxes("Dummy"), battle.energy("Walker")) == (20 - damage, 0)


def test_a_power_attack_needs_its_rule_its_focus_and_a_whole_combat_action(arena):
    assert not arena(dummy("Dummy", 40), focus=0).allows(order("headbutt"))
    assert not arena(dummy("Dummy", 30), rules="", base=30).allows(order("headbutt"))
    for before, dice in [
        ("/charge unit: Walker target: Dummy with: reached, attack later", []),
        ("/fight unit: Walker target: Dummy with: no boosts", [1, 1]),
        ("/move unit: Walker action: run", []),
        (order("headbutt"), [1, 1]),
    ]:
        battle = arena(dummy("Dummy", 40), focus=3)
        battle.do(before, dice)
        assert not battle.allows(order("headbutt"))


def power_attacks_of(battle):
    orders = {"headbutt": order("headbutt"), "slam": order("slam")}
    orders["trample"] = "/action unit: Walker action: trample"
    return [name for name, line in orders.items() if battle.allows(line)]


@proves("MK4-PWR-2", "MK4-PWR-3", "MK4-PWR-7")
def test_a_card_gives_power_attacks_to_a_model_whose_type_has_none(arena):
    assert power_attacks_of(arena(dummy("Dummy", 30), base=30)) == ["headbutt", "slam", "trample"]


@proves("cohorts-power-attacks")
def test_a_cohort_has_the_power_attacks_of_its_size_with_no_rule_on_its_card(arena):
    found = [power_attacks_of(arena(dummy("Dummy", 30), rules="", base=b)) for b in (30, 40, 50)]
    assert found == [[], ["headbutt", "slam"], ["headbutt", "slam", "trample"]]


def test_its_rolls_may_be_boosted_and_further_attacks_must_be_bought(arena):
    battle = arena(dummy("Dummy", 40), focus=3)

    battle.do(
        order("headbutt"),
        [2, 2, 2, 2, 2, 2],
        {Decision.ATTACK: "Boost", Decision.BOOST_DAMAGE: "Boost:"},
    )

    assert (battle.boxes("Dummy"), battle.energy("Walker")) == (16, 0)
    assert not battle.allows("/fight unit: Walker")
    battle.fill("Walker", 1)
    assert battle.allows("/fight unit: Walker")


def test_a_headbutt_knocks_down_a_model_that_is_no_larger(arena):
    battle = arena(dummy("Dummy", 50), dummy("Giant", 80))
    assert not battle.allows(order("headbutt", "Giant"))

    assert battle.allows(order("headbutt"))
    battle.do(order("headbutt"), [*HIT, 1, 1])

    assert battle.conditions("Dummy") == DOWN


def test_a_miss_does_nothing_but_leave_the_two_in_melee(arena):
    battle = arena(dummy("Dummy", 40))

    battle.do(order("slam"), [2, 3])

    assert (battle.boxes("Dummy"), battle.conditions("Dummy")) == (20, [])
    assert battle.battle.engagers_of(battle.model("Walker")) == [battle.model("Dummy")]


def test_a_slam_sends_its_target_back_and_knocks_it_down(arena):
    battle = arena(dummy("Dummy", 40))

    assert battle.allows(order("slam"))
    slam = battle.do(order("slam"), [*HIT, 5, 3, 3])

    assert (slam.inches, battle.boxes("Dummy"), battle.conditions("Dummy")) == (8, 16, DOWN)
    assert battle.state.within_reach == []
    assert slam.moves(Motion.PUSH) == {"Dummy": 5}
    assert '5" straight back' in slam.text


def test_a_larger_base_is_harder_to_slam_and_goes_half_as_far(arena):
    missed, hit = arena(dummy("Dummy", 80)), arena(dummy("Dummy", 80))

    missed.do(order("slam"), [3, 4])
    slam = hit.do(order("slam"), [4, 4, 5, 3, 3])

    assert (missed.boxes("Dummy"), hit.boxes("Dummy")) == (20, 18)
    assert '2.5" straight back' in slam.text


def test_a_short_slam_only_damages(arena):
    battle = arena(dummy("Dummy", 40))

    battle.do(order("slam"), [*HIT, 3, 3], {Within: "less than"})

    assert (battle.boxes("Dummy"), battle.conditions("Dummy")) == (16, [])


def test_a_failed_slam_ends_the_activation(arena):
    battle = arena(dummy("Dummy", 40), focus=3)

    battle.do(order("slam"), answers={Within: "Failed"})

    assert battle.energy("Walker") == 2
    assert not battle.allows("/fight unit: Walker target: Dummy")


def test_a_slam_takes_the_normal_movement_too(arena):
    battle = arena(dummy("Dummy", 40))

    battle.do("/move unit: Walker")

    assert not battle.allows(order("slam"))
    assert battle.allows(order("throw"))


def test_a_slammed_colossal_is_damaged_where_it_stands(arena):
    battle = arena(walker("Dummy", base=120, grids=(), boxes=50))

    # 4 + 4 + MAT 6 - 2 is over DEF 11, and 6 + 6 + POW 12 is 5 over ARM 19.
    battle.do(order("slam"), [4, 4, 6, 6])

    assert (battle.boxes("Dummy"), battle.conditions("Dummy")) == (45, [])


@proves("MK4-PWR-4")
def test_a_throw_needs_a_working_arm_and_takes_none_of_its_qualities(arena):
    battle = arena(dummy("Dummy", 50), dummy("Giant", 80))
    crippled = arena(dummy("Dummy", 50))
    crippled.model("Walker").state.crippled = ("L",)
    assert battle.allows(order("throw"))
    assert not crippled.allows(order("throw"))
    assert not battle.allows(order("throw", "Giant"))

    # Two damage dice, in spite of Weapon Master.
    battle.do(order("throw"), [*HIT, 4, 3, 3])

    assert (battle.boxes("Dummy"), battle.conditions("Dummy")) == (18, DOWN)


def test_a_huge_attacker_reaches_and_hurls_farther(arena):
    battle = arena(dummy("Dummy", 50), base=120)

    slam = battle.do(order("slam"), [*HIT, 4, 1, 1])

    assert 'within 2"' in slam.questions[0].title
    assert '6" straight back' in slam.text


@proves("MK4-PWR-5")
@pytest.mark.parametrize("answers", [{Path: "obstacle"}, {Path: ["Models", "blue = Giant"]}])
def test_being_stopped_adds_a_damage_die(arena, answers):
    battle = arena(dummy("Dummy", 40), dummy("Giant", 80))

    battle.do(order("slam"), [*HIT, 4, 3, 3, 3], answers)

    assert battle.boxes("Dummy") == 13
    assert (battle.boxes("Giant"), battle.conditions("Giant")) == (20, [])


@proves("MK4-PWR-6")
def test_smaller_models_in_the_way_are_knocked_down_and_take_an_unboostable_roll(arena):
    battle = arena(dummy("Dummy", 40), dummy("Runt", 30), focus=3)

    answers = {Path: ["Models", "blue = Runt"]}
    slam = battle.do(order("slam"), [*HIT, 4, 3, 3, 2, 3], answers)

    assert (battle.boxes("Dummy"), battle.boxes("Runt")) == (16, 17)
    assert battle.conditions("Runt") == DOWN
    assert slam.fields.count("damage") == 1


def test_an_equal_base_both_stops_it_and_is_knocked_down(arena):
    battle = arena(dummy("Dummy", 40), dummy("Twin", 40))

    answers = {Path: "Models", Within: "blue = Twin"}
    battle.do(order("throw"), [*HIT, 4, 3, 3, 3, 2, 2], answers)

    assert (battle.boxes("Dummy"), battle.boxes("Twin")) == (13, 18)


def test_a_trample_attacks_each_small_enemy_crossed_and_leaves_melee_freely(arena):
    battle = arena(rifleman("Squad", 3), dummy("Dummy", 40), focus=2)
    battle.engage("Walker", "Dummy")

    assert battle.allows("/action unit: Walker action: trample")
    # 3 + 4 + MAT 6 is DEF 13, and any roll with POW 14 is over ARM 13.
    answers = {Path: ["Squad", "2"]}
    trample = battle.do("/action unit: Walker action: trample", [3, 4, 1, 1, 3, 3], answers)

    assert (trample.inches, trample.offered("blue"), battle.alive("Squad")) == (8, ["Squad"], 2)
    assert battle.state.within_reach == []
    assert battle.allows("/fight unit: Walker target: Squad")
