"""`referee serve`, with Discord's side of logging in played by a stand-in."""

from types import SimpleNamespace
from urllib.parse import parse_qs, urlparse

import discord
import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.commands.client import RefereeBot
from bot.storage.database import sqlite_url


@pytest.fixture
def serve(tmp_path, monkeypatch):
    async def never(*_):
        raise AssertionError("A test must not connect to Discord.")

    monkeypatch.setattr(RefereeBot, "login", never)
    monkeypatch.setattr(RefereeBot, "connect", never)

    def run(token, database=tmp_path / "referee.db"):
        settings = {"DISCORD_TOKEN": token, "REFEREE_DATABASE_URL": sqlite_url(database)}
        return CliRunner().invoke(main, ["serve"], env=settings)

    return run


def test_with_no_token_it_says_how_to_get_one(serve):
    result = serve("")

    assert result.exit_code == 2
    assert "DISCORD_TOKEN is not set" in result.stderr
    assert "Reset Token" in result.stderr


def test_with_a_wrong_token_it_says_so_and_never_prints_the_token(serve, monkeypatch):
    async def refuse(*_):
        raise discord.LoginFailure

    monkeypatch.setattr(RefereeBot, "login", refuse)

    result = serve("not-the-token")

    assert result.exit_code == 2
    assert "Discord refused the token" in result.stderr
    assert "not-the-token" not in result.output


def test_a_database_that_cannot_be_opened_is_named(serve, tmp_path):
    result = serve("token", tmp_path / "no such folder" / "referee.db")

    assert result.exit_code == 2
    assert "Can't open the database" in result.stderr


def test_it_migrates_and_prints_an_invite_link_with_the_permissions_needed(
    serve, monkeypatch, tmp_path
):
    async def accept(bot, *_):
        bot._connection = SimpleNamespace(application_id=42, close=do_nothing, voice_clients=[])

    async def do_nothing(*_):
        pass

    monkeypatch.setattr(RefereeBot, "login", accept)
    monkeypatch.setattr(RefereeBot, "connect", do_nothing)

    result = serve("token")

    query = parse_qs(urlparse(result.stdout.split()[-1]).query)
    permissions = discord.Permissions(int(query["permissions"][0]))
    assert query["client_id"] == ["42"]
    assert "applications.commands" in query["scope"][0]
    assert permissions.pin_messages
    assert permissions.embed_links
    assert not permissions.administrator
    assert (tmp_path / "referee.db").stat().st_size > 0
