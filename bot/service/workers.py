"""Heavy work runs in other processes: a thread would starve every other game of the interpreter."""

import asyncio
import importlib
import multiprocessing
from collections.abc import Callable
from typing import ParamSpec, Protocol, TypeVar

from pebble import ProcessExpired, ProcessPool

from bot.errors import RefereeError

P = ParamSpec("P")
T = TypeVar("T")

SECONDS_ALLOWED = 20
_PROCESSES = 2
_MODULE_OF_ALL_JOBS = "bot.service.referee"


class Workers(Protocol):
    async def start(self) -> None: ...

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T: ...

    async def close(self) -> None: ...


class InlineWorkers:
    """For the terminal, where there is nobody else to keep waiting."""

    async def start(self) -> None:
        pass

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return job(*args, **kwargs)

    async def close(self) -> None:
        pass


class ProcessWorkers:
    def __init__(self, seconds: float = SECONDS_ALLOWED) -> None:
        self._seconds = seconds
        # Forking would copy the event loop and the database's threads.
        self._pool = ProcessPool(
            _PROCESSES,
            initializer=importlib.import_module,
            initargs=[_MODULE_OF_ALL_JOBS],
            context=multiprocessing.get_context("spawn"),
        )

    async def start(self) -> None:
        """Start the processes now, so that the first player doesn't wait for their imports."""
        await asyncio.gather(*(self.run(int) for _ in range(_PROCESSES)))

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        future = self._pool.schedule(job, list(args), kwargs, timeout=self._seconds)
        try:
            result: T = await asyncio.to_thread(future.result)
        except (TimeoutError, ProcessExpired):
            raise RefereeError(
                f"That took over {self._seconds:g} seconds or too much memory, so it was stopped "
                "and nothing changed. Try a smaller file."
            ) from None
        return result

    async def close(self) -> None:
        self._pool.stop()  # type: ignore[no-untyped-call]
        await asyncio.to_thread(self._pool.join)
