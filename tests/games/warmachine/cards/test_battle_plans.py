import pytest

from bot.engine.queries.changes import Motion
from bot.engine.queries.types import Within
from bot.games.warmachine.decisions import Decision
from tests.support.proofs import proves
from tests.support.warmachine import beast, mage, melee, walker
from tests.support.warmachine_abilities import (
    CHARGE,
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

REROLL = {Decision.REROLL: "Coordinated Re-roll"}
STRIKE_BACK = "/fight unit: Foe target: Hero"


def plan(name, target="Hero"):
    return action(name, target, "Ally")


@proves("battle-plan")
def test_an_officer_uses_one_plan_and_keeps_its_combat_action(theatre):
    game = theatre([ally("Battle Plan, March, Sneak"), hero()], foe())
    game.do(plan("March"))
    assert not (game.allows(plan("Sneak")) or game.allows(plan("March")))
    assert game.allows("/fight unit: Ally target: Foe")
    game.do("/next")
    game.do("/next")
    assert game.allows(plan("Sneak"))


@proves("combat-coordination", "coordinated-re-roll")
def test_combat_coordination_rerolls_one_miss(theatre):
    red = [ally("Combat Coordination"), hero(weapons=[melee(power=12)] * 2), walker()]
    game = theatre(red, foe())
    assert not game.allows(plan("Combat Coordination", "Walker"))
    game.do(plan("Combat Coordination"))

    outcome = game.do(FIGHT, MISS + HIT + FIVE + MISS, REROLL)

    assert (damage(game), game.conditions("Hero")) == (5, [])
    assert [each.decision for each in outcome.questions].count(Decision.REROLL) == 1


@proves("battle-plan-venator", "combat-coordination-for")
def test_a_dakar_lets_a_venator_reroll_its_damage(theatre):
    red = [ally("Battle Plan Venator"), hero(keywords=["Venator"]), hero(name="Man")]
    game = theatre(red, foe())
    assert game.allows(plan("Combat Coordination [Venator]"))
    assert not game.allows(plan("Combat Coordination [Venator]", "Man"))
    game.do(plan("Combat Coordination [Venator]"))

    game.do(SHOOT, [*HIT, 1, 1, *FIVE], REROLL)

    assert (damage(game), game.conditions("Hero")) == (5, [])


@proves("desperate-pace")
@pytest.mark.parametrize(
    ("order", "inches"), [("/move unit: Hero", 5 + 2), ("/move unit: Hero action: run", 5 + 5 + 2)]
)
def test_a_dakar_hurries_a_weapon_crew_as_its_one_plan(theatre, order, inches):
    crew, others = hero(count=2, keywords=["Weapon Crew"]), hero(name="Venators", count=2)
    game = theatre([ally("Battle Plan Venator"), crew, others], foe())
    assert game.allows(plan("Desperate Pace [Weapon Crew]"))
    assert not game.allows(plan("Desperate Pace [Weapon Crew]", "Venators"))

    game.do(plan("Desperate Pace [Weapon Crew]"))

    assert not game.allows(plan("Combat Coordination [Venator]", "Venators A"))
    assert game.do(order).inches == inches


def test_desperate_pace_minds_the_size_of_base_that_it_names(theatre):
    name = "Desperate Pace Small and Medium Based Winter Korps"
    korps = {"count": 2, "keywords": ["Winter Korps"]}
    game = theatre([ally(name), hero(**korps), hero(name="Riders", base=50, **korps)], foe())
    assert game.allows(plan(name)) and not game.allows(plan(name, "Riders"))


@proves("march", "battle-plan-general")
def test_a_general_marches_a_unit_of_its_faction_through_rough_ground(theatre):
    hired = hero(name="Hireling", faction="Mercenaries")
    red = [mage(faction="Skorne"), ally("Battle Plan General"), hero(count=2), hired]
    game = theatre(red, foe())
    assert game.allows(plan("March")) and not game.allows(plan("March", "Hireling"))
    game.do(plan("March"))
    assert game.do("/move unit: Hero with: rough").inches == 5
    assert game.do("/move unit: Hireling with: rough").inches == 5 - 2


def planned(theatre, name, rules="", *others):
    """Blue's turn, after Ally has used this plan on Hero."""
    game = theatre([ally(name), hero(rules, boxes=5), *others], foe())
    game.do(plan(name))
    game.do("/next")
    return game


@pytest.mark.parametrize(
    ("terrain", "boxes"), [pytest.param(", concealment", 5, marks=proves("sneak")), ("", 4)]
)
def test_a_sneaking_model_is_stealthy_while_it_is_concealed(theatre, terrain, boxes):
    game = planned(theatre, "Sneak")
    game.do(f'/shoot attacker: Foe target: Hero with: 9"{terrain}', [5, 6, 1, 4], spare=True)
    assert game.boxes("Hero") == boxes


@proves("at-all-costs")
def test_at_all_costs_makes_a_shield_guard(theatre):
    game = planned(theatre, "At All Costs")
    game.do("/shoot attacker: Foe target: Ally", [*HIT, 1, 4], {Decision.GUARD: "Hero"})
    assert (damage(game, "Hero"), damage(game, "Ally")) == (1, 0)


@proves("fight-to-the-last")
def test_fight_to_the_last_makes_a_model_tough_for_a_round(theatre):
    game = planned(theatre, "Fight to the Last")
    game.do(STRIKE_BACK, [*HIT, *FIVE, 5])
    assert game.boxes("Hero") == 1
    game.do("/next")
    assert "Fight to the Last" not in game.conditions("Hero")


@proves("wings-of-death")
def test_wings_of_death_makes_a_construct_incorporeal(theatre):
    game = planned(theatre, "Wings of Death", "Construct")
    game.do(STRIKE_BACK, HIT + FIVE, spare=True)
    assert game.boxes("Hero") == 5
    game.do("/next")
    assert not game.allows(plan("Wings of Death", "Ally"))


@proves("press-the-advantage")
def test_press_the_advantage_lets_a_shooter_advance_after_a_kill(theatre):
    game = theatre([ally("Press the Advantage"), hero()], [foe(boxes=1), hero(name="Man")])
    game.do(plan("Press the Advantage"))
    assert moves(game.do(SHOOT, HIT + FIVE)) == [("Hero", Motion.MOVE, 2)]


def agonizer():
    rules = "Agonies, Gnawing Pain, Maddening, Spiritual Affliction"
    return beast("Hero", rules=rules, grids=(), boxes=20, ARM=16)


@proves("agonies", "gnawing-pain")
def test_gnawing_pain_is_forced_and_weakens_blows_but_no_shots(theatre):
    game = theatre(agonizer(), [foe(), ally()])
    game.do(action("Gnawing Pain"))
    assert (game.energy("Hero"), game.allows(action("Maddening"))) == (1, False)
    game.do("/next")
    game.do(STRIKE_BACK, HIT + FIVE)
    assert damage(game, "Hero") == 5 - 2
    game.do("/shoot attacker: Ally target: Hero", [6, 5, *FIVE])
    assert damage(game, "Hero") == 3 + 5


@proves("maddening")
def test_maddening_gives_a_fury_to_each_enemy_beast_that_is_near(theatre):
    game = theatre([agonizer(), beast("Pet")], [beast("Near"), beast("Far"), foe()])
    game.do(action("Maddening"), answers={Within: "Near"})
    assert [game.energy(name) for name in ("Near", "Far", "Pet")] == [1, 0, 0]


@pytest.mark.parametrize(
    ("rules", "focus"), [pytest.param("", 6, marks=proves("spiritual-affliction")), ("Undead", 5)]
)
def test_spiritual_affliction_silences_the_living(theatre, rules, focus):
    game = theatre(agonizer(), mage(rules=rules, spells=["Raised Hackles"]))
    game.do(action("Spiritual Affliction"))
    game.do("/next")
    game.do("/cast caster: Mage spell: Raised Hackles", answers={} if rules else {Within: "Mage"})
    assert game.energy("Mage") == focus


def test_spiritual_affliction_stops_a_magic_ability_and_leaves_the_action(theatre):
    game = theatre(agonizer(), [foe("Guidance"), ally()])
    game.do(action("Spiritual Affliction"))
    game.do("/next")
    game.do(action("Guidance", "Ally", "Foe"), answers={Within: "Foe"})
    assert (game.conditions("Ally"), game.allows(STRIKE_BACK)) == ([], True)


def dosed(theatre, hormone, boxes=20):
    rules = "Hormone Manipulation, Adrenal Surge, Dopamine Boost, Endorphin Dump"
    red = [mage(), walker("Hero", rules, controller=0, weapons=[melee(power=12)])]
    game = theatre(red, [foe(boxes=boxes), ally()])
    game.do(action(hormone))
    return game


@proves("hormone-manipulation", "endorphin-dump")
def test_an_endorphin_dump_is_the_one_hormone_and_adds_2_to_hit(theatre):
    game = dosed(theatre, "Endorphin Dump")
    assert not game.allows(action("Adrenal Surge"))
    game.do(FIGHT, [1, 3, *FIVE])
    assert damage(game) == 5


@proves("adrenal-surge")
def test_an_adrenal_surge_charges_through_rough_ground_and_hits_harder(theatre):
    game = dosed(theatre, "Adrenal Surge")
    game.fill("Hero", 1)
    outcome = game.do(f"{CHARGE} with: rough", [*HIT, *FIVE, 1])
    assert (outcome.inches, damage(game)) == (5 + 3, 5 + 1 + 2)


@proves("dopamine-boost")
def test_a_dopamine_boost_advances_after_a_kill(theatre):
    game = dosed(theatre, "Dopamine Boost", boxes=1)
    assert moves(game.do(FIGHT, HIT + FIVE)) == [("Hero", Motion.MOVE, 1)]
