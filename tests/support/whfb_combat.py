"""What the tests of Warhammer's close combat share."""

import pytest

from bot.engine.sides import Side
from bot.games.whfb.state import Phase, ThisTurn
from tests.support.whfb import Role, character, horse, part, troops

EIGHTH, REVISED = "whfb-8", "whfb-8.5"
both_packs = pytest.mark.parametrize("pack", [EIGHTH, REVISED])


def fight(game, dice=(), answers=None, line="/fight"):
    """After these dice come only 1s, which miss, fail to wound, and pass Leadership tests."""
    return game.do(line, [*dice, *[1] * 300], answers, spare=True)


def next_round(game):
    """Skip to a later Close Combat phase of Red's."""
    game.state.combat.fought.clear()
    game.state.phase, game.state.active = Phase.COMBAT, Side.RED
    for unit in game.state.units:
        unit.turn = ThisTurn()


def rolls(outcome):
    """For each roll that needed a score: how many dice, and the score."""
    return [(len(line.faces), line.need) for line in outcome.ruling.lines if line.need]


def dummies(name="Dummies", **rest):
    """They never strike back."""
    return troops(name, **{"a": 0, **rest})


def cavalry(name="Knights", models=5, mount=None, **rest):
    return troops(name, models, kind="Cavalry", others=[mount or horse()], **rest)


def monster(name="Giant", **rest):
    return troops(name, 1, kind="Monster", **{"s": 6, "t": 6, "w": 6, "a": 0, **rest})


def chariots(name="Chariots", models=1, files=1, **rest):
    """Two crew with WS4 and two Attacks each, and two steeds."""
    others = [part("Crew", Role.CREW, count=2, ws=4, a=2), part("Pony", Role.STEED, count=2, i=2)]
    stats = {"ws": 0, "s": 5, "t": 4, "w": 4, "i": 0, "a": 0}
    return troops(name, models, files, "Chariot", others=others, **stats, **rest)


def dragon_rider(name="Prince", **rest):
    dragon = horse("Dragon", s=6, t=6, w=3, a=2, i=2)
    return character(name, kind="Monster", others=[dragon], **rest)


def facing(field, red, blue, pack=EIGHTH, *, clauses="[]", **contact):
    """Red's first unit has come into contact with Blue's."""
    game = field(red, blue, pack, clauses=clauses)
    first = [(army[0] if isinstance(army, list) else army).name for army in (red, blue)]
    game.engage(*first, **contact)
    return game
