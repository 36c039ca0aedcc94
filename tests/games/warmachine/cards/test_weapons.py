import pytest

from bot.engine.queries.types import Covered, Within
from bot.games.warmachine.damage import grids
from bot.games.warmachine.decisions import Decision
from tests.support.proofs import proves
from tests.support.towers import TOWER, with_tower
from tests.support.warmachine import beast, gun, melee, walker, warlock
from tests.support.warmachine_abilities import (
    CHARGE,
    CRITICAL,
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
    tokens,
)

BLOW = HIT + FIVE
NO_BOOSTS = " with: no boosts"


def armed(*weapons, rules="", **given):
    return hero(rules, weapons=list(weapons), **given)


def pair(rules, kind=melee):
    return [kind("Claw", 12, rules)] * 2


def mortar(rules):
    return gun("Mortar", 12, rules, area=2, blast_power=8)


@proves("critical")
def test_a_critical_rule_applies_only_to_the_critical_hit_of_a_spray(theatre):
    for dice, wounds in [(CRITICAL + FIVE + BLOW, [10, 5]), (BLOW + CRITICAL + FIVE, [5, 10])]:
        spray = gun(power=12, rules="Critical Decapitation", is_spray=True)
        game = theatre(armed(spray), foe(count=2))
        game.do(f"{SHOOT} A", dice, {Covered: "Foe = 1"})
        assert [damage(game, "Foe A"), damage(game, "Foe B")] == wounds


@pytest.mark.parametrize(
    ("rule", "condition"),
    [
        ("Knockdown", "Knocked Down"),
        ("Continuous Effect: Fire", "Fire"),
        ("Continuous Effect: Corrosion", "Corrosion"),
        ("Disruption", "Disrupted"),
    ],
)
def test_what_a_weapon_does_to_a_model_that_it_hits_its_blast_does_too(theatre, rule, condition):
    game = theatre(armed(mortar(rule)), [foe(), walker()])
    game.do(SHOOT, [*BLOW, 1, 1], {Within: "Blue = Walker"})
    assert game.conditions("Walker") == [condition]


@proves("forced-reload")
def test_a_beast_is_forced_for_one_more_shot_and_no_second(theatre):
    spit = gun(power=12, rules="Forced Reload (1)")
    game = theatre([warlock(), beast("Hero", controller=0, RAT=6, weapons=[spit])], foe())
    game.do(SHOOT + NO_BOOSTS, BLOW)
    assert game.allows(SHOOT)
    game.do(SHOOT + NO_BOOSTS, BLOW)
    assert (damage(game), game.energy("Hero"), game.allows(SHOOT)) == (10, 1, False)


@proves("soul-chambered")
def test_soul_chambered_turns_one_soul_into_one_shot(theatre):
    game = theatre(hero("Soul Chambered (1)"), foe())
    game.model("Hero").state.counters["Soul token"] = 2
    game.do(SHOOT, BLOW)
    assert not game.allows(SHOOT)
    game.do(action("Soul Chambered"))
    assert game.allows(SHOOT)
    game.do(SHOOT, BLOW)
    assert (damage(game), tokens(game)) == (10, 1)
    assert not game.allows(action("Soul Chambered"))


@proves("single-shot")
def test_a_single_shot_weapon_is_not_used_again_until_its_next_turn(theatre):
    weapons = [melee("Maw", 12, "Single Shot"), melee("Tail", 12)]
    game = theatre(walker("Hero", weapons=weapons), foe())
    game.fill("Hero", 1)
    game.do(FIGHT + NO_BOOSTS, MISS + MISS)
    assert (game.allows(f"{FIGHT} with: Maw"), game.allows(f"{FIGHT} with: Tail")) == (False, True)
    game.do("/next")
    game.do("/next")
    assert game.allows(f"{FIGHT} with: Maw")


@proves("both-barrels")
def test_both_barrels_is_one_harder_shot_that_cannot_be_reloaded(theatre):
    scattergun = gun(power=12, rules="Both Barrels, Reload (1)", rate=2)
    for answers, dice, wounds in [
        ({Decision.ABILITY: "Both Barrels"}, BLOW, 9),
        ({}, BLOW * 2, 10),
    ]:
        game = theatre(walker("Hero", RAT=6, weapons=[scattergun]), foe())
        game.fill("Hero", 1)
        game.do(SHOOT + NO_BOOSTS, dice, answers)
        assert (damage(game), game.allows(SHOOT)) == (wounds, not answers)


@proves("shred")
def test_each_critical_shred_earns_another_blow_with_that_weapon_alone(theatre):
    game = theatre(armed(melee("Saw", 12, "Critical Shred"), melee("Maul", 20)), foe())
    outcome = game.do(f"{FIGHT} with: Saw", (CRITICAL + FIVE) * 2 + BLOW)
    assert damage(game) == 15
    assert outcome.offered("weapon") == ["Attack with Saw", "No attack"]


def test_shred_has_no_use_for_a_model_that_it_has_felled(theatre):
    game = theatre(hero(weapon="Critical Shred"), foe(count=2, boxes=1))
    game.do(FIGHT, CRITICAL + FIVE)
    assert game.alive("Foe") == 1


@proves("sustained-attack")
def test_sustained_attack_needs_no_roll_against_the_last_model_hit(theatre):
    drill = melee("Drill", 12, "Sustained Attack")
    game = theatre(walker("Hero", weapons=[drill]), [foe(), ally()])
    game.fill("Hero", 3)
    game.do(FIGHT + NO_BOOSTS, BLOW)
    assert game.do(FIGHT + NO_BOOSTS, FIVE).dice == [2]
    game.do("/fight unit: Hero target: Ally" + NO_BOOSTS, BLOW)
    game.do(FIGHT + NO_BOOSTS, MISS)
    assert (damage(game), damage(game, "Ally")) == (10, 5)


def test_sustained_attack_forgets_its_victim_between_activations(theatre):
    game = theatre(hero(weapon="Sustained Attack"), foe())
    game.do(FIGHT, BLOW)
    game.do("/next")
    game.do("/next")
    game.do(FIGHT, MISS)
    assert damage(game) == 5


def test_a_hit_before_its_activation_sustains_no_attack(theatre):
    game = theatre(hero(), foe("Vengeance", weapon="Sustained Attack", count=2, boxes=1))
    game.do(f"{SHOOT} A", BLOW)
    game.do("/next", BLOW, {Decision.FREE_ATTACK: "Hero"})
    game.do("/fight unit: Foe target: Hero", MISS)
    assert damage(game, "Hero") == 5


@proves("chain-attack-death-chill")
def test_death_chill_needs_both_shots_to_hit_one_model(theatre):
    for dice, chilled in [(BLOW * 2, ["Stationary"]), (MISS + BLOW, []), (BLOW + MISS, [])]:
        game = theatre(armed(*pair("Chain Attack: Death Chill", gun)), foe())
        game.do(SHOOT, dice)
        assert game.conditions("Foe") == chilled
        game.do("/next")
        game.do("/next")
        assert game.conditions("Foe") == []


def test_death_chill_does_nothing_if_the_shots_hit_two_models(theatre):
    game = theatre(armed(*pair("Chain Attack: Death Chill", gun)), foe(count=2, boxes=6))
    game.do(SHOOT, [*HIT, 6, 6, *BLOW])
    assert game.conditions("Foe B") == []


@proves("chain-attack-grab-and-smash")
def test_two_hits_of_a_charge_earn_one_free_headbutt_or_throw(theatre):
    headbutt, throw = action("Headbutt", "Foe"), action("Throw", "Foe")
    for dice, may_smash in [([*MISS, *BLOW], False), ([*HIT, 1, 1, 1, *BLOW], True)]:
        game = theatre(walker("Hero", weapons=pair("Chain Attack: Grab Smash")), foe())
        game.fill("Hero", 1)
        game.do(CHARGE, dice)
        assert (game.allows(headbutt), game.allows(throw)) == (may_smash, may_smash)
    game.do(headbutt, BLOW)
    assert (game.conditions("Foe"), game.allows(throw)) == (["Knocked Down"], False)


@proves("thresher")
def test_thresher_strikes_friend_and_foe_in_place_of_the_other_initial_attacks(theatre):
    game = theatre([armed(melee("Flail", 12, "Thresher"), melee()), ally()], foe(count=2))
    answers = {Decision.ABILITY: "Thresher", Within: "Foe = 1, Red = Ally"}
    game.do(FIGHT, BLOW * 3, answers)
    assert [damage(game, each) for each in ("Foe A", "Foe B", "Ally")] == [5, 5, 5]
    assert not game.allows(FIGHT)


@proves("blood-reaper")
def test_blood_reaper_sweeps_with_its_initial_attack_and_not_with_a_bought_one(theatre):
    game = theatre(walker("Hero", weapons=[melee("Crusher", 12, "Blood Reaper")]), foe(count=2))
    game.fill("Hero", 1)
    game.do(f"{FIGHT} A{NO_BOOSTS}", BLOW * 2, {Within: "Foe = 1"})
    assert (damage(game, "Foe A"), damage(game, "Foe B")) == (5, 5)
    assert not game.do(f"{FIGHT} A{NO_BOOSTS}", BLOW).queries(Within)


@proves("snipe")
def test_snipe_reaches_three_inches_further(theatre):
    for inches, dice, wounds in [(15, BLOW, 5), (16, [], 0)]:
        game = theatre(hero(weapon="Snipe"), foe())
        game.do(f'{SHOOT} with: {inches}"', dice)
        assert damage(game) == wounds


@proves("phantom-seeker")
def test_a_phantom_seeker_ignores_cover_and_concealment_but_not_height(theatre):
    for shelter, dice, wounds in [("cover", BLOW, 5), ("forest", BLOW, 5), ("higher", HIT, 0)]:
        game = theatre(hero(weapon="Phantom Seeker"), foe())
        game.do(f"{SHOOT} with: {shelter}", dice)
        assert damage(game) == wounds


@proves("grinding-wheel")
def test_a_grinding_wheel_has_another_die_to_hit_up_to_a_medium_base(theatre):
    for base, dice in [(40, 3), (50, 2)]:
        game = theatre(hero(weapon="Grinding Wheel"), foe(base=base))
        assert game.do(FIGHT, [1] * dice).dice == [dice]


@proves("trash")
def test_trash_has_another_die_against_a_model_that_is_down(theatre):
    game = theatre([hero(weapon="Trash"), ally(weapon="Knockdown, Trash")], foe())
    game.do(FIGHT, BLOW)
    game.do("/fight unit: Ally target: Foe", [*BLOW, 2])
    assert damage(game) == 5 + 7


@proves("siege-weapon")
def test_a_siege_weapon_has_another_die_against_a_huge_base(theatre):
    for base, more in [(120, [2]), (80, [])]:
        game = theatre(hero(weapon="Siege Weapon"), foe(base=base))
        game.do(FIGHT, BLOW + more)
        assert damage(game) == 5 + sum(more)


def test_a_siege_weapon_has_another_die_against_a_building(theatre):
    game = with_tower(theatre, hero(weapon="Siege Weapon"), foe())
    assert game.do(f"/fight unit: Hero target: {TOWER}", [1, 2, 3]).dice == [3]


@proves("brutal-damage")
def test_critical_brutal_damage_adds_a_die_to_the_direct_hit_and_not_to_the_blast(theatre):
    game = theatre(armed(*[mortar("Critical Brutal Damage")] * 2), foe(count=2))
    dice = [*CRITICAL, *FIVE, 2, *FIVE, *BLOW]
    game.do(f"{SHOOT} A", dice, {Within: ["Foe = 1", "ok"]})
    assert (damage(game, "Foe A"), damage(game, "Foe B")) == (7 + 5, 1)


@proves("decapitation")
def test_decapitation_doubles_the_damage_and_leaves_no_tough_roll(theatre):
    game = theatre(hero(weapon="Decapitation"), [foe("Tough", boxes=10), ally()])
    game.do(FIGHT, BLOW)
    assert game.alive("Foe") == 0


@proves("needle")
def test_a_needle_deals_one_damage_to_the_living_whichever_attack_type_is_picked(theatre):
    syringe = melee("Syringe", 0, "Attack Type, Anesthesia, Brain Damage, Needle")
    for rules, wounds, conditions in [("", 1, ["Stationary"]), ("Undead", 0, [])]:
        game = theatre(armed(syringe), foe(rules))
        outcome = game.do(FIGHT, HIT)
        assert (damage(game), game.conditions("Foe")) == (wounds, conditions)
        assert outcome.offered("type") == ["Anesthesia", "Brain Damage"]


@pytest.mark.parametrize("rule", ["Chain Attack: Death Chill", "Chain Attack: Grab Smash"])
def test_a_beast_whose_mind_is_crippled_makes_no_chain_attack(theatre, rule):
    pet = beast("Hero", controller=0, weapons=pair(rule), MAT=8, grids=[("M", "BBBB", "SSSS")])
    game = theatre([warlock(), pet], foe())
    grids.mark(game.model("Hero"), 1, column=0)
    game.do(FIGHT + NO_BOOSTS, [6, *FIVE] * 2)
    assert (damage(game), game.conditions("Foe"), game.conditions("Hero")) == (10, [], [])
