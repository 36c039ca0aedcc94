"""Random players, who use nothing but the buttons that the referee draws."""

from bot.service.presses import AnswerAlways, AskUndo, OpenMenu, Submit, TypeIn, Why
from bot.service.replies import Refused, Ruled
from bot.views.cards import Select
from bot.views.messages import message_for


def presses_in(reply, rng):
    """Each way to go on from a reply: a press, and what it sends."""
    for row in message_for(reply).rows:
        if isinstance(row, Select):
            count = rng.randint(row.fewest, row.most)
            yield row.press, [str(index) for index in rng.sample(range(len(row.options)), count)]
            continue
        for button in row:
            if isinstance(button.press, TypeIn):
                # Without dice, it is a number with too many values for a menu.
                yield button.press, [" ".join(rng.choices("123456", k=button.press.dice or 1))]
            elif not isinstance(button.press, AskUndo | Why | AnswerAlways):
                yield button.press, []


async def play_one_order(club, rng):
    """Whoever must act opens the panel, and presses buttons until an order is complete."""
    status = await club.status()
    player = status.scene.awaited[0]
    reply = await club.press(player, OpenMenu(game=status.scene.game_id))
    for _ in range(2000):
        ways = list(presses_in(reply, rng))
        sending = [way for way in ways if isinstance(way[0], Submit)]
        press, sent = rng.choice(sending if sending and rng.random() < 0.3 else ways)
        answer = await club.press(getattr(press, "side", player), press, sent)
        if isinstance(answer, Refused):
            # Only random typing, and casualties that don't add up, can be wrong.
            excuses = ("too many", "more, to make", "doesn't answer")
            assert any(each in answer.lines[0] for each in excuses), answer
            continue
        reply = answer
        if isinstance(reply, Ruled) and not reply.scene.match.pause:
            return reply
        if not message_for(reply).rows:
            reply = await club.press(player, OpenMenu(game=status.scene.game_id))
    raise AssertionError("The buttons lead nowhere.")
