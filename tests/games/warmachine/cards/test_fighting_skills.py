import pytest

from bot.engine.queries.changes import Motion
from bot.engine.queries.types import Distance, Within
from bot.games.warmachine.control.control_range import range_of
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.words.movement import MoveStat
from bot.games.warmachine.turns.deployment import depth_for
from tests.support.proofs import proves
from tests.support.warmachine import beast, gun, mage, melee, walker, warlock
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
    led,
    moves,
)

ADVANCE = "/move unit: Hero"
SLAM = action("Slam", "Foe")
FLANKED = {Decision.ATTACK: "flanked"}
LOW = [1, 2]
"""No damage to a fighter."""


@proves("future-sight")
def test_future_sight_boosts_a_miss_and_then_its_damage_once_they_are_seen(theatre):
    game = theatre(mage("Hero", rules="Future Sight", weapons=[melee(power=12)]), foe())
    game.fill("Hero", 2)
    answers = {Decision.BOOST_ATTACK: "Boost", Decision.BOOST_DAMAGE: "boost damage"}
    outcome = game.do(FIGHT, [*MISS, 2, *FIVE, 3], answers)
    assert (outcome.dice, damage(game), game.energy("Hero")) == ([2, 1, 2, 1], 5 + 3, 0)


def test_future_sight_spends_nothing_on_a_roll_that_hits(theatre):
    game = theatre(mage("Hero", rules="Future Sight", weapons=[melee(power=12)]), foe())
    game.fill("Hero", 2)
    game.do(f"{FIGHT} with: boost attack", HIT + FIVE)
    assert (damage(game), game.energy("Hero")) == (5, 2)


@proves("bulldoze", "bulldozed")
def test_a_model_is_bulldozed_once_in_a_turn(theatre):
    game = theatre([hero("Bulldoze"), ally("Bulldoze")], foe())
    assert game.allows(action("Bulldoze", "Foe"))
    assert moves(game.do(action("Bulldoze", "Foe"))) == [("Foe", Motion.PUSH, 2)]
    assert game.allows(FIGHT)
    assert not game.allows(action("Bulldoze", "Foe", "Ally"))
    game.do("/next")
    game.do("/next")
    assert game.allows(action("Bulldoze", "Foe", "Ally"))


@proves("relentless-charge")
def test_rough_terrain_slows_all_but_the_charge_of_a_relentless_model(theatre):
    def inches(line):
        game = theatre(hero("Relentless Charge"), foe())
        return game.do(f"{line} with: rough", MISS, spare=True).inches

    assert (inches(CHARGE), inches(ADVANCE)) == (5 + 3, 5 - 2)


@proves("take-down")
def test_take_down_allows_no_tough_and_leaves_nothing_but_only_in_melee(theatre):
    def fate(line):
        game = theatre(hero("Take Down"), [foe("Tough", boxes=1), ally()])
        game.do(line, [*HIT, *FIVE, 6], spare=True)
        return game.model("Foe").state.fate

    assert (fate(FIGHT), fate(SHOOT)) == ("removed from play", None)


@proves("bushwhack")
def test_a_bushwhacker_advances_once_before_or_after_it_shoots(theatre):
    def may_advance_after(*lines):
        game = theatre(hero("Bushwhack"), foe())
        for line in lines:
            game.do(line, [1, 2], spare=True)
        assert not game.allows(f"{ADVANCE} action: Run")
        return game.allows(ADVANCE)

    assert may_advance_after(SHOOT)
    assert not may_advance_after(SHOOT, ADVANCE)
    assert not may_advance_after(ADVANCE, SHOOT)
    assert not may_advance_after(f"{SHOOT} with: aim")


@proves("bloodthirst")
def test_bloodthirst_lengthens_a_charge_at_the_living_and_the_undead(theatre):
    def inches(line, victim=""):
        return theatre(hero("Bloodthirst"), foe(victim)).do(line, MISS, spare=True).inches

    assert [inches(CHARGE, each) for each in ("", "Undead", "Construct")] == [10, 10, 8]
    assert inches(ADVANCE) == 5


def ambush(theatre, rules):
    game = theatre(foe(), hero(f"Ambush, {rules}"))
    game["Hero"].state.in_reserve, game.state.round = True, 2
    return game, game.do("/next", answers={Decision.CONTROL_PHASE: "gives up its move"})


@proves("sneak-attack")
def test_a_sneak_attack_is_made_at_close_range_in_the_turn_of_the_ambush(theatre):
    game, _ = ambush(theatre, "Sneak Attack")
    game.do(SHOOT, [1, 3, *FIVE])
    assert damage(game) == 5 + 2
    game.do("/next")
    game.do("/next")
    game.do(FIGHT, MISS)

    game, _ = ambush(theatre, "Sneak Attack")
    game.do(SHOOT, HIT + FIVE, {Distance: "8"})
    assert damage(game) == 5


@proves("extended-ambush")
def test_an_extended_ambush_arrives_further_from_the_edge(theatre):
    game, arrival = ambush(theatre, "Extended Ambush")
    depths = ModelView(game.battle, game.model("Hero")).fixes(MoveStat.AMBUSH_DEPTH)
    assert [each.average for each in depths] == [5]
    assert 'within 5"' in arrival.text


@proves("distant-deployment")
def test_distant_deployment_reaches_beyond_the_zone(theatre):
    game = theatre([hero("Distant Deployment (12)"), ally()], foe(), deploying=True)
    far, usual = (depth_for(game.battle, game[name]) for name in ("Hero", "Ally"))
    assert far == usual + 12


@proves("extended-control-range")
def test_a_control_range_is_doubled_only_for_the_beast_with_the_rule(theatre):
    pets = [beast("Hero", rules="Extended Control Range", controller=0), beast(controller=0)]
    game = theatre([warlock(), *pets], foe())
    master = game.model("Warlock")
    assert [range_of(game.battle, master, game.model(e)) for e in ("Hero", "Beast")] == [24, 12]


def with_beast(theatre, rules, enemy=None):
    pet = beast("Hero", rules=rules, controller=0, weapons=[melee("Claw", 12)])
    return theatre([warlock(), pet], [enemy or foe(), ally()])


@proves("vault")
def test_a_beast_is_forced_to_vault_once_after_its_advance(theatre):
    game = with_beast(theatre, "Vault")
    game.do(ADVANCE)
    assert moves(game.do(action("Vault"))) == [("Hero", Motion.PLACE, 5)]
    assert (game.energy("Hero"), game.allows(action("Vault"))) == (1, False)


@proves("drag-below")
def test_drag_below_takes_a_warrior_and_leaves_the_beast_dug_in_and_done(theatre):
    game = with_beast(theatre, "Drag Below", foe(boxes=1))
    outcome = game.do(f"{FIGHT} with: no boosts", HIT + FIVE)
    assert game.model("Foe").state.fate == "removed from play"
    assert (moves(outcome), game.conditions("Hero")) == ([("Hero", Motion.MOVE, 5)], ["Dug In"])
    assert not game.allows("/fight unit: Hero target: Ally")

    game = with_beast(theatre, "Drag Below", beast("Foe", ARM=16))
    game.adjust("Foe", "boxes left", 1)
    game.do(f"{FIGHT} with: no boosts", HIT + FIVE)
    assert (game.model("Foe").state.fate, game.conditions("Hero")) == ("destroyed", [])


@proves("slammer")
def test_a_slammer_slams_further_and_for_nothing_but_is_forced_to_headbutt(theatre):
    game = with_beast(theatre, "Slammer")
    outcome = game.do(SLAM, [*HIT, 3, *LOW])
    assert (outcome.moves(Motion.PUSH), game.energy("Hero")) == ({"Foe": 3 + 2}, 0)

    game = with_beast(theatre, "Slammer")
    game.do(action("Headbutt", "Foe"), MISS)
    assert game.energy("Hero") == 1


@proves("follow-up")
def test_follow_up_needs_a_slam_that_moves_its_target(theatre):
    def follows(line, dice, answers=None):
        outcome = with_beast(theatre, "Follow Up").do(line, dice, answers)
        return "Hero" in outcome.moves(Motion.MOVE)

    assert follows(SLAM, [*HIT, 3, *LOW])
    assert not follows(SLAM, MISS)
    assert not follows(SLAM, HIT + LOW, {Within: 'Reached, after less than 3"'})
    assert not follows(action("Headbutt", "Foe"), HIT + LOW)


@proves("anatomical-precision")
def test_anatomical_precision_always_wounds_the_living_in_melee(theatre):
    def dealt(line, dice, victim=""):
        game = theatre(hero("Anatomical Precision"), foe(victim))
        game.do(line, HIT + dice)
        return damage(game)

    assert (dealt(FIGHT, LOW), dealt(FIGHT, FIVE)) == (1, 5)
    assert (dealt(FIGHT, LOW, "Undead"), dealt(SHOOT, LOW)) == (0, 0)


@pytest.mark.parametrize(
    ("rule", "denies", "allows"), [("Anatomical Precision", FIGHT, SHOOT), ("Sniper", SHOOT, FIGHT)]
)
def test_one_kind_of_attack_allows_no_tough_roll(theatre, rule, denies, allows):
    for line, alive in ((denies, 0), (allows, 1)):
        game = theatre(hero(rule), foe("Tough, Undead", boxes=1))
        game.do(line, [*HIT, *FIVE, 6], spare=True)
        assert game.alive("Foe") == alive


@proves("penetrating-strike")
def test_a_unit_chooses_once_to_deal_a_point_with_each_hit_on_a_warjack(theatre):
    game = theatre(hero("Penetrating Strike", count=3), walker("Foe", DEF=12))
    dice = [*HIT, 1, *MISS, *HIT, 1]
    outcome = game.do(FIGHT, dice, {Decision.ABILITY: "Penetrating Strike"})
    assert (damage(game), outcome.fields.count("ability")) == (2, 1)


def test_penetrating_strike_is_not_offered_against_a_warrior_or_for_a_shot(theatre):
    for line, enemy in ((FIGHT, foe()), (SHOOT, walker("Foe", DEF=12))):
        assert "ability" not in theatre(hero("Penetrating Strike"), enemy).do(line, MISS).fields


@proves("sniper")
def test_a_sniper_deals_a_point_through_any_armour(theatre):
    game = theatre(hero("Sniper"), foe(ARM=25))
    game.do(SHOOT, HIT, {Decision.ABILITY: "Sniper"})
    assert damage(game) == 1


@pytest.mark.parametrize(
    ("rule", "picks", "rolls"),
    [
        pytest.param("Marksman", SHOOT, FIGHT, marks=proves("marksman")),
        pytest.param("Focused Strike", FIGHT, SHOOT, marks=proves("focused-strike")),
    ],
)
def test_one_kind_of_attack_picks_its_column(theatre, rule, picks, rolls):
    def dice(line):
        game = theatre(hero(rule), walker("Foe", DEF=12, ARM=16))
        return game.do(line, [*HIT, *FIVE, 1], spare=True).dice

    assert (dice(picks), dice(rolls)) == ([2, 2], [2, 2, 1])


@proves("hunter")
def test_a_hunter_shoots_through_terrain_but_not_at_a_higher_target(theatre):
    for words, dealt in (("cover", 5), ("concealment", 5), ("higher", 0)):
        game = theatre(hero("Hunter"), foe())
        game.do(f"{SHOOT} with: {words}", HIT + FIVE, spare=True)
        assert damage(game) == dealt


@proves("arcane-precision")
def test_arcane_precision_sees_through_stealth_only_when_it_aims(theatre):
    for words, dealt in (("aim, 8", 5), ("8", 0)):
        game = theatre(hero("Arcane Precision"), foe("Stealth"))
        game.do(f'{SHOOT} with: {words}"', HIT + FIVE, spare=True)
        assert damage(game) == dealt


@proves("finisher")
def test_a_finisher_gains_its_die_once_the_target_is_damaged(theatre):
    game = theatre(hero("Finisher", weapons=[melee(power=12)] * 2), foe())
    assert game.do(FIGHT, [*HIT, *FIVE, *HIT, *FIVE, 1]).dice == [2, 2, 2, 3]


@proves("dismember")
def test_dismember_adds_a_die_against_a_warbeast_alone(theatre):
    def dice(line, enemy):
        return theatre(hero("Dismember"), enemy).do(line, [*HIT, 1, 1, 1], spare=True).dice

    assert dice(FIGHT, beast("Foe")) == dice(SHOOT, beast("Foe")) == [2, 3]
    assert dice(FIGHT, walker("Foe")) == [2, 2]


@proves("predatory")
def test_a_predator_is_boosted_in_melee_against_warriors_that_lead_nothing(theatre):
    def dice(line, enemy):
        return theatre(hero("Predatory"), enemy).do(line, [1, 1, 1], spare=True).dice

    assert dice(FIGHT, foe()) == [3]
    assert dice(SHOOT, foe()) == dice(FIGHT, mage("Foe")) == dice(FIGHT, beast("Foe")) == [2]


@proves("fast-reload")
def test_fast_reload_gives_one_more_shot_while_the_grunt_is_near(theatre):
    def crew():
        gunner = hero(name="Gunner", weapons=[gun("Cannon", 12, "Fast Reload")])
        return theatre([led(hero(weapons=[melee()]), gunner), ally()], foe())

    game = crew()
    assert "pick" in game.do(SHOOT, MISS).fields
    assert game.allows(SHOOT)
    game.do(SHOOT, MISS)
    assert not game.allows(SHOOT)

    game = crew()
    game.do(SHOOT, MISS, {Decision.PICK: "Nobody"})
    assert not game.allows(SHOOT)


@proves("unholy-glamour", "glamoured")
def test_unholy_glamour_moves_a_model_once_in_a_turn_and_never_a_leader(theatre):
    def moved(enemy):
        game = theatre(hero("Unholy Glamour", weapons=[gun(power=12, rate=2)]), enemy)
        return moves(game.do(SHOOT, (HIT + LOW) * 2))

    assert moved(foe()) == [("Foe", Motion.MOVE, 3)]
    assert moved(mage("Foe", DEF=12, ARM=16)) == []


@proves("gang")
def test_a_gang_gains_once_another_of_its_unit_is_in_reach(theatre):
    game = theatre(hero("Gang", count=2), foe())
    game.do(FIGHT, [*MISS, 1, 3, *FIVE])
    assert damage(game) == 5 + 2

    game = theatre(hero("Gang", count=2), foe())
    game.do(FIGHT, [1, 3, *FIVE] * 2, FLANKED)
    assert damage(game) == 2 * (5 + 2)


def test_another_unit_makes_no_gang(theatre):
    game = theatre([hero("Gang"), ally("Gang")], foe())
    game.engage("Ally", "Foe")
    assert "flank" not in game.do(FIGHT, MISS).fields


@proves("flank")
def test_flank_needs_the_friend_that_it_names(theatre):
    def dealt(rule, friend, line=FIGHT):
        game = theatre([hero(rule), friend], foe())
        game.engage(friend.name, "Foe")
        game.do(line, [1, 3, *FIVE, 1], spare=True)
        return damage(game)

    assert dealt("Flank Warjack", walker()) == dealt("Flank [Tusk Hog]", beast("Tusk Hog")) == 6
    assert dealt("Flank Warjack", beast()) == dealt("Flank Warjack", walker(), SHOOT) == 0


@proves("hunting-pack")
def test_a_hunting_pack_gains_for_each_of_its_beasts_in_reach(theatre):
    def dealt(friend, dice, answers=None):
        game = theatre([hero("Hunting Pack Beetle"), friend], foe())
        game.engage(friend.name, "Foe")
        game.do(FIGHT, dice + FIVE, answers, spare=True)
        return damage(game)

    pack = {Decision.ABILITY: "Hunting Pack"}
    assert dealt(beast("Beetle"), MISS) == 5 + 1
    assert dealt(beast("Beetle"), [1, 3], {**pack, Decision.ALTERNATIVE: "Two others"}) == 5 + 2
    assert dealt(beast("Beetle"), [1, 2], {**pack, Decision.ALTERNATIVE: "Three or more"}) == 5 + 3
    assert dealt(beast(), MISS) == dealt(hero(name="Beetle Herder"), MISS) == 0


@proves("knight-of-the-prophet")
def test_a_knight_of_the_prophet_does_more_damage_in_melee_on_its_players_word(theatre):
    game = theatre(hero("Knight of the Prophet"), foe())
    game.do(FIGHT, HIT + FIVE, {Decision.ABILITY: "Knight of the Prophet"})
    assert damage(game) == 5 + 2
    assert "ability" not in theatre(hero("Knight of the Prophet"), foe()).do(SHOOT, MISS).fields


@proves("prey", "first-prey", "marked-as-prey")
def test_prey_is_named_at_first_and_again_when_it_falls(theatre):
    hunter = hero("Prey", weapons=[melee(power=12)] * 2)
    game = theatre(hunter, [foe(boxes=7), ally(), hero(name="Man")])
    game.do(ADVANCE, answers={Decision.PICK: "Foe"})
    game.do(FIGHT, [1, 3, *FIVE], {Decision.PICK: "Ally"}, spare=True)
    assert game.alive("Foe") == 0
    game.do("/fight unit: Hero target: Ally", [1, 3, *FIVE])
    assert damage(game, "Ally") == 5 + 2
    game.do("/next")
    game.do("/next")
    assert "pick" not in game.do("/fight unit: Hero target: Man", MISS * 2).fields


def test_a_whole_unit_is_named_as_prey(theatre):
    game = theatre(hero("Prey"), foe(count=2))
    game.do(ADVANCE, answers={Decision.PICK: "Nobody"})
    game.do(action("Prey", "Foe"))
    game.do(f"{SHOOT} B", [1, 3, *FIVE])
    assert damage(game, "Foe B") == 5 + 2


def test_drag_below_waits_for_the_end_of_an_attack_that_boxes_two(theatre):
    pet = beast("Hero", rules="Drag Below", controller=0, weapons=[melee(rules="Blood Reaper")])
    game = theatre([warlock(), pet], [foe(boxes=1, ARM=12), ally(boxes=1, ARM=12)])
    outcome = game.do(f"{FIGHT} with: no boosts", (HIT + FIVE) * 2, {Within: "Ally"})
    assert (game.alive("Foe"), game.alive("Ally")) == (0, 0)
    assert moves(outcome) == [("Hero", Motion.MOVE, 5)]


@pytest.mark.parametrize("rule", ["Inviolable Bastion", "Inscrutable"])
def test_unholy_glamour_does_not_move_a_model_that_cannot_be_taken_over(theatre, rule):
    game = theatre(hero("Unholy Glamour"), foe(rule))
    assert moves(game.do(SHOOT, HIT + FIVE)) == []
