import pytest

from bot.games.warmachine.magic import upkeeps
from tests.support.proofs import proves
from tests.support.warmachine import beast, mage, rifleman, warlock

SPELLS = ("Tempered Skin", "Keen Edges", "Leaden Limbs")


@pytest.fixture
def battle(theatre):
    red = [mage(spells=SPELLS), rifleman("Squad", 2), rifleman("Scout")]
    battle = theatre(red, mage("Rival", spells=SPELLS))
    battle.fill("Mage", 6)
    return battle


@pytest.fixture
def pack(theatre):
    beasts = [
        beast(controller=0, animus="Red Maw"),
        beast("Hound", controller=0, animus="Raised Hackles"),
    ]
    battle = theatre([warlock(spells=("Tempered Skin",)), *beasts], rifleman())
    battle.fill("Warlock", 6)
    return battle


def test_casting_an_upkeep_again_ends_the_earlier_casting(battle):
    battle.do("/cast caster: Mage spell: Tempered Skin target: Squad A")
    assert battle.conditions("Squad B") == ["Tempered Skin"]

    battle.do("/cast caster: Mage spell: Tempered Skin target: Scout")

    assert (battle.conditions("Squad B"), battle.conditions("Scout")) == ([], ["Tempered Skin"])


def test_a_unit_bears_the_newest_upkeep_of_each_side(battle):
    battle.do("/cast caster: Mage spell: Tempered Skin target: Squad")
    battle.state.active = battle["Rival"].side
    battle.fill("Rival", 2)
    battle.do("/cast caster: Rival spell: Leaden Limbs target: Squad", [3, 4])
    battle.state.active = battle["Mage"].side

    battle.do("/cast caster: Mage spell: Keen Edges target: Squad", waive=True)

    assert battle.conditions("Squad A") == ["Leaden Limbs", "Keen Edges"]


@proves("MK4-SPELL-3")
@pytest.mark.parametrize(("focus", "left", "kept"), [(3, 2, ["Keen Edges"]), (0, 0, [])])
def test_an_upkeep_costs_one_or_ends(battle, focus, left, kept):
    battle.do("/cast caster: Mage spell: Keen Edges target: Scout")
    battle.fill("Mage", focus)

    def keep(table, game):
        upkeeps.keep(table, game, game.named("Mage")[0], ["Keen Edges"])

    battle.run(keep)

    assert (battle.energy("Mage"), battle.conditions("Scout")) == (left, kept)


def test_an_offensive_upkeep_that_misses_is_not_in_play(battle):
    battle.do("/cast caster: Mage spell: Leaden Limbs target: Rival", [3, 4])

    assert (battle.conditions("Rival"), battle.energy("Mage")) == ([], 4)


@proves("MK4-FURY-9")
def test_a_beast_is_forced_for_its_animus_once_in_an_activation(pack):
    order = "/cast caster: Hound spell: Raised Hackles"

    pack.do(order)

    assert (pack.energy("Hound"), pack.conditions("Hound")) == (1, ["Raised Hackles"])
    assert not pack.allows(order)
    assert not pack.allows("/cast caster: Beast spell: Raised Hackles")


def test_a_beast_has_no_animus_past_its_fury(pack):
    pack.fill("Beast", 3)

    assert not pack.allows("/cast caster: Beast spell: Red Maw target: Beast")


@proves("MK4-FURY-9")
def test_a_warlock_casts_the_animi_of_its_beasts_in_control_range(pack):
    pack.do("/cast caster: Warlock spell: Red Maw target: Beast")
    pack.do("/cast caster: Warlock spell: Red Maw target: Hound")
    pack.model("Beast").state.out_of_control = True

    assert (pack.energy("Warlock"), pack.energy("Beast")) == (2, 0)
    assert pack.conditions("Beast") == pack.conditions("Hound") == ["Red Maw"]
    assert not pack.allows("/cast caster: Warlock spell: Red Maw target: Warlock")


@proves("MK4-FURY-9")
def test_a_newer_animus_replaces_the_older_but_not_a_spell(pack):
    pack.do("/cast caster: Warlock spell: Tempered Skin target: Hound")
    pack.do("/cast caster: Warlock spell: Red Maw target: Hound")

    pack.do("/cast caster: Hound spell: Raised Hackles")

    assert pack.conditions("Hound") == ["Tempered Skin", "Raised Hackles"]
