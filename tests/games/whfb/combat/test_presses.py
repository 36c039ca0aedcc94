"""How many presses a fight costs, through the real service."""

import pytest

from tests.support.club import buttons_of, text_of

SOLDIER = "M4 WS3 BS3 S3 T3 W1 I3 A1 Ld7"
HERO = "M4 WS5 BS3 S4 T4 W2 I5 A3 Ld8"


def army(*units):
    return "\n".join(["Warhammer: Test, 500 points", *units])


def regiment(name, more="full command"):
    return f"20 {name} | 150 pts | {SOLDIER} | Infantry, 5 wide, {more}"


async def settle(club, reply):
    """Take every proposal, and count the presses until the result is known."""
    presses = 0
    while reply.scene.match.pause and "Combat result" not in text_of(reply):
        reply = await club.do(f"{reply.scene.awaited[0]}> /answer ok")
        presses += 1
    return reply, presses


async def engaged(club, red, blue, *charges):
    await club.do("red> /game new pack: whfb-8.5 tracking: loose")
    await club.bring("red", red)
    await club.bring("blue", blue, "blue")
    await settle(club, await club.do("red> /game start"))
    for charge in charges:
        await settle(club, await club.do(f"red> /charge {charge}"))
    await settle(club, await club.do("red> /next"))


@pytest.mark.parametrize(("command", "most"), [("standard", 1), ("full command", 2)])
async def test_a_plain_fight_takes_at_most_two_presses(club, command, most):
    red, blue = army(regiment("Swords", command)), army(regiment("Orcs", command))
    await engaged(club, red, blue, "unit: Swords target: Orcs with: 3, hold")

    card = await club.do("red> /fight")
    reply, presses = await settle(club, card)

    assert "Fight" in buttons_of(card)
    assert "Combat result" in text_of(reply)
    assert presses == most


async def test_a_standing_answer_skips_the_card(club):
    red, blue = army(regiment("Swords", "standard")), army(regiment("Orcs", "standard"))
    await engaged(club, red, blue, "unit: Swords target: Orcs with: 3, hold")
    await club.do("red> /game always answer: Fight as the referee proposes")

    assert "Combat result" in text_of(await club.do("red> /fight"))


async def test_three_units_and_a_character_take_at_most_five_presses(club):
    hero = f"Captain | 90 pts | {HERO} | Infantry, General, joins Swords"
    red, blue = army(hero, regiment("Swords"), regiment("Axes")), army(regiment("Orcs"))
    charges = ("unit: Swords target: Orcs with: 3, hold", "unit: Axes target: Orcs with: 3, flank")
    await engaged(club, red, blue, *charges)

    await club.do("red> /fight")
    reply, presses = await settle(club, await club.do("red> /answer Challenge with Captain"))

    assert "Challenge: Captain against Champion of Orcs" in text_of(reply)
    assert "Combat result" in text_of(reply)
    assert 1 + presses <= 5
