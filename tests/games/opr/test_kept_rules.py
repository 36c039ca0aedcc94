"""A unit's completed rules are kept from one order to the next, and must still follow its game."""

from tests.support.opr import hero, joined, unit

RAIDERS = unit("Raiders", 10)
RUSH = "/move unit: Rifles action: Rush"


def test_a_correction_stays_out_of_another_game_with_the_same_army(battle):
    corrected, other = battle(unit("Rifles"), RAIDERS), battle(unit("Rifles"), RAIDERS)

    corrected.adjust("Rifles", "add rule", "Fast")

    assert [game.do(RUSH).inches for game in (corrected, other)] == [16, 12]


def test_one_army_follows_the_rules_of_each_game_that_it_plays(battle):
    army = unit("Rifles", rules="Sprightly")
    sprightly = "- {id: sprightly, summary: Further., rule: {effects: {modify: move, by: 4}}}"
    games = battle(army, RAIDERS, clauses=sprightly), battle(army, RAIDERS)

    assert [game.do(RUSH).inches for game in games] == [16, 12]


def test_a_rule_that_needs_every_model_works_once_the_odd_one_is_dead(battle):
    def need_to_hit(heroes):
        game = battle(unit("Gunner", 1), joined(hero(), unit("Scouts", rules="Stealth")))
        game.adjust("Scouts", "models: Captain", heroes)
        return game.do("/shoot attacker: Gunner target: Scouts with: 18", dice=[1]).needs

    assert [need_to_hit(heroes) for heroes in (1, 0, 1)] == [[4], [5], [4]]
