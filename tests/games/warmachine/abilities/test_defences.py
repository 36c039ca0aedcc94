import pytest

from bot.engine.queries.changes import Motion
from bot.engine.queries.types import Within
from bot.engine.sides import Side
from bot.engine.table.decisions import CommonDecision
from bot.games.warmachine.decisions import Decision
from tests.support.battlefield import ScriptedBattlefield
from tests.support.proofs import proves
from tests.support.warmachine import gun, mage, melee, walker, warlock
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

TOUCHING = Decision.BASE_CONTACT
HIT_BY_1, HIT_BY_2, HIT_BY_3 = [3, 4], [3, 5], [4, 5]


@proves("steady")
def test_a_steady_model_is_not_knocked_down(theatre):
    game = theatre(hero(weapon="Knockdown"), foe("Steady"))
    game.do(FIGHT, HIT + FIVE)
    assert game.conditions("Foe") == []


@proves("set-defense")
def test_set_defense_counts_against_a_charge_and_a_slam_alone(theatre):
    game = theatre([hero(), ally(), walker()], foe("Set Defense"))
    game.fill("Walker", 1)
    game.do(CHARGE, [3, 4])
    game.do(action("Slam", "Foe", "Walker"), [3, 4])
    game.do("/fight unit: Ally target: Foe", HIT + FIVE)
    assert damage(game) == 5


@proves("carapace", "unyielding")
def test_carapace_stops_shots_and_unyielding_stops_blows(theatre):
    game = theatre([hero(), ally()], foe("Carapace, Unyielding"))
    game.do(SHOOT, HIT + FIVE)
    assert damage(game) == 5 - 4
    game.do("/fight unit: Ally target: Foe", HIT + FIVE)
    assert damage(game) == 1 + 5 - 2


@proves("blade-shield")
def test_blade_shield_adds_def_against_shots(theatre):
    game = theatre([hero(), ally()], foe("Blade Shield"))
    game.do(SHOOT, [3, 4])
    game.do("/fight unit: Ally target: Foe", HIT + FIVE)
    assert damage(game) == 5


@proves("shield-wall")
def test_a_shield_wall_protects_only_those_that_touch(theatre):
    game = theatre(
        [hero(weapon="Knockdown"), ally(weapon="Knockdown")], foe("Shield Wall", count=3)
    )

    game.do(f"{FIGHT} A", HIT + FIVE, {TOUCHING: "Foe A, Foe B"})
    second = game.do("/fight unit: Ally target: Foe C", HIT + FIVE)

    assert (damage(game, "Foe A"), game.conditions("Foe A")) == (5 - 2, [])
    assert (damage(game, "Foe C"), game.conditions("Foe C")) == (5, ["Knocked Down"])
    assert "contact" not in second.fields


def test_a_casualty_raises_no_question_about_a_trooper_that_stood_apart(theatre):
    game = theatre([hero(), ally()], foe("Shield Wall", count=4, boxes=1))
    game.do(f"{FIGHT} A", HIT + FIVE, {TOUCHING: "Foe A, Foe B"})
    assert "contact" not in game.do("/fight unit: Ally target: Foe C", HIT + FIVE).fields


def test_the_last_of_a_shield_wall_touches_nobody(theatre):
    game = theatre(hero(weapons=[melee(power=12)] * 2), foe("Shield Wall", count=2, boxes=3))
    outcome = game.do(FIGHT, [*HIT, *FIVE, *HIT, 3, 4])
    assert (game.alive("Foe"), outcome.fields.count("contact")) == (0, 1)


@proves("defensive-line")
def test_a_defensive_line_adds_def(theatre):
    game = theatre(hero(), foe("Defensive Line", count=2))
    game.do(FIGHT, [3, 4])
    assert damage(game, "Foe A") == 0
    assert not game.give("Foe A", "Knocked Down")


@proves("dodge")
def test_dodge_follows_a_miss_and_not_a_hit(theatre):
    game = theatre([hero(), ally()], foe("Dodge"))
    assert moves(game.do(SHOOT, MISS)) == [("Foe", Motion.MOVE, 2)]
    assert moves(game.do("/shoot attacker: Ally target: Foe", HIT + FIVE)) == []


@proves("poltergeist")
def test_poltergeist_can_push_an_attacker_out_of_reach_of_its_next_blow(theatre):
    game = theatre(hero(weapons=[melee(power=12)] * 2), foe("Poltergeist"))

    outcome = game.do(FIGHT, [*MISS, 4], {Decision.LEAVE_MELEE: "Leaves melee"})

    assert moves(outcome) == [("Hero", Motion.PUSH, 2)]
    assert game.state.within_reach == []
    (offer,) = (e for e in outcome.questions if e.decision is CommonDecision.OPTIONAL_RULE)
    assert offer.side is Side.BLUE


def test_poltergeist_asks_nothing_of_an_attacker_that_cannot_be_pushed(theatre):
    game = theatre(hero("Colossal"), foe("Poltergeist"))
    assert "use" not in game.do(FIGHT, MISS).fields


@proves("hyper-aggressive", "pain-maddened")
def test_damage_makes_a_model_faster_and_draws_it_on(theatre):
    game = theatre(hero(), foe("Pain Maddened, Hyper-Aggressive"))
    outcome = game.do(SHOOT, HIT + FIVE)
    assert moves(outcome) == [("Foe", Motion.MOVE, 5 + 2)]
    assert outcome.changes[0].toward.name == "Hero"


def test_pain_maddened_lasts_through_the_turn_after_the_wound(theatre):
    game = theatre(hero(), foe("Pain Maddened"))
    game.do(SHOOT, HIT + FIVE)
    game.do("/next")
    assert game.do("/move unit: Foe").inches == 5 + 2
    game.do("/next")
    assert game.conditions("Foe") == []


@proves("thrall-bomb")
def test_thrall_bombs_set_each_other_off_once(theatre):
    game = theatre(hero(), foe("Thrall Bomb", count=2, boxes=1))
    near = {"Foe A": ["Foe B"], "Foe B": ["Foe A", "Hero"]}
    script = {Within: lambda q: near.get(q.centres[0].name, []) if q.inches == 2 else None}
    game.use_battlefield(ScriptedBattlefield(script))

    game.do(f"{SHOOT} A", [*HIT, *FIVE, 4, 5, 6, 5])

    assert [game.model(name).state.fate for name in near] == ["removed from play"] * 2
    assert damage(game, "Hero") == 8 + 11 - 16


@proves("stay-death")
def test_stay_death_saves_a_warrior_for_a_fury_and_is_not_offered_without(theatre):
    game = theatre([hero(), ally()], [foe(boxes=3), warlock(rules="Stay Death")])
    game.fill("Warlock", 1)

    *_, in_range, offer = game.do(FIGHT, HIT + FIVE, {Within: "Foe"}).questions
    assert (in_range.side, offer.title) == (Side.BLUE, "Warlock: use Stay Death on Foe?")
    assert (game.boxes("Foe"), game.energy("Warlock")) == (1, 0)

    outcome = game.do("/fight unit: Ally target: Foe", HIT + FIVE)
    assert (game.alive("Foe"), "use" in outcome.fields) == (0, False)


@proves("ghostly", "aggressive")
def test_a_ghostly_aggressive_warjack_runs_through_rough_ground_for_nothing(theatre):
    game = theatre(walker("Hero", "Ghostly, Aggressive"), foe())
    run = "/move unit: Hero action: Run with: rough"
    assert game.allows(run)
    assert game.do(run).inches == 5 + 5


@proves("apparition")
def test_apparition_places_it_in_its_own_control_phase(theatre):
    game = theatre(hero("Apparition"), foe("Apparition"))
    assert moves(game.do("/next")) == [("Foe", Motion.PLACE, 2)]


@proves("rapid-healing")
def test_rapid_healing_follows_only_an_attack_that_did_damage(theatre):
    game = theatre([hero(), ally()], foe("Rapid Healing"))
    game.do(FIGHT, [*HIT, *FIVE, 4])
    game.do("/fight unit: Ally target: Foe", [*HIT, 1, 2])
    assert damage(game) == 5 - 2


@proves("sturdy")
def test_a_sturdy_model_is_not_pushed(theatre):
    game = theatre([hero("Sturdy"), ally()], foe("Poltergeist"))
    assert moves(game.do(SHOOT, MISS)) == []
    assert moves(game.do("/shoot attacker: Ally target: Foe", [*MISS, 1])) != []


@proves("sacred-ward")
def test_sacred_ward_bars_only_the_enemys_spells(theatre):
    caster = mage(spells=["Bolt", "Tempered Skin"])
    game = theatre([caster, hero("Sacred Ward")], foe("Sacred Ward"))
    game.fill("Mage", 6)
    assert not game.allows("/cast caster: Mage spell: Bolt target: Foe")
    assert game.allows("/cast caster: Mage spell: Tempered Skin target: Hero")
    assert game.allows(SHOOT)


@proves("polarity-field")
def test_a_polarity_field_keeps_off_the_charges_and_slams_of_constructs(theatre):
    game = theatre([hero(), walker()], foe("Polarity Field"))
    game.fill("Walker", 1)
    assert not game.allows("/charge unit: Walker target: Foe")
    assert not game.allows(action("Slam", "Foe", "Walker"))
    assert game.allows(CHARGE)


@pytest.mark.parametrize(
    "rule",
    [
        pytest.param("Concealed", marks=proves("concealed")),
        pytest.param("Snow-Wreathed", marks=proves("snow-wreathed")),
    ],
)
def test_a_concealed_model_is_harder_to_shoot_but_not_to_strike(theatre, rule):
    game = theatre([hero(), ally()], foe(rule))
    game.do(SHOOT, HIT_BY_1)
    game.do("/fight unit: Ally target: Foe", HIT + FIVE)
    assert damage(game) == 5


@proves("prowl")
@pytest.mark.parametrize(
    ("rules", "where"),
    [("Prowl", "8, concealment"), ("Prowl, Concealed", "8"), ("Prowl, Amphibious", "8, water")],
)
def test_a_prowler_in_concealment_is_missed_from_afar(theatre, rules, where):
    game = theatre(hero(), foe(rules))
    assert game.do(SHOOT, [], {Decision.ATTACK: where}).dice == []


@pytest.mark.parametrize("where", ["4, concealment", "8, cover", "8"])
def test_a_prowler_that_is_near_or_unconcealed_can_be_hit(theatre, where):
    game = theatre(hero(), foe("Prowl"))
    game.do(SHOOT, [5, 6, *FIVE], {Decision.ATTACK: where})
    assert damage(game) == 5


@pytest.mark.parametrize(
    ("rule", "kind"),
    [
        pytest.param("Ashen Veil", "Fire", marks=proves("ashen-veil")),
        pytest.param("Acidic Mist", "Corrosion", marks=proves("acidic-mist")),
    ],
)
def test_a_veil_conceals_and_chokes_the_living_nearby(theatre, rule, kind):
    others = [hero("Undead", name="Ghoul"), hero(f"Resistance: {kind}", name="Smith")]
    game = theatre([hero(), ally(), *others], foe(rule))
    game.do("/shoot attacker: Ally target: Foe", HIT_BY_1)
    game.do(FIGHT, HIT_BY_1)
    for name in ("Ghoul", "Smith"):
        game.do(f"/fight unit: {name} target: Foe", HIT + FIVE)
    assert damage(game) == 5 + 5


@proves("dig-in", "dug-in")
def test_a_model_that_digs_in_has_cover_and_resists_blasts_until_it_moves(theatre):
    mortar = gun("Mortar", 14, area=2, blast_power=12)
    game = theatre(hero("Dig In"), foe(weapons=[mortar]))
    game.do(action("Dig In"))
    game.do("/next")
    game.do("/shoot attacker: Foe target: Hero", [*HIT_BY_3, 6])
    assert damage(game, "Hero") == 12 + 6 - 16
    game.do("/next")
    game.do("/move unit: Hero")
    assert game.conditions("Hero") == []


def test_a_model_is_dug_in_no_longer_once_it_is_engaged(theatre):
    game = theatre(hero(), foe())
    game.give("Foe", "Dug In")
    game.do(FIGHT, HIT + FIVE)
    assert (damage(game), game.conditions("Foe")) == (5, [])


@proves("exhaust-fumes")
def test_exhaust_fumes_conceal_others_for_a_round(theatre):
    game = theatre([hero("Exhaust Fumes"), ally()], [foe(), hero(name="Other")])
    game.do("/move unit: Hero")
    game.do("/next")
    game.do("/shoot attacker: Foe target: Ally", HIT_BY_1, {Within: "Ally"})
    game.do("/shoot attacker: Other target: Hero", HIT + FIVE)
    assert (damage(game, "Ally"), damage(game, "Hero")) == (0, 5)
    game.do("/next")
    assert game.conditions("Hero") == []


@proves("feign-death")
def test_a_model_that_feigns_death_cannot_be_shot_while_it_is_down(theatre):
    game = theatre(hero(), foe("Feign Death"))
    assert game.allows(SHOOT)
    game.give("Foe", "Knocked Down")
    assert (game.allows(SHOOT), game.allows(FIGHT)) == (False, True)


@pytest.mark.parametrize(
    ("rule", "barred", "allowed"),
    [
        pytest.param(
            "Immovable Object", "Knocked Down", "Taken Over", marks=proves("immovable-object")
        ),
        pytest.param(
            "Inviolable Bastion", "Taken Over", "Knocked Down", marks=proves("inviolable-bastion")
        ),
    ],
)
def test_some_models_stand_firm(theatre, rule, barred, allowed):
    game = theatre(hero(rule), foe("Poltergeist"))
    assert moves(game.do(SHOOT, MISS)) == []
    assert (game.give("Hero", barred), game.give("Hero", allowed)) == (False, True)


def test_an_immovable_object_is_not_placed(theatre):
    game = theatre(hero(), foe("Immovable Object, Apparition"))
    assert moves(game.do("/next")) == []


@proves("girded")
@pytest.mark.parametrize(("target", "touching"), [("Ally", {}), ("Foe", {Within: "Foe"})])
def test_a_girded_model_and_a_friend_that_touches_it_resist_blasts(theatre, target, touching):
    mortar = gun("Mortar", 14, area=2, blast_power=12)
    game = theatre(hero(weapons=[mortar]), [foe(), ally("Girded")])
    game.do(f"/shoot attacker: Hero target: {target}", [*MISS, 6], touching)
    assert damage(game, target) == 12 + 6 - 16


def test_girded_does_nothing_for_a_friend_that_stands_apart_or_is_hit_directly(theatre):
    mortar = gun("Mortar", 14, area=2, blast_power=12)
    game = theatre([hero(weapons=[mortar]), hero(name="Other")], [foe(), ally("Girded")])
    assert not game.do("/shoot attacker: Other target: Foe", HIT + FIVE).queries(Within)
    game.do(SHOOT, MISS + FIVE, {Within: "Nobody"})
    assert damage(game) == 5 + 5


@proves("impervious-flesh")
def test_impervious_flesh_takes_a_die_from_a_damage_roll(theatre):
    game = theatre(hero(), foe("Impervious Flesh"))
    game.do(FIGHT, [*HIT, 6])
    assert damage(game) == 12 + 6 - 16


@proves("ancient-shroud")
@pytest.mark.parametrize(("dice", "points"), [(FIVE, 1), ([1, 3], 0)])
def test_an_ancient_shroud_lets_one_damage_through(theatre, dice, points):
    game = theatre([hero(), ally()], foe("Ancient Shroud"))
    game.do(FIGHT, HIT + dice)
    game.do("/fight unit: Ally target: Foe", HIT + FIVE)
    assert damage(game) == points + 1


@proves("unbowed")
def test_an_unbowed_model_has_more_armour_near_its_leader(theatre):
    game = theatre([hero(), ally()], [foe("Unbowed"), mage()])
    game.do(FIGHT, HIT + FIVE)
    game.do("/fight unit: Ally target: Foe", HIT + FIVE, {Decision.PICK: "Nobody"})
    assert damage(game) == 5 - 3 + 5


def test_a_chain_weapon_ignores_a_shield_wall_and_a_fire_does_not(theatre):
    game = theatre(hero(weapon="Chain Weapon"), foe("Shield Wall", count=2, ARM=12))
    game.do(f"{FIGHT} A", [*HIT, 1, 2])
    assert damage(game, "Foe A") == 3

    game.give("Foe A", "Fire")
    game.do("/next", [6, *FIVE], {TOUCHING: "Foe A, Foe B"})
    assert damage(game, "Foe A") == 3 + (12 + 9 - 14)


@proves("past-healing")
@pytest.mark.parametrize("attacker", [hero(weapon="Grievous Wounds"), hero("Entropic Force")])
def test_stay_death_wastes_no_fury_on_a_model_that_cannot_heal(theatre, attacker):
    game = theatre(attacker, [foe(boxes=3), warlock(rules="Stay Death")])
    game.fill("Warlock", 1)
    outcome = game.do(FIGHT, HIT + FIVE)
    assert (game.alive("Foe"), game.energy("Warlock"), outcome.queries(Within)) == (0, 1, [])


@proves("inscrutable")
def test_an_inscrutable_model_is_never_taken_over(theatre):
    game = theatre(hero("Inscrutable"), foe())
    assert (game.give("Hero", "Taken Over"), game.give("Foe", "Taken Over")) == (False, True)
