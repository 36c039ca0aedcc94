import pytest

from bot.engine.queries.changes import Motion
from bot.engine.queries.types import Within
from bot.engine.table.decisions import CommonDecision
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.state import Fate
from tests.support.battlefield import ScriptedBattlefield
from tests.support.proofs import proves
from tests.support.warmachine import beast, mage, melee, walker, warlock
from tests.support.warmachine_abilities import (
    FIGHT,
    FIVE,
    HIT,
    MISS,
    SHOOT,
    action,
    ally,
    damage,
    foe,
    hero,
    led,
    moves,
    tokens,
)

KILL = HIT + FIVE
CORPSE, SCRAP, REQUIEM, HUNGER = "Corpse token", "Scrap token", "Requiem token", "Hunger point"
SPELLS = ("Bolt", "Leaden Limbs", "Raised Hackles")


def squad(name="Banes", rules="Undead", **given):
    return hero(rules, name=name, **{"count": 5, "boxes": 1, "base": 30, **given})


def lose(game, name, number):
    for model in game[name].models[:number]:
        model.state.damage, model.state.fate = model.boxes, Fate.DESTROYED


def hold(game, number, kind="Soul token", name="Hero"):
    game.model(name).state.counters[kind] = number


def stand_apart(game, inches):
    game.use_battlefield(
        ScriptedBattlefield({Within: lambda q: list(map(str, q.among)) * (inches <= q.inches)})
    )


@pytest.mark.parametrize(
    ("rules", "banes", "fate"),
    [pytest.param("", 4, "REMOVED", marks=proves("death-toll")), ("Undead", 3, "DESTROYED")],
)
def test_death_toll_trades_a_living_warrior_for_a_small_bane(theatre, rules, banes, fate):
    lord = hero("Soul Taker: Body Count", weapon="Death Toll Small Based Bane")
    red = [lord, squad("Bane Riders", base=50), squad("Thralls"), squad()]
    game = theatre(red, [foe(rules, boxes=1), ally()])
    for name in ("Bane Riders", "Thralls", "Banes"):
        lose(game, name, 2)

    game.do(FIGHT, KILL)

    assert [game.alive(name) for name in ("Banes", "Bane Riders", "Thralls")] == [banes, 3, 3]
    assert (game.model("Foe").state.fate, tokens(game)) == (Fate[fate], 0)
    game.do("/fight unit: Banes target: Ally", MISS * 3)


def test_death_toll_asks_nothing_when_no_bane_has_fallen(theatre):
    game = theatre([hero(weapon="Death Toll [Bane]"), squad()], [foe(boxes=1), ally()])
    assert "pick" not in game.do(FIGHT, KILL).fields
    assert game.model("Foe").state.fate is Fate.REMOVED


@proves("void-bringer")
def test_void_bringer_returns_troopers_once(theatre):
    game = theatre(led(squad("Hero"), ally("Void Bringer")), foe())
    assert not game.allows(action("Void Bringer"))
    lose(game, "Hero", 4)
    game.do(action("Void Bringer"), [3])
    assert (game.alive("Hero"), game.allows(action("Void Bringer"))) == (2 + 2 + 1, False)


@proves("vault-of-the-faithful")
@pytest.mark.parametrize(("souls", "fallen", "returned"), [(2, 3, 2), (3, 1, 1), (4, 4, 3)])
def test_a_vault_returns_a_grunt_for_each_soul(theatre, souls, fallen, returned):
    game = theatre([hero("Vault of the Faithful"), squad(), squad("Riders", base=50)], foe())
    hold(game, souls)
    lose(game, "Banes", fallen)
    lose(game, "Riders", 1)
    game.do("/next")
    game.do("/next")
    assert (game.alive("Banes"), tokens(game)) == (5 - fallen + returned, souls - returned)
    assert game.alive("Riders") == 4


@proves("death-industry")
def test_death_industry_returns_the_undead_once_in_a_turn(theatre):
    game = theatre([hero("Death Industry"), squad("Men", ""), squad()], foe())
    hold(game, 5, CORPSE)
    lose(game, "Men", 4)
    lose(game, "Banes", 4)
    game.do(action("Death Industry"))
    assert (game.alive("Banes"), game.alive("Men"), tokens(game, kind=CORPSE)) == (4, 1, 2)
    assert not game.allows(action("Death Industry"))


@pytest.mark.parametrize(
    ("rule", "kind"),
    [
        pytest.param("Dark Whispers", "Soul token", marks=proves("dark-whispers")),
        pytest.param("Invocation", REQUIEM, marks=proves("invocation")),
    ],
)
def test_a_token_pays_for_one_spell(theatre, rule, kind):
    game = theatre(mage("Hero", rules=rule, spells=SPELLS), foe())
    hackles = "/cast caster: Hero spell: Raised Hackles"
    assert not game.allows(action(rule))
    hold(game, 1, kind)
    assert game.allows(action(rule))

    game.do(action(rule))
    game.do(hackles)

    assert (tokens(game, kind=kind), game.allows(hackles)) == (0, False)


@proves("soul-mastery", "vengeful-spirits")
def test_vengeful_spirits_fill_a_warjack_with_focus(theatre):
    game = theatre([mage("Hero", rules="Soul Mastery"), walker(controller=0)], foe())
    hold(game, 1)
    assert game.allows(action("Vengeful Spirits", "Walker"))
    game.do(action("Vengeful Spirits", "Walker"))
    assert (game.energy("Walker"), tokens(game)) == (3, 0)


@pytest.mark.parametrize(
    ("rule", "taker", "held"),
    [
        pytest.param("Soul Transfer", "Cull Soul", (0, 4), marks=proves("soul-transfer")),
        pytest.param("Spirit Guide", "Requiem", (1, 3), marks=proves("spirit-guide")),
    ],
)
def test_souls_are_handed_to_a_soul_taker(theatre, rule, taker, held):
    game = theatre([hero(rule), ally(f"Soul Taker: {taker}"), hero(name="Man")], foe())
    hold(game, 3)
    hold(game, 1, name="Ally")
    assert not game.allows(action(rule, "Man"))
    game.do(action(rule, "Ally"))
    assert (tokens(game), tokens(game, "Ally")) == held


@proves("soul-weaver")
def test_a_soul_weaver_takes_as_many_souls_as_it_likes_once(theatre):
    game = theatre([hero("Soul Weaver"), ally()], foe())
    hold(game, 3, name="Ally")
    game.do(action("Soul Weaver", "Ally"), answers={Decision.ALTERNATIVE: "2 souls"})
    assert (tokens(game), tokens(game, "Ally")) == (2, 1)
    assert not game.allows(action("Soul Weaver", "Ally"))


@pytest.mark.parametrize(
    ("rule", "inches"),
    [
        pytest.param("Soul Ward", 6, marks=proves("soul-ward", "warded-soul")),
        pytest.param("Direct Spirits", 10, marks=proves("direct-spirits")),
    ],
)
def test_a_ward_keeps_souls_from_the_enemy_alone(theatre, rule, inches):
    for gap, taker, held in [(inches, ", Soul Taker: Requiem", (0, 1)), (inches + 1, "", (1, 0))]:
        game = theatre(hero("Soul Taker: Body Count"), [foe(boxes=1), ally(rule + taker)])
        stand_apart(game, gap)
        game.do(SHOOT, KILL)
        assert (tokens(game), tokens(game, "Ally")) == held


@proves("lost-souls")
@pytest.mark.parametrize(("answer", "souls"), [("None", 3), ("Living enemy", 0)])
def test_lost_souls_come_when_no_living_enemy_is_near(theatre, answer, souls):
    game = theatre(hero("Lost Souls"), foe())
    game.do("/move unit: Hero", [6], {Decision.ALTERNATIVE: f'{answer} within 12"'}, spare=True)
    assert tokens(game) == souls


@proves("gates-of-hell")
def test_the_gates_of_hell_cost_a_soul_and_the_remaining_attacks(theatre):
    arms = [melee("Scythe", 12, "Gates of Hell")] * 2
    game = theatre(hero(weapons=arms), [foe(boxes=1), ally()])
    hold(game, 1)
    outcome = game.do(f"{FIGHT} also: Ally", KILL * 2, spare=True)
    assert (moves(outcome), tokens(game)) == ([("Hero", Motion.PLACE, 4)], 0)
    assert damage(game, "Ally") == 0 and not game.allows("/fight unit: Hero target: Ally")


@proves("body-snatcher-grave-robber")
@pytest.mark.parametrize(
    ("is_friend", "rules", "inches", "corpses"),
    [(False, "Undead", 5, 1), (False, "", 6, 0), (True, "", 5, 1), (True, "Undead", 5, 0)],
)
def test_a_grave_robber_takes_the_corpses_near_it(theatre, is_friend, rules, inches, corpses):
    red, blue = [hero()], [foe(rules, boxes=1)]
    (blue if is_friend else red).append(ally("Body Snatcher Grave Robber (5)"))
    game = theatre(red, blue)
    stand_apart(game, inches)
    game.do(SHOOT, KILL)
    assert tokens(game, "Ally", CORPSE) == corpses


@proves("death-feast")
def test_a_death_feast_heals_for_a_corpse(theatre):
    game = theatre(hero("Death Feast"), foe())
    game.adjust("Hero", "boxes left", 10)
    hold(game, 1, CORPSE)
    game.do(action("Death Feast"), [6])
    assert (game.boxes("Hero"), game.allows(action("Death Feast"))) == (13, False)


def glutton(theatre):
    rules = "Carrion Hex, Butcher's Curse"
    eater = beast("Hero", rules=rules, controller=0, animus="Raised Hackles", AAT=6)
    game = theatre([warlock(spells=SPELLS[:2]), eater], foe())
    hold(game, 1, CORPSE)
    return game


@proves("carrion-hex")
def test_a_carrion_hex_casts_the_animus_unforced(theatre):
    game = glutton(theatre)
    game.do(action("Carrion Hex"))
    game.do("/cast caster: Hero spell: Raised Hackles")
    assert (game.energy("Hero"), game.conditions("Hero")) == (0, ["Raised Hackles"])


@proves("butchers-curse")
def test_the_butchers_curse_casts_one_of_the_leaders_spells(theatre):
    game, bolt = glutton(theatre), "/cast caster: Hero spell: Bolt target: Foe with: no boosts"
    assert not game.allows(bolt)
    game.do(action("Butcher's Curse"))
    assert not game.allows("/cast caster: Hero spell: Leaden Limbs target: Foe")
    game.do(bolt, HIT + FIVE)
    assert (damage(game), game.energy("Hero"), game.allows(bolt)) == (5, 0, False)


@proves("spare-parts")
def test_a_wreck_gives_spare_parts_for_a_better_repair(theatre):
    wreck = walker("Foe", grids=(), boxes=1, ARM=16)
    game = theatre([hero(), ally("Spare Parts"), hero("Construct", name="Idol")], wreck)
    game.adjust("Idol", "boxes left", 10)
    stand_apart(game, 5)
    game.do(FIGHT, KILL)
    assert tokens(game, "Ally", SCRAP) == 1
    game.do(action("Spare Parts", "Idol", "Ally"), [4])
    assert (game.boxes("Idol"), tokens(game, "Ally", SCRAP)) == (10 + 4 + 2, 0)


@proves("requiem-for-the-fallen")
@pytest.mark.parametrize(
    ("name", "inches", "held"),
    [("Foe", 5, 1), ("Foe", 6, 0), ("Gallant", 5, 1), ("Gallant", 30, 1)],
)
def test_a_requiem_is_for_a_friend_nearby_or_for_gallant(theatre, name, inches, held):
    game = theatre(hero(), [hero(name=name, boxes=1), ally("Requiem for the Fallen")])
    stand_apart(game, inches)
    game.do(f"/shoot attacker: Hero target: {name}", KILL)
    assert tokens(game, "Ally", REQUIEM) == held


@proves("absolution", "divine-illumination")
def test_requiem_tokens_heal_a_friend_and_inspire_blows(theatre):
    game = theatre([hero("Absolution, Divine Illumination"), ally()], foe())
    game.adjust("Ally", "boxes left", 10)
    hold(game, 2, REQUIEM)
    game.do(action("Absolution", "Ally"))
    game.do(action("Divine Illumination"))
    assert not game.allows(action("Absolution", "Ally"))
    game.do(FIGHT, [1, *HIT, 1, *FIVE])
    assert (game.boxes("Ally"), damage(game)) == (11, 5)


@pytest.mark.parametrize(
    ("kind", "cap"),
    [
        pytest.param(SCRAP, 3, marks=proves("scrap-token")),
        pytest.param(REQUIEM, 3, marks=proves("requiem-token")),
        pytest.param(HUNGER, 20, marks=proves("hunger-point")),
    ],
)
def test_a_model_holds_only_so_many(theatre, kind, cap):
    game, line = theatre(hero(), foe()), f"/adjust unit: Hero what: {kind} value: "
    assert game.allows(f"{line}{cap}") and not game.allows(f"{line}{cap + 1}")


@pytest.mark.parametrize(
    ("answer", "hunger"), [pytest.param("yes", 2, marks=proves("feast")), ("no", 0)]
)
def test_a_feast_feeds_the_controller_once_in_a_turn(theatre, answer, hunger):
    eater = beast("Hero", rules="Feast (2)", controller=0, weapons=[melee(power=12)] * 2)
    game = theatre([warlock(), eater], [foe(count=2, boxes=1), ally()])
    game.do(f"{FIGHT} with: no boosts", KILL * 2, {CommonDecision.OPTIONAL_RULE: [answer] * 2})
    assert tokens(game, "Warlock", HUNGER) == hunger


@proves("bonded-essence")
@pytest.mark.parametrize("boxes", [1, 20])
def test_bonded_essence_feeds_the_controller_at_the_first_wound(theatre, boxes):
    pet = beast("Foe", rules="Bonded Essence", controller=0, grids=(), boxes=boxes, ARM=16)
    game = theatre(hero(weapons=[melee(power=12)] * 2), [warlock(), pet])
    game.do(FIGHT, KILL * 2, spare=True)
    assert tokens(game, "Warlock", HUNGER) == 1
