from bot.engine.queries.changes import Motion
from bot.engine.sides import Side
from bot.games.warmachine.decisions import Decision
from tests.support.proofs import proves
from tests.support.warmachine import beast, mage, melee, walker
from tests.support.warmachine_abilities import (
    CHARGE,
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
    tokens,
)

TWO_CLUBS = [melee("Club", 12), melee("Axe", 12)]


@proves("volume-fire")
def test_volume_fire_grows_with_the_base(theatre):
    for base, bonus in ((30, 0), (40, 1), (50, 2)):
        game = theatre(hero(weapon="Volume Fire"), foe(base=base))
        game.do(SHOOT, [1, 5 - bonus, *FIVE])
        assert damage(game) == 5 + bonus


@proves("brutal-charge")
def test_brutal_charge_adds_to_the_charge_attack_alone(theatre):
    game = theatre(hero(weapons=[melee("Lance", 12, "Brutal Charge")] * 2), foe())
    game.do(CHARGE, [*HIT, *FIVE, 1, *HIT, *FIVE])
    assert damage(game) == 5 + 1 + 2 + 5


@proves("ghost-shot")
def test_a_ghost_shot_ignores_cover(theatre):
    game = theatre(hero(weapon="Ghost Shot"), foe())
    game.do(f"{SHOOT} with: cover", HIT + FIVE)
    assert damage(game) == 5


@proves("combo-strike")
def test_a_combo_strike_takes_the_place_of_both_initial_attacks(theatre):
    game = theatre(walker("Hero", weapons=[melee("Claw", 12, "Combo Strike")] * 2), foe())
    game.do(FIGHT, HIT + FIVE, {Decision.ABILITY: "Combo Strike"})
    assert (damage(game), game.allows(FIGHT)) == (5 + 4, False)

    game.fill("Hero", 1)
    bought = game.do(FIGHT, HIT + FIVE)
    assert (damage(game), "ability" in bought.fields) == (9 + 5, False)


def test_a_special_attack_that_is_declined_is_not_offered_again(theatre):
    game = theatre(hero(weapons=[melee("Claw", 12, "Combo Strike")] * 2), foe())
    assert game.do(FIGHT, MISS * 2).fields.count("ability") == 1


@proves("armor-piercing-attack", "critical-armor-piercing")
def test_piercing_halves_arm_for_one_attack(theatre):
    lancer = hero(weapon="Armor-Piercing (★ Attack)")
    red = [lancer, ally(weapon="Critical Armor Piercing"), hero(name="Man")]
    game = theatre(red, foe(boxes=40))
    game.do(f"{FIGHT} with: Armor-Piercing Attack", HIT + FIVE)
    game.do("/fight unit: Ally target: Foe", CRITICAL + FIVE)
    game.do("/fight unit: Man target: Foe", CRITICAL + FIVE)
    assert damage(game) == 13 + 13 + 5


@proves("powerful-attack")
def test_a_powerful_attack_boosts_both_rolls_for_one_focus(theatre):
    game = theatre(walker("Hero", weapons=[melee("Jaw", 12, "Powerful Attack")]), foe())
    game.fill("Hero", 2)
    outcome = game.do(FIGHT, [1, 2, 3, *FIVE, 1], {Decision.ABILITY: "Powerful Attack"})
    assert (outcome.dice, game.energy("Hero")) == ([3, 3], 1)


@proves("grievous-wounds")
def test_grievous_wounds_stop_healing_and_tough(theatre):
    game = theatre(
        [hero(weapon="Grievous Wounds"), ally(weapon="Grievous Wounds")],
        [mage("Foe", DEF=12, ARM=16), hero("Tough", name="Man", boxes=1)],
    )
    game.do(FIGHT, HIT + FIVE)
    game.do("/fight unit: Ally target: Man", [*HIT, *FIVE, 6], spare=True)
    game.do("/next")
    assert (game.alive("Man"), game.allows(action("Heal", unit="Foe"))) == (0, False)


@proves("paralysis")
def test_paralysis_leaves_the_living_easy_to_hit_and_slow(theatre):
    game = theatre([hero(weapon="Paralysis"), ally()], foe())
    game.do(SHOOT, HIT + FIVE)
    game.do("/shoot attacker: Ally target: Foe", [1, 2, *FIVE])
    game.do("/next")
    assert (damage(game), game.allows("/move unit: Foe action: Run")) == (10, False)


@proves("freeze")
def test_freeze_spares_those_that_resist_cold(theatre):
    blue = [foe(), hero("Resistance: Cold", name="Yeti")]
    game = theatre([hero(weapon="Freeze"), ally(weapon="Freeze")], blue)
    game.do(FIGHT, HIT + FIVE)
    game.do("/fight unit: Ally target: Yeti", HIT + FIVE)
    assert (game.conditions("Foe"), game.conditions("Yeti")) == (["Stationary"], [])


@proves("silencer")
def test_a_silencer_stops_a_magic_ability(theatre):
    game = theatre(hero(weapon="Silencer"), foe("Guidance"))
    game.do(SHOOT, HIT + FIVE)
    game.do("/next")
    assert not game.allows(action("Guidance", "Foe", "Foe"))


@proves("inflict-pain")
def test_inflict_pain_offers_only_what_could_happen(theatre):
    game = theatre(hero(weapon="Inflict Pain"), beast("Foe"))
    outcome = game.do(FIGHT, [*HIT, 1, 2], {Decision.ALTERNATIVE: "Add a fury"})
    assert game.energy("Foe") == 1
    assert outcome.offered("alternative") == ["Add a fury", "Neither"]


def test_critical_poison_adds_a_die_to_that_attack_alone(theatre):
    game = theatre(hero(weapons=[melee("Sting", 12, "Critical Poison")] * 2), foe())
    assert game.do(FIGHT, [*CRITICAL, *FIVE, 1, *HIT, *FIVE]).dice == [2, 3, 2, 2]


@proves("beat-back")
def test_beat_back_pushes_and_follows_unless_the_target_has_fallen(theatre):
    game = theatre([hero(weapon="Beat Back"), ally(weapon="Beat Back")], foe(boxes=8))
    outcome = game.do(FIGHT, HIT + FIVE)
    assert moves(outcome) == [("Foe", Motion.PUSH, 1), ("Hero", Motion.MOVE, 1)]
    assert outcome.fields.count("course") == 1
    assert "use" not in game.do("/fight unit: Ally target: Foe", HIT + FIVE).fields


@proves("drag", "skewer")
def test_drag_needs_a_hit_and_skewer_damage_on_a_base_no_larger(theatre):
    def pulls(weapon, dice, base=40):
        return moves(theatre(hero(weapon=weapon), foe(base=base)).do(SHOOT, HIT + dice))

    assert pulls("Drag", [1, 2]) == pulls("Skewer", FIVE) == [("Foe", Motion.PUSH, None)]
    assert pulls("Skewer", [1, 2]) == pulls("Drag", FIVE, base=50) == []


@proves("side-step")
def test_side_step_follows_an_initial_hit_and_not_a_bought_one(theatre):
    game = theatre(walker("Hero", "Side Step", weapons=[melee(power=12)]), foe())
    assert moves(game.do(FIGHT, HIT + FIVE)) == [("Hero", Motion.MOVE, 2)]
    game.fill("Hero", 1)
    assert moves(game.do(FIGHT, HIT + FIVE)) == []


@proves("cleave", "berserk")
def test_cleave_gives_one_more_attack_and_berserk_one_for_each_kill(theatre):
    for rule, attacks in (("Cleave", 2), ("Berserk", 3)):
        game = theatre(hero(rule), foe(count=3, boxes=1))
        while game.allows(FIGHT):
            game.do(FIGHT, HIT + FIVE)
        assert game.alive("Foe") == 3 - attacks


def test_troopers_make_their_additional_attacks_in_one_order(theatre):
    game = theatre(hero("Cleave", count=3), foe(count=5, boxes=1))
    game.do(FIGHT, HIT + FIVE + MISS + HIT + FIVE)
    assert "Same again" in [each.action for each in game.play.prompts(Side.RED)]
    game.do(FIGHT, (HIT + FIVE) * 2)
    assert (game.alive("Foe"), game.allows(FIGHT)) == (1, False)


@proves("rapid-strike")
def test_rapid_strike_gives_a_second_attack(theatre):
    game = theatre(hero("Rapid Strike"), foe())
    game.do(FIGHT, MISS)
    assert game.allows(FIGHT)
    game.do(FIGHT, MISS)
    assert not game.allows(FIGHT)


@proves("overtake", "swift-hunter", "void-walk")
def test_a_kill_lets_a_model_move(theatre):
    def after(rule, line, victim=""):
        return moves(theatre(hero(rule), foe(victim, boxes=1)).do(line, HIT + FIVE))

    assert after("Overtake", FIGHT) == [("Hero", Motion.MOVE, 1)]
    assert after("Swift Hunter", SHOOT) == [("Hero", Motion.MOVE, 2)]
    assert after("Void Walk", FIGHT, "Undead") == [("Hero", Motion.PLACE, 8)]
    assert after("Overtake", SHOOT) == after("Void Walk", FIGHT, "Construct") == []


@proves("sprint")
def test_sprint_gives_one_full_advance_however_many_fall(theatre):
    game = theatre(hero("Sprint", weapons=TWO_CLUBS), foe(count=3, boxes=1))
    game.do(FIGHT, (HIT + FIVE) * 2)
    assert moves(game.do("/next with: end activation")) == [("Hero", Motion.MOVE, 5)]


@proves("snacking")
def test_snacking_heals_and_leaves_no_soul_and_no_kill(theatre):
    game = theatre(hero("Snacking, Cleave, Soul Taker: Body Count"), [foe(boxes=1), ally()])
    game.adjust("Hero", "boxes left", 10)
    game.do(FIGHT, [*HIT, *FIVE, 6])
    assert (game.model("Foe").state.fate, game.boxes("Hero")) == ("removed from play", 13)
    assert (tokens(game), game.allows("/fight unit: Hero target: Ally")) == (0, False)


@proves("life-drinker")
def test_a_life_drinker_heals_only_once_tough_has_failed(theatre):
    game = theatre(hero(weapons=[melee("Spear", 12, "Life Drinker")] * 2), foe("Tough", boxes=1))
    game.adjust("Hero", "boxes left", 10)
    game.do(FIGHT, [*HIT, *FIVE, 5, *FIVE, 3])
    assert game.boxes("Hero") == 12
