import pytest

from bot.engine.play.belongings import differences
from bot.engine.queries.types import Within
from bot.engine.sides import Side
from bot.games.warmachine.game import Warmachine
from bot.games.warmachine.troopers import are_alike
from tests.support.packs import faults_of, pinned, shipped
from tests.support.warmachine_abilities import (
    FIGHT,
    FIVE,
    GRAZE,
    HIT,
    SHOOT,
    ally,
    damage,
    foe,
    hero,
    tokens,
)

MARK = "{id: mark, counter: {cap: 50}}"


def with_rule(theatre, body, red, blue, counter=MARK):
    return theatre(red, blue, clauses=f"[{counter}, {{id: knack, rule: {body}}}]")


def test_a_fall_goes_through_each_stage_in_order(theatre):
    stages = {"hit": "melee", "disabled": "holds 1 Mark"}
    stages |= {"boxed": "holds 2 Mark", "destroyed": "holds 3 Mark"}
    mark = "{count: Mark, whom: self}"
    effects = ", ".join(
        f"{{when: {when}, if: {only}, do: {mark}}}" for when, only in stages.items()
    )
    game = with_rule(theatre, f"{{effects: [{effects}]}}", hero(), foe("Knack", boxes=1))
    game.do(FIGHT, HIT + FIVE)
    assert (game.alive("Foe"), tokens(game, "Foe", "Mark"), game.battle.due) == (0, 4, [])


def test_an_amount_adds_dice_to_a_stat_as_it_stands(theatre):
    rule = "{effects: [{modify: mat, by: 1}, {when: direct hit, do: {damage: D3+mat+-target spd}}]}"
    game = with_rule(theatre, rule, hero("Knack"), foe())
    game.do(FIGHT, [*HIT, 3, 1, 2])
    assert damage(game) == 2 + 7 - 5


@pytest.mark.parametrize(("limit", "counts"), [("turn", [1, 2, 3]), ("round", [1, 1, 2])])
def test_a_limit_is_renewed_as_its_period_ends(theatre, limit, counts):
    rule = f"{{effects: {{when: damaged, limit: once per {limit}, do: {{count: Mark}}}}}}"
    game, seen = with_rule(theatre, rule, hero(), foe("Knack", boxes=50)), []
    for _ in counts:
        for _ in range(2):
            game.do("/test unit: Foe test: Damage roll", FIVE)
        seen.append(tokens(game, "Foe", "Mark"))
        game.do("/next")
    assert seen == counts


def test_counters_are_shown_and_are_their_sides_own_to_correct(theatre):
    game = with_rule(
        theatre, "{}", hero(count=2), foe(), "{id: mark, counter: {cap: 5, held_by: side}}"
    )
    before = game._open(game.play.dump()).belongings()

    game.adjust("Hero", "Mark", 2)
    game.adjust("Hero B", "Soul token", 1)

    assert {each.owner for each in differences(before, game.play.belongings())} == {Side.RED}
    shown = repr(game.play.summary())
    assert "Mark ×2" in shown and "Soul token ×1 (B)" in shown
    assert "Soul token ×1" in repr(game.play.unit_sheet("Hero"))


def test_forgetting_a_range_needs_no_consent(theatre):
    game = theatre([hero(), ally("Dark Shroud")], foe())
    game.do(SHOOT, GRAZE, {Within: "Foe"})
    before = game._open(game.play.dump()).belongings()
    game.adjust("Ally", "activated", "yes")
    assert [each.known for each in game.state.auras.values()] == [[]]
    assert {each.owner for each in differences(before, game.play.belongings())} == {Side.RED}


def test_rules_that_lack_a_held_counter_cannot_take_over(theatre):
    game = with_rule(theatre, "{}", hero(), foe())
    assert game.play.incompatibilities(pinned("warmachine-mk4")) == []
    game.adjust("Hero", "Mark", 1)
    assert len(game.play.incompatibilities(pinned("warmachine-mk4"))) == 1


@pytest.mark.parametrize("change", ["counter", "spent rule", "range"])
def test_troopers_differ_by_their_marks(theatre, change):
    game = theatre([hero(), ally("Dark Shroud")], foe("Jump", count=2))
    assert are_alike(game.battle, game["Foe"].models)
    if change == "range":
        game.do(SHOOT, GRAZE, {Within: "Foe B"})
    else:
        game.adjust("Foe B", *(("Soul token", 1) if change == "counter" else ("Jump used", "yes")))
    assert not are_alike(game.battle, game["Foe"].models)


def test_the_rules_work_under_the_overlay(theatre):
    game = theatre(hero("Dark Shroud, Soul Taker: Soul Cage"), foe(boxes=7), "warmachine-2023-04")
    game.do(FIGHT, HIT + FIVE)
    assert tokens(game) == 1


def test_every_shipped_rule_can_be_put_in_words():
    clauses = {each.clause.id: each.clause for each in shipped().packs["warmachine-mk4"].clauses}
    words = {id: " / ".join(Warmachine.schema.describe(each)) for id, each in clauses.items()}
    assert words["granted"] == "for friends in its unit: has X"
    assert "special action" in words["repair"] and 'friend within 1"' in words["repair"]
    assert 'enemies within 2"' in words["soul-taker-soul-cage"]


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("{effects: {if: melee, modify: spd, by: 1}}", "“melee” is known only in an attack"),
        ("{effects: {if: fire damage, modify: def, by: 1}}", "a damage roll against the model"),
        ("{effects: {if: enemy has Undead, fix: tough, to: 4}}", "could never hold"),
        ("{effects: {when: direct hit, if: hit, do: {heal: 1}}}", "the end of an attack"),
        ("{effects: {when: maintenance, do: {if: ranged, heal: 1}}}", "could never hold"),
        ("{ability: {user_if: melee, do: {heal: 1}}}", "could never hold"),
        ("{ability: {timing: special action}}", "Say what it does"),
        ("{ability: {timing: [attack, any time], do: {heal: 1}}}", "Give one timing"),
        ("{ability: {timing: attack, target: friend, do: {heal: 1}}}", "self or enemy"),
        ("{ability: {cost: {Coal: 1}, do: {heal: 1}}}", "No clause defines the counter"),
        ("{effects: {when: kill, within: 2, do: {heal: 1}}}", "are for model disabled"),
        ("{effects: {aura: army, effects: {grant: Tough}}}", "unit, battlegroup, anywhere"),
    ],
)
def test_a_rule_that_could_not_work_is_a_fault_at_load(rule, cause):
    assert cause in faults_of("warmachine-mk4", f"[{{id: knack, rule: {rule}}}]")


def test_an_ability_in_an_attack_may_ask_about_that_attack():
    rule = "{ability: {timing: attack boost, user_if: melee, limit: once per turn}}"
    assert faults_of("warmachine-mk4", f"[{{id: knack, rule: {rule}}}]") == ""
