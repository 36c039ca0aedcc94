import pytest

from bot.engine.names import Named, Unclear, numbered, pick
from bot.engine.sides import Side
from bot.errors import RefereeError
from bot.wording import suggestion

POOL = [
    Named("Warriors 1", "10/10", Side.RED, aliases=("Lord",)),
    Named("Warriors 2", "7/10", Side.BLUE),
    Named("Élite Guard", "5/5", Side.BLUE),
    Named("Guard", "5/5", Side.BLUE),
]


def test_twins_are_numbered_around_names_that_are_taken():
    assert numbered(["Mob", "Mob 1", "mob", "Boss"]) == ["Mob 2", "Mob 1", "mob 3", "Boss"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("guard", "Guard"),
        ("elite", "Élite Guard"),
        ("lord", "Warriors 1"),
        ("Warriors 2, 7/10", "Warriors 2"),
    ],
)
def test_a_name_that_fits_one_thing_picks_it(text, name):
    assert pick(text, POOL).name == name


def test_part_of_a_name_is_looked_for_on_the_likely_side_first():
    assert pick("war", POOL, Side.BLUE).name == "Warriors 2"


@pytest.mark.parametrize("text", ["warriors", "Wariors"])
def test_a_name_that_fits_or_nearly_fits_twins_is_never_guessed(text):
    with pytest.raises(Unclear) as unclear:
        pick(text, POOL)

    assert unclear.value.choices == POOL[:2]


def test_a_name_that_fits_nothing_lists_what_there_is():
    with pytest.raises(RefereeError, match="Warriors 1, Warriors 2, Élite Guard or Guard"):
        pick("dragon", POOL)


def test_a_list_of_choices_ends_in_one_mark():
    assert suggestion("zzz", ["Undo", "Why?"]) == "Choose Undo or Why?"
    assert suggestion("zzz", ["Why?", "Undo"]) == "Choose Why? or Undo."
