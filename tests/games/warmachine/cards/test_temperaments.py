from bot.engine.table.decisions import CommonDecision
from tests.support.proofs import proves
from tests.support.warmachine_abilities import FIGHT, FIVE, HIT, damage, foe, hero, tokens


def rage(game):
    return tokens(game, kind="Rage token")


@proves("rage-token")
def test_rage_tokens_are_corrected_up_to_their_cap(theatre):
    game, line = theatre(hero(), foe()), "/adjust unit: Hero what: Rage token value: "
    assert game.allows(line + "3") and not game.allows(line + "4")


@proves("boundless-rage")
def test_boundless_rage_grows_with_each_wound_up_to_three_and_sharpens_its_blows(theatre):
    game = theatre(foe(count=4), hero("Boundless Rage", boxes=30))
    game.do("/fight unit: Foe target: Hero", (HIT + FIVE) * 4)
    assert rage(game) == 3
    game.do("/next")
    game.do(f"{FIGHT} A", [1, 2, *FIVE])
    assert damage(game, "Foe A") == 5 + 3


def test_a_kill_gives_rage_and_a_token_buys_one_cleave(theatre):
    game = theatre(hero("Boundless Rage"), foe(count=3, boxes=1))
    game.do(FIGHT, HIT + FIVE, {CommonDecision.OPTIONAL_RULE: "yes"})
    assert (rage(game), game.allows(FIGHT)) == (0, True)
    game.do(FIGHT, HIT + FIVE)
    assert (rage(game), game.allows(FIGHT)) == (1, False)
