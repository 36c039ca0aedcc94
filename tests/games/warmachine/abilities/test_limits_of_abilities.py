"""Cases in which an ability must not apply, or must apply only once."""

import pytest

from bot.engine.queries.changes import Motion
from bot.engine.queries.types import Path, Within
from tests.support.proofs import proves
from tests.support.towers import TOWER, with_tower
from tests.support.warmachine import beast, gun, melee, walker
from tests.support.warmachine_abilities import (
    FIGHT,
    FIVE,
    HIT,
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

KILL = HIT + FIVE


@proves("attack-type")
@pytest.mark.parametrize(
    ("chosen", "dice", "expected"),
    [("Poison", [1, 1], (5 + 2, [])), ("Freeze", [1], (5 + 1, ["Stationary"]))],
)
def test_one_option_of_an_attack_type_applies_beside_the_weapons_other_rules(
    theatre, chosen, dice, expected
):
    game = theatre(hero(weapon="Weapon Master, Attack Type, Poison, Freeze"), foe())
    outcome = game.do(f"{FIGHT} with: {chosen}", [*KILL, *dice])
    assert (damage(game), game.conditions("Foe")) == expected
    assert outcome.questions == []


@proves("armor-piercing")
def test_armor_piercing_with_no_star_counts_for_every_attack(theatre):
    game = theatre(hero(weapons=[gun("Gun", 12, "Armor Piercing", rate=2)]), foe(boxes=40))
    outcome = game.do(SHOOT, KILL * 2)
    assert damage(game) == 2 * (12 + 9 - 8)
    assert len(outcome.questions) == 1


def blast(theatre, rule, other=""):
    mortar = gun("Mortar", 12, rule, area=2, blast_power=8)
    game = theatre(hero(weapons=[mortar]), [foe(), ally(other)])
    game.do(SHOOT, KILL + FIVE, {Within: "Ally"})
    return game


def test_armor_piercing_counts_for_a_blast(theatre):
    assert damage(blast(theatre, "Armor-Piercing"), "Ally") == 8 + 9 - 8


@pytest.mark.parametrize(
    ("rule", "other", "expected"),
    [
        ("Freeze", "", ["Stationary"]),
        ("Freeze", "Resistance: Cold", []),
        ("Paralysis", "", ["Paralysis"]),
        ("Paralysis", "Undead", []),
        ("Silencer", "", ["Silencer"]),
    ],
)
def test_what_a_weapon_does_to_a_model_that_it_hits_its_blast_does_too(
    theatre, rule, other, expected
):
    assert blast(theatre, rule, other).conditions("Ally") == expected


def test_removing_a_boxed_model_from_play_cuts_off_no_other_rule(theatre):
    game = theatre(hero("Take Down, Sprint"), [foe(boxes=1), ally()])
    game.do(FIGHT, KILL)
    assert moves(game.do("/next with: end activation")) == [("Hero", Motion.MOVE, 5)]


@pytest.mark.parametrize("rule", ["Combo Strike", "Armor-Piercing Attack"])
def test_a_crippled_mind_allows_no_special_attack(theatre, rule):
    game = theatre(beast("Hero", weapons=[melee("Claw", 12, rule)]), foe())
    for branch in (1, 2):
        game.adjust("Hero", f"damage in branch {branch}", 4)
    assert "ability" not in game.do(FIGHT, [1]).fields


@pytest.mark.parametrize("rule", ["Beat Back", "Drag"])
def test_a_special_attack_moves_no_target(theatre, rule):
    game = theatre(hero(weapon=f"Combo Strike, {rule}"), foe())
    assert moves(game.do(f"{FIGHT} with: Combo Strike", KILL)) == []


def test_a_special_attacks_kill_earns_nothing(theatre):
    for line in (FIGHT, SHOOT):
        game = theatre(
            hero("Cleave, Overtake, Swift Hunter", "Combo Strike"), foe(count=2, boxes=1)
        )
        outcome = game.do(f"{line} with: Combo Strike", KILL)
        assert (moves(outcome), game.alive("Foe"), game.allows(FIGHT)) == ([], 1, False)


def test_an_attack_in_the_opponents_turn_is_no_combat_action(theatre):
    rules = "Cleave, Berserk, Rapid Strike, Overtake, Void Walk, Sprint, Strength of Death"
    game = theatre(hero(rules), foe(count=2, boxes=1))
    game.adjust("Hero", "Soul token", 1)
    game.do("/next")

    outcome = game.do(f"{FIGHT} with: out of turn", KILL, waive=True)

    assert (game.alive("Foe"), moves(outcome), "ability" in outcome.fields) == (1, [], False)
    assert game.model("Hero").record.extra_attacks == ()
    assert moves(game.do("/move unit: Foe")) == [("Foe B", Motion.MOVE, 5)]


def test_swift_hunter_advances_once_however_many_a_shot_kills(theatre):
    mortar = gun("Mortar", 12, area=2, blast_power=12)
    game = theatre(hero("Swift Hunter", weapons=[mortar]), [foe(boxes=1), ally(boxes=1)])
    outcome = game.do(SHOOT, KILL + FIVE, {Within: "Ally"})
    assert (game.alive("Foe"), game.alive("Ally")) == (0, 0)
    assert moves(outcome) == [("Hero", Motion.MOVE, 2)]


def test_collateral_damage_is_no_kill_for_berserk(theatre):
    game = theatre(walker("Hero", "Berserk, Slam Power Attack"), [foe(), ally(base=30, boxes=1)])
    game.fill("Hero", 1)
    game.do(action("Slam", "Foe"), [*HIT, 3, 1, 2, 6, 6], {Path: ["Models", "blue = Ally"]})
    assert (game.alive("Ally"), game.model("Hero").record.extra_attacks) == (0, ())


def test_an_aura_leaves_a_building_alone(theatre):
    for red, blue in ((walker(rules="Dark Shroud"), foe()), (walker(), foe("Dark Shroud"))):
        game = with_tower(theatre, red, blue)
        outcome = game.do(f"/fight unit: Walker target: {TOWER}", FIVE)
        assert (damage(game, TOWER), "aura" in outcome.fields) == (18 + 9 - 20, False)


def test_grievous_wounds_take_away_a_granted_tough(theatre):
    game = theatre(
        hero(weapon="Grievous Wounds"), led(foe(count=2, boxes=1), ally("Granted: Tough"))
    )
    game.do(f"{FIGHT} A", [*KILL, 6], spare=True)
    assert game.model("Foe A").is_gone


def test_rise_leaves_down_a_model_that_falls_in_the_maintenance_phase(theatre):
    game = theatre(hero(), led(foe(count=2, boxes=1), ally("Granted: Tough, Granted: Rise")))
    game.give("Foe A", "Fire")
    game.do("/next", [6, *FIVE, 5])
    assert game.conditions("Foe A") == ["Fire", "Knocked Down"]


def test_an_annihilator_leaves_a_soul_vessel_no_soul(theatre):
    game = theatre(
        hero("Annihilator, Soul Taker: Body Count"), foe("Construct, Soul Vessel", boxes=1)
    )
    game.do(FIGHT, KILL)
    assert (game.alive("Foe"), tokens(game)) == (0, 0)


@pytest.mark.parametrize("rule", ["Guidance", "Sigil of Power"])
def test_magical_weapons_make_no_power_attack_magical(theatre, rule):
    game = theatre([ally(rule), walker("Hero", "Headbutt Power Attack")], foe("Incorporeal"))
    game.fill("Hero", 1)
    game.do(action(rule, "Hero", "Ally"))
    outcome = game.do(action("Headbutt", "Foe"), [6, 6, 6, 6], spare=True)
    assert (damage(game), "unharmed" in outcome.text) == (0, True)
