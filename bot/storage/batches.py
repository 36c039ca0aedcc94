"""Serve together the requests that arrive while the database is busy.

A trip to the database costs about as much for fifty games as for one. Nothing waits for a batch to
fill, so a lone request is as quick as ever.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from contextvars import Context
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.storage.database import Unavailable

RequestT = TypeVar("RequestT")
ResultT = TypeVar("ResultT")


@dataclass(frozen=True)
class _Ticket(Generic[RequestT, ResultT]):
    request: RequestT
    outcome: asyncio.Future[ResultT]


class Batches(Generic[RequestT, ResultT]):
    def __init__(
        self,
        serve: Callable[[Sequence[RequestT]], Awaitable[Sequence[ResultT]]],
        *,
        most_in_one: int,
        most_at_once: int,
    ) -> None:
        """`serve` gives a result for each request, or else fails as a whole."""
        self._serve = serve
        self._most_in_one = most_in_one
        self._most_at_once = most_at_once
        self._waiting: deque[_Ticket[RequestT, ResultT]] = deque()
        self._runners: set[asyncio.Task[None]] = set()

    async def submit(self, request: RequestT) -> ResultT:
        ticket = _Ticket[RequestT, ResultT](request, asyncio.get_running_loop().create_future())
        self._waiting.append(ticket)
        self._runners = {runner for runner in self._runners if not runner.done()}
        if len(self._runners) < self._most_at_once:
            # It serves others too, so it must not log as this caller.
            self._runners.add(asyncio.create_task(self._run(), context=Context()))
        return await ticket.outcome

    async def _run(self) -> None:
        while self._waiting:
            size = min(len(self._waiting), self._most_in_one)
            await self._settle([self._waiting.popleft() for _ in range(size)])

    async def _settle(self, batch: Sequence[_Ticket[RequestT, ResultT]]) -> None:
        if not (batch := _still_wanted(batch)):
            return
        try:
            results = await self._serve([ticket.request for ticket in batch])
        except Exception as error:
            await self._fail(batch, error)
        else:
            for ticket, result in zip(batch, results, strict=True):
                if not ticket.outcome.cancelled():
                    ticket.outcome.set_result(result)

    async def _fail(self, batch: Sequence[_Ticket[RequestT, ResultT]], error: Exception) -> None:
        """One bad request must not fail the rest, but what may have been saved is not repeated."""
        if len(batch) == 1 or (isinstance(error, Unavailable) and error.may_have_saved):
            for ticket in _still_wanted(batch):
                ticket.outcome.set_exception(error)
        else:
            await asyncio.gather(*(self._settle([ticket]) for ticket in batch))


def _still_wanted(batch: Sequence[_Ticket[RequestT, ResultT]]) -> list[_Ticket[RequestT, ResultT]]:
    return [ticket for ticket in batch if not ticket.outcome.cancelled()]
