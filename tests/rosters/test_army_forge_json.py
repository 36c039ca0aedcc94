import pytest

from tests.rosters.lists import JSON, army_of, export, read, refusal


def test_a_custom_name_replaces_the_name_in_the_book():
    assert read(JSON).entries[0].name == "Old Zoë"


def test_replaced_weapons_are_left_out():
    assert [weapon.name for weapon in read(JSON).entries[0].weapons] == ["Cane"]


def test_an_option_costs_what_it_does_for_this_unit():
    assert read(JSON).entries[0].points == 70 + 35 + 10


def test_a_hero_may_come_first_and_name_the_second_half_of_its_host():
    assert read(JSON).units() == [[1, 0, 2], [3]]


def test_only_texts_of_the_armys_own_rules_are_kept():
    assert army_of(JSON).rule_texts == {"Wick Trimming": "Relight one lamp."}


@pytest.mark.parametrize("rating", [3, "3", 3.0, "+3"])
def test_a_rating_is_a_number_however_it_is_written(rating):
    data = export()
    data["units"][0]["rules"] = [{"name": "Tough", "rating": rating}]

    assert read(data).entries[0].rules[0].rating == 3


def test_null_is_read_as_absent():
    data = export()
    data["units"][3].update(rules=None, traits=None, combined=None, customName=None)

    assert read(data) == read(JSON)


def test_a_hero_whose_host_is_missing_stands_alone_with_a_note():
    data = export()
    data["units"][0]["joinToUnit"] = "gone"

    roster = read(data)

    assert roster.units() == [[0], [1, 2], [3]]
    assert roster.warnings == ("“Old Zoë” is joined to a unit that isn't there, so it is alone.",)


def test_halves_that_name_each_other_make_one_unit():
    data = export()
    data["units"][1]["joinToUnit"] = "s3"

    assert read(data).units() == [[1, 0, 2], [3]]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ({"list": {"units": [{"id": "lamp"}]}}, "a saved list"),
        ({"units": [], "upgradePackages": []}, "an army book"),
        ({"colour": "red"}, "not an army list"),
        ({"units": []}, "no units"),
        ({"units": [{"name": "Owls"}]}, "units.0.size: field required"),
        (JSON.replace('"quality": 4', '"quality": 9'), "“Outriders” can't be played (quality"),
        (JSON[:900], "cut short"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_refusals_name_the_cause(content, cause):
    assert cause in refusal(content)
