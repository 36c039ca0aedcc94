"""A table in the terminal: one channel, at which anyone who is named can speak."""

import asyncio
from dataclasses import asdict, dataclass
from pathlib import Path

import click
from pydantic import JsonValue
from pydantic_core import to_jsonable_python

from bot.engine.names import Named, pick
from bot.engine.reports.reports import Sheet
from bot.errors import RefereeError
from bot.service.core.options import Upload
from bot.service.core.people import Caller
from bot.service.core.presses import (
    ListPress,
    PasteList,
    Press,
    TakeOffer,
    TypeCards,
    TypeIn,
    TypeLine,
    TypeStats,
)
from bot.service.core.replies import Board, Notice, Refused, Reply
from bot.service.referee import Referee
from bot.terminal.parsing import ANSWER, PRESS, SAVE, parse_order, person_called, split_line
from bot.terminal.printing import printed
from bot.views.cards import Message, Select
from bot.views.messages import board_message, message_for
from bot.wording import folded

_PLACE = 1
_IN_PLACE_OF_A_FORM: dict[type[Press], str] = {
    TypeIn: "/answer",
    TypeLine: "/answer",
    TypeStats: "/army add unit: NAME MAT 7 POW 12",
    PasteList: "/army import file: PATH",
    TypeCards: "/library upload file: PATH",
}


@dataclass(frozen=True)
class Outcome:
    ok: bool
    text: str


class TerminalTable:
    def __init__(self, referee: Referee, folder: Path = Path()) -> None:
        self.referee = referee
        self.speaker = "red"
        """A line with no name is spoken by whoever spoke last."""
        self.buttons: dict[str, Press] = {}
        """By label. The newest button of each name is the one that is pressed."""
        self._latest: list[str] = []
        self._menus: list[Select] = []
        """Those under a list, which `/answer` chooses from before the game starts."""
        self._file: Upload | None = None
        """The last that a reply had."""
        self._folder = folder

    @property
    def caller(self) -> Caller:
        # Whoever runs the program owns the database, so everyone here may moderate.
        return Caller(person_called(self.speaker), _PLACE, _PLACE, manages_server=True)

    async def say(self, line: str) -> Outcome:
        try:
            reply = await self._reply_to(line)
        except RefereeError as error:
            reply = Refused((str(error),))
        messages = [message_for(reply)]
        if reply.board is Board.REPOST and (status := await self.referee.status(self.caller)):
            board = board_message(status)
            # A summary's only button is under the ruling too, but a battle report's is not.
            messages.append(board if status.tally else Message(board.card))
        for message in messages:
            self._note_buttons(message)
            self._file = next(iter(message.files), self._file)
        return Outcome(not isinstance(reply, Refused), "\n\n".join(map(printed, messages)))

    async def state(self) -> JsonValue:
        """The game as `--json` prints it. None before it starts."""
        status = await self.referee.status(self.caller)
        if status is None or status.scene.progress is None:
            return None
        match, progress = status.scene.match, status.scene.progress
        state: JsonValue = to_jsonable_python(
            {
                "stage": progress.stage,
                "to_act": status.scene.awaited,
                "questions": [each.title for each in match.pause.waiting] if match.pause else [],
                "result": match.result,
                **asdict(status.summary),
            }
        )
        return state

    async def record(self, outcome: Outcome) -> dict[str, JsonValue]:
        return {"ok": outcome.ok, "text": click.unstyle(outcome.text), "state": await self.state()}

    async def _reply_to(self, line: str) -> Reply:
        spoken = split_line(line)
        self.speaker = spoken.speaker or self.speaker
        if spoken.command == SAVE:
            return await asyncio.to_thread(self._save, spoken.rest)
        if spoken.command == PRESS or (spoken.command == ANSWER and self._is_offer(spoken.rest)):
            return await self.referee.press(self.caller, self._button(spoken.rest))
        if spoken.command == ANSWER and self._menus:
            return await self.referee.press(self.caller, *self._choice(spoken.rest))
        if spoken.command == ANSWER:
            return await self.referee.answer(self.caller, spoken.rest)
        return await self.referee.order(
            self.caller, parse_order(spoken.command, spoken.rest, self._folder)
        )

    def _save(self, name: str) -> Notice:
        if self._file is None:
            raise RefereeError("No file has been shown yet. /game export gives one.")
        path = Path(name.strip("\"'") or self._file.name)
        try:
            with path.expanduser().open("xb") as file:
                file.write(self._file.content)
        except FileExistsError:
            raise RefereeError(f"{path} already exists, and was left alone.") from None
        except (OSError, ValueError, RuntimeError) as error:
            raise RefereeError(f"Can't write {path} ({error}).") from None
        return Notice(Sheet(f"Saved as {path}"))

    def _is_offer(self, text: str) -> bool:
        offers = (label for label in self._latest if isinstance(self.buttons[label], TakeOffer))
        return bool(text) and any(folded(label).startswith(folded(text)) for label in offers)

    def _choice(self, text: str) -> tuple[Press, list[str]]:
        """From the first menu that has such an option."""
        labelled = [(menu, [each.label for each in menu.options]) for menu in self._menus]
        fitting = (each for each in labelled if _any_mentions(each[1], text))
        menu, labels = next(fitting, labelled[0])
        return menu.press, [str(labels.index(pick(text, list(map(Named, labels))).name))]

    def _button(self, text: str) -> Press:
        if not self.buttons:
            raise RefereeError("No button has been shown yet. /status or /help shows some.")
        older = [label for label in self.buttons if label not in self._latest]
        # An older button has to be named, so that a slip is answered with those that are current.
        is_older = _any_mentions(older, text) and not _any_mentions(self._latest, text)
        press = self.buttons[pick(text, list(map(Named, older if is_older else self._latest))).name]
        if way := _IN_PLACE_OF_A_FORM.get(type(press)):
            raise RefereeError(f"That button opens a form in Discord. Here, use {way}.")
        return press

    def _note_buttons(self, message: Message) -> None:
        if message.rows:
            menus = (row for row in message.rows if isinstance(row, Select))
            self._menus = [each for each in menus if isinstance(each.press, ListPress)]
        rows = (row for row in message.rows if not isinstance(row, Select))
        if shown := {button.label: button.press for row in rows for button in row}:
            self.buttons |= shown
            self._latest = list(shown)


def _any_mentions(labels: list[str], text: str) -> bool:
    return any(Named(label).mentions(text) for label in labels)
