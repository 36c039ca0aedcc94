import pytest

from bot.engine.queries.changes import Motion
from bot.engine.queries.types import Within
from bot.games.warmachine.decisions import Decision
from tests.support.proofs import proves
from tests.support.warmachine import beast, mage, warlock
from tests.support.warmachine_abilities import (
    CRITICAL,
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
    moves,
)

BEAST_FIGHTS = "/fight unit: Beast target: Foe"


@pytest.fixture
def knowing(theatre):
    """A warlock with 6 fury and a fighter's skill, who knows one spell."""

    def battle(spell, friends, enemies):
        game = theatre([warlock(spells=[spell], AAT=6, faction="Ours"), *friends], enemies)
        game.fill("Warlock", 6)
        return game

    return battle


def casting(spell, target=""):
    return f"/cast caster: Warlock spell: {spell}" + (f" target: {target}" if target else "")


@proves("aegis")
@pytest.mark.parametrize(("inches", "dealt"), [(5, 5), (6, 0)])
def test_aegis_shortens_enemy_spells_and_not_shots(knowing, inches, dealt):
    game = knowing("Aegis", [hero()], [mage(spells=["Bolt"]), foe()])
    game.do(casting("Aegis", "Hero"))
    game.do("/next")

    bolt = f'/cast caster: Mage spell: Bolt target: Hero with: {inches}"'
    game.do(bolt, HIT + FIVE, spare=True)
    game.do('/shoot attacker: Foe target: Hero with: 12"', HIT + FIVE)

    assert damage(game, "Hero") == dealt + 5


@proves("carnivore")
@pytest.mark.parametrize(
    ("rules", "fate", "left"), [("", "removed from play", 5 - 2), ("Construct", "destroyed", 5)]
)
def test_carnivore_feeds_its_caster_on_anything_but_a_construct(knowing, rules, fate, left):
    game = knowing("Carnivore", [hero()], [foe(rules, boxes=1), ally()])
    game.model("Warlock").state.damage = 5
    game.do(casting("Carnivore", "Hero"))

    game.do(FIGHT, [1, 3, *FIVE, 4], spare=True)

    assert (game.model("Foe").state.fate, damage(game, "Warlock")) == (fate, left)


@proves("forced-evolution")
def test_forced_evolution_makes_a_warbeast_harder_to_hit_and_stronger(knowing):
    game = knowing("Forced Evolution", [beast(controller=0), hero()], foe())
    assert not game.allows(casting("Forced Evolution", "Hero"))
    game.do(casting("Forced Evolution", "Beast"))

    game.do(BEAST_FIGHTS, HIT + FIVE)
    game.do("/next")
    game.do("/fight unit: Foe target: Beast", [3, 4])

    assert (damage(game), damage(game, "Beast")) == (15 + 9 + 2 - 16, 0)


@proves("morrows-blessing")
def test_morrows_blessing_lets_its_target_harm_a_ghost(knowing):
    game = knowing("Morrows Blessing", [hero(), ally()], foe("Incorporeal"))
    game.do(casting("Morrow's Blessing", "Hero"))

    game.do("/shoot attacker: Ally target: Foe", HIT + FIVE, spare=True)
    game.do(SHOOT, HIT + FIVE)

    assert damage(game) == 5


@pytest.mark.parametrize(
    ("spell", "target"),
    [
        pytest.param("Occultation", "Beast", marks=proves("occultation")),
        pytest.param("Shadow Pack", "", marks=proves("shadow-pack")),
    ],
)
def test_a_spell_of_stealth_hides_only_those_that_it_covers(knowing, spell, target):
    game = knowing(spell, [beast(controller=0), hero()], [foe(), ally()])
    game.do(casting(spell, target))
    game.do("/next")

    game.do('/shoot attacker: Foe target: Beast with: 8"', HIT + FIVE, spare=True)
    game.do('/shoot attacker: Ally target: Hero with: 8"', HIT + FIVE)

    assert (damage(game, "Beast"), damage(game, "Hero")) == (0, 5)


@proves("polarity-shield")
def test_polarity_shield_keeps_off_a_constructs_charge_alone(knowing):
    game = knowing("Polarity Shield", [hero()], [foe("Construct"), ally()])
    game.do(casting("Polarity Shield", "Hero"))
    game.do("/next")

    assert not game.allows("/charge unit: Foe target: Hero")
    assert game.allows("/charge unit: Ally target: Hero")


@proves("aggravator")
def test_aggravator_draws_a_wounded_warbeast_on(knowing):
    game = knowing("Aggravator", [beast(controller=0), hero()], [foe(), ally()])
    game.do(casting("Aggravator"))
    game.do("/next")

    assert moves(game.do("/shoot attacker: Ally target: Hero", HIT + FIVE)) == []
    shot = game.do("/shoot attacker: Foe target: Beast", [*HIT, *FIVE, 1])
    assert moves(shot) == [("Beast", Motion.MOVE, 5)]


@proves("crimson-ballet")
def test_crimson_ballet_lets_the_battlegroup_sprint(knowing):
    game = knowing("Crimson Ballet", [beast(controller=0), hero()], foe(count=3, boxes=1))
    game.do(casting("Crimson Ballet"))

    game.do(f"{FIGHT} A", HIT + FIVE)
    assert moves(game.do("/next with: end activation")) == []
    game.do(f"{BEAST_FIGHTS} B", HIT + FIVE)
    assert moves(game.do("/next with: end activation")) == [("Beast", Motion.MOVE, 5)]


@proves("invocations-of-wrath")
def test_invocations_of_wrath_keeps_the_factions_two_best_attack_dice(knowing):
    friends = [hero(), hero(name="Other"), ally(faction="Mercenaries")]
    game = knowing("Invocations of Wrath", friends, foe())
    game.do(casting("Invocations of Wrath"))

    assert game.do(SHOOT, [1, *HIT, *FIVE]).dice == [3, 2]
    game.do("/shoot attacker: Other target: Foe", [1, 2, 3])
    assert game.do("/shoot attacker: Ally target: Foe", MISS).dice == [2]
    assert damage(game) == 5


@proves("killing-ground")
def test_killing_ground_frees_a_warbeasts_charge_and_slam_but_not_its_run(knowing):
    pack = [beast(name, rules="Slam", controller=0) for name in ("Beast", "Slammer", "Runner")]
    game = knowing("Killing Ground", pack, foe())
    game.do(casting("Killing Ground"))

    charge = game.do("/charge unit: Beast target: Foe with: rough", MISS)
    game.do(action("Slam", "Foe", "Slammer"), MISS)
    run = game.do("/move unit: Runner action: Run with: rough")

    assert (charge.inches, run.inches) == (5 + 3, 5 + 5 - 2)
    assert [game.energy(each.name) for each in pack] == [0, 0, 1]


@proves("soothing-song")
def test_soothing_song_calms_living_warbeasts_once(knowing):
    pack = [beast(controller=0), beast("Statue", rules="Construct", controller=0)]
    game = knowing("Soothing Song", pack, foe())
    game.fill("Beast", 2)
    game.fill("Statue", 2)

    game.do(casting("Soothing Song"))

    assert [game.energy(each) for each in ("Warlock", "Beast", "Statue")] == [6 - 1, 1, 2]
    assert not game.allows(casting("Soothing Song"))


@proves("flashing-blade")
def test_flashing_blade_strikes_each_enemy_named_and_leaves_the_combat_action(knowing):
    game = knowing("Flashing Blade", [], [foe(), ally(), hero()])
    answers = {Decision.FREE_ATTACK: "Foe", Within: "Ally"}

    game.do(casting("Flashing Blade"), [*HIT, *FIVE] * 2, answers)

    assert [damage(game, each) for each in ("Foe", "Ally", "Hero")] == [4, 4, 0]
    assert game.allows("/fight unit: Warlock target: Foe")


@proves("impending-doom")
def test_impending_doom_pulls_near_enemies_in(knowing):
    game = knowing("Impending Doom", [hero()], [foe(), ally()])
    outcome = game.do(casting("Impending Doom"), answers={Within: "Foe"})
    assert moves(outcome) == [("Foe", Motion.PUSH, 5)]
    assert outcome.changes[0].toward.name == "Warlock"


@proves("crippling-grasp")
def test_crippling_grasp_weakens_a_whole_unit(knowing):
    game = knowing("Crippling Grasp", [hero()], foe(count=2))
    game.do(casting("Crippling Grasp", "Foe A"), HIT)

    game.do(f"{SHOOT} B", [1, 3, *FIVE])
    assert (damage(game, "Foe A"), damage(game, "Foe B")) == (0, 5 + 2)
    game.do("/next")
    assert game.do("/move unit: Foe").inches == 5 - 2
    game.do("/fight unit: Foe target: Hero", [*HIT, *FIVE, *MISS])
    assert damage(game, "Hero") == 5 - 2


@proves("gallows")
def test_gallows_pulls_only_what_it_hits(knowing):
    game = knowing("Gallows", [], foe())

    assert moves(game.do(casting("Gallows", "Foe"), MISS)) == []
    hit = game.do(casting("Gallows", "Foe"), [*HIT, *FIVE, 4])

    assert (moves(hit), damage(game)) == ([("Foe", Motion.PUSH, 4)], 13 + 9 - 16)


@pytest.mark.parametrize(
    ("spell", "roll", "dealt", "is_down"),
    [
        pytest.param("Obliteration", CRITICAL, [8, 1], True, marks=proves("obliteration")),
        ("Obliteration", HIT, [8, 1], False),
        pytest.param("Tempest", HIT, [5, 5], True, marks=proves("tempest")),
        ("Tempest", MISS, [5, 0], False),
    ],
)
def test_a_blast_spell_knocks_down_all_or_none(knowing, spell, roll, dealt, is_down):
    game = knowing(spell, [], [foe(), ally()])
    answers = {} if roll is MISS else {Within: "Ally"}

    game.do(casting(spell, "Foe"), [*roll, *FIVE, *FIVE], answers, spare=True)

    assert [damage(game), damage(game, "Ally")] == dealt
    assert game.conditions("Foe") == game.conditions("Ally") == ["Knocked Down"] * is_down
