"""The shipped Warmachine rules against real cards and counts, which lie beside REFEREE_SAMPLES."""

import random
from pathlib import Path

import pytest

from bot.games.warmachine.lists.coverage import coverage
from tests.support.club import club_at, text_of
from tests.support.coverage import share_applied
from tests.test_random_play import play_to_the_end
from tests.test_real_lists import LISTS, SAMPLES, SHARED, roster

needs_samples = pytest.mark.skipif(not SAMPLES, reason="REFEREE_SAMPLES is not set")

PACKS = ("warmachine-mk4", "warmachine-2023-04")
OUR_TABLES = Path(__file__).parent / "fixtures" / "coverage"
CARDS = {
    LISTS / "dark-host.txt": SHARED / "samples/catalogues/mk4-cryx-dark-host.json",
    LISTS / "western-reaches.txt": SHARED / "samples/catalogues/mk4-skorne-western-reaches.json",
}
SCENARIOS = (
    *("Trench Warfare", "Two Fronts", "Wolves at Our Heels", "Pressure Point"),
    *("High Stakes", "Fault Line", "Payload"),
)


@needs_samples
@pytest.mark.parametrize("pack", PACKS)
@pytest.mark.parametrize(("name", "least"), [("abilities", 85), ("spells", 85), ("feats", 75)])
def test_most_mentions_on_older_cards_are_applied(name, least, pack):
    table = (SHARED / f"data/coverage/mk4-{name}.tsv").read_text(encoding="utf-8")

    assert share_applied(coverage, table, pack) >= least


@pytest.mark.parametrize("pack", PACKS)
@pytest.mark.parametrize(("name", "least"), [("abilities-and-spells", 85), ("feats", 100)])
def test_most_mentions_on_current_cards_are_applied(name, least, pack):
    table = (OUR_TABLES / f"mk4-current-{name}.tsv").read_text(encoding="utf-8")

    assert share_applied(coverage, table, pack) >= least


@needs_samples
@pytest.mark.parametrize("army", CARDS, ids=lambda each: each.stem)
def test_all_of_two_real_lists_is_applied(army):
    assert roster(army, "--library", str(CARDS[army]))["unknown_rules"] == []


@needs_samples
@pytest.mark.parametrize(("seed", "scenario"), list(enumerate(SCENARIOS)))
async def test_two_real_lists_play_a_steamroller_scenario_to_its_end(tmp_path, seed, scenario):
    options, armies = f"pack: {PACKS[seed % 2]} scenario: {scenario}", list(CARDS)
    async with club_at(tmp_path / "referee.db", seed) as club:
        await club.do(*(f"mod> /library upload file: {each}" for each in CARDS.values()))

        await play_to_the_end(club, random.Random(seed), options, *armies[:: 1 if seed < 4 else -1])

        assert "Battle report" in text_of(await club.status())
