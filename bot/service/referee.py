"""The service's front door. Both front ends hand it orders and presses, and draw its replies."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path
from typing import TypeVar, cast
from weakref import WeakValueDictionary

from bot.engine.names import Named
from bot.engine.orders import Order, PlayOrder
from bot.engine.procedures import UnclearOrder
from bot.engine.sides import Side
from bot.errors import RefereeError
from bot.service import (
    answering,
    approval,
    armies,
    army_orders,
    game_orders,
    library,
    library_orders,
    lobby,
    lookups,
    menu,
    moderation,
    pack_orders,
    presses,
    rulebooks,
    tweaking,
)
from bot.service.desk import Chance, Desk, Visit
from bot.service.open_game import OpenGame
from bot.service.options import Upload
from bot.service.people import Caller
from bot.service.playing import consult, give_order
from bot.service.replies import Refusal, Refused, Reply, Stale, Status
from bot.service.suggesting import suggest
from bot.service.undoing import undo
from bot.service.workers import Workers
from bot.storage.database import Database
from bot.storage.games import Conflict

log = logging.getLogger(__name__)

OrderT = TypeVar("OrderT", bound=Order)
_Handler = Callable[[Visit, Order], Awaitable[Reply]]


def _route(
    kind: type[OrderT], handler: Callable[[Visit, OrderT], Awaitable[Reply]]
) -> tuple[type[Order], _Handler]:
    return kind, cast(_Handler, handler)


# Changes to a server's packs or library take turns across its channels. The rest go by channel.
_SERVER_ROUTES = dict(
    [
        _route(pack_orders.ReloadPacks, moderation.reload_packs),
        _route(pack_orders.UploadPack, moderation.upload_pack),
        _route(pack_orders.RemovePack, moderation.remove_pack),
        _route(pack_orders.Configure, moderation.configure),
        _route(pack_orders.SetValue, tweaking.set_value),
        _route(pack_orders.DropClause, tweaking.drop_clause),
        _route(pack_orders.AddNote, tweaking.add_note),
        _route(library_orders.UploadCards, library.upload_cards),
        _route(library_orders.AddCards, library.add_cards),
        _route(library_orders.RemoveCards, library.remove_cards),
    ]
)
_ROUTES = _SERVER_ROUTES | dict(
    [
        _route(game_orders.NewGame, lobby.new_game),
        _route(game_orders.JoinGame, lobby.join),
        _route(game_orders.StartGame, lobby.start),
        _route(game_orders.SetGame, lobby.set_game),
        _route(game_orders.Always, lobby.always),
        _route(game_orders.Concede, lobby.concede),
        _route(game_orders.EndGame, lobby.end),
        _route(game_orders.HandSide, lobby.hand_side),
        _route(army_orders.ImportArmy, armies.import_army),
        _route(army_orders.SampleArmy, armies.sample_army),
        _route(army_orders.AddUnit, armies.add_unit),
        _route(army_orders.EditArmy, armies.edit_army),
        _route(army_orders.CheckArmy, armies.check_army),
        _route(library_orders.ListCards, library.list_cards),
        _route(library_orders.ShowCard, library.show_card),
        _route(game_orders.Undo, undo),
        _route(game_orders.ShowStatus, lookups.show_status),
        _route(game_orders.ShowUnit, lookups.show_unit),
        _route(game_orders.ShowLog, lookups.show_log),
        _route(game_orders.Help, lookups.show_help),
        _route(game_orders.Roll, lookups.roll),
        _route(game_orders.ShowRule, rulebooks.show_rule),
        _route(pack_orders.ListPacks, rulebooks.list_packs),
        _route(pack_orders.ShowPack, rulebooks.show_pack),
        _route(pack_orders.DiffPacks, rulebooks.diff_packs),
        _route(pack_orders.DownloadPack, rulebooks.download_pack),
        _route(pack_orders.ApplyPack, moderation.apply_pack),
    ]
)


class Referee:
    """No method raises: a refusal or a crash comes back as a `Refused`."""

    def __init__(
        self,
        database_url: str,
        workers: Workers,
        pack_folders: Sequence[Path] = (),
        chance: Chance | None = None,
    ) -> None:
        self._database = Database(database_url)
        self.desk = Desk(self._database, workers, chance or Chance(), pack_folders)
        self._queues: WeakValueDictionary[tuple[str, int], asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def running(self) -> AsyncIterator["Referee"]:
        try:
            await self.start()
            yield self
        finally:
            await self.close()

    async def start(self) -> None:
        await self._database.migrate()
        await self.desk.workers.start()

    async def close(self) -> None:
        await self.desk.workers.close()
        await self._database.close()

    async def order(self, caller: Caller, order: Order) -> Reply:
        is_for_server = type(order) in _SERVER_ROUTES
        queue = ("server", caller.guild_id) if is_for_server else ("channel", caller.channel_id)
        return await self._guarded(caller, lambda visit: _give(visit, order), queue)

    async def press(self, caller: Caller, press: presses.Press, sent: Sequence[str] = ()) -> Reply:
        """`sent` holds a select menu's choices, or the text typed into a form."""
        if isinstance(press, presses.TypeCards):
            typed = "\n".join(sent)[: library_orders.MAX_TYPED]
            return await self.order(caller, library_orders.AddCards(cards=typed))
        queue = "channel", caller.channel_id
        return await self._guarded(caller, lambda visit: _press(visit, press, sent), queue)

    async def answer(self, caller: Caller, text: str) -> Reply:
        queue = "channel", caller.channel_id
        return await self._guarded(
            caller, lambda visit: answering.answer_in_words(visit, text), queue
        )

    async def suggest(
        self, caller: Caller, kind: type[Order], field: str, typed: Mapping[str, str]
    ) -> list[Named]:
        try:
            return await suggest(Visit(self.desk, caller), kind, field, typed)
        except RefereeError:
            return []
        except Exception:
            log.exception("Autocomplete failed in channel %s", caller.channel_id)
            return []

    async def status(self, caller: Caller) -> Status | None:
        """The channel's game as it stands, for its pinned summary."""
        game = await Visit(self.desk, caller).any_game()
        return lookups.status_of(game) if game and game.match.state else None

    async def set_summary_message(self, game_id: int, message_id: int) -> None:
        await self.desk.games.set_summary_message(game_id, message_id)

    async def _guarded(
        self, caller: Caller, work: Callable[[Visit], Awaitable[Reply]], queue: tuple[str, int]
    ) -> Reply:
        try:
            async with self._queues.setdefault(queue, asyncio.Lock()):
                return await work(Visit(self.desk, caller))
        except RefereeError as error:
            buttons = error.buttons if isinstance(error, Refusal) else ()
            return Refused(tuple(str(error).split("\n")), buttons)
        except Conflict:
            return Refused(("That was already done, or the game has just changed. See /status.",))
        except Exception:
            return crash_reply(caller.channel_id)


def crash_reply(channel_id: int | None) -> Refused:
    """Log the exception that is being handled, under an id that the player can quote."""
    error_id = secrets.token_hex(4)
    log.exception("Error %s in channel %s", error_id, channel_id)
    return Refused(
        (
            f"Something went wrong on my side (error {error_id}). Please tell the bot's host.",
            "/status shows where the game stands, and /undo cancels an order that is stuck.",
        )
    )


async def _give(visit: Visit, order: Order) -> Reply:
    try:
        if isinstance(order, PlayOrder):
            return await (consult if order.only_looks else give_order)(visit, order)
        return await _ROUTES[type(order)](visit, order)
    except UnclearOrder as unclear:
        return await approval.offer_readings(visit, str(unclear), unclear.readings)
    except approval.NeedsApproval as needed:
        return await approval.offer_approval(visit, order, needed)


async def _press(visit: Visit, press: presses.Press, sent: Sequence[str]) -> Reply:
    if isinstance(press, presses.Why):
        row = await visit.desk.games.by_id(press.game, visit.caller.channel_id)
        if row is None:
            raise Stale
        return await lookups.explain(await visit.desk.open(row), press)
    game = await visit.game()
    is_outdated = isinstance(press, presses.Timely) and press.revision != game.match.revision
    if is_outdated or press.game not in (game.id, presses.ANY_GAME):
        raise Stale
    if order := _order_for(press, sent):
        reply = await _give(visit, order)
        return _in_place(reply) if isinstance(press, presses.Join) else reply
    return await _press_in_game(visit, game, press, sent)


async def _press_in_game(
    visit: Visit, game: OpenGame, press: presses.Press, sent: Sequence[str]
) -> Reply:
    match press:
        case presses.FormPress():
            return await answering.press_form(visit, game, press, sent)
        case presses.Browse():
            return menu.browse(visit, game, press)
        case presses.Do():
            reply = await _give(visit, menu.order_behind(visit, game, press))
            return _in_place(reply) if press.from_menu else reply
        case presses.TakeOffer():
            taken = await approval.take_offer(visit, game, press)
            return (
                taken
                if isinstance(taken, Reply)
                else _in_place(await _give(taken.visit, taken.order))
            )
    return menu.open_menu(visit, game)


def _order_for(press: presses.Press, sent: Sequence[str]) -> Order | None:
    """The command that a button is only a short cut for."""
    match press:
        case presses.Join():
            return game_orders.JoinGame(side=press.side)
        case presses.TakeSample():
            return army_orders.SampleArmy()
        case presses.PasteList():
            file = Upload(name="pasted list", content="\n".join(sent).encode())
            return army_orders.ImportArmy(file=file, side=Side(press.side) if press.side else None)
        case presses.Start():
            return game_orders.StartGame()
        case presses.ShowQuestion():
            return game_orders.ShowStatus()
        case presses.AskUndo():
            return game_orders.Undo()
    return None


def _in_place(reply: Reply) -> Reply:
    return reply if isinstance(reply, Refused) else replace(reply, replaces=True)
