import json

import jsonschema
import pytest
import yaml
from click.testing import CliRunner

from bot.cli import main
from bot.resources import RULES_DATA

SHIPPED_FILES = sorted([*RULES_DATA.glob("opr*/*.yaml"), *RULES_DATA.glob("opr*.yaml")])
CLUB = "id: club\nextends: opr\nclauses:\n  - {id: far-help, set: {help_range: 24}}\n"


def referee(*arguments, packs=""):
    runner = CliRunner(env={"REFEREE_PACKS": str(packs)})
    return runner.invoke(main, ["pack", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def pack_file(tmp_path):
    path = tmp_path / "club.yaml"
    path.write_text(CLUB)
    return path


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(referee("schema").stdout)
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


def test_check_accepts_a_sound_file(pack_file):
    result = referee("check", pack_file)

    assert result.exit_code == 0
    assert "club is sound" in result.stdout


def test_check_takes_a_pack_folder_or_a_folder_of_packs():
    assert referee("check", RULES_DATA / "opr-house").stdout.count("is sound") == 1
    assert "opr-3.6 is sound" in referee("check", RULES_DATA).stdout


def test_check_prints_faults_on_standard_error_alone(pack_file):
    pack_file.write_text(CLUB.replace("help_range", "help_rnage"))

    result = referee("check", pack_file)

    assert (result.exit_code, result.stdout) == (2, "")
    assert "club.yaml, line 4: help_rnage:" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["check", "missing.yaml"], "does not exist"),
        (["check", "."], "no pack in"),
        (["check", "picture.png"], "not a text file"),
        (["show", "opr-hose", "--json"], "Did you mean “opr-house”?"),
        (["diff", "opr", "missing.yaml"], "no pack “missing.yaml”"),
        (["schema", "chess"], "chess"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(tmp_path, monkeypatch, arguments, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "picture.png").write_bytes(b"\x89PNG\r\n\x1a\n\x00\x00")

    result = referee(*arguments)

    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


def test_diff_takes_ids_and_paths(pack_file):
    assert 'help with casting: 18" → 24"' in referee("diff", "opr", pack_file).stdout
    assert 'help with casting: 24" → 18"' in referee("diff", "opr-house", "opr").stdout


def test_show_gives_each_clause_as_json():
    shown = json.loads(referee("show", "opr-house", "--json").stdout)

    overflow = next(clause for clause in shown["clauses"] if clause["id"] == "overflow")
    assert (shown["id"], shown["extends"]) == ("opr-house", "opr")
    assert overflow["ref"] == ["HR-sight-6"]
    assert (overflow["title"], overflow["kind"]) == ("Wounds overflow", "restated")


def test_referee_packs_names_further_folders(pack_file):
    assert "Far help" in referee("show", "club", packs=pack_file.parent).stdout
    assert referee("show", "opr", packs=pack_file.parent / "missing").exit_code == 2


@pytest.mark.parametrize(
    "path", SHIPPED_FILES, ids=lambda path: path.relative_to(RULES_DATA).as_posix()
)
def test_the_json_schema_accepts_every_shipped_file(validator, path):
    # A folder's further files have only clauses.
    validator.validate({"id": "chapter", **yaml.safe_load(path.read_text(encoding="utf-8"))})


@pytest.mark.parametrize("typo", ["efects: {}", "set: {rounds: many}", "effects: {modify: hti}"])
def test_the_json_schema_refuses_a_typo(validator, typo):
    assert not validator.is_valid(yaml.safe_load(f"id: club\nclauses: [{{id: a, {typo}}}]"))


def test_a_name_too_long_for_a_file_is_refused_like_any_unknown_pack():
    result = referee("show", "x" * 5000)

    assert result.exit_code == 2
    assert "opr-house" in result.output
