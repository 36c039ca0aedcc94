"""Whole games through the real bot."""

from tests.support.opr import unit
from tests.support.server import labels_of, text_of

GUARDS = unit(
    "Guards", 10, weapons=['9x Rifle (24", A1)', '1x Melter (24", A1, AP(4))', "Blade (A1)"]
)
GIANT = unit(
    "Giant", 1, defense=2, rules="Tough(30), Fearless", weapons=['Rock (24", A3)', "Fist (A4)"]
)

# What a player who agrees with everything would press.
AGREEABLE = ("Roll", "Take the wounds", "Strike back", "Confirm", "End the round", "End the game")


async def agree_until_resolved(server, message):
    while "Cancel…" in labels_of(message):
        label = next(each for each in labels_of(message) if each in AGREEABLE)
        message = await server.click(server.awaited(message), message, label)
    return message


async def test_a_whole_game_by_slash_commands_with_a_restart_in_mid_question(server):
    ann, bob = server.ann, server.bob
    await server.begin(red=GUARDS, blue=GIANT)

    card = await server.slash(ann, "charge", unit="Guards", target="Giant")
    question = await server.click(ann, card, "Roll")
    assert "strike back at Guards?" in text_of(question)
    dice_so_far = [line for line in text_of(question).splitlines() if "to hit" in line]
    await server.restart()
    ruling = await agree_until_resolved(server, await server.click(bob, question, "Strike back"))
    assert all(line in text_of(ruling) for line in dice_so_far)
    assert "striking back" in text_of(ruling)

    await server.slash(bob, "move", unit="Giant", action="Rush")
    for round_number in (1, 2, 3, 4):
        for player, name in ((ann, "Guards"), (bob, "Giant")):
            await server.slash(player, "adjust", unit=name, what="shaken", value="no")
        question = await server.choose(ann, await server.slash(ann, "next"), "Blue: Marker 2")
        ending = await agree_until_resolved(server, question)
        if round_number < 4:
            await agree_until_resolved(
                server, await server.slash(ann, "shoot", attacker="Guards", target="Giant")
            )
            await server.slash(bob, "move", unit="Giant", action="Rush")

    assert "Blue wins 1–0" in text_of(ending)
    assert "Blue wins 1–0" in text_of(server.channel.pinned_messages()[0])


async def test_a_whole_game_by_buttons_alone(server):
    ann, bob = server.ann, server.bob
    message = await server.slash(ann, "game new")
    message = await server.click(bob, message, "Join Blue")
    message = await server.click(ann, message, "Use a sample army")
    message = await server.click(bob, message, "Use a sample army")
    message = await server.click(ann, message, "Start the game")

    kinds_of_ruling = set()
    while "Game over" not in text_of(message):
        player = server.awaited(message)
        prompt = labels_of(message)[0]
        message = await server.click(player, message, prompt)
        while message.flags.ephemeral:
            labels = labels_of(message)
            wanted = ["Charge…", "Shoot…"] if player is bob else ["Shoot…"]
            label = next((each for each in wanted if each in labels), labels[0])
            message = await server.click(player, message, label)
        message = await agree_until_resolved(server, message)
        kinds_of_ruling.add(message.embeds[0].title.split(":")[0])

    assert {"Shooting", "Charge", "End of round 4"} <= kinds_of_ruling
    assert "A draw, 0–0" in text_of(message)
    # One summary for the deployment, and a fresh one as each round ended.
    assert len(server.summaries()) == 5
    assert [each.id for each in server.channel.pinned_messages()] == [server.summaries()[-1].id]
