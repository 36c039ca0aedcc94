from bot.engine.queries.changes import Motion
from bot.engine.queries.types import Distance
from bot.games.warmachine.decisions import Decision
from tests.support.proofs import proves
from tests.support.warmachine import mage, melee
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

ADVANCE = "/move unit: Hero"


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
