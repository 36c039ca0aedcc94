import pytest

from tests.support.moderating import offered, refusal, told
from tests.support.opr import unit


@pytest.fixture
async def house(club):
    await club.do("mod> /config default_pack: opr-house")
    return club


async def test_panic_is_said_to_be_undefined_with_the_reading_in_force(house):
    text = await told(house, "red> /rule panic")

    assert "leave it undefined" in text
    assert "what Panic does: opponent-control (/pack set offers quality-test or manual)" in text


async def test_a_changed_reading_is_the_one_in_force(house):
    await house.do("mod> /pack set setting: panic-effect value: manual")
    await house.do("mod> /pack set setting: spark-damage value: hits")

    assert "what Panic does: manual" in await told(house, "red> /rule panic")
    assert "spark damage: hits" in await told(house, "red> /rule spark")


async def test_a_running_game_answers_with_its_own_rules(club):
    await club.start(unit("Rifles"), unit("Raiders"))
    await club.do("mod> /pack set setting: advance move value: 8")

    assert 'move: 6"' in await told(club, "red> /rule advance")
    assert 'move: 8"' in await told(club.elsewhere(channel=11), "red> /rule advance")


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("BLAST(3)", "Blast"),
        ("relentless", "Relentless"),
        ("Stealth Aura", "Auras"),
        ("cover", "Graded cover"),
        ("HR-cast-6", "Help from afar"),
    ],
)
async def test_a_rule_is_found_by_what_players_call_it(house, typed, title):
    assert (await house.do(f"red> /rule {typed}")).sheet.title == title


async def test_a_scenario_shows_its_own_values_though_it_is_not_being_played(house):
    assert "units carry markers: yes" in await told(house, "red> /rule Relic Hunt")


@pytest.mark.parametrize(
    ("pack", "typed", "near"),
    [
        ("opr", "stelth", "Stealth"),
        ("opr", "relent", "Relentless"),
        ("whfb-8.5", "Powder Scroll", "Power Scroll"),
        ("warmachine-mk4", "Shield Mall", "Shield"),
    ],
)
async def test_a_near_match_is_only_suggested(club, pack, typed, near):
    await club.do(f"mod> /config default_pack: {pack}")

    text = refusal(await club.say(f"red> /rule {typed}"))

    assert f"The pack has no rule “{typed}”" in text
    assert f"“{near}”" in text


async def test_in_a_game_a_suggestion_is_a_button(club):
    await club.start(unit("Rifles"), unit("Raiders"))

    page = await club.click("ann", await club.say("ann> /rule stelth"), "Stealth")

    assert page.sheet.title == "Stealth"


async def test_words_in_brackets_are_not_passed_over_in_silence(club):
    assert "has no rule “Strider (Rivers)”" in await told(club, "red> /rule Strider (Rivers)")


async def test_a_rule_of_another_pack_is_said_to_be_there(club):
    assert "is in opr-house" in refusal(await club.say("red> /rule panic"))


async def test_rules_autocomplete(house):
    assert list(await offered(house, "rule", "name", name="focus")) == ["Focused fire"]


async def test_a_rule_that_only_a_list_has_is_said_to_be_so_even_before_the_game(club):
    await club.do("red> /game new")
    await club.bring("red", unit("Rifles", weapons="Claw (A1, Twirl)"))

    assert "on your list, not in the pack" in await told(club, "red> /rule Twirl")


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("Indirect", "if the attack is shooting and the unit has moved"),
        ("Indirect", "needs no sight of the target"),
        ("warbound", "Warbound, which works like Shred"),
        ("Warbound", "when boosted, instead: a natural 1 or 2 to block"),
        ("Aircraft", "be charged or hold markers"),
    ],
)
async def test_mechanics_are_given_in_players_words(club, rule, words):
    assert words in await told(club, f"red> /rule {rule}")


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("Veteran Leader [Pike Guard]", "Veteran Leader [X]"),
        ("Granted: Tough", "Granted: X"),
        ('Reposition [3"]', "Reposition"),
    ],
)
async def test_a_name_with_a_parameter_finds_its_pattern(club, name, title):
    await club.do("mod> /config default_pack: warmachine-mk4")

    assert (await told(club, f"red> /rule {name}")).startswith(title)


async def test_a_scenarios_page_leaves_out_the_data_of_its_elements(club):
    await club.do("red> /game new pack: warmachine-mk4 scenario: Payload")

    text = await told(club, "red> /rule Payload")

    assert "last round, or 0 for none: 7" in text
    assert "owner scores" not in text
