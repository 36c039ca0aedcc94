"""Worked examples of commands: the same dice by the core rules and by the house rules."""

import pytest

from bot.engine.sides import Side
from tests.support.opr import unit
from tests.support.opr_examples import (
    ASSAULT,
    CHARGE,
    CORE,
    HOUSE,
    RAIDERS,
    STANCE,
    caster,
    lost,
    take_hits,
)


def test_ex_13_by_the_core_rules_a_plain_charge(battle):
    game = battle(unit("Rifles", 3), RAIDERS)

    game.do(CHARGE, dice=[3, 4, 5, *[1, 1], 6])

    assert lost(game) == 2


def test_ex_13_experience_cancels_the_modifier_of_an_assault(commanding):
    game = commanding(unit("Rifles", 3), RAIDERS)
    game.do("/command name: Experience unit: Rifles")
    game.pass_commands()

    game.do(ASSAULT, dice=[*[1, 1, 1], *[3, 4, 5], *[1, 1], 6])

    assert (lost(game), game["Rifles"].state.modifier) == (2, 0)


def test_ex_14_by_the_core_rules_nothing_helps_the_blocks(battle):
    game = battle(unit("Rifles", 3), RAIDERS)

    take_hits(game, [1, 2, 3])

    assert lost(game) == 3


@pytest.mark.parametrize(("stack", "wounds"), [("true", 1), ("false", 2)])
def test_ex_14_experience_and_a_defensive_stance(commanding, stack, wounds):
    reading = f"- {{id: reading, set: {{modifiers_stack: {stack}}}}}"
    game = commanding(unit("Rifles", 3), RAIDERS, clauses=reading)
    game.do("/next")
    game.do("/command name: Experience unit: Raiders")
    game.pass_commands()
    game.give_turn("Blue")
    game.do(STANCE)

    take_hits(game, [1, 2, 3])

    assert lost(game) == wounds


@pytest.mark.parametrize(
    "command",
    [
        pytest.param("Mana unit: Mage", id="HR-EX-22"),
        pytest.param("Reinforce unit: Mage", id="HR-EX-24"),
        pytest.param("Terror unit: Mage also: Raiders", id="HR-EX-25"),
    ],
)
@pytest.mark.parametrize("pack", [CORE, HOUSE])
def test_the_core_rules_have_no_commands(battle, pack, command):
    mage = unit("Mage", 1, rules="Caster(1), Tough(3), Fear(1)")
    game = battle(mage, RAIDERS, pack, deploying=True)
    game.do("/next")
    game.adjust("Mage", "wounds left", 1)

    assert game.allows(f"/command name: {command}") is (pack == HOUSE)


def test_ex_22_saving_a_point_for_two_commands(house):
    game = house(caster("Mage", 2), RAIDERS)
    game.end_round()

    game.do("/command name: Mana unit: Mage")
    game.do("/next")
    game.do("/command name: Experience unit: Mage")
    assert (game.tokens("Mage"), game.state.sides[Side.RED].command_points) == (6, 0)
    game.end_round()

    assert not game.allows("/command name: Mana unit: Mage")
    assert game.state.sides[Side.RED].command_points == 1


@pytest.mark.parametrize(
    ("pack", "morale", "wounds", "tally"), [(CORE, [1], (2, 1), "3–2"), (HOUSE, [], (4, 2), "4–4")]
)
def test_ex_23_carnage_against_fear(battle, pack, morale, wounds, tally):
    monster = unit("Raiders", 1, rules="Tough(12), Fear(2)")
    game = battle(unit("Rifles"), monster, pack, deploying=True)
    game.do("/next")
    if pack == HOUSE:
        game.do("/command name: Carnage unit: Rifles")
        game.pass_commands()

    outcome = game.do(
        "/charge unit: Rifles target: Raiders", [4, 4, 1, 1, 1, *[1, 1], *[4, 1], *morale]
    )

    assert (lost(game), lost(game, "Rifles")) == wounds
    assert game["Rifles"].state.shaken is bool(morale)
    assert tally in outcome.text


def test_ex_24_reinforce_heals_the_living_first(commanding):
    game = commanding(unit("Ogres", 3, rules="Tough(3)"), RAIDERS)
    game.adjust("Ogres", "wounds left", 4)

    game.do("/command name: Reinforce unit: Ogres", dice=[4])

    assert sorted(model.wounds_left for model in game["Ogres"].models) == [2, 3, 3]


def test_ex_25_terror_shakes_and_never_routs(commanding):
    game = commanding(unit("Dragon", 1, rules="Fear(2)"), [RAIDERS, unit("Brutes", quality=3)])
    game.adjust("Raiders", "models", 3)

    game.do("/command name: Terror unit: Dragon also: Raiders, Brutes", dice=[2, 3])

    assert (game["Raiders"].state.shaken, game.models("Raiders")) == (True, 3)
    assert not game["Brutes"].state.shaken
