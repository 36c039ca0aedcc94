from bot.games.warmachine.decisions import Decision
from tests.support.proofs import proves
from tests.support.warmachine import gun, walker
from tests.support.warmachine_abilities import (
    FIGHT,
    FIVE,
    HIT,
    MISS,
    SHOOT,
    action,
    ally,
    damage,
    foe,
    hero,
    led,
    tokens,
)


def with_souls(theatre, souls, red, blue=None):
    game = theatre(red, blue or foe())
    game.model("Hero").state.counters["Soul token"] = souls
    return game


@proves("strength-of-death")
def test_strength_of_death_answers_both_questions_about_boosts(theatre):
    game = with_souls(theatre, 3, hero("Strength of Death"))
    answers = dict.fromkeys([Decision.ABILITY, Decision.BOOST_DAMAGE], "Strength of Death")

    outcome = game.do(FIGHT, [1, 2, 3, *FIVE, 2], answers)

    assert (outcome.dice, damage(game), tokens(game)) == ([3, 3], 7, 1)


def test_strength_of_death_costs_no_press_without_a_soul_or_when_the_order_answers(theatre):
    assert (
        theatre(hero("Strength of Death"), foe()).do(f"{FIGHT} with: clear", MISS).questions == []
    )
    game = with_souls(theatre, 1, hero("Strength of Death"))
    assert game.do(f"{FIGHT} with: no boosts", HIT + FIVE).questions == []
    game.adjust("Hero", "activated", "no")
    outcome = game.do(f"{FIGHT} with: Strength of Death", [1, 2, 3, *FIVE])
    assert (outcome.questions, outcome.dice, tokens(game)) == ([], [3, 2], 0)


@proves("soul-powered")
def test_soul_powered_buys_one_attack_for_each_soul(theatre):
    game = with_souls(theatre, 1, hero("Soul-Powered"))
    game.do(FIGHT, MISS)
    assert not game.allows(FIGHT)

    game.do(action("Soul-Powered"))
    assert game.allows(FIGHT)
    game.do(FIGHT, HIT + FIVE)

    assert (damage(game), tokens(game)) == (5, 0)
    assert not (game.allows(FIGHT) or game.allows(action("Soul-Powered")))


@proves("spirit-driven")
def test_spirit_driven_adds_2_spd_once(theatre):
    game = with_souls(theatre, 2, hero("Spirit-Driven"))
    game.do(action("Spirit-Driven"))
    assert not game.allows(action("Spirit-Driven"))
    assert game.do("/move unit: Hero").inches == 5 + 2


@proves("dark-blessing")
def test_dark_blessing_adds_3_def_through_the_enemys_turn(theatre):
    game = with_souls(theatre, 2, hero("Dark Blessing"))
    game.do(action("Dark Blessing"))
    assert not game.allows(action("Dark Blessing"))
    game.do("/next")
    game.do("/fight unit: Foe target: Hero", [3, 5])
    assert damage(game, "Hero") == 0
    game.do("/next")
    assert game.conditions("Hero") == [] and game.allows(action("Dark Blessing"))


@proves("grave-mist")
def test_grave_mist_covers_the_whole_unit(theatre):
    game = theatre(led(hero(count=2), ally("Grave Mist")), foe())
    game.adjust("Hero Ally", "Soul token", 1)
    game.do(action("Grave Mist"))
    game.do("/next")
    game.do("/fight unit: Foe target: Hero A", [3, 4])
    assert (damage(game, "Hero A"), tokens(game, "Hero Ally")) == (0, 0)


@proves("wraith-shot")
def test_a_wraith_shot_is_boosted_and_ignores_cover_for_one_attack(theatre):
    game = with_souls(theatre, 1, hero(weapons=[gun("Gun", 12, "Wraith Shot", rate=2)]))
    outcome = game.do(f"{SHOOT} with: cover, Wraith Shot", [1, 2, 3, *FIVE, 1, 4, 5])
    assert (outcome.dice, damage(game)) == ([3, 3, 2], 6)


@proves("ghost-shield")
def test_ghost_shield_adds_arm_for_each_soul(theatre):
    game = theatre(hero(), foe("Ghost Shield"))
    game.adjust("Foe", "Soul token", 2)
    game.do(FIGHT, HIT + FIVE)
    assert damage(game) == 5 - 2


def test_strength_of_death_boosts_no_ancillary_attack(theatre):
    game = with_souls(theatre, 1, [walker("Hero", "Strength of Death"), ally("Ancillary Attack")])
    order = action("Ancillary Attack", "Hero", "Ally")
    assert "ability" not in game.do(order, [1, 2], {Decision.FREE_ATTACK: "Foe"}).fields
