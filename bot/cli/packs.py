"""`referee pack`: check, show and compare rule packs."""

from pathlib import Path

import click

from bot.cli.common import AS_JSON, FILE, echo_json, host_packs, pack_folders
from bot.decoding import decode
from bot.errors import RefereeError
from bot.games import GAMES, SCHEMAS
from bot.games.opr.books import coverage as opr
from bot.games.warmachine.lists import coverage as warmachine
from bot.games.whfb.lists import coverage as whfb
from bot.packs.folders import HEADER_FILE, files_of, packs_in
from bot.packs.layers import Choices, Stack
from bot.packs.library import Library
from bot.packs.readings import readings_page
from bot.packs.reference import json_schema, reference
from bot.resources import RULES_DATA
from bot.service.packs.browse import diff_sheet, pack_outline, pack_sheet
from bot.service.packs.registry import read_host_files
from bot.terminal.parsing import read_upload
from bot.terminal.printing import printed_sheet
from bot.wording import counted

_COVERAGE = {"opr": opr.coverage, "warmachine": warmachine.coverage, "whfb": whfb.coverage}


@click.group()
def pack() -> None:
    """Check, show and compare rule packs."""


@pack.command("check")
@click.argument("path", type=click.Path(exists=True, path_type=Path))
def check_pack(path: Path) -> None:
    """Report every fault in a pack's file or folder, or in a folder of packs."""
    for stack in _stacks_at(path):
        clauses = counted(len(stack.packs[-1].clauses), "clause")
        click.echo(f"{stack.id} is sound, with {clauses} of its own.")


@pack.command("show")
@click.argument("name", metavar="ID")
@AS_JSON
def show_pack(name: str, as_json: bool) -> None:
    """List a pack's clauses, with those that it inherits."""
    stack = _stack(name)
    if as_json:
        echo_json(pack_outline(stack))
    else:
        click.echo(printed_sheet(pack_sheet(stack)))


@pack.command("diff")
@click.argument("old", metavar="A")
@click.argument("new", metavar="B")
def diff_packs(old: str, new: str) -> None:
    """Say what changes from pack A to pack B. Each is an id or a path."""
    click.echo(printed_sheet(diff_sheet(_stack(old), _stack(new))))


@pack.command("readings")
@click.argument("name", metavar="ID")
def print_readings(name: str) -> None:
    """Print, as Markdown, each reading that a pack takes where its original is unclear."""
    click.echo(readings_page(_stack(name)), nl=False)


@pack.command("schema")
@click.argument("game", type=click.Choice(list(GAMES)), default="opr")
@click.option("--markdown", is_flag=True, help="Print the reference for people instead.")
def print_schema(game: str, markdown: bool) -> None:
    """Print the JSON Schema of a game's packs, for editors."""
    if markdown:
        click.echo(reference(GAMES[game].title, SCHEMAS[game]), nl=False)
    else:
        echo_json(json_schema(SCHEMAS[game]))


@pack.command("coverage")
@click.argument("name", metavar="ID")
@click.argument("table", type=FILE)
def measure_coverage(name: str, table: Path) -> None:
    """Say how much of a table of armies' rules, items or spells a pack applies."""
    stack = _stack(name)
    sheet = _COVERAGE[stack.game](decode(read_upload(table).content), stack.pin(Choices()))
    click.echo(printed_sheet(sheet))


def _stack(name: str) -> Stack:
    host = host_packs()
    is_path = name not in host.packs and _exists(Path(name))
    return _stacks_at(Path(name))[0] if is_path else host.stack(name)


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # such as a name too long for a file
        return False


def _stacks_at(path: Path) -> list[Stack]:
    """The packs at a path, laid over the host's. Any of the same id are set aside for them."""
    is_one = path.is_file() or (path / HEADER_FILE).exists()
    sources = [files_of(path)] if is_one else packs_in(path)
    if not sources:
        raise RefereeError(f"There is no pack in {path}.")
    hosts = read_host_files([RULES_DATA, *pack_folders()])
    return Library(SCHEMAS).stacks_replacing(hosts, sources)
