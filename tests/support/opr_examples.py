"""What the house rules' worked examples share."""

from tests.support.opr import unit

CORE, HOUSE = "opr", "opr-house"
SHOOT = "/shoot attacker: Rifles target: Raiders"
CHARGE = "/charge unit: Rifles target: Raiders with: no strike back"
ASSAULT = f"{CHARGE}, assault"
STANCE = "/move unit: Raiders action: Defensive stance"
LAST_STAND = "/move unit: Rifles action: Last stand"
SPARK = "/cast caster: Mage spell: Spark target: Raiders"
RAIDERS = unit("Raiders", 10)
WARDENS = ("Harbour Wardens", "Blues")


def caster(name, level, **profile):
    return unit(name, 1, rules=f"Caster({level})", **profile)


def lost(game, name="Raiders"):
    return game[name].full_wounds - game[name].wounds_left


def take_hits(game, blocks, facts="open"):
    """Every shot of the Rifles hits."""
    game.give_turn("Red")
    game.do(f"{SHOOT} with: {facts}", dice=[6] * game.models("Rifles") + blocks)


def next_round(game):
    game.end_round()
    game.pass_commands()
