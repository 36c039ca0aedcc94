import pytest

from tests.support.opr import hero, joined, unit
from tests.support.proofs import proves

SHOOT = "/shoot attacker: Rifles target: Raiders"
RIFLEMAN = unit("Rifles", 1)


def actions_open_to(game, name):
    moves = ("Hold", "Advance", "Rush")
    legal = [each for each in moves if game.allows(f"/move unit: {name} action: {each}")]
    return legal + ["Charge"] * game.allows(f"/charge unit: {name} target: Raiders")


@proves("OPR-special-1")
def test_an_aircraft_must_advance_thirty_inches_further_over_any_terrain(battle):
    game = battle(unit("Jet", 1, rules="Aircraft"), unit("Raiders"))

    assert actions_open_to(game, "Jet") == ["Advance"]
    assert game.do("/move unit: Jet with: difficult, dangerous").inches == 36


@proves("OPR-special-1")
def test_an_aircraft_cannot_be_charged_and_costs_its_enemies_twelve_inches_of_range(battle):
    game = battle(RIFLEMAN, unit("Raiders", 1, rules="Aircraft"))

    assert not game.allows("/charge unit: Rifles target: Raiders")
    assert game.allows(f"{SHOOT} with: 12")
    assert not game.allows(f"{SHOOT} with: 13")


def test_pistols_never_reach_an_aircraft(battle):
    game = battle(unit("Rifles", weapons='Pistol (12", A1)'), unit("Raiders", 1, rules="Aircraft"))

    assert not game.allows(SHOOT)


def test_a_shaken_aircraft_flies_on_and_still_recovers(battle):
    game = battle(unit("Jet", 1, rules="Aircraft"), unit("Raiders"))
    game.adjust("Jet", "shaken", "yes")

    outcome = game.do("/move unit: Jet")

    assert not game["Jet"].state.shaken
    assert "must fly" in outcome.text


def test_an_aircraft_cannot_end_its_activation_without_flying(battle):
    game = battle(unit("Jet", 1, rules="Aircraft, Caster(1)"), unit("Raiders"))
    game.do("/cast caster: Jet spell: Book spell 1 target: Raiders", dice=[1])

    assert not game.allows("/next")


@proves("OPR-special-4")
@pytest.mark.parametrize(("inches", "need"), [(10, 3), (9, 4)])
def test_artillery_only_holds_and_has_plus_one_to_hit_beyond_nine_inches(battle, inches, need):
    game = battle(unit("Rifles", 1, rules="Artillery"), unit("Raiders"))

    assert actions_open_to(game, "Rifles") == ["Hold"]
    assert game.do(f"{SHOOT} with: {inches}", dice=[1]).needs == [need]


@pytest.mark.parametrize(("inches", "need"), [(10, 5), (9, 3)])
def test_artillery_is_hit_at_minus_two_from_beyond_nine_inches(battle, inches, need):
    game = battle(unit("Rifles", 1, quality=3), unit("Raiders", 1, rules="Artillery"))

    assert game.do(f"{SHOOT} with: {inches}", dice=[1]).needs == [need]


@proves("OPR-special-16")
def test_an_immobile_unit_can_only_hold(battle):
    game = battle(unit("Turret", 1, rules="Immobile"), unit("Raiders"))

    assert actions_open_to(game, "Turret") == ["Hold"]


@proves("OPR-special-20")
def test_regeneration_ignores_each_wound_on_five_or_more(battle):
    game = battle(unit("Rifles", 3), unit("Raiders", rules="Regeneration"))

    game.do(SHOOT, dice=[4, 4, 4, *[1, 1, 1], *[4, 5, 6]])

    assert game.models("Raiders") == 4


@proves("OPR-special-26")
def test_stealth_is_minus_one_to_be_shot_from_beyond_nine_inches(battle):
    game = battle(RIFLEMAN, unit("Raiders", rules="Stealth"))

    assert game.do(f"{SHOOT} with: 9", dice=[1]).needs == [4]
    assert game.do(f"{SHOOT} with: 10", dice=[1], waive=True).needs == [5]


def test_stealth_is_no_help_against_a_long_charge(battle):
    game = battle(RIFLEMAN, unit("Raiders", rules="Stealth"))

    charge = "/charge unit: Rifles target: Raiders with: 11, no strike back"
    assert game.do(charge, dice=[1]).needs == [4]


def test_a_hero_without_stealth_or_regeneration_spoils_them_for_its_unit(battle):
    game = battle(RIFLEMAN, joined(hero(), unit("Raiders", rules="Stealth, Regeneration")))

    assert game.do(f"{SHOOT} with: 10", dice=[4, 1]).needs == [4, 4]


def test_the_unit_has_its_stealth_back_once_that_hero_is_dead(battle):
    game = battle(RIFLEMAN, joined(hero(), unit("Raiders", rules="Stealth")))
    game.adjust("Raiders", "models: Captain", 0)

    assert game.do(f"{SHOOT} with: 10", dice=[1]).needs == [5]


@proves("OPR-special-24")
def test_scouts_are_reminded_to_deploy_last_and_need_nothing_by_hand_later(battle):
    game = battle(RIFLEMAN, unit("Raiders", rules="Scout"))

    assert "wounds" not in game.do(SHOOT, dice=[4, 1]).fields
    assert 'Raiders, Scout: it may deploy last, wholly within 12"' in game.set_up.text


def test_a_unit_led_by_a_hero_who_is_no_scout_deploys_with_the_rest(battle):
    game = battle(RIFLEMAN, joined(hero(), unit("Raiders", rules="Scout")))

    assert "deploy last" not in game.set_up.text


@proves("OPR-special-38")
def test_only_the_sergeants_own_sixes_add_a_hit(battle):
    game = battle(unit("Rifles", 3, rules="Sergeant"), unit("Raiders", 10))

    game.do(SHOOT, dice=[6, *[1, 1], 6, 6, *[1, 1]])

    assert game.models("Raiders") == 6
