"""What the program's commands share: settings from the environment, and kinds of argument."""

import json
import os
from pathlib import Path

import click

from bot.errors import RefereeError
from bot.packs.library import Library
from bot.resources import RULES_DATA
from bot.service.army_forge import ArmyForge
from bot.service.shelf import check_host_packs, read_host_files
from bot.storage.database import sqlite_url
from bot.wording import quoted

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
NEW_FILE = click.Path(dir_okay=False, path_type=Path)
AS_JSON = click.option("--json", "as_json", is_flag=True, help="Print JSON, and nothing else.")


def echo_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))


def database_url() -> str:
    return os.environ.get("REFEREE_DATABASE_URL") or sqlite_url("referee.db")


def pack_folders() -> list[Path]:
    """The host's own folders of packs, beside those that ship."""
    named = map(Path, filter(None, os.environ.get("REFEREE_PACKS", "").split(os.pathsep)))
    return [folder for folder in named if folder.resolve() != RULES_DATA.resolve()]


def host_packs() -> Library:
    return check_host_packs(read_host_files([RULES_DATA, *pack_folders()]))


def army_forge() -> ArmyForge | None:
    setting = os.environ.get("REFEREE_SHARE_LINKS", "").strip().lower() or "on"
    if setting not in ("on", "off"):
        raise RefereeError(f"REFEREE_SHARE_LINKS is {quoted(setting)}. Set it to on or off.")
    return ArmyForge() if setting == "on" else None
