import pytest

from bot.engine.queries.changes import Motion
from bot.games.warmachine.decisions import Decision
from tests.support.proofs import proves
from tests.support.warmachine import beast, gun, melee, warlock
from tests.support.warmachine_abilities import (
    CHARGE,
    FIGHT,
    FIVE,
    HIT,
    MISS,
    SHOOT,
    ally,
    damage,
    foe,
    moves,
)

SHOOT_BACK = "/shoot attacker: Foe target: Hero"


@pytest.fixture
def under(theatre):
    """Hero is a warbeast with a fighter's numbers, and has cast this animus on itself."""

    def battle(animus, enemies, target="", guns=1):
        weapons = [melee("Claw", 12), *[gun("Spit", 12)] * guns]
        hero = beast("Hero", controller=0, animus=animus, weapons=weapons, RAT=6, ARM=16)
        game = theatre([warlock(), hero], enemies)
        game.do(f"/cast caster: Hero spell: {animus}" + (f" target: {target}" if target else ""))
        return game

    return battle


@pytest.mark.parametrize(
    ("rules", "inches"),
    [pytest.param("", 5 + 2 + 3, marks=proves("bloodthirst-animus")), ("Construct", 5 + 3)],
)
def test_bloodthirst_lengthens_a_charge_at_the_living(under, rules, inches):
    assert under("Bloodthirst", foe(rules)).do(CHARGE, MISS).inches == inches


@proves("elusive")
def test_elusive_dodges_a_miss_in_the_enemys_turn(under):
    game = under("Elusive", foe())
    game.do("/next")
    assert moves(game.do(SHOOT_BACK, MISS)) == [("Hero", Motion.MOVE, 2)]


@proves("excessive-healing")
def test_excessive_healing_heals_after_an_enemys_attack(under):
    game = under("Excessive Healing", foe())
    game.do("/next")
    game.do(SHOOT_BACK, [*HIT, *FIVE, 1, 4])
    assert damage(game, "Hero") == 5 - 2


@proves("feint")
def test_feint_gives_a_reposition(under):
    game, reposition = under("Feint", foe()), "/move unit: Hero action: reposition"
    game.do(SHOOT, MISS)
    assert game.allows(reposition)
    assert game.do(reposition).inches == 3


@proves("flaming-fists")
@pytest.mark.parametrize(("order", "dealt", "burns"), [(FIGHT, 5 + 2, ["Fire"]), (SHOOT, 5, [])])
def test_flaming_fists_burn_in_melee_alone(under, order, dealt, burns):
    game = under("Flaming Fists", foe())
    game.do(order, HIT + FIVE)
    assert (damage(game), game.conditions("Foe")) == (dealt, burns)
    assert not game.give("Hero", "Fire")


@pytest.mark.parametrize(
    ("animus", "order", "inches"),
    [
        pytest.param("Massacre", FIGHT, 1, marks=proves("massacre")),
        ("Massacre", SHOOT, 0),
        pytest.param("Recoil", SHOOT, 2, marks=proves("recoil")),
        ("Recoil", FIGHT, 0),
    ],
)
def test_an_animus_gives_an_advance_after_its_own_kind_of_kill(under, animus, order, inches):
    game = under(animus, [foe(boxes=1), ally()])
    assert game.do(order, HIT + FIVE).inches == inches


@pytest.mark.parametrize(
    ("order", "alive"), [pytest.param(FIGHT, 0, marks=proves("slaughterhouse")), (SHOOT, 1)]
)
def test_slaughterhouse_denies_tough_in_melee_alone(under, order, alive):
    game = under("Slaughterhouse", [foe("Tough", boxes=1), ally()])
    game.do(order, [*HIT, *FIVE, 6], spare=True)
    assert game.alive("Foe") == alive


@proves("lucky-shot", "lucky-shot-re-roll")
def test_lucky_shot_waits_for_a_miss_and_re_rolls_only_that(under):
    game = under("Lucky Shot", foe(), "Hero", guns=3)

    outcome = game.do(SHOOT, [*HIT, *FIVE, *MISS, *HIT, *FIVE, *MISS], {Decision.REROLL: "Lucky"})

    assert (damage(game), game.conditions("Hero")) == (5 + 5, [])
    assert [each.decision for each in outcome.questions].count(Decision.REROLL) == 1


def test_lucky_shot_is_no_help_in_melee(under):
    game = under("Lucky Shot", foe(), "Hero")
    assert game.do(FIGHT, MISS).dice == [2]
    assert game.conditions("Hero") == ["Lucky Shot"]


@proves("primal", "primal-frenzy")
def test_primal_strengthens_a_warbeast_which_frenzies_once_for_it(under):
    game = under("Primal", foe(), "Hero")
    game.do(FIGHT, [1, 3, *FIVE])
    assert damage(game) == 5 + 2
    game.fill("Hero", 0)
    game.do("/next")

    game.do("/next", [1, 2, 3, 1, 2, 3], {Decision.FRENZY: "Foe"}, spare=True)
    assert game["Hero"].state.activated

    game.do("/next")
    game.do("/next")
    assert (game["Hero"].state.activated, game.conditions("Hero")) == (False, [])


@pytest.mark.parametrize(
    ("order", "dealt"), [pytest.param(FIGHT, 5 + 2, marks=proves("rage")), (SHOOT, 5)]
)
def test_rage_adds_to_a_warbeasts_melee_damage(under, order, dealt):
    game = under("Rage", foe(), "Hero")
    game.do(order, HIT + FIVE)
    assert (damage(game), game.energy("Hero")) == (dealt, 2)
