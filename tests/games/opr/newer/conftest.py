from functools import partial

import pytest


@pytest.fixture
def newer(battle):
    """A battle by version 3.6."""
    return partial(battle, pack="opr-3.6")
