"""What is granted "once" is spent when it applies, and no sooner."""

import pytest

from tests.support.opr import RIFLE, hero, joined, unit

SHOOT = "/shoot attacker: Mage target: Raiders"
CHARGE = "/charge unit: Mage target: Raiders with: no strike back"
RUSH = "/move unit: Mage action: Rush"
ENEMIES = [joined(hero(), unit("Raiders")), unit("Brutes")]


def blessed(battle, gift, weapons=(RIFLE, "Blade (A1)")):
    spell = f"{{cost: 1, target: self, does: {{give: buff, {gift}}}}}"
    clauses = f"- {{id: blessing, summary: A gift., spell: {spell}}}"
    game = battle(unit("Mage", 1, rules="Caster(1)", weapons=weapons), ENEMIES, clauses=clauses)
    game.do("/cast caster: Mage spell: Blessing", dice=[4])
    return game


@pytest.mark.parametrize(
    ("rule", "order", "dice"),
    [
        ("Fast", RUSH, []),
        ("Strider", f"{RUSH} with: difficult", []),
        ("Flying", f"{RUSH} with: dangerous", []),
        ("Furious", CHARGE, [1]),
        ("Impact(1)", CHARGE, [1, 1]),
        ("Fear(1)", CHARGE, [1, 6]),
        ("Relentless", f"{SHOOT} with: over 9", [1]),
        ("Reliable", SHOOT, [1]),
        ("Takedown", f"{SHOOT} with: hero", [1]),
        ("Indirect", f"{SHOOT} with: hold, hidden", [4, 6]),
        ("Regeneration", f"{RUSH} with: dangerous", [1, 5]),
        ("Fearless", "/test unit: Mage test: Morale", [1, 4]),
    ],
)
def test_a_rule_is_spent_when_it_applies(battle, rule, order, dice):
    game = blessed(battle, f"rules: {rule}")

    game.do(order, dice)

    assert game.buffs("Mage") == []


@pytest.mark.parametrize(
    ("rule", "order", "dice"),
    [
        ("Fast", f"{SHOOT} with: hold", [1]),
        ("Strider", RUSH, []),
        ("Furious", SHOOT, [1]),
        ("Relentless", f"{SHOOT} with: within 9", [1]),
        ("Takedown", f"{SHOOT} with: whole unit", [1]),
        ("Regeneration", f"{RUSH} with: dangerous", [2]),
        ("Fearless", "/test unit: Mage test: Morale", [6]),
        ("Stealth", f"{SHOOT} with: over 9", [1]),
    ],
)
def test_a_rule_is_kept_while_it_does_not_apply(battle, rule, order, dice):
    game = blessed(battle, f"rules: {rule}")

    game.do(order, dice)

    assert game.buffs("Mage") == ["Blessing"]


def test_one_use_serves_every_weapon_and_both_targets_of_split_fire(battle):
    weapons = [RIFLE, 'Bow (24", A1, AP(1))', 'Dart (24", A1, AP(2))']
    game = blessed(battle, "effects: {modify: hit, by: 1}", weapons)

    assert game.do(f"{SHOOT} also: Brutes", dice=[1, 1, 1]).needs == [3, 3, 3]
    assert game.buffs("Mage") == []


def test_a_fact_is_asked_if_it_decides_whether_a_buff_is_spent(battle):
    assert "action" in blessed(battle, "rules: Fast").do(SHOOT, dice=[1]).fields
