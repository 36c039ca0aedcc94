import pytest

from bot.engine.queries.changes import Motion
from bot.engine.queries.types import Within
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.rules.view import ModelView
from bot.rosters.warmachine.fan_names import title
from tests.support.proofs import proves
from tests.support.warmachine import beast, mage, walker, warlock
from tests.support.warmachine_abilities import (
    FIGHT,
    FIVE,
    HIT,
    MISS,
    ally,
    damage,
    foe,
    hero,
    moves,
    tokens,
)

FEAT = "/action unit: Mage action: Use feat"
STRIKE_BACK, SHOOT_BACK = "/fight unit: Foe target: Hero", "/shoot attacker: Foe target: Hero"


def leader(feat, **given):
    return mage(feat=feat, faction="Ours", **given)


def hireling():
    return ally(faction="Mercenaries")


def has(game, name, rule):
    return ModelView(game.battle, game.model(name)).has(rule)


@pytest.mark.parametrize(
    ("key", "name"),
    [
        ("baneWitchAgathiaFeat", "Shadowfall"),
        ("hellGate", "Hell Gate"),
        ("lordExhumatorScaverousFeat", "Black Gate"),
        ("supremeArchdominaMakedaFeat", "Instruments of War"),
        ("beastMasterXekaarFeat", "Whispers of Torment"),
        ("voidSeerMordikaarFeat", "Void Wind"),
        ("zaalTheAncestralAdvocateFeat", "Strength Eternal"),
        ("lordTyrantZaadeshFeat", "Scorpion's Sting"),
        ("primusJalaamFeat", "Hide in Sight"),
        ("xerxisFuryOfHalaakFeat", "Hand of the Ancients"),
        ("doomSDay", "Doom's Day"),
    ],
)
def test_a_feat_is_found_by_the_key_on_its_card(theatre, key, name):
    assert theatre(hero(), foe()).battle.rules.feat(title(key)).name == name


@proves("shadowfall", "reached-by-shadowfall")
def test_shadowfall_places_cohorts_and_makes_only_the_battlegroup_ghostly(theatre):
    jacks = [walker(controller=0), walker("Far", controller=0), walker("Marshalled", controller=1)]
    game = theatre([leader("Shadowfall"), hero("Jack Marshal"), *jacks], foe())

    outcome = game.do(FEAT, answers={Within: "Walker, Marshalled"})

    assert outcome.moves(Motion.PLACE) == {"Walker": 3, "Marshalled": 3}
    names = ["Mage", "Hero", "Walker", "Far", "Marshalled"]
    assert [each for each in names if has(game, each, "Ghostly")] == ["Mage", "Walker"]
    assert not game.battle.counter_labels(game.model("Marshalled").state)
    assert game.do("/move unit: Walker with: rough").inches == 5
    game.do("/next")
    assert not has(game, "Walker", "Ghostly")


def test_shadowfall_places_a_second_casters_cohort_but_leaves_it_solid(theatre):
    junior = type(hero())(name="Junior", points=4, troopers=mage("Junior").troopers)
    game = theatre([leader("Shadowfall"), junior, walker(controller=1)], foe())

    outcome = game.do(FEAT, answers={Within: "Walker"})

    assert outcome.moves(Motion.PLACE) == {"Walker": 3}
    assert [has(game, each, "Ghostly") for each in ("Mage", "Walker")] == [True, False]


@proves("hell-gate")
def test_hell_gate_gives_three_souls_and_fills_its_warjacks_in_range(theatre):
    jacks = [walker(controller=0), walker("Far", controller=0)]
    game = theatre([leader("Hell Gate"), *jacks], foe())

    game.do(FEAT, answers={Within: "Walker"})

    assert (tokens(game, "Mage"), tokens(game, "Walker")) == (3, 0)
    assert [game.energy(each) for each in ("Mage", "Walker", "Far")] == [0, 3, 0]


@proves("older-hell-gate")
def test_the_older_hell_gate_gives_seven_souls_to_its_user_alone(theatre):
    game = theatre([leader(title("deneghraTheSoulWeaverFeat")), hero()], foe())
    assert not game.do(FEAT).questions
    assert (tokens(game, "Mage"), tokens(game)) == (7, 0)


@proves("black-gate")
def test_black_gate_cheapens_and_boosts_its_own_spells_and_taxes_the_enemys(theatre):
    game = theatre(leader("Black Gate", spells=["Bolt"]), [mage("Rival", spells=["Bolt"]), foe()])
    game.fill("Mage", 6)
    game.do(FEAT)

    bolt = game.do("/cast caster: Mage spell: Bolt target: Foe", [1, 2, 2, *FIVE])
    assert (bolt.dice, game.energy("Mage"), damage(game)) == ([3, 2], 6 - 1, 5)

    game.do("/next")
    game.do("/cast caster: Rival spell: Raised Hackles", answers={Within: "Rival"}, waive=True)
    assert game.energy("Rival") == 6 - 2


@proves("dooms-day")
def test_dooms_day_gives_souls_and_lets_its_cohorts_overtake(theatre):
    game = theatre([leader("Doom's Day"), walker(controller=0), hero()], [foe(boxes=1), ally()])
    game.do(FEAT)

    assert (tokens(game, "Mage"), tokens(game, "Walker")) == (5, 0)
    assert not (has(game, "Mage", "Overtake") or has(game, "Hero", "Overtake"))
    kill = game.do("/fight unit: Walker target: Foe", HIT + FIVE)
    assert moves(kill) == [("Walker", Motion.MOVE, 1)]


def test_dooms_day_gives_its_souls_with_no_cohort_left(theatre):
    game = theatre(leader("Doom's Day"), foe())
    game.do(FEAT)
    assert tokens(game, "Mage") == 5


@proves("instruments-of-war")
def test_instruments_of_war_boosts_the_factions_blows_and_keeps_it_standing(theatre):
    game = theatre([leader("Instruments of War"), hero(), hireling()], foe(weapon="Knockdown"))
    game.do(FEAT)

    assert game.do(FIGHT, [1, 2, 3, *FIVE]).dice == [3, 2]
    assert game.do("/fight unit: Ally target: Foe", MISS).dice == [2]
    game.do("/next")
    game.do(STRIKE_BACK, HIT + FIVE)
    assert (damage(game, "Hero"), game.conditions("Hero")) == (5, [])


def test_instruments_of_war_boosts_no_shot_and_nobody_out_of_range(theatre):
    game = theatre([leader("Instruments of War"), hero(), ally()], foe())
    game.do(FEAT)

    shot = game.do("/shoot attacker: Ally target: Foe", MISS)
    assert (shot.dice, shot.queries(Within)) == ([2], [])
    assert game.do(FIGHT, MISS, {Within: "Nobody"}).dice == [2]


@proves("whispers-of-torment")
def test_whispers_of_torment_weakens_enemies_in_control_range(theatre):
    game = theatre([leader("Whispers of Torment"), hero()], [foe(), ally()])
    game.do(FEAT)
    game.do("/next")

    game.do("/shoot attacker: Ally target: Hero", [3, 4], {Within: "Ally"})
    assert damage(game, "Hero") == 0
    game.do(STRIKE_BACK, [3, 5, *FIVE], {Within: "Foe"})
    assert damage(game, "Hero") == 5 - 2


@proves("void-wind")
def test_void_wind_turns_a_hit_into_a_miss_and_a_push(theatre):
    game = theatre([leader("Void Wind"), hero()], foe())
    game.do(FEAT)
    game.do("/next")

    shot = game.do(SHOOT_BACK, [3, 4, 4])

    assert (damage(game, "Hero"), moves(shot)) == (0, [("Foe", Motion.PUSH, 2)])


def test_void_wind_adds_no_more_than_two_to_def(theatre):
    game = theatre([leader("Void Wind"), hero()], foe())
    game.do(FEAT)
    game.do("/next")
    game.do(SHOOT_BACK, [3, 5, *FIVE])
    assert damage(game, "Hero") == 5


@proves("strength-eternal")
def test_strength_eternal_mends_and_armours_constructs_alone(theatre):
    game = theatre([leader("Strength Eternal"), hero("Construct"), ally()], foe())
    for name in ("Mage", "Hero", "Ally"):
        game.model(name).state.damage = 10

    game.do(FEAT, [4])
    assert [damage(game, each) for each in ("Mage", "Hero", "Ally")] == [10, 10 - 7, 10]

    game.do("/next")
    game.do(STRIKE_BACK, HIT + FIVE)
    assert damage(game, "Hero") == 3 + 5 - 3


@proves("scorpions-sting")
def test_scorpions_sting_sharpens_blows_and_strikes_a_charger_first(theatre):
    game = theatre([leader("Scorpion's Sting"), hero(), ally()], foe())
    game.do(FEAT)

    game.do("/shoot attacker: Ally target: Foe", MISS)
    assert damage(game) == 0
    game.do("/next")
    game.do("/charge unit: Foe target: Hero", [1, 3, *FIVE, *MISS])
    assert damage(game) == 5 + 2


@proves("hide-in-sight")
def test_hide_in_sight_takes_a_die_from_attacks_on_the_faction(theatre):
    game = theatre([leader("Hide in Sight"), hero(), hireling()], [foe(), hero(name="Other")])
    game.do(FEAT)
    game.do("/next")

    assert game.do(STRIKE_BACK, [5]).dice == [1]
    assert game.do("/fight unit: Other target: Ally", MISS).dice == [2]


@proves("hand-of-the-ancients")
def test_hand_of_the_ancients_keeps_the_best_dice_for_one_turn(theatre):
    game = theatre([leader("Hand of the Ancients"), hero(), ally()], foe())
    game.do(FEAT)

    blow = game.do(FIGHT, [1, *HIT, 2, *FIVE])
    game.do("/fight unit: Ally target: Foe", [1, 2, 3])

    assert (damage(game), blow.queries(Within)) == (5, [])
    game.do("/next")
    assert game.conditions("Mage") == []


@proves("psychic-apocalypse")
def test_psychic_apocalypse_starves_and_silences_the_cohorts_in_range(theatre):
    jacks = [walker(name, "Arc Node", controller=0) for name in ("Near", "Far")]
    game = theatre(leader("Psychic Apocalypse"), [mage("Rival", spells=["Bolt"]), *jacks])
    game.do(FEAT)

    game.do("/next", answers={Within: ["Near", "Nobody"]})

    assert [game.energy(each) for each in ("Rival", "Near", "Far")] == [6, 0, 1]
    bolt = "/cast caster: Rival spell: Bolt target: Mage with: through"
    assert (game.allows(f"{bolt} Near"), game.allows(f"{bolt} Far")) == (False, True)


@proves("monster-mayhem")
def test_monster_mayhem_gives_its_warbeasts_a_move_and_a_boosted_attack(theatre):
    lord = warlock("Mage", feat="Monster Mayhem")
    game = theatre([lord, beast(controller=0), hero()], foe())

    outcome = game.do(FEAT, [1, 2, 3, 1, 2, 3], {Decision.FREE_ATTACK: "Foe"})

    assert moves(outcome) == [("Beast", Motion.MOVE, 3)]
    assert (damage(game), game.energy("Beast")) == (15 + 6 - 16, 0)


@proves("storm-of-ages")
def test_storm_of_ages_slows_only_the_enemies_in_range(theatre):
    game = theatre([leader("Storm of Ages"), hero()], [foe(), ally()])
    game.do(FEAT)
    game.do("/next")

    assert game.do("/move unit: Ally", answers={Within: "Nobody"}).inches == 5
    assert game.do("/move unit: Foe action: Run", answers={Within: "Foe"}).inches == 5 - 2 + 5


def test_storm_of_ages_refuses_a_charge_from_within_its_range(theatre):
    game = theatre([leader("Storm of Ages"), hero()], foe())
    game.do(FEAT)
    game.do("/next")

    charge = game.do("/charge unit: Foe target: Hero", [], {Within: "Foe"})

    assert (charge.moves(Motion.MOVE), len(charge.questions)) == ({}, 1)
    assert not game.allows("/charge unit: Foe target: Hero")
    assert game.allows("/move unit: Foe action: Run")


@pytest.mark.parametrize(("inches", "dealt"), [(10, 5), (11, 0)])
def test_storm_of_ages_shortens_shots_at_friends(theatre, inches, dealt):
    game = theatre([leader("Storm of Ages"), hero()], foe())
    game.do(FEAT)
    game.do("/next")
    game.do(f'{SHOOT_BACK} with: {inches}"', HIT + FIVE, spare=True)
    assert damage(game, "Hero") == dealt


@proves("victory-march")
def test_victory_march_places_the_battlegroup_and_one_unit(theatre):
    army = [leader("Victory March"), walker(controller=0), hero(count=2), ally(count=2)]
    game = theatre([*army, hero(name="Solo")], foe())

    outcome = game.do(FEAT, answers={Decision.PICK: "Ally"})

    assert outcome.moves(Motion.PLACE) == dict.fromkeys(["Mage", "Walker", "Ally A", "Ally B"], 3)
    assert outcome.offered("pick") == ["Hero", "Ally", "Nobody"]
