import pytest

from bot.commands.shards import Shards
from bot.errors import RefereeError
from tests.support.server import new_bot


@pytest.fixture
def simcord_bot(tmp_path):
    return new_bot(tmp_path / "referee.db", Shards(2, (0, 1)))


async def test_a_process_serves_the_servers_on_each_of_its_shards(server):
    for shard in (0, 1):
        guild = server.env.create_guild(shard_id=shard)
        member = guild.add_member(server.env.create_user(f"player{shard}"))

        result = await member.slash(guild.create_text_channel("table"), "game new")

        assert result.response.embeds[0].title == "A new game"


def test_ids_are_listed_or_given_as_runs():
    assert Shards.parse(8, "6, 0,2-4") == Shards(8, (0, 2, 3, 4, 6))


@pytest.mark.parametrize(
    ("count", "ids", "cause"),
    [(None, "0", "needs --shard-count"), (4, "4", "0 to 3"), (4, "3-1", "0,1"), (4, "x", "0,1")],
)
def test_ids_that_cannot_be_served_are_refused(count, ids, cause):
    with pytest.raises(RefereeError, match=cause):
        Shards.parse(count, ids)
