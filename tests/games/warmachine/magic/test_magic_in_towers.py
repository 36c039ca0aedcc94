from tests.support.proofs import proves
from tests.support.towers import TOWER, with_tower
from tests.support.warmachine import brute, mage, rifleman, walker

BOLT = "/cast caster: Mage spell: Bolt target: Brute with: no boosts, open"


def mage_inside(theatre, **floors):
    red = [
        mage(spells=("Bolt", "Tempered Skin"), feat="Hour of Iron"),
        walker(rules="Arc Node", controller=0),
    ]
    battle = with_tower(theatre, red, brute(rules=""), **floors)
    battle.fill("Mage", 6)
    return battle


def test_example_3_a_spell_damages_the_tower(theatre):
    battle = mage_inside(theatre)

    battle.do(f"/cast caster: Mage spell: Bolt target: {TOWER} with: 9, no boosts", [2, 3, 6, 5])

    assert (battle.boxes(TOWER), battle.energy("Mage")) == (37, 4)


@proves("WM23-48")
def test_example_10_an_occupant_has_no_feat_but_casts_spells(theatre):
    battle = mage_inside(theatre, lower=["Mage"])

    assert not battle.allows("/action unit: Mage action: Use feat")
    assert battle.allows(BOLT)


@proves("WM23-47")
def test_an_occupant_makes_no_special_action_but_may_make_a_special_attack(theatre):
    adept = rifleman("Adept", spells=("Bolt", "Tempered Skin"), AAT=7)
    battle = with_tower(theatre, adept, brute(), lower=["Adept"])

    assert not battle.allows("/action unit: Adept action: Special action")
    assert not battle.allows("/cast caster: Adept spell: Tempered Skin target: Adept")
    assert battle.allows("/cast caster: Adept spell: Bolt target: Brute")


@proves("WM23-71")
def test_only_an_unchannelled_attack_reaches_further_from_the_top_floor(theatre):
    battle = mage_inside(theatre, top=["Mage"])

    battle.do(f"{BOLT}, 14", [2, 3, 3, 4])
    battle.do(f"{BOLT}, 14, through Walker")
    battle.do("/cast caster: Mage spell: Tempered Skin target: Walker with: 7")

    assert (battle.boxes("Brute"), battle.conditions("Walker")) == (2, [])
