"""Bring a database's schema up to date with Alembic."""

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

from bot.resources import MIGRATIONS

_MIGRATION_LOCK = 0x57_41_52_47
"""Any number, as long as every process uses the same one."""


class TooNew(Exception):
    """A later release has migrated this database."""


def upgrade(connection: Connection) -> None:
    """Processes that start together take turns. On SQLite, the write lock sees to that."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    config = _config()
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if revision_of(connection) not in (None, *known):
        raise TooNew
    config.attributes["connection"] = connection
    command.upgrade(config, "head")


def revision_of(connection: Connection) -> str | None:
    """None for a database that the referee has never used."""
    return MigrationContext.configure(connection).get_current_revision()


def latest_revision() -> str | None:
    return ScriptDirectory.from_config(_config()).get_current_head()


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config
