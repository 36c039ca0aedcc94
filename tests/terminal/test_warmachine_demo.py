"""`referee demo warmachine`."""

from click.testing import CliRunner

from bot.cli import main


def test_the_demo_is_a_whole_game_in_which_a_tower_is_occupied_and_destroyed():
    result = CliRunner().invoke(main, ["demo", "warmachine"])

    assert result.exit_code == 0, result.output[-500:]
    story = ("Fusiliers: in Guard Tower", "Guard Tower: destroyed", "Red wins on the scenario")
    places = [result.stdout.index(event) for event in story]
    assert places == sorted(places)
