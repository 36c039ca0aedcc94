"""Warmachine battles around a Guard Tower."""

from bot.games.warmachine.state import Room

APRIL = "warmachine-2023-04"
TOWER = "Guard Tower"
ADD_A_TOWER = "/action unit: The game action: Add a building"


def with_tower(theatre, red, blue, lower=(), top=(), clauses="[]"):
    """`lower` and `top` name the units or troopers that start inside."""
    battle = theatre(red, blue, APRIL, clauses=clauses)
    battle.do(f"{ADD_A_TOWER} target: {TOWER}")
    for floor, names in enumerate((lower, top)):
        for model in (model for name in names for model in battle.battle.named(name)):
            model.state.room = Room(building=battle.model(TOWER).id, floor=floor)
    return battle


def floors(battle, name):
    """Each model's floor, or None for one that is outside."""
    return [model.state.room and model.state.room.floor for model in battle.battle.named(name)]
