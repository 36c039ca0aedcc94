"""The tournament scenarios. Red is the first player, and it is the end of Blue's second turn."""

import pytest

from bot.engine.queries.types import Within
from bot.engine.sides import Side
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.turns.deployment import set_up
from tests.support.proofs import proves
from tests.support.warmachine import mage, rifleman, walker

SCENARIOS = (
    *("trench-warfare", "two-fronts", "wolves-at-our-heels", "pressure-point"),
    *("high-stakes", "fault-line", "payload"),
)


@pytest.fixture
def scenario(theatre):
    def build(name, round_=2):
        blue = [mage("Rival"), rifleman("Scout")]
        game = theatre([mage(), rifleman(count=3)], blue, scenario=name)
        game.state.round, game.state.active = round_, Side.BLUE
        return game

    return build


def score(game, answer="ok", dice=()):
    """Returns what each side has scored in this turn. The game is kept level, so it goes on."""
    is_asked = bool(game.battle.settings.elements)
    game.do("/next", dice, {Decision.SCORING: answer} if is_asked else None, spare=True)
    scored = [game.state.sides[side].points for side in Side]
    for side in Side:
        game.state.sides[side].points = 0
    return scored


@proves("trench-warfare")
def test_trench_warfare_scores_the_opponents_flag_each_turn_and_the_cache_once(scenario):
    game = scenario("trench-warfare")

    held = "red = Blue's flag + Blue's cache, blue = Red's 50 mm + Blue's 40 mm + Blue's 50 mm"
    assert score(game, held) == [2 + 2, 3]
    assert score(game) == [2, 3]
    offered = game.do("/next").offered("red")
    assert not {"Red's flag", "Red's cache", "Blue's cache"} & set(offered)


@proves("two-fronts")
def test_two_fronts_adds_a_point_for_a_pair_of_like_objectives(scenario):
    held = "red = Red's 40 mm + Blue's 40 mm, blue = Blue's 50 mm + Flag"
    assert score(scenario("two-fronts"), held) == [2 + 1, 2]


@proves("pressure-point")
def test_pressure_point_doubles_its_objective_and_what_both_claim_is_contested(scenario):
    held = "red = 50 mm + Flag 1, blue = Flag 1 + Flag 2"
    assert score(scenario("pressure-point"), held) == [2, 1]


@proves("fault-line")
def test_fault_line_adds_points_for_two_and_for_three_of_a_sides_own(scenario):
    game, red = scenario("fault-line"), "Red's left 40 mm + Red's 50 mm"
    blue = "Blue's left 40 mm + Blue's right 40 mm"

    assert score(game, f"red = {red} + Blue's 50 mm, blue = {blue}") == [3 + 1, 2 + 1]
    assert score(game, f"red = {red} + Red's right 40 mm") == [3 + 2, 2 + 1]


@proves("wolves-at-our-heels")
def test_wolves_gives_three_points_once_to_the_first_side_with_three_tokens(scenario):
    game = scenario("wolves-at-our-heels")

    first = score(game, "red = Red's 40 mm, blue = Red's flag + Red's 50 mm")
    assert [first, score(game), score(game), score(game)] == [[1, 2], [1, 2], [1 + 3, 2], [1, 2]]


def test_wolves_gives_nothing_where_both_reach_three_tokens_together(scenario):
    game = scenario("wolves-at-our-heels")

    score(game, "red = Red's 40 mm, blue = Blue's 40 mm")
    assert [score(game), score(game)] == [[1, 1], [1, 1]]


@pytest.mark.parametrize(("round_", "depth"), [(2, 12), (3, 14), (7, 22)])
def test_the_kill_box_of_wolves_grows_from_the_third_round(scenario, round_, depth):
    outcome = scenario("wolves-at-our-heels", round_).do("/next")
    assert [each.inches for each in outcome.queries(Within)] == [depth]


@proves("high-stakes")
def test_high_stakes_counts_down_and_an_element_with_no_token_scores_more(scenario):
    game = scenario("high-stakes")

    held = "red = 50 mm, blue = Blue's flag, countdown = Blue's flag"
    assert score(game, held, [6]) == [1, 1]
    assert score(game, "countdown = Blue's flag", [3]) == [1, 2]


def test_with_nobody_on_the_objective_a_die_picks_the_element_that_loses_a_token(scenario):
    game = scenario("high-stakes")
    for face in (2, 3, 4, 6):
        score(game, dice=[face])
    assert game.state.tokens == {"Blue's flag": 1, "Red's flag": 2, "50 mm": 1}


def test_the_last_token_blasts_those_who_stand_there_before_the_turn_is_scored(scenario):
    game = scenario("high-stakes")
    game.adjust("The game", "tokens taken from Blue's flag", 4)
    cards = {Decision.SCORING: ["blue = Blue's flag", "blue = none"]}

    # Any roll with POW 14 is over the Scout's ARM 13.
    game.do("/next", [1, 1, 2], cards | {Decision.CAUGHT: "blue = Scout"})

    assert (game.alive("Scout"), game.state.sides[Side.BLUE].points) == (0, 0)


@proves("payload")
def test_a_payload_that_is_delivered_scores_three_and_leaves_the_table(scenario):
    game = scenario("payload")

    held = "red = Red's 50 mm, blue = Blue's 40 mm + Blue's flag, delivery = all"
    assert score(game, held) == [1 + 3, 2]
    assert score(game) == [0, 2]


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_card_has_one_page_and_starts_as_the_last_turn_ended(scenario, name):
    game = scenario(name)
    element = game.do("/next", [1], spare=True).offered("red")[0]
    score(game, f"red = {element}", [1])

    (card,) = [e for e in game.do("/next", [1], spare=True).questions if e.decides_score]

    assert len(card.fields) <= 4
    assert card.defaults()["red"] == (element,)


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_lead_of_three_wins_only_after_the_opponents_turn(scenario, name):
    game = scenario(name)
    game.state.sides[Side.BLUE].points = 3

    game.do("/next", [1], spare=True)
    assert game.state.winner is None
    game.do("/next", [1], spare=True)
    assert game.state.winner is Side.BLUE


def test_elements_belong_to_whoever_goes_first_and_set_up_says_where_they_stand(theatre):
    game = theatre([mage(), walker()], mage("Rival"), scenario="two-fronts", deploying=True)

    outcome = game.run(set_up, [1, 6])

    assert 'Blue\'s 50 mm: 8" from the right, 19" from the near edge' in outcome.text
    assert 'Blue deploys within 6"' in outcome.text
