"""Army books' rules that are used with /action."""

from tests.support.opr import unit
from tests.support.proofs import proves

SHOOT = "/shoot attacker: Rifles target: Raiders"
CHARGE = "/charge unit: Rifles target: Raiders"
ADVANCE, RUSH = "/move unit: Rifles", "/move unit: Rifles action: Rush"
MORALE = "/test unit: Rifles test: morale"


def after(battle, rule, target="Rifles", by="Red", dice=(), rifles=""):
    """A herald of either side has used the rule, and Red's Rifles may act."""
    armies = {
        "Red": [unit("Rifles", 1, rules=f"Tough(9), {rifles}")],
        "Blue": [unit("Raiders", 10)],
    }
    armies[by].append(unit("Herald", 1, rules=rule))
    game = battle(armies["Red"], armies["Blue"])
    game.give_turn(by)
    game.do(f"/action unit: Herald action: {rule.partition('(')[0]} target: {target}", dice)
    game.do("/next")
    game.give_turn("Red")
    return game


@proves("courage-buff", "morale-debuff")
def test_the_next_morale_test_changes(battle):
    for rule, by, need in [("Great Banner", "Red", 3), ("Morale Debuff", "Blue", 5)]:
        game = after(battle, rule, by=by)
        assert [game.do(MORALE, [6]).needs for _ in range(2)] == [[need], [4]]


@proves("defense-buff", "defense-debuff")
def test_the_next_block_changes(battle):
    for rule, by, need in [("Defense Buff", "Blue", 3), ("Defense Debuff", "Red", 5)]:
        assert after(battle, rule, "Raiders", by).do(SHOOT, [4, 6]).needs == [4, need]


@proves("speed-buff", "great-musician", "speed-debuff", "difficult-terrain-debuff")
def test_the_next_move_changes(battle):
    for rule, by, inches in [
        ("Speed Buff", "Red", [8, 16]),
        ("Great Musician", "Red", [7, 13]),
        ("Speed Debuff", "Blue", [4, 8]),
        ("Difficult Terrain Debuff", "Blue", [6, 6]),
    ]:
        for order, expected in zip((ADVANCE, RUSH), inches, strict=True):
            game = after(battle, rule, by=by)
            assert (game.do(order).inches, game.buffs("Rifles")) == (expected, []), rule


@proves("precision-debuff", "piercing-shooting-debuff")
def test_the_next_shots_are_weaker(battle):
    for rule, needs in {"Precision Debuff": [5, 6], "Piercing Shooting Debuff": [4, 5]}.items():
        assert after(battle, rule, by="Blue", rifles="AP(2)").do(SHOOT, [6, 6]).needs == needs


@proves("casting-debuff")
def test_the_next_spell_is_harder(battle):
    game = after(battle, "Casting Debuff", by="Blue", rifles="Caster(1)")

    assert game.do("/cast caster: Rifles spell: Book spell 1 target: Raiders", [1]).needs == [5]


@proves("unwieldy-debuff")
def test_the_next_charger_strikes_last(battle):
    game = after(battle, "Unwieldy Debuff", by="Blue", rifles="Precise")

    assert game.do(CHARGE, [1] * 11).needs == [4, 3]
    assert game.buffs("Rifles") == []


@proves("dangerous-terrain-debuff")
def test_an_enemy_tests_for_dangerous_terrain(battle):
    game = after(battle, "Dangerous Terrain Debuff", by="Blue", dice=[1, 1, *[2] * 7])

    assert game.wounds("Rifles") == [7]


@proves("fatigue-debuff")
def test_a_failed_test_fatigues_but_does_not_shake(battle):
    for face, fatigued in [(3, True), (4, False)]:
        state = after(battle, "Fatigue Debuff", by="Blue", dice=[face])["Rifles"].state
        assert (state.fatigued, state.shaken) == (fatigued, False)


@proves("impact-mark")
def test_a_charge_at_a_marked_enemy_has_an_impact_die(battle):
    game = after(battle, "Impact Mark", "Raiders")

    assert game.do(f"{CHARGE} with: no strike back", [1, 1]).needs == [2, 4]


def test_a_quick_shot_mark_allows_one_volley_after_a_rush_at_that_enemy(battle):
    game = after(battle, "Quick Shot Mark", "Raiders")

    assert game.do(f"{SHOOT} with: rush", [1]).inches == 12
    assert game.buffs("Raiders") == []


def test_a_mark_can_be_for_shooting_only(battle):
    game = after(battle, "Precision Shooting Mark", "Raiders")

    assert game.do(SHOOT, [1]).needs == [3]


@proves("breath-attack", "crossing-attack", "crossing-barrage", "crossing-strike")
def test_hits_without_a_weapon(battle):
    for rule, dice, losses in [
        ("Breath Attack", [2, *[4, 4, 5]], 2),
        ("Breath Attack", [1], 0),
        ("Crossing Attack(2)", [6, 5, 3], 1),
        ("Crossing Barrage(2)", [4, 3, *[4, 4, 4]], 3),
        ("Crossing Strike(1)", [4, *[4, 4, 4]], 3),
    ]:
        assert after(battle, rule, "Raiders", dice=dice).models("Raiders") == 10 - losses
