import pytest

from bot.engine.queries.changes import Motion
from bot.engine.table.decisions import CommonDecision
from bot.games.warmachine.decisions import Decision
from tests.support.proofs import proves
from tests.support.warmachine import beast, melee, warlock
from tests.support.warmachine_abilities import (
    CHARGE,
    FIGHT,
    FIVE,
    HIT,
    MISS,
    SHOOT,
    action,
    damage,
    foe,
    hero,
    moves,
    tokens,
)

END = "/next with: end activation"


def rage(game):
    return tokens(game, kind="Rage token")


@proves("rage-token")
def test_rage_tokens_are_corrected_up_to_their_cap(theatre):
    game, line = theatre(hero(), foe()), "/adjust unit: Hero what: Rage token value: "
    assert game.allows(line + "3") and not game.allows(line + "4")


@proves("boundless-rage")
def test_boundless_rage_grows_with_each_wound_up_to_three_and_sharpens_its_blows(theatre):
    game = theatre(foe(count=4), hero("Boundless Rage", boxes=30))
    game.do("/fight unit: Foe target: Hero", (HIT + FIVE) * 4)
    assert rage(game) == 3
    game.do("/next")
    game.do(f"{FIGHT} A", [1, 2, *FIVE])
    assert damage(game, "Foe A") == 5 + 3


@proves("rage-for-a-cleave")
def test_a_kill_gives_rage_and_a_token_buys_one_cleave(theatre):
    game = theatre(hero("Boundless Rage"), foe(count=3, boxes=1))
    game.do(FIGHT, HIT + FIVE, {CommonDecision.OPTIONAL_RULE: "yes"})
    assert (rage(game), game.allows(FIGHT)) == (0, True)
    game.do(FIGHT, HIT + FIVE)
    assert (rage(game), game.allows(FIGHT)) == (1, False)


@proves("killing-spree")
def test_a_killing_spree_goes_on_for_as_long_as_melee_attacks_kill(theatre):
    game = theatre(hero("Killing Spree"), foe(count=4, boxes=1))
    for _ in range(2):
        assert moves(game.do(FIGHT, HIT + FIVE)) == [("Hero", Motion.MOVE, 1)]
    game.do(FIGHT, MISS)
    assert (game.alive("Foe"), game.allows(FIGHT)) == (2, False)
    assert moves(theatre(hero("Killing Spree"), foe(count=2, boxes=1)).do(SHOOT, HIT + FIVE)) == []


def battlegroup(rules):
    return [warlock(), beast("Hero", rules=rules, controller=0, weapons=[melee("Claw", 12)])]


@proves("pain-response")
def test_a_damaged_beast_charges_and_headbutts_for_nothing_but_is_forced_to_run(theatre):
    def fury(line, boxes):
        game = theatre(battlegroup("Pain Response"), foe())
        game.adjust("Hero", "boxes left", boxes)
        game.do(line, MISS, spare=True)
        return game.energy("Hero")

    lines = (CHARGE, action("Headbutt", "Foe"), "/move unit: Hero action: Run")
    assert [fury(each, 23) for each in lines] == [0, 0, 1]
    assert [fury(each, 24) for each in lines] == [1, 1, 1]


@proves("adrenalize")
def test_adrenalize_gives_berserk_and_overtake_at_a_price(theatre):
    game = theatre(hero("Adrenalize"), foe(count=3, boxes=1))
    game.do(action("Adrenalize"))
    assert moves(game.do(FIGHT, HIT + FIVE)) == [("Hero", Motion.MOVE, 1)]
    assert game.allows(FIGHT)
    game.do(END, [6])
    assert (damage(game, "Hero"), game.conditions("Hero")) == (3, [])


@pytest.mark.parametrize(
    "rule",
    [
        pytest.param("Full Boar", marks=proves("full-boar")),
        pytest.param("Turn Up the Heat", marks=proves("turn-up-the-heat")),
    ],
)
def test_a_burst_of_speed_is_paid_for_as_the_activation_ends(theatre, rule):
    game = theatre(hero(rule), foe())
    game.do(action(rule))
    assert not game.allows(action(rule))
    assert (game.do("/move unit: Hero").inches, damage(game, "Hero")) == (5 + 2, 0)
    game.do(END, [3])
    assert damage(game, "Hero") == 2

    game = theatre(hero(rule), foe())
    game.do("/move unit: Hero")
    assert not game.allows(action(rule))


@proves("rabid")
def test_a_rabid_beast_pays_for_each_boost_with_its_body(theatre):
    game = theatre(battlegroup("Rabid"), foe())
    answers = {Decision.ABILITY: "Rabid", Decision.BOOST_DAMAGE: "Rabid", Decision.COLUMN: "3"}
    outcome = game.do(FIGHT, [1, 2, 3, *FIVE, 1], answers)
    assert (outcome.dice, damage(game), damage(game, "Hero")) == ([3, 3], 5 + 1, 2)
    assert game.energy("Hero") == 0


def frenzy(theatre, rules, dice, prepare=lambda game: None):
    game = theatre(foe(), battlegroup(rules))
    game.fill("Hero", 3)
    prepare(game)
    return game, game.do("/test unit: Hero test: Threshold", [6, 6, *dice], spare=True)


@proves("bullheaded")
def test_a_bullheaded_beast_slams_in_a_frenzy_with_a_boosted_roll(theatre):
    game, outcome = frenzy(theatre, "Bullheaded", [1, 2, 3, 4, *FIVE])
    assert (outcome.moves(Motion.PUSH), game.conditions("Foe")) == ({"Foe": 4}, ["Knocked Down"])
    assert (outcome.dice, damage(game)) == ([2, 3, 1, 2], 14 + 9 - 16)


def cripple_mind(game):
    for branch in (1, 2):
        game.adjust("Hero", f"damage in branch {branch}", 4)


@pytest.mark.parametrize("prepare", [cripple_mind, lambda game: game.engage("Foe", "Hero")])
def test_a_bullheaded_beast_that_cannot_slam_frenzies_as_others_do(theatre, prepare):
    game, _ = frenzy(theatre, "Bullheaded", [4] * 6, prepare)
    assert damage(game) > 0
    assert game.conditions("Foe") == []


@proves("destructive-torpor")
def test_destructive_torpor_lets_a_beast_activate_after_its_frenzy(theatre):
    for rules, may_act in (("Destructive Torpor", True), ("", False)):
        game = theatre(foe(), battlegroup(rules))
        game.fill("Hero", 3)
        game.fill("Warlock", 6)
        game.do("/next", [6, 6, 1, 1, 1])
        assert game.allows(FIGHT) == may_act


@proves("home-back")
def test_home_back_follows_a_frenzy_and_no_other_attack(theatre):
    _, outcome = frenzy(theatre, "Home Back", [1, 1, 1])
    assert outcome.moves(Motion.MOVE) == {"Hero": 5}
    assert moves(theatre(battlegroup("Home Back"), foe()).do(FIGHT, MISS)) == []
