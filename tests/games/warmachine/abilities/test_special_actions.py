import pytest

from bot.engine.queries.changes import Motion
from bot.engine.sides import Side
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
    led,
    moves,
)


@proves("repair")
def test_repair_heals_its_rating_and_spends_the_combat_action(theatre):
    game = theatre([hero("Repair (D6)"), ally("Construct"), hero(name="Man")], foe())
    for name in ("Ally", "Man"):
        game.adjust(name, "boxes left", 10)
    assert not game.allows(action("Repair", "Man"))

    game.do(action("Repair", "Ally"), [5])

    assert game.boxes("Ally") == 15
    assert not (game.allows(FIGHT) or game.allows(action("Repair", "Ally")))


@proves("medicate", "enrage", "condition")
def test_each_handler_takes_its_own_action_on_a_warbeast(theatre):
    claws = beast(grids=(), boxes=20, weapons=[melee(power=12)])
    game = theatre([hero("Medicate (D3), Enrage, Condition", count=3), claws], foe())
    game.adjust("Beast", "boxes left", 10)
    game.fill("Beast", 2)

    game.do(action("Medicate", "Beast", "Hero C"), [6])
    assert not game.allows(action("Enrage", "Beast", "Hero C"))
    game.do(action("Enrage", "Beast"))
    game.do(action("Condition", "Beast"), answers={Decision.ALTERNATIVE: "Remove a fury"})
    assert not game.allows(action("Enrage", "Beast"))
    game.do("/fight unit: Beast target: Foe with: no boosts", HIT + FIVE)

    assert (game.boxes("Beast"), game.energy("Beast"), damage(game)) == (13, 1, 5 + 2)


@proves("empower")
def test_empower_ends_disruption_and_then_gives_a_focus(theatre):
    game = theatre([hero("Empower"), walker()], foe())
    game.give("Walker", "Disrupted")
    game.do(action("Empower", "Walker"))
    assert (game.conditions("Walker"), game.energy("Walker")) == ([], 1)


@proves("guidance")
def test_guidance_finds_and_harms_a_stealthy_ghost(theatre):
    game = theatre([ally("Guidance"), hero()], foe("Incorporeal, Stealth"))
    game.do(action("Guidance", "Hero", "Ally"))
    game.do(f'{SHOOT} with: 9"', HIT + FIVE)
    assert damage(game) == 5


@proves("sigil-of-power")
def test_a_sigil_of_power_covers_a_whole_unit(theatre):
    game = theatre([ally("Sigil of Power"), hero(count=2)], foe("Incorporeal"))
    game.do(action("Sigil of Power", "Hero", "Ally"))
    game.do(FIGHT, (HIT + FIVE) * 2)
    assert damage(game) == 10


@proves("stones-wrath")
def test_stones_wrath_lasts_for_the_turn(theatre):
    game = theatre([ally("Stones Wrath"), hero("Construct")], foe())
    game.do(action("Stones' Wrath", "Hero", "Ally"))
    game.do(FIGHT, HIT + FIVE)
    game.do("/next")
    assert (damage(game), game.conditions("Hero")) == (5 + 2, [])


@proves("invocation-of-darkest-night")
def test_an_invocation_gives_its_user_an_aura(theatre):
    game = theatre(hero("Invocation of Darkest Night"), foe())
    game.do(action("Invocation of Darkest Night"))
    game.do("/next")
    game.do("/fight unit: Foe target: Hero", HIT + FIVE)
    assert damage(game, "Hero") == 5 - 2


@proves("regeneration")
def test_regeneration_forces_the_beast_once_in_each_activation(theatre):
    game = theatre(beast("Hero", rules="Regeneration (D3+3)", grids=(), boxes=20), foe())
    game.adjust("Hero", "boxes left", 5)

    game.do(action("Regeneration"), [3])

    assert (game.boxes("Hero"), game.energy("Hero")) == (5 + 2 + 3, 1)
    assert not game.allows(action("Regeneration"))
    game.do("/next with: end activation")
    assert game.model("Hero").state.spent_until == {}


@proves("extended-fire")
def test_extended_fire_adds_range_once_in_a_game(theatre):
    game = theatre(led(hero(count=2), ally("Extended Fire")), foe())
    game.do(action("Extended Fire"))
    game.do('/shoot attacker: Hero A target: Foe with: 15"', HIT + FIVE)
    game.do("/next")
    game.do("/next")
    assert (damage(game), game.allows(action("Extended Fire"))) == (5, False)
    game.adjust("Hero", "Extended Fire used", "no")
    assert game.allows(action("Extended Fire"))


def test_extended_fire_adds_nothing_to_a_gun_that_has_snipe(theatre):
    game = theatre(led(hero(weapon="Snipe", count=2), ally("Extended Fire")), foe())
    game.do(action("Extended Fire"))
    game.do('/shoot attacker: Hero A target: Foe with: 16"', HIT + FIVE, spare=True)
    assert damage(game) == 0


@proves("jump", "bounding-leap")
def test_a_jump_comes_between_an_advance_and_the_attacks(theatre):
    game = theatre([hero("Jump"), ally("Jump"), walker(rules="Bounding Leap")], foe())
    assert moves(game.do(action("Jump"))) == [("Hero", Motion.PLACE, 5)]
    assert game.allows(FIGHT) and not game.allows(CHARGE)
    game.do("/fight unit: Ally target: Foe", MISS)
    assert not game.allows(action("Jump", unit="Ally"))

    leap = action("Bounding Leap", unit="Walker")
    assert not game.allows(leap)
    game.fill("Walker", 1)
    assert (moves(game.do(leap)), game.energy("Walker")) == ([("Walker", Motion.PLACE, 5)], 0)


def test_a_special_action_of_the_pack_wins_over_the_unlisted_ones(theatre):
    game = theatre([hero(spells=["Guidance"]), ally("Guidance, Mystery")], foe())
    assert game.allows(action("Guidance", "Ally"))
    assert not game.allows("/cast caster: Hero spell: Guidance target: Ally")
    assert not game.allows(action("Special action"))
    assert game.allows(action("Special action", unit="Ally"))


def test_an_ability_is_in_the_menu_with_each_target(theatre):
    game = theatre([hero("Enrage"), beast(), ally()], foe())
    offers = (each for each in game.play.candidates(Side.RED) if each.action == "Enrage")
    legal = [each.target for each in offers if game.play.allows(each.order, Side.RED, False)]
    assert legal == ["Beast"]


@proves("heal", "repairable")
def test_a_repairable_model_is_both_healed_and_repaired(theatre):
    red = [hero("Heal (D3), Repair (D6)", count=2), ally("Repairable"), walker()]
    game = theatre(red, foe())
    for name in ("Ally", "Walker"):
        game.adjust(name, "boxes left", 10)
    assert game.allows(action("Heal", "Ally")) and game.allows(action("Repair", "Ally"))
    assert not game.allows(action("Heal", "Walker"))

    game.do(action("Heal", "Ally"), [3])
    game.do(action("Repair", "Ally"), [5])

    assert game.boxes("Ally") == 10 + 2 + 5


def test_a_mercenary_is_neither_repaired_nor_empowered(theatre):
    red = [mage(faction="Cryx"), hero("Repair, Empower"), walker(faction="Mercenaries")]
    game = theatre(red, foe())
    game.adjust("Walker", "boxes left", 10)
    assert not any(game.allows(action(name, "Walker")) for name in ("Repair", "Empower"))


@proves("ancillary-attack", "ancillary-attack-made")
def test_a_cohort_makes_one_ancillary_attack_beside_its_own(theatre):
    red = [hero("Ancillary Attack", count=2), walker(weapons=[melee(power=12)])]
    game = theatre(red, foe())

    game.do(action("Ancillary Attack", "Walker"), HIT + FIVE, {Decision.FREE_ATTACK: "Foe"})

    assert (damage(game), game.allows(action("Ancillary Attack", "Walker"))) == (5, False)
    assert game.allows("/fight unit: Walker target: Foe")


@proves("booster-shot")
def test_a_booster_shot_stings_and_boosts_one_attack(theatre):
    claws = beast(grids=(), boxes=20, weapons=[melee(power=12)] * 2)
    game = theatre([hero("Booster Shot"), claws], foe())
    game.do(action("Booster Shot", "Beast"))
    dice = [1, 2, 3, *FIVE, 1, *HIT, *FIVE]
    outcome = game.do("/fight unit: Beast target: Foe with: no boosts", dice)
    assert (outcome.dice, damage(game, "Beast"), game.energy("Beast")) == ([3, 3, 2, 2], 1, 0)


@proves("combat-drugs")
def test_combat_drugs_let_a_cohort_charge_with_no_focus(theatre):
    game = theatre([hero("Combat Drugs"), walker()], foe())
    assert not game.allows("/charge unit: Walker target: Foe")
    game.do(action("Combat Drugs", "Walker"))
    assert game.allows("/charge unit: Walker target: Foe")


@proves("vitalizer")
def test_a_vitalizer_gives_a_focus_to_a_monstrosity_alone(theatre):
    game = theatre([hero("Vitalizer"), walker(), walker("Horror", keywords=["Monstrosity"])], foe())
    assert not game.allows(action("Vitalizer", "Walker"))
    game.do(action("Vitalizer", "Horror"))
    assert game.energy("Horror") == 1


@proves("overdrive")
def test_overdrive_speeds_a_warjack_that_is_no_more_than_large(theatre):
    game = theatre([hero("Overdrive"), walker(), walker("Giant", base=80)], foe())
    assert not game.allows(action("Overdrive", "Giant"))
    game.do(action("Overdrive", "Walker"))
    assert game.do("/move unit: Walker").inches == 5 + 2


@proves("spyglass")
def test_a_spyglass_takes_stealth_from_one_enemy(theatre):
    game = theatre([ally("Spyglass"), hero()], foe("Stealth"))
    game.do(action("Spyglass", "Foe", "Ally"))
    game.do(f'{SHOOT} with: 9"', HIT + FIVE)
    assert damage(game) == 5


@proves("deploy-countermeasures")
def test_countermeasures_spoil_charges_on_a_warjack_and_its_controller(theatre):
    red = [mage(DEF=12), walker("Hero", "Deploy Countermeasures", controller=0, DEF=12)]
    game = theatre(red, [foe(), ally(), hero(name="Man")])
    game.do(action("Deploy Countermeasures"))
    game.do("/next")
    game.do("/charge unit: Foe target: Hero", [3, 4])
    game.do("/charge unit: Ally target: Mage", [3, 4])
    game.do("/fight unit: Man target: Mage", [*HIT, 2, 3])
    assert (damage(game, "Hero"), damage(game, "Mage")) == (0, 12 + 5 - 15)


@proves("craft-talisman")
@pytest.mark.parametrize(("words", "dealt"), [('12"', 5), ('13"', 0), ('12", through Walker', 0)])
def test_a_talisman_lengthens_spells_that_are_not_channelled(theatre, words, dealt):
    red = [mage(spells=["Bolt"]), walker(rules="Arc Node", controller=0), hero("Craft Talisman")]
    game = theatre(red, foe())
    game.fill("Mage", 2)
    game.do(action("Craft Talisman", "Mage"))
    game.do(f"/cast caster: Mage spell: Bolt target: Foe with: {words}", HIT + FIVE, spare=True)
    assert damage(game) == dealt
