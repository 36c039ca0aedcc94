"""What a busy turn of Warmachine costs, with ten units and models a side."""

from pathlib import Path

import pytest

from bot.engine.sides import Side
from bot.games import GAMES
from tests.support.club import buttons_of

ARMY = (Path(__file__).parents[1] / "fixtures" / "ten-a-side.txt").read_text()

# Every one of Red's ten acts. A line that is no command is the label of a button.
RED_TURN = (
    "/cast caster: Marshal 1 spell: Tempered Skin target: Crusher 1",
    "/cast caster: Marshal 1 spell: Bolt target: Terrier 2 with: boost damage",
    "/action unit: Marshal 1 action: Use feat",
    "/shoot attacker: Marshal 1 target: Terrier 2",
    "/shoot attacker: Bombard 1 target: Pikemen 2 with: aim, boost attack",
    "/command name: Steady Hands unit: Fusiliers 1",
    "/shoot attacker: Fusiliers 1 target: Fusiliers 2 also: Pikemen 2 with: concealment",
    "/shoot attacker: Sniper 1 target: Marshal 2 with: aim, cover",
    "/shoot attacker: Outrider 1 target: Duellist 2",
    "/charge unit: Crusher 1 target: Crusher 2",
    "Buy attack",
    "Buy attack",
    "/charge unit: Terrier 1 target: Sappers 2",
    "/charge unit: Pikemen 1 target: Bombard 2",
    "/charge unit: Duellist 1 target: Sniper 2 also: Outrider 2",
    "/move unit: Sappers 1 action: Run",
)


async def reach_round_three(club, has_standing_answers):
    """It is the end of Blue's second turn, and Red allocates two focus to Crusher as a habit."""
    await club.do("red> /game new pack: warmachine-2023-04 scenario: Three Zones tracking: loose")
    for side in Side:
        await club.bring(side, ARMY)
        answers = {each.topic: each for each in reversed(GAMES["warmachine"].standing_answers)}
        for answer in answers.values() if has_standing_answers else ():
            await club.do(f"{side}> /game always answer: {answer.label}")
    await accept_everything(club, await club.do("red> /game start"))
    await club.do("red> /adjust unit: The game what: first player value: red")
    for side in (Side.RED, Side.RED, Side.BLUE, Side.RED):
        await accept_everything(club, await club.do(f"{side}> /next"))
    await club.do("red> /adjust unit: Crusher 1 what: usual allocation value: 2")


async def accept_everything(club, reply):
    """Returns the last reply, and the presses that it took, counting both players'."""
    presses = 0
    while reply.scene.match.pause:
        reply = await club.do(f"{reply.scene.awaited[0]}> /answer ok")
        presses += 1
    return reply, presses


@pytest.mark.parametrize(("has_standing_answers", "most"), [(True, 25), (False, 39)])
async def test_a_whole_turn_with_loose_tracking(club, has_standing_answers, most):
    await reach_round_three(club, has_standing_answers)

    commands, presses, reply = 0, 0, None
    for step in RED_TURN:
        if step.startswith("/"):
            reply, commands = await club.do(f"red> {step}"), commands + 1
        else:
            button = next(each for label, each in buttons_of(reply).items() if step in label)
            reply, presses = await club.press("red", button), presses + 1
        reply, answers = await accept_everything(club, reply)
        presses += answers
        assert "Not carried out" not in str(reply.ruling.results)

    status = await club.status()
    assert status.scene.progress.stage == "Round 3 of 7"
    assert {unit.readiness for unit in status.summary.sides[Side.RED].units} == {"done", "acting"}
    assert commands + presses <= most
