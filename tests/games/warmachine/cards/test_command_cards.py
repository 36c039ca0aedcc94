import pytest

from bot.engine.queries.changes import Motion
from bot.games.warmachine.army import Army
from bot.games.warmachine.decisions import Decision
from tests.support.proofs import proves
from tests.support.warmachine import beast, mage, walker
from tests.support.warmachine_abilities import (
    FIGHT,
    FIVE,
    HIT,
    MISS,
    ally,
    damage,
    foe,
    hero,
    tokens,
)

REPOSITION = "/move unit: Hero action: reposition"
GIFTS = [
    pytest.param("Blessings of the Gods", marks=proves("blessings-of-the-gods")),
    pytest.param("Lucky Penny", marks=proves("lucky-penny")),
]


def play(game, card, option=None, on="Hero", dice=()):
    answers = {Decision.ALTERNATIVE: option} if option else {}
    return game.do(f"/command name: {card} unit: {on}", dice, answers)


@proves("bite-and-hold")
@pytest.mark.parametrize(("option", "pushes"), [("Sturdy", {}), ("Keep the element", {"Hero": 1})])
def test_bite_and_hold_stops_a_push_only_as_its_second_option(theatre, option, pushes):
    game = theatre(hero(), foe(weapon="Beat Back"))
    play(game, "Bite and Hold", option)
    game.do("/next")
    assert game.do("/fight unit: Foe target: Hero", HIT + FIVE).moves(Motion.PUSH) == pushes


@proves("blessings-of-the-gods")
def test_blessed_weapons_harm_a_ghost_through_its_spell_for_one_activation(theatre):
    game = theatre(hero(), [foe("Incorporeal"), mage(spells=["Tempered Skin"])])
    game.do("/next")
    game.do("/cast caster: Mage spell: Tempered Skin target: Foe")
    game.do("/next")

    play(game, "Blessing of the Gods", "Blessed, magical weapons")
    game.do(FIGHT, HIT + FIVE)

    assert damage(game) == 5
    game.do("/next")
    assert game.conditions("Hero") == []


@pytest.mark.parametrize("card", GIFTS)
def test_a_gift_of_focus_goes_above_a_casters_arc_but_not_above_a_warjacks_three(theatre, card):
    game = theatre(mage(), [mage("Rival"), walker(controller=0)])
    game.fill("Mage", 6)
    play(game, card, "Focus or fury", on="Mage")
    assert game.energy("Mage") == 7

    game.do("/next")
    game.fill("Walker", 3)
    assert "Focus or fury" not in play(game, card, on="Walker").offered("alternative")


@pytest.mark.parametrize("card", ["Blessings of the Gods", "Lucky Penny"])
@pytest.mark.parametrize("kind", ["Soul token", "Corpse token", "Rage token"])
def test_a_gift_of_a_token_goes_to_one_trooper_before_it_moves(theatre, card, kind):
    game = theatre([hero(count=2), ally()], foe())
    game.do("/move unit: Ally")
    assert not game.allows(f"/command name: {card} unit: Ally")

    play(game, card, kind)

    assert tokens(game, "Hero A", kind) + tokens(game, "Hero B", kind) == 1


@proves("careful-reconnaissance")
@pytest.mark.parametrize(("option", "inches"), [("Pathfinder", 5), ("Reposition", 5 - 2)])
def test_careful_reconnaissance_gives_only_the_option_chosen(theatre, option, inches):
    game = theatre(hero(), foe())
    play(game, "Careful Reconnaissance", option)

    assert game.do("/move unit: Hero with: rough").inches == inches
    assert game.allows(REPOSITION) == (option == "Reposition")


@proves("duck-and-cover")
@pytest.mark.parametrize(("option", "dealt"), [("Dig In", 0), ("Set Defense", 5)])
def test_duck_and_cover_shelters_from_a_shot_only_by_digging_in(theatre, option, dealt):
    game = theatre([hero(), walker()], foe())
    assert not game.allows("/command name: Duck and Cover! unit: Walker")
    play(game, "Duck And Cover!", option)
    game.do("/next")

    game.do("/shoot attacker: Foe target: Hero", [4, 5, *FIVE], spare=True)

    assert damage(game, "Hero") == dealt


def test_duck_and_cover_can_blunt_a_charge_for_one_round(theatre):
    game = theatre(hero(), foe())
    play(game, "Duck and Cover!", "Set Defense")
    game.do("/next")

    game.do("/charge unit: Foe target: Hero", [3, 4])
    game.do("/next")

    assert (damage(game, "Hero"), game.conditions("Hero")) == (0, [])


@proves("put-the-fires-out")
def test_put_the_fires_out_is_offered_before_a_fire_is_rolled_for(theatre):
    game = theatre(hero(), Army(units=[foe(count=2)], command_cards=["Put The Fires Out"]))
    game.give("Foe A", "Fire")
    game.give("Foe B", "Knocked Down")

    outcome = game.do("/next", answers={Decision.MAINTENANCE_CARD: "Foe"})

    assert game.conditions("Foe A") == game.conditions("Foe B") == []
    assert "alternative" not in outcome.fields


def test_put_the_fires_out_heals_one_model_of_a_unit(theatre):
    game = theatre(hero(count=2), foe())
    game.model("Hero A").state.damage, game.model("Hero B").state.damage = 6, 7

    game.do("/command name: Put the Fires Out unit: Hero", [4], {Decision.PICK: "Hero B"})

    assert (damage(game, "Hero A"), damage(game, "Hero B")) == (6, 7 - 3)


def test_put_the_fires_out_heals_a_lone_model_with_no_question(theatre):
    game = theatre(hero(), foe())
    game.model("Hero").state.damage = 6
    assert not play(game, "Put the Fires Out", dice=[6]).questions
    assert damage(game, "Hero") == 6 - 4


@proves("break-through")
def test_break_through_lets_a_model_leave_melee_and_still_shoot(theatre):
    game = theatre([hero(), ally()], foe())
    game.engage("Foe", "Hero")
    game.engage("Foe", "Ally")
    leaving = {Decision.LEAVE_MELEE: "Leaves melee"}

    game.do("/move unit: Ally", answers=leaving)
    assert not game.allows("/shoot attacker: Ally target: Foe")
    play(game, "Break Through")
    game.do("/move unit: Hero", answers=leaving)
    assert game.allows("/shoot attacker: Hero target: Foe")


@proves("hit-and-run")
def test_hit_and_run_gives_a_reposition_after_an_attack(theatre):
    game = theatre(hero(), foe())
    game.do("/shoot attacker: Hero target: Foe", MISS)
    assert not game.allows(REPOSITION)

    play(game, "Hit & Run")

    assert game.allows(REPOSITION)
    assert game.do(REPOSITION).inches == 3


@proves("old-faithful")
def test_old_faithful_heals_only_a_cohort(theatre):
    game = theatre([hero(), beast()], foe())
    game.adjust("Beast", "damage in branch 1", 4)
    game.adjust("Beast", "damage in branch 2", 3)
    assert not game.allows("/command name: Old Faithful unit: Hero")

    play(game, "Old Faithful", on="Beast", dice=[4])

    assert damage(game, "Beast") == 7 - 5


def test_the_summary_counts_a_played_card_however_the_list_spells_it(theatre):
    army = Army(name="Red", units=(hero(),), command_cards=("Duck And Cover!", "Lucky Penny"))
    game = theatre(army, foe())

    play(game, "Duck and Cover")

    assert "1 command card" in str(game.play.summary())
