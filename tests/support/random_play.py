"""Random players, who use nothing but the buttons that the referee draws."""

from bot.service.core.presses import (
    AnswerAlways,
    AskUndo,
    Keep,
    OpenMenu,
    Submit,
    TypeIn,
    TypeLine,
    Why,
)
from bot.service.core.replies import Notice, Refused, Ruled
from bot.views.cards import Select
from bot.views.messages import message_for
from tests.support.club import buttons_of, text_of


def presses_in(reply, rng):
    """Each way to go on from a reply: a press, and what it sends."""
    for row in message_for(reply).rows:
        if isinstance(row, Select):
            count = rng.randint(row.fewest, row.most)
            yield row.press, [str(index) for index in rng.sample(range(len(row.options)), count)]
            continue
        for button in row:
            if isinstance(button.press, TypeIn):
                yield button.press, [_typed_for(button.press, reply, rng)]
            elif not isinstance(button.press, AskUndo | Why | AnswerAlways | Keep):
                yield button.press, []


def _is_legal(press, reply):
    """Casualties that don't add up are the one thing that buttons can get wrong."""
    if not isinstance(press, Submit):
        return True
    pause = reply.scene.match.pause
    question = next(each for each in pause.waiting if each.side is press.side)
    return not question.allocation or question.allocation.can_be_met(pause.draft_of(question), ())


def _typed_for(press, reply, rng):
    """Stats, dice, or one of more options than a menu holds."""
    if isinstance(press, TypeLine):
        return rng.choice(["MAT 7 POW 12 DEF 12 ARM 18 boxes 20", "no gun", "RAT 6 RNG 9", "DEF"])
    if press.dice:
        return " ".join(rng.choices("123456", k=press.dice))
    question = next(each for each in reply.scene.match.pause.waiting if each.side is press.side)
    return rng.choice(question.fields[press.field].options).id


async def set_up(club, options, red, blue):
    """The armies are paths. Each question of the set-up gets its prefilled answer."""
    reply = await club.do(
        f"red> /game new {options}",
        f"red> /army import file: {red}",
        f"blue> /army import file: {blue}",
        "red> /game start",
    )
    while reply.scene.match.pause:
        reply = await club.do(f"{reply.scene.awaited[0]}> /answer ok")


async def play_one_order(club, rng):
    """Whoever must act opens the panel, and presses buttons until an order is complete."""
    status = await club.status()
    player = status.scene.awaited[0]
    reply = await club.press(player, OpenMenu(game=status.scene.game_id))
    for _ in range(2000):
        ways = [way for way in presses_in(reply, rng) if _is_legal(way[0], reply)]
        sending = [way for way in ways if isinstance(way[0], Submit)]
        press, sent = rng.choice(sending if sending and rng.random() < 0.3 else ways)
        answer = await club.press(getattr(press, "side", player), press, sent)
        if isinstance(answer, Notice) and "Ask opponent" in buttons_of(answer):
            asked = await club.click(player, answer, "Ask opponent")
            answer = await club.click(asked.ping[0].name, asked, "Allow")
        assert not isinstance(answer, Refused), (answer.lines, press, text_of(reply))
        reply = answer
        if isinstance(reply, Ruled) and not reply.scene.match.pause:
            return reply
        if not message_for(reply).rows:
            reply = await club.press(player, OpenMenu(game=status.scene.game_id))
    raise AssertionError("The buttons lead nowhere.")
