"""Scratch databases on the PostgreSQL server that REFEREE_TEST_POSTGRES names."""

import os
import uuid
from contextlib import asynccontextmanager

import asyncpg
import pytest
from sqlalchemy import make_url


@asynccontextmanager
async def new_postgres_database():
    server = os.environ.get("REFEREE_TEST_POSTGRES")
    if not server:
        pytest.skip("REFEREE_TEST_POSTGRES is not set.")
    name = f"referee_test_{uuid.uuid4().hex}"
    await run_on_server(f"CREATE DATABASE {name}")
    try:
        yield make_url(server).set(database=name).render_as_string(hide_password=False)
    finally:
        await run_on_server(f"DROP DATABASE {name} WITH (FORCE)")


async def run_on_server(statement):
    connection = await asyncpg.connect(os.environ["REFEREE_TEST_POSTGRES"])
    try:
        await connection.execute(statement)
    finally:
        await connection.close()
