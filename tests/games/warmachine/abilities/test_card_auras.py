import pytest

from bot.engine.play.orders import Begin
from bot.engine.queries.changes import Motion
from bot.engine.queries.types import Within
from bot.engine.sides import Side
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.orders.next_step import BEGIN
from tests.support.proofs import proves
from tests.support.warmachine import beast, gun, mage, melee, walker, warlock
from tests.support.warmachine_abilities import (
    CHARGE,
    FIGHT,
    FIVE,
    GRAZE,
    HIT,
    MISS,
    SHOOT,
    action,
    ally,
    damage,
    foe,
    hero,
    led,
    moves,
)


def asked_about(outcome):
    queries = (field.query for question in outcome.questions for field in question.fields)
    return [str(each) for query in queries if isinstance(query, Within) for each in query.among]


@proves("dark-shroud")
def test_dark_shroud_needs_no_question_in_melee_with_its_bearer(theatre):
    game = theatre([hero("Dark Shroud"), ally()], foe())
    outcome = game.do(FIGHT, HIT + FIVE)
    assert (damage(game), asked_about(outcome)) == (5 + 2, [])
    outcome = game.do("/fight unit: Ally target: Foe", HIT + FIVE)
    assert (damage(game), asked_about(outcome)) == (7 + 7, [])


def test_all_bearers_share_one_question_and_troopers_can_differ(theatre):
    shrouded = [hero("Dark Shroud", name="Banes", count=3), hero("Dark Shroud", name="Lord")]
    game = theatre([hero(), ally(), *shrouded], [foe(count=2), hero(name="Other")])

    first = game.do(f"{SHOOT} A", HIT + FIVE, {Within: "Foe B"})
    second = game.do("/shoot attacker: Ally target: Foe B", HIT + FIVE)

    assert (asked_about(first), asked_about(second)) == (["Foe A", "Foe B"], [])
    assert (damage(game, "Foe A"), damage(game, "Foe B")) == (5, 7)
    assert 'within 2" of Banes or Lord' in first.text


@pytest.mark.parametrize(
    ("between", "is_asked"),
    [
        ([], False),
        (["/move unit: Idler"], False),
        (["/move unit: Lord"], True),
        (["/move unit: Foe action: Pushed"], True),
        (["/next", "/next"], True),
    ],
)
def test_a_range_is_asked_again_once_either_may_have_moved(theatre, between, is_asked):
    game = theatre([hero(), ally(), hero(name="Idler"), hero("Dark Shroud", name="Lord")], foe())
    game.do(SHOOT, GRAZE, {Within: "Foe"})
    for line in between:
        game.do(line)
    assert bool(asked_about(game.do("/shoot attacker: Ally target: Foe", GRAZE))) == is_asked


def test_a_caster_may_have_advanced_between_two_spells_but_not_after_its_move(theatre):
    game = theatre(mage(spells=["Bolt"], rules="Dark Shroud"), foe())
    game.fill("Mage", 8)
    cast = "/cast caster: Mage spell: Bolt target: Foe with: no boosts"
    seen = [bool(asked_about(game.do(cast, GRAZE))) for _ in range(2)]
    game.do("/move unit: Mage")
    seen += [bool(asked_about(game.do(cast, GRAZE))) for _ in range(2)]
    assert seen == [True, True, True, False]


def test_an_aura_ends_with_its_bearer(theatre):
    game = theatre([hero(), ally(), hero("Dark Shroud", name="Lord")], foe())
    game.do(SHOOT, GRAZE, {Within: "Foe"})
    game.adjust("Lord", "boxes left", 0)
    game.do("/shoot attacker: Ally target: Foe", HIT + FIVE)
    assert damage(game) == 5


@proves("breath-taker")
def test_breath_taker_weakens_the_living_alone(theatre):
    game = theatre([hero(), ally("Undead")], foe("Breath Taker"))
    game.do(FIGHT, HIT + FIVE)
    game.do("/fight unit: Ally target: Foe", HIT + FIVE)
    assert damage(game) == 3 + 5
    game.do("/next")
    game.do("/fight unit: Foe target: Hero", [1, 3, *FIVE])
    assert damage(game, "Hero") == 5


@proves("unhallowed")
def test_unhallowed_shields_the_undead_from_shots(theatre):
    game = theatre([hero(), ally()], [foe("Undead"), hero("Unhallowed", name="Engine")])
    game.do(SHOOT, HIT + FIVE, {Within: "Foe"})
    game.do("/fight unit: Ally target: Foe", HIT + FIVE)
    assert damage(game) == 3 + 5


@proves("veteran-leader")
def test_a_veteran_leader_helps_other_constructs_in_range(theatre):
    veteran = ally("Construct, Veteran Leader Construct Warrior")
    game = theatre([hero("Construct"), veteran, hero(name="Man")], foe())
    game.do(FIGHT, MISS + FIVE, {Within: "Hero"})
    others = [game.do(f"/fight unit: {name} target: Foe", MISS) for name in ("Ally", "Man")]
    assert (damage(game), list(map(asked_about, others))) == (5, [[], []])


@proves("leadership-construct")
def test_leadership_keeps_constructs_in_range_on_their_feet(theatre):
    game = theatre(hero(weapon="Knockdown"), [foe("Construct"), ally("Leadership [Construct]")])
    game.do(FIGHT, HIT + FIVE, {Within: "Foe"})
    assert game.conditions("Foe") == []


@proves("granted", "inspiration")
def test_an_officer_grants_to_its_own_unit_while_it_lives(theatre):
    officer = hero("Granted: Inspiration, Granted: Side Step", name="Officer")
    game = theatre([led(hero(count=2), officer), ally()], foe())

    outcome = game.do("/fight unit: Hero A target: Foe", MISS + FIVE)
    assert (damage(game), moves(outcome)) == (5, [("Hero A", Motion.MOVE, 2)])

    game.adjust("Hero Officer", "boxes left", 0)
    game.do("/fight unit: Hero B target: Foe", MISS)
    game.do("/fight unit: Ally target: Foe", MISS)
    assert (damage(game), asked_about(outcome)) == (5, [])


@proves("rise")
def test_a_unit_that_is_granted_tough_and_rise_survives_and_stands(theatre):
    game = theatre(hero(), led(foe(count=2, boxes=2), ally("Granted: Tough, Granted: Rise")))
    game.do(f"{FIGHT} A", [*HIT, *FIVE, 5])
    assert (game.boxes("Foe A"), game.conditions("Foe A")) == (1, ["Knocked Down"])
    game.do("/next")
    assert game.conditions("Foe A") == []


def test_a_unit_is_granted_set_defense_and_unyielding(theatre):
    officer = hero("Granted: Set Defense, Granted: Unyielding", name="Officer")
    game = theatre([hero(), ally()], led(foe(count=2), officer))
    game.do(f"{CHARGE} A", [3, 4])
    game.do("/fight unit: Ally target: Foe A", HIT + FIVE)
    assert damage(game, "Foe A") == 5 - 2


@proves("combined-arms")
def test_combined_arms_rerolls_a_combined_shot(theatre):
    officer = ally("Granted: Combined Arms", weapons=[melee()])
    game = theatre(led(hero("Combined Ranged Attack", count=2), officer), foe())
    game.do(f"{SHOOT} with: combined", [1, 2, *HIT, *FIVE])
    assert damage(game) == 5 + 2


@proves("field-marshal", "field-marshal-spd")
def test_a_field_marshal_helps_its_own_cohorts(theatre):
    marshal = mage(rules="Field Marshal Pathfinder, Field Marshal 2 SPD")
    game = theatre([marshal, walker(controller=0), walker("Stray")], foe())
    inches = [game.do(f"/move unit: {e} with: rough").inches for e in ("Walker", "Stray", "Mage")]
    assert inches == [5 + 2, 5 - 2, 6 - 2]


def test_a_rule_is_granted_with_its_rating(theatre):
    game = theatre(led(hero(count=2), ally('Granted: Reposition [2"]')), foe())
    game.do("/move unit: Hero")
    assert game.do("/move unit: Hero action: Reposition").inches == 2


def test_granting_an_unknown_rule_stays_unknown(theatre):
    rules = theatre(hero(), foe()).battle.rules
    assert (rules.plays("Granted: Whirl"), rules.plays("Granted: Tough")) == (False, True)


@proves("field-marshal-blood-shadow")
def test_a_field_marshal_gives_blood_shadow_to_melee_weapons_alone(theatre):
    arms = {"controller": 0, "weapons": [melee(power=12), gun(power=12)], "RAT": 6, "ARM": 16}
    red = [mage(rules="Field Marshal Blood Shadow"), walker(**arms), walker("Gunner", **arms)]
    game = theatre(red, [foe(count=2, boxes=1), ally(), hero()])
    game.do("/fight unit: Walker target: Foe A", HIT + FIVE)
    game.do("/shoot attacker: Gunner target: Foe B", HIT + FIVE)
    game.do("/next")
    game.do("/shoot attacker: Ally target: Walker", HIT)
    game.do("/shoot attacker: Hero target: Gunner", [*HIT, *FIVE, 1])
    assert (damage(game, "Walker"), damage(game, "Gunner")) == (0, 5)


def test_a_field_marshal_lets_a_warbeast_channel(theatre):
    caster = warlock(rules="Field Marshal Channeler", spells=["Bolt"])
    game = theatre([caster, beast(controller=0)], foe())
    game.fill("Warlock", 2)
    assert game.allows("/cast caster: Warlock spell: Bolt target: Foe with: through Beast")


def two_cubs(rules):
    cubs = [beast(name, base=40, controller=0) for name in ("Cub", "Pup")]
    return [warlock(rules=f"Field Marshal Ambush and Tunnel Ambush, {rules}"), *cubs]


@proves("field-marshal-ambush")
def test_a_field_marshal_lets_medium_cohorts_wait_in_ambush(theatre):
    game = theatre([*two_cubs(""), beast(controller=0)], foe(), deploying=True)
    game.run(lambda table, battle: BEGIN.resolve(table, battle, Begin(), Side.RED), [6, 1])
    assert [game[e].state.in_reserve for e in ("Cub", "Pup", "Beast")] == [True, True, False]


@proves("brute-force", "brute-force-used")
def test_brute_force_gives_sneak_attack_to_one_ambusher_in_a_turn(theatre):
    game = theatre(foe(), two_cubs("Brute Force"))
    game["Cub"].state.in_reserve = game["Pup"].state.in_reserve = True
    game.state.round = 2
    arrivals = "Cub = gives up its move, Pup = gives up its move"
    game.do("/next", [], {Decision.CONTROL_PHASE: arrivals})
    outcome = game.do("/fight unit: Cub target: Foe with: no boosts", [1, 3, 1, 2])
    game.do("/fight unit: Pup target: Foe with: no boosts", MISS)
    assert damage(game) == 15 + 3 + 2 - 16
    assert len(outcome.ruling.results) == 3, "the hit, the rule, the wound, and no counter"


@proves("ferocity")
def test_ferocity_lengthens_the_charges_of_a_battlegroup_and_no_other_move(theatre):
    pack = [beast(controller=0), beast("Idler", controller=0)]
    game = theatre([warlock(rules="Ferocity"), *pack], foe())
    assert game.do("/move unit: Idler").inches == 5
    assert game.do("/charge unit: Beast target: Foe", MISS).inches == 5 + 3 + 2


@proves("mental-domination")
@pytest.mark.parametrize(("near", "advances"), [("Beast", 1), ("Nobody", 0)])
def test_mental_domination_reaches_warbeasts_in_control_range(theatre, near, advances):
    red = [warlock(rules="Mental Domination Overtake"), beast(controller=0), beast("Stray")]
    game = theatre(red, [foe(count=2, boxes=1), ally()])
    assert moves(game.do("/fight unit: Stray target: Foe A", HIT + FIVE)) == []
    outcome = game.do("/fight unit: Beast target: Foe B", HIT + FIVE, {Within: near})
    assert len(moves(outcome)) == advances


def bonded(theatre, master, bond):
    jack = walker("Hero", f"Bond {bond}", controller=0, weapons=[melee(power=12), gun(power=12)])
    return theatre([mage("Lord", listed_as=f"Lord {master}", spells=["Bolt"]), jack], foe())


def gains_stealth(game):
    game.do("/next")
    outcome = game.do("/shoot attacker: Foe target: Hero with: 8", [1, 2], spare=True)
    return outcome.dice == []


def steps_aside(game):
    return moves(game.do(FIGHT, HIT + FIVE)) != []


def shoots_boosted(game):
    return game.do(SHOOT, [1, 1, 1], spare=True).dice == [3]


def strikes_back(game):
    game.do("/next")
    game.do("/fight unit: Foe target: Hero", [*HIT, 1, 2, *HIT, *FIVE], spare=True)
    return damage(game) == 5


def channels(game):
    game.fill("Lord", 6)
    return game.allows("/cast caster: Lord spell: Bolt target: Foe with: through Hero")


BONDS = {
    "Deneghra": gains_stealth,
    "Makeda": steps_aside,
    "Scaverous": channels,
    "Xekaar": shoots_boosted,
    "Xerxis": strikes_back,
}


@pytest.mark.parametrize(
    "name",
    [
        pytest.param("Deneghra", marks=proves("bond-deneghra")),
        pytest.param("Makeda", marks=proves("bond-makeda")),
        pytest.param("Scaverous", marks=proves("bond-scaverous")),
        pytest.param("Xekaar", marks=proves("bond-xekaar")),
        pytest.param("Xerxis", marks=proves("bond-xerxis")),
    ],
)
def test_a_bond_works_only_in_the_control_range_of_the_one_it_names(theatre, name):
    near, far, other = (bonded(theatre, master, name) for master in (name, name, "Other"))
    far.adjust("Hero", "in control range", "no")
    assert [BONDS[name](game) for game in (near, far, other)] == [True, False, False]


@pytest.mark.parametrize(
    ("rule", "kind"),
    [
        pytest.param("Leadership Titans", "Titan", marks=proves("leadership-titans")),
        pytest.param("Leadership Basilisks", "Basilisk", marks=proves("leadership-basilisks")),
    ],
)
def test_a_leader_of_beasts_calms_its_own_kind_as_they_finish(theatre, rule, kind):
    leader = beast("Elder", rules=rule, keywords=[kind])
    names = ["Elder", "Beast", f"{kind} Calf"]
    game = theatre([leader, beast(), beast(names[2], keywords=["Heavy"])], foe())
    for name in names:
        game.fill(name, 2)
        game.do(f"/move unit: {name}")
    game.do("/next with: end activation", [], {Within: names[2]})
    assert list(map(game.energy, names)) == [2, 2, 1]


@proves("leadership-void-spirits")
def test_void_spirits_near_their_leader_aim_better_and_are_tough(theatre):
    spirit = hero(name="Void Spirit", boxes=1)
    game = theatre([spirit, hero(), ally("Leadership Void Spirits")], foe())
    game.do(FIGHT, MISS)
    game.do("/fight unit: Void Spirit target: Foe", MISS + FIVE, {Within: "Void Spirit"})
    game.do("/next")
    game.do("/fight unit: Foe target: Void Spirit", [*HIT, *FIVE, 5], {Within: "Void Spirit"})
    assert (damage(game), game.alive("Void Spirit")) == (5, 1)


@proves("leadership-praetorian-ferox")
def test_ferox_near_their_leader_dodge(theatre):
    blue = [foe("Leadership Praetorian Ferox"), hero(name="Praetorian Ferox")]
    game = theatre([hero(), ally()], blue)
    assert moves(game.do(SHOOT, MISS)) == []
    line = "/shoot attacker: Ally target: Praetorian Ferox"
    assert len(moves(game.do(line, MISS, {Within: "Praetorian Ferox"}))) == 1


@proves("elite-cadre-small-based-praetorian")
def test_an_elite_cadre_gives_vengeance_to_small_praetorians_by_name_or_keyword(theatre):
    blue = [
        hero(name="Praetorian Guard", base=30, keywords=["Unit"], count=2),
        hero(name="Tyrant", base=30, keywords=["Praetorian"]),
        hero(name="Praetorian Rider", base=50),
        foe(base=30),
        warlock(rules="Elite Cadre Small Based Praetorian"),
    ]
    game = theatre([hero(name=f"Gunner {n}") for n in range(4)], blue)
    for n, unit in enumerate(blue[:4]):
        outcome = game.do(f"/shoot attacker: Gunner {n} target: {unit.name}", HIT + FIVE)
        assert asked_about(outcome) == []
    avengers = [name for name, *_ in moves(game.do("/next"))]
    assert avengers == ["Praetorian Guard A", "Praetorian Guard B", "Tyrant"]


@proves("curse")
def test_a_curse_helps_banes_against_a_whole_unit_for_the_turn(theatre):
    witch = hero(name="Bane Witch", keywords=["Witch"])
    game = theatre([hero("Curse Bane"), ally(keywords=["Bane"]), witch], foe(count=2))
    game.do(action("Curse", "Foe"))
    assert not game.allows(action("Curse", "Foe"))
    game.do("/fight unit: Ally target: Foe B", [1, 3, *FIVE])
    game.do("/fight unit: Bane Witch target: Foe B", MISS)
    assert damage(game, "Foe B") == 5
    game.do("/next")
    assert game.conditions("Foe B") == []


@proves("accumulator")
def test_an_accumulator_gains_focus_beside_a_warrior_of_its_kind(theatre):
    jacks = [walker(name, "Accumulator Bane", controller=0) for name in ("Near", "Far")]
    game = theatre([mage(), *jacks, hero(keywords=["Bane"], count=2), ally()], foe())
    outcome = game.do("/move unit: Near")
    game.do("/move unit: Far", [], {Decision.PICK: "Nobody"})
    assert (game.energy("Near"), game.energy("Far")) == (1, 0)
    assert outcome.offered("pick") == ["Hero", "Nobody"]


@pytest.mark.parametrize(("beside", "blows"), [("Bane", MISS), ("Nobody", [])])
def test_an_accumulator_with_no_other_focus_charges_only_if_it_gains_one(theatre, beside, blows):
    game = theatre(
        [mage(), walker(rules="Accumulator Bane", controller=0), hero(name="Bane")], foe()
    )
    game.do("/charge unit: Walker target: Foe", blows, {Decision.PICK: beside})
    assert (game.energy("Walker"), game.allows("/move unit: Walker")) == (0, not blows)


@proves("divine-bulwark")
@pytest.mark.parametrize(("answer", "focus"), [("Two enemies", 2), ("Three or more", 3)])
def test_divine_bulwark_gives_a_focus_for_each_enemy_nearby(theatre, answer, focus):
    game = theatre(hero(count=4), walker(rules="Divine Bulwark"))
    game.do("/next", [], {Decision.ALTERNATIVE: answer})
    assert game.energy("Walker") == focus


@proves("telemetry")
def test_telemetry_guides_the_spells_of_others_and_no_shots(theatre):
    game = theatre([mage(spells=["Bolt"]), hero(), ally("Telemetry")], foe())
    game.fill("Mage", 2)
    game.do("/cast caster: Mage spell: Bolt target: Foe", [1, 2, *FIVE], {Within: "Foe"})
    game.do(SHOOT, MISS)
    assert damage(game) == 5


@proves("mark-target")
def test_mark_target_guides_the_shots_of_others_and_not_its_own(theatre):
    game = theatre([hero(), ally("Mark Target")], foe())
    game.do("/shoot attacker: Ally target: Foe", MISS)
    game.do(SHOOT, [1, 3, *FIVE], {Within: "Foe"})
    assert damage(game) == 5


@proves("entropic-force")
def test_entropic_force_stops_tough_and_healing(theatre):
    blue = [foe("Rapid Healing"), hero("Tough", name="Other", boxes=1)]
    game = theatre([hero("Entropic Force"), ally()], blue)
    game.do(FIGHT, [*HIT, *FIVE, 4])
    game.do("/fight unit: Ally target: Other", [*HIT, *FIVE, 6], {Within: "Other"}, spare=True)
    assert (damage(game), game.alive("Other")) == (5, 0)


@proves("paralyzing-gaze")
def test_a_paralyzing_gaze_lowers_the_def_of_enemies_in_range(theatre):
    game = theatre([hero("Paralyzing Gaze"), ally()], [foe(), hero(name="Other")])
    game.do(FIGHT, [1, 3, *FIVE])
    game.do("/fight unit: Ally target: Other", MISS, {Within: "Nobody"})
    assert (damage(game), damage(game, "Other")) == (5, 0)


@proves("secured-perimeter")
@pytest.mark.parametrize(("faction", "points"), [("North", 0), ("Mercenary", 5)])
def test_a_secured_perimeter_guards_its_own_faction(theatre, faction, points):
    post = mage(rules="Secured Perimeter (6)", faction="North")
    game = theatre([hero(), ally()], [foe(faction=faction), post])
    game.do(SHOOT, [3, 4, *FIVE], {} if points else {Within: "Foe"}, spare=True)
    game.do("/fight unit: Ally target: Mage", [4, 6])
    assert (damage(game), damage(game, "Mage")) == (points, 0)


@proves("mage-static")
@pytest.mark.parametrize("inches", [7, 8])
def test_mage_static_makes_spells_dearer_and_shorter(theatre, inches):
    game = theatre(mage(spells=["Bolt"]), foe("Mage Static"))
    game.fill("Mage", 3)
    answers = {Within: "Mage", Decision.ATTACK: str(inches)}
    game.do("/cast caster: Mage spell: Bolt target: Foe", HIT + FIVE, answers, spare=True)
    assert (game.energy("Mage"), damage(game)) == (0, 5 * (inches <= 10 - 3))


@pytest.mark.parametrize(("dice", "asked"), [(MISS, 0), (HIT + FIVE, 1)])
def test_an_aura_that_changes_only_damage_is_asked_about_only_after_a_hit(theatre, dice, asked):
    game = theatre([hero(), ally("Dark Shroud")], foe())
    assert len(game.do(FIGHT, dice).queries(Within)) == asked
