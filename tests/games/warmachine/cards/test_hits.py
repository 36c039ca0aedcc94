import pytest

from bot.engine.queries.types import Covered, Within
from bot.engine.table.decisions import CommonDecision
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.state import Fate
from tests.support.proofs import proves
from tests.support.warmachine import beast, gun, mage, melee, walker, warlock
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
)

BLOW = HIT + FIVE
OFFER = CommonDecision.OPTIONAL_RULE


def is_solid(game):
    """Whether Hero is hurt by a shot in the next turn."""
    game.do("/next")
    game.do("/shoot attacker: Ally target: Hero", [6, 5, *FIVE], spare=True)
    return damage(game, "Hero") > 0


@proves("blood-shadow")
def test_blood_shadow_shields_a_model_whose_last_blow_boxed_flesh(theatre):
    for victim, dice, answers, solid in [
        ("", BLOW + BLOW, None, False),
        ("Undead", BLOW + BLOW, None, False),
        ("", MISS + BLOW, None, False),
        ("", BLOW + MISS, None, True),
        ("", BLOW + BLOW, {OFFER: ["yes", "no"]}, True),
        ("Construct", BLOW + BLOW, None, True),
    ]:
        blades = [melee(power=12, rules="Blood Shadow")] * 2
        game = theatre(hero(weapons=blades), [foe(victim, count=2, boxes=1), ally()])
        game.do(FIGHT, dice, answers)
        assert is_solid(game) == solid


@proves("blood-drawn")
def test_two_deaths_from_one_attack_do_not_cover_the_next_attack(theatre):
    torch = gun(power=12, rules="Blood Shadow", is_spray=True, rate=2)
    game = theatre(hero(weapons=[torch]), [foe(count=3, boxes=1), ally()])
    outcome = game.do(SHOOT, BLOW + BLOW + MISS, {Covered: ["Foe = 1", "ok"]})
    assert outcome.fields.count("use") == 1
    assert is_solid(game)


def test_blood_shadow_is_over_when_its_next_turn_starts(theatre):
    game = theatre(hero(weapon="Blood Shadow"), [foe(boxes=1), ally()])
    game.do(FIGHT, BLOW)
    game.do("/next")
    game.do("/next")
    assert game.conditions("Hero") == []


@proves("psychoactive-gas", "alchemical-mask")
def test_psychoactive_gas_enrages_only_a_living_beast_with_no_mask(theatre):
    for rules, fury in [("", 1), ("Alchemical Mask", 0), ("Construct", 0)]:
        game = theatre(hero(weapon="Psychoactive Gas"), beast("Foe", rules=rules))
        game.do(SHOOT, [*HIT, 1, 2])
        assert game.energy("Foe") == fury


def gunner(rules):
    return hero(weapons=[gun("Mortar", 12, rules, area=2, blast_power=8)])


@proves("choking-ash")
def test_choking_ash_slows_the_living_warriors_under_a_direct_hit(theatre):
    others = [hero("Alchemical Mask", name="Masked"), hero("Undead", name="Ghoul"), ally()]
    for dice, caught, slowed in [
        (BLOW + FIVE * 2, "Ally + Masked", ["Foe", "Ally"]),
        (BLOW + FIVE, "Ghoul", ["Foe"]),
        (MISS + FIVE, None, []),
    ]:
        game = theatre(gunner("Choking Ash"), [foe(), *others])
        game.do(SHOOT, dice, caught and {Within: f"Blue = {caught}"})
        game.do("/next")
        names = ("Foe", "Ally", "Masked", "Ghoul")
        assert [e for e in names if not game.allows(f"/move unit: {e} action: Run")] == slowed


@pytest.mark.parametrize(
    ("rule", "kind"),
    [
        pytest.param("Incendiary", "Fire", marks=proves("incendiary")),
        pytest.param("Acid Wash", "Corrosion", marks=proves("acid-wash")),
    ],
)
def test_fire_and_acid_cling_to_all_that_they_hit_and_can_be_resisted(theatre, rule, kind):
    game = theatre(gunner(rule), [foe(count=2), ally(f"Resistance: {kind}")])
    outcome = game.do(f"{SHOOT} A", [*BLOW, *FIVE, 6], {Within: "Foe = 1, Blue = Ally"})
    assert [game.conditions(each) for each in ("Foe A", "Foe B", "Ally")] == [[kind], [kind], []]
    assert outcome.dice == [2, 2, 2, 1]


@proves("burning-flames")
def test_burning_flames_light_those_near_a_direct_hit(theatre):
    game = theatre([hero(weapon="Burning Flames"), ally()], foe(count=2))
    outcome = game.do(f"{SHOOT} A", BLOW, {Within: "Red = Ally"})
    assert [game.conditions(e) for e in ("Foe A", "Foe B", "Ally")] == [["Fire"], [], ["Fire"]]
    assert outcome.queries(Within)[0].inches == 2


@proves("admonisher")
def test_an_admonisher_hurts_as_many_other_enemies_as_its_die_says(theatre):
    game = theatre([hero(weapon="Admonisher"), ally()], foe(count=4))
    outcome = game.do(f"{FIGHT} A", [*HIT, 3, *FIVE * 3], {Within: "Foe = 2"})
    assert [damage(game, f"Foe {each}") for each in "ABCD"] == [5, 3, 3, 0]
    assert (outcome.field_called("Foe").high, "red" in outcome.fields) == (2, False)


@proves("burster")
def test_a_boxed_model_bursts_over_its_friends_unless_it_is_a_construct(theatre):
    game = theatre(hero(weapon="Burster"), [foe(boxes=1), ally()])
    game.do(SHOOT, BLOW + FIVE, {Within: "Blue = Ally"})
    assert (game.model("Foe").state.fate, damage(game, "Ally")) == (Fate.REMOVED, 3)

    game = theatre(hero(weapon="Burster"), [foe("Construct", boxes=1), ally()])
    game.do(SHOOT, BLOW)
    assert game.model("Foe").state.fate == Fate.DESTROYED


@proves("death-burst", "death-bursts-target")
def test_death_burst_strikes_hard_blasts_the_others_and_ends_its_maker(theatre):
    game = theatre(hero(weapons=[melee("Claw", 8, "Death Burst")]), foe(count=2))
    answers = {Decision.ABILITY: "Death Burst", Within: ["Blue = Foe"]}
    outcome = game.do(f"{FIGHT} A", BLOW + FIVE, answers)
    assert [each.name for each in outcome.queries(Within)[0].among] == ["Foe B"]
    assert (damage(game, "Foe A"), damage(game, "Foe B")) == (9, 1)
    assert game.model("Hero").state.fate == Fate.REMOVED


@proves("distillation")
def test_distillation_heals_the_controller_for_a_living_victim(theatre):
    for rules, die, left in [("", [3], 7 - 5), ("Undead", [], 7)]:
        hunter = walker("Hero", controller=0, weapons=[melee(power=12, rules="Distillation")])
        game = theatre([mage(), hunter], [foe(rules, boxes=1), ally()])
        game.model("Mage").state.damage = 7
        game.do(FIGHT, BLOW + die)
        assert damage(game, "Mage") == left


@proves("consume")
def test_a_critical_consume_swallows_a_small_model_that_is_no_leader(theatre):
    for target, dice, fate in [
        (foe(base=30), CRITICAL, Fate.REMOVED),
        (foe(base=30), BLOW, None),
        (foe(), CRITICAL + FIVE, None),
        (mage("Foe", DEF=12), CRITICAL + FIVE, None),
    ]:
        game = theatre(hero(weapon="Critical Consume"), [target, ally()])
        game.do(SHOOT, dice)
        assert game.model("Foe").state.fate == fate


@proves("dispel")
def test_dispel_ends_an_upkeep_before_the_damage_roll(theatre):
    for dice, wounds, spells in [(BLOW, 5, []), (MISS, 0, ["Tempered Skin"])]:
        game = theatre([mage(spells=["Tempered Skin"]), foe(count=2)], hero(weapon="Dispel"))
        game.fill("Mage", 2)
        game.do("/cast caster: Mage spell: Tempered Skin target: Foe")
        game.do("/next")
        game.do(f"{FIGHT} A", dice)
        assert (damage(game, "Foe A"), game.conditions("Foe B")) == (wounds, spells)


@proves("witch-mark")
def test_a_spell_needs_no_roll_against_the_model_that_bears_the_witch_mark(theatre):
    witch = mage("Hero", spells=["Bolt"], weapons=[melee("Whip", 12, "Witch Mark")])
    game = theatre(witch, [foe(), ally()])
    game.do(FIGHT, BLOW)
    for target, dice in [("Foe", FIVE), ("Ally", [1, 1])]:
        game.fill("Hero", 2)
        game.do(f"/cast caster: Hero spell: Bolt target: {target}", dice)
    assert (damage(game), damage(game, "Ally")) == (10, 0)


@proves("brain-damage")
def test_brain_damage_stops_spells_only_if_it_does_damage(theatre):
    for roll, may_cast in [(FIVE, False), ([1, 2], True)]:
        game = theatre(hero(weapon="Brain Damage"), mage("Foe", DEF=12, spells=["Bolt"]))
        game.do(SHOOT, HIT + roll)
        game.do("/next")
        assert game.allows("/cast caster: Foe spell: Bolt target: Hero") == may_cast


@proves("anesthesia")
def test_anesthesia_stills_a_living_model_that_it_damages(theatre):
    for rules, roll, after in [("", FIVE, ["Stationary"]), ("", [1, 2], []), ("Undead", FIVE, [])]:
        game = theatre(hero(weapon="Anesthesia"), foe(rules))
        game.do(FIGHT, HIT + roll)
        assert game.conditions("Foe") == after


@pytest.mark.parametrize(
    ("rule", "roll", "defence", "unaffected"),
    [
        pytest.param("Critical Slow", CRITICAL, 5, foe("Undead"), marks=proves("slow")),
        pytest.param("Man Catcher", HIT, 10, beast("Foe"), marks=proves("man-catcher", "caught")),
    ],
)
def test_a_hit_lowers_the_def_of_one_kind_of_model(theatre, rule, roll, defence, unaffected):
    for target, short_by, hits in [(foe(), 0, True), (foe(), 1, False), (unaffected, 0, False)]:
        game = theatre([hero(weapon=rule), ally(MAT=defence - 4 - short_by)], target)
        game.do(FIGHT, [*roll, 1, 2])
        game.do("/fight unit: Ally target: Foe", [1, 3, *FIVE], spare=True)
        assert bool(damage(game)) == hits


def test_a_man_catcher_holds_its_catch_until_it_is_gone(theatre):
    game = theatre([hero(weapon="Man Catcher", boxes=1), ally()], [foe(), hero(name="Rescuer")])
    game.do(FIGHT, BLOW)
    game.do("/next")
    assert not game.allows("/move unit: Foe action: Advance")
    game.do("/fight unit: Rescuer target: Hero", BLOW)
    assert game.allows("/move unit: Foe action: Advance")


@proves("shadow-bind")
def test_shadow_bind_lowers_def_and_roots_a_model_until_it_is_shaken(theatre):
    for answer, may_move in [("Shake = none", False), ("Shake = Foe", True)]:
        game = theatre([hero(weapon="Shadow Bind"), ally()], mage("Foe", DEF=12))
        game.do(SHOOT, [*HIT, 1, 2])
        game.do("/shoot attacker: Ally target: Foe", [1, 2, 1, 3])
        assert damage(game) == 1
        game.do("/next", answers={Decision.CONTROL_PHASE: answer})
        assert game.allows("/move unit: Foe action: Advance") == may_move


@proves("suppressing-fire")
def test_suppressing_fire_spoils_the_aim_of_a_whole_unit_of_warriors(theatre):
    jack = walker("Foe", RAT=6, weapons=[gun(power=12)])
    for target, dice in [(foe(count=2), [3, 5, *FIVE, 3, 4]), (jack, BLOW)]:
        game = theatre(hero(weapon="Suppressing Fire"), target)
        game.do(SHOOT, [*HIT, 1, 2])
        game.do("/next")
        game.do("/shoot attacker: Foe target: Hero", dice)
        assert damage(game, "Hero") == 5


@proves("huntsmans-lure", "huntsmans-quarry")
def test_a_huntsmans_lure_speeds_only_a_beasts_charge_at_the_model_hit(theatre):
    for charger, target, inches in [
        ("Beast", "Foe", 10),
        ("Beast", "Other", 8),
        ("Ally", "Foe", 8),
    ]:
        red = [warlock(), hero(weapon="Huntsmans Lure"), beast(controller=0), ally()]
        game = theatre(red, [foe(), hero(name="Other")])
        game.do(SHOOT, BLOW)
        charge = game.do(f"/charge unit: {charger} target: {target} with: no boosts", [1, 1])
        assert charge.inches == inches
