import pytest

from bot.engine.queries.changes import Motion
from bot.engine.queries.types import Covered, Within
from bot.games.warmachine.decisions import Decision
from tests.support.battlefield import ScriptedBattlefield
from tests.support.proofs import proves
from tests.support.warmachine import beast, mage, melee, walker, warlock
from tests.support.warmachine_abilities import (
    CRITICAL,
    FIGHT,
    FIVE,
    HIT,
    MISS,
    action,
    ally,
    damage,
    foe,
    hero,
    moves,
    tokens,
)

SPELLS = ("Bolt", "Tempered Skin", "Keen Edges", "Leaden Limbs", "Raised Hackles")
HACKLES = "/cast caster: Mage spell: Raised Hackles"


def wizard(rules, **given):
    return hero(f"Magic Ability, {rules}", AAT=6, **given)


def cast(spell, target="Foe", caster="Hero"):
    return f"/cast caster: {caster} spell: {spell} target: {target}"


@proves("enliven")
def test_an_enlivened_cohort_advances_after_the_first_damage_alone(theatre):
    jack = walker(grids=(), boxes=30, ARM=16)
    game = theatre([wizard("Enliven"), jack], [foe(), ally()])
    game.do(action("Enliven", "Walker"))
    game.do("/next")
    first = game.do("/fight unit: Foe target: Walker", HIT + FIVE)
    second = game.do("/fight unit: Ally target: Walker", HIT + FIVE)
    assert (moves(first), moves(second)) == ([("Walker", Motion.MOVE, 5)], [])


@proves("sorcerous-unbinding")
def test_sorcerous_unbinding_ends_only_the_enemys_upkeep(theatre):
    leader = mage(spells=SPELLS, keywords=["Eldritch"])
    game = theatre([leader, wizard("Sorcerous Unbinding")], mage("Rival", spells=SPELLS))
    game.fill("Mage", 2)
    game.do(cast("Tempered Skin", "Mage", "Mage"))
    game.do("/next")
    game.do(cast("Leaden Limbs", "Mage", "Rival") + " with: no boosts", [5, 6])
    game.do("/next")
    assert game.conditions("Mage") == ["Tempered Skin", "Leaden Limbs"]

    game.do(action("Sorcerous Unbinding", "Mage"))

    assert game.conditions("Mage") == ["Tempered Skin"]


@pytest.mark.parametrize(
    ("weapon", "dealt"),
    [pytest.param("Damage Type: Fire", 1, marks=proves("black-waters")), ("", 7)],
)
def test_black_waters_take_a_die_from_fire(theatre, weapon, dealt):
    game = theatre(wizard("Black Waters"), foe(weapon=weapon))
    game.do(action("Black Waters"))
    game.do("/next")
    game.do("/fight unit: Foe target: Hero", [*HIT, 5, 6], spare=True)
    assert damage(game, "Hero") == dealt


@proves("harmonious-exaltation")
def test_harmonious_exaltation_cheapens_one_spell(theatre):
    game = theatre([mage(spells=SPELLS), wizard("Harmonious Exaltation")], foe())
    game.fill("Mage", 6)
    game.do(action("Harmonious Exaltation", "Mage"))
    game.do(cast("Tempered Skin", "Mage", "Mage"))
    game.do(cast("Keen Edges", "Hero", "Mage"))
    assert game.energy("Mage") == 6 - 1 - 2


@proves("death-ride")
def test_death_ride_hurries_the_undead_that_are_near(theatre):
    game = theatre([wizard("Death Ride"), ally("Undead"), hero(name="Man")], foe())
    game.do(action("Death Ride"))
    assert game.do("/move unit: Ally", answers={Within: "Ally"}).inches == 5 + 1
    assert game.do("/move unit: Man").inches == 5


@proves("puppet-master", "puppets-re-roll")
def test_puppet_master_gives_a_whole_unit_one_reroll(theatre):
    game = theatre([wizard("Puppet Master"), ally(count=2)], foe())
    game.do(action("Puppet Master", "Ally"))
    dice = MISS + HIT + FIVE + MISS
    game.do("/fight unit: Ally target: Foe", dice, {Decision.REROLL: "Puppet's Re-roll"})
    assert (damage(game), game.conditions("Ally A"), game.conditions("Ally B")) == (5, [], [])


@proves("spell-slave")
def test_a_spell_slave_casts_one_of_its_leaders_passing_spells(theatre):
    game = theatre([mage(spells=SPELLS), wizard("Spell Slave")], foe())
    assert game.allows(cast("Bolt"))
    assert not game.allows(cast("Leaden Limbs"))
    assert not game.allows("/cast caster: Hero spell: Raised Hackles")
    game.do(cast("Bolt"), HIT + FIVE)
    assert (damage(game), game.allows(cast("Bolt"))) == (5, False)


@pytest.mark.parametrize(
    ("boxes", "may_cast"), [pytest.param(1, True, marks=proves("battle-wizard")), (20, False)]
)
def test_a_battle_wizard_casts_once_after_a_kill(theatre, boxes, may_cast):
    game = theatre(wizard("Battle Wizard, Hex Bolt"), [foe(boxes=boxes), ally()])
    game.do(FIGHT, HIT + FIVE)
    assert game.allows(cast("Hex Bolt", "Ally")) == may_cast
    if may_cast:
        game.do(cast("Hex Bolt", "Ally"), MISS)
        assert not game.allows(cast("Hex Bolt", "Ally"))


@proves("dark-fire")
@pytest.mark.parametrize(("rules", "souls"), [("", 1), ("Undead", 0)])
def test_dark_fire_takes_the_soul_ahead_of_any_collector(theatre, rules, souls):
    red = [wizard("Dark Fire"), ally("Soul Taker: Collector")]
    game = theatre(red, [foe(rules, boxes=5), hero(name="Man")])
    assert game.allows(cast("Dark Fire"))
    game.do(cast("Dark Fire"), HIT + FIVE)
    assert (game.alive("Foe"), tokens(game), tokens(game, "Ally")) == (0, souls, 0)


@pytest.mark.parametrize(
    ("dice", "dealt"), [pytest.param(HIT + FIVE, 6, marks=proves("hex-bolt")), (MISS, 0)]
)
def test_a_hex_bolt_that_hits_bars_special_actions(theatre, dice, dealt):
    game = theatre(wizard("Hex Bolt"), foe("Spyglass"))
    assert game.allows(cast("Hex Bolt"))
    game.do(cast("Hex Bolt"), dice)
    game.do("/next")
    assert (damage(game), game.allows(action("Spyglass", "Hero", "Foe"))) == (dealt, not dealt)


@proves("razor-wind")
def test_razor_wind_is_a_spray(theatre):
    game = theatre(wizard("Razor Wind"), [foe(), ally()])
    assert game.allows(cast("Razor Wind"))
    game.do(cast("Razor Wind"), (HIT + FIVE) * 2, {Covered: "Ally"})
    assert (damage(game), damage(game, "Ally")) == (5, 5)


@pytest.mark.parametrize("roll", [HIT, CRITICAL])
@pytest.mark.parametrize(
    ("spell", "condition"),
    [
        pytest.param("Hoarfrost", "Stationary", marks=proves("hoarfrost")),
        pytest.param("Cleansing Fire", "Fire", marks=proves("cleansing-fire")),
    ],
)
def test_a_critical_hit_afflicts_all_under_the_blast(theatre, spell, condition, roll):
    game = theatre(wizard(spell), [foe(), ally()])
    assert game.allows(cast(spell))

    game.do(cast(spell), roll + FIVE + FIVE, {Within: "Ally"})

    assert (damage(game), damage(game, "Ally")) == (14 + 9 - 16, 8 + 9 - 16)
    assert game.conditions("Foe") == game.conditions("Ally") == [condition] * (roll is CRITICAL)


def test_hoarfrost_freezes_nobody_who_resists_cold(theatre):
    game = theatre(wizard("Hoarfrost"), foe("Resistance: Cold"))
    game.do(cast("Hoarfrost"), [*CRITICAL, 5])
    assert (damage(game), game.conditions("Foe")) == (14 + 5 - 16, [])


def with_two_upkeeps(theatre, leader="", helper=""):
    """Blue's turn. Red's Mage has a spell on its own Walker, and another on Hero."""
    red = [mage(rules=leader, spells=SPELLS), walker(controller=0), hero(helper)]
    game = theatre(red, foe())
    game.fill("Mage", 6)
    game.do(cast("Tempered Skin", "Walker", "Mage"))
    game.do(cast("Keen Edges", "Hero", "Mage"))
    game.do("/next")
    return game


@pytest.mark.parametrize(
    ("leader", "helper", "answers", "focus"),
    [
        ("", "", {}, 4),
        pytest.param("", "Black Arts", {Within: "Mage"}, 5, marks=proves("black-arts")),
        pytest.param("", "Arcane Assist", {Within: "Mage"}, 5, marks=proves("arcane-assist")),
        ("", "Arcane Assist", {Within: "Nobody"}, 4),
        pytest.param("Resourceful", "", {}, 5, marks=proves("resourceful")),
    ],
)
def test_one_of_two_upkeeps_is_free(theatre, leader, helper, answers, focus):
    game = with_two_upkeeps(theatre, leader, helper)
    game.do("/next", answers=answers)
    assert game.energy("Mage") == focus
    assert game.conditions("Walker") + game.conditions("Hero") == ["Tempered Skin", "Keen Edges"]


def test_an_enemy_pays_for_its_spell_on_a_resourceful_caster(theatre):
    game = theatre(mage(spells=SPELLS), mage("Rival", rules="Resourceful"))
    game.fill("Mage", 2)
    game.do(cast("Leaden Limbs", "Rival", "Mage"), [5, 6])
    game.do("/next")
    game.do("/next")
    assert game.energy("Mage") == 6 - 1


@proves("shortsighted")
def test_a_shortsighted_casters_upkeeps_end(theatre):
    game = with_two_upkeeps(theatre, "Shortsighted")
    game.do("/next")
    assert (game.energy("Mage"), game.conditions("Hero")) == (6, [])


@pytest.mark.parametrize(
    ("answer", "paid"),
    [pytest.param("Pay for 2 upkeeps", 2, marks=proves("soul-tap")), ("Keep the souls", 0)],
)
def test_soul_tap_pays_for_upkeeps_with_souls(theatre, answer, paid):
    game = with_two_upkeeps(theatre, helper="Soul Tap")
    game.adjust("Hero", "Soul token", 3)
    game.do("/next", answers={Decision.ALTERNATIVE: answer})
    assert (game.energy("Mage"), tokens(game)) == (4 + paid, 3 - paid)


@pytest.mark.parametrize(
    ("boxes", "focus"), [pytest.param(1, 5, marks=proves("blood-boon")), (20, 4)]
)
def test_blood_boon_pays_for_one_spell_after_a_kill(theatre, boxes, focus):
    caster = mage(spells=SPELLS, weapons=[melee(power=12, rules="Blood Boon")])
    game = theatre(caster, [foe(boxes=boxes), ally()])
    game.do("/fight unit: Mage target: Foe", HIT + FIVE)
    game.fill("Mage", 6)
    game.do(HACKLES)
    game.do(HACKLES)
    assert game.energy("Mage") == focus


@proves("maltreatment")
def test_maltreatment_takes_a_fury_and_hurts_the_beast_once(theatre):
    red = [warlock("Hero", rules="Maltreatment"), beast(controller=0, grids=(), boxes=20)]
    game = theatre(red, foe())
    assert not game.allows(action("Maltreatment", "Beast"))
    game.fill("Hero", 6)
    game.fill("Beast", 2)

    game.do(action("Maltreatment", "Beast"), [3])

    assert (game.energy("Hero"), game.energy("Beast"), damage(game, "Beast")) == (7, 1, 2)
    assert not game.allows(action("Maltreatment", "Beast"))


@proves("long-shadows")
def test_long_shadows_gives_one_focus_for_each_deadly_spell(theatre):
    red = [mage(rules="Long Shadows"), wizard("Razor Wind"), hero("Hex Bolt", name="Witch", AAT=6)]
    game = theatre([*red, ally()], [foe(count=4, boxes=1), hero(name="Man")])
    answers = {Within: lambda query: list(map(str, query.among)), Covered: lambda _: ["Foe B"]}
    game.use_battlefield(ScriptedBattlefield(answers))
    kill = HIT + FIVE

    game.do(cast("Razor Wind", "Foe A"), kill * 2)
    assert (game.alive("Foe"), game.energy("Mage")) == (2, 1)
    game.do(cast("Hex Bolt", "Foe C", "Witch"), kill)
    game.do("/fight unit: Ally target: Foe", kill)
    assert (game.alive("Foe"), game.energy("Mage")) == (0, 2)


def test_channeling_is_an_arc_node(theatre):
    game = theatre([warlock(spells=SPELLS), beast(controller=0, rules="Channeling")], foe())
    game.fill("Warlock", 2)
    assert game.allows(cast("Bolt", caster="Warlock") + " with: through Beast")


def test_death_ride_lengthens_a_charge(theatre):
    game = theatre([wizard("Death Ride"), ally("Undead")], foe())
    game.do(action("Death Ride"))
    outcome = game.do("/charge unit: Ally target: Foe", MISS, {Within: ["Ally"]})
    assert outcome.inches == 5 + 3 + 1


@pytest.mark.parametrize(
    ("spell", "cost"),
    [("Dark Fire", 2), ("Hex Bolt", 2), ("Razor Wind", 2), ("Hoarfrost", 3), ("Cleansing Fire", 3)],
)
def test_a_warcaster_pays_for_a_spell_that_a_magic_ability_casts_for_nothing(theatre, spell, cost):
    game = theatre(mage(spells=[spell]), foe())
    game.fill("Mage", 6)
    game.do(f"{cast(spell, caster='Mage')} with: no boosts", [1, 2, 1, 2], spare=True)
    assert game.energy("Mage") == 6 - cost
