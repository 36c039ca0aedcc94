from bot.engine.queries.types import Covered
from bot.engine.table.decisions import CommonDecision
from tests.support.proofs import proves
from tests.support.warmachine import beast, gun, melee
from tests.support.warmachine_abilities import (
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
