import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from bot.errors import RefereeError
from bot.storage.database import Database, sqlite_url
from bot.storage.documents import Document, DocumentStore
from bot.storage.games import Change, Conflict, GameStore, JournalRow
from bot.storage.tables import metadata

SNOWFLAKE = 2**62


@pytest.fixture
async def database(tmp_path):
    database = Database(sqlite_url(tmp_path / "referee.db"))
    await database.migrate()
    yield database
    await database.close()


async def test_the_migrations_build_exactly_the_tables_that_the_code_uses(database):
    async with database.read() as connection:
        differences = await connection.run_sync(
            lambda sync: compare_metadata(MigrationContext.configure(sync), metadata)
        )

    assert differences == []


async def test_commits_are_durable_and_foreign_keys_are_checked(database):
    async with database.write() as connection:
        pragmas = [
            await connection.scalar(text(f"PRAGMA {name}"))
            for name in ("journal_mode", "synchronous", "foreign_keys")
        ]

    assert pragmas == ["wal", 2, 1]


async def test_a_save_from_an_outdated_row_writes_nothing(database):
    store = GameStore(database)
    row = await store.create(SNOWFLAKE, SNOWFLAKE, b"secret", Change("first"))
    await store.save(row, Change("second", journal=JournalRow("kept", state_before="first")))

    with pytest.raises(Conflict):
        await store.save(row, Change("lost update", journal=JournalRow("not kept")))

    assert (await store.latest_in(SNOWFLAKE)).snapshot == "second"
    assert await store.journal_entries(row.id) == ["kept"]
    assert (await store.journal_row(row.id, 2)).state_before == "first"


async def test_a_repeated_interaction_rolls_back_the_snapshot_too(database):
    store = GameStore(database)
    row = await store.create(1, 1, b"secret", Change("first", journal=JournalRow("a", SNOWFLAKE)))

    with pytest.raises(Conflict):
        await store.save(row, Change("second", journal=JournalRow("b", SNOWFLAKE)))

    assert (await store.latest_in(1)).snapshot == "first"


async def test_a_channel_has_one_live_game_at_a_time(database):
    store = GameStore(database)
    row = await store.create(1, 1, b"secret", Change("first"))

    with pytest.raises(Conflict):
        await store.create(1, 1, b"secret", Change("rival"))
    await store.save(row, Change("over", is_live=False))
    await store.create(1, 1, b"secret", Change("next"))

    assert (await store.latest_in(1)).snapshot == "next"


async def test_a_document_that_two_games_share_is_stored_once(database):
    rules = Document("the rules")
    for channel in (1, 2):
        await GameStore(database).create(1, channel, b"secret", Change("game", documents=[rules]))

    async with database.read() as connection:
        assert await connection.scalar(text("SELECT count(*) FROM documents")) == 1
    assert await DocumentStore(database).content_of(rules.hash) == "the rules"


async def test_a_database_from_a_newer_release_is_refused(database, tmp_path):
    with closing(sqlite3.connect(tmp_path / "referee.db")) as raw, raw:
        raw.execute("UPDATE alembic_version SET version_num = '9999'")

    with pytest.raises(RefereeError, match="newer release"):
        await database.migrate()


@pytest.mark.parametrize("url", ["nonsense", "sqlite://", "mysql://host/db"])
def test_a_url_that_names_no_sqlite_file_is_refused_with_an_example(url):
    with pytest.raises(RefereeError, match=r"sqlite\+aiosqlite:///referee.db"):
        Database(url)
