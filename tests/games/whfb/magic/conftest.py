from functools import partial

import pytest

from tests.support.magic import Duel


@pytest.fixture
def duel(field):
    return partial(Duel, field)


@pytest.fixture(params=["whfb-8", "whfb-8.5"])
def either(request, field):
    """The same battle under each pack."""
    return partial(Duel, field, request.param)
