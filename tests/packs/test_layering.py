import pytest

from bot.errors import RefereeError
from bot.packs.layers import Choices


def clauses_in(pin):
    return {each.clause["id"]: each for each in pin.clauses}


def test_a_clause_replaces_the_one_of_its_id(overlay):
    rush = clauses_in(overlay("{id: rush, action: {counts_as: rush, move: 9}}").pin())["rush"]

    assert (rush.pack, rush.clause["action"]["move"]) == ("club", 9)


def test_of_two_parents_the_later_wins(load):
    library = load(
        a="id: a\nextends: opr\nclauses: {id: a, set: {rounds: 5}}",
        b="id: b\nextends: opr\nclauses: {id: b, set: {rounds: 6}}",
    )

    assert library.stack("a + b").pin().settings["rounds"] == 6
    assert library.stack("b + a").pin().settings["rounds"] == 5


def test_a_set_inside_a_clause_leaves_the_extended_pack_alone(overlay, load):
    pin = overlay("{id: brisk, set: {advance.action.move: 8}}").pin()

    assert clauses_in(pin)["advance"].clause["action"]["move"] == 8
    assert pin.set_by["advance.action.move"] == "brisk"
    assert clauses_in(load().stack("opr").pin())["advance"].clause["action"]["move"] == 6


def test_dropping_a_clause_undoes_what_it_set(overlay):
    assert overlay(extends="opr-house", drop="distant-help").pin().settings["help_range"] == 18


def test_dropping_a_replacement_brings_back_what_it_replaced(overlay):
    assert clauses_in(overlay(extends="opr-house", drop="cover").pin())["cover"].pack == "opr"
    assert "cover" not in clauses_in(overlay(extends="opr-house", drop="[cover, cover]").pin())


def test_what_needs_a_dropped_clause_falls_with_it_however_indirectly(overlay):
    clauses = (
        "{id: a, needs: fear, set: {rounds: 5}}",
        "{id: b, needs: a, set: {token_cap: 9}}",
    )

    assert [clause.id for clause in overlay(*clauses).falls_with("fear")] == ["a", "b"]
    settings = overlay(*clauses, drop="fear").pin().settings
    assert (settings["rounds"], settings["token_cap"]) == (4, 6)


@pytest.mark.parametrize("rule", ["regeneration", "thrust", "slow", "fear", "self-repair"])
def test_a_rule_that_others_only_mention_can_be_dropped(overlay, rule):
    assert rule not in clauses_in(overlay(extends="opr-house", drop=rule).pin())


def test_a_game_without_an_option_lacks_all_that_needs_it(overlay):
    stack = overlay("{id: a, set: {spark-damage: hits}}", extends="opr-house")

    assert "spark" in clauses_in(stack.pin(Choices()))
    assert "spark" not in clauses_in(stack.pin(Choices(without=("generic-spells",))))


def test_a_scenario_sets_its_values_only_when_chosen(load):
    stack = load().stack("opr-house")

    assert stack.pin(Choices("relic-hunt")).settings["markers_carried"]
    assert not stack.pin(Choices("cumulative-objectives")).settings["markers_carried"]
    assert not stack.pin(Choices()).settings["markers_carried"]


def test_rules_for_reading_list_every_scenario_but_play_none(load):
    pin = load().stack("opr-house").pin()

    assert "relic-hunt" in clauses_in(pin)
    assert not pin.settings["markers_carried"]


def test_a_fault_that_only_one_scenario_has_is_found(faults_of):
    text = "id: a\nextends: opr\nclauses: {id: a, switch: scenario, set: {markers: 40}}"

    assert [fault.key for fault in faults_of(a=text)] == ["markers"]


def test_an_unknown_scenario_gets_a_suggestion(load):
    with pytest.raises(RefereeError, match="Did you mean “relic-hunt”"):
        load().stack("opr-house").pin(Choices("relic-hnut"))
