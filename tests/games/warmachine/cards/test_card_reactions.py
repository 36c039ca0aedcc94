import pytest

from bot.engine.queries.changes import Motion
from bot.engine.queries.types import Within
from bot.games.warmachine.decisions import Decision
from tests.support.battlefield import ScriptedBattlefield
from tests.support.proofs import proves
from tests.support.warmachine import beast, gun, melee, walker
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
    tokens,
)

FREE, GUARD = Decision.FREE_ATTACK, Decision.GUARD
ALLY_FIGHTS, ALLY_SHOOTS = "/fight unit: Ally target: Foe", "/shoot attacker: Ally target: Foe"


def asked(outcome, decision):
    return sum(each.decision is decision for each in outcome.questions)


@proves("defensive-strike")
def test_defensive_strike_meets_only_the_first_charge_of_a_turn(theatre):
    game = theatre([hero(), ally()], foe("Defensive Strike"))
    game.do(CHARGE, [*HIT, *FIVE, *MISS])
    game.do("/charge unit: Ally target: Foe", MISS)
    assert (damage(game, "Hero"), damage(game, "Ally")) == (5, 0)


def test_a_charger_that_defensive_strike_fells_makes_no_attack(theatre):
    game = theatre([hero(boxes=5), ally()], foe("Defensive Strike"))
    game.do(CHARGE, HIT + FIVE)
    assert (game.alive("Hero"), damage(game)) == (0, 0)


def test_each_trooper_that_a_unit_charges_strikes_its_own_charger(theatre):
    game = theatre(hero(count=2), foe("Defensive Strike", count=4))
    outcome = game.do(CHARGE, (HIT + FIVE) * 2 + MISS * 2)
    assert (damage(game, "Hero A"), damage(game, "Hero B"), asked(outcome, FREE)) == (5, 5, 2)


@proves("retaliatory-strike")
def test_retaliatory_strike_answers_one_melee_hit_in_a_turn(theatre):
    twice = hero(weapons=[melee(power=12)] * 3)
    game = theatre([twice, ally()], foe("Retaliatory Strike"))
    assert asked(game.do(ALLY_SHOOTS, HIT + FIVE), FREE) == 0
    game.do(FIGHT, [*MISS, *HIT, *FIVE, *HIT, 4, 4, *HIT, *FIVE])
    assert (damage(game, "Hero"), damage(game)) == (4, 15)


def test_retaliatory_strike_does_not_answer_a_blow_in_its_own_turn(theatre):
    game = theatre(hero("Retaliatory Strike"), foe("Retaliatory Strike"))
    assert asked(game.do(FIGHT, (HIT + FIVE) * 2), FREE) == 1


@proves("free-attacks")
def test_a_warjack_with_focus_is_offered_no_boost_as_it_strikes_back(theatre):
    game = theatre(hero(), walker("Foe", "Retaliatory Strike"))
    game.fill("Foe", 3)
    outcome = game.do(FIGHT, [*HIT, 1, 2, *HIT, 1, 2])
    assert (asked(outcome, Decision.BOOST_DAMAGE), game.energy("Foe")) == (0, 3)
    assert damage(game, "Hero") == 18 + 3 - 16


@proves("retaliation", "retaliation-due")
def test_retaliation_follows_a_wound_once(theatre):
    game = theatre([hero(), ally()], foe("Retaliation"))
    game.do(SHOOT, HIT + FIVE)
    game.do(ALLY_SHOOTS, HIT + FIVE)
    assert tokens(game, "Foe", "Retaliation due") == 1
    outcome = game.do("/next", HIT + FIVE, {FREE: "Hero"})
    assert (moves(outcome), damage(game, "Hero")) == ([("Foe", Motion.MOVE, 3)], 5)
    game.do("/next")
    game.do(FIGHT, [*HIT, 1, 2])
    assert moves(game.do("/next")) == []


@proves("vengeance", "vengeance-due")
@pytest.mark.parametrize(("boxes", "avengers"), [(20, 4), (1, 2)])
def test_a_unit_takes_vengeance_together_for_a_wound_or_a_death(theatre, boxes, avengers):
    game = theatre([hero(boxes=30), ally()], foe("Vengeance", count=4, boxes=boxes))
    game.do(f"{SHOOT} A", HIT + FIVE)
    game.do(f"{ALLY_SHOOTS} B", HIT + FIVE)
    assert tokens(game, "Foe C", "Vengeance due") == 1
    outcome = game.do("/next", (HIT + FIVE) * avengers, {FREE: "Hero"})
    assert [inches for *_, inches in moves(outcome)] == [3] * avengers
    assert (damage(game, "Hero"), asked(outcome, FREE)) == (5 * avengers, 1)
    game.do("/next")
    assert moves(game.do("/next")) == []


@proves("vengeance-taken")
def test_a_wound_taken_during_vengeance_is_avenged_a_round_later(theatre):
    game = theatre(hero("Retaliatory Strike"), foe("Vengeance", count=2))
    game.do(f"{SHOOT} A", HIT + FIVE)
    outcome = game.do("/next", [*HIT, *FIVE, *MISS, *HIT, *FIVE], {FREE: ["Hero", "ok"]})
    assert len(moves(outcome)) == 2
    assert len(outcome.ruling.results) == 4, "the turn, the advance, two wounds, and no counter"
    game.do("/next")
    assert len(moves(game.do("/next", MISS * 2))) == 2


@proves("shield-guard")
def test_a_shield_guard_takes_one_shot_in_a_round(theatre):
    game = theatre([hero(), ally()], [foe(), hero("Shield Guard", name="Guard", ARM=18)])
    game.do(SHOOT, HIT + FIVE, {GUARD: "Guard takes it"})
    assert (damage(game), damage(game, "Guard")) == (0, 3)
    assert asked(game.do(ALLY_SHOOTS, HIT + FIVE), GUARD) == 0


def test_a_shield_guard_takes_no_blow_or_spray_and_nothing_while_it_is_down(theatre):
    sprayer = ally(weapons=[gun(power=12, is_spray=True)])
    guard = hero("Shield Guard", name="Guard")
    game = theatre([hero(), sprayer, hero(name="Last")], [foe(), guard])
    outcomes = [game.do(line, HIT + FIVE) for line in (ALLY_SHOOTS, FIGHT)]
    game.give("Guard", "Knocked Down")
    outcomes.append(game.do("/shoot attacker: Last target: Foe", [5, 6, *FIVE]))
    assert [asked(each, GUARD) for each in outcomes] == [0, 0, 0]


@proves("serpents-coil")
def test_serpents_coil_gives_its_unit_defensive_strike_for_one_round_of_a_game(theatre):
    game = theatre(led(hero(count=2), ally("Serpents Coil")), [foe(), hero(name="Late")])
    game.do(action("Serpent's Coil"))
    game.do("/next")
    game.do("/fight unit: Foe target: Hero A", [*HIT, *FIVE, *MISS])
    assert damage(game) == 5
    game.do("/next")
    assert not game.allows(action("Serpent's Coil"))
    game.do("/next")
    assert asked(game.do("/charge unit: Late target: Hero B", MISS), FREE) == 0


def test_troopers_that_rise_all_take_vengeance(theatre):
    game = theatre(hero(weapon="Knockdown"), foe("Vengeance, Rise", count=2))
    game.do(f"{SHOOT} B", HIT + FIVE)
    assert len(moves(game.do("/next"))) == 2


@proves("righteous-vengeance", "righteous-vengeance-due")
def test_righteous_vengeance_follows_the_fall_of_a_warrior_nearby(theatre):
    avenger = hero("Righteous Vengeance", name="Avenger")
    game = theatre([hero("Snacking"), ally()], [foe(count=3, boxes=1), avenger])
    game.do(f"{ALLY_SHOOTS} A", HIT + FIVE, {Within: "Foe B"})
    assert tokens(game, "Avenger", "Righteous Vengeance due") == 0
    game.do(f"{FIGHT} B", HIT + FIVE)
    assert tokens(game, "Avenger", "Righteous Vengeance due") == 1
    assert not game.allows("/adjust unit: Avenger what: Righteous Vengeance due value: 2")
    outcome = game.do("/next", HIT + FIVE, {FREE: "Hero"})
    assert (moves(outcome), damage(game, "Hero")) == ([("Avenger", Motion.MOVE, 3)], 5)
    game.do("/next")
    assert moves(game.do("/next")) == []


@proves("battle-driven")
@pytest.mark.parametrize("boxes", [20, 5])
def test_a_wound_or_a_death_drives_a_unit_on_for_a_round(theatre, boxes):
    game = theatre([hero(), ally()], foe("Battle Driven", count=2, boxes=boxes))
    game.do(f"{SHOOT} A", HIT + FIVE)
    game.do(f"{ALLY_SHOOTS} B", HIT + FIVE)
    assert damage(game, "Foe B") == 5 - 2
    game.do("/next")
    assert game.do("/move unit: Foe with: rough").inches == 5
    game.do("/fight unit: Foe B target: Hero", HIT + FIVE)
    assert damage(game, "Hero") == 5 + 2
    game.do("/next")
    assert game.conditions("Foe B") == []


@proves("evasive")
def test_an_evasive_model_advances_after_a_shot_hits_it(theatre):
    game = theatre([hero(), ally(), hero(name="Last")], foe("Evasive"))
    assert moves(game.do(SHOOT, HIT + FIVE)) == [("Foe", Motion.MOVE, 2)]
    assert moves(game.do(ALLY_SHOOTS, MISS)) == []
    assert moves(game.do("/fight unit: Last target: Foe", HIT + FIVE)) == []


@pytest.mark.parametrize(
    ("rule", "pawn", "takes_blows"),
    [
        pytest.param(
            "Sacrificial Pawn Immortal", hero(name="Immortal"), 0, marks=proves("sacrificial-pawn")
        ),
        pytest.param("Sucker", hero(name="Dupe"), 0, marks=proves("sucker")),
        pytest.param("Sacrosanct Light", hero(name="Gallant"), 1, marks=proves("sacrosanct-light")),
    ],
)
def test_a_hit_is_passed_only_to_the_right_kind_of_friend(theatre, rule, pawn, takes_blows):
    game = theatre([hero(), ally()], [foe(rule), pawn, walker()])
    outcome = game.do(SHOOT, HIT + FIVE, {GUARD: f"{pawn.name} takes it"})
    assert (damage(game), damage(game, pawn.name)) == (0, 5)
    assert "Walker takes it" not in outcome.offered("guard")
    assert asked(game.do(ALLY_FIGHTS, HIT + FIVE), GUARD) == takes_blows


@proves("take-up")
def test_a_grunt_falls_in_place_of_a_standard_bearer_if_its_player_likes(theatre):
    bearer = hero("Take Up", name="Bearer", boxes=1)
    game = theatre([hero(), ally()], led(foe(count=2, boxes=1), bearer))
    game.do(f"{SHOOT} Bearer", HIT + FIVE)
    assert (game.boxes("Foe Bearer"), game.alive("Foe")) == (1, 2)
    game.do(f"{ALLY_SHOOTS} Bearer", HIT + FIVE, {Decision.PICK: "Nobody"})
    assert (game.boxes("Foe Bearer"), game.alive("Foe")) == (0, 1)


@proves("dark-restoration")
def test_dark_restoration_gives_its_life_for_goreshade_alone(theatre):
    blue = [foe(boxes=1), hero(name="Goreshade", boxes=3), hero("Dark Restoration", name="Shade")]
    game = theatre([hero(), ally()], blue)
    game.do(SHOOT, HIT + FIVE)
    assert (game.alive("Foe"), game.alive("Shade")) == (0, 1)
    game.do("/shoot attacker: Ally target: Goreshade", HIT + FIVE, {Within: "Goreshade"})
    assert (game.boxes("Goreshade"), game.alive("Shade")) == (1, 0)


@proves("acid-blast")
def test_an_acid_blast_burns_and_corrodes_those_nearby(theatre):
    game = theatre([hero(), ally()], foe("Acid Blast", boxes=1))
    game.use_battlefield(ScriptedBattlefield({Within: lambda q: ["Ally"] * (q.inches == 2)}))
    game.do(SHOOT, [*HIT, *FIVE, *FIVE])
    assert (damage(game, "Ally"), game.conditions("Ally")) == (5, ["Corrosion"])
    assert (damage(game, "Hero"), game.alive("Foe")) == (0, 0)


@proves("bacon")
def test_bacon_feeds_a_warbeast_and_not_a_warrior(theatre):
    game = theatre([hero(), ally(), beast()], foe("Bacon", boxes=1))
    game.adjust("Ally", "boxes left", 10)
    game.adjust("Beast", "boxes left", 10)
    game.do(SHOOT, [*HIT, *FIVE, 4], {Within: "Beast"})
    assert (game.boxes("Beast"), game.boxes("Ally")) == (10 + 2, 10)


@pytest.mark.parametrize("attacker", [hero(weapon="Grievous Wounds"), hero("Entropic Force")])
def test_take_up_saves_a_standard_bearer_that_cannot_heal(theatre, attacker):
    bearer = hero("Take Up", name="Bearer", boxes=1)
    game = theatre(attacker, led(foe(count=2, boxes=1), bearer))
    game.do(f"{FIGHT} Bearer", HIT + FIVE)
    assert (game.boxes("Foe Bearer"), game.alive("Foe")) == (1, 2)
