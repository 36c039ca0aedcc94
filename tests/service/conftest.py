import pytest

from tests.support.club import club_at


@pytest.fixture
async def club(database_url):
    """The service's own tests run on both databases."""
    async with club_at(database_url) as club:
        yield club
