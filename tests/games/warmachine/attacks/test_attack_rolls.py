from tests.support.proofs import proves
from tests.support.warmachine import mage, rifleman, walker


@proves("MK4-ATK-2")
def test_an_attack_that_reaches_def_hits(theatre):
    battle = theatre(rifleman(), rifleman("Sentry"))

    # 3 + 4 + RAT 6 is DEF 13. Then 2 + 2 + POW 10 is one over ARM 13.
    battle.do("/shoot attacker: Rifleman target: Sentry", [3, 4, 2, 2])

    assert battle.alive("Sentry") == 0


def test_troopers_move_on_down_the_list_after_a_kill(theatre):
    battle = theatre(rifleman("Squad", 3), [rifleman("Sentry"), rifleman("Pickets", 2)])

    shots = battle.do(
        "/shoot attacker: Squad target: Sentry also: Pickets", [6, 6, 6, 6, 1, 1, 6, 6, 6, 6]
    )

    assert (battle.alive("Sentry"), battle.alive("Pickets")) == (0, 1)
    assert "2 hits from 3 attacks" in shots.text


def test_a_warjack_boosts_and_buys_and_a_warcaster_uses_its_power_field(theatre):
    battle = theatre(walker(rules=""), mage())
    battle.fill("Walker", 3)
    battle.fill("Mage", 1)

    # 3 + 3 + 3 + MAT 6 is DEF 15. Then 1 + 1 + 1 + POW 18 is 6 over ARM 15, less 5.
    first = battle.do("/fight unit: Walker target: Mage with: boost both", [3, 3, 3, 1, 1, 1])
    offered = [each.action for each in battle.play.prompts(battle.state.active)]
    battle.do("/fight unit: Walker with: same again", [1, 2])

    assert first.fields == ["power_field"]
    assert "Buy attack" in offered
    assert (battle.boxes("Mage"), battle.energy("Mage"), battle.energy("Walker")) == (15, 0, 0)
