"""The same table and dice by the core rules and by the house rules, side by side."""

import pytest

from bot.engine.sides import Side
from tests.support.opr import unit

CORE, HOUSE = "opr", "opr-house"
SHOOT = "/shoot attacker: Rifles target: Raiders"
CHARGE = "/charge unit: Rifles target: Raiders with: no strike back"
ASSAULT = f"{CHARGE}, assault"
STANCE = "/move unit: Raiders action: Defensive stance"
LAST_STAND = "/move unit: Rifles action: Last stand"
SPARK = "/cast caster: Mage spell: Spark target: Raiders"
RAIDERS = unit("Raiders", 10)
WARDENS = ("Harbour Wardens", "Blues")


def caster(name, level, **profile):
    return unit(name, 1, rules=f"Caster({level})", **profile)


def lost(game, name="Raiders"):
    return game[name].full_wounds - game[name].wounds_left


def take_hits(game, blocks, facts="open"):
    """Every shot of the Rifles hits."""
    game.give_turn("Red")
    game.do(f"{SHOOT} with: {facts}", dice=[6] * game.models("Rifles") + blocks)


def next_round(game):
    game.end_round()
    game.pass_commands()


@pytest.mark.parametrize(
    ("pack", "facts", "blocks", "wounds"),
    [
        pytest.param(CORE, "hold, 12", [2, 5], 1, id="HR-EX-1 core"),
        pytest.param(HOUSE, "focused fire, 12", [2, 5, 3, 4], 2, id="HR-EX-1 house"),
        pytest.param(CORE, "hold, 13", [2, 5], 1, id="HR-EX-2 core"),
        pytest.param(HOUSE, "focused fire, 13", [2, 5], 1, id="HR-EX-2 house"),
    ],
)
def test_ex_1_and_2_standing_to_shoot(battle, pack, facts, blocks, wounds):
    game = battle(unit("Rifles"), RAIDERS, pack)

    game.do(f"{SHOOT} with: {facts}", dice=[1, 3, 3, 4, 6, *blocks])

    assert lost(game) == wounds


@pytest.mark.parametrize(
    ("pack", "action", "is_next_round", "wounds"),
    [
        (CORE, "Hold", False, 3),
        (HOUSE, "Defensive stance", False, 1),
        (HOUSE, "Defensive stance", True, 3),
    ],
)
def test_ex_3_standing_under_fire(battle, pack, action, is_next_round, wounds):
    game = battle(unit("Rifles", 4), unit("Raiders", 10, weapons="Blade (A1)"), pack)
    game.give_turn("Blue")
    game.do(f"/move unit: Raiders action: {action}")
    if is_next_round:
        next_round(game)

    take_hits(game, [1, 3, 3, 5])

    assert lost(game) == wounds


@pytest.mark.parametrize(
    ("pack", "order", "dice", "left"),
    [
        (CORE, CHARGE, [*[4, 4, 5, 6, 1], *[1, 6, 3, 2], 4], 7),
        (HOUSE, ASSAULT, [*[3, 4, 5, 6, 2], *[2, 5], *[4, 4, 5, 6, 1], *[1, 6], 4], 8),
    ],
)
def test_ex_4_a_charge_and_an_assault(battle, pack, order, dice, left):
    game = battle(unit("Rifles"), unit("Raiders", 10, quality=5, defense=5), pack)

    outcome = game.do(f"{order}, 8", dice)

    assert (game.models("Raiders"), game["Raiders"].state.shaken) == (left, True)
    assert ("1–0" if pack == HOUSE else "3–0") in outcome.text


def test_ex_5_the_core_rules_have_no_assault(battle):
    game = battle(unit("Rifles"), RAIDERS)

    assert game.allows(CHARGE)
    assert not game.allows(ASSAULT)


@pytest.mark.parametrize(
    ("quality", "modifier", "allowed"), [(5, 0, True), (6, 0, False), (5, -1, False), (6, 1, True)]
)
def test_ex_5_who_may_assault(house, quality, modifier, allowed):
    game = house(unit("Rifles", quality=quality), RAIDERS)

    game.adjust("Rifles", "modifier", modifier)

    assert game.allows(ASSAULT) is allowed


def test_ex_6_and_7_by_the_core_rules_a_shaken_unit_can_only_recover(battle):
    game = battle(unit("Rifles", 3), RAIDERS)
    game.adjust("Rifles", "shaken", "yes")
    assert not game.allows(LAST_STAND)
    assert not game.allows(SHOOT)

    game.do("/move unit: Rifles")

    assert (game["Rifles"].state.shaken, game["Rifles"].state.activated) == (False, True)


def test_ex_6_a_last_stand_that_holds(house):
    game = house(unit("Rifles", 3), RAIDERS)
    game.adjust("Rifles", "shaken", "yes")

    game.do(LAST_STAND, dice=[3])
    game.do(f"{SHOOT} with: advance", dice=[4, 5, 6, *[1, 1]])

    assert (game["Rifles"].state.shaken, game["Rifles"].state.modifier) == (False, -1)
    assert lost(game) == 2


def test_ex_7_a_last_stand_that_panics(house):
    game = house(unit("Rifles", 3), RAIDERS)
    game.adjust("Rifles", "shaken", "yes")

    game.do(LAST_STAND, dice=[1])

    assert (game["Rifles"].state.shaken, game["Rifles"].state.modifier) == (False, -1)
    assert game.play.progress().to_act == (Side.BLUE,)
    game.do("/move unit: Rifles action: Rush")
    assert not game["Rifles"].state.panicking


@pytest.mark.parametrize(
    ("pack", "in_range", "shots", "hits"), [(CORE, 6, 6, 3), (HOUSE, 6, 10, 6), (HOUSE, 5, 5, 3)]
)
def test_ex_8_some_models_in_range(battle, pack, in_range, shots, hits):
    game = battle(unit("Rifles", 10), unit("Raiders", 20), pack)
    dice = [4, 4, 1, 2, 5, 3, 6, 6, 2, 4][:shots] + [1] * hits

    game.do(f"{SHOOT} with: advance, some", dice, {"how many": str(in_range)})

    assert lost(game) == hits


@pytest.mark.parametrize("pack", [CORE, HOUSE])
def test_ex_9_wounds_reach_models_that_are_out_of_range(battle, pack):
    game = battle(unit("Rifles", 4), unit("Raiders"), pack)

    take_hits(game, [*[1, 1, 1, 1], 6])

    assert game.models("Raiders") == 1


@pytest.mark.parametrize(
    ("pack", "cover", "wounds"),
    [
        pytest.param(CORE, "open", 3, id="core, 1, 2 or 4 of 8"),
        pytest.param(CORE, "cover", 2, id="core, 5 of 8"),
        pytest.param(HOUSE, "open", 3, id="house, 1 of 8"),
        pytest.param(HOUSE, "25–50% obscured", 2, id="house, 2 or 4 of 8"),
        pytest.param(HOUSE, "Over 50% obscured", 1, id="house, 5 of 8"),
    ],
)
def test_ex_10_part_of_a_unit_in_cover(battle, pack, cover, wounds):
    game = battle(unit("Rifles", 4), unit("Raiders", 8, defense=5), pack)

    take_hits(game, [2, 3, 4, 5], cover)

    assert lost(game) == wounds


@pytest.mark.parametrize(("pack", "cover", "wounds"), [(CORE, "cover", 2), (HOUSE, "window", 1)])
def test_ex_11_behind_a_window(battle, pack, cover, wounds):
    game = battle(unit("Rifles", 3, weapons='Rifle (24", A1, AP(1))'), RAIDERS, pack)

    take_hits(game, [2, 3, 4], f"{cover}, 10")

    assert lost(game) == wounds


@pytest.mark.parametrize("pack", [CORE, HOUSE])
def test_ex_12_blast_into_cover(battle, pack):
    game = battle(unit("Rifles", 1, weapons='Shell (24", A1, Blast(3))'), unit("Raiders", 6), pack)

    take_hits(game, [3, 3, 4], "cover")

    assert lost(game) == 2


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


@pytest.mark.parametrize(("way", "dice", "modifier"), [("-1", [4, 2], -1), ("+1", [4], 0)])
def test_ex_15_modify_on_a_shaken_unit(house, way, dice, modifier):
    game = house(caster("Mage", 5), RAIDERS)
    game.adjust("Raiders", "shaken", "yes")

    game.do("/cast caster: Mage spell: Modify target: Raiders", dice, {"way": f"{way} modifier"})

    assert (game["Raiders"].state.shaken, game["Raiders"].state.modifier) == (True, modifier)


@pytest.mark.parametrize(
    ("spell", "target"),
    [
        pytest.param("Modify", "Raiders", id="HR-EX-15"),
        pytest.param("Spark", "Raiders", id="HR-EX-26"),
        pytest.param("Ignite", "Marker 1", id="HR-EX-27"),
        pytest.param("Vaporize", "Raiders", id="HR-EX-28"),
    ],
)
@pytest.mark.parametrize("pack", [CORE, HOUSE])
def test_the_core_rules_have_no_generic_spells(battle, pack, spell, target):
    game = battle(caster("Mage", 6), RAIDERS, pack)

    assert game.allows(f"/cast caster: Mage spell: {spell} target: {target}") is (pack == HOUSE)


@pytest.mark.parametrize(("pack", "left"), [(CORE, 2), (HOUSE, 3)])
def test_ex_16_a_spell_helped_to_seven(battle, pack, left):
    game = battle([caster("Mage", 4), caster("Adept", 2)], RAIDERS, pack, factions=WARDENS)
    riptide = "/cast caster: Mage spell: Riptide target: Raiders"

    game.do(riptide, dice=[5, *[1, 6, 6, 6]], answers={"Help": "Adept = 2"})

    assert (lost(game), game.tokens("Mage")) == (1, left)


@pytest.mark.parametrize(
    ("pack", "dice", "answers", "panics"),
    [(CORE, [3], {}, False), (HOUSE, [3, 1], {"Hinder": "2"}, True)],
)
def test_ex_17_an_enemy_caster_twenty_inches_away(battle, pack, dice, answers, panics):
    game = battle(caster("Mage", 3), caster("Witch", 2), pack, factions=WARDENS)

    game.do(
        "/cast caster: Mage spell: Sea Mist target: Mage with: other casters over 18", dice, answers
    )

    state = game["Mage"].state
    assert (game.tokens("Mage"), state.buffs, state.panicking) == (2, [], panics)
    assert game.tokens("Witch") == (0 if panics else 2)


@pytest.mark.parametrize(
    ("pack", "action", "inches"),
    [(CORE, "Advance", 6), (CORE, "Rush", 12), (HOUSE, "Advance", 7), (HOUSE, "Rush", 13)],
)
def test_ex_18_striders_on_an_open_table(battle, pack, action, inches):
    game = battle(unit("Rifles", rules="Strider"), RAIDERS, pack, deploying=True)

    game.begin(answers={"difficult terrain": "no"} if pack == HOUSE else {})

    assert game.do(f"/move unit: Rifles action: {action}").inches == inches


BEAST = unit("Beast", 1, 3, 3, "Tough(6)", ["Claws (A3)", "Tail (A2)"])
BOTH = "/charge unit: Beast target: Raiders also: Brutes"


def test_ex_19_by_the_core_rules_a_charge_has_one_target(battle):
    game = battle(BEAST, [unit("Raiders"), unit("Brutes")])
    assert not game.allows(BOTH)

    game.do("/charge unit: Beast target: Raiders", [3, 4, 1, 5, 2, *[2, 3, 6], *[4, 2, 1, 5], 1])

    assert (lost(game), lost(game, "Beast")) == (2, 0)
    assert game["Raiders"].state.shaken


def test_ex_19_a_melee_against_two_units(house):
    game = house(BEAST, [unit("Raiders"), unit("Brutes")])
    claws, tail = [3, 4, 1, *[2, 3]], [5, 2, *[6]]
    raiders, brutes = [4, 2, 1, *[5]], [4, 5, 1, 2, 3, *[1, 4]]

    game.do(BOTH, dice=[*claws, *tail, *raiders, *brutes, *[1, 1]])

    names = ("Raiders", "Brutes", "Beast")
    assert [lost(game, name) for name in names] == [2, 0, 1]
    assert [game[name].state.shaken for name in names] == [True, False, True]


@pytest.mark.parametrize(
    ("pack", "scenario", "verdict"),
    [(CORE, None, "Blue wins 2–1"), (HOUSE, "cumulative-objectives", "Red wins 7–6")],
)
def test_ex_20_markers_over_four_rounds(battle, pack, scenario, verdict):
    game = battle(unit("Rifles"), RAIDERS, pack, scenario=scenario)

    for owners in ("Red Red nobody", "Red Red Blue", "Red nobody Blue", "Red Blue Blue"):
        for number, owner in enumerate(owners.split(), start=1):
            game.adjust("The game", f"marker {number}", owner)
        next_round(game)

    assert game.play.progress().awaited == verdict


@pytest.mark.parametrize(
    ("pack", "scenario", "verdict"),
    [(CORE, None, "Red wins 1–0"), (HOUSE, "relic-hunt", "A draw, 0–0")],
)
def test_ex_21_shaken_in_the_last_round(battle, pack, scenario, verdict):
    game = battle(unit("Rifles", 2), unit("Raiders", 1), pack, scenario=scenario)
    game.do("/move unit: Rifles action: Rush")
    if scenario:
        game.do("/action unit: Rifles action: Claim a marker target: Marker 1")
    for near in ("red = 1", "red = none", "red = none"):
        game.end_round(answers={} if scenario else {"which markers": near})
        game.pass_commands()
    game.do("/move unit: Rifles action: Rush")

    game.do("/shoot attacker: Raiders target: Rifles", dice=[4, 1, 2])
    game.end_round()

    assert game["Rifles"].state.shaken
    assert game.play.progress().awaited == verdict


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


@pytest.mark.parametrize(("damage", "blocks", "wounds"), [("wounds", [], 2), ("hits", [3, 5], 1)])
def test_ex_26_spark(house, damage, blocks, wounds):
    reading = f"- {{id: reading, set: {{spark_damage: {damage}}}}}"
    game = house(caster("Mage", 2), RAIDERS, clauses=reading)

    game.do(f"{SPARK} with: 17", dice=[4, *blocks])

    assert lost(game) == wounds


def test_ex_27_ignite_hits_friend_and_foe(house):
    game = house([caster("Mage", 3), unit("Guard", 1, defense=2)], unit("Raiders", defense=3))

    game.do(
        "/cast caster: Mage spell: Ignite target: Marker 1",
        dice=[5, *[5, 6, 2], 4],
        answers={"Which units": "blue = Raiders, red = Guard"},
    )

    assert (lost(game), lost(game, "Guard")) == (2, 1)


def test_ex_28_vaporize(house):
    game = house(caster("Mage", 3), unit("Raiders", 1, defense=2, rules="Tough(6)"))
    game.adjust("Mage", "mana", 6)
    game.adjust("Raiders", "wounds left", 4)

    game.do("/cast caster: Mage spell: Vaporize target: Raiders", dice=[4, *[1, 4, 5, 6]])
    game.do("/next", dice=[1])

    assert (game["Raiders"].wounds_left, game.tokens("Mage")) == (2, 0)
    assert game["Raiders"].state.shaken
