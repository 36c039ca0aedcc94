"""Give an order to a game's rules, and save the ruling or the question that comes of it."""

import logging

from bot.engine.dice import NoDice, SecretDice, fingerprint
from bot.engine.game import Play
from bot.engine.orders import Adjust, Begin, Next, PlayOrder
from bot.engine.presets import Presets
from bot.engine.questions import Choice
from bot.engine.rulings import Role, Ruling
from bot.engine.sides import Side
from bot.engine.table import Paused, Table
from bot.engine.tape import Entry, Tape, TapeMismatch
from bot.errors import RefereeError
from bot.service.admitting import admit, drop_if_corrected
from bot.service.desk import Visit
from bot.service.failures import after_saving
from bot.service.keepsakes import KEPT, Keepsakes, carry_over
from bot.service.match import Given, JournalEntry, Match, Pause
from bot.service.open_game import OpenGame
from bot.service.options import DiceMode, Tracking
from bot.service.presses import CancelOrder, ShowQuestion
from bot.service.replies import Board, Button, Refusal, Rolled, Ruled, Stress
from bot.wording import listed

log = logging.getLogger(__name__)


async def give_order(visit: Visit, game: OpenGame, order: PlayOrder) -> Ruled:
    sides = game.own_sides(visit.person)
    drop_if_corrected(game, order, sides)
    refuse_while_paused(game)
    play = game.play()
    order = play.clarify(order, sides)
    awaited = play.progress().to_act
    side = play.side_of(order) or next((each for each in awaited if each in sides), sides[0])
    given = admit(visit, game, play, order, side)
    return await run(visit, game, given, [], list(awaited), play)


def consult(visit: Visit, game: OpenGame, order: PlayOrder) -> Rolled:
    """An order that only looks is answered in public, and nothing is saved."""
    play, sides = game.play(), game.match.sides_of(visit.person) or list(Side)
    order = play.clarify(order, sides)
    side = play.side_of(order) or sides[0]
    if objections := play.objections(order, side):
        raise RefereeError(str(objections[0]))
    table = Table(NoDice())
    play.resolve(table, order, side)
    return Rolled(table.ruling)


def refuse_while_paused(game: OpenGame) -> None:
    if pause := game.match.pause:
        names = listed(game.match.title_of(question.side) for question in pause.waiting)
        raise Refusal(
            f"“{pause.ruling.title}” is still waiting for {names}. Finish it or cancel it first.",
            Button("Show the question", ShowQuestion(game=game.id), Stress.MAIN),
            Button("Cancel that order…", CancelOrder(game=game.id, revision=game.match.revision)),
        )


async def run(
    visit: Visit,
    game: OpenGame,
    given: Given,
    tape: list[Entry],
    awaited_before: list[Side],
    play: Play | None = None,
) -> Ruled:
    """Resolve the order from its starting state, as far as the tape's answers take it.

    `play` is that state, if the caller has already opened it.
    """
    match, order = game.match, given.order.restore()
    assert isinstance(order, PlayOrder)
    if match.news:
        given.notes, match.news = [*given.notes, match.news], ""
    dice = SecretDice(game.row.secret, match.dice_rolled)
    surveys = visit.desk.surveys.pop((game.id, match.pause.number), []) if match.pause else []
    table = _table_for(match, given, order, dice, tape, surveys)
    play, state_before = play or game.play_at(match.state), match.state
    before = Keepsakes.of(play)
    try:
        paused = _resolve(table, play, order, given)
    except TapeMismatch:
        log.warning("Game %s: a waiting order no longer fits the rules", game.id, exc_info=True)
        return await _cancel_misfit(visit, game, order)
    after = before if paused else Keepsakes.of(play)
    if isinstance(order, Adjust) and after.corrects_more_than(before):
        table.say(KEPT)
    match.dice_rolled, match.memory = dice.counter, table.presets.memory
    entry = JournalEntry(
        version=1,
        by=given.by,
        order=str(order),
        ruling=table.ruling,
        is_complete=paused is None,
        is_waived=given.is_waived,
        side=given.side,
        tape=table.tape.entries,
        previous_order=match.last_order,
    )
    if paused:
        match.pause = _pause_of(paused, given, table, play.dump(), game.next_number)
    else:
        _complete(game, play, order, table.ruling)
    number = await game.commit(visit.caller, entry, None if paused else state_before)
    if paused:
        visit.desk.surveys[game.id, number] = table.surveys
    else:
        with after_saving(table.ruling):
            await carry_over(visit, match, before, after)
    scene = game.scene(play)
    is_milestone = table.ruling.ends_round or isinstance(order, Begin) or bool(match.result)
    is_fresh = is_milestone and not paused
    return Ruled(
        scene,
        table.ruling,
        number,
        board=Board.REPOST if is_fresh else Board.EDIT,
        ping=visit.whom_to_ping(scene, awaited_before),
    )


def _table_for(
    match: Match,
    given: Given,
    order: PlayOrder,
    dice: SecretDice,
    tape: list[Entry],
    surveys: list[list[Choice]],
) -> Table:
    presets = Presets(
        hints=tuple(order.hints),
        hints_speak_for=frozenset(given.speaks_for),
        standing={side: seat.standing for side, seat in match.seats.items()},
        memory=dict(match.memory),
        orderer=given.side,
    )
    is_manual, is_loose = match.dice is DiceMode.MANUAL, match.tracking is Tracking.LOOSE
    table = Table(
        dice, Tape(tape), presets, manual_dice=is_manual, is_loose=is_loose, surveys=surveys
    )
    for note in given.notes:
        table.warn(note)
    return table


def _resolve(table: Table, play: Play, order: PlayOrder, given: Given) -> Paused | None:
    try:
        if given.after_next_by:
            play.resolve(table, Next(), given.after_next_by)
            table.say(table.ruling.title)
            table.ruling.title = ""
        play.resolve(table, order, given.side)
    except Paused as paused:
        return paused
    if not table.tape.is_used_up:
        raise TapeMismatch("the order ended before its tape did")
    return None


def _pause_of(paused: Paused, given: Given, table: Table, state: str, number: int) -> Pause:
    return Pause(
        given=given,
        tape=table.tape.entries,
        key=paused.key,
        questions=paused.questions,
        answered=paused.settled,
        ruling=table.ruling,
        working_state=state,
        number=number,
    )


def _complete(game: OpenGame, play: Play, order: PlayOrder, ruling: Ruling) -> None:
    match, progress = game.match, play.progress()
    match.pause, match.state = None, play.dump()
    if isinstance(order, Begin):
        text = f"The dice come from a secret whose SHA-256 is {fingerprint(game.row.secret)}"
        ruling.add(text, Role.REMINDER)
    else:
        match.last_order = game.next_number
    if progress.is_over:
        game.finish(progress.awaited, ruling)


async def _cancel_misfit(visit: Visit, game: OpenGame, order: PlayOrder) -> Ruled:
    game.match.pause = None
    ruling = Ruling(
        title="Order cancelled",
        results=[f"{order} no longer fits the rules after an upgrade"],
        is_correction=True,
    )
    ruling.add("The game stands as it did before that order. Please give it again.")
    return await game.announce(visit.caller, order, ruling)
