"""`referee preview`, played in chromium."""

import socket

import pytest
from click.testing import CliRunner

from bot.cli import main

pytest.importorskip("playwright")

from tests.support.browser import CHROMIUM, preview_running, visiting


@pytest.mark.skipif(CHROMIUM is None, reason="chromium is not installed")
def test_two_players_start_a_game_and_the_moderator_ends_it():
    with preview_running() as url, visiting(url) as visitor:
        assert url.startswith("http://127.0.0.1:")
        visitor.send("/game new", pack="opr-house")
        visitor.press("Use a sample army")
        visitor.sees("Harbour Wardens")
        visitor.become("player-2")
        visitor.press("Use a sample army")
        visitor.press("Start the game")
        visitor.sees("Blue (player-2)")
        visitor.sees("Deployment")

        visitor.become("moderator")
        visitor.send("/game end")
        visitor.press("End it")

        visitor.sees("Battle report")
        picture = visitor.channel.locator("img[src^='blob:']").last
        visitor.page.wait_for_function("image => image.naturalWidth", arg=picture.element_handle())
        assert picture.evaluate("image => image.naturalWidth") == 960


def test_a_port_that_is_taken_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        result = CliRunner().invoke(main, ["preview", "--no-browser", "--port", port])

    assert result.exit_code == 2
    assert port in result.stderr and "without --port" in result.stderr
