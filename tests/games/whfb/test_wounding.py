from bot.games.whfb.casualties import take_harm
from bot.games.whfb.lens import Lens
from bot.games.whfb.schema.words.core import Characteristic
from bot.games.whfb.units import Victim
from bot.games.whfb.wounding import Hits, roll_wounds
from tests.support.proofs import proves
from tests.support.whfb import troops


def hits_on_orcs(count):
    def rule(table, battle):
        attacker = Lens(battle, battle.unit("Swords"))
        hits = Hits("Swords", count, attacker.value(Characteristic.STRENGTH), attacker)
        return take_harm(battle, roll_wounds(table, battle, hits, Victim(battle.unit("Orcs"))))

    return rule


@proves("8E-DMG-1", "8E-DMG-3")
def test_strength_wounds_more_easily_and_worsens_armour(field):
    game = field(troops("Swords", s=5), troops("Orcs", t=4, rules="Heavy Armour, Shield"))

    outcome = game.run(hits_on_orcs(3), dice=[2, 3, 6, *[5, 6]])

    assert outcome.needs == [3, 6]
    assert game.models("Orcs") == 19
