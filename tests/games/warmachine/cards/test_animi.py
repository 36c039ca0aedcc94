import pytest

from bot.engine.queries.changes import Motion
from bot.engine.queries.types import Within
from bot.games.warmachine.decisions import Decision
from tests.support.proofs import proves
from tests.support.warmachine import beast, gun, mage, melee, walker, warlock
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
    moves,
)

STRUCK, SHOT = "/fight unit: Foe target: Hero", "/shoot attacker: Foe target: Hero"
PLAIN = " with: no boosts"


@pytest.fixture
def under(theatre):
    """Hero is a warbeast with a fighter's stats, and has just cast this animus."""

    def build(animus, blue=None, target="", answers=None):
        weapons = [melee("Club", 12), gun("Gun", 12)]
        caster = beast("Hero", controller=0, animus=animus, RAT=6, ARM=16, weapons=weapons)
        game = theatre([warlock(), caster, ally()], blue or foe())
        order = f"/cast caster: Hero spell: {animus}" + (f" target: {target}" if target else "")
        game.casting = game.do(order, answers=answers)
        return game

    return build


@proves("repulsion")
def test_repulsion_pushes_the_enemies_that_are_near(under):
    game = under("Repulsion", [foe(), hero(name="Other")], answers={Within: "Foe"})
    assert (moves(game.casting), game.energy("Hero")) == ([("Foe", Motion.PUSH, 3)], 2)


@proves("spirit-blade")
def test_spirit_blade_ends_the_enemys_upkeep_and_not_a_friends(theatre):
    game = theatre(mage(), [mage("Rival"), foe()])
    game.fill("Mage", 2)
    game.do("/cast caster: Mage spell: Leaden Limbs target: Foe", HIT)
    game.do("/next")
    game.do("/cast caster: Rival spell: Tempered Skin target: Foe")
    game.do("/cast caster: Rival spell: Spirit Blade target: Foe")
    assert game.conditions("Foe") == ["Tempered Skin"]


@proves("rush")
def test_rush_speeds_a_warbeast_through_rough_ground_and_is_not_for_a_warrior(under):
    game = under("Rush", target="Hero")
    game.fill("Warlock", 2)
    assert game.do("/move unit: Hero with: rough").inches == 5 + 2
    order = "/cast caster: Warlock spell: Rush target: "
    assert (game.allows(order + "Hero"), game.allows(order + "Ally")) == (True, False)


@proves("lurker")
def test_lurker_lets_its_caster_shoot_and_then_cross_rough_ground(under):
    game, move = under("Lurker"), "/move unit: Hero with: rough"
    game.do(SHOOT + PLAIN, MISS)
    assert game.allows(move)
    assert game.do(move).inches == 5


@pytest.mark.parametrize(
    ("order", "inches"), [pytest.param(FIGHT, [5], marks=proves("lightning-strike")), (SHOOT, [])]
)
def test_lightning_strike_gives_an_advance_after_a_kill_in_melee(under, order, inches):
    game = under("Lightning Strike", foe(count=2, boxes=1))
    game.do(order + PLAIN, HIT + FIVE)
    assert [each[2] for each in moves(game.do("/next with: end activation"))] == inches


@proves("fate-walker")
def test_fate_walker_repositions_five_inches(under):
    game, move = under("Fate Walker"), "/move unit: Hero action: reposition"
    game.do(SHOOT + PLAIN, MISS)
    assert game.allows(move)
    assert game.do(move).inches == 5


@proves("irresistible-force")
def test_irresistible_force_lets_its_caster_bulldoze(under):
    game = under("Irresistible Force")
    assert game.allows(action("Bulldoze", "Foe"))
    assert moves(game.do(action("Bulldoze", "Foe"))) == [("Foe", Motion.PUSH, 2)]


@pytest.mark.parametrize(
    ("inches", "harm"), [pytest.param(15, 5, marks=proves("far-strike")), (16, 0)]
)
def test_far_strike_adds_three_inches_to_a_gun(under, inches, harm):
    game = under("Far Strike")
    game.do(f'{SHOOT}{PLAIN}, {inches}"', [*HIT, *FIVE], spare=True)
    assert damage(game) == harm


@proves("prescience")
def test_prescience_lets_a_friend_boost_a_roll_that_has_missed(under):
    game = under("Prescience", target="Hero")
    game.do(FIGHT, [*MISS, 1, *FIVE], {Decision.BOOST_ATTACK: "Boost"})
    assert (damage(game), game.energy("Hero")) == (5, 1 + 1)


@pytest.mark.parametrize(
    ("order", "marks"),
    [pytest.param(FIGHT, ["Corrosion"], marks=proves("acidic-touch")), (SHOOT, [])],
)
def test_acidic_touch_corrodes_in_melee_alone(under, order, marks):
    game = under("Acidic Touch")
    game.do(order + PLAIN, HIT + FIVE)
    assert game.conditions("Foe") == marks


def test_acidic_touch_resists_corrosion(under):
    game = under("Acidic Touch", foe(weapon="Damage Type: Corrosion"))
    game.do("/next")
    game.do(STRUCK, [*HIT, 4])
    assert damage(game, "Hero") == 0


@proves("counterblast")
def test_counterblast_attacks_one_enemy_that_comes_near_and_then_ends(under):
    game = under("Counterblast", [foe(), hero(name="Other")])
    game.do("/next")
    game.do("/move unit: Other", answers={Within: "Nobody"})
    game.do("/move unit: Foe", HIT + FIVE, {Within: "Foe"})
    assert (damage(game, "Other"), damage(game), game.conditions("Hero")) == (0, 5, [])


@pytest.mark.parametrize(
    ("order", "harm"), [pytest.param(STRUCK, 5, marks=proves("ornery")), (SHOT, 0)]
)
def test_ornery_strikes_back_at_a_blow_and_not_at_a_shot(under, order, harm):
    game = under("Ornery")
    game.do("/next")
    game.do(order, [*HIT, 1, 2, *HIT, *FIVE], spare=True)
    assert damage(game) == harm


@proves("spiny-growth")
def test_spiny_growth_adds_armour_and_pricks_a_warjack_but_no_warrior(under):
    game = under("Spiny Growth", [foe(), walker(weapons=[melee(power=12)])])
    game.do("/next")
    game.do(STRUCK, [*HIT, *FIVE, 1])
    game.do("/fight unit: Walker target: Hero", [*HIT, 1, 2, 4, 1])
    assert [damage(game, name) for name in ("Hero", "Foe", "Walker")] == [5 - 2, 0, 2]


@pytest.mark.parametrize(
    ("order", "harm"), [pytest.param(STRUCK, 5 - 2, marks=proves("indomitable")), (SHOT, 5)]
)
def test_indomitable_adds_armour_in_melee_alone(under, order, harm):
    game = under("Indomitable")
    game.do("/next")
    game.do(order, [*HIT, *FIVE, 1])
    assert damage(game, "Hero") == harm


@proves("safeguard")
def test_safeguard_keeps_its_caster_upright_and_moving(under):
    game = under("Safeguard")
    assert not game.give("Hero", "Knocked Down")
    assert not game.give("Hero", "Stationary")
    assert game.give("Hero", "Fire")


@pytest.mark.parametrize(
    ("moved", "harm"), [pytest.param(False, 0, marks=proves("scuttler")), (True, 5)]
)
def test_scuttler_gives_cover_until_its_caster_moves(under, moved, harm):
    game = under("Scuttler")
    if moved:
        game.do("/move unit: Hero")
    game.do("/next")
    game.do(SHOT, [4, 5, *FIVE, 1], spare=True)
    assert damage(game, "Hero") == harm


@pytest.mark.parametrize(
    ("near", "roll", "harm"),
    [
        pytest.param("Ally", [3, 4], 0, marks=proves("force-aura")),
        ("Ally", [3, 5], 5 - 2),
        ("Nobody", HIT, 5),
    ],
)
def test_force_aura_shields_a_friend_that_is_near_from_shots(under, near, roll, harm):
    game = under("Force Aura")
    game.do("/next")
    game.do("/shoot attacker: Foe target: Ally", roll + FIVE, {Within: near}, spare=True)
    assert damage(game, "Ally") == harm


@pytest.mark.parametrize(
    ("near", "inches", "harm"),
    [pytest.param("Ally", 10, 0, marks=proves("sand-storm")), ("Ally", 9, 5), ("Nobody", 10, 5)],
)
def test_sand_storm_shortens_shots_at_a_friend_that_is_near(under, near, inches, harm):
    game = under("Sand Storm")
    game.do("/next")
    order = f'/shoot attacker: Foe target: Ally with: {inches}"'
    game.do(order, HIT + FIVE, {Within: near}, spare=True)
    assert damage(game, "Ally") == harm
