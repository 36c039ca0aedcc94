"""The shipped army books against real catalogues and counts, which lie beside REFEREE_SAMPLES."""

import random
from pathlib import Path

import pytest

from bot.games.whfb.lists.coverage import coverage
from tests.support.club import club_at, text_of
from tests.support.coverage import share_applied
from tests.test_random_play import play_to_the_end
from tests.test_real_lists import BOOKS, LISTS, SAMPLES, SHARED, roster

pytestmark = pytest.mark.skipif(not SAMPLES, reason="REFEREE_SAMPLES is not set")

PACKS = ("whfb-8", "whfb-8.5")
TYPICAL = sorted((Path(__file__).parent / "fixtures" / "forum-lists").glob("*.txt"))


def catalogue_of(army):
    (found,) = (
        each
        for each in BOOKS.glob("*.cat")
        if each.stem.lower().replace("_", "-").startswith(army.stem)
    )
    return found


def table_of(name):
    return (SHARED / f"data/coverage/whfb-{name}.tsv").read_text(encoding="utf-8")


@pytest.mark.parametrize("pack", PACKS)
@pytest.mark.parametrize("name", ["rules", "items"])
def test_most_mentions_are_applied(name, pack):
    assert share_applied(coverage, table_of(name), pack) >= 85


@pytest.mark.parametrize("pack", PACKS)
def test_every_lore_but_that_of_the_end_times_is_applied(pack):
    rows = [row for row in table_of("lores").splitlines() if "Undeath" not in row]

    assert share_applied(coverage, "\n".join(rows), pack) == 100


@pytest.mark.parametrize("army", [LISTS / "empire.txt", LISTS / "vampire-counts.txt"], ids=str)
def test_all_of_two_forum_lists_is_applied(army):
    assert roster(army, "--library", str(catalogue_of(army)))["unknown_rules"] == []


# Each list meets its neighbour under one pack, and a list from the other half under the other.
PAIRINGS = [
    *(("whfb-8", *TYPICAL[first : first + 2]) for first in range(0, 16, 2)),
    *(("whfb-8.5", TYPICAL[first + 8], TYPICAL[first]) for first in range(8)),
]


@pytest.mark.parametrize(
    ("pack", "red", "blue"), PAIRINGS, ids=lambda each: getattr(each, "stem", each)
)
async def test_a_typical_list_of_each_book_plays_to_the_end(tmp_path, pack, red, blue):
    async with club_at(tmp_path / "referee.db") as club:
        await club.do(*(f"mod> /library upload file: {catalogue_of(each)}" for each in (red, blue)))

        await play_to_the_end(club, random.Random(1), f"pack: {pack}", red, blue)

        assert "Battle report" in text_of(await club.status())
