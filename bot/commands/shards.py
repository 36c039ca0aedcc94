"""Which of Discord's shards one process serves."""

import re
from dataclasses import dataclass

from bot.errors import RefereeError
from bot.wording import quoted

_RUN = re.compile(r"([0-9]{1,5})(?:-([0-9]{1,5}))?")


@dataclass(frozen=True)
class Shards:
    count: int | None = None
    """Of all processes together. None leaves it to Discord."""
    ids: tuple[int, ...] = ()
    """Empty for all of them."""

    @classmethod
    def parse(cls, count: int | None, text: str) -> "Shards":
        ids = {each for word in text.replace(",", " ").split() for each in _ids_in(word)}
        if ids and count is None:
            raise RefereeError("--shard-ids needs --shard-count, the same for every process.")
        if count is not None and ids and max(ids) >= count:
            raise RefereeError(f"With {count} shards, their ids run from 0 to {count - 1}.")
        return cls(count, tuple(sorted(ids)))


ONE_SHARD = Shards(1)


def _ids_in(word: str) -> range:
    run = _RUN.fullmatch(word)
    ids = range(int(run[1]), int(run[2] or run[1]) + 1) if run else None
    if not ids:
        raise RefereeError(f"I can't read the shard id {quoted(word)}. Write 0,1 or 4-7.")
    return ids
