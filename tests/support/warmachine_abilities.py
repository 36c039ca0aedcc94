"""Profiles and dice for tests of Warmachine's card abilities."""

from bot.engine.queries.changes import Displacement
from tests.support.warmachine import brute, gun, melee

HIT, CRITICAL, MISS = [2, 4], [3, 3], [1, 4]
"""Against a fighter's DEF of 12, with a fighter's MAT or RAT of 6. The miss is by 1."""
FIVE = [4, 5]
"""Five damage to a fighter, from a fighter's club or gun."""
GRAZE = [*HIT, 1, 1]
"""A hit that does no damage, even at -2 ARM."""
FIGHT, SHOOT = "/fight unit: Hero target: Foe", "/shoot attacker: Hero target: Foe"
CHARGE = "/charge unit: Hero target: Foe"


def hero(rules="", weapon="", name="Hero", **given):
    """A fighter has SPD 5, MAT 6, RAT 6, DEF 12, ARM 16, 20 boxes, and POW 12 at any range."""
    weapons = [melee("Club", 12, weapon), gun("Gun", 12, weapon)]
    return brute(name, rules=rules, **{"RAT": 6, "boxes": 20, "weapons": weapons, **given})


def foe(rules="", **given):
    return hero(rules, name="Foe", **given)


def ally(rules="", **given):
    return hero(rules, name="Ally", **given)


def damage(game, name="Foe"):
    return game.model(name).state.damage


def tokens(game, name="Hero", kind="Soul token"):
    return game.model(name).state.counters.get(kind, 0)


def moves(outcome):
    """Each displacement, as the model's name, its motion and its inches."""
    changes = (each for each in outcome.changes if isinstance(each, Displacement))
    return [(each.piece.name, each.motion, each.inches) for each in changes]


def led(unit, leader):
    """The unit with a lone model attached, which goes by the unit's name and then its own."""
    return type(unit)(name=unit.name, points=0, troopers=(*unit.troopers, *leader.troopers))


def action(name, target="", unit="Hero"):
    return f"/action unit: {unit} action: {name}" + (f" target: {target}" if target else "")
