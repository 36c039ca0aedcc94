"""The `referee` program and its settings."""

import asyncio
import json
import logging
import os
import sys
import tempfile
from collections.abc import Awaitable, Callable
from dataclasses import asdict
from functools import partial
from pathlib import Path

import click

from bot.decoding import decode
from bot.errors import RefereeError
from bot.games import GAMES, SCHEMAS
from bot.packs.layers import Choices, Stack
from bot.packs.library import Library, files_of, packs_in
from bot.packs.reference import json_schema, reference
from bot.resources import DEMOS, RULES_DATA
from bot.rosters.reader import read_roster
from bot.service.armies import read_army
from bot.service.desk import Chance
from bot.service.referee import Referee
from bot.service.rulebooks import diff_sheet, pack_outline, pack_sheet
from bot.service.shelf import check_host_packs, read_host_files
from bot.service.workers import InlineWorkers, ProcessWorkers
from bot.storage.database import sqlite_url
from bot.terminal.parsing import read_upload
from bot.terminal.printing import printed_sheet
from bot.terminal.sessions import play_at_prompt, play_script
from bot.terminal.table import TerminalTable

DEMO_SEED = 1
BAD_INPUT = 2

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_JSON = click.option("--json", "as_json", is_flag=True, help="Print JSON, and nothing else.")


class _Program(click.Group):
    def invoke(self, context: click.Context) -> object:
        try:
            return super().invoke(context)
        except RefereeError as error:
            click.echo(str(error), err=True)
            sys.exit(BAD_INPUT)


@click.group(cls=_Program, invoke_without_command=True)
@click.version_option(package_name="wargame-referee")
@click.pass_context
def main(context: click.Context) -> None:
    """A referee for tabletop wargames. With no command, serve Discord or else play a demo."""
    if context.invoked_subcommand:
        return
    if os.environ.get("DISCORD_TOKEN"):
        context.invoke(serve)
    else:
        context.invoke(demo)
        click.echo(
            "\nThat was a demo, as DISCORD_TOKEN is not set. To play in Discord, set it to your "
            "bot's token and run this again: docs/hosting.md has the steps."
        )


@main.command()
def serve() -> None:
    """Migrate the database and serve Discord.

    Reads DISCORD_TOKEN, REFEREE_DATABASE_URL and REFEREE_PACKS.
    """
    # discord.py is slow to import, and no other command needs it.
    from bot.commands import serving

    token = os.environ.get("DISCORD_TOKEN", "").strip()
    if not token:
        raise RefereeError(f"DISCORD_TOKEN is not set. {serving.HOW_TO_GET_A_TOKEN}")
    logging.basicConfig(
        level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s: %(message)s"
    )
    url = os.environ.get("REFEREE_DATABASE_URL") or sqlite_url("referee.db")
    asyncio.run(serving.serve(Referee(url, ProcessWorkers(), _pack_folders()), token, click.echo))


@main.command()
@click.argument("game", type=click.Choice(list(GAMES)), default="opr")
def demo(game: str) -> None:
    """Referee a whole scripted battle, with no token."""
    lines = decode((DEMOS / f"{game}.txt").read_bytes()).splitlines()
    _sit_down(partial(play_script, lines=lines), None, DEMO_SEED, DEMOS)


@main.command()
@click.argument("script", type=_FILE, required=False)
@click.option(
    "--db", type=click.Path(dir_okay=False, path_type=Path), help="Keep the game in this file."
)
@click.option("--seed", type=int, help="Roll the same dice every time.")
@_JSON
def play(script: Path | None, db: Path | None, seed: int | None, as_json: bool) -> None:
    """Play in the terminal, at a prompt or from a script, which stops at the first refusal."""
    if script:
        lines = decode(read_upload(script).content).splitlines()
        _sit_down(partial(play_script, lines=lines, as_json=as_json), db, seed, script.parent)
    elif sys.stdin.isatty():
        _sit_down(partial(play_at_prompt, as_json=as_json), db, seed)
    else:
        _sit_down(
            partial(play_script, lines=map(decode, sys.stdin.buffer), as_json=as_json), db, seed
        )


@main.command()
@click.argument("file", type=_FILE)
@_JSON
def roster(file: Path, as_json: bool) -> None:
    """Read an army list, and say what was understood."""
    content, library = read_upload(file).content, _host_packs()
    game = read_roster(content).game
    base = next(pack.id for pack in library.packs.values() if pack.header.game == game)
    army = read_army(content, game, library.stack(base).pin(Choices()).model_dump_json())
    if not as_json:
        click.echo(printed_sheet(army.report()))
        return
    _echo_json(
        {
            "game": game,
            "name": army.roster.name,
            "points": army.roster.points,
            "entries": army.roster.entry_count,
            "models": army.roster.models,
            "units": [asdict(unit) for unit in army.muster.units],
            "unknown_rules": army.muster.unknown_rules,
            "warnings": army.muster.warnings,
        }
    )


@main.group()
def pack() -> None:
    """Check, show and compare rule packs."""


@pack.command("check")
@click.argument("path", type=click.Path(exists=True, path_type=Path))
def check_pack(path: Path) -> None:
    """Report every fault in a pack's file or folder, or in a folder of packs."""
    for stack in _stacks_at(path):
        click.echo(f"{stack.id} is sound, with {len(stack.packs[-1].clauses)} clauses of its own.")


@pack.command("show")
@click.argument("name", metavar="ID")
@_JSON
def show_pack(name: str, as_json: bool) -> None:
    """List a pack's clauses, with those that it inherits."""
    stack = _stack(name)
    if as_json:
        _echo_json(pack_outline(stack))
    else:
        click.echo(printed_sheet(pack_sheet(stack)))


@pack.command("diff")
@click.argument("old", metavar="A")
@click.argument("new", metavar="B")
def diff_packs(old: str, new: str) -> None:
    """Say what changes from pack A to pack B. Each is an id or a path."""
    click.echo(printed_sheet(diff_sheet(_stack(old), _stack(new))))


@pack.command("schema")
@click.argument("game", type=click.Choice(list(GAMES)), default="opr")
@click.option("--markdown", is_flag=True, help="Print the reference for people instead.")
def print_schema(game: str, markdown: bool) -> None:
    """Print the JSON Schema of a game's packs, for editors."""
    if markdown:
        click.echo(reference(GAMES[game].title, SCHEMAS[game]), nl=False)
    else:
        _echo_json(json_schema(SCHEMAS[game]))


def _echo_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))


def _pack_folders() -> list[Path]:
    """The host's own folders of packs, beside those that ship."""
    named = map(Path, filter(None, os.environ.get("REFEREE_PACKS", "").split(os.pathsep)))
    return [folder for folder in named if folder.resolve() != RULES_DATA.resolve()]


def _host_packs() -> Library:
    return check_host_packs(read_host_files([RULES_DATA, *_pack_folders()]))


def _stack(name: str) -> Stack:
    host = _host_packs()
    is_path = name not in host.packs and _exists(Path(name))
    return _stacks_at(Path(name))[0] if is_path else host.stack(name)


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # such as a name too long for a file
        return False


def _stacks_at(path: Path) -> list[Stack]:
    """The packs at a path, laid over the host's. Any of the same id are set aside for them."""
    is_one = path.is_file() or (path / "pack.yaml").exists()
    sources = [files_of(path)] if is_one else packs_in(path)
    if not sources:
        raise RefereeError(f"There is no pack in {path}.")
    hosts = read_host_files([RULES_DATA, *_pack_folders()])
    return Library(SCHEMAS).stacks_replacing(hosts, sources)


def _sit_down(
    session: Callable[[TerminalTable], Awaitable[None]],
    db: Path | None,
    seed: int | None,
    folder: Path = Path(),
) -> None:
    async def run(path: Path) -> None:
        chance = None if seed is None else Chance.seeded(seed)
        async with Referee(
            sqlite_url(path), InlineWorkers(), _pack_folders(), chance
        ).running() as referee:
            await session(TerminalTable(referee, folder))

    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(run(db or Path(scratch) / "game.db"))
