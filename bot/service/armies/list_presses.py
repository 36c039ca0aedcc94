"""What the menus and buttons under a list do."""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine.reports.reports import Section, Sheet
from bot.engine.sides import Side
from bot.errors import RefereeError
from bot.rosters.community_armies import armies_of
from bot.rosters.model import Roster
from bot.rosters.pasted_text import MAX_LINE
from bot.service.armies.list_controls import with_controls
from bot.service.armies.lists import add_unit, edit_army, side_for, take_back_edit
from bot.service.armies.muster import mustered, ready_army
from bot.service.armies.orders import AddUnit, EditArmy
from bot.service.armies.saved import list_digest, roster_of, save
from bot.service.core.context import RequestContext
from bot.service.core.presses import (
    AnswerList,
    ListEditPress,
    ListPress,
    LoadForList,
    ReplaceSaved,
    TakeBackEdit,
    TypeStats,
)
from bot.service.core.replies import Lobby, Notice, Reply, Stale
from bot.service.library.community import load_army
from bot.service.matches.lobby import tell_channel
from bot.service.matches.open_game import OpenGame, digest


async def take_press(
    context: RequestContext, game: OpenGame, press: ListPress, sent: Sequence[str]
) -> Reply:
    if isinstance(press, LoadForList):
        return await _load_cards(context, game, press, sent)
    seat = game.match.seats[press.side]
    if isinstance(press, ListEditPress) and press.roster != digest(seat.roster):
        raise Stale
    if isinstance(press, ReplaceSaved):
        return await _replace_saved(context, game, press.side)
    side = side_for(context, game.still_going(), press.side)
    if isinstance(press, TakeBackEdit):
        return replace(await take_back_edit(context, game, side), replaces=True)
    if isinstance(press, TypeStats):
        lines = "; ".join(filter(str.strip, "\n".join(sent).splitlines()))
        if len(lines) > MAX_LINE:
            raise RefereeError(f"That is over {MAX_LINE:,} characters. Send it in two parts.")
        return replace(await add_unit(context, AddUnit(unit=lines, side=side)), replaces=True)
    army = await context.services.workers.run(
        mustered, await _roster(context, game, side), game.rules
    )
    if isinstance(press, AnswerList):
        question = army.muster.questions[press.question]
        order = EditArmy(
            match=f"{question.subject} = {question.answers[int(sent[0])][1]}", side=side
        )
        return replace(await edit_army(context, order), replaces=True)
    return with_controls(Lobby(game.scene(), army.report()), context.services, side, army)


async def _replace_saved(context: RequestContext, game: OpenGame, side: Side) -> Notice:
    if side not in game.match.sides_of(context.person):
        raise RefereeError(f"That button is for {game.match.title_of(side)}.")
    seat, roster = game.match.seats[side], await _roster(context, game, side)
    outcome = await save(context, roster, seat.points)
    if not game.match.has_started:
        seat.saved_list = list_digest(roster)
        await game.save_quietly(context.caller)
    return Notice(Sheet(roster.name, (outcome,)), is_private=True)


async def _load_cards(
    context: RequestContext, game: OpenGame, press: LoadForList, sent: Sequence[str]
) -> Reply:
    """The list is matched again as its own player's would be, unless its game has begun."""
    match, armies = game.match, armies_of(game.match.game)
    chosen = armies[int(sent[0])] if sent else next((e for e in armies if e.id == press.army), None)
    if chosen is None:
        raise Stale
    loaded = await load_army(context, chosen)
    seat = match.seats[press.side]
    if match.has_started or match.result or not seat.players:
        return Notice(loaded)
    as_player = replace(context, caller=replace(context.caller, person=seat.players[0]))
    army = await ready_army(as_player, await _roster(context, game, press.side), game.rules)
    report = army.report()
    credit = Section(loaded.title, (chosen.credit,))
    news = Sheet(
        f"{press.side.label} brings {report.title}", report.lines, (*report.sections, credit)
    )
    reply = await tell_channel(context, game, "/library load", news, army.give_to(seat))
    assert isinstance(reply, Lobby)
    return replace(with_controls(reply, context.services, press.side, army), replaces=True)


async def _roster(context: RequestContext, game: OpenGame, side: Side) -> Roster:
    roster = await roster_of(context, game, side)
    if roster is None:
        raise Stale
    return roster
