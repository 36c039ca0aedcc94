"""Fill in and send the answer to the question that an order is waiting for."""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine.reports.reports import Sheet
from bot.engine.sides import Side
from bot.engine.table.fields import Faces, Several, Text, Value, Values
from bot.engine.table.forms import Question
from bot.engine.table.tape import Answered
from bot.engine.table.typed_answers import read_answer
from bot.errors import RefereeError
from bot.service.core.context import RequestContext
from bot.service.core.presses import AnswerAlways, Fill, FormPress, Submit, TypeIn
from bot.service.core.replies import Board, Notice, Reply, Ruled, Stale
from bot.service.matches.match import Pause
from bot.service.matches.open_game import OpenGame
from bot.service.play.run import run


async def press_form(
    context: RequestContext, game: OpenGame, press: FormPress, sent: Sequence[str]
) -> Reply:
    """`sent` holds a select menu's choices, or the text typed into a form."""
    pause = game.match.pause
    if pause is None:
        raise Stale
    question = _question_for(context, game, pause, press.side)
    draft = dict(pause.draft_of(question))
    is_complete = isinstance(press, Submit)
    if isinstance(press, Fill | TypeIn):
        filled = question.fields[press.field]
        draft[filled.key] = _value(question, press, sent)
        is_complete = question.submit is None or question.is_sent_by(filled)
    if isinstance(press, AnswerAlways):
        draft |= _take_standing_answer(context, game, question, press)
        standing = game.match.seats[question.side].standing
        is_complete = all(field.minor or field.topic in standing for field in question.fields)
    if is_complete:
        return await _answer(context, game, pause, question, draft)
    if draft != pause.draft_of(question) or isinstance(press, AnswerAlways):
        pause.drafts[question.side] = draft
        await game.save_quietly(context.caller)
    return Ruled(
        game.scene(),
        pause.ruling,
        pause.number,
        page=press.page,
        sealed_side=question.side if pause.is_sealed else None,
        is_private=pause.is_sealed,
        replaces=True,
    )


async def answer_in_words(context: RequestContext, text: str) -> Reply:
    game = await context.live_game()
    pause = game.match.pause
    if pause is None:
        raise RefereeError("No question is waiting for an answer.")
    waiting = [question.side for question in pause.waiting]
    own = [side for side in game.own_sides(context.person) if side in waiting]
    question = _question_for(context, game, pause, (own or waiting)[0])
    values = read_answer(question, pause.draft_of(question), text)
    return await _answer(context, game, pause, question, values)


def _question_for(context: RequestContext, game: OpenGame, pause: Pause, side: Side) -> Question:
    if side not in game.match.sides_answered_by(context.person):
        raise RefereeError(f"That question is for {game.match.title_of(side)}.")
    question = next((each for each in pause.waiting if each.side is side), None)
    if question is None:
        raise RefereeError(f"{side.label} has already answered, so nothing changed.")
    return question


def _take_standing_answer(
    context: RequestContext, game: OpenGame, question: Question, press: AnswerAlways
) -> Values:
    """Keep it for the rest of the game, and return what it says to this question."""
    if question.side not in game.own_sides(context.person):
        raise RefereeError("You can give standing answers only for your own side.")
    answer = game.kind.standing_answers[press.answer]
    game.match.seats[question.side].standing[answer.topic] = answer.option
    values = {field.key: answer.value_for(field) for field in question.fields}
    return {key: value for key, value in values.items() if value is not None}


def _value(question: Question, press: Fill | TypeIn, sent: Sequence[str]) -> Value:
    field = question.fields[press.field]
    if isinstance(press, TypeIn):
        return field.parse(" ".join(sent))
    if isinstance(field, Faces | Text):
        return ()
    indexes = [press.option] if press.option >= 0 else sorted(map(int, sent))
    ids = [field.options[index].id for index in indexes]
    return field.parse(",".join(ids) if isinstance(field, Several) else ids[0])


async def _answer(
    context: RequestContext, game: OpenGame, pause: Pause, question: Question, values: Values
) -> Reply:
    question.check(values)
    awaited = [each.side for each in pause.waiting]
    pause.answered[question.side] = values
    if not pause.waiting:
        tape = [*pause.tape, Answered(key=pause.key, answers=pause.answered)]
        return replace(await run(context, game, pause.given, tape, awaited), replaces=True)
    # The other side's buttons must go on working, so the revision stays.
    await game.save_quietly(context.caller)
    if question.submit:
        sheet = Sheet("Sealed", ("It stays secret until the other side has answered too.",))
        return Notice(sheet, is_private=True, replaces=True, board=Board.EDIT)
    return Ruled(game.scene(), pause.ruling, pause.number, replaces=True, board=Board.EDIT)
