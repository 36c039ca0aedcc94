"""`referee pack coverage` counts only what the bot really applies."""

import pytest
from click.testing import CliRunner

from bot.cli import main
from tests.support.army_books import BOLT


@pytest.fixture
def measure(tmp_path):
    def run(*rows, pack="opr"):
        table = tmp_path / "table.tsv"
        table.write_text("\n".join("\t".join(map(str, row)) for row in rows), encoding="utf-8")
        return CliRunner().invoke(main, ["pack", "coverage", pack, str(table)])

    return run


def test_a_reminder_is_not_applied_and_nor_is_what_gives_one(measure):
    applied = [("Tough", 40), ("Stealth Aura", 20), ("Primal Boost Buff", 10)]
    reminders = [("Scout", 10), ("Scout Aura", 5), ("Harassing Boost Aura", 5)]

    report = measure(("name", "mentions"), *applied, *reminders, ("Whirl", 10)).stdout

    assert "Applied: 70.0%" in report
    assert "Only reminders: 20.0%" in report
    assert "Not in the pack: 10.0%" in report


def test_a_spell_that_only_lends_a_reminder_does_not_resolve_itself(measure):
    hop = 'Pick one friendly unit within 7", which gets Teleport once.'
    spells = [("Bolt", 1, BOLT), ("Hop", 1, hop), ("Dusk", 2, "It darkens."), ("Dart", 3, BOLT)]

    assert "themselves: 50.0%, 2 of 4" in measure(("name", "cost", "text"), *spells).stdout


@pytest.mark.parametrize(
    ("rows", "pack", "cause"),
    [
        ([("a", "b")], "opr", "tab-separated columns"),
        ([("name", "mentions"), ("Fast", "many")], "opr", "needs a number"),
        ([("a", "b")], "whfb-8", "tab-separated columns"),
        ([("a", "b")], "warmachine-mk4", "tab-separated columns"),
    ],
)
def test_bad_input_names_its_cause(measure, rows, pack, cause):
    result = measure(*rows, pack=pack)

    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_a_warhammer_rule_counts_only_if_every_book_that_names_it_has_it(measure):
    rows = [
        ("Fear", 50, "Empire,Skaven"),
        ("Strength in Numbers", 20, "Skaven"),
        ("Scurry Away!", 20, "Skaven,Empire"),
        ("Whirl", 10, "Empire"),
    ]

    report = measure(("name", "mentions", "books"), *rows, pack="whfb-8").stdout

    assert "Applied: 70.0%" in report


def test_a_warmachine_table_may_name_rules_spells_feats_and_families(measure):
    applied = [("Steady", 30), ("Critical Poison", 20), ("Bolt", 10), ("Hour of Iron", 10)]
    rows = [*applied, ("Veteran Leader", 10), ("Critical Whirl", 20)]

    assert "Applied: 80.0%" in measure(("name", "mentions"), *rows, pack="warmachine-mk4").stdout
