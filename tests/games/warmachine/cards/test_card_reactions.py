import pytest

from bot.engine.queries.changes import Motion
from bot.games.warmachine.decisions import Decision
from tests.support.proofs import proves
from tests.support.warmachine import gun, melee, walker
from tests.support.warmachine_abilities import (
    CHARGE,
    FIGHT,
    FIVE,
    HIT,
    MISS,
    SHOOT,
    ally,
    damage,
    foe,
    hero,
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
