from bot.games.warmachine.army import ModelType
from bot.games.warmachine.rules.view import ModelView
from tests.support.proofs import proves
from tests.support.warmachine import brute, entry


@proves("warcaster", "warlock", "warjack", "warbeast", "trooper", "solo", "battle-engine")
@proves("leader", "MK4-MODEL-2", "construct", "cohort")
def test_a_models_type_gives_it_the_rules_that_others_ask_for(theatre):
    expected = {
        ModelType.WARCASTER: {"Warcaster", "Leader", "Warrior"},
        ModelType.WARLOCK: {"Warlock", "Leader", "Warrior"},
        ModelType.WARJACK: {"Warjack", "Construct", "Cohort"},
        ModelType.WARBEAST: {"Warbeast", "Cohort"},
        ModelType.TROOPER: {"Trooper", "Warrior"},
        ModelType.SOLO: {"Solo", "Warrior"},
        ModelType.BATTLE_ENGINE: {"Battle Engine"},
    }
    battle = theatre([entry(kind.value, kind, {}) for kind in expected], brute())
    asked = set().union(*expected.values())

    for kind, rules in expected.items():
        view = ModelView(battle.battle, battle.model(kind.value))
        assert set(filter(view.has, asked)) == rules
