import pytest

from bot.engine.queries.changes import Motion
from bot.engine.queries.types import Within
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.words.core import CardStat
from bot.games.warmachine.state import Fate
from tests.support.proofs import proves
from tests.support.warmachine import beast, mage, walker, warlock
from tests.support.warmachine_abilities import (
    CRITICAL,
    FIGHT,
    FIVE,
    HIT,
    ally,
    damage,
    foe,
    hero,
    moves,
    tokens,
)

MISS = [1, 2]
CAUGHT = {Within: ["Blue=Other"]}
REMOVED = "removed from play"


@pytest.fixture
def duel(theatre):
    def build(blue, *friends, **card):
        game = theatre([mage(**card), *friends], blue)
        game.fill("Mage", 6)
        return game

    return build


def other(rules="", **given):
    return hero(rules, name="Other", **given)


def cast(game, spell, dice, answers=None, target="Foe"):
    order = f"/cast caster: Mage spell: {spell} target: {target} with: no boosts"
    return game.do(order, dice, answers)


def stat(game, name, which):
    return ModelView(game.battle, game.model(name)).value(CardStat(which)).number


def fate(game, name="Foe"):
    return game.model(name).state.fate


@pytest.mark.parametrize(
    ("spell", "cost", "power"),
    [
        ("Force Strike", 2, 12),
        ("Hellfire", 3, 14),
        ("Bleed", 2, 10),
        ("Excarnate", 3, 13),
        ("First Blood", 2, 10),
        ("Stranglehold", 3, 13),
        ("Deadweight", 2, 12),
        ("Sunder Spirit", 2, 12),
    ],
)
def test_a_spell_has_its_cost_and_its_pow(duel, spell, cost, power):
    game = duel(foe())
    cast(game, spell, HIT + FIVE)
    assert (game.energy("Mage"), damage(game)) == (6 - cost, power + 9 - 16)


@pytest.mark.parametrize(
    ("spell", "cost", "power", "blast"),
    [
        ("Scourge", 4, 13, 7),
        ("Hex Blast", 3, 13, 8),
        ("Eruption", 3, 14, 8),
        ("Annihilation", 4, 10, 10),
    ],
)
def test_a_blast_has_its_cost_and_both_its_pows(duel, spell, cost, power, blast):
    game = duel([foe(), other()])
    cast(game, spell, [*HIT, *FIVE, 6, 6], CAUGHT)
    assert game.energy("Mage") == 6 - cost
    assert (damage(game), damage(game, "Other")) == (power + 9 - 16, blast + 12 - 16)


@proves("force-strike")
def test_force_strike_knocks_down_on_a_critical_hit_alone(duel):
    game = duel(foe())
    cast(game, "Force Strike", HIT + FIVE)
    assert game.conditions("Foe") == []
    cast(game, "Force Strike", CRITICAL + FIVE)
    assert game.conditions("Foe") == ["Knocked Down"]


@proves("hellfire")
def test_hellfire_denies_tough_and_removes_from_play_but_the_casters_staff_does_not(duel):
    game = duel([foe("Tough", boxes=1), other("Tough", boxes=1)])
    cast(game, "Hellfire", HIT + FIVE)
    game.do("/fight unit: Mage target: Other with: no boosts", [*HIT, *FIVE, 1])
    assert (fate(game), fate(game, "Other")) == (REMOVED, "destroyed")


@proves("disintegration")
def test_disintegration_weakens_armour_for_its_own_roll_and_removes_what_it_boxes(duel):
    game = duel(foe(boxes=10))
    cast(game, "Disintegration", HIT + FIVE)
    assert (damage(game), stat(game, "Foe", "arm")) == (13 + 9 - 14, 14)
    cast(game, "Disintegration", HIT + FIVE)
    assert fate(game) == REMOVED


@proves("bleed")
def test_bleed_heals_its_caster_from_the_living_alone(duel):
    game = duel([foe(boxes=1), other("Undead")])
    game.model("Mage").state.damage = 5
    cast(game, "Bleed", HIT + FIVE, target="Other")
    cast(game, "Bleed", [*HIT, *FIVE, 4])
    assert damage(game, "Mage") == 5 - 2


@proves("excarnate")
def test_excarnate_turns_a_living_warrior_into_an_undead_grunt(duel):
    game = duel([foe(boxes=1), other("Undead", boxes=1)], ally("Undead", count=3, base=30, boxes=1))
    game.model("Ally C").state.fate = Fate.DESTROYED
    cast(game, "Excarnate", HIT + FIVE, target="Other")
    assert (fate(game, "Other"), game.alive("Ally")) == ("destroyed", 2)
    cast(game, "Excarnate", HIT + FIVE)
    assert (fate(game), game.alive("Ally")) == (REMOVED, 3)


@proves("first-blood", "moved-by-first-blood")
def test_first_blood_moves_each_of_the_battlegroup_once(duel):
    game = duel(foe(), walker(controller=0), ally())
    assert moves(cast(game, "First Blood", [*HIT, 1, 2])) == []
    first = cast(game, "First Blood", HIT + FIVE, {Decision.PICK: "Walker"})
    assert moves(first) == [("Walker", Motion.MOVE, 5)]
    assert "Moved by First Blood" in game.conditions("Walker")
    assert cast(game, "First Blood", HIT + FIVE).offered("pick") == ["Mage", "Nobody"]


@proves("stranglehold")
@pytest.mark.parametrize(
    ("choice", "dice", "dealt"), [("movement", HIT + FIVE, 5), ("action", [], 0)]
)
def test_stranglehold_asks_what_to_give_up_as_the_model_activates(duel, choice, dice, dealt):
    game = duel(foe(), hero())
    cast(game, "Stranglehold", HIT + FIVE)
    assert "alternative" not in game.do("/next").fields

    game.do("/fight unit: Foe target: Hero", dice, {Decision.ALTERNATIVE: f"Forfeit its {choice}"})

    assert (damage(game, "Hero"), game.conditions("Foe")) == (dealt, [])
    assert game.allows("/move unit: Foe") is (choice == "action")


def test_stranglehold_stops_a_charge_and_spares_the_activation_after(duel):
    game = duel(foe(), hero())
    cast(game, "Stranglehold", HIT + FIVE)
    game.do("/next")
    assert game.do("/charge unit: Foe target: Hero").inches == 0
    game.do("/next")
    game.do("/next")
    assert game.do("/move unit: Foe").inches == 5


def test_stranglehold_does_nothing_without_damage(duel):
    game = duel(foe())
    cast(game, "Stranglehold", [*HIT, 1, 2])
    assert game.conditions("Foe") == []


@pytest.mark.parametrize(
    ("kind", "is_free"),
    [pytest.param("Undead", False, marks=proves("deadweight")), ("Construct", True)],
)
def test_deadweight_hampers_a_neighbour_unless_it_destroyed_a_construct(duel, kind, is_free):
    game = duel([foe(kind, boxes=1), other()])
    cast(game, "Deadweight", HIT + FIVE)
    game.do("/next")
    assert game.do("/move unit: Other").inches == (5 if is_free else 0)
    assert game.conditions("Other") == []


@proves("sunder-spirit")
@pytest.mark.parametrize(("dice", "may_cast"), [([*FIVE, 1], False), ([1, 2], True)])
def test_sunder_spirit_silences_a_warbeast_that_it_damages(duel, dice, may_cast):
    game = duel([warlock(), beast("Foe", controller=0, animus="Raised Hackles")])
    cast(game, "Sunder Spirit", HIT + dice)
    game.do("/next")
    assert game.allows("/cast caster: Foe spell: Raised Hackles") is may_cast


@proves("scourge")
def test_scourge_knocks_down_all_that_it_hits(duel):
    game = duel([foe(), other()])
    cast(game, "Scourge", HIT + FIVE + FIVE, CAUGHT)
    assert game.conditions("Foe") == game.conditions("Other") == ["Knocked Down"]


def test_a_scourge_that_misses_knocks_nobody_down(duel):
    game = duel(foe())
    cast(game, "Scourge", MISS + FIVE)
    assert game.conditions("Foe") == []


@proves("hex-blast")
def test_hex_blast_ends_the_enemys_upkeep_before_its_damage_and_spares_its_own(duel):
    game = duel([foe(), mage("Rival")])
    game.do("/next")
    game.do("/cast caster: Rival spell: Tempered Skin target: Foe")
    game.do("/next")
    cast(game, "Leaden Limbs", HIT)
    cast(game, "Hex Blast", HIT + FIVE)
    assert (game.conditions("Foe"), damage(game)) == (["Leaden Limbs"], 13 + 9 - 16)


@proves("eruption")
def test_eruption_is_fire(duel):
    game = duel(foe("Resistance: Fire"))
    cast(game, "Eruption", [*HIT, 6])
    assert damage(game) == 14 + 6 - 16


@proves("annihilation")
def test_annihilation_removes_its_victims_and_takes_the_souls_of_the_living(duel):
    game = duel([foe(boxes=1), other("Undead", boxes=1)], hero("Soul Taker: Collector"))
    cast(game, "Annihilation", HIT + FIVE + FIVE, CAUGHT)
    assert (fate(game), fate(game, "Other")) == (REMOVED, REMOVED)
    assert (tokens(game, "Mage"), tokens(game, "Hero")) == (1, 0)


def test_annihilation_takes_no_warded_soul(duel):
    game = duel(foe("Warded Soul", boxes=1))
    cast(game, "Annihilation", HIT + FIVE)
    assert (fate(game), tokens(game, "Mage")) == (REMOVED, 0)


@proves("parasite")
def test_parasite_moves_armour_from_a_unit_to_the_caster_if_it_hits(duel):
    game = duel(foe(count=2))
    cast(game, "Parasite", MISS)
    assert stat(game, "Mage", "arm") == 15
    cast(game, "Parasite", HIT)
    assert [stat(game, name, "arm") for name in ("Foe A", "Foe B", "Mage")] == [13, 13, 16]


def test_parasite_gives_its_caster_nothing_once_its_host_is_dead(duel):
    game = duel(foe(boxes=1))
    cast(game, "Parasite", HIT)
    cast(game, "Hellfire", HIT + FIVE)
    assert stat(game, "Mage", "arm") == 15


@proves("mortality")
def test_mortality_lowers_def_and_arm_and_takes_tough_away(duel):
    game = duel(foe("Tough", count=2, boxes=7), hero())
    cast(game, "Mortality", HIT)
    game.do(f"{FIGHT} B", [1, 3, *FIVE])
    assert game.alive("Foe") == 1


def test_mortality_stops_healing_until_its_round_is_over(duel):
    game = duel([foe(), mage("Rival")])
    game.model("Foe").state.damage = 5
    cast(game, "Mortality", HIT)
    game.do("/next")
    game.do("/cast caster: Rival spell: Patch Up target: Foe", [6])
    game.do("/next")
    assert (damage(game), game.conditions("Foe")) == (5, [])


@proves("black-spot", "black-spot-attack")
def test_black_spot_gives_a_killer_one_more_attack_and_no_third(duel):
    game = duel([foe(count=4, boxes=1), walker()], hero())
    assert not game.allows("/cast caster: Mage spell: Black Spot target: Walker")
    cast(game, "Black Spot", HIT)
    game.do(f"{FIGHT} A", [1, 3, *FIVE] * 2, {Decision.FREE_ATTACK: "Foe"})
    assert game.alive("Foe") == 2


@proves("pursuit", "pursued")
def test_pursuit_answers_the_advance_of_its_target_alone(duel):
    game = duel([foe(count=2), other()], walker(controller=0))
    cast(game, "Pursuit", HIT)
    game.do("/next")
    assert "pick" not in game.do("/move unit: Other").fields
    outcome = game.do("/move unit: Foe", answers={Decision.PICK: "Walker"})
    assert outcome.moves(Motion.MOVE).get("Walker") == 5
    assert outcome.fields.count("pick") == 1
