from functools import partial

import pytest


@pytest.fixture
def house(battle):
    """A battle by the house rules, in which both sides have passed on commands."""
    return partial(battle, pack="opr-house")


@pytest.fixture
def commanding(house):
    """A battle by the house rules at the start of round 1, where Red may use a command."""

    def build(red, blue, **rest):
        game = house(red, blue, deploying=True, **rest)
        game.do("/next")
        return game

    return build
