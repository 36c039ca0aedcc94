import json

from click.testing import CliRunner

from bot.cli import main
from tests.rosters.lists import FIXTURES

LIST = FIXTURES / "lantern-league.txt"


def roster(*arguments):
    return CliRunner().invoke(main, ["roster", *map(str, arguments)])


def test_report_names_the_units_and_the_reminders():
    result = roster(LIST)

    assert result.exit_code == 0
    assert "1000 points, 4 units, 16 models" in result.stdout
    assert "Lamplighters [7], with Éclaireur's Captain" in result.stdout
    assert "Wick Trimming" in result.stdout


def test_json_counts_entries_before_heroes_join():
    report = json.loads(roster(LIST, "--json").stdout)

    assert [report[key] for key in ("game", "points", "entries", "models")] == ["opr", 1000, 5, 16]
    assert [unit["points"] for unit in report["units"]] == [340, 165, 165, 330]
    assert report["unknown_rules"] == ["Wick Trimming"]
    assert report["warnings"] == []


def test_a_file_that_is_no_list_fails_and_says_how_to_export_one(tmp_path):
    file = tmp_path / "photo.png"
    file.write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))

    result = roster(file)

    assert result.exit_code == 2
    assert "Share as Text" in result.stderr


def test_a_list_of_ids_reports_its_totals_and_what_it_lacks(tmp_path):
    file = tmp_path / "saved.json"
    contents = {"name": "Owls", "modelCount": 7, "units": [{"id": "a"}, {"id": "b"}]}
    file.write_text(json.dumps({"listPoints": 300, "list": contents}))

    report = json.loads(roster(file, "--json").stdout)

    assert [report[key] for key in ("game", "points", "entries", "models")] == ["opr", 300, 2, 7]
    assert "no stats" in report["lacking"][0]
    assert "Share as Link" in roster(file).stdout
