import pytest

from tests.support.server import Server, new_bot


@pytest.fixture
def simcord_bot(tmp_path):
    return new_bot(tmp_path / "referee.db")


@pytest.fixture
async def server(simcord_env, tmp_path):
    server = Server(simcord_env, tmp_path / "referee.db")
    await server.referee.start()
    yield server
    await server.referee.close()
