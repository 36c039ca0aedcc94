import pytest

from bot.engine.queries.changes import Motion
from bot.engine.queries.types import Within
from bot.engine.table.decisions import CommonDecision
from bot.games.warmachine.control import control_range
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.words.core import CardStat
from tests.support.proofs import proves
from tests.support.warmachine import gun, mage, melee, walker
from tests.support.warmachine_abilities import (
    CRITICAL,
    FIGHT,
    FIVE,
    HIT,
    MISS,
    SHOOT,
    ally,
    damage,
    foe,
    hero,
    moves,
)

STRUCK, SHOT = "/fight unit: Foe target: Hero", "/shoot attacker: Foe target: Hero"
FAR = {Within: "Nobody"}


@pytest.fixture
def army(theatre):
    def build(*friends, blue=None, **card):
        game = theatre([mage(**card), *friends], blue or foe())
        game.fill("Mage", 6)
        return game

    return build


def jack(name="Jack", **given):
    """It strikes and shoots as a fighter does."""
    weapons = [melee("Club", 12), gun("Gun", 12)]
    return walker(name, **{"controller": 0, "RAT": 6, "weapons": weapons, **given})


def cast(game, spell, target="", dice=(), answers=None, caster="Mage"):
    order = f"/cast caster: {caster} spell: {spell}" + (f" target: {target}" if target else "")
    return game.do(order, dice, answers)


def stat(game, name, which):
    return ModelView(game.battle, game.model(name)).value(CardStat(which)).number


def rough_move(game, name, answers=None):
    return game.do(f"/move unit: {name} with: rough", answers=answers).inches


@pytest.mark.parametrize(
    "spell",
    [
        "Ghost Walk",
        "Deadeye",
        "Storm Rager",
        "Ignite",
        "Silence of Death",
        "Death Ward",
        "Hollow",
        "Grave Wind",
        "Cloak of Ash",
        "Vision",
    ],
)
def test_a_spell_for_the_faction_is_not_for_a_mercenary(army, spell):
    game = army(hero(count=2, faction="North"), ally(count=2, faction="Hired"), faction="North")
    order = f"/cast caster: Mage spell: {spell} target: "
    assert (game.allows(order + "Hero"), game.allows(order + "Ally")) == (True, False)


@proves("vanish")
def test_vanish_places_its_caster_once_in_an_activation(army):
    game = army()
    assert moves(cast(game, "Vanish")) == [("Mage", Motion.PLACE, 3)]
    assert (game.energy("Mage"), game.allows("/cast caster: Mage spell: Vanish")) == (5, False)


@proves("telekinesis", "placed-by-telekinesis")
def test_telekinesis_places_each_friend_once_in_a_turn(army):
    game, order = army(hero(), ally()), "/cast caster: Mage spell: Telekinesis target: "
    assert moves(game.do(order + "Hero")) == [("Hero", Motion.PLACE, 2)]
    assert (game.allows(order + "Hero"), game.allows(order + "Ally")) == (False, True)


@proves("revive")
def test_revive_returns_one_grunt_that_cannot_act(army):
    game = army(hero(count=3, boxes=5))
    assert not game.allows("/cast caster: Mage spell: Revive target: Hero")
    game.do("/next")
    game.do(f"{STRUCK} C", HIT + FIVE)
    game.do("/next")
    cast(game, "Revive", "Hero")
    assert (game.alive("Hero"), game.boxes("Hero C")) == (3, 1)
    assert not game.allows("/fight unit: Hero C target: Foe")


@proves("psycho-surgery")
def test_psycho_surgery_heals_the_battlegroup_alone_and_once(army):
    game = army(jack(), hero())
    game.model("Mage").state.damage = game.model("Hero").state.damage = 6
    cast(game, "Psycho Surgery", dice=[4])
    assert (damage(game, "Mage"), damage(game, "Hero")) == (6 - 3, 6)
    assert not game.allows("/cast caster: Mage spell: Psycho Surgery")


@proves("ghost-walk")
def test_ghost_walk_takes_a_unit_through_rough_ground_for_a_turn(army):
    game = army(hero(count=2))
    cast(game, "Ghost Walk", "Hero A")
    assert rough_move(game, "Hero B") == 5
    game.do("/next")
    assert game.conditions("Hero B") == []


@proves("deadeye")
def test_deadeye_adds_a_die_to_the_first_shot_alone(army):
    game = army(hero(weapons=[gun(power=12)] * 2))
    cast(game, "Deadeye", "Hero")
    assert game.do(SHOOT, [1, 2, 3, *FIVE, *MISS]).dice == [3, 2, 2]


@proves("storm-rager")
def test_storm_rager_strengthens_a_warrior_and_bars_combined_attacks(army):
    game = army(hero(), jack(), blue=foe("Combined Melee Attack", count=2))
    assert not game.allows("/cast caster: Mage spell: Storm Rager target: Jack")
    cast(game, "Storm Rager", "Hero")
    game.do("/next")
    assert "combine" not in game.do(STRUCK, HIT + FIVE + MISS).fields
    game.do("/next")
    game.do(f"{FIGHT} A", [1, 3, *FIVE])
    assert (damage(game, "Hero"), damage(game, "Foe A")) == (5 - 2, 5 + 2)


@pytest.mark.parametrize(
    ("order", "after"),
    [pytest.param(FIGHT, (7, ["Fire"]), marks=proves("ignite")), (SHOOT, (5, []))],
)
def test_ignite_works_in_melee_alone(army, order, after):
    game = army(hero())
    cast(game, "Ignite", "Hero")
    game.do(order, CRITICAL + FIVE)
    assert (damage(game), game.conditions("Foe")) == after


@proves("silence-of-death")
def test_silence_of_death_adds_damage_and_leaves_no_body(army):
    game = army(hero(), blue=foe("Tough", boxes=7))
    cast(game, "Silence of Death", "Hero")
    game.do(FIGHT, HIT + FIVE)
    assert game.model("Foe").state.fate == "removed from play"


@proves("hellwrought")
def test_hellwrought_armours_a_cohort_and_lets_it_retaliate(army):
    game = army(jack("Hero", DEF=12, ARM=16), ally())
    for target in ("Ally", "Mage"):
        assert not game.allows(f"/cast caster: Mage spell: Hellwrought target: {target}")
    cast(game, "Hellwrought", "Hero")
    game.do("/next")
    game.do(STRUCK, [*HIT, *FIVE, 1])
    outcome = game.do("/next", HIT + FIVE)
    assert (damage(game, "Hero"), damage(game)) == (5 - 2, 5)
    assert moves(outcome) == [("Hero", Motion.MOVE, 3)]


@pytest.mark.parametrize(
    ("mat", "rat", "used"),
    [
        pytest.param(8, 7, [8, 7], marks=proves("rapport", "rapport-mat", "rapport-rat")),
        (8, 4, [8, 6]),
    ],
)
def test_rapport_lends_the_casters_better_stats(army, mat, rat, used):
    game = army(jack(), MAT=mat, RAT=rat)
    cast(game, "Rapport", "Jack")
    cast(game, "Rapport", "Jack")
    assert [stat(game, "Jack", each) for each in ("mat", "rat")] == used
    assert control_range.range_of(game.battle, game.model("Mage"), game.model("Jack")) == 24
    assert not game.battle.counter_labels(game.model("Jack").state)


@proves("death-ward")
def test_death_ward_adds_armour_and_lets_a_warjacks_player_pick_the_column(army):
    game = army(jack("Hero", DEF=12, ARM=16))
    cast(game, "Death Ward", "Hero")
    game.do("/next")
    outcome = game.do(STRUCK, HIT + FIVE)
    asked = [each.side for each in outcome.questions if each.decision is Decision.COLUMN]
    assert (damage(game, "Hero"), asked) == (5 - 2, [game["Hero"].side])


@proves("hollow")
def test_hollow_armours_a_unit_and_is_not_for_a_solo(army):
    game = army(hero(count=2), ally())
    assert not game.allows("/cast caster: Mage spell: Hollow target: Ally")
    cast(game, "Hollow", "Hero")
    game.do("/next")
    game.do(f"{STRUCK} B", HIT + FIVE)
    assert damage(game, "Hero B") == 5 - 2


@proves("grave-wind")
def test_grave_wind_turns_a_hit_into_a_miss_and_pushes_the_attacker(army):
    game = army(hero())
    cast(game, "Grave Wind", "Hero")
    game.do("/next")
    assert moves(game.do(SHOT, [3, 4, 6])) == [("Foe", Motion.PUSH, 3)]


@pytest.mark.parametrize(
    ("kind", "harm"), [pytest.param("", 0, marks=proves("cloak-of-ash")), ("Undead", 5)]
)
def test_cloak_of_ash_hinders_living_attackers(army, kind, harm):
    game = army(hero(), blue=foe(kind))
    cast(game, "Cloak of Ash", "Hero")
    game.do("/next")
    game.do(STRUCK, [3, 4, *FIVE], spare=True)
    assert damage(game, "Hero") == harm


@proves("scavengers-blessing")
@pytest.mark.parametrize(("shelter", "harm"), [("concealment", 0), ("open", 5)])
def test_scavengers_blessing_gives_pathfinder_and_stealth_in_concealment(army, shelter, harm):
    game = army(hero())
    cast(game, "Scavengers Blessing", "Hero")
    assert rough_move(game, "Hero") == 5
    game.do("/next")
    game.do(f'{SHOT} with: {shelter}, 8"', [6, 5, *FIVE], spare=True)
    assert damage(game, "Hero") == harm


@proves("banishing-ward")
def test_banishing_ward_ends_an_enemy_upkeep_and_bars_spells_but_not_shots(army):
    game = army(hero(), blue=[foe(), mage("Rival")])
    game.do("/next")
    cast(game, "Leaden Limbs", "Hero", HIT, caster="Rival")
    game.do("/next")
    cast(game, "Banishing Ward", "Hero")
    assert game.conditions("Hero") == ["Banishing Ward"]
    game.do("/next")
    assert not game.allows("/cast caster: Rival spell: Bolt target: Hero")
    assert game.allows(SHOT)


@proves("vision")
def test_vision_spares_its_bearer_the_one_hit_that_its_player_picks(army):
    game = army(hero(), blue=foe(weapons=[melee(power=12)] * 3))
    cast(game, "Vision", "Hero")
    game.do("/next")
    answers = {CommonDecision.OPTIONAL_RULE: ["no", "yes"]}
    game.do(STRUCK, HIT + FIVE + HIT + HIT + FIVE, answers)
    assert (damage(game, "Hero"), game.conditions("Hero")) == (10, [])


@proves("dash")
def test_dash_speeds_the_caster_and_warriors_in_range_but_no_warjack(army):
    game = army(hero(count=2), ally(), jack())
    cast(game, "Dash")
    inches = [game.do(f"/move unit: {name}").inches for name in ("Mage", "Hero", "Jack")]
    assert inches == [6 + 1, 5 + 1, 5]
    assert game.do("/move unit: Ally", answers=FAR).inches == 5


@pytest.mark.parametrize(
    ("order", "answers", "harm"),
    [
        pytest.param(SHOT, None, 0, marks=proves("deflection")),
        ("/cast caster: Rival spell: Bolt target: Hero with: no boosts", None, 0),
        (SHOT, FAR, 5),
        (STRUCK, None, 5),
    ],
)
def test_deflection_turns_shots_and_spells_in_control_range(army, order, answers, harm):
    game = army(hero(), blue=[foe(), mage("Rival", AAT=6)])
    cast(game, "Deflection")
    game.do("/next")
    game.do(order, [3, 4, *FIVE], answers, spare=True)
    assert damage(game, "Hero") == harm


@proves("host-of-shadows")
def test_host_of_shadows_is_for_the_battlegroup_alone(army):
    game = army(jack(), hero())
    cast(game, "Host of Shadows")
    assert [rough_move(game, name) for name in ("Mage", "Jack", "Hero")] == [6, 5, 5 - 2]


@proves("mage-sight")
@pytest.mark.parametrize(("name", "harm"), [("Jack", 5), ("Hero", 0)])
def test_mage_sight_shows_a_stealthy_target_to_the_battlegroup_alone(army, name, harm):
    game = army(jack(), hero(), blue=foe("Stealth"))
    cast(game, "Mage Sight")
    game.do(f'/shoot attacker: {name} target: Foe with: 8"', HIT + FIVE, spare=True)
    assert damage(game) == harm


@proves("shadowmancer")
def test_shadowmancer_shrouds_and_hides_the_battlegroup_alone(army):
    game = army(jack(ARM=16), hero(), blue=[foe(), hero(name="Sniper"), hero(name="Scout")])
    cast(game, "Shadowmancer")
    game.do("/fight unit: Jack target: Foe", HIT + FIVE)
    assert damage(game) == 5 + 2
    game.do("/next")
    game.do('/shoot attacker: Sniper target: Jack with: 8"')
    game.do('/shoot attacker: Scout target: Hero with: 8"', HIT + FIVE)
    assert (damage(game, "Jack"), damage(game, "Hero")) == (0, 5)


@pytest.mark.parametrize(
    ("near", "left"), [pytest.param("Rival", 6 - 4, marks=proves("lamentation")), ("Nobody", 6 - 2)]
)
def test_lamentation_doubles_the_cost_of_spells_in_control_range(army, near, left):
    game = army(blue=[foe(), mage("Rival")])
    cast(game, "Lamentation")
    game.do("/next")
    cast(game, "Tempered Skin", "Foe", answers={Within: near}, caster="Rival")
    assert game.energy("Rival") == left


@pytest.mark.parametrize(
    ("spell", "target", "dice"), [("Tempered Skin", "Foe", []), ("Leaden Limbs", "Hero", HIT)]
)
def test_lamentation_doubles_the_enemys_upkeeps_and_not_its_own(army, spell, target, dice):
    game = army(hero(), blue=[foe(), mage("Rival")])
    game.do("/next")
    cast(game, spell, target, dice, caster="Rival")
    game.do("/next")
    cast(game, "Lamentation")
    cast(game, "Parasite", "Foe", HIT)
    game.do("/next", answers={Within: target})
    game.do("/next")
    assert (game.energy("Rival"), game.energy("Mage")) == (6 - 2, 6 - 1 - 1)


@proves("arcane-might", "borrowed-might")
def test_arcane_might_boosts_a_warriors_melee_rolls_while_the_casters_focus_lasts(army):
    game = army(hero(), ally())
    cast(game, "Arcane Might")
    game.fill("Mage", 1)
    assert "ability" not in game.do("/shoot attacker: Ally target: Foe", MISS).fields
    outcome = game.do(FIGHT, [1, 2, 3, *FIVE], {Decision.ABILITY: "Borrowed Might"})
    assert (damage(game), game.energy("Mage")) == (5, 0)
    assert "damage" not in outcome.fields


@proves("warpath", "moved-by-warpath")
def test_warpath_moves_a_cohort_after_a_kill_and_only_once(army):
    game = army(hero(), ally(), hero(name="Third"), jack(), blue=foe(count=3, boxes=1))
    cast(game, "Warpath")
    assert moves(game.do("/shoot attacker: Third target: Foe", MISS)) == []
    assert moves(game.do(SHOOT, HIT + FIVE)) == [("Jack", Motion.MOVE, 3)]
    assert moves(game.do("/shoot attacker: Ally target: Foe", HIT + FIVE)) == []


@proves("synergy", "synergy-hit", "counted-for-synergy")
def test_synergy_grows_with_each_other_model_that_hits_up_to_three(army):
    names = ["Ash", "Birch", "Cedar", "Elm", "Fir"]
    twin = [melee(power=12)] * 2
    game = army(*(jack(name, weapons=twin) for name in names), hero(), blue=foe(boxes=90))
    cast(game, "Synergy")

    def harm(name, dice):
        before = damage(game)
        game.do(f"/fight unit: {name} target: Foe with: no boosts", dice)
        return damage(game) - before

    bonuses = [0, 1, 2, 3, 3]
    for name, bonus in zip(names, bonuses, strict=True):
        assert harm(name, [1, 5 - bonus, *FIVE] * 2) == 2 * (5 + bonus)
    assert harm("Hero", HIT + FIVE) == 5
    game.do("/next")
    game.do("/next")
    game.model("Foe").state.damage = 0
    assert harm("Fir", [*MISS, *HIT, *FIVE]) == 5
