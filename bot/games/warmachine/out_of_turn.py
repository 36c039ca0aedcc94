"""With loose tracking, an order for the other side's unit passes the turn.

Such an order is judged as it would stand after the kindest Control Phase, since the real one has
yet to be rolled and decided. Once that has been, the order is judged again.
"""

from bot.engine.names import Named
from bot.engine.orders import PlayOrder
from bot.games.warmachine import energy, turns
from bot.games.warmachine.army import ModelType
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.control.afflictions import afflictions, rid
from bot.games.warmachine.control.plan import waiting_in_ambush
from bot.games.warmachine.schema.words.control import ControlTrait
from bot.wording import folded

OUT_OF_TURN = Named("out of turn", "a rule lets it act now, so the turn doesn't pass")


def keeps_the_turn(order: PlayOrder) -> bool:
    return OUT_OF_TURN.name in map(folded, order.hints)


def kindest_next_turn(now: Battle) -> Battle:
    battle = Battle(now.state.model_copy(deep=True), now.armies, now.rules)
    turns.hand_over(battle, now.state.active.other)
    for unit in waiting_in_ambush(battle):
        unit.state.in_reserve = False
    for model in battle.models_of(battle.state.active):
        if model.type.is_caster or model.type.is_cohort:
            for lasting in afflictions(battle, model, ControlTrait.SHAKEABLE):
                rid(battle, model, lasting)
            is_beast = model.type is ModelType.WARBEAST
            model.state.energy = 0 if is_beast else energy.most_energy(battle, model)
            model.state.out_of_control = False
    return battle
