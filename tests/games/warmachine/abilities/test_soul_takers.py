import pytest

from bot.engine.queries.types import Nearest, Within
from tests.support.battlefield import ScriptedBattlefield
from tests.support.proofs import proves
from tests.support.warmachine import mage, melee, walker, warlock
from tests.support.warmachine_abilities import (
    FIGHT,
    FIVE,
    HIT,
    SHOOT,
    action,
    ally,
    damage,
    foe,
    hero,
    tokens,
)

KILL = HIT + FIVE


@proves("living", "poison")
@pytest.mark.parametrize(("rules", "dealt"), [("", 6), ("Undead", 5), ("Construct", 5)])
def test_poison_adds_a_die_only_against_the_living(theatre, rules, dealt):
    game = theatre([hero(weapon="Poison"), ally(weapon="Poison")], [foe(rules), hero(name="Man")])
    game.do(FIGHT, [*HIT, *FIVE, 1], spare=True)
    game.do("/fight unit: Ally target: Man", [*HIT, *FIVE, 1])
    assert (damage(game), damage(game, "Man")) == (dealt, 6)


@proves("soul", "soul-vessel", "soul-taker-body-count")
def test_body_count_takes_the_souls_of_its_own_kills(theatre):
    kinds = {"Man": "", "Ghoul": "Undead", "Husk": "Soulless", "Idol": "Construct, Soul Vessel"}
    blue = [hero(rules, name=name, boxes=1) for name, rules in {**kinds, "Other": ""}.items()]
    game = theatre([hero("Soul Taker: Body Count", weapons=[melee(power=12)] * 4), ally()], blue)

    game.do("/fight unit: Ally target: Other", KILL)
    outcome = game.do("/fight unit: Hero target: Man also: Ghoul, Husk, Idol", KILL * 4)

    assert tokens(game) == 2
    assert "aura" not in outcome.fields


@proves("soul-token", "corpse-token")
def test_tokens_are_corrected_up_to_their_cap(theatre):
    game = theatre(hero(), foe())
    for kind in ("Soul token", "Corpse token"):
        line = f"/adjust unit: Hero what: {kind} value: "
        assert game.allows(line + "20") and not game.allows(line + "21")


def souls_taken(game, inches):
    """By Ally, from a model that falls so far away on a measured table."""
    game.use_battlefield(
        ScriptedBattlefield({Within: lambda q: list(map(str, q.among)) * (inches <= q.inches)})
    )
    game.do(SHOOT, KILL)
    return tokens(game, "Ally")


@proves("soul-taker-soul-cage", "soul-taker-collector", "soul-taker-requiem")
def test_a_soul_taker_reaches_so_far(theatre):
    for rule, inches, is_friend in [("Soul Cage", 2, 0), ("Collector", 10, 0), ("Requiem", 10, 1)]:
        for gap, souls in ((inches, 1), (inches + 1, 0)):
            red, blue = [hero()], [foe(boxes=1)]
            (blue if is_friend else red).append(ally(f"Soul Taker: {rule}"))
            assert souls_taken(theatre(red, blue), gap) == souls


def test_one_soul_goes_to_the_nearest_with_room_after_one_question(theatre):
    names = ("Near", "Far", "Full")
    takers = [hero("Soul Taker: Collector", name=name) for name in names]
    game = theatre([hero(), *takers], foe(boxes=1))
    game.adjust("Full", "Soul token", 3)

    outcome = game.do(FIGHT, KILL, {Nearest: "Near"})

    assert [tokens(game, name) for name in names] == [1, 0, 3]
    assert outcome.offered("collector") == ["None is in range", "Near", "Far"]
    assert "aura" not in outcome.fields


def test_nobody_is_asked_about_a_soul_that_could_not_be_taken(theatre):
    game = theatre([hero(), ally("Soul Taker: Collector")], foe("Undead", boxes=1))
    assert "aura" not in game.do(FIGHT, KILL).fields


def test_a_friends_attack_leaves_no_soul_for_requiem(theatre):
    game = theatre([hero("Soul Taker: Requiem"), ally(boxes=1)], foe())
    outcome = game.do("/fight unit: Hero target: Ally", KILL, waive=True)
    assert (game.alive("Ally"), tokens(game), "aura" in outcome.fields) == (0, 0, False)


@proves("soul-taker-cull-soul")
def test_cull_soul_turns_souls_into_focus_above_arc(theatre):
    game = theatre(mage("Hero", rules="Soul Taker: Cull Soul"), [foe(boxes=1), ally()])
    game.do(FIGHT, KILL)
    game.do("/next")
    game.do("/next")
    assert (game.energy("Hero"), tokens(game)) == (6 + 1, 0)


def test_the_focus_of_cull_soul_comes_in_time_to_be_allocated(theatre):
    game = theatre(
        [mage("Hero", rules="Soul Taker: Cull Soul", ARC=1), walker(controller=0)], foe()
    )
    game.adjust("Hero", "Soul token", 1)
    game.adjust("Walker", "usual allocation", 2)
    game.do("/next")
    game.do("/next")
    assert (game.energy("Hero"), game.energy("Walker")) == (0, 1 + 2)


@proves("soul-taker-reclaim")
def test_reclaim_turns_the_souls_of_friends_in_control_range_into_fury(theatre):
    game = theatre(hero(), [foe(boxes=1), warlock(rules="Soul Taker: Reclaim")])
    game.fill("Warlock", 6)
    outcome = game.do(FIGHT, KILL, {Within: "Foe"})
    game.do("/next")
    assert (game.energy("Warlock"), tokens(game, "Warlock")) == (6 + 1, 0)
    assert outcome.field_called("aura").query.inches == 12


@proves("soul-taker-exhumator")
def test_the_exhumator_turns_souls_into_focus_as_it_activates(theatre):
    game = theatre([hero(), mage(rules="Soul Taker: Exhumator")], [foe(boxes=1), ally()])
    game.adjust("Mage", "Soul token", 4)
    game.fill("Mage", 6)
    game.do(FIGHT, KILL, {Within: "Foe"})
    assert tokens(game, "Mage") == 5

    game.do(action("Soul Taker: Exhumator", unit="Mage"))
    game.do("/move unit: Mage")

    assert (game.energy("Mage"), tokens(game, "Mage")) == (7, 4)
    assert not game.allows(action("Soul Taker: Exhumator", unit="Mage"))


@proves("annihilator")
def test_an_annihilator_has_more_dice_and_leaves_no_soul(theatre):
    game = theatre(hero("Annihilator, Soul Taker: Body Count"), foe(boxes=1))
    outcome = game.do(FIGHT, [1, 2, 3, 1, 2, 2])
    assert (outcome.dice, game.alive("Foe"), tokens(game)) == ([3, 3], 0, 0)


@proves("body-snatcher-heart-eater", "doom-driver", "crucible-of-death")
def test_corpses_add_damage_and_become_focus(theatre):
    arms = [melee("Club", 12, "Doom Driver")] * 2
    jack = walker("Hero", "Body Snatcher: Heart Eater, Crucible of Death", weapons=arms)
    game = theatre(jack, [foe("Undead", boxes=1), ally()])

    game.do(f"{FIGHT} also: Ally", KILL * 2)
    assert (tokens(game, kind="Corpse token"), damage(game, "Ally")) == (1, 5 + 1)

    game.adjust("Hero", "activated", "no")
    game.do(action("Crucible of Death"))
    assert (tokens(game, kind="Corpse token"), game.energy("Hero")) == (0, 1)
